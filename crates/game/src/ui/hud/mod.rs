//! What is drawn over a race.

mod banner;
mod choices;
pub mod dials;
mod goals;
pub mod lane;
mod lesson;
mod meter;
mod minimap;
mod neighbours;
mod online;
mod party;
mod survival;
mod touch;
pub mod trial;

pub use lesson::Prompt;
pub use online::{name_tags, status};
pub use party::shared;
pub use touch::{buttons, pedals};

use super::Canvas;
use super::style::{GLASS, WHITE, YELLOW};
use crate::i18n::format::decimal;
use crate::input::{Action, Device, Input, Scheme, TargetKind};
use crate::session::lesson::Lesson;
use crate::view::race::PlayerView;
use banner::{banner, shout_clear};
use dials::{position, speedometer, times};
use eframe::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use minimap::minimap;
use switchback_content::scenery::Random;

pub const MARGIN: f32 = 26.0;

/// What the HUD needs to know beyond the race.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub in_miles: bool,

    pub input: &'a Input,
    pub autopilot: bool,
    /// The grid waits for a first press, at this place.
    pub waits_at: Option<&'a str>,
    /// Words in the middle of the screen would lie on the car.
    pub is_cramped: bool,
}

/// The place for a panel: clear of the car, of the pause button and of any pedals.
pub fn panel_place(canvas: &Canvas, has_pedals: bool) -> Rect {
    let (size, buttons) = (canvas.size(), touch::button_side(canvas));
    if canvas.is_upright() || size.x < 900.0 {
        return Rect::from_min_max(pos2(8.0, buttons + 10.0), pos2(size.x - 8.0, 0.5 * size.y));
    }
    let floor = size.y - if has_pedals { 160.0 } else { 8.0 };
    Rect::from_min_max(
        pos2(8.0, 8.0),
        pos2((0.5 * size.x - 150.0).min(440.0), floor),
    )
}

/// The first of some places that covers nothing.
fn first_clear(canvas: &Canvas, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
    places.into_iter().find(|&place| canvas.is_clear(place))
}

/// Draws the readings round whatever buttons and panel are on the canvas already. The map and the dial
/// move up or make way where there is no room for them.
pub fn hud(canvas: &Canvas, play: &PlayerView, style: Style) {
    let size = canvas.size();
    if let Some(Device::Zone(zone)) = play.player().and_then(|player| player.device) {
        canvas.mark(
            Rect::from_min_size(Pos2::ZERO, size),
            TargetKind::Zone(zone),
        );
    }
    let column = |x: f32, height: f32| {
        let tops = (0..=(size.y / 8.0) as u16).map(|step| MARGIN + 4.0 * f32::from(step));
        first_clear(
            canvas,
            tops.map(|top| Rect::from_min_size(pos2(x, top), vec2(dials::WIDTH, height))),
        )
    };
    let corner_of = |x: f32, size: Vec2| {
        let floors = (0..=touch::HEIGHT as u16 / 8)
            .map(|step| canvas.size().y - 18.0 - 8.0 * f32::from(step));
        first_clear(
            canvas,
            floors.map(|floor| Rect::from_min_size(pos2(x, floor - size.y), size)),
        )
    };

    if let Some(place) = column(size.x - MARGIN - dials::WIDTH, dials::height(play)) {
        let dial = corner_of(size.x - MARGIN - 144.0, Vec2::splat(144.0))
            .filter(|dial| !dial.intersects(place));
        times(
            canvas,
            play,
            place.min,
            dial.is_none().then_some(style.in_miles),
        );
        if let Some(dial) = dial {
            speedometer(canvas, play, dial.center(), style.in_miles);
        }
    }
    if let Some(Rect { min: corner, .. }) = column(MARGIN, 90.0).filter(|_| !play.is_playground()) {
        if play.medal_drive.is_some() {
            trial::targets(canvas, play, corner);
        } else {
            position(canvas, play, corner);
            survival::survival(canvas, play, corner + vec2(0.0, 108.0));
            trial::older_ghost(canvas, play, corner + vec2(0.0, 212.0));
        }
    }
    if let Some(place) = corner_of(MARGIN, vec2(200.0, 152.0)) {
        canvas.mark(place, TargetKind::Reading);
        minimap(canvas, play, place);
    }
    let is_racing = play.car().is_racing();
    if is_racing && style.waits_at.is_none() && !style.is_cramped {
        let sizes = [1.0, 0.8, 0.6].map(|scale| canvas.enlarged(scale));
        if let Some((canvas, place)) = sizes.iter().find_map(|own| Some((own, lane_place(own)?))) {
            lane::lane(canvas, play, place);
        }
    }
    if is_racing
        && play.knows(Lesson::Boost)
        && let Some(place) = corner_of((size.x - meter::SIZE.x) / 2.0, meter::SIZE)
    {
        meter::meter(canvas, play, place);
        if !play.has_one_button() {
            meter::drift(canvas, play, place);
        }
    }
    let has_neighbours = is_racing && play.race().cars().len() > 1;
    if let Some(place) = column(MARGIN, neighbours::SIZE.y)
        .filter(|place| has_neighbours && place.top() < 0.4 * size.y)
    {
        neighbours::neighbours(canvas, play, place.min);
    }
    // A lesson has enough to say, and the goals of a time trial are its medals.
    if play.goals.is_some()
        && play.medal_drive.is_none()
        && play.lesson().is_none()
        && is_racing
        && let Some(place) =
            column(MARGIN, goals::SIZE.y).filter(|place| place.top() < 0.5 * size.y)
    {
        goals::goals(canvas, play, place);
    }
    if style.is_cramped {
        return;
    }
    if play.is_playground() {
        zone(canvas, play, pos2(size.x / 2.0, MARGIN + 76.0));
    } else if let Some(venue) = style.waits_at {
        let place = shout_clear(
            canvas,
            pos2(size.x / 2.0, 0.3 * size.y),
            &t!("banner-ready"),
            58.0,
            YELLOW,
        );
        shout_clear(
            canvas,
            place.center_bottom() + vec2(0.0, 26.0),
            venue,
            28.0,
            WHITE,
        );
    } else {
        banner(canvas, play, pos2(size.x / 2.0, 0.2 * size.y));
        trial::split(canvas, play, pos2(size.x / 2.0, 0.14 * size.y + 10.0));
    }
    help(canvas, play, style);
}

