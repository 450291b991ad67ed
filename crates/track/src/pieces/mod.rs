//! Roads that are laid piece by piece, and pieces made from any model.

mod candidate;
mod cells;
mod chain;
mod directed;
mod error;
mod facets;
mod fillet;
mod generator;
mod grid;
mod outline;
mod placed;
mod pose;
mod rails;
mod region;
mod section;
mod set;
mod sketch;
mod strip;
mod test_road;
mod trim;

pub use error::PieceError;
pub use generator::{Generator, Step};
pub use placed::PlacedPiece;
pub use region::Region;
pub use set::PieceSet;

use crate::{Road, Side};
use cells::Cells;
use directed::DirectedRoad;
use glam::{Mat4, Vec3};
use std::ops::RangeInclusive;
use strip::Found;
use switchback_model::{Mesh, Model};

const MAX_TRIANGLES: usize = 200_000;
/// The most metres that a piece spans along each axis.
const MAX_SIZE: Vec3 = Vec3::new(600.0, 110.0, 600.0);
/// The most square metres of surface that a piece has.
const MAX_AREA: f32 = 2e6;
/// The most metres that an edge of its road is long.
const MAX_LENGTH: f32 = 3000.0;
/// The width, in metres, that an automatic scale gives a road.
const USUAL_WIDTH: f32 = 10.0;
/// The widths, in metres, at which a model is left unscaled.
const GOOD_WIDTHS: RangeInclusive<f32> = 9.0..=24.0;
/// The widths, in metres, that a piece's road may have.
const USABLE_WIDTHS: RangeInclusive<f32> = 3.5..=100.0;

/// What cannot be told from a piece's model, or overrides what can.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceOptions {
    /// How often the piece is picked, against the other pieces of its set.
    pub weight: f64,
    /// Metres for each unit of the model. `None` picks one that gives a usable width.
    pub scale: Option<f32>,
    /// Whether the piece is never laid from its exit.
    pub one_way: bool,
    /// The middle of the entry, in the model's units. It overrides a node named `entry`.
    pub entry: Option<Vec3>,
    /// The middle of the exit, in the model's units. It overrides a node named `exit`.
    pub exit: Option<Vec3>,
}

impl Default for PieceOptions {
    fn default() -> Self {
        Self {
            weight: 1.0,
            scale: None,
            one_way: false,
            entry: None,
            exit: None,
        }
    }
}

/// Where a piece joins another, in the piece's own space.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceEnd {
    /// The middle of the road.
    pub position: Vec3,
    /// The direction of travel.
    pub forward: Vec3,
}

/// A length of road with two ends. Its own space is its model's, in metres.
#[derive(Clone, Debug)]
pub struct Piece {
    name: String,
    weight: f64,
    scale: f32,
    model: Model,
    /// The piece as driven from its entry, and then from its exit unless it is one-way.
    directions: Vec<DirectedRoad>,
    whole: Cells,
    core: Cells,
    /// Whether the piece's ends almost touch, so that the pieces before and after it must too.
    ends_are_close: bool,
    /// The corners of other places where its road could as well have ended, in metres.
    other_ends: Vec<[Vec3; 2]>,
}

impl Piece {
    /// The weights that a piece can have.
    pub const WEIGHTS: RangeInclusive<f64> = 1e-6..=1e6;

    /// The cosine of the sharpest kink at which two ends join.
    pub const MIN_JOIN_COSINE: f32 = 0.955;

    /// Finds the road in a model.
    pub fn from_model(
        name: &str,
        model: Model,
        options: &PieceOptions,
    ) -> Result<Self, PieceError> {
        check(&model, options)?;
        let facets = facets::facets(&model);
        let found = strip::road(&facets, &strip::surfaces(&facets), marks(&model, options))?;
        Self::along(found, name, model, facets, options)
    }

