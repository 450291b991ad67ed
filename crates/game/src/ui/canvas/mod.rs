//! What screens draw on: slanted plates and heavy italic type, laid out in units that scale with
//! the window.

mod controls;
mod thinning;

pub use controls::{Offer, Press};

use super::style::{INK, WHITE, family};
use crate::input::Pointers;
use controls::FrameLog;
use eframe::egui::{self, Align, Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use std::rc::Rc;
use switchback_render::Camera;

/// The least width and height, in units, that any window has.
const LEAST_SIZE: Vec2 = vec2(660.0, 640.0);
const LEAST_HUD: Vec2 = vec2(470.0, 455.0);
/// The least points across a control, for a fingertip. It is Apple's figure, with a margin for rounding.
const FINGER: f32 = 44.2;
/// The most units that a fingertip takes. In a window smaller than a phone's, controls shrink with the rest.
const LARGEST_FINGER: f32 = 82.0;
/// The least units between large text and the side of the canvas.
const EDGE: f32 = 12.0;
/// How far a plate's top leans past its bottom, for each unit of height.
const SLANT: f32 = 0.17;

/// The part of a rectangle that another gives in fractions of its sides.
pub fn part(whole: Rect, fraction: Rect) -> Rect {
    Rect::from_min_max(
        whole.lerp_inside(fraction.min.to_vec2()),
        whole.lerp_inside(fraction.max.to_vec2()),
    )
}

/// The part of the window that a screen draws on.
pub struct Canvas<'a> {
    ui: &'a egui::Ui,
    painter: egui::Painter,
    area: Rect,
    /// Points for each unit.
    scale: f32,
    /// The least points across a control.
    finger: f32,
    /// From the world to clip space.
    projection: glam::Mat4,
    log: Rc<FrameLog>,
}

impl<'a> Canvas<'a> {
    pub fn new(ui: &'a egui::Ui, area: Rect, camera: &Camera, pointers: &Pointers) -> Self {
        let scale = (area.size() / LEAST_SIZE).min_elem();
        Self {
            ui,
            painter: ui.painter().clone(),
            area,
            scale,
            finger: FINGER.min(LARGEST_FINGER * scale),
            projection: camera.view_projection(area.aspect_ratio()),
            log: Rc::new(FrameLog::new(pointers)),
        }
    }

    /// The least units across a control.
    pub fn finger(&self) -> f32 {
        self.finger / self.scale
    }

    /// Whether the canvas is taller than it is wide.
    pub fn is_upright(&self) -> bool {
        self.area.aspect_ratio() < 1.0
    }

    /// A canvas that draws nothing outside a place.
    pub fn clipped(&self, place: Rect) -> Self {
        Self {
            painter: self.painter.with_clip_rect(self.rect(place)),
            log: self.log.clone(),
            ..*self
        }
    }

    /// A canvas on which everything is some times as large, or as near to that as leaves a HUD room.
    pub fn enlarged(&self, times: f32) -> Self {
        Self {
            painter: self.painter.clone(),
            log: self.log.clone(),
            finger: self.finger * times.min(1.0),
            scale: (self.scale * times).min((self.area.size() / LEAST_HUD).min_elem()),
            ..*self
        }
    }

    /// A canvas for one view of a split screen, whose place is given in fractions of the window.
    pub fn view(&self, fraction: Rect, camera: &Camera) -> Self {
        let area = part(self.area, fraction);
        Self {
            painter: self.painter.with_clip_rect(area),
            log: self.log.clone(),
            area,
            scale: (area.size() / LEAST_SIZE).min_elem(),
            projection: camera.view_projection(area.aspect_ratio()),
            ..*self
        }
    }

