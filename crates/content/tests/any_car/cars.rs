//! Cars of every shape and tuning, from karts to lorries, made from seeds.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use switchback_sim::{CarSpec, Controls, Figures, TICK_RATE, TestRig};

struct Dice(Pcg32);

impl Dice {
    fn between(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.0.random::<f32>()
    }

    /// As likely to be in any one doubling of the range as in another.
    fn scaled(&mut self, least: f32, most: f32) -> f32 {
        libm::expf(self.between(libm::logf(least), libm::logf(most)))
    }
}

fn axle(dice: &mut Dice, [half_track, along]: [f32; 2], grip: f32, is_powered: bool) -> String {
    let (radius, spring) = (dice.scaled(0.18, 0.8), dice.scaled(0.8, 4.0));
    // A spring of frequency f sags by g / (2πf)² under the car.
    let sag = 0.2485 / (spring * spring);
    let rest = (sag + dice.between(-0.05, 0.3)).max(0.05);
    let height = radius + (rest - sag).max(0.0);
    let (slip, sliding) = (dice.scaled(4.0, 14.0), dice.between(0.6, 1.0));
    format!(
        "position = [{half_track}, {height}, {along}]\nradius = {radius}\ntyre_mass = {}\n\
         powered = {is_powered}\ndrive = {}\ntorque = [[0, 1], [0.3, 1], [1, {}]]\nbrake = {}\n\
         grip = {grip}\ntraction = [[0, 0], [{}, 0.7], [{slip}, 1], [90, {sliding}]]\n\
         spring = {spring}\ndamping = {}\nrest_length = {rest}\nmax_length = {}\n\
         jump_spring = 2.4\njump_damping = 0.05\njump_rest_length = {jump}\njump_max_length = {jump}",
        dice.scaled(5.0, 80.0),
        dice.scaled(2.5, 16.0),
        dice.between(0.3, 1.0),
        dice.scaled(2.0, 16.0),
        0.4 * slip,
        dice.between(0.2, 1.2),
        rest + dice.between(0.02, 0.2),
        jump = rest + 0.3,
    )
}

/// The text of a seed's car.
pub fn text(seed: u64) -> String {
    let dice = &mut Dice(Pcg32::seed_from_u64(seed));
    let [width, height] = [dice.between(1.0, 3.0), dice.between(0.8, 3.2)];
    let length = dice.scaled(1.8, 9.0);
    let wheelbase = length * dice.between(0.45, 0.8);
    let half_track = width * dice.between(0.28, 0.48);
    let grip = dice.scaled(0.6, 2.8);
    let [front_drives, rear_drives] =
        [[true, false], [false, true], [true, true]][seed as usize % 3];
    let rear_grip = grip * dice.between(0.85, 1.25);
    let front = axle(dice, [half_track, wheelbase / 2.0], grip, front_drives);
    let rear = axle(dice, [half_track, -wheelbase / 2.0], rear_grip, rear_drives);
    let (lock, fade) = (dice.between(22.0, 45.0), dice.scaled(0.08, 0.6));
    format!(
        "version = 1\nname = \"Car {seed}\"\n[model]\nfile = \"comet\"\n\
         [body]\nmass = {}\nsize = [{width}, {height}, {length}]\ncentre_of_mass = [0, {}, {}]\n\
         top_speed = {}\ndrag = {}\nrolling_resistance = {}\ndownforce = {}\nlean = {}\n\
         stability = {}\noff_road = {}\n\
         [steering]\nlock = [[0, {lock}], [8, {}], [20, {}], [50, {}]]\nrate = {}\n\
         [air]\nrighting = {}\ncontrol = 18\n[front]\n{front}\n[rear]\n{rear}\n\
         [drift]\nangle = [14, 34]\npull = [{}, {}]\nscrub = 0.07\ncharge = [0.7, 1.5, 2.4]\n\
         boost_time = [0.5, 1, 1.6]\nboost_push = 9\nboost_speed = 6\n\
         [one_button]\nlook_ahead = {}\nlook_time = {}\nleast_throttle = 0.5\nmost_throttle = {}\n\
         build_time = 0.5\nfade_time = 0.2\nidle_brake = 0.55\ncorner_limit = {}\nrecovery = {}\n",
        dice.scaled(120.0, 15_000.0),
        height * dice.between(0.15, 0.45),
        wheelbase * dice.between(-0.15, 0.15),
        dice.between(18.0, 95.0),
        dice.between(0.0, 4.0),
        dice.between(0.0, 0.6),
        dice.between(0.0, 1.5),
        dice.between(0.0, 1.0),
        dice.between(0.0, 10.0),
        dice.between(0.0, 1.0),
        0.85 * lock,
        lock * (0.1 + 0.9 * fade.sqrt() * 0.8),
        lock * fade,
        dice.scaled(1.5, 15.0),
        dice.between(1.0, 10.0),
        dice.between(0.1, 0.5),
        dice.between(0.8, 1.5),
        dice.scaled(2.0, 14.0),
        dice.between(0.15, 0.8),
        dice.between(0.7, 1.0),
        dice.between(0.7, 1.5),
        dice.between(0.3, 0.9),
    )
}

/// Whether a car holds a turn of 0.3 g at 12 m/s with its roof up. One whose springs are too soft
/// for its height falls over by itself.
fn stays_upright(spec: &CarSpec) -> bool {
    let mut rig = TestRig::new(spec, 12.0);
    let angle = libm::atanf(spec.wheelbase() * 0.3 * 9.81 / 144.0).to_degrees();
    let steer = angle / spec.steering().lock.at(12.0);
    (0..6 * TICK_RATE).all(|_| {
        rig.step(Controls::new(12.0 - rig.body().speed(), 0.0, steer));
        rig.body().up().y > 0.96
    })
}

/// A seed's car, if `car test` can drive it: it gets to 50 km/h and does not run away, corners at
/// 0.4 g, stops from 100 km/h within 120 m, and stays upright.
pub fn drivable(seed: u64) -> Option<(CarSpec, Figures)> {
    let spec = CarSpec::from_toml(text(seed).as_bytes()).ok()?;
    let figures = Figures::measure(&spec);
    let is_driven = (14.0..1.05 * spec.body().top_speed).contains(&figures.top_speed)
        && figures.lateral_g > 0.4
        && figures.braking_distance < 120.0
        && stays_upright(&spec);
    is_driven.then_some((spec, figures))
}
