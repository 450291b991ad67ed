//! The scenes that stand on the workbench: a track that is being edited, and a new piece.

use super::{Stage, shape_of};
use crate::editor::Editor;
use crate::piece_tool::PieceTool;
use crate::scenery::{Theme, Workbench};
use crate::{piece_shapes, roster};
use glam::{DVec3, Mat4, Vec3};
use std::sync::Arc;
use switchback_content::CarModel;
use switchback_render::{Camera, Draw, Renderer, Scene, Stats, Target};

/// Metres from the eye beyond which the rival is drawn larger than life, so that it can be seen.
const LIFE_SIZE: f32 = 150.0;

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
        editor: &Editor,
        model: &Arc<CarModel>,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        self.load_cars([model].into_iter());
        let (review, orbit) = (editor.review(), &editor.orbit);
        let bench = bench(&mut self.bench, &self.renderer, review.layout().theme);
        bench.load(&self.renderer, review, editor.is_moving());
        let mut draws = bench.draws(orbit);
        if let (Some(car), Some(road), Some(shape)) = (
            editor.pace.car(),
            review.road(),
            shape_of(&self.cars, model),
        ) {
            let size = Vec3::splat((orbit.distance as f32 / LIFE_SIZE).max(1.0));
            let place = Mat4::from_translation(orbit.local(road.origin()))
                * car.body().transform()
                * Mat4::from_scale(size);
            draws.extend(shape.draws(
                car.spec(),
                car.vehicle(),
                place,
                roster::livery(1, false).paint,
            ));
        }
        self.renderer
            .render(&Scene::new(bench.sky(orbit), draws, &[]), camera, target)
    }

    pub(super) fn draw_piece(
        &mut self,
        tool: &PieceTool,
        camera: &Camera,
        target: &Target,
    ) -> Stats {
        if self
            .piece
            .as_ref()
            .is_none_or(|(known, _)| !Arc::ptr_eq(known, &tool.piece))
        {
            self.piece = Some((
                tool.piece.clone(),
                piece_shapes::upload(&self.renderer, &tool.piece),
            ));
        }
        let bench = bench(&mut self.bench, &self.renderer, Default::default());
        bench.clear(
            tool.piece
                .cells()
                .map(|(least, _)| least.y)
                .fold(0.0, f32::min)
                .into(),
        );
        let mut draws = bench.draws(&tool.orbit);
        let place = Mat4::from_translation(tool.orbit.local(DVec3::ZERO));
        if let Some((_, [own, _, cells])) = &self.piece {
            draws.extend(
                [own]
                    .into_iter()
                    .chain(tool.shows_cells.then_some(cells))
                    .map(|shape| Draw::new(shape, place)),
            );
        }
        self.renderer.render(
            &Scene::new(bench.sky(&tool.orbit), draws, &[]),
            camera,
            target,
        )
    }
}
