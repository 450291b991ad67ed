//! What race organisers put up: gantries, stands, flags, signs and lamps.

use super::builder::{Builder, standing};
use super::{Figure, Layer, props};
use switchback_model::glam::{Mat4, Vec3, Vec3Swizzles};
use switchback_track::Side;

/// Turns tighter than this radius, in metres, get arrows.
const SIGNED_RADIUS: f32 = 60.0;
/// The metres between lamps, and the height of each.
const LAMP_SPACING: f64 = 32.0;
const LAMP_HEIGHT: f32 = 7.5;

impl Builder<'_> {
    pub(super) fn add_trackside(&mut self) {
        for gantry in props::gantries(self.theme, self.road) {
            self.chunks.spread(Layer::Lit, &gantry);
        }
        for (step, side) in (-2..3).flat_map(|step| Side::BOTH.map(|side| (step, side))) {
            let distance = self.road.start_line()
                + f64::from(props::STAND_LENGTH + 2.0) * (f64::from(step) + 0.1);
            if (self.road.is_closed() || distance > 9.0) && (side == Side::Right || step < 1) {
                self.add_stand(distance, side, 4.0);
            }
        }
        self.add_arrows_and_flags();
        if self.theme.is_dark() {
            self.add_lamps();
        }
    }

    /// Puts up a grandstand some metres beyond a barrier, if it fits there.
    pub(super) fn add_stand(&mut self, distance: f64, side: Side, out: f32) {
        let site = |along: f64, out: f32| {
            self.beside(&self.road.at(distance + along), side, out, out - 1.0)
                .filter(|&at| self.is_free(at, -4.0))
        };
        let fits = [(-9.0, 0.0), (9.0, 0.0), (-9.0, 7.0), (9.0, 7.0)]
            .iter()
            .all(|&(along, back)| site(along, out + back).is_some());
        if let Some(place) = site(0.0, out).filter(|_| fits) {
            let place = standing(place, self.road.at(distance).left() * -side.sign());
            self.chunks
                .place(Layer::Lit, &props::stand(self.theme), place);
            self.take(place.transform_point3(Vec3::NEG_Z * 3.5).xz(), 10.0);
            self.stands.push(place);
        }
    }

    fn add_arrows_and_flags(&mut self) {
        let (arrows, mut last_sign) = (props::chevrons(self.theme), f32::MIN);
        let flags = [0, 1, 2].map(|accent| props::flag(self.theme, self.theme.accents[accent]));
        for (index, (distance, station)) in self.road.ahead(0.0, 7).enumerate() {
            let outside = Side::of(-station.curvature);
            if station.curvature.abs() > 1.0 / SIGNED_RADIUS {
                if let Some(place) = self
                    .beside(station, outside, 1.9, 0.9)
                    .filter(|_| distance > last_sign + 10.0)
                {
                    let facing = station.left() * -outside.sign() - station.forward * 0.9;
                    let mirror = Mat4::from_scale(Vec3::new(outside.sign(), 1.0, 1.0));
                    self.chunks
                        .place(Layer::Lit, &arrows, standing(place, facing) * mirror);
                    last_sign = distance;
                }
            } else if index % 2 == 0 && index / 10 % 4 == 0 {
                let side = Side::BOTH[index / 40 % 2];
                if let Some(place) = self.beside(station, side, 1.5, 0.5) {
                    self.chunks.place(
                        Layer::Lit,
                        &flags[index / 2 % 3],
                        standing(place, station.forward * side.sign()),
                    );
                }
            }
        }
    }

    fn add_lamps(&mut self) {
        let lamp = Figure::of(|lamp| {
            lamp.paint(0x383c58)
                .rod([0.0, -1.0, 0.0], [0.0, LAMP_HEIGHT, 0.0], 0.14)
                .prism([0.0, LAMP_HEIGHT + 0.4, 0.0], 4, &[(0.8, 0.0), (0.0, 0.4)]);
            lamp.glow(0xffe4a0)
                .prism([0.0, LAMP_HEIGHT - 0.4, 0.0], 4, &[(0.3, 0.0), (0.6, 0.8)]);
        });
        let spacing = LAMP_SPACING.max(self.road.length() / 600.0);
        for (index, distance) in self.road.distances(spacing).enumerate().skip(1) {
            let (station, side) = (self.road.at(distance), Side::BOTH[index % 2]);
            let foot = station.point(side.sign() * (station.reach(side) + 1.2), 0.0);
            if station.up.y > 0.9
                && !station.tunnel
                && !station.gap
                && !station.is_joined(side)
                && self.is_clear(foot, 0.6)
            {
                self.chunks.stand(&lamp, Mat4::from_translation(foot));
                self.lamps.push(foot + Vec3::Y * LAMP_HEIGHT);
                self.shade.light(foot.lerp(station.position, 0.45).xz());
            }
        }
    }
}
