//! Racing online: the way to a room, the room, and its races.

mod billing;
mod host_options;
mod people;
mod race;
mod room;
mod talk;
mod votes;

pub use room::RoomScreen;
#[cfg(test)]
pub use {host_options::HostOptions, race::OnlineRace, talk::Talk};

use super::board::BoardScreen;
use super::gallery::GalleryScreen;
use super::player::PlayerScreen;
use crate::app::api::{Course, own_controls};
use crate::app::online::{chosen_server, needed_server, own_server};
use crate::app::race_choices::RaceMenu;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::input::Input;
use crate::ui::menu::{cells, pitch};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;
use switchback_content::board::BoardId;
use switchback_net::protocol::{Door, Plan};

#[derive(Clone, Copy)]
pub enum Action {
    /// Make a room on the chosen server.
    Make,
    /// Make one on this computer.
    Host,
    Quick,
    Join,
    /// The server's address has been typed in.
    Server,
    Gallery,
    Boards,
    Player,
    Back,
}

#[derive(Default)]
pub struct OnlineScreen {
    /// What stands in the two fields.
    code: String,
    server: String,
    menu: Menu,
}

/// The door to a new room, which races what the player last hosted. If that is over a room's limits it races the usual.
fn new_room(cx: &mut Context) -> Door {
    cx.lobby.open(RaceMenu::Online);
    Door::Create {
        plan: Box::new(host_options::plan(cx, None).unwrap_or_else(|_| Plan::default())),
        wanted: None,
    }
}

impl Interface for OnlineScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (server, is_page) = (
            chosen_server(cx).ok().flatten(),
            cx.host.address().is_some(),
        );
        let about = match &server {
            Some(server) => t!("online-about", server = server.authority()),
            None => t!("online-about-no-server"),
        };
        let row = pitch(canvas).max(72.0);
        let area = page::open(
            canvas,
            &t!("online"),
            vec2(620.0, row * if server.is_some() { 5.0 } else { 4.0 }),
            &about,
        );
        let [first, second, third, fourth, fifth]: [_; 5] = std::array::from_fn(|index| {
            area.with_min_y(area.top() + row * index as f32)
                .with_max_y(area.top() + row * (index + 1) as f32)
        });
        let (places, typing, last) = if server.is_some() {
            (Some(third), fourth, fifth)
        } else {
            (None, third, fourth)
        };
        let mut ways = Vec::new();
        if server.is_some() || is_page {
            ways.extend([
                Item::Button(t!("online-make"), Action::Make),
                Item::Button(t!("online-quick"), Action::Quick),
            ]);
        }
        let mut others = vec![Item::Button(t!("back"), Action::Back)];
        if !is_page {
            if ways.is_empty() {
                &mut ways
            } else {
                &mut others
            }
            .insert(0, Item::Button(t!("online-host"), Action::Host));
        }
        let (field, join) = second.split_left_right_at_fraction(0.65);
        let mut items = Vec::from_iter(cells(first, ways.len(), 1).zip(ways));
        items.extend(cells(join, 1, 1).zip([Item::Button(t!("online-join"), Action::Join)]));
        let others_work = [
            (t!("gallery"), Action::Gallery),
            (t!("leaderboards"), Action::Boards),
            (t!("player-heading"), Action::Player),
        ];
        items.extend(
            places
                .into_iter()
                .flat_map(|row| cells(row, 3, 1))
                .zip(others_work.map(|(label, action)| Item::Button(label, action))),
        );
        let halves = match others.len() {
            1 => vec![last],
            _ => <[_; 2]>::from(last.split_left_right_at_fraction(0.65)).into(),
        };
        items.extend(
            halves
                .into_iter()
                .flat_map(|area| cells(area, 1, 1))
                .zip(others),
        );
        if let Some(code) = canvas.field(field, &t!("online-code"), &self.code) {
            self.code = code;
        }
        let typed = canvas
            .field(typing, &t!("online-server"), &self.server)
            .map(|server| {
                self.server = server;
                Action::Server
            });
        self.menu
            .show(canvas, input, &items, Some(Action::Back))
            .or(typed)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Make => push(RoomScreen::new(needed_server(cx)?, new_room(cx))),
            Action::Host => push(RoomScreen::new(own_server(cx)?, new_room(cx))),
            Action::Quick => push(RoomScreen::new(needed_server(cx)?, Door::Quick)),
            Action::Join => push(RoomScreen::invited(cx, &self.code)?),
            Action::Server => {
                cx.change_settings(|settings| settings.players.server.clone_from(&self.server))?;
                stay()
            }
            Action::Gallery => push(GalleryScreen::new(needed_server(cx)?)),
            Action::Boards => {
                let mut entry = cx.lobby.entry_of(RaceMenu::TimeTrial).clone();
                if !switchback_content::is_stock_track(&entry.track) {
                    entry.track = switchback_content::load_track(
                        &*cx.files,
                        switchback_content::track_names()[0],
                    )?;
                }
                push(BoardScreen::new(Course {
                    server: needed_server(cx)?,
                    board: BoardId::of_track(&entry, own_controls(cx)),
                    track: Some(entry.track),
                }))
            }
            Action::Player => push(PlayerScreen::new(needed_server(cx)?)),
            Action::Back => pop(),
        }
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Server)
    }
}

impl Screen for OnlineScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.server.clone_from(&cx.settings.players.server);
        stay()
    }
}
