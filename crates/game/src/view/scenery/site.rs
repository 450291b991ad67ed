//! The editor's view of the real place: the land and the scenery as they were when the track was last
//! left alone, with the road and the props as they are now.

use super::{Scenery, at_quality, upload_figure};
use crate::view::orbit::Orbit;
use crate::view::quality::Quality;

use glam::Mat4;
use std::sync::Arc;
use switchback_content::scenery::{
    Chunks, Land, Landscape, LandscapeOptions, Placed, Setting, Theme,
};
use switchback_model::Model;
use switchback_render::{Draw, Finish, Renderer, Shape, Sky};
use switchback_track::edit::Review;
use switchback_track::{MeshOptions, Road, Terrain};

/// Metres of road beyond which the scenery is sparse, so that it is still built quickly.
const LONG: f64 = 3000.0;
/// The most props that are shown while they are being painted or moved.
const MOST_LIVE_PROPS: usize = 400;

/// A track that has been left alone for a moment, with its land.
pub struct Place {
    pub review: Arc<Review>,
    pub road: Arc<Road>,
    pub land: Land,
    pub setting: Setting,
}

pub struct Site {
    pub place: Arc<Place>,
    pub theme: Theme,
    scenery: Scenery,
    road: Shape,
    /// A later review than the place's, with its road, and its props that the scenery lacks.
    live: Option<(Arc<Review>, Option<Shape>, Shape)>,
}

fn upload(renderer: &Renderer, model: &Model) -> Shape {
    let parts = model
        .parts()
        .map(|(part, _)| (&part.mesh, Finish::new(part.material.clone())));
    renderer.upload(&Vec::from_iter(parts))
}

impl Site {
    /// `setting` is the place's, with its lettering.
    pub fn new(
        renderer: &Renderer,
        place: &Arc<Place>,
        setting: &Setting,
        quality: Quality,
    ) -> Self {
        let (theme, mut options) = (
            setting.colors(),
            at_quality(LandscapeOptions::default(), quality),
        );
        options.is_sparse |= place.road.length() > LONG;
        let landscape = Landscape::new(&place.road, &place.land, &theme, &options, setting);
        Self {
            place: place.clone(),
            road: upload(renderer, &landscape.road),
            scenery: Scenery::upload(renderer, landscape, (&theme, setting)),
            theme,
            live: None,
        }
    }

    /// Builds what has changed since the place was left alone, unless that is built already.
    pub fn follow(&mut self, renderer: &Renderer, review: &Arc<Review>) {
        self.live.take_if(|live| !Arc::ptr_eq(&live.0, review));
        let Place {
            review: settled,
            road,
            land,
            setting,
        } = &*self.place;
        if self.live.is_some() || Arc::ptr_eq(settled, review) {
            return;
        }
        let mut options = MeshOptions::default();
        options.palette = self.theme.road.clone();
        // With the land far above it, the road has no banks or pillars, which would not meet the old land.
        let preview = review
            .road()
            .map(|road| upload(renderer, &road.preview(&Terrain::level(1e6), &options)));
        let (old, mut chunks) = (&settled.layout().props, Chunks::default());
        let props = review.layout().props.iter().enumerate();
        let changed = props.filter(|(index, prop)| {
            old.len() <= review.layout().props.len() && old.get(*index) != Some(prop)
        });
        for (_, prop) in changed.take(MOST_LIVE_PROPS) {
            Placed::new(prop, road, &land.terrain).build(&mut chunks, &self.theme, setting);
        }
        self.live = Some((
            review.clone(),
            preview,
            upload_figure(renderer, &chunks.merged()),
        ));
    }

    pub fn sky(&self, orbit: &Orbit) -> Sky {
        super::sky(&self.theme).with_fog_distance(600.0 + 7.0 * orbit.distance as f32)
    }

    pub fn draws(&self, orbit: &Orbit, time: f64) -> Vec<Draw<'_>> {
        let space = |road: &Road| Mat4::from_translation(orbit.local(road.origin()));
        let settled = space(&self.place.road);
        let mut draws = self.scenery.seen_from_above(
            settled,
            orbit.local(orbit.focus),
            self.sky(orbit).fog_distance,
            time,
        );
        match &self.live {
            None => draws.push(Draw::new(&self.road, settled)),
            Some((review, road, props)) => {
                draws.extend(
                    road.as_ref()
                        .zip(review.road())
                        .map(|(shape, road)| Draw::new(shape, space(road))),
                );
                draws.push(Draw::new(props, settled));
            }
        }
        draws
    }
}
