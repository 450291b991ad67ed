//! Skid marks.

use glam::Vec3;
use std::collections::VecDeque;
use switchback_render::{Camera, Veil};
use switchback_sim::Car;
use switchback_track::Surface;

/// The most stretches that are kept. The oldest fade to make room.
const MOST: usize = 2400;
const FADING: f32 = 300.0;
/// Metres: the length of a stretch, its height over the ground, and how far off it is seen.
const STRETCH: f32 = 0.7;
const LIFT: f32 = 0.04;
const SEEN: f32 = 130.0;

/// A line across a mark.
#[derive(Clone, Copy)]
struct Edge {
    ends: [Vec3; 2],
    opacity: f32,
}

#[derive(Clone)]
pub struct Marks {
    /// Where each wheel's mark has got to, by car.
    tips: Vec<[Option<Edge>; 4]>,
    stretches: VecDeque<([Edge; 2], [u8; 3])>,
}

impl Marks {
    pub fn new(cars: usize) -> Self {
        Self {
            tips: vec![[None; 4]; cars],
            stretches: VecDeque::new(),
        }
    }

    pub fn lay(&mut self, car: &Car) {
        for (index, wheel) in car.vehicle().wheels().iter().enumerate() {
            let tip = &mut self.tips[car.id()][index];
            let Some(ground) = wheel.contact else {
                *tip = None;
                continue;
            };
            let (color, rut) = match ground.surface {
                Surface::Dirt => ([92, 60, 32], 0.3),
                Surface::Grass => ([58, 74, 30], 0.4),
                Surface::Ice => ([255, 255, 255], 0.0),
                _ => ([18, 18, 24], 0.0),
            };
            let half = 0.38 * car.spec().axles()[index / 2].radius;
            let across = ground.normal.cross(car.body().velocity).normalize_or_zero() * half;
            let middle = wheel.point + ground.normal * LIFT;
            let edge = Edge {
                ends: [middle - across, middle + across],
                opacity: 0.5 * wheel.skid.max(rut),
            };
            let from = *tip.get_or_insert(edge);
            let length = from.ends[0].distance(edge.ends[0]);
            if length > STRETCH {
                *tip = Some(edge);
                // A longer step is a car that was moved.
                if length < 4.0 * STRETCH && from.opacity + edge.opacity > 0.08 {
                    self.stretches.push_back(([from, edge], color));
                }
            }
        }
        self.stretches
            .drain(..self.stretches.len().saturating_sub(MOST));
    }

    pub fn draw(&self, camera: &Camera, veils: &mut Vec<Veil>) {
        for (age, &([from, to], color)) in self.stretches.iter().rev().enumerate() {
            let near = 1.0 - from.ends[0].distance(camera.eye) / SEEN;
            let fade = ((MOST - age) as f32 / FADING).min(4.0 * near).min(1.0);
            if fade > 0.0 {
                let corners = [(from, 0), (from, 1), (to, 1), (from, 0), (to, 1), (to, 0)];
                veils.extend(
                    corners
                        .map(|(edge, end)| Veil::new(edge.ends[end], color, edge.opacity * fade)),
                );
            }
        }
    }
}
