//! A scene being watched, such as the winner's drive through the crowd.

use crate::GameError;
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, stay, without_stall};
use crate::audio::{Listener, Soundscape};
use crate::i18n::errors;
use crate::i18n::format::decimal;
use crate::input::Input;
use crate::ui::letterbox::{self, BAR};
use crate::ui::style::{GLASS, YELLOW};
use crate::ui::toolbar::{self, Tool};
use crate::ui::{Canvas, icons};
use crate::view::roster::Livery;
use crate::view::scene_player::ScenePlayer;
use crate::view::stage::Subject;
use eframe::egui::{Align2, Key, pos2};
use std::path::Path;
use switchback_cinema::{Merging, Scene, Take};
use switchback_content::film::SceneAssets;

pub enum Action {
    Skip,
    /// Step through the ways that the crowd can be merged.
    Merging,
}

pub struct Finale {
    player: ScenePlayer,
    /// What is shouted for the winner, if it was won.
    headline: Option<String>,
    /// The seconds that a frame takes, smoothed.
    frame_time: f64,
}

impl Finale {
    /// A scene whose paths start from `folder`. Unless it names a car, it has the player's.
    pub fn of(cx: &Context, scene: &Scene, folder: &Path) -> Result<Self, GameError> {
        let (tuner, assets) = (
            &cx.garage.tuner,
            SceneAssets::load(&*cx.files, folder, scene)?,
        );
        let (car, model) = assets
            .car()
            .map_or((tuner.car(), tuner.model()), |(car, model)| (car, model));
        let take = Take::new(scene, car.spec())
            .map_err(|error| GameError::Refused(errors::take(&error)))?;
        let mut player = ScenePlayer {
            is_calm: cx.settings.reduced_motion,
            shows_figures: cx.shows_debug,
            ..ScenePlayer::new(take, model.clone(), &assets, None)
        };
        if let Some(fault) = player.crowd_fault.take() {
            return Err(errors::too_heavy(fault));
        }
        Ok(Self {
            player,
            headline: None,
            frame_time: 0.0,
        })
    }

    pub fn built_in(cx: &Context) -> Result<Self, GameError> {
        Self::of(cx, &switchback_content::finale(), Path::new(""))
    }

    /// The built-in finale, for a winner who is named if they won `among_friends`.
    pub fn for_winner(
        cx: &Context,
        winner: Livery,
        among_friends: bool,
    ) -> Result<Self, GameError> {
        let mut finale = Self::built_in(cx)?;
        finale.player.paint = winner.paint;
        finale.headline = Some(match among_friends {
            true => t!("player-wins", player = winner.name.to_uppercase()),
            false => t!("you-win"),
        });
        Ok(finale)
    }

    fn figures(&self, cx: &Context) -> String {
        let merging = match self.player.merging {
            Merging::None => t!("merging-none"),
            Merging::ByCharacter => t!("merging-by-character"),
            Merging::ByOutfit => t!("merging-by-outfit"),
            _ => t!("merging-whole"),
        };
        t!(
            "finale-figures",
            merging = merging,
            crowd = cx.stats.skinned_draws,
            draws = cx.stats.draws,
            milliseconds = decimal(1000.0 * self.frame_time, 1)
        )
    }
}

impl Interface for Finale {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, time) = (canvas.size(), self.player.time);
        let is_skipped = letterbox::show(canvas, input, time);
        let cheer = self.player.take.scene().audience.cheer;
        let since = cheer.map_or(0.0, |cheer| time - cheer - 2.0) as f32;
        if let Some(headline) = self.headline.as_ref().filter(|_| since > 0.0) {
            canvas.shout(
                pos2(size.x / 2.0, BAR + 64.0),
                Align2::CENTER_CENTER,
                headline,
                84.0 * (5.0 * since).min(1.0),
                YELLOW,
            );
        }
        let mut is_switched = canvas.context().input(|state| state.key_pressed(Key::F3));
        if self.player.shows_figures {
            canvas.paragraph(
                pos2(48.0, BAR + 24.0),
                Align2::LEFT_TOP,
                &self.figures(cx),
                GLASS,
            );
            let tool = Tool::new(t!("finale-draws"), icons::PEOPLE, ());
            let corner = pos2(24.0, size.y - BAR - toolbar::pitch(canvas));
            is_switched |= toolbar::row(canvas, corner, vec![tool]).is_some();
        }
        is_switched
            .then_some(Action::Merging)
            .or(is_skipped.then_some(Action::Skip))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Skip => pop(),
            Action::Merging => {
                self.player
                    .step_merging(cx.shows_debug)
                    .map_err(errors::too_heavy)?;
                stay()
            }
        }
    }
}

impl Screen for Finale {
    fn is_watched(&self) -> bool {
        true
    }

    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.frame_time += 0.1 * (seconds - self.frame_time);
        // A slow frame, as when the set is built, does not eat into it.
        let (seconds, player) = (without_stall(seconds), &mut self.player);
        if player.shows_figures {
            player.time = (player.time + seconds) % player.take.scene().seconds;
        } else if player.advance(seconds) {
            return pop();
        }
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::whole(Subject::Scene(&self.player), self.player.camera(aspect))
    }

    fn soundscape(&self, _: &mut Context, _: Soundscape) -> Soundscape {
        Listener::scene(
            &self.player.take,
            self.player.take.drive().car(),
            self.player.time,
        )
    }

    fn skip_to(&mut self, _: &mut Context, time: f64) -> Next {
        self.player.advance(time.max(0.0));
        stay()
    }
}
