//! How surfaces look.

use crate::{Color, Texture};
use serde_json::{Map, Value, json};
use std::sync::Arc;

const GLOW: &str = "KHR_materials_emissive_strength";
const TRANSMISSION: &str = "KHR_materials_transmission";
const VOLUME: &str = "KHR_materials_volume";

/// What a material looks like. One can stand in for another that has the same look.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Look {
    numbers: [u32; 12],
    is_double_sided: bool,
    /// The name of a material that is marked to be kept.
    name: Option<String>,
    extensions: Map<String, Value>,
    maps: [Option<Arc<Texture>>; 5],
}

/// A metallic-roughness material, as glTF has it. All its maps use the same UVs.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The material's name, which may be empty.
    pub name: String,
    /// The base colour, which multiplies the texture and the vertex colours.
    pub color: Color,
    /// The colour map, if there is one.
    pub texture: Option<Arc<Texture>>,
    /// The roughness, from 0, a mirror, to 1, chalk.
    pub roughness: f32,
    /// The metalness, from 0, paint, to 1, bare metal.
    pub metallic: f32,
    /// The metallic-roughness map. Its green multiplies `roughness`, and its blue `metallic`.
    pub surface_map: Option<Arc<Texture>>,
    /// The light that the surface gives off.
    pub emissive: Color,
    /// The emissive map, which multiplies `emissive`.
    pub emissive_map: Option<Arc<Texture>>,
    /// Normals in tangent space, with green towards the top of the image.
    pub normal_map: Option<Arc<Texture>>,
    /// Multiplies the slopes in `normal_map`.
    pub normal_scale: f32,
    /// The ambient occlusion map. Its red is the fraction of the sky's light that arrives.
    pub occlusion_map: Option<Arc<Texture>>,
    /// How much `occlusion_map` counts, from 0 to 1.
    pub occlusion_strength: f32,
    /// What the colour map's alpha does.
    pub alpha: Alpha,
    /// The factor that multiplies the colour map's alpha.
    pub opacity: f32,
    /// Whether faces show from behind too.
    pub is_double_sided: bool,
    /// Whether the material keeps its own maps, and stays out of any atlas. In glTF, this is `keep`
    /// among its extras.
    pub keeps_maps: bool,
    /// glTF extensions that are only numbers, and so can be passed on unread.
    pub(crate) extensions: Map<String, Value>,
}

/// Whether what is behind a surface shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alpha {
    /// The surface is opaque, and its alpha is ignored.
    Opaque,
    /// The surface is cut away where its alpha is under this.
    Mask(f32),
    /// The surface is blended with what is behind it.
    Blend,
}

impl Default for Material {
    fn default() -> Self {
        Self::new("", Color::WHITE)
    }
}

impl Material {
    /// A matt material of one colour.
    pub fn new(name: &str, color: Color) -> Self {
        Self {
            name: name.to_owned(),
            color,
            texture: None,
            roughness: 1.0,
            metallic: 0.0,
            surface_map: None,
            emissive: Color::BLACK,
            emissive_map: None,
            normal_map: None,
            normal_scale: 1.0,
            occlusion_map: None,
            occlusion_strength: 1.0,
            alpha: Alpha::Opaque,
            opacity: 1.0,
            is_double_sided: false,
            keeps_maps: false,
            extensions: Map::new(),
        }
    }

    /// A material that shows its vertices' colours as they are, whatever the light.
    pub fn unlit(name: &str) -> Self {
        let mut material = Self::new(name, Color::WHITE);
        material
            .extensions
            .insert("KHR_materials_unlit".into(), json!({}));
        material
    }

    /// The maps, in the order colour, metallic-roughness, emissive, normal and occlusion.
    pub(crate) fn maps(&self) -> [&Option<Arc<Texture>>; 5] {
        [
            &self.texture,
            &self.surface_map,
            &self.emissive_map,
            &self.normal_map,
            &self.occlusion_map,
        ]
    }

    pub(crate) fn maps_mut(&mut self) -> [&mut Option<Arc<Texture>>; 5] {
        [
            &mut self.texture,
            &mut self.surface_map,
            &mut self.emissive_map,
            &mut self.normal_map,
            &mut self.occlusion_map,
        ]
    }

    pub(crate) fn textures(&self) -> impl Iterator<Item = &Arc<Texture>> {
        self.maps().into_iter().flatten()
    }

    /// How many times brighter than `emissive` the material glows.
    pub(crate) fn glow_strength(&self) -> f32 {
        self.extensions
            .get(GLOW)
            .and_then(|own| own["emissiveStrength"].as_f64())
            .map_or(1.0, |strength| strength.clamp(0.0, 1e9) as f32)
    }

    pub(crate) fn set_glow_strength(&mut self, strength: f32) {
        self.extensions.extend(
            (strength != 1.0).then(|| (GLOW.to_owned(), json!({ "emissiveStrength": strength }))),
        );
    }

    /// The extensions that an atlas cannot fold into its maps.
    pub(crate) fn fixed_extensions(&self) -> Map<String, Value> {
        self.extensions
            .clone()
            .into_iter()
            .filter(|own| own.0 != GLOW)
            .collect()
    }

    /// The fraction of light that passes through, as glTF's glass has it, apart from any alpha.
    pub fn transmission(&self) -> f32 {
        let factor = self
            .extensions
            .get(TRANSMISSION)
            .and_then(|own| own["transmissionFactor"].as_f64());
        factor.map_or(0.0, |factor| factor.clamp(0.0, 1.0) as f32)
    }

    /// Scales the thickness of its volume, which is in its mesh's own units.
    pub(crate) fn scale_thickness(&mut self, scale: f64) {
        let thickness = self
            .extensions
            .get_mut(VOLUME)
            .and_then(|own| own.get_mut("thicknessFactor"));
        if let Some(thickness) = thickness
            && let Some(scaled) = thickness.as_f64().map(|own| (own * scale) as f32)
            && scaled.is_finite()
        {
            *thickness = json!(scaled);
        }
    }

    pub(crate) fn look(&self) -> Look {
        let cutoff = match self.alpha {
            Alpha::Opaque => -1.0,
            Alpha::Blend => -2.0,
            Alpha::Mask(cutoff) => cutoff,
        };
        let (color, glow) = (self.color.0, self.emissive.0);
        let numbers = [
            color.x,
            color.y,
            color.z,
            glow.x,
            glow.y,
            glow.z,
            self.roughness,
            self.metallic,
            self.normal_scale,
            self.occlusion_strength,
            self.opacity,
            cutoff,
        ];
        Look {
            numbers: numbers.map(|number| (number + 0.0).to_bits()),
            is_double_sided: self.is_double_sided,
            name: self.keeps_maps.then(|| self.name.clone()),
            extensions: self.extensions.clone(),
            maps: self.maps().map(Clone::clone),
        }
    }
}
