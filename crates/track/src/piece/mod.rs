//! Roads that are laid piece by piece, and pieces made from any model.

mod cells;
mod chain;
mod facets;
mod generator;
mod laid;
mod outline;
mod pose;
mod rails;
mod region;
mod section;
mod set;
mod sketch;
mod strip;
mod suspect;
mod way;

pub use generator::{Generator, Step};
pub use laid::Laid;
pub use region::Region;
pub use set::PieceSet;

use crate::{Road, Side};
use cells::Cells;
use glam::{Mat4, Vec3};
use std::ops::RangeInclusive;
use switchback_model::{Mesh, Model};
use way::Way;

const MAX_TRIANGLES: usize = 200_000;
/// The most metres that a piece spans along each axis.
const MAX_SIZE: Vec3 = Vec3::new(600.0, 110.0, 600.0);
/// Metres of surface, and of edge, that a piece has at most.
const MAX_AREA: f32 = 2e6;
const MAX_LENGTH: f32 = 3000.0;
/// Metres: the width that a scale is picked to give, and those that need no scaling.
const USUAL_WIDTH: f32 = 10.0;
const GOOD_WIDTHS: RangeInclusive<f32> = 9.0..=24.0;
const USABLE_WIDTHS: RangeInclusive<f32> = 3.5..=100.0;

/// Why a model is no piece, or some pieces are no set.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PieceError {
    /// Nothing in the model looks like road.
    #[error(
        "no road was found in the model: it has no large upward surface with two matching ends. If it is road, check that Y is up, or mark its `entry` and `exit`"
    )]
    NoRoad,
    /// It is a dead end or a junction.
    #[error("the road has {_0} {}, and a piece needs exactly two; to use one way through it, mark its `entry` and `exit`", if *_0 == 1 { "end" } else { "ends" })]
    Ends(usize),
    /// A value or a size is out of range, or no car could drive it.
    #[error("{_0}")]
    Unfit(String),
    /// No road of these pieces can go on for long.
    #[error("these pieces cannot make a road that goes on: {_0}")]
    DeadEnd(&'static str),
}

/// What cannot be told from a piece's model, or overrides what can.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PieceOptions {
    /// How often it is picked, against the other pieces of its set.
    pub weight: f64,
    /// Metres for each unit of the model. `None` picks one that gives a usable width.
    pub scale: Option<f32>,
    /// It is never laid from its exit.
    pub one_way: bool,
    /// The middle of the entry, in the model's units. It overrides a node named `entry`.
    pub entry: Option<Vec3>,
    /// The same for the exit.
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
    /// From its entry, and then from its exit unless it is one-way.
    ways: Vec<Way>,
    whole: Cells,
    core: Cells,
    /// Its ends all but touch, so the pieces before and after it must too.
    snug: bool,
}

impl Piece {
    /// The weights that a piece can have.
    pub const WEIGHTS: RangeInclusive<f64> = 1e-6..=1e6;

    /// The cosine of the sharpest kink at which two ends join.
    #[doc(hidden)]
    pub const KINK: f32 = 0.955;

