//! Reads `.obj` files and their `.mtl` materials.

mod geometry;
mod library;
mod map;
mod statement;

use crate::error::MAX_INDICES;
use crate::{Model, ModelError, Node, Part, decode_text};
use geometry::{Face, Geometry};
use glam::Mat4;
use library::Library;
use statement::statements;
use std::collections::BTreeMap;

/// The most groups, counting each of their materials apart.
const MAX_PARTS: usize = 400_000;

/// The faces that follow an `o` or a `g`.
#[derive(Default)]
struct Group {
    object: String,
    name: String,
    /// Each material's name, with its faces, in order of first use.
    parts: Vec<(String, Vec<Face>)>,
    places: BTreeMap<String, usize>,
}

impl Group {
    fn faces_of(&mut self, material: &str) -> &mut Vec<Face> {
        let place = self.places.get(material).copied().unwrap_or_else(|| {
            self.places.insert(material.to_owned(), self.parts.len());
            self.parts.push((material.to_owned(), Vec::new()));
            self.parts.len() - 1
        });
        &mut self.parts[place].1
    }
}

impl Model {
    /// Reads an OBJ file, with a node for each of its objects and groups.
    ///
    /// `load` is asked for each other file that the model names. Materials and textures that
    /// cannot be had are left out, and noted in [`Model::warnings`].
    pub fn from_obj(
        bytes: &[u8],
        load: impl Fn(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, ModelError> {
        let text = decode_text(bytes);
        check_size(&text)?;
        let (mut model, mut library) = (Self::default(), Library::new(&load));
        let (mut geometry, mut groups) = (Geometry::default(), Vec::new());
        let (mut group, mut material, mut smoothing) = (Group::default(), String::new(), 0);
        let mut part_count = 0;
        for statement in statements(&text) {
            let name = || statement.rest().chars().take(500).collect::<String>();
            match statement.keyword() {
                "v" => geometry.add_position(&statement)?,
                "vt" => geometry.add_uv(&statement),
                "vn" => geometry.add_normal(&statement),
                "f" => {
                    if let Some(face) = geometry.face(&statement, smoothing)? {
                        let faces = group.faces_of(&material);
                        part_count += usize::from(faces.is_empty());
                        faces.push(face);
                    }
                }
                keyword @ ("o" | "g") => {
                    let (object, name) = match keyword {
                        "o" => (name(), String::new()),
                        _ => (group.object.clone(), name()),
                    };
                    let next = Group {
                        object,
                        name,
                        ..Group::default()
                    };
                    let done = std::mem::replace(&mut group, next);
                    groups.extend((!done.parts.is_empty()).then_some(done));
                }
                "s" => {
                    smoothing = match statement.words().next() {
                        None | Some("off") => 0,
                        Some(number) => number.parse().unwrap_or(1),
                    }
                }
                "usemtl" => material = name(),
                "mtllib" => library.read(statement.rest(), &mut model)?,
                "l" | "p" | "curv" => model.omit("its points and lines", true),
                "surf" => model.omit("its NURBS surfaces", false),
                _ => {}
            }
            if part_count > MAX_PARTS {
                return Err(ModelError::TooMany(MAX_PARTS, "parts"));
            }
        }
        groups.extend((!group.parts.is_empty()).then_some(group));
        if groups.is_empty() {
            return Err(ModelError::InvalidObj(
                "it has no faces; export it again as a polygon mesh".into(),
            ));
        }

        if let Some(origin) = geometry.settle() {
            model.omit(
                format!("its place on the map: {origin} is now the origin"),
                true,
            );
        }
        geometry.finish();
        let mut last_object: Option<usize> = None;
        for Group {
            object,
            name,
            parts,
            ..
        } in groups
        {
            last_object = last_object.filter(|&node| model.nodes[node].name == object);
            if last_object.is_none() && !object.is_empty() && !name.is_empty() {
                last_object = Some(model.nodes.len());
                model.nodes.push(Node::new(&object, None, Mat4::IDENTITY));
            }
            let name = if name.is_empty() { &object } else { &name };
            let mut node = Node::new(name, last_object, Mat4::IDENTITY);
            for (material, faces) in parts {
                let (material, uv_transform) = library.material(&material, &mut model)?;
                let mesh = geometry.mesh(&faces, uv_transform)?;
                node.parts.push(Part { mesh, material });
            }
            model.nodes.push(node);
        }
        Ok(model)
    }
}

/// Refuses a file that has too many triangles, before any number of it is parsed.
fn check_size(text: &str) -> Result<(), ModelError> {
    let (mut triangles, mut vertices) = (0, 0);
    for statement in statements(text) {
        match statement.keyword() {
            "f" => triangles += statement.words().count().saturating_sub(2),
            "v" => vertices += 1,
            _ => {}
        }
        if 3 * triangles > MAX_INDICES || vertices > MAX_INDICES {
            return Err(ModelError::TooLarge);
        }
    }
    Ok(())
}
