//! A drive as an animated model, or as a table.

use super::builder::ClipBuilder;
use crate::{CarPose, Drive, Fitting};
use glam::{DQuat, DVec3, Mat4, Quat, Vec3};
use std::fmt::Write;
use switchback_model::{Clip, Model, Part};
use switchback_sim::WheelPose;

/// Keys a second, at least.
const RATE: f64 = 60.0;
/// Metres from the origin beyond which keys would lose precision, so the root node is moved
/// instead.
const FAR: f64 = 10_000.0;
const WHEELS: [&str; 4] = ["front-left", "front-right", "rear-left", "rear-right"];

/// A car's meshes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct CarParts<'a> {
    /// The body's parts, in the car's space.
    pub body: &'a [Part],
    /// Each wheel's parts, about its own hub.
    pub wheels: &'a [Vec<Part>; 4],
    /// Radians by which each wheel's axle leans, about +Z.
    pub cambers: [f32; 4],
    /// What else moves with the wheels.
    pub fittings: &'a [Fitting],
}

impl<'a> CarParts<'a> {
    /// A body and its wheels.
    pub fn new(body: &'a [Part], wheels: &'a [Vec<Part>; 4]) -> Self {
        Self {
            body,
            wheels,
            cambers: [0.0; 4],
            fittings: &[],
        }
    }
}

/// Something on an axle, to be written as nodes.
struct Wheel<'a> {
    /// The end of its nodes' names.
    place: String,
    parts: &'a [Part],
    camber: f32,
    steers: bool,
    rolls: bool,
}

impl ClipBuilder {
    /// Adds a wheel or a calliper, under a node that steers it if it steers, and one that leans it
    /// if it leans.
    fn add_wheel(&mut self, car: usize, wheel: Wheel, poses: impl Iterator<Item = WheelPose>) {
        let poses: Vec<WheelPose> = poses.collect();
        let (Wheel { place, .. }, mut parent, mut hub) = (&wheel, car, poses[0].hub);
        if wheel.steers {
            parent = self.add(
                &format!("steer-{place}"),
                parent,
                std::mem::take(&mut hub),
                &[],
            );
            self.turn(
                parent,
                poses.iter().map(|pose| Quat::from_rotation_y(pose.steer)),
            );
        }
        if wheel.camber != 0.0 {
            parent = self.add(
                &format!("camber-{place}"),
                parent,
                std::mem::take(&mut hub),
                &[],
            );
            self.model.nodes[parent].transform *= Mat4::from_rotation_z(wheel.camber);
        }
        if wheel.rolls {
            let node = self.add(&format!("wheel-{place}"), parent, hub, wheel.parts);
            self.turn(
                node,
                poses
                    .iter()
                    .map(|pose| DQuat::from_rotation_x(pose.rolled).as_quat()),
            );
        } else {
            self.add(place, parent, hub, wheel.parts);
        }
    }
}

impl Drive {
    fn times(&self, rate: f64) -> impl Iterator<Item = f64> {
        (0..=(self.seconds() * rate + 1e-9) as u32).map(move |frame| f64::from(frame) / rate)
    }

    /// The drive as CSV: a header and 60 rows a second, in metres and degrees. `origin` is the
    /// road's origin.
    pub fn to_csv(&self, origin: DVec3) -> String {
        let mut text = "time,x,y,z,steer_left,steer_right,pitch,roll,yaw\n".to_owned();
        let mut yaw = 0.0;
        for time in self.times(RATE) {
            let pose = self.at(time);
            let angles = [pose.steer[0], pose.steer[1], pose.pitch(), pose.roll()]
                .map(|angle| f64::from(angle).to_degrees());
            // It counts on past a full turn, so that a program can interpolate between rows.
            yaw += (f64::from(pose.yaw()).to_degrees() - yaw + 180.0).rem_euclid(360.0) - 180.0;
            let _ = write!(text, "{time:.6}");
            for value in (origin + pose.position)
                .to_array()
                .into_iter()
                .chain(angles)
                .chain([yaw])
            {
                let _ = write!(text, ",{:.4}", (value * 1e4).round() / 1e4 + 0.0);
            }
            text.push('\n');
        }
        text
    }

    /// The car as a model, with one clip named `drive`. `origin` is the road's origin.
    pub fn to_model(&self, car: CarParts, origin: DVec3) -> Model {
        self.builder(car, origin).model
    }

    pub(super) fn builder(&self, car: CarParts, origin: DVec3) -> ClipBuilder {
        // A wheel must turn well under half a turn from one key to the next.
        let radius = self.car().axles().map(|axle| f64::from(axle.radius));
        let rate = RATE
            * (self.speeds().fastest() / radius[0].min(radius[1]) / RATE / 2.4)
                .ceil()
                .clamp(1.0, 8.0);
        let mut times: Vec<f64> = self
            .times(rate)
            .filter(|time| *time < self.seconds() - 1e-3)
            .collect();
        times.push(self.seconds());
        let poses: Vec<CarPose> = times.iter().map(|&time| self.at(time)).collect();

        let shift = if origin.length() < FAR {
            origin
        } else {
            DVec3::ZERO
        };
        let mut builder = ClipBuilder {
            model: Model::default(),
            times,
            shift,
        };
        builder.model.add_node(
            "scene",
            Mat4::from_translation((origin - shift).as_vec3()),
            Vec::new(),
        );
        builder.model.clips.push(Clip {
            name: "drive".into(),
            channels: Vec::new(),
        });

        let root = builder.add("car", 0, Vec3::ZERO, &[]);
        builder.shift(
            root,
            poses.iter().map(|pose| (pose.position + shift).as_vec3()),
        );
        builder.turn(root, poses.iter().map(|pose| pose.rotation));
        let body = builder.add("body", root, Vec3::ZERO, car.body);
        builder.shift(body, poses.iter().map(|pose| pose.body.w_axis.truncate()));
        builder.turn(
            body,
            poses
                .iter()
                .map(|pose| Quat::from_mat4(&pose.body).normalize()),
        );
        for (index, place) in WHEELS.into_iter().enumerate() {
            let wheel = Wheel {
                place: place.into(),
                parts: &car.wheels[index],
                camber: car.cambers[index],
                steers: index < 2,
                rolls: true,
            };
            builder.add_wheel(root, wheel, poses.iter().map(|pose| pose.wheels()[index]));
        }
        let mut extras = 0;
        for fitting in car.fittings {
            let rolls = fitting.spin != 0.0;
            extras += usize::from(rolls);
            let place = match rolls {
                true => format!("extra-{extras}"),
                false
                    if [0.0, 1.0].contains(&fitting.behind)
                        && [0.0, 1.0].contains(&fitting.across) =>
                {
                    format!("calliper-{}", WHEELS[fitting.nearest()])
                }
                false => format!("calliper-extra-{extras}"),
            };
            let wheel = Wheel {
                place,
                parts: &fitting.parts,
                camber: fitting.camber,
                steers: fitting.steers(),
                rolls,
            };
            builder.add_wheel(
                root,
                wheel,
                poses.iter().map(|pose| fitting.pose(&pose.wheels())),
            );
        }
        builder
    }
}
