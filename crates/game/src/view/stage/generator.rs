//! Draws the generator's preview: the road so far, its plan, and the pieces that it takes back.

use super::{Overlay, Stage, plan};
use crate::view::generator::GeneratorPreview;
use crate::view::race::moved;
use crate::view::shapes::piece::{LIVE, Look, TAKEN_BACK};
use glam::Vec3;
use switchback_render::{Camera, Scene, Stats, Target};

pub(super) fn draw(
    stage: &mut Stage,
    preview: &GeneratorPreview,
    camera: &Camera,
    target: &Target,
) -> Stats {
    stage.load_pieces(preview.generator().set());
    let mut draws = Vec::new();
    if let Some(loaded) = &stage.scenery {
        draws.extend(loaded.scenery.draws(camera.eye, 0.0, 1.0));
    }
    if let Some(shapes) = &stage.pieces {
        for placed in preview.live() {
            draws.push(shapes.draw(placed, placed.transform(), Look::Tinted(LIVE)));
        }

        // Pieces that are taken back stand for half of the step, and then rise and shrink away.
        let (taken_back, fraction_left) = preview.taken_back();
        let lifted = (1.0 - 2.0 * fraction_left).max(0.0);
        for placed in taken_back {
            let transform = moved(placed, Vec3::Y * 40.0 * lifted, 0.0, 1.0 - lifted);
            draws.push(shapes.draw(placed, transform, Look::Tinted(TAKEN_BACK)));
        }

        let overlay = Overlay {
            plan: true,
            cells: preview.shows_cells,
            guide: false,
        };
        plan::add_draws(
            &mut draws,
            shapes,
            preview.generator(),
            preview.live(),
            overlay,
        );
    }
    let mut sky = crate::view::scenery::sky(&stage.theme);
    sky.fog_distance *= 2.0;
    stage
        .renderer
        .render(&Scene::new(sky, draws, &[]), camera, target)
}
