//! A room on the server: its lobby, and the races that start from it.

mod hosted;
mod programme;
mod roster;

use crate::invitation::RoomCode;
use crate::protocol::{
    Door, Farewell, Hello, Lobby, MAX_CAUSE, MAX_PEOPLE, MemberId, Notice, Request, Vote, decode,
    encode, plain_text,
};
use crate::race::RaceRecord;
use crate::service::{Built, Outbox, Outgoing, PeerId, Report, Service, Status};
use hosted::HostedRace;
use programme::Programme;
use roster::{Cursor, Member, Roster};
use switchback_content::{TermsError, track_names};

/// Seconds for which a private room keeps the seats of a member who has lost their line, and waits for its first.
const SEAT_KEPT: f64 = 900.0;
/// The same for a public room.
const PUBLIC_SEAT_KEPT: f64 = 15.0;
/// Seconds for which a public room gathers players, and then waits for them to load. With the notice of the start
/// they come to under 15.
const PUBLIC_WAITS: [f64; 2] = [10.0, 3.5];
/// Seconds for which a private room waits for the rest once its host or most of it is ready, and then for them to load.
const PRIVATE_WAITS: [f64; 2] = [15.0, 10.0];
/// The fewest seconds between two races being set up, since each costs a road.
const COOL_DOWN: f64 = 3.0;
/// The fewest seconds between two emotes of one member.
const EMOTE_GAP: f64 = 0.8;
/// The most desyncs of one member that are reported, so that nobody can fill the server's log.
const MOST_DESYNCS: u8 = 10;
/// Seconds between two looks at the lobby, and between two lobbies that differ only in their pings.
const LOBBY_STEP: f64 = 0.1;
const PING_REFRESH: f64 = 2.0;

/// What a server decides for all its rooms.
#[derive(Clone, Copy, Debug)]
pub struct RoomRules {
    /// Ticks between two hashes.
    pub hash_every: u32,
    /// Seconds for which a private room stays open after its last member has left, for anyone who is on their way.
    pub linger: f64,
}

impl Default for RoomRules {
    fn default() -> Self {
        Self {
            hash_every: 60,
            linger: 30.0,
        }
    }
}

/// Why a race cannot be held. It may quote what a host has sent.
fn cause(error: &TermsError) -> String {
    plain_text(&error.to_string(), MAX_CAUSE)
}

/// Up to 16 people, and their races.
pub struct Room {
    code: RoomCode,
    rules: RoomRules,
    roster: Roster,
    programme: Programme,
    /// See [`Lobby`] for these three.
    wanted: Option<u8>,
    deadline: Option<f64>,
    fault: Option<String>,
    /// The latest race, which is kept after its end for anyone who has not yet heard of that.
    race: Option<HostedRace>,
    is_building: bool,
    next_build: f64,
    /// The time at which it closes if it is empty, once anyone has knocked.
    closes_at: Option<f64>,
    is_stopping: bool,
    /// The last lobby that was sent, and when.
    shown: Option<(Lobby, f64)>,
    next_look: f64,
}

impl Room {
    pub(crate) fn new(code: RoomCode, seed: u64, rules: RoomRules) -> Self {
        Self {
            code,
            rules,
            roster: Roster::default(),
            programme: Programme::new(seed),
            wanted: None,
            deadline: None,
            fault: None,
            race: None,
            is_building: false,
            next_build: 0.0,
            closes_at: None,
            is_stopping: false,
            shown: None,
            next_look: 0.0,
        }
    }

    fn live_race(&self) -> Option<&HostedRace> {
        self.race.as_ref().filter(|race| race.is_live())
    }

    fn is_racing(&self) -> bool {
        self.is_building || self.live_race().is_some()
    }

    fn host(&self, now: f64) -> Option<MemberId> {
        self.roster.host(now).filter(|_| !self.programme.is_public)
    }

    fn waits(&self) -> [f64; 2] {
        if self.programme.is_public {
            PUBLIC_WAITS
        } else {
            PRIVATE_WAITS
        }
    }

    fn admit(
        &mut self,
        peer: PeerId,
        hello: Hello,
        now: f64,
        out: &mut Outbox,
    ) -> Result<(), Farewell> {
        if self.closes_at.is_none() {
            self.closes_at = Some(now);
            match &hello.door {
                Door::Create { plan, wanted } => {
                    self.programme
                        .set_plan((**plan).clone())
                        .map_err(|error| Farewell::Refused(cause(&error)))?;
                    self.wanted = wanted.map(|wanted| wanted.clamp(1, MAX_PEOPLE as u8));
                    if hello.seats.is_empty() {
                        self.closes_at = Some(now + SEAT_KEPT);
                        out.send(
                            peer,
                            encode(&Notice::Welcome {
                                code: self.code,
                                member: 0,
                                visit: 0,
                            }),
                        );
                        out.outgoing.push((peer, Outgoing::Close(None)));
                        return Ok(());
                    }
                }
                Door::Quick => self.programme.make_public(),
                Door::Join(_) => {}
            }
        }
        let (is_back, race) = (hello.visit.is_some(), self.race.as_ref());
        let is_in_race = |member| {
            self.is_building || race.is_some_and(|race| race.is_live() && race.has(member))
        };
        let index = self.roster.admit(peer, hello, now, is_in_race, out)?;
        let member = &mut self.roster.members[index];
        member.tell(
            &Notice::Welcome {
                code: self.code,
                member: member.id,
                visit: member.visit,
            },
            out,
        );
        // The end of a race may have been sent down a line that was already dead.
        let is_owed =
            |race: &HostedRace| member.card == race.card.number && (is_back || !member.has_result);
        if let Some(race) = race.filter(|race| race.is_live() || is_owed(race)) {
            member.send_card(&race.card, out);
        }
        self.shown = None;
        Ok(())
    }

