//! Finds the screen for what comes from outside: files, share codes and challenges.

use super::board::{self, BoardScreen};
use super::daily;
use super::director::DirectorScreen;
use super::editor::{self, EditorScreen, Imported, TrackList};
use super::gallery::GalleryTrack;
use super::garage::{GarageScreen, RivalTrial};
use super::online::RoomScreen;
use super::piece::PieceScreen;
use super::race::{Lent, RaceScreen, RaceSetup};
use super::replays::Viewer;
use crate::GameError;
use crate::app::dropped::extension;
use crate::app::notices::{Download, Failure, Notice};
use crate::app::{
    Context, Incoming, Next, Pasting, Screen, Transition, home, home_with, online, push, replace,
    stay,
};
use crate::i18n::errors;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_cinema::Scene;
use switchback_content::authoring::gather;
use switchback_content::link::{Evidence, Link, RunError};
use switchback_content::saves::{Kind, SceneFile, TrackFile, packed_link};
use switchback_content::storage::folder_of;
use switchback_content::{
    CarFile, ContentError, MODEL_EXTENSIONS, Replay, RivalFile, is_stock_track, restore,
};
use switchback_net::Invitation;
use switchback_net::api::TrackLink;
use switchback_track::{Code, CodeError, ImportOptions, Layout};

pub fn open(cx: &mut Context, incoming: Incoming) -> Next {
    match incoming {
        Incoming::Files(paths) => match &paths[..] {
            [path] => open_file(cx, path),
            paths => open_several(cx, paths),
        },
        Incoming::Pasted(text, _) if Invitation::is_meant(&text) => join(cx, &text),
        Incoming::Pasted(text, _) if let Some(link) = TrackLink::find(&text) => visit(cx, link),
        Incoming::Pasted(text, pasting) => {
            let link = parse(&text)?;
            match link.code {
                Code::Track(_) | Code::BuiltIn(_) if pasting == Pasting::Edit => {
                    let track = link.entry(&*cx.files, cx.lobby.entry())?.track;
                    push(EditorScreen::new(TrackFile::new(), track.layout().clone()))
                }
                _ => follow(cx, &link),
            }
        }
        #[cfg(any(test, target_arch = "wasm32"))]
        Incoming::Link(text) if Invitation::is_meant(&text) => join(cx, &text),
        #[cfg(any(test, target_arch = "wasm32"))]
        Incoming::Link(text) if let Some(link) = TrackLink::find(&text) => visit(cx, link),
        #[cfg(any(test, target_arch = "wasm32"))]
        Incoming::Link(text) => {
            let link = parse(&text).map_err(|error| {
                GameError::Refused(t!("link-refused", cause = errors::game(&error)))
            })?;
            follow(cx, &link)
        }
        Incoming::Board(course) => push(BoardScreen::new(*course)),
        Incoming::Chase(course, ghost) => replace(board::race_for(cx, &course, Some(ghost))?),
        Incoming::Live(course) => match course.track.clone() {
            Some(track) => {
                cx.online.board_server = Some(course.server.clone());
                push(RoomScreen::alone(
                    course.server.clone(),
                    &board::time_trial(cx, &course, track),
                )?)
            }
            None => stay(),
        },
        Incoming::Challenge(replay) => {
            let setup = RaceSetup::against(cx, replay)?;
            home_with(RaceScreen::new(cx, setup))
        }
    }
}

/// Goes to a room. Leaving the present one to come back to it would give up the player's seat.
fn join(cx: &Context, link: &str) -> Next {
    if online::is_present_room(cx, link) {
        stay()
    } else {
        home_with(RoomScreen::invited(cx, link)?)
    }
}

/// Goes to a track in a gallery. A game that has no server takes the link's as its own, so that the track has boards.
fn visit(cx: &mut Context, link: TrackLink) -> Next {
    let server = match link.server.or(cx.host.server()) {
        Some(server) => server,
        None => online::needed_server(cx)?,
    };
    if online::chosen_server(cx).is_ok_and(|own| own.is_none()) && !cx.identity.has_agreed {
        let stored = cx.change_settings(|settings| settings.players.server = server.to_string());
        cx.report(stored);
    }
    home_with(GalleryTrack::new(server, link.id))
}

