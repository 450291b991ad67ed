//! Each seat's name, colour, car, handicap and team.

use super::scores::team_name;
use crate::app::lobby::stepped;
use crate::app::seat_profile::{SeatProfile, TEAMS};
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay, without_stall};
use crate::i18n::{self, names};
use crate::input::Input;
use crate::session::party::Party;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page};
use crate::view::roster::PARTY_COLOURS;
use crate::view::showroom::Showroom;
use eframe::egui::{Align2, Rect, pos2, vec2};
use switchback_content::CarFile;
use switchback_content::party::Help;

#[derive(Clone, Copy)]
pub enum Action {
    /// The name has been typed in.
    Name,
    Seat(isize),
    Colour(isize),
    Car(isize),
    Help(isize),
    Team(isize),
    Back,
}

pub struct Players {
    /// The seats that are taken, or all of them if none is.
    seats: Vec<usize>,
    seat: usize,
    /// The name as it stands in its field.
    typed: String,
    showroom: Showroom,
    menu: Menu,
}

impl Players {
    pub fn of(party: &Party) -> Self {
        let seats = Vec::from_iter(
            (0..Party::MOST)
                .filter(|&seat| party.players.is_empty() || party.in_seat(seat).is_some()),
        );
        Self {
            seat: seats[0],
            seats,
            typed: String::new(),
            showroom: Showroom::default(),
            menu: Menu::default(),
        }
    }

    fn show_seat(&mut self, cx: &mut Context) -> Next {
        let profile = cx.settings.seat(self.seat);
        let car = profile.car(&cx.garage).clone();
        let exhibit = cx.garage.exhibit(&car, profile.livery(self.seat))?;
        self.showroom = Showroom {
            time: self.showroom.time,
            ..Showroom::of(exhibit, cx.settings.reduced_motion)
        };
        self.typed = profile.name;
        stay()
    }

    /// The colour that is a step on, and is no other player's. Any empty seat that has it gets this seat's in exchange.
    fn recolour(&self, cx: &Context, step: isize) -> Vec<(usize, SeatProfile)> {
        let colour_of = |seat: usize| cx.settings.seat(seat).colour(seat);
        let is_free = |colour: &usize| {
            self.seats
                .iter()
                .all(|&other| other == self.seat || colour_of(other) != *colour)
        };
        let (old, free) = (
            colour_of(self.seat),
            Vec::from_iter((0..PARTY_COLOURS.len()).filter(is_free)),
        );
        let new = stepped(&free, &old, step);
        let painted = |seat: usize, colour: usize| {
            (
                seat,
                SeatProfile {
                    colour: PARTY_COLOURS[colour].0.into(),
                    ..cx.settings.seat(seat)
                },
            )
        };
        let others =
            (0..Party::MOST).filter(|&other| other != self.seat && colour_of(other) == new);
        others
            .map(|other| painted(other, old))
            .chain([painted(self.seat, new)])
            .collect()
    }
}

impl Interface for Players {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, profile) = (canvas.size(), cx.settings.seat(self.seat));
        let steps = |action: fn(isize) -> Action| [-1, 1].map(action);
        let items = vec![
            Item::Setting(
                t!("party-which-seat"),
                (self.seat + 1).to_string(),
                steps(Action::Seat),
            ),
            Item::Setting(
                t!("party-colour"),
                i18n::term("colour", PARTY_COLOURS[profile.colour(self.seat)].0),
                steps(Action::Colour),
            ),
            Item::Setting(
                t!("car"),
                names::name(profile.car(&cx.garage).spec().name()),
                steps(Action::Car),
            ),
            Item::Setting(
                t!("party-help"),
                i18n::term("handicap", profile.help().name()),
                steps(Action::Help),
            ),
            Item::Setting(
                t!("party-team"),
                team_name(profile.team()),
                steps(Action::Team),
            ),
            Item::Button(t!("back"), Action::Back),
        ];
        let (width, across) = if canvas.is_upright() {
            (630.0, 2)
        } else {
            ((size.x - 30.0).min(900.0), 3)
        };
        let corner = pos2(
            (size.x - width) / 2.0,
            size.y - 12.0 - pitch(canvas) * (items.len() / across) as f32,
        );
        let field = Rect::from_min_size(
            pos2(size.x / 2.0 - 200.0, page::headroom(canvas)),
            vec2(400.0, pitch(canvas).max(66.0)),
        );
        canvas.label(
            Rect::from_center_size(field.center_top(), vec2(1.0, 1.0)),
            &t!(
                "screen-heading",
                heading = t!("party-players").to_uppercase()
            ),
        );
        canvas.shout(
            field.center_top() - vec2(0.0, 6.0),
            Align2::CENTER_BOTTOM,
            &profile.livery(self.seat).name.to_uppercase(),
            48.0,
            WHITE,
        );
        let typed = canvas.field(field, &t!("name"), &self.typed).map(|name| {
            self.typed = name.chars().take(SeatProfile::MAX_NAME).collect();
            Action::Name
        });
        if profile.help() != Help::None {
            canvas.paragraph(
                pos2(size.x / 2.0, corner.y - 14.0),
                Align2::CENTER_BOTTOM,
                &i18n::term("handicap-about", profile.help().name()),
                GLASS,
            );
        }
        self.menu
            .show(
                canvas,
                input,
                &rows(canvas, corner, width, across, items),
                Some(Action::Back),
            )
            .or(typed)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let (mut own, mut changed) = (cx.settings.seat(self.seat), Vec::new());
        match action {
            Action::Back => return pop(),
            Action::Seat(step) => {
                self.seat = stepped(&self.seats, &self.seat, step);
                return self.show_seat(cx);
            }
            Action::Colour(step) => changed = self.recolour(cx, step),
            Action::Name => own.name.clone_from(&self.typed),
            Action::Car(step) => {
                let cars = Vec::from_iter(cx.garage.cars().iter().map(CarFile::short_name));
                own.car = stepped(&cars, &own.car(&cx.garage).short_name(), step);
            }
            Action::Help(step) => own.help = stepped(&Help::ALL, &own.help(), step).name().into(),
            Action::Team(step) => {
                own.team = stepped(&TEAMS, &TEAMS[usize::from(own.team())], step).into()
            }
        }
        if changed.is_empty() {
            changed.push((self.seat, own));
        }
        let stored = cx.change_settings(|settings| {
            changed
                .iter()
                .for_each(|(seat, profile)| settings.seat_mut(*seat).clone_from(profile))
        });
        cx.report(stored);
        self.show_seat(cx)
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Name)
    }
}

impl Screen for Players {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.garage.reload();
        self.show_seat(cx)
    }

    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.showroom.time += without_stall(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::showroom(&self.showroom, aspect)
    }
}
