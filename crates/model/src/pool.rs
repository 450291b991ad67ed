//! Holds one copy of what many models have in common.

use crate::clip::Keys;
use crate::texture::Pixels;
use crate::{Model, Texture};
use indexmap::{IndexMap, IndexSet};
use std::sync::Arc;

/// The images and the runs of keys of some models, each held once however many use it.
#[derive(Debug, Default)]
pub struct Pool {
    images: IndexSet<Arc<Pixels>>,
    textures: IndexSet<Arc<Texture>>,
    keys: IndexSet<Keys>,
    numbers: u64,
}

impl Pool {
    /// Gives a model the pool's copy of whatever the two have in common, and adds the rest of it to
    /// the pool. The model looks and moves as it did.
    pub fn share(&mut self, model: &mut Model) {
        self.share_textures(model);
        for channel in model.clips.iter_mut().flat_map(|clip| &mut clip.channels) {
            for keys in [&mut channel.times, &mut channel.values] {
                *keys = shared(&mut self.keys, keys, || self.numbers += keys.len() as u64);
            }
        }
    }

    pub(crate) fn share_textures(&mut self, model: &mut Model) {
        // Many parts hold one texture, and its pixels are compared once. Keeping the old texture
        // keeps its address from being used again.
        let mut replaced = IndexMap::new();
        let parts = model.nodes.iter_mut().flat_map(|node| &mut node.parts);
        for map in parts.flat_map(|part| part.material.maps_mut()).flatten() {
            let (_, new) = replaced.entry(Arc::as_ptr(map)).or_insert_with(|| {
                let image = shared(&mut self.images, &map.image, || ());
                let texture = Arc::new(Texture {
                    image,
                    ..(**map).clone()
                });
                (map.clone(), shared(&mut self.textures, &texture, || ()))
            });
            *map = new.clone();
        }
    }

    /// The width and the height of each of its images, in no order.
    pub fn image_sizes(&self) -> impl Iterator<Item = (u32, u32)> {
        self.images.iter().map(|image| image.dimensions())
    }

    /// The numbers in all of its runs of keys.
    pub fn numbers(&self) -> u64 {
        self.numbers
    }
}

/// The known copy of something. If there is none, this becomes it, and `count` is called.
fn shared<T: Clone + Eq + std::hash::Hash>(
    known: &mut IndexSet<T>,
    own: &T,
    count: impl FnOnce(),
) -> T {
    known.get(own).cloned().unwrap_or_else(|| {
        count();
        known.insert(own.clone());
        own.clone()
    })
}
