//! Lettering for signs in any script, from the fonts that the interface is drawn with.

use eframe::egui::{self, Color32, FontId};
use glam::vec3;
use switchback_content::scenery::{Setting, can_paint, sign_lines};
use switchback_model::{Color, Mesh};
use switchback_track::PropKind;

/// The height of the type in pixels, which is how finely it is traced.
const PIXELS: f32 = 40.0;
/// The most different texts that are traced for one track.
const MOST_TEXTS: usize = 200;

/// A setting with the lettering of each sign that the built-in capitals cannot paint.
pub fn with_lettering(mut setting: Setting, context: &egui::Context) -> Setting {
    let signs = setting
        .props
        .iter()
        .filter(|prop| prop.kind == PropKind::Sign && !can_paint(&prop.text));
    let texts = std::collections::BTreeSet::from_iter(signs.map(|sign| &sign.text));
    for text in texts.into_iter().take(MOST_TEXTS) {
        setting.lettering.insert(text.clone(), trace(text, context));
    }
    setting
}

/// A quad for each run of inked pixels in each glyph of a text.
fn trace(text: &str, context: &egui::Context) -> Mesh {
    let font = FontId::proportional(PIXELS / context.pixels_per_point());
    let galley = context
        .fonts_mut(|fonts| fonts.layout_no_wrap(sign_lines(text).join("\n"), font, Color32::WHITE));
    let (atlas, mut mesh) = (context.fonts(|fonts| fonts.image()), Mesh::default());
    for row in &galley.rows {
        for glyph in &row.glyphs {
            let uv = glyph.uv_rect;
            let corner = (row.pos + glyph.pos.to_vec2() + uv.offset
                - egui::vec2(row.size.x / 2.0, 0.0))
                * context.pixels_per_point();
            for y in uv.min[1]..uv.max[1] {
                let pixels = Vec::from_iter(
                    (uv.min[0]..uv.max[0]).map(|x| atlas[(x.into(), y.into())].a() > 110),
                );
                let (top, mut left) = (-corner.y - f32::from(y - uv.min[1]), corner.x);
                for run in pixels.chunk_by(|a, b| a == b) {
                    let right = left + run.len() as f32;
                    if run[0] {
                        let corners = [
                            (left, top - 1.0),
                            (right, top - 1.0),
                            (right, top),
                            (left, top),
                        ];
                        mesh.add_face(&corners.map(|(x, y)| vec3(x, y, 0.0)), Color::WHITE);
                    }
                    left = right;
                }
            }
        }
    }
    mesh
}
