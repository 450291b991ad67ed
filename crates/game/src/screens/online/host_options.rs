//! What a room's host decides: the race, and who may stay.

use crate::GameError;
use crate::app::lobby::{Change, stepped};
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Interface, Next, Pasting, Screen, pop, push, stay};
use crate::i18n::{self, errors, format, names};
use crate::input::Input;
use crate::screens::venues::Venues;
use crate::ui::menu::{paired, pitch};
use crate::ui::{Canvas, Item, Menu, page};
use crate::view::roster;
use eframe::egui::vec2;
use switchback_content::rules::{Cup, Objective};
use switchback_content::{Class, Terms};
use switchback_net::Client;
use switchback_net::protocol::{MemberId, Plan, Request};

#[derive(Clone, Copy)]
pub enum Action {
    Done,
    Change(Change),
    PickTrack,
    Cup(isize),
    Class(isize),
    Guest(isize),
    Remove(MemberId),
}

/// The room is told of its race as this closes, if anything has been chosen.
pub struct HostOptions {
    cup: Option<u8>,
    class: Class,
    has_chosen: bool,
    /// Whom the button would remove.
    guest: MemberId,
    menu: Menu,
}

/// The race that the online menu has set up, if a room can hold it.
pub(super) fn plan(cx: &Context, cup: Option<u8>) -> Result<Plan, GameError> {
    let terms = Terms::of(cx.lobby.entry_of(RaceMenu::Online))
        .map_err(|error| GameError::Refused(errors::room_race(&error)))?;
    Ok(Plan { terms, cup })
}

/// Those who came after this player, each with their first name.
fn guests(cx: &Context) -> Vec<(MemberId, String)> {
    let Some((lobby, own)) = cx
        .online
        .client()
        .and_then(|client| client.lobby().zip(client.own()))
    else {
        return Vec::new();
    };
    let later = lobby.members.iter().filter(|member| member.id > own.id);
    later
        .filter_map(|member| Some((member.id, roster::person(member.people.first()?).name)))
        .collect()
}

impl HostOptions {
    pub(super) fn new(cx: &Context) -> Self {
        let billing = cx
            .online
            .client()
            .and_then(Client::lobby)
            .map(|lobby| &lobby.billing);
        Self {
            cup: billing.and_then(|next| Some(next.cup?.0)),
            class: billing.map(|next| next.class).unwrap_or_default(),
            has_chosen: false,
            guest: 0,
            menu: Menu::default(),
        }
    }

    fn items(&self, cx: &Context) -> Vec<Item<Action>> {
        let (entry, steps) = (cx.lobby.entry(), |change: fn(isize) -> Change| {
            [-1, 1].map(|step| Action::Change(change(step)))
        });
        let cup = self.cup.and_then(|cup| Cup::ALL.get(usize::from(cup)));
        let mut items = vec![
            Item::Button(t!("done"), Action::Done),
            Item::Setting(
                t!("party-races"),
                cup.map_or_else(|| t!("party-single"), i18n::career::cup),
                [-1, 1].map(Action::Cup),
            ),
        ];
        let laps = Item::Setting(t!("laps"), entry.laps.to_string(), steps(Change::Laps));
        let mode = Item::Setting(
            t!("party-mode"),
            names::mode(entry.mode),
            steps(Change::Mode),
        );
        items.extend(match entry.mode.rules().objective {
            _ if cup.is_some() => vec![laps],
            Objective::Laps => vec![
                mode,
                Item::Value(t!("party-where"), names::venue(entry), Action::PickTrack),
                laps,
            ],
            Objective::Length => vec![
                mode,
                Item::Setting(
                    t!("room-length"),
                    format::metres(entry.length),
                    steps(Change::Length),
                ),
            ],
            Objective::Survive => vec![mode],
        });
        items.push(Item::Setting(
            t!("career-class"),
            i18n::term("class", self.class.name()),
            [-1, 1].map(Action::Class),
        ));
        if cup.is_some() || !entry.mode.rules().is_solo {
            items.push(Item::Setting(
                t!("room-grid"),
                entry.cars.to_string(),
                steps(Change::Field),
            ));
        }
        let guests = guests(cx);
        if let Some((id, name)) = guests
            .iter()
            .find(|guest| guest.0 == self.guest)
            .or(guests.first())
        {
            items.extend([
                Item::Setting(t!("room-guest"), name.clone(), [-1, 1].map(Action::Guest)),
                Item::Button(t!("room-remove"), Action::Remove(*id)),
            ]);
        }
        items
    }
}

impl Interface for HostOptions {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let items = self.items(cx);
        let whole = items.len() % 2;
        let area = page::open(
            canvas,
            &t!("room-options"),
            vec2(620.0, 5.0 * pitch(canvas)),
            "",
        );
        self.menu.show(
            canvas,
            input,
            &paired(canvas, area.min, area.width(), whole, items),
            Some(Action::Done),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        self.has_chosen |= !matches!(action, Action::Done | Action::Guest(_) | Action::Remove(_));
        match action {
            Action::Done => return pop(),
            Action::PickTrack => return push(Venues::default()),
            Action::Change(change) => cx.change_race(change)?,
            Action::Cup(step) => {
                self.cup = stepped(
                    &Vec::from_iter(
                        [None]
                            .into_iter()
                            .chain((0..Cup::ALL.len() as u8).map(Some)),
                    ),
                    &self.cup,
                    step,
                )
            }
            Action::Class(step) => self.class = stepped(Class::ALL, &self.class, step),
            Action::Guest(step) => {
                let ids = Vec::from_iter(guests(cx).into_iter().map(|guest| guest.0));
                if !ids.is_empty() {
                    self.guest = stepped(&ids, &self.guest, step);
                }
            }
            // The screen closes, so that a double tap does not remove the next guest too.
            Action::Remove(id) => {
                cx.online.send(Request::Remove(id));
                return pop();
            }
        }
        stay()
    }
}

impl Screen for HostOptions {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.lobby.open(RaceMenu::Online);
        stay()
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        if self.has_chosen {
            let sent = plan(cx, self.cup).map(|mut plan| {
                plan.terms.class = self.class;
                cx.online.send(Request::Plan(Box::new(plan)))
            });
            cx.report(sent);
        }
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
