//! Cuts the one weight that the game uses from its variable typeface.
//!
//! The outlines of every other weight would add 240 kB to what a phone must download.

use allsorts::binary::read::ReadScope;
use allsorts::font_data::FontData;
use allsorts::tables::Fixed;
use std::error::Error;
use std::path::PathBuf;

/// Inter's two axes, in the order of its `fvar` table.
const OPTICAL_SIZE: i32 = 14;
const WEIGHT: i32 = 850;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let tables = ReadScope::new(damascene_fonts_inter::INTER_VARIABLE_ITALIC)
        .read::<FontData>()?
        .table_provider(0)?;
    let axes = [OPTICAL_SIZE, WEIGHT].map(Fixed::from);
    let (face, _) = allsorts::variations::instance(&tables, &axes)?;
    let folder = PathBuf::from(std::env::var_os("OUT_DIR").ok_or("cargo sets OUT_DIR")?);
    Ok(std::fs::write(folder.join("display.ttf"), face)?)
}