    fn obey(&mut self, index: usize, request: Request, now: f64, out: &mut Outbox) {
        let host = self.host(now);
        let member = &mut self.roster.members[index];
        let (id, is_host) = (member.id, host == Some(member.id));

        match request {
            Request::Ping {
                sent,
                milliseconds,
                is_driving,
            } => {
                member.ping = milliseconds;
                if is_driving {
                    member.drove = member.drove.max(now);
                }
                member.tell(&Notice::Pong { sent, arrived: now }, out);
            }
            Request::Inputs(number, changes) => {
                if let Some(race) = self.race.as_mut().filter(|race| race.card.number == number) {
                    member.drove = member.drove.max(now);
                    race.offer(id, &changes, out);
                }
            }
            Request::Loaded(number, known) => {
                if let Some(race) = self.race.as_mut().filter(|race| race.card.number == number) {
                    member.cursor.get_or_insert(Cursor {
                        log: race.log_length().min(known as usize),
                        ..Cursor::default()
                    });
                }
            }
            Request::Desync(tick) if member.desyncs < MOST_DESYNCS => {
                member.desyncs += 1;
                out.reports.push(Report::Desync(tick))
            }
            Request::Seats(seats) => self.roster.reseat(index, seats),
            Request::Ready(is_ready) => member.is_ready = is_ready,
            Request::Vote(vote) => {
                member.vote = vote.filter(|&vote| !matches!(vote, Vote::BuiltIn(index) if usize::from(index) >= track_names().len()))
            }
            Request::Emote(emote) if now >= member.emoted + EMOTE_GAP => {
                member.emoted = now;
                self.roster.tell_all(&Notice::Emote(id, emote), out);
            }
            Request::Plan(plan) if is_host => {
                self.fault = self
                    .programme
                    .set_plan(*plan)
                    .err()
                    .map(|error| cause(&error))
            }
            // A host who stands in for one who is away cannot remove that one.
            Request::Remove(other) if is_host && other > id => self.roster.remove(other, out),
            Request::Leave => out.outgoing.extend(
                self.roster
                    .members
                    .remove(index)
                    .peer
                    .map(|peer| (peer, Outgoing::Close(None))),
            ),
            Request::Desync(_) | Request::Emote(_) | Request::Plan(_) | Request::Remove(_) => {}
        }
    }

    /// Keeps the deadline up to date, and returns whether it is time to race.
    fn is_time_to_race(&mut self, now: f64) -> bool {
        let count = |test: fn(&Member) -> bool| {
            self.roster
                .connected()
                .filter(|member| test(member))
                .map(|member| member.people.len())
                .sum::<usize>()
        };
        let (here, ready) = (count(|_| true), count(|member| member.is_ready));
        if let Some(wanted) = self.wanted {
            return here >= wanted.into();
        }
        let is_host_ready = self
            .host(now)
            .and_then(|host| self.roster.get(host))
            .is_some_and(|host| host.is_ready);
        let is_counting =
            here > 0 && (self.programme.is_public || is_host_ready || 2 * ready > here);
        self.deadline = is_counting.then(|| self.deadline.unwrap_or(now + self.waits()[0]));
        self.deadline
            .is_some_and(|deadline| ready == here || now >= deadline)
    }

    fn forget_the_gone(&mut self, now: f64) {
        let (kept, linger) = if self.programme.is_public {
            (PUBLIC_SEAT_KEPT, 0.0)
        } else {
            (SEAT_KEPT, self.rules.linger)
        };
        let race = self.race.as_ref().filter(|race| race.is_live());
        self.roster.members.retain(|member| {
            member.peer.is_some()
                || now < member.heard + kept
                || race.is_some_and(|race| race.has(member.id))
        });
        if !self.roster.members.is_empty() {
            self.closes_at = Some(now + linger);
        }
    }

