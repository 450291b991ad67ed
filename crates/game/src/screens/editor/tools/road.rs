//! The tools for a point of a road, for a stunt, and for a stretch.

use super::super::symbols::{hazard_icon, stunt_icon};
use super::super::{Action, Command, Editor, RoadPoint, Tray};
use super::{after, command, done, edit, open};
use crate::i18n::{self, format};
use crate::ui::icons;
use crate::ui::toolbar::Tool;
use glam::DVec3;
use std::ops::RangeInclusive;
use switchback_track::edit::{Edit, ForkStyle, Reshape};
use switchback_track::{Edge, HazardKind, HazardSpec, Side, StuntKind, Surface};

/// The surfaces that the tool steps through. The sky gives the others.
const SURFACES: [Surface; 4] = [Surface::Tarmac, Surface::Dirt, Surface::Grass, Surface::Ice];

/// The compass bearing of a stunt from end to end, in whole degrees clockwise from north, which is −Z.
fn heading(RoadPoint { review, index, .. }: RoadPoint) -> f64 {
    let at = |distance: f64| review.position(review.point_before(distance));
    let chord = review.stretch(index).map(|own| at(own.end) - at(own.start));
    bearing(chord.unwrap_or(DVec3::NEG_Z))
}

fn bearing(way: DVec3) -> f64 {
    libm::atan2(way.x, -way.z)
        .to_degrees()
        .round()
        .rem_euclid(360.0)
}

pub(super) fn point_tools(editor: &Editor, point: RoadPoint) -> Vec<Tool<Action>> {
    let mut tools = match editor.hand.tray {
        Some(Tray::Stunts) => stunts(point),
        Some(Tray::Forks) => forks(point.index),
        Some(Tray::Hazards) => hazards(point),
        Some(Tray::Edges(side)) => edges(point, side),
        Some(Tray::More) => more(editor, point.index),
        _ => return usual(editor, point),
    };
    tools.push(Tool::new(
        t!("back"),
        icons::BACK,
        command(Command::Open(None)),
    ));
    tools
}

fn usual(editor: &Editor, point: RoadPoint) -> Vec<Tool<Action>> {
    let RoadPoint {
        review,
        index,
        side_road,
    } = point;
    let own = review.layout().points[index];
    let of_point = |change: Edit| edit(point.edit(change));
    let steps = |size: f64, make: &dyn Fn(f64) -> Edit| [-size, size].map(|by| of_point(make(by)));
    let mut tools = vec![
        Tool::stepper(
            t!("height"),
            format::metres(review.base(index)),
            steps(1.0, &|by| Edit::Raise(index, by)),
        ),
        Tool::stepper(
            t!("editor-width"),
            format::metres(own.left + own.right),
            steps(1.0, &|by| Edit::Widen(Some(index), by)),
        ),
    ];
    let edges = open(t!("editor-edges"), icons::BARRIER, Tray::Edges(None));
    if let Some(group) = review.group(index) {
        let size = group.size(review.layout());
        if group.sizes().is_some() {
            tools.extend([
                Tool::stepper(
                    t!("editor-size"),
                    format::metres(size.round()),
                    steps(2.0, &|by| Edit::Resize(index, size.round() + by)),
                ),
                Tool::stepper(
                    t!("editor-turn"),
                    format::degrees(heading(point)),
                    steps(5.0, &|by| Edit::Turn(index, by)),
                ),
            ]);
        }
        tools.push(edges);
    } else {
        // More bank leans into the turn, whichever way that goes.
        let turn = review
            .road()
            .zip(review.distance(index))
            .map(|(road, distance)| road.at(distance).curvature);
        let side = if turn.is_some_and(|turn| turn < 0.0) {
            -1.0
        } else {
            1.0
        };
        let surface = match own.surface {
            Surface::Boost => t!("editor-boost-pad"),
            surface => i18n::term("surface", surface.name()),
        };
        let tunnel = Tool::new(
            t!("editor-tunnel"),
            icons::TUNNEL,
            of_point(Edit::Tunnel(index, !own.tunnel)),
        );
        tools.extend([
            Tool::stepper(
                t!("editor-bank"),
                format::degrees(own.bank * side),
                steps(3.0 * side, &|by| Edit::Bank(index, by)),
            ),
            Tool::new(
                surface,
                icons::ROAD,
                of_point(Edit::Surface(index, after(&SURFACES, own.surface))),
            ),
            edges,
            open(t!("editor-stunts"), icons::LOOP, Tray::Stunts),
            if own.tunnel { tunnel.bright() } else { tunnel },
        ]);
        if !editor.is_path {
            tools.extend(
                side_road
                    .is_none()
                    .then(|| open(t!("fork"), icons::FORK, Tray::Forks)),
            );
            tools.push(open(t!("editor-hazard"), icons::HAZARD, Tray::Hazards));
        }
    }
    if side_road.is_none() {
        tools.push(open(t!("editor-more"), icons::DOTS, Tray::More));
    }
    tools.extend([
        Tool::new(t!("delete"), icons::BIN, of_point(Edit::Delete(index))),
        done(),
    ]);
    tools
}

