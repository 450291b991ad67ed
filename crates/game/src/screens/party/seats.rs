//! Taking seats, with the code that turns a phone into a button.

use super::checks::{self, KeyCheck};
use crate::app::{Context, Interface, Next, Pasting, Role, Screen, online, pop, stay};
use crate::audio::Cue;
use crate::input::{Device, Input};
use crate::session::party::Party;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::style::{GLASS, INK, MIST, WHITE, color};
use crate::ui::texture::Texture;
use crate::ui::{Canvas, Item, Menu, page, qr};
use eframe::egui::{Align2, Rect, Vec2, vec2};

/// The height of a row of seats, and the width of them all.
const ROW: f32 = 92.0;
const WIDTH: f32 = 600.0;

/// Draws a seat, which is lit while its player holds their button, and returns whether it was tapped.
pub(super) fn draw(
    cx: &Context,
    canvas: &Canvas,
    input: &Input,
    party: &Party,
    seat: usize,
    place: Rect,
) -> bool {
    let device = party
        .in_seat(seat)
        .and_then(|player| player.device)
        .unwrap_or(Device::Vacant);
    let profile = cx.settings.seat(seat);
    let livery = profile.livery(seat);
    let name = if profile.name.trim().is_empty() || device == Device::Vacant {
        (seat + 1).to_string()
    } else {
        livery.name
    };
    let (fill, number, ink) = match device {
        Device::Vacant => (GLASS, MIST, MIST),
        _ => (color(livery.paint), WHITE, INK),
    };
    let is_held = |player| checks::is_holding(input, player);
    if party.in_seat(seat).is_some_and(is_held) {
        canvas.plate(place.expand(5.0), WHITE);
    }
    canvas.plate(place, fill);
    canvas.shout(
        place.center() - vec2(0.0, 14.0),
        Align2::CENTER_CENTER,
        &name,
        canvas.size_to_fit(&name, 36.0, place.width() - 14.0),
        number,
    );
    canvas.fitted(
        place.center() + vec2(-4.0, 24.0),
        Align2::CENTER_CENTER,
        &device.title(),
        18.0,
        place.width() - 16.0,
        ink,
    );
    canvas
        .button(
            place.expand(3.5),
            &t!("party-seat", number = seat + 1, device = device.title()),
        )
        .is_clicked
}

/// Seats whatever has been pressed or has scanned the code in this frame, while a party has fewer than `most`.
pub(super) fn attend(cx: &mut Context, input: &mut Input, party: &mut Party, most: usize) {
    party.lose_pads(input);
    party
        .players
        .retain(|player| player.device != Some(Device::Vacant));
    // A finger that is the one switch can tap no seat, so its first press takes one, as a key's does.
    if input.is_screen_switch_pressed() && party.players.is_empty() {
        party.tap_seat(0);
        input.consume();
    }
    if party.admit_newcomers(input, party.players.len() < most, true)
        | cx.online.seat_phones(party, most)
    {
        cx.listener.cue(Cue::Lap);
        cx.notices.clear();
    }
    cx.online
        .dress_phones(party, |seat| cx.settings.seat(seat).livery(seat));
}

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Seat(usize),
    Phones,
    Clear,
}

/// It stashes its [`Party`] as it closes.
pub struct Seats {
    party: Party,
    most: usize,
    /// The link for phones, and its code.
    link: Option<(String, Option<Texture>)>,
    key_check: KeyCheck,
    menu: Menu,
}

impl Seats {
    pub fn new(party: Party, most: usize) -> Self {
        Self {
            party,
            most,
            link: None,
            key_check: KeyCheck::default(),
            menu: Menu::default(),
        }
    }
}

impl Interface for Seats {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (has_code, seat_rows) = (cx.online.phones.is_some(), self.most.div_ceil(4));
        let panel = vec2(WIDTH, 110.0 + ROW * seat_rows as f32 + pitch(canvas));
        let room = canvas.size() - vec2(50.0, page::headroom(canvas) + 14.0);
        let is_beside = room.x > WIDTH + 240.0;
        let side = match (has_code, is_beside) {
            (false, _) => 0.0,
            (true, true) => room.y.min(room.x - WIDTH - 20.0).min(480.0),
            (true, false) => (room.y - panel.y - 20.0).clamp(0.0, 480.0),
        };
        let gap = if has_code { side + 20.0 } else { 0.0 };
        let whole = if is_beside {
            vec2(gap + panel.x, side.max(panel.y))
        } else {
            vec2(panel.x, gap + panel.y)
        };
        let area = page::open(canvas, &t!("seats"), whole, "");
        if has_code {
            let corner = if is_beside {
                area.min
            } else {
                area.center_top() - vec2(side / 2.0, 0.0)
            };
            qr::draw(
                canvas,
                Rect::from_min_size(corner, Vec2::splat(side)),
                self.link.as_ref().and_then(|link| link.1.as_ref()),
            );
        }
        let panel = Rect::from_min_size(
            area.min
                + if is_beside {
                    vec2(gap, 0.0)
                } else {
                    vec2(0.0, gap)
                },
            panel,
        );
        let (words, rest) = panel.split_top_bottom_at_y(panel.top() + 110.0);
        let about = match &self.link {
            Some((link, _)) => online::with_reach(t!("seats-scan", link = link), link),
            None if has_code => t!("room-connecting"),
            None => t!("seats-about"),
        };
        let about = self.key_check.prompt(&self.party).unwrap_or(about);
        canvas.block(words.shrink2(vec2(6.0, 4.0)), GLASS);
        canvas.fitted_wrapped(words.shrink(16.0), &about, 20.0, WHITE);
        canvas.label(words, &about);
        let (seats, buttons) = rest.split_top_bottom_at_y(rest.bottom() - pitch(canvas));
        let places = cells(seats, 4, seat_rows).enumerate();
        let tapped = places
            .filter(|&(seat, place)| draw(cx, canvas, input, &self.party, seat, place))
            .fold(None, |_, (seat, _)| Some(Action::Seat(seat)));
        let mut items = vec![
            Item::Button(t!("done"), Action::Done),
            Item::Button(t!("party-clear"), Action::Clear),
        ];
        items.extend((!has_code).then(|| Item::Button(t!("seats-phones"), Action::Phones)));
        self.menu
            .show(
                canvas,
                input,
                &rows(canvas, buttons.min, WIDTH, 3, items),
                Some(Action::Done),
            )
            .or(tapped)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Done => return pop(),
            Action::Seat(seat) => checks::tap_seat(cx, &mut self.party, seat)?,
            Action::Phones => online::invite_phones(cx)?,
            Action::Clear => self.party.players.clear(),
        }
        stay()
    }
}

impl Screen for Seats {
    fn update(&mut self, cx: &mut Context, input: &mut Input, _: f64) -> Next {
        attend(cx, input, &mut self.party, self.most);
        self.key_check.update(cx, input, &self.party);
        let link = cx.online.button_link();
        if link.as_ref() != self.link.as_ref().map(|link| &link.0) {
            self.link = link.map(|link| {
                let code = qr::texture(&link);
                (link, code)
            });
        }
        stay()
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        cx.stash(self.party);
    }

    fn role(&self) -> Role {
        Role::Lobby
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
