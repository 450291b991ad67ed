//! A picture that the interface draws.

use eframe::egui::{ColorImage, Context, TextureHandle, TextureOptions};
use std::cell::RefCell;
use std::sync::Arc;

/// It keeps its pixels, since after a lost graphics device the game moves to a window that lacks them.
pub struct Texture {
    image: Arc<ColorImage>,
    options: TextureOptions,
    loaded: RefCell<Option<(Context, TextureHandle)>>,
}

impl Texture {
    pub fn new(image: ColorImage, options: TextureOptions) -> Self {
        Self {
            image: Arc::new(image),
            options,
            loaded: RefCell::default(),
        }
    }

    /// Its handle in a window.
    pub fn handle(&self, window: &Context) -> TextureHandle {
        let mut loaded = self.loaded.borrow_mut();
        loaded.take_if(|(owner, _)| owner != window);
        let load = || {
            (
                window.clone(),
                window.load_texture("picture", self.image.clone(), self.options),
            )
        };
        loaded.get_or_insert_with(load).1.clone()
    }
}

#[cfg(test)]
#[test]
fn a_texture_is_loaded_once_into_each_window_that_draws_it() {
    let texture = Texture::new(ColorImage::example(), TextureOptions::NEAREST);
    for window in [Context::default(), Context::default()] {
        let id = texture.handle(&window).id();
        assert_eq!(texture.handle(&window).id(), id);
        assert!(window.tex_manager().read().meta(id).is_some());
    }
}
