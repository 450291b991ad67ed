//! The settings as a player steps through them.

use crate::app::lobby::stepped;
use crate::app::settings::Settings;
use crate::i18n::{self, Language, format};
use crate::view::camera::View;
use crate::view::quality::Quality;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preference {
    Controls,
    Camera,
    Throttle,
    Guide,
    Ghost,
    Engines,
    Effects,
    Music,
    Quality,
    Size,
    Language,
    Units,
    Speed,
    Motion,
    Scan,
    AutoBoost,
    ScreenDelay,
    SoundDelay,
}

impl Preference {
    pub fn caption(self) -> String {
        match self {
            Self::Controls => t!("controls"),
            Self::Camera => t!("camera"),
            Self::Throttle => t!("setting-throttle"),
            Self::Guide => t!("setting-guide"),
            Self::Ghost => t!("setting-ghost"),
            Self::Engines => t!("setting-engines"),
            Self::Effects => t!("setting-effects"),
            Self::Music => t!("setting-music"),
            Self::Quality => t!("setting-quality"),
            Self::Size => t!("setting-size"),
            Self::Language => t!("setting-language"),
            Self::Units => t!("setting-units"),
            Self::Speed => t!("setting-speed"),
            Self::Motion => t!("setting-motion"),
            Self::Scan => t!("setting-scan"),
            Self::AutoBoost => t!("setting-auto-boost"),
            Self::ScreenDelay => t!("setting-screen-delay"),
            Self::SoundDelay => t!("setting-sound-delay"),
        }
    }

    /// What it is for.
    pub fn about(self) -> String {
        match self {
            Self::Controls => t!("setting-controls-about"),
            Self::Camera => t!("setting-camera-about"),
            Self::Throttle => t!("setting-throttle-about"),
            Self::Guide => t!("setting-guide-about"),
            Self::Ghost => t!("setting-ghost-about"),
            Self::Engines => t!("setting-engines-about"),
            Self::Effects => t!("setting-effects-about"),
            Self::Music => t!("setting-music-about"),
            Self::Quality => t!("setting-quality-about"),
            Self::Size => t!("setting-size-about"),
            Self::Language => t!("setting-language-about"),
            Self::Units => t!("setting-units-about"),
            Self::Speed => t!("setting-speed-about"),
            Self::Motion => t!("setting-motion-about"),
            Self::Scan => t!("setting-scan-about"),
            Self::AutoBoost => t!("setting-auto-boost-about"),
            Self::ScreenDelay => t!("setting-screen-delay-about"),
            Self::SoundDelay => t!("setting-sound-delay-about"),
        }
    }

    pub fn value(self, own: &Settings) -> String {
        match self {
            Self::Controls => own.controls.title(),
            Self::Camera => own.camera.title(),
            Self::Throttle if own.toggle_throttle => t!("throttle-toggle"),
            Self::Throttle => t!("throttle-hold"),
            Self::Guide => format::on_or_off(own.guide),
            Self::Ghost => format::on_or_off(own.ghost),
            Self::Engines => format::percent(own.engine_volume),
            Self::Effects => format::percent(own.effects_volume),
            Self::Music => format::percent(own.music_volume),
            Self::Quality => {
                i18n::term("quality", own.fixed_quality().map_or("auto", Quality::name))
            }
            Self::Size => format::percent(own.interface_size),
            Self::Language => match own.language() {
                Some(language) => language.own_name().into(),
                None => t!("language-system"),
            },
            Self::Units if own.miles => t!("unit-mph"),
            Self::Units => t!("unit-kmh"),
            Self::Speed => format::percent(own.game_speed),
            Self::Motion => format::on_or_off(own.reduced_motion),
            Self::AutoBoost => format::on_or_off(own.auto_boost),
            Self::ScreenDelay => t!("unit-milliseconds", value = own.screen_delay),
            Self::SoundDelay => t!("unit-milliseconds", value = own.sound_delay),
            Self::Scan if own.scan == 0 => t!("off"),
            Self::Scan => t!(
                "scan-every",
                seconds = format::decimal(f64::from(own.scan) / 10.0, 1)
            ),
        }
    }

    /// Sets it in `to` to the value that is `step` places on from its value in `from`. An amount stops at
    /// its ends, unless the player scans with one switch, and so can only step forward.
    pub fn step(self, from: &Settings, step: isize, to: &mut Settings) {
        let amount = |all: &[u32], now: u32| {
            let next = match step > 0 {
                true => all.iter().find(|&&other| other > now),
                false => all.iter().rfind(|&&other| other < now),
            };
            let first = all.first().filter(|_| from.scan > 0 && step > 0);
            next.or(first).copied().unwrap_or(now)
        };
        let volume = |percent: &u32| amount(&[0, 20, 40, 60, 80, 100], *percent);
        let delays = Vec::from_iter((0..=Settings::MAX_DELAY).step_by(10));
        let qualities = [
            None,
            Some(Quality::Low),
            Some(Quality::Medium),
            Some(Quality::High),
        ];
        match self {
            Self::Controls => to.controls = from.controls.other(),
            Self::Camera => to.camera = stepped(&View::PICKED, &from.camera, step),
            Self::Throttle => to.toggle_throttle = !from.toggle_throttle,
            Self::Guide => to.guide = !from.guide,
            Self::Ghost => to.ghost = !from.ghost,
            Self::Engines => to.engine_volume = volume(&from.engine_volume),
            Self::Effects => to.effects_volume = volume(&from.effects_volume),
            Self::Music => to.music_volume = volume(&from.music_volume),
            Self::Quality => to.set_quality(stepped(&qualities, &from.fixed_quality(), step)),
            Self::Size => to.interface_size = amount(&[70, 85, 100, 120, 140], from.interface_size),
            Self::Language => {
                let all = Vec::from_iter([None].into_iter().chain(Language::ALL.map(Some)));
                let next = stepped(&all, &from.language(), step);
                to.players.language = next.map_or("", Language::tag).into();
            }
            Self::Units => to.miles = !from.miles,
            Self::Speed => to.game_speed = amount(&[50, 65, 80, 100], from.game_speed),
            Self::Motion => to.reduced_motion = !from.reduced_motion,
            Self::AutoBoost => to.auto_boost = !from.auto_boost,
            Self::ScreenDelay => to.screen_delay = amount(&delays, from.screen_delay),
            Self::SoundDelay => to.sound_delay = amount(&delays, from.sound_delay),
            Self::Scan => to.scan = stepped(&[0, 30, 20, 12, 8], &from.scan, step),
        }
    }
}
