//! Soft sprites of light and shade: halos round lamps, their streaks on a wet road, and contact shadows.

use glam::{Mat4, Vec2, Vec3, vec2};
use switchback_content::scenery::Theme;
use switchback_model::Color;
use switchback_render::{Camera, TransparentVertex};
use switchback_sim::{Car, CarState};

/// Metres by which a sprite floats over the road, to avoid z-fighting.
const LIFT: f32 = 0.08;
/// Metres from the eye within which a street lamp has a halo.
const HALO_RANGE: f32 = 190.0;
const LAMPLIGHT: [u8; 3] = [255, 214, 140];
const TAIL_LIGHT: [u8; 3] = [255, 44, 30];
/// The corners of a square's two triangles, from its middle.
pub(super) const QUAD: [Vec2; 6] = [
    vec2(-1.0, -1.0),
    vec2(1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, -1.0),
    vec2(1.0, 1.0),
    vec2(-1.0, 1.0),
];

/// Adds a soft ellipse from its two half axes. `vertex` colours each corner, given its place on the disc.
pub(super) fn add_sprite(
    vertices: &mut Vec<TransparentVertex>,
    centre: Vec3,
    [across, along]: [Vec3; 2],
    vertex: impl Fn(Vec3, Vec2) -> TransparentVertex,
) {
    vertices.extend(
        QUAD.map(|place| vertex(centre + across * place.x + along * place.y, place).on_disc(place)),
    );
}

/// The directions in the world of the right and of the top of a picture.
pub(super) fn picture_axes(camera: &Camera) -> [Vec3; 2] {
    let right = camera.forward.cross(camera.up).normalize_or(Vec3::X);
    [right, right.cross(camera.forward).normalize_or(Vec3::Y)]
}

fn add_glow(
    vertices: &mut Vec<TransparentVertex>,
    centre: Vec3,
    axes: [Vec3; 2],
    color: [u8; 3],
    strength: f32,
) {
    if strength > 0.01 {
        add_sprite(vertices, centre, axes, |at, _| {
            TransparentVertex::new(at, color, strength).additive()
        });
    }
}

/// A halo, which is drawn a little nearer than its lamp so that the lamp does not cut into it.
fn add_halo(
    vertices: &mut Vec<TransparentVertex>,
    camera: &Camera,
    (lamp, radius): (Vec3, f32),
    color: [u8; 3],
    strength: f32,
) {
    let nearer = lamp + (camera.eye - lamp).normalize_or_zero() * 0.5 * radius;
    add_glow(
        vertices,
        nearer,
        picture_axes(camera).map(|axis| axis * radius),
        color,
        strength,
    );
}

pub fn street_lamps(
    lamps: &[Vec3],
    darkness: f32,
    camera: &Camera,
    vertices: &mut Vec<TransparentVertex>,
) {
    for &lamp in lamps {
        let away = lamp.distance(camera.eye);
        let strength = ((HALO_RANGE - away) / 60.0)
            .min((away - 4.0) / 10.0)
            .min(1.0);
        add_halo(
            vertices,
            camera,
            (lamp, 2.6),
            LAMPLIGHT,
            0.6 * darkness.sqrt() * strength,
        );
    }
}

/// The point of the road under a car and a little above it, unless the car is off the road.
fn ground(car: &Car, transform: Mat4) -> Option<Vec3> {
    let (place, position) = (car.place(), transform.w_axis.truncate());
    let touch = car
        .vehicle()
        .wheels()
        .iter()
        .find(|wheel| wheel.contact.is_some());
    let height = match touch {
        Some(_) if place.height.abs() > 0.6 => 0.0,
        None if place.station.surface_at(place.offset).is_none() || place.height < -0.6 => {
            return None;
        }
        _ => place.height,
    };
    Some(position + place.station.up * (LIFT - height))
}

/// Darkens the road under a car, less as the car rises. A `marker` is a pool of a player's colour round it.
pub fn contact_shadow(
    car: &Car,
    transform: Mat4,
    marker: Option<Color>,
    vertices: &mut Vec<TransparentVertex>,
) {
    let Some(centre) = ground(car, transform) else {
        return;
    };
    let ([width, _, length], up) = (car.spec().body().size, car.place().station.up);
    let flat = |axis: Vec3| transform.transform_vector3(axis).reject_from_normalized(up);
    let axes = [flat(Vec3::X * width), flat(Vec3::Z * 0.82 * length)];
    if let Some(color) = marker {
        let round = [flat(Vec3::X), flat(Vec3::Z)].map(|axis| axis * 1.15 * length);
        add_sprite(vertices, centre, round, |at, _| {
            TransparentVertex::new(at, color.to_srgb(), 1.0)
        });
    }
    let opacity = 0.95 / (1.0 + 0.4 * centre.distance(transform.w_axis.truncate()));
    add_sprite(vertices, centre, axes, |at, _| {
        TransparentVertex::new(at, [10, 12, 44], opacity)
    });
}

/// The glare of a car's lamps. `lamps` holds its left headlight and its left brake light.
pub fn car_lamps(
    car: &Car,
    transform: Mat4,
    lamps: [Option<Vec3>; 2],
    (theme, opacity): (&Theme, f32),
    camera: &Camera,
    vertices: &mut Vec<TransparentVertex>,
) {
    let (forward, up) = (
        transform.z_axis.truncate().normalize(),
        car.place().station.up,
    );
    let to_eye = (camera.eye - transform.w_axis.truncate()).normalize_or_zero();
    let braking = f32::from(car.vehicle().state() == CarState::Braking);
    let kinds = [
        (LAMPLIGHT, theme.darkness, 1.0),
        (
            TAIL_LIGHT,
            (0.6 * theme.darkness + 0.6 * braking).min(1.0),
            -1.0,
        ),
    ];
    for (lamp, (color, strength, way)) in lamps.into_iter().zip(kinds) {
        let Some(lamp) = lamp else { continue };
        let strength = opacity * strength * (0.3 + 1.5 * way * forward.dot(to_eye)).clamp(0.0, 1.0);
        for side in [-1.0, 1.0] {
            let at = transform.transform_point3(lamp.with_x(side * lamp.x));
            add_halo(vertices, camera, (at, 0.55), color, strength);
            if let Some(road) =
                ground(car, transform).filter(|_| theme.is_wet && !car.place().station.tunnel)
            {
                // A wet road draws a light out towards whoever sees it.
                let (along, under) = (
                    to_eye.reject_from_normalized(up) * 2.2,
                    at - up * (at - road).dot(up),
                );
                add_glow(
                    vertices,
                    under + along,
                    [along.cross(up) * 0.14, along],
                    color,
                    strength.sqrt() * 0.7,
                );
            }
        }
    }
}
