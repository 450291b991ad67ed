//! A take's cameras as nodes: one that cuts from shot to shot, and one for each shot.

use super::builder::{ClipBuilder, stored};
use crate::shot::spans;
use crate::{Framing, Take};
use glam::Vec3;
use switchback_model::Property;

/// The last moment before a cut. It and the cut are neighbours as `f32`, so that no frame at any
/// rate falls between them.
fn just_before(cut: f64) -> f64 {
    f64::from(stored(cut).next_down()).max(0.0)
}

/// Times in order. Of those that are stored as one, the latest stays.
fn distinct(mut times: Vec<f64>) -> Vec<f64> {
    times.sort_by(|a, b| b.total_cmp(a));
    times.dedup_by_key(|time| stored(*time));
    times.reverse();
    times
}

impl ClipBuilder {
    /// Adds a camera with keys at the builder's times. Its own lens is the median of theirs, for a
    /// reader that cannot zoom.
    fn add_camera(&mut self, name: &str, take: &Take) -> usize {
        let frames: Vec<Framing> = self.times.iter().map(|&time| take.frame(time)).collect();
        let (node, shift) = (self.add(name, 0, Vec3::ZERO, &[]), self.shift.as_vec3());
        let lenses = Vec::from_iter(frames.iter().map(|frame| frame.field_of_view));
        let mut sorted = lenses.clone();
        sorted.sort_by(f32::total_cmp);
        self.model.nodes[node].set_camera(sorted[sorted.len() / 2]);
        self.shift(node, frames.iter().map(|frame| frame.eye + shift));
        self.turn(node, frames.iter().map(|frame| frame.rotation));
        if sorted.first() != sorted.last() {
            self.key(node, Property::FieldOfView, lenses);
        }
        node
    }

    /// Adds all the cameras, and leaves the builder with the times of the one that cuts.
    pub(super) fn add_cameras(&mut self, take: &Take) {
        let (scene, mut times) = (take.scene(), std::mem::take(&mut self.times));
        let cuts = scene.shots.iter().skip(1).map(|shot| shot.time);
        for cut in cuts.filter(|&cut| cut > 0.0 && cut <= scene.seconds) {
            times.extend([just_before(cut), cut]);
        }
        let times = distinct(times);
        self.times.clone_from(&times);
        self.add_camera("camera", take);
        for (index, (_, start, end)) in spans(&scene.shots, scene.seconds).into_iter().enumerate() {
            let [first, after] = [start, end].map(|own| times.partition_point(|&time| time < own));
            let is_last = take.shot(end) == take.shot(start);
            let own = &times[first..if is_last { times.len() } else { after }];
            self.times = distinct([own, &[start]].concat());
            let node = self.add_camera(&format!("shot-{}", index + 1), take);
            self.model.nodes[node].set_extras(&[("start", start), ("end", end)]);
        }
        self.times = times;
    }
}
