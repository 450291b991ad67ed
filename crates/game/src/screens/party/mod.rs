//! Where several players take their seats, and pick what to race.

mod awards;
mod checks;
mod evening;
mod players;
mod scores;
mod seats;

pub use evening::Evening;
pub use players::Players;
pub use seats::Seats;
#[cfg(test)]
pub use {awards::Awards, scores::Scores};

use super::venues::Venues;
use crate::app::lobby::Change;
use crate::app::online;
use crate::app::race_choices::{FIELDS, RaceMenu};
use crate::app::{Context, Interface, Next, Role, Screen, Transition, pop, push, stay};
use crate::i18n::names;
use crate::input::{Input, Scheme};
use crate::session::party::Party;
use crate::ui::menu::{cells, pitch, rows};

use crate::ui::{Canvas, Item, Menu, page};

use checks::KeyCheck;
use eframe::egui::vec2;
use switchback_content::rules::Cup;

#[derive(Clone, Copy)]
pub enum Action {
    Race,
    /// Go on with the cup that was left.
    Continue,
    /// Take or leave a seat by touch.
    Seat(usize),
    ClearSeats,
    Players,
    Phones,
    /// Switch between a cup and one race at a time.
    Cup,
    /// Switch between a view each and one camera.
    View,
    Controls,
    PickTrack,
    Change(Change),
    /// Step to the next size of field that has another number of rivals.
    Rivals(isize),
    Back,
}

#[derive(Default)]
pub struct PartyLobby {
    party: Party,
    /// The night as its latest race left it.
    left: Option<Evening>,
    key_check: KeyCheck,
    menu: Menu,
}

impl PartyLobby {
    pub fn of(party: Party) -> Self {
        Self {
            party,
            ..Self::default()
        }
    }

    fn resumable(&self) -> Option<&Evening> {
        self.left
            .as_ref()
            .filter(|left| left.can_resume(&self.party))
    }

    fn items(&self, cx: &Context) -> Vec<Item<Action>> {
        let entry = cx.lobby.entry();
        let steps = |change: fn(isize) -> Change| [-1, 1].map(|step| Action::Change(change(step)));
        let view = if self.party.shares_camera() {
            t!("party-one-camera")
        } else {
            t!("party-split")
        };
        let (place, pick) = if entry.mode.has_track() {
            (names::venue(entry), Action::PickTrack)
        } else {
            (
                t!("party-seed", seed = entry.seed.to_string()),
                Action::Change(Change::RandomSeed),
            )
        };
        let races = if cx.settings.players.party_cup {
            t!("party-cup", count = Cup::ROUNDS)
        } else {
            t!("party-single")
        };
        let mut items = vec![
            Item::Button(t!("race"), Action::Race),
            Item::Button(t!("party-players"), Action::Players),
            Item::Button(t!("seats-phones"), Action::Phones),
            Item::Setting(t!("party-races"), races, [Action::Cup; 2]),
            Item::Setting(t!("party-view"), view, [Action::View; 2]),
            Item::Setting(
                t!("party-mode"),
                names::mode(entry.mode),
                steps(Change::Mode),
            ),
            Item::Value(t!("party-where"), place, pick),
        ];
        if self.resumable().is_some() {
            items.insert(0, Item::Button(t!("party-continue"), Action::Continue));
        }
        if !self.party.shares_camera() {
            items.push(Item::Setting(
                t!("controls"),
                self.party.scheme.title(),
                [Action::Controls; 2],
            ));
            if !entry.mode.rules().is_solo {
                let count = t!("rival-count", count = self.party.rivals(entry));
                items.push(Item::Setting(
                    t!("party-others"),
                    count,
                    [-1, 1].map(Action::Rivals),
                ));
            }
        }
        items.extend([
            Item::Button(t!("party-clear"), Action::ClearSeats),
            Item::Button(t!("back"), Action::Back),
        ]);
        items
    }
}

impl Interface for PartyLobby {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let about = match (self.party.shares_camera(), self.party.scheme) {
            (false, Scheme::Full) => t!("party-join-full"),
            _ => t!("party-join"),
        };
        let about = self.key_check.prompt(&self.party).unwrap_or(about);
        let (width, seat_rows, across) = if canvas.size().x > 1050.0 {
            (1020.0, 1, 4)
        } else {
            (620.0, 2, 2)
        };
        let (seats, items) = (92.0 * seat_rows as f32, self.items(cx));
        let height = seats + 8.0 + pitch(canvas) * items.len().max(11).div_ceil(across) as f32;
        let area = page::open(canvas, &t!("party"), vec2(width, height), &about);
        let mut tapped = None;
        for (seat, place) in cells(
            area.with_max_y(area.top() + seats),
            Party::MOST / seat_rows,
            seat_rows,
        )
        .enumerate()
        {
            if seats::draw(cx, canvas, input, &self.party, seat, place) {
                tapped = Some(Action::Seat(seat));
            }
        }
        let items = rows(
            canvas,
            area.min + vec2(0.0, seats + 8.0),
            width,
            across,
            items,
        );
        self.menu
            .show(canvas, input, &items, Some(Action::Back))
            .or(tapped)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let party = &mut self.party;
        match action {
            Action::Race => {
                cx.lobby.refresh_set(&*cx.files)?;
                let evening = Evening::new(cx, party.clone(), cx.lobby.entry().clone())?;
                return Ok(Transition::Push(vec![evening.set_up(cx)?.enter(cx)]));
            }
            Action::Continue => {
                if let Some(left) = self.left.as_ref().filter(|left| left.can_resume(party)) {
                    let evening = left.with_party(party.clone());
                    return Ok(Transition::Push(vec![evening.set_up_next(cx)?.enter(cx)]));
                }
            }
            Action::Players => return push(Players::of(party)),
            Action::Phones => {
                online::invite_phones(cx)?;
                return push(Seats::new(party.clone(), Party::MOST));
            }
            Action::Cup => {
                let is_cup = !cx.settings.players.party_cup;
                cx.change_settings(|settings| settings.players.party_cup = is_cup)?;
            }
            Action::PickTrack => return push(Venues::default()),
            Action::Back => return pop(),
            Action::Change(change) => cx.change_race(change)?,
            Action::Rivals(step) => {
                let before = party.rivals(cx.lobby.entry());
                for _ in FIELDS {
                    cx.change_race(Change::Field(step))?;
                    if party.rivals(cx.lobby.entry()) != before {
                        break;
                    }
                }
            }
            Action::Seat(seat) => checks::tap_seat(cx, party, seat)?,
            Action::ClearSeats => party.players.clear(),
            Action::View => party.wants_sharing ^= true,
            Action::Controls => party.scheme = party.scheme.other(),
        }
        party.settle();
        stay()
    }
}

impl Screen for PartyLobby {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.lobby.open(RaceMenu::Party);
        if let Some(party) = cx.unstash() {
            self.party = party;
        }
        if let Some(left) = cx.unstash::<Evening>() {
            self.left = Some(left);
        }
        stay()
    }

    fn update(&mut self, cx: &mut Context, input: &mut Input, _: f64) -> Next {
        seats::attend(cx, input, &mut self.party, Party::MOST);
        self.key_check.update(cx, input, &self.party);
        stay()
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        cx.online.phones = None;
        cx.unstash::<Party>();
    }

    fn role(&self) -> Role {
        Role::Lobby
    }
}