    /// Finds the road in a model that a set already has. Where [`Piece::from_model`] would refuse
    /// the likeliest surface, as a junction or a dead end, this takes the next that makes a piece,
    /// so that the set still opens.
    pub fn from_stored_model(
        name: &str,
        model: Model,
        options: &PieceOptions,
    ) -> Result<Self, PieceError> {
        check(&model, options)?;
        let facets = facets::facets(&model);
        let (surfaces, marks) = (strip::surfaces(&facets), marks(&model, options));
        let along = |found| Self::along(found, name, model.clone(), facets.clone(), options);
        strip::road(&facets, &surfaces, marks)
            .and_then(along)
            .or_else(|error| {
                let near = marks[0].unwrap_or_default();
                let wide = surfaces
                    .iter()
                    .filter(|surface| surface.area > 0.1 * surfaces[0].area);
                let mut strips = wide.filter_map(|surface| surface.strip(near));
                let piece = strips.find_map(|strip| {
                    let (strips, other_ends) = (vec![strip], Vec::new());
                    along(Found { strips, other_ends }).ok()
                });
                piece.filter(|_| marks.contains(&None)).ok_or(error)
            })
    }

    /// The middle of each end of a model's road, in the model's units, however many it has.
    pub fn possible_ends(model: &Model) -> Vec<Vec3> {
        let surfaces = strip::surfaces(&facets::facets(model));
        let cuts = surfaces.first().map(|best| best.open_cuts());
        cuts.iter().flatten().map(|cut| cut.middle()).collect()
    }

    fn along(
        Found {
            mut strips,
            other_ends,
        }: Found,
        name: &str,
        mut model: Model,
        mut facets: Vec<facets::Triangle>,
        options: &PieceOptions,
    ) -> Result<Self, PieceError> {
        let scale = options.scale.unwrap_or(usable_scale(strips[0].width(0)));
        for facet in &mut facets {
            (facet.corners, facet.area) = (
                facet.corners.map(|corner| corner * scale),
                facet.area * scale * scale,
            );
        }
        for corner in strips
            .iter_mut()
            .flat_map(|strip| &mut strip.edges)
            .flatten()
        {
            *corner *= scale;
        }
        for root in model.nodes.iter_mut().filter(|node| node.parent.is_none()) {
            root.transform = Mat4::from_scale(Vec3::splat(scale)) * root.transform;
        }
        if facets.iter().any(|facet| facet.is_turned) {
            for part in model.nodes.iter_mut().flat_map(|node| &mut node.parts) {
                part.material.is_double_sided = true;
            }
        }
        check_size(&facets, &strips, scale)?;

        let (rungs, ends) = rails::rungs(&strips);
        let stations =
            section::stations(&facets, &rungs, ends).filter(|stations| stations.len() > 4);
        let stations = stations.ok_or(PieceError::TooShort)?;
        let forwards = DirectedRoad::new(stations).map_err(PieceError::Undrivable)?;
        let backwards = forwards.reversed().ok().filter(|_| !options.one_way);
        let directions: Vec<DirectedRoad> = [forwards].into_iter().chain(backwards).collect();

        let road = &directions[0].road;
        let edges = |distance: f64| {
            Side::BOTH.map(|side| {
                road.at(distance)
                    .point(side.sign() * road.at(distance).outer(side), 0.0)
            })
        };
        Ok(Self {
            name: name.to_owned(),
            weight: options.weight,
            scale,
            model,
            whole: Cells::whole(
                &facets,
                &directions
                    .iter()
                    .map(|directed| &directed.road)
                    .collect::<Vec<_>>(),
            )
            .with_margin(),
            core: Cells::core(road),
            ends_are_close: edges(0.0).iter().any(|a| {
                edges(road.length())
                    .iter()
                    .any(|b| a.distance(*b) < 6.0 * cells::SIZE.x)
            }),
            directions,
            other_ends: other_ends
                .iter()
                .map(|end| end.map(|corner| corner * scale))
                .collect(),
        })
    }

    /// The piece's name in its set.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How often the piece is picked, against the other pieces of its set.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// Metres for each unit of the model that it was made from.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The piece's model, scaled to metres.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether the piece is only ever laid from its entry.
    pub fn is_one_way(&self) -> bool {
        self.directions.len() == 1
    }

    /// The piece's road, from entry to exit. Distances on it are rounded so that it is whole metres
    /// long.
    pub fn road(&self) -> &Road {
        &self.directions[0].road
    }

