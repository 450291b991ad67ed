//! The built-in tracks, and finding the track that a name stands for.

use super::{Embedded, embed, find};
use crate::storage::names::{folder_of, is_path};
use crate::{ContentError, Files};
use std::path::Path;
use switchback_model::Texture;
use switchback_track::{
    Code, CodeError, Format, ImportNote, ImportOptions, Layout, PropKind, Track,
};

/// Embeds the files of some tracks and their pictures, in one order.
macro_rules! embed_tracks {
    ($names:tt) => {
        const TRACKS: Embedded = embed!("tracks", ".toml", $names);
        /// `cargo xtask gallery` takes them.
        const PICTURES: Embedded = embed!("pictures", ".jpg", $names);
    };
}
embed_tracks!([
    "meadow",
    "dunes",
    "eight",
    "boardwalk",
    "loop",
    "bowl",
    "ridge",
    "blocks",
    "canyon",
    "spiral",
    "knot",
    "coaster",
    "castle",
    "junction",
    "avalanche",
    "twister"
]);

/// The layouts of the first release, on which stored medals and ghosts were won. They never change.
const CLASSICS: Embedded = embed!(
    "tracks",
    ".toml",
    [
        "meadow-classic",
        "dunes-classic",
        "eight-classic",
        "boardwalk-classic",
        "loop-classic",
        "bowl-classic",
        "ridge-classic",
        "blocks-classic",
        "canyon-classic",
        "spiral-classic",
        "knot-classic",
        "coaster-classic"
    ]
);

/// What the name of a built-in track ends in, to stand for its mirror image.
pub(crate) const MIRROR: &str = "-mirror";
/// What the title of such a track ends in.
pub const MIRRORED_TITLE: &str = " Mirrored";

/// The layout of a built-in track, of a classic one, or of the mirror image of the first kind. It costs far
/// less than the track.
pub(crate) fn built_in_layout(name: &str) -> Option<Layout> {
    let read = |bytes| Layout::from_toml(bytes).expect("built-in tracks are valid");
    let Some(plain) = name.to_lowercase().strip_suffix(MIRROR).map(str::to_owned) else {
        return find(TRACKS, name).or(find(CLASSICS, name)).map(read);
    };
    let mut layout = read(find(TRACKS, &plain)?).mirrored();
    layout.name += MIRRORED_TITLE;
    Some(layout)
}

/// The name of every road that comes with the game: the [`all_track_names`], and then the mirror images.
pub(crate) fn stock_road_names() -> Vec<String> {
    let mirrored = TRACKS.iter().map(|track| format!("{}{MIRROR}", track.0));
    all_track_names()
        .into_iter()
        .map(str::to_owned)
        .chain(mirrored)
        .collect()
}

/// The built-in tracks, in the order of the cups.
pub fn track_names() -> Vec<&'static str> {
    TRACKS.iter().map(|track| track.0).collect()
}

/// The [`track_names`], and then the classic layouts.
pub fn all_track_names() -> Vec<&'static str> {
    TRACKS.iter().chain(CLASSICS).map(|track| track.0).collect()
}

/// A small picture of a track, if it is one of the [`track_names`] and has not been changed.
// The site fetches the pictures with this function: see `xtask/src/web/split.rs`.
#[inline(never)]
pub fn track_picture(track: &Track) -> Option<Texture> {
    if let Some(name) = track.name().strip_suffix(MIRRORED_TITLE) {
        let mut layout = track.layout().clone().mirrored();
        layout.name = name.to_owned();
        return track_picture(&Track::new(layout).ok()?).and_then(|picture| flipped(&picture));
    }
    let name = format!("name = \"{}\"", track.name());
    let is_it = |toml: &[u8]| {
        // Few have the name, and so are worth reading.
        String::from_utf8_lossy(toml).contains(&name)
            && Track::from_toml(toml).is_ok_and(|own| own == *track)
    };
    let (_, (_, jpeg)) = TRACKS
        .iter()
        .zip(PICTURES)
        .find(|((_, toml), _)| is_it(toml))?;
    Texture::decode(jpeg).ok()
}

/// A picture with its left and its right exchanged.
fn flipped(picture: &Texture) -> Option<Texture> {
    let (width, height) = picture.size();
    let rows = picture.rgba().chunks(4 * width as usize);
    let pixels = rows.flat_map(|row| row.chunks(4).rev().flatten().copied());
    Texture::new(width, height, pixels.collect())
}

/// A place to try a car, with a skid pad, a slalom, ramps, bumps, a slope and each surface.
pub fn playground() -> Track {
    Track::from_toml(include_bytes!("../../assets/tracks/playground.toml"))
        .expect("the playground is valid")
}

