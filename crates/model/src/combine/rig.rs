//! One list of joints for all the skins and moving nodes of a model.

use crate::{Joint, Mesh, Model, ModelError, Node, Part, Weights};
use glam::{DMat4, Mat4};

/// The most joints that [`Weights`] can index.
const MAX_JOINTS: usize = 1 << 16;

pub(super) struct Rig<'a> {
    model: &'a mut Model,
    joints: Vec<Joint>,
    /// For each node, its place among the joints.
    places: Vec<Option<usize>>,
    /// For each skin, what takes its meshes to the shared bind space, and its joints' new places.
    skins: Vec<(Mat4, Vec<usize>)>,
    animated: Vec<bool>,
    world: Vec<Mat4>,
}

/// Whether two matrices differ by no more than rounding.
fn is_same(a: DMat4, b: DMat4) -> bool {
    let size = |columns: std::ops::Range<usize>| {
        columns
            .map(|column| a.col(column).truncate().length())
            .fold(0.0, f64::max)
    };
    let (turn, shift) = (4e-6 * size(0..3), 4e-6 * size(3..4) + 1e-7 * size(0..3));
    (0..4).all(|column| {
        a.col(column)
            .abs_diff_eq(b.col(column), if column < 3 { turn } else { shift })
    })
}

fn inverse(matrix: Mat4) -> Option<DMat4> {
    let matrix = matrix.as_dmat4();
    let volume = (0..3)
        .map(|column| matrix.col(column).length())
        .product::<f64>();
    (matrix.determinant().abs() > (1e-3 * volume).max(1e-24)).then(|| matrix.inverse())
}

fn turn_faces(mesh: &mut Mesh) {
    for triple in mesh.indices.as_chunks_mut::<3>().0.iter_mut() {
        triple.swap(1, 2);
    }
}

/// The matrix in single precision, with a last row that is exactly 0, 0, 0, 1.
fn affine(matrix: DMat4) -> Mat4 {
    glam::Affine3A::from_mat4(matrix.as_mat4()).into()
}

impl<'a> Rig<'a> {
    pub fn check(model: &Model) -> Result<(), ModelError> {
        let rigid = model
            .nodes
            .iter()
            .filter(|node| node.skin.is_none() && !node.parts.is_empty());
        match model.cost().joints + rigid.count() < MAX_JOINTS {
            true => Ok(()),
            false => Err(ModelError::TooMany(
                MAX_JOINTS - 1,
                "joints and rigid parts",
            )),
        }
    }

    pub fn new(model: &'a mut Model) -> Self {
        let mut rig = Self {
            joints: Vec::new(),
            places: vec![None; model.nodes.len()],
            skins: Vec::new(),
            animated: model.animated(),
            world: model.world_transforms(),
            model,
        };
        for skin in rig.model.skins.clone() {
            let shift = rig.reconcile(&skin.joints);
            let unshift = shift.inverse();
            let places = skin
                .joints
                .iter()
                .map(|joint| rig.add(joint.node, joint.inverse_bind.as_dmat4() * unshift))
                .collect();
            rig.skins.push((affine(shift), places));
        }
        rig
    }

    /// The move of a skin's vertices that gives its first shared joint the bind matrix that it
    /// already has. Two meshes that were bound to one skeleton in different places differ by just
    /// that.
    fn reconcile(&self, joints: &[Joint]) -> DMat4 {
        let shift = |joint: &Joint| {
            let known = self.joints[self.places[joint.node]?].inverse_bind;
            let own = joint.inverse_bind.as_dmat4();
            let shift = if is_same(known.as_dmat4(), own) {
                DMat4::IDENTITY
            } else {
                inverse(known)? * own
            };
            // Blended normals survive only a move that keeps angles.
            let scale = shift.x_axis.length();
            let turn = glam::DMat3::from_mat4(shift) / scale;
            (turn.determinant() > 0.0
                && (turn * turn.transpose()).abs_diff_eq(glam::DMat3::IDENTITY, 1e-4))
            .then_some(shift)
        };
        joints.iter().find_map(shift).unwrap_or(DMat4::IDENTITY)
    }

    /// The place of a joint. A node that already has another bind matrix gets a child to stand in
    /// for it.
    fn add(&mut self, mut node: usize, inverse_bind: DMat4) -> usize {
        match self.places[node] {
            Some(place) if is_same(self.joints[place].inverse_bind.as_dmat4(), inverse_bind) => {
                return place;
            }
            Some(_) => {
                let name = format!("{}.bind{}", self.model.nodes[node].name, self.joints.len());
                self.model
                    .nodes
                    .push(Node::new(&name, Some(node), Mat4::IDENTITY));
                node = self.model.nodes.len() - 1;
            }
            None => self.places[node] = Some(self.joints.len()),
        }
        self.joints.push(Joint {
            node,
            inverse_bind: affine(inverse_bind),
        });
        self.joints.len() - 1
    }

    /// Converts a part of a node into a part of the one shared skin.
    pub fn bind(&mut self, node: usize, Part { mut mesh, material }: Part) -> Part {
        if let Some(skin) = self.model.nodes[node].skin {
            let (shift, places) = &self.skins[skin];
            mesh.transform(*shift);
            // A skinned mesh ignores its node's transform, but for which way round its faces are.
            if self.world[node].as_dmat4().determinant() < 0.0 {
                turn_faces(&mut mesh);
            }
            for weights in mesh.weights.iter_mut() {
                *weights = weights.renumbered(|joint| places[joint]);
            }
            return Part { mesh, material };
        }
        // A rigid part follows the nearest node above it that is a joint or that moves.
        let (mut carrier, mut offset) = (node, DMat4::IDENTITY);
        while let (None, false, Some(parent)) = (
            self.places[carrier],
            self.animated[carrier],
            self.model.nodes[carrier].parent,
        ) {
            offset = self.model.nodes[carrier].transform.as_dmat4() * offset;
            carrier = parent;
        }
        let known = self.places[carrier].map(|place| self.joints[place].inverse_bind);
        let bind = match known {
            Some(known) => inverse(known),
            None => inverse(self.world[carrier]).map(|_| self.world[carrier].as_dmat4()),
        };
        // A part that is shrunk out of sight at rest would lose its shape to rounding there.
        let size = mesh
            .bounds()
            .map_or(0.0, |(least, most)| f64::from(least.distance(most)));
        let is_exact = |bind: &DMat4| {
            (0..3).all(|axis| {
                (*bind * offset).col(axis).length() * size > 0.01 * bind.w_axis.truncate().length()
            })
        };
        let bind = bind.filter(is_exact).unwrap_or(DMat4::IDENTITY);
        let joint = self.add(carrier, bind.inverse());
        mesh.transform(affine(bind * offset));
        // An engine turns a mirrored node's faces round, but not a mirrored joint's.
        if self.world[carrier].as_dmat4().determinant() * bind.determinant() < 0.0 {
            turn_faces(&mut mesh);
        }
        mesh.weights = vec![Weights::rigid(joint as u16); mesh.vertices.len()];
        Part { mesh, material }
    }

    pub fn finish(self) -> Vec<Joint> {
        self.joints
    }
}
