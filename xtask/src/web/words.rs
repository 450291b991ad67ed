//! The words that the page shows before or without the game, which come from the game's catalogue.

use anyhow::{Context, Result, anyhow, ensure};
use fluent_bundle::{FluentBundle, FluentResource};

/// How a placeholder for a message starts, as in `{{site-retry}}`.
const OPENING: &str = "{{site-";

/// Replaces each placeholder in the page and the manifest with its message.
pub fn fill(files: &mut [(String, Vec<u8>)], catalogue: String) -> Result<()> {
    let mut bundle = FluentBundle::new(vec!["en".parse()?]);
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(catalogue)
        .map_err(|(_, errors)| anyhow!("the catalogue is not Fluent: {errors:?}"))?;
    bundle.add_resource_overriding(resource);
    for (name, bytes) in files {
        let escape = match name.rsplit('.').next() {
            Some("html") => escape_html,
            Some("webmanifest") => escape_json,
            _ => continue,
        };
        let mut parts = std::str::from_utf8(bytes)?.split(OPENING);
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (id, rest) = part
                .split_once("}}")
                .with_context(|| format!("{name} has a placeholder with no end"))?;
            text += &escape(&message(&bundle, &format!("site-{id}"))?);
            text += rest;
        }
        *bytes = text.into();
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
            fill(&mut files, "site-a = \"R&D\" <b>".into())?;
            anyhow::Ok(String::from_utf8(files[0].1.clone())?)
        };
        assert_eq!(
            filled("a.html", "{{build}} {{site-a}}.").unwrap(),
            "{{build}} &quot;R&amp;D&quot; &lt;b>."
        );
        assert_eq!(
            filled("a.webmanifest", "\"{{site-a}}\"").unwrap(),
            r#""\"R&D\" <b>""#
        );
        let error = filled("a.html", "{{site-b}}").unwrap_err();
        assert!(error.to_string().contains("`site-b`"), "{error}");
    }
}