fn stunts(point: RoadPoint) -> Vec<Tool<Action>> {
    let kinds = [
        (t!("editor-jump"), StuntKind::Jump),
        (t!("editor-loop"), StuntKind::Loop),
        (t!("editor-corkscrew"), StuntKind::Corkscrew),
        (t!("editor-wall-ride"), StuntKind::WallRide),
    ];
    let fitting = kinds
        .into_iter()
        .filter(|(_, kind)| point.side_road.is_none() || *kind == StuntKind::Jump);
    let stunt = |(label, kind)| {
        Tool::new(
            label,
            stunt_icon(kind),
            edit(point.edit(Edit::Stunt(point.index, kind))),
        )
    };
    let is_pad = point.review.layout().points[point.index].surface == Surface::Boost;
    let pad = Tool::new(
        t!("editor-boost"),
        icons::BOOST,
        edit(point.edit(Edit::Boost(point.index))),
    );
    fitting.map(stunt).chain([pad.only_if(!is_pad)]).collect()
}

fn forks(point: usize) -> Vec<Tool<Action>> {
    let style = |&style: &ForkStyle| {
        let (label, icon) = match style {
            ForkStyle::Narrow => (t!("fork-narrow"), icons::FORK),
            ForkStyle::Dirt => (i18n::term("surface", Surface::Dirt.name()), icons::ROAD),
            ForkStyle::Guarded => (t!("fork-guarded"), icons::GATE),
            ForkStyle::Gap => (t!("fork-gap"), icons::JUMP),
        };
        Tool::new(label, icon, edit(Edit::Fork(point, style))).single()
    };
    ForkStyle::ALL.iter().map(style).collect()
}

/// A new hazard goes half way along the point's stretch, where its handle is clear of the point's.
fn hazards(point: RoadPoint) -> Vec<Tool<Action>> {
    let middle = point
        .review
        .stretch(point.index)
        .and_then(|own| point.review.on_road(own.start.midpoint(own.end)));
    let position = middle.unwrap_or(point.review.position(point.index));
    let hazard = |&kind: &HazardKind| {
        let add = Edit::AddHazard(HazardSpec::new(kind, position));
        Tool::new(
            i18n::term("hazard", kind.name()),
            hazard_icon(kind),
            edit(add),
        )
        .single()
    };
    HazardKind::ALL.iter().map(hazard).collect()
}

fn edges(point: RoadPoint, side: Option<Side>) -> Vec<Tool<Action>> {
    let (label, next) = match side {
        None => (t!("editor-both-sides"), Some(Side::Left)),
        Some(Side::Left) => (t!("editor-left-side"), Some(Side::Right)),
        Some(Side::Right) => (t!("editor-right-side"), None),
    };
    let own = point.review.layout().points[point.index].edges;
    let edge = |&edge: &Edge| {
        let icon = match edge {
            Edge::Rock => icons::ROCK,
            Edge::Verge => icons::ROAD,
            Edge::Drop => icons::HILLS,
            _ => icons::BARRIER,
        };
        let tool = Tool::new(
            i18n::term("edge", edge.name()),
            icon,
            edit(point.edit(Edit::Edge(point.index, side, edge))),
        );
        if side.map_or(own == [edge; 2], |side| own[side as usize] == edge) {
            tool.bright()
        } else {
            tool
        }
    };
    [open(label, icons::MIRROR, Tray::Edges(next))]
        .into_iter()
        .chain(Edge::ALL.iter().map(edge))
        .collect()
}

