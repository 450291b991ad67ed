//! The pieces of a set on the GPU.

use glam::{Mat4, Vec3};
use std::sync::Arc;
use switchback_model::{Color, Mesh};
use switchback_render::{Draw, Finish, Renderer, Shape};
use switchback_track::{Laid, Piece, PieceSet};

pub const LIVE: u32 = 0x2f7fff;
pub const PLANNED: u32 = 0xff3b30;
pub const TAKEN_BACK: u32 = 0xffe14a;
/// How many pieces at the end of the plan show their cells. All would take too long to draw.
pub const CELLED: usize = 10;

/// How a piece is drawn.
#[derive(Clone, Copy)]
pub enum Look {
    Own,
    /// All in one colour, given as 0xRRGGBB.
    Tinted(u32),
    Cells,
}

pub struct PieceShapes {
    pub set: Arc<PieceSet>,
    /// For each piece, its three looks.
    shapes: Vec<[Shape; 3]>,
}

impl PieceShapes {
    pub fn new(renderer: &Renderer, set: &Arc<PieceSet>) -> Self {
        let shapes = set
            .pieces()
            .iter()
            .map(|piece| upload(renderer, piece))
            .collect();
        Self {
            set: set.clone(),
            shapes,
        }
    }

    pub fn draw(&self, laid: &Laid, place: Mat4, look: Look) -> Draw<'_> {
        let index = self.set.index_of(laid);
        let (shape, paint) = match look {
            Look::Own => (0, 0),
            Look::Tinted(paint) => (1, paint),
            Look::Cells => (2, 0),
        };
        let mut draw = Draw::new(&self.shapes[index][shape], place);
        (draw.paint, draw.shadow) = (Color::hex(paint), !matches!(look, Look::Cells));
        draw
    }
}

/// Its own look, plain for tinting, and its cells.
pub fn upload(renderer: &Renderer, piece: &Piece) -> [Shape; 3] {
    let (mut parts, mut plain) = (Vec::new(), Mesh::default());
    for (part, place) in piece.model().parts() {
        parts.push((
            part.mesh.transformed(place),
            Finish::new(part.material.clone()),
        ));
        plain.append(&part.mesh, place);
    }
    plain
        .vertices
        .iter_mut()
        .for_each(|vertex| vertex.color = Color::WHITE.shade(0.5 + vertex.color.0.max_element()));
    [
        renderer.upload(
            &parts
                .iter()
                .map(|(mesh, finish)| (mesh, finish.clone()))
                .collect::<Vec<_>>(),
        ),
        renderer.upload(&[(&plain, Finish::default().with_painted(true))]),
        renderer.upload(&[(&cells(piece), Finish::default())]),
    ]
}

/// A tile on top of each stack of cells and another beneath, small enough to see the road through.
fn cells(piece: &Piece) -> Mesh {
    let mut mesh = Mesh::default();
    for (least, greatest) in piece.cells() {
        let middle = least.midpoint(greatest);
        for height in [least.y, greatest.y] {
            let mut corners = [(-1.0, -1.0), (-1.0, 1.0), (1.0, 1.0), (1.0, -1.0)]
                .map(|(x, z)| middle.with_y(height) + Vec3::new(x, 0.0, z) * 0.45);
            for _ in 0..2 {
                mesh.add_face(&corners, Color::hex(0xf3e8ff));
                corners.reverse();
            }
        }
    }
    mesh
}
