//! The crowd and normal maps, drawn on a real device.

use crate::view::shapes::crowd::CrowdShapes;
use glam::{Mat4, Vec3, vec3};
use std::sync::Arc;
use switchback_cinema::{Act, Crowd, Merging};
use switchback_content::scenery::Theme;
use switchback_model::{Color, Mesh, Model, Texture};
use switchback_render::{Camera, Draw, Finish, Renderer, Scene, Stats};

const SIZE: [u32; 2] = [640, 360];

struct Studio {
    renderer: Renderer,
}

impl Studio {
    fn new() -> Self {
        let (device, queue) = crate::view::headless::device().unwrap();
        Self {
            renderer: Renderer::new(&device, &queue, switchback_render::Shading::Fine),
        }
    }

    fn picture(&mut self, draws: Vec<Draw>, eye: Vec3, focus: Vec3) -> (Stats, Vec<[u8; 4]>) {
        let (target, camera) = (
            self.renderer.target(SIZE),
            Camera::new(eye, focus - eye, 0.6),
        );
        let mut sky = crate::view::scenery::sky(&Theme::alpine());
        // The sun is behind the camera, and not so high that a slope makes no difference.
        sky.to_sun = vec3(-0.42, 0.55, 0.72);
        let stats = self
            .renderer
            .render(&Scene::new(sky, draws, &[]), &camera, &target);
        let picture = self.renderer.read(&target).picture().unwrap();
        (stats, picture.rgba().as_chunks().0.to_vec())
    }

    fn crowd(
        &mut self,
        (merging, max_joints): (Merging, usize),
        acts: &[Act],
        [eye, focus]: [Vec3; 2],
    ) -> (Stats, Vec<[u8; 4]>) {
        let crowd = Crowd::new(
            &switchback_content::outfits(),
            acts.len(),
            merging,
            max_joints,
        )
        .unwrap();
        let mut crowd = CrowdShapes::new(&self.renderer, Arc::new(crowd));
        crowd.pose(acts);
        self.picture(crowd.draws(Mat4::IDENTITY).collect(), eye, focus)
    }
}

/// The fraction of pixels that differ by at most 8 of 255 in every channel.
fn likeness(a: &[[u8; 4]], b: &[[u8; 4]]) -> f64 {
    a.iter()
        .zip(b)
        .filter(|(a, b)| a.iter().zip(*b).all(|(a, b)| a.abs_diff(*b) <= 8))
        .count() as f64
        / a.len() as f64
}

fn ranks() -> Vec<Act> {
    (0..50)
        .map(|number| {
            Act::new(
                number,
                vec3((number % 10) as f32 - 4.5, 0.0, -1.5 * (number / 10) as f32),
                0.0,
                3.0,
                (number % 3) as f32 / 2.0,
            )
        })
        .collect()
}

#[test]
fn fifty_take_250_50_20_and_1_draws_and_look_the_same() {
    let (mut studio, view) = (Studio::new(), [vec3(0.0, 5.0, 9.5), vec3(0.0, 0.7, -2.0)]);
    let most = Model::JOINTS_IN_A_DRAW;
    let ways = [
        (Merging::None, most),
        (Merging::ByCharacter, most),
        (Merging::ByOutfit, most),
        (Merging::Whole, most),
        (Merging::Whole, 200),
    ];
    let pictures = ways.map(|way| studio.crowd(way, &ranks(), view));
    // The sky is the one other draw.
    assert_eq!(
        pictures.each_ref().map(|own| own.0.draws - 1),
        [250, 50, 20, 1, 3]
    );
    assert!(
        likeness(
            &pictures[0].1,
            &studio.picture(Vec::new(), view[0], view[1]).1
        ) < 0.75
    );
    for (stats, pixels) in &pictures[1..] {
        let likeness = likeness(pixels, &pictures[0].1);
        println!(
            "{} draws: {:.3}% of pixels match",
            stats.skinned_draws,
            100.0 * likeness
        );
        assert!(likeness >= 0.99 && stats.triangles == pictures[0].0.triangles);
    }
}

#[test]
fn one_who_walks_away_from_a_merged_crowd_is_still_drawn() {
    let (mut studio, mut acts, way) = (
        Studio::new(),
        ranks(),
        (Merging::Whole, Model::JOINTS_IN_A_DRAW),
    );
    let view = [vec3(10.0, 1.0, 4.0), vec3(14.5, 1.0, 0.0)];
    let (stats, without) = studio.crowd(way, &acts, view);
    assert_eq!(stats.skinned_draws, 0);
    acts[9].place.translation.x += 10.0;
    assert!(likeness(&studio.crowd(way, &acts, view).1, &without) < 0.98);
}

#[test]
fn a_normal_map_is_lit_as_the_slope_that_it_stands_for() {
    let mut studio = Studio::new();
    let mut lit = |normal: Vec3, mapped: Option<Vec3>| {
        let (mut mesh, mut finish) = (Mesh::default(), Finish::default());
        mesh.add_face(
            &[
                vec3(-1., -1., 0.),
                vec3(1., -1., 0.),
                vec3(1., 1., 0.),
                vec3(-1., 1., 0.),
            ],
            Color::hex(0xb0b0b0),
        );
        for vertex in &mut mesh.vertices {
            vertex.normal = normal;
            vertex.uv = (vertex.position.x, -vertex.position.y).into();
        }
        let pixel = mapped.map(|own| {
            (own * 127.0 + 128.0)
                .extend(255.0)
                .to_array()
                .map(|level| level as u8)
        });
        finish.material.normal_map = pixel
            .and_then(|pixel| Texture::new(1, 1, pixel.into()))
            .map(Arc::new);
        let shape = studio.renderer.upload(&[(&mesh, finish)]);
        studio
            .picture(
                vec![Draw::new(&shape, Mat4::IDENTITY)],
                Vec3::Z * 3.0,
                Vec3::ZERO,
            )
            .1
    };
    for slope in [vec3(0.6, 0.0, 0.8), vec3(0.0, -0.6, 0.8)] {
        let mapped = lit(Vec3::Z, Some(slope));
        assert!(
            likeness(&mapped, &lit(slope, None)) > 0.99
                && likeness(&mapped, &lit(Vec3::Z, None)) < 0.7
        );
    }
}