fn more(editor: &Editor, point: usize) -> Vec<Tool<Action>> {
    let review = editor.review();
    let paste = editor
        .hand
        .clip
        .clone()
        .map(|clip| edit(Edit::Paste(point, clip)));
    let can_start = point != 0 && review.layout().closed && review.group(point).is_none();
    let mut tools = vec![
        Tool::new(t!("editor-select"), icons::FRAME, command(Command::Select)),
        Tool::new(
            t!("tracks-paste"),
            icons::PASTE,
            paste.clone().unwrap_or(command(Command::Deselect)),
        )
        .only_if(paste.is_some()),
        Tool::new(t!("editor-start"), icons::FLAG, edit(Edit::Start(point))).only_if(can_start),
    ];
    if !editor.is_path {
        let distance = review.stretch(point).map_or(0.0, |stretch| stretch.start);
        tools.push(
            Tool::new(
                t!("editor-drive-here"),
                icons::PLAY,
                Action::DriveFrom(distance),
            )
            .only_if(review.track().is_some()),
        );
    }
    tools
}

pub(super) fn stretch_tools(editor: &Editor, points: RangeInclusive<usize>) -> Vec<Tool<Action>> {
    let reshape = |how: Reshape| edit(Edit::Stretch(points.clone(), how));
    let ends = [*points.start(), *points.end()].map(|point| editor.review().position(point));
    vec![
        Tool::stepper(
            t!("height"),
            format::metres(editor.review().base(*points.start())),
            [-1.0, 1.0].map(|by| reshape(Reshape::Move(DVec3::Y * by))),
        ),
        Tool::stepper(
            t!("editor-turn"),
            format::degrees(bearing(ends[1] - ends[0])),
            [-5.0, 5.0].map(|by| reshape(Reshape::Turn(by))),
        ),
        Tool::new(t!("editor-mirror"), icons::MIRROR, reshape(Reshape::Mirror)),
        Tool::new(t!("tracks-copy"), icons::COPY, command(Command::Copy)),
        done(),
    ]
}

pub(super) fn hazard_tools(index: usize, hazard: HazardSpec) -> Vec<Tool<Action>> {
    let changed = |change: &dyn Fn(&mut HazardSpec)| {
        let mut hazard = hazard;
        change(&mut hazard);
        edit(Edit::SetHazard(index, hazard))
    };
    let seconds = |seconds: f64| t!("unit-seconds", value = format::decimal(seconds, 1));
    let next = changed(&|own| own.kind = after(HazardKind::ALL, own.kind));
    let mut tools = vec![Tool::new(
        i18n::term("hazard", hazard.kind.name()),
        hazard_icon(hazard.kind),
        next,
    )];
    if hazard.kind.is_moving() {
        let (least, most) = HazardSpec::PERIODS.into_inner();
        tools.extend([
            Tool::stepper(
                t!("editor-period"),
                seconds(hazard.period),
                [-0.5, 0.5]
                    .map(|by| changed(&|own| own.period = (own.period + by).clamp(least, most))),
            ),
            Tool::stepper(
                t!("editor-phase"),
                seconds(hazard.phase),
                [-0.2, 0.2].map(|by| {
                    changed(&|own| own.phase = (own.phase + by).rem_euclid(2.0 * own.period))
                }),
            ),
        ]);
    }
    tools.extend([
        Tool::new(
            t!("delete"),
            icons::BIN,
            edit(Edit::Remove(switchback_track::Part::Hazard(index))),
        ),
        done(),
    ]);
    tools
}
