//! The timing lane: a needle runs along it to each cue, and stops where the press came.

use crate::i18n::format;
use crate::input::TargetKind;
use crate::ui::style::{CYAN, GLASS, GREEN, INK, MIST, ORANGE, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use crate::view::race::{Answer, PlayerView};
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use switchback_sim::{Blip, Cue, Gesture, Timing, Verdict};

/// The room that the lane takes, with the words over and under it.
pub const SIZE: Vec2 = vec2(340.0, 112.0);
/// The seconds before a cue at the lane's left end, and after it at its right.
const SPAN: [f32; 2] = [Cue::EARLIEST + 0.1, Cue::WINDOW + 0.05];
/// Seconds for which the answer to a press is shown, unless a cue needs the lane.
const SHOWN: f64 = 1.0;

/// A gesture's name, picture and colour.
pub fn look(gesture: Gesture) -> (String, icons::Icon, Color32) {
    match gesture {
        Gesture::Drift => (t!("gesture-drift"), icons::OPEN, YELLOW),
        Gesture::Gear => (t!("gesture-gear"), icons::BOOST, CYAN),
        Gesture::Landing => (t!("gesture-landing"), icons::JUMP, ORANGE),
        _ => (t!("gesture-launch"), icons::FLAG, GREEN),
    }
}

/// The word for a verdict, and its colour.
pub fn word(verdict: &Verdict) -> (String, Color32) {
    let color = match verdict.quality() {
        0.0 => MIST,
        ..Verdict::GOOD => ORANGE,
        _ => YELLOW,
    };
    match (verdict.timing(), verdict.quality() > 0.0) {
        (Timing::Perfect, _) => (t!("timing-perfect"), GREEN),
        (Timing::Early, true) => (t!("timing-early"), color),
        (Timing::Early, false) => (t!("timing-too-early"), color),
        (_, true) => (t!("timing-late"), color),
        (_, false) => (t!("timing-too-late"), color),
    }
}

/// The word for what a blip does or did.
pub fn blip_word(blip: Blip) -> String {
    match blip {
        Blip::Pass => t!("blip-pass"),
        Blip::Shove => t!("blip-shove"),
        Blip::Block => t!("blip-block"),
        Blip::Empty => t!("blip-empty"),
        Blip::ShortLift => t!("timing-lift-sooner"),
        _ => t!("hud-boost"),
    }
}

/// Draws the coming cue, fork or hazard, or else the answer to the last press.
pub fn lane(canvas: &Canvas, play: &PlayerView, place: Rect) {
    let cue = play.shown_cue().filter(|cue| cue.seconds < SPAN[0] + 0.25);
    let is_urgent = cue.is_some_and(|cue| cue.seconds < Cue::LIFT + 0.2);
    let answer = play
        .answer()
        .filter(|(_, age)| *age < if is_urgent { 0.15 } else { SHOWN });
    let is_fresh = answer.is_some_and(|(_, age)| age < 0.35);
    match (answer, cue) {
        _ if !is_urgent && !is_fresh && super::choices::choice(canvas, play, place) => return,
        (Some((Answer::Judged(verdict), _)), _) => judged(canvas, place, &verdict),
        (Some((Answer::Blip(blip, gained), _)), _) if blip.is_boost() => {
            heading(canvas, place, None, &blip_word(blip), CYAN);
            footing(canvas, place.translate(vec2(0.0, -34.0)), &gain(gained));
        }
        (Some((Answer::Blip(blip, _), _)), _) => {
            heading(canvas, place, None, &blip_word(blip), MIST)
        }
        (Some((Answer::Stray, _)), _) => heading(canvas, place, None, &t!("timing-no-mark"), MIST),
        (None, Some(cue)) => coming(canvas, play, place, cue),
        (None, None) => {}
    }
    // Its place is kept even while it is empty, so that banners do not jump about.
    canvas.mark(place, TargetKind::Reading);
}

/// Draws the lane alone, with its needle some seconds from the peak.
pub fn beat(canvas: &Canvas, place: Rect, seconds: f32) {
    Bar::draw(canvas, place, YELLOW).needle(canvas, -seconds, false);
}

fn coming(canvas: &Canvas, play: &PlayerView, place: Rect, cue: Cue) {
    let (name, icon, color) = look(cue.gesture);
    heading(canvas, place, Some(icon), &name, color);
    let bar = Bar::draw(canvas, place, color);
    bar.needle(canvas, -cue.seconds, play.car().asked().throttle == 0);
    let under = |error: f32, text: String, color| {
        let at = bar.at(error) + vec2(0.0, 18.0);
        canvas.shout(
            at,
            Align2::CENTER_TOP,
            &text,
            canvas.size_to_fit(&text, 19.0, 105.0),
            color,
        );
    };
    match (play.has_one_button(), cue.gesture) {
        (false, Gesture::Gear | Gesture::Landing) => under(0.0, t!("hud-boost"), color),
        _ => {
            under(-Cue::LIFT, t!("mark-lift"), WHITE);
            under(0.0, t!("mark-press"), color);
        }
    }
}

fn judged(canvas: &Canvas, place: Rect, verdict: &Verdict) {
    let ((word, color), (name, icon, own)) = (word(verdict), look(verdict.gesture));
    let error = format::milliseconds((1000.0 * verdict.error).round() as i32);
    heading(canvas, place, Some(icon), &word, color);
    Bar::draw(canvas, place, own).needle(canvas, verdict.error, false);
    let mut parts = vec![error.clone(), gain(verdict.gained)];
    parts.retain(|part| !part.is_empty());
    footing(canvas, place, &parts.join("   "));
    let spoken = t!("timing-spoken", gesture = name, word = word, error = error);
    canvas.label(place.with_max_y(place.top() + 44.0), &spoken);
}

/// The time that something gained, or nothing if that is too little to show.
fn gain(seconds: f32) -> String {
    match seconds < 0.005 {
        true => String::new(),
        false => t!("timing-gained", seconds = format::decimal(seconds, 2)),
    }
}

pub(super) fn heading(
    canvas: &Canvas,
    place: Rect,
    icon: Option<icons::Icon>,
    text: &str,
    color: Color32,
) {
    let size = canvas.size_to_fit(text, 38.0, place.width() - 60.0);
    let at = place.center_top() + vec2(if icon.is_some() { 22.0 } else { 0.0 }, 22.0);
    canvas.shout(at, Align2::CENTER_CENTER, text, size, color);
    if let Some(icon) = icon {
        let centre = at - vec2(canvas.measure(text, size) / 2.0 + 26.0, 0.0);
        canvas.disc(centre, 19.0, INK);
        icons::draw_at(canvas, icon, centre, 1.3, color);
    }
}

pub(super) fn footing(canvas: &Canvas, place: Rect, text: &str) {
    let size = canvas.size_to_fit(text, 22.0, place.width());
    canvas.shout(
        place.center_bottom(),
        Align2::CENTER_BOTTOM,
        text,
        size,
        WHITE,
    );
}

/// The lane itself, along which time runs from left to right.
struct Bar(Rect);

impl Bar {
    /// Draws stripes where the button is to be lifted, and a peak whose height is the reward.
    fn draw(canvas: &Canvas, place: Rect, color: Color32) -> Self {
        let bar = Self(Rect::from_min_size(
            place.min + vec2(10.0, 50.0),
            vec2(place.width() - 20.0, 26.0),
        ));
        canvas.block(bar.0.expand(3.0), GLASS);
        let half = vec2(0.0, bar.0.height() / 2.0);
        for stripe in [0.0, 0.05, 0.1, 0.15] {
            let at = bar.at(stripe - Cue::LIFT - 0.075);
            canvas.line([at - half, at + half], 6.0, WHITE);
        }
        let [early, middle, late] = [-Cue::WINDOW, 0.0, Cue::WINDOW].map(|error| bar.at(error));
        canvas.polygon(&[early + half, middle - half, late + half], color);
        canvas.line([middle - half, middle + half], 2.0, INK);
        bar
    }

    fn at(&self, error: f32) -> Pos2 {
        let fraction = ((error + SPAN[0]) / (SPAN[0] + SPAN[1])).clamp(0.0, 1.0);
        self.0.lerp_inside(vec2(fraction, 0.5))
    }

    /// The needle is hollow while the button is up.
    fn needle(&self, canvas: &Canvas, error: f32, is_hollow: bool) {
        let at = self.at(error);
        canvas.block(Rect::from_center_size(at, vec2(14.0, 42.0)), INK);
        canvas.block(Rect::from_center_size(at, vec2(9.0, 37.0)), WHITE);
        if is_hollow {
            canvas.block(Rect::from_center_size(at, vec2(4.0, 31.0)), INK);
        }
    }
}
