//! Floating islands on the GPU.

use crate::view::race::{Islets, THEMES};
use crate::view::scenery::upload_figure;
use crate::view::sight::Sight;
use glam::vec3;
use std::collections::BTreeMap;
use switchback_content::scenery::{Islet, Theme};
use switchback_render::{Draw, Renderer, Shape};

/// By kind and by the index of the theme.
#[derive(Default)]
pub struct IsletShapes(BTreeMap<(Islet, usize), Shape>);

impl IsletShapes {
    /// Uploads whichever are missing.
    pub fn load(&mut self, renderer: &Renderer, islets: &Islets, is_simple: bool) {
        for (kind, theme, _) in islets.shown() {
            let shape =
                || upload_figure(renderer, &kind.model(&Theme::of(THEMES[theme]), is_simple));
            self.0.entry((kind, theme)).or_insert_with(shape);
        }
    }

    /// One that comes between a far camera and its car fades.
    pub fn draws(&self, islets: &Islets, sight: Sight) -> Vec<Draw<'_>> {
        let draw = |(kind, theme, transform)| {
            let mut draw = Draw::new(self.0.get(&(kind, theme))?, transform);
            let (radius, [below, above]) = (Islet::radius(kind), kind.heights());
            if sight.eye.distance(sight.car) > 20.0 {
                draw.opacity = sight.opacity(
                    (
                        vec3(-radius, -below, -radius),
                        vec3(radius, 0.5 * above, radius),
                    ),
                    transform,
                );
            }
            Some(draw)
        };
        islets.shown().filter_map(draw).collect()
    }
}
