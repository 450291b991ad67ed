//! The few things that players can say. Over a race it is also the menu, since a room's race cannot pause.

use crate::app::online::emote_words;
use crate::app::{Context, Interface, Next, Pasting, Screen, pop, push};
use crate::input::Input;
use crate::screens::settings::SettingsScreen;
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;
use switchback_net::protocol::{Emote, Request};

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Say(Emote),
    Settings,
    LeaveRace,
}

/// It is stashed when the player asks to go from the race to the lobby.
pub(super) struct LeftRace;

#[derive(Default)]
pub struct Talk {
    is_over_race: bool,
    menu: Menu,
}

impl Talk {
    pub(super) fn over_race() -> Self {
        Self {
            is_over_race: true,
            ..Self::default()
        }
    }
}

impl Interface for Talk {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let emotes =
            Emote::ALL.map(|(emote, _)| Item::Button(emote_words(emote), Action::Say(emote)));
        let (heading, about, items) = match self.is_over_race {
            true => {
                let first = [
                    Item::Button(t!("resume"), Action::Back),
                    Item::Button(t!("settings"), Action::Settings),
                    Item::Button(t!("back-to-room"), Action::LeaveRace),
                ];
                (
                    t!("online"),
                    t!("room-no-pause"),
                    Vec::from_iter(first.into_iter().chain(emotes)),
                )
            }
            false => (
                t!("room-talk"),
                String::new(),
                Vec::from_iter(
                    emotes
                        .into_iter()
                        .chain([Item::Button(t!("back"), Action::Back)]),
                ),
            ),
        };
        let area = page::open(canvas, &heading, vec2(630.0, 3.0 * pitch(canvas)), &about);
        self.menu.show(
            canvas,
            input,
            &rows(canvas, area.min, area.width(), 3, items),
            Some(Action::Back),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Back => {}
            Action::Say(emote) => cx.online.send(Request::Emote(emote)),
            Action::Settings => return push(SettingsScreen::default()),
            Action::LeaveRace => cx.stash(LeftRace),
        }
        pop()
    }
}

impl Screen for Talk {
    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }

    /// Back in a race opens this, so from here it goes on out.
    fn back(&mut self, cx: &mut Context) -> Next {
        self.act(
            cx,
            if self.is_over_race {
                Action::LeaveRace
            } else {
                Action::Back
            },
        )
    }

    fn back_steps(&self) -> isize {
        if self.is_over_race { -1 } else { 1 }
    }
}
