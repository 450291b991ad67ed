//! Large buttons that work with keys, pad, mouse, touch, and one switch.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::icons::{self, Icon};
use super::{Canvas, Choice};
use crate::input::{Input, MenuKey};
use eframe::egui::{Align2, Pos2, Rect, Vec2, vec2};

/// Between one row and the next.
const GAP: f32 = 7.0;

/// The step from one row to the next. An upright phone has room to make each as tall as a fingertip.
pub fn pitch(canvas: &Canvas) -> f32 {
    if canvas.size().y > 1100.0 { 82.0 } else { 61.0 }
}

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Button(&'a str, Choice),
    /// The same for words that are not the game's own, which keep their letter case.
    Row(&'a str, Choice),
    Tile(&'a str, Icon, Choice),
    /// An upright frame, which its screen then fills.
    Card(&'a str, Choice),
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
    /// That of the item with the focus, when it was last drawn.
    pub label: String,
}

impl Menu {
    pub fn at(focus: usize) -> Self {
        Self {
            focus,
            ..Self::default()
        }
    }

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
    pub fn show_paired(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        place: (Pos2, f32, usize),
        items: &[Item],
        back: Option<Choice>,
    ) -> Option<Choice> {
        self.show_placed(canvas, input, &paired(canvas, place, items), back)
    }

    /// Draws each item at its own place.
    pub fn show_placed(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        items: &[(Rect, Item)],
        back: Option<Choice>,
    ) -> Option<Choice> {
        self.focus = self.focus.min(items.len() - 1);
        let mut chosen = None;
        for key in input.menu_keys() {
            chosen = chosen.or(self.press(key, items, back));
        }
        if input.scans() {
            self.focus = (self.focus + 1) % items.len();
        }
        for (index, &(place, item)) in items.iter().enumerate() {
            // Only a text field brings up a phone's keyboard.
            if let (Item::Number(caption, number, choose), true) = (item, input.has_touch) {
                let typed = canvas.field(
                    place,
                    caption,
                    &if number == 0 {
                        String::new()
                    } else {
                        number.to_string()
                    },
                );
                let digits = typed
                    .map(|typed| format!("0{}", typed.replace(|c: char| !c.is_ascii_digit(), "")));
                chosen = chosen.or(digits.and_then(|digits| digits.parse().ok()).map(choose));
                continue;
            }
            let (label, (left, right)) =
                (item.label(index), place.split_left_right_at_fraction(0.3));
            let targets = match (item, item.choices()) {
                (Item::Setting(caption, ..) | Item::Number(caption, ..), [previous, next]) => vec![
                    (
                        canvas.button(left, &format!("Previous {caption}")),
                        previous,
                    ),
                    (canvas.button(right, &label), next),
                ],
                (_, [choice, _]) => vec![(canvas.button(place, &label), choice)],
            };
            for (response, choice) in targets {
                if response.clicked() || (response.hovered() && canvas.pointer_moved()) {
                    self.focus = index;
                }
                chosen = chosen.or(response.clicked().then_some(choice));
            }
            draw(canvas, place, &item, index == self.focus);
        }
        self.label = items[self.focus].1.label(self.focus);
        canvas.announce(&self.label);
        chosen
    }

    fn press(
        &mut self,
        key: MenuKey,
        items: &[(Rect, Item)],
        back: Option<Choice>,
    ) -> Option<Choice> {
        let (item, count) = (items[self.focus].1, items.len());
        if let (MenuKey::Digit(_) | MenuKey::Erase, Item::Number(_, number, choose)) = (key, item) {
            return Some(choose(self.type_into(number, key)));
        }
        self.typed = None;
        // Left and right belong to a setting, so up and down must reach those beside it.
        let is_setting = matches!(item, Item::Setting(..) | Item::Number(..));
        let [previous, next] = [count - 1, 1].map(|step| (self.focus + step) % count);
        let towards = |way: Vec2| neighbour(items, self.focus, way).filter(|_| !is_setting);
        self.focus = match key {
            MenuKey::Back => return back,
            MenuKey::Left if is_setting => return Some(item.choices()[0]),
            MenuKey::Right if is_setting => return Some(item.choices()[1]),
            MenuKey::Confirm | MenuKey::Digit(_) | MenuKey::Erase => {
                return Some(item.choices()[1]);
            }
            MenuKey::Up => towards(Vec2::UP).unwrap_or(previous),
            MenuKey::Down => towards(Vec2::DOWN).unwrap_or(next),
            MenuKey::Left => towards(Vec2::LEFT).unwrap_or(self.focus),
            MenuKey::Right => towards(Vec2::RIGHT).unwrap_or(self.focus),
            MenuKey::Next => next,
        };
        None
    }
}

/// The nearest item that lies one way from another, with those in line first.
fn neighbour(items: &[(Rect, Item)], from: usize, way: Vec2) -> Option<usize> {
    let own = items[from].0;
    let cost = |(index, (place, _)): (usize, &(Rect, Item))| {
        let away = place.center() - own.center();
        let (along, aside) = (away.dot(way), away.dot(way.rot90()).abs());
        let [reach, breadth] =
            [way, way.rot90()].map(|axis| ((own.size() + place.size()) / 2.0).dot(axis.abs()));
        (along > 0.9 * reach && (way.x == 0.0 || aside < breadth))
            .then_some((index, along - reach + 0.1 * aside))
    };
    items
        .iter()
        .enumerate()
        .filter_map(cost)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|best| best.0)
}

/// Places items in rows from a corner, at a width: the first `whole` one to a row, and the rest two.
pub fn paired<'a>(
    canvas: &Canvas,
    (corner, width, whole): (Pos2, f32, usize),
    items: &[Item<'a>],
) -> Vec<(Rect, Item<'a>)> {
    let pitch = pitch(canvas);
    let place = |index: usize| match index.checked_sub(whole) {
        Some(pair) => Rect::from_min_size(
            corner
                + vec2(
                    (pair % 2) as f32 * (width / 2.0 + 7.0),
                    pitch * (whole + pair / 2) as f32,
                ),
            vec2(width / 2.0 - 7.0, pitch - GAP),
        ),
        None => Rect::from_min_size(
            corner + vec2(0.0, pitch * index as f32),
            vec2(width, pitch - GAP),
        ),
    };
    items
        .iter()
        .enumerate()
        .map(|(index, &item)| (place(index), item))
        .collect()
}

/// Places items in a grid that fills a rectangle, some to a row.
pub fn grid<'a>(
    area: Rect,
    [columns, rows]: [usize; 2],
    items: impl IntoIterator<Item = Item<'a>>,
) -> Vec<(Rect, Item<'a>)> {
    let cell = area.size() / vec2(columns as f32, rows as f32);
    let place = |index: usize| {
        Rect::from_min_size(
            area.min + cell * vec2((index % columns) as f32, (index / columns) as f32),
            cell,
        )
        .shrink2(vec2(6.0, 4.0))
    };
    items
        .into_iter()
        .enumerate()
        .map(|(index, item)| (place(index), item))
        .collect()
}

impl Item<'_> {
    /// What going back and going on choose.
    fn choices(self) -> [Choice; 2] {
        match self {
            Self::Button(_, choice)
            | Self::Row(_, choice)
            | Self::Tile(_, _, choice)
            | Self::Card(_, choice) => [choice; 2],
            Self::Setting(_, _, choices) => choices,
            Self::Number(_, number, choose) => {
                [number.saturating_sub(1), number.saturating_add(1)].map(choose)
            }
        }
    }

    /// For screen readers. No two on a screen have the same.
    fn label(self, index: usize) -> String {
        match self {
            Self::Button(label, _) | Self::Tile(label, ..) | Self::Card(label, _) => {
                label.to_owned()
            }
            Self::Row(label, _) => format!("{label}, row {}", index + 1),
            Self::Setting(caption, value, _) => format!("{caption}: {value}"),
            Self::Number(caption, number, _) => format!("{caption}: {number}"),
        }
    }
}

