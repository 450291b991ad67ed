//! Reads textures and their images.

use super::MIP_LEVELS;
use super::buffers::{Buffers, Load, fetch};
use super::extensions::IMAGES;
use super::read::{Reader, extras};
use crate::texture::check_pixels;
use crate::{ModelError, Texture, Wrap};
use gltf::Document;
use gltf::texture::{MagFilter, WrappingMode};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

enum Image<'a> {
    /// The picture's file, or why it cannot be had.
    Waiting(Result<Cow<'a, [u8]>, String>),
    /// The picture, unless it could not be read.
    Decoded(Option<Texture>),
}

/// A document's images and textures, by their index. An image is decoded when it is first wanted.
pub(super) struct Textures<'a> {
    images: BTreeMap<usize, Image<'a>>,
    textures: BTreeMap<usize, Arc<Texture>>,
    /// The pixels in all the images, and in any that are made from them.
    pub pixels: u64,
}

/// The index of a texture's image: its own, or else one that an extension gives it.
fn image_index(document: &Document, texture: &gltf::Texture) -> Option<usize> {
    let own = document.as_json().textures[texture.index()].source.value();
    let others = IMAGES.iter().filter_map(|name| {
        texture.extension_value(name)?["source"]
            .as_u64()?
            .try_into()
            .ok()
    });
    [own]
        .into_iter()
        .chain(others)
        .find(|&index| index < document.images().len())
}

impl<'a> Textures<'a> {
    /// Fetches every texture's file, and refuses too many pixels before any is decoded.
    pub fn new(document: &Document, buffers: &'a Buffers, load: Load) -> Result<Self, ModelError> {
        let (mut images, mut pixels) = (BTreeMap::new(), 0);
        for index in document
            .textures()
            .filter_map(|texture| image_index(document, &texture))
        {
            images.entry(index).or_insert_with(|| {
                let image = &document.as_json().images[index];
                let view = image
                    .buffer_view
                    .and_then(|view| document.views().nth(view.value()));
                let bytes = match view {
                    Some(view) => buffers.view(&view).map(Cow::from),
                    None => fetch(image.uri.as_deref().unwrap_or("data:,"), load).map(Cow::from),
                };
                // A file that is no picture counts for the memory that it takes.
                pixels += bytes.as_deref().map_or(0, |bytes| {
                    Texture::pixels_in(bytes).max(bytes.len() as u64 / 4)
                });
                Image::Waiting(bytes.map_err(|error| error.to_string()))
            });
            check_pixels(pixels)?;
        }
        Ok(Self {
            images,
            textures: BTreeMap::new(),
            pixels,
        })
    }
}

impl Reader<'_> {
    pub(super) fn texture(&mut self, source: &gltf::Texture) -> Option<Arc<Texture>> {
        let Some(index) = image_index(self.document, source) else {
            self.model.omit("a texture that has no image", true);
            return None;
        };
        let sampler = source.sampler();
        let wrap = |mode| match mode {
            WrappingMode::Repeat => Wrap::Repeat,
            WrappingMode::MirroredRepeat => Wrap::Mirror,
            WrappingMode::ClampToEdge => Wrap::Clamp,
        };
        let texture = Texture {
            wrap: [sampler.wrap_s(), sampler.wrap_t()].map(wrap),
            is_pixelated: sampler.mag_filter() == Some(MagFilter::Nearest),
            mip_levels: extras(source.extras())
                .and_then(|extras| extras[MIP_LEVELS].as_u64()?.try_into().ok()),
            ..self.image(index)?
        };
        let known = self.textures.textures.entry(source.index());
        Some(known.or_insert(Arc::new(texture)).clone())
    }

    fn image(&mut self, index: usize) -> Option<Texture> {
        let image = self.textures.images.get_mut(&index)?;
        let texture = match image {
            Image::Decoded(texture) => return texture.clone(),
            Image::Waiting(Err(cause)) => Err(cause.clone()),
            Image::Waiting(Ok(bytes)) => Texture::decode(bytes).map_err(|cause| {
                let source = &self.document.as_json().images[index];
                let file = source.uri.as_ref().filter(|uri| !uri.starts_with("data:"));
                match file.or(source.name.as_ref()) {
                    Some(name) => format!("{} {cause}", name.escape_debug()),
                    None => format!("image {index} {cause}"),
                }
            }),
        };
        let texture = texture
            .map_err(|cause| self.model.warn(format!("a texture is left out: {cause}")))
            .ok();
        *image = Image::Decoded(texture.clone());
        texture
    }
}
