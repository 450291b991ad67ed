//! A room's lobby. The game is in the room for as long as this is on the stack.

use super::billing::{billing, status};
use super::host_options::HostOptions;
use super::people;
use super::race::OnlineRace;
use super::talk::Talk;
use super::votes::VoteNames;
use crate::GameError;
use crate::app::lobby::stepped;
use crate::app::notices::Notice;
use crate::app::{Context, Interface, Next, Pasting, Screen, identity, online, pop, push, stay};
use crate::i18n::errors;
use crate::input::Input;
use crate::screens::gallery::{Ballot, GalleryScreen};
use crate::screens::party::Seats;
use crate::screens::share::Share;
use crate::session::party::Party;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use crate::view::roster;
use eframe::egui::{Align2, vec2};

use switchback_content::{CarFile, Entry, Terms, car_names, track_names};
use switchback_net::protocol::{
    Door, Farewell, MAX_NAME, MAX_PEOPLE, MAX_SEATS, Plan, Request, Seat, Version, Vote, plain_text,
};
use switchback_net::{Client, Ending, Invitation, ServerAddress};

/// The least height of the row that says what comes next.
const BILLING: f32 = 76.0;
/// On an upright screen, how many buttons stand two to a row, which has room for a setting's arrows. The rest stand three to a row.
const WIDE_BUTTONS: usize = 4;

#[derive(Clone, Copy)]
pub enum Action {
    Ready(bool),
    /// Go back to the race that is under way.
    Rejoin,
    Invite,
    Vote(isize),
    /// Pick one of the gallery's tracks to vote for.
    Gallery,
    Car(isize),
    Talk,
    Options,
    Seats,
    /// The name has been typed in.
    Name,
    Leave,
}

#[derive(Default)]
pub struct RoomScreen {
    /// What to ask for, when it first comes to the top.
    door: Option<(ServerAddress, Door)>,
    /// Those who share this screen. With fewer than two, one player has every device.
    party: Party,
    name: String,
    car: u8,
    /// What has been asked for, which the lobby shows only a round trip later.
    is_ready: bool,
    vote: Option<Vote>,
    vote_names: VoteNames,
    /// Whether the room has been told of those choices since the line was last made.
    is_told: bool,
    /// Whether a reload would come back here.
    is_remembered: bool,
    /// The number of the last race that was opened, and the last fault that was shown.
    entered: u32,
    fault: Option<String>,
    menu: Menu,
}

/// The index of the built-in car that stands in for one.
fn stock_index(car: &CarFile) -> u8 {
    let name = car.nearest_stock().stock().map(|stock| stock.0);
    car_names()
        .iter()
        .position(|&own| Some(own) == name)
        .unwrap_or(0) as u8
}

impl RoomScreen {
    pub fn new(server: ServerAddress, door: Door) -> Self {
        Self {
            door: Some((server, door)),
            ..Self::default()
        }
    }

    /// A room that starts a time trial at once, so that it is driven on the server's clock.
    pub fn alone(server: ServerAddress, entry: &Entry) -> Result<Self, GameError> {
        let terms =
            Terms::of(entry).map_err(|error| GameError::Refused(errors::room_race(&error)))?;
        Ok(Self::new(
            server,
            Door::Create {
                plan: Box::new(Plan { terms, cup: None }),
                wanted: Some(1),
            },
        ))
    }

    /// The room that a link or a code names.
    pub fn invited(cx: &Context, text: &str) -> Result<Self, GameError> {
        let Invitation { code, server } = text
            .parse()
            .map_err(|error| GameError::Refused(errors::invitation(&error)))?;
        // A page's own link names no server, and means the one that the page came with.
        let own = cx.host.server().filter(|_| Invitation::is_meant(text));
        let server = match server.or(own) {
            Some(server) => server,
            None => online::needed_server(cx)?,
        };
        Ok(Self::new(server, Door::Join(code)))
    }

    fn seats(&self, cx: &Context) -> Vec<Seat> {
        let guest = |seat: usize| {
            let profile = cx.settings.seat(seat);
            Seat {
                car: stock_index(profile.car(&cx.garage)),
                name: plain_text(&profile.name, MAX_NAME),
                player: None,
            }
        };
        let first = Seat {
            name: plain_text(&self.name, MAX_NAME),
            car: self.car,
            player: cx
                .online
                .room
                .as_ref()
                .and_then(|room| identity::own_id(cx, &room.server)),
        };
        std::iter::once(first)
            .chain(
                self.party
                    .players
                    .iter()
                    .skip(1)
                    .map(|player| guest(player.seat)),
            )
            .collect()
    }

    /// Whether there is a race that has not been opened here.
    fn has_new_race(&self, cx: &Context) -> bool {
        cx.online
            .client()
            .and_then(Client::feed)
            .is_some_and(|feed| feed.card.number != self.entered && !feed.has_ended())
    }