fn parse(text: &str) -> Result<Link, GameError> {
    let mut link: Link = text
        .parse()
        .map_err(|error| GameError::Refused(errors::code(&error)))?;
    if let Code::Track(track) = link.code {
        link.code = Code::Track(track.or_named(&t!("shared-track")));
    }
    Ok(link)
}

/// Checks any run in a link, goes to the grid of its race, and keeps a friend's track among the player's own.
fn follow(cx: &mut Context, link: &Link) -> Next {
    if link.has_unknown_track() {
        return Err(GameError::Refused(errors::code(&CodeError::Newer)));
    }
    let entry = link.entry(&*cx.files, cx.lobby.entry())?;
    let ghost = match link.verify(&entry) {
        Ok(Evidence::Verified(replay)) => {
            cx.tell(t!("link-verified"));
            Some(Arc::from(replay))
        }
        Ok(Evidence::OtherRules) => {
            cx.tell(t!("link-other-rules"));
            None
        }
        Ok(Evidence::None) => None,
        Err(RunError::Race(error)) => return Err(error.into()),
        Err(RunError::TooLong) => return Err(GameError::Refused(t!("link-run-too-long"))),
        Err(_) => return Err(GameError::Refused(t!("link-forged"))),
    };
    if entry.mode.has_track() && !is_stock_track(&entry.track) {
        let layout = entry.track.layout();
        let news = Notice::news(t!("link-kept", name = &layout.name));
        let kept = TrackFile::keep_unless_saved(&*cx.files, layout);
        cx.report_write(
            kept.map(|_| news),
            Failure::of_document(t!("link-not-kept"), layout),
        );
    }
    let lent = Lent::new(&entry, link.mark, ghost);
    let setup = match daily::claimed_by(cx, link) {
        Some(daily) => daily::set_up(cx, &daily, lent)?,
        None => RaceSetup::new(cx, entry, lent)?,
    };
    home_with(RaceScreen::new(cx, setup).waiting())
}

/// What a file turns out to be.
#[allow(
    clippy::large_enum_variant,
    reason = "there is one for each file that is opened"
)]
enum Contents {
    Model,
    Archive,
    Replay,
    Car,
    Rival,
    /// Each with its file's text, whose comments are kept, and which names copies of the files that it needs.
    Scene(Box<Scene>, Vec<u8>),
    Track(Layout, Vec<u8>),
    Circuit,
}

/// Reads a scene or a track, and copies the files that it names. Any that cannot be read is reported.
fn imported<T: Kind>(
    cx: &mut Context,
    path: &Path,
    bytes: &[u8],
) -> Result<(T, Vec<u8>), ContentError> {
    let read = |bytes: &[u8]| {
        T::read(bytes).map_err(|error| ContentError::Track {
            path: path.to_owned(),
            error,
        })
    };
    read(bytes)?;
    let mut missing = Vec::new();
    let bytes = gather(&*cx.files, bytes, folder_of(path), &mut missing)?;
    if let Some(fault) = missing.first() {
        cx.notices.show(Notice::fault(t!(
            "open-with-its-files",
            cause = errors::content(fault)
        )));
    }
    Ok((read(&bytes)?, bytes))
}

fn identify(cx: &mut Context, path: &Path) -> Result<Contents, ContentError> {
    let files = cx.files.clone();
    Ok(match extension(path).as_str() {
        own if MODEL_EXTENSIONS.contains(&own) => Contents::Model,
        "zip" => Contents::Archive,
        "toml" => {
            let bytes = files.read(path)?;
            if CarFile::is_meant(&bytes) {
                Contents::Car
            } else if Scene::is_meant(&bytes) {
                let (scene, bytes) = imported(cx, path, &bytes)?;
                Contents::Scene(Box::new(scene), bytes)
            } else if RivalFile::is_meant(&bytes) {
                Contents::Rival
            } else {
                let (layout, bytes) = imported(cx, path, &bytes)?;
                Contents::Track(layout, bytes)
            }
        }
        other if other == Replay::EXTENSION || Replay::is_meant(&files.read(path)?) => {
            Contents::Replay
        }
        _ => Contents::Circuit,
    })
}

