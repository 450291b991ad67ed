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
            } else if ["-s", "-o", "-t", "-mm"].contains(&option) {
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
            } else {
                break;
            }
        }
        (!["", "."].contains(&text) && !text.starts_with("# ")).then(|| Self {
            file: text.to_owned(),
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

/// Whether nearly all of a picture is either solid or clear, as a grille or a leaf is.
pub(super) fn is_cut_out(texture: &Texture) -> bool {
    let pixels = texture.image.pixels();
    let count = pixels.len();
    pixels.filter(|pixel| (16..240).contains(&pixel[3])).count() * 5 < count
}
