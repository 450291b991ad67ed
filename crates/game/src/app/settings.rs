//! What the game remembers of the player's choices.

use super::race_choices::RaceChoices;
use super::seat_profile::SeatProfile;
use crate::i18n::Language;
use crate::input::{Bindings, Scheme};
use crate::view::camera::View;
use crate::view::quality::Quality;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The keys of `settings.toml`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub controls: Scheme,
    pub camera: View,
    /// The racing line is drawn on the road.
    pub guide: bool,
    /// The best drive so far races too.
    pub ghost: bool,
    /// Where the game is on the web. With one, codes are copied as links.
    pub site: String,
    /// The file name of the track that was last in the editor.
    pub editing: String,
    /// The file name of the scene that was last directed.
    pub directing: String,
    /// The name of the car that was last picked in the garage.
    pub car: String,
    /// The name of that car's file, if it is one of the player's own.
    pub car_file: String,
    /// A press turns the throttle on, and the next turns it off.
    pub toggle_throttle: bool,
    /// The race spends each boost where it gains most.
    pub auto_boost: bool,
    /// Milliseconds by which a press that is timed by the picture, and one by the sound, is late.
    pub screen_delay: u32,
    pub sound_delay: u32,
    /// Percentages.
    pub game_speed: u32,
    pub interface_size: u32,
    pub engine_volume: u32,
    pub effects_volume: u32,
    pub music_volume: u32,
    pub reduced_motion: bool,
    pub miles: bool,
    /// Tenths of a second for which the focus rests on each thing in turn, or 0 for no scanning.
    pub scan: u32,
    /// `low`, `medium` or `high`. Anything else is picked from the frame time.
    pub quality: String,
    pub bindings: Bindings,
    /// By the key of each menu that sets up a race.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub races: BTreeMap<String, RaceChoices>,
    #[serde(skip_serializing_if = "Players::is_default")]
    pub players: Players,
}

/// Who plays, and how their cars look.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Players {
    /// The name of the paint, the livery, the horn and the trail that the player has picked, by their kind.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub style: BTreeMap<String, String>,
    /// The tag of the language that they read. With none, it is the system's.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub language: String,
    /// The name that others see online.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The server whose rooms are used, where that is not the site's own.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub server: String,
    /// A party races a cup, and not one race at a time.
    pub party_cup: bool,
    /// By the number of each of a party's seats, from 1.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub seats: BTreeMap<String, SeatProfile>,
}

impl Players {
    fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            controls: Scheme::OneButton,
            camera: View::Chase,
            guide: false,
            ghost: true,
            site: String::new(),
            editing: String::new(),
            directing: String::new(),
            car: String::new(),
            car_file: String::new(),
            toggle_throttle: false,
            auto_boost: false,
            screen_delay: 0,
            sound_delay: 0,
            game_speed: 100,
            interface_size: 100,
            engine_volume: 80,
            effects_volume: 80,
            music_volume: 60,
            reduced_motion: false,
            miles: false,
            scan: 0,
            quality: "auto".into(),
            bindings: Bindings::default(),
            races: BTreeMap::new(),
            players: Players::default(),
        }
    }
}

impl Settings {
    /// The most milliseconds of either delay.
    pub const MAX_DELAY: u32 = 350;

    /// What has been chosen for a party's seat, from 0.
    pub fn seat(&self, seat: usize) -> SeatProfile {
        self.players
            .seats
            .get(&(seat + 1).to_string())
            .cloned()
            .unwrap_or_default()
    }

    pub fn seat_mut(&mut self, seat: usize) -> &mut SeatProfile {
        self.players
            .seats
            .entry((seat + 1).to_string())
            .or_default()
    }

    /// The screen's delay and the sound's, in seconds.
    pub fn delays(&self) -> [f64; 2] {
        [self.screen_delay, self.sound_delay]
            .map(|delay| f64::from(delay.min(Self::MAX_DELAY)) / 1000.0)
    }

    pub fn language(&self) -> Option<Language> {
        Language::from_tag(&self.players.language)
    }

    pub fn fixed_quality(&self) -> Option<Quality> {
        [Quality::Low, Quality::Medium, Quality::High]
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(&self.quality))
    }

    /// `None` has the quality picked from the frame time.
    pub fn set_quality(&mut self, quality: Option<Quality>) {
        self.quality = quality.map_or("auto", Quality::name).to_owned();
    }

    /// How many times its usual size the interface is.
    pub fn interface_scale(&self) -> f32 {
        self.interface_size.clamp(50, 200) as f32 / 100.0
    }

    /// The gains of the engines, the effects and the music.
    pub fn volumes(&self) -> [f32; 3] {
        [self.engine_volume, self.effects_volume, self.music_volume]
            .map(|percent| percent.min(100) as f32 / 100.0)
            .map(|volume| volume * volume.sqrt())
    }

    /// Seconds of the race for each one that passes.
    pub fn time_scale(&self) -> f64 {
        f64::from(self.game_speed.clamp(25, 100)) / 100.0
    }

    /// The address that share codes are joined to, if the player has given one that a browser could open.
    pub fn site(&self) -> Option<String> {
        let site = match self.site.split('#').next().unwrap_or_default().trim() {
            site if site.contains("://") => site.to_owned(),
            site => format!("https://{site}"),
        };
        let address: http::Uri = site.parse().ok()?;
        let (host, is_web) = (
            address.host()?,
            matches!(address.scheme_str()?, "http" | "https"),
        );
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        let is_name = host.contains('.') && host.split('.').all(is_label) && !site.contains('@');
        (is_web && (is_name || host == "localhost" || host.starts_with('['))).then_some(site)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Action;
    use switchback_content::saves::load_settings;
    use switchback_content::{Files, Memory};

    #[test]
    fn version_1_opens_whole() {
        let files = Memory::default();
        let bytes = std::fs::read("../../tests/fixtures/v1/settings.toml").unwrap();
        files
            .write(&files.folder("").unwrap().join("settings.toml"), &bytes)
            .unwrap();
        let settings: Settings = load_settings(&files).unwrap();
        assert_eq!(
            (settings.controls, settings.camera),
            (Scheme::Full, View::Bonnet)
        );
        assert_eq!(
            (settings.guide, settings.ghost, &*settings.editing),
            (true, false, "track.toml")
        );
        assert_eq!(
            (
                &*settings.directing,
                &*settings.car,
                settings.fixed_quality()
            ),
            ("scene.toml", "Flea", Some(Quality::Medium))
        );
        assert!(settings.toggle_throttle && settings.reduced_motion && settings.miles);
        assert_eq!(
            [
                settings.game_speed,
                settings.interface_size,
                settings.engine_volume,
                settings.effects_volume,
                settings.music_volume
            ],
            [75, 125, 10, 20, 30]
        );
        assert_eq!(
            (
                &*settings.bindings.key(Action::LookBack, Scheme::Full),
                settings.bindings.button(Action::Drift).as_deref()
            ),
            ("V", Some("West"))
        );
        assert_eq!(settings.site().unwrap(), "https://example.org/");
    }
}
