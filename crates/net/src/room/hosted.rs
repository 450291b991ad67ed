//! A race as the server runs it. The clock never waits, and an input counts only if it comes before its tick.

use super::roster::{Member, Roster};
use crate::protocol::{End, MemberId, Notice};
use crate::race::{
    BATCH, Change, Input, Lockstep, LogWriter, MAX_TICKS, RaceCard, RaceRecord, Timeline,
};
use crate::service::{Outbox, Report};
use switchback_sim::{Race, TICK_RATE};

/// The most ticks ahead of the server that an input may be for.
const MAX_AHEAD: u32 = 2 * TICK_RATE;
/// Seconds without a sign of driving after which a car goes to a computer.
const SILENCE: f64 = 2.0;
/// Seconds from the decision to start to the first tick, in which the clients hear of it.
const NOTICE: f64 = 0.7;
/// Ticks between two messages to each client: the fewest, while inputs come, and the most.
const FLUSH_TICKS: [u32; 2] = [BATCH, 5 * BATCH];
/// The most bytes of the log in one message, which paces a client that is catching up.
const CHUNK: usize = 16 << 10;
/// The least time that the rest are given to finish after the first person has. They get that person's time again if it is longer.
const GRACE: u32 = 60 * TICK_RATE;
/// Ticks for which a race runs on once every person's is over.
const RUN_ON: u32 = 3 * TICK_RATE;
/// Seconds for which a race goes on with none of its people on the line.
const DESERTED: f64 = 60.0;
/// The most ticks that are run in one call, so that a room that has fallen behind holds up no other.
const MOST_AT_ONCE: u32 = 6 * BATCH;

/// What is needed only until the race ends.
struct Live {
    race: Lockstep,
    timeline: Timeline,
    /// By car, the last change that was taken for it.
    latest: Vec<Option<Change>>,
    /// The tick at which it ends, if it is not over by then.
    last_tick: u32,
    /// It is one person's time trial, which they have not finished, and no computer has had their car.
    is_witnessing: bool,
}

pub(super) struct HostedRace {
    pub card: RaceCard,
    /// The time after which it starts, whoever is still loading.
    patience: f64,
    /// It runs until the rivals have finished too.
    waits_for_rivals: bool,
    starts_at: Option<f64>,
    live: Option<Box<Live>>,
    log: LogWriter,
    hashes: Vec<(u32, u64)>,
    ticks: u32,
    end: Option<End>,
    /// The time of the last message to the clients, and the length of the log then.
    flushed: (f64, usize),
}

fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(TICK_RATE)
}

impl HostedRace {
    pub fn new(card: RaceCard, race: Lockstep, patience: f64, waits_for_rivals: bool) -> Self {
        let live = Live {
            latest: vec![None; race.inputs.len()],
            race,
            timeline: Timeline::new(),
            last_tick: MAX_TICKS,
            is_witnessing: card.terms.mode.rules().is_solo && card.terms.cars == 1,
        };
        Self {
            card,
            patience,
            waits_for_rivals,
            starts_at: None,
            live: Some(Box::new(live)),
            log: LogWriter::default(),
            hashes: Vec::new(),
            ticks: 0,
            end: None,
            flushed: (f64::MIN, 0),
        }
    }

    pub fn is_live(&self) -> bool {
        self.live.is_some()
    }

    pub fn has(&self, member: MemberId) -> bool {
        self.card.racers.iter().any(|racer| racer.member == member)
    }

    pub fn log_length(&self) -> usize {
        self.log.bytes.len()
    }

    pub fn record(&self) -> Option<RaceRecord> {
        Some(RaceRecord {
            ticks: self.end?.ticks,
            card: self.card.clone(),
            log: self.log.bytes.clone(),
        })
    }

    /// Takes a member's changes that are for their own cars, in order, and neither past nor too far ahead.
    pub fn offer(&mut self, member: MemberId, changes: &[Change], out: &mut Outbox) {
        let (own, next) = (self.card.cars_of(member), self.ticks);
        if self.end.is_some() {
            return;
        }
        for &change in changes {
            let car = usize::from(change.car);
            if own.contains(&car)
                && (self.first_free_tick(car)..=next + MAX_AHEAD).contains(&change.tick)
            {
                self.accept(change);
            } else {
                out.reports.push(Report::InputRefused);
            }
        }
    }

    fn latest(&self, car: usize) -> Option<Change> {
        self.live.as_ref()?.latest[car]
    }

    fn first_free_tick(&self, car: usize) -> u32 {
        self.latest(car)
            .map_or(0, |latest| latest.tick + 1)
            .max(self.ticks)
    }

    fn accept(&mut self, change: Change) {
        if let Some(live) = &mut self.live {
            live.timeline
                .insert((change.tick, change.car), change.input);
            live.latest[usize::from(change.car)] = Some(change);
            self.log.push(change);
        }
    }

    fn hand_over_silent(&mut self, roster: &Roster, now: f64, out: &mut Outbox) {
        let is_driving = |member: &Member| member.peer.is_some() && now < member.drove + SILENCE;
        let is_silent = |car: usize, member| {
            !roster.get(member).is_some_and(is_driving)
                && self
                    .latest(car)
                    .is_none_or(|latest| latest.input != Input::Computer)
        };
        for car in Vec::from_iter(
            self.card
                .people()
                .filter(|(car, racer)| is_silent(*car, racer.member))
                .map(|(car, _)| car),
        ) {
            self.accept(Change {
                tick: self.first_free_tick(car),
                car: car as u8,
                input: Input::Computer,
            });
            out.reports.push(Report::Handover(car));
        }
    }

