//! A whole track as one model, for other programs.

use super::{Chunks, HazardModel, Placed, Setting, Theme, fork_sign, land, placed};
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Color, Material, Mesh, Model, ModelError, Part};
use switchback_track::{
    Hazard, MeshOptions, PropKind, Road, Side, Terrain, TimeOfDay, Track, Weather,
};

/// The most triangles in all the copies of a maker's own models, in millions.
const MAX_MILLIONS: usize = 5;
/// The brightness of the sun, in lux.
const SUN: f32 = 3.0;

fn parts(lit: Mesh, glowing: Mesh) -> Vec<Part> {
    let mut lamp = Material::new("lamps", Color::WHITE);
    lamp.emissive = Color::WHITE;
    let all = [(lit, Material::default()), (glowing, lamp)].into_iter();
    all.filter(|part| part.0.triangle_count() > 0)
        .map(|(mesh, material)| Part { mesh, material })
        .collect()
}

fn merged(chunks: &Chunks) -> Vec<Part> {
    let figure = chunks.merged();
    parts(figure.lit, figure.emissive)
}

/// Adds a node for each of a road's forks' signs, and for each hazard as it is at the green light.
pub fn add_fixtures(model: &mut Model, road: &Road, theme: &Theme) {
    for (index, fork) in road.forks().iter().enumerate() {
        let station = road.at(fork.sign);
        let [frame, arrows] = fork_sign(
            fork.sides[0],
            station.reach(Side::Left).max(station.reach(Side::Right)),
            theme,
        );
        model.add_node(
            &format!("fork-{}", index + 1),
            station.frame(),
            parts(frame, arrows),
        );
    }
    let hazards = road
        .with_side_roads()
        .flat_map(|road| road.hazards().iter().map(move |hazard| (road, hazard)));
    for (index, (road, hazard)) in hazards.enumerate() {
        let HazardModel {
            mut fixed,
            lamps,
            moving,
        } = HazardModel::new(hazard, theme);
        let name = format!("hazard-{}-{}", index + 1, hazard.kind.name());
        let frame =
            road.at(hazard.distance).frame() * Mat4::from_translation(Vec3::X * hazard.offset);
        fixed.add(&lamps);
        model.add_node(&name, frame, parts(fixed, Mesh::default()));
        if hazard.kind.is_moving() {
            // A train that is out of sight is shown as it crosses.
            let pose = HazardModel::pose(hazard, 0.0).unwrap_or(Mat4::IDENTITY);
            model.add_node(
                &format!("{name}-moving"),
                frame * pose,
                parts(moving, Mesh::default()),
            );
            describe(model, hazard);
        }
    }
}

fn describe(model: &mut Model, hazard: &Hazard) {
    if let Some(node) = model.nodes.last_mut() {
        node.set_extras(&[
            ("period", hazard.period.into()),
            ("phase", hazard.phase.into()),
        ]);
    }
}

/// A track's roads, hazards and props, in the road's space. It has its land too if the maker has
/// shaped or furnished that, and a sun if they have chosen the sky. A sign's node is named `sign:` and
/// then its text.
pub fn track_model(track: &Track, setting: &Setting, step: f64) -> Result<Model, ModelError> {
    let (road, layout, theme) = (track.road(), track.layout(), setting.colors());
    let (terrain, mut options) = (Terrain::new(road), MeshOptions::default());
    options.step = step;
    let has_tunnels = road
        .with_side_roads()
        .any(|road| !road.tunnels().is_empty());
    let has_land = has_tunnels
        || !layout.hills.is_empty()
        || !layout.props.is_empty()
        || layout.weather == Weather::Snow;
    if has_land {
        options.palette = theme.road.clone();
    }
    let mut model = road.model(&terrain, &options);
    add_fixtures(&mut model, road, &theme);
    if has_land {
        model.add("land", land(&terrain, &theme));
        let mut water = Chunks::default();
        placed::ponds(&mut water, &terrain, &theme);
        if !terrain.ponds().is_empty() {
            model.add_node("water", Mat4::IDENTITY, merged(&water));
        }
    }
    let mut triangles = 0;
    for (index, prop) in layout
        .props
        .iter()
        .enumerate()
        .filter(|(_, prop)| prop.kind != PropKind::Water)
    {
        let placed = Placed::new(prop, road, &terrain);
        let name = match prop.kind {
            PropKind::Sign => format!("sign:{}", prop.text),
            kind => format!("prop-{}-{}", index + 1, kind.name()),
        };
        if prop.kind != PropKind::Model {
            let mut chunks = Chunks::default();
            Placed {
                transform: Mat4::IDENTITY,
                ..placed.clone()
            }
            .build(&mut chunks, &theme, setting);
            model.add_node(&name, placed.transform, merged(&chunks));
        } else if let Some(own) = setting.models.get(&prop.text) {
            triangles += own
                .parts()
                .map(|(part, _)| part.mesh.triangle_count())
                .sum::<usize>();
            if triangles > 1_000_000 * MAX_MILLIONS {
                return Err(ModelError::TooMany(
                    MAX_MILLIONS,
                    "million triangles in its props",
                ));
            }
            model.add_node(
                &name,
                placed.transform,
                own.parts().map(|(part, _)| part.clone()).collect(),
            );
            model.credit(own);
        }
    }
    if (layout.time, layout.weather) != (TimeOfDay::Day, Weather::Clear) {
        let facing = switchback_model::glam::camera::rh::view::look_to_mat4(
            Vec3::ZERO,
            -theme.sky.to_sun.normalize(),
            Vec3::Y,
        )
        .inverse();
        let mut sun = switchback_model::Node::new(
            &format!("sun-{}-{}", layout.time.name(), layout.weather.name()),
            None,
            facing,
        );
        sun.set_sun(theme.sky.sunlight.0 * SUN);
        model.nodes.push(sun);
    }
    Ok(model)
}
