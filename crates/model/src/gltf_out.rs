//! Writes a model as binary glTF 2.0.

use crate::{Material, Mesh, Model, Texture};
use glam::Mat4;
use serde_json::{Value, json};

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;

impl Model {
    /// The bytes of a `.glb` file, with its textures inside.
    pub fn to_glb(&self) -> Vec<u8> {
        let mut file = Writer::default();
        let mut nodes = Vec::new();
        for (index, node) in self.nodes.iter().enumerate() {
            let mut entry = json!({ "name": node.name });
            if node.transform != Mat4::IDENTITY {
                entry["matrix"] = json!(node.transform.to_cols_array());
            }
            let drawn = node.parts.iter().filter(|p| p.mesh.triangle_count() > 0);
            let primitives: Vec<Value> = drawn
                .map(|part| file.primitive(&part.mesh, &part.material))
                .collect();
            if !primitives.is_empty() {
                let mesh = json!({ "name": node.name, "primitives": primitives });
                entry["mesh"] = json!(push(&mut file.meshes, mesh));
            }
            set_list(&mut entry, "children", self.children_of(Some(index)));
            nodes.push(entry);
        }
        let mut scene = json!({});
        set_list(&mut scene, "nodes", self.children_of(None));
        file.finish(nodes, scene)
    }

    fn children_of(&self, parent: Option<usize>) -> Vec<Value> {
        let children = (0..self.nodes.len()).filter(|&i| self.nodes[i].parent == parent);
        children.map(Value::from).collect()
    }
}

#[derive(Default)]
struct Writer<'a> {
    binary: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    meshes: Vec<Value>,
    materials: Vec<Value>,
    textures: Vec<&'a Texture>,
}

impl<'a> Writer<'a> {
    fn view(&mut self, bytes: impl Iterator<Item = u8>, target: Option<u32>) -> usize {
        let start = self.binary.len();
        self.binary.extend(bytes);
        let length = self.binary.len() - start;
        pad(&mut self.binary, 0);
        let mut view = json!({ "buffer": 0, "byteOffset": start, "byteLength": length });
        if let Some(target) = target {
            view["target"] = json!(target);
        }
        push(&mut self.views, view)
    }

    fn floats<const N: usize>(&mut self, rows: impl ExactSizeIterator<Item = [f32; N]>) -> usize {
        let count = rows.len();
        let bytes = rows.flatten().flat_map(f32::to_le_bytes);
        let view = self.view(bytes, Some(VERTEX_BUFFER));
        let accessor = json!({
            "bufferView": view, "componentType": FLOAT, "count": count, "type": format!("VEC{N}"),
        });
        push(&mut self.accessors, accessor)
    }

    fn primitive(&mut self, mesh: &Mesh, material: &'a Material) -> Value {
        let vertices = || mesh.vertices.iter();
        let position = self.floats(vertices().map(|v| v.position.to_array()));
        if let Some((least, greatest)) = mesh.bounds() {
            self.accessors[position]["min"] = json!(least.to_array());
            self.accessors[position]["max"] = json!(greatest.to_array());
        }
        let mut attributes = json!({
            "POSITION": position,
            "NORMAL": self.floats(vertices().map(|v| v.normal.to_array())),
        });
        if material.texture.is_some() || vertices().any(|v| v.uv != glam::Vec2::ZERO) {
            attributes["TEXCOORD_0"] = json!(self.floats(vertices().map(|v| v.uv.to_array())));
        }
        if vertices().any(|v| v.color != crate::Color::WHITE) {
            attributes["COLOR_0"] = json!(self.floats(vertices().map(|v| v.color.0.to_array())));
        }

        let bytes = mesh.indices.iter().flat_map(|index| index.to_le_bytes());
        let view = self.view(bytes, Some(INDEX_BUFFER));
        let indices = json!({
            "bufferView": view, "componentType": UNSIGNED_INT,
            "count": mesh.indices.len(), "type": "SCALAR",
        });
        json!({
            "attributes": attributes,
            "indices": push(&mut self.accessors, indices),
            "material": self.material(material),
        })
    }

    fn material(&mut self, material: &'a Material) -> usize {
        let mut surface = json!({
            "baseColorFactor": material.color.0.extend(1.0).to_array(),
            "metallicFactor": 0.0,
            "roughnessFactor": material.roughness,
        });
        if let Some(texture) = &material.texture {
            let index = push_once(&mut self.textures, texture.as_ref());
            surface["baseColorTexture"] = json!({ "index": index });
        }
        let entry = json!({
            "name": material.name,
            "pbrMetallicRoughness": surface,
            "emissiveFactor": material.emissive.0.to_array(),
        });
        push_once(&mut self.materials, entry)
    }

    fn finish(mut self, nodes: Vec<Value>, scene: Value) -> Vec<u8> {
        let (mut images, mut textures) = (Vec::new(), Vec::new());
        for texture in std::mem::take(&mut self.textures) {
            let view = self.view(texture.to_png().into_iter(), None);
            let image = json!({ "bufferView": view, "mimeType": "image/png" });
            textures.push(json!({ "source": push(&mut images, image) }));
        }
        let mut root = json!({
            "asset": { "version": "2.0", "generator": "Switchback" },
            "scene": 0,
            "scenes": [scene],
        });
        set_list(&mut root, "nodes", nodes);
        set_list(&mut root, "meshes", self.meshes);
        set_list(&mut root, "materials", self.materials);
        set_list(&mut root, "textures", textures);
        set_list(&mut root, "images", images);
        set_list(&mut root, "accessors", self.accessors);
        set_list(&mut root, "bufferViews", self.views);
        if !self.binary.is_empty() {
            root["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        }
        let mut text = root.to_string().into_bytes();
        pad(&mut text, b' ');

        let mut chunks = Vec::new();
        for (tag, bytes) in [(b"JSON", text), (b"BIN\0", self.binary)] {
            if !bytes.is_empty() {
                chunks.extend((bytes.len() as u32).to_le_bytes());
                chunks.extend(tag);
                chunks.extend(bytes);
            }
        }
        let length = 12 + chunks.len() as u32;
        [
            b"glTF",
            &2u32.to_le_bytes(),
            &length.to_le_bytes(),
            &chunks[..],
        ]
        .concat()
    }
}

fn push<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}

fn push_once<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    let known = list.iter().position(|other| *other == item);
    known.unwrap_or_else(|| push(list, item))
}

/// glTF forbids empty lists.
fn set_list(object: &mut Value, key: &str, list: Vec<Value>) {
    if !list.is_empty() {
        object[key] = Value::Array(list);
    }
}

fn pad(bytes: &mut Vec<u8>, filler: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), filler);
}
