//! The editor's tools: the track's along the top, and along the bottom those of whatever is in hand.

use super::canvas::{GLASS, MIST, RED, WHITE};
use super::toolbar::{self, GAP, MARGIN, Tool};
use super::{Canvas, Choice, icons, marks, trial, words};
use crate::editor::{Command, Editor};
use crate::input::{Input, MenuKey};
use eframe::egui::{Align2, Event, Key, Modifiers, Rect, pos2, vec2};
use switchback_track::edit::Edit;
use switchback_track::{StuntKind, Surface, Theme};

/// What the editor's screen can ask for.
#[derive(Clone)]
pub enum Ask {
    Editor(Command),
    Game(Choice),
}

fn edit(edit: Edit) -> Ask {
    Ask::Editor(Command::Edit(edit))
}

pub fn editor(canvas: &Canvas, input: &Input, editor: &Editor) -> Option<Ask> {
    let fix = marks::marks(canvas, editor).map(|problem| edit(Edit::Fix(problem)));
    let (upper, below) = top(canvas, editor);
    let status = status(canvas, editor, below);
    let (lower, _) = toolbar::bottom(canvas, tools(editor));
    if let Some(hint) = hint(editor) {
        canvas.shout(
            pos2(canvas.size().x / 2.0, below + 54.0),
            Align2::CENTER_TOP,
            hint,
            19.0,
            WHITE,
        );
    }
    upper
        .or(lower)
        .or(status)
        .or(fix)
        .or_else(|| keys(canvas, input, editor))
}

/// Those of whatever is in hand.
pub(super) fn tools(editor: &Editor) -> Vec<Tool<Ask>> {
    editor
        .selected()
        .map_or_else(|| track_tools(editor), |point| point_tools(editor, point))
}

pub(super) fn hint(editor: &Editor) -> Option<&'static str> {
    match editor.draft().layout().points.len() {
        0 => Some("Tap the ground to place the start, or draw a lap in one stroke"),
        1 | 2 => Some("Tap again: the road follows"),
        3..=6 if editor.is_drawing() => Some("Drag a point to move it. Tap the road to add one."),
        _ => None,
    }
}

/// Also returns the height at which it ends.
fn top(canvas: &Canvas, editor: &Editor) -> (Option<Ask>, f32) {
    let draft = editor.draft();
    let left = vec![
        Tool::new("Exit", icons::BACK, Ask::Game(Choice::Title)),
        Tool::new("Tracks", icons::FOLDER, Ask::Game(Choice::Tracks)),
    ];
    let is_track = editor.review().track().is_some();
    let right = vec![
        Tool::new("Undo", icons::UNDO, Ask::Editor(Command::Undo)).only_if(draft.can_undo()),
        Tool::new("Redo", icons::REDO, Ask::Editor(Command::Redo)).only_if(draft.can_redo()),
        Tool::new("Save", icons::SAVE, Ask::Game(Choice::Save))
            .only_if(!editor.is_saved() && !draft.layout().points.is_empty()),
        Tool::new("Share", icons::SHARE, Ask::Game(Choice::Copy)).only_if(is_track),
        Tool::new("Drive", icons::PLAY, Ask::Game(Choice::TestDrive))
            .only_if(is_track || !editor.review().problems().is_empty())
            .bright(),
    ];
    toolbar::top(canvas, [left, right], &draft.layout().name, |name| {
        Ask::Editor(Command::Type(name))
    })
}

