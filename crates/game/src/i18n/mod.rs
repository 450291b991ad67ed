//! Every word that a player reads comes from the Fluent catalogue in `locales/`, through `t!`.

/// The message with an id in the player's language, as in `t!("lap-banner", lap = 2)`. Numbers
/// that choose a plural are passed as numbers. Any other value is passed as text, already rounded.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::message(
            $id,
            [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}

pub mod career;
pub mod detail;
pub mod errors;
pub mod format;
pub mod names;
mod pseudo;
#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::Cell;

const ENGLISH: &str = include_str!("../../locales/en.ftl");

/// A language that the game can be shown in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// English.
    #[default]
    English,
    /// English with accents, 40% longer. It shows text that is clipped or is not in the catalogue.
    Pseudo,
}

type Bundle = FluentBundle<FluentResource>;

// The game runs on one thread, and each test on one of its own.
thread_local! {
    static LANGUAGE: Cell<Language> = Cell::default();
    static ENGLISH_BUNDLE: Bundle = bundle();
    static PSEUDO_BUNDLE: Bundle = {
        let mut bundle = bundle();
        bundle.set_transform(Some(pseudo::transform));
        bundle
    };
}

fn bundle() -> Bundle {
    let mut bundle = Bundle::new(vec!["en".parse().expect("this is a language tag")]);
    // egui lays out no right-to-left text, so it has no use for marks of direction.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the catalogue is Fluent");
    bundle
        .add_resource(resource)
        .expect("no id is in the catalogue twice");
    bundle.add_builtins().expect("NUMBER is added once");
    bundle
}

pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

/// Formats a message, or one of its attributes, if the catalogue has it.
fn look_up(
    language: Language,
    id: &str,
    attribute: Option<&str>,
    args: &FluentArgs,
) -> Option<String> {
    let bundle = match language {
        Language::English => &ENGLISH_BUNDLE,
        Language::Pseudo => &PSEUDO_BUNDLE,
    };
    bundle.with(|bundle| {
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let text = bundle.format_pattern(pattern, Some(args), &mut Vec::new());
        Some(text.into_owned())
    })
}

/// What `t!` calls. A test checks that the catalogue has every id and variable that is asked for.
pub fn message<'a, const N: usize>(id: &str, args: [(&'a str, FluentValue<'a>); N]) -> String {
    let args = args.into_iter().collect();
    look_up(LANGUAGE.get(), id, None, &args).unwrap_or_else(|| id.to_owned())
}

/// The word for one of a family of things that files or the kit name, such as the theme `alpine`.
/// A family is a message with an attribute for each name.
pub fn try_term(family: &str, name: &str) -> Option<String> {
    look_up(LANGUAGE.get(), family, Some(name), &FluentArgs::new())
}

/// The word that [`try_term`] finds, or the name itself if the catalogue has none.
pub fn term(family: &str, name: &str) -> String {
    try_term(family, name).unwrap_or_else(|| name.to_owned())
}
