//! OpenStreetMap's nodes, ways and relations, from Overpass JSON or from XML.

use super::xml;
use crate::FileError;
use crate::import::map::{Feature, Map, Source};
use crate::import::{MAX_FIXES, project, too_many_fixes};
use glam::DVec3;
use serde_json::Value;
use std::collections::BTreeMap;

type Tags = BTreeMap<String, String>;

/// A way's node, which the export gives either in place or as an element of its own.
enum Node {
    At(DVec3),
    Id(i64),
}

#[derive(Default)]
struct Way {
    id: i64,
    nodes: Vec<Node>,
    tags: Tags,
    /// The way's role, if it is a relation's member.
    role: String,
}

#[derive(Default)]
struct Relation {
    members: Vec<Way>,
    tags: Tags,
}

#[derive(Default)]
struct Export {
    nodes: BTreeMap<i64, DVec3>,
    ways: Vec<Way>,
    relations: Vec<Relation>,
}

fn position(longitude: f64, latitude: f64) -> Option<DVec3> {
    project::check(longitude, latitude).ok()?;
    Some(DVec3::new(longitude, latitude, f64::NAN))
}

pub(super) fn from_overpass(elements: &[Value]) -> Result<Map, FileError> {
    fn list(value: &Value) -> impl Iterator<Item = &Value> {
        value.as_array().into_iter().flatten()
    }
    let place = |node: &Value| position(node["lon"].as_f64()?, node["lat"].as_f64()?);
    let tags = |element: &Value| -> Tags {
        let pairs = element["tags"].as_object().into_iter().flatten();
        let pair = |(key, value): (&String, &Value)| Some((key.clone(), value.as_str()?.into()));
        pairs.filter_map(pair).collect()
    };
    let way = |element: &Value, id: &str| Way {
        id: element[id].as_i64().unwrap_or_default(),
        nodes: match element["geometry"].is_array() {
            true => Vec::from_iter(list(&element["geometry"]).filter_map(place).map(Node::At)),
            false => Vec::from_iter(
                list(&element["nodes"])
                    .flat_map(Value::as_i64)
                    .map(Node::Id),
            ),
        },
        tags: tags(element),
        role: element["role"].as_str().unwrap_or_default().to_owned(),
    };
    let mut export = Export::default();
    for element in elements {
        match element["type"].as_str() {
            Some("node") => export
                .nodes
                .extend(element["id"].as_i64().zip(place(element))),
            Some("way") => export.ways.push(way(element, "id")),
            Some("relation") => {
                let ways = list(&element["members"]).filter(|member| member["type"] == "way");
                export.relations.push(Relation {
                    members: ways.map(|member| way(member, "ref")).collect(),
                    tags: tags(element),
                });
            }
            _ => {}
        }
    }
    export.into_map()
}

pub(super) fn from_xml(text: &str) -> Result<Map, FileError> {
    let (mut export, mut count) = (Export::default(), 0);
    xml::walk(text, "OpenStreetMap XML", |element| {
        if element.text().is_some() {
            return Ok(());
        }
        count += 1;
        if count > MAX_FIXES {
            return Err(too_many_fixes().to_string());
        }
        let word = |key| element.attribute(key).unwrap_or_default().into_owned();
        let id = |key| word(key).parse().unwrap_or_default();
        let place = || position(element.number("lon").ok()?, element.number("lat").ok()?);
        let node = || place().map_or_else(|| Node::Id(id("ref")), Node::At);
        let way = |key| Way {
            id: id(key),
            role: word("role"),
            ..Way::default()
        };
        let (last_way, relation) = (export.ways.last_mut(), export.relations.last_mut());
        match (element.parent(), element.name(), last_way, relation) {
            (_, "node", ..) => export.nodes.extend(place().map(|at| (id("id"), at))),
            (_, "way", ..) => export.ways.push(way("id")),
            (_, "relation", ..) => export.relations.push(Relation::default()),
            ("way", "nd", Some(way), _) => way.nodes.push(node()),
            ("way", "tag", Some(way), _) => way.tags.extend([(word("k"), word("v"))]),
            ("relation", "tag", _, Some(own)) => own.tags.extend([(word("k"), word("v"))]),
            ("relation", "member", _, Some(own)) if word("type") == "way" => {
                own.members.push(way("ref"));
            }
            ("member", "nd", _, Some(own)) => {
                if let Some(member) = own.members.last_mut() {
                    member.nodes.push(node());
                }
            }
            _ => {}
        }
        Ok(())
    })?;
    export.into_map()
}

impl Export {
    fn into_map(self) -> Result<Map, FileError> {
        let place = |node: &Node| match node {
            Node::At(at) => Some(*at),
            Node::Id(id) => self.nodes.get(id).copied(),
        };
        let feature = |way: &Way, tags: &Tags| {
            let mut feature = Feature::line(way.nodes.iter().filter_map(place).collect());
            feature.describe(|key| tags.get(key).cloned());
            feature
        };
        let (mut features, mut indices) = (Vec::new(), BTreeMap::new());
        // `out body; >; out skel` lists a way again without its tags.
        for way in &self.ways {
            if way.id == 0 || !indices.contains_key(&way.id) {
                indices.insert(way.id, features.len());
                features.push(feature(way, &way.tags));
            }
        }
        for relation in &self.relations {
            let is =
                |key: &str, value: &str| relation.tags.get(key).is_some_and(|own| own == value);
            let is_circuit =
                is("type", "circuit") || is("highway", "raceway") || is("route", "raceway");
            let name = relation.tags.get("name").cloned().unwrap_or_default();
            for member in &relation.members {
                let index = *indices.entry(member.id).or_insert_with(|| {
                    features.push(feature(member, &relation.tags));
                    features.len() - 1
                });
                if is_circuit && !is("type", "multipolygon") {
                    features[index].join_circuit(&name, &member.role);
                }
            }
        }
        if !self.ways.is_empty() && features.iter().all(|own| own.points.is_empty()) {
            return Err(FileError::new(
                "the export's ways have no positions; end the Overpass query with `out geom;`",
            ));
        }
        Ok(Map::new(features, Source::Degrees))
    }
}
