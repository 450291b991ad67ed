//! Drops the joints and the nodes that place no vertex.

use crate::Model;

impl Model {
    /// Drops each joint that no vertex follows, and each node that neither draws nor lies above one
    /// that is needed, with its channels. Cameras and lights go too. Every vertex stays where it was,
    /// in every clip. Returns the new index of each old node that is left.
    pub fn prune(&mut self) -> Vec<Option<usize>> {
        self.forget_idle_skins();
        for skin in 0..self.skins.len() {
            self.drop_idle_joints(skin);
        }
        let mut is_needed = Vec::from_iter(self.nodes.iter().map(|node| !node.parts.is_empty()));
        for joint in self.skins.iter().flat_map(|skin| &skin.joints) {
            is_needed[joint.node] = true;
        }
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if let Some(parent) = node.parent {
                is_needed[parent] |= is_needed[index];
            }
        }

        let places = places(&is_needed);
        let mut needs = is_needed.into_iter();
        self.nodes.retain(|_| needs.next() == Some(true));
        for node in &mut self.nodes {
            node.parent = node.parent.and_then(|parent| places[parent]);
            (node.passthrough.camera, node.passthrough.light) = (None, None);
        }
        for joint in self.skins.iter_mut().flat_map(|skin| &mut skin.joints) {
            joint.node = places[joint.node].unwrap_or_default();
        }
        for clip in &mut self.clips {
            clip.channels.retain_mut(|channel| {
                places[channel.node]
                    .map(|place| channel.node = place)
                    .is_some()
            });
        }
        places
    }

    fn drop_idle_joints(&mut self, skin: usize) {
        let users = self.nodes.iter_mut().filter(|node| node.skin == Some(skin));
        let parts = users.flat_map(|node| &mut node.parts);
        let all = Vec::from_iter(parts.flat_map(|part| &mut part.mesh.weights));
        let joints = &mut self.skins[skin].joints;
        let mut is_used = vec![false; joints.len()];
        for (joint, _) in all.iter().flat_map(|weights| weights.used()) {
            is_used[joint] = true;
        }
        let places = places(&is_used);
        for weights in all {
            *weights = weights.renumbered(|joint| places[joint].unwrap_or_default());
        }
        let mut uses = is_used.into_iter();
        joints.retain(|_| uses.next() == Some(true));
    }
}

/// The index that each thing has once those that are not kept have gone.
fn places(is_kept: &[bool]) -> Vec<Option<usize>> {
    let mut places = 0..;
    let place = |&is_kept: &bool| is_kept.then(|| places.next()).flatten();
    is_kept.iter().map(place).collect()
}
