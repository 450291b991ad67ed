//! Reads materials.

use super::KEEP;
use super::extensions::{SPECULAR_GLOSSINESS, TRANSFORM, is_of_material};
use super::read::{Reader, extras};
use crate::texture::check_pixels;
use crate::{Alpha, Color, Material, ModelError};
use glam::{Affine2, Vec2, Vec3};
use gltf::material::AlphaMode;
use serde_json::{Value, json};
use std::sync::Arc;

/// Whether a value of an extension is the one that it would have anyway.
fn is_usual(key: &str, value: &Value) -> bool {
    let is = |value: &Value, usual: f64| value.as_f64() == Some(usual);
    match key {
        "ior" => is(value, 1.5),
        "specularFactor" | "emissiveStrength" => is(value, 1.0),
        "clearcoatFactor" | "transmissionFactor" => is(value, 0.0),
        "specularColorFactor" => (0..3).all(|channel| is(&value[channel], 1.0)),
        _ => false,
    }
}

/// A value clamped between 0 and 1, with NaN taken as 1.
pub(super) fn fraction(value: f32) -> f32 {
    if value.is_nan() {
        1.0
    } else {
        value.clamp(0.0, 1.0)
    }
}

/// The set of UVs and any transform of each map that a material has, the colour map first.
fn maps(material: &gltf::Material) -> Vec<(u32, Option<Value>)> {
    let plain = |map: gltf::texture::Info| {
        let moved = map.texture_transform().map(|moved| json!({ "offset": moved.offset(), "rotation": moved.rotation(), "scale": moved.scale(), "texCoord": moved.tex_coord() }));
        (map.tex_coord(), moved)
    };
    let surface = material.pbr_metallic_roughness();
    let maps = [
        surface.base_color_texture().map(plain),
        material
            .normal_texture()
            .map(|map| (map.tex_coord(), map.extension_value(TRANSFORM).cloned())),
        surface.metallic_roughness_texture().map(plain),
        material.emissive_texture().map(plain),
        material
            .occlusion_texture()
            .map(|map| (map.tex_coord(), map.extension_value(TRANSFORM).cloned())),
    ];
    maps.into_iter().flatten().collect()
}

/// Which set of UVs each of a material's maps uses, and how it moves them.
fn mappings(material: &gltf::Material) -> Vec<(u32, Affine2)> {
    let mapping = |(set, moved): (u32, Option<Value>)| {
        let moved = moved.unwrap_or_default();
        let number = |value: &Value, usual| value.as_f64().map_or(usual, |value| value as f32);
        let pair = |key: &str, usual| {
            Vec2::new(number(&moved[key][0], usual), number(&moved[key][1], usual))
        };
        let transform = Affine2::from_scale_angle_translation(
            pair("scale", 1.0),
            -number(&moved["rotation"], 0.0),
            pair("offset", 0.0),
        );
        (
            moved["texCoord"].as_u64().map_or(set, |set| set as u32),
            transform,
        )
    };
    maps(material).into_iter().map(mapping).collect()
}

/// The UV set and transform of a material's first map, which all its maps must share.
pub(super) fn uv_mapping(material: &gltf::Material) -> (u32, Affine2) {
    mappings(material)
        .first()
        .copied()
        .unwrap_or((0, Affine2::IDENTITY))
}

