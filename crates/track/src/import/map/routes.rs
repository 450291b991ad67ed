//! Finds the laps that the lines of a map make, and judges which is the main one.
//!
//! The main lap is usually the longest. But a pit lane or a chicane that is not raced also
//! lengthens a lap, so a lap loses marks for each line whose role is a lesser one, for each place
//! where it leaves a line that goes on, and for each sharp turn at a junction.

use super::Feature;
use super::feature::Role;
use super::graph::{Edge, Graph};
use std::collections::BTreeSet;

/// The most edges that are tried in search of laps, in all and from one start.
const STEPS: usize = 1_000_000;
const STEPS_FROM_ONE: usize = 50_000;
/// The most routes that are kept.
const MOST: usize = 40;
/// The fraction of a route's length within which its ends count as meeting.
const NEARLY_CLOSED: f64 = 0.04;

/// A way along the lines of a map.
pub(super) struct Route {
    pub edges: Vec<Edge>,
    pub metres: f64,
    pub is_lap: bool,
    /// Its metres, less its marks.
    pub score: f64,
}

/// The laps and the longest open roads, the likeliest to be the circuit first.
pub(super) fn find(graph: &Graph, lines: &[&Feature]) -> Vec<Route> {
    let mut search = Search {
        graph,
        lines,
        routes: Vec::new(),
        steps: 0,
        is_visited: vec![false; graph.places.len()],
        is_done: vec![false; graph.stretches.len()],
    };
    let mut starts: Vec<&Edge> = graph.stretches.iter().collect();
    let role = |edge: &Edge| lines[edge.line].role;
    starts.sort_by(|a, b| role(a).cmp(&role(b)).then(b.metres.total_cmp(&a.metres)));
    search.chains(&starts);
    for start in starts
        .into_iter()
        .filter(|edge| role(edge) != Role::PitLane)
    {
        search.laps_through(*start);
    }
    search.keep_best();
    search.routes
}

struct Search<'a> {
    graph: &'a Graph,
    lines: &'a [&'a Feature],
    routes: Vec<Route>,
    steps: usize,
    /// For each node, whether the path so far has been there.
    is_visited: Vec<bool>,
    /// For each stretch, whether every lap through it has been found.
    is_done: Vec<bool>,
}

