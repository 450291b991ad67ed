//! Writes a model as binary glTF 2.0.

use super::extensions::{LIGHTS, POINTER};
use super::write_data::Data;
use super::write_material::set;
use crate::texture::Pixels;
use crate::{Clip, Color, Interpolation, Model, Node, Part, Property, Skin};
use glam::{Mat4, Vec2};
use indexmap::IndexMap;
use serde_json::{Map, Value, json};

#[derive(Default)]
pub(super) struct Writer<'a> {
    pub data: Data,
    /// The index of each image so far.
    pub images: IndexMap<&'a Pixels, usize>,
    /// The index of the camera of each node that has one.
    cameras: IndexMap<usize, usize>,
}

/// A JSON list, or `None` if it is empty, which glTF forbids.
fn list<T: Into<Value>>(items: Vec<T>) -> Option<Value> {
    (!items.is_empty()).then(|| items.into())
}

impl Model {
    /// The bytes of a `.glb` file, with its textures inside.
    pub fn to_glb(&self) -> Vec<u8> {
        let mut file = Writer::default();
        let (mut roots, mut children) = (Vec::new(), vec![Vec::new(); self.nodes.len()]);
        for (index, node) in self.nodes.iter().enumerate() {
            node.parent
                .map_or(&mut roots, |parent| &mut children[parent])
                .push(index);
        }
        for ((node, children), is_animated) in self.nodes.iter().zip(children).zip(self.animated())
        {
            let mut entry = file.node(node, is_animated);
            set(&mut entry, "children", list(children));
            let camera = entry["camera"].as_u64();
            let index = file.data.push("nodes", entry);
            file.cameras
                .extend(camera.map(|camera| (index, camera as usize)));
        }
        for skin in &self.skins {
            file.skin(skin);
        }
        for clip in &self.clips {
            file.clip(clip, &self.nodes);
        }

        let (mut scene, mut asset) = (
            json!({}),
            json!({ "version": "2.0", "generator": "Switchback" }),
        );
        set(&mut scene, "nodes", list(roots));
        set(
            &mut asset,
            "copyright",
            (!self.copyright.is_empty()).then(|| json!(self.copyright)),
        );
        let scene = file.data.push("scenes", scene);
        file.data.finish(Map::from_iter([
            ("asset".into(), asset),
            ("scene".into(), scene.into()),
        ]))
    }
}

fn drawn(node: &Node) -> impl Iterator<Item = &Part> {
    node.parts
        .iter()
        .filter(|part| part.mesh.triangle_count() > 0)
}

impl<'a> Writer<'a> {
    fn node(&mut self, node: &'a Node, is_animated: bool) -> Value {
        let (mut entry, rest) = (json!({ "name": node.name }), node.rest());
        // A matrix is exact, but glTF allows none that flattens or that is animated.
        if is_animated || node.transform.determinant() == 0.0 {
            entry["translation"] = json!(rest.translation.to_array());
            entry["rotation"] = json!(rest.rotation.to_array());
            entry["scale"] = json!(rest.scale.to_array());
        } else if node.transform != Mat4::IDENTITY {
            entry["matrix"] = json!(node.transform.to_cols_array());
        }
        if let Some(first) = drawn(node).next() {
            let primitives: Vec<Value> = drawn(node)
                .map(|part| self.primitive(part, node.skin.is_some()))
                .collect();
            let (mut mesh, morphs) = (
                json!({ "name": node.name, "primitives": primitives }),
                &first.mesh.morphs,
            );
            set(
                &mut mesh,
                "weights",
                list(morphs.iter().map(|morph| morph.weight).collect()),
            );
            let names = list(morphs.iter().map(|morph| &*morph.name).collect());
            set(
                &mut mesh,
                "extras",
                names.map(|names| json!({ "targetNames": names })),
            );
            entry["mesh"] = json!(self.data.push("meshes", mesh));
            set(&mut entry, "skin", node.skin.map(Value::from));
        }
        let passthrough = node.passthrough.clone();
        set(&mut entry, "extras", passthrough.extras);
        set(
            &mut entry,
            "camera",
            passthrough
                .camera
                .map(|camera| self.data.push("cameras", camera).into()),
        );
        if let Some(light) = passthrough.light {
            self.data.push_once("extensionsUsed", json!(LIGHTS));
            entry["extensions"] = json!({ LIGHTS: { "light": self.data.push("lights", light) } });
        }
        entry
    }

