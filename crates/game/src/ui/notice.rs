//! A few words in front of everything: why something could not be done, or what was.
//!
//! A notice is drawn last, in whichever shape and place covers least of the screen's controls and words.

use super::Canvas;
use super::style::{INK, MIST, RED, WHITE, YELLOW};
use eframe::egui::{Align2, Rect, Vec2, pos2, vec2};

const TEXT: f32 = 19.0;
const PADDING: Vec2 = vec2(18.0, 7.0);
/// The least units between a notice and the side of the canvas.
const EDGE: f32 = 4.0;
/// Units between the places that are tried.
const STEP: f32 = 12.0;
/// How many times worse it is to cover a control than to cover words.
const CONTROL_COST: f32 = 200.0;

/// What was tapped.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tapped {
    Text,
    Button,
}

pub struct Words<'a> {
    pub text: &'a str,
    pub is_fault: bool,
    pub button: Option<&'a str>,
}

/// Where a notice was last drawn. It stays there for as long as that covers no control.
#[derive(Default)]
pub struct Placement {
    text: String,
    canvas: Vec2,
    place: Option<(Rect, Shape)>,
}

#[derive(Clone, Copy)]
struct Shape {
    /// The width at which the text wraps.
    wrap: f32,
    size: Vec2,
    /// The button's place, from the notice's top left corner.
    button: Option<Rect>,
}

impl Words<'_> {
    /// Passing news takes no tap, and so never gets in the way.
    fn is_tappable(&self) -> bool {
        self.is_fault || self.button.is_some()
    }

    /// Its shape when it is at most `width` wide. The button is beside the text if there is room.
    fn shape(&self, canvas: &Canvas, width: f32) -> Shape {
        let finger = canvas.finger().max(54.0);
        let button = self.button.map(|label| {
            let wanted = canvas.measure(&label.to_uppercase(), 20.0) + 30.0;
            vec2(wanted.clamp(finger, 240.0_f32.max(finger)), finger)
        });
        let beside = button.filter(|_| width > 560.0).map_or(0.0, |size| size.x);
        let wrap = width - beside - 2.0 * PADDING.x;
        let mut size = canvas.measure_wrapped(self.text, TEXT, wrap) + 2.0 * PADDING;
        if self.is_tappable() {
            size = size.max(Vec2::splat(finger));
        }
        let button = button.map(|button| match beside > 0.0 {
            true => Rect::from_min_size(pos2(size.x, 0.0), vec2(button.x, size.y)),
            false => Rect::from_min_size(pos2(0.0, size.y), vec2(size.x.max(button.x), button.y)),
        });
        let size = button.map_or(size, |button| button.max.to_vec2());
        Shape { wrap, size, button }
    }

    /// The place that covers least, and of those the widest, highest and most central.
    fn best_place(&self, canvas: &Canvas) -> (Rect, Shape) {
        let whole = canvas.size();
        let mut best = (f32::MAX, Rect::ZERO, self.shape(canvas, whole.x));
        for (narrowness, width) in (0_u8..).zip([860.0, 1300.0, 620.0, 440.0, 320.0]) {
            let shape = self.shape(canvas, f32::min(width, whole.x - 6.0 * EDGE));
            let room = (whole - shape.size - Vec2::splat(2.0 * EDGE)).max(Vec2::ZERO);
            for row in 0..=(room.y / STEP).ceil() as u16 {
                for across in [0.5, 1.0, 0.0] {
                    let top = EDGE + (STEP * f32::from(row)).min(room.y);
                    let place = Rect::from_min_size(pos2(EDGE + room.x * across, top), shape.size);
                    let [controls, words] = canvas.covered(place);
                    let overflow = (place.bottom() - whole.y).max(0.0) * place.width();
                    let cost = CONTROL_COST * (controls + overflow)
                        + words
                        + top
                        + 60.0 * (f32::from(narrowness) + (across - 0.5_f32).abs() * 4.0);
                    if cost < best.0 {
                        best = (cost, place, shape);
                    }
                }
            }
        }
        (best.1, best.2)
    }
}

/// Draws a notice. A tap on its text dismisses one that would otherwise stay.
pub fn show(canvas: &Canvas, words: &Words, placement: &mut Placement) -> Option<Tapped> {
    let kept = placement.place.filter(|(place, _)| {
        let is_same = placement.text == words.text && placement.canvas == canvas.size();
        is_same && canvas.covered(*place)[0] == 0.0
    });
    let (whole, shape) = kept.unwrap_or_else(|| words.best_place(canvas));
    *placement = Placement {
        text: words.text.to_owned(),
        canvas: canvas.size(),
        place: Some((whole, shape)),
    };
    let button = shape
        .button
        .map(|button| button.translate(whole.min.to_vec2()));
    let place = match button {
        Some(button) if button.top() > whole.top() => whole.with_max_y(button.top()),
        Some(button) => whole.with_max_x(button.left()),
        None => whole,
    };

    let front = canvas.in_front();
    // News is lighter than the plates of the menus beside it.
    let fill = if words.is_fault {
        RED
    } else {
        INK.lerp_to_gamma(MIST, 0.25)
    };
    front.block(whole, INK);
    front.block(place.shrink(2.0), fill);
    let text = Rect::from_center_size(
        place.center(),
        canvas.measure_wrapped(words.text, TEXT, shape.wrap),
    );
    front.wrapped(text.min, words.text, TEXT, shape.wrap, WHITE);
    if !words.is_tappable() {
        canvas.label(place, words.text);
        return None;
    }
    let mut tapped = canvas
        .button(place, words.text)
        .is_clicked
        .then_some(Tapped::Text);
    if let Some((place, label)) = button.zip(words.button) {
        let offer = canvas.offer().unwrap_or_default();
        let (fill, inset) = if offer.is_focused {
            (YELLOW, 0.0)
        } else {
            (WHITE, 4.0)
        };
        front.block(place.shrink(inset), fill);
        let (shown, room) = (label.to_uppercase(), place.width() - 24.0);
        front.fitted(
            place.center(),
            Align2::CENTER_CENTER,
            &shown,
            20.0,
            room,
            INK,
        );
        if canvas.button(place, label).is_clicked || offer.is_chosen {
            tapped = Some(Tapped::Button);
        }
    }
    tapped
}