impl Search<'_> {
    /// The fraction of its score that a route keeps when it goes from one edge to the next.
    fn marks(&self, from: &Edge, to: &Edge) -> f64 {
        let (left, joined) = (self.lines[from.line], self.lines[to.line]);
        let is_end = |line: &Feature, index: usize| {
            !line.is_closed() && (index == 0 || index == line.points.len() - 1)
        };
        let node = to.nodes[0];
        let is_only_way = self.graph.exits[node].len() <= 1 + usize::from(!left.is_one_way);
        let turn = from.headings[1].dot(to.headings[0]);
        let mut kept = 1.0;
        if from.line != to.line {
            if left.is_closed() && joined.is_closed() {
                return 0.0;
            }
            if !is_end(left, from.span[1]) || !is_end(joined, to.span[0]) {
                kept *= 0.96;
            }
            if !is_only_way {
                kept *= if turn < -0.5 { 0.5 } else { 0.98 + 0.02 * turn };
            }
            if joined.role > left.role {
                kept *= 0.9;
            }
        }
        kept
    }

    /// The edges that may follow one, the likeliest last.
    fn next_edges(&self, edge: &Edge) -> Vec<Edge> {
        let exits = self.graph.exits[edge.nodes[1]].iter().take(64);
        let mut next: Vec<Edge> = exits
            .filter(|next| next.stretch != edge.stretch && self.marks(edge, next) > 0.0)
            .filter(|next| self.lines[next.line].role != Role::PitLane)
            .copied()
            .collect();
        next.sort_by(|a, b| self.marks(edge, a).total_cmp(&self.marks(edge, b)));
        next
    }

    fn add(&mut self, edges: Vec<Edge>) {
        let metres: f64 = edges.iter().map(|edge| edge.metres).sum();
        let (first, last) = (edges[0], edges[edges.len() - 1]);
        let gap = self.graph.places[last.nodes[1]].distance(self.graph.places[first.nodes[0]]);
        let is_lap = gap <= NEARLY_CLOSED * metres;
        let worth = |edge: &Edge| {
            let line = self.lines[edge.line];
            let role = if line.role == Role::Road { 1.0 } else { 0.5 };
            let area = if line.is_area && line.hole.is_empty() {
                0.3
            } else {
                1.0
            };
            let listed = if line.circuits.is_empty() { 1.0 } else { 1.5 };
            edge.metres * role * area * listed
        };
        let mut score: f64 = edges.iter().map(worth).sum();
        for pair in edges.windows(2) {
            score *= self.marks(&pair[0], &pair[1]);
        }
        score *= match is_lap {
            true if gap == 0.0 => self.marks(&last, &first),
            true => 0.85,
            false => 0.5,
        };
        self.steps += edges.len() / 8;
        self.routes.push(Route {
            edges,
            metres,
            is_lap,
            score,
        });
        if self.routes.len() > 10 * MOST {
            self.keep_best();
        }
    }

    fn keep_best(&mut self) {
        self.routes.sort_by(|a, b| b.score.total_cmp(&a.score));
        let mut seen = BTreeSet::new();
        self.routes.retain(|route| {
            let stretches = route.edges.iter().map(|edge| edge.stretch);
            seen.len() < MOST && seen.insert(stretches.collect::<BTreeSet<_>>())
        });
    }

    /// Adds every lap through an edge that takes no stretch which is done, by a depth-first search.
    fn laps_through(&mut self, start: Edge) {
        let last_step = STEPS.min(self.steps + STEPS_FROM_ONE);
        let (mut path, mut untried) = (Vec::<Edge>::new(), vec![vec![start]]);
        while let Some(next) = untried.last_mut() {
            match next.pop().filter(|_| self.steps < last_step) {
                None => {
                    untried.pop();
                    if let Some(edge) = path.pop() {
                        self.is_visited[edge.nodes[1]] = false;
                    }
                }
                Some(edge) if self.is_done[edge.stretch] || self.is_visited[edge.nodes[1]] => {}
                Some(edge) if edge.nodes[1] == start.nodes[0] => {
                    self.add([&path[..], &[edge]].concat());
                }
                Some(edge) => {
                    self.steps += 1;
                    self.is_visited[edge.nodes[1]] = true;
                    untried.push(self.next_edges(&edge));
                    path.push(edge);
                }
            }
        }
        self.is_done[start.stretch] = true;
    }

    /// Adds the routes that are got by always going the likeliest way. They cover a road that is no
    /// lap, a lap with a piece missing, and a lap that crosses itself at a junction.
    fn chains(&mut self, starts: &[&Edge]) {
        let mut entries = vec![Vec::new(); self.graph.places.len()];
        for edge in self.graph.exits.iter().flatten() {
            entries[edge.nodes[1]].push(*edge);
        }
        let mut is_used = vec![false; self.graph.stretches.len()];
        for &&start in starts {
            if std::mem::replace(&mut is_used[start.stretch], true) {
                continue;
            }
            let mut edges = std::collections::VecDeque::from([start]);
            loop {
                let (first, last) = (edges[0], edges[edges.len() - 1]);
                let is_free = |edge: &&Edge| {
                    !is_used[edge.stretch]
                        && self.lines[edge.line].role <= self.lines[start.line].role
                };
                let after = self.next_edges(&last).iter().rfind(is_free).copied();
                let is_home = last.nodes[1] == first.nodes[0];
                let before = entries[first.nodes[0]].iter().take(64).filter(is_free);
                let before =
                    before.max_by(|a, b| self.marks(a, &first).total_cmp(&self.marks(b, &first)));
                match (after, before.copied()) {
                    (Some(edge), _)
                        if !is_home || self.marks(&last, &edge) > self.marks(&last, &first) =>
                    {
                        is_used[edge.stretch] = true;
                        edges.push_back(edge);
                    }
                    (_, Some(edge)) if !is_home => {
                        is_used[edge.stretch] = true;
                        edges.push_front(edge);
                    }
                    _ => break,
                }
            }
            self.add(edges.into());
        }
    }
}
