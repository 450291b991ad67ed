//! The keys of a road's points in a track file.

use super::{Document, write};
use crate::road::track::{round, within};
use crate::{Edge, FileError, Point, Surface};
use serde::Deserialize;
use toml_edit::{InlineTable, Table, Value, value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PointKeys {
    at: Vec<f64>,
    width: Option<f64>,
    left: Option<f64>,
    right: Option<f64>,
    #[serde(default)]
    bank: f64,
    surface: Option<Surface>,
    #[serde(default)]
    gap: bool,
    barriers: Option<bool>,
    edge: Option<Edge>,
    left_edge: Option<Edge>,
    right_edge: Option<Edge>,
    #[serde(default)]
    tunnel: bool,
    #[serde(default)]
    roll: bool,
}

/// What a road's points have where they say nothing.
#[derive(Clone, Copy)]
pub(super) struct Usual {
    pub width: f64,
    pub surface: Surface,
    pub edge: Edge,
}

impl Default for Usual {
    fn default() -> Self {
        Self {
            width: Point::DEFAULT_WIDTH,
            surface: Surface::default(),
            edge: Edge::default(),
        }
    }
}

/// The edge that the keys `edge` and `barriers` give, in place of the usual one.
pub(super) fn edge_of(edge: Option<Edge>, barriers: Option<bool>, usual: Edge) -> Edge {
    match barriers {
        Some(has_barrier) if has_barrier != usual.is_barrier() => {
            edge.unwrap_or(Edge::rail_if(has_barrier))
        }
        _ => edge.unwrap_or(usual),
    }
}

/// The points of a road. `table` is where its keys are in the document, as in `side_roads.0.`.
pub(super) fn read(
    document: &Document,
    table: &str,
    keys: &[PointKeys],
    usual: Usual,
) -> Result<Vec<Point>, FileError> {
    within("width", usual.width, Point::WIDTHS)
        .map_err(|error| document.fault(&format!("{table}width"), error.to_string()))?;
    let point = |(index, keys): (usize, &PointKeys)| {
        let fault = |cause: &str| document.fault(&format!("{table}points.{index}"), cause);
        let [x, y, z] = keys.at[..] else {
            return Err(fault("`at` takes three numbers: [x, height, z]"));
        };
        if keys.width.is_some() && keys.left.or(keys.right).is_some() {
            return Err(fault(
                "give either `width`, or `left` and `right`, not both",
            ));
        }
        let half = keys.width.unwrap_or(usual.width) / 2.0;
        let both = edge_of(keys.edge, keys.barriers, usual.edge);
        Ok(Point {
            left: keys.left.unwrap_or(half),
            right: keys.right.unwrap_or(half),
            bank: keys.bank,
            surface: keys.surface.unwrap_or(usual.surface),
            gap: keys.gap,
            edges: [keys.left_edge, keys.right_edge].map(|own| own.unwrap_or(both)),
            tunnel: keys.tunnel,
            roll: keys.roll,
            ..Point::new(x, y, z)
        })
    };
    keys.iter().enumerate().map(point).collect()
}

/// The width that is written once for a whole road, which is that of one of its points.
pub(super) fn write_width(table: &mut Table, point: Option<&Point>) -> f64 {
    let width = point.and_then(even_width).unwrap_or(Point::DEFAULT_WIDTH);
    table["width"] = value(write::number(width));
    width
}

fn even_width(point: &Point) -> Option<f64> {
    (point.left == point.right).then_some(point.left * 2.0)
}

/// A point's keys, less those that are as usual.
pub(super) fn row(point: &Point, usual_width: f64) -> InlineTable {
    let mut keys: Vec<(&str, Value)> = vec![("at", write::numbers(point.position.to_array()))];
    match even_width(point) {
        Some(own) if own == usual_width => {}
        Some(own) => keys.push(("width", write::number(round(own, 1000.0)))),
        None => {
            keys.push(("left", write::number(point.left)));
            keys.push(("right", write::number(point.right)));
        }
    }
    if point.bank != 0.0 {
        keys.push(("bank", write::number(point.bank)));
    }
    if point.surface != Surface::default() {
        keys.push(("surface", point.surface.name().into()));
    }
    let switches = [
        ("gap", point.gap),
        ("tunnel", point.tunnel),
        ("roll", point.roll),
    ];
    keys.extend(
        switches
            .iter()
            .filter(|switch| switch.1)
            .map(|switch| (switch.0, true.into())),
    );
    match point.edges {
        [Edge::Rail, Edge::Rail] => {}
        [Edge::Verge, Edge::Verge] => keys.push(("barriers", false.into())),
        [left, right] if left == right => keys.push(("edge", left.name().into())),
        edges => {
            let sides = ["left_edge", "right_edge"].into_iter().zip(edges);
            keys.extend(
                sides
                    .filter(|side| side.1 != Edge::Rail)
                    .map(|(key, edge)| (key, edge.name().into())),
            );
        }
    }
    InlineTable::from_iter(keys)
}
