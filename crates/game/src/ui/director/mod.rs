//! The director's screen: the editor's tools for the path, and a timeline for the rest.

mod overlay;
mod timeline;

use super::canvas::WHITE;
use super::toolbar::{self, MARGIN, Tool};
use super::{Ask, Canvas, Choice, editor, icons, marks, words};
use crate::director::{Cue, Desk, Dial, Direction, Director, Mark};
use crate::editor::Command;
use crate::input::Input;
use eframe::egui::{Align2, Key, Rect, pos2, vec2};
use switchback_cinema::{CameraRig, Light};
use switchback_track::edit::Edit;

/// What it can ask for.
#[derive(Clone)]
pub enum Call {
    Director(Direction),
    Game(Choice),
}

impl From<Ask> for Call {
    fn from(ask: Ask) -> Self {
        match ask {
            Ask::Editor(command) => Self::Director(Direction::Path(command)),
            Ask::Game(Choice::TestDrive) => Self::Director(Direction::PlayOrPause),
            Ask::Game(choice) => Self::Game(choice),
        }
    }
}

fn tool(label: &str, icon: icons::Icon, direction: Direction) -> Tool<Call> {
    Tool::new(label, icon, Call::Director(direction))
}

pub fn director(canvas: &Canvas, input: &Input, director: &Director) -> Option<Call> {
    let (size, is_path) = (canvas.size(), director.desk == Desk::Path);
    let fix = is_path
        .then(|| marks::marks(canvas, &director.editor))
        .flatten();
    overlay::overlay(canvas, director);
    let (upper, below) = top(canvas, director);
    let tools = match (is_path, director.mark) {
        (true, _) => editor::tools(&director.editor)
            .into_iter()
            .map(|tool| tool.map(Call::from))
            .collect(),
        (false, None) => scene_tools(director),
        (false, Some(_)) => mark_tools(director),
    };
    let (lower, above) = toolbar::bottom(canvas, tools);
    let place = Rect::from_min_size(
        pos2(MARGIN, above - timeline::HEIGHT - 10.0),
        vec2(size.x - 2.0 * MARGIN, timeline::HEIGHT),
    );
    let scrubbed = (!is_path)
        .then(|| timeline::timeline(canvas, director, place))
        .flatten();

    let hint = match director.mark {
        _ if is_path => editor::hint(&director.editor),
        _ if director.screening().is_none() => {
            Some("There is no road yet. Lay one out under Path.")
        }
        Some(Mark::Shot(shot))
            if director.desk == Desk::Plan && director.scene().shots[shot].rig.is_placed() =>
        {
            Some("Tap the ground to move the camera")
        }
        _ => None,
    };
    canvas.shout(
        pos2(size.x / 2.0, below + 14.0),
        Align2::CENTER_TOP,
        hint.unwrap_or_default(),
        19.0,
        WHITE,
    );
    let fix = fix.map(|problem| Direction::Path(Command::Edit(Edit::Fix(problem))));
    upper
        .or(lower)
        .or(scrubbed.or(fix).map(Call::Director))
        .or_else(|| keys(canvas, input, director))
}

/// The editor's, but that a mark in hand is what is deleted or put down.
fn keys(canvas: &Canvas, input: &Input, director: &Director) -> Option<Call> {
    let is_holding = director.mark.is_some() && director.desk != Desk::Path;
    let context = canvas.context();
    if is_holding
        && !context.text_edit_focused()
        && context.input(|state| state.key_pressed(Key::Delete))
    {
        return Some(Call::Director(Direction::Cue(Cue::Delete)));
    }
    editor::keys(canvas, input, &director.editor).map(|ask| match ask {
        Ask::Game(Choice::Title) if is_holding => Call::Director(Direction::Pick(None)),
        ask => ask.into(),
    })
}

