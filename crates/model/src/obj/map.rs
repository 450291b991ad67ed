//! A `map_` statement of an MTL file: some options, and then the name of a picture.

use super::statement::number;
use crate::Texture;
use crate::texture::Pixels;
use glam::{Affine2, Vec2, Vec3};
use image::RgbaImage;

/// The options that take one word.
const SIMPLE: [&str; 9] = [
    "-blendu", "-blendv", "-bm", "-boost", "-cc", "-clamp", "-imfchan", "-texres", "-type",
];

/// The options that take up to three numbers.
const VECTORS: [&str; 4] = ["-s", "-o", "-t", "-mm"];

#[derive(Clone)]
pub(super) struct Map {
    pub file: String,
    /// What `-s` and `-o` do to UVs.
    pub transform: Affine2,
    pub is_clamped: bool,
    /// The `-bm` that multiplies a bump map.
    pub strength: f32,
}

fn first_word(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    (word, rest.trim_start())
}

impl Map {
    /// Reads a statement's arguments. Exporters write one with no file for an empty slot.
    pub fn parse(mut text: &str) -> Option<Self> {
        let (mut scale, mut offset, mut is_clamped, mut strength) =
            (Vec2::ONE, Vec2::ZERO, false, 1.0);
        let mut file = None;
        loop {
            let (option, rest) = first_word(text);
            if SIMPLE.contains(&option) {
                let value;
                (value, text) = first_word(rest);
                match option {
                    "-clamp" => is_clamped = value == "on",
                    "-bm" => strength = number(value).unwrap_or(1.0),
                    _ => {}
                }
            } else if VECTORS.contains(&option) {
                text = rest;
                for axis in 0..3 {
                    let (word, rest) = first_word(text);
                    let Some(value) = number(word) else { break };
                    text = rest;
                    match (option, axis) {
                        ("-s", 0 | 1) => scale[axis] = value,
                        ("-o", 0 | 1) => offset[axis] = value,
                        _ => {}
                    }
                }
            } else if file.is_none() {
                // Maya puts options after the name.
                let options = SIMPLE.iter().chain(&VECTORS);
                let end = options
                    .filter_map(|own| text.find(&format!(" {own} ")))
                    .min();
                let (name, rest) = text.split_at(end.unwrap_or(text.len()));
                (file, text) = (Some(name.trim_end()), rest.trim_start());
            } else {
                break;
            }
        }
        let file = file.filter(|file| !["", "."].contains(file) && !file.starts_with("# "))?;
        Some(Self {
            file: file.to_owned(),
            transform: Affine2::from_scale_angle_translation(scale, 0.0, offset),
            is_clamped,
            strength,
        })
    }
}

/// The mean of a picture's stored red, green and blue, from 0 to 1.
pub(super) fn mean(texture: &Texture) -> Vec3 {
    let small = texture.resized(1, 1);
    Vec3::from_array([0, 1, 2].map(|channel| f32::from(small.rgba()[channel]))) / 255.0
}

/// Whether a bump map holds normals, as Blender's does, rather than heights.
pub(super) fn is_normal_map(texture: &Texture) -> bool {
    let mean = mean(texture);
    mean.z > 0.7 && mean.z - mean.x.max(mean.y) > 0.15
}

/// A colour map, or white, with the opacity that another picture has in its alpha or else its grey.
pub(super) fn with_opacity(color: Option<&Texture>, opacity: &Texture) -> Texture {
    let (width, height) = color.unwrap_or(opacity).size();
    let (channel, opacity) = (
        if opacity.is_opaque() { 1 } else { 3 },
        opacity.resized(width, height),
    );
    let image = RgbaImage::from_fn(width, height, |x, y| {
        let mut pixel = color.map_or([255; 4].into(), |color| color.image[(x, y)]);
        pixel[3] = opacity.image[(x, y)][channel];
        pixel
    });
    Texture {
        image: Pixels::new(image),
        jpeg: None,
        ..*color.unwrap_or(&opacity)
    }
}

/// Grey pictures of roughness and of metal as the one map that glTF has for both, if there is either.
pub(super) fn surface(greys: [Option<&Texture>; 2]) -> Option<Texture> {
    let first = greys.into_iter().flatten().next()?;
    let (width, height) = first.size();
    let greys = greys.map(|grey| grey.map(|grey| grey.resized(width, height)));
    let image = RgbaImage::from_fn(width, height, |x, y| {
        let [roughness, metal] = greys
            .each_ref()
            .map(|grey| grey.as_ref().map_or(255, |grey| grey.image[(x, y)][1]));
        [255, roughness, metal, 255].into()
    });
    Some(Texture {
        image: Pixels::new(image),
        jpeg: None,
        ..*first
    })
}

/// Whether nearly all of a picture is either solid or clear, as a grille or a leaf is.
pub(super) fn is_cut_out(texture: &Texture) -> bool {
    let pixels = texture.image.pixels();
    let count = pixels.len();
    pixels.filter(|pixel| (16..240).contains(&pixel[3])).count() * 5 < count
}
