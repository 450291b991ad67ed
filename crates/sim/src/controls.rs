/// What a driver asks of a car for one tick.
///
/// The values are small integers, so that a recording of them is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Controls {
    /// From −127, full right, to 127, full left.
    pub steer: i8,
    /// From 0 to 255. Under one-button controls, anything above 0 is the button.
    pub throttle: u8,
    /// From 0 to 255. A fresh press at a standstill reverses.
    pub brake: u8,
    /// In the air: from −127, nose down, to 127, nose up.
    pub pitch: i8,
    /// Held to drift.
    pub drift: bool,
    /// Pressed to jump.
    pub jump: bool,
    /// Pressed to be put back on the road.
    pub rescue: bool,
}

impl Controls {
    /// From pedals that run from 0 to 1, and steering from −1, right, to 1, left.
    pub fn new(throttle: f32, brake: f32, steer: f32) -> Self {
        let pedal = |value: f32| (value * 255.0 + 0.5) as u8;
        Self {
            steer: axis(steer),
            throttle: pedal(throttle),
            brake: pedal(brake),
            ..Self::default()
        }
    }

    /// The same, with the drift button held or not.
    pub fn with_drift(self, drift: bool) -> Self {
        Self { drift, ..self }
    }

    /// The same, with the jump button held or not.
    pub fn with_jump(self, jump: bool) -> Self {
        Self { jump, ..self }
    }

    /// The same, with the rescue button held or not.
    pub fn with_rescue(self, rescue: bool) -> Self {
        Self { rescue, ..self }
    }

    /// The same, with a pitch from −1 to 1.
    pub fn with_pitch(self, pitch: f32) -> Self {
        Self {
            pitch: axis(pitch),
            ..self
        }
    }

    /// The throttle from 0 to 1.
    pub fn throttle_share(self) -> f32 {
        f32::from(self.throttle) / 255.0
    }

    /// The brake from 0 to 1.
    pub fn brake_share(self) -> f32 {
        f32::from(self.brake) / 255.0
    }

    /// The steering from −1 to 1.
    pub fn steer_share(self) -> f32 {
        f32::from(self.steer.max(-127)) / 127.0
    }

    /// The pitch from −1 to 1.
    pub fn pitch_share(self) -> f32 {
        f32::from(self.pitch.max(-127)) / 127.0
    }
}

fn axis(value: f32) -> i8 {
    (value.clamp(-1.0, 1.0) * 127.0).round() as i8
}
