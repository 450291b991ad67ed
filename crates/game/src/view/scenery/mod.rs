//! A landscape on the GPU, and the workbench that stands in for one in the editors.

mod lettering;
mod site;
mod workbench;

pub use lettering::with_lettering;
pub use site::{Place, Site};
pub use workbench::Workbench;

use crate::view::quality::Quality;
use crate::view::shapes::crowd::upload;
use crate::view::shapes::fixtures::glowing;
use glam::{Mat4, Vec3};
use switchback_content::scenery::{Landscape, LandscapeOptions, Setting, Theme};
use switchback_model::{Material, Mesh};
use switchback_render::{Draw, Finish, Renderer, Shape, Sky};
use switchback_track::{Layout, Point, Road, Terrain, Track};

/// Metres from the lowest of a road of pieces down to the land, which clears its hills and balloons.
const DEPTH: f32 = 105.0;

pub struct Scenery {
    /// The static meshes, merged by where they stand, so that a frame takes few draws and culls the
    /// rest.
    chunks: Vec<Shape>,
    /// Each of the maker's own models, with the transforms of its copies.
    models: Vec<(Shape, Vec<Mat4>)>,
    /// Metres from the middle of `sea` to its edge.
    sea_reach: f32,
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
        (theme, setting): (&Theme, &Setting),
        (options, quality): (LandscapeOptions, Quality),
        paint: &Mesh,
    ) -> Self {
        let mut landscape =
            Landscape::furnished(road, terrain, theme, &at_quality(options, quality), setting);
        for (part, _) in landscape.road.parts() {
            match part.material.emissive == switchback_model::Color::WHITE {
                true => landscape.chunks.spread_emissive(&part.mesh),
                false => landscape.chunks.spread(&part.mesh),
            }
        }
        landscape.chunks.spread(paint);
        Self::upload(renderer, landscape, setting)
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
            ..Self::upload(
                renderer,
                Landscape::wild(track.road(), theme, &options),
                &Setting::default(),
            )
        }
    }

    fn upload(renderer: &Renderer, landscape: Landscape, setting: &Setting) -> Self {
        let model = |(name, model): (&String, &std::sync::Arc<switchback_model::Model>)| {
            let copies = landscape.models.iter().filter(|copy| copy.0 == *name);
            (
                upload(renderer, model.parts().map(|(part, _)| part)),
                copies.map(|copy| copy.1).collect(),
            )
        };
        let mut water = Material::default();
        water.roughness = 0.25;
        Self {
            chunks: landscape
                .chunks
                .meshes()
                .map(|chunk| {
                    renderer.upload(&[
                        (&chunk.lit, Finish::default()),
                        (&chunk.emissive, glowing()),
                    ])
                })
                .collect(),
            models: setting.models.iter().map(model).collect(),
            sea_reach: landscape.sea.bounds().map_or(1.0, |(_, most)| most.x),
            backdrop: renderer.upload(&[(&landscape.backdrop, glowing())]),
            sea: renderer.upload(&[(&landscape.sea, Finish::new(water))]),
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
        self.standing(Mat4::from_translation(Vec3::NEG_Y * self.depth))
            .chain([backdrop, sea])
            .collect()
    }

    /// The draws for a camera that may be far off, with sea for some metres round a point. `place` is
    /// the transform from the road's space.
    fn seen_from_above(&self, place: Mat4, middle: Vec3, reach: f32) -> Vec<Draw<'_>> {
        let level = place.transform_point3(Vec3::Y * self.sea_level).y;
        let scale = Mat4::from_scale(Vec3::splat(reach / self.sea_reach));
        let mut sea = Draw::new(
            &self.sea,
            Mat4::from_translation(middle.with_y(level)) * scale,
        );
        sea.shadow = false;
        self.standing(place).chain([sea]).collect()
    }

    fn standing(&self, place: Mat4) -> impl Iterator<Item = Draw<'_>> {
        let copies = self.models.iter().flat_map(move |(shape, copies)| {
            copies
                .iter()
                .map(move |copy| Draw::new(shape, place * *copy))
        });
        self.chunks
            .iter()
            .map(move |chunk| Draw::new(chunk, place))
            .chain(copies)
    }
}
