//! A room's race, driven or watched. It runs on the room's clock, whatever menu is open over it.

use super::room::Again;
use super::talk::{LeftRace, Talk};
use crate::GameError;
use crate::app::online::Visit;
use crate::app::{
    Context, Interface, Next, Pasting, Role, Screen, Viewport, pop, push, replace, stay,
};
use crate::audio::Soundscape;
use crate::i18n::errors;
use crate::input::{self, Device, Input, Player};
use crate::screens::race::{Driving, Prompts};
use crate::screens::results::{Outcome, Results, Way};
use crate::session::Session;
use crate::session::party::Party;
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, hud};
use crate::view::camera::View;
use crate::view::effects::Rumble;
use crate::view::race::PresentedRace;
use crate::view::roster;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::pos2;
use std::sync::Arc;
use switchback_content::Entry;
use switchback_net::{Correction, RaceCard};

/// Frames that are drawn before the room is told that the race has loaded. The first ones build the scenery.
const WARM_UP: u32 = 3;

#[derive(Clone, Copy)]
pub enum Action {
    Shortcut(input::Action),
    NextCar,
    Leave,
}

pub struct OnlineRace {
    card: RaceCard,
    entry: Entry,
    driving: Driving,
    /// Those who share this screen, if several do.
    party: Option<Party>,
    frames: u32,
    /// A computer has had the first car before its finish, so a time trial's time is not the player's.
    was_stood_in_for: bool,
    /// A spectator's.
    menu: Menu,
}

impl OnlineRace {
    /// The race of a card, with this machine's players in some cars.
    pub(super) fn new(
        cx: &mut Context,
        card: RaceCard,
        cars: Vec<usize>,
        party: &Party,
    ) -> Result<Self, GameError> {
        let entry = card
            .entry()
            .map_err(|error| GameError::Refused(errors::room_race(&error)))?;
        // After a reload the seats are empty, and the first keys or pads to be pressed take them.
        let has_phone = cars.len() == 1
            && matches!(
                &party.players[..],
                [Player {
                    device: Some(Device::Phone(_)),
                    ..
                }]
            );
        let party = (cars.len() > 1 || has_phone).then(|| {
            if party.players.len() == cars.len() {
                party.clone()
            } else {
                Party::of(cars.len(), cx.settings.controls)
            }
        });
        let players = party.as_ref().map_or_else(
            || vec![Player::alone(cx.settings.controls)],
            |party| party.players.clone(),
        );
        let mut race = cx
            .garage
            .present(&entry, Session::online(&card, &entry, cars, &players)?)?;
        race.people = card
            .people()
            .map(|(car, racer)| (car, roster::person(&racer.person)))
            .collect();
        race.follow_seats();
        Ok(Self {
            card,
            entry,
            driving: Driving::new(race),
            party,
            frames: 0,
            was_stood_in_for: false,
            menu: Menu::default(),
        })
    }

    pub fn race(&self) -> &PresentedRace {
        &self.driving.race
    }

    fn is_watching(&self) -> bool {
        self.race().session.seats().is_empty()
    }

    /// Takes in the room's news, and runs the ticks that are due. With no `input` a menu is open, and a computer drives.
    fn run(&mut self, cx: &mut Context, mut input: Option<&mut Input>) {
        self.frames = self.frames.saturating_add(1);
        let (race, now) = (&mut self.driving.race, cx.online.now);
        let (Some(Visit { client, .. }), Some(rollback)) =
            (&mut cx.online.room, race.session.rollback_mut())
        else {
            return;
        };
        if self.frames < WARM_UP
            || client
                .feed()
                .is_none_or(|feed| feed.card.number != self.card.number)
        {
            return;
        }
        client.set_loaded();
        let correction = client
            .feed()
            .map_or(Correction::None, |feed| rollback.correct(feed));
        let due = client.due(rollback, now);
        // Someone who comes back to a race that has gone on without them takes over when they press.
        if correction == Correction::Cut || input.is_none() {
            race.session.step_away();
        }
        race.take_correction(correction);
        self.driving.keep_pace(cx, due);
        for _ in 0..due.ticks {
            match &mut input {
                Some(input) => self.driving.tick(cx, input),
                None => _ = self.driving.race.step(&[]),
            }
        }
        if let Some((room, rollback)) = cx
            .online
            .room
            .as_mut()
            .zip(self.driving.race.session.rollback_mut())
        {
            room.client.flush(rollback);
            self.was_stood_in_for |= rollback.is_computer_driving(0)
                && rollback.race().cars()[0].finish_time().is_none();
        }
    }

    fn results(&mut self, cx: &mut Context) -> Next {
        let mut race = self.race().clone();
        if race
            .session
            .rollback()
            .is_some_and(|rollback| !rollback.agrees())
        {
            cx.report(Err(GameError::Refused(t!("room-out-of-step"))));
        }
        let replay = race.session.conclude(&self.card, &self.entry).map(Arc::new);
        race.cut();
        let again = Way::new(t!("race-again"), |cx, _| {
            cx.stash(Again);
            pop()
        });
        let mut outcome = Outcome {
            replay,
            ways: vec![again],
            opener: Some(t!("back-to-room")),
            ..Outcome::default()
        };
        if let Some(run) = outcome
            .replay
            .clone()
            .filter(|_| self.entry.mode.rules().is_solo && !self.was_stood_in_for)
        {
            let server = cx.online.room.as_ref().map(|room| room.server.clone());
            outcome.server =
                server.filter(|server| cx.online.board_server.as_ref() == Some(server));
            outcome.enter(cx, &run);
        }
        replace(Results::new(cx, self.entry.clone(), race, outcome))
    }

