//! The director's screen: the editor's tools for the path, and a timeline for the rest.

use super::scene_edit::{Parameter, SceneEdit, TimelineItem};
use super::state::{Director, Request, Tab};
use super::{Action, overlay, timeline};
use crate::i18n;
use crate::input::Input;
use crate::screens::editor::{self, Command};
use crate::ui::style::WHITE;
use crate::ui::toolbar::{self, MARGIN, Tool};
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Key, Rect, pos2, vec2};
use switchback_cinema::{CameraRig, Light};
use switchback_track::edit::Edit;

/// What one of the track editor's tools or keys means here.
fn from_editor(action: editor::Action) -> Action {
    match action {
        editor::Action::Edit(command) => Action::Request(Request::Path(command)),
        editor::Action::Drive => Action::Request(Request::PlayOrPause),
        editor::Action::Save => Action::Save,
        editor::Action::Exit => Action::Exit,
        editor::Action::Share | editor::Action::Tracks | editor::Action::Refused(_) => {
            Action::Nothing
        }
    }
}

fn tool(label: String, icon: icons::Icon, request: Request) -> Tool<Action> {
    Tool::new(label, icon, Action::Request(request))
}

pub fn show(canvas: &Canvas, input: &Input, director: &Director, is_saved: bool) -> Option<Action> {
    let (size, is_path) = (canvas.size(), director.tab == Tab::Path);
    if director.is_watching {
        let is_asked = canvas.backdrop(&t!("director-show-tools")).is_clicked
            || input.menu_keys().next().is_some();
        return is_asked.then_some(Action::Request(Request::Watch(false)));
    } else if is_path {
        editor::overlay::overlay(canvas, &director.editor);
    }
    overlay::overlay(canvas, director);
    let (upper, below) = top(canvas, director, is_saved);
    let tools = match (is_path, director.selected) {
        (true, _) => editor::tools::tools(&director.editor)
            .into_iter()
            .map(|tool| tool.map(from_editor))
            .collect(),
        (false, None) => scene_tools(director),
        (false, Some(_)) => item_tools(director),
    };
    let (lower, above) = toolbar::bottom(canvas, tools);
    let place = Rect::from_min_size(
        pos2(MARGIN, above - timeline::HEIGHT - 4.0),
        vec2(size.x - 2.0 * MARGIN, timeline::HEIGHT),
    );
    let scrubbed = (!is_path)
        .then(|| timeline::timeline(canvas, director, place))
        .flatten();

    let hint = match director.selected {
        _ if is_path => editor::tools::hint(&director.editor),
        _ if director.scene_player().is_none() => Some(t!("director-no-road")),
        Some(TimelineItem::Shot(shot))
            if director.tab == Tab::Plan && director.scene().shots[shot].rig.is_placed() =>
        {
            Some(t!("director-move-camera"))
        }
        _ => None,
    };
    canvas.shout(
        pos2(size.x / 2.0, below + 14.0),
        Align2::CENTER_TOP,
        &hint.unwrap_or_default(),
        19.0,
        WHITE,
    );
    let fix = is_path
        .then(|| editor::overlay::flags(canvas, &director.editor))
        .flatten();
    let fix = fix.map(|problem| Request::Path(Command::Edit(Edit::Fix(problem))));
    upper
        .or(lower)
        .or(scrubbed.or(fix).map(Action::Request))
        .or_else(|| keys(canvas, input, director))
}

/// The editor's keys, except that Delete and Escape act on the item in hand on the timeline.
fn keys(canvas: &Canvas, input: &Input, director: &Director) -> Option<Action> {
    let is_holding = director.selected.is_some() && director.tab != Tab::Path;
    let context = canvas.context();
    if is_holding
        && !context.text_edit_focused()
        && context.input(|state| state.key_pressed(Key::Delete))
    {
        return Some(Action::Request(Request::Edit(SceneEdit::Delete)));
    }
    editor::tools::keys(canvas, input, &director.editor).map(|ask| match ask {
        editor::Action::Exit if is_holding => Action::Request(Request::Pick(None)),
        ask => from_editor(ask),
    })
}

fn top(canvas: &Canvas, director: &Director, is_saved: bool) -> (Option<Action>, f32) {
    let tab = |label, icon, tab| {
        let tool = tool(label, icon, Request::Show(tab));
        if director.tab == tab {
            tool.bright()
        } else {
            tool
        }
    };
    let left = vec![
        Tool::new(t!("scenes"), icons::FOLDER, Action::Scenes),
        tab(t!("director-path"), icons::ROAD, Tab::Path),
        tab(t!("director-plan"), icons::FRAME, Tab::Plan),
        tab(t!("director-lens"), icons::CAMERA, Tab::Lens),
    ];
    let right = vec![
        tool(t!("undo"), icons::UNDO, Request::Path(Command::Undo)).only_if(director.can_undo()),
        tool(t!("redo"), icons::REDO, Request::Path(Command::Redo)).only_if(director.can_redo()),
        Tool::new(t!("save"), icons::SAVE, Action::Save).only_if(!is_saved),
        Tool::new(t!("exit"), icons::BACK, Action::Exit),
    ];
    toolbar::top(
        canvas,
        [left, right],
        &director.scene().layout.name,
        |name| Action::Request(Request::Path(Command::Type(name))),
    )
}

