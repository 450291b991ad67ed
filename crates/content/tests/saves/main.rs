//! The player's files, changed from two tabs at once and on storage that fails.

mod belongings;
mod browser;
mod comments;
mod cups;
mod disk;
mod ghosts;
mod handover;
mod library;
mod records;
mod two_tabs;

use std::path::Path;
use switchback_content::saves::TrackFile;
use switchback_content::{Files, Memory};
use switchback_track::{Layout, Point};

/// A small track whose height tells it from others of its name.
fn track(name: &str, height: u32) -> Layout {
    let corners = [(0.0, 0.0), (120.0, 0.0), (120.0, -90.0), (0.0, -90.0)];
    let mut layout = Layout::closed(corners.map(|(x, z)| Point::new(x, height.into(), z)));
    layout.set_name(name);
    layout
}

fn height(layout: &Layout) -> u32 {
    layout.points[0].position.y as u32
}

/// A handle on a newly saved [`track`].
fn saved(files: &dyn Files, name: &str, height: u32) -> TrackFile {
    let mut file = TrackFile::new();
    file.save(files, &track(name, height)).unwrap();
    file
}

/// Each track as `name saved draft`, with the heights of its saved file and its draft, or `-`.
fn library(files: &dyn Files) -> Vec<String> {
    let row = |mut file: TrackFile| {
        let versions = file.open(files).unwrap();
        let [saved, draft] = [versions.saved, versions.draft]
            .map(|layout| layout.map_or("-".into(), |layout| height(&layout).to_string()));
        let name = file.name().unwrap().trim_end_matches(".toml");
        format!("{name} {saved} {draft}")
    };
    TrackFile::all(files).into_iter().map(row).collect()
}

fn put(files: &dyn Files, path: &str, bytes: impl AsRef<[u8]>) {
    files.write(Path::new(path), bytes.as_ref()).unwrap();
}

fn store_with(path: &str, bytes: impl AsRef<[u8]>) -> Memory {
    let files = Memory::default();
    put(&files, path, bytes);
    files
}

fn text(files: &dyn Files, path: &str) -> String {
    String::from_utf8(files.read(Path::new(path)).unwrap()).unwrap()
}

/// A file that the first release stored.
fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("../../tests/fixtures/v1/{name}")).unwrap()
}
