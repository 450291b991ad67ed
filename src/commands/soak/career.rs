//! Plays whole careers, always racing what the title screen offers next.

use super::{each_seed, log_race};
use anyhow::{Context, Result, ensure};
use switchback_content::career::{Attempt, CareerEvent, StarGoal};
use switchback_content::rules::{Cup, Series};
use switchback_content::saves::{Career, CupRace, Progress, Record};
use switchback_content::{Memory, PaceLap, car_names, load_car};
use switchback_sim::{Branch, Driver, OneButton, Thumb};

/// Seconds either way by which a learner's presses are out at first, and in the end.
const JITTERS: [f64; 2] = [0.16, 0.02];
/// The hours of racing in which a learner's error halves.
const HALF_LIFE: f64 = 1.5;
/// The hours of racing after which a career is given up.
const PATIENCE: f64 = 30.0;
/// The tries at an event after which the player takes the next car to it.
const TRIES_IN_A_CAR: usize = 4;
/// The hours in which no wait for a star is to be long.
const EARLY: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Player {
    Learner,
    /// As good from the start as a learner is in the end.
    Expert,
    Holder,
}

struct Playthrough {
    player: Player,
    seed: u64,
    /// The index of the built-in car that it prefers.
    car: usize,
    files: Memory,
    career: Career,
    races: u64,
    /// Seconds from green lights to finishes.
    raced: f64,
    /// The seconds of racing at which each race that earned a star ended.
    earned_at: Vec<f64>,
}

impl Playthrough {
    fn new(player: Player, seed: u64) -> Self {
        let (files, career, earned_at) = Default::default();
        Self {
            player,
            seed,
            car: seed as usize % car_names().len(),
            files,
            career,
            races: 0,
            raced: 0.0,
            earned_at,
        }
    }

    /// The thumb for the next race. It reads the goals, and takes a side road while there is a star for one.
    fn thumb(&self, event: CareerEvent) -> Box<dyn Driver> {
        let jitter = match self.player {
            Player::Holder => return Box::new(OneButton::held()),
            Player::Expert => JITTERS[1],
            Player::Learner => {
                (JITTERS[0] * libm::exp2(-self.raced / 3600.0 / HALF_LIFE)).max(JITTERS[1])
            }
        };
        let mut goals = event.goals().into_iter().zip(self.career.stars(event));
        let wants_side_road =
            goals.any(|(goal, is_met)| matches!(goal, StarGoal::SideRoads(_)) && !is_met);
        let branch = if wants_side_road {
            Branch::Side(0)
        } else {
            Branch::Quicker
        };
        Box::new(
            Thumb::ace()
                .with_error(0.0, jitter as f32, self.seed << 32 | self.races)
                .with_branch(branch),
        )
    }

    /// Drives an event, or the next race of a cup, and stores what it earns as the game does.
    fn race(&mut self, offered: CareerEvent) -> Result<()> {
        let (files, stars) = (&self.files, self.career.total());
        let car = self.car + self.career.tries(offered) as usize / TRIES_IN_A_CAR;
        let car = load_car(files, car_names()[car % car_names().len()])?;
        let run = match offered {
            CareerEvent::Cup(cup) => Some(Progress::load(files)?.run(cup)),
            _ => None,
        };
        let event = run
            .as_ref()
            .and_then(CareerEvent::next_of)
            .unwrap_or(offered);
        let mut entry = run.as_ref().map_or_else(
            || event.entry(files, &self.career, &car),
            |run| run.entry(files),
        )?;
        entry.own_car.get_or_insert(car);
        let (mut heat, id) = (entry.heat()?, entry.player());
        heat.drivers_mut()[id] = self.thumb(event);
        let (heat, logbooks) = log_race(heat, &[id]);
        let race = heat.race();
        let time = race.cars()[id]
            .finish_time()
            .with_context(|| format!("{} was not finished", event.id()))?;
        ensure!(
            self.player != Player::Holder || race.cars()[id].rescues() == 0,
            "`hold` was rescued in {}",
            event.id()
        );
        self.career.note(Attempt::of(event, race, id, &logbooks[0]));
        if let Some(run) = run
            && CupRace::new(&run)
                .record(files, &run.entrants(race.standings()))?
                .is_over()
        {
            self.career.note_try(offered);
        } else if let CareerEvent::TimeTrial(_) = event {
            let mut pace = PaceLap::of(&entry)?;
            pace.run(usize::MAX);
            if let Some(medal) = pace
                .medals()
                .and_then(|medals| medals.earned(entry.laps, time))
            {
                Progress::save(files, |progress| progress.note_medal(&entry.track, medal))?;
            }
        }
        self.career.credit(&Progress::load(files)?);
        (self.races, self.raced) = (self.races + 1, self.raced + time);
        if self.career.total() > stars {
            self.earned_at.push(self.raced);
        }
        Ok(())
    }

