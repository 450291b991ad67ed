//! A party's running scores, between its races.

use super::Evening;
use super::awards::Awards;
use crate::app::seat_profile::TEAMS;
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, replace, stay};
use crate::audio::{Soundscape, ambience};
use crate::i18n;
use crate::i18n::format::decimal;
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::WHITE;
use crate::ui::{Canvas, Item, Menu, page, table};
use crate::view::race::PresentedRace;
use eframe::egui::{Align2, vec2};
use switchback_content::party::Night;
use switchback_content::rules::Cup;

#[derive(Clone, Copy)]
pub enum Action {
    NextRace,
    Awards,
    Back,
}

pub struct Scores {
    pub evening: Evening,
    /// The race that has just ended, which runs on behind.
    race: PresentedRace,
    menu: Menu,
}

impl Scores {
    pub(super) fn new(evening: Evening, race: PresentedRace) -> Self {
        Self {
            evening,
            race,
            menu: Menu::default(),
        }
    }
}

pub(super) fn team_name(team: u8) -> String {
    i18n::term("team", TEAMS[usize::from(team)])
}

/// Each team and its mean points, if there are teams.
pub(super) fn team_scores(night: &Night) -> Option<String> {
    let scores = night.teams().into_iter().map(|(team, points)| {
        t!(
            "menu-value",
            caption = team_name(team),
            value = decimal(points, 1)
        )
    });
    Some(Vec::from_iter(scores).join("  ·  ")).filter(|line| !line.is_empty())
}

impl Interface for Scores {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (evening, night) = (&self.evening, &self.evening.night);
        let height = table::PITCH * night.guests().len() as f32;
        let area = page::open(
            canvas,
            &t!("party-scores"),
            vec2(580.0, 39.0 + height + pitch(canvas)),
            "",
        );
        let after = match evening.is_cup {
            true => t!("cup-after", number = night.round(), races = Cup::ROUNDS),
            false => t!("party-after", count = night.round()),
        };
        let line = team_scores(night).map_or(after.clone(), |teams| format!("{after}  ·  {teams}"));
        let (heading, list) = area
            .with_max_y(area.top() + 36.0 + height)
            .split_top_bottom_at_y(area.top() + 36.0);
        canvas.shout(heading.center_top(), Align2::CENTER_TOP, &line, 21.0, WHITE);
        canvas.label(heading, &line);
        for ((index, (seat, points)), row) in night
            .table()
            .into_iter()
            .enumerate()
            .zip(table::rows(list, night.guests().len()))
        {
            let (profile, gained) = (
                cx.settings.seat(seat),
                night.points(night.round().saturating_sub(1), seat),
            );
            let mut livery = profile.livery(seat);
            if profile.team() > 0 {
                livery.name = t!(
                    "party-in-team",
                    name = livery.name,
                    team = team_name(profile.team())
                );
            }
            table::points_row(
                canvas,
                row,
                index + 1,
                &livery,
                index == 0,
                [gained, points],
            );
        }
        let mut items = Vec::from_iter(
            (!evening.is_over()).then(|| Item::Button(t!("cup-next-race"), Action::NextRace)),
        );
        items.extend(
            (evening.is_over() || !evening.is_cup)
                .then(|| Item::Button(t!("party-awards"), Action::Awards)),
        );
        items.push(Item::Button(t!("back-to-party"), Action::Back));
        let items = rows(
            canvas,
            list.left_bottom() - vec2(20.0, 0.0),
            area.width() + 40.0,
            3,
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::NextRace => self.evening.race_on(cx),
            Action::Awards => replace(Awards::new(cx, self.evening.clone())?),
            Action::Back => pop(),
        }
    }
}

impl Screen for Scores {
    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.race.run(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::behind_menu(&self.race, aspect)
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        ambience(self.race.setting.theme, 0.0)
    }
}
