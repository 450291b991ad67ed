//! The keys of a track file's side roads, hazards, hills, props and proof.

use super::point_keys::{self, PointKeys, Usual};
use super::{Document, column, write};
use crate::road::track::one_line;
use crate::{
    Edge, FileError, HazardKind, HazardSpec, Hill, Layout, Proof, Prop, PropKind, SideRoad, Surface,
};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use bitstream_io::{BigEndian, BitReader, BitWrite, BitWriter};
use glam::{DVec2, DVec3};
use serde::Deserialize;
use toml_edit::{ArrayOfTables, InlineTable, Item, Table, Value, value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SideRoadKeys {
    width: Option<f64>,
    surface: Option<Surface>,
    barriers: Option<bool>,
    edge: Option<Edge>,
    #[serde(default)]
    points: Vec<PointKeys>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HazardKeys {
    kind: HazardKind,
    at: Vec<f64>,
    period: Option<f64>,
    #[serde(default)]
    phase: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct HillKeys {
    at: Vec<f64>,
    radius: f64,
    height: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct PropKeys {
    kind: Option<PropKind>,
    at: Vec<f64>,
    #[serde(default)]
    turn: f64,
    scale: Option<f64>,
    text: Option<String>,
    model: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ProofKeys {
    time: f64,
    car: String,
    road: u32,
    #[serde(default)]
    ghost: String,
}

/// The position that `at` gives, in which the height may be left out.
fn position(at: &[f64]) -> Result<DVec3, &'static str> {
    match *at {
        [x, z] => Ok(DVec3::new(x, 0.0, z)),
        [x, y, z] => Ok(DVec3::new(x, y, z)),
        _ => Err("`at` takes two numbers or three: [x, z], or [x, height, z]"),
    }
}

impl SideRoadKeys {
    /// `table` is where these keys are in the document, and `usual` is what the main road has.
    pub fn read(
        &self,
        document: &Document,
        table: &str,
        usual: Usual,
    ) -> Result<SideRoad, FileError> {
        let usual = Usual {
            width: self.width.unwrap_or(usual.width),
            surface: self.surface.unwrap_or(usual.surface),
            edge: point_keys::edge_of(self.edge, self.barriers, usual.edge),
        };
        point_keys::read(document, table, &self.points, usual).map(SideRoad::new)
    }
}

impl HazardKeys {
    pub fn read(&self) -> Result<HazardSpec, &'static str> {
        Ok(HazardSpec {
            period: self.period.unwrap_or(HazardSpec::DEFAULT_PERIOD),
            phase: self.phase,
            ..HazardSpec::new(self.kind, position(&self.at)?)
        })
    }
}

impl HillKeys {
    pub fn read(&self) -> Result<Hill, &'static str> {
        match self.at[..] {
            [x, z] | [x, 0.0, z] => Ok(Hill::new(DVec2::new(x, z), self.radius, self.height)),
            _ => Err("a hill's `at` takes two numbers, [x, z]; `height` says how high it is"),
        }
    }
}

impl PropKeys {
    pub fn read(&self) -> Result<Prop, &'static str> {
        let (kind, text) = match (self.kind, &self.text, &self.model) {
            (None | Some(PropKind::Model), None, Some(path)) if !path.is_empty() => {
                (PropKind::Model, path.clone())
            }
            (None | Some(PropKind::Sign), Some(text), None) => (PropKind::Sign, one_line(text)),
            (Some(kind), None, None) if kind != PropKind::Model => (kind, String::new()),
            (Some(_), Some(_), None) => {
                return Err("only a prop whose `kind` is \"sign\" has `text`");
            }
            _ => {
                return Err(
                    "a prop needs a `kind`, such as \"tree\", or else the path of a `model`",
                );
            }
        };
        Ok(Prop {
            position: position(&self.at)?,
            turn: self.turn,
            scale: self.scale.unwrap_or(1.0),
            text,
            ..Prop::new(kind, DVec2::ZERO)
        })
    }
}

impl ProofKeys {
    pub fn read(&self) -> Result<Proof, &'static str> {
        let letters: String = self.ghost.split_whitespace().collect();
        let path = match URL_SAFE_NO_PAD.decode(letters) {
            Ok(bytes) if bytes.is_empty() => Some(Vec::new()),
            Ok(bytes) => read_path(&mut BitReader::endian(&bytes[..], BigEndian)).ok(),
            Err(_) => None,
        };
        let path =
            path.ok_or("the ghost is damaged; take `proof` out, and drive the track again")?;
        Ok(Proof::new(self.time, &self.car, self.road, path))
    }
}

