//! Puts whole models into one.

use crate::{Model, Node};
use glam::Mat4;
use std::ops::Range;

/// Where a model that was attached to another has gone.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Attached {
    /// The node that holds the attached model. Moving it moves the whole model.
    pub root: usize,
    /// The indices of the attached model's clips, in their own order.
    pub clips: Range<usize>,
}

impl Model {
    /// Adds a copy of another model at a place. The copy keeps its own joints and clips, so it
    /// moves on its own. Its clips are named `name/clip`.
    pub fn attach(&mut self, other: &Self, name: &str, place: Mat4) -> Attached {
        if self.nodes.is_empty() {
            self.nodes.push(Node::new("scene", None, Mat4::IDENTITY));
        }
        let is_plain = self.nodes[0].transform == Mat4::IDENTITY && self.nodes[0].name == "scene";
        self.nodes
            .push(Node::new(name, is_plain.then_some(0), place));
        let (root, first_clip, first_skin) =
            (self.nodes.len() - 1, self.clips.len(), self.skins.len());
        self.nodes.extend_from_slice(&other.nodes);
        self.skins.extend_from_slice(&other.skins);
        self.clips.extend_from_slice(&other.clips);
        self.renumber(root + 1, Some(root), first_skin, first_clip);
        for (index, clip) in self.clips[first_clip..].iter_mut().enumerate() {
            clip.name = if clip.name.is_empty() {
                format!("{name}/{index}")
            } else {
                format!("{name}/{}", clip.name)
            };
        }
        self.credit(other);
        Attached {
            root,
            clips: first_clip..self.clips.len(),
        }
    }

    /// Moves another model into this one, with its roots as roots and its clips as they are named.
    /// Returns the index that its first node now has.
    pub fn append(&mut self, other: Self) -> usize {
        let (first, first_skin, first_clip) =
            (self.nodes.len(), self.skins.len(), self.clips.len());
        self.credit(&other);
        self.nodes.extend(other.nodes);
        self.skins.extend(other.skins);
        self.clips.extend(other.clips);
        self.renumber(first, None, first_skin, first_clip);
        first
    }

    /// Adds another model's copyright to this one's, unless it is there already.
    pub fn credit(&mut self, other: &Self) {
        for line in other.copyright.lines() {
            if !self.copyright.contains(line) {
                self.copyright = [&self.copyright, line].join("\n").trim_start().to_owned();
            }
        }
    }

    /// Puts every root under one new node, since a skin's joints must have a root in common.
    pub(super) fn give_one_root(&mut self) {
        if self.nodes.iter().skip(1).any(|node| node.parent.is_none()) {
            self.nodes
                .insert(0, Node::new("scene", None, Mat4::IDENTITY));
            self.renumber(1, Some(0), 0, 0);
        }
    }

    /// Shifts the indices in the nodes from `first` on, the skins from `first_skin` on and the clips
    /// from `first_clip` on, which came from a model of their own. Its roots get `root` as a parent.
    fn renumber(
        &mut self,
        first: usize,
        root: Option<usize>,
        first_skin: usize,
        first_clip: usize,
    ) {
        for node in &mut self.nodes[first..] {
            node.parent = node.parent.map(|parent| parent + first).or(root);
            node.skin = node.skin.map(|skin| skin + first_skin);
        }
        let joints = self.skins[first_skin..]
            .iter_mut()
            .flat_map(|skin| &mut skin.joints);
        let channels = self.clips[first_clip..]
            .iter_mut()
            .flat_map(|clip| &mut clip.channels);
        for node in joints
            .map(|joint| &mut joint.node)
            .chain(channels.map(|channel| &mut channel.node))
        {
            *node += first;
        }
    }
}
