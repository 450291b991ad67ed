use crate::{Color, Mesh};
use glam::Mat4;
use std::sync::Arc;

/// A tree of named nodes that carry meshes.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// Each parent comes before its children.
    pub nodes: Vec<Node>,
    /// What could not be read but did not stop the reading, such as a missing texture.
    pub warnings: Vec<String>,
}

/// A place in a [`Model`].
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Node {
    /// May be empty, and need not be unique.
    pub name: String,
    /// An index into [`Model::nodes`].
    pub parent: Option<usize>,
    /// From this node's space to its parent's.
    pub transform: Mat4,
    /// What is drawn here.
    pub parts: Vec<Part>,
}

/// Triangles of one material.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// The triangles.
    pub mesh: Mesh,
    /// Their look.
    pub material: Material,
}

/// How a surface answers light.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// May be empty.
    pub name: String,
    /// Multiplies the texture and the vertex colours.
    pub color: Color,
    /// The colour map, if there is one.
    pub texture: Option<Arc<Texture>>,
    /// From 0, a mirror, to 1, chalk.
    pub roughness: f32,
    /// The light that the surface gives off.
    pub emissive: Color,
}

/// An image in 8-bit sRGB with alpha, top row first.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    pub(crate) image: image::RgbaImage,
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
            emissive: Color::BLACK,
        }
    }
}

impl Texture {
    /// From four bytes a pixel. `None` if there are no pixels, or not `width` × `height` of them.
    pub fn new(width: u32, height: u32, rgba: Vec<u8>) -> Option<Self> {
        let exact = !rgba.is_empty() && rgba.len() as u128 == 4 * width as u128 * height as u128;
        let image = image::RgbaImage::from_raw(width, height, rgba).filter(|_| exact)?;
        Some(Self { image })
    }

    /// Width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        self.image.dimensions()
    }

    /// Four bytes a pixel.
    pub fn rgba(&self) -> &[u8] {
        self.image.as_raw()
    }

    /// The next mip level: half as wide and high, but never under one pixel.
    pub fn halved(&self) -> Self {
        let (width, height) = self.size();
        let (width, height) = ((width / 2).max(1), (height / 2).max(1));
        let image = image::imageops::thumbnail(&self.image, width, height);
        Self { image }
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        let mut png = std::io::Cursor::new(Vec::new());
        self.image
            .write_to(&mut png, image::ImageFormat::Png)
            .expect("a texture is never empty, and memory takes any write");
        png.into_inner()
    }
}

impl Model {
    /// Adds a root node with one matt mesh that is coloured by its vertices.
    pub fn add(&mut self, name: &str, mesh: Mesh) {
        let material = Material::default();
        self.add_node(name, Mat4::IDENTITY, vec![Part { mesh, material }]);
    }

    /// Adds a root node.
    pub fn add_node(&mut self, name: &str, transform: Mat4, parts: Vec<Part>) {
        self.nodes.push(Node {
            name: name.to_owned(),
            parent: None,
            transform,
            parts,
        });
    }

    /// Every part, with the transform from its space to the model's.
    pub fn parts(&self) -> impl Iterator<Item = (&Part, Mat4)> {
        let placed = self.nodes.iter().zip(self.world_transforms());
        placed.flat_map(|(node, place)| node.parts.iter().map(move |part| (part, place)))
    }

    /// For each node, the transform from its space to the model's.
    pub fn world_transforms(&self) -> Vec<Mat4> {
        let mut world: Vec<Mat4> = Vec::with_capacity(self.nodes.len());
        for node in &self.nodes {
            let parent = node.parent.and_then(|parent| world.get(parent));
            world.push(parent.map_or(node.transform, |parent| *parent * node.transform));
        }
        world
    }
}
