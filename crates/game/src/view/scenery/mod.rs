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
use switchback_content::scenery::{
    Chunk, Chunks, Figure, Land, Landscape, LandscapeOptions, Layer, Mover, Setting, Theme,
};
use switchback_model::{Material, Mesh};
use switchback_render::{Draw, Effect, Finish, Renderer, Shape, Sky};
use switchback_track::{Layout, Point, Road, Terrain, Track};

/// Metres from the lowest of a road of pieces down to the land, which clears its hills and balloons.
const DEPTH: f32 = 105.0;

/// Metres from the eye within which grass is drawn.
const DETAIL_RANGE: f32 = 110.0;

pub struct Scenery {
    /// The static meshes, merged by where they stand, so that a frame takes few draws and culls the
    /// rest.
    chunks: Vec<Shape>,
    /// The grass, each chunk with the box round it.
    details: Vec<(Shape, (Vec3, Vec3))>,
    canopy: Vec<Shape>,
    /// Each with no figure, and that figure's shape.
    movers: Vec<(Mover, Shape)>,
    /// The position of each lamp that is lit.
    pub lamps: Vec<Vec3>,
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
    (sky.glow, sky.bloom) = (own.glow, 0.35 + 0.65 * theme.darkness);
    sky.with_fog_distance(own.fog_distance)
}

/// How a layer of scenery is shaded.
fn finish(layer: Layer, is_wet: bool) -> Finish {
    let glossy = |roughness| {
        let mut material = Material::default();
        material.roughness = roughness;
        Finish::new(material)
    };
    match layer {
        Layer::Lit => Finish::default().with_effect(Effect::Wind),
        Layer::Emissive => glowing(),
        Layer::Paving if is_wet => glossy(0.12),
        Layer::Paving | Layer::Roadside => Finish::default(),
        Layer::Water => glossy(0.3).with_effect(Effect::Ripples),
    }
}

