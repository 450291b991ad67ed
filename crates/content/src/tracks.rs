use crate::files::is_path;
use crate::{ContentError, Embedded, Files, embed, find};
use std::path::Path;
use switchback_track::{Layout, Track};

const TRACKS: Embedded = embed!("tracks", ".toml", ["meadow", "eight", "ridge", "loop"]);

/// The built-in tracks, easiest first.
pub fn track_names() -> Vec<&'static str> {
    TRACKS.iter().map(|track| track.0).collect()
}

/// A place to try a car, with a skid pad, a slalom, ramps, bumps, a slope and each surface.
pub fn playground() -> Track {
    Track::from_toml(include_bytes!("../assets/tracks/playground.toml"))
        .expect("the playground is valid")
}

/// The built-in track, the track file or the circuit file that `name` stands for.
pub fn load_track(files: &dyn Files, name: &str) -> Result<Track, ContentError> {
    match find(TRACKS, name) {
        Some(bytes) => {
            Track::from_toml(bytes).map_err(|error| ContentError::file(name.as_ref(), error))
        }
        None if name == "playground" => Ok(playground()),
        None if is_path(name) => import_track(files, name.as_ref(), None),
        None => Err(ContentError::unknown(
            "track",
            name,
            &track_names(),
            ", or a .toml or .csv file",
        )),
    }
}

/// Reads a track file or a circuit file, by its extension. `width` replaces the file's widths.
pub fn import_track(
    files: &dyn Files,
    path: &Path,
    width: Option<f64>,
) -> Result<Track, ContentError> {
    let bytes = files.read(path)?;
    let extension = path
        .extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let track = match extension.as_str() {
        "toml" => Track::from_toml(&bytes),
        "csv" | "tsv" | "txt" => Track::from_csv(&bytes, width),
        _ => {
            return Err(ContentError::file(
                path,
                "a track's file name must end in .toml or .csv",
            ));
        }
    };
    let mut track = track.map_err(|error| ContentError::file(path, error))?;
    if let Some(width) = width.filter(|_| extension == "toml") {
        let mut layout: Layout = track.layout().clone();
        layout
            .points
            .iter_mut()
            .for_each(|point| *point = point.with_width(width));
        track = Track::new(layout).map_err(|error| ContentError::file(path, error))?;
    }
    Ok(track.or_named(&path.file_stem().unwrap_or_default().to_string_lossy()))
}
