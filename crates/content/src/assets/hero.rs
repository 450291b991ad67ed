//! A car dressed for its close-up.

use crate::CarModel;
use crate::assets::anatomy::enclosing;
use crate::assets::models::built_in;
use switchback_model::glam::{Vec2, Vec3};
use switchback_model::{Model, Part};

impl CarModel {
    /// A copy of the car with a colour map and a normal map for each plain part whose material has the name
    /// of a built-in finish. Any maps of its own are kept.
    pub fn hero(&self) -> Self {
        let (finishes, mut car) = (
            built_in(include_bytes!("../../assets/set/finishes.glb")),
            self.clone(),
        );
        let fittings = car.fittings.iter_mut().map(|fitting| &mut fitting.parts);
        for parts in car.wheels.iter_mut().chain(fittings).chain([&mut car.body]) {
            dress(parts, &finishes);
        }
        car
    }
}

/// The name of the finish that suits a material.
fn finish_name(material: &str) -> &str {
    match material {
        "livery 1" | "livery 2" | "livery 3" | "race number" => "white",
        "driver suit" => "trim",
        "driver helmet" | "driver visor" | "race spring" => "metal",
        name => name,
    }
}

/// A finish is three views, one above the other: from the side, from above and from an end. Each
/// face takes the one that it is nearest to facing.
fn dress(parts: &mut [Part], finishes: &Model) {
    let (least, greatest) =
        enclosing(parts.iter().filter_map(|part| part.mesh.bounds())).unwrap_or_default();
    for Part { mesh, material } in parts
        .iter_mut()
        .filter(|part| part.material.texture.is_none() && part.material.normal_map.is_none())
    {
        let Some((finish, _)) = finishes
            .parts()
            .find(|(finish, _)| finish.material.name == finish_name(&material.name))
        else {
            continue;
        };
        material.texture.clone_from(&finish.material.texture);
        material.normal_map.clone_from(&finish.material.normal_map);
        material.keeps_maps = true;
        for mut vertices in std::mem::take(mesh).triangles() {
            let view = vertices
                .iter()
                .map(|vertex| vertex.normal)
                .sum::<Vec3>()
                .abs()
                .max_position();
            for vertex in &mut vertices {
                let at = (vertex.position - least) / (greatest - least).max(Vec3::splat(1e-6));
                let (right, down) = [(at.z, 1.0 - at.y), (at.z, at.x), (at.x, 1.0 - at.y)][view];
                vertex.uv = Vec2::new(right, (view as f32 + 0.02 + 0.96 * down) / 3.0);
            }
            mesh.add_polygon(vertices);
        }
    }
}
