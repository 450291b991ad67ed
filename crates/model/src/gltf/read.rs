//! Reads `.glb` and `.gltf` files.

use super::buffers::{Buffers, Load};
use super::extensions::{INSTANCING, LIGHTS, VISIBILITY, aside, is_read};
use super::parse::parse;
use super::read_mesh::{instance_count, room_for};
use super::read_texture::Textures;
use super::{KEEP, invalid};
use crate::error::MAX_INDICES;
use crate::pose::unit;
use crate::{Material, Model, ModelError, Node, Transform};
use glam::{Mat4, Vec3, Vec4};
use gltf::Document;
use gltf::accessor::Dimensions;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

impl Model {
    /// Reads the default scene of a `.glb`, `.gltf` or `.vrm` file, with its skins and clips.
    ///
    /// `load` is asked for each other file that the model names, by its relative path. A texture
    /// that cannot be had is left out, and noted in [`Model::warnings`].
    pub fn from_gltf(
        bytes: &[u8],
        mut load: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, ModelError> {
        read(bytes, &mut load)
    }
}

fn read(bytes: &[u8], load: Load) -> Result<Model, ModelError> {
    let mut model = Model::default();
    let (document, binary) = parse(bytes, &mut model)?;
    let (tree, loose) = (tree(&document)?, loose_meshes(&document));
    let meshes = tree
        .iter()
        .filter_map(|(node, _)| Some((node.mesh()?, instance_count(&document, node))));
    let rooms: Vec<usize> = document.meshes().map(|mesh| room_for(&mesh)).collect();
    let needed = meshes
        .chain(loose.clone().map(|mesh| (mesh, 1)))
        .map(|(mesh, copies)| rooms[mesh.index()].saturating_mul(copies));
    if needed.fold(0, usize::saturating_add) > MAX_INDICES {
        return Err(ModelError::TooLarge);
    }

    let buffers = Buffers::new(&document, binary, load)?;
    let mut reader = Reader {
        document: &document,
        textures: Textures::new(&document, &buffers, load)?,
        buffers: &buffers,
        materials: BTreeMap::new(),
        room: MAX_INDICES,
        places: vec![None; document.nodes().len()],
        hidden: BTreeSet::new(),
        model,
    };
    for (node, parent) in &tree {
        reader.add_node(node, parent.and_then(|parent| reader.places[parent]))?;
    }
    for mesh in loose {
        let parts = reader.parts(&mesh, None)?;
        reader
            .model
            .add_node(mesh.name().unwrap_or_default(), Mat4::IDENTITY, parts);
    }
    reader.add_skins()?;
    reader.add_clips()?;
    reader.note_the_rest();
    Ok(reader.model)
}

/// The nodes to read, each after its parent and with that parent's index. They are those of the
/// default scene, or of the first that is not empty, or else all.
fn tree(document: &Document) -> Result<Vec<(gltf::Node<'_>, Option<usize>)>, ModelError> {
    let mut scenes = document
        .default_scene()
        .into_iter()
        .chain(document.scenes());
    let roots: Vec<gltf::Node> = match scenes.find(|scene| scene.nodes().len() > 0) {
        Some(scene) => scene.nodes().collect(),
        None => {
            let children: BTreeSet<usize> = document
                .nodes()
                .flat_map(|node| node.children())
                .map(|child| child.index())
                .collect();
            document
                .nodes()
                .filter(|node| !children.contains(&node.index()))
                .collect()
        }
    };
    let mut waiting: Vec<_> = roots.into_iter().rev().map(|node| (node, None)).collect();
    let (mut tree, mut seen) = (Vec::new(), BTreeSet::new());
    while let Some((node, parent)) = waiting.pop() {
        if !seen.insert(node.index()) {
            return Err(invalid("a node has more than one parent"));
        }
        let first_child = waiting.len();
        waiting.extend(node.children().map(|child| (child, Some(node.index()))));
        waiting[first_child..].reverse();
        tree.push((node, parent));
    }
    Ok(tree)
}

/// The meshes of a file that is a library of them, and has no nodes.
fn loose_meshes(document: &Document) -> impl Iterator<Item = gltf::Mesh<'_>> + Clone {
    document.meshes().filter(|_| document.nodes().len() == 0)
}

pub(super) struct Reader<'a> {
    pub document: &'a Document,
    pub buffers: &'a Buffers<'a>,
    pub textures: Textures<'a>,
    /// The materials so far, by their index in the file.
    pub materials: BTreeMap<Option<usize>, Material>,
    /// How many more indices the model may have.
    pub room: usize,
    /// Where each of the file's nodes is in the model, if it is in the scene.
    pub places: Vec<Option<usize>>,
    /// The model's nodes that the file hides.
    hidden: BTreeSet<usize>,
    pub model: Model,
}

