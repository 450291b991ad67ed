//! The static site.

mod icon;
mod words;

use crate::cargo::{self, root};
use anyhow::{Context, Result, ensure};
use std::io::Write;
use std::path::Path;
use xxhash_rust::xxh64::xxh64;

/// The most bytes that the whole site may take with Brotli.
const BUDGET: usize = 4_550_000;
const TARGET: &str = "wasm32-unknown-unknown";

/// A file of the site.
struct File {
    path: String,
    bytes: Vec<u8>,
    brotli: Vec<u8>,
    gzip: Vec<u8>,
}

impl File {
    /// The endings of its compressed copies and of itself. It is written last, so where it is found the copies are whole.
    const ENDINGS: [&str; 3] = [".br", ".gz", ""];

    /// Compressing is slow, so a file that is in `dist` already keeps its copies.
    fn new(path: String, bytes: Vec<u8>) -> Result<Self> {
        let built =
            Self::ENDINGS.map(|ending| std::fs::read(root().join(format!("dist/{path}{ending}"))));
        if let [Ok(brotli), Ok(gzip), Ok(plain)] = built
            && plain == bytes
        {
            return Ok(Self {
                path,
                bytes,
                brotli,
                gzip,
            });
        }
        let mut brotli = brotli::CompressorWriter::new(Vec::new(), 1 << 16, 11, 24);
        brotli.write_all(&bytes)?;
        // Browsers ask for Brotli only over HTTPS, which a server at home does not have.
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
        gzip.write_all(&bytes)?;
        Ok(Self {
            path,
            bytes,
            brotli: brotli.into_inner(),
            gzip: gzip.finish()?,
        })
    }
}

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
    let files = assemble(compile()?, server)?;
    let dist = root().join("dist");
    if dist.exists() {
        std::fs::remove_dir_all(&dist)?;
    }
    for file in &files {
        let path = dist.join(&file.path);
        path.parent().map(std::fs::create_dir_all).transpose()?;
        for (ending, bytes) in
            File::ENDINGS
                .into_iter()
                .zip([&file.brotli, &file.gzip, &file.bytes])
        {
            let path = dist.join(format!("{}{ending}", file.path));
            std::fs::write(&path, bytes).with_context(|| path.display().to_string())?;
        }
    }
    let [plain, packed] = files.iter().fold([0; 2], |[plain, packed], file| {
        [plain + file.bytes.len(), packed + file.brotli.len()]
    });
    println!(
        "dist: {} files, {:.2} MB, or {:.2} MB with Brotli",
        files.len(),
        plain as f64 / 1e6,
        packed as f64 / 1e6
    );
    ensure!(
        packed <= BUDGET,
        "the site is over its budget of {BUDGET} bytes"
    );
    Ok(())
}

/// The two modules, and the game's glue.
fn compile() -> Result<Vec<(String, Vec<u8>)>> {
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
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(built.join("web_game.wasm"))
        .out_name("game")
        .web(true)?
        .remove_name_section(true)
        .generate(built.join("bound"))?;
    let mut files = vec![
        read(&built.join("bound/game.js"))?,
        read(&built.join("bound/game_bg.wasm"))?,
    ];
    files.push(("sound.wasm".into(), read(&built.join("web_sound.wasm"))?.1));
    Ok(files)
}

fn read(path: &Path) -> Result<(String, Vec<u8>)> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok((
        name.into(),
        std::fs::read(path).with_context(|| path.display().to_string())?,
    ))
}

/// Writes the style sheet and the watchdog into the page, which can then say so if any other file fails.
fn inline(files: &mut Vec<(String, Vec<u8>)>) -> Result<()> {
    let mut take = |name: &str| {
        let index = files.iter().position(|file| file.0 == name);
        let (_, bytes) = files.remove(index.with_context(|| format!("the site has no {name}"))?);
        anyhow::Ok(String::from_utf8(bytes)?)
    };
    let mut page = take("index.html")?;
    for (name, element, tag) in [
        (
            "style.css",
            "style",
            r#"<link rel="stylesheet" href="style.css" />"#,
        ),
        (
            "watchdog.js",
            "script",
            r#"<script src="watchdog.js"></script>"#,
        ),
    ] {
        ensure!(page.contains(tag), "the page does not load {name}");
        page = page.replace(tag, &format!("<{element}>{}</{element}>", take(name)?));
    }
    files.push(("index.html".into(), page.into()));
    Ok(())
}

/// Puts all the code in a folder that is named after a hash of the whole site.
fn assemble(mut files: Vec<(String, Vec<u8>)>, server: &str) -> Result<Vec<File>> {
    let program: usize = files
        .iter()
        .filter(|file| file.0 == "game_bg.wasm")
        .map(|file| file.1.len())
        .sum();
    for entry in root().join("web/site").read_dir()? {
        files.push(read(&entry?.path())?);
    }
    files.retain(|file| !file.0.ends_with(".d.ts"));
    let catalogue = std::fs::read_to_string(root().join("crates/game/locales/en.ftl"))?;
    words::fill(&mut files, catalogue)?;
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
        if name != "offline.js" && [".js", ".wasm"].iter().any(|ending| name.ends_with(ending)) {
            *name = format!("app/{build}/{name}");
        }
    }
    let cached: Vec<String> = files
        .iter()
        .filter(|file| file.0 != "offline.js")
        .map(|file| file.0.replace("index.html", "./"))
        .collect();
    for (_, bytes) in files
        .iter_mut()
        .filter(|file| ["index.html", "offline.js"].contains(&&*file.0))
    {
        let text = std::str::from_utf8(bytes)?.replace("{{build}}", &build);
        *bytes = text
            .replace("{{server}}", &words::escape_html(server))
            .replace("{{files}}", &cached.join(" "))
            .replace("{{bytes}}", &program.to_string())
            .into();
    }
    files
        .into_iter()
        .map(|(path, bytes)| File::new(path, bytes))
        .collect()
}