/// The length, and the medal times for one lap or else the number of problems.
fn status(canvas: &Canvas, editor: &Editor, top: f32) -> Option<Ask> {
    let length = editor.review().road()?.length();
    let plate = |x: f32, width: f32, fill| {
        let place = Rect::from_min_size(pos2(MARGIN + x, top + GAP), vec2(width, 40.0));
        canvas.plate(place, fill);
        place
    };
    canvas.fitted(
        plate(0.0, 110.0, GLASS).center(),
        Align2::CENTER_CENTER,
        &format!("{:.2} km", length / 1000.0),
        (19.0, 90.0),
        WHITE,
    );
    match (editor.problems().len(), editor.pace.medals()) {
        (0, Some(medals)) => {
            let place = plate(115.0, 385.0, GLASS);
            for (index, target) in medals.times(1).into_iter().enumerate() {
                trial::medal(
                    canvas,
                    place.left_center() + vec2(28.0 + 122.0 * index as f32, 0.0),
                    target,
                    false,
                );
            }
        }
        (0, None) if editor.review().track().is_some() => {
            canvas.text(
                plate(115.0, 385.0, GLASS).center(),
                Align2::CENTER_CENTER,
                "A rival is setting the medal times",
                17.0,
                MIST,
            );
        }
        (0, None) => {}
        (count, _) => {
            let (place, text) = (
                plate(115.0, 240.0, RED),
                format!("{count} problem{}: show", if count == 1 { "" } else { "s" }),
            );
            canvas.text(place.center(), Align2::CENTER_CENTER, &text, 19.0, WHITE);
            return canvas
                .button(place, &text)
                .clicked()
                .then_some(Ask::Editor(Command::NextProblem));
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

fn track_tools(editor: &Editor) -> Vec<Tool<Ask>> {
    let layout = editor.draft().layout();
    let mut tools = vec![
        Tool::new("Surprise", icons::DICE, Ask::Editor(Command::Surprise)),
        Tool::new(
            words::capitalised(layout.theme.name()),
            icons::HILLS,
            edit(Edit::Theme(after(Theme::ALL, layout.theme))),
        ),
    ];
    if let Some(first) = layout.points.first() {
        let (ends, icon) = if layout.closed {
            ("Open it", icons::OPEN)
        } else {
            ("Close it", icons::CLOSED)
        };
        tools.extend([
            Tool::new(ends, icon, edit(Edit::Close(!layout.closed))),
            Tool::new("Reverse", icons::REVERSE, edit(Edit::Reverse)),
            Tool::stepper(
                "All widths",
                format!("{:.0} m", first.left + first.right),
                [-1.0, 1.0].map(|by| edit(Edit::Widen(None, by))),
            ),
            Tool::new("See all", icons::FRAME, Ask::Editor(Command::Frame)),
        ]);
    }
    tools
}

fn point_tools(editor: &Editor, point: usize) -> Vec<Tool<Ask>> {
    let review = editor.review();
    let own = review.layout().points[point];
    let steps = |size: f64, make: &dyn Fn(f64) -> Edit| [-size, size].map(|by| edit(make(by)));
    let mut tools = vec![
        Tool::stepper(
            "Height",
            format!("{:.0} m", review.base(point).round() + 0.0),
            steps(1.0, &|by| Edit::Raise(point, by)),
        ),
        Tool::stepper(
            "Width",
            format!("{:.0} m", own.left + own.right),
            steps(1.0, &|by| Edit::Widen(Some(point), by)),
        ),
    ];
    let barriers = Tool::new(
        if own.barriers {
            "Walls on"
        } else {
            "Walls off"
        },
        icons::BARRIER,
        edit(Edit::Barriers(point, !own.barriers)),
    );
    if review.group(point).is_some() {
        tools.extend([
            Tool::stepper("Turn", "5°".into(), steps(5.0, &|by| Edit::Turn(point, by))),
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
                "Boost pad".into()
            } else {
                words::capitalised(own.surface.name())
            },
            after(&plain, own.surface),
        );
        tools.extend([
            Tool::stepper(
                "Bank",
                format!("{:.0}°", own.bank * side + 0.0),
                steps(3.0 * side, &|by| Edit::Bank(point, by)),
            ),
            Tool::new(surface, icons::ROAD, edit(Edit::Surface(point, next))),
            barriers,
            Tool::new(
                "Jump",
                icons::JUMP,
                edit(Edit::Stunt(point, StuntKind::Jump)),
            ),
            Tool::new(
                "Loop",
                icons::LOOP,
                edit(Edit::Stunt(point, StuntKind::Loop)),
            ),
            Tool::new("Boost", icons::BOOST, edit(Edit::Boost(point)))
                .only_if(own.surface != Surface::Boost),
            Tool::new("Start", icons::FLAG, edit(Edit::Start(point)))
                .only_if(point != 0 && review.layout().closed),
        ]);
    }
    tools.extend([
        Tool::new("Delete", icons::BIN, edit(Edit::Delete(point))),
        Tool::new("Done", icons::TICK, Ask::Editor(Command::Deselect)),
    ]);
    tools
}

pub(super) fn keys(canvas: &Canvas, input: &Input, editor: &Editor) -> Option<Ask> {
    if input.menu_keys().any(|key| key == MenuKey::Back) {
        return Some(
            editor
                .selected()
                .map_or(Ask::Game(Choice::Title), |_| Ask::Editor(Command::Deselect)),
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
            Some(Ask::Editor(Command::Redo)),
        ),
        (Modifiers::COMMAND, Key::Y, Some(Ask::Editor(Command::Redo))),
        (Modifiers::COMMAND, Key::Z, Some(Ask::Editor(Command::Undo))),
        (Modifiers::COMMAND, Key::S, Some(Ask::Game(Choice::Save))),
        (Modifiers::NONE, Key::Delete, delete.clone()),
        (Modifiers::NONE, Key::Backspace, delete),
        (Modifiers::NONE, Key::F, Some(Ask::Editor(Command::Frame))),
        (
            Modifiers::NONE,
            Key::Space,
            Some(Ask::Game(Choice::TestDrive)),
        ),
    ];
    canvas.context().input_mut(|state| {
        let pressed = shortcuts
            .into_iter()
            .find(|(modifiers, key, _)| state.consume_key(*modifiers, *key));
        pressed.and_then(|shortcut| shortcut.2).or(state
            .events
            .contains(&Event::Copy)
            .then_some(Ask::Game(Choice::Copy)))
    })
}
