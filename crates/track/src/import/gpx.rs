//! The tracks of a GPX file, or its routes if it has none. Waypoints are not part of a line.

use super::lines::Feature;
use super::{project, table};
use crate::FileError;
use glam::DVec3;
use roxmltree::{Document, Node};

/// The deepest that elements may nest. The parser recurses, and GPX itself goes eight deep.
const DEEPEST: i32 = 100;

pub(super) fn lines(text: &str) -> Result<Vec<Feature>, FileError> {
    check_depth(text)?;
    let body = text.trim_start();
    let start = text.len() - body.len();
    let document = Document::parse(body)
        .map_err(|error| FileError::new(format!("this is not sound GPX: {error}")))?;
    let root = document.root_element();
    if !root.has_tag_name("gpx") {
        return Err(FileError::new(
            "this is XML but not GPX, which starts with <gpx>",
        ));
    }

    let line = |parent: Node, tag: &'static str| {
        let placed = |node| {
            point(node).map_err(|cause| FileError::new(cause).at(text, start + node.range().start))
        };
        let nodes = parent.descendants().filter(|node| node.has_tag_name(tag));
        let points = nodes.map(placed).collect::<Result<Vec<_>, _>>()?;
        let metadata = root.children().find(|node| node.has_tag_name("metadata"));
        let name = [Some(parent), metadata]
            .into_iter()
            .flatten()
            .find_map(|node| child(node, "name"));
        let parts = Some(points)
            .into_iter()
            .filter(|points| points.len() >= 2)
            .collect();
        Ok(Feature {
            name: name.unwrap_or_default().to_owned(),
            parts,
            in_degrees: true,
        })
    };
    let all = |parent: &'static str, tag| -> Result<Vec<Feature>, FileError> {
        root.children()
            .filter(|node| node.has_tag_name(parent))
            .map(|node| line(node, tag))
            .collect()
    };
    let tracks = all("trk", "trkpt")?;
    match tracks.iter().all(|track| track.parts.is_empty()) {
        true => all("rte", "rtept"),
        false => Ok(tracks),
    }
}

fn check_depth(text: &str) -> Result<(), FileError> {
    let mut depth = 0;
    for tag in text.split('<').skip(1) {
        let is_empty = tag.split('>').next().is_some_and(|tag| tag.ends_with('/'));
        if tag.starts_with('/') {
            depth = (depth - 1).max(0);
        } else if !is_empty && !tag.starts_with(['?', '!']) {
            depth += 1;
        }
        if depth > DEEPEST {
            return Err(FileError::new(format!(
                "this is not sound GPX: its elements nest over {DEEPEST} deep"
            )));
        }
    }
    Ok(())
}

fn child<'a>(node: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    let text = node
        .children()
        .find(|child| child.has_tag_name(tag))?
        .text()?;
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn point(node: Node) -> Result<DVec3, String> {
    let number = |name: &str, text: &str| {
        table::number(text.trim()).ok_or(format!("`{name}` is `{text}`, which is not a number"))
    };
    let degrees = |name: &str| {
        number(
            name,
            node.attribute(name)
                .ok_or(format!("this point has no `{name}`"))?,
        )
    };
    let (longitude, latitude) = (degrees("lon")?, degrees("lat")?);
    project::check(longitude, latitude)?;
    let height = child(node, "ele").map_or(Ok(f64::NAN), |text| number("ele", text))?;
    Ok(DVec3::new(longitude, latitude, height))
}