/// The track that `name` stands for: a built-in one, one in the user's folder, a track file, a
/// circuit file, or a share code.
pub fn load_track(files: &dyn Files, name: &str) -> Result<Track, ContentError> {
    let saved = || {
        files
            .saved("tracks")
            .into_iter()
            .find(|path| path.ends_with(format!("{name}.toml")))
    };
    let is_file = is_toml(name.as_ref()) || Format::of_path(name.as_ref()).is_some();
    let import =
        |path: &Path| import_track(files, path, &ImportOptions::default()).map(|read| read.0);
    match find(TRACKS, name).or(find(CLASSICS, name)) {
        Some(bytes) => {
            Track::from_toml(bytes).map_err(|error| ContentError::file(name.as_ref(), error))
        }
        None if name == "playground" => Ok(playground()),
        None if let Some(path) = saved() => import(&path),
        None if let Some(layout) = built_in_layout(name) => Track::new(layout).map_err(|error| ContentError::file(name.as_ref(), error)),
None if !is_file && Code::is_meant(name) => from_code(
            name.parse()
                .map_err(|error: CodeError| ContentError::Code(error.to_string()))?,
        ),
        None if is_path(name) => import(name.as_ref()).map(|track| anchored(track, folder_of(name.as_ref()))).map_err(|error| match error {
            ContentError::Track { path, error } if error.to_string().contains(" --") => {
                ContentError::file(&path, format!("{error}\nGive that flag to `switchback track import`, and use the file that it writes."))
            }
            error => error,
        }),
        None => Err(ContentError::unknown(
            "track",
            name,
            &track_names(),
            ", a track file, a circuit file such as a .csv or .gpx, or a share code",
        )),
    }
}

/// A track whose crowd and props are named by whole paths, rather than by paths from `folder`, so that they can be
/// found wherever the track is taken.
pub fn anchored(track: Track, folder: &Path) -> Track {
    let mut crowd = track.layout().crowd.clone();
    let mut props = track.layout().props.clone();
    let own = props.iter_mut().filter(|prop| prop.kind == PropKind::Model);
    for model in crowd
        .models
        .iter_mut()
        .chain(own.map(|prop| &mut prop.text))
    {
        if let Ok(whole) = std::path::absolute(folder.join(&*model)) {
            *model = whole.to_string_lossy().into();
        }
    }
    track.with_crowd(crowd).with_props(props)
}

pub(crate) fn from_code(code: Code) -> Result<Track, ContentError> {
    match code {
        Code::Track(track) => Ok(track),
Code::BuiltIn(key) => super::stock_roads::StockRoad::with_key(key).and_then(|road| road.track()).ok_or_else(|| ContentError::Code(CodeError::Newer.to_string())),
        _ => Err(ContentError::Code("this code is for a road that builds itself, not a track; race it with `play --track` or `race --track`".into())),
    }
}

/// Reads a track file or a circuit file, by its extension, with notes of what was changed to make a
/// road of it.
pub fn import_track(
    files: &dyn Files,
    path: &Path,
    options: &ImportOptions,
) -> Result<(Track, Vec<ImportNote>), ContentError> {
    let bytes = files.read(path)?;
    let fault = |error| ContentError::Track {
        path: path.to_owned(),
        error,
    };
    if let Some((format, stem)) = Format::of_path(path) {
        let read = Track::import(&bytes, format, options).map_err(fault)?;
        return Ok((read.track.or_named(stem), read.notes));
    } else if !is_toml(path) {
        let known = Format::EXTENSIONS.map(|known| known.0).join(", .");
        let cause = format!("a track's file name must end in .toml, .{known}");
        return Err(ContentError::file(path, cause));
    }
    let track = match options == &ImportOptions::default() {
        true => Track::from_toml(&bytes).map_err(fault)?,
        false => {
            let mut layout = Layout::from_toml(&bytes).map_err(fault)?;
            let scale = options.scale.unwrap_or(1.0);
            layout.closed = options.closed.unwrap_or(layout.closed);
            for hazard in &mut layout.hazards {
                hazard.position *= scale;
            }
            for prop in &mut layout.props {
                prop.position *= scale;
            }
            for hill in &mut layout.hills {
                (hill.centre, hill.radius, hill.height) = (
                    scale * hill.centre,
                    scale * hill.radius,
                    scale * hill.height,
                );
            }
            let side_points = layout
                .side_roads
                .iter_mut()
                .flat_map(|side| &mut side.points);
            for point in layout.points.iter_mut().chain(side_points) {
                point.position *= scale;
                (point.left, point.right) = (scale * point.left, scale * point.right);
                *point = options
                    .width
                    .map_or(*point, |width| point.with_width(width));
            }
            Track::new(layout).map_err(|error| ContentError::file(path, error))?
        }
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok((track.or_named(&stem), Vec::new()))
}

fn is_toml(path: &Path) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("toml"))
}
