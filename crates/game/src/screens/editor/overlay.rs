//! What the editor draws on the road: its points, the stretch in hand, and its problems.

use super::symbols::{hazard_icon, prop_icon, stunt_icon};
use super::{Editor, RoadPoint};
use crate::ui::Canvas;
use crate::ui::icons;
use crate::ui::style::{GREEN, INK, ORANGE, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Color32, Pos2, Rect, vec2};
use switchback_track::edit::{Flaw, Problem};
use switchback_track::{Part, PropKind, Road, RoadFault, Side};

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
        Flaw::Fork(RoadFault::SideRoadAdrift) => t!("flaw-fork-adrift"),
        Flaw::Fork(RoadFault::SideRoadAtStart | RoadFault::SideRoadBackwards) => {
            t!("flaw-fork-start")
        }
        Flaw::Fork(RoadFault::SideRoadOnStunt) => t!("flaw-fork-stunt"),
        Flaw::Fork(RoadFault::SideRoadsOverlap) => t!("flaw-fork-overlap"),
        Flaw::Fork(RoadFault::SideRoadInTheWay) => t!("flaw-crowded"),
        Flaw::Fork(_) => t!("flaw-fork-close"),
        Flaw::Hazard => t!("flaw-hazard"),
        Flaw::Roof => t!("flaw-roof"),
    }
}

pub fn overlay(canvas: &Canvas, editor: &Editor) {
    let review = editor.review();
    for road in review.road().iter().flat_map(|road| road.with_side_roads()) {
        // What is under the land, or under land that has yet to be built again, shows by its edges.
        if editor.is_moving()
            && !editor.is_settled()
            && !editor.is_path
            && editor.stroke().is_none()
        {
            outline(
                canvas,
                editor,
                road,
                [road.start(), road.end()],
                (1.5, WHITE),
            );
        }
        for tunnel in road.tunnels() {
            outline(
                canvas,
                editor,
                road,
                [tunnel.start, tunnel.end],
                (2.0, WHITE),
            );
        }
    }
    if let Some((road, span)) = held_stretch(editor) {
        outline(canvas, editor, road, span, (4.0, YELLOW));
    }
    for problem in editor
        .problems()
        .iter()
        .filter(|problem| problem.part.is_none())
    {
        if let Some(road) = review.road() {
            outline(
                canvas,
                editor,
                road,
                [problem.span[0] - 10.0, problem.span[1] + 10.0],
                (4.0, RED),
            );
        }
    }
    arrow(canvas, editor);
    stroke(canvas, editor);
    if let Some(ends @ [_, sizer]) = editor.sizer(canvas) {
        canvas.line(ends, 3.0, YELLOW);
        canvas.disc(sizer, 17.0, INK);
        canvas.disc(sizer, 14.0, YELLOW);
        icons::draw_at(canvas, icons::PLUS, sizer, 1.0, INK);
    }
    for (part, at) in editor.handles(canvas) {
        handle(canvas, editor, part, at);
    }
}

/// The road that the held point or stretch is on, and the distances between which that lies.
fn held_stretch(editor: &Editor) -> Option<(&Road, [f64; 2])> {
    let point = editor.point()?;
    let span = match editor.hand.stretch() {
        Some(points) => {
            let points = point.review.whole_stunts(&points)?;
            [
                point.review.distance(points.start)?,
                point.review.distance(points.end - 1)?,
            ]
        }
        None => point
            .review
            .stretch(point.index)
            .map(|stretch| [stretch.start, stretch.end])?,
    };
    Some((point.review.road()?, span))
}

fn handle(canvas: &Canvas, editor: &Editor, part: Part, at: Pos2) {
    let layout = editor.draft().layout();
    let is_in_stretch = |point: usize| {
        editor
            .hand
            .stretch()
            .is_some_and(|points| points.contains(&point))
    };
    let is_held = editor.hand.held == Some(part)
        || matches!(part, Part::Point(point) if is_in_stretch(point));
    let stunt = RoadPoint::of(editor.review(), part)
        .and_then(|point| point.review.group(point.index))
        .map(|group| stunt_icon(group.kind));
    let (icon, fill, plain) = match part {
        Part::Hazard(index) => (Some(hazard_icon(layout.hazards[index].kind)), ORANGE, 0.0),
        Part::Prop(index) => {
            let kind = layout.props[index].kind;
            let is_one_of_many = matches!(kind, PropKind::Tree | PropKind::Bush | PropKind::Rock);
            (
                (is_held || !is_one_of_many).then(|| prop_icon(kind)),
                WHITE,
                2.0,
            )
        }
        Part::SidePoint(..) => (stunt, GREEN, 7.0),
        _ => (
            stunt.or((part == Part::Point(0)).then_some(icons::FLAG)),
            WHITE,
            8.0,
        ),
    };
    let radius = if icon.is_some() { 18.0 } else { plain } + 3.0 * f32::from(is_held);
    canvas.disc(at, radius + 3.0_f32.min(radius / 2.0), INK);
    canvas.disc(at, radius, if is_held { YELLOW } else { fill });
    if let Some(icon) = icon {
        icons::draw(canvas, icon, at, INK);
    }
}

/// A ring on the land for each dab of the stroke that is being painted.
fn stroke(canvas: &Canvas, editor: &Editor) {
    let Some((radius, dabs)) = editor.stroke() else {
        return;
    };
    for dab in dabs.iter().rev().take(40) {
        let rim = (0..=20).map(|step| {
            *dab + glam::DVec2::from_angle(std::f64::consts::TAU * f64::from(step) / 20.0) * radius
        });
        let ring = rim.filter_map(|plan| {
            canvas.project(editor.orbit.local(glam::DVec3::new(
                plan.x,
                editor.land_height(plan),
                plan.y,
            )))
        });
        canvas.line(ring, 2.0, YELLOW);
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

/// Both edges of a road between two distances, as lines of some width.
fn outline(
    canvas: &Canvas,
    editor: &Editor,
    road: &Road,
    [from, to]: [f64; 2],
    (width, color): (f32, Color32),
) {
    let (origin, steps) = (
        editor.orbit.local(road.origin()),
        ((to - from) / 3.0).clamp(2.0, 300.0) as u32,
    );
    for side in Side::BOTH {
        let stations = (0..=steps)
            .map(|step| road.at(from + (to - from) * f64::from(step) / f64::from(steps)));
        let edge = stations.filter_map(|station| {
            canvas.project(origin + station.point(side.sign() * station.reach(side), 0.5))
        });
        canvas.line(edge, width, color);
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
