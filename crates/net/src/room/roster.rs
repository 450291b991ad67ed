//! Who is in a room. A member keeps their seats through a dropped line, until they leave or have been gone too long.

use crate::protocol::{
    Farewell, Hello, MAX_NAME, MAX_PEOPLE, MAX_SEATS, MemberId, MemberView, Notice, Person, Seat,
    Token, Vote, encode, plain_text,
};
use crate::race::RaceCard;
use crate::service::{Outbox, PeerId};
use switchback_content::car_names;

/// Seconds without a word after which a member counts as away, as one in a hidden tab is.
const QUIET: f64 = 5.0;
/// The most members whose removal is remembered.
const MOST_REMOVED: usize = 256;

pub(super) struct Member {
    pub id: MemberId,
    token: Token,
    /// It rises each time that another tab or program takes the seats over.
    pub visit: u32,
    pub peer: Option<PeerId>,
    pub people: Vec<Person>,
    pub is_ready: bool,
    pub vote: Option<Vote>,
    pub ping: u16,
    pub desyncs: u8,
    /// The times of its last message, of the last that showed it to be keeping up with a race, and of its last emote.
    pub heard: f64,
    pub drove: f64,
    pub emoted: f64,
    /// The number of the last race whose card it was sent, and whether it was sent the end of that too.
    pub card: u32,
    pub has_result: bool,
    /// How far it has been sent the present race, once it has loaded that.
    pub cursor: Option<Cursor>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Cursor {
    /// Bytes of the log.
    pub log: usize,
    pub hashes: usize,
    pub has_start: bool,
    pub has_end: bool,
}

impl Member {
    pub fn is_present(&self, now: f64) -> bool {
        self.peer.is_some() && now < self.heard + QUIET
    }

    pub fn tell(&self, notice: &Notice, out: &mut Outbox) {
        if let Some(peer) = self.peer {
            out.send(peer, encode(notice));
        }
    }

    pub fn send_card(&mut self, card: &RaceCard, out: &mut Outbox) {
        self.tell(&Notice::Race(Box::new(card.clone())), out);
        (self.card, self.has_result, self.cursor) = (card.number, false, None);
    }

    pub fn view(&self, now: f64) -> MemberView {
        MemberView {
            id: self.id,
            people: self.people.clone(),
            is_ready: self.is_ready,
            ping: self.is_present(now).then_some(self.ping),
            vote: self.vote,
        }
    }
}

#[derive(Default)]
pub(super) struct Roster {
    /// In the order in which they came.
    pub members: Vec<Member>,
    removed: Vec<Token>,
    /// How many have ever come.
    pub arrivals: MemberId,
}

impl Roster {
    pub fn index_of(&self, peer: PeerId) -> Option<usize> {
        self.members
            .iter()
            .position(|member| member.peer == Some(peer))
    }

    pub fn get(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn connected(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.peer.is_some())
    }

    pub fn people(&self) -> usize {
        self.members.iter().map(|member| member.people.len()).sum()
    }

    /// The first to have come of those who are here. One who was away is the host again when they are back.
    pub fn host(&self, now: f64) -> Option<MemberId> {
        let present = self.members.iter().find(|member| member.is_present(now));
        present.or(self.members.first()).map(|member| member.id)
    }

    pub fn tell_all(&self, notice: &Notice, out: &mut Outbox) {
        let bytes = encode(notice);
        self.members
            .iter()
            .filter_map(|member| member.peer)
            .for_each(|peer| out.send(peer, bytes.clone()));
    }

    /// Seats a newcomer, or gives a member their seats back. A full room gives up the seats of those who have
    /// lost their line, unless they `must_stay`. Returns the member's index.
    pub fn admit(
        &mut self,
        peer: PeerId,
        hello: Hello,
        now: f64,
        must_stay: impl Fn(MemberId) -> bool,
        out: &mut Outbox,
    ) -> Result<usize, Farewell> {
        if self.removed.contains(&hello.token) {
            return Err(Farewell::Removed);
        }
        if let Some(index) = self
            .members
            .iter()
            .position(|member| member.token == hello.token)
        {
            let member = &mut self.members[index];
            match hello.visit {
                Some(visit) if visit != member.visit => return Err(Farewell::Replaced),
                Some(_) => {}
                None => member.visit += 1,
            }
            if let Some(old) = member.peer.replace(peer) {
                out.dismiss(old, Farewell::Replaced);
            }
            (member.heard, member.cursor) = (now, None);
            return Ok(index);
        }
        if !(1..=MAX_SEATS).contains(&hello.seats.len()) {
            return Err(Farewell::Misbehaved);
        }
        while self.people() + hello.seats.len() > MAX_PEOPLE {
            let gone = self
                .members
                .iter()
                .rposition(|member| member.peer.is_none() && !must_stay(member.id));
            self.members.remove(gone.ok_or(Farewell::Full)?);
        }
        self.arrivals += 1;
        self.members.push(Member {
            id: self.arrivals,
            token: hello.token,
            visit: 0,
            peer: Some(peer),
            people: Vec::new(),
            is_ready: false,
            vote: None,
            ping: 0,
            desyncs: 0,
            heard: now,
            drove: f64::MIN,
            emoted: f64::MIN,
            card: 0,
            has_result: false,
            cursor: None,
        });
        self.reseat(self.members.len() - 1, hello.seats);
        Ok(self.members.len() - 1)
    }

    /// Gives a member other people, or as many of them as there is room for. Each seat keeps its colour and its points.
    pub fn reseat(&mut self, index: usize, seats: Vec<Seat>) {
        let room = MAX_PEOPLE - self.people() + self.members[index].people.len();
        self.members[index].people.truncate(seats.len().max(1));
        for (place, seat) in seats.into_iter().take(room.min(MAX_SEATS)).enumerate() {
            let seat = Seat {
                name: plain_text(&seat.name, MAX_NAME),
                car: seat.car % car_names().len() as u8,
                ..seat
            };
            let is_free = |number: &u8| {
                self.members
                    .iter()
                    .flat_map(|member| &member.people)
                    .all(|person| person.number != *number)
            };
            let number = (0..MAX_PEOPLE as u8).find(is_free).unwrap_or(0);
            let people = &mut self.members[index].people;
            match people.get_mut(place) {
                Some(person) => person.seat = seat,
                None => people.push(Person {
                    seat,
                    number,
                    points: 0,
                }),
            }
        }
    }

    /// Puts a member out for good.
    pub fn remove(&mut self, id: MemberId, out: &mut Outbox) {
        for member in self.members.extract_if(.., |member| member.id == id) {
            if self.removed.len() < MOST_REMOVED {
                self.removed.push(member.token);
            }
            if let Some(peer) = member.peer {
                out.dismiss(peer, Farewell::Removed);
            }
        }
    }
}