pub(crate) fn read_path(bits: &mut impl bitstream_io::BitRead) -> std::io::Result<Vec<[i32; 4]>> {
    let rows = column::read_table(bits, Proof::MAX_PATH)?;
    Ok(rows
        .into_iter()
        .map(|row| row.map(|value| value as i32))
        .collect())
}

pub(crate) fn write_path(bits: &mut impl BitWrite, path: &[[i32; 4]]) -> std::io::Result<()> {
    column::write_table(
        bits,
        &Vec::from_iter(path.iter().map(|row| row.map(i64::from))),
    )
}

/// Adds the keys of whichever of these a layout has.
pub(super) fn write(layout: &Layout, table: &mut Table) {
    let mut list = |key: &str, rows: Vec<InlineTable>| {
        if !rows.is_empty() {
            write::rows(table, "\n", key, rows.into_iter());
        }
    };
    list("hazards", layout.hazards.iter().map(hazard_row).collect());
    list("hills", layout.hills.iter().map(hill_row).collect());
    list("props", layout.props.iter().map(prop_row).collect());
    if !layout.side_roads.is_empty() {
        table["side_roads"] = Item::ArrayOfTables(ArrayOfTables::from_iter(
            layout.side_roads.iter().map(side_road_table),
        ));
    }
    if let Some(proof) = &layout.proof {
        table["proof"] = Item::Table(proof_table(proof));
    }
}

fn side_road_table(side: &SideRoad) -> Table {
    let mut table = Table::new();
    let width = point_keys::write_width(&mut table, side.points.get(1));
    write::rows(
        &mut table,
        "",
        "points",
        side.points
            .iter()
            .map(|point| point_keys::row(point, width)),
    );
    table
}

/// Some numbers under their keys, less those that have their usual values.
fn unusual<const N: usize>(numbers: [(&str, f64, f64); N]) -> impl Iterator<Item = (&str, Value)> {
    let changed = numbers.into_iter().filter(|(_, own, usual)| own != usual);
    changed.map(|(key, own, _)| (key, write::number(own)))
}

fn hazard_row(hazard: &HazardSpec) -> InlineTable {
    let place = [
        ("kind", hazard.kind.name().into()),
        ("at", write::numbers(hazard.position.to_array())),
    ];
    let rhythm = [
        ("period", hazard.period, HazardSpec::DEFAULT_PERIOD),
        ("phase", hazard.phase, 0.0),
    ];
    place.into_iter().chain(unusual(rhythm)).collect()
}

fn hill_row(hill: &Hill) -> InlineTable {
    InlineTable::from_iter([
        ("at", write::numbers(hill.centre.to_array())),
        ("radius", write::number(hill.radius)),
        ("height", write::number(hill.height)),
    ])
}

fn prop_row(prop: &Prop) -> InlineTable {
    let DVec3 { x, y, z } = prop.position;
    let mut keys: Vec<(&str, Value)> = vec![match prop.kind {
        PropKind::Model => ("model", prop.text.as_str().into()),
        kind => ("kind", kind.name().into()),
    }];
    keys.push((
        "at",
        if y == 0.0 {
            write::numbers([x, z])
        } else {
            write::numbers([x, y, z])
        },
    ));
    keys.extend(unusual([
        ("turn", prop.turn, 0.0),
        ("scale", prop.scale, 1.0),
    ]));
    if prop.kind == PropKind::Sign {
        keys.push(("text", prop.text.as_str().into()));
    }
    InlineTable::from_iter(keys)
}

fn proof_table(proof: &Proof) -> Table {
    let mut bytes = Vec::new();
    let mut bits = BitWriter::endian(&mut bytes, BigEndian);
    write_path(&mut bits, &proof.path)
        .and_then(|()| bits.byte_align())
        .expect("a vector takes any bytes");
    let mut table = Table::new();
    table["time"] = value(write::number(proof.seconds));
    table["car"] = value(&proof.car);
    table["road"] = value(i64::from(proof.road));
    table["ghost"] = value(URL_SAFE_NO_PAD.encode(bytes));
    table
}
