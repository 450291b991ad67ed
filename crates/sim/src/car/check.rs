//! Makes a [`CarSpec`] of a [`CarDef`], and refuses what is impossible.

use super::capability::Capability;
use super::curve::AxleCurves;
use super::limits::Limits;
use super::spec::SurfaceEffect;
use super::suspension::Springs;
use crate::{
    AxleSpec, BodySpec, CarDef, CarSpec, DriftSpec, Mass, ModelSpec, OneButtonSpec, SpecError,
};
use glam::Vec3;
use switchback_track::Surface;

type Checked = Result<(), SpecError>;

impl Default for CarSpec {
    /// A plain four-wheel-drive car.
    fn default() -> Self {
        Self::new(CarDef::default()).expect("the reference car is valid")
    }
}

impl CarSpec {
    /// This car with some of its values changed, and checked again.
    ///
    /// ```
    /// use switchback_sim::CarSpec;
    ///
    /// let quick = CarSpec::default().changed(|car| car.body.top_speed = 70.0)?;
    /// assert_eq!(quick.body().top_speed, 70.0);
    ///
    /// let refused = quick.changed(|car| car.rear.grip = -1.0).unwrap_err();
    /// assert_eq!(refused.key(), "rear.grip");
    /// # Ok::<(), switchback_sim::SpecError>(())
    /// ```
    pub fn changed(&self, change: impl FnOnce(&mut CarDef)) -> Result<Self, SpecError> {
        let mut def = self.def.clone();
        change(&mut def);
        Self::new(def)
    }

    /// Checks a car's values, as those of a file are checked.
    pub fn new(def: CarDef) -> Result<Self, SpecError> {
        let limits = |table| Limits { table };
        for (key, text) in [("name", &def.name), ("about", &def.about)] {
            if text.chars().count() > 200 || text.contains(char::is_control) {
                return Err(limits("").fault(key, "must be one line of 200 characters or fewer"));
            }
        }
        if def.name.trim().is_empty() {
            return Err(limits("").fault("name", "is empty; give the car one"));
        }
        check_model(&limits("model"), &def.model)?;
        check_body(&limits("body"), &def.body)?;
        check_axle(&limits("front"), &def.front)?;
        check_axle(&limits("rear"), &def.rear)?;
        check_drift(&limits("drift"), &def.drift)?;
        check_one_button(&limits("one_button"), &def.one_button)?;
        limits("steering").curve("lock", &def.steering.lock, 0.5..=60.0, "degrees")?;
        limits("steering").number("rate", def.steering.rate, 0.5..=50.0, "locks a second")?;
        limits("air").number("righting", def.air.righting, 0.0..=15.0, "rad/s")?;
        limits("air").number("control", def.air.control, 0.0..=60.0, "degrees")?;

        let (front, rear) = (def.front.position, def.rear.position);
        if front[2] - rear[2] < 0.6 {
            return Err(
                limits("front").fault("position", "must be 0.6 m or more ahead of the rear's")
            );
        }
        let [x, _, z] = def.body.centre_of_mass;
        if z > front[2] - 0.1 || z < rear[2] + 0.1 || x.abs() > front[0].min(rear[0]) - 0.1 {
            return Err(limits("body").fault("centre_of_mass", "must lie between the wheels"));
        }
        if !def.front.powered && !def.rear.powered {
            return Err(
                limits("rear").fault("powered", "and `front.powered` are false; set one to true")
            );
        }
        let spec = with_mass_properties(def);
        if spec.ride_height() + spec.mass.centre.y < 0.04 {
            return Err(limits("body").fault(
                "centre_of_mass",
                "is under the ground when the car rests; raise it",
            ));
        }
        Ok(spec)
    }
}

