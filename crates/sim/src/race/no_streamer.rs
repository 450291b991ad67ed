//! Stands in for the road streamer without the feature `pieces`. No value of it can be made, so the
//! rules that ask about a streamer need no conditions of their own.

use super::edge::Edge;
use crate::physics::Physics;
use glam::Vec3;
use std::convert::Infallible;
use std::sync::Arc;
use switchback_track::{Place, Road};

#[derive(Clone)]
pub struct RoadStreamer {
    pub(super) edge: Option<Edge>,
    never: Infallible,
}

impl RoadStreamer {
    pub(super) fn edge(&self) -> Option<f64> {
        match self.never {}
    }

    pub(super) fn least_rescue_distance(&self) -> Option<f64> {
        match self.never {}
    }

    pub(super) fn step(&mut self, _: &mut Arc<Road>, _: &mut Physics, _: f64) {
        match self.never {}
    }

    pub(super) fn landing(&self, _: &Road, _: Vec3, _: f64) -> Option<Place> {
        match self.never {}
    }
}
