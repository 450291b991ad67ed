//! The user's folder, on a real disk.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use switchback_content::{Disk, Files, TrackFile, file_stem};
use switchback_track::{Layout, Point};
use tempfile::TempDir;

/// A long track, so that it takes a while to write, whose height counts its saves.
fn layout(saves: u32) -> Layout {
    let points = (0..3000).map(|index| Point::new(f64::from(index) * 10.0, saves.into(), 0.0));
    let mut layout = Layout::open(points);
    layout.set_name("Kept");
    layout
}

/// Saves over and over until it is killed, and tells of each save that is done.
fn keep_saving() {
    let mut file = TrackFile::new(&Disk, "Kept");
    for saves in 1..5000 {
        file.save(&Disk, &layout(saves)).unwrap();
        eprintln!("{saves}");
    }
}

#[test]
fn a_kill_during_a_save_loses_nothing_that_was_saved() {
    const CHILD: &str = "SWITCHBACK_KEEP_SAVING";
    if std::env::var_os(CHILD).is_some() {
        return keep_saving();
    }
    for delay in 0..40 {
        let home = TempDir::new().unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap())
            .args(["a_kill_during_a_save", "--nocapture"])
            .env(CHILD, "1")
            .env("SWITCHBACK_HOME", home.path())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        assert_eq!(lines.next().unwrap().unwrap(), "1");
        std::thread::sleep(Duration::from_micros(900 * delay));
        child.kill().unwrap();
        child.wait().unwrap();
        let done = 1 + lines.count() as u32;
        let bytes = std::fs::read(home.path().join("tracks/kept.toml")).unwrap();
        let found = Layout::from_toml(&bytes).unwrap();
        assert!(
            found == layout(done) || found == layout(done + 1),
            "after {done} saves"
        );
    }
}

#[test]
fn a_read_only_file_is_reported_and_kept() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("a.toml");
    Disk.write(&path, b"kept").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let error = Disk.write(&path, b"new").unwrap_err().to_string();
    assert!(
        error.contains("a.toml") && error.contains("read-only"),
        "{error}"
    );
    assert_eq!(Disk.read(&path).unwrap(), b"kept");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let error = Disk
        .write("/dev/full".as_ref(), b"new")
        .unwrap_err()
        .to_string();
    assert!(error.contains("the disk is full"), "{error}");
}

#[test]
fn any_name_makes_a_plain_file_name() {
    for (name, stem) in [
        ("../../My Track!", "my-track"),
        ("C:\\a<b>|\"c\"\n", "c-a-b-c"),
        ("Nürburg 鈴鹿", "nürburg-鈴鹿"),
        ("COM1", "com1-file"),
        ("..", "untitled"),
        (&"x".repeat(300), &"x".repeat(40)),
    ] {
        assert_eq!(file_stem(name), stem);
    }
}
