//! Packs the maps of many materials into few textures, so that their parts can share a draw.

mod page;
mod plan;
mod thrift;
mod tile;

use crate::group::group_by;
use crate::report::Report;
use crate::{Alpha, LeftOut, Material, Mesh, Model, Part, Pool, Pose, Reason, Wrap};
use glam::Vec2;
use indexmap::IndexMap;
use std::sync::Arc;
use tile::Tile;

/// How far UVs may stray over an edge, in widths of their texture, and not count as tiling.
const SLACK: f32 = 2e-3;
/// The height on the screen, in pixels, down to which a model's tiles should not bleed in an engine
/// that uses every mip level. It is under the 32 that is promised, for surfaces seen at a slant.
const SMALLEST_HEIGHT: f32 = 24.0;

/// What goes into an atlas, and how large it may be.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AtlasOptions {
    /// A texture with a side of more pixels than this stays separate.
    pub max_texture: u32,
    /// No texture ends with a longer side, and each atlas is scaled down until it is one texture of
    /// at most that. Under 16 counts as 16. With none, an atlas takes as many of 4096 as it needs.
    pub max_size: Option<u32>,
    /// Whether materials that differ in glTF extensions, such as their specular values, all take
    /// the first one's.
    pub evens_extensions: bool,
}

impl Default for AtlasOptions {
    fn default() -> Self {
        Self {
            max_texture: 1024,
            max_size: None,
            evens_extensions: false,
        }
    }
}

/// Gives the parts of some models one material where it can, and moves their UVs to suit. Flat
/// colours go in too, and what is the same is stored once. Returns what was left out.
pub fn atlas(models: &mut [Model], options: &AtlasOptions) -> Vec<LeftOut> {
    let (max_size, mut pool) = (options.max_size.map(|size| size.max(16)), Pool::default());
    let mut uses: Vec<Use> = Vec::new();
    for model in models {
        pool.share_textures(model);
        let spans = spans(model);
        let parts = model.nodes.iter_mut().flat_map(|node| &mut node.parts);
        let drawn = parts
            .zip(spans)
            .filter(|(part, _)| part.mesh.triangle_count() > 0);
        uses.extend(drawn.map(|(part, span)| Use { part, span }));
    }
    shrink(&mut uses, max_size);

    // One use of a material that tiles keeps all its uses out, since its maps are needed anyway.
    let (mut report, mut fit) = (Report::default(), Vec::new());
    for look in looks(uses) {
        match reason(&look, options) {
            Some(reason) => note(&mut report, &look, &reason),
            None => fit.push(look),
        }
    }
    let extensions =
        |look: &Look| (!options.evens_extensions).then(|| material(look).fixed_extensions());
    let mut groups = group_by(thrift::tint_by_vertex(fit), extensions);
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    for other in groups.iter().skip(1) {
        let (usual, own) = (
            material(&groups[0][0]).fixed_extensions(),
            material(&other[0]).fixed_extensions(),
        );
        let differing = own
            .keys()
            .chain(usual.keys().filter(|name| !own.contains_key(*name)))
            .filter(|name| own.get(*name) != usual.get(*name));
        let reason = Reason::Extensions(differing.cloned().collect::<Vec<_>>().join(" and "));
        other
            .iter()
            .for_each(|look| note(&mut report, look, &reason));
    }
    for group in groups {
        let group = thrift::without_repeats(group, &mut report);
        for group in thrift::split_by_maps(group, &mut report) {
            if group.len() > 1 {
                pack(group, max_size);
            }
        }
    }
    report.entries
}

/// A part that may go into an atlas.
struct Use<'a> {
    part: &'a mut Part,
    /// The pixels on the screen that the whole width of its maps covers, at [`SMALLEST_HEIGHT`].
    span: f32,
}

/// Parts whose materials look the same.
type Look<'a> = Vec<Use<'a>>;

fn looks<'a>(uses: impl IntoIterator<Item = Use<'a>>) -> Vec<Look<'a>> {
    group_by(uses, |own| own.part.material.look())
}

fn material<'a>(look: &'a Look) -> &'a Material {
    &look[0].part.material
}

fn note(report: &mut Report, look: &Look, reason: &Reason) {
    for own in look {
        report.note(&own.part.material.name, reason.clone());
    }
}

