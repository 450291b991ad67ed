//! Every screen in the pseudo-locale and in each translation, on a phone that is held either way.

use super::*;
use crate::i18n::{self, Language};

use egui::Shape;

/// Words that are not the catalogue's: the logo, and the names of files, of their clips and of a scene
/// being edited.
const OWN_WORDS: [&str; 10] = [
    "walker", "shamble", "cheer", "lap", "csv", "SWITCH", "bend", "my", "set", "Finale",
];

/// Whether a word is from the name of a set or of one of its pieces, on the screen that lists those files.
fn names_a_file(player: &Player, word: &str) -> bool {
    let files = &player.cx().files;
    let stored = files
        .saved("pieces")
        .into_iter()
        .flat_map(|set| files.list(&set));
    let mut names = stored.map(|path| path.to_string_lossy().to_uppercase());
    player.is::<SetScreen>() && names.any(|name| name.split(['/', '-', '.']).any(|own| own == word))
}

/// A text without the names, the addresses and the codes of a room, a player or a published track, which are shown as they are.
fn without_a_rooms_own(player: &Player, text: &str) -> String {
    let code = player
        .cx()
        .online
        .client()
        .and_then(|client| client.code())
        .map(|code| code.spoken());
    let own = [
        code,
        player.cx().online.button_link(),
        Some(player.cx().identity.code.clone()).filter(|code| !code.is_empty()),
        text.split(' ')
            .find(|word| word.contains("/t/"))
            .map(Into::into),
        Some("example.org".into()),
        Some("Bot ".into()),
    ];
    own.iter()
        .flatten()
        .fold(text.into(), |text, own| text.replace(own, ""))
}

/// What is wrong with the text that the last frame drew.
fn faults(player: &Player) -> Vec<String> {
    let (screen, mut faults, mut count) = (player.0.ctx.content_rect().expand(1.0), Vec::new(), 0);
    for clipped in &player.0.output().shapes {
        let Shape::Text(shape) = &clipped.shape else {
            continue;
        };
        let (text, place) = (shape.galley.text(), shape.visual_bounding_rect());
        let catalogued = without_a_rooms_own(player, text);
        let mut words = catalogued.split(|c: char| !c.is_ascii_alphabetic());
        count += 1;
        let is_logo = text == "BACK" && player.is::<Title>();
        if !is_logo
            && matches!(i18n::language(), Language::Pseudo | Language::English)
            && words.any(|word| {
                word.len() > 1 && !OWN_WORDS.contains(&word) && !names_a_file(player, word)
            })
        {
            faults.push(format!("in English: {text}"));
        } else if shape.galley.elided {
            faults.push(format!("cut short: {text}"));
        } else if text.contains(char::is_alphabetic)
            && screen.contains_rect(clipped.clip_rect)
            && clipped.clip_rect.area() > 0.9 * screen.area()
            && !screen.contains_rect(place)
        {
            faults.push(format!("off the screen: {text}"));
        }
    }
    assert!(count > 0 || player.sees(&t!("director-show-tools")));
    faults
}

fn check(size: [f32; 2], language: Language, every: usize) {
    tour::check(size, language, every, |player| {
        // Labels that follow the road or a car may pass off the side.
        let is_driven = player.is::<RaceScreen>() && player.play().race().time() > -2.49;
        let mut faults = faults(player);
        faults.retain(|fault| !(is_driven && fault.starts_with("off")));
        faults
    });
}

#[test]
fn nothing_is_clipped_or_left_in_english_on_a_phone_on_its_side() {
    check([844.0, 390.0], Language::Pseudo, 1);
}

#[test]
fn nothing_is_clipped_or_left_in_english_on_an_upright_phone() {
    check([390.0, 844.0], Language::Pseudo, 1);
}

#[test]
fn english_is_seen_as_english() {
    let faults = faults(&Player::new(&Rc::default()));
    assert!(
        faults.contains(&"in English: QUICK RACE".to_owned()),
        "{faults:?}"
    );
}

#[test]
fn nothing_is_clipped_in_german() {
    check([390.0, 844.0], Language::German, 10);
}

#[test]
#[ignore = "it takes minutes, and Japanese and Chinese need a font of the system's"]
fn nothing_is_clipped_in_any_language() {
    let only = std::env::var("SWITCHBACK_LANGUAGE").map(|tag| Language::from_tag(&tag).unwrap());
    for language in only.map_or(Language::ALL[1..].into(), |only| vec![only]) {
        check([390.0, 844.0], language, 10);
        check([844.0, 390.0], language, 10);
    }
}

#[test]
fn the_systems_first_known_language_is_shown_until_another_is_picked() {
    super::host::SYSTEM_LANGUAGES.set(&["nl-NL", "de-CH", "en"]);
    let files = Rc::default();
    let mut player = Player::new(&files);
    player.press("Einzelrennen");
    player.go_home();
    player.press_all(&[&t!("settings"), &t!("page-picture")]);
    let label = t!(
        "menu-value",
        caption = t!("setting-language"),
        value = t!("language-system")
    );
    player.press(&label);
    player.go_home();
    player.expect("Quick race");
    Player::new(&files).expect("Quick race");
}