fn top(canvas: &Canvas, director: &Director) -> (Option<Call>, f32) {
    let [can_undo, can_redo] = director.steps();
    let desk = |label, icon, desk| {
        let tool = tool(label, icon, Direction::Show(desk));
        if director.desk == desk {
            tool.bright()
        } else {
            tool
        }
    };
    let left = vec![
        Tool::new("Scenes", icons::FOLDER, Call::Game(Choice::Scenes)),
        desk("Path", icons::ROAD, Desk::Path),
        desk("Plan", icons::FRAME, Desk::Plan),
        desk("Lens", icons::CAMERA, Desk::Lens),
    ];
    let right = vec![
        tool("Undo", icons::UNDO, Direction::Path(Command::Undo)).only_if(can_undo),
        tool("Redo", icons::REDO, Direction::Path(Command::Redo)).only_if(can_redo),
        Tool::new("Save", icons::SAVE, Call::Game(Choice::Save)).only_if(!director.is_saved()),
        Tool::new("Exit", icons::BACK, Call::Game(Choice::Title)),
    ];
    toolbar::top(
        canvas,
        [left, right],
        &director.scene().layout.name,
        |name| Call::Director(Direction::Path(Command::Type(name))),
    )
}

fn stepper(label: &str, value: String, dial: Dial, step: f64) -> Tool<Call> {
    Tool::stepper(
        label,
        value,
        [-step, step].map(|by| Call::Director(Direction::Cue(Cue::Turn(dial, by)))),
    )
}

fn play(director: &Director) -> Tool<Call> {
    let (verb, icon) = if director.is_playing {
        ("Pause", icons::PAUSE)
    } else {
        ("Play", icons::PLAY)
    };
    tool(verb, icon, Direction::PlayOrPause).bright()
}

fn scene_tools(director: &Director) -> Vec<Tool<Call>> {
    let (scene, cue) = (director.scene(), |label: &str, icon, cue| {
        tool(label, icon, Direction::Cue(cue))
    });
    let shot = |&rig: &CameraRig| {
        cue(
            &words::capitalised(rig.name()),
            overlay::icon(rig),
            Cue::AddShot(rig),
        )
        .only_if(director.screening().is_some())
    };
    let mut tools = vec![play(director), cue("Speed", icons::PLUS, Cue::AddKey)];
    tools.extend(CameraRig::ALL.iter().map(shot));
    tools.extend([
        stepper("Length", format!("{} s", scene.seconds), Dial::Length, 1.0),
        stepper("Crowd", scene.audience.count.to_string(), Dial::Crowd, 10.0),
        cue("Cheer", icons::FLAG, Cue::Cheer).only_if(scene.audience.count > 0),
        cue(
            if scene.light == Light::Dusk {
                "Dusk"
            } else {
                "Day"
            },
            icons::HILLS,
            Cue::Dusk,
        ),
        tool("Circle", icons::CLOSED, Direction::Geometry),
    ]);
    tools
}

fn mark_tools(director: &Director) -> Vec<Tool<Call>> {
    let mut scene = director.scene().clone();
    let dials = [
        ("Time", Dial::Time, " s", 0.1),
        ("Speed", Dial::Speed, " m/s", 1.0),
        ("Slide", Dial::Slide, "°", 5.0),
        ("Angle", Dial::Angle, "°", 10.0),
        ("Distance", Dial::Distance, " m", 0.5),
        ("Height", Dial::Height, " m", 0.5),
        ("Sweep", Dial::Sweep, "°", 10.0),
        ("Rise", Dial::Rise, " m", 1.0),
        ("Zoom", Dial::Zoom, "×", 0.1),
    ];
    let mut tools = vec![play(director)];
    tools.extend(dials.into_iter().filter_map(|(label, dial, unit, step)| {
        Some(stepper(
            label,
            format!("{}{unit}", dial.of(&mut scene, director.mark)?),
            dial,
            step,
        ))
    }));
    tools.extend([
        tool("Delete", icons::BIN, Direction::Cue(Cue::Delete)),
        tool("Done", icons::TICK, Direction::Pick(None)),
    ]);
    tools
}
