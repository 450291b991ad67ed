//! The game's lines to a server: its room, and the phones that are its buttons. They are kept up on every screen.

use super::Context;
use super::notices::Notice;
use crate::GameError;
use crate::i18n::{self, errors};
use crate::input::{Device, Input, Source};
use crate::session::party::Party;
use crate::view::race::PlayerView;
use crate::view::roster::{self, Livery};
use switchback_content::saves::seat_key;
use switchback_net::buttons::{Face, Panel, PhoneEvent};
use switchback_net::protocol::{Door, Emote, Request, Seat, Token};
use switchback_net::{Channel, Client, Invitation, ServerAddress};
use switchback_sim::{EventKind, Timing};

/// A connection to a room.
pub struct Visit {
    pub client: Client,
    pub server: ServerAddress,
}

/// The phones that are this screen's buttons.
pub struct Phones {
    panel: Panel,
    server: ServerAddress,
    /// Those that have scanned the code, and have not yet been offered a seat.
    arrivals: Vec<usize>,
}

#[derive(Default)]
pub struct Online {
    /// The sum of the seconds of every frame.
    pub now: f64,
    pub room: Option<Visit>,
    pub phones: Option<Phones>,
    /// The server of the last board that was raced live. A run in one of its rooms goes to its boards.
    pub board_server: Option<ServerAddress>,
}

impl Online {
    pub fn client(&self) -> Option<&Client> {
        Some(&self.room.as_ref()?.client)
    }

    pub fn send(&mut self, request: Request) {
        if let Some(room) = &mut self.room {
            room.client.send(&request);
        }
    }

    /// What a phone opens to become a button, once the server has given a code.
    pub fn button_link(&self) -> Option<String> {
        let phones = self.phones.as_ref()?;
        Some(format!("{}button#{}", phones.server, phones.panel.code()?))
    }

    /// Gives each phone that has just scanned the code a seat, while a party has fewer than `most`. Returns whether any got one.
    pub fn seat_phones(&mut self, party: &mut Party, most: usize) -> bool {
        let arrivals = self
            .phones
            .iter_mut()
            .flat_map(|phones| phones.arrivals.drain(..));
        arrivals
            .filter(|&phone| party.admit(Device::Phone(phone), party.players.len() < most))
            .count()
            > 0
    }

    /// Gives each phone the colour and the name of its seat in a party.
    pub fn dress_phones(&mut self, party: &Party, livery: impl Fn(usize) -> Livery) {
        let Some(Phones { panel, .. }) = &mut self.phones else {
            return;
        };
        for phone in panel.phones() {
            let player = party
                .players
                .iter()
                .find(|player| player.device == Some(Device::Phone(phone)));
            let face = player.map(|player| livery(player.seat)).map(|livery| Face {
                colour: livery.colour(),
                label: livery.name,
            });
            panel.set_face(phone, face);
        }
    }

    /// Shakes a player's phone for what the last tick has done to their car.
    pub fn buzz(&mut self, own: &PlayerView) {
        let (Some(phones), Some(Device::Phone(phone))) = (
            &mut self.phones,
            own.player().and_then(|player| player.device),
        ) else {
            return;
        };
        let events = own
            .session
            .events()
            .iter()
            .filter(|event| event.car == own.watched());
        let lengths = events.filter_map(|event| match event.kind {
            EventKind::Judged(verdict) if verdict.timing() == Timing::Perfect => Some(40),
            EventKind::Boost => Some(70),
            EventKind::Shoved(_) | EventKind::Hazard(_) => Some(160),
            EventKind::Rescue | EventKind::LifeLost(_) | EventKind::Lap(_) => Some(250),
            _ => None,
        });
        if let Some(milliseconds) = lengths
            .chain((own.race().ticks() == 0).then_some(120))
            .max()
        {
            phones.panel.buzz(phone, milliseconds);
        }
    }
}

/// Lets the seconds of a frame pass: takes in what has come, and presses the phones' buttons.
pub(super) fn advance(cx: &mut Context, input: &mut Input, seconds: f64) {
    cx.online.now += seconds;
    let now = cx.online.now;
    if let Some(Visit { client, .. }) = &mut cx.online.room {
        client.poll(now);
        for (id, emote) in client.take_emotes() {
            let mut members = client.lobby().into_iter().flat_map(|lobby| &lobby.members);
            let speaker = members
                .find(|member| member.id == id)
                .and_then(|member| member.people.first());
            if let Some(speaker) =
                speaker.filter(|_| cx.notices.shown().is_none_or(|notice| !notice.is_fault))
            {
                cx.notices.show(Notice::news(t!(
                    "room-says",
                    name = roster::person(speaker).name,
                    words = emote_words(emote)
                )));
            }
        }
    }
    if let Some(phones) = &mut cx.online.phones {
        for event in phones.panel.poll(now) {
            match event {
                PhoneEvent::Joined(phone) if !phones.arrivals.contains(&phone) => {
                    phones.arrivals.push(phone)
                }
                PhoneEvent::Joined(_) => {}
                PhoneEvent::Left(phone) => input.set(Source::Phone(phone), 0.0),
                PhoneEvent::Pressed {
                    phone,
                    is_down,
                    age,
                } => input.as_of(Some(age), |input| {
                    input.set(Source::Phone(phone), is_down.into())
                }),
            }
        }
        if let Some(ending) = phones.panel.ending() {
            cx.notices
                .show(Notice::fault(errors::ending(ending, &phones.server)));
            cx.online.phones = None;
        }
    }
}