    /// A canvas that draws over text fields too.
    pub fn in_front(&self) -> Self {
        let layer = egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("front"));
        Self {
            painter: self.ui.layer_painter(layer),
            log: self.log.clone(),
            ..*self
        }
    }

    pub fn context(&self) -> &egui::Context {
        self.ui.ctx()
    }

    /// Where a point of the world is seen, unless it is behind the camera.
    pub fn project(&self, point: glam::Vec3) -> Option<Pos2> {
        let clip = self.projection * point.extend(1.0);
        let fraction = vec2(1.0 + clip.x / clip.w, 1.0 - clip.y / clip.w) / 2.0;
        (clip.w > 0.3).then(|| (fraction * self.size()).to_pos2())
    }

    pub fn size(&self) -> Vec2 {
        self.area.size() / self.scale
    }

    fn point(&self, at: Pos2) -> Pos2 {
        self.area.min + at.to_vec2() * self.scale
    }

    fn font(&self, size: f32) -> FontId {
        FontId::new((size * self.scale).round().clamp(1.0, 400.0), family())
    }

    /// The width of a line of text.
    pub fn measure(&self, text: &str, size: f32) -> f32 {
        self.painter
            .layout_no_wrap(text.to_owned(), self.font(size), WHITE)
            .size()
            .x
            / self.scale
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, size: f32, color: Color32) {
        self.painter
            .text(self.point(at), anchor, text, self.font(size), color);
    }

    /// Text that is made smaller, and then cut short, to fit `width`.
    pub fn fitted(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        size: f32,
        width: f32,
        color: Color32,
    ) {
        let size = self.size_to_fit(text, size, width).max(0.55 * size);
        let mut job =
            egui::text::LayoutJob::simple_singleline(text.to_owned(), self.font(size), color);
        job.wrap = egui::text::TextWrapping::truncate_at_width(1.05 * width * self.scale);
        let galley = self.painter.layout_job(job);
        self.painter.galley(
            anchor.anchor_size(self.point(at), galley.size()).min,
            galley,
            color,
        );
    }

    /// The greatest size, up to `size`, at which a line of text is no wider than `width`.
    pub fn size_to_fit(&self, text: &str, size: f32, width: f32) -> f32 {
        let natural = self.measure(text, size);
        if natural > width {
            // Fonts come in whole points, so this rounds down.
            (size * width / natural * self.scale).floor() / self.scale
        } else {
            size
        }
    }

    /// Text with an outline and a shadow, which reads over any scene. It shrinks, to as little as
    /// half its size, to stay on the canvas.
    pub fn shout(&self, at: Pos2, anchor: Align2, text: &str, size: f32, color: Color32) {
        let (left, right) = (at.x - EDGE, self.size().x - at.x - EDGE);
        let room = match anchor.x() {
            Align::Min => right,
            Align::Center => 2.0 * left.min(right),
            Align::Max => left,
        };
        let size = self.size_to_fit(text, size, room).max(size / 2.0);
        let edge = 1.0 + size / 28.0;
        // An outline of about a pixel is whole with only the four diagonal copies.
        let is_thin = edge * self.scale * self.context().pixels_per_point() < 1.6;
        for step in (0..8_u8).filter(|step| !is_thin || step % 2 == 1) {
            let round = Vec2::angled(std::f32::consts::TAU * f32::from(step) / 8.0) * edge;
            self.text(
                at + round + vec2(0.0, round.y.max(0.0)),
                anchor,
                text,
                size,
                INK,
            );
        }
        self.text(at, anchor, text, size, color);
    }

    /// Wrapped text on a plate of its own. Returns where it is.
    pub fn paragraph(&self, at: Pos2, anchor: Align2, text: &str, fill: Color32) -> Rect {
        self.paragraph_within(at, anchor, text, self.size().x - 90.0, fill)
    }

    /// Wrapped text on a plate of its own, no wider than `width`. Returns where it is.
    pub fn paragraph_within(
        &self,
        at: Pos2,
        anchor: Align2,
        text: &str,
        width: f32,
        fill: Color32,
    ) -> Rect {
        let width = width.min(760.0);
        let place = anchor.anchor_size(at, self.measure_wrapped(text, 19.0, width));
        self.plate(
            place.expand2(vec2(16.0 + SLANT * place.height() / 2.0, 8.0)),
            fill,
        );
        self.wrapped(place.min, text, 19.0, width, WHITE);
        self.label(place, text);
        place
    }

    /// The width and the height of text that is wrapped at `width`.
    pub fn measure_wrapped(&self, text: &str, size: f32, width: f32) -> Vec2 {
        let (font, width) = (self.font(size), width * self.scale);
        self.painter
            .layout(text.to_owned(), font, WHITE, width)
            .size()
            / self.scale
    }

    /// Text that is wrapped at `width`, from its top left corner.
    pub fn wrapped(&self, corner: Pos2, text: &str, size: f32, width: f32, color: Color32) {
        let (font, width) = (self.font(size), width * self.scale);
        let galley = self.painter.layout(text.to_owned(), font, color, width);
        self.painter.galley(self.point(corner), galley, color);
    }

    /// Text that is wrapped to a place, and made smaller until it fits.
    pub fn fitted_wrapped(&self, place: Rect, text: &str, size: f32, color: Color32) {
        let mut sizes = (0..8_u8).map(|step| size * (1.0 - 0.06 * f32::from(step)));
        let fits =
            sizes.find(|&size| self.measure_wrapped(text, size, place.width()).y <= place.height());
        self.wrapped(
            place.min,
            text,
            fits.unwrap_or(0.55 * size),
            place.width(),
            color,
        );
    }

    /// A rectangle that leans like the type.
    pub fn plate(&self, place: Rect, fill: Color32) {
        let lean = vec2(SLANT * place.height() / 2.0, 0.0);
        self.polygon(
            &[
                place.left_top() + lean,
                place.right_top() + lean,
                place.right_bottom() - lean,
                place.left_bottom() - lean,
            ],
            fill,
        );
    }

    /// An upright rectangle.
    pub fn block(&self, place: Rect, fill: Color32) {
        self.painter.rect_filled(self.rect(place), 0.0, fill);
    }

    /// Fills a rectangle with the middle of a picture, which keeps its shape.
    pub fn image(&self, place: Rect, picture: &super::texture::Texture) {
        let picture = picture.handle(self.context());
        let fit = place.size() / picture.resolution_vec2();
        let shown = Rect::from_center_size(Pos2::new(0.5, 0.5), fit / fit.max_elem());
        self.painter
            .image(picture.id(), self.rect(place), shown, Color32::WHITE);
    }

    /// Fills a convex polygon, whose vertices go clockwise.
    pub fn polygon(&self, vertices: &[Pos2], fill: Color32) {
        let vertices = vertices.iter().map(|&vertex| self.point(vertex)).collect();
        self.painter
            .add(Shape::convex_polygon(vertices, fill, Stroke::NONE));
    }

    pub fn line(&self, points: impl IntoIterator<Item = Pos2>, width: f32, color: Color32) {
        let points = Vec::from_iter(points.into_iter().map(|point| self.point(point)));
        let points = thinning::thinned(&points, 0.3 / self.context().pixels_per_point());
        self.painter
            .add(Shape::line(points, Stroke::new(width * self.scale, color)));
    }

    /// Part of a circle. Angles are in turns, clockwise from the right.
    pub fn arc(&self, centre: Pos2, radius: f32, [from, to]: [f32; 2], width: f32, color: Color32) {
        let angle =
            |step: u8| std::f32::consts::TAU * (from + (to - from) * f32::from(step) / 32.0);
        self.line(
            (0..=32).map(|step| centre + Vec2::angled(angle(step)) * radius),
            width,
            color,
        );
    }

    pub fn disc(&self, centre: Pos2, radius: f32, fill: Color32) {
        self.painter
            .circle_filled(self.point(centre), radius * self.scale, fill);
    }

    /// Darkens the whole scene.
    pub fn dim(&self, opacity: f32) {
        self.painter
            .rect_filled(self.area, 0.0, INK.gamma_multiply(opacity));
    }

    /// A place on the screen, in units.
    pub fn units(&self, at: Pos2) -> Pos2 {
        ((at - self.area.min) / self.scale).to_pos2()
    }

    /// A place in points.
    pub fn rect(&self, place: Rect) -> Rect {
        Rect::from_min_max(self.point(place.min), self.point(place.max))
    }
}
