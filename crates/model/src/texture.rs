//! Images, and how they are sampled.

use crate::{Color, ModelError};
use glam::{Vec2, Vec3, Vec4};
use image::{ImageError, ImageFormat, ImageReader, RgbaImage};
use std::hash::{Hash, Hasher};
use std::io::Cursor;
use std::sync::{Arc, LazyLock};

/// The longest side of a texture that is read, in pixels.
const MAX_SIDE: u32 = 8192;
/// The most pixels in all of a model's images, in millions.
const MAX_MEGAPIXELS: usize = 400;

/// Refuses a model whose images have this many pixels, if that is too many.
pub(crate) fn check_pixels(pixels: u64) -> Result<(), ModelError> {
    match pixels > MAX_MEGAPIXELS as u64 * 1_000_000 {
        true => Err(ModelError::TooMany(
            MAX_MEGAPIXELS,
            "million pixels of textures",
        )),
        false => Ok(()),
    }
}

/// An image, with what is asked of it too often to work out each time.
#[derive(Debug, Eq)]
pub(crate) struct Pixels {
    digest: u64,
    is_opaque: bool,
    image: RgbaImage,
}

impl Pixels {
    pub fn new(image: RgbaImage) -> Arc<Self> {
        Arc::new(Self {
            digest: xxhash_rust::xxh64::xxh64(&image, image.width().into()),
            is_opaque: image.pixels().all(|pixel| pixel[3] == 255),
            image,
        })
    }
}

impl std::ops::Deref for Pixels {
    type Target = RgbaImage;

    fn deref(&self) -> &RgbaImage {
        &self.image
    }
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.digest == other.digest && self.image == other.image)
    }
}

impl Hash for Pixels {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

/// An image of 8-bit values with alpha, top row first. A colour map's are sRGB.
#[derive(Clone, Debug)]
pub struct Texture {
    pub(crate) image: Arc<Pixels>,
    /// The JPEG that it came from, which is far smaller than a PNG of it.
    pub(crate) jpeg: Option<Arc<[u8]>>,
    /// The wrap modes, across and down.
    pub wrap: [Wrap; 2],
    /// Whether the texture is magnified with nearest-neighbour filtering, and so shows square
    /// pixels.
    pub is_pixelated: bool,
    /// How many mip levels may be used, if not all. Beyond them, the parts of an atlas run
    /// together.
    pub mip_levels: Option<u32>,
}

/// What a texture shows where UVs are outside 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The texture repeats.
    Repeat,
    /// The texture repeats as its mirror image.
    Mirror,
    /// The texture's edge pixels carry on.
    Clamp,
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        let sampling = |texture: &Self| (texture.wrap, texture.is_pixelated, texture.mip_levels);
        sampling(self) == sampling(other) && self.image == other.image
    }
}

impl Eq for Texture {}

impl Hash for Texture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.image.hash(state);
    }
}

/// A reader of a picture file. A TGA file is the one kind that has no signature.
fn reader(bytes: &[u8]) -> ImageReader<Cursor<&[u8]>> {
    let format = image::guess_format(bytes).unwrap_or(ImageFormat::Tga);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MAX_SIDE), Some(MAX_SIDE));
    reader.limits(limits);
    reader
}

