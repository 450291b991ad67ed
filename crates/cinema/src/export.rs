//! A drive as an animated model, or as a table.

use crate::{CarPose, Drive, Fitting, Take, WheelPose};
use glam::{DQuat, DVec3, Mat4, Quat, Vec3, Vec4};
use std::fmt::Write;
use switchback_model::{Channel, Clip, Interpolation, Model, Node, Part, Property, Transform};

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

/// Builds a model with one animation clip.
struct ClipBuilder {
    model: Model,
    times: Vec<f64>,
    /// The offset that is added to positions in the road's space.
    shift: DVec3,
}

impl ClipBuilder {
    fn add(&mut self, name: &str, parent: usize, place: Vec3, parts: &[Part]) -> usize {
        let mut node = Node::new(name, Some(parent), Mat4::from_translation(place));
        for part in parts {
            match node
                .parts
                .iter_mut()
                .find(|known| known.material == part.material)
            {
                Some(known) => known.mesh.add(&part.mesh),
                None => node.parts.push(part.clone()),
            }
        }
        self.model.nodes.push(node);
        self.model.nodes.len() - 1
    }

    /// Adds a channel of keys for a node, and leaves the node at rest where the first key puts it.
    fn key(&mut self, node: usize, property: Property, values: Vec<f32>) {
        let mut rest = Transform::from_matrix(self.model.nodes[node].transform);
        match property {
            Property::Rotation => rest.rotation = Quat::from_slice(&values),
            _ => rest.translation = Vec3::from_slice(&values),
        }
        self.model.nodes[node].transform = rest.matrix();
        let times = self.times.iter().map(|&time| stored(time)).collect();
        self.model.clips[0].channels.extend(Channel::new(
            node,
            property,
            Interpolation::Linear,
            times,
            values,
        ));
    }

    fn shift(&mut self, node: usize, places: impl Iterator<Item = Vec3>) {
        self.key(
            node,
            Property::Translation,
            places.flat_map(|place| place.to_array()).collect(),
        );
    }

    fn turn(&mut self, node: usize, rotations: impl Iterator<Item = Quat>) {
        // Each quaternion is kept on the same side as the last, since not every player takes the
        // short way between q and −q.
        let near = rotations.scan(Vec4::W, |last, rotation| {
            *last = Vec4::from(rotation) * last.dot(rotation.into()).signum();
            Some(last.to_array())
        });
        self.key(node, Property::Rotation, near.flatten().collect());
    }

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

    fn builder(&self, car: CarParts, origin: DVec3) -> ClipBuilder {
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

impl Take {
    /// The car, and a camera that cuts from shot to shot. glTF cannot zoom, so the camera has one
    /// lens.
    pub fn to_model(&self, car: CarParts) -> Model {
        let mut builder = self.drive().builder(car, self.road().origin());
        builder.times = self.with_cuts(builder.times);
        let frames: Vec<_> = builder.times.iter().map(|&time| self.frame(time)).collect();
        let (camera, shift) = (
            builder.add("camera", 0, Vec3::ZERO, &[]),
            builder.shift.as_vec3(),
        );
        let mut lenses: Vec<f32> = frames.iter().map(|frame| frame.field_of_view).collect();
        lenses.sort_by(f32::total_cmp);
        builder.model.nodes[camera].set_camera(lenses[lenses.len() / 2]);
        builder.shift(camera, frames.iter().map(|frame| frame.eye + shift));
        builder.turn(camera, frames.iter().map(|frame| frame.rotation));
        builder.model
    }

    /// Some times of keys, with two more at each cut: the last moment of one shot, and the first of
    /// the next. They are neighbours as `f32`, so that no frame at any rate falls between them.
    fn with_cuts(&self, mut times: Vec<f64>) -> Vec<f64> {
        let cuts = self.scene().shots.iter().skip(1).map(|shot| shot.time);
        for cut in cuts.filter(|&cut| cut > 0.0 && cut <= self.drive().seconds()) {
            times.extend([f64::from(stored(cut).next_down()).max(0.0), cut]);
        }
        // Of times that are stored as one, the latest stays.
        times.sort_by(|a, b| b.total_cmp(a));
        times.dedup_by_key(|time| stored(*time));
        times.reverse();
        times
    }
}

/// A time as a key stores it. It is never rounded up, so that a frame at a cut shows the new shot.
fn stored(time: f64) -> f32 {
    let nearest = time as f32;
    if f64::from(nearest) > time {
        nearest.next_down()
    } else {
        nearest
    }
}
