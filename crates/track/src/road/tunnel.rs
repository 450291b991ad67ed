//! Where the road runs under the land, and the shape of the bore.

use super::{Edge, Road, Side, Station, Weather};
use glam::Vec3Swizzles;
use std::ops::Range;

/// Metres by which hills must raise the land over a road for it to tunnel through them.
const COVER: f32 = 12.0;
/// The fewest stations of road under a hill that make a tunnel. Fewer make a cutting.
const SHORTEST: usize = 30;

impl Station {
    /// Metres from the road to the top of a tunnel's walls.
    pub const TUNNEL_WALL: f32 = 4.2;
    /// Metres from the road to the crown of a tunnel.
    pub const TUNNEL_HEIGHT: f32 = 6.6;

    /// The height of a tunnel's roof, some metres left of the centre line.
    pub(crate) fn roof(&self, offset: f32) -> f32 {
        let (right, left) = (-self.outer(Side::Right), self.outer(Side::Left));
        let across = ((2.0 * offset - left - right) / (left - right)).clamp(-1.0, 1.0);
        Self::TUNNEL_WALL + (Self::TUNNEL_HEIGHT - Self::TUNNEL_WALL) * (1.0 - across * across)
    }
}

impl Road {
    /// The distances between the portals of each tunnel. Those on side roads are not among them. One
    /// that runs over a circuit's start line ends in the next lap.
    pub fn tunnels(&self) -> Vec<Range<f64>> {
        let distance = |index: usize| self.start + index as f64 * self.step();
        let runs = super::stunt::runs(self, |station| station.tunnel);
        let mut tunnels = Vec::from_iter(runs.iter().map(|run| distance(run.0)..distance(run.1)));
        if let [(0, _), .., (_, end)] = runs[..]
            && self.is_closed()
            && end == self.cells()
        {
            let first = tunnels.remove(0);
            tunnels[runs.len() - 2].end += first.end - first.start;
        }
        tunnels
    }
}

/// Adds the tunnels that a road's hills call for, walls every tunnel in, and lets the weather fall
/// on the rest. `may_tunnel` says whether the station of an index can be in one.
pub(super) fn cover(road: &mut Road, weather: Weather, may_tunnel: impl Fn(usize) -> bool) {
    let is_buried =
        |station: &Station| !station.raised && road.relief.rise(station.position.xz()) > COVER;
    for (first, end) in super::stunt::runs(road, is_buried) {
        for station in &mut road.stations[first..end] {
            station.tunnel |= end - first >= SHORTEST;
        }
    }
    for (index, station) in road.stations.iter_mut().enumerate() {
        station.tunnel &= !station.gap && station.up.y > 0.7 && may_tunnel(index);
        match station.tunnel {
            true => station.edges = [Edge::Wall; 2],
            false => station.surface = weather.covering(station.surface),
        }
    }
}