    /// Finds the road in a model.
    pub fn from_model(
        name: &str,
        mut model: Model,
        options: &PieceOptions,
    ) -> Result<Self, PieceError> {
        check(&model, options)?;
        let mut facets = facets::facets(&model);
        let marker = |name: &str| {
            let mut nodes = model.nodes.iter().zip(model.world_transforms());
            nodes
                .find(|(node, _)| node.name.eq_ignore_ascii_case(name))
                .map(|(_, place)| place.w_axis.truncate())
        };
        let mut strips = strip::strips(
            &facets,
            [
                options.entry.or(marker("entry")),
                options.exit.or(marker("exit")),
            ],
        )?;
        let scale = options.scale.unwrap_or(usable_scale(strips[0].width(0)));
        for facet in &mut facets {
            (facet.corners, facet.area) = (
                facet.corners.map(|corner| corner * scale),
                facet.area * scale * scale,
            );
        }
        strips
            .iter_mut()
            .flat_map(|strip| &mut strip.edges)
            .flatten()
            .for_each(|corner| *corner *= scale);
        for root in model.nodes.iter_mut().filter(|node| node.parent.is_none()) {
            root.transform = Mat4::from_scale(Vec3::splat(scale)) * root.transform;
        }
        check_size(&facets, &strips, scale)?;

        let (rungs, ends) = rails::rungs(&strips);
        let stations =
            section::stations(&facets, &rungs, ends).filter(|stations| stations.len() > 4);
        let astray = || {
            PieceError::Unfit("there is not 4 m of road between the entry and the exit; check where they are marked".into())
        };
        let forwards = Way::new(stations.ok_or_else(astray)?).map_err(PieceError::Unfit)?;
        let backwards = forwards.reversed().ok().filter(|_| !options.one_way);
        let ways: Vec<Way> = [forwards].into_iter().chain(backwards).collect();

        let road = &ways[0].road;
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
                &ways.iter().map(|way| &way.road).collect::<Vec<_>>(),
            )
            .with_margin(),
            core: Cells::core(road),
            snug: edges(0.0).iter().any(|a| {
                edges(road.length())
                    .iter()
                    .any(|b| a.distance(*b) < 6.0 * cells::SIZE.x)
            }),
            ways,
        })
    }

    /// What its set calls it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How often it is picked, against the other pieces of its set.
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// Metres for each unit of the model that it was made from.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// Its model, scaled to metres.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Whether it is only ever laid from its entry.
    pub fn is_one_way(&self) -> bool {
        self.ways.len() == 1
    }

    /// Its road, from entry to exit. Distances on it are rounded so that it is whole metres long.
    pub fn road(&self) -> &Road {
        &self.ways[0].road
    }

    /// The true metres along its centre line.
    pub fn length(&self) -> f32 {
        rails::length(self.road().stations.iter().map(|station| station.position))
    }

    /// Its entry and its exit.
    pub fn ends(&self) -> [PieceEnd; 2] {
        [0.0, self.road().length()]
            .map(|distance| self.road().at(distance))
            .map(|station| PieceEnd {
                position: station.position,
                forward: station.forward,
            })
    }

    /// The m/s that its jumps and loops need, or 0 if it has none.
    pub fn least_speed(&self) -> f32 {
        self.road()
            .stunts()
            .iter()
            .map(|stunt| stunt.least_speed)
            .fold(0.0, f32::max)
    }

    /// How many cells it occupies. A cell is 1.5 m square and 1 m high.
    pub fn cell_count(&self) -> usize {
        self.whole.count()
    }

    /// The least and the greatest corner of each unbroken stack of those cells.
    pub fn cells(&self) -> impl Iterator<Item = (Vec3, Vec3)> + '_ {
        self.whole.stacks()
    }

    /// Its deck and barriers in few triangles, for a physics engine.
    pub fn collision_mesh(&self) -> Mesh {
        self.road().deck_mesh()
    }
}

fn check(model: &Model, options: &PieceOptions) -> Result<(), PieceError> {
    let triangles: usize = model
        .nodes
        .iter()
        .flat_map(|node| &node.parts)
        .map(|part| part.mesh.triangle_count())
        .sum();
    let cause = if !Piece::WEIGHTS.contains(&options.weight) {
        format!(
            "the weight is {}; it must be above zero, from 0.000001 to 1000000",
            options.weight
        )
    } else if let Some(scale) = options.scale.filter(|scale| !(1e-6..=1e6).contains(scale)) {
        format!("the scale is {scale}; it must be above zero, from 0.000001 to 1000000")
    } else if [options.entry, options.exit]
        .iter()
        .flatten()
        .any(|end| !end.is_finite())
    {
        "the entry and the exit must each be three numbers".to_owned()
    } else if triangles > MAX_TRIANGLES {
        format!(
            "the model has {triangles} triangles, and a piece may have {MAX_TRIANGLES}; simplify it"
        )
    } else {
        return Ok(());
    };
    Err(PieceError::Unfit(cause))
}

fn check_size(
    facets: &[facets::Facet],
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
    let cause = if !USABLE_WIDTHS.contains(&width) {
        format!(
            "the road is {width:.2} m wide, and must be from 3.5 to 100 m; a scale of {} would suit it",
            usable_scale(width / scale)
        )
    } else if !is_small {
        "the piece is too large: the limits are 600 m across, 110 m high and 3 km of road, within 100 km of its origin".to_owned()
    } else {
        return Ok(());
    };
    Err(PieceError::Unfit(format!("at a scale of {scale}, {cause}")))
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
