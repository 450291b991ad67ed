//! Particles of smoke, spray, sparks and light, drawn as soft sprites.

use super::lights::{add_sprite, picture_axes};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::TAU;
use switchback_render::{Camera, TransparentVertex};
use switchback_sim::TICK;
use switchback_track::GRAVITY;

const MAX_PARTICLES: usize = 600;

#[derive(Clone, Copy)]
pub enum Kind {
    /// Smoke or dust, which swells and hangs.
    Puff,
    /// Water or snow, which is flung up and soon falls.
    Spray,
    /// A bright streak that falls under gravity. It holds the velocity of the car that made it, which the
    /// camera shares, and so which is no part of its streak.
    Spark(Vec3),
    /// A boost's flame, which soon shrinks away.
    Flame,
    /// One length of a ribbon of light that is left in the air. It holds half of that length.
    Trail(Vec3),
    /// A shock wave that spreads round an axis.
    Ring(Vec3),
}

#[derive(Clone, Copy)]
struct Particle {
    kind: Kind,
    color: [u8; 3],
    position: Vec3,
    velocity: Vec3,
    /// The fraction of its life that has passed.
    age: f32,
}

#[derive(Clone, Default)]
pub struct Particles(Vec<Particle>);

impl Particles {
    pub fn add(&mut self, kind: Kind, color: [u8; 3], position: Vec3, velocity: Vec3) {
        self.add_aged(kind, color, position, velocity, 0.0);
    }

    /// Adds a particle that has already lived the fraction `age` of its life.
    pub fn add_aged(
        &mut self,
        kind: Kind,
        color: [u8; 3],
        position: Vec3,
        velocity: Vec3,
        age: f32,
    ) {
        if self.0.len() < MAX_PARTICLES || matches!(kind, Kind::Ring(_)) {
            self.0.push(Particle {
                kind,
                color,
                position,
                velocity,
                age,
            });
        }
    }

    pub fn tick(&mut self) {
        self.0.retain_mut(|particle| {
            // `life` is in seconds, `drag` is the fraction of speed lost each second, and `rise` is
            // an upward acceleration in m/s².
            let (life, drag, rise) = match particle.kind {
                Kind::Puff => (0.65, 2.0, 1.5),
                Kind::Spray => (0.4, 1.2, -6.0),
                Kind::Spark(_) => (0.4, 0.4, -GRAVITY),
                Kind::Flame => (0.15, 0.0, 0.0),
                Kind::Trail(_) => (0.22, 0.0, 0.0),
                Kind::Ring(_) => (0.34, 0.0, 0.0),
            };
            particle.velocity += (Vec3::Y * rise - particle.velocity * drag) * TICK;
            particle.position += particle.velocity * TICK;
            particle.age += TICK / life;
            particle.age < 1.0
        });
    }

    pub fn draw(&self, camera: &Camera, vertices: &mut Vec<TransparentVertex>) {
        let facing = picture_axes(camera);
        for &Particle {
            kind,
            color,
            position,
            velocity,
            age,
        } in &self.0
        {
            // Smoke at the lens would hide the road, and cost a frame to fill.
            let near_fade = ((position - camera.eye).dot(camera.forward) / 3.0 - 0.8).min(1.0);
            if near_fade <= 0.0 {
                continue;
            }
            let left = (1.0 - age) * near_fade;
            let streak = |along: Vec3, width: f32| {
                [
                    along.cross(position - camera.eye).normalize_or(facing[0]) * width,
                    along,
                ]
            };
            let round = |radius: f32| facing.map(|axis| axis * radius);
            let plain = |opacity: f32| move |at, _| TransparentVertex::new(at, color, opacity);
            match kind {
                Kind::Puff => add_sprite(
                    vertices,
                    position + facing[1] * 0.6 * age.sqrt(),
                    round(0.35 + 0.95 * age.sqrt()),
                    |at, place| {
                        // Its underside is in a blue shade.
                        let light = Vec3::new(0.72, 0.76, 0.9).lerp(Vec3::ONE, 0.5 + 0.5 * place.y);
                        let color = (Vec3::from(color.map(f32::from)) * light)
                            .to_array()
                            .map(|level| level as u8);
                        TransparentVertex::new(at, color, 0.45 * left)
                    },
                ),
                Kind::Spray => add_sprite(
                    vertices,
                    position,
                    round(0.25 + 0.8 * age),
                    plain(0.42 * left),
                ),
                Kind::Spark(carrier) => {
                    let along = ((velocity - carrier) * 0.05).clamp_length_min(0.1);
                    add_sprite(
                        vertices,
                        position,
                        streak(along, 0.075),
                        plain((3.0 * left).min(1.0)),
                    );
                }
                Kind::Flame => {
                    add_sprite(
                        vertices,
                        position,
                        round(0.5 * (1.0 - 0.7 * age)),
                        plain(0.7 * near_fade),
                    );
                    add_sprite(vertices, position, round(0.3 * (1.0 - age)), |at, _| {
                        TransparentVertex::new(at, [255, 240, 200], left).additive()
                    });
                }
                Kind::Trail(along) => add_sprite(
                    vertices,
                    position,
                    streak(2.0 * along, 0.15 * (1.0 - 0.5 * age)),
                    plain(0.85 * left),
                ),
                Kind::Ring(axis) => add_ring(
                    vertices,
                    (position, axis),
                    1.3 + 2.2 * age.sqrt(),
                    color,
                    (1.8 * left).min(1.0),
                ),
            }
        }
    }
}

/// Adds a band round an axis through a centre, which fades towards both of its edges.
fn add_ring(
    vertices: &mut Vec<TransparentVertex>,
    (centre, axis): (Vec3, Vec3),
    radius: f32,
    color: [u8; 3],
    opacity: f32,
) {
    const SIDES: u8 = 20;
    let out = axis.any_orthonormal_vector();
    let corners = (0..SIDES).flat_map(|side| {
        [
            (side, -1.0),
            (side + 1, -1.0),
            (side + 1, 1.0),
            (side, -1.0),
            (side + 1, 1.0),
            (side, 1.0),
        ]
    });
    vertices.extend(corners.map(|(side, edge): (u8, f32)| {
        let way = Quat::from_axis_angle(axis, TAU * f32::from(side) / f32::from(SIDES)) * out;
        TransparentVertex::new(
            centre + way * radius * (1.0 + 0.12 * opacity * edge),
            color,
            opacity,
        )
        .on_disc(Vec2::X * edge)
    }));
}
