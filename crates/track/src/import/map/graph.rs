//! The lines of a map as a graph, whose nodes are the places where lines end or meet.

use super::Feature;
use glam::DVec3;
use std::collections::BTreeMap;

/// Metres within which an end of a line meets another line's end or vertex.
pub(super) const JOINT: f64 = 1.0;

/// A stretch of one line between two nodes, in one direction.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    /// The index of the line.
    pub line: usize,
    /// The indices of the line's points at which the edge starts and ends.
    pub span: [usize; 2],
    /// The nodes at which the edge starts and ends.
    pub nodes: [usize; 2],
    /// The edge's directions at its start and at its end.
    pub headings: [DVec3; 2],
    pub metres: f64,
    /// A number that the edge shares with its reverse, and with no other edge.
    pub stretch: usize,
}

impl Edge {
    pub fn is_forward(&self) -> bool {
        self.span[0] < self.span[1]
    }

    pub fn reversed(&self) -> Self {
        Self {
            span: [self.span[1], self.span[0]],
            nodes: [self.nodes[1], self.nodes[0]],
            headings: [-self.headings[1], -self.headings[0]],
            ..*self
        }
    }
}

pub(super) struct Graph {
    /// Each stretch once, in the direction of its line.
    pub stretches: Vec<Edge>,
    /// For each node, the edges that may be driven from it.
    pub exits: Vec<Vec<Edge>>,
    /// Where each node is, in metres.
    pub places: Vec<DVec3>,
}

impl Graph {
    /// `place` gives a point of a line in metres, in any frame that all the lines share.
    pub fn new(lines: &[&Feature], place: impl Fn(DVec3) -> DVec3) -> Self {
        let placed: Vec<Vec<DVec3>> = lines
            .iter()
            .map(|line| line.points.iter().map(|&point| place(point)).collect())
            .collect();
        let mut nodes = Nodes::default();
        for points in &placed {
            nodes.add(points[0]);
            nodes.add(points[points.len() - 1]);
        }
        // Lines that cross with no vertex in common pass over a bridge.
        let mut owners = BTreeMap::new();
        for (line, points) in placed.iter().enumerate() {
            for &point in points {
                if *owners
                    .entry(point.to_array().map(f64::to_bits))
                    .or_insert(line)
                    != line
                {
                    nodes.add(point);
                }
            }
        }

        let mut graph = Self {
            stretches: Vec::new(),
            exits: vec![Vec::new(); nodes.places.len()],
            places: Vec::new(),
        };
        for (line, points) in placed.iter().enumerate() {
            let (mut from, mut metres) = ((0, nodes.add(points[0])), 0.0);
            for index in 1..points.len() {
                metres += points[index].distance(points[index - 1]);
                let Some(node) = nodes.find(points[index]) else {
                    continue;
                };
                if node != from.1 || metres > 10.0 * JOINT {
                    let stretch = &points[from.0..=index];
                    let edge = Edge {
                        line,
                        span: [from.0, index],
                        nodes: [from.1, node],
                        headings: [heading(stretch.iter()), -heading(stretch.iter().rev())],
                        metres,
                        stretch: graph.stretches.len(),
                    };
                    graph.stretches.push(edge);
                    graph.exits[from.1].push(edge);
                    if !lines[line].is_one_way {
                        graph.exits[node].push(edge.reversed());
                    }
                }
                (from, metres) = ((index, node), 0.0);
            }
        }
        graph.places = nodes.places;
        graph
    }
}

/// The direction in which some points set off.
fn heading<'a>(mut points: impl Iterator<Item = &'a DVec3>) -> DVec3 {
    let first = points.next().copied().unwrap_or_default();
    let step = points
        .map(|&point| point - first)
        .find(|step| step.length() > JOINT);
    step.unwrap_or_default().normalize_or_zero()
}

/// Places that are at least [`JOINT`] apart.
#[derive(Default)]
struct Nodes {
    places: Vec<DVec3>,
    /// The nodes that are within [`JOINT`] of each cube of twice that side.
    cells: BTreeMap<[i64; 3], Vec<usize>>,
}

impl Nodes {
    fn cell(point: DVec3) -> [i64; 3] {
        point
            .to_array()
            .map(|metres| (metres / (2.0 * JOINT)).floor() as i64)
    }

    fn find(&self, point: DVec3) -> Option<usize> {
        let mut near = self.cells.get(&Self::cell(point))?.iter().copied();
        near.find(|&node| self.places[node].distance(point) < JOINT)
    }

    fn add(&mut self, point: DVec3) -> usize {
        self.find(point).unwrap_or_else(|| {
            let node = self.places.len();
            for corner in 0..8 {
                let signs = [1, 2, 4].map(|bit| if corner & bit == 0 { -JOINT } else { JOINT });
                let cell = Self::cell(point + DVec3::from_array(signs));
                self.cells.entry(cell).or_default().push(node);
            }
            self.places.push(point);
            node
        })
    }
}