fn with_mass_properties(def: CarDef) -> CarSpec {
    let centre = Vec3::from_array(def.body.centre_of_mass);
    let size = Vec3::from_array(def.body.size);
    let about_axes = |squares: Vec3| Vec3::splat(squares.element_sum()) - squares;
    let mut inertia = about_axes(size * size / 12.0) * def.body.mass;
    let mut total = def.body.mass;
    for axle in [&def.front, &def.rear] {
        let arm = Vec3::new(axle.position[0], 0.0, axle.position[2] - centre.z);
        inertia += about_axes(arm * arm) * 2.0 * axle.tyre_mass;
        total += 2.0 * axle.tyre_mass;
    }

    // A small body on far-flung wheels would turn faster than a tick can follow.
    let (ahead, behind) = (
        def.front.position[2] - centre.z,
        centre.z - def.rear.position[2],
    );
    let half_track = def.front.position[0].max(def.rear.position[0]);
    let reach = Vec3::new(half_track * half_track, centre.y * centre.y, ahead * behind);
    let inertia = inertia.max(about_axes(reach) * total * 0.5);

    let corner_masses = [behind, ahead].map(|arm| total * arm / (ahead + behind) / 2.0);
    let (front, rear) = (&def.front, &def.rear);
    let [front_peak, rear_peak] = [front, rear].map(|axle| axle.traction.peak()[1]);
    let mut spec = CarSpec {
        cornering_grip: (front.grip * front_peak).min(rear.grip * rear_peak),
        mean_grip: 2.0 * (front.grip * corner_masses[0] + rear.grip * corner_masses[1]) / total,
        slip_per_grip: rear.traction.reaching(0.7 * rear_peak).to_radians()
            / (0.7 * rear.grip * switchback_track::GRAVITY),
        springs: Default::default(),
        traction: AxleCurves::new([&front.traction, &rear.traction]),
        surface_effects: std::array::from_fn(|index| {
            SurfaceEffect::of(Surface::ALL[index], def.body.off_road)
        }),
        def,
        mass: Mass {
            total,
            centre,
            inertia,
        },
        corner_masses,
        capability: Capability::default(),
    };
    spec.capability = Capability::of(&spec);
    spec.springs = [false, true].map(|jumping| Springs::new(&spec, jumping));
    spec
}

fn check_model(limits: &Limits, model: &ModelSpec) -> Checked {
    limits.number("scale", model.scale, 1e-6..=1e6, "")?;
    limits.number("turn", model.turn, -360.0..=360.0, "degrees")?;
    model
        .offset
        .iter()
        .try_for_each(|&value| limits.number("offset", value, -1e6..=1e6, "m"))
}

fn check_body(limits: &Limits, body: &BodySpec) -> Checked {
    limits.number("mass", body.mass, 20.0..=20_000.0, "kg")?;
    limits.number("size", body.size[0], 0.6..=3.5, "m for the width")?;
    limits.number("size", body.size[1], 0.5..=4.5, "m for the height")?;
    limits.number("size", body.size[2], 1.0..=12.0, "m for the length")?;
    let [x, y, z] = body.centre_of_mass;
    limits.number("centre_of_mass", x, -1.0..=1.0, "m for left")?;
    limits.number("centre_of_mass", y, 0.05..=body.size[1], "m for the height")?;
    limits.number("centre_of_mass", z, -6.0..=6.0, "m for forward")?;
    limits.number("top_speed", body.top_speed, 5.0..=100.0, "m/s")?;
    limits.number("drag", body.drag, 0.0..=20.0, "m/s²")?;
    limits.number(
        "rolling_resistance",
        body.rolling_resistance,
        0.0..=3.0,
        "m/s²",
    )?;
    limits.number("downforce", body.downforce, 0.0..=4.0, "")?;
    limits.number("off_road", body.off_road, 0.0..=1.0, "")?;
    limits.number("lean", body.lean, 0.0..=1.0, "")?;
    limits.number("stability", body.stability, 0.0..=15.0, "rad/s")
}

