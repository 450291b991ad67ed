use super::*;
use eframe::egui::{Id, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase};
use gilrs::{Axis, Button};
use switchback_sim::Pacer;

fn key(key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    }
}

fn finger(id: u64, phase: TouchPhase) -> Event {
    Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos: Pos2::ZERO,
        force: None,
    }
}

/// Whether the one button is down on the tick after an event.
fn button_after(input: &mut Input, event: Event) -> bool {
    input.window_event(&event);
    let down = input.controls(&Player::alone(Scheme::OneButton)).throttle > 0;
    input.end_tick();
    down
}

#[test]
fn any_key_click_touch_or_pad_button_is_the_button_but_pause_and_rescue() {
    let click = Event::PointerButton {
        pos: Pos2::ZERO,
        button: PointerButton::Secondary,
        pressed: true,
        modifiers: Modifiers::NONE,
    };
    for event in [
        key(Key::J, true),
        key(Key::ArrowDown, true),
        key(Key::ShiftLeft, true),
        click,
        finger(1, TouchPhase::Start),
    ] {
        assert!(button_after(&mut Input::default(), event));
    }
    for reserved in [Key::R, Key::Escape, Key::P] {
        assert!(!button_after(&mut Input::default(), key(reserved, true)));
    }
    let mut input = Input::default();
    input.set(Source::PadButton(0, Button::North), 1.0);
    assert_eq!(
        input.controls(&Player::alone(Scheme::OneButton)).throttle,
        255
    );
}

#[test]
fn each_finger_lets_go_only_of_itself_and_losing_focus_lets_go_of_all() {
    let input = &mut Input::default();
    input.window_event(&Event::WindowFocused(false));
    assert!(!input.has_lost_focus());
    input.window_event(&Event::WindowFocused(true));
    assert!(button_after(input, finger(1, TouchPhase::Start)));
    assert!(button_after(input, finger(2, TouchPhase::Start)));
    assert!(button_after(input, finger(1, TouchPhase::End)));
    assert!(!button_after(input, finger(2, TouchPhase::Cancel)));
    assert!(button_after(input, key(Key::J, true)) && !input.has_lost_focus());
    assert!(!button_after(input, Event::WindowFocused(false)) && input.has_lost_focus());
}

#[test]
fn a_tap_shorter_than_a_frame_is_exactly_one_press() {
    for rate in [20.0, 240.0] {
        let (mut input, mut pacer) = (Input::default(), Pacer::default());
        input.window_event(&key(Key::J, true));
        input.window_event(&key(Key::J, false));
        let mut pressed_ticks = 0;
        for _ in 0..10 {
            for _ in 0..pacer.advance(1.0 / rate) {
                pressed_ticks +=
                    u32::from(input.controls(&Player::alone(Scheme::OneButton)).throttle > 0);
                input.end_tick();
            }
            input.end_frame();
        }
        assert_eq!(pressed_ticks, 1, "at {rate} frames a second");
    }
}

#[test]
fn triggers_and_sticks_are_analogue_until_the_pad_is_unplugged() {
    let (mut input, full) = (Input::default(), Player::alone(Scheme::Full));
    for amount in [0.3, 1.0] {
        input.set(Source::PadButton(3, Button::RightTrigger2), amount);
        assert!((input.controls(&full).throttle_fraction() - amount).abs() < 0.003);
    }
    input.move_stick(3, Axis::LeftStickX, 0.5);
    assert!((-0.5..-0.3).contains(&input.controls(&full).steer_fraction()));
    input.unplug(3);
    assert_eq!(input.controls(&full), Default::default());
}

#[test]
fn players_hear_only_their_own_devices() {
    let with = |device| Player {
        device: Some(device),
        ..Player::alone(Scheme::Full)
    };
    let mut input = Input::default();
    input.window_event(&key(Key::ArrowLeft, true));
    input.set(Source::PadButton(1, Button::DPadRight), 1.0);
    let steering = [
        Device::Half(KeyboardHalf::Right),
        Device::Pad(1),
        Device::Pad(2),
    ]
    .map(|device| input.controls(&with(device)).steer);
    assert_eq!(steering, [127, -127, 0]);
}

#[test]
fn two_fingers_on_two_buttons_each_let_go_of_only_their_own() {
    let (mut input, full) = (Input::default(), Player::alone(Scheme::Full));
    let pedal = |x: f32, action| Target {
        id: Id::NULL,
        rect: Rect::from_center_size(Pos2::new(x, 0.0), [10.0; 2].into()),
        kind: TargetKind::Pedal(action),
    };
    input.pointers.set_targets(vec![
        pedal(0.0, Action::Left),
        pedal(20.0, Action::Right),
        pedal(90.0, Action::Throttle),
    ]);
    let mut after = |id, phase, x| {
        input.window_event(&Event::Touch {
            device_id: TouchDeviceId(0),
            id: TouchId(id),
            phase,
            pos: Pos2::new(x, 0.0),
            force: None,
        });
        let controls = input.controls(&full);
        input.end_tick();
        (controls.steer, controls.throttle)
    };
    assert_eq!(after(1, TouchPhase::Start, 0.0), (127, 0));
    assert_eq!(after(2, TouchPhase::Start, 90.0), (127, 255));
    assert_eq!(after(1, TouchPhase::Move, 20.0), (-127, 255));
    assert_eq!(after(1, TouchPhase::End, 50.0), (0, 255));
    assert_eq!(after(2, TouchPhase::Cancel, 90.0), (0, 0));
}

#[test]
fn a_new_key_replaces_the_usual_ones_and_is_swapped_with_what_had_it() {
    let mut bindings = Bindings::default();
    bindings.bind(Action::Brake, Source::Key(Key::K), Scheme::Full);
    bindings.bind(Action::Throttle, Source::Key(Key::K), Scheme::Full);
    bindings.bind(Action::Jump, Source::Key(Key::Escape), Scheme::Full);
    let does = |pressed| {
        let mut input = Input {
            bindings: bindings.clone(),
            ..Input::default()
        };
        input.window_event(&key(pressed, true));
        let controls = input.controls(&Player::alone(Scheme::Full));
        (controls.throttle, controls.brake, controls.jump)
    };
    assert_eq!(
        [Key::K, Key::ArrowUp, Key::W, Key::Space].map(does),
        [
            (255, 0, false),
            (0, 255, false),
            (0, 0, false),
            (0, 0, true)
        ]
    );
}
