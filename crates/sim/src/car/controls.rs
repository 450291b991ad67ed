use crate::Gesture;
use crate::digest::digest_fields;

/// What a driver asks of a car for one tick.
///
/// The values are small integers, so that a recording of them is exact.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "files",
    serde(from = "[u8; Controls::BYTES]", into = "[u8; Controls::BYTES]")
)]
#[non_exhaustive]
pub struct Controls {
    /// The steering, from −127, full right, to 127, full left.
    pub steer: i8,
    /// The throttle, from 0 to 255. Under one-button controls, anything above 0 is the button.
    pub throttle: u8,
    /// The brake, from 0 to 255. A fresh press at a standstill reverses.
    pub brake: u8,
    /// The pitch that is wanted in the air, from −127, nose down, to 127, nose up.
    pub pitch: i8,
    /// Whether the drift button is held.
    pub drift: bool,
    /// Whether the jump button is held. A fresh press jumps.
    pub jump: bool,
    /// Whether the rescue button is held. A fresh press puts the car back on the road.
    pub rescue: bool,
    /// Whether the boost button of full controls is held. A fresh press is judged if it comes on a
    /// [`Cue`](crate::Cue), and otherwise spends a boost.
    pub boost: bool,
    /// Whether the throttle is the one button. The race then steers and brakes the car itself.
    pub one_button: bool,
    /// Whether the race spends the car's boosts for it.
    pub auto_boost: bool,
    /// Whether a driver who steers by [its route](crate::Race::route) chooses the side road at a sign.
    /// One button chooses by a lift, and a person with full controls just steers there.
    pub side_road: bool,
    /// Ticks by which these controls reach the race later than the person meant them, up to
    /// [`Controls::MAX_LAG`]. A press is judged as of then.
    pub lag: u8,
    /// A bit for each gesture that this driver is not offered: see [`Controls::without`].
    withheld: u8,
}

digest_fields!(Controls {
    steer,
    throttle,
    brake,
    pitch,
    drift,
    jump,
    rescue,
    boost,
    one_button,
    auto_boost,
    side_road,
    lag,
    withheld
});

impl Controls {
    /// The most ticks of lag that are allowed for: 0.4 s.
    pub const MAX_LAG: u8 = 48;
    /// How many bytes [`Controls::to_bytes`] gives.
    pub const BYTES: usize = 7;

    /// The one button, down or up.
    pub fn button(is_down: bool) -> Self {
        Self {
            one_button: true,
            ..Self::new(is_down.into(), 0.0, 0.0)
        }
    }

    /// The one button in place of these controls' steering, pedals, drift, jump and boost.
    pub(crate) fn with_only_button(self, is_down: bool) -> Self {
        Self {
            rescue: self.rescue,
            auto_boost: self.auto_boost,
            lag: self.lag,
            withheld: self.withheld,
            ..Self::button(is_down)
        }
    }

    /// Controls from pedals that run from 0 to 1, and steering from −1, right, to 1, left.
    pub fn new(throttle: f32, brake: f32, steer: f32) -> Self {
        let pedal = |value: f32| (value * 255.0 + 0.5) as u8;
        Self {
            steer: axis(steer),
            throttle: pedal(throttle),
            brake: pedal(brake),
            ..Self::default()
        }
    }

    /// These controls with the drift button held or not.
    pub fn with_drift(self, drift: bool) -> Self {
        Self { drift, ..self }
    }

    /// These controls with the jump button held or not.
    pub fn with_jump(self, jump: bool) -> Self {
        Self { jump, ..self }
    }

    /// These controls with the rescue button held or not.
    pub fn with_rescue(self, rescue: bool) -> Self {
        Self { rescue, ..self }
    }

    /// These controls with the boost button held or not.
    pub fn with_boost(self, boost: bool) -> Self {
        Self { boost, ..self }
    }

    /// These controls with boosts that fire by themselves, or not.
    pub fn with_auto_boost(self, auto_boost: bool) -> Self {
        Self { auto_boost, ..self }
    }

    /// These controls with the side road chosen, or not.
    pub fn with_side_road(self, side_road: bool) -> Self {
        Self { side_road, ..self }
    }

    /// These controls with some ticks of lag.
    pub fn with_lag(self, lag: u8) -> Self {
        Self { lag, ..self }
    }

    /// These controls, from a driver who is not shown a gesture's cues. No press is judged against
    /// one, and one that goes by ends no streak.
    pub fn without(self, gesture: Gesture) -> Self {
        Self {
            withheld: self.withheld | 1 << gesture as u8,
            ..self
        }
    }

    /// Whether the driver is offered a gesture.
    pub fn offers(self, gesture: Gesture) -> bool {
        self.withheld >> gesture as u8 & 1 == 0
    }

    /// These controls with a pitch from −1 to 1.
    pub fn with_pitch(self, pitch: f32) -> Self {
        Self {
            pitch: axis(pitch),
            ..self
        }
    }

    /// The throttle from 0 to 1.
    pub fn throttle_fraction(self) -> f32 {
        f32::from(self.throttle) / 255.0
    }

    /// The brake from 0 to 1.
    pub fn brake_fraction(self) -> f32 {
        f32::from(self.brake) / 255.0
    }

    /// The steering from −1 to 1.
    pub fn steer_fraction(self) -> f32 {
        f32::from(self.steer.max(-127)) / 127.0
    }

    /// The pitch from −1 to 1.
    pub fn pitch_fraction(self) -> f32 {
        f32::from(self.pitch.max(-127)) / 127.0
    }

    /// The lag that is allowed for, in seconds.
    pub fn lag_seconds(self) -> f32 {
        f32::from(self.lag.min(Self::MAX_LAG)) * crate::TICK
    }

    /// The steering, throttle, brake and pitch, the switches as bits in the order of their fields
    /// from the lowest, the lag, and the gestures that are not offered, as bits in their order too.
    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let switches = [
            self.drift,
            self.jump,
            self.rescue,
            self.boost,
            self.one_button,
            self.auto_boost,
            self.side_road,
        ];
        [
            self.steer.cast_unsigned(),
            self.throttle,
            self.brake,
            self.pitch.cast_unsigned(),
            switches
                .iter()
                .rfold(0, |bits, &is_on| bits << 1 | u8::from(is_on)),
            self.lag,
            self.withheld,
        ]
    }

    /// The inverse of [`Controls::to_bytes`].
    pub fn from_bytes(
        [steer, throttle, brake, pitch, switches, lag, withheld]: [u8; Self::BYTES],
    ) -> Self {
        let [
            drift,
            jump,
            rescue,
            boost,
            one_button,
            auto_boost,
            side_road,
        ] = std::array::from_fn(|bit| switches >> bit & 1 != 0);
        Self {
            steer: steer.cast_signed(),
            throttle,
            brake,
            pitch: pitch.cast_signed(),
            drift,
            jump,
            rescue,
            boost,
            one_button,
            auto_boost,
            side_road,
            lag,
            withheld,
        }
    }
}

impl From<[u8; Self::BYTES]> for Controls {
    fn from(bytes: [u8; Self::BYTES]) -> Self {
        Self::from_bytes(bytes)
    }
}

impl From<Controls> for [u8; Controls::BYTES] {
    fn from(controls: Controls) -> Self {
        controls.to_bytes()
    }
}

fn axis(value: f32) -> i8 {
    (value.clamp(-1.0, 1.0) * 127.0).round() as i8
}
