//! Which language is shown: the one in the settings, or else the system's.

use super::host::Host;
use super::settings::Settings;
use crate::i18n::{self, Language};
use std::task::Poll;

pub struct LanguageChoice {
    /// What is shown while the settings name none.
    usual: Language,
    /// The one that is wanted, if the player has been told that it could not be fetched.
    missing: Option<Language>,
}

impl LanguageChoice {
    /// A language that is `asked` for at the launch takes the place of the system's, and of that in the settings.
    pub fn new(asked: Option<Language>, host: &dyn Host, settings: &mut Settings) -> Self {
        if asked.is_some() {
            settings.players.language.clear();
        }
        let system = || {
            let tags = host.languages();
            tags.iter().find_map(|tag| Language::from_tag(tag))
        };
        Self {
            usual: asked.or_else(system).unwrap_or_default(),
            missing: None,
        }
    }

    /// Shows the language that is wanted, as soon as its catalogue is here. Returns what to tell the player,
    /// the first time that it fails to come.
    pub fn follow(&mut self, settings: &Settings, host: &mut dyn Host) -> Option<String> {
        let wanted = settings.language().unwrap_or(self.usual);
        if wanted == i18n::language() {
            self.missing = None;
            return None;
        }
        let catalogue = match wanted.catalogue() {
            Some(own) => Poll::Ready(Some(own.into())),
            None => host.fetch_catalogue(wanted),
        };
        match catalogue {
            Poll::Ready(Some(catalogue)) => {
                i18n::set_language(wanted, catalogue);
                host.note_language(wanted);
            }
            Poll::Ready(None) if self.missing.replace(wanted) != Some(wanted) => {
                return Some(t!("language-missing", language = wanted.own_name()));
            }
            _ => {}
        }
        None
    }
}
