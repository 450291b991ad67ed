//! What is drawn over a replay.

use super::canvas::{GLASS, INK, MIST, WHITE, YELLOW};
use super::toolbar::{self, MARGIN, Tool};
use super::{Canvas, Choice, icons, words};
use crate::input::{Input, MenuKey};
use crate::viewer::{Transport, Viewer};
use eframe::egui::{Align2, Key, Rect, pos2, vec2};
use switchback_sim::{Race, TICK_RATE};

/// Seconds that a skip moves.
const SKIP: isize = 5;

pub fn viewer(canvas: &Canvas, input: &Input, viewer: &Viewer, in_miles: bool) -> Option<Choice> {
    let (play, size) = (&viewer.play.own(), canvas.size());
    let many = play.race().cars().len() > 1;
    if many {
        super::dials::position(canvas, play);
    }
    super::dials::times(canvas, play, pos2(size.x - 216.0, 26.0));

    let tool = |label: &str, icon, transport| Tool::new(label, icon, Choice::Transport(transport));
    let (verb, icon) = if viewer.is_paused {
        ("Play", icons::PLAY)
    } else {
        ("Pause", icons::PAUSE)
    };
    let driver = if play.watched() + 1 == play.race().cars().len() {
        "Player".into()
    } else {
        play.livery(play.watched()).name
    };
    let tools = vec![
        Tool::new("Back", icons::BACK, Choice::StopWatching),
        tool("5 s back", icons::REWIND, Transport::Skip(-SKIP)),
        tool(verb, icon, Transport::PlayOrPause).bright(),
        tool("5 s on", icons::BOOST, Transport::Skip(SKIP)),
        tool(
            &format!("{:.0}%", 100.0 * viewer.speed()),
            icons::CLOCK,
            Transport::NextSpeed,
        ),
        tool(&driver, icons::CAR, Transport::NextCar).only_if(many),
        tool(
            &format!("{:?}", viewer.view),
            icons::CAMERA,
            Transport::NextCamera,
        ),
        Tool::new("Race it", icons::FLAG, Choice::Challenge),
        Tool::new("Keep", icons::SAVE, Choice::Keep),
        Tool::new("Export", icons::SHARE, Choice::Export),
    ];
    let (chosen, top) = toolbar::bottom(canvas, tools);
    super::dials::speedometer(canvas, play, pos2(size.x - 98.0, top - 136.0), in_miles);
    let title = viewer.replay.title()
        + if viewer.replay.is_current() {
            ""
        } else {
            " (other physics)"
        };
    let width = canvas.measure(&title, 19.0).min(size.x - 260.0);
    let plate = Rect::from_min_size(pos2(2.0 * MARGIN, top - 92.0), vec2(width + 30.0, 34.0));
    canvas.plate(plate, GLASS);
    canvas.fitted(
        plate.center(),
        Align2::CENTER_CENTER,
        &title,
        (19.0, width),
        WHITE,
    );

    let scrubbed = timeline(
        canvas,
        viewer,
        Rect::from_min_size(
            pos2(2.0 * MARGIN, top - 54.0),
            vec2(size.x - 4.0 * MARGIN, 48.0),
        ),
    );
    let is_camera = canvas
        .context()
        .input(|state| state.key_pressed(Key::C) || state.key_pressed(Key::F1));
    let key = |key| match key {
        _ if is_camera => Choice::Transport(Transport::NextCamera),
        MenuKey::Back => Choice::StopWatching,
        MenuKey::Left => Choice::Transport(Transport::Skip(-SKIP)),
        MenuKey::Right => Choice::Transport(Transport::Skip(SKIP)),
        MenuKey::Up => Choice::Transport(Transport::NextCar),
        MenuKey::Down => Choice::Transport(Transport::NextSpeed),
        _ => Choice::Transport(Transport::PlayOrPause),
    };
    chosen
        .or(scrubbed.map(|tick| Choice::Transport(Transport::Seek(tick))))
        .or(input.menu_keys().map(key).next())
}

/// Returns the tick that it is being held at.
fn timeline(canvas: &Canvas, viewer: &Viewer, place: Rect) -> Option<usize> {
    let (tape, countdown) = (viewer.replay.tape(), f64::from(Race::COUNTDOWN));
    let seconds = tape.ticks().max(1) as f64 / f64::from(TICK_RATE);
    let bar = place
        .with_max_x(place.right() - 96.0)
        .shrink2(vec2(8.0, 18.0));
    let at = |time: f64| bar.lerp_inside(vec2((time / seconds).min(1.0) as f32, 0.5));
    let now = at(viewer.tick() as f64 / f64::from(TICK_RATE));
    canvas.plate(bar.expand(3.0), INK);
    canvas.plate(bar, MIST.gamma_multiply(0.4));
    canvas.plate(bar.with_max_x(now.x), YELLOW);
    let mut lap_end = countdown;
    for lap in [&0.0]
        .into_iter()
        .chain(&tape.cars[viewer.play.own().watched()].laps)
    {
        lap_end += lap;
        canvas.line(
            [at(lap_end) - vec2(0.0, 11.0), at(lap_end) + vec2(0.0, 11.0)],
            3.0,
            WHITE,
        );
    }
    canvas.disc(now, 15.0, INK);
    canvas.disc(now, 12.0, WHITE);
    canvas.shout(
        place.right_center(),
        Align2::RIGHT_CENTER,
        &words::clock(seconds - countdown),
        19.0,
        WHITE,
    );

    let held = canvas
        .pad(bar.expand2(vec2(16.0, 18.0)), "Timeline")
        .interact_pointer_pos()?;
    let share = ((canvas.units(held).x - bar.left()) / bar.width()).clamp(0.0, 1.0);
    Some((f64::from(share) * tape.ticks() as f64) as usize)
}
