use super::*;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use switchback_content::rules::Cup;
use switchback_content::{Memory, Mode, Skill, car_names, load_car, load_track, track_names};
use switchback_track::{Surface, Theme};

fn source(language: Language) -> &'static str {
    language.catalogue().unwrap()
}

fn show_in(language: Language) {
    set_language(language, source(language).into());
}

/// Adds the variables that a pattern uses, and the messages that it refers to.
fn uses(
    pattern: &Pattern<&str>,
    variables: &mut BTreeSet<String>,
    messages: &mut BTreeSet<String>,
) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        let inline = match inline {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[0],
            inline => inline,
        };
        match inline {
            InlineExpression::VariableReference { id } => variables.insert(id.name.to_owned()),
            InlineExpression::MessageReference { id, .. } => messages.insert(id.name.to_owned()),
            _ => false,
        };
        for variant in variants {
            uses(&variant.value, variables, messages);
        }
    }
}

/// Adds the id and the argument names of each `t!` in the source files under a folder.
fn calls(folder: &Path, found: &mut Vec<(String, BTreeSet<String>)>) {
    for path in folder
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        if path.ends_with("tests") || path.ends_with("tests.rs") {
            continue;
        } else if path.is_dir() {
            calls(&path, found);
            continue;
        }
        let text = std::fs::read_to_string(&path).unwrap();
        let code: String = text
            .lines()
            .filter(|line| !line.trim().starts_with("//"))
            .collect();
        for (start, _) in code.match_indices("t!(") {
            if code[..start].ends_with(char::is_alphanumeric) {
                continue;
            }
            // What lies directly inside the brackets, with anything in further brackets left out.
            let (mut depth, mut arguments) = (0, String::new());
            for character in code[start + 2..].chars() {
                depth +=
                    i32::from("([{".contains(character)) - i32::from(")]}".contains(character));
                match depth {
                    0 => break,
                    1 => arguments.push(character),
                    _ => {}
                }
            }
            let names = arguments
                .split(',')
                .filter_map(|argument| Some(argument.split_once(" = ")?.0.trim().to_owned()));
            found.push((
                arguments.split('"').nth(1).unwrap().to_owned(),
                names.collect(),
            ));
        }
    }
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_with_the_same_variables() {
    let (mut catalogue, mut used) = (BTreeMap::new(), BTreeSet::new());
    for entry in fluent_syntax::parser::parse(source(Language::English))
        .unwrap()
        .body
    {
        if let Entry::Message(message) = entry
            && let Some(pattern) = &message.value
        {
            uses(
                pattern,
                catalogue.entry(message.id.name).or_default(),
                &mut used,
            );
        }
    }
    let mut found = Vec::new();
    calls(Path::new("src"), &mut found);
    for (id, names) in found {
        assert_eq!(catalogue.get(&*id), Some(&names), "{id}");
        used.insert(id);
    }
    // The page's own words are taken from the catalogue when the site is built.
    let unused: Vec<_> = catalogue
        .keys()
        .filter(|id| !used.contains(**id) && !id.starts_with("site-"))
        .collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn everything_built_in_has_a_translation_and_a_users_words_are_left_as_typed() {
    show_in(Language::Pseudo);
    let files = Memory::default();
    let mut texts = Vec::from_iter(Mode::ALL.iter().map(|&mode| names::mode(mode)));
    texts.extend(Cup::ALL.iter().map(|cup| term("cup", &cup.name)));
    texts.extend(Skill::levels().map(|level| term("level", level.name())));
    texts.extend(Theme::ALL.iter().map(|theme| term("theme", theme.name())));
    texts.extend(
        switchback_track::PropKind::LANDMARKS
            .iter()
            .map(|kind| term("scenery", kind.name())),
    );
    texts.extend(
        Surface::ALL
            .iter()
            .map(|surface| term("surface", surface.name())),
    );
    texts.extend(
        switchback_cinema::CameraRig::ALL
            .iter()
            .map(|rig| term("shot", rig.name())),
    );
    texts.extend((0..8).map(|slot| names::name(Skill::named(slot).name())));
    texts.extend(
        track_names()
            .iter()
            .map(|name| names::name(load_track(&files, name).unwrap().name())),
    );
    for car in car_names()
        .iter()
        .map(|name| load_car(&files, name).unwrap())
    {
        texts.extend([names::name(car.spec().name()), names::about(car.spec())]);
        for setting in car.settings() {
            texts.extend([
                term("tuning-table", &setting.table),
                term("tuning-key", &setting.key),
            ]);
        }
    }
    texts.retain(|text| text.contains(|c: char| c.is_ascii_alphabetic()));
    assert_eq!(texts, [""; 0]);
    for typed in ["lighthouse", "{ $name }", "Comet 2", "山道"] {
        assert_eq!(names::name(typed), typed);
        assert!(t!("track-copy-name", name = typed).starts_with(typed));
    }
}

#[test]
fn the_pseudo_locale_is_two_fifths_longer() {
    for text in [
        "Back",
        "Try my rhythm, 5 s on.",
        "Four races, for points. Start here.",
    ] {
        let length = pseudo::transform(text).chars().count();
        assert_eq!(length, (text.len() * 7).div_ceil(5), "{text}");
    }
}

#[test]
fn times_carry_and_positions_take_their_suffix() {
    assert_eq!(
        [-1.0, 59.996, 62.5].map(format::clock),
        ["0:00.00", "1:00.00", "1:02.50"]
    );
    assert_eq!(
        [1, 2, 3, 4, 11, 22, 113].map(format::ordinal),
        ["1st", "2nd", "3rd", "4th", "11th", "22nd", "113th"]
    );
}

/// The variables of each message and each attribute in a language's catalogue.
fn entries(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut entries = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(source(language)).unwrap().body {
        let Entry::Message(message) = entry else {
            continue;
        };
        let attributes = message
            .attributes
            .iter()
            .map(|own| (own.id.name, &own.value));
        for (name, pattern) in attributes.chain(message.value.iter().map(|value| ("", value))) {
            let mut variables = BTreeSet::new();
            uses(pattern, &mut variables, &mut BTreeSet::new());
            let id = format!("{}.{name}", message.id.name);
            assert!(
                entries.insert(id.clone(), variables).is_none(),
                "{id} is there twice"
            );
        }
    }
    // Many languages end every place in the same way.
    entries.remove("ordinal-suffix.");
    entries
}

#[test]
fn each_translation_has_every_message_with_its_variables_and_says_how_it_was_made() {
    let english = entries(Language::English);
    for language in &Language::ALL[1..] {
        let own = entries(*language);
        let ids = english.keys().chain(own.keys());
        let differing = Vec::from_iter(ids.filter(|id| english.get(*id) != own.get(*id)));
        assert!(differing.is_empty(), "{language:?}: {differing:?}");
        assert!(
            source(*language)
                .lines()
                .next()
                .unwrap()
                .contains("model-translated")
        );
    }
}

#[test]
fn a_systems_tag_gives_its_language_whatever_its_region_or_spelling() {
    for (tag, language) in [
        ("pt-PT", Some(Language::Portuguese)),
        ("de_AT.UTF-8", Some(Language::German)),
        ("zh-Hans-CN", Some(Language::Chinese)),
        ("FR", Some(Language::French)),
        ("en-xa", Some(Language::Pseudo)),
        ("fry", None),
        ("C", None),
        ("", None),
    ] {
        assert_eq!(Language::from_tag(tag), language, "{tag}");
    }
}

#[test]
fn numbers_and_plurals_follow_the_language_and_a_users_words_do_not() {
    show_in(Language::German);
    assert_eq!(
        [format::clock(62.5), format::gap(-0.25), format::ordinal(2)],
        ["1:02,50", "−0,25", "2."]
    );
    assert!(t!("car-saved", name = "1.5").contains("1.5"));
    show_in(Language::Russian);
    let points = [1, 2, 5, 21].map(|points| t!("cup-points", points = points));
    assert_eq!(points, ["1 очко", "2 очка", "5 очков", "21 очко"]);
}

#[test]
fn a_message_that_a_damaged_catalogue_lacks_is_shown_in_english() {
    set_language(Language::German, "back = Zurück\n<html>".into());
    assert_eq!([t!("back"), t!("save")], ["Zurück", "Save"]);
}
