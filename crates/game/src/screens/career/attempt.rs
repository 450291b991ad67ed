//! The race of any of the career's events but a whole cup.

use crate::GameError;
use crate::app::{Context, Next, Transition};
use crate::screens::race::{
    Finish, GhostChoice, MedalGhost, RaceKind, RaceSetup, say_if_stock, show_goals, store_alone,
    store_stars,
};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;
use switchback_content::Entry;
use switchback_content::career::CareerEvent;

/// The race time from which a trial's countdown is shown, so that starting again is quick.
const SHORT_COUNTDOWN: f64 = -1.5;

struct Attempt {
    event: CareerEvent,
    ghost: MedalGhost,
}

fn set_up(cx: &mut Context, event: CareerEvent) -> Result<RaceSetup, GameError> {
    let entry = event.entry(&*cx.files, &cx.career, cx.garage.car())?;
    let has_medals = matches!(event, CareerEvent::TimeTrial(_));
    let ghost = MedalGhost::new(if has_medals {
        GhostChoice::NextMedal
    } else {
        GhostChoice::OwnBest
    });
    RaceSetup::new(cx, entry, Attempt { event, ghost })?.with_medals(has_medals)
}

/// Goes to an event's race.
pub fn race(cx: &mut Context, event: CareerEvent) -> Next {
    let setup = set_up(cx, event)?;
    say_if_stock(cx, &setup.entry);
    Ok(Transition::Push(vec![setup.enter(cx)]))
}

impl RaceKind for Attempt {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        show_goals(cx, self.event, race);
        if self.is_drill() {
            race.run_to(SHORT_COUNTDOWN);
        }
        self.ghost.add(cx, entry, race).map(drop)
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        store_alone(cx, finish, outcome);
        store_stars(cx, self.event, finish, outcome);
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        let event = self.event;
        // Rivals drive differently each time, and one in a duel remembers this race.
        let afresh = Way::new(t!("race-again"), move |cx, _| {
            Ok(Transition::Replace(set_up(cx, event)?.enter(cx)))
        });
        vec![
            if matches!(event, CareerEvent::Race(..) | CareerEvent::Duel(_)) {
                afresh
            } else {
                setup.race_again()
            },
        ]
    }

    fn opener(&self) -> Option<String> {
        Some(t!("continue"))
    }

    fn is_drill(&self) -> bool {
        matches!(self.event, CareerEvent::Trial(_))
    }
}
