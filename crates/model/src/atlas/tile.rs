//! One material's tile of an atlas: its maps, with its factors multiplied in.

use crate::texture::{changed, tinted};
use crate::{Color, Material, Texture};
use glam::{Vec3, Vec4};
use image::{Rgba, RgbaImage};
use std::sync::Arc;

/// The side up to which a pixelated map is enlarged to stay sharp in a smooth atlas.
const SHARP: u32 = 512;

/// The material that some others become. A map that it needs is marked by a stand-in of one pixel;
/// a value that all of them agree on needs none.
pub(super) fn shared(materials: &[&Material]) -> Material {
    let first = materials[0];
    let any = |test: &dyn Fn(&Material) -> bool| materials.iter().any(|material| test(material));
    let mut stand_in = Texture::of(RgbaImage::new(1, 1));
    let mut maps = materials
        .iter()
        .flat_map(|material| material.textures())
        .peekable();
    stand_in.is_pixelated = maps.peek().is_some() && maps.all(|map| map.is_pixelated);
    let map = |is_needed: bool| is_needed.then(|| Arc::new(stand_in.clone()));
    let has_surface = any(&|own| {
        own.surface_map.is_some()
            || (own.roughness, own.metallic) != (first.roughness, first.metallic)
    });
    let has_glow = any(&|own| {
        own.emissive_map.is_some()
            || (own.emissive, own.glow_strength()) != (first.emissive, first.glow_strength())
    });
    let most = |value: fn(&Material) -> f32| {
        materials
            .iter()
            .map(|material| value(material))
            .fold(0.0, f32::max)
    };
    let mut shared = Material {
        texture: map(true),
        surface_map: map(has_surface),
        roughness: most(|own| own.roughness),
        metallic: most(|own| own.metallic),
        emissive_map: map(has_glow),
        emissive: if has_glow {
            Color::WHITE
        } else {
            first.emissive
        },
        normal_map: map(any(&|own| own.normal_map.is_some())),
        occlusion_map: map(any(&|own| own.occlusion_map.is_some())),
        is_double_sided: any(&|own| own.is_double_sided),
        extensions: first.fixed_extensions(),
        ..Material::new("atlas", Color::WHITE)
    };
    shared.set_glow_strength(most(Material::glow_strength));
    shared
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    /// The tile's maps in the order of [`Material::maps`], with none for a map that the atlas
    /// lacks. A map that is the same all over is a single pixel.
    pub layers: [Option<Texture>; 5],
}

impl Tile {
    pub fn new(own: &Material, shared: &Material) -> Self {
        let fraction = |own: f32, most: f32| if most > 0.0 { own / most } else { 1.0 };
        let surface = Vec4::new(
            1.0,
            fraction(own.roughness, shared.roughness),
            fraction(own.metallic, shared.metallic),
            1.0,
        );
        let steeper = |pixel: Vec4| {
            let normal =
                (2.0 * pixel.truncate() - 1.0) * Vec3::new(own.normal_scale, own.normal_scale, 1.0);
            (0.5 * normal.normalize_or(Vec3::Z) + 0.5).extend(1.0)
        };
        let fold = |layer: usize, pixel: [u8; 4]| match layer {
            0 => tinted(pixel, own.color),
            1 => changed(pixel, |pixel| pixel * surface),
            2 => tinted(
                pixel,
                own.emissive
                    .shade(fraction(own.glow_strength(), shared.glow_strength())),
            ),
            3 if own.normal_scale == 1.0 => pixel,
            3 => changed(pixel, steeper),
            _ => changed(pixel, |pixel| Vec4::ONE.lerp(pixel, own.occlusion_strength)),
        };
        let layers = std::array::from_fn(|layer| {
            let is_smooth = !shared.maps()[layer].as_ref()?.is_pixelated;
            let plain = Rgba(if layer == 3 {
                [128, 128, 255, 255]
            } else {
                [255; 4]
            });
            let blank = Texture::of(RgbaImage::from_pixel(1, 1, plain));
            let mut texture = own.maps()[layer]
                .as_deref()
                .unwrap_or(&blank)
                .mapped(|pixel| {
                    let [red, green, blue, _] = fold(layer, pixel);
                    [red, green, blue, 255]
                });
            let first = texture.image[(0, 0)];
            if texture.image.pixels().all(|pixel| *pixel == first) {
                return Some(Texture::of(RgbaImage::from_pixel(1, 1, first)));
            }
            (texture.wrap, texture.mip_levels) = (blank.wrap, None);
            let times = if texture.is_pixelated && is_smooth {
                (SHARP / texture.longest()).clamp(1, 8)
            } else {
                1
            };
            Some(texture.resized(times * texture.size().0, times * texture.size().1))
        });
        Self { layers }
    }

    /// The size of the tile's largest layer, in pixels.
    pub fn size(&self) -> [u32; 2] {
        let sizes = self.layers.iter().flatten().map(Texture::size);
        sizes.fold([1, 1], |most, size| {
            [most[0].max(size.0), most[1].max(size.1)]
        })
    }
}
