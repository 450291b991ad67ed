//! What closes in on the road: streets of houses, boughs overhead, arches of rock and hoops of light.

use super::builder::{Builder, standing};
use super::buildings::{FRONTAGE, town_house};
use super::{Layer, Random, flora, props};
use switchback_model::Mesh;
use switchback_model::glam::Vec3Swizzles;
use switchback_track::{Side, Theme as Kind};

/// The most things of one kind along a road.
const MOST: usize = 700;

impl Builder<'_> {
    pub(super) fn enclose_road(&mut self, random: &mut Random) {
        match self.theme.kind {
            Kind::City => self.add_streets(random),
            Kind::Forest => self.add_canopy(),
            Kind::Neon => self.add_hoops(26.0),
            Kind::Canyon | Kind::Desert => self.add_hoops(210.0),
            _ => {}
        }
    }

    fn add_streets(&mut self, random: &mut Random) {
        let limes = &flora::trees(self.theme, self.options.is_sparse);
        for (index, distance) in self
            .road
            .distances(f64::from(FRONTAGE) + 0.4)
            .enumerate()
            .take(MOST)
        {
            let station = self.road.at(distance);
            for side in Side::BOTH {
                let (house, beyond) = (town_house(self.theme, random), |out: f32| {
                    station.point(side.sign() * (station.reach(side) + out), 0.0)
                });
                let [kerb, plot] = [4.0, 13.0]
                    .map(|out| beyond(out).with_y(self.terrain.height(beyond(out).xz())));
                // Every seventh plot is a side street.
                if index % 7 != 0
                    && !station.tunnel
                    && self.is_clear(plot, 11.0)
                    && self.is_free(plot, 3.0)
                {
                    self.put_up(&house, standing(plot, station.position - plot), 8.0);
                    if index % 2 == 0 && self.is_clear(kerb, 3.4) {
                        self.chunks.stand(
                            &limes[index / 14 % 2][index % 3],
                            standing(kerb, station.forward),
                        );
                    }
                }
            }
        }
    }

    fn add_canopy(&mut self) {
        let spacing = if self.options.is_sparse { 24.0 } else { 11.0 };
        // It reaches down any bank beside the road.
        let trunk = Mesh::smooth_lathe(&[(1.5, -14.0), (0.6, 10.0)], 5, self.theme.wood);
        for (index, distance) in self.road.distances(spacing).enumerate().take(MOST) {
            let station = self.road.at(distance);
            if !self.can_be_spanned(distance)
                || self.terrain.noise(station.position.xz(), 90.0) < 0.12
            {
                continue;
            }
            for side in Side::BOTH {
                let foot = station.point(side.sign() * (station.reach(side) + 3.4), 0.0);
                if !self.is_clear(foot, 2.4) || !self.is_free(foot, 2.0) {
                    continue;
                }
                let place = standing(foot, station.position - foot);
                let bough = flora::bough(
                    self.theme,
                    station.reach(side) + 3.4,
                    index + side as usize,
                    self.options.is_sparse,
                );
                self.canopy.stand(&bough, place);
                self.chunks.place(Layer::Lit, &trunk, place);
                self.shade
                    .occlude(foot.lerp(station.position, 0.5).xz(), 5.0);
            }
        }
    }

    fn add_hoops(&mut self, spacing: f64) {
        for (index, distance) in self.road.distances(spacing).enumerate().take(MOST) {
            let station = self.road.at(distance);
            let reach = station.reach(Side::Left).max(station.reach(Side::Right));
            let (layer, hoop) = match self.theme.kind {
                _ if !self.can_be_spanned(distance) || !self.options.is_dressed => continue,
                Kind::Neon if index / 5 % 2 == 1 => continue,
                Kind::Neon => (
                    Layer::Emissive,
                    props::hoop(reach + 3.0, 0.2, self.theme.leaves[index % 3]),
                ),
                _ => (Layer::Lit, props::hoop(reach + 7.0, 2.6, self.theme.rock)),
            };
            self.canopy.place(layer, &hoop, station.frame());
        }
    }
}