pub fn upload_figure(renderer: &Renderer, figure: &Figure) -> Shape {
    renderer.upload(&[
        (&figure.lit, finish(Layer::Lit, false)),
        (&figure.emissive, glowing()),
    ])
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
        land: &Land,
        (theme, setting): (&Theme, &Setting),
        (options, quality): (LandscapeOptions, Quality),
        paint: &Mesh,
    ) -> Self {
        let mut landscape =
            Landscape::new(road, land, theme, &at_quality(options, quality), setting);
        landscape.merge_road();
        landscape.chunks.spread(Layer::Paving, paint);
        Self::upload(renderer, landscape, (theme, setting))
    }

    /// The island that a road of pieces hangs over. It is the land of a pentagonal circuit, without
    /// the road.
    pub fn far_below(renderer: &Renderer, theme: &Theme) -> Self {
        let corners = [
            (-260.0, -150.0),
            (40.0, -330.0),
            (330.0, -90.0),
            (210.0, 260.0),
            (-170.0, 300.0),
        ];
        let track = Track::new(Layout::closed(corners.map(|(x, z)| Point::new(x, 0.0, z))))
            .expect("a pentagon is a track");
        // From so far above, the sparse land looks the same.
        let options = at_quality(LandscapeOptions::default(), Quality::Low);
        Self {
            depth: DEPTH,
            ..Self::upload(
                renderer,
                Landscape::wild(
                    track.road(),
                    &Land::plain(&Terrain::new(track.road())),
                    theme,
                    &options,
                ),
                (theme, &Setting::default()),
            )
        }
    }

    fn upload(
        renderer: &Renderer,
        landscape: Landscape,
        (theme, setting): (&Theme, &Setting),
    ) -> Self {
        let model = |(name, model): (&String, &std::sync::Arc<switchback_model::Model>)| {
            let copies = landscape.models.iter().filter(|copy| copy.0 == *name);
            (
                upload(renderer, model.parts().map(|(part, _)| part)),
                copies.map(|copy| copy.1).collect(),
            )
        };
        let shape = |chunk: &Chunk| {
            renderer.upload(&Vec::from_iter(
                chunk
                    .layers()
                    .map(|(layer, mesh)| (mesh, finish(layer, theme.is_wet))),
            ))
        };
        let shapes = |chunks: &Chunks| chunks.meshes().map(shape).collect();
        let boxed = |chunk: &Chunk| {
            Some((
                shape(chunk),
                chunk.layers().find_map(|(_, mesh)| mesh.bounds())?,
            ))
        };
        let mover = |mut mover: Mover| {
            let shape = upload_figure(renderer, &std::mem::take(&mut mover.figure));
            (mover, shape)
        };
        let sea = if landscape.has_sea {
            Layer::Water
        } else {
            Layer::Roadside
        };
        Self {
            chunks: shapes(&landscape.chunks),
            details: landscape.details.meshes().filter_map(boxed).collect(),
            canopy: shapes(&landscape.canopy),
            movers: landscape.movers.into_iter().map(mover).collect(),
            lamps: landscape.lamps,
            models: setting.models.iter().map(model).collect(),
            sea_reach: landscape.sea.bounds().map_or(1.0, |(_, most)| most.x),
            backdrop: renderer
                .upload(&[(&landscape.backdrop, glowing().with_effect(Effect::Haze))]),
            sea: renderer.upload(&[(&landscape.sea, finish(sea, false))]),
            sea_level: landscape.sea_level,
            depth: 0.0,
            stands: landscape.stands,
        }
    }

    /// The draws at a time in seconds. `canopy` is the opacity of what arches over the road.
    pub fn draws(&self, eye: Vec3, time: f64, canopy: f32) -> Vec<Draw<'_>> {
        let under_eye = Mat4::from_translation(eye.with_y(self.sea_level - self.depth));
        let [mut backdrop, mut sea] =
            [&self.backdrop, &self.sea].map(|shape| Draw::new(shape, under_eye));
        backdrop.shadow = false;
        backdrop.fog = false;
        sea.shadow = false;
        let place = Mat4::from_translation(Vec3::NEG_Y * self.depth);
        let near = self
            .details
            .iter()
            .filter(|(_, (least, most))| eye.clamp(*least, *most).distance(eye) < DETAIL_RANGE);
        let grass = near.map(|(shape, _)| {
            let mut draw = Draw::new(shape, place);
            draw.shadow = false;
            draw
        });
        self.standing(place, time, canopy)
            .chain(grass)
            .chain([backdrop, sea])
            .collect()
    }

    /// The draws for a camera that may be far off, with sea for some metres round a point. `place` is
    /// the transform from the road's space.
    fn seen_from_above(&self, place: Mat4, middle: Vec3, reach: f32, time: f64) -> Vec<Draw<'_>> {
        let level = place.transform_point3(Vec3::Y * self.sea_level).y;
        let scale = Mat4::from_scale(Vec3::splat(reach / self.sea_reach));
        let mut sea = Draw::new(
            &self.sea,
            Mat4::from_translation(middle.with_y(level)) * scale,
        );
        sea.shadow = false;
        self.standing(place, time, 0.0).chain([sea]).collect()
    }

    fn standing(&self, place: Mat4, time: f64, canopy: f32) -> impl Iterator<Item = Draw<'_>> {
        let copies = self.models.iter().flat_map(move |(shape, copies)| {
            copies
                .iter()
                .map(move |copy| Draw::new(shape, place * *copy))
        });
        let see_through = |shape, transform, opacity: f32| {
            let mut draw = Draw::new(shape, transform);
            (draw.opacity, draw.shadow) = (opacity, opacity == 1.0);
            draw
        };
        let moving = self.movers.iter().flat_map(move |(mover, shape)| {
            mover
                .transforms(time)
                .map(move |own| see_through(shape, place * own, mover.opacity))
        });
        let overhead = self
            .canopy
            .iter()
            .filter(move |_| canopy > 0.0)
            .map(move |shape| see_through(shape, place, canopy));
        self.chunks
            .iter()
            .map(move |chunk| Draw::new(chunk, place))
            .chain(copies)
            .chain(moving)
            .chain(overhead)
    }
}
