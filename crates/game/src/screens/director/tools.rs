//! The director's screen: the editor's tools for the path, and a timeline for the rest.

use super::scene_edit::{Parameter, SceneEdit, TimelineItem};
use super::set::{self, Ask, Brush, Desk, DeskChange, SetEdit};
use super::state::{Director, Request, Tab};
use super::{Action, overlay, timeline};
use crate::i18n;
use crate::i18n::format;
use crate::input::Input;
use crate::screens::editor::{self, Command};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::toolbar::{self, MARGIN, Tool};
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Key, Rect, pos2, vec2};
use switchback_cinema::{Aim, CameraRig, Light};
use switchback_track::edit::Edit;

/// What one of the track editor's tools or keys means here.
fn from_editor(action: editor::Action) -> Action {
    match action {
        editor::Action::Edit(command) => Action::Request(Request::Path(command)),
        editor::Action::Drive => Action::Request(Request::PlayOrPause),
        editor::Action::Save => Action::Save,
        editor::Action::Exit => Action::Exit,
        editor::Action::Share
        | editor::Action::Tracks
        | editor::Action::DriveFrom(_)
        | editor::Action::PickModel
        | editor::Action::Refused(_) => Action::Nothing,
    }
}

fn from_desk(ask: Ask) -> Action {
    match ask {
        Ask::Desk(change) => Action::Request(Request::Desk(change)),
        Ask::Edit(edit) => Action::Request(Request::Set(edit)),
        Ask::Open(role) => Action::Open(role),
        Ask::Export => Action::Export,
    }
}

/// Draws what the film costs, under a height. Returns the height at which that ends.
fn figures(canvas: &Canvas, words: &str, top: f32) -> f32 {
    let width = (canvas.measure(words, 15.0) + 16.0).min(canvas.size().x - 2.0 * MARGIN);
    let place = Rect::from_center_size(pos2(canvas.size().x / 2.0, top + 13.0), vec2(width, 22.0));
    canvas.block(place, GLASS);
    canvas.fitted(
        place.center(),
        Align2::CENTER_CENTER,
        words,
        15.0,
        width - 12.0,
        WHITE,
    );
    canvas.label(place, words);
    place.bottom()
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
    let (upper, mut below) = top(canvas, director, is_saved);
    if let Some(player) = director.in_landscape() {
        below = figures(canvas, &overlay::figures(player), below) - 10.0;
    }
    let desk = director
        .in_landscape()
        .filter(|_| director.desks.open.is_some());
    let tools = match (is_path, director.selected) {
        (true, _) => editor::tools::tools(&director.editor)
            .into_iter()
            .map(|tool| tool.map(from_editor))
            .collect(),
        _ if let Some(player) = desk => {
            let tools = set::tools(&director.desks, player, &director.assets);
            [play(director)]
                .into_iter()
                .chain(desk_extras(director))
                .chain(tools.into_iter().map(|tool| tool.map(from_desk)))
                .collect()
        }
        (false, None) => scene_tools(director),
        (false, Some(_)) => item_tools(director),
    };
    let (lower, above) = toolbar::bottom(canvas, tools);
    let place = Rect::from_min_size(
        pos2(MARGIN, above - timeline::HEIGHT - 4.0),
        vec2(size.x - 2.0 * MARGIN, timeline::HEIGHT),
    );
    let scrubbed = (!is_path && desk.is_none())
        .then(|| timeline::timeline(canvas, director, place))
        .flatten();

    let hint = match director.selected {
        _ if is_path => editor::tools::hint(&director.editor),
        _ if director.scene_player().is_none() => Some(t!("director-no-road")),
        _ if let Some(hint) = director
            .scene_player()
            .and_then(|player| set::hint(&director.desks, player, &director.assets)) =>
        {
            Some(hint)
        }
        Some(TimelineItem::Shot(shot))
            if director.tab == Tab::Plan && director.scene().shots[shot].rig.is_placed() =>
        {
            Some(t!("director-move-camera"))
        }
        _ => None,
    };
    let (hint, at) = (hint.unwrap_or_default(), pos2(size.x / 2.0, below + 14.0));
    if desk.is_some() && !hint.is_empty() {
        canvas.paragraph_within(
            at + vec2(0.0, 14.0),
            Align2::CENTER_TOP,
            &hint,
            size.x - 60.0,
            GLASS,
        );
    } else {
        canvas.shout(at, Align2::CENTER_TOP, &hint, 19.0, WHITE);
    }
    let fix = is_path
        .then(|| editor::overlay::flags(canvas, &director.editor))
        .flatten();
    let fix = fix.map(|problem| Request::Path(Command::Edit(Edit::Fix(problem))));
    upper
        .or(lower)
        .or(scrubbed.or(fix).map(Action::Request))
        .or_else(|| keys(canvas, input, director))
}

