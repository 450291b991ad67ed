//! A cup that is being raced: its races, its points and its podium, and the cups that the player has made.

mod own;
mod podium;
mod restart;
mod round;
mod standings;

pub use own::OwnCups;
pub use standings::Standings;
#[cfg(test)]
pub use {own::CupMaker, podium::Podium, restart::Restart};

use crate::GameError;
use crate::app::{Context, Next, Transition};
use crate::i18n::{self, format};
use switchback_content::rules::{Cup, CupRun};
use switchback_content::saves::Progress;

/// Goes to the next race of a cup, as it is stored now.
pub fn race(cx: &mut Context, cup: &Cup) -> Next {
    cx.reload_progress();
    let run = cx.progress.run(cup);
    Ok(Transition::Push(vec![round::enter(cx, run)?]))
}

/// The points of a cup that is under way, over the grid of its next race.
pub fn standings(cx: &mut Context, cup: &Cup) -> Result<Standings, GameError> {
    let run = cx.progress.run(cup);
    let mut race = cx.garage.grid(&round::entry(cx, &run)?)?;
    race.people
        .insert(race.session.player_car(), cx.own_livery());
    Ok(Standings::new(run.grid(), run, race))
}

/// How the player stands in a cup.
pub fn status(cup: &Cup, progress: &Progress) -> String {
    let run = progress.run(cup);
    match (run.round(), progress.place(cup)) {
        (0, None) => t!("cup-rivals", level = i18n::term("level", &cup.level)),
        (0, Some(place)) => t!("cup-best", place = format::ordinal(place)),
        (round, _) => {
            let points: u32 = (0..round)
                .map(|round| run.points(round, run.player()))
                .sum();
            t!(
                "cup-go-on",
                number = round + 1,
                points = t!("cup-points", points = points),
                place = format::ordinal(run.place())
            )
        }
    }
}

/// The standings of the first cup once rivals have raced all of it, for a screenshot.
pub fn raced_by_rivals(cx: &mut Context) -> Result<Standings, GameError> {
    let mut run = CupRun::new(&Cup::ALL[0]);
    loop {
        let (grid, mut race) = (run.grid(), cx.garage.grid(&run.entry(&*cx.files)?)?);
        race.run_to(f64::INFINITY);
        run.score(&run.entrants(race.race().standings()));
        if run.is_over() {
            return Ok(Standings::new(grid, run, race));
        }
    }
}
