//! A race on a daily road, and its result as a message.

use crate::GameError;
use crate::app::Context;
use crate::app::seeds::today;
use crate::i18n::{self, format};
use crate::screens::race::{Finish, Lent, RaceKind, RaceSetup};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;

use switchback_content::Entry;
use switchback_content::daily::{self, Daily, Twist};
use switchback_content::link::Link;
use switchback_content::rules::Day;
use switchback_content::saves::DayResult;

struct DailyRace {
    day: Day,
    /// The race was opened on the day itself. Its drives then count until the end of the next, however often it is restarted.
    is_opened_on_the_day: bool,
    /// A friend's challenge, or nothing.
    lent: Lent,
}

/// A day's race. The last one is kept, since finding its road takes a moment.
pub fn daily(cx: &mut Context, day: Day) -> Result<Daily, GameError> {
    let known = cx.unstash::<Daily>().filter(|daily| daily.day == day);
    let daily = known.map_or_else(|| Daily::of(day), Ok)?;
    cx.stash(daily.clone());
    Ok(daily)
}

/// The daily road that a link says that it is, if it truly is, and that day has come.
pub fn claimed_by(cx: &mut Context, link: &Link) -> Option<Daily> {
    let daily = daily(cx, link.daily.filter(|&day| day <= today())?).ok()?;
    let entry = link.entry(&*cx.files, &daily.entry).ok()?;
    (Link::challenge(&entry, None) == Link::challenge(&daily.entry, None)).then_some(daily)
}

pub fn set_up(cx: &mut Context, daily: &Daily, lent: Lent) -> Result<RaceSetup, GameError> {
    let kind = DailyRace {
        day: daily.day,
        is_opened_on_the_day: today() == daily.day,
        lent,
    };
    RaceSetup::new(cx, daily.entry.clone(), kind)?.with_medals(true)
}

/// The lines that go before a day's link: what it is, and any result with its coloured squares.
pub(super) fn message(cx: &Context, day: Day, result: Option<&DayResult>) -> String {
    let heading = t!(
        "daily-message",
        date = day.to_string(),
        twist = i18n::term("twist", Twist::of(day).name())
    );
    let Some(result) = result else {
        return heading;
    };
    let mut figures = vec![format::clock(result.seconds)];
    figures.extend(result.medal.map(|medal| i18n::term("medal", medal.name())));
    figures.extend(
        Some(cx.dailies.streak(today()))
            .filter(|&days| days > 1)
            .map(|days| t!("daily-message-streak", count = days)),
    );
    format!(
        "{heading}\n{}\n{}",
        figures.join(" · "),
        daily::squares(&result.grades)
    )
}

impl RaceKind for DailyRace {
    fn prepare(
        &self,
        cx: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        self.lent.prepare(cx, entry, race)
    }

    fn store(&self, cx: &mut Context, finish: &Finish, outcome: &mut Outcome) {
        self.lent.store(cx, finish, outcome);
        let (own, day) = (finish.race.own(), self.day);
        let Some((seconds, logbook)) = own
            .car()
            .finish_time()
            .zip(own.logbook())
            .filter(|_| !cx.autopilot)
        else {
            return;
        };
        let result = DayResult {
            seconds,
            medal: own.medals().and_then(|medals| medals.earned(1, seconds)),
            grades: daily::grades(own.race(), logbook),
            on_the_day: self.is_opened_on_the_day && today() <= day.plus(1),
        };
        let (streak, stored) = (cx.dailies.streak(today()), result.clone());
        cx.change_dailies(move |dailies| dailies.note(day, stored.clone()));
        if cx.dailies.streak(today()) > streak {
            outcome
                .news
                .push(t!("daily-streak-grew", count = cx.dailies.streak(today())));
        }
        outcome.message = Some(message(cx, day, Some(&result)));
        if let Some(link) = &mut outcome.link {
            link.daily = Some(day);
        }
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        vec![setup.race_again()]
    }

    fn opener(&self) -> Option<String> {
        self.lent.opener()
    }
}
