//! The reference car, in code so that it needs no reader. `data/reference-car.toml` is the same car.

use crate::{
    AirSpec, AxleSpec, BodySpec, CarDef, Curve, DriftSpec, ModelSpec, OneButtonSpec, SteeringSpec,
};

impl Default for CarDef {
    /// A plain four-wheel-drive car.
    fn default() -> Self {
        let curve = |points: &[[f32; 2]]| Curve::new(points).expect("its points are in order");
        let front = AxleSpec {
            position: [0.8, 0.55, 1.25],
            radius: 0.36,
            tyre_mass: 18.0,
            powered: true,
            drive: 4.5,
            torque: curve(&[[0.0, 1.0], [0.3, 1.0], [0.7, 0.6], [1.0, 0.35]]),
            brake: 9.0,
            grip: 1.75,
            traction: curve(&[
                [0.0, 0.0],
                [3.0, 0.7],
                [5.0, 0.93],
                [7.0, 1.0],
                [25.0, 0.92],
                [90.0, 0.8],
            ]),
            spring: 1.8,
            damping: 0.55,
            rest_length: 0.27,
            max_length: 0.34,
            jump_spring: 2.4,
            jump_damping: 0.05,
            jump_rest_length: 0.56,
            jump_max_length: 0.6,
        };
        Self {
            version: 1,
            name: "Reference".to_owned(),
            about: String::new(),
            model: ModelSpec {
                file: "comet".to_owned(),
                scale: 1.0,
                turn: 0.0,
                offset: [0.0; 3],
            },
            body: BodySpec {
                mass: 1100.0,
                size: [1.85, 1.35, 4.0],
                centre_of_mass: [0.0, 0.48, 0.05],
                top_speed: 50.0,
                drag: 1.6,
                rolling_resistance: 0.25,
                downforce: 0.3,
                lean: 0.6,
                stability: 5.0,
                off_road: 0.0,
            },
            steering: SteeringSpec {
                lock: curve(&[
                    [0.0, 36.0],
                    [8.0, 30.0],
                    [14.0, 17.0],
                    [20.0, 10.5],
                    [30.0, 6.5],
                    [50.0, 4.2],
                ]),
                rate: 5.5,
            },
            air: AirSpec {
                righting: 5.0,
                control: 18.0,
            },
            rear: AxleSpec {
                position: [0.8, 0.55, -1.25],
                drive: 5.0,
                brake: 6.0,
                grip: 1.95,
                traction: curve(&[
                    [0.0, 0.0],
                    [2.5, 0.7],
                    [4.5, 0.93],
                    [7.0, 1.0],
                    [25.0, 0.95],
                    [90.0, 0.8],
                ]),
                ..front.clone()
            },
            front,
            drift: DriftSpec {
                angle: [14.0, 34.0],
                pull: [0.3, 1.15],
                scrub: 0.07,
                charge: [0.7, 1.5, 2.4],
                boost_time: [0.5, 1.0, 1.6],
                boost_push: 9.0,
                boost_speed: 6.0,
            },
            one_button: OneButtonSpec {
                look_ahead: 5.0,
                look_time: 0.42,
                least_throttle: 0.5,
                most_throttle: 1.0,
                build_time: 0.5,
                fade_time: 0.2,
                idle_brake: 0.55,
                corner_limit: 1.1,
                recovery: 0.5,
            },
        }
    }
}
