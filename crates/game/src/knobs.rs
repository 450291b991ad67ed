//! The settings as a player steps through them.

use crate::lobby::stepped;
use crate::settings::Settings;
use crate::ui::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knob {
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
    Units,
    Speed,
    Motion,
    Scan,
}

/// The pages of the settings screen.
pub const PAGES: [(&str, &[Knob]); 4] = [
    (
        "Driving",
        &[Knob::Controls, Knob::Camera, Knob::Guide, Knob::Ghost],
    ),
    ("Sound", &[Knob::Engines, Knob::Effects, Knob::Music]),
    ("Picture", &[Knob::Quality, Knob::Size, Knob::Units]),
    (
        "Access",
        &[Knob::Scan, Knob::Throttle, Knob::Speed, Knob::Motion],
    ),
];

impl Knob {
    /// Its caption, its value, and what it is for.
    pub fn words(self, own: &Settings) -> (&'static str, String, &'static str) {
        let (percent, switch) = (
            |value: u32| format!("{value}%"),
            |on| words::switch(on).to_owned(),
        );
        match self {
            Self::Controls => (
                "Controls",
                words::scheme(own.controls).into(),
                "One button steers and brakes for you. Full is all yours.",
            ),
            Self::Camera => (
                "Camera",
                format!("{:?}", own.camera),
                "Where you see the race from.",
            ),
            Self::Throttle => (
                "Throttle",
                if own.toggle_throttle {
                    "Toggle"
                } else {
                    "Hold"
                }
                .into(),
                "With Toggle, one press goes and the next lifts.",
            ),
            Self::Guide => (
                "Racing line",
                switch(own.guide),
                "Arrows: go. Dashes: hold. Bars: brake.",
            ),
            Self::Ghost => (
                "Ghost",
                switch(own.ghost),
                "Your best drive of the same race goes with you.",
            ),
            Self::Engines => (
                "Engines",
                percent(own.engine_volume),
                "Yours, and your rivals'.",
            ),
            Self::Effects => (
                "Effects",
                percent(own.effects_volume),
                "Tyres, wind, bumps, menus and the crowd.",
            ),
            Self::Music => (
                "Music",
                percent(own.music_volume),
                "Each theme has its own tune.",
            ),
            Self::Quality => (
                "Quality",
                own.fixed_quality()
                    .map_or("Auto".into(), |level| format!("{level:?}")),
                "Auto steps down until the game runs smoothly.",
            ),
            Self::Size => (
                "Interface size",
                percent(own.interface_size),
                "Menus already fill the screen, so over 100% enlarges only the race's.",
            ),
            Self::Units => (
                "Speed in",
                if own.miles { "mph" } else { "km/h" }.into(),
                "On the speedometer.",
            ),
            Self::Speed => (
                "Game speed",
                percent(own.game_speed),
                "Slows the whole race, rivals and clock included.",
            ),
            Self::Motion => (
                "Reduced motion",
                switch(own.reduced_motion),
                "No wipes, speed lines, confetti or fly-overs, and a steady lens.",
            ),
            Self::Scan => {
                let value = if own.scan == 0 {
                    "Off".into()
                } else {
                    format!("Every {:.1} s", f64::from(own.scan) / 10.0)
                };
                (
                    "One-switch scanning",
                    value,
                    "The highlight moves by itself. To pause a race, let the car stand.",
                )
            }
        }
    }

    /// Gives some settings its value from others.
    pub fn copy(self, from: &Settings, to: &mut Settings) {
        for _ in 0..8 {
            if self.words(from).1 != self.words(to).1 {
                self.turn(to, 1);
            }
        }
    }

    pub fn turn(self, own: &mut Settings, step: isize) {
        let volume = |level: &mut u32| *level = stepped(&[0, 20, 40, 60, 80, 100], level, step);
        match self {
            Self::Controls => own.controls = own.controls.other(),
            Self::Camera => {
                own.camera = if step > 0 {
                    own.camera.next()
                } else {
                    own.camera.next().next()
                }
            }
            Self::Throttle => own.toggle_throttle ^= true,
            Self::Guide => own.guide ^= true,
            Self::Ghost => own.ghost ^= true,
            Self::Engines => volume(&mut own.engine_volume),
            Self::Effects => volume(&mut own.effects_volume),
            Self::Music => volume(&mut own.music_volume),
            Self::Quality => {
                own.quality =
                    stepped(&["auto", "low", "medium", "high"], &&*own.quality, step).to_owned()
            }
            Self::Size => {
                own.interface_size = stepped(&[70, 85, 100, 120, 140], &own.interface_size, step)
            }
            Self::Units => own.miles ^= true,
            Self::Speed => own.game_speed = stepped(&[100, 50, 65, 80], &own.game_speed, step),
            Self::Motion => own.reduced_motion ^= true,
            Self::Scan => own.scan = stepped(&[0, 30, 20, 12, 8], &own.scan, step),
        }
    }
}
