//! Racing a stranger's presses again, in the referee's own car and on its own road.

use super::{BoardId, Claim, ControlKind, Fingerprint, Refusal, Venue};
use crate::assets::road_key::RoadKey;
use crate::assets::stock_roads::StockRoad;
use crate::daily::Daily;
use crate::replay::layout_in;
use crate::rules::Day;
use crate::terms::check_layout;
use crate::{Class, Entry, Memory, Mode, Replay, Terms, load_car};
use std::collections::VecDeque;
use switchback_sim::{Controls, Heat, Manual, Tape};
use switchback_track::Track;

/// The most metres of road in the races that are kept on their grids. Any one counts as at least 1,000.
const KEPT_METRES: f64 = 120_000.0;

/// A run as the referee has raced it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// Its board.
    pub board: BoardId,
    /// Its time.
    pub milliseconds: u32,
    /// The name of its car.
    pub car: String,
    /// The race's hash on the tick of the finish.
    pub hash: u64,
    /// When its driver did what.
    pub fingerprint: Fingerprint,
    /// The file of the referee's own replay. A track that is not built in has no name or scenery there.
    pub replay: Vec<u8>,
}

impl Claim {
    /// Reads a replay file.
    pub fn read(bytes: &[u8]) -> Result<Self, Refusal> {
        Ok(Self::from_bytes(bytes)?)
    }

    /// Where it is said to have been driven.
    pub fn venue(&self) -> Result<Venue, Refusal> {
        Venue::of_race(
            self.mode,
            self.seed,
            self.layout.as_ref().map(RoadKey::of_layout),
            &self.house_rules,
        )
    }

    /// Why a road that is neither built in nor published is refused.
    fn strange_road(&self) -> Refusal {
        let name = self.layout.as_ref().map_or("", |layout| layout.name.trim());
        match StockRoad::all()
            .iter()
            .any(|road| road.layout.name.eq_ignore_ascii_case(name))
        {
            true => Refusal::AlteredRoad,
            false => Refusal::UnknownRoad,
        }
    }
}

