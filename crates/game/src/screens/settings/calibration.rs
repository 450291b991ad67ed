//! Measuring how late this screen's picture and these speakers' sound arrive.
//!
//! The player presses on a steady beat that is only seen, or only heard. The median of their errors
//! is the delay.

use crate::app::settings::Settings;
use crate::app::{Context, Interface, Next, Role, Screen, pop, stay};
use crate::audio::Soundscape;
use crate::i18n::format;
use crate::input::{Input, Source};
use crate::ui::hud::lane;
use crate::ui::style::{GREEN, INK, WHITE};
use crate::ui::{Canvas, page};
use eframe::egui::{Align2, Key, Rect, vec2};

/// Seconds from one beat to the next.
const BEAT: f64 = 1.2;
/// How many presses are taken. The first two only find the beat.
const PRESSES: usize = 10;
const WARM_UP: usize = 2;
/// Seconds with no press after which it gives up, so that one switch can leave it too.
const PATIENCE: f64 = 8.0;
/// The most seconds between the errors' quartiles, for the presses to have kept a beat.
const MOST_SPREAD: f64 = 0.15;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sense {
    Eye,
    Ear,
}

pub struct Calibration {
    sense: Sense,
    /// Seconds since it opened, and at the last press.
    time: f64,
    last_press: f64,
    /// The seconds by which each press followed its beat.
    errors: Vec<f64>,
}

/// The delay in milliseconds that some errors show, unless they are too scattered to show one.
fn delay(errors: &[f64]) -> Option<u32> {
    let mut errors = errors.get(WARM_UP..)?.to_vec();
    errors.sort_by(f64::total_cmp);
    let quartile = |quarters: usize| errors.get(quarters * errors.len() / 4).copied();
    let milliseconds = (1000.0 * quartile(2)?).round().max(0.0) as u32;
    (quartile(3)? - quartile(1)? <= MOST_SPREAD).then_some(milliseconds.min(Settings::MAX_DELAY))
}

impl Calibration {
    pub fn new(sense: Sense) -> Self {
        Self {
            sense,
            time: 0.0,
            last_press: 0.0,
            errors: Vec::new(),
        }
    }

    /// Seconds by which a time follows its beat. A press is more often late than early.
    fn error_at(time: f64) -> f64 {
        (time + 0.35 * BEAT).rem_euclid(BEAT) - 0.35 * BEAT
    }

    /// Seconds until the next beat, which are negative just after one.
    pub fn until_beat(&self) -> f32 {
        (BEAT - 0.25 - (self.time - 0.25).rem_euclid(BEAT)) as f32
    }

    fn finish(&self, cx: &mut Context) -> Next {
        let Some(delay) = delay(&self.errors) else {
            cx.tell(t!("calibration-scattered"));
            return pop();
        };
        cx.change_settings(|settings| match self.sense {
            Sense::Eye => settings.screen_delay = delay,
            Sense::Ear => settings.sound_delay = delay,
        })?;
        cx.tell(t!(
            "calibration-done",
            delay = t!("unit-milliseconds", value = delay)
        ));
        pop()
    }
}

impl Interface for Calibration {
    type Action = ();

    fn show(&mut self, _: &Context, canvas: &Canvas, _: &mut Input) -> Option<()> {
        let (heading, about) = match self.sense {
            Sense::Eye => (t!("calibrate-screen"), t!("calibration-eye")),
            Sense::Ear => (t!("calibrate-sound"), t!("calibration-ear")),
        };
        let area = page::open(canvas, &heading, vec2(560.0, 230.0), &about);
        if self.sense == Sense::Eye {
            let place = Rect::from_center_size(area.center_top() + vec2(0.0, 40.0), lane::SIZE);
            lane::beat(canvas, place, self.until_beat());
        }
        for press in 0..PRESSES {
            let at = area.center() + vec2(44.0 * (press as f32 - (PRESSES - 1) as f32 / 2.0), 20.0);
            canvas.disc(at, 15.0, INK);
            let is_made = press < self.errors.len();
            canvas.disc(
                at,
                if is_made { 12.0 } else { 4.0 },
                if is_made { GREEN } else { WHITE },
            );
        }
        if let Some(error) = self.errors.last() {
            let text = format::milliseconds((1000.0 * error).round() as i32);
            canvas.shout(
                area.center_bottom(),
                Align2::CENTER_BOTTOM,
                &text,
                34.0,
                WHITE,
            );
        }
        None
    }

    fn act(&mut self, _: &mut Context, (): ()) -> Next {
        stay()
    }
}

impl Screen for Calibration {
    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        self.time += seconds;
        if input.pressed() == Some(Source::Key(Key::Escape))
            || self.time > self.last_press + PATIENCE
        {
            return pop();
        }
        if let Some(age) = input.press_age() {
            self.last_press = self.time;
            self.errors.push(Self::error_at(self.time - age));
        }
        match self.errors.len() {
            PRESSES.. => self.finish(cx),
            _ => stay(),
        }
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        Soundscape {
            mark: (self.sense == Sense::Ear).then(|| self.until_beat()),
            ..beneath
        }
    }

    fn role(&self) -> Role {
        Role::Driving
    }
}
