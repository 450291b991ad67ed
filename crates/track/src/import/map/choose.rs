//! Picks the circuit out of a map of several lines, and names the other routes that it could be.

use super::feature::Role;
use super::graph::Graph;
use super::routes::{self, Route};
use super::{Feature, Map, Source, gaps};
use crate::import::note;
use crate::road::track::MIN_LENGTH;
use crate::text::printable;
use crate::{FileError, ImportChoice, ImportOptions, Reading};
use glam::DVec3;
use std::collections::{BTreeMap, BTreeSet};

/// The most lines among which a circuit is looked for.
const MAX_LINES: usize = 10_000;
/// The most points in those lines.
const MAX_VERTICES: usize = 1_000_000;
/// The most roads beside raceways that may be part of their circuit. With more, the file is a whole
/// district.
const PUBLIC_ROADS: usize = 100;
/// Metres beyond which two routes are at different places, and neither is the other's kart track.
const ELSEWHERE: f64 = 5000.0;

/// The circuit, and the other routes that could be asked for.
pub(super) fn choose(
    mut map: Map,
    options: &ImportOptions,
) -> Result<(Feature, Vec<ImportChoice>), FileError> {
    if map.features.is_empty() {
        return Err(FileError::new(
            "the file holds no line of two points or more; a circuit is a line, a polygon, a track or a route",
        ));
    }
    let mut wanted = wanted(&map, options)?;
    if options.feature.is_none() && options.closed != Some(false) {
        wanted = with_public_roads(&map, wanted);
    }
    if let ([only], None | Some(1)) = (&wanted[..], options.lap) {
        return Ok((map.features.swap_remove(*only), Vec::new()));
    }
    let count: usize = wanted
        .iter()
        .map(|&index| map.features[index].points.len())
        .sum();
    if count > MAX_VERTICES {
        return Err(FileError::new(format!(
            "the file's {} lines have over {MAX_VERTICES} points in all; pick one with --feature NUMBER",
            wanted.len()
        )));
    }
    gaps::close(&mut map, &wanted);
    let lines: Vec<&Feature> = wanted.iter().map(|&index| &map.features[index]).collect();
    let graph = Graph::new(&lines, |point| map.place(point));
    let routes = worth_offering(routes::find(&graph, &lines));
    let choices = choices(&routes, &lines, &wanted, options);
    let picked = match options.lap {
        Some(number) => number.checked_sub(1).filter(|&index| index < routes.len()),
        None => is_clear(&routes, &graph, map.source).then_some(0),
    };
    let Some(picked) = picked else {
        let cause = match options.lap {
            _ if routes.is_empty() => return Ok((map.features.swap_remove(wanted[0]), Vec::new())),
            Some(number) => format!("the file has no lap {number}"),
            None => format!("the file holds {} lines", map.features.len()),
        };
        return Err(FileError::new(format!(
            "{cause}; pick one with --feature or --lap. They are {}",
            note::list(&choices)
        ))
        .offering(choices));
    };
    let others = choices
        .into_iter()
        .skip(1)
        .filter(|_| options.lap.is_none());
    Ok((joined(&routes[picked], &lines, &map), others.collect()))
}

/// The indices of the lines that `--feature` picks, or else of those that could be the circuit.
fn wanted(map: &Map, options: &ImportOptions) -> Result<Vec<usize>, FileError> {
    let features = &map.features;
    let has_raceway = features.iter().any(|own| own.is_raceway && !own.is_area);
    let could_be =
        |&index: &usize| !has_raceway || (features[index].is_raceway && !features[index].is_area);
    let wanted: Vec<usize> = match &options.feature {
        Some(asked) => matching(features, &asked.trim().to_lowercase()),
        None => (0..features.len()).filter(could_be).collect(),
    };
    if wanted.is_empty() {
        let names: BTreeSet<&str> = features.iter().map(|own| &*own.name).collect();
        let names = names.into_iter().filter(|name| !name.is_empty()).take(8);
        let names: Vec<String> = names
            .map(|name| format!("`{}`", printable(name, 40)))
            .collect();
        return Err(FileError::new(format!(
            "`{}` matches none of the file's lines; give --feature a number up to {}{}{}",
            printable(options.feature.as_deref().unwrap_or_default(), 40),
            features.len(),
            if names.is_empty() {
                ""
            } else {
                ", or a name such as "
            },
            names.join(", ")
        )));
    } else if wanted.len() > MAX_LINES {
        return Err(FileError::new(format!(
            "the file holds over {MAX_LINES} lines; cut the circuit out of it, or name it with --feature"
        )));
    }
    Ok(wanted)
}