/// The venue, the laps, the car and the class of a race.
type Key = (Venue, u32, &'static str, Class);

/// A race that has not started.
struct Grid {
    entry: Entry,
    heat: Heat,
}

fn milliseconds(seconds: f64) -> u32 {
    (1000.0 * seconds).round() as u32
}

impl Grid {
    fn new(entry: Entry) -> Result<Self, Refusal> {
        let mut heat = entry
            .heat()
            .map_err(|error| Refusal::Damaged(error.to_string()))?;
        heat.drivers_mut()[entry.player()] = Box::new(Manual);
        Ok(Self { entry, heat })
    }

    fn time_trial(track: Track, (_, laps, car, class): Key) -> Result<Self, Refusal> {
        let mut entry = Entry::new(track);
        (entry.mode, entry.laps, entry.class) = (Mode::TimeTrial, laps, class);
        entry.own_car = load_car(&Memory::default(), car).ok();
        Self::new(entry)
    }

    /// Drives the player's car to the finish. Any rivals drive for themselves.
    fn race(&self, claim: &Claim, venue: Venue) -> Result<Run, Refusal> {
        let (mut heat, id) = (self.heat.clone(), self.entry.player());
        let (mut tape, mut inputs) = (Tape::new(heat.race()), vec![Controls::default(); id + 1]);
        let claimed = claim.finish.ok_or(Refusal::Unfinished)?;
        for &controls in &claim.controls {
            inputs[id] = controls;
            heat.step(&inputs);
            tape.record(heat.race(), heat.controls());
            if !heat.race().cars()[id].is_racing() {
                break;
            }
        }
        let seconds = match heat.race().cars()[id].finish_time() {
            Some(seconds) if milliseconds(seconds) == milliseconds(claimed) => seconds,
            None if heat.race().time() < claimed => return Err(Refusal::Unfinished),
            _ => return Err(Refusal::Mismatch),
        };
        tape.finish(heat.race());
        let replay = Replay::new(&self.entry, tape);
        let controls = &replay.recording().controls;
        Ok(Run {
            board: match venue {
                Venue::Road(_) => BoardId::of_track(&self.entry, ControlKind::of(controls)),
                Venue::Daily(day) => BoardId::of_day(day, ControlKind::of(controls)),
            },
            milliseconds: milliseconds(seconds),
            car: claim.car.spec().name().into(),
            hash: replay.tape().hash,
            fingerprint: Fingerprint::of(controls),
            replay: replay
                .to_bytes(&Memory::default())
                .map_err(Refusal::Damaged)?,
        })
    }
}

fn key_of(claim: &Claim) -> Result<Key, Refusal> {
    let venue = claim.venue()?;
    let (car, class) = claim.car.stock().ok_or(Refusal::TunedCar)?;
    Ok(match &claim.layout {
        Some(layout) => (
            venue,
            if layout.closed { claim.laps } else { 1 },
            car,
            class,
        ),
        // A day has one race, whatever car is claimed.
        None => (venue, 1, "", Class::default()),
    })
}

/// It keeps the races that it has lately set up, since building a road costs more than driving it.
#[derive(Default)]
pub struct Referee {
    /// The most recently used is last.
    grids: VecDeque<(Key, Grid)>,
}

impl Referee {
    /// Races a claim. `published` is the code of the track with its venue, if the gallery has one.
    pub fn judge(
        &mut self,
        claim: &Claim,
        published: Option<&str>,
        today: Day,
    ) -> Result<Run, Refusal> {
        let key @ (venue, ..) = key_of(claim)?;
        if !venue.is_built_in() && published.is_none() {
            return Err(claim.strange_road());
        } else if matches!(venue, Venue::Daily(day) if day > today) {
            return Err(Refusal::Early);
        } else if claim.is_slowed {
            return Err(Refusal::Slowed);
        }
        let known = self.grids.iter().position(|own| own.0 == key);
        let grid = match known.and_then(|index| self.grids.remove(index)) {
            Some((_, grid)) => grid,
            None => self.set_up(key, published.unwrap_or_default())?,
        };
        let run = check_daily(claim, &grid.entry).and_then(|()| grid.race(claim, venue));
        self.grids.push_back((key, grid));
        while self
            .grids
            .iter()
            .map(|own| own.1.heat.race().road().length().max(1000.0))
            .sum::<f64>()
            > KEPT_METRES
        {
            self.grids.pop_front();
        }
        run
    }

    fn set_up(&self, key: Key, published: &str) -> Result<Grid, Refusal> {
        let track = match key.0 {
            Venue::Daily(day) => {
                return Grid::new(Daily::of(day).map_err(|_| Refusal::OtherRace)?.entry);
            }
            venue if let Some((_, grid)) = self.grids.iter().find(|own| own.0.0 == venue) => {
                Some(grid.entry.track.clone())
            }
            Venue::Road(road) if let Some(stock) = StockRoad::with_key(road) => stock.track(),
            Venue::Road(_) => layout_in(published)
                .ok()
                .and_then(|layout| Track::new(layout.bare()).ok()),
        };
        Grid::time_trial(track.ok_or(Refusal::UnknownRoad)?, key)
    }
}

/// Checks that a claim on a road of pieces is of its day's very race.
fn check_daily(claim: &Claim, day: &Entry) -> Result<(), Refusal> {
    if day.mode.has_track() {
        Ok(())
    } else if (claim.seed, claim.length, claim.revision) != (day.seed, day.length, day.revision) {
        Err(Refusal::AlteredRoad)
    } else if (claim.cars, &claim.house_rules) != (day.field(), &day.house_rules)
        || claim.car.spec() != day.car(day.player()).spec()
    {
        Err(Refusal::OtherRace)
    } else {
        Ok(())
    }
}

/// The track in a share code, if a room could race it and a time trial shows that it can be finished. A slowed game
/// shows that as well as any.
pub fn prove(code: &str, claim: &Claim) -> Result<Track, Refusal> {
    // A room's race holds the track's name beside its code.
    let most = Terms::MAX_BYTES - 1000;
    if code.len() > most {
        return Err(Refusal::Track(format!(
            "its code is over the limit of {most} letters"
        )));
    }
    let layout = layout_in(code).map_err(Refusal::Track)?;
    check_layout(&layout).map_err(|error| Refusal::Track(error.to_string()))?;
    let track = Track::new(layout).map_err(|error| Refusal::Track(error.to_string()))?;
    let key = key_of(claim)?;
    if key.0 != Venue::of(&track) {
        return Err(Refusal::Track("the replay is of another road".into()));
    }
    Grid::time_trial(track.clone(), key)?.race(claim, key.0)?;
    Ok(track)
}