fn draw(canvas: &Canvas, place: Rect, item: &Item, focused: bool) {
    if let Item::Number(caption, number, _) = *item {
        return draw(
            canvas,
            place,
            &Item::Setting(caption, &number.to_string(), item.choices()),
            focused,
        );
    } else if let Item::Card(..) = item {
        canvas.block(place.expand(if focused { 7.0 } else { 0.0 }), INK);
        return canvas.block(
            place.expand(if focused { 5.0 } else { 0.0 }),
            if focused { YELLOW } else { INK },
        );
    }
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
        Item::Number(..) | Item::Card(..) => {}
        Item::Tile(label, icon, _) => {
            icons::draw_at(canvas, icon, middle + vec2(2.0, -15.0), (2.1, ink));
            canvas.fitted(
                middle + vec2(-5.0, 27.0),
                Align2::CENTER_CENTER,
                &label.to_uppercase(),
                (19.0, room + 76.0),
                ink,
            );
        }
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
        Item::Setting(caption, value, choices) => {
            canvas.text(
                middle - vec2(0.0, 16.0),
                Align2::CENTER_CENTER,
                &caption.to_uppercase(),
                15.0,
                faint,
            );
            canvas.fitted(
                middle + vec2(0.0, 8.0),
                Align2::CENTER_CENTER,
                value,
                (24.0, room),
                ink,
            );
            for side in [-1.0, 1.0]
                .into_iter()
                .filter(|_| !matches!(choices[0], Choice::Bind(_)))
            {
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