pub fn emote_words(emote: Emote) -> String {
    let named = Emote::ALL.iter().find(|own| own.0 == emote);
    named
        .map(|own| i18n::term("emote", own.1))
        .unwrap_or_default()
}

/// The server that the player has named, or else the one that the game came with.
pub fn chosen_server(cx: &Context) -> Result<Option<ServerAddress>, GameError> {
    match cx.settings.players.server.trim() {
        "" => Ok(cx.host.server()),
        typed => typed
            .parse()
            .map(Some)
            .map_err(|error| GameError::Refused(errors::invitation(&error))),
    }
}

/// The chosen server, for something that cannot be done without one.
pub fn needed_server(cx: &Context) -> Result<ServerAddress, GameError> {
    chosen_server(cx)?.ok_or_else(|| GameError::Refused(t!("online-needs-server")))
}

/// Starts a server on this computer, for the local network.
pub fn own_server(cx: &mut Context) -> Result<ServerAddress, GameError> {
    match cx.host.serve() {
        Some(started) => {
            started.map_err(|cause| GameError::Refused(t!("online-cannot-host", cause = cause)))
        }
        None => Err(GameError::Refused(t!("online-needs-server"))),
    }
}

pub(super) fn random_key<const N: usize>() -> Result<[u8; N], GameError> {
    let mut key = [0; N];
    getrandom::fill(&mut key)
        .map_err(|error| GameError::Refused(t!("online-no-key", cause = error.to_string())))?;
    Ok(key)
}

/// Asks a server for a room.
pub fn knock(
    cx: &mut Context,
    server: ServerAddress,
    door: Door,
    seats: Vec<Seat>,
) -> Result<(), GameError> {
    let fresh = random_key()?;
    // With storage that is full the player can still race, but a reload does not get their seat back.
    let key = seat_key(&*cx.files, fresh).unwrap_or(fresh.into());
    let client = Client::new(
        cx.host.dial(&server, Channel::Rooms),
        Token::derive(&key, server.host()),
        seats,
        door,
    );
    cx.online.room = Some(Visit { client, server });
    Ok(())
}

/// The link to the room, once that has answered.
pub fn room_link(cx: &Context) -> Option<String> {
    let room = cx.online.room.as_ref()?;
    Some(Invitation::link(
        room.client.code()?,
        &room.server,
        cx.host.address().as_deref(),
    ))
}

/// Whether a text is the link to the room that the game is in.
pub fn is_present_room(cx: &Context, text: &str) -> bool {
    let code = cx
        .online
        .client()
        .filter(|client| client.ending().is_none())
        .and_then(Client::code);
    code.is_some() && text.parse().ok().map(|link: Invitation| link.code) == code
}

/// Some words about a link, and then a warning if it opens only on this machine.
pub fn with_reach(words: String, link: &str) -> String {
    match link
        .parse()
        .is_ok_and(|address: ServerAddress| address.is_loopback())
    {
        true => format!("{words} {}", t!("online-loopback")),
        false => words,
    }
}

/// Why the room has been lost for good, if it has.
pub fn room_ending(cx: &Context) -> Option<String> {
    let room = cx.online.room.as_ref()?;
    Some(errors::ending(room.client.ending()?, &room.server))
}

/// Asks for a code that phones can scan, unless there is one: from the room's server, the chosen one, or this computer.
pub fn invite_phones(cx: &mut Context) -> Result<(), GameError> {
    if cx.online.phones.is_none() {
        let known = match &cx.online.room {
            Some(room) => Some(room.server.clone()),
            None => chosen_server(cx)?,
        };
        let server = known.map_or_else(|| own_server(cx), Ok)?;
        let key = String::from_iter(random_key::<32>()?.map(|byte| format!("{byte:02x}")));
        cx.online.phones = Some(Phones {
            panel: Panel::new(cx.host.dial(&server, Channel::Buttons), key),
            server,
            arrivals: Vec::new(),
        });
    }
    Ok(())
}
