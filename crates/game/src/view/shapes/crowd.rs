//! A crowd's characters on the GPU.

use glam::Mat4;
use std::sync::Arc;
use switchback_cinema::{Act, Crowd};
use switchback_model::Part;
use switchback_render::{Draw, Finish, Renderer, Shape};

pub struct CrowdShapes {
    crowd: Arc<Crowd>,
    shapes: Vec<NodeShape>,
}

/// The parts of one node of one of the crowd's models.
struct NodeShape {
    shape: Shape,
    /// The index of its model among the crowd's, and its own among that model's nodes.
    model: usize,
    node: usize,
    /// In the last pose, its transform and the matrices of its joints, if it is skinned.
    posed: Option<(Mat4, Vec<Mat4>)>,
}

pub fn upload<'a>(renderer: &Renderer, parts: impl IntoIterator<Item = &'a Part>) -> Shape {
    let finished = |part: &'a Part| (&part.mesh, Finish::new(part.material.clone()));
    renderer.upload(&parts.into_iter().map(finished).collect::<Vec<_>>())
}

impl CrowdShapes {
    pub fn new(renderer: &Renderer, crowd: Arc<Crowd>) -> Self {
        let mut shapes = Vec::new();
        for (model, own) in crowd.models().enumerate() {
            for (node, own) in own
                .nodes
                .iter()
                .enumerate()
                .filter(|(_, node)| !node.parts.is_empty())
            {
                shapes.push(NodeShape {
                    shape: upload(renderer, &own.parts),
                    model,
                    node,
                    posed: None,
                });
            }
        }
        Self { crowd, shapes }
    }

    pub fn is_of(&self, crowd: &Arc<Crowd>) -> bool {
        Arc::ptr_eq(&self.crowd, crowd)
    }

    pub fn pose(&mut self, acts: &[Act]) {
        let worlds = self.crowd.poses(acts).map(|pose| pose.world_transforms());
        let posed = Vec::from_iter(self.crowd.models().zip(worlds));
        for shape in &mut self.shapes {
            let (model, world) = &posed[shape.model];
            shape.posed = Some(match model.nodes[shape.node].skin {
                Some(skin) => (Mat4::IDENTITY, model.skins[skin].matrices(world)),
                None => (world[shape.node], Vec::new()),
            });
        }
    }

    /// The draws of the crowd in its last pose. There are none before the first [`Self::pose`].
    pub fn draws(&self, transform: Mat4) -> impl Iterator<Item = Draw<'_>> {
        self.shapes.iter().filter_map(move |own| {
            let (local, joints) = own.posed.as_ref()?;
            let mut draw = Draw::new(&own.shape, transform * *local);
            draw.joints = joints;
            Some(draw)
        })
    }
}
