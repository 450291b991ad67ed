//! A column of large buttons that works with keys, pad, mouse and touch.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::{Canvas, Choice};
use crate::input::{Input, MenuKey};
use eframe::egui::{Align2, Pos2, Rect, vec2};

/// The height of a row, and the step from one row to the next.
const HEIGHT: f32 = 54.0;
pub const PITCH: f32 = 61.0;

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Button(&'a str, Choice),
    /// The same for words that are not the game's own, which keep their letter case.
    Row(&'a str, Choice),
    /// A caption, the present value, and what stepping back and forward choose.
    Setting(&'a str, &'a str, [Choice; 2]),
    /// The same for a number that can also be typed, with what choosing any number is.
    Number(&'a str, u64, fn(u64) -> Choice),
}

#[derive(Default)]
pub struct Menu {
    focus: usize,
    /// What has been typed since the focus last moved.
    typed: Option<u64>,
}

impl Menu {
    /// The index of the row that a press would choose.
    pub fn focus(&self) -> usize {
        self.focus
    }

    /// The first digit starts a new number.
    fn type_into(&mut self, number: u64, key: MenuKey) -> u64 {
        let before = self.typed.unwrap_or(0);
        *self.typed.insert(match key {
            MenuKey::Digit(digit) => before
                .checked_mul(10)
                .and_then(|tens| tens.checked_add(digit.into()))
                .unwrap_or(before),
            _ => self.typed.unwrap_or(number) / 10,
        })
    }

    /// Draws `items` downwards from a corner, at a width. `back` is what Escape chooses.
    pub fn show(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        place: (Pos2, f32),
        items: &[Item],
        back: Option<Choice>,
    ) -> Option<Choice> {
        self.show_paired(canvas, input, (place.0, place.1, items.len()), items, back)
    }

    /// The same, with the items after the first `whole` set two to a row.
    pub fn show_paired<'a>(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        (corner, width, whole): (Pos2, f32, usize),
        items: &[Item<'a>],
        back: Option<Choice>,
    ) -> Option<Choice> {
        self.focus = self.focus.min(items.len() - 1);
        let mut chosen = None;
        let texts: Vec<String> = items
            .iter()
            .map(|item| {
                if let Item::Number(_, number, _) = item {
                    number.to_string()
                } else {
                    String::new()
                }
            })
            .collect();
        let plain = |(item, text): (&Item<'a>, _)| match *item {
            Item::Number(caption, number, choose) => Item::Setting(
                caption,
                String::as_str(text),
                [number.saturating_sub(1), number.saturating_add(1)].map(choose),
            ),
            other => other,
        };
        let (numbers, items) = (
            items,
            items.iter().zip(&texts).map(plain).collect::<Vec<_>>(),
        );
        for key in input.menu_keys() {
            if let (MenuKey::Digit(_) | MenuKey::Erase, Item::Number(_, number, choose)) =
                (key, numbers[self.focus])
            {
                let number = self.type_into(number, key);
                chosen = Some(choose(number));
                continue;
            }
            self.typed = None;
            match (
                if matches!(key, MenuKey::Digit(_) | MenuKey::Erase) {
                    MenuKey::Confirm
                } else {
                    key
                },
                &items[self.focus],
            ) {
                (MenuKey::Up, _) => self.focus = (self.focus + items.len() - 1) % items.len(),
                (MenuKey::Down, _) => self.focus = (self.focus + 1) % items.len(),
                (MenuKey::Back, _) => chosen = chosen.or(back),
                (MenuKey::Left | MenuKey::Right, Item::Button(..)) if self.focus >= whole => {
                    self.focus = (whole + ((self.focus - whole) ^ 1)).min(items.len() - 1);
                }
                (MenuKey::Confirm, Item::Button(_, choice) | Item::Row(_, choice))
                | (MenuKey::Left, Item::Setting(_, _, [choice, _]))
                | (MenuKey::Right | MenuKey::Confirm, Item::Setting(_, _, [_, choice])) => {
                    chosen = chosen.or(Some(*choice))
                }
                _ => {}
            }
        }
        for (index, item) in items.iter().enumerate() {
            let (x, row, width) = match index.checked_sub(whole) {
                Some(pair) => (
                    (pair % 2) as f32 * (width / 2.0 + 7.0),
                    whole + pair / 2,
                    width / 2.0 - 7.0,
                ),
                None => (0.0, index, width),
            };
            let place =
                Rect::from_min_size(corner + vec2(x, PITCH * row as f32), vec2(width, HEIGHT));
            let targets = match *item {
                Item::Number(..) => Vec::new(),
                Item::Button(label, choice) => vec![(canvas.button(place, label), choice)],
                Item::Row(label, choice) => vec![(
                    canvas.button(place, &format!("{label}, row {}", index + 1)),
                    choice,
                )],
                Item::Setting(caption, value, [previous, next]) => {
                    let (left, right) = place.split_left_right_at_fraction(0.3);
                    let left = canvas.button(left, &format!("Previous {caption}"));
                    vec![
                        (left, previous),
                        (canvas.button(right, &format!("{caption}: {value}")), next),
                    ]
                }
            };
            for (response, choice) in targets {
                if response.clicked() || (response.hovered() && canvas.pointer_moved()) {
                    self.focus = index;
                }
                chosen = chosen.or(response.clicked().then_some(choice));
            }
            draw(canvas, place, item, index == self.focus);
        }
        chosen
    }
}

fn draw(canvas: &Canvas, place: Rect, item: &Item, focused: bool) {
    // The focused row is larger too, so that colour is not the only sign.
    let place = if focused {
        place.expand2(vec2(9.0, 1.0))
    } else {
        place
    };
    let (fill, ink, faint) = if focused {
        (YELLOW, INK, INK)
    } else {
        (GLASS, WHITE, MIST)
    };
    if focused {
        canvas.plate(place.translate(vec2(4.0, 5.0)), INK);
    }
    canvas.plate(place, fill);
    let (middle, room) = (place.center(), place.width() - 100.0);
    match item {
        Item::Number(..) => {}
        Item::Button(label, _) => canvas.fitted(
            middle,
            Align2::CENTER_CENTER,
            &label.to_uppercase(),
            (if place.width() < 250.0 { 22.0 } else { 29.0 }, room + 66.0),
            ink,
        ),
        Item::Row(label, _) => canvas.fitted(
            place.left_center() + vec2(24.0, 0.0),
            Align2::LEFT_CENTER,
            label,
            (23.0, room + 30.0),
            ink,
        ),
        Item::Setting(caption, value, _) => {
            canvas.text(
                middle - vec2(0.0, 16.0),
                Align2::CENTER_CENTER,
                &caption.to_uppercase(),
                13.0,
                faint,
            );
            canvas.fitted(
                middle + vec2(0.0, 8.0),
                Align2::CENTER_CENTER,
                value,
                (24.0, room),
                ink,
            );
            for side in [-1.0, 1.0] {
                let tip = middle + vec2(side * (place.width() / 2.0 - 20.0), 0.0);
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