    fn show_lobby(&mut self, now: f64, out: &mut Outbox) {
        let lobby = Lobby {
            members: self
                .roster
                .members
                .iter()
                .map(|member| member.view(now))
                .collect(),
            host: self.host(now),
            billing: self.programme.billing(),
            deadline: self.deadline,
            wanted: self.wanted,
            is_racing: self.is_racing(),
            fault: self.fault.clone(),
        };
        let without_pings = |mut lobby: Lobby| {
            lobby
                .members
                .iter_mut()
                .for_each(|member| member.ping = member.ping.map(|_| 0));
            lobby
        };
        let is_news = self.shown.as_ref().is_none_or(|(shown, time)| {
            *shown != lobby
                && ((!lobby.is_racing && now >= time + PING_REFRESH)
                    || without_pings(shown.clone()) != without_pings(lobby.clone()))
        });
        if is_news {
            self.roster
                .tell_all(&Notice::Lobby(Box::new(lobby.clone())), out);
            self.shown = Some((lobby, now));
        }
    }

    fn unready(&mut self) {
        self.roster
            .members
            .iter_mut()
            .for_each(|member| (member.is_ready, member.vote) = (false, None));
    }
}

impl Service for Room {
    fn connect(&mut self, peer: PeerId, hello: &[u8], now: f64, out: &mut Outbox) {
        let hello = decode(hello).ok_or(Farewell::Misbehaved);
        if let Err(farewell) = hello.and_then(|hello| self.admit(peer, hello, now, out)) {
            out.dismiss(peer, farewell);
        }
    }

    fn receive(&mut self, peer: PeerId, bytes: &[u8], now: f64, out: &mut Outbox) {
        let Some(index) = self.roster.index_of(peer) else {
            return;
        };
        self.roster.members[index].heard = now;
        match decode(bytes) {
            Some(request) => self.obey(index, request, now, out),
            None => {
                self.roster.members.remove(index);
                out.dismiss(peer, Farewell::Misbehaved);
            }
        }
    }

    fn disconnect(&mut self, peer: PeerId, now: f64, _: &mut Outbox) {
        if let Some(index) = self.roster.index_of(peer) {
            let member = &mut self.roster.members[index];
            (member.peer, member.cursor, member.heard) = (None, None, now);
        }
    }

    fn advance(&mut self, now: f64, out: &mut Outbox) -> Status {
        if let Some(race) = &mut self.race {
            if let Some(ended) = race.advance(&mut self.roster, self.rules.hash_every, now, out) {
                self.programme.score(&race.card, &ended, &mut self.roster);
            }
            race.flush(&mut self.roster, now, out);
        }
        if now >= self.next_look {
            self.next_look = now + LOBBY_STEP;
            self.forget_the_gone(now);
            if !self.is_racing()
                && !self.is_stopping
                && self.is_time_to_race(now)
                && now >= self.next_build
            {
                out.job = Some(self.programme.draw_up(&mut self.roster));
                (self.is_building, self.deadline, self.fault) = (true, None, None);
            }
            self.show_lobby(now, out);
        }
        let is_owed_more = |member: &Member| member.cursor.is_some_and(|cursor| !cursor.has_end);
        let has_stopped =
            self.is_stopping && !self.is_racing() && !self.roster.connected().any(is_owed_more);
        if has_stopped {
            for peer in self
                .roster
                .members
                .drain(..)
                .filter_map(|member| member.peer)
            {
                out.dismiss(peer, Farewell::Stopping);
            }
        }
        // Whoever is sent here in the last second might arrive too late to race.
        let is_gathering = self.programme.is_public
            && !self.is_racing()
            && !self.is_stopping
            && self.deadline.is_none_or(|deadline| now < deadline - 1.0);
        Status {
            wake_at: self
                .race
                .as_ref()
                .and_then(HostedRace::next_tick_at)
                .unwrap_or(self.next_look),
            vacancies: if is_gathering {
                MAX_PEOPLE - self.roster.people()
            } else {
                0
            },
            is_racing: self.is_racing(),
            is_over: has_stopped
                || (self.roster.members.is_empty()
                    && !self.is_racing()
                    && self.closes_at.is_some_and(|time| now >= time)),
        }
    }

    fn take_built(&mut self, built: Built, now: f64, out: &mut Outbox) {
        let waits_for_rivals = self.wanted.take().is_some();
        (self.is_building, self.next_build) = (false, now + COOL_DOWN);
        self.unready();
        match built.0 {
            Ok((card, race)) => {
                for member in &mut self.roster.members {
                    member.drove = f64::MIN;
                    if member.peer.is_some() || !card.cars_of(member.id).is_empty() {
                        member.send_card(&card, out);
                    }
                }
                self.race = Some(HostedRace::new(
                    card,
                    race,
                    now + self.waits()[1],
                    waits_for_rivals,
                ));
            }
            Err(error) => {
                self.fault = Some(cause(&error));
                out.reports.push(Report::RaceRefused(cause(&error)));
            }
        }
    }

    fn stop(&mut self) {
        self.is_stopping = true;
    }

    fn record(&self) -> Option<RaceRecord> {
        self.race.as_ref()?.record()
    }
}
