//! Names for stored files that are safe on every system.

use crate::Files;
use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

/// The most characters of a name that go into a file's name.
const LONGEST: usize = 40;

/// A name as the stem of a file's name on any system: letters, digits and hyphens.
pub fn file_stem(name: &str) -> String {
    let lower = name.to_lowercase();
    let words: Vec<&str> = lower
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"]
        .contains(&stem.trim_end_matches(char::is_numeric));
    match stem.trim_end_matches('-') {
        "" => "untitled".to_owned(),
        // Windows keeps these names for its devices.
        stem if is_device => format!("{stem}-file"),
        stem => stem.to_owned(),
    }
}

/// A file name made from `name`, which no file in any of `folders` has. Hold the data folder's lock
/// until the file is written, or another program may take the name.
pub(crate) fn free_name(
    files: &dyn Files,
    folders: &[&str],
    name: &str,
    extension: &str,
) -> String {
    free_file_name(files, folders, &format!("{}.{extension}", file_stem(name)))
}

/// The file name `wanted`, with a number if a file in any of `folders` has it already.
pub(crate) fn free_file_name(files: &dyn Files, folders: &[&str], wanted: &str) -> String {
    // Some file systems ignore case.
    let taken: BTreeSet<String> = folders
        .iter()
        .flat_map(|folder| files.saved(folder))
        .map(|path| name_of(&path).to_lowercase())
        .collect();
    first_numbered(wanted, |name| !taken.contains(&name.to_lowercase()))
}

/// The first of `a.toml`, `a-2.toml`, `a-3.toml` and so on that `is_free` accepts.
pub(crate) fn first_numbered(wanted: &str, is_free: impl Fn(&str) -> bool) -> String {
    let (stem, extension) = split_extension(wanted);
    let mut name = wanted.to_owned();
    for number in 2.. {
        if is_free(&name) {
            break;
        }
        name = format!("{stem}-{number}{extension}");
    }
    name
}

/// Whether a file name is `wanted`, or `wanted` with numbers such as [`first_numbered`] adds.
pub(crate) fn is_numbered(name: &str, wanted: &str) -> bool {
    let (stem, extension) = split_extension(wanted);
    let added = name
        .strip_prefix(stem)
        .and_then(|rest| rest.strip_suffix(extension));
    added.is_some_and(|added| {
        added.is_empty()
            || added.starts_with('-') && added.chars().all(|c| c == '-' || c.is_ascii_digit())
    })
}

/// A file name's stem, and its extension with the dot.
fn split_extension(name: &str) -> (&str, &str) {
    name.split_at(name.rfind('.').unwrap_or(name.len()))
}

/// The last part of a path.
pub(crate) fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// The files of one kind in one of the user's folders.
pub(crate) fn listed(files: &dyn Files, folder: &str, extension: &str) -> Vec<PathBuf> {
    let mut paths = files.saved(folder);
    paths.retain(|path| {
        path.extension()
            .is_some_and(|own| own.eq_ignore_ascii_case(extension))
    });
    paths
}

/// Whether a user who typed `name` meant a file rather than something built in.
pub(crate) fn is_path(name: &str) -> bool {
    name.contains(['.', '/', '\\'])
}

/// The folder that a file is in.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(Path::new(""))
}

/// The file that another in `folder` names, with `/` or with `\`. If the store cannot follow a `..`,
/// because it is in memory or the folder is not yet made, that is followed by name.
pub(crate) fn resolve(files: &dyn Files, folder: &Path, name: &str) -> PathBuf {
    let given = folder.join(name.trim().replace('\\', "/"));
    if files.exists(&given) {
        return given;
    }
    let mut path = PathBuf::new();
    for part in given.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}

/// The path by which a file in `folder` names `file`, so that the two can move together.
pub(crate) fn relative_path(file: &Path, folder: &Path) -> String {
    let whole = |path: &Path| {
        let path = if path.as_os_str().is_empty() {
            Path::new(".")
        } else {
            path
        };
        path.canonicalize()
            .or_else(|_| std::path::absolute(path))
            .unwrap_or(path.to_owned())
    };
    let own = whole(folder_of(file));
    let way = pathdiff::diff_paths(&own, whole(folder)).unwrap_or(own);
    let way = way.join(file.file_name().unwrap_or_default());
    way.to_string_lossy()
        .replace(std::path::MAIN_SEPARATOR, "/")
}

/// The TOML file in one of the user's folders that a name stands for: that of the file, or else in
/// any letter case that of the file or of the thing in it, which `title` reads.
pub(crate) fn saved_as(
    files: &dyn Files,
    folder: &str,
    name: &str,
    title: impl Fn(&Path) -> Option<String>,
) -> Option<PathBuf> {
    let (paths, stem) = (listed(files, folder, "toml"), file_stem(name));
    let find = |is_it: &dyn Fn(&Path) -> bool| paths.iter().find(|path| is_it(path)).cloned();
    find(&|path| path.ends_with(format!("{name}.toml")))
        .or_else(|| find(&|path| name_of(path).to_lowercase() == format!("{stem}.toml")))
        .or_else(|| {
            find(&|path| title(path).is_some_and(|own| own.to_lowercase() == name.to_lowercase()))
        })
}