    fn enter_race(&mut self, cx: &mut Context) -> Next {
        let Some((card, cars)) = cx
            .online
            .client()
            .and_then(|client| Some((client.feed()?.card.clone(), client.cars())))
        else {
            return stay();
        };
        if std::mem::replace(&mut self.entered, card.number) != card.number && !cars.is_empty() {
            (self.is_ready, self.vote) = (false, None);
        }
        identity::meet_friends(cx);
        push(OnlineRace::new(cx, card, cars, &self.party)?)
    }

    fn items(&self, client: Option<&Client>) -> Vec<Item<Action>> {
        let Some((client, lobby)) = client.and_then(|client| Some((client, client.lobby()?)))
        else {
            return vec![Item::Button(t!("cancel"), Action::Leave)];
        };
        let first = match client
            .feed()
            .is_some_and(|feed| lobby.is_racing && !feed.has_ended())
        {
            true if client.cars().is_empty() => Item::Button(t!("room-watch"), Action::Rejoin),
            true => Item::Button(t!("room-rejoin"), Action::Rejoin),
            false if self.is_ready => Item::Button(t!("room-unready"), Action::Ready(false)),
            false => Item::Button(t!("room-ready"), Action::Ready(true)),
        };
        let mut items = vec![
            first,
            Item::Button(t!("room-invite"), Action::Invite),
            Item::Setting(
                t!("car"),
                people::car_name(self.car),
                [-1, 1].map(Action::Car),
            ),
        ];
        if lobby.billing.mode.has_track() && lobby.billing.cup.is_none() {
            let vote = self
                .vote
                .and_then(|vote| self.vote_names.of(vote))
                .unwrap_or_else(|| t!("room-no-vote"));
            items.push(Item::Setting(
                t!("room-vote"),
                vote,
                [-1, 1].map(Action::Vote),
            ));
            items.push(Item::Button(t!("gallery"), Action::Gallery));
        }
        items.extend([
            Item::Button(t!("room-talk"), Action::Talk),
            Item::Button(t!("seats"), Action::Seats),
        ]);
        items.extend(
            client
                .is_host()
                .then(|| Item::Button(t!("room-options"), Action::Options)),
        );
        items.push(Item::Button(t!("room-leave"), Action::Leave));
        items
    }
}

impl Interface for RoomScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (client, size) = (cx.online.client(), canvas.size());
        let (lobby, width) = (client.and_then(Client::lobby), (size.x - 40.0).min(1080.0));
        let (columns, button_rows) = if canvas.is_upright() {
            (2, 4.0)
        } else {
            (4, 2.0)
        };
        // The buttons stay where they are as people come and go.
        let cards = people::ROW * (MAX_PEOPLE / columns) as f32;
        let row = BILLING.max(pitch(canvas));
        let head = if canvas.is_upright() {
            BILLING + row
        } else {
            row
        };
        let heading = client.and_then(Client::code).map_or_else(
            || t!("online"),
            |code| t!("room-heading", code = code.spoken()),
        );
        let area = page::open(
            canvas,
            &heading,
            vec2(width, head + cards + pitch(canvas) * button_rows),
            "",
        );
        let (top, rest) = area.split_top_bottom_at_y(area.top() + head);
        let (next, field) = match canvas.is_upright() {
            true => top.split_top_bottom_at_y(top.top() + BILLING),
            false => top.split_left_right_at_x(top.right() - 240.0),
        };
        let next = next.shrink2(vec2(6.0, 3.0));
        canvas.plate(next, GLASS);
        let lines = [
            (
                lobby.map(|lobby| billing(lobby, &self.vote_names)),
                -14.0,
                22.0,
                WHITE,
            ),
            (
                client.map(|client| status(client, cx.online.now)),
                16.0,
                19.0,
                YELLOW,
            ),
        ];
        for (line, y, size, ink) in lines {
            let (Some(line), at) = (line, next.left_center() + vec2(22.0, y)) else {
                continue;
            };
            canvas.fitted(
                at,
                Align2::LEFT_CENTER,
                &line,
                size,
                next.width() - 40.0,
                ink,
            );
            canvas.label(next.translate(vec2(0.0, y)).shrink2(vec2(0.0, 22.0)), &line);
        }
        let typed = canvas
            .field(field, &t!("room-name"), &self.name)
            .map(|name| {
                self.name = name.chars().take(MAX_NAME).collect();
                Action::Name
            });
        let (list, buttons) = rest.split_top_bottom_at_y(rest.top() + cards);
        people::draw(
            canvas,
            list,
            columns,
            lobby,
            client.and_then(Client::own).map(|own| own.id),
            &self.vote_names,
        );
        let mut items = self.items(client);
        let placed = if canvas.is_upright() {
            let narrow = items.split_off(WIDE_BUTTONS.min(items.len()));
            let mut placed = rows(canvas, buttons.min, width, 2, items);
            placed.extend(rows(
                canvas,
                buttons.min + vec2(0.0, 2.0 * pitch(canvas)),
                width,
                3,
                narrow,
            ));
            placed
        } else {
            rows(canvas, buttons.min, width, 5, items)
        };
        self.menu
            .show(canvas, input, &placed, Some(Action::Leave))
            .or(typed)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        self.is_told = false;
        match action {
            Action::Ready(is_ready) => self.is_ready = is_ready,
            Action::Vote(step) => {
                self.vote = stepped(
                    &Vec::from_iter([None].into_iter().chain(
                        (0..track_names().len() as u8).map(|index| Some(Vote::BuiltIn(index))),
                    )),
                    &self.vote,
                    step,
                )
            }
            Action::Car(step) => {
                self.car = stepped(&Vec::from_iter(0..car_names().len() as u8), &self.car, step)
            }
            Action::Name => {
                cx.change_settings(|settings| settings.players.name.clone_from(&self.name))?
            }
            Action::Rejoin => return self.enter_race(cx),
            Action::Invite => {
                if let Some((code, link)) = cx
                    .online
                    .client()
                    .and_then(Client::code)
                    .zip(online::room_link(cx))
                {
                    return push(Share::room(cx, code, link));
                }
            }
            Action::Gallery => {
                return cx.online.room.as_ref().map_or_else(stay, |room| {
                    push(GalleryScreen::for_vote(room.server.clone()))
                });
            }
            Action::Talk => return push(Talk::default()),
            Action::Options => return push(HostOptions::new(cx)),
            Action::Seats => {
                return push(Seats::new(
                    Party {
                        scheme: cx.settings.controls,
                        ..self.party.clone()
                    },
                    MAX_SEATS,
                ));
            }
            Action::Leave => return pop(),
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Name)
    }
}