/// The editor's keys, except that Delete and Escape act on whatever is in hand.
fn keys(canvas: &Canvas, input: &Input, director: &Director) -> Option<Action> {
    let (desks, context) = (&director.desks, canvas.context());
    let is_holding = director.selected.is_some() && director.tab != Tab::Path;
    let (delete, drop) = match desks.held {
        Some(held) => (
            Some(Request::Set(SetEdit::Delete(held))),
            Some(Request::Desk(DeskChange::Hold(None))),
        ),
        None if desks.open.is_some() => (None, Some(Request::Desk(DeskChange::Open(None)))),
        None => (
            is_holding.then_some(Request::Edit(SceneEdit::Delete)),
            is_holding.then_some(Request::Pick(None)),
        ),
    };
    if delete.is_some()
        && !context.text_edit_focused()
        && context.input(|state| state.key_pressed(Key::Delete))
    {
        return delete.map(Action::Request);
    }
    editor::tools::keys(canvas, input, &director.editor).map(|ask| match (ask, drop) {
        (editor::Action::Exit, Some(drop)) => Action::Request(drop),
        (ask, _) => from_editor(ask),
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
        |name| Action::Request(Request::Path(Command::Type(Edit::Name(name)))),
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

/// The tools of the scene as a whole that lie on a desk.
fn desk_extras(director: &Director) -> Vec<Tool<Action>> {
    let (scene, edit) = (director.scene(), |label, icon, edit| {
        tool(label, icon, Request::Edit(edit))
    });
    let light = if scene.light == Light::Dusk {
        t!("director-dusk")
    } else {
        t!("director-day")
    };
    match director
        .desks
        .open
        .filter(|_| director.desks.held.is_none())
    {
        Some(Desk::Set) => vec![
            edit(light, icons::HILLS, SceneEdit::Dusk),
            tool(t!("director-circle"), icons::CLOSED, Request::Geometry),
        ],
        Some(Desk::Crowd) => vec![
            edit(t!("director-cheer"), icons::FLAG, SceneEdit::Cheer)
                .only_if(scene.audience.size() > 0),
        ],
        _ => Vec::new(),
    }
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
    tools.extend([stepper(
        t!("length"),
        t!("unit-seconds", value = format::number(scene.seconds)),
        Parameter::Length,
        1.0,
    )]);
    tools.extend(picker(director));
    let desks = [
        (t!("director-set"), icons::CAR, Desk::Set),
        (t!("director-crowd"), icons::PEOPLE, Desk::Crowd),
        (t!("director-export"), icons::SHARE, Desk::Export),
    ];
    tools.extend(desks.map(|(label, icon, desk)| {
        tool(label, icon, Request::Desk(DeskChange::Open(Some(desk))))
            .only_if(director.scene_player().is_some())
    }));
    tools
}

fn with_unit(parameter: Parameter, value: f64) -> String {
    let value = format::number(value);
    match parameter {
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
    if let Some(TimelineItem::Shot(shot)) = director.selected {
        let label = match scene.shots[shot].aim {
            Aim::Point(_) => t!("director-aim-point"),
            Aim::Person(_) => t!("director-aim-person"),
            _ => t!("director-aim-car"),
        };
        let aim = tool(
            label,
            icons::FRAME,
            Request::Desk(DeskChange::Brush(Brush::Aim)),
        );
        tools.push(if director.desks.brush == Brush::Aim {
            aim.bright()
        } else {
            aim
        });
    }
    tools.extend([
        tool(t!("delete"), icons::BIN, Request::Edit(SceneEdit::Delete)),
        tool(t!("done"), icons::TICK, Request::Pick(None)),
    ]);
    tools
}
