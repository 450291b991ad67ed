//! Large buttons that work with keys, pad, mouse, touch, and one switch.

mod item;
mod layout;

pub use item::Item;
pub use layout::{cells, column, grid, paired, pitch, rows};

use super::Canvas;
use super::canvas::Offer;
use crate::input::{Input, MenuKey};
use eframe::egui::{Rect, Vec2};

/// Which item has the focus. The items themselves are given afresh on each frame.
#[derive(Clone, Default)]
pub struct Menu {
    focus: usize,
    /// The number that has been typed since the focus last moved.
    typed: Option<u64>,
    /// The focus has gone on past the last item, to a notice's button.
    is_on_offer: bool,
}

impl Menu {
    pub fn at(focus: usize) -> Self {
        Self {
            focus,
            ..Self::default()
        }
    }

    /// The index of the item that a press would choose.
    pub fn focus(&self) -> usize {
        self.focus
    }

    /// Draws each item at its place, and returns the action that was chosen. Escape chooses `back`.
    pub fn show<A: Copy>(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        items: &[(Rect, Item<A>)],
        back: Option<A>,
    ) -> Option<A> {
        self.focus = self.focus.min(items.len() - 1);
        let mut offer = canvas.offer();
        self.is_on_offer &= offer.is_some();
        let (before, mut chosen) = ((self.focus, self.is_on_offer), None);
        for key in input
            .menu_keys()
            .chain(input.scans().then_some(MenuKey::Next))
        {
            if !offer
                .as_mut()
                .is_some_and(|offer| self.press_offer(key, items.len(), offer))
            {
                chosen = chosen.or(self.press(key, items, back));
            }
        }
        for (index, (plate, item)) in items.iter().enumerate() {
            let place = plate.expand(layout::GAP / 2.0);
            // Only a text field brings up a phone's keyboard.
            if let Item::Number(caption, number, action) = item
                && (input.has_touch && !input.pointers.is_switch)
            {
                chosen = chosen.or(number_field(canvas, place, caption, *number).map(action));
                continue;
            }
            let (label, [previous, next]) = (item.label(index), item.actions());
            let targets = match item.stepped_caption() {
                Some(caption) => {
                    let split = place.left() + (0.3 * place.width()).max(canvas.finger());
                    let (left, right) = place.split_left_right_at_x(split);
                    let back_label = t!("menu-previous", caption = caption);
                    vec![
                        (canvas.button(left, &back_label), previous),
                        (canvas.button(right, &label), next),
                    ]
                }
                None => vec![(canvas.button(place, &label), next)],
            };
            for (press, action) in targets {
                if press.is_down()
                    || press.is_clicked
                    || (press.is_hovered && canvas.pointer_moved())
                {
                    (self.focus, self.is_on_offer) = (index, false);
                }
                chosen = chosen.or(press.is_clicked.then_some(action));
            }
            item.draw(canvas, *plate, index == self.focus && !self.is_on_offer);
        }
        match offer.filter(|_| self.is_on_offer) {
            Some(offer) => {
                canvas.announce(&offer.label);
                canvas.set_offer(Offer {
                    is_focused: true,
                    ..offer
                });
            }
            None => canvas.announce(&items[self.focus].1.label(self.focus)),
        }
        if (self.focus, self.is_on_offer) != before {
            canvas.note_focus_moved();
        }
        chosen
    }

    /// Moves the focus to or from a notice's button, which lies between the last item and the first, or
    /// chooses it. Returns whether the key was for that.
    fn press_offer(&mut self, key: MenuKey, count: usize, offer: &mut Offer) -> bool {
        match (key, self.is_on_offer) {
            (MenuKey::Up, false) if self.focus == 0 => self.is_on_offer = true,
            (MenuKey::Down | MenuKey::Next, false) if self.focus + 1 == count => {
                self.is_on_offer = true
            }
            (MenuKey::Back, _) | (_, false) => return false,
            (MenuKey::Up | MenuKey::Left, true) => {
                (self.focus, self.is_on_offer) = (count - 1, false)
            }
            (MenuKey::Down | MenuKey::Right | MenuKey::Next, true) => {
                (self.focus, self.is_on_offer) = (0, false)
            }
            (MenuKey::Confirm | MenuKey::Digit(_) | MenuKey::Erase, true) => offer.is_chosen = true,
        }
        true
    }

    fn press<A: Copy>(
        &mut self,
        key: MenuKey,
        items: &[(Rect, Item<A>)],
        back: Option<A>,
    ) -> Option<A> {
        let (item, count) = (&items[self.focus].1, items.len());
        if let (MenuKey::Digit(_) | MenuKey::Erase, Item::Number(_, number, action)) = (key, item) {
            return Some(action(self.type_into(*number, key)));
        }
        self.typed = None;
        // Left and right belong to a setting, so up and down must reach those beside it.
        let is_setting = item.stepped_caption().is_some();
        let [previous, next] = [count - 1, 1].map(|step| (self.focus + step) % count);
        let towards = |way: Vec2| neighbour(items, self.focus, way).filter(|_| !is_setting);
        self.focus = match key {
            MenuKey::Back => return back,
            MenuKey::Left if is_setting => return Some(item.actions()[0]),
            MenuKey::Right if is_setting => return Some(item.actions()[1]),
            MenuKey::Confirm | MenuKey::Digit(_) | MenuKey::Erase => {
                return Some(item.actions()[1]);
            }
            MenuKey::Up => towards(Vec2::UP).unwrap_or(previous),
            MenuKey::Down => towards(Vec2::DOWN).unwrap_or(next),
            MenuKey::Left => towards(Vec2::LEFT).unwrap_or(self.focus),
            MenuKey::Right => towards(Vec2::RIGHT).unwrap_or(self.focus),
            MenuKey::Next => next,
        };
        None
    }

    /// Adds a digit to a number, or erases one. The first digit starts a new number.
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
}

/// A text field for a number. Returns the number if it was changed.
fn number_field(canvas: &Canvas, place: Rect, caption: &str, number: u64) -> Option<u64> {
    let shown = if number == 0 {
        String::new()
    } else {
        number.to_string()
    };
    let digits = canvas
        .field(place, caption, &shown)?
        .replace(|c: char| !c.is_ascii_digit(), "");
    format!("0{digits}").parse().ok()
}

/// The nearest item that lies one way from another, with those in line first.
fn neighbour<A>(items: &[(Rect, Item<A>)], from: usize, way: Vec2) -> Option<usize> {
    let own = items[from].0;
    let cost = |(index, (place, _)): (usize, &(Rect, Item<A>))| {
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
