//! What the kit says of a fault, with the parts left out that only a command line has a use for.

/// A message of the kit's for a player. It keeps the line number and the cause. It loses the excerpt of
/// the file, any cure that needs a flag or a command, and the folders of any path. A key is spelt as words.
pub fn plain(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    // The first clause is the cause, and the rest are cures.
    let clauses = (0..).zip(line.split("; "));
    let clauses: Vec<&str> = clauses
        .filter_map(|(index, clause)| for_players(clause, index > 0))
        .collect();
    let text = clauses.join("; ");
    let words: Vec<&str> = text.split(' ').map(without_folders).collect();
    let text = words.join(" ");
    let quote = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("“{}”", as_words(part)),
    };
    text.split('`').enumerate().map(quote).collect()
}

/// A clause, or its first alternative, if that names no flag and no command. A cure names no folder and
/// no header row either.
fn for_players(clause: &str, is_cure: bool) -> Option<&str> {
    let is_jargon = |word: &str| {
        let is_header = word.contains('_') && word.trim_end_matches(',').contains(',');
        word.starts_with("--")
            || word == "`switchback"
            || (is_cure && (is_header || word == "folder"))
    };
    let first = clause.rsplit_once(", or ").map(|(first, _)| first);
    [Some(clause), first]
        .into_iter()
        .flatten()
        .find(|text| !text.split(' ').any(is_jargon))
}

fn without_folders(word: &str) -> &str {
    match word.rsplit_once(['/', '\\']) {
        Some((folders, name))
            if !folders.contains('`')
                && (word.starts_with('/') || name.trim_end_matches('.').contains('.')) =>
        {
            name
        }
        _ => word,
    }
}

/// `body.top_speed` as "top speed". Anything that is not shaped like a key stays as it is.
fn as_words(quoted: &str) -> String {
    let key = match quoted.rsplit_once('.') {
        // What follows the dot in a file's name is no key.
        Some((_, last))
            if !["bin", "glb", "gltf", "jpg", "mtl", "obj", "png", "toml"].contains(&last) =>
        {
            last
        }
        _ => quoted,
    };
    match !key.is_empty() && key.chars().all(|c| c.is_ascii_lowercase() || c == '_') {
        true => key.replace('_', " "),
        false => quoted.to_owned(),
    }
}

#[cfg(test)]
#[test]
fn a_cause_is_kept_and_a_cure_for_a_command_line_is_not() {
    for (message, expected) in [
        (
            "line 4: `body.top_speed` must be over 0\n  4 | top_speed = -1",
            "line 4: “top speed” must be over 0",
        ),
        (
            "it has no road; name one, or give --length",
            "it has no road; name one",
        ),
        (
            "it is 2 m long; give its size with --scale",
            "it is 2 m long",
        ),
        (
            "/home/a/cars/my_car.glb is missing; move it to that folder",
            "my_car.glb is missing",
        ),
        (
            "`wheel.bin` is 3 m/s over 1/2",
            "“wheel.bin” is 3 m/s over 1/2",
        ),
    ] {
        assert_eq!(plain(message), expected);
    }
}
