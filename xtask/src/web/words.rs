//! The words that the page shows before or without the game, which come from the game's catalogue.

use crate::cargo::root;
use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};
use std::collections::BTreeMap;

/// How a placeholder for a message starts, as in `{{t:site-retry}}`.
const OPENING: &str = "{{t:";

/// Each language's catalogue, by its tag.
pub type Catalogues = BTreeMap<String, String>;

pub fn catalogues() -> Result<Catalogues> {
    let mut all = Catalogues::new();
    for entry in root().join("crates/game/locales").read_dir()? {
        let path = entry?.path();
        let tag = path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        all.insert(tag, std::fs::read_to_string(&path)?);
    }
    Ok(all)
}

fn bundle(tag: &str, catalogue: &str) -> Result<FluentBundle<FluentResource>> {
    let mut bundle = FluentBundle::new(vec![tag.parse()?]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(catalogue.into())
        .map_err(|(_, errors)| anyhow!("{tag}.ftl is not Fluent: {errors:?}"))?;
    bundle.add_resource_overriding(resource);
    Ok(bundle)
}

/// Replaces each placeholder in the page and the manifest with its message in English, and `{{translations}}` with
/// what those are in every other language.
pub fn fill(files: &mut [(String, Vec<u8>)], catalogues: &Catalogues) -> Result<()> {
    let english = bundle("en", catalogues.get("en").context("there is no en.ftl")?)?;
    for (name, bytes) in files {
        let escape = match name.rsplit('.').next() {
            Some("html") => escape_html,
            Some("webmanifest") => escape_json,
            _ => continue,
        };
        let mut parts = std::str::from_utf8(bytes)?.split(OPENING);
        let (mut text, mut ids) = (parts.next().unwrap_or_default().to_owned(), Vec::new());
        for part in parts {
            let (id, rest) = part
                .split_once("}}")
                .with_context(|| format!("{name} has a placeholder with no end"))?;
            text += &escape(&message(&english, id)?);
            text += rest;
            ids.push(id);
        }
        let mut translations = BTreeMap::<_, BTreeMap<_, _>>::new();
        for (tag, catalogue) in catalogues.iter().filter(|(tag, _)| *tag != "en") {
            let own = bundle(tag, catalogue)?;
            let pairs = ids
                .iter()
                .map(|id| Ok((message(&english, id)?, message(&own, id)?)));
            translations.insert(tag, pairs.collect::<Result<_>>()?);
        }
        // In a script's element, `</` could end the element.
        let translations = serde_json::to_string(&translations)?.replace('<', "\\u003c");
        *bytes = text.replace("{{translations}}", &translations).into();
    }
    Ok(())
}

fn message(bundle: &FluentBundle<FluentResource>, id: &str) -> Result<String> {
    let pattern = bundle
        .get_message(id)
        .and_then(|message| message.value())
        .with_context(|| format!("the catalogue has no message `{id}`"))?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, None, &mut errors);
    ensure!(errors.is_empty(), "`{id}` cannot be formatted: {errors:?}");
    Ok(text.into_owned())
}

/// Makes text safe in an element, or in an attribute between double quotes.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

/// Makes text safe between the quotes of a JSON string.
fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_escaped_for_its_file_and_a_missing_one_fails_the_build() {
        let filled = |name: &str, text: &str| {
            let mut files = [(name.to_owned(), text.into())];
            let catalogues = [("en", "site-a = \"R&D\" <b>"), ("de", "site-a = </F&E>")];
            fill(
                &mut files,
                &catalogues
                    .map(|(tag, text)| (tag.into(), text.into()))
                    .into(),
            )?;
            anyhow::Ok(String::from_utf8(files[0].1.clone())?)
        };
        assert_eq!(
            filled("a.html", "{{build}} {{t:site-a}}.").unwrap(),
            "{{build}} &quot;R&amp;D&quot; &lt;b>."
        );
        assert_eq!(
            filled("a.webmanifest", "\"{{t:site-a}}\"").unwrap(),
            r#""\"R&D\" <b>""#
        );
        let json = filled("a.html", "{{t:site-a}}\n{{translations}}").unwrap();
        assert!(
            json.ends_with(r#"{"de":{"\"R&D\" \u003cb>":"\u003c/F&E>"}}"#),
            "{json}"
        );
        let error = filled("a.html", "{{t:site-b}}").unwrap_err();
        assert!(error.to_string().contains("`site-b`"), "{error}");
    }
}
