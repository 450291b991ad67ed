//! The editor's tools: the track's along the top, and along the bottom those of whatever is in hand.

mod land;
mod road;

pub use land::own_model;

use super::{Action, Command, Editor, Pen, Tray, overlay};
use crate::i18n::{self, format};
use crate::input::{Input, MenuKey, TargetKind};
use crate::ui::hud::trial;
use crate::ui::style::{GLASS, MIST, RED, WHITE};
use crate::ui::toolbar::{self, GAP, MARGIN, Tool};
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Event, Key, Modifiers, Rect, pos2, vec2};
use switchback_content::proof_of;
use switchback_track::edit::{Brush, Edit};
use switchback_track::{Part, Prop, PropKind, Theme};

fn edit(edit: Edit) -> Action {
    Action::Edit(Command::Edit(edit))
}

fn command(command: Command) -> Action {
    Action::Edit(command)
}

fn open(label: String, icon: icons::Icon, tray: Tray) -> Tool<Action> {
    Tool::new(label, icon, command(Command::Open(Some(tray))))
}

fn done() -> Tool<Action> {
    Tool::new(t!("done"), icons::TICK, command(Command::Deselect))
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
    let (lower, above) = toolbar::bottom(canvas, tools(editor));
    let typed = field(canvas, editor, above);
    if let Some(hint) = hint(editor) {
        let size = canvas.size_to_fit(&hint, 19.0, canvas.size().x - 20.0);
        canvas.shout(
            pos2(canvas.size().x / 2.0, below + 54.0),
            Align2::CENTER_TOP,
            &hint,
            size,
            WHITE,
        );
    }
    let fix = overlay::flags(canvas, editor).map(|problem| edit(Edit::Fix(problem)));
    upper
        .or(lower)
        .or(typed)
        .or(status)
        .or(fix)
        .or_else(|| keys(canvas, input, editor))
}

/// The line to type in that lies over the tools, for a sign's text or the maker's name.
fn field(canvas: &Canvas, editor: &Editor, bottom: f32) -> Option<Action> {
    let (layout, size) = (
        editor.draft().layout(),
        vec2(
            (canvas.size().x - 2.0 * MARGIN).min(560.0),
            toolbar::pitch(canvas),
        ),
    );
    let place = Align2::CENTER_BOTTOM.anchor_size(pos2(canvas.size().x / 2.0, bottom), size);
    let typed = match (editor.hand.held, editor.hand.tray) {
        (Some(Part::Prop(index)), _) => {
            let mut sign = layout
                .props
                .get(index)
                .filter(|prop| prop.kind == PropKind::Sign)?
                .clone();
            let caption = i18n::term("scenery", sign.kind.name());
            canvas.label(
                place,
                &t!("menu-value", caption = caption, value = &sign.text),
            );
            let text = canvas.field(place, &t!("editor-sign-text"), &sign.text)?;
            sign.text = text
                .chars()
                .filter(|letter| !letter.is_control())
                .take(Prop::MAX_TEXT)
                .collect();
            Edit::SetProp(index, sign)
        }
        (None, Some(Tray::Author)) => {
            Edit::Author(canvas.field(place, &t!("editor-your-name"), &layout.author)?)
        }
        _ => return None,
    };
    Some(command(Command::Type(typed)))
}

/// The tools for whatever is in hand.
pub fn tools(editor: &Editor) -> Vec<Tool<Action>> {
    let (hand, layout) = (&editor.hand, editor.draft().layout());
    match (hand.held, hand.tray) {
        _ if hand.pen == Some(Pen::StretchEnd) => vec![Tool::new(
            t!("cancel"),
            icons::CROSS,
            command(Command::Take(None)),
        )],
        _ if let Some(points) = hand
            .stretch()
            .filter(|points| *points.end() < layout.points.len()) =>
        {
            road::stretch_tools(editor, points)
        }
        _ if let Some(point) = editor.point() => road::point_tools(editor, point),
        (Some(Part::Hazard(index)), _) if let Some(&hazard) = layout.hazards.get(index) => {
            road::hazard_tools(index, hazard)
        }
        (Some(Part::Prop(index)), _) if let Some(prop) = layout.props.get(index) => {
            land::prop_tools(index, prop)
        }
        (_, Some(Tray::Scenery)) => land::scenery_tools(editor),
        (_, Some(Tray::Land)) => land::land_tools(editor),
        (_, Some(Tray::Author)) => {
            let can_prove = !layout.author.trim().is_empty() && editor.review().track().is_some();
            vec![
                Tool::new(t!("editor-prove"), icons::PLAY, Action::Drive)
                    .only_if(can_prove)
                    .bright(),
                done(),
            ]
        }
        _ => track_tools(editor),
    }
}

pub fn hint(editor: &Editor) -> Option<String> {
    match (&editor.hand.pen, editor.hand.tray) {
        (Some(Pen::StretchEnd), _) => return Some(t!("editor-hint-stretch")),
        (Some(Pen::Brush(Brush::Raise(0.0..))), _) => return Some(t!("editor-hint-raise")),
        (Some(Pen::Brush(_)), _) => return Some(t!("editor-hint-brush")),
        (Some(Pen::Prop(_)), _) => return Some(t!("editor-hint-place")),
        (None, Some(Tray::Scenery)) if editor.hand.held.is_none() => {
            return Some(t!("editor-hint-scenery"));
        }
        (None, Some(Tray::Author)) => {
            let time = editor
                .review()
                .track()
                .and_then(proof_of)
                .map(|proof| format::clock(proof.seconds));
            return Some(time.map_or_else(
                || t!("editor-hint-prove"),
                |time| t!("editor-proved", time = time),
            ));
        }
        _ => {}
    }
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
        Action::Edit(Command::Type(Edit::Name(name)))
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
    if editor.review().road().is_some() && !editor.is_path {
        tools.extend([
            open(t!("editor-scenery"), icons::TREE, Tray::Scenery),
            open(t!("editor-land"), icons::SUN, Tray::Land),
            open(t!("editor-author"), icons::PEN, Tray::Author),
        ]);
    }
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

pub fn keys(canvas: &Canvas, input: &Input, editor: &Editor) -> Option<Action> {
    if input.menu_keys().any(|key| key == MenuKey::Back) {
        return Some(match (editor.hand.held, editor.hand.tray) {
            (None, None) => Action::Exit,
            _ => command(Command::Deselect),
        });
    }
    if canvas.context().text_edit_focused() || editor.is_moving() {
        return None;
    }
    let delete = editor
        .hand
        .held
        .filter(|_| editor.hand.until.is_none())
        .map(|part| match editor.point() {
            Some(point) => edit(point.edit(Edit::Delete(point.index))),
            None => edit(Edit::Remove(part)),
        });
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