/// Some raceways, and the file's few other roads too if it takes those to make a lap of them.
fn with_public_roads(map: &Map, raceways: Vec<usize>) -> Vec<usize> {
    let all: Vec<usize> = (0..map.features.len())
        .filter(|&own| !map.features[own].is_area)
        .collect();
    let points: usize = map.features.iter().map(|own| own.points.len()).sum();
    let others = all.len().saturating_sub(raceways.len());
    if !(1..=PUBLIC_ROADS).contains(&others) || points > MAX_VERTICES {
        return raceways;
    }
    let has_lap = |indices: &[usize]| {
        let lines: Vec<&Feature> = indices.iter().map(|&own| &map.features[own]).collect();
        let routes = routes::find(&Graph::new(&lines, |point| map.place(point)), &lines);
        routes.first().is_some_and(|best| {
            let raced = best.edges.iter().filter(|edge| lines[edge.line].is_raceway);
            best.is_lap && raced.map(|edge| edge.metres).sum::<f64>() > best.metres / 3.0
        })
    };
    if !has_lap(&raceways) && has_lap(&all) {
        all
    } else {
        raceways
    }
}

/// The features that a number or a name picks, or a list of those, or `not` and any of them.
fn matching(features: &[Feature], asked: &str) -> Vec<usize> {
    let names: Vec<Vec<String>> = features
        .iter()
        .map(|own| [&own.name].into_iter().chain(&own.circuits))
        .map(|names| names.map(|name| name.to_lowercase()).collect())
        .collect();
    let those = |test: &dyn Fn(usize) -> bool| -> Vec<usize> {
        (0..features.len()).filter(|&index| test(index)).collect()
    };
    let one = |asked: &str| {
        let ways = [
            those(&|index| asked.parse() == Ok(index + 1)),
            those(&|index| names[index].iter().any(|name| name == asked)),
            those(&|index| names[index].iter().any(|name| name.contains(asked))),
        ];
        let found = ways.into_iter().find(|found| !found.is_empty());
        found.unwrap_or_default()
    };
    let (whole, list) = (one(asked), asked.strip_prefix("not ").unwrap_or(asked));
    let items = list.split(',').take(200);
    let listed: BTreeSet<usize> = items.flat_map(|item| one(item.trim())).collect();
    match whole.is_empty() && !listed.is_empty() {
        true => those(&|index| listed.contains(&index) == (list == asked)),
        false => whole,
    }
}

/// Leaves out the scraps: lines too short to race, and open ones that are small beside the best.
fn worth_offering(mut routes: Vec<Route>) -> Vec<Route> {
    let best = routes.first().map_or(0.0, |route| route.score);
    let lapped: BTreeSet<usize> = routes
        .iter()
        .filter(|route| route.is_lap && route.score == best)
        .flat_map(|route| route.edges.iter().map(|edge| edge.stretch))
        .collect();
    routes.retain(|route| {
        let is_on_lap = route
            .edges
            .iter()
            .any(|edge| lapped.contains(&edge.stretch));
        let is_road = route.score > 0.2 * best && !is_on_lap;
        route.score == best || (route.metres >= MIN_LENGTH && (route.is_lap || is_road))
    });
    routes
}

/// Whether the first route stands out from every route that shares no road with it.
fn is_clear(routes: &[Route], graph: &Graph, source: Source) -> bool {
    let Some((best, others)) = routes.split_first() else {
        return false;
    };
    let nodes: BTreeSet<usize> = best.edges.iter().flat_map(|edge| edge.nodes).collect();
    let place = |route: &Route| graph.places[route.edges[0].nodes[0]];
    others.iter().all(|other| {
        let is_linked = other
            .edges
            .iter()
            .any(|edge| nodes.contains(&edge.nodes[0]));
        let is_elsewhere = place(other).distance(place(best)) > ELSEWHERE.max(best.metres / 2.0);
        let most = match source {
            Source::Recording => 0.2,
            _ if is_linked => 1.0,
            _ if is_elsewhere => 0.4,
            _ => 0.85,
        };
        other.score <= most * best.score
    })
}

/// The name that most of a route has.
fn main_name<'a>(route: &Route, lines: &[&'a Feature]) -> Option<&'a str> {
    let mut metres = BTreeMap::<&str, f64>::new();
    for edge in &route.edges {
        let line = lines[edge.line];
        let circuits = line.circuits.iter().filter(|name| **name != line.name);
        for name in circuits.chain([&line.name]).filter(|name| !name.is_empty()) {
            *metres.entry(name).or_default() += edge.metres;
        }
    }
    let (name, most) = metres.into_iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    (most > 0.6 * route.metres).then_some(name)
}