fn check_axle(limits: &Limits, axle: &AxleSpec) -> Checked {
    limits.number("position", axle.position[0], 0.25..=1.75, "m for left")?;
    limits.number("position", axle.position[1], 0.1..=3.0, "m for the height")?;
    limits.number("position", axle.position[2], -6.0..=6.0, "m for forward")?;
    limits.number("radius", axle.radius, 0.1..=1.5, "m")?;
    limits.number("tyre_mass", axle.tyre_mass, 0.5..=500.0, "kg")?;
    limits.number("drive", axle.drive, 0.0..=40.0, "m/s²")?;
    limits.curve("torque", &axle.torque, 0.0..=2.0, "")?;
    limits.number("brake", axle.brake, 0.5..=40.0, "m/s²")?;
    limits.number("grip", axle.grip, 0.3..=4.0, "")?;
    limits.curve("traction", &axle.traction, 0.0..=2.0, "")?;
    limits.number(
        "traction",
        axle.traction.peak()[1],
        0.2..=2.0,
        "at its highest",
    )?;
    limits.number("spring", axle.spring, 0.6..=5.0, "Hz")?;
    limits.number("damping", axle.damping, 0.05..=2.0, "")?;
    limits.number("rest_length", axle.rest_length, 0.03..=1.5, "m")?;
    let beyond_rest = "m, since it cannot be under the rest length";
    limits.number(
        "max_length",
        axle.max_length,
        axle.rest_length..=2.0,
        beyond_rest,
    )?;
    limits.number("jump_spring", axle.jump_spring, 0.6..=5.0, "Hz")?;
    limits.number("jump_damping", axle.jump_damping, 0.0..=2.0, "")?;
    limits.number(
        "jump_rest_length",
        axle.jump_rest_length,
        axle.rest_length..=2.0,
        beyond_rest,
    )?;
    limits.number(
        "jump_max_length",
        axle.jump_max_length,
        axle.jump_rest_length..=2.5,
        beyond_rest,
    )?;

    let clearance = axle.position[1] - axle.radius - axle.ride_length();
    if clearance.abs() > 0.5 {
        let fits = axle.radius + axle.ride_length();
        let cause =
            format!("leaves the wheels far from the ground; make its height about {fits:.2}");
        return Err(limits.fault("position", &cause));
    }
    Ok(())
}

fn check_drift(limits: &Limits, drift: &DriftSpec) -> Checked {
    let rising = |key: &str, values: &[f32], mut least: f32, most: f32, unit: &str| {
        let unit = format!("{unit}, with the list rising");
        values.iter().try_for_each(|&value| {
            limits.number(
                key,
                value,
                std::mem::replace(&mut least, value)..=most,
                &unit,
            )
        })
    };
    rising("angle", &drift.angle, 2.0, 60.0, "degrees")?;
    rising("pull", &drift.pull, 0.0, 2.0, "of the grip")?;
    rising("charge", &drift.charge, 0.1, 20.0, "s")?;
    rising("boost_time", &drift.boost_time, 0.0, 10.0, "s")?;
    limits.number("scrub", drift.scrub, 0.0..=1.0, "")?;
    limits.number("boost_push", drift.boost_push, 0.0..=30.0, "m/s²")?;
    limits.number("boost_speed", drift.boost_speed, 0.0..=20.0, "m/s")
}

fn check_one_button(limits: &Limits, tuning: &OneButtonSpec) -> Checked {
    limits.number("look_ahead", tuning.look_ahead, 2.0..=60.0, "m")?;
    limits.number("look_time", tuning.look_time, 0.0..=2.0, "s")?;
    limits.number("least_throttle", tuning.least_throttle, 0.05..=1.0, "")?;
    limits.number(
        "most_throttle",
        tuning.most_throttle,
        tuning.least_throttle..=1.0,
        "",
    )?;
    limits.number("build_time", tuning.build_time, 0.01..=10.0, "s")?;
    limits.number("fade_time", tuning.fade_time, 0.01..=10.0, "s")?;
    limits.number("idle_brake", tuning.idle_brake, 0.01..=1.0, "")?;
    limits.number("recovery", tuning.recovery, 0.2..=1.0, "")?;
    limits.number("corner_limit", tuning.corner_limit, 0.3..=3.0, "")
}
