//! Splitting the program into what the first race needs and the rest, with Binaryen.
//!
//! What it needs is measured: `web/profile/first-race.js` plays a build that notes each function that runs.

use super::deferred::{deferred, path};
use crate::cargo::{self, root};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use walrus::ir::Value;
use walrus::{ConstExpr, DataKind, Function, Module};

/// The proposals that `rustc` uses for `wasm32-unknown-unknown`. Binaryen must add none that an older phone lacks.
const FEATURES: [&str; 6] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-mutable-globals",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];
/// Binaryen's first version that splits a module with two tables. The page counts on the names that it gives to
/// placeholders, which later ones have changed.
const VERSION: &str = "121";

/// Folders of assets that go with the rest, each with the one function through which it is read. Calling
/// that fetches the rest, so its bytes are never read before they are there.
const LATE_ASSETS: [(&str, &str); 2] = [
    (
        "pictures",
        "switchback_content::assets::tracks::track_picture",
    ),
    (
        "pieces",
        "switchback_content::assets::pieces::built_in_models",
    ),
];

/// What is lacking for a split, if anything is.
pub fn lacking() -> Option<&'static str> {
    let chromium = std::env::var_os("CHROMIUM").unwrap_or("chromium".into());
    if !has_binaryen() {
        Some("Binaryen 121")
    } else if Command::new(chromium).arg("--version").output().is_err() {
        Some("`chromium`")
    } else if !root().join("node_modules/playwright-core").exists() {
        Some("`npm ci`")
    } else {
        None
    }
}

fn has_binaryen() -> bool {
    let output = Command::new("wasm-split").arg("--version").output();
    output.is_ok_and(|output| {
        String::from_utf8_lossy(&output.stdout)
            .split_whitespace()
            .nth(2)
            == Some(VERSION)
    })
}

/// Runs one of Binaryen's programs on a module.
fn binaryen(
    program: &str,
    module: &Path,
    arguments: &[&dyn AsRef<std::ffi::OsStr>],
) -> Result<String> {
    let arguments = arguments.iter().map(|argument| argument.as_ref());
    cargo::output(
        Command::new(program)
            .arg(module)
            .args(FEATURES)
            .args(arguments),
    )
}

/// Generic functions share names, and Binaryen's lists take only plain ones.
fn plain_name(function: &Function) -> String {
    format!("f{}", function.id().index())
}

/// A program, with its functions under their plain names and its own table under a name that the page knows.
fn prepared(program: &[u8]) -> Result<Module> {
    let mut module = Module::from_buffer(program)?;
    for function in module.funcs.iter_mut() {
        function.name = Some(plain_name(function));
    }
    let table = module.tables.main_function_table()?;
    module
        .exports
        .add("functions", table.context("the program has no table")?);
    Ok(module)
}

/// The plain names of the functions that run in a first race. `write_site` writes a site round a program.
fn profile(
    program: &[u8],
    folder: &Path,
    write_site: impl Fn(Vec<u8>, &Path) -> Result<()>,
) -> Result<BTreeSet<String>> {
    let [whole, watched, site, profiles] =
        ["whole.wasm", "watched.wasm", "site", "profiles"].map(|name| folder.join(name));
    prepared(program)?.emit_wasm_file(&whole)?;
    binaryen("wasm-split", &whole, &[&"--instrument", &"-o", &watched])?;
    write_site(std::fs::read(&watched)?, &site)?;
    _ = std::fs::remove_dir_all(&profiles);
    std::fs::create_dir(&profiles)?;
    cargo::output(
        Command::new("node")
            .arg("web/profile/first-race.js")
            .args([&site, &profiles]),
    )?;
    let mut ran = BTreeSet::new();
    for file in profiles.read_dir()? {
        let lines = binaryen("wasm-split", &whole, &[&"--print-profile", &file?.path()])?;
        ran.extend(
            lines
                .lines()
                .filter_map(|line| Some(line.strip_prefix("+ ")?.to_owned())),
        );
    }
    Ok(ran)
}

