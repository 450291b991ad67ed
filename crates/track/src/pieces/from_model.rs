//! Makes a piece of a model: finds its road, scales it, and holds it to the limits.

use super::cells::{self, Cells};
use super::directed::DirectedRoad;
use super::strip::{self, Found};
use super::{Piece, PieceError, PieceOptions, facets, rails, section};
use crate::Side;
use glam::{Mat4, Vec3};
use std::ops::RangeInclusive;
use switchback_model::Model;

pub(super) const MAX_TRIANGLES: usize = 200_000;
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

impl Piece {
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
