//! What the editor draws on the road: its points, the stretch in hand, and its problems.

use super::Editor;
use crate::ui::Canvas;
use crate::ui::icons;
use crate::ui::style::{GREEN, INK, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_track::edit::{Flaw, Problem};
use switchback_track::{Side, StuntKind};

fn title(flaw: Flaw) -> String {
    match flaw {
        Flaw::Tight => t!("flaw-tight"),
        Flaw::Steep => t!("flaw-steep"),
        Flaw::Low => t!("flaw-low"),
        Flaw::Crowded => t!("flaw-crowded"),
        Flaw::Tangled => t!("flaw-tangled"),
        Flaw::Jump => t!("flaw-jump"),
        Flaw::RunUp => t!("flaw-run-up"),
        Flaw::Start => t!("flaw-start"),
        Flaw::Short => t!("flaw-short"),
        Flaw::Trap => t!("flaw-trap"),
    }
}

pub fn overlay(canvas: &Canvas, editor: &Editor) {
    let review = editor.review();
    if let Some(stretch) = editor.selected().and_then(|point| review.stretch(point)) {
        outline(canvas, editor, [stretch.start, stretch.end], YELLOW);
    }
    let problems = editor.problems();
    for problem in &problems {
        outline(
            canvas,
            editor,
            [problem.span[0] - 10.0, problem.span[1] + 10.0],
            RED,
        );
    }
    arrow(canvas, editor);
    for (point, at) in editor.handles(canvas) {
        let (is_held, group) = (editor.selected() == Some(point), review.group(point));
        let icon = match group.map(|group| group.kind) {
            Some(StuntKind::Jump) => Some(icons::JUMP),
            Some(_) => Some(icons::LOOP),
            None => (point == 0).then_some(icons::FLAG),
        };
        let radius = if icon.is_some() { 18.0 } else { 8.0 } + 3.0 * f32::from(is_held);
        canvas.disc(at, radius + 3.0, INK);
        canvas.disc(at, radius, if is_held { YELLOW } else { WHITE });
        if let Some(icon) = icon {
            icons::draw(canvas, icon, at, INK);
        }
    }
}

/// Draws each problem's flag, clear of the tools that have been drawn. Returns the one that was tapped.
pub fn flags(canvas: &Canvas, editor: &Editor) -> Option<Problem> {
    // The first few taps make all sorts of shapes on the way to the one that is meant.
    let is_early = editor.is_drawing() && editor.review().layout().points.len() < 5;
    let shown = editor
        .problems()
        .into_iter()
        .filter(|_| !editor.is_moving() && !is_early)
        .enumerate();
    shown
        .filter(|(index, problem)| flag(canvas, editor, *index, problem))
        .last()
        .map(|tapped| tapped.1)
}

/// Both edges of the road between two distances.
fn outline(canvas: &Canvas, editor: &Editor, [from, to]: [f64; 2], color: Color32) {
    let Some(road) = editor.review().road() else {
        return;
    };
    let (origin, steps) = (
        editor.orbit.local(road.origin()),
        ((to - from) / 3.0).clamp(2.0, 120.0) as u32,
    );
    for side in Side::BOTH {
        let stations = (0..=steps)
            .map(|step| road.at(from + (to - from) * f64::from(step) / f64::from(steps)));
        let edge = stations.filter_map(|station| {
            canvas.project(origin + station.point(side.sign() * station.reach(side), 0.5))
        });
        canvas.line(edge, 4.0, color);
    }
}

/// Which way the cars set off.
fn arrow(canvas: &Canvas, editor: &Editor) -> Option<()> {
    let (review, road) = (editor.review(), editor.review().road()?);
    let distance = road.start_line() + (0.06 * editor.orbit.distance).min(road.length() / 8.0);
    let [from, tip] =
        [-1.0, 1.0].map(|by| canvas.project(editor.orbit.local(review.on_road(distance + by)?)));
    let (tip, ahead) = (tip?, (tip? - from?).normalized() * 8.0);
    canvas.line(
        [
            tip - ahead + ahead.rot90(),
            tip,
            tip - ahead - ahead.rot90(),
        ],
        4.0,
        GREEN,
    );
    Some(())
}

/// A problem's name and its fix, over its place. One that would cover a control is only a dot.
fn flag(canvas: &Canvas, editor: &Editor, index: usize, problem: &Problem) -> bool {
    let screen = Rect::from_min_size(Pos2::ZERO, canvas.size());
    let Some(foot) = canvas
        .project(editor.orbit.local(problem.position))
        .filter(|&foot| screen.contains(foot))
    else {
        return false;
    };
    let title = &title(problem.flaw);
    let width = canvas.measure(title, 18.0) + 112.0;
    let x = foot
        .x
        .min(screen.right() - width / 2.0 - 10.0)
        .max(width / 2.0 + 10.0);
    let height = canvas.finger().max(50.0);
    let place =
        |rise: f32| Rect::from_center_size(Pos2::new(x, foot.y - rise), vec2(width, height));
    let rises = [1.0, -1.0, 2.0, -2.0].map(|way| way * (44.0 + height / 2.0));
    let Some(rise) = rises.into_iter().find(|&rise| canvas.is_clear(place(rise))) else {
        canvas.shout(foot, Align2::CENTER_BOTTOM, "!", 34.0, RED);
        return false;
    };
    let place = place(rise);
    canvas.line(
        [foot - vec2(0.0, rise / 5.0), foot - vec2(0.0, rise)],
        3.0,
        RED,
    );
    canvas.plate(place, RED);
    canvas.text(
        place.left_center() + vec2(16.0, 0.0),
        Align2::LEFT_CENTER,
        title,
        18.0,
        WHITE,
    );
    let button = place.with_min_x(place.right() - 80.0);
    canvas.plate(button, YELLOW);
    canvas.fitted(
        button.center(),
        Align2::CENTER_CENTER,
        &t!("fix"),
        23.0,
        68.0,
        INK,
    );
    canvas
        .button(
            place,
            &t!("fix-problem", number = index + 1, problem = title),
        )
        .is_clicked
}
