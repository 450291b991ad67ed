//! A landscape on the GPU, and the workbench that stands in for one in the editors.

mod workbench;

pub use workbench::Workbench;

use crate::view::quality::Quality;
use glam::{Mat4, Vec3};
use switchback_content::scenery::{Landscape, LandscapeOptions, Theme};
use switchback_model::{Material, Mesh};
use switchback_render::{Draw, Finish, Renderer, Shape, Sky};
use switchback_track::{Layout, Point, Road, Terrain, Track};

/// Metres from the lowest of a road of pieces down to the land, which clears its hills and balloons.
const DEPTH: f32 = 105.0;

pub struct Scenery {
    /// The static meshes, merged by where they stand, so that a frame takes few draws and culls the
    /// rest.
    chunks: Vec<Shape>,
    /// The backdrop and the sea travel with the camera, so they are never reached.
    backdrop: Shape,
    sea: Shape,
    sea_level: f32,
    /// Metres by which all of the scenery is lowered.
    depth: f32,
    /// The transforms of the grandstands.
    pub stands: Vec<Mat4>,
}

/// A theme's light, as the renderer takes it.
pub fn sky(theme: &Theme) -> Sky {
    let (own, mut sky) = (theme.sky, Sky::default());
    (sky.zenith, sky.horizon, sky.to_sun) = (own.zenith, own.horizon, own.to_sun);
    (sky.sunlight, sky.skylight, sky.groundlight) = (own.sunlight, own.skylight, own.groundlight);
    sky.with_fog_distance(own.fog_distance)
}

fn at_quality(mut options: LandscapeOptions, quality: Quality) -> LandscapeOptions {
    options.is_sparse = quality == Quality::Low;
    options
}

impl Scenery {
    /// Builds and uploads a track's scenery. `paint` is any extra mesh that lies on the road.
    pub fn new(
        renderer: &Renderer,
        road: &Road,
        terrain: &Terrain,
        theme: &Theme,
        (options, quality): (LandscapeOptions, Quality),
        paint: &Mesh,
    ) -> Self {
        let mut landscape = Landscape::new(road, terrain, theme, &at_quality(options, quality));
        for (part, _) in landscape.road.parts() {
            landscape.chunks.spread(&part.mesh);
        }
        landscape.chunks.spread(paint);
        Self::upload(renderer, landscape)
    }

    /// The island that a road of pieces hangs over. It is the land of a pentagonal circuit, without
    /// the road.
    pub fn far_below(renderer: &Renderer, theme: &Theme, quality: Quality) -> Self {
        let corners = [
            (-260.0, -150.0),
            (40.0, -330.0),
            (330.0, -90.0),
            (210.0, 260.0),
            (-170.0, 300.0),
        ];
        let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z))))
            .expect("a pentagon is a track");
        let options = at_quality(LandscapeOptions::default(), quality);
        Self {
            depth: DEPTH,
            ..Self::upload(renderer, Landscape::wild(track.road(), theme, &options))
        }
    }

    fn upload(renderer: &Renderer, landscape: Landscape) -> Self {
        let upload = |mesh, material| renderer.upload(&[(mesh, Finish::new(material))]);
        let mut unlit = Material::default();
        unlit.emissive = switchback_model::Color::WHITE;
        let mut water = Material::default();
        water.roughness = 0.25;
        Self {
            chunks: landscape
                .chunks
                .meshes()
                .map(|chunk| {
                    renderer.upload(&[
                        (&chunk.lit, Finish::default()),
                        (&chunk.emissive, Finish::new(unlit.clone())),
                    ])
                })
                .collect(),
            backdrop: upload(&landscape.backdrop, unlit),
            sea: upload(&landscape.sea, water),
            sea_level: landscape.sea_level,
            depth: 0.0,
            stands: landscape.stands,
        }
    }

    pub fn draws(&self, eye: Vec3) -> Vec<Draw<'_>> {
        let under_eye = Mat4::from_translation(eye.with_y(self.sea_level - self.depth));
        let [mut backdrop, mut sea] =
            [&self.backdrop, &self.sea].map(|shape| Draw::new(shape, under_eye));
        backdrop.shadow = false;
        backdrop.fog = false;
        sea.shadow = false;
        let chunks = self
            .chunks
            .iter()
            .map(|chunk| Draw::new(chunk, Mat4::from_translation(Vec3::NEG_Y * self.depth)));
        chunks.chain([backdrop, sea]).collect()
    }
}
