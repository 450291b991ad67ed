//! A cinematic scene: its land, its props, its crowd and its car.

use super::Stage;
use super::bench::bench;
use crate::car_shape::CarShape;
use crate::crowd_shapes::{CrowdShapes, upload};
use crate::editor::Editor;
use crate::effects::flourish;
use crate::scenery::{Scenery, Theme};
use crate::screening::Screening;
use glam::{DVec3, Mat4};
use std::sync::Arc;
use switchback_cinema::{Light, Prop};
use switchback_content::{CarModel, props_model};
use switchback_model::Mesh;
use switchback_render::{Camera, Draw, Renderer, Scene, Shape, Sky, Stats, Target};
use switchback_track::{Road, Terrain};

/// Each shape is kept with what it was made from.
#[derive(Default)]
pub struct Set {
    land: Option<(Arc<Road>, Light, Scenery, Sky)>,
    props: Option<(Vec<Prop>, DVec3, Shape)>,
    hero: Option<(Arc<CarModel>, CarShape)>,
    crowd: Option<CrowdShapes>,
}

impl Set {
    fn load(&mut self, renderer: &Renderer, screening: &Screening) {
        let (scene, origin) = (screening.take.scene(), screening.take.road().origin());
        self.props
            .take_if(|(props, known, _)| *props != scene.props || known.distance(origin) > 1000.0);
        self.props.get_or_insert_with(|| {
            (
                scene.props.clone(),
                origin,
                upload(
                    renderer,
                    props_model(&scene.props, origin)
                        .parts()
                        .map(|(part, _)| part),
                ),
            )
        });
        self.hero
            .take_if(|(model, _)| !Arc::ptr_eq(model, &screening.model));
        self.hero.get_or_insert_with(|| {
            (
                screening.model.clone(),
                CarShape::new(renderer, &screening.model.hero()),
            )
        });
        let acts: Vec<_> = screening.take.acts(screening.time).collect();
        CrowdShapes::load(
            &mut self.crowd,
            renderer,
            (scene.audience.count as usize, screening.merging),
        )
        .pose(&acts);
    }

    /// `place` is where the road's space is.
    fn draws(&self, screening: &Screening, place: Mat4) -> Vec<Draw<'_>> {
        let (take, pose) = (&screening.take, screening.take.drive().at(screening.time));
        let car = self.hero.iter().flat_map(|(_, shape)| {
            shape.placed(
                pose.transforms().map(|own| place * own),
                screening.paint,
                pose.is_braking,
            )
        });
        let props = self.props.iter().map(|(_, origin, shape)| {
            Draw::new(shape, place * Mat4::from_translation(take.local(*origin)))
        });
        car.chain(props)
            .chain(self.crowd.iter().flat_map(|crowd| crowd.draws(place)))
            .collect()
    }
}

impl Stage {
    pub(super) fn draw_scene(
        &mut self,
        screening: &Screening,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        let (scene, road) = (screening.take.scene(), screening.take.road());
        self.set.load(&self.renderer, screening);
        let land = self
            .set
            .land
            .take()
            .filter(|land| Arc::ptr_eq(&land.0, road) && land.1 == scene.light);
        let land = land.unwrap_or_else(|| {
            let theme = Theme::of(scene.layout.theme);
            let theme = if scene.light == Light::Dusk {
                theme.at_dusk()
            } else {
                theme
            };
            (
                road.clone(),
                scene.light,
                Scenery::new(
                    &self.renderer,
                    (road, &Terrain::new(road)),
                    (&theme, self.quality),
                    &Mesh::default(),
                ),
                theme.sky,
            )
        });
        // The stands are emptied while draws are counted, so that the count is the scene's own crowd's.
        let stands = if screening.shows_figures {
            &[][..]
        } else {
            &land.2.stands
        };
        self.spectators
            .seat(&self.renderer, stands, camera, screening.time);
        let mut draws = self.set.draws(screening, Mat4::IDENTITY);
        draws.extend(self.spectators.draws());
        draws.extend(land.2.draws(camera.eye));
        let veils = &flourish(&screening.take, screening.time, camera, screening.is_calm);
        let stats = self.renderer.render(
            &Scene::new(
                land.3
                    .with_fog_distance(land.3.fog_distance * self.quality.reach()),
                draws,
                veils,
            ),
            camera,
            target,
        );
        self.set.land = Some(land);
        stats
    }

    pub(super) fn draw_plan(
        &mut self,
        editor: &Editor,
        screening: Option<&Screening>,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        let (review, orbit) = (editor.review(), &editor.orbit);
        let bench = bench(&mut self.bench, &self.renderer, review.layout().theme);
        bench.load(&self.renderer, review, editor.is_moving());
        let mut draws = bench.draws(orbit);
        if let Some(screening) = screening {
            self.set.load(&self.renderer, screening);
            draws.extend(self.set.draws(
                screening,
                Mat4::from_translation(orbit.local(screening.take.road().origin())),
            ));
        }
        self.renderer
            .render(&Scene::new(bench.sky(orbit), draws, &[]), camera, target)
    }
}