fn open_file(cx: &mut Context, path: &Path) -> Next {
    let files = cx.files.clone();
    match identify(cx, path)? {
        Contents::Model => push(PieceScreen::new(cx, path, None)?),
        Contents::Archive if let Some(link) = packed_link(&*files, path)? => {
            let link = parse(&link)?;
            restore(&*files, path)?;
            follow(cx, &link)
        }
        Contents::Archive => {
            cx.restore_backup(path);
            home()
        }
        Contents::Replay => push(Viewer::new(cx, Arc::new(Replay::read(&*files, path)?))?),
        Contents::Car => {
            cx.garage
                .take(CarFile::read(&*files, path)?.adopt(&*files)?)?;
            let remembered = cx.remember_car();
            cx.report(remembered);
            push(GarageScreen::default())
        }
        Contents::Rival => push(RivalTrial::new(
            cx,
            RivalFile::read(&*files, path)?.adopt(&*files)?,
        )?),
        Contents::Scene(scene, bytes) => push(DirectorScreen::new(
            cx,
            SceneFile::with_template(bytes),
            *scene,
        )),
        Contents::Track(layout, bytes) => {
            push(EditorScreen::new(TrackFile::with_template(bytes), layout))
        }
        Contents::Circuit => Ok(Transition::Push(vec![editor::import(cx, path)?])),
    }
}

/// Saves every track and scene among some files, and stacks a screen for each of the rest. One notice
/// names what was saved, and why any file was not.
fn open_several(cx: &mut Context, paths: &[PathBuf]) -> Next {
    let mut batch = Batch::default();
    let mut lines = Vec::new();
    for path in paths {
        lines.extend(batch.take(cx, path).err().as_ref().map(errors::game));
    }
    let Batch {
        saved,
        has_tracks,
        mut screens,
    } = batch;
    let notice = if lines.is_empty() {
        Notice::news
    } else {
        Notice::fault
    };
    if lines.len() > 3 {
        let more = t!("files-more-refused", count = lines.len() - 2);
        lines.splice(2.., [more]);
    }
    match saved.len() {
        0 => {}
        1..=5 => lines.insert(0, t!("imported", name = saved.join(", "))),
        count => lines.insert(0, t!("imported-many", count = count)),
    }
    if !lines.is_empty() {
        let failure = Failure {
            text: t!("not-saved"),
            download: Download::Backup,
        };
        cx.report_write(Ok(notice(lines.join("\n"))), failure);
    }
    if has_tracks {
        screens.push(Box::new(TrackList::default()));
    }
    // The first file's screen goes on top.
    screens.reverse();
    Ok(Transition::Push(screens))
}

#[derive(Default)]
struct Batch {
    /// The names of the tracks and scenes.
    saved: Vec<String>,
    has_tracks: bool,
    screens: Vec<Box<dyn Screen>>,
}

impl Batch {
    fn take(&mut self, cx: &mut Context, path: &Path) -> Result<(), GameError> {
        let files = cx.files.clone();
        let (mut file, layout) = match identify(cx, path)? {
            Contents::Track(layout, bytes) => (TrackFile::with_template(bytes), layout),
            Contents::Circuit => {
                match editor::read_circuit(&*files, path, &ImportOptions::default())? {
                    Imported::Track(layout, _, None) => (TrackFile::new(), layout),
                    Imported::Track(.., Some(question)) | Imported::Ambiguous(question) => {
                        self.screens.push(Box::new(question.among_several()));
                        return Ok(());
                    }
                }
            }
            Contents::Scene(scene, bytes) => {
                SceneFile::with_template(bytes).save(&*files, &scene)?;
                self.saved.push(scene.layout.name);
                return Ok(());
            }
            _ => {
                match open_file(cx, path)? {
                    Transition::Push(screens) => self.screens.extend(screens),
                    Transition::Home(screen) => self.screens.extend(screen),
                    _ => {}
                }
                return Ok(());
            }
        };
        file.save(&*files, &layout)?;
        self.saved.push(layout.name);
        self.has_tracks = true;
        Ok(())
    }
}
