//! Finds the tyres of a car that lies along Z, and what turns with each.

use super::axle::axle;
use super::names::Names;
use super::{Bounds, Island, enclosing};
use switchback_model::glam::{Mat4, Quat, Vec3, Vec3Swizzles};

/// Under this many radians, a lean or a steer is taken for an error of measurement.
const SLIGHT: f32 = 0.005;
/// The most wheels that are looked for. Any more are taken for part of the body.
const MAX_WHEELS: usize = 32;
/// The most twins of a part of a wheel that are looked for.
const MAX_TWINS: usize = 500;

/// An island that is round about an axle.
#[derive(Clone, Copy)]
pub(crate) struct Tyre<'a> {
    pub island: &'a Island,
    pub hub: Vec3,
    /// Radians by which its axle leans, about +Z.
    pub camber: f32,
    /// The transform to a space whose origin is its hub, and whose X is its axle.
    pub to_hub: Mat4,
    /// The box round it and any twin, in that space.
    bounds: Bounds,
}

impl<'a> Tyre<'a> {
    fn new(island: &'a Island) -> Self {
        let axle = axle(island);
        let axis = axle.map_or(Vec3::X, |axle| axle.1);
        let [steer, camber] = [libm::atan2f(-axis.z, axis.x), libm::asinf(axis.y)]
            .map(|angle| if angle.abs() < SLIGHT { 0.0 } else { angle });
        let turn = Mat4::from_quat(Quat::from_rotation_y(steer) * Quat::from_rotation_z(camber));
        let (least, greatest) = island.bounds_after(turn.transpose());
        // The box round a wheel with an odd number of sides is not centred on its axle.
        let middle = least.midpoint(greatest);
        let centre = axle.map(|axle| turn.transpose().transform_point3(axle.0).with_x(middle.x));
        let centre = centre
            .filter(|centre| {
                (0.004..0.1).contains(&(centre.distance(middle) / (greatest - least).y))
            })
            .unwrap_or(middle);
        Self {
            island,
            hub: turn.transform_point3(centre),
            camber,
            to_hub: Mat4::from_translation(-centre) * turn.transpose(),
            bounds: (least - centre, greatest - centre),
        }
    }

    pub fn radius(&self) -> f32 {
        (self.bounds.1.y - self.bounds.0.y) / 2.0
    }

    fn is_round(&self) -> bool {
        let size = self.bounds.1 - self.bounds.0;
        (size.y / size.z - 1.0).abs() < 0.16 && size.x < 1.4 * size.y
    }

    /// Whether an island lies within it.
    pub fn holds(&self, island: &Island) -> bool {
        let slack = Vec3::new(0.6, 0.06, 0.06) * self.radius();
        let holds = |(least, greatest): Bounds| {
            least.cmpge(self.bounds.0 - slack).all() && greatest.cmple(self.bounds.1 + slack).all()
        };
        let centre = self.to_hub.transform_point3(island.centre());
        holds((centre, centre)) && holds(island.bounds_after(self.to_hub))
    }

    /// Grows it to hold the blocks of a knobbly tyre: small islands that stand all round its rim.
    fn add_tread(&mut self, islands: &[Island]) {
        let radius = self.radius();
        let (mut reach, mut octants) = (radius, 0_u8);
        for island in islands {
            let centre = self.to_hub.transform_point3(island.centre());
            let is_on_rim = (0.85..1.2).contains(&self.offset(island))
                && (self.bounds.0.x..self.bounds.1.x).contains(&centre.x);
            if is_on_rim && island.size().yz().max_element() < 0.7 * radius {
                let corners = island.triangles().flatten();
                let out =
                    corners.map(|own| self.to_hub.transform_point3(own.position).yz().length());
                reach = out.fold(reach, f32::max);
                let sides = [
                    centre.y > 0.0,
                    centre.z > 0.0,
                    centre.y.abs() > centre.z.abs(),
                ];
                octants |= 1
                    << sides
                        .into_iter()
                        .fold(0, |bits, side| 2 * bits + u8::from(side));
            }
        }
        if octants.count_ones() >= 6 && reach > 1.03 * radius {
            let corner = |x: f32, sign: f32| Vec3::new(x, sign * reach, sign * reach);
            self.bounds = (corner(self.bounds.0.x, -1.0), corner(self.bounds.1.x, 1.0));
        }
    }

    /// How far an island's middle is from the axle, in radii.
    fn offset(&self, island: &Island) -> f32 {
        self.to_hub.transform_point3(island.centre()).yz().length() / self.radius()
    }

