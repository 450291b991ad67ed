//! A race in macroquad, with no plugin: the kit gives triangles and transforms, and this draws them.
//! The arrows drive, Shift drifts and R rescues.

use macroquad::prelude::*;
use std::error::Error;
use std::sync::Arc;
use switchback_model::{Color as Tint, Mesh as Triangles};
use switchback_sim::{
    CarSpec, ChaseCamera, Controls, Driver, Heat, Manual, Pacer, Race, Rival, RivalSpec, TICK,
    World, glam as kit,
};
use switchback_track::{Layout, MeshOptions, Point, Terrain, Track};

const CARS: usize = 6;
/// The player starts at the back.
const PLAYER: usize = CARS - 1;

#[macroquad::main("Switchback in macroquad")]
async fn main() -> Result<(), Box<dyn Error>> {
    let points = [
        (0, 0, 0),
        (140, 0, 0),
        (170, 6, -70),
        (70, 2, -60),
        (-20, 0, -110),
    ];
    let track = Track::new(Layout::closed(
        points.map(|(x, y, z)| Point::new(x.into(), y.into(), z.into())),
    ))?;
    let spec = Arc::new(CarSpec::default());
    let race = Race::new_in(
        World::RoadOnly,
        track.road().clone(),
        vec![spec.clone(); CARS],
        3,
    )?;
    let mut drivers: Vec<Box<dyn Driver>> = Vec::new();
    drivers.extend(
        (0..PLAYER as u64).map(|seed| Box::new(Rival::new(RivalSpec::default(), seed)) as _),
    );
    drivers.push(Box::new(Manual));
    let (mut heat, mut pacer, mut camera) = (
        Heat::new(race, drivers),
        Pacer::default(),
        ChaseCamera::default(),
    );

    let floor = track.road().bounds().0.y - 0.3;
    let road = track
        .road()
        .mesh(&Terrain::level(floor), &MeshOptions::default());
    let road = meshes(&road);
    let bodies = RivalSpec::COLOURS.map(|(_, paint)| meshes(&car_body(&spec, Tint::hex(paint))));
    let wheel = meshes(&wheel(spec.axles()[0].radius));
    loop {
        let mut inputs = [Controls::default(); CARS];
        inputs[PLAYER] = keys();
        for _ in 0..pacer.advance(get_frame_time().into()) {
            heat.step(&inputs);
            camera.follow(heat.race(), &heat.race().cars()[PLAYER], TICK);
        }

        let (race, player) = (heat.race(), &heat.race().cars()[PLAYER]);
        let view = camera.view(
            race,
            player,
            pacer.blend(),
            screen_width() / screen_height(),
        );
        let [position, target, up] = [view.eye, view.focus, view.up].map(vector);
        set_camera(&Camera3D {
            position,
            target,
            up,
            fovy: view.field_of_view,
            z_near: 0.3,
            ..Default::default()
        });
        clear_background(SKYBLUE);
        draw_plane(Vec3::Y * floor, vec2(900.0, 900.0), None, DARKGREEN);
        draw(&road, kit::Mat4::IDENTITY);
        for (car, body) in race.cars().iter().zip(&bodies) {
            let stance = car.stance(pacer.blend());
            draw(body, stance.body.transform());
            for transform in stance.wheel_transforms() {
                draw(&wheel, transform);
            }
        }

        set_default_camera();
        let (lap, place) = ((player.lap_times().len() + 1).min(3), race.position(PLAYER));
        draw_text(
            format!("Lap {lap}   Place {place}   {:.1} s", race.time()),
            20.0,
            40.0,
            36.0,
            WHITE,
        );
        next_frame().await;
    }
}

fn keys() -> Controls {
    let held = |key| f32::from(is_key_down(key));
    Controls::new(
        held(KeyCode::Up),
        held(KeyCode::Down),
        held(KeyCode::Left) - held(KeyCode::Right),
    )
    .with_drift(is_key_down(KeyCode::LeftShift))
    .with_rescue(is_key_down(KeyCode::R))
}

/// The kit and macroquad have different versions of `glam`, and `mint` is between them.
fn vector(vector: kit::Vec3) -> Vec3 {
    mint::Vector3::from(vector).into()
}

fn car_body(spec: &CarSpec, paint: Tint) -> Triangles {
    let (centre, size) = (spec.hull().centre, 2.0 * spec.hull().half_size);
    let step = kit::Vec3::Y * size.y / 4.0;
    let mut body = Triangles::cuboid(centre - step, size * kit::vec3(0.8, 0.5, 1.0), paint);
    body.add(&Triangles::cuboid(
        centre + step,
        size * kit::vec3(0.7, 0.5, 0.45),
        Tint::hex(0x27384f),
    ));
    body
}

/// A tyre whose axle is along X.
fn wheel(radius: f32) -> Triangles {
    let upright = Triangles::lathe(&[(radius, -0.16), (radius, 0.16)], 10, Tint::hex(0x22242b));
    upright.transformed(kit::Mat4::from_rotation_z(std::f32::consts::FRAC_PI_2))
}

/// Triangles in batches that one of macroquad's draws can hold. It has no lights, so they are shaded here.
fn meshes(triangles: &Triangles) -> Vec<Mesh> {
    let vertex = |&index: &u32| {
        let own = triangles.vertices[index as usize];
        let light = 0.7 + 0.3 * own.normal.dot(kit::vec3(0.36, 0.8, 0.48));
        let [red, green, blue] = own.color.shade(light).to_srgb();
        Vertex::new2(
            vector(own.position),
            Vec2::ZERO,
            Color::from_rgba(red, green, blue, 255),
        )
    };
    let batch = |indices: &[u32]| Mesh {
        vertices: indices.iter().map(vertex).collect(),
        indices: (0..indices.len() as u16).collect(),
        texture: None,
    };
    triangles.indices.chunks(4800).map(batch).collect()
}

fn draw(meshes: &[Mesh], transform: kit::Mat4) {
    let transform = Mat4::from(mint::ColumnMatrix4::from(transform));
    for mesh in meshes {
        let place = |vertex: &Vertex| Vertex {
            position: transform.transform_point3(vertex.position),
            ..*vertex
        };
        draw_mesh(&Mesh {
            vertices: mesh.vertices.iter().map(place).collect(),
            indices: mesh.indices.clone(),
            texture: None,
        });
    }
}
