//! Every word that a player reads comes from a Fluent catalogue in `locales/`, through `t!`.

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
mod language;
pub mod names;
mod pseudo;
#[cfg(test)]
mod tests;

pub use language::Language;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use std::cell::RefCell;

type Bundle = FluentBundle<FluentResource>;

// The game runs on one thread, and each test on one of its own.
thread_local! {
    static ENGLISH: Bundle = bundle(Language::English, Language::English.catalogue().unwrap_or_default().into());
    /// The language that is shown, unless that is English.
    static TRANSLATION: RefCell<Option<(Language, Bundle)>> = RefCell::default();
}

/// What is not sound Fluent in a catalogue is left out, and is then shown in English.
fn bundle(language: Language, catalogue: String) -> Bundle {
    let mut bundle = Bundle::new(vec![
        language.tag().parse().expect("this is a language tag"),
    ]);
    // egui lays out no right-to-left text, so it has no use for marks of direction.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(catalogue).unwrap_or_else(|(sound, _)| sound);
    bundle.add_resource_overriding(resource);
    bundle.add_builtins().expect("NUMBER is added once");
    if language == Language::Pseudo {
        bundle.set_transform(Some(pseudo::transform));
    }
    bundle
}

/// The language that is shown.
pub fn language() -> Language {
    TRANSLATION.with_borrow(|shown| shown.as_ref().map(|shown| shown.0).unwrap_or_default())
}

pub fn set_language(language: Language, catalogue: String) {
    let is_translated = language != Language::English;
    TRANSLATION.set(is_translated.then(|| (language, bundle(language, catalogue))));
}

/// Formats a message, or one of its attributes, if a catalogue has it.
fn format_in(
    bundle: &Bundle,
    id: &str,
    attribute: Option<&str>,
    args: &FluentArgs,
) -> Option<String> {
    let message = bundle.get_message(id)?;
    let pattern = match attribute {
        Some(name) => message.get_attribute(name)?.value(),
        None => message.value()?,
    };
    let text = bundle.format_pattern(pattern, Some(args), &mut Vec::new());
    Some(text.into_owned())
}

/// Formats a message or an attribute in the language that is shown, or failing that in English.
fn look_up(id: &str, attribute: Option<&str>, args: &FluentArgs) -> Option<String> {
    TRANSLATION
        .with_borrow(|shown| format_in(&shown.as_ref()?.1, id, attribute, args))
        .or_else(|| ENGLISH.with(|english| format_in(english, id, attribute, args)))
}

/// What `t!` calls. A test checks that the catalogue has every id and variable that is asked for.
pub fn message<'a, const N: usize>(id: &str, args: [(&'a str, FluentValue<'a>); N]) -> String {
    let args = args.into_iter().collect();
    look_up(id, None, &args).unwrap_or_else(|| id.to_owned())
}

/// The word that [`try_term`] would find in English.
fn english_term(family: &str, name: &str) -> Option<String> {
    ENGLISH.with(|english| format_in(english, family, Some(name), &FluentArgs::new()))
}

/// The word for one of a family of things that files or the kit name, such as the theme `alpine`.
/// A family is a message with an attribute for each name.
pub fn try_term(family: &str, name: &str) -> Option<String> {
    look_up(family, Some(name), &FluentArgs::new())
}

/// The word that [`try_term`] finds, or the name itself if the catalogue has none.
pub fn term(family: &str, name: &str) -> String {
    try_term(family, name).unwrap_or_else(|| name.to_owned())
}
