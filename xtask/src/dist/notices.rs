//! The licences of the crates and the typefaces that are in a program, which must go with it.

use crate::cargo;
use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// How the names of files that hold a licence start, or what they have in them, in small letters.
const NAMES: [&str; 6] = [
    "licen",
    "copying",
    "notice",
    "ofl",
    "ufl",
    "hack-regular.txt",
];

/// The licence files of a crate, and of any fonts in it.
fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let folders = [folder.to_owned(), folder.join("fonts")];
    let found = folders
        .iter()
        .filter_map(|folder| folder.read_dir().ok())
        .flatten()
        .flatten();
    let is_licence = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        NAMES.iter().any(|part| name.contains(part))
    };
    found.map(|entry| entry.path()).filter(is_licence).collect()
}

/// Each crate that any of some selections of Cargo's builds in, and then each different text once.
pub fn gather(selections: &[&[&str]]) -> Result<String> {
    // The site has a part of the typeface, which is no dependency of its program.
    let mut used = BTreeSet::from(["damascene-fonts-inter".to_owned()]);
    for selection in selections {
        let flags = [
            "tree",
            "--locked",
            "--edges",
            "normal,no-proc-macro",
            "--prefix",
            "none",
        ];
        let tree = cargo::run(&[&flags, *selection].concat())?;
        used.extend(
            tree.lines()
                .map(|line| Vec::from_iter(line.split(' ').take(2)).join(" ")),
        );
    }
    let metadata: serde_json::Value = serde_json::from_str(&cargo::run(&[
        "metadata",
        "--locked",
        "--format-version",
        "1",
    ])?)?;
    let (mut list, mut texts) = (String::new(), BTreeMap::<String, BTreeSet<&str>>::new());
    for package in metadata["packages"]
        .as_array()
        .context("Cargo lists no packages")?
    {
        let [name, version, licence, manifest] = ["name", "version", "license", "manifest_path"]
            .map(|key| package[key].as_str().unwrap_or_default());
        if package["source"].is_null()
            || !(used.contains(name) || used.contains(&format!("{name} v{version}")))
        {
            continue;
        }
        list += &format!("{name} {version}: {licence}\n");
        for path in licence_files(&Path::new(manifest).with_file_name("")) {
            if let Ok(text) = std::fs::read_to_string(path) {
                texts
                    .entry(text.trim().replace('\r', ""))
                    .or_default()
                    .insert(name);
            }
        }
    }
    let mut all =
        format!("Switchback is built with these, which belong to their own authors.\n\n{list}");
    for (text, names) in texts {
        all += &format!("\n\n==== {}\n\n{text}\n", Vec::from_iter(names).join(", "));
    }
    Ok(all)
}