impl Texture {
    /// A texture from four bytes a pixel. `None` if there are no pixels, or not `width` × `height`
    /// of them.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        let exact = !rgba.is_empty() && rgba.len() as u128 == 4 * width as u128 * height as u128;
        RgbaImage::from_raw(width, height, rgba)
            .filter(|_| exact)
            .map(Self::of)
    }

    pub(crate) fn of(image: RgbaImage) -> Self {
        Self {
            image: Pixels::new(image),
            jpeg: None,
            wrap: [Wrap::Repeat; 2],
            is_pixelated: false,
            mip_levels: None,
        }
    }

    /// Decodes a picture file. An error is the end of a sentence about the file.
    pub fn decode(bytes: &[u8]) -> Result<Self, String> {
        let reader = reader(bytes);
        let format = reader.format();
        let image = reader.decode().map_err(|error| match error {
            ImageError::Limits(_) if format != Some(ImageFormat::Tga) => {
                format!("is over {MAX_SIDE} pixels a side; shrink it")
            }
            ImageError::Decoding(_) | ImageError::IoError(_)
                if format != Some(ImageFormat::Tga) =>
            {
                format!("is damaged: {error}")
            }
            _ => "is not a kind of picture that can be read; save it as PNG or JPEG".into(),
        })?;
        if image.width() == 0 || image.height() == 0 {
            return Err("has no pixels".into());
        }
        Ok(Self {
            jpeg: (format == Some(ImageFormat::Jpeg)).then(|| bytes.into()),
            ..Self::of(image.into_rgba8())
        })
    }

    /// How many pixels decoding a picture file would give, from its header alone.
    pub(crate) fn pixels_in(bytes: &[u8]) -> u64 {
        let (width, height) = reader(bytes).into_dimensions().unwrap_or_default();
        u64::from(width) * u64::from(height)
    }

    pub(crate) fn pixel_count(&self) -> u64 {
        self.rgba().len() as u64 / 4
    }

    /// A texture that is sampled in the same way, with each pixel changed.
    pub(crate) fn mapped(&self, change: impl Fn([u8; 4]) -> [u8; 4]) -> Self {
        let mut image = RgbaImage::clone(&self.image);
        image
            .pixels_mut()
            .for_each(|pixel| pixel.0 = change(pixel.0));
        if image == **self.image {
            return self.clone();
        }
        Self {
            image: Pixels::new(image),
            jpeg: None,
            ..*self
        }
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.image.dimensions()
    }

    pub(crate) fn longest(&self) -> u32 {
        self.image.width().max(self.image.height())
    }

    pub(crate) fn is_opaque(&self) -> bool {
        self.image.is_opaque
    }

    /// The pixels, at four bytes each.
    pub fn rgba(&self) -> &[u8] {
        self.image.as_raw()
    }

    /// The pixel that a UV falls in.
    pub fn pixel(&self, uv: Vec2) -> [u8; 4] {
        let along = |fraction: f32, wrap, side: u32| {
            let fraction = match wrap {
                Wrap::Repeat => fraction.rem_euclid(1.0),
                Wrap::Mirror => 1.0 - (fraction.rem_euclid(2.0) - 1.0).abs(),
                Wrap::Clamp => fraction,
            };
            ((fraction * side as f32) as u32).min(side - 1)
        };
        let (width, height) = self.size();
        self.image[(
            along(uv.x, self.wrap[0], width),
            along(uv.y, self.wrap[1], height),
        )]
            .0
    }

    /// The next mip level: half as wide and high, but never under one pixel.
    pub fn halved(&self) -> Self {
        let (width, height) = self.size();
        self.resized((width / 2).max(1), (height / 2).max(1))
    }

    /// The texture's mip levels, itself first.
    pub fn mips(&self) -> impl Iterator<Item = Self> {
        let next = |level: &Self| (level.longest() > 1).then(|| level.halved());
        std::iter::successors(Some(self.clone()), next)
            .take(self.mip_levels.unwrap_or(u32::MAX).max(1) as usize)
    }

    pub(crate) fn resized(&self, width: u32, height: u32) -> Self {
        use image::imageops::{FilterType, resize, thumbnail};
        let image = match self.size() {
            size if size == (width, height) => return self.clone(),
            (x, y) if x >= width && y >= height => thumbnail(&**self.image, width, height),
            _ if self.is_pixelated => resize(&**self.image, width, height, FilterType::Nearest),
            _ => resize(&**self.image, width, height, FilterType::Triangle),
        };
        Self {
            image: Pixels::new(image),
            jpeg: None,
            ..*self
        }
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        use image::codecs::png::{CompressionType, FilterType, PngEncoder};
        let mut png = Vec::new();
        let encoder =
            PngEncoder::new_with_quality(&mut png, CompressionType::Default, FilterType::Adaptive);
        self.image
            .write_with_encoder(encoder)
            .expect("a texture is never empty, and memory takes any write");
        png
    }
}

/// An sRGB pixel with its light multiplied.
pub(crate) fn tinted([red, green, blue, alpha]: [u8; 4], tint: Color) -> [u8; 4] {
    static LIGHT: LazyLock<[f32; 256]> =
        LazyLock::new(|| std::array::from_fn(|level| Color::from_srgb([level as u8; 3]).0.x));
    if tint == Color::WHITE {
        return [red, green, blue, alpha];
    }
    let light = Vec3::from_array([red, green, blue].map(|level| LIGHT[usize::from(level)]));
    let [red, green, blue] = Color(light * tint.0).to_srgb();
    [red, green, blue, alpha]
}

/// A pixel of linear data, changed by a function of its channels as fractions from 0 to 1.
pub(crate) fn changed(pixel: [u8; 4], change: impl Fn(Vec4) -> Vec4) -> [u8; 4] {
    let fractions = Vec4::from_array(pixel.map(f32::from)) / 255.0;
    (change(fractions) * 255.0)
        .round()
        .to_array()
        .map(|level| level as u8)
}