fn choices(
    routes: &[Route],
    lines: &[&Feature],
    wanted: &[usize],
    options: &ImportOptions,
) -> Vec<ImportChoice> {
    let main = routes.iter().take(1).flat_map(|route| &route.edges);
    let main: BTreeSet<usize> = main.map(|edge| edge.stretch).collect();
    let choice = |(index, route): (usize, &Route)| {
        let (line, metres) = (route.edges[0].line, route.metres);
        let spanned: usize = route
            .edges
            .iter()
            .map(|edge| edge.span[0].abs_diff(edge.span[1]))
            .sum();
        let mut options = options.clone();
        if route.edges.iter().all(|edge| edge.line == line)
            && spanned + 1 == lines[line].points.len()
        {
            let (number, name) = (wanted[line] + 1, printable(&lines[line].name, 40));
            (options.feature, options.lap) = (Some(number.to_string()), None);
            let reading = Reading::Line {
                number,
                name,
                metres,
            };
            return ImportChoice { reading, options };
        }
        // Another layout is known by the lines that the main lap does not take.
        let own = route
            .edges
            .iter()
            .filter(|edge| !main.contains(&edge.stretch));
        let names = own.map(|edge| &*lines[edge.line].name);
        let mut names: Vec<&str> = names.filter(|name| !name.is_empty()).collect();
        names.dedup();
        let name = match &names[..names.len().min(3)] {
            [] => main_name(route, lines).unwrap_or_default().to_owned(),
            names => names.join(", "),
        };
        let (number, name) = (index + 1, printable(&name, 60));
        options.lap = Some(number);
        let reading = Reading::Lap {
            number,
            name,
            metres,
        };
        ImportChoice { reading, options }
    };
    routes.iter().enumerate().map(choice).collect()
}

/// A route as one line. It starts where its first line in the file does, and goes that line's way.
fn joined(route: &Route, lines: &[&Feature], map: &Map) -> Feature {
    let mut edges = route.edges.clone();
    let is_ring = edges[0].nodes[0] == edges[edges.len() - 1].nodes[1];
    let first = |edges: &[super::graph::Edge]| {
        let first = (0..edges.len()).min_by_key(|&index| edges[index].stretch);
        first.unwrap_or_default()
    };
    let is_one_way = edges.iter().any(|edge| lines[edge.line].is_one_way);
    if !is_one_way && !edges[first(&edges)].is_forward() {
        edges = edges.iter().rev().map(|edge| edge.reversed()).collect();
    }
    if is_ring {
        let start = first(&edges);
        edges.rotate_left(start);
    }
    let mut points: Vec<DVec3> = Vec::new();
    for edge in &edges {
        let [from, to] = edge.span;
        let stretch = &lines[edge.line].points[from.min(to)..=from.max(to)];
        match edge.is_forward() {
            true => points.extend(stretch),
            false => points.extend(stretch.iter().rev()),
        }
    }
    if is_ring {
        start_beside_pits(&mut points, lines, map);
    }
    let mut feature = Feature::line(points);
    feature.name = main_name(route, lines).unwrap_or_default().to_owned();
    if edges.iter().all(|edge| edge.line == edges[0].line) {
        feature.hole.clone_from(&lines[edges[0].line].hole);
    }
    feature
}

/// OpenStreetMap's ways are in no order, so a lap of them starts beside the middle of its pit lane.
fn start_beside_pits(ring: &mut Vec<DVec3>, lines: &[&Feature], map: &Map) {
    let is_main_pit = |line: &&&Feature| line.is_raceway && line.role == Role::PitLane;
    let ends = |line: &&Feature| [0, line.points.len() - 1].map(|end| map.place(line.points[end]));
    let mut pits: Vec<&&Feature> = lines.iter().filter(is_main_pit).take(20).collect();
    pits.sort_by_key(|line| line.name.len());
    let start = pits.into_iter().find_map(|line| {
        let [entry, exit] = ends(line);
        let on_step = |(index, pair): (usize, &[DVec3])| {
            let (from, step) = (map.place(pair[0]), map.place(pair[1]) - map.place(pair[0]));
            let to_pits = entry.midpoint(exit) - from;
            let fraction = (to_pits.dot(step) / step.length_squared().max(1e-9)).clamp(0.0, 1.0);
            (to_pits.distance(step * fraction), index, fraction)
        };
        let steps = ring.windows(2).enumerate().map(on_step);
        let nearest = steps.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (entry.distance(exit) > 0.02 * map.length(ring) && nearest.0 < 150.0).then_some(nearest)
    });
    if let Some((_, index, fraction)) = start {
        let at = ring[index].lerp(ring[index + 1], fraction);
        *ring = [&[at], &ring[index + 1..], &ring[..=index], &[at]].concat();
    }
}
