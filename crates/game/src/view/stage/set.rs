//! A cinematic scene: its land, its props, its crowd and its car.

use super::bench::bench;
use super::{DraftView, Stage};
use crate::view::effects::scene_effects;
use crate::view::quality::Quality;
use crate::view::scene_player::ScenePlayer;
use crate::view::scenery::{Scenery, sky};
use crate::view::shapes::car::{Appearance, LoadedCar, Stance};
use crate::view::shapes::crowd::{CrowdShapes, upload};
use glam::{DVec3, Mat4};
use std::sync::Arc;
use switchback_cinema::{Light, Prop};
use switchback_content::film::{PropKit, theme_of};
use switchback_content::scenery::{self, LandscapeOptions};
use switchback_model::{Mesh, Model};
use switchback_render::{Camera, Draw, Renderer, Scene, Shape, Sky, Stats, Target};
use switchback_track::Road;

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
    look: (Light, switchback_track::Theme),
    options: LandscapeOptions,
    scenery: Scenery,
    sky: Sky,
}

impl Land {
    fn new(renderer: &Renderer, player: &ScenePlayer, quality: Quality) -> Self {
        let (take, options) = (&player.take, player.landscape.clone());
        let (scene, road, theme) = (take.scene(), take.road(), theme_of(take.scene()));
        Self {
            road: road.clone(),
            look: (scene.light, scene.layout.theme),
            options: options.clone(),
            scenery: Scenery::new(
                renderer,
                road,
                &scenery::Land::plain(take.terrain()),
                (&theme, &Default::default()),
                (options, quality),
                &Mesh::default(),
            ),
            sky: sky(&theme),
        }
    }

    fn is_of(&self, player: &ScenePlayer) -> bool {
        let scene = player.take.scene();
        Arc::ptr_eq(&self.road, player.take.road())
            && self.look == (scene.light, scene.layout.theme)
            && self.options == player.landscape
    }
}

struct LoadedProps {
    kit: Arc<PropKit>,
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
            !Arc::ptr_eq(&loaded.kit, &player.props)
                || loaded.props != scene.props
                || loaded.origin.distance(origin) > 1000.0
        });
        if self.props.is_none() {
            // Props that are past the limit on triangles are refused when the film is exported.
            let mut model = player
                .props
                .placed(&scene.props, origin)
                .unwrap_or_default();
            model
                .combine(Model::JOINTS_IN_A_DRAW)
                .expect("props have no joints");
            self.props = Some(LoadedProps {
                kit: player.props.clone(),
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
        self.crowd.take_if(|crowd| !crowd.is_of(&player.crowd));
        self.crowd
            .get_or_insert_with(|| CrowdShapes::new(renderer, player.crowd.clone()))
            .pose(&acts);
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
            let look = Appearance {
                lamps: pose.is_braking.into(),
                ..Appearance::of(player.paint)
            };
            draws.extend(car.shape.placed(stance, look));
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
            .filter(|land| land.is_of(player))
            .unwrap_or_else(|| Land::new(&self.renderer, player, self.quality));
        // The stands are emptied while draws are counted, so that only the scene's own crowd is in
        // the count.
        let stands = if player.shows_figures {
            &[][..]
        } else {
            &land.scenery.stands
        };
        let cast = Some(&player.cast).filter(|_| !take.scene().audience.models.is_empty());
        self.spectators
            .seat(&self.renderer, (stands, cast), camera, (player.time, 0.5));
        let mut draws = self.set.draws(player, Mat4::IDENTITY);
        draws.extend(self.spectators.draws());
        draws.extend(land.scenery.draws(camera.eye, player.time, 1.0));
        let vertices = scene_effects(take, player.time, camera, player.is_calm);
        // The director's camera may be far above the scene, and must see through to it.
        let reach = land.sky.fog_distance * self.quality.reach();
        let sky = land.sky.with_fog_distance(reach.max(280.0 * camera.range));
        let mut scene = Scene::new(sky, draws, &vertices);
        scene.time = player.time;
        let stats = self.renderer.render(&scene, camera, target);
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
        bench.load(&self.renderer, review, draft.is_moving, draft.is_dressed);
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