    /// Starts the clock once everyone has loaded the race, or has been waited for long enough.
    fn start(&mut self, roster: &mut Roster, now: f64, out: &mut Outbox) {
        let is_loading = roster
            .connected()
            .any(|member| self.has(member.id) && member.cursor.is_none());
        if now >= self.patience || !is_loading {
            self.starts_at = Some(now + NOTICE);
            for member in roster
                .members
                .iter_mut()
                .filter(|member| member.cursor.is_some())
            {
                member.drove = now + NOTICE;
            }
            out.reports.push(Report::RaceStarted {
                people: self.card.racers.len(),
                cars: self.card.terms.cars,
            });
        }
    }

    /// Runs the ticks that are due. Returns the race, once, when it has ended.
    pub fn advance(
        &mut self,
        roster: &mut Roster,
        hash_every: u32,
        now: f64,
        out: &mut Outbox,
    ) -> Option<Race> {
        if self.starts_at.is_none() {
            self.start(roster, now, out);
        }
        let starts_at = self.starts_at.filter(|_| self.is_live())?;
        if now >= starts_at + seconds(self.ticks) {
            self.hand_over_silent(roster, now, out);
        }
        let live = self.live.as_mut()?;
        let is_expected = |member: &Member| member.peer.is_some() || now < member.heard + DESERTED;
        let mut is_over = !self
            .card
            .racers
            .iter()
            .any(|racer| roster.get(racer.member).is_some_and(is_expected));
        for _ in 0..MOST_AT_ONCE {
            let lateness = now - starts_at - seconds(self.ticks / BATCH * BATCH);
            if lateness < 0.0 || is_over {
                break;
            }
            live.race.confirm(&mut live.timeline);
            self.ticks += 1;
            out.reports.push(Report::Tick(lateness));
            if self.ticks.is_multiple_of(hash_every) {
                self.hashes.push((self.ticks, live.race.heat.hash()));
            }
            let cars = || {
                self.card
                    .people()
                    .map(|(car, _)| &live.race.race().cars()[car])
            };
            live.is_witnessing &= live.race.inputs[0] != Input::Computer;
            if cars().any(|car| car.finish_time().is_some()) {
                if std::mem::take(&mut live.is_witnessing) {
                    let driver = self
                        .card
                        .people()
                        .find_map(|(_, racer)| racer.person.seat.player);
                    out.reports
                        .push(Report::Witnessed(live.race.race().hash(), driver));
                }
                live.last_tick = live.last_tick.min(self.ticks + self.ticks.max(GRACE));
            }
            if !self.waits_for_rivals
                && cars().all(|car| car.finish_time().is_some() || car.is_out())
            {
                live.last_tick = live.last_tick.min(self.ticks + RUN_ON);
            }
            is_over = live.race.race().is_over() || self.ticks >= live.last_tick;
        }
        let race = self.live.take_if(|_| is_over)?.race;
        self.end = Some(End {
            ticks: self.ticks,
            hash: race.heat.hash(),
        });
        out.reports
            .push(Report::RaceEnded(self.ticks, race.race().hash()));
        Some(race.race().clone())
    }

    /// Sends each member who has loaded the race what they lack of it, if a message is due.
    pub fn flush(&mut self, roster: &mut Roster, now: f64, out: &mut Outbox) {
        let wait = FLUSH_TICKS[usize::from(self.flushed.1 == self.log.bytes.len())];
        let Some(starts_at) = self
            .starts_at
            .filter(|_| now >= self.flushed.0 + seconds(wait) - seconds(BATCH) / 2.0)
        else {
            return;
        };
        self.flushed = (now, self.log.bytes.len());
        for member in &mut roster.members {
            let Some(mut cursor) = member.cursor.filter(|cursor| !cursor.has_end) else {
                continue;
            };
            if !std::mem::replace(&mut cursor.has_start, true) {
                member.tell(&Notice::Start(starts_at), out);
                // One hash checks all the ticks before it.
                cursor.hashes = self.hashes.len().saturating_sub(1);
            }
            let log = Vec::from_iter(self.log.bytes[cursor.log..].iter().copied().take(CHUNK));
            cursor.log += log.len();
            let is_whole = cursor.log == self.log.bytes.len();
            let hashes =
                self.hashes[std::mem::replace(&mut cursor.hashes, self.hashes.len())..].to_vec();
            member.tell(
                &Notice::Frames {
                    log,
                    confirmed: if is_whole { self.ticks } else { 0 },
                    hashes,
                },
                out,
            );
            if let Some(end) = self.end.filter(|_| is_whole) {
                member.tell(&Notice::End(end), out);
                (cursor.has_end, member.has_result) = (true, true);
            }
            member.cursor = Some(cursor);
        }
    }

    /// The time of the next batch of ticks, while the clock runs.
    pub fn next_tick_at(&self) -> Option<f64> {
        Some(self.starts_at.filter(|_| self.is_live())? + seconds(self.ticks))
    }
}