    /// Whether one of the islands that it holds is a calliper, which steers but does not spin.
    /// `is_alone` says that no other tyre is in the same node.
    pub fn is_calliper(&self, island: &Island, held: &[&Island], is_alone: bool) -> bool {
        const NAMES: [&str; 6] = [
            "caliper", "calliper", "brakecal", "knuckle", "upright", "brakepad",
        ];
        let materials = island
            .parts
            .iter()
            .map(|part| Names::new([&*part.material.name]));
        let is_named = |starts: &[&str]| {
            island.names.starts(starts) || materials.clone().any(|names| names.starts(starts))
        };
        let offset = self.offset(island);
        if offset < 0.2 {
            // Discs and tyres are round the axle, whatever node or material they share.
            return false;
        } else if is_named(&NAMES) {
            return true;
        }
        // Spokes and nuts come in sets, and a valve is small.
        let count = |island: &Island| {
            island
                .parts
                .iter()
                .map(|part| part.mesh.triangle_count())
                .sum::<usize>()
        };
        let is_twin = |other: &&&Island| {
            count(other) == count(island)
                && other.centre().distance(island.centre()) > 0.3 * self.radius()
                && (self.offset(other) - offset).abs() < 0.1
        };
        let is_joined = is_alone && island.lineage.contains(&self.island.lineage[0]);
        let looks_like_one =
            offset < 0.75 && island.size().yz().max_element() > 0.25 * self.radius() && !is_joined;
        (looks_like_one || is_named(&["brake"]))
            && held.iter().take(MAX_TWINS).find(is_twin).is_none()
    }
}

/// The tyres that a car stands on. Twin tyres count as one, whose hub is the outer's.
pub(crate) struct Wheels<'a> {
    pub tyres: Vec<Tyre<'a>>,
    /// Which is at each corner, in the order of `CarSpec::mount`. The single wheel of a
    /// three-wheeler is at both corners of its end.
    pub corners: [usize; 4],
}

impl<'a> Wheels<'a> {
    pub fn find(islands: &'a [Island]) -> Option<Self> {
        let (least, greatest) = enclosing(islands.iter().map(|island| island.bounds))?;
        let large = islands
            .iter()
            .filter(|island| island.size().y > 0.03 * (greatest.z - least.z));
        let round: Vec<Tyre> = large.map(Tyre::new).filter(Tyre::is_round).collect();
        let named: Vec<Tyre> = round
            .iter()
            .copied()
            .filter(|tyre| tyre.island.names.is_of_wheel())
            .collect();
        let found = [&named, &round]
            .into_iter()
            .filter_map(|round| Self::standing(round, 0.24));
        // Four wheels are likelier than three.
        let found = found.min_by_key(|wheels| {
            wheels.corners[0] == wheels.corners[1] || wheels.corners[2] == wheels.corners[3]
        });
        // One axle may have been modelled hanging lower than the other.
        let mut wheels = found.or_else(|| Self::standing(&named, 0.8))?;
        for tyre in &mut wheels.tyres {
            tyre.add_tread(islands);
        }
        Some(wheels)
    }

    pub fn corner(&self, index: usize) -> &Tyre<'a> {
        &self.tyres[self.corners[index]]
    }

    /// The wheels among the tyres that are within `slack` radii of the ground.
    fn standing(round: &[Tyre<'a>], slack: f32) -> Option<Self> {
        // Rims, spare wheels and steering wheels are off the ground.
        let ground = round
            .iter()
            .map(|tyre| tyre.island.bounds.0.y)
            .reduce(f32::min)?;
        let mut standing: Vec<Tyre> = round
            .iter()
            .copied()
            .filter(|tyre| tyre.island.bounds.0.y < ground + slack * tyre.radius())
            .collect();
        let (least, greatest) = enclosing(standing.iter().map(|tyre| tyre.island.bounds))?;
        let middle = least.midpoint(greatest);
        let reach =
            |tyre: &Tyre| ((tyre.hub - middle).xz().abs()).element_sum() + 2.0 * tyre.radius();
        standing.sort_by(|a, b| reach(b).total_cmp(&reach(a)));

        let mut tyres: Vec<Tyre> = Vec::new();
        for tyre in standing {
            let twin = tyres.iter_mut().find(|outer| {
                let gap = outer.to_hub.transform_point3(tyre.hub).abs() / outer.radius();
                let is_beside = gap.x < 0.6
                    || (gap.x < 2.0 && (outer.hub.x - middle.x) * (tyre.hub.x - middle.x) > 0.0);
                gap.yz().length() < 0.15 && is_beside
            });
            if let Some(outer) = twin {
                let (least, greatest) = tyre.island.bounds_after(outer.to_hub);
                (outer.bounds.0.x, outer.bounds.1.x) = (
                    outer.bounds.0.x.min(least.x),
                    outer.bounds.1.x.max(greatest.x),
                );
            } else if tyres.len() < MAX_WHEELS {
                tyres.push(tyre);
            }
        }

        // The tyres are in order, the outermost first.
        let side =
            |tyre: &Tyre| (tyre.hub.x - middle.x) / tyre.island.size().x.max(0.2 * tyre.radius());
        let find = |end: f32, is_there: &dyn Fn(f32) -> bool| {
            tyres.iter().position(|tyre| {
                (tyre.hub.z - middle.z) * end > 0.8 * tyre.radius() && is_there(side(tyre))
            })
        };
        let pair = |end: f32| find(end, &|side| side > 0.25).zip(find(end, &|side| side < -0.25));
        let single = |end: f32| find(end, &|side| side.abs() <= 0.25).map(|tyre| (tyre, tyre));
        let (front, rear) = match (pair(1.0), pair(-1.0)) {
            (Some(front), rear) => (front, rear.or(single(-1.0))?),
            (None, rear) => (single(1.0)?, rear?),
        };
        Some(Self {
            tyres,
            corners: [front.0, front.1, rear.0, rear.1],
        })
    }
}