/// The results stash this, to have the player be ready for the next race.
pub(super) struct Again;

impl Screen for RoomScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        let (party, again) = (cx.unstash::<Party>(), cx.unstash::<Again>());
        if let Some(Ballot(id)) = cx.unstash() {
            (self.vote, self.is_told) = (Some(Vote::Gallery(id)), false);
        }
        if let Some((server, door)) = self.door.take() {
            (self.name, self.car) = (
                plain_text(&cx.settings.players.name, MAX_NAME),
                stock_index(cx.garage.car()),
            );
            if let Door::Join(code) = door {
                cx.host
                    .remember_room(Some(&Invitation::link(code, &server, None)));
            }
            online::knock(cx, server, door, self.seats(cx))?;
        } else if party.is_some() || again.is_some() {
            self.party = party.unwrap_or_else(|| self.party.clone());
            (self.is_ready, self.is_told) = (self.is_ready || again.is_some(), false);
        }
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        if let Some(ending) = online::room_ending(cx) {
            cx.notices.show(Notice::fault(ending));
            return pop();
        }
        self.vote_names.update(cx);
        if !self.is_remembered
            && let Some(link) = online::room_link(cx)
        {
            cx.host.remember_room(Some(&link));
            self.is_remembered = true;
        }
        if self.has_new_race(cx) {
            return self.enter_race(cx);
        }
        let Some(client) = cx.online.client().filter(|client| client.is_connected()) else {
            self.is_told = false;
            return stay();
        };
        let (fault, own) = (
            client.lobby().and_then(|lobby| lobby.fault.clone()),
            client
                .own()
                .map(|own| own.people.clone())
                .unwrap_or_default(),
        );
        if std::mem::replace(&mut self.fault, fault) != self.fault
            && let Some(fault) = &self.fault
        {
            cx.notices.show(Notice::fault(errors::room_race(fault)));
            (self.is_ready, self.vote) = (false, None);
        }
        if !std::mem::replace(&mut self.is_told, true) {
            for request in [
                Request::Seats(self.seats(cx)),
                Request::Vote(self.vote),
                Request::Ready(self.is_ready),
            ] {
                cx.online.send(request);
            }
        }
        let person = |seat| {
            own.get(
                self.party
                    .players
                    .iter()
                    .position(|player| player.seat == seat)?,
            )
        };
        cx.online.dress_phones(&self.party, |seat| {
            person(seat).map_or_else(|| roster::player(seat), roster::person)
        });
        stay()
    }

    fn interrupts(&self, cx: &Context) -> bool {
        self.has_new_race(cx)
    }

    fn leave(self: Box<Self>, cx: &mut Context) {
        // A player who is told to reload for newer rules then lands in the room.
        let ending = cx.online.client().and_then(Client::ending);
        if !matches!(ending, Some(Ending::Farewell(Farewell::Version(theirs))) if *theirs > Version::OWN)
        {
            cx.host.remember_room(None);
        }
        cx.online.send(Request::Leave);
        (cx.online.room, cx.online.phones) = (None, None);
        cx.unstash::<Party>();
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
