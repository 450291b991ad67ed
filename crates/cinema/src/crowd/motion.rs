//! A character's clips as tables of frames.
//!
//! The game and an exported film both go from frame to frame of these tables, in the way that glTF
//! goes from key to key. So the two agree at every moment, even while one clip fades into another.

use super::act::{Act, Activity, Fade};
use crate::smoothstep;
use glam::Vec4;
use switchback_model::{Clip, Model, Pose, Transform};

/// Frames for each second of a clip.
pub(crate) const FRAME_RATE: f64 = 30.0;
/// The frames over which one clip takes over from another.
pub(crate) const FADE_FRAMES: i64 = 9;
/// The most seconds of a clip that are played.
pub(super) const MAX_SECONDS: f32 = 60.0;

#[derive(Debug)]
pub(crate) struct Motions {
    /// The nodes that move.
    pub nodes: Vec<usize>,
    /// For each activity, its frames one after another, each with a transform for each of `nodes`.
    tables: [Vec<Transform>; 4],
}

/// Whether two values differ by more than an exporter's rounding.
pub(crate) fn differ(a: Vec4, b: Vec4) -> bool {
    !a.abs_diff_eq(b, 2e-5 * a.abs().max_element().max(1e-3))
}

fn is_same(a: &Transform, b: &Transform) -> bool {
    !differ(a.translation.extend(0.0), b.translation.extend(0.0))
        && !differ(a.rotation.into(), b.rotation.into())
        && !differ(a.scale.extend(0.0), b.scale.extend(0.0))
}

/// The frames of one round of a clip, each with a transform for each of `nodes`. A walk that carries
/// its character forward is made to go nowhere, since the scene says where everyone is.
fn sampled(model: &Model, clip: &Clip, nodes: &[usize]) -> Vec<Vec<Transform>> {
    let seconds = clip.seconds().min(MAX_SECONDS);
    let count = (f64::from(seconds) * FRAME_RATE).round().max(1.0) as usize;
    let at = |fraction: f32| {
        let mut pose = Pose::new(model);
        pose.play(clip, seconds * fraction, 1.0);
        Vec::from_iter(nodes.iter().map(|&node| pose.local(node)))
    };
    let (first, last) = (at(0.0), at(1.0));
    let frame = |index: usize| {
        let fraction = index as f32 / count as f32;
        let mut frame = at(fraction);
        for ((own, first), last) in frame.iter_mut().zip(&first).zip(&last) {
            own.translation -= (last.translation - first.translation) * fraction;
            own.rotation = own.rotation.normalize();
        }
        frame
    };
    (0..count).map(frame).collect()
}

impl Motions {
    /// Samples the clip of each activity. One with no clip is played as idle is, and idle as a walk
    /// or else at rest. The model is left in its first idle pose.
    pub(super) fn new(model: &mut Model, clips: [Option<&Clip>; 4]) -> Self {
        let channels = clips.iter().flatten().flat_map(|clip| &clip.channels);
        let mut nodes = Vec::from_iter(channels.map(|channel| channel.node()));
        nodes.sort_unstable();
        nodes.dedup();
        let still = Clip::default();
        let idle = clips[Activity::Idle as usize].or(clips[Activity::Walk as usize]);
        let all = clips.map(|clip| sampled(model, clip.or(idle).unwrap_or(&still), &nodes));

        let mut moving = Vec::new();
        for (slot, &node) in nodes.iter().enumerate() {
            let first = all[0][0][slot];
            model.nodes[node].set_rest(first);
            if all
                .iter()
                .flatten()
                .any(|frame| !is_same(&frame[slot], &first))
            {
                moving.push(slot);
            }
        }
        let table = |frames: Vec<Vec<Transform>>| {
            let rows = frames
                .iter()
                .flat_map(|frame| moving.iter().map(|&slot| frame[slot]));
            rows.collect()
        };
        Self {
            nodes: moving.iter().map(|&slot| nodes[slot]).collect(),
            tables: all.map(table),
        }
    }

    fn row(&self, activity: Activity, frame: i64) -> &[Transform] {
        let (table, width) = (&self.tables[activity as usize], self.nodes.len());
        let frames = table.len().checked_div(width).unwrap_or(1);
        &table[frame.rem_euclid(frames as i64) as usize * width..][..width]
    }

    /// The transform of each of its nodes at a whole frame of an activity.
    pub fn frame(
        &self,
        activity: Activity,
        frame: i64,
        fade: Fade,
    ) -> impl Iterator<Item = Transform> {
        let (other, share) = match fade {
            Fade::None => (self.row(activity, frame), 1.0),
            Fade::Fixed(share) => (self.row(Activity::Idle, frame), share),
            Fade::After(before, at) => (
                self.row(before, at + frame),
                smoothstep(0.0, FADE_FRAMES as f64, frame as f64) as f32,
            ),
        };
        let pairs = other.iter().zip(self.row(activity, frame));
        pairs.map(move |(other, own)| {
            if share < 1.0 {
                other.lerp(own, share)
            } else {
                *own
            }
        })
    }

    /// The transform of each of its nodes in an act.
    pub fn pose(&self, act: &Act) -> impl Iterator<Item = Transform> {
        let frames = (act.time * FRAME_RATE).clamp(-1e15, 1e15);
        let (frame, fraction) = (frames.floor() as i64, frames.rem_euclid(1.0) as f32);
        let [from, to] = [frame, frame + 1].map(|frame| self.frame(act.activity, frame, act.fade));
        from.zip(to).map(move |(from, to)| from.lerp(&to, fraction))
    }
}