    /// Why the race is not simply going on, if it is not.
    fn status(&self, cx: &Context) -> Option<String> {
        let (client, rollback) = (cx.online.client()?, self.race().session.rollback()?);
        let is_stood_in_for = |&car: &usize| {
            rollback.is_computer_driving(car) && rollback.race().cars()[car].is_racing()
        };
        Some(match client.feed()? {
            _ if !client.is_connected() => t!("room-reconnecting"),
            feed if !feed.has_started() => t!("room-loading"),
            _ if rollback.is_catching_up() => t!("room-catching-up"),
            _ if self.is_watching() => t!(
                "room-watching",
                name = self.race().livery(self.race().own().watched()).name
            ),
            _ if rollback.cars().iter().any(is_stood_in_for) => t!("room-stood-in"),
            _ if self
                .race()
                .session
                .end_time()
                .is_some_and(|end| rollback.race().time() > end + 3.5) =>
            {
                t!("room-others-racing")
            }
            _ => return None,
        })
    }
}

impl Interface for OnlineRace {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        if self.race().player_views().len() == 1 {
            hud::name_tags(canvas, &self.race().own());
        }
        let chosen = if self.is_watching() {
            let items = vec![
                Item::Button(t!("room-next-car"), Action::NextCar),
                Item::Button(t!("room-talk"), Action::Shortcut(input::Action::Pause)),
                Item::Button(t!("back-to-room"), Action::Leave),
            ];
            let corner = pos2(
                canvas.size().x / 2.0 - 310.0,
                canvas.size().y - 10.0 - pitch(canvas),
            );
            self.menu.show(
                canvas,
                input,
                &rows(canvas, corner, 620.0, 3, items),
                Some(Action::Leave),
            )
        } else {
            self.driving
                .show(cx, canvas, input, Prompts::default(), |_, _| {})
                .map(Action::Shortcut)
        };
        if let Some(status) = self.status(cx) {
            hud::status(canvas, &status);
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Shortcut(input::Action::Pause) if self.is_watching() => push(Talk::default()),
            Action::Shortcut(input::Action::Pause) => push(Talk::over_race()),
            Action::Shortcut(action) => self.driving.act(cx, action),
            Action::NextCar => {
                self.driving.race.watch_next();
                stay()
            }
            Action::Leave => pop(),
        }
    }
}

impl Screen for OnlineRace {
    fn activate(&mut self, cx: &mut Context) -> Next {
        if cx.unstash::<LeftRace>().is_some() {
            return pop();
        }
        self.driving.resume(cx);
        stay()
    }

    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        if let Some(party) = &mut self.party {
            party.lose_pads(input);
            party.admit_newcomers(input, false, false);
            self.driving.race.session.hand_over(&party.players);
        }
        if input.has_lost_focus() {
            self.driving.race.session.step_away();
        }
        let shortcut = (!self.is_watching())
            .then(|| self.driving.shortcut(cx, input, seconds))
            .flatten();
        self.run(cx, Some(input));
        let has_ended = self
            .race()
            .session
            .rollback()
            .is_some_and(|rollback| rollback.has_ended());
        let is_cut_off = cx.online.client().is_none_or(|client| {
            client.ending().is_some() && !client.feed().is_some_and(|feed| feed.has_ended())
        });
        match shortcut {
            _ if has_ended && !self.is_watching() => self.results(cx),
            _ if has_ended || is_cut_off => pop(),
            Some(action) => self.act(cx, Action::Shortcut(action)),
            None => stay(),
        }
    }

    fn update_behind(&mut self, cx: &mut Context, _: &mut Input, _: f64) {
        self.run(cx, None);
    }

    fn interrupts(&self, _: &Context) -> bool {
        self.race()
            .session
            .rollback()
            .is_some_and(|rollback| rollback.has_ended())
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        if !self.is_watching() {
            return self.driving.viewports(cx, aspect);
        }
        let (own, view) = (
            self.race().own(),
            if cx.settings.reduced_motion {
                View::Chase
            } else {
                View::Tv
            },
        );
        Viewport::whole(
            Subject::Race(own, Overlay::default()),
            own.camera(view, aspect),
        )
    }

    fn soundscape(&self, cx: &mut Context, _: Soundscape) -> Soundscape {
        self.driving.soundscape(cx)
    }

    fn rumble(&self, pad: usize) -> Rumble {
        self.driving.rumble(pad)
    }

    fn role(&self) -> Role {
        if self.is_watching() {
            Role::Menu
        } else {
            Role::Driving
        }
    }

    fn is_watched(&self) -> bool {
        true
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }

    /// It opens the menu first, so that one slip of a thumb does not leave a race.
    fn back(&mut self, _: &mut Context) -> Next {
        if self.is_watching() {
            pop()
        } else {
            push(Talk::over_race())
        }
    }

    fn back_steps(&self) -> isize {
        if self.is_watching() { 1 } else { 2 }
    }
}