impl Reader<'_> {
    fn add_node(&mut self, source: &gltf::Node, parent: Option<usize>) -> Result<(), ModelError> {
        let (root, index) = (self.document.as_json(), self.model.nodes.len());
        let transform = usable(Mat4::from_cols_array_2d(&source.transform().matrix()))?;
        let mut node = Node::new(source.name().unwrap_or_default(), parent, transform);
        node.passthrough.extras = extras(source.extras());
        node.passthrough.camera = source
            .camera()
            .and_then(|camera| serde_json::to_value(&root.cameras[camera.index()]).ok());
        let light = source
            .extension_value(LIGHTS)
            .and_then(|own| own["light"].as_u64());
        let lights = self.document.extension_value(LIGHTS);
        node.passthrough.light = light
            .zip(lights)
            .and_then(|(index, all)| all["lights"].get(index as usize).cloned());
        self.model.nodes.push(node);
        self.places[source.index()] = Some(index);

        let is_hidden = source
            .extension_value(VISIBILITY)
            .is_some_and(|own| own["visible"] == false);
        if is_hidden || parent.is_some_and(|parent| self.hidden.contains(&parent)) {
            self.hidden.insert(index);
            self.model.omit("the meshes of its hidden nodes", true);
        } else if let Some(mesh) = source.mesh() {
            match source.extension_value(INSTANCING) {
                None => self.model.nodes[index].parts = self.parts(&mesh, Some(source))?,
                Some(values) => {
                    for place in self
                        .instances(&values["attributes"], instance_count(self.document, source))?
                    {
                        let parts = self.parts(&mesh, None)?;
                        let name = mesh.name().unwrap_or_default();
                        self.model.nodes.push(Node {
                            parts,
                            ..Node::new(name, Some(index), place)
                        });
                    }
                }
            }
        }
        Ok(())
    }

    /// The place of each copy of an instanced mesh.
    fn instances(&self, attributes: &Value, count: usize) -> Result<Vec<Mat4>, ModelError> {
        let numbers = |key: &str, shape| match accessor(self.document, &attributes[key]) {
            Some(data) => self.buffers.floats(&data, &[shape]),
            None => Ok(Vec::new()),
        };
        let (moves, turns, scales) = (
            numbers("TRANSLATION", Dimensions::Vec3)?,
            numbers("ROTATION", Dimensions::Vec4)?,
            numbers("SCALE", Dimensions::Vec3)?,
        );
        let place = |copy: usize| Transform {
            translation: moves
                .chunks(3)
                .nth(copy)
                .map_or(Vec3::ZERO, Vec3::from_slice),
            rotation: unit(turns.chunks(4).nth(copy).map_or(Vec4::W, Vec4::from_slice)),
            scale: scales
                .chunks(3)
                .nth(copy)
                .map_or(Vec3::ONE, Vec3::from_slice),
        };
        (0..count)
            .map(|copy| usable(place(copy).matrix()))
            .collect()
    }

    fn note_the_rest(&mut self) {
        let (document, model) = (self.document, &mut self.model);
        for name in document.extensions_used().filter(|name| !is_read(name)) {
            match aside(name) {
                Some(what) => model.omit(what, true),
                None => model.omit(format!("the extension {}", name.escape_debug()), false),
            }
        }
        let mut nodes = document.scenes().flat_map(|scene| scene.nodes());
        if nodes.any(|node| self.places[node.index()].is_none()) {
            model.omit("its other scenes", false);
        }
        let root = document.as_json();
        let others = root
            .animations
            .iter()
            .map(|own| &own.extras)
            .chain(root.scenes.iter().map(|own| &own.extras))
            .chain([&root.extras])
            .chain(root.meshes.iter().map(|own| &own.extras))
            .chain(root.materials.iter().map(|own| &own.extras));
        let is_unread = |own: Value| {
            own.as_object().is_none_or(|keys| {
                keys.keys()
                    .any(|key| ![KEEP, "targetNames"].contains(&&**key))
            })
        };
        if others.filter_map(extras).any(is_unread) {
            model.omit_idle("the extras of all but its nodes");
        }
        // A VRM file keeps its credit among its own settings.
        let credits = [
            ("VRMC_vrm", "/meta/copyrightInformation"),
            ("VRMC_vrm", "/meta/authors/0"),
            ("VRM", "/meta/author"),
        ];
        let credit = credits
            .iter()
            .find_map(|(name, place)| document.extension_value(name)?.pointer(place)?.as_str());
        model.copyright = root
            .asset
            .copyright
            .as_deref()
            .or(credit)
            .unwrap_or_default()
            .to_owned();
    }
}

fn usable(transform: Mat4) -> Result<Mat4, ModelError> {
    match transform.is_finite() && transform.row(3).abs_diff_eq(Vec4::W, 1e-6) {
        true => Ok(transform),
        false => Err(invalid("a node's transform is not a usable matrix")),
    }
}

/// The accessor whose index an extension gives.
pub(super) fn accessor<'a>(document: &'a Document, index: &Value) -> Option<gltf::Accessor<'a>> {
    document.accessors().nth(index.as_u64()?.try_into().ok()?)
}

pub(super) fn extras(raw: &gltf::json::Extras) -> Option<Value> {
    serde_json::from_str(raw.as_ref()?.get()).ok()
}
