//! Reads `.glb` and `.gltf` files.

use crate::gltf_check::{self, invalid};
use crate::{Color, Material, Mesh, Model, Node, Part, Texture, Vertex};
use base64::Engine;
use glam::{Affine2, Mat4, Vec2, Vec3};
use gltf::mesh::Mode;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The most triangle corners, and the most vertices, in a model, counting each use of a mesh.
pub(crate) const MAX_CORNERS: usize = 15_000_000;
/// The longest side of a texture, in pixels.
const MAX_TEXTURE: u32 = 8192;

/// Why a model could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// It is not glTF, or it is damaged.
    #[error("not a usable glTF model: {0}")]
    Invalid(String),
    /// It is not OBJ, or it is damaged.
    #[error("not a usable OBJ model: {0}")]
    InvalidObj(String),
    /// It cannot be read without an extension that is not supported.
    #[error("the model needs the glTF extension {0}; export it again without that")]
    Extension(String),
    /// A file that holds its geometry could not be had.
    #[error("the model's data file `{name}` cannot be read: {cause}")]
    MissingFile {
        /// As the model names it.
        name: String,
        /// What the loader said.
        cause: String,
    },
    /// It is past the limit on size.
    #[error("the model has more than {} triangles; simplify it", MAX_CORNERS / 3)]
    TooLarge,
}

impl Model {
    /// Reads the default scene of a `.glb` or `.gltf` file, in its rest pose.
    ///
    /// `load` is asked for each other file that the model names, by its relative path. A texture
    /// that cannot be had is left out, and noted in [`Model::warnings`].
    pub fn from_gltf(
        bytes: &[u8],
        mut load: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Self, ModelError> {
        let gltf::Gltf { document, mut blob } = gltf_check::parse(bytes)?;
        let buffers = document.buffers().map(|buffer| match buffer.source() {
            gltf::buffer::Source::Bin => blob.take().ok_or_else(|| invalid("it has no data")),
            gltf::buffer::Source::Uri(uri) => fetch(uri, &mut load),
        });
        let mut reader = Reader {
            buffers: buffers.collect::<Result<_, _>>()?,
            load: &mut load,
            textures: BTreeMap::new(),
            corners: 0,
            model: Self::default(),
        };

        let scene = document.default_scene().or(document.scenes().next());
        let scene = scene.ok_or_else(|| invalid("it has no scene"))?;
        let mut waiting: Vec<_> = scene.nodes().map(|node| (node, None)).collect();
        waiting.reverse();
        let mut seen = vec![false; document.nodes().len()];
        while let Some((node, parent)) = waiting.pop() {
            if std::mem::replace(&mut seen[node.index()], true) {
                return Err(invalid("a node has more than one parent"));
            }
            let index = reader.model.nodes.len();
            reader.add_node(&node, parent)?;
            let first_child = waiting.len();
            waiting.extend(node.children().map(|child| (child, Some(index))));
            waiting[first_child..].reverse();
        }
        Ok(reader.model)
    }
}

type Load<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, String>;

fn fetch(uri: &str, load: Load) -> Result<Vec<u8>, ModelError> {
    if let Some((_, data)) = uri.strip_prefix("data:").and_then(|u| u.split_once(',')) {
        let engine = base64::engine::general_purpose::STANDARD;
        return engine.decode(data).map_err(invalid);
    }
    let name = percent_encoding::percent_decode_str(uri).decode_utf8_lossy();
    load(&name).map_err(|cause| ModelError::MissingFile {
        name: name.into_owned(),
        cause,
    })
}

struct Reader<'a> {
    buffers: Vec<Vec<u8>>,
    load: Load<'a>,
    /// By the index of the image; `None` for one that could not be read.
    textures: BTreeMap<usize, Option<Arc<Texture>>>,
    corners: usize,
    model: Model,
}

