//! Writes materials and their textures.

use super::write::Writer;
use super::{KEEP, MIP_LEVELS};
use crate::{Alpha, Material, Texture, Wrap};
use serde_json::{Value, json};

const NEAREST: u32 = 9728;
const LINEAR: u32 = 9729;
const LINEAR_MIPMAP_LINEAR: u32 = 9987;

impl<'a> Writer<'a> {
    pub(super) fn material(&mut self, material: &'a Material) -> usize {
        let mut entry = json!({
            "name": material.name,
            "pbrMetallicRoughness": {
                "baseColorFactor": material.color.0.extend(material.opacity).to_array(),
                "metallicFactor": material.metallic,
                "roughnessFactor": material.roughness,
            },
            "emissiveFactor": material.emissive.0.to_array(),
        });
        let [color, surface, emissive, normal, occlusion] =
            material.maps().map(|map| Some(self.texture(map.as_ref()?)));
        let plain = |index: usize| json!({ "index": index });
        for (key, map) in [
            ("baseColorTexture", color),
            ("metallicRoughnessTexture", surface),
        ] {
            set(&mut entry["pbrMetallicRoughness"], key, map.map(plain));
        }
        let (mode, cutoff) = match material.alpha {
            Alpha::Opaque => (None, None),
            Alpha::Mask(cutoff) => (Some(json!("MASK")), Some(json!(cutoff))),
            Alpha::Blend => (Some(json!("BLEND")), None),
        };
        for (key, value) in [
            ("emissiveTexture", emissive.map(plain)),
            (
                "normalTexture",
                normal.map(|index| json!({ "index": index, "scale": material.normal_scale })),
            ),
            (
                "occlusionTexture",
                occlusion.map(
                    |index| json!({ "index": index, "strength": material.occlusion_strength }),
                ),
            ),
            ("alphaMode", mode),
            ("alphaCutoff", cutoff),
            (
                "doubleSided",
                material.is_double_sided.then_some(json!(true)),
            ),
            ("extras", material.keeps_maps.then(|| json!({ KEEP: true }))),
            (
                "extensions",
                (!material.extensions.is_empty()).then(|| json!(material.extensions)),
            ),
        ] {
            set(&mut entry, key, value);
        }
        for name in material.extensions.keys() {
            self.data.push_once("extensionsUsed", json!(name));
        }
        self.data.push_once("materials", entry)
    }

    fn texture(&mut self, texture: &'a Texture) -> usize {
        let source = *self.images.entry(&texture.image).or_insert_with(|| {
            let (bytes, kind) = match &texture.jpeg {
                Some(jpeg) => (jpeg.to_vec(), "image/jpeg"),
                None => (texture.to_png(), "image/png"),
            };
            let view = self.data.view(bytes, None);
            self.data
                .push("images", json!({ "bufferView": view, "mimeType": kind }))
        });
        let [across, down] = texture.wrap.map(|wrap| match wrap {
            Wrap::Repeat => 10497,
            Wrap::Mirror => 33648,
            Wrap::Clamp => 33071,
        });
        let sampler = json!({
            "magFilter": if texture.is_pixelated { NEAREST } else { LINEAR },
            "minFilter": if texture.mip_levels == Some(1) { LINEAR } else { LINEAR_MIPMAP_LINEAR },
            "wrapS": across,
            "wrapT": down,
        });
        let mut entry =
            json!({ "source": source, "sampler": self.data.push_once("samplers", sampler) });
        set(
            &mut entry,
            "extras",
            texture
                .mip_levels
                .map(|levels| json!({ MIP_LEVELS: levels })),
        );
        self.data.push_once("textures", entry)
    }
}

pub(super) fn set(object: &mut Value, key: &str, value: Option<Value>) {
    if let Some(value) = value {
        object[key] = value;
    }
}
