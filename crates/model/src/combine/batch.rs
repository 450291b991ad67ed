//! Splits parts among draw calls, so that none has too many joints.

use crate::{Joint, Mesh, Part, Skin};
use std::collections::BTreeSet;

/// Groups of parts, each with its own skin. A part comes with the joints that it needs besides those
/// that it follows, and has them unless it must be cut up.
pub(super) fn split(
    parts: Vec<(Part, BTreeSet<usize>)>,
    joints: Vec<Joint>,
    most: usize,
) -> Vec<(Vec<Part>, Option<Skin>)> {
    if joints.len() <= most {
        return vec![(
            parts.into_iter().map(|own| own.0).collect(),
            Some(Skin { joints }),
        )];
    }
    let used = |part: &Part| {
        part.mesh
            .weights
            .iter()
            .flat_map(|weights| weights.used())
            .map(|used| used.0)
            .collect()
    };
    let mut pieces = Vec::new();
    for (part, links) in parts {
        let own: BTreeSet<usize> = used(&part);
        let own = Some(&own | &links)
            .filter(|all| all.len() <= most)
            .unwrap_or(own);
        if own.len() <= most {
            pieces.push((part, own));
            continue;
        }
        for mesh in cut(&part.mesh, most) {
            let piece = Part {
                mesh,
                material: part.material.clone(),
            };
            let own = used(&piece);
            pieces.push((piece, own));
        }
    }
    let with_skin = |(mut parts, used): (Vec<Part>, BTreeSet<usize>)| {
        let used: Vec<usize> = used.into_iter().collect();
        for weights in parts.iter_mut().flat_map(|part| &mut part.mesh.weights) {
            *weights = weights.renumbered(|joint| used.partition_point(|&other| other < joint));
        }
        (
            parts,
            Some(Skin {
                joints: used.iter().map(|&joint| joints[joint]).collect(),
            }),
        )
    };
    grouped(pieces, most).into_iter().map(with_skin).collect()
}

/// Cuts up a mesh that has too many joints by itself.
fn cut(mesh: &Mesh, most: usize) -> impl Iterator<Item = Mesh> {
    let with_joints = |triple: &[u32; 3]| {
        let used = triple
            .iter()
            .flat_map(|&index| mesh.weights[index as usize].used());
        (*triple, used.map(|used| used.0).collect())
    };
    let groups = grouped(mesh.indices.as_chunks().0.iter().map(with_joints), most);
    groups.into_iter().map(|(triples, _)| {
        let mut order = triples.concat();
        order.sort_unstable();
        order.dedup();
        let place = |&index: &u32| order.partition_point(|&other| other < index) as u32;
        Mesh {
            indices: triples.iter().flatten().map(place).collect(),
            ..mesh.picked(&order)
        }
    })
}

/// Puts each thing in the first group that has room for its joints.
fn grouped<T>(
    things: impl IntoIterator<Item = (T, BTreeSet<usize>)>,
    most: usize,
) -> Vec<(Vec<T>, BTreeSet<usize>)> {
    let mut groups: Vec<(Vec<T>, BTreeSet<usize>)> = Vec::new();
    for (thing, joints) in things {
        let has_room = |held: &BTreeSet<usize>| {
            held.len() + joints.iter().filter(|joint| !held.contains(joint)).count() <= most
        };
        match groups.iter_mut().find(|group| has_room(&group.1)) {
            Some((things, held)) => {
                things.push(thing);
                held.extend(joints);
            }
            None => groups.push((vec![thing], joints)),
        }
    }
    groups
}
