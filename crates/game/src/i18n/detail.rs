//! What the kit says of a fault, with the parts left out that only a command line has a use for.

/// A message of the kit's for a player. It keeps the line number and the cause. It loses the excerpt of
/// the file, any cure that needs a flag or a command, and the folders of any path. A key is spelt as words.
pub fn plain(message: &str) -> String {
    let line = message.lines().next().unwrap_or_default();
    let clauses: Vec<&str> = line.split("; ").filter_map(without_flags).collect();
    let text = clauses.join("; ");
    let words: Vec<&str> = text.split(' ').map(without_folders).collect();
    let text = words.join(" ");
    let quote = |(index, part): (usize, &str)| match index % 2 {
        0 => part.to_owned(),
        _ => format!("“{}”", as_words(part)),
    };
    text.split('`').enumerate().map(quote).collect()
}

/// A clause, or its first alternative, if that names no flag and no command.
fn without_flags(clause: &str) -> Option<&str> {
    let has_flag = |text: &str| {
        text.contains("`switchback ") || text.split(' ').any(|word| word.starts_with("--"))
    };
    let first = clause.rsplit_once(", or ").map(|(first, _)| first);
    [Some(clause), first]
        .into_iter()
        .flatten()
        .find(|text| !has_flag(text))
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
