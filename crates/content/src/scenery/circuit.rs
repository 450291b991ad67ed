//! What a permanent racing circuit has: pits, and at each hard corner boards, gravel and stands.

use super::builder::{Builder, standing};
use super::figure::turned;
use super::{Figure, Layer, Theme, lettering};
use switchback_model::glam::{Mat4, Vec3, Vec3Swizzles};
use switchback_model::{Color, Mesh};
use switchback_track::{Road, Side, Station};

/// The least metres round a circuit.
const LEAST_LAP: f64 = 2100.0;
/// A corner is tighter than this radius, in metres.
const CORNER: f32 = 110.0;
/// The least metres since the last corner for one to be braked for.
const APPROACH: f64 = 170.0;
/// Metres along the front of a garage.
const GARAGE: f32 = 12.0;
/// The most corners that are furnished.
const MOST_CORNERS: usize = 40;

/// Whether a road is a long lap with no stunts, as a real circuit is.
pub(super) fn is_circuit(road: &Road) -> bool {
    road.is_closed() && road.length() > LEAST_LAP && road.stunts().is_empty()
}

/// The distance at which each corner after a straight begins, and the side that is its outside.
fn hard_corners(road: &Road) -> Vec<(f64, Side)> {
    let (mut corners, mut last) = (Vec::new(), -APPROACH);
    for (distance, station) in road
        .walk(4)
        .filter(|(_, station)| station.curvature.abs() > 1.0 / CORNER)
    {
        if distance - last >= APPROACH && corners.len() < MOST_CORNERS {
            corners.push((distance, Side::of(-station.curvature)));
        }
        last = distance;
    }
    corners
}

fn garage(theme: &Theme, team: usize) -> Figure {
    Figure::of(|pit| {
        pit.color(theme.road.paint)
            .block([0.0, -3.0, -4.0], [GARAGE, 12.0, 8.0])
            .block([0.0, 9.0, -2.5], [GARAGE, 0.5, 12.0]);
        pit.color(theme.road.concrete)
            .block([0.0, -3.0, 3.0], [GARAGE, 3.1, 6.0]);
        pit.paint(0x2a2e44).panel([0.0, 0.0, 0.05], [9.0, 3.8]);
        pit.color(theme.accents[team % 3])
            .panel([0.0, 3.9, 0.05], [GARAGE, 1.2])
            .pennant([0.0, 9.5, 2.0], 1.8);
        pit.glass(theme.is_dark())
            .panels([0.0, 5.6, 0.05], [3.4, 2.6], 3, 3.8);
        if team == 7 {
            pit.color(theme.road.paint)
                .block([0.0, 9.0, -3.0], [7.0, 11.0, 7.0])
                .block([0.0, 24.0, -3.0], [11.0, 0.8, 11.0]);
            pit.glass(theme.is_dark())
                .prism([0.0, 20.0, -3.0], 4, &[(5.4, 0.0), (7.0, 4.0)]);
        }
    })
    .occluded(theme.shade, 3.0)
}

fn braking_board(theme: &Theme, metres: u16) -> Figure {
    Figure::of(|board| {
        board
            .color(theme.road.paint)
            .block([0.0, 1.3, 0.0], [3.2, 2.0, 0.15])
            .rod([0.0, -1.0, -0.1], [0.0, 2.0, -0.1], 0.12);
        let mut figures = lettering::paint(&metres.to_string());
        for vertex in &mut figures.vertices {
            vertex.color = Color::hex(0x14182c);
        }
        board.mesh(
            &figures,
            turned([0.14, 1.8, 0.11], 0.0) * Mat4::from_scale(Vec3::splat(0.17)),
        );
    })
}

impl Builder<'_> {
    /// Call it before the stands at the start are put up, so that the pits get their side.
    pub(super) fn add_pits(&mut self) {
        for team in 0..14 {
            let station = self
                .road
                .at(self.road.start_line() + f64::from(GARAGE) * (team as f64 - 6.0));
            let back = self.beside(&station, Side::Left, 16.0, 6.0);
            if let Some(place) = self
                .beside(&station, Side::Left, 8.0, 7.0)
                .filter(|&at| back.is_some() && self.is_free(at, -5.0))
            {
                self.put_up(
                    &garage(self.theme, team),
                    standing(place, -station.left()),
                    10.0,
                );
            }
        }
    }

    pub(super) fn furnish_corners(&mut self) {
        let boards = [50, 100, 150].map(|metres| (metres, braking_board(self.theme, metres)));
        for (entry, outside) in hard_corners(self.road) {
            for (metres, board) in &boards {
                let station = self.road.at(entry - f64::from(*metres));
                if let Some(place) = self.beside(&station, outside, 2.4, 1.6) {
                    self.chunks.stand(board, standing(place, -station.forward));
                    self.take(place.xz(), 5.0);
                }
            }
            self.add_gravel(entry, outside);
            for along in [0.0, 18.0, 36.0] {
                self.add_stand(entry + along, outside, 22.0);
            }
            for along in (-2..=7).map(|step| 10.0 * f64::from(step)) {
                let station = self.road.at(entry + along);
                self.take(
                    station
                        .point(outside.sign() * (station.reach(outside) + 9.0), 0.0)
                        .xz(),
                    11.0,
                );
            }
        }
    }

    /// Lays gravel from the kerb out over the land, round the outside of a corner.
    fn add_gravel(&mut self, entry: f64, side: Side) {
        let across = |step: u8| {
            let station = self.road.at(entry - 20.0 + 3.0 * f64::from(step));
            let width = 16.0 * (f32::from(step.min(30 - step)) / 6.0).min(1.0);
            let deck = [
                station.width(side) + Station::KERB,
                station.reach(side) + 0.5,
            ]
            .map(|offset| station.point(side.sign() * offset, 0.04));
            let land = [0.15, 0.6, 1.0].map(|part| {
                self.beside(&station, side, 0.6 + part * width, 0.4)
                    .map(|at| at.with_y(self.terrain.height(at.xz()) + 0.3))
            });
            Some([deck[0], deck[1], land[0]?, land[1]?, land[2]?])
        };
        let (rows, mut gravel) = (Vec::from_iter((0..=30).map(across)), Mesh::default());
        for (row, pair) in rows.windows(2).enumerate() {
            let [Some(near), Some(far)] = pair else {
                continue;
            };
            for lane in 0..4 {
                let mut face = [near[lane], far[lane], far[lane + 1], near[lane + 1]];
                if side == Side::Right {
                    face.reverse();
                }
                gravel.add_face(
                    &face,
                    Color::hex(0xe8cf9c).shade([1.0, 0.92][(row + lane) % 2]),
                );
            }
        }
        self.chunks.spread(Layer::Lit, &gravel);
    }
}
