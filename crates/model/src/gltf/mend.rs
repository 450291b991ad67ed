//! Rewrites the valid glTF that the `gltf` crate cannot parse, or would lose a part of, as glTF that
//! it can.

use super::extensions::{POINTER, SPECULAR_GLOSSINESS};
use crate::Model;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// The text of a document, mended. What is dropped is noted among the model's omissions.
pub(super) fn mended(text: &[u8], model: &mut Model) -> serde_json::Result<Vec<u8>> {
    type Mend = fn(&mut Value, &mut Model);
    let menders: [(&str, Mend); 12] = [
        ("accessors", |_, _| {}),
        ("bufferViews", |_, _| {}),
        ("buffers", |_, _| {}),
        ("images", |_, _| {}),
        ("nodes", |_, _| {}),
        ("samplers", |_, _| {}),
        ("skins", |_, _| {}),
        ("textures", |_, _| {}),
        ("scenes", scene),
        ("materials", material),
        ("meshes", mesh),
        ("animations", animation),
    ];
    let mut root: BTreeMap<String, Box<RawValue>> = serde_json::from_slice(text)?;
    for (key, mend) in menders {
        let Some(list) = root.get_mut(key) else {
            continue;
        };
        // A `Value` is twenty times the size of its text, so only one entry is held as one.
        let mut entries: Vec<Box<RawValue>> = serde_json::from_str(list.get())?;
        for entry in &mut entries {
            let mut value: Value = serde_json::from_str(entry.get())?;
            if value.is_object() {
                whole_numbers(&mut value);
                mend(&mut value, model);
                *entry = to_raw_value(&value)?;
            }
        }
        *list = to_raw_value(&entries)?;
    }
    serde_json::to_vec(&root)
}

/// glTF lets an index or a count be written as `4.0`. Extensions and extras are passed on as they are.
fn whole_numbers(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(whole_numbers),
        Value::Object(table) => {
            let own = table.iter_mut().filter(|entry| !entry.0.starts_with("ext"));
            own.for_each(|entry| whole_numbers(entry.1));
        }
        _ => {
            if let Some(number) = value
                .as_f64()
                .filter(|own| own.is_sign_positive() && *own == f64::from(*own as u32))
            {
                *value = json!(number as u32);
            }
        }
    }
}

fn scene(scene: &mut Value, _: &mut Model) {
    if scene["nodes"].is_null() {
        scene["nodes"] = json!([]);
    }
}

/// Gives a specular-glossiness material the nearest metallic-roughness values. Its glossiness map
/// takes the place of the roughness map, and is turned into one when it is decoded.
fn material(material: &mut Value, model: &mut Model) {
    let source = &material["extensions"][SPECULAR_GLOSSINESS];
    if !source.is_object() {
        return;
    }
    let number = |value: &Value| value.as_f64().unwrap_or(1.0);
    let [diffuse, specular] = ["diffuseFactor", "specularFactor"]
        .map(|key| [0, 1, 2, 3].map(|channel| number(&source[key][channel])));
    let brightest = |color: [f64; 4]| color[0].max(color[1]).max(color[2]);
    let gloss_map = &source["specularGlossinessTexture"];
    // A metal has no diffuse colour, and shows its specular one.
    let is_metal = brightest(diffuse) < 0.03 && brightest(specular) > 0.4;
    let [red, green, blue, _] = if is_metal { specular } else { diffuse };
    material["pbrMetallicRoughness"] = json!({
        "baseColorFactor": [red, green, blue, diffuse[3]],
        "baseColorTexture": source["diffuseTexture"],
        "metallicFactor": f64::from(u8::from(is_metal)),
        "roughnessFactor": if gloss_map.is_null() { 1.0 - number(&source["glossinessFactor"]) } else { 1.0 },
        "metallicRoughnessTexture": gloss_map,
    });
    model.omit("the specular colours of its specular-glossiness materials, which become metallic-roughness ones", true);
}

fn mesh(mesh: &mut Value, model: &mut Model) {
    let primitives = mesh.get_mut("primitives").and_then(Value::as_array_mut);
    for primitive in primitives.into_iter().flatten() {
        let targets = primitive["targets"].as_array().into_iter().flatten();
        for name in targets
            .filter_map(Value::as_object)
            .flat_map(|target| target.keys())
        {
            if name.starts_with("COLOR_") {
                model.omit(
                    format!(
                        "the change of colour ({}) in its morph targets",
                        name.escape_debug()
                    ),
                    false,
                );
            } else if name.starts_with("TEXCOORD_") {
                model.omit(
                    format!(
                        "the change of UVs ({}) in its morph targets",
                        name.escape_debug()
                    ),
                    false,
                );
            }
        }
        // An extension's own attribute is named `extension:NAME`.
        if let Some(attributes) = primitive
            .get_mut("attributes")
            .and_then(Value::as_object_mut)
        {
            attributes.retain(|name, _| !name.contains(':'));
        }
    }
}

/// Leaves only channels that move a node, with any pointer to a node's transform spelt the usual way.
fn animation(animation: &mut Value, model: &mut Model) {
    let Some(channels) = animation.get_mut("channels").and_then(Value::as_array_mut) else {
        return;
    };
    channels.retain_mut(|channel| {
        let target = &channel["target"];
        let Some(pointer) = target["extensions"][POINTER]["pointer"].as_str() else {
            if target["node"].is_null() {
                model.omit("animation channels that name no node", true);
            }
            return !target["node"].is_null();
        };
        if let [
            "",
            "nodes",
            node,
            path @ ("translation" | "rotation" | "scale" | "weights"),
        ] = pointer.split('/').collect::<Vec<_>>()[..]
            && let Ok(node) = node.parse::<u32>()
        {
            channel["target"] = json!({ "node": node, "path": path });
            return true;
        }
        model.omit(
            format!("the animation of {} ({POINTER})", pointer.escape_debug()),
            true,
        );
        false
    });
}
