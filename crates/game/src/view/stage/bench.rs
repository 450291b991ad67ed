//! A track that is being edited, in its place or on the workbench, and a new piece on the workbench.

use super::{DraftView, PieceView, Stage};
use crate::view::roster;
use crate::view::scenery::{Site, Workbench, with_lettering};
use crate::view::shapes::car::{Appearance, shape_of};
use crate::view::shapes::piece::PieceLooks;
use glam::{DVec3, Mat4, Vec3};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_content::scenery::Theme;
use switchback_render::{Camera, Draw, Renderer, Scene, Stats, Target};
use switchback_sim::Car;
use switchback_track::Piece;

/// Metres from the eye beyond which the rival is drawn larger than life, so that it can be seen.
const LIFE_SIZE: f32 = 150.0;

/// The piece that the piece tool shows, on the GPU.
pub(super) struct LoadedPiece {
    piece: Arc<Piece>,
    looks: PieceLooks,
}

/// The workbench in a slot, which is made anew if it is missing or of another theme.
pub(super) fn bench<'a>(
    bench: &'a mut Option<Workbench>,
    renderer: &Renderer,
    kind: switchback_track::Theme,
) -> &'a mut Workbench {
    bench.take_if(|bench| bench.theme.kind != kind);
    bench.get_or_insert_with(|| Workbench::new(renderer, Theme::of(kind)))
}

impl Stage {
    pub(super) fn draw_editor(
        &mut self,
        draft: &DraftView,
        rival: Option<&Car>,
        model: &Arc<CarModel>,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        self.load_cars([model].into_iter());
        let (review, orbit) = (draft.review, draft.orbit);
        let (mut draws, sky) = match draft.place {
            Some(place) => {
                // The old scenery is freed first, so that the GPU never holds both.
                self.site
                    .take_if(|(site, _)| !Arc::ptr_eq(&site.place, place));
                let (site, fixtures) = self.site.get_or_insert_with(|| {
                    let setting = with_lettering(place.setting.clone(), &self.fonts);
                    (
                        Site::new(&self.renderer, place, &setting, self.quality),
                        Default::default(),
                    )
                });
                site.follow(&self.renderer, review);
                let mut draws = site.draws(orbit, draft.time);
                if let Some(road) = review.road() {
                    fixtures.load(&self.renderer, road, &site.theme);
                    draws.extend(fixtures.draws(
                        road,
                        draft.time,
                        Mat4::from_translation(orbit.local(road.origin())),
                        None,
                    ));
                }
                (draws, site.sky(orbit))
            }
            None => {
                let bench = bench(&mut self.bench, &self.renderer, review.layout().theme);
                bench.load(&self.renderer, review, draft.is_moving, draft.is_dressed);
                (bench.draws(orbit), bench.sky(orbit))
            }
        };
        if let (Some(car), Some(road), Some(shape)) =
            (rival, review.road(), shape_of(&self.cars, model))
        {
            let size = Vec3::splat((orbit.distance as f32 / LIFE_SIZE).max(1.0));
            let transform = Mat4::from_translation(orbit.local(road.origin()))
                * car.body().transform()
                * Mat4::from_scale(size);
            draws.extend(shape.draws(
                car.spec(),
                car.vehicle(),
                transform,
                Appearance::of(roster::rival_paint(1)),
            ));
        }
        self.renderer
            .render(&Scene::new(sky, draws, &[]), camera, target)
    }

    pub(super) fn draw_piece(
        &mut self,
        shown: &PieceView,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        if self
            .piece
            .as_ref()
            .is_none_or(|loaded| !Arc::ptr_eq(&loaded.piece, shown.piece))
        {
            self.piece = Some(LoadedPiece {
                piece: shown.piece.clone(),
                looks: PieceLooks::new(&self.renderer, shown.piece),
            });
        }
        let bench = bench(&mut self.bench, &self.renderer, Default::default());
        let lowest = shown
            .piece
            .cells()
            .map(|(least, _)| least.y)
            .fold(0.0, f32::min);
        bench.clear(lowest.into());
        let mut draws = bench.draws(shown.orbit);
        let transform = Mat4::from_translation(shown.orbit.local(DVec3::ZERO));
        if let Some(loaded) = &self.piece {
            draws.push(Draw::new(&loaded.looks.own, transform));
            if shown.shows_cells {
                draws.push(Draw::new(&loaded.looks.cells, transform));
            }
        }
        self.renderer.render(
            &Scene::new(bench.sky(shown.orbit), draws, &[]),
            camera,
            target,
        )
    }
}
