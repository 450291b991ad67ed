//! Keyed animation, as glTF has it.

use glam::{Quat, Vec4};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

/// A channel's times or its values, which other channels may share. Equal means bit for bit.
#[derive(Clone, Debug)]
pub(crate) struct Keys {
    /// The run of numbers that these are all of, or a stretch of.
    run: Arc<[f32]>,
    range: Range<usize>,
}

impl From<Vec<f32>> for Keys {
    fn from(numbers: Vec<f32>) -> Self {
        Self {
            range: 0..numbers.len(),
            run: numbers.into(),
        }
    }
}

impl Keys {
    pub fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }

    /// The run that these are a stretch of, and how many of its numbers come before them.
    pub fn whole(&self) -> (Self, usize) {
        let whole = Self {
            run: self.run.clone(),
            range: 0..self.run.len(),
        };
        (whole, self.range.start)
    }

    fn stretch(&self, skipped: usize, length: usize) -> Option<Self> {
        let start = self.range.start + skipped;
        (start + length <= self.range.end).then(|| Self {
            run: self.run.clone(),
            range: start..start + length,
        })
    }
}

impl std::ops::Deref for Keys {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.run[self.range.clone()]
    }
}

impl PartialEq for Keys {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq::<[f32]>(&**self, &**other) || self.bytes() == other.bytes()
    }
}

impl Eq for Keys {}

impl Hash for Keys {
    fn hash<H: Hasher>(&self, state: &mut H) {
        xxhash_rust::xxh64::xxh64(self.bytes(), 0).hash(state);
    }
}

/// One animation of a model.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Clip {
    /// The clip's name, which may be empty.
    pub name: String,
    /// The channels: at most one for each property of each node.
    pub channels: Vec<Channel>,
}

/// The keys of one property of one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    pub(crate) node: usize,
    property: Property,
    pub(crate) interpolation: Interpolation,
    pub(crate) times: Keys,
    pub(crate) values: Keys,
}

/// What a channel changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Property {
    /// The node's translation, with three numbers a key.
    Translation,
    /// The node's rotation, with a quaternion's four numbers a key.
    Rotation,
    /// The node's scale, with three numbers a key.
    Scale,
    /// The weights of the node's morph targets, with a number a key for each.
    Morphs,
    /// The vertical field of view of the node's camera, in radians. It is written with
    /// `KHR_animation_pointer`, which a reader may ignore.
    FieldOfView,
}

impl Property {
    /// Whether it is a part of the node's transform.
    pub fn moves_node(self) -> bool {
        matches!(self, Self::Translation | Self::Rotation | Self::Scale)
    }
}

/// How a value goes from one key to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    /// The value jumps at each key.
    Step,
    /// The value is interpolated linearly.
    Linear,
    /// The value follows a Hermite spline. Each key holds an in-tangent, its value and an
    /// out-tangent.
    Cubic,
}

impl Clip {
    /// The time of the clip's last key, in seconds.
    pub fn seconds(&self) -> f32 {
        self.channels
            .iter()
            .filter_map(|channel| channel.times.last().copied())
            .fold(0.0, f32::max)
    }

    /// Channels that play each of this clip's from its key `first` on, at other `times`, and on
    /// the nodes that `retarget` gives. They share its values, in memory and in a file. A channel
    /// that has too few keys is left out.
    pub fn excerpt(
        &self,
        first: usize,
        times: Vec<f32>,
        retarget: impl Fn(usize) -> Option<usize>,
    ) -> Vec<Channel> {
        let is_sound =
            times.first().is_some_and(|&time| time >= 0.0) && times.is_sorted_by(|a, b| a < b);
        let times = Keys::from(times);
        let excerpt = |channel: &Channel| {
            let stride = channel.values.len() / channel.times.len();
            Some(Channel {
                node: retarget(channel.node)?,
                times: times.clone(),
                values: channel
                    .values
                    .stretch(first * stride, times.len() * stride)?,
                ..*channel
            })
        };
        self.channels
            .iter()
            .filter(|_| is_sound)
            .filter_map(excerpt)
            .collect()
    }
}

impl Channel {
    /// A channel, or `None` unless there are keys, their times rise from 0 or later, and each has
    /// the right number of finite values.
    pub fn new(
        node: usize,
        property: Property,
        interpolation: Interpolation,
        times: Vec<f32>,
        mut values: Vec<f32>,
    ) -> Option<Self> {
        let is_cubic = interpolation == Interpolation::Cubic;
        let slots = times.len() * if is_cubic { 3 } else { 1 };
        let width = match property {
            Property::Translation | Property::Scale => 3,
            Property::Rotation => 4,
            Property::FieldOfView => 1,
            Property::Morphs => values.len().checked_div(slots)?.max(1),
        };
        let is_sound = *times.first()? >= 0.0
            && times.is_sorted_by(|a, b| a < b)
            && values.len() == slots * width
            && times.iter().chain(&values).all(|number| number.is_finite());
        if property == Property::Rotation {
            let keys = values.as_chunks_mut::<4>().0.iter_mut();
            for key in keys
                .skip(is_cubic.into())
                .step_by(if is_cubic { 3 } else { 1 })
            {
                if !Vec4::from_array(*key).is_normalized() {
                    *key = Vec4::from_array(*key).normalize_or(Vec4::W).to_array();
                }
            }
        }
        is_sound.then(|| Self {
            node,
            property,
            interpolation,
            times: times.into(),
            values: values.into(),
        })
    }

    /// The node that is animated, as an index into [`crate::Model::nodes`].
    pub fn node(&self) -> usize {
        self.node
    }

    /// The property that is animated.
    pub fn property(&self) -> Property {
        self.property
    }

    /// The numbers in one value.
    pub(crate) fn width(&self) -> usize {
        self.values.len()
            / self.times.len()
            / if self.interpolation == Interpolation::Cubic {
                3
            } else {
                1
            }
    }

    /// The first four numbers of the channel's value at a time. The value holds still beyond its
    /// ends.
    pub(crate) fn at(&self, time: f32) -> Vec4 {
        let width = self.width();
        let slot = |index: usize| {
            Vec4::from_array(std::array::from_fn(|axis| {
                if axis < width {
                    self.values[index * width + axis]
                } else {
                    0.0
                }
            }))
        };
        let after = self.times.partition_point(|&key| key <= time);
        let (from, to) = (after.saturating_sub(1), after.min(self.times.len() - 1));
        let span = self.times[to] - self.times[from];
        let t = if from == to {
            0.0
        } else {
            (time - self.times[from]) / span
        };
        match (self.interpolation, self.property) {
            (Interpolation::Step, _) => slot(from),
            (Interpolation::Linear, Property::Rotation) => Quat::from_vec4(slot(from))
                .slerp(Quat::from_vec4(slot(to)), t)
                .into(),
            (Interpolation::Linear, _) => slot(from).lerp(slot(to), t),
            (Interpolation::Cubic, _) => {
                let (start, chord) = (slot(3 * from + 1), slot(3 * to + 1) - slot(3 * from + 1));
                let (leaving, arriving) = (slot(3 * from + 2) * span, slot(3 * to) * span);
                start
                    + (leaving
                        + (3.0 * chord - 2.0 * leaving - arriving
                            + (leaving + arriving - 2.0 * chord) * t)
                            * t)
                        * t
            }
        }
    }
}