/// Blanks the bytes of a folder's pictures and models in a module's data. Returns each with its address.
fn cut_assets(module: &mut Module, folder: &str) -> Result<Vec<(i32, Vec<u8>)>> {
    let files = root()
        .join("crates/content/assets")
        .join(folder)
        .read_dir()?;
    let mut paths: Vec<PathBuf> = files.map(|file| Ok(file?.path())).collect::<Result<_>>()?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending != "toml"));
    paths.sort();
    let (segments, mut cut) = (
        Vec::from_iter(module.data.iter().map(|data| data.id())),
        Vec::new(),
    );
    for path in paths {
        let bytes = std::fs::read(&path)?;
        let found = segments.iter().find_map(|&id| {
            let data = module.data.get_mut(id);
            let DataKind::Active {
                offset: ConstExpr::Value(Value::I32(start)),
                ..
            } = data.kind
            else {
                return None;
            };
            let at = memchr::memmem::find(&data.value, &bytes)?;
            data.value[at..at + bytes.len()].fill(0);
            Some(start + at as i32)
        });
        cut.push((
            found.with_context(|| format!("{} is not in the program", path.display()))?,
            bytes,
        ));
    }
    Ok(cut)
}

/// Returns `game.wasm` and `rest.wasm`, from a program that has its functions' names. `folder` is for scratch.
pub fn split(
    program: &[u8],
    folder: &Path,
    write_site: impl Fn(Vec<u8>, &Path) -> Result<()>,
) -> Result<[Vec<u8>; 2]> {
    let [first, rest, whole, list, stamp] =
        ["game.wasm", "rest.wasm", "cut.wasm", "deferred", "stamp"].map(|name| folder.join(name));
    let read = || anyhow::Ok([std::fs::read(&first)?, std::fs::read(&rest)?]);
    // This takes minutes, so what was made of the same program in the same way is kept.
    let [script, link] = ["first-race.js", "castle.code"]
        .map(|name| std::fs::read(root().join("web/profile").join(name)));
    let inputs = [
        program,
        &script?,
        &link?,
        include_bytes!("split.rs"),
        include_bytes!("deferred.rs"),
    ];
    let hash = inputs
        .iter()
        .fold(0, |hash, bytes| xxhash_rust::xxh64::xxh64(bytes, hash));
    if std::fs::read(&stamp).is_ok_and(|made| made == hash.to_le_bytes()) {
        return read();
    }
    std::fs::write(&stamp, [])?;

    let (ran, named) = (
        profile(program, folder, write_site)?,
        Module::from_buffer(program)?,
    );
    let deferred = deferred(&named, |function| ran.contains(&plain_name(function)));
    let (mut module, mut assets) = (prepared(program)?, Vec::new());
    for (folder, reader) in LATE_ASSETS {
        let is_reader = |function: &&Function| path(function) == reader;
        ensure!(
            deferred.iter().any(is_reader),
            "the first race calls {reader}, or there is no such function"
        );
        assets.extend(cut_assets(&mut module, folder)?);
    }
    module.emit_wasm_file(&whole)?;
    std::fs::write(
        &list,
        Vec::from_iter(deferred.into_iter().map(plain_name)).join("\n"),
    )?;
    binaryen(
        "wasm-split",
        &whole,
        &[
            &"--split-funcs",
            &format!("@{}", list.display()),
            &"-o1",
            &first,
            &"-o2",
            &rest,
        ],
    )?;

    let mut module = Module::from_file(&rest)?;
    let memory = module.get_memory_id()?;
    for (address, bytes) in assets {
        let offset = ConstExpr::Value(Value::I32(address));
        module.data.add(DataKind::Active { memory, offset }, bytes);
    }
    module.emit_wasm_file(&rest)?;
    for part in [&first, &rest] {
        binaryen("wasm-opt", part, &[&"-Os", &"-o", part])?;
    }
    std::fs::write(&stamp, hash.to_le_bytes())?;
    read()
}
