//! The stack of screens that the game starts with.

use super::career::CareerScreen;
use super::cups;
use super::daily::DailyScreen;
use super::director::{self, DirectorScreen};
use super::editor::{self, EditorScreen, TrackList};
use super::finale::Finale;
use super::garage::{GarageScreen, Playground};
use super::party::{Evening, PartyLobby};
use super::race::{Flyover, RaceScreen, RaceSetup};
use super::replays::{Replays, Viewer};
use super::road::{Road, Think};
use super::settings::{Keys, SettingsScreen};
use super::title::{More, Title};
use super::venues::Venues;
use super::{incoming, more_tiles, offer, title_tiles};
use crate::app::host::Host;
use crate::app::{Context, Game, Incoming, Launch, Screen, StartScreen};

use crate::GameError;
use crate::session::party::Party;
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::{Files, Mode};

/// The game, on the screen that a launch asks for.
pub fn start(
    files: Rc<dyn Files>,
    host: Box<dyn Host>,
    mut launch: Launch,
) -> Result<Game, GameError> {
    if matches!(launch.screen, StartScreen::Road | StartScreen::Think)
        && launch.entry.mode.has_track()
    {
        launch.entry.mode = Mode::Sprint;
    }
    launch.autopilot |= launch.screen == StartScreen::Results;
    let mut cx = Context::new(files, host, &launch)?;
    if !(1..=Party::MOST).contains(&launch.players) {
        return Err(GameError::Refused(t!(
            "too-many-players",
            count = launch.players,
            most = Party::MOST
        )));
    }
    let mut stack: Vec<Box<dyn Screen>> = vec![Box::new(Title::new(&cx, offer, title_tiles))];
    let file = launch.file.take();
    let runs_to_results = launch.screen == StartScreen::Results;
    stack.extend(over_title(&mut cx, launch)?);
    let mut game = Game::new(cx, stack, incoming::open)?;
    if runs_to_results {
        game.skip_to(f64::INFINITY);
    }
    if let Some(path) = file {
        game.open(Incoming::Files(vec![path]));
    }
    Ok(game)
}

fn over_title(cx: &mut Context, launch: Launch) -> Result<Vec<Box<dyn Screen>>, GameError> {
    if let Some(replay) = launch.replay {
        let viewer = Viewer::new(cx, Arc::new(replay))?;
        return Ok(vec![Box::new(viewer.with_view(launch.view))]);
    } else if let Some(scene) = &launch.scene {
        return Ok(vec![Box::new(Finale::of(cx, scene, &launch.scene_folder)?)]);
    }
    let party = (launch.players > 1).then(|| Party::of(launch.players, cx.settings.controls));
    let race = |cx: &mut Context| {
        let setup = match (launch.ghost.clone(), party.clone()) {
            (Some(ghost), None) => RaceSetup::against(cx, Arc::new(ghost))?,
            (Some(ghost), Some(party)) => {
                Evening::new(cx, party, ghost.entry().clone())?.set_up(cx)?
            }
            (None, Some(party)) => Evening::new(cx, party, cx.lobby.entry().clone())?.set_up(cx)?,
            (None, None) => RaceSetup::from_lobby(cx)?,
        };
        Ok::<_, GameError>(RaceScreen::new(cx, setup))
    };
    let is_racing = matches!(
        launch.screen,
        StartScreen::Race | StartScreen::Results | StartScreen::Pause | StartScreen::Flyover
    );
    // Leaving a party's race goes back to its seats.
    let mut stack: Vec<Box<dyn Screen>> = Vec::new();
    if let Some(party) = party.clone().filter(|_| is_racing) {
        stack.push(Box::new(PartyLobby::of(party)));
    }
    let screens: Vec<Box<dyn Screen>> = match launch.screen {
        StartScreen::Director if let Some(name) = launch.edit => {
            vec![Box::new(DirectorScreen::named(cx, &name)?)]
        }
        _ if let Some(name) = launch.edit => vec![editor::open_named(cx, &name)?],
        StartScreen::Title => Vec::new(),
        StartScreen::Race | StartScreen::Results => vec![Box::new(race(cx)?)],
        StartScreen::Pause => {
            let mut race = race(cx)?;
            let pause = race.pause();
            vec![Box::new(race), Box::new(pause)]
        }
        StartScreen::Flyover => vec![Box::new(Flyover::before(race(cx)?))],
        StartScreen::Playground => vec![
            Box::new(GarageScreen::default()),
            Box::new(Playground::new(cx)?),
        ],
        StartScreen::Road => vec![Box::new(Road::default())],
        StartScreen::Think => vec![Box::new(Road::default()), Box::new(Think::new(cx))],
        StartScreen::Settings => vec![Box::new(SettingsScreen::default())],
        StartScreen::Keys => vec![
            Box::new(SettingsScreen::default()),
            Box::new(Keys::default()),
        ],
        StartScreen::Editor => vec![Box::new(EditorScreen::last(cx))],
        StartScreen::Tracks => vec![
            Box::new(EditorScreen::last(cx)),
            Box::new(TrackList::default()),
        ],
        StartScreen::Replays => vec![Box::new(Replays::default())],
        StartScreen::Finale => vec![Box::new(Finale::built_in(cx)?)],
        StartScreen::Director => vec![director::last(cx)],
        StartScreen::Cups => vec![Box::new(CareerScreen::default())],
        StartScreen::Standings => vec![
            Box::new(CareerScreen::default()),
            Box::new(cups::raced_by_rivals(cx)?),
        ],
        StartScreen::Podium => vec![
            Box::new(CareerScreen::default()),
            Box::new(cups::raced_by_rivals(cx)?.podium(cx)),
        ],
        StartScreen::Daily => vec![Box::new(DailyScreen::default())],
        StartScreen::Venues => vec![Box::new(Venues::to_race())],
        StartScreen::Party => vec![Box::new(PartyLobby::of(party.unwrap_or_default()))],
        StartScreen::Garage => vec![Box::new(GarageScreen::default())],
        StartScreen::More => vec![Box::new(More::new(more_tiles()))],
    };
    stack.extend(screens);
    Ok(stack)
}
