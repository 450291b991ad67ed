//! A cup, from its first race to its podium, and what else the player wins.

use super::Game;
use crate::showroom::{Exhibit, Showroom};
use crate::{GameError, Screen};
use switchback_content::{Cup, CupRun, Mode, Progress, finale};

impl Game {
    fn note(&mut self, change: impl Fn(&mut Progress)) -> Result<(), GameError> {
        change(&mut self.progress);
        Ok(Progress::save(&*self.files, change)?)
    }

    /// The cup to offer first: one that is under way, or else the first that has not been won.
    pub(super) fn next_cup(&self) -> usize {
        let first = |test: &dyn Fn(&Cup) -> bool| Cup::ALL.iter().position(test);
        first(&|cup| self.progress.run(cup).round() > 0)
            .or(first(&|cup| self.progress.place(cup) != Some(1)))
            .unwrap_or(0)
    }

    /// Starts a cup's next race.
    pub(super) fn race_in(&mut self, run: CupRun) -> Result<(), GameError> {
        let mut entry = run.entry(&*self.files)?;
        entry.own_car = Some(self.workshop.car().clone());
        let grid = self.garage.grid(&entry)?;
        (self.special, self.cup) = (Some((entry, grid)), Some(run));
        self.enter()
    }

    /// Keeps what the race that has just ended has won.
    pub(super) fn keep_winnings(&mut self) -> Result<(), GameError> {
        let (entry, own) = (self.raced(), self.play.own());
        let medals = self
            .play
            .pace
            .as_ref()
            .and_then(|pace| pace.medals())
            .filter(|_| entry.mode == Mode::TimeTrial);
        let medal = medals
            .zip(own.car().finish_time())
            .and_then(|(medals, time)| medals.earned(own.race().laps(), time));
        let (track, order) = (entry.track.clone(), own.race().standings().to_vec());
        self.cup.iter_mut().for_each(|run| run.score(&order));
        self.outcome.is_of_cup = self.cup.is_some();
        let run = self.cup.clone();
        match self.autopilot {
            true => Ok(()),
            false => self.note(|progress| {
                progress.has_raced = true;
                medal
                    .into_iter()
                    .for_each(|medal| progress.note_medal(&track, medal));
                run.iter().for_each(|run| progress.note_run(run));
            }),
        }
    }

    pub(super) fn go_onward(&mut self) -> Result<(), GameError> {
        match (self.screen, self.cup.clone()) {
            (Screen::Results, Some(_)) => self.open(Screen::Standings),
            (Screen::Standings, Some(run)) if run.is_over() => self.open_podium(&run),
            (Screen::Standings, Some(run)) => self.race_in(run)?,
            (_, Some(run)) if run.place() == 1 => self.screen_scene(&finale(), Screen::Cups)?,
            _ => {
                self.open_title();
                self.go_to(Screen::Cups);
            }
        }
        Ok(())
    }

    fn open_podium(&mut self, run: &CupRun) {
        let play = &self.play;
        let exhibit = |&(car, _): &(usize, u32)| Exhibit {
            spec: play.race().cars()[car].spec().clone(),
            model: play.models()[car].clone(),
            paint: play.livery(car).paint,
        };
        self.showroom = Showroom {
            cars: run.table()[..3].iter().map(exhibit).collect(),
            time: 0.0,
            is_still: self.settings.reduced_motion,
        };
        self.open(Screen::Podium);
    }

    /// Has rivals race the whole of the first cup at once, and opens its standings or its podium.
    pub(super) fn stage_cup(&mut self, screen: Screen) -> Result<(), GameError> {
        let (was, mut run) = (
            std::mem::replace(&mut self.autopilot, true),
            CupRun::new(&Cup::ALL[0]),
        );
        while !run.is_over() {
            self.race_in(run.clone())?;
            self.open(Screen::Race);
            self.skip_to(f64::INFINITY);
            run = self.cup.clone().unwrap_or(run);
        }
        self.autopilot = was;
        self.open(Screen::Standings);
        if screen == Screen::Podium {
            self.go_onward()
        } else {
            Ok(())
        }
    }
}