fn stepper(label: String, value: String, parameter: Parameter, step: f64) -> Tool<Action> {
    Tool::stepper(
        label,
        value,
        [-step, step].map(|by| Action::Request(Request::Edit(SceneEdit::Turn(parameter, by)))),
    )
}

fn play(director: &Director) -> Tool<Action> {
    let (verb, icon) = if director.is_playing {
        (t!("pause"), icons::PAUSE)
    } else {
        (t!("play"), icons::PLAY)
    };
    tool(verb, icon, Request::PlayOrPause).bright()
}

/// Steps through the keys and the shots, some of which are too small on the timeline for a finger.
fn picker(director: &Director) -> Option<Tool<Action>> {
    let all = TimelineItem::all(director.scene());
    let (count, own) = (
        all.len(),
        all.iter().position(|&item| Some(item) == director.selected),
    );
    let neighbours = match own {
        Some(own) => [own + count - 1, own + 1].map(|index| all[index % count]),
        None => [*all.last()?, all[0]],
    };
    let value = t!(
        "director-picked",
        number = own.map_or(0, |own| own + 1),
        count = count
    );
    Some(Tool::stepper(
        t!("director-pick"),
        value,
        neighbours.map(|item| Action::Request(Request::Pick(Some(item)))),
    ))
}

fn scene_tools(director: &Director) -> Vec<Tool<Action>> {
    let (scene, edit) = (director.scene(), |label, icon, edit| {
        tool(label, icon, Request::Edit(edit))
    });
    let shot = |&rig: &CameraRig| {
        edit(
            i18n::term("shot", rig.name()),
            overlay::icon(rig),
            SceneEdit::AddShot(rig),
        )
        .only_if(director.scene_player().is_some())
    };
    let mut tools = vec![
        play(director),
        tool(t!("director-watch"), icons::FRAME, Request::Watch(true))
            .only_if(director.scene_player().is_some()),
        edit(t!("speed"), icons::PLUS, SceneEdit::AddKey),
    ];
    tools.extend(CameraRig::ALL.iter().map(shot));
    tools.extend([
        stepper(
            t!("length"),
            t!("unit-seconds", value = scene.seconds.to_string()),
            Parameter::Length,
            1.0,
        ),
        stepper(
            t!("director-crowd"),
            scene.audience.count.to_string(),
            Parameter::Crowd,
            10.0,
        ),
        edit(t!("director-cheer"), icons::FLAG, SceneEdit::Cheer).only_if(scene.audience.count > 0),
        edit(
            if scene.light == Light::Dusk {
                t!("director-dusk")
            } else {
                t!("director-day")
            },
            icons::HILLS,
            SceneEdit::Dusk,
        ),
        tool(t!("director-circle"), icons::CLOSED, Request::Geometry),
    ]);
    tools.extend(picker(director));
    tools
}

fn with_unit(parameter: Parameter, value: f64) -> String {
    let value = value.to_string();
    match parameter {
        Parameter::Crowd => value,
        Parameter::Time | Parameter::Length => t!("unit-seconds", value = value),
        Parameter::Speed => t!("unit-metres-a-second", value = value),
        Parameter::Slide | Parameter::Angle | Parameter::Sweep => t!("unit-degrees", value = value),
        Parameter::Distance | Parameter::Height | Parameter::Rise => {
            t!("unit-metres", value = value)
        }
        Parameter::Zoom => t!("unit-times", value = value),
    }
}

fn item_tools(director: &Director) -> Vec<Tool<Action>> {
    let mut scene = director.scene().clone();
    let parameters = [
        (t!("director-time"), Parameter::Time, 0.1),
        (t!("speed"), Parameter::Speed, 1.0),
        (t!("director-slide"), Parameter::Slide, 5.0),
        (t!("director-angle"), Parameter::Angle, 10.0),
        (t!("director-distance"), Parameter::Distance, 0.5),
        (t!("height"), Parameter::Height, 0.5),
        (t!("director-sweep"), Parameter::Sweep, 10.0),
        (t!("director-rise"), Parameter::Rise, 1.0),
        (t!("director-zoom"), Parameter::Zoom, 0.1),
    ];
    let mut tools = vec![play(director)];
    tools.extend(picker(director));
    tools.extend(
        parameters
            .into_iter()
            .filter_map(|(label, parameter, step)| {
                let value = with_unit(parameter, *parameter.of(&mut scene, director.selected)?);
                Some(stepper(label, value, parameter, step))
            }),
    );
    tools.extend([
        tool(t!("delete"), icons::BIN, Request::Edit(SceneEdit::Delete)),
        tool(t!("done"), icons::TICK, Request::Pick(None)),
    ]);
    tools
}
