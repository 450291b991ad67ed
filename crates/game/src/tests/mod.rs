//! The screens, driven through egui with no window.

mod access;
mod boards;
mod building;
mod career;
mod challenges;
mod choices;
mod cinema;
mod coach;
mod cups;
mod daily;
mod editor;
mod film;
mod filming;
mod fingers;
mod frame_rate;
mod host;
mod language;
mod layout;
mod links;
mod lost_work;
mod monkey;
mod night;
mod online;
mod party;
mod platforms;
mod player;
mod replays;
mod reports;
mod results;
mod rivals;
mod sets;
mod timing;
mod tour;
mod ways;
mod words;
mod world;

use host::{Outbox, SmallDisk, TestHost};
use player::Player;
use world::World;

use crate::app::shell::Shell;
use crate::app::{Context, Game, Incoming, Launch, Screen, StartScreen};

use crate::input::{Source, Target, TargetKind};
use crate::screens::belongings::{Belongings, Detail};
use crate::screens::board::{BoardChoice, BoardScreen};
use crate::screens::career::{Briefing, CareerScreen, Events};
use crate::screens::cups::{CupMaker, OwnCups, Podium, Restart, Standings};
use crate::screens::daily::{Calendar, DailyScreen};
use crate::screens::director::{DirectorScreen, SceneList};
use crate::screens::editor::{DeletedTracks, EditorScreen, Publish, Question, TrackList};
use crate::screens::finale::Finale;
use crate::screens::gallery::{GalleryScreen, GalleryTrack};
use crate::screens::garage::{GarageScreen, Playground, RivalList, RivalTrial, Wardrobe};
use crate::screens::online::{HostOptions, OnlineRace, OnlineScreen, RoomScreen, Talk};
use crate::screens::party::{Awards, PartyLobby, Players, Scores, Seats};
use crate::screens::piece::{PieceScreen, SetScreen};
use crate::screens::player::{Agreement, PlayerScreen};
use crate::screens::race::{CoachScreen, Flyover, Pause, RaceScreen};
use crate::screens::replays::{Photo, Replays, SaveClip, Viewer};
use crate::screens::results::Results;
use crate::screens::road::{Road, Think};
use crate::screens::settings::{Calibration, Keys, SettingsScreen, Site};
use crate::screens::share::Share;
use crate::screens::title::{More, Title};
use crate::screens::venues::{Field, Venues};
use crate::session::Mark;
use crate::view::camera::View;
use crate::view::race::PresentedRace;
use crate::{screens, ui};
use eframe::egui::{
    self, Event, Key, Modifiers, PointerButton, Pos2, Role, TouchDeviceId, TouchId, TouchPhase,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use switchback_content::{Entry, Files, Memory, load_track};

/// Seconds.
const FRAME: f64 = 0.05;

/// Five taps that make a lap.
const TAPS: [[f32; 2]; 5] = [
    [420.0, 540.0],
    [860.0, 540.0],
    [960.0, 340.0],
    [640.0, 230.0],
    [330.0, 340.0],
];
/// A lap whose columns could be either way round.
const AMBIGUOUS_CSV: &[u8] =
    b"60.000,10.000\n60.000,10.008\n60.002,10.008\n60.002,10.000\n60.000,10.000\n";

/// A scene whose one prop is a model in a file of its own, `art/crate.obj`.
const SCENE_WITH_CRATE: &[u8] = b"version = 1\nseconds = 5\nspeeds = [{ time = 0, speed = 9 }]\n\
    props = [{ model = 'art/crate.obj', at = [9, 0, 9] }]\n\
    [path]\nclosed = false\npoints = [{ at = [0, 0, 0] }, { at = [0, 0, 90] }]\n";

/// The title screen, with one lap of the first track on offer.
fn launch() -> Launch {
    let mut launch = Launch::new(Entry::new(
        load_track(&Memory::default(), "meadow").unwrap(),
    ));
    (launch.screen, launch.entry.laps) = (StartScreen::Title, 1);
    launch
}

fn corner_piece() -> Vec<u8> {
    switchback_content::built_in_pieces().pieces()[5]
        .model()
        .to_glb()
}

fn touch(id: u64, phase: TouchPhase, pos: [f32; 2]) -> Event {
    Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos: pos.into(),
        force: None,
    }
}

/// Files that hold one record.
fn with_record(name: &str, text: &str) -> Rc<Memory> {
    let files = Rc::<Memory>::default();
    files
        .write(
            &files.folder("records").unwrap().join(name),
            format!("version = 1\n{text}").as_bytes(),
        )
        .unwrap();
    files
}

/// Gives some files a server, as if it had been typed under Online.
fn with_server(files: Rc<Memory>) -> Rc<Memory> {
    switchback_content::saves::save_settings(
        &*files,
        |settings: &mut crate::app::settings::Settings| {
            settings.players.server = "example.org".into()
        },
    )
    .unwrap();
    files
}

/// Files that hold a set called "mine", of a straight and a bend each way.
fn with_own_set() -> Rc<Memory> {
    let files = Rc::<Memory>::default();
    let (all, folder) = (
        switchback_content::built_in_pieces(),
        files.folder("pieces").unwrap().join("mine"),
    );
    for piece in [0, 4, 5].map(|index| &all.pieces()[index]) {
        let path = PathBuf::from(format!("{}.glb", piece.name()));
        files.write(&path, &piece.model().to_glb()).unwrap();
        switchback_content::authoring::add_piece_with(&*files, &path, &folder, &Default::default())
            .unwrap();
    }
    files
}

/// The name of a screen's type, and a test for whether it is on top.
type ScreenKind = (&'static str, fn(&Player) -> bool);

macro_rules! screen_kinds {
    ($($name:ident)*) => { &[$((stringify!($name), Player::is::<$name>)),*] };
}

const SCREENS: &[ScreenKind] = screen_kinds!(
    Awards Belongings Briefing Calendar Calibration CareerScreen CoachScreen CupMaker DailyScreen DeletedTracks Detail
    DirectorScreen EditorScreen Events Field Finale Flyover GarageScreen Keys More OwnCups PartyLobby Pause Photo
    PieceScreen Players Playground Podium Question RaceScreen Replays Restart Results RivalList RivalTrial Road SaveClip
    SceneList Scores SetScreen SettingsScreen Share Site Standings Think Title TrackList Venues Viewer Wardrobe
    HostOptions OnlineRace OnlineScreen RoomScreen Seats Talk
    Agreement BoardChoice BoardScreen GalleryScreen GalleryTrack PlayerScreen Publish
);

/// The screens that are not among some names.
fn unvisited(visited: &BTreeSet<&str>) -> Vec<&'static str> {
    let all = SCREENS.iter().map(|kind| kind.0);
    all.filter(|name| !visited.contains(name)).collect()
}

#[test]
fn the_tests_know_of_every_screen() {
    fn count(folder: &Path) -> usize {
        let paths = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let own = |path: PathBuf| match std::fs::read_to_string(&path) {
            Ok(source) => source.matches("impl Screen for").count(),
            Err(_) => count(&path),
        };
        paths.map(own).sum()
    }
    assert_eq!(count("src/screens".as_ref()), SCREENS.len());
}
