//! The editor's tools: the track's along the top, and along the bottom those of whatever is in hand.

use super::{Action, Command, Editor, overlay};
use crate::i18n::{self, format};
use crate::input::{Input, MenuKey, TargetKind};
use crate::ui::hud::trial;
use crate::ui::style::{GLASS, MIST, RED, WHITE};
use crate::ui::toolbar::{self, GAP, MARGIN, Tool};
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Event, Key, Modifiers, Rect, pos2, vec2};
use switchback_track::edit::{Edit, Review};
use switchback_track::{StuntKind, Surface, Theme};

fn edit(edit: Edit) -> Action {
    Action::Edit(Command::Edit(edit))
}

pub(super) fn show(
    canvas: &Canvas,
    input: &Input,
    editor: &Editor,
    is_saved: bool,
) -> Option<Action> {
    overlay::overlay(canvas, editor);
    let (upper, below) = top(canvas, editor, is_saved);
    let status = status(canvas, editor, below);
    let (lower, _) = toolbar::bottom(canvas, tools(editor));
    if let Some(hint) = hint(editor) {
        canvas.shout(
            pos2(canvas.size().x / 2.0, below + 54.0),
            Align2::CENTER_TOP,
            &hint,
            19.0,
            WHITE,
        );
    }
    let fix = overlay::flags(canvas, editor).map(|problem| edit(Edit::Fix(problem)));
    upper
        .or(lower)
        .or(status)
        .or(fix)
        .or_else(|| keys(canvas, input, editor))
}

/// The tools for whatever is in hand.
pub fn tools(editor: &Editor) -> Vec<Tool<Action>> {
    editor
        .selected()
        .map_or_else(|| track_tools(editor), |point| point_tools(editor, point))
}

pub fn hint(editor: &Editor) -> Option<String> {
    match editor.draft().layout().points.len() {
        0 => Some(t!("editor-hint-start")),
        1 | 2 => Some(t!("editor-hint-again")),
        3..=6 if editor.is_drawing() => Some(t!("editor-hint-drag")),
        _ => None,
    }
}

/// The tools along the top. Also returns the height at which they end.
fn top(canvas: &Canvas, editor: &Editor, is_saved: bool) -> (Option<Action>, f32) {
    let draft = editor.draft();
    let left = vec![
        Tool::new(t!("exit"), icons::BACK, Action::Exit),
        Tool::new(t!("tracks"), icons::FOLDER, Action::Tracks),
    ];
    let is_track = editor.review().track().is_some();
    let right = vec![
        Tool::new(t!("undo"), icons::UNDO, Action::Edit(Command::Undo)).only_if(draft.can_undo()),
        Tool::new(t!("redo"), icons::REDO, Action::Edit(Command::Redo)).only_if(draft.can_redo()),
        Tool::new(t!("save"), icons::SAVE, Action::Save)
            .only_if(!is_saved && !draft.layout().points.is_empty()),
        Tool::new(t!("share"), icons::SHARE, Action::Share).only_if(is_track),
        Tool::new(t!("editor-drive"), icons::PLAY, Action::Drive)
            .only_if(is_track || !editor.review().problems().is_empty())
            .bright(),
    ];
    toolbar::top(canvas, [left, right], &draft.layout().name, |name| {
        Action::Edit(Command::Type(name))
    })
}