    /// The length of the centre line in metres, before that rounding to whole metres.
    pub fn length(&self) -> f32 {
        rails::length(self.road().stations.iter().map(|station| station.position))
    }

    /// The piece's entry and its exit.
    pub fn ends(&self) -> [PieceEnd; 2] {
        [0.0, self.road().length()]
            .map(|distance| self.road().at(distance))
            .map(|station| PieceEnd {
                position: station.position,
                forward: station.forward,
            })
    }

    /// The middle of each other place where the road could as well have ended, such as a side road.
    /// It is empty when there is no doubt of the ends.
    pub fn other_ends(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.other_ends.iter().map(|[a, b]| a.midpoint(*b))
    }

    /// The speed that the piece's jumps and loops need, in m/s, or 0 if it has none.
    pub fn least_speed(&self) -> f32 {
        self.road()
            .stunts()
            .iter()
            .map(|stunt| stunt.least_speed)
            .fold(0.0, f32::max)
    }

    /// How many cells the piece occupies. A cell is 1.5 m square and 1 m high.
    pub fn cell_count(&self) -> usize {
        self.whole.count()
    }

    /// The least and the greatest corner of each unbroken stack of occupied cells.
    pub fn cells(&self) -> impl Iterator<Item = (Vec3, Vec3)> + '_ {
        self.whole.stacks()
    }

    /// The piece's deck and barriers in few triangles, for a physics engine.
    pub fn collision_mesh(&self) -> Mesh {
        self.road().deck_mesh()
    }
}

/// The entry and the exit, where the options or the model's nodes mark them.
fn marks(model: &Model, options: &PieceOptions) -> [Option<Vec3>; 2] {
    let marker = |name: &str| {
        let mut nodes = model.nodes.iter().zip(model.world_transforms());
        nodes
            .find(|(node, _)| node.name.eq_ignore_ascii_case(name))
            .map(|(_, place)| place.w_axis.truncate())
    };
    [
        options.entry.or(marker("entry")),
        options.exit.or(marker("exit")),
    ]
}

fn check(model: &Model, options: &PieceOptions) -> Result<(), PieceError> {
    let triangles: usize = model
        .nodes
        .iter()
        .flat_map(|node| &node.parts)
        .map(|part| part.mesh.triangle_count())
        .sum();
    let mut ends = [options.entry, options.exit].into_iter().flatten();
    if !Piece::WEIGHTS.contains(&options.weight) {
        Err(PieceError::Weight(options.weight))
    } else if let Some(scale) = options.scale.filter(|scale| !(1e-6..=1e6).contains(scale)) {
        Err(PieceError::Scale(scale))
    } else if ends.any(|end| !end.is_finite()) {
        Err(PieceError::EndNotFinite)
    } else if triangles > MAX_TRIANGLES {
        Err(PieceError::TooManyTriangles(triangles))
    } else {
        Ok(())
    }
}

fn check_size(
    facets: &[facets::Triangle],
    strips: &[strip::Strip],
    scale: f32,
) -> Result<(), PieceError> {
    let edges = || strips.iter().flat_map(|strip| &strip.edges);
    let (least, greatest) = facets::bounds(
        facets
            .iter()
            .flat_map(|facet| facet.corners)
            .chain(edges().flatten().copied()),
    );
    let width = strips[0].width(0);
    let is_small = (greatest - least).cmple(MAX_SIZE).all()
        && least.abs().max_element() < 1e5
        && facets.iter().map(|facet| facet.area).sum::<f32>() < MAX_AREA
        && edges().all(|edge| rails::length(edge.iter().copied()) < MAX_LENGTH);
    if !USABLE_WIDTHS.contains(&width) {
        Err(PieceError::Width {
            scale,
            width,
            better_scale: usable_scale(width / scale),
        })
    } else if !is_small {
        Err(PieceError::TooLarge { scale })
    } else {
        Ok(())
    }
}

/// A round number that makes a road of `width` units a good one to race on.
fn usable_scale(width: f32) -> f32 {
    if GOOD_WIDTHS.contains(&width) {
        1.0
    } else {
        format!("{:.1e}", USUAL_WIDTH / width)
            .parse()
            .unwrap_or(1.0)
    }
}
