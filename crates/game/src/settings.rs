//! What the game remembers of the player's choices.

use crate::{Scheme, View};
use serde::{Deserialize, Serialize};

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
    /// The same for the scene that was last directed.
    pub directing: String,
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
        }
    }
}

impl Settings {
    /// A code as it is shared: alone, or as a link.
    pub fn link(&self, code: &str) -> String {
        match self.site.split('#').next().unwrap_or_default().trim() {
            "" => code.to_owned(),
            site if site.contains("://") => format!("{site}#{code}"),
            site => format!("https://{site}#{code}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use switchback_content::{Files, Memory, load_settings};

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
        assert_eq!(settings.link("sb1"), "https://example.org/#sb1");
    }
}
