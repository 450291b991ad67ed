//! The static site.

mod deferred;
mod icon;
mod packed;
mod split;
mod typeface;
mod words;

use crate::cargo::{self, root};
use anyhow::{Context, Result, ensure};
use packed::File;
pub use split::lacking;
use std::path::Path;
use xxhash_rust::xxh64::xxh64;

/// The most bytes that may be fetched before the first race, with Brotli, in the language that takes most.
const BUDGET: usize = 2_500_000;
/// Scripts that are written into the page, so that they run at once, and even if every other file fails.
const INLINE_SCRIPTS: [&str; 4] = ["download.js", "translate.js", "watchdog.js", "lesson.js"];
/// Files that the page does not wait for.
const FETCHED_LATER: [&str; 4] = ["rest.wasm", "offline.js", "worklet.js", "icon-512.png"];
pub const TARGET: &str = "wasm32-unknown-unknown";

/// Becomes `switchback serve` on the built site, with no renderer, which it builds first.
pub fn serve(address: &str) -> Result<()> {
    let mut command = std::process::Command::new("cargo");
    command
        .current_dir(root())
        .args([
            "run",
            "--release",
            "--locked",
            "--no-default-features",
            "--",
        ])
        .args(["serve", "--site", "dist", "--listen", address]);
    // In place of this process, it gets the signals that ask it to stop.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command)).context("cannot run cargo");
    #[cfg(not(unix))]
    command
        .status()?
        .success()
        .then_some(())
        .context("the server failed")
}

/// Builds the site into `dist`, with compressed copies beside each file. An empty `server` is the site's own host.
pub fn build(server: &str) -> Result<()> {
    let lacking = lacking();
    let files = packed::pack(assemble(compile(lacking.is_none())?, server)?)?;
    write(&root().join("dist"), files.iter().flat_map(File::versions))?;
    let is_language = |file: &&File| file.path.ends_with(".ftl");
    let is_first = |file: &&File| {
        !is_language(file) && !FETCHED_LATER.iter().any(|name| file.path.ends_with(name))
    };
    // With the language that takes most.
    let before_race = |size: fn(&File) -> usize| {
        let language = files.iter().filter(is_language).map(size).max();
        files.iter().filter(is_first).map(size).sum::<usize>() + language.unwrap_or(0)
    };
    let first = before_race(|file| file.brotli.len());
    let sizes = [
        files.iter().map(|file| file.bytes.len()).sum(),
        files.iter().map(|file| file.brotli.len()).sum(),
        first,
        before_race(|file| file.gzip.len()),
    ];
    let [plain, all, before, gzip] = sizes.map(|bytes: usize| bytes as f64 / 1e6);
    println!(
        "dist: {} files, {plain:.2} MB, or {all:.2} MB with Brotli, of which {before:.2} MB come before the first race ({gzip:.2} MB with gzip)",
        files.len()
    );
    match lacking {
        None => ensure!(
            first <= BUDGET,
            "the first race is over its budget of {BUDGET} bytes"
        ),
        Some(tool) => eprintln!(
            "That could be halved, but {tool} is missing. `scripts/dist.sh site` installs it, and builds the site so."
        ),
    }
    Ok(())
}

/// Replaces all that is in a folder.
fn write<'a>(folder: &Path, files: impl Iterator<Item = (String, &'a [u8])>) -> Result<()> {
    if folder.exists() {
        std::fs::remove_dir_all(folder)?;
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        path.parent().map(std::fs::create_dir_all).transpose()?;
        std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
    }
    Ok(())
}

/// The WebAssembly modules, and the game's glue.
fn compile(can_split: bool) -> Result<Vec<(String, Vec<u8>)>> {
    cargo::run(&[
        "build",
        "--locked",
        "--profile",
        "web",
        "--target",
        TARGET,
        "-p",
        "web-game",
        "-p",
        "web-sound",
    ])
    .with_context(|| format!("the site needs the target: rustup target add {TARGET}"))?;
    let built = cargo::target()?.join(TARGET).join("web");
    let bound = built.join("bound");
    // In this mode the page instantiates the module itself, and so can give it its placeholders.
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(built.join("web_game.wasm"))
        .out_name("game")
        .bundler(true)?
        .remove_name_section(!can_split)
        .generate(&bound)?;
    let program = read(&bound.join("game_bg.wasm"))?.1;
    let mut files = vec![("game.js".into(), read(&bound.join("game_bg.js"))?.1)];
    files.push(("sound.wasm".into(), read(&built.join("web_sound.wasm"))?.1));
    if can_split {
        let write_site = |program, folder: &Path| {
            let site = assemble(
                [files.clone(), vec![("game.wasm".into(), program)]].concat(),
                "",
            )?;
            write(
                folder,
                site.iter().map(|(path, bytes)| (path.clone(), &bytes[..])),
            )
        };
        let [first, rest] = split::split(&program, &bound, write_site)?;
        files.extend([("game.wasm".into(), first), ("rest.wasm".into(), rest)]);
    } else {
        files.push(("game.wasm".into(), program));
    }
    Ok(files)
}

fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((
        name.into(),
        std::fs::read(path).with_context(|| path.display().to_string())?,
    ))
}

/// Writes the style sheet and the [`INLINE_SCRIPTS`] into the page.
fn inline(files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    let mut take = |name: &str| {
        let index = files.iter().position(|file| file.0 == name);
        let (_, bytes) = files.remove(index.with_context(|| format!("the site has no {name}"))?);
        anyhow::Ok(String::from_utf8(bytes)?)
    };
    let mut page = take("index.html")?;
    let sheet = r#"<link rel="stylesheet" href="style.css" />"#;
    ensure!(page.contains(sheet), "the page does not load style.css");
    page = page.replace(sheet, &format!("<style>{}</style>", take("style.css")?));
    for name in INLINE_SCRIPTS {
        let (before, after) = page
            .split_once(&format!(r#" src="{name}""#))
            .with_context(|| format!("the page does not load {name}"))?;
        page = before.to_owned()
            + &after.replacen("></script>", &format!(">{}</script>", take(name)?), 1);
    }
    files.push(("index.html".into(), page.into()));
    Ok(())
}

/// Puts all the code in a folder that is named after a hash of the whole site.
fn assemble(mut files: Vec<(String, Vec<u8>)>, server: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let program: usize = files
        .iter()
        .filter(|file| file.0 == "game.wasm")
        .map(|file| file.1.len())
        .sum();
    for entry in root().join("web/site").read_dir()? {
        files.push(read(&entry?.path())?);
    }
    files.retain(|file| !file.0.ends_with(".d.ts"));
    let mut catalogues = words::catalogues()?;
    words::fill(&mut files, &catalogues)?;
    files.push((
        "typeface.ttf".into(),
        typeface::subset(catalogues.values().map(String::as_str))?,
    ));
    catalogues.remove("en");
    files.extend(
        catalogues
            .into_iter()
            .map(|(tag, text)| (format!("{tag}.ftl"), text.into())),
    );
    inline(&mut files)?;
    for side in [192, 512] {
        files.push((format!("icon-{side}.png"), icon::png(side)?));
    }
    files.sort();
    let hash = files
        .iter()
        .fold(xxh64(server.as_bytes(), 0), |hash, file| {
            xxh64(&file.1, hash)
        });
    let build = format!("{hash:016x}");
    for (name, _) in &mut files {
        if name != "offline.js"
            && [".js", ".wasm", ".ttf", ".ftl"]
                .iter()
                .any(|ending| name.ends_with(ending))
        {
            *name = format!("app/{build}/{name}");
        }
    }
    let (on_demand, cached): (Vec<String>, Vec<String>) = files
        .iter()
        .filter(|file| file.0 != "offline.js")
        .map(|file| file.0.replace("index.html", "./"))
        .partition(|name| name.ends_with(".ftl"));
    // Otherwise each module would be asked for only once the one that imports it had come.
    let preloads: String = cached
        .iter()
        .filter(|name| {
            name.ends_with(".js") && !FETCHED_LATER.iter().any(|later| name.ends_with(later))
        })
        .map(|name| format!(r#"<link rel="modulepreload" href="{name}" />"#))
        .collect();
    for (_, bytes) in files
        .iter_mut()
        .filter(|file| ["index.html", "offline.js"].contains(&&*file.0))
    {
        let text = std::str::from_utf8(bytes)?.replace("{{build}}", &build);
        *bytes = text
            .replace("{{server}}", &words::escape_html(server))
            .replace("{{files}}", &cached.join(" "))
            .replace("{{on-demand}}", &on_demand.join(" "))
            .replace("<!-- {{preloads}} -->", &preloads)
            .replace("{{bytes}}", &program.to_string())
            .into();
    }
    Ok(files)
}