    fn finish(mut self) -> Result<Self> {
        while let Some(event) = self.career.next(&Progress::load(&self.files)?) {
            let left = || {
                Vec::from_iter(
                    CareerEvent::all()
                        .filter(|&own| self.career.stars(own) != [true; 3])
                        .map(|own| format!("{} {:?}", own.id(), self.career.stars(own))),
                )
            };
            ensure!(
                self.raced < 3600.0 * PATIENCE,
                "after {PATIENCE} hours there are stars left in {}",
                left().join(", ")
            );
            self.race(event)?;
        }
        Ok(self)
    }

    /// The most minutes from one star to the next, of the waits that began in the first hours.
    fn longest_early_wait(&self) -> f64 {
        let starts = std::iter::once(&0.0).chain(&self.earned_at);
        let waits = starts
            .zip(&self.earned_at)
            .filter(|(start, _)| **start < 3600.0 * EARLY);
        waits
            .map(|(start, end)| (end - start) / 60.0)
            .fold(0.0, f64::max)
    }
}

/// What a player who only holds the button has after the cups of the first class.
fn holding() -> Result<String> {
    let mut holder = Playthrough::new(Player::Holder, 0);
    let mut places = Vec::new();
    for series in Series::all().take(2) {
        for cup in Cup::in_series(series) {
            // Whatever else is on offer earns the stars that open the mirrored cups.
            while holder.career.total() < series.stars_needed() {
                let next = holder
                    .career
                    .next(&Progress::load(&holder.files)?)
                    .context("nothing is on offer")?;
                ensure!(
                    holder.raced < 3600.0 * EARLY,
                    "`hold` did not open {} in {EARLY} hours",
                    cup.name
                );
                holder.race(next)?;
            }
            while Progress::load(&holder.files)?.place(cup).is_none() {
                holder.race(CareerEvent::Cup(cup))?;
            }
            places.extend(
                Progress::load(&holder.files)?
                    .place(cup)
                    .map(|place| place.to_string()),
            );
        }
    }
    Ok(format!(
        "`hold` finishes the {} cups of the first class with no rescue, in places {}. That takes {:.0} minutes, and earns {} stars.",
        places.len(),
        places.join(", "),
        holder.raced / 60.0,
        holder.career.total()
    ))
}

/// The figures of some learners' careers, and of an expert's, as a Markdown table.
pub fn table(seeds: u64) -> Result<String> {
    let careers = each_seed(seeds + 1, |seed| {
        let player = if seed < seeds {
            Player::Learner
        } else {
            Player::Expert
        };
        Playthrough::new(player, seed % seeds).finish()
    })?;
    let mut lines = vec![
        format!(
            "| Thumb | Preferred car | Stars | Races | Hours of racing | Longest wait for a star in the first {EARLY} hours |"
        ),
        "| --- | --- | --- | --- | --- | --- |".into(),
    ];
    for own in &careers {
        let thumb = if own.player == Player::Learner {
            "±160 to ±20 ms"
        } else {
            "±20 ms"
        };
        lines.push(format!(
            "| {thumb} | {} | {} of {} | {} | {:.1} | {:.1} min |",
            car_names()[own.car],
            own.career.total(),
            3 * CareerEvent::all().count(),
            own.races,
            own.raced / 3600.0,
            own.longest_early_wait()
        ));
    }
    Ok(format!("{}\n\n{}", lines.join("\n"), holding()?))
}
