//! The languages that the game can be shown in, and which of them a system asks for.

/// A language that the game can be shown in. All but English are model-translated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// German.
    German,
    /// Spanish.
    Spanish,
    /// French.
    French,
    /// Portuguese, as it is written in Brazil.
    Portuguese,
    /// Russian.
    Russian,
    /// Japanese.
    Japanese,
    /// Chinese, in simplified characters.
    Chinese,
    /// English with accents, 40% longer. It shows text that is clipped or is not in the catalogue.
    Pseudo,
}

impl Language {
    /// Those that a player can pick.
    pub const ALL: [Self; 8] = [
        Self::English,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Portuguese,
        Self::Russian,
        Self::Japanese,
        Self::Chinese,
    ];

    /// Its BCP 47 tag.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::Portuguese => "pt",
            Self::Russian => "ru",
            Self::Japanese => "ja",
            Self::Chinese => "zh",
            Self::Pseudo => "en-XA",
        }
    }

    /// The language of a BCP 47 tag or a POSIX locale, such as `pt-PT` or `de_AT.UTF-8`, whatever its region.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim();
        if tag.eq_ignore_ascii_case(Self::Pseudo.tag()) {
            return Some(Self::Pseudo);
        }
        let language = tag.split(['-', '_', '.', '@']).next()?;
        Self::ALL
            .into_iter()
            .find(|own| own.tag().eq_ignore_ascii_case(language))
    }

    /// What it calls itself, which is how a player finds it from any other.
    pub(crate) fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "Deutsch",
            Self::Spanish => "Español",
            Self::French => "Français",
            Self::Portuguese => "Português",
            Self::Russian => "Русский",
            Self::Japanese => "日本語",
            Self::Chinese => "简体中文",
            Self::Pseudo => "en-XA",
        }
    }

    pub(super) fn has_decimal_comma(self) -> bool {
        matches!(
            self,
            Self::German | Self::Spanish | Self::French | Self::Portuguese | Self::Russian
        )
    }

    /// Its Fluent catalogue. The site holds only the English one, and fetches any other.
    pub(crate) fn catalogue(self) -> Option<&'static str> {
        match self {
            Self::English | Self::Pseudo => Some(include_str!("../../locales/en.ftl")),
            _ if cfg!(target_arch = "wasm32") => None,
            Self::German => Some(include_str!("../../locales/de.ftl")),
            Self::Spanish => Some(include_str!("../../locales/es.ftl")),
            Self::French => Some(include_str!("../../locales/fr.ftl")),
            Self::Portuguese => Some(include_str!("../../locales/pt.ftl")),
            Self::Russian => Some(include_str!("../../locales/ru.ftl")),
            Self::Japanese => Some(include_str!("../../locales/ja.ftl")),
            Self::Chinese => Some(include_str!("../../locales/zh.ftl")),
        }
    }
}