/// The length, and the medal times for one lap or else the number of problems.
fn status(canvas: &Canvas, editor: &Editor, top: f32) -> Option<Action> {
    let length = editor.review().road()?.length();
    let plate = |x: f32, width: f32, fill| {
        let place = Rect::from_min_size(pos2(MARGIN + 6.0 + x, top + GAP), vec2(width, 40.0));
        canvas.plate(place, fill);
        canvas.mark(place, TargetKind::Reading);
        place
    };
    canvas.fitted(
        plate(0.0, 110.0, GLASS).center(),
        Align2::CENTER_CENTER,
        &format::kilometres(length, 2),
        19.0,
        90.0,
        WHITE,
    );
    match (editor.problems().len(), editor.rival.medals()) {
        (0, Some(medals)) => {
            let place = plate(115.0, 500.0, GLASS);
            for (index, (medal, seconds)) in medals.times(1).into_iter().enumerate() {
                trial::medal(
                    canvas,
                    place.left_center() + vec2(28.0 + 122.0 * index as f32, 0.0),
                    medal,
                    seconds,
                    false,
                );
            }
        }
        (0, None) if editor.review().track().is_some() => {
            canvas.fitted(
                plate(115.0, 385.0, GLASS).center(),
                Align2::CENTER_CENTER,
                &t!("editor-timing"),
                17.0,
                360.0,
                MIST,
            );
        }
        (0, None) => {}
        (count, _) => {
            let (place, text) = (
                plate(115.0, 240.0, RED),
                t!("editor-problems", count = count),
            );
            canvas.fitted(
                place.center(),
                Align2::CENTER_CENTER,
                &text,
                19.0,
                220.0,
                WHITE,
            );
            return canvas
                .button(
                    place.with_max_y(place.top() + canvas.finger().max(40.0)),
                    &text,
                )
                .is_clicked
                .then_some(Action::Edit(Command::NextProblem));
        }
    }
    None
}

/// The one after another in a list, or the first after the last.
fn after<T: Copy + PartialEq>(all: &[T], now: T) -> T {
    all.iter()
        .copied()
        .skip_while(|&other| other != now)
        .nth(1)
        .unwrap_or(all[0])
}

fn track_tools(editor: &Editor) -> Vec<Tool<Action>> {
    let layout = editor.draft().layout();
    let mut tools = vec![
        Tool::new(
            t!("editor-surprise"),
            icons::DICE,
            Action::Edit(Command::Surprise),
        ),
        Tool::new(
            i18n::term("theme", layout.theme.name()),
            icons::HILLS,
            edit(Edit::Theme(after(Theme::ALL, layout.theme))),
        ),
    ];
    if let Some(first) = layout.points.first() {
        let (ends, icon) = if layout.closed {
            (t!("editor-open-ends"), icons::OPEN)
        } else {
            (t!("editor-close-ends"), icons::CLOSED)
        };
        tools.extend([
            Tool::new(ends, icon, edit(Edit::Close(!layout.closed))),
            Tool::new(t!("editor-reverse"), icons::REVERSE, edit(Edit::Reverse)),
            Tool::stepper(
                t!("editor-all-widths"),
                format::metres(first.left + first.right),
                [-1.0, 1.0].map(|by| edit(Edit::Widen(None, by))),
            ),
            Tool::new(
                t!("editor-see-all"),
                icons::FRAME,
                Action::Edit(Command::Frame),
            ),
        ]);
    }
    tools
}

/// The compass bearing of a stunt, in whole degrees clockwise from north, which is −Z. It comes from the
/// road's left, since a loop is upside down where it is held.
fn heading(review: &Review, point: usize) -> f64 {
    let station = review.road().zip(review.distance(point));
    let left = station.map_or(glam::Vec3::NEG_X, |(road, distance)| {
        road.at(distance).left()
    });
    f64::from(libm::atan2f(-left.z, -left.x).to_degrees())
        .round()
        .rem_euclid(360.0)
}

