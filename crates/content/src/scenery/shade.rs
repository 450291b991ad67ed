//! The light that is baked into vertices: the shade round what stands on the land, and pools under lamps.

use super::Theme;
use super::field::{Field, smoothstep};
use switchback_model::glam::{Vec2, Vec3, Vec3Swizzles, vec3};
use switchback_model::{Color, Mesh};
use switchback_track::{Terrain, Theme as Kind};

/// Metres from a lamp's foot to the edge of its pool of light.
const POOL: f32 = 14.0;
/// How many times brighter the middle of a pool is, in each of red, green and blue.
const LAMPLIGHT: Vec3 = vec3(11.0, 4.2, 0.3);

pub(super) struct Shade<'a> {
    terrain: &'a Terrain,
    theme: &'a Theme,
    occlusion: Field,
    lamplight: Field,
}

impl<'a> Shade<'a> {
    pub fn new(terrain: &'a Terrain, theme: &'a Theme) -> Self {
        let none = Field::new(terrain, |_| 0.0);
        Self {
            terrain,
            theme,
            occlusion: none.clone(),
            lamplight: none,
        }
    }

    /// Shades the ground under and round something that is some metres from its middle to its edge.
    pub fn occlude(&mut self, plan: Vec2, radius: f32) {
        let reach = 1.4 * radius + 4.0;
        self.occlusion.stamp(plan, reach, |shade, away| {
            shade + (1.0 - shade) * 0.6 * (1.0 - away / reach)
        });
    }

    pub fn light(&mut self, plan: Vec2) {
        self.lamplight.stamp(plan, POOL, |light, away| {
            light.max(smoothstep(POOL, 0.0, away))
        });
    }

    /// Bakes the light of its lamps into a tunnel's lining.
    pub fn bake_lining(&self, mesh: &mut Mesh) {
        let light = match self.theme.kind {
            Kind::Neon => vec3(0.7, 0.45, 2.0),
            Kind::Glacier => vec3(1.0, 2.1, 3.0),
            Kind::Coast => vec3(0.8, 1.6, 1.7),
            Kind::Alpine | Kind::City => vec3(1.5, 1.3, 1.1),
            _ => vec3(2.0, 1.2, 0.6),
        };
        for vertex in &mut mesh.vertices {
            vertex.color = Color(vertex.color.0 * light).shade(1.0);
        }
    }

    /// Bakes the light into the vertices of the land or the road.
    pub fn bake(&self, mesh: &mut Mesh) {
        for vertex in &mut mesh.vertices {
            let (plan, height) = (vertex.position.xz(), vertex.position.y);
            let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|way| self.terrain.height(plan + 16.0 * way));
            let hollow = (around.iter().sum::<f32>() / 4.0 - height) / 12.0;
            let grounded = smoothstep(6.0, 2.0, height - self.terrain.height(plan));
            let shade = (self.occlusion.at(plan) * grounded + hollow.clamp(0.0, 0.6)).min(1.0);
            // A pale surface would turn white, so it gains less.
            let light = self.lamplight.at(plan) * self.theme.darkness
                / (1.0 + 7.0 * vertex.color.0.max_element());
            let factor = Color::WHITE.mix(self.theme.shade, shade).0 + LAMPLIGHT * light;
            vertex.color = Color(vertex.color.0 * factor).shade(1.0);
        }
    }
}