/// The [`Use::span`] of each part of a model. It is infinite for a part whose UVs are at one point.
fn spans(model: &Model) -> Vec<f32> {
    let (least, greatest) = model.bounds().unwrap_or_default();
    let size = greatest - least;
    // Something that lies flat is judged by its width.
    let height = if size.y > 1e-3 * size.max_element() {
        size.y
    } else {
        size.max_element()
    };
    let span = |mesh: Mesh| {
        let (mut area, mut uv_area) = (0.0, 0.0);
        for [a, b, c] in mesh.triangles() {
            area += f64::from(
                (b.position - a.position)
                    .cross(c.position - a.position)
                    .length(),
            );
            uv_area += f64::from((b.uv - a.uv).perp_dot(c.uv - a.uv).abs());
        }
        Some((area / uv_area).sqrt() as f32 / height * SMALLEST_HEIGHT)
            .filter(|&span| span > 0.0)
            .unwrap_or(f32::INFINITY)
    };
    Pose::new(model).each_mesh().map(span).collect()
}

/// Shrinks each texture to the size limit.
fn shrink(uses: &mut [Use], max_size: Option<u32>) {
    let mut known = IndexMap::new();
    for map in uses
        .iter_mut()
        .flat_map(|own| own.part.material.maps_mut())
        .flatten()
    {
        let ((width, height), longest) = (map.size(), map.longest());
        if let Some(most) = max_size.filter(|&most| most < longest) {
            let side =
                |side: u32| (u64::from(side) * u64::from(most) / u64::from(longest)).max(1) as u32;
            let shrunk = known
                .entry(map.clone())
                .or_insert_with(|| Arc::new(map.resized(side(width), side(height))));
            *map = shrunk.clone();
        }
    }
}

fn reason(look: &Look, options: &AtlasOptions) -> Option<Reason> {
    let material = material(look);
    let longest = material
        .textures()
        .map(|map| map.longest())
        .max()
        .unwrap_or(0);
    if material.keeps_maps {
        Some(Reason::Marked)
    } else if longest > options.max_texture.min(plan::LARGEST_TILE) {
        Some(Reason::Large(longest))
    } else if longest > 1
        && look
            .iter()
            .any(|own| window(&own.part.mesh, material).is_none())
    {
        Some(Reason::Tiles)
    } else if material.alpha != Alpha::Opaque {
        Some(Reason::Transparent)
    } else {
        None
    }
}

/// The corner of the one copy of its maps that a mesh's UVs lie in, if they do lie in one.
fn window(mesh: &Mesh, material: &Material) -> Option<Vec2> {
    let uvs = mesh
        .indices
        .iter()
        .map(|&index| mesh.vertices[index as usize].uv);
    let (least, most) = uvs.fold((Vec2::MAX, Vec2::MIN), |(least, most), uv| {
        (least.min(uv), most.max(uv))
    });
    let is_home = least.min_element() >= -SLACK && most.max_element() <= 1.0 + SLACK;
    let corner = if is_home {
        Vec2::ZERO
    } else {
        (least + SLACK).floor()
    };
    let repeats = |axis: usize| {
        corner[axis] == 0.0
            || material
                .textures()
                .all(|map| map.wrap[axis] == Wrap::Repeat)
    };
    ((most - corner).max_element() <= 1.0 + SLACK && repeats(0) && repeats(1)).then_some(corner)
}

fn pack(looks: Vec<Look>, max_size: Option<u32>) {
    let shared = tile::shared(&looks.iter().map(material).collect::<Vec<_>>());
    let tiled = looks
        .into_iter()
        .map(|look| (Tile::new(material(&look), &shared), look));
    let (mut tiles, mut users) = (Vec::new(), Vec::<Look>::new());
    for same in group_by(tiled, |(tile, _)| tile.clone()) {
        tiles.push(same[0].0.clone());
        users.push(same.into_iter().flat_map(|(_, look)| look).collect());
    }
    let spans: Vec<f32> = users
        .iter()
        .map(|look| {
            look.iter()
                .map(|own| own.span)
                .fold(f32::INFINITY, f32::min)
        })
        .collect();
    let plan = plan::Plan::best(&tiles, &spans, max_size);
    for (look, place) in users.into_iter().zip(page::paint(&plan, &tiles, &shared)) {
        for Use { part, .. } in look {
            let corner = window(&part.mesh, &part.material).unwrap_or_default();
            for vertex in &mut part.mesh.vertices {
                vertex.uv =
                    place.corner + place.size * (vertex.uv - corner).clamp(Vec2::ZERO, Vec2::ONE);
            }
            part.material = place.material.clone();
        }
    }
}
