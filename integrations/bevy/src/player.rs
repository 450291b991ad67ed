//! The keyboard and the pads, with the game's own bindings.

use crate::{CarControls, SwitchbackSystems};
use bevy::prelude::*;
use switchback_sim::Controls;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(RunFixedMainLoop, read.in_set(SwitchbackSystems::Prepare))
        .add_systems(FixedFirst, apply)
        .add_observer(let_go);
}

/// Fills a car's [`CarControls`] from the keyboard and any pad.
///
/// | | Keys | Pad |
/// | --- | --- | --- |
/// | Steer | Left, Right; A, D | Left stick; D-pad |
/// | Throttle, or the one button | Up; W | Right trigger; south button |
/// | Brake | Down; S | Left trigger; east button |
/// | Drift | Shift; X | Right bumper |
/// | Jump | Space; Z | Left bumper |
/// | Boost | E | D-pad up |
/// | Rescue | R | Select |
#[derive(Component, Clone, Copy, Default)]
#[require(CarControls, Pressed)]
pub struct Player;

const BINDINGS: [(&[KeyCode], &[GamepadButton]); 8] = {
    use {GamepadButton as Pad, KeyCode as Key};
    [
        (&[Key::ArrowLeft, Key::KeyA], &[Pad::DPadLeft]),
        (&[Key::ArrowRight, Key::KeyD], &[Pad::DPadRight]),
        (
            &[Key::ArrowUp, Key::KeyW],
            &[Pad::RightTrigger2, Pad::South],
        ),
        (
            &[Key::ArrowDown, Key::KeyS],
            &[Pad::LeftTrigger2, Pad::East],
        ),
        (
            &[Key::ShiftLeft, Key::ShiftRight, Key::KeyX],
            &[Pad::RightTrigger],
        ),
        (&[Key::Space, Key::KeyZ], &[Pad::LeftTrigger]),
        (&[Key::KeyE], &[Pad::DPadUp]),
        (&[Key::KeyR], &[Pad::Select]),
    ]
};

/// How far each of the [`BINDINGS`] is pressed, from 0 to 1.
#[derive(Component, Default)]
struct Pressed {
    held: [f32; 8],
    /// The keys that have gone down since the last tick. A frame may have no tick, and a tap may be
    /// over within a frame.
    tapped: [bool; 8],
    /// The left stick, which is positive to the left.
    stick: f32,
}

fn read(
    keys: Option<Res<ButtonInput<KeyCode>>>,
    pads: Query<&Gamepad>,
    time: Res<Time<Virtual>>,
    mut players: Query<&mut Pressed, With<Player>>,
) {
    for mut pressed in &mut players {
        pressed.stick = pads.iter().map(|pad| -pad.left_stick().x).sum();
        for (index, (codes, buttons)) in BINDINGS.into_iter().enumerate() {
            let analogue = pads
                .iter()
                .flat_map(|pad| buttons.iter().filter_map(|&button| pad.get(button)));
            pressed.held[index] = analogue.fold(0.0, f32::max);
            if let Some(keys) = &keys {
                pressed.held[index] += f32::from(keys.any_pressed(codes.iter().copied()));
                pressed.tapped[index] |=
                    !time.is_paused() && keys.any_just_pressed(codes.iter().copied());
            }
        }
    }
}

fn apply(mut players: Query<(&mut Pressed, &mut CarControls), With<Player>>) {
    for (mut pressed, mut controls) in &mut players {
        let tapped = std::mem::take(&mut pressed.tapped);
        let [left, right, throttle, brake, drift, jump, boost, rescue] =
            std::array::from_fn(|index| (pressed.held[index] + f32::from(tapped[index])).min(1.0));
        controls.0 = Controls::new(
            throttle,
            brake,
            (left - right + pressed.stick).clamp(-1.0, 1.0),
        )
        .with_drift(drift > 0.5)
        .with_jump(jump > 0.5)
        .with_boost(boost > 0.5)
        .with_rescue(rescue > 0.5);
    }
}

fn let_go(removed: On<Remove, Player>, mut cars: Query<&mut CarControls>) {
    if let Ok(mut controls) = cars.get_mut(removed.entity) {
        *controls = default();
    }
}
