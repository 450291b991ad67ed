//! A crowd's motion as keys.
//!
//! glTF cannot repeat a clip, nor start one part of the way through. So each character's clips are
//! laid end to end, once, in a run that is long enough for all who play them in that order. A person
//! has their own times, and a stretch of that run.

use super::builder::{ClipBuilder, unbroken};
use crate::crowd::Member;
use crate::crowd::motion::{Motions, differ};
use crate::scene::spectator::{Segment, Spectator};
use crate::{Activity, Crowd, Take};
use glam::{Mat4, Vec3};
use std::collections::BTreeMap;
use switchback_model::{Channel, Clip, Interpolation, ModelError, Property, Transform};

/// The most numbers in a crowd's keys, in millions. No more could be read back.
const MAX_MILLIONS: usize = 100;

/// What people must have in common to share a run: their character, their activities, and the
/// frame at which each but the last ends.
type RunKey = (usize, Vec<(Activity, i64)>);

fn run_key(member: &Member, segments: &[Segment]) -> RunKey {
    let mut ends = Vec::from_iter(segments.iter().map(|own| (own.activity, own.frames[1])));
    if let Some(last) = ends.last_mut() {
        last.1 = 0;
    }
    (member.character, ends)
}

/// Each frame of some segments, with the time at which it is shown.
fn frames(segments: &[Segment]) -> impl Iterator<Item = (&Segment, i64, f64)> {
    segments
        .iter()
        .enumerate()
        .flat_map(move |(index, segment)| {
            let ([first, last], [start, end]) = (segment.frames, segment.times);
            let time =
                move |frame| start + (end - start) * (frame - first) as f64 / (last - first) as f64;
            let after = last + i64::from(index + 1 == segments.len());
            (first..after).map(move |frame| (segment, frame, time(frame)))
        })
}

/// A channel for each part of a node's transform that changes in some keys.
fn channels(node: usize, keys: &[Transform], times: &[f32]) -> Vec<Channel> {
    let vectors = |part: fn(&Transform) -> Vec3| {
        let changes = keys
            .iter()
            .any(|key| differ(part(key).extend(0.0), part(&keys[0]).extend(0.0)));
        changes.then(|| keys.iter().flat_map(|key| part(key).to_array()).collect())
    };
    let turns = keys
        .iter()
        .any(|key| differ(key.rotation.into(), keys[0].rotation.into()));
    let parts = [
        (Property::Translation, vectors(|key| key.translation)),
        (
            Property::Rotation,
            turns.then(|| unbroken(keys.iter().map(|key| key.rotation))),
        ),
        (Property::Scale, vectors(|key| key.scale)),
    ];
    let channel = |(property, values): (Property, Option<Vec<f32>>)| {
        Channel::new(
            node,
            property,
            Interpolation::Linear,
            times.to_vec(),
            values?,
        )
    };
    parts.into_iter().filter_map(channel).collect()
}

/// The frames of some segments as a clip, whose nodes are indices into those of `motions`.
fn run(motions: &Motions, segments: &[Segment]) -> Clip {
    let mut keys = vec![Vec::new(); motions.nodes.len()];
    for (segment, frame, _) in frames(segments) {
        for (keys, key) in keys
            .iter_mut()
            .zip(motions.frame(segment.activity, frame, segment.fade))
        {
            keys.push(key);
        }
    }
    let times = Vec::from_iter((0..frames(segments).count()).map(|frame| frame as f32));
    let all = keys
        .iter()
        .enumerate()
        .flat_map(|(slot, keys)| channels(slot, keys, &times));
    Clip {
        name: String::new(),
        channels: all.collect(),
    }
}

/// For each run, segments that take in those of all who share it.
fn widest<'a>(
    people: &[(&'a Member, &Spectator)],
) -> BTreeMap<RunKey, (&'a Motions, Vec<Segment>)> {
    let mut runs = BTreeMap::new();
    for (member, Spectator { segments, .. }) in people {
        let (_, widest) = runs
            .entry(run_key(member, segments))
            .or_insert_with(|| (&*member.motions, segments.clone()));
        let last = segments.len() - 1;
        widest[0].frames[0] = widest[0].frames[0].min(segments[0].frames[0]);
        widest[last].frames[1] = widest[last].frames[1].max(segments[last].frames[1]);
    }
    runs
}

impl ClipBuilder {
    /// Adds a crowd, with each member where the take has them at its start.
    pub(super) fn add_crowd(&mut self, take: &Take, crowd: Crowd) -> Result<(), ModelError> {
        let placement = take.placement();
        let car = &placement.car;
        for (model, members) in crowd.groups.into_iter().filter(|group| !group.1.is_empty()) {
            let paired = members
                .iter()
                .filter_map(|own| Some((own, placement.spectators.get(own.number)?)));
            let people: Vec<(&Member, &Spectator)> = paired.collect();
            let widest = widest(&people);
            let shared = widest
                .values()
                .map(|(motions, own)| 7 * motions.nodes.len() * frames(own).count());
            if shared.sum::<usize>() + 9 * people.len() * car.times.len() > MAX_MILLIONS * 1_000_000
            {
                return Err(ModelError::TooMany(
                    MAX_MILLIONS,
                    "million numbers in its crowd's keys",
                ));
            }
            let runs = BTreeMap::from_iter(
                widest
                    .iter()
                    .map(|(key, (motions, own))| (key, run(motions, own))),
            );

            let first = self.model.append(model);
            let root = &mut self.model.nodes[first];
            (root.name, root.parent) = ("crowd".into(), Some(0));
            root.transform = Mat4::from_translation(self.shift.as_vec3());
            for node in self.model.nodes[first..]
                .iter_mut()
                .filter(|node| node.skin.is_some())
            {
                node.name = "crowd-mesh".into();
            }
            let place_times = Vec::from_iter(car.times.iter().map(|&time| time as f32));
            for (member, spectator) in people {
                let places = Vec::from_iter(
                    (0..car.times.len()).map(|key| spectator.place_at_key(car, key)),
                );
                self.model.nodes[first + member.root].set_rest(places[0]);
                self.model.nodes[first + member.root].name =
                    format!("person-{}", spectator.number + 1);
                let start = spectator.act(car, 0.0);
                for (target, local) in member.targets.iter().zip(member.motions.pose(&start)) {
                    if let Some(node) = target {
                        self.model.nodes[first + node].set_rest(local);
                    }
                }
                let key = run_key(member, &spectator.segments);
                let skipped = spectator.segments[0].frames[0] - widest[&key].1[0].frames[0];
                let times = frames(&spectator.segments)
                    .map(|(.., time)| time as f32)
                    .collect();
                let joints = runs[&key].excerpt(skipped as usize, times, |slot| {
                    Some(first + member.targets[slot]?)
                });
                let clip = &mut self.model.clips[0].channels;
                clip.extend(channels(first + member.root, &places, &place_times));
                clip.extend(joints);
            }
        }
        Ok(())
    }
}
