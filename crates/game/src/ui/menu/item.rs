//! The kinds of thing that a menu holds, and how each is drawn.

use crate::ui::Canvas;
use crate::ui::icons::{self, Icon};
use crate::ui::style::{GLASS, INK, MIST, WHITE, YELLOW};
use eframe::egui::{Align2, Rect, vec2};

/// Something to choose. `A` is its screen's type of action.
pub enum Item<A> {
    Button(String, A),
    /// A line of a list, whose words may be a user's and so keep their letter case.
    Row(String, A),
    Tile(String, Icon, A),
    /// An upright frame, which its screen then fills.
    Card(String, A),
    /// A caption, the present value, and the actions for stepping back and forward.
    Setting(String, String, [A; 2]),
    /// A caption and a value that is changed in some other way than by stepping.
    Value(String, String, A),
    /// A caption and a number that can be stepped or typed, with the action for any number.
    Number(String, u64, fn(u64) -> A),
}

impl<A: Copy> Item<A> {
    /// The actions for going back and for going on.
    pub(super) fn actions(&self) -> [A; 2] {
        match *self {
            Self::Button(_, action)
            | Self::Row(_, action)
            | Self::Tile(_, _, action)
            | Self::Card(_, action)
            | Self::Value(_, _, action) => [action; 2],
            Self::Setting(_, _, actions) => actions,
            Self::Number(_, number, action) => {
                [number.saturating_sub(1), number.saturating_add(1)].map(action)
            }
        }
    }

    /// The caption of an item that left and right step through.
    pub(super) fn stepped_caption(&self) -> Option<&str> {
        match self {
            Self::Setting(caption, ..) | Self::Number(caption, ..) => Some(caption),
            _ => None,
        }
    }

    /// What a screen reader says of it, given its index in the menu.
    pub(super) fn label(&self, index: usize) -> String {
        let valued =
            |caption: &String, value: String| t!("menu-value", caption = caption, value = value);
        match self {
            Self::Button(label, _) | Self::Tile(label, ..) | Self::Card(label, _) => label.clone(),
            Self::Row(label, _) => t!("menu-row", label = label, number = index + 1),
            Self::Setting(caption, value, _) | Self::Value(caption, value, _) => {
                valued(caption, value.clone())
            }
            Self::Number(caption, number, _) => valued(caption, number.to_string()),
        }
    }

    pub(super) fn draw(&self, canvas: &Canvas, place: Rect, is_focused: bool) {
        if let Self::Card(..) = self {
            canvas.block(place.expand(if is_focused { 7.0 } else { 0.0 }), INK);
            if is_focused {
                canvas.block(place.expand(5.0), YELLOW);
            }
            return;
        }
        // The focused row is larger too, so that colour is not the only sign.
        let (place, fill, ink, faint) = if is_focused {
            (place.expand2(vec2(9.0, 1.0)), YELLOW, INK, INK)
        } else {
            (place, GLASS, WHITE, MIST)
        };
        if is_focused {
            canvas.plate(place.translate(vec2(4.0, 5.0)), INK);
        }
        canvas.plate(place, fill);
        let (middle, width) = (place.center(), place.width());
        let centred = |offset, text: &str, size, room, color| {
            canvas.fitted(
                middle + offset,
                Align2::CENTER_CENTER,
                text,
                size,
                room,
                color,
            )
        };
        let valued = |caption: &str, value: &str| {
            centred(
                vec2(0.0, -16.0),
                &caption.to_uppercase(),
                15.0,
                width - 30.0,
                faint,
            );
            centred(
                vec2(0.0, 8.0),
                value,
                24.0,
                width
                    - if self.stepped_caption().is_some() {
                        76.0
                    } else {
                        26.0
                    },
                ink,
            );
        };
        match self {
            Self::Card(..) => {}
            Self::Tile(label, icon, _) => {
                icons::draw_at(canvas, icon, middle + vec2(2.0, -15.0), 2.1, ink);
                centred(
                    vec2(-5.0, 27.0),
                    &label.to_uppercase(),
                    19.0,
                    width - 20.0,
                    ink,
                );
            }
            Self::Button(label, _) => {
                let size = if width < 250.0 { 22.0 } else { 29.0 };
                centred(
                    vec2(0.0, 0.0),
                    &label.to_uppercase(),
                    size,
                    width - 26.0,
                    ink,
                );
            }
            Self::Row(label, _) => canvas.fitted(
                place.left_center() + vec2(24.0, 0.0),
                Align2::LEFT_CENTER,
                label,
                23.0,
                width - 50.0,
                ink,
            ),
            Self::Setting(caption, value, _) | Self::Value(caption, value, _) => {
                valued(caption, value)
            }
            Self::Number(caption, number, _) => valued(caption, &number.to_string()),
        }
        if self.stepped_caption().is_some() {
            for side in [-1.0, 1.0] {
                let tip = middle + vec2(side * (width / 2.0 - 20.0), 0.0);
                canvas.polygon(
                    &[
                        tip,
                        tip + vec2(-14.0, 11.0) * side,
                        tip + vec2(-14.0, -11.0) * side,
                    ],
                    ink,
                );
            }
        }
    }
}
