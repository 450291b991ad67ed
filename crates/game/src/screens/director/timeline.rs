//! A ruler to scrub, over a lane of shots and a graph of speed.

use super::overlay::icon;
use super::scene_edit::TimelineItem;
use super::state::{Director, Request};
use crate::i18n;
use crate::i18n::format::decimal;
use crate::ui::style::{GLASS, GREEN, INK, MIST, RED, WHITE, YELLOW};
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Color32, Rect, pos2, remap_clamp, vec2};
use switchback_cinema::{CameraRig, Speeds};

const RULER: f32 = 36.0;
const SHOTS: f32 = 36.0;
pub const HEIGHT: f32 = RULER + SHOTS + 62.0;

fn color(rig: CameraRig) -> Color32 {
    match rig {
        CameraRig::Chase => Color32::from_rgb(0x5a, 0xb4, 0xff),
        CameraRig::Trackside => GREEN,
        CameraRig::Orbit => Color32::from_rgb(0xff, 0x8f, 0xc8),
        _ => Color32::from_rgb(0xff, 0xa2, 0x4a),
    }
}

pub fn timeline(canvas: &Canvas, director: &Director, place: Rect) -> Option<Request> {
    let (scene, inner) = (director.scene(), place.shrink2(vec2(26.0, 0.0)));
    let x = |time: f64| remap_clamp(time as f32, 0.0..=scene.seconds as f32, inner.x_range());
    let time = |x: f32| f64::from(remap_clamp(x, inner.x_range(), 0.0..=scene.seconds as f32));
    let graph = inner
        .with_min_y(inner.top() + RULER + SHOTS)
        .shrink2(vec2(0.0, 12.0));
    // The scale holds still while a key is dragged within it.
    let (least, most) = scene
        .keys
        .iter()
        .fold((-10.0_f32, 40.0_f32), |(least, most), key| {
            (least.min(key.speed as f32), most.max(key.speed as f32))
        });
    let y = |speed: f64| remap_clamp(speed as f32, least..=most, graph.bottom()..=graph.top());
    let speed = |y: f32| f64::from(remap_clamp(y, graph.top()..=graph.bottom(), most..=least));

    canvas.polygon(
        &[
            place.left_top(),
            place.right_top(),
            place.right_bottom(),
            place.left_bottom(),
        ],
        GLASS,
    );
    let press = canvas.pad(place, &t!("timeline"));
    let step = [1, 2, 5, 10, 30, 60, 300]
        .into_iter()
        .find(|&step| x(step as f64) - x(0.0) > 44.0)
        .unwrap_or(600);
    for second in (0..=scene.seconds as usize).step_by(step) {
        canvas.text(
            pos2(x(second as f64), inner.top() + RULER / 2.0),
            Align2::CENTER_CENTER,
            &second.to_string(),
            14.0,
            MIST,
        );
    }

    // What a press at each place would take hold of, and the x from which that is moved.
    let mut grips: Vec<(Rect, TimelineItem, f32)> = Vec::new();
    let mut grip = |item: TimelineItem, own: Rect, label: String, start: f64| {
        canvas.label(own.intersect(place), &label);
        grips.push((own, item, x(start)));
        director.selected == Some(item)
    };
    for (index, shot) in scene.shots.iter().enumerate() {
        let end = scene
            .shots
            .iter()
            .map(|other| other.time)
            .filter(|&other| other > shot.time)
            .fold(scene.seconds, f64::min);
        let block = Rect::from_min_size(
            pos2(x(shot.time), inner.top() + RULER),
            vec2((x(end) - x(shot.time) - 3.0).max(14.0), SHOTS),
        );
        let name = i18n::term("shot", shot.rig.name());
        let is_held = grip(
            TimelineItem::Shot(index),
            block,
            t!("timeline-shot", number = index + 1, name = &name),
            shot.time,
        );
        canvas.plate(block, if is_held { YELLOW } else { color(shot.rig) });
        // A shot that is too short for its name shows its camera's icon.
        let room = block.width() - 12.0;
        if canvas.measure(&name, 12.0) < room {
            canvas.fitted(
                block.center(),
                Align2::CENTER_CENTER,
                &name,
                17.0,
                room,
                INK,
            );
        } else if room > 14.0 {
            icons::draw(canvas, icon(shot.rig), block.center(), INK);
        }
    }

    let speeds = Speeds::keyed(scene.keys.iter().copied());
    canvas.line(
        [pos2(graph.left(), y(0.0)), pos2(graph.right(), y(0.0))],
        1.0,
        MIST.gamma_multiply(0.5),
    );
    let curve = (0..=200)
        .map(|step| scene.seconds * f64::from(step) / 200.0)
        .map(|time| pos2(x(time), y(speeds.at(time).0.speed)));
    canvas.line(curve, 3.0, WHITE);
    for (index, key) in scene.keys.iter().enumerate() {
        let at = pos2(x(key.time), y(key.speed));
        let is_held = grip(
            TimelineItem::Key(index),
            Rect::from_center_size(at, vec2(48.0, 44.0)),
            t!("timeline-key", number = index + 1),
            key.time,
        );
        canvas.disc(at, 10.0, INK);
        canvas.disc(at, 8.0, if is_held { YELLOW } else { WHITE });
    }
    if let Some(cheer) = scene.audience.cheer {
        canvas.text(
            pos2(x(cheer), graph.top()),
            Align2::LEFT_CENTER,
            &t!("director-cheer"),
            14.0,
            GREEN,
        );
    }

    let now = pos2(x(director.time()), place.top() + RULER / 2.0);
    canvas.line([now, pos2(now.x, place.bottom())], 3.0, RED);
    canvas.plate(Rect::from_center_size(now, vec2(52.0, 26.0)), RED);
    canvas.text(
        now,
        Align2::CENTER_CENTER,
        &decimal(director.time(), 1),
        17.0,
        WHITE,
    );

    let contact = press.contact?;
    let [origin, at] = [contact.origin, contact.at].map(|point| canvas.units(point));
    // The item is found once, as the press lands, since it then moves from under that place.
    let held = press.response.ctx.data_mut(|data| {
        let held = data.get_temp_mut_or_default::<Option<(TimelineItem, f32)>>(press.response.id);
        if contact.seconds == 0.0 {
            let miss = |place: &Rect| place.center().distance(origin) / place.size().length();
            let under = grips.iter().filter(|(place, ..)| place.contains(origin));
            *held = under
                .min_by(|a, b| miss(&a.0).total_cmp(&miss(&b.0)))
                .map(|&(_, item, start)| (item, origin.x - start));
        }
        held.filter(|(item, _)| grips.iter().any(|grip| grip.1 == *item))
    });
    match held {
        None => Some(Request::Seek(time(at.x))),
        Some((item, offset)) if contact.drag.is_some() => {
            Some(Request::Drag(item, time(at.x - offset), speed(at.y)))
        }
        Some((item, _)) if contact.is_tap() => Some(Request::Pick(
            Some(item).filter(|&item| director.selected != Some(item)),
        )),
        Some(_) => None,
    }
}