fn point_tools(editor: &Editor, point: usize) -> Vec<Tool<Action>> {
    let review = editor.review();
    let own = review.layout().points[point];
    let steps = |size: f64, make: &dyn Fn(f64) -> Edit| [-size, size].map(|by| edit(make(by)));
    let mut tools = vec![
        Tool::stepper(
            t!("height"),
            format::metres(review.base(point)),
            steps(1.0, &|by| Edit::Raise(point, by)),
        ),
        Tool::stepper(
            t!("editor-width"),
            format::metres(own.left + own.right),
            steps(1.0, &|by| Edit::Widen(Some(point), by)),
        ),
    ];
    let barriers = Tool::new(
        if own.barriers {
            t!("editor-walls-on")
        } else {
            t!("editor-walls-off")
        },
        icons::BARRIER,
        edit(Edit::Barriers(point, !own.barriers)),
    );
    if review.group(point).is_some() {
        tools.extend([
            Tool::stepper(
                t!("editor-turn"),
                format::degrees(heading(review, point)),
                steps(5.0, &|by| Edit::Turn(point, by)),
            ),
            barriers,
        ]);
    } else {
        // More bank leans into the turn, whichever way that goes.
        let turn = review
            .road()
            .zip(review.distance(point))
            .map(|(road, distance)| road.at(distance).curvature);
        let side = if turn.is_some_and(|turn| turn < 0.0) {
            -1.0
        } else {
            1.0
        };
        let plain = [Surface::Tarmac, Surface::Dirt, Surface::Grass, Surface::Ice];
        let (surface, next) = (
            if own.surface == Surface::Boost {
                t!("editor-boost-pad")
            } else {
                i18n::term("surface", own.surface.name())
            },
            after(&plain, own.surface),
        );
        tools.extend([
            Tool::stepper(
                t!("editor-bank"),
                format::degrees(own.bank * side),
                steps(3.0 * side, &|by| Edit::Bank(point, by)),
            ),
            Tool::new(surface, icons::ROAD, edit(Edit::Surface(point, next))),
            barriers,
            Tool::new(
                t!("editor-jump"),
                icons::JUMP,
                edit(Edit::Stunt(point, StuntKind::Jump)),
            ),
            Tool::new(
                t!("editor-loop"),
                icons::LOOP,
                edit(Edit::Stunt(point, StuntKind::Loop)),
            ),
            Tool::new(t!("editor-boost"), icons::BOOST, edit(Edit::Boost(point)))
                .only_if(own.surface != Surface::Boost),
            Tool::new(t!("editor-start"), icons::FLAG, edit(Edit::Start(point)))
                .only_if(point != 0 && review.layout().closed),
        ]);
    }
    tools.extend([
        Tool::new(t!("delete"), icons::BIN, edit(Edit::Delete(point))),
        Tool::new(t!("done"), icons::TICK, Action::Edit(Command::Deselect)),
    ]);
    tools
}

pub fn keys(canvas: &Canvas, input: &Input, editor: &Editor) -> Option<Action> {
    if input.menu_keys().any(|key| key == MenuKey::Back) {
        return Some(
            editor
                .selected()
                .map_or(Action::Exit, |_| Action::Edit(Command::Deselect)),
        );
    }
    if canvas.context().text_edit_focused() || editor.is_moving() {
        return None;
    }
    let delete = editor.selected().map(|point| edit(Edit::Delete(point)));
    let shortcuts = [
        (
            Modifiers::COMMAND | Modifiers::SHIFT,
            Key::Z,
            Some(Action::Edit(Command::Redo)),
        ),
        (
            Modifiers::COMMAND,
            Key::Y,
            Some(Action::Edit(Command::Redo)),
        ),
        (
            Modifiers::COMMAND,
            Key::Z,
            Some(Action::Edit(Command::Undo)),
        ),
        (Modifiers::COMMAND, Key::S, Some(Action::Save)),
        (Modifiers::NONE, Key::Delete, delete.clone()),
        (Modifiers::NONE, Key::Backspace, delete),
        (Modifiers::NONE, Key::F, Some(Action::Edit(Command::Frame))),
        (Modifiers::NONE, Key::Space, Some(Action::Drive)),
    ];
    canvas.context().input_mut(|state| {
        let pressed = shortcuts
            .into_iter()
            .find(|(modifiers, key, _)| state.consume_key(*modifiers, *key));
        pressed
            .and_then(|shortcut| shortcut.2)
            .or(state.events.contains(&Event::Copy).then_some(Action::Share))
    })
}