/// The place for the timing lane: just over the horizon, or as near under it as is clear.
fn lane_place(canvas: &Canvas) -> Option<Rect> {
    let highest = if canvas.is_upright() { 0.33 } else { 0.21 };
    let place = |step: u8| {
        let centre = vec2(0.5, highest + 0.02 * f32::from(step)) * canvas.size();
        Rect::from_center_size(centre.to_pos2(), lane::SIZE)
    };
    first_clear(canvas, (0..16).map(place))
}

/// Says how to drive, or whose view this is, while the car stands.
fn help(canvas: &Canvas, play: &PlayerView, style: Style) {
    let (size, race, car) = (canvas.size(), play.race(), play.car());
    let is_standing = race.time() < 1.5 || (car.body().speed() < 0.5 && !car.is_being_rescued());
    let Some(player) = play
        .player()
        .filter(|_| !style.autopilot && car.finish_time().is_none())
    else {
        return;
    };
    let text = match player.device {
        _ if let Some(trap) = race.trap(car.id()) => party::trap_hint(trap),
        _ if play.lesson().is_some() => {
            let at = pos2(size.x / 2.0, 0.56 * size.y);
            return lesson::lesson(canvas, play, at, style.input.has_touch);
        }
        Some(device) if is_standing || device == Device::Vacant => {
            t!(
                "hud-seat",
                player = play.livery(car.id()).name,
                device = device.title()
            )
        }
        None if is_standing => how_to_drive(player.scheme, style.input),
        _ => return,
    };
    // It goes as low as it can, narrower if that lets it fit between the dials.
    let widths = [560.0, 380.0, 260.0].map(|width| f32::min(width, size.x - 90.0));
    let shapes = widths.map(|width| {
        (
            width,
            canvas.measure_wrapped(&text, 19.0, width) + vec2(44.0, 16.0),
        )
    });
    for step in 0..(size.y / 24.0) as u16 {
        let at = pos2(size.x / 2.0, size.y - 32.0 - 12.0 * f32::from(step));
        let fits = |(_, shape): &&(f32, Vec2)| {
            canvas.is_clear(Align2::CENTER_BOTTOM.anchor_size(at, *shape))
        };
        if let Some(&(width, _)) = shapes.iter().find(fits) {
            canvas.paragraph_within(
                at - vec2(0.0, 8.0),
                Align2::CENTER_BOTTOM,
                &text,
                width,
                GLASS,
            );
            return;
        }
    }
}

/// One sentence on how to drive with some controls, on the device in use.
pub fn how_to_drive(scheme: Scheme, input: &Input) -> String {
    let key = |action| input.bindings.key(action, scheme);
    match (scheme, input.has_touch) {
        (Scheme::OneButton, true) => t!("help-one-button-touch"),
        (Scheme::OneButton, false) => t!("help-one-button"),
        (Scheme::Full, true) => t!("help-full-touch"),
        (Scheme::Full, false) => t!(
            "help-full",
            throttle = key(Action::Throttle),
            left = key(Action::Left),
            right = key(Action::Right),
            drift = key(Action::Drift),
            jump = key(Action::Jump),
            boost = key(Action::Boost)
        ),
    }
}

/// Streaks from the edges of the picture, on a boost or near top speed.
pub fn speed_lines(canvas: &Canvas, play: &PlayerView) {
    let (car, size) = (play.car(), canvas.size());
    let strength = (5.0 * (car.body().speed() / car.spec().body().top_speed - 0.82))
        .clamp(0.0, 0.6)
        .max((3.0 * car.vehicle().boost()).min(1.0));
    for line in (0..26_u8).filter(|_| strength > 0.0) {
        let along = 3.0 * play.drawn_time() + f64::from(line) / 26.0;
        let mut random = Random::new(32 * along as u64 + u64::from(line));
        let (way, out) = (
            eframe::egui::Vec2::angled(random.between(0.0, std::f32::consts::TAU)) * size,
            0.33 + 0.3 * along.fract() as f32,
        );
        let at = |out: f32| (size * vec2(0.5, 0.46) + way * out).to_pos2();
        let aside = way.normalized().rot90() * 2.5;
        canvas.polygon(
            &[at(out), at(out + 0.2) + aside, at(out + 0.2) - aside],
            WHITE.gamma_multiply(0.5 * strength),
        );
    }
}

/// The part of the playground that the car is on, and how hard it is cornering.
fn zone(canvas: &Canvas, play: &PlayerView, at: Pos2) {
    let car = play.car();
    let force: glam::Vec3 = car
        .vehicle()
        .wheels()
        .iter()
        .map(|wheel| wheel.side_force)
        .sum();
    let cornering = force.length() / (car.spec().mass().total * switchback_track::GRAVITY);
    let name = crate::view::playground::zone(play.race().road(), car).to_uppercase();
    let place = shout_clear(canvas, at, &name, 34.0, WHITE);
    let reading = t!("unit-gravities", value = decimal(cornering, 1));
    canvas.shout(
        place.center_bottom() + vec2(0.0, 6.0),
        Align2::CENTER_TOP,
        &reading,
        19.0,
        YELLOW,
    );
}
