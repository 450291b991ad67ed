//! What a boost does among other cars: a pass, a shove or a block.

use crate::{Blip, Car, Race};

/// Metres of air ahead within which a boost is a pass.
const PASS_REACH: f32 = 28.0;
/// Metres between two cars' middles within which a boost waits for the one behind to pull out.
const BOXED_IN: f32 = 16.0;
/// Metres of air behind within which a boost is a block.
const BLOCK_REACH: f32 = 9.0;

/// What a shove does.
struct Shove {
    /// Metres of air beside a car, and ahead of it or behind it, within which a boost is a shove.
    reach: [f32; 2],
    /// The sideways speed that it gives a car of the same mass, in m/s.
    speed: f32,
    /// The fraction of its speed that it takes from a car of the same mass.
    loss: f32,
    /// The most boosts that it moves from the other car's meter to this one's.
    theft: f32,
}

impl Shove {
    const USUAL: Self = Self {
        reach: [1.3, 0.0],
        speed: 3.0,
        loss: 0.06,
        theft: 0.0,
    };
    const HEAVY: Self = Self {
        reach: [3.5, 2.5],
        speed: 4.0,
        loss: 0.25,
        theft: 1.0,
    };

    fn of(race: &Race) -> Self {
        if race.house_rules().has_heavy_shoves {
            Self::HEAVY
        } else {
            Self::USUAL
        }
    }
}

fn is_solid(car: &Car) -> bool {
    car.is_racing() && !car.is_ghost()
}

impl Race {
    /// What a boost would do if a car spent one now, and the id of the other car, if there is one.
    /// A shove comes before a pass, and a pass before a block.
    ///
    /// # Panics
    /// If there is no such car.
    pub fn duel(&self, id: usize) -> Option<(Blip, usize)> {
        let car = &self.cars[id];
        let [beside, along] = Shove::of(self).reach;
        let kind = |(gap, other): (f32, &Car)| {
            let [width, _, length] =
                [0, 1, 2].map(|i| car.spec.body().size[i].midpoint(other.spec.body().size[i]));
            let (air, aside) = (
                gap.abs() - length,
                (self.spot(car, other).offset - car.place.offset).abs(),
            );
            let (rank, blip) = match air {
                _ if air < along
                    && aside > 0.5 * width
                    && aside < width + beside
                    && !self.house_rules().are_allies(id, other.id()) =>
                {
                    (0, Blip::Shove)
                }
                ..PASS_REACH if gap > 0.0 => (1, Blip::Pass),
                0.0..BLOCK_REACH => (2, Blip::Block),
                _ => return None,
            };
            is_solid(other).then_some((rank, blip, other.id()))
        };
        let near = self.neighbours(id, BLOCK_REACH + 6.0, PASS_REACH + 6.0);
        let found = near.take(12).filter_map(kind).min_by_key(|found| found.0);
        found
            .filter(|_| is_solid(car))
            .map(|(_, blip, other)| (blip, other))
    }

    /// Whether a car is so close behind another, and so nearly in line, that a boost would only run
    /// it into that one.
    pub(super) fn is_boxed_in(&self, id: usize) -> bool {
        let car = &self.cars[id];
        self.neighbours(id, 0.0, BOXED_IN).any(|(_, other)| {
            let width = car.spec.body().size[0].midpoint(other.spec.body().size[0]);
            is_solid(other) && (self.spot(car, other).offset - car.place.offset).abs() < 0.8 * width
        })
    }

    /// Has one car shove another, and returns the change in the other's velocity in m/s. The heavier
    /// car has the better of it. Where the road has no barrier, a shove only slows.
    pub(super) fn shove(&mut self, id: usize, other: usize) -> f32 {
        let [own, theirs] = [id, other].map(|id| self.cars[id].spec.mass().total);
        let weight = (own / theirs).sqrt().clamp(0.5, 1.6);
        let side = (self.spot(&self.cars[id], &self.cars[other]).offset
            - self.cars[id].place.offset)
            .signum();
        let shove = Shove::of(self);
        let victim = &mut self.cars[other];
        let is_open = crate::profile::grip::is_unguarded(&victim.place.station);
        let aside = victim.place.station.left() * side * shove.speed * f32::from(!is_open);
        let change = (aside - victim.body.velocity * shove.loss) * weight;
        victim.body.velocity += change;
        let stolen = victim.meter.level().min(shove.theft);
        victim.meter.add(-stolen);
        self.cars[id].meter.add(stolen);
        self.cars[id].body.velocity += aside / 2.0;
        change.length()
    }
}
