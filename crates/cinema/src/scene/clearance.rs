//! The space that a crowd must leave empty: the car's way, and each camera's view of its subject.

use super::spectator::{Gait, Spectator};
use glam::{Vec2, Vec3, Vec3Swizzles};

/// How many beams share a box, which is tested first.
const GROUP: usize = 16;
/// How many times its height a character reaches, with its arms in the air.
const REACH: f32 = 1.2;

/// A tapering space between two points, at one moment.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beam {
    pub time: f64,
    pub ends: [Vec3; 2],
    /// Half its width, and half its height, at each end.
    pub halves: [Vec2; 2],
}

/// Beams that follow each other in time, with the corners of the box round them, seen from above.
struct Group {
    beams: Vec<Beam>,
    bounds: [Vec2; 2],
}

#[derive(Default)]
pub(super) struct Clearance(Vec<Group>);

impl Beam {
    fn hits(&self, spectator: &Spectator) -> bool {
        let (feet, roam) = match spectator.gait {
            Gait::Flee(..) => (spectator.position(self.time), 0.0),
            gait => (spectator.home, gait.roam()),
        };
        let ([from, to], size) = (self.ends, spectator.size());
        let line = (to - from).xz();
        let length = line.length().max(1e-3);
        let along = ((feet - from).xz().dot(line) / (length * length)).clamp(0.0, 1.0);
        let (half, radius) = (
            self.halves[0].lerp(self.halves[1], along),
            size * spectator.figure.radius + roam,
        );
        if from.lerp(to, along).xz().distance(feet.xz()) > half.x + radius {
            return false;
        }
        // The beam may slope, so its height counts all the way across the spectator.
        let [near, far] = [-1.0, 1.0].map(|side| {
            from.lerp(to, (along + side * radius / length).clamp(0.0, 1.0))
                .y
        });
        near.min(far) - half.y < feet.y + REACH * size * spectator.figure.height
            && near.max(far) + half.y > feet.y
    }
}

impl Clearance {
    /// Adds the moments of one beam that moves. Each is widened to cover half of the way to the next.
    pub fn sweep(&mut self, mut beams: Vec<Beam>) {
        for index in 0..beams.len() {
            let others = [index.saturating_sub(1), (index + 1).min(beams.len() - 1)]
                .map(|other| beams[other].ends);
            let beam = &mut beams[index];
            let axis = (beam.ends[1] - beam.ends[0]).xz().normalize_or(Vec2::X);
            for end in 0..2 {
                // A move along the beam stays within it, or within the next.
                let [before, after] = others.map(|other| (other[end] - beam.ends[end]).xz());
                let length = beam.ends[0].distance(beam.ends[1]);
                let gap = |step: Vec2| step.perp_dot(axis).abs().max(step.length() - length);
                beam.halves[end].x += gap(before).max(gap(after)) / 2.0;
            }
        }
        for beams in beams.chunks(GROUP) {
            let mut bounds = [Vec2::MAX, Vec2::MIN];
            for (end, half) in beams
                .iter()
                .flat_map(|beam| beam.ends.iter().zip(beam.halves))
            {
                bounds = [
                    bounds[0].min(end.xz() - half.x),
                    bounds[1].max(end.xz() + half.x),
                ];
            }
            let beams = beams.to_vec();
            self.0.push(Group { beams, bounds });
        }
    }

    pub fn join(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    /// The first time at which a spectator is in the way, if they ever are.
    pub fn first_hit(&self, spectator: &Spectator) -> Option<f64> {
        let reach = spectator.size() * spectator.figure.radius
            + match spectator.gait {
                Gait::Flee(_, escape) => escape.length(),
                gait => gait.roam(),
            };
        let home = spectator.home.xz();
        let is_near =
            |group: &&Group| home.clamp(group.bounds[0], group.bounds[1]).distance(home) < reach;
        let mut beams = self.0.iter().filter(is_near).flat_map(|group| &group.beams);
        beams
            .find(|beam| beam.hits(spectator))
            .map(|beam| beam.time)
    }
}
