//! The user's folder, on a real disk.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use switchback_content::saves::Record;
use switchback_content::saves::TrackFile;
use switchback_content::storage::file_stem;
use switchback_content::{Disk, Files, Memory};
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
    let mut file = TrackFile::new();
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

const FIXTURES: &str = "../../tests/fixtures/v1";

/// Restores some bytes, and returns how many things were added, renamed and known.
fn restore_bytes(files: &Memory, bytes: &[u8]) -> Result<[usize; 3], String> {
    files.write("in.zip".as_ref(), bytes).unwrap();
    let done =
        switchback_content::restore(files, "in.zip".as_ref()).map_err(|error| error.to_string())?;
    Ok([done.added, done.renamed, done.known])
}

#[test]
fn version_1_of_a_backup_opens_whole_and_loses_nothing_that_was_there() {
    let fixture = |name: &str| std::fs::read(format!("{FIXTURES}/{name}")).unwrap();
    let (files, backup) = (Memory::default(), fixture("backup.zip"));
    assert_eq!(restore_bytes(&files, &backup), Ok([7, 0, 0]));
    assert_eq!(restore_bytes(&files, &backup), Ok([0, 0, 7]));
    assert_eq!(
        files.read("pieces/set/straight.glb".as_ref()).unwrap(),
        fixture("set/straight.glb")
    );
    files
        .write("drafts/track.toml".as_ref(), b"their draft")
        .unwrap();
    let backup = switchback_content::back_up(&files).unwrap();

    let own = Memory::default();
    let before = [
        ("tracks/track.toml", "mine"),
        ("pieces/set/pieces.toml", "my set"),
        ("settings.toml", "my settings"),
        (
            "records/progress.toml",
            "version = 1\ncups = { sunday = 5, midnight = 1 }",
        ),
    ];
    for (path, text) in before {
        own.write(path.as_ref(), text.as_bytes()).unwrap();
    }
    assert_eq!(restore_bytes(&own, &backup), Ok([5, 2, 0]));
    for (path, bytes) in [
        ("tracks/track.toml", b"mine".to_vec()),
        ("tracks/track-2.toml", fixture("track.toml")),
        ("drafts/track-2.toml", b"their draft".to_vec()),
        ("pieces/set/pieces.toml", b"my set".to_vec()),
        ("pieces/set-2/pieces.toml", fixture("set/pieces.toml")),
        ("settings.toml", b"my settings".to_vec()),
    ] {
        assert_eq!(own.read(path.as_ref()).unwrap(), bytes, "{path}");
    }
    let progress = switchback_content::saves::Progress::load(&own).unwrap();
    let places: Vec<_> = switchback_content::rules::Cup::ALL
        .iter()
        .map(|cup| progress.place(cup))
        .collect();
    assert_eq!(places, [Some(2), None, Some(1), None]);
    assert_eq!(restore_bytes(&own, &backup).unwrap()[1], 0);
}

#[test]
fn a_backup_that_is_damaged_newer_or_reaches_outside_changes_nothing() {
    let zip = |entries: &[(&str, &str)]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        for (name, text) in [("tracks/a.toml", "a")].iter().chain(entries) {
            zip.start_file(*name, zip::write::SimpleFileOptions::default())
                .unwrap();
            std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    };
    let manifest = ("switchback-backup.toml", "version = 1");
    let mut flipped = std::fs::read(format!("{FIXTURES}/backup.zip")).unwrap();
    flipped[5000] ^= 1;
    for (bytes, cause) in [
        (flipped, "not a whole backup"),
        (zip(&[manifest])[..90].to_vec(), "not a whole backup"),
        (zip(&[]), "not a Switchback backup"),
        (zip(&[(manifest.0, "version = 2")]), "newer"),
        (
            zip(&[manifest, ("tracks/../../b.toml", "")]),
            "no name for a stored file",
        ),
        (
            zip(&[manifest, ("tracks/C:\\b.toml", "")]),
            "no name for a stored file",
        ),
    ] {
        let files = Memory::default();
        let message = restore_bytes(&files, &bytes).unwrap_err();
        assert!(
            message.contains(cause) && files.saved("").len() == 1,
            "{message}"
        );
    }
}

#[test]
fn a_restored_draft_model_or_record_never_joins_the_wrong_thing() {
    let store = |entries: &[(&str, &str)]| {
        let files = Memory::default();
        entries
            .iter()
            .for_each(|(path, text)| files.write(path.as_ref(), text.as_bytes()).unwrap());
        files
    };
    let car = "[model]\nfile = \"a.glb\" # mine\n";
    let (settings, progress) = ("version = 1", "version = 1\nhas_raced = true");
    let own = store(&[
        ("tracks/a.toml", "saved"),
        ("drafts/b.toml", "draft"),
        ("cars/a.toml", car),
        ("cars/a.glb", "old"),
        ("settings.toml", settings),
        ("records/progress.toml", "?"),
    ]);
    let theirs = store(&[
        ("drafts/a.toml", "1"),
        ("tracks/b.toml", "2"),
        ("cars/a.toml", car),
        ("cars/a.glb", "new"),
        ("settings.toml", "version = 9"),
        ("records/progress.toml", progress),
        ("records/survival.toml", "!"),
    ]);
    let backup = switchback_content::back_up(&theirs).unwrap();
    assert_eq!(restore_bytes(&own, &backup), Ok([1, 4, 0]));
    assert_eq!(restore_bytes(&own, &backup), Ok([0, 0, 5]));
    for (path, text) in [
        ("drafts/a-2.toml", "1"),
        ("tracks/b-2.toml", "2"),
        ("cars/a-2.toml", &car.replace("a.glb", "a-2.glb")),
        ("settings.toml", settings),
        ("records/progress.toml", progress),
        ("replaced/settings.toml", "version = 9"),
        ("replaced/progress.toml", "?"),
        ("replaced/survival.toml", "!"),
    ] {
        assert_eq!(own.read(path.as_ref()).unwrap(), text.as_bytes(), "{path}");
    }
}
