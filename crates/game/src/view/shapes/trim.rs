//! The parts of a car that the game moves or repaints, which it knows by the names of their materials.

use super::crowd::upload;
use crate::view::roster::Decal;
use glam::{Mat3, Mat4, Quat, Vec3, vec3};
use switchback_content::scenery::lettering;
use switchback_model::{Color, Mesh, Part};
use switchback_render::{Finish, Renderer, Shape};

/// The second colours of liveries, as 0xRRGGBB.
const ACCENTS: [u32; 5] = [0xfffaf0, 0x1c2038, 0xffd428, 0x20d8e8, 0xff58a8];

type Bounds = (Vec3, Vec3);

pub(super) fn bounds<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Option<Bounds> {
    let all = parts.into_iter().filter_map(|part| part.mesh.bounds());
    all.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// Whether a part is in a car's own livery.
pub(super) fn is_livery(part: &Part) -> bool {
    matches!(
        &*part.material.name,
        "livery 1" | "livery 2" | "livery 3" | "race number"
    )
}

/// The livery of the car with a decal. With none, it is as it was modelled.
pub(super) fn livery(renderer: &Renderer, parts: &[Part], decal: Option<Decal>) -> Shape {
    let Some(Decal { number, pattern }) = decal else {
        return upload(renderer, parts);
    };
    let mut meshes = Vec::new();
    for part in parts {
        let mut finish = Finish::new(part.material.clone());
        match part
            .material
            .name
            .strip_prefix("livery ")
            .and_then(|zone| zone.parse::<usize>().ok())
        {
            // One zone in four is left in the body's paint.
            Some(zone) => {
                finish.painted = (pattern + zone) % 4 == 1;
                finish.material.color = Color::hex(ACCENTS[(pattern + 2) % ACCENTS.len()]);
            }
            None => meshes.extend(digits(part, number).map(|mesh| (mesh, Finish::default()))),
        }
        meshes.push((part.mesh.clone(), finish));
    }
    renderer.upload(&Vec::from_iter(
        meshes.iter().map(|(mesh, finish)| (mesh, finish.clone())),
    ))
}

/// A number that fits on a flat plate. On a roof it reads from behind.
fn digits(plate: &Part, number: usize) -> Option<Mesh> {
    let ((least, most), mut text) = (plate.mesh.bounds()?, lettering(&number.to_string()));
    let out = plate
        .mesh
        .vertices
        .iter()
        .map(|vertex| vertex.normal)
        .sum::<Vec3>()
        .try_normalize()?;
    let up = (if out.y.abs() > 0.7 { Vec3::Z } else { Vec3::Y })
        .reject_from_normalized(out)
        .normalize();
    let (right, (low, high)) = (up.cross(out), text.bounds()?);
    let room = (most - least)
        .dot(up.abs())
        .min((most - least).dot(right.abs()));
    for vertex in &mut text.vertices {
        vertex.color = Color::hex(0x14182c);
    }
    let frame =
        Mat4::from_mat3(Mat3::from_cols(right, up, out) * 0.9 * room / (high - low).length());
    Some(text.transformed(
        Mat4::from_translation(least.midpoint(most) + 0.008 * out)
            * frame
            * Mat4::from_translation(-low.midpoint(high)),
    ))
}

/// The person at the wheel.
pub(super) struct Driver {
    pub body: Shape,
    /// Two raised arms, about the same origin.
    pub arms: Shape,
    /// The middle of the driver's base, and their height in metres.
    seat: Vec3,
    height: f32,
}

impl Driver {
    pub fn new(renderer: &Renderer, parts: &[Part]) -> Option<Self> {
        let (least, most) = bounds(parts)?;
        let (seat, height) = (least.midpoint(most).with_y(least.y), most.y - least.y);
        let mut arms = Mesh::default();
        for side in [-1.0, 1.0] {
            let shoulder = seat + height * vec3(0.2 * side, 0.42, 0.0);
            let place = Mat4::from_scale_rotation_translation(
                Vec3::splat(height),
                Quat::from_rotation_z(-0.5 * side),
                shoulder,
            );
            arms.append(
                &Mesh::smooth_lathe(&[(0.08, 0.0), (0.065, 0.62)], 6, Color::hex(0x2f6fe8)),
                place,
            );
            arms.append(
                &Mesh::smooth_lathe(
                    &[(0.0, 0.56), (0.11, 0.64), (0.1, 0.76), (0.0, 0.8)],
                    6,
                    Color::WHITE,
                ),
                place,
            );
        }
        Some(Self {
            body: upload(renderer, parts),
            arms: renderer.upload(&[(&arms, Finish::default())]),
            seat,
            height,
        })
    }

    /// The transform in the car's space of a driver who leans to the left by `lean`, from −1 to 1, or who
    /// has been cheering for some seconds, and so is standing up.
    pub fn pose(&self, lean: f32, cheer: Option<f32>) -> Mat4 {
        let (rise, roll) = cheer.map_or((0.0, -0.38 * lean), |seconds| {
            (
                (3.0 * seconds).min(1.0) * (0.5 + 0.06 * libm::sinf(9.0 * seconds)),
                0.2 * libm::sinf(4.5 * seconds),
            )
        });
        Mat4::from_rotation_translation(
            Quat::from_rotation_z(roll),
            self.seat + Vec3::Y * rise * self.height,
        ) * Mat4::from_translation(-self.seat)
    }
}

/// A car's coil springs, which are all drawn as copies of the first.
pub(super) struct Springs {
    pub coil: Shape,
    places: Vec<Bounds>,
}

impl Springs {
    pub fn new(renderer: &Renderer, parts: &[Part]) -> Option<Self> {
        let places = Vec::from_iter(parts.iter().filter_map(|part| part.mesh.bounds()));
        places.first().filter(|(least, most)| most.y > least.y)?;
        Some(Self {
            coil: upload(renderer, &parts[..1]),
            places,
        })
    }

    /// The transform of each in the car's space, given how many metres each wheel is above its place at rest.
    pub fn poses(&self, lifts: [f32; 4]) -> impl Iterator<Item = Mat4> {
        let top = |(least, most): Bounds| least.midpoint(most).with_y(most.y);
        let first = self.places[0];
        self.places.iter().map(move |&(least, most)| {
            let wheel = 2 * usize::from(most.z < 0.0) + usize::from(most.x < 0.0);
            let stretch = (most.y - least.y - lifts[wheel]) / (first.1.y - first.0.y);
            Mat4::from_translation(top((least, most)))
                * Mat4::from_scale(vec3(1.0, stretch.max(0.3), 1.0))
                * Mat4::from_translation(-top(first))
        })
    }
}