impl Reader<'_> {
    fn add_node(&mut self, node: &gltf::Node, parent: Option<usize>) -> Result<(), ModelError> {
        let transform = Mat4::from_cols_array_2d(&node.transform().matrix());
        let affine = transform.row(3).abs_diff_eq(glam::Vec4::W, 1e-6);
        if !transform.is_finite() || !affine {
            return Err(invalid("a node's transform is not a usable matrix"));
        }
        let mut parts = Vec::new();
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            parts.push(Part {
                mesh: self.mesh(&primitive)?,
                material: self.material(&primitive.material()),
            });
        }
        self.model.nodes.push(Node {
            name: node.name().unwrap_or_default().to_owned(),
            parent,
            transform,
            parts,
        });
        Ok(())
    }

    fn mesh(&mut self, primitive: &gltf::Primitive) -> Result<Mesh, ModelError> {
        gltf_check::primitive(primitive, &self.buffers)?;
        let data = primitive.reader(|buffer| self.buffers.get(buffer.index()).map(Vec::as_slice));
        let positions = data.read_positions().into_iter().flatten();
        let blank = |position| Vertex {
            position: Vec3::from_array(position),
            normal: Vec3::Y,
            uv: Vec2::ZERO,
            color: Color::WHITE,
        };
        let mut vertices: Vec<Vertex> = positions.map(blank).collect();
        if vertices.iter().any(|vertex| !vertex.position.is_finite()) {
            return Err(invalid("a vertex's position is not a number"));
        }

        let normals = data.read_normals();
        let smooth = normals.is_some();
        for (vertex, normal) in vertices.iter_mut().zip(normals.into_iter().flatten()) {
            vertex.normal = Vec3::from_array(normal).normalize_or(Vec3::Y);
        }
        let (set, uv_transform) = uv_mapping(&primitive.material());
        let uvs = data.read_tex_coords(set).map(|uvs| uvs.into_f32());
        for (vertex, uv) in vertices.iter_mut().zip(uvs.into_iter().flatten()) {
            vertex.uv = uv_transform.transform_point2(Vec2::from_array(uv));
        }
        let colors = data.read_colors(0).map(|colors| colors.into_rgb_f32());
        for (vertex, color) in vertices.iter_mut().zip(colors.into_iter().flatten()) {
            vertex.color = Color(Vec3::from_array(color));
        }

        let order: Vec<u32> = match data.read_indices() {
            Some(indices) => indices.into_u32().collect(),
            None => (0..vertices.len() as u32).collect(),
        };
        if order.iter().any(|&index| index as usize >= vertices.len()) {
            return Err(invalid("a triangle names a vertex that does not exist"));
        }
        let indices = triangle_list(primitive.mode(), order);
        self.corners += indices.len().max(vertices.len());
        if self.corners > MAX_CORNERS {
            return Err(ModelError::TooLarge);
        }
        let mesh = Mesh { vertices, indices };
        Ok(if smooth { mesh } else { flat_shaded(&mesh) })
    }

    fn material(&mut self, material: &gltf::Material) -> Material {
        let surface = material.pbr_metallic_roughness();
        let image = surface.base_color_texture().map(|t| t.texture().source());
        Material {
            name: material.name().unwrap_or_default().to_owned(),
            color: Color(Vec3::from_slice(&surface.base_color_factor())),
            texture: image.and_then(|image| self.texture(&image)),
            roughness: surface.roughness_factor(),
            emissive: Color(Vec3::from_array(material.emissive_factor())),
        }
    }

    fn texture(&mut self, image: &gltf::Image) -> Option<Arc<Texture>> {
        if let Some(known) = self.textures.get(&image.index()) {
            return known.clone();
        }
        let bytes = match image.source() {
            gltf::image::Source::View { view, .. } => {
                gltf_check::view_bytes(&view, &self.buffers).map(<[u8]>::to_vec)
            }
            gltf::image::Source::Uri { uri, .. } => fetch(uri, self.load),
        };
        let texture = bytes.and_then(|bytes| decode(&bytes).map_err(invalid));
        if let Err(error) = &texture {
            let warning = format!("a texture is left out: {error}");
            self.model.warnings.push(warning);
        }
        let texture = texture.ok().map(Arc::new);
        self.textures.insert(image.index(), texture.clone());
        texture
    }
}

/// Which set of UVs the colour map uses, and how it moves them.
fn uv_mapping(material: &gltf::Material) -> (u32, Affine2) {
    let Some(map) = material.pbr_metallic_roughness().base_color_texture() else {
        return (0, Affine2::IDENTITY);
    };
    let Some(moved) = map.texture_transform() else {
        return (map.tex_coord(), Affine2::IDENTITY);
    };
    let (scale, offset) = (moved.scale().into(), moved.offset().into());
    let transform = Affine2::from_scale_angle_translation(scale, -moved.rotation(), offset);
    (moved.tex_coord().unwrap_or(map.tex_coord()), transform)
}

fn triangle_list(mode: Mode, mut order: Vec<u32>) -> Vec<u32> {
    let corners = 2..order.len();
    match mode {
        Mode::Triangles => {
            order.truncate(order.len() / 3 * 3);
            order
        }
        Mode::TriangleStrip => corners
            .flat_map(|i| [order[i - 2 + i % 2], order[i - 1 - i % 2], order[i]])
            .collect(),
        Mode::TriangleFan => corners
            .flat_map(|i| [order[0], order[i - 1], order[i]])
            .collect(),
        Mode::Points | Mode::Lines | Mode::LineLoop | Mode::LineStrip => Vec::new(),
    }
}

pub(crate) fn flat_shaded(mesh: &Mesh) -> Mesh {
    let mut flat = Mesh::default();
    for corners in mesh.triangles() {
        let [a, b, c] = corners.map(|corner| corner.position);
        let normal = (b - a).cross(c - a).normalize_or(Vec3::Y);
        flat.add_polygon(corners.map(|corner| Vertex { normal, ..corner }));
    }
    flat
}

pub(crate) fn decode(bytes: &[u8]) -> image::ImageResult<Texture> {
    let mut limits = image::Limits::default();
    limits.max_image_width = Some(MAX_TEXTURE);
    limits.max_image_height = Some(MAX_TEXTURE);
    let mut reader = image::ImageReader::new(std::io::Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits);
    let image = reader.decode()?.into_rgba8();
    Ok(Texture { image })
}
