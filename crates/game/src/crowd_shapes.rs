//! The zombies on the GPU.

use glam::Mat4;
use switchback_cinema::{Act, Crowd, Merging};
use switchback_content::outfits;
use switchback_model::{Model, Part};
use switchback_render::{Draw, Finish, Renderer, Shape};

pub struct CrowdShapes {
    /// How many there are, and how far they are merged.
    pub kind: (usize, Merging),
    crowd: Crowd,
    /// Each with its model, and that model's skin.
    shapes: Vec<(Shape, usize, usize)>,
    /// By model and by skin.
    joints: Vec<Vec<Vec<Mat4>>>,
}

pub fn upload<'a>(renderer: &Renderer, parts: impl IntoIterator<Item = &'a Part>) -> Shape {
    let finished = |part: &'a Part| (&part.mesh, Finish::new(part.material.clone()));
    renderer.upload(&parts.into_iter().map(finished).collect::<Vec<_>>())
}

impl CrowdShapes {
    pub fn new(renderer: &Renderer, kind: (usize, Merging), max_joints: usize) -> Self {
        let crowd = Crowd::new(&outfits(), kind.0, kind.1, max_joints)
            .expect("no scene's crowd is past the limit on joints");
        let mut shapes = Vec::new();
        for (index, model) in crowd.models().enumerate() {
            shapes.extend(
                model
                    .nodes
                    .iter()
                    .filter_map(|node| Some((node.skin?, node)))
                    .map(|(skin, node)| (upload(renderer, &node.parts), index, skin)),
            );
        }
        Self {
            kind,
            crowd,
            shapes,
            joints: Vec::new(),
        }
    }

    /// Keeps the one in a slot, or else replaces it.
    pub fn load<'a>(
        slot: &'a mut Option<Self>,
        renderer: &Renderer,
        kind: (usize, Merging),
    ) -> &'a mut Self {
        slot.take_if(|known| known.kind != kind);
        slot.get_or_insert_with(|| Self::new(renderer, kind, Model::JOINTS_IN_A_DRAW))
    }

    pub fn pose(&mut self, acts: &[Act]) {
        let worlds = self.crowd.poses(acts).map(|pose| pose.world_transforms());
        let skins = |(model, world): (&Model, Vec<Mat4>)| {
            model
                .skins
                .iter()
                .map(|skin| skin.matrices(&world))
                .collect()
        };
        self.joints = self.crowd.models().zip(worlds).map(skins).collect();
    }

    /// As it was last posed.
    pub fn draws(&self, place: Mat4) -> impl Iterator<Item = Draw<'_>> {
        self.shapes.iter().filter_map(move |(shape, model, skin)| {
            let mut draw = Draw::new(shape, place);
            draw.joints = &self.joints.get(*model)?[*skin];
            Some(draw)
        })
    }
}

#[cfg(test)]
mod tests;
