//! A cinematic scene: its land, its props, its crowd and its car.

use super::bench::bench;
use super::{DraftView, Stage};
use crate::view::effects::scene_effects;
use crate::view::quality::Quality;
use crate::view::scene_player::ScenePlayer;
use crate::view::scenery::{Scenery, Theme};
use crate::view::shapes::car::LoadedCar;
use crate::view::shapes::car::Stance;
use crate::view::shapes::crowd::{CrowdShapes, upload};
use glam::{DVec3, Mat4};
use std::sync::Arc;
use switchback_cinema::{Light, Prop, Take};
use switchback_content::props_model;
use switchback_model::Mesh;
use switchback_render::{Camera, Draw, Renderer, Scene, Shape, Sky, Stats, Target};
use switchback_track::{Road, Terrain};

/// A scene's shapes on the GPU. Each is kept with what it was made from, and made again when that
/// changes.
#[derive(Default)]
pub struct Set {
    land: Option<Land>,
    props: Option<LoadedProps>,
    car: Option<LoadedCar>,
    crowd: Option<CrowdShapes>,
}

struct Land {
    road: Arc<Road>,
    light: Light,
    scenery: Scenery,
    sky: Sky,
}

impl Land {
    fn new(renderer: &Renderer, take: &Take, quality: Quality) -> Self {
        let (scene, road) = (take.scene(), take.road());
        let mut theme = Theme::of(scene.layout.theme);
        if scene.light == Light::Dusk {
            theme = theme.at_dusk();
        }
        let terrain = Terrain::new(road);
        Self {
            road: road.clone(),
            light: scene.light,
            scenery: Scenery::new(renderer, road, &terrain, &theme, quality, &Mesh::default()),
            sky: theme.sky,
        }
    }

    fn is_of(&self, take: &Take) -> bool {
        Arc::ptr_eq(&self.road, take.road()) && self.light == take.scene().light
    }
}

struct LoadedProps {
    props: Vec<Prop>,
    /// The origin of the shape's space, in the scene file's coordinates.
    origin: DVec3,
    shape: Shape,
}

impl Set {
    /// Uploads the props, the car and the crowd if they have changed, and poses the crowd.
    fn load(&mut self, renderer: &Renderer, player: &ScenePlayer) {
        let (scene, origin) = (player.take.scene(), player.take.road().origin());
        self.props.take_if(|loaded| {
            loaded.props != scene.props || loaded.origin.distance(origin) > 1000.0
        });
        if self.props.is_none() {
            let model = props_model(&scene.props, origin);
            self.props = Some(LoadedProps {
                props: scene.props.clone(),
                origin,
                shape: upload(renderer, model.parts().map(|(part, _)| part)),
            });
        }
        self.car.take_if(|car| !car.is_of(&player.model));
        if self.car.is_none() {
            self.car = Some(LoadedCar::hero(renderer, &player.model));
        }
        let acts: Vec<_> = player.take.acts(player.time).collect();
        let count = scene.audience.count as usize;
        CrowdShapes::load(&mut self.crowd, renderer, count, player.merging).pose(&acts);
    }

    /// The draws of the car, the props and the crowd. `road_to_world` places the road's space.
    fn draws(&self, player: &ScenePlayer, road_to_world: Mat4) -> Vec<Draw<'_>> {
        let mut draws = Vec::new();
        if let Some(car) = &self.car {
            let pose = player.take.drive().at(player.time);
            let stance = Stance {
                space: road_to_world * pose.ground(),
                body: pose.body,
                wheels: pose.wheels(),
            };
            draws.extend(car.shape.placed(stance, player.paint, pose.is_braking));
        }
        if let Some(props) = &self.props {
            let offset = Mat4::from_translation(player.take.local(props.origin));
            draws.push(Draw::new(&props.shape, road_to_world * offset));
        }
        if let Some(crowd) = &self.crowd {
            draws.extend(crowd.draws(road_to_world));
        }
        draws
    }
}

impl Stage {
    /// Draws a scene in its finished landscape.
    pub(super) fn draw_scene(
        &mut self,
        player: &ScenePlayer,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        let take = &player.take;
        self.set.load(&self.renderer, player);
        let land = self
            .set
            .land
            .take()
            .filter(|land| land.is_of(take))
            .unwrap_or_else(|| Land::new(&self.renderer, take, self.quality));
        // The stands are emptied while draws are counted, so that only the scene's own crowd is in
        // the count.
        let stands = if player.shows_figures {
            &[][..]
        } else {
            &land.scenery.stands
        };
        self.spectators
            .seat(&self.renderer, stands, camera, player.time);
        let mut draws = self.set.draws(player, Mat4::IDENTITY);
        draws.extend(self.spectators.draws());
        draws.extend(land.scenery.draws(camera.eye));
        let vertices = scene_effects(take, player.time, camera, player.is_calm);
        let sky = land
            .sky
            .with_fog_distance(land.sky.fog_distance * self.quality.reach());
        let stats = self
            .renderer
            .render(&Scene::new(sky, draws, &vertices), camera, target);
        self.set.land = Some(land);
        stats
    }

    /// Draws a scene's path on the workbench, with the scene on it if there is one.
    pub(super) fn draw_director(
        &mut self,
        draft: &DraftView,
        player: Option<&ScenePlayer>,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        let (review, orbit) = (draft.review, draft.orbit);
        let bench = bench(&mut self.bench, &self.renderer, review.layout().theme);
        bench.load(&self.renderer, review, draft.is_moving);
        let mut draws = bench.draws(orbit);
        if let Some(player) = player {
            self.set.load(&self.renderer, player);
            draws.extend(self.set.draws(
                player,
                Mat4::from_translation(orbit.local(player.take.road().origin())),
            ));
        }
        self.renderer
            .render(&Scene::new(bench.sky(orbit), draws, &[]), camera, target)
    }
}