    fn primitive(&mut self, Part { mesh, material }: &'a Part, is_skinned: bool) -> Value {
        let (data, vertices, plain) = (&mut self.data, || mesh.vertices.iter(), || json!({}));
        let mut attributes = json!({
            "POSITION": data.positions(vertices().map(|v| v.position)),
            "NORMAL": data.attribute(vertices().map(|v| v.normal.to_array()), plain()),
        });
        if material.textures().next().is_some() || vertices().any(|v| v.uv != Vec2::ZERO) {
            attributes["TEXCOORD_0"] =
                json!(data.attribute(vertices().map(|v| v.uv.to_array()), plain()));
        }
        if vertices().any(|v| v.color != Color::WHITE) {
            let colors =
                vertices().map(|v| v.color.0.to_array().map(|light| light.clamp(0.0, 1.0)));
            attributes["COLOR_0"] = json!(data.attribute(colors, plain()));
        }
        if is_skinned {
            attributes["JOINTS_0"] =
                json!(data.joints(mesh.weights.iter().map(|weights| weights.joints)));
            attributes["WEIGHTS_0"] = json!(data.attribute(
                mesh.weights.iter().map(|weights| weights.fractions),
                plain()
            ));
        }
        let mut targets = Vec::new();
        for morph in &mesh.morphs {
            let mut target = json!({ "POSITION": data.positions(morph.positions.iter().copied()) });
            if !morph.normals.is_empty() {
                target["NORMAL"] = json!(data.attribute(
                    morph.normals.iter().map(|change| change.to_array()),
                    plain()
                ));
            }
            targets.push(target);
        }
        let mut entry = json!({ "attributes": attributes, "indices": data.indices(&mesh.indices), "material": self.material(material) });
        set(&mut entry, "targets", list(targets));
        entry
    }

    fn skin(&mut self, skin: &Skin) {
        let matrices: Vec<f32> = skin
            .joints
            .iter()
            .flat_map(|joint| joint.inverse_bind.to_cols_array())
            .collect();
        let joints: Vec<usize> = skin.joints.iter().map(|joint| joint.node).collect();
        let entry = json!({ "joints": joints, "inverseBindMatrices": self.data.numbers(&matrices.into(), 16) });
        self.data.push("skins", entry);
    }

    fn clip(&mut self, clip: &Clip, nodes: &[Node]) {
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        for channel in &clip.channels {
            let (path, width) = match channel.property() {
                Property::Translation => ("translation", 3),
                Property::Rotation => ("rotation", 4),
                Property::Scale => ("scale", 3),
                Property::Morphs if drawn(&nodes[channel.node]).next().is_none() => continue,
                Property::Morphs => ("weights", 1),
                Property::FieldOfView => ("pointer", 1),
            };
            let target = match (channel.property(), self.cameras.get(&channel.node)) {
                (Property::FieldOfView, None) => continue,
                (Property::FieldOfView, Some(camera)) => {
                    self.data.push_once("extensionsUsed", json!(POINTER));
                    let pointer = format!("/cameras/{camera}/perspective/yfov");
                    json!({ "path": path, "extensions": { POINTER: { "pointer": pointer } } })
                }
                _ => json!({ "node": channel.node, "path": path }),
            };
            let mut sampler = json!({ "input": self.data.numbers(&channel.times, 1), "output": self.data.numbers(&channel.values, width) });
            let interpolation = match channel.interpolation {
                Interpolation::Step => Some(json!("STEP")),
                Interpolation::Linear => None,
                Interpolation::Cubic => Some(json!("CUBICSPLINE")),
            };
            set(&mut sampler, "interpolation", interpolation);
            channels.push(json!({ "sampler": samplers.len(), "target": target }));
            samplers.push(sampler);
        }
        if !channels.is_empty() {
            let mut entry = json!({ "channels": channels, "samplers": samplers });
            set(
                &mut entry,
                "name",
                (!clip.name.is_empty()).then(|| json!(clip.name)),
            );
            self.data.push("animations", entry);
        }
    }
}
