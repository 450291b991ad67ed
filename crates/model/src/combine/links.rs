//! The joints that no vertex follows, but that lie between two that a vertex does.
//!
//! Blender works out a bone's place at rest from its inverse bind matrix and its parent's. Where the
//! parent is no joint it cannot, and a vertex that is shared across that break is posed wrongly.

use crate::{Joint, Node, Part};
use std::collections::{BTreeMap, BTreeSet};

/// Adds those links to `joints`. Returns, for each part, the indices of all that it needs.
pub(super) fn add(nodes: &[Node], parts: &[Part], joints: &mut Vec<Joint>) -> Vec<BTreeSet<usize>> {
    let mut of_node = BTreeMap::from_iter(
        joints
            .iter()
            .enumerate()
            .map(|(index, joint)| (joint.node, index)),
    );
    let links = |part: &Part| {
        let mut pairs = BTreeSet::new();
        for weights in &part.mesh.weights {
            let mut used = weights.used().map(|used| used.0);
            let first = used.next().unwrap_or_default();
            pairs.extend(used.map(|other| [first, other]));
        }
        let mut links = BTreeSet::new();
        for mut ends in pairs {
            // A parent comes before its children, so the later end climbs until the two meet.
            while joints[ends[0]].node != joints[ends[1]].node {
                ends.sort_by_key(|&end| joints[end].node);
                let child = joints[ends[1]];
                let Some(node) = nodes[child.node].parent else {
                    break;
                };
                ends[1] = *of_node.entry(node).or_insert_with(|| {
                    let inverse_bind = nodes[child.node].transform * child.inverse_bind;
                    joints.push(Joint { node, inverse_bind });
                    joints.len() - 1
                });
                links.insert(ends[1]);
            }
        }
        links
    };
    parts.iter().map(links).collect()
}
