//! After a race: where its time went, and the one thing that is worth the most.

mod map;
mod practice;
mod study;

use super::{GhostChoice, MedalGhost, RaceKind, RaceScreen, RaceSetup};
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n;
use crate::input::Input;
use crate::screens::results::Way;
use crate::ui::menu::{paired, pitch};
use crate::ui::style::{GLASS, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, page};
use crate::view::race::PresentedRace;
use eframe::egui::{Rect, vec2};
use std::rc::Rc;
use std::sync::Arc;
use study::{Study, Yardstick};
use switchback_content::{AceDrive, Medal, Replay};

/// The height of the coach's words.
const WORDS: f32 = 190.0;

#[derive(Clone, Copy)]
pub enum Action {
    Practise,
    Compare,
    RaceGhost(Medal),
    Back,
}

pub struct CoachScreen {
    study: Study,
    /// Why the race was driven.
    kind: Rc<dyn RaceKind>,
    /// The map is against the medal's ghost, though the player has a best drive.
    prefers_medal: bool,
    menu: Menu,
}

/// Whether the player has finished a race that is timed, and is short enough to drive again.
pub(super) fn can_study(race: &PresentedRace) -> bool {
    let car = race.own().car();
    car.finish_time().is_some() && car.lives().is_none() && race.race().laps() <= AceDrive::MAX_LAPS
}

/// The button that opens the coach on a drive, given the player's best before it.
pub(super) fn way(kind: Rc<dyn RaceKind>, replay: Arc<Replay>, best: Option<Arc<Replay>>) -> Way {
    Way::new(t!("coach"), move |_, race| {
        push(CoachScreen {
            study: Study::new(replay.clone(), best.clone(), race)?,
            kind: kind.clone(),
            prefers_medal: false,
            menu: Menu::default(),
        })
    })
}

impl CoachScreen {
    fn yardstick(&self) -> Option<&Yardstick> {
        let (best, medal) = (
            self.study.best.as_ref(),
            self.study.medal.as_ref().map(|own| &own.1),
        );
        if self.prefers_medal {
            medal.or(best)
        } else {
            best.or(medal)
        }
    }

    /// Each item is there from the start, so that none moves under a finger as the study goes on.
    fn items(&self) -> Vec<Item<Action>> {
        let against = self
            .yardstick()
            .map_or_else(|| t!("coach-thinking"), |own| own.name.clone());
        let ghost = match self.study.medal {
            Some((medal, _)) => Item::Value(
                t!("coach-race-ghost"),
                i18n::term("medal", medal.name()),
                Action::RaceGhost(medal),
            ),
            None => Item::Value(
                t!("coach-race-ghost"),
                t!("coach-thinking"),
                Action::Compare,
            ),
        };
        vec![
            Item::Button(t!("coach-practise"), Action::Practise),
            ghost,
            Item::Setting(t!("coach-against"), against, [Action::Compare; 2]),
            Item::Button(t!("back"), Action::Back),
        ]
    }

    fn words(&self, canvas: &Canvas, place: Rect) {
        let tip = self
            .study
            .tip(self.yardstick())
            .map_or_else(|| t!("coach-studying"), |tip| tip.text);
        let (inner, habit) = (place.shrink2(vec2(20.0, 12.0)), self.study.habit());
        canvas.block(place, GLASS);
        let (upper, lower) = inner.split_top_bottom_at_fraction(0.64);
        for (text, size, place, color) in [(tip, 24.0, upper, YELLOW), (habit, 19.0, lower, WHITE)]
        {
            canvas.fitted_wrapped(place, &text, size, color);
            canvas.label(place, &text);
        }
    }
}

impl Interface for CoachScreen {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, buttons) = (canvas.size(), 2.0 * pitch(canvas));
        let (room, panel) = (
            size - vec2(50.0, page::headroom(canvas) + 16.0),
            WORDS + 12.0 + buttons,
        );
        let is_beside = room.x > 900.0;
        let wanted = if is_beside {
            vec2(1100.0, 520.0)
        } else {
            vec2(610.0, 540.0 + panel)
        };
        let area = page::open(canvas, &t!("coach"), wanted.min(room), "");
        let (map, side) = match is_beside {
            true => (
                area.with_max_x(area.right() - 560.0),
                Rect::from_center_size(area.right_center() - vec2(265.0, 0.0), vec2(530.0, panel)),
            ),
            false => (
                area.with_max_y(area.bottom() - panel - 10.0),
                area.with_min_y(area.bottom() - panel),
            ),
        };
        let ring = self.study.tip(self.yardstick()).and_then(|tip| tip.place);
        map::draw(canvas, map, self.study.race(), self.yardstick(), ring);
        self.words(canvas, side.with_max_y(side.top() + WORDS));
        let items = paired(
            canvas,
            side.left_bottom() - vec2(0.0, buttons - 3.5),
            side.width(),
            0,
            self.items(),
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let setup = match action {
            Action::Back => return pop(),
            Action::Compare => {
                self.prefers_medal ^= true;
                return stay();
            }
            Action::Practise => {
                while !self.study.advance() {}
                let place = self.study.tip(self.yardstick()).and_then(|tip| tip.place);
                practice::stretch(
                    cx,
                    self.study.entry(),
                    place.unwrap_or_else(|| self.study.first_corner()),
                )?
            }
            Action::RaceGhost(medal) => {
                let kind = practice::AgainstMedal {
                    ghost: MedalGhost::new(GhostChoice::Medal(medal)),
                    studied: Some(self.kind.clone()).filter(|_| self.study.entry().field() == 1),
                };
                RaceSetup::new(cx, self.study.entry().alone(), kind)?.with_medals(true)?
            }
        };
        push(RaceScreen::new(cx, setup))
    }
}

impl Screen for CoachScreen {
    fn update(&mut self, _: &mut Context, _: &mut Input, _: f64) -> Next {
        self.study.advance();
        stay()
    }
}