impl Reader<'_> {
    pub(super) fn material(&mut self, source: &gltf::Material) -> Result<Material, ModelError> {
        if let Some(known) = self.materials.get(&source.index()) {
            return Ok(known.clone());
        }
        let mut material = self.core_material(source);
        self.add_extensions(source, &mut material)?;
        self.materials.insert(source.index(), material.clone());
        Ok(material)
    }

    fn core_material(&mut self, source: &gltf::Material) -> Material {
        let surface = source.pbr_metallic_roughness();
        let [red, green, blue, opacity] = surface.base_color_factor().map(fraction);
        let mut material = Material {
            roughness: fraction(surface.roughness_factor()),
            metallic: fraction(surface.metallic_factor()),
            emissive: Color(source.emissive_factor().map(fraction).into()),
            normal_scale: source
                .normal_texture()
                .map(|map| map.scale())
                .filter(|scale| scale.is_finite())
                .unwrap_or(1.0),
            occlusion_strength: source
                .occlusion_texture()
                .map_or(1.0, |map| fraction(map.strength())),
            is_double_sided: source.double_sided(),
            keeps_maps: extras(source.extras())
                .is_some_and(|extras| extras[KEEP] == true || extras[KEEP] == 1),
            ..Material::new(
                source.name().unwrap_or_default(),
                Color(Vec3::new(red, green, blue)),
            )
        };
        (material.alpha, material.opacity) = match source.alpha_mode() {
            AlphaMode::Opaque => (Alpha::Opaque, 1.0),
            AlphaMode::Mask => (
                Alpha::Mask(fraction(source.alpha_cutoff().unwrap_or(0.5))),
                opacity,
            ),
            AlphaMode::Blend => (Alpha::Blend, opacity),
        };

        let (mut mappings, own) = (mappings(source).into_iter(), uv_mapping(source));
        let name = material.name.escape_debug().to_string();
        let maps = [
            (
                &mut material.texture,
                surface.base_color_texture().map(|map| map.texture()),
            ),
            (
                &mut material.normal_map,
                source.normal_texture().map(|map| map.texture()),
            ),
            (
                &mut material.surface_map,
                surface
                    .metallic_roughness_texture()
                    .map(|map| map.texture()),
            ),
            (
                &mut material.emissive_map,
                source.emissive_texture().map(|map| map.texture()),
            ),
            (
                &mut material.occlusion_map,
                source.occlusion_texture().map(|map| map.texture()),
            ),
        ];
        for (slot, texture) in maps {
            match texture {
                Some(texture) if mappings.next() == Some(own) => *slot = self.texture(&texture),
                Some(_) => self.model.omit(
                    format!("a map of material `{name}` that has UVs of its own"),
                    false,
                ),
                None => {}
            }
        }
        if source.emissive_texture().is_some() && material.emissive_map.is_none() {
            material.emissive = Color::BLACK;
        }
        material
    }

    fn add_extensions(
        &mut self,
        source: &gltf::Material,
        material: &mut Material,
    ) -> Result<(), ModelError> {
        if let Some(values) = source.extension_value(SPECULAR_GLOSSINESS)
            && let Some(map) = &mut material.surface_map
        {
            self.textures.pixels += map.pixel_count();
            check_pixels(self.textures.pixels)?;
            let gloss = fraction(values["glossinessFactor"].as_f64().unwrap_or(1.0) as f32);
            *map = Arc::new(
                map.mapped(|[.., alpha]| [255, 255 - (f32::from(alpha) * gloss) as u8, 255, 255]),
            );
        }
        let name = material.name.escape_debug().to_string();
        let others = source
            .extensions()
            .into_iter()
            .flatten()
            .filter(|(name, _)| is_of_material(name) && *name != SPECULAR_GLOSSINESS);
        for (extension, values) in others {
            let mut values = values.as_object().cloned().unwrap_or_default();
            let before = values.len();
            values.retain(|key, _| !key.ends_with("Texture"));
            if values.len() < before {
                self.model
                    .omit(format!("the {extension} maps of material `{name}`"), false);
            }
            values.retain(|key, value| !is_usual(key, value));
            let is_idle = values.is_empty()
                && [
                    "ior",
                    "specular",
                    "emissive_strength",
                    "clearcoat",
                    "transmission",
                ]
                .iter()
                .any(|name| extension.strip_prefix("KHR_materials_") == Some(name));
            material
                .extensions
                .extend((!is_idle).then(|| (extension.clone(), values.into())));
        }
        if source.unlit() {
            material
                .extensions
                .insert("KHR_materials_unlit".into(), json!({}));
        }
        Ok(())
    }
}
