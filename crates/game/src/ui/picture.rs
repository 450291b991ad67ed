//! A track's picture. A built-in one has a view of the place. Any other is its road in relief, on its
//! theme's land.

use super::Canvas;
use crate::i18n::names;
use crate::ui::style::{INK, WHITE, color};
use crate::ui::texture::Texture;
use eframe::egui::{self, Align2, Rect, pos2, vec2};
use glam::Vec3;
use std::cell::OnceCell;
use switchback_content::scenery::Theme;
use switchback_content::track_picture;
use switchback_track::{Surface, Track};

const ARE_PHOTOS_HERE: &str = "are photos here";

/// Says whether the built-in tracks' photos have come, which on the site is after the first race has begun. Until
/// then each track is drawn, as a maker's is.
pub fn allow_photos(context: &egui::Context, are_here: bool) {
    context.data_mut(|data| data.insert_temp(egui::Id::unique(ARE_PHOTOS_HERE), are_here));
}

/// A track, with what its picture needs.
pub struct TrackPreview {
    pub track: Track,
    /// What it is called in its list.
    pub name: String,
    /// Points along the road about its middle, in units of its size, with the surface at each. A
    /// gap has no surface.
    ribbon: Vec<(Vec3, Option<Surface>)>,
    /// The same points along each side road.
    side_roads: Vec<Vec<Vec3>>,
    /// It is looked for when it is first shown.
    view: OnceCell<Option<Texture>>,
}

impl TrackPreview {
    pub fn new(track: Track) -> Self {
        let (road, (least, most)) = (track.road(), track.road().bounds());
        let (middle, size) = (
            least.midpoint(most).with_y(least.y),
            (most - least).max_element(),
        );
        let point = |distance| {
            let station = road.at(distance);
            (
                (station.position - middle) / size,
                Some(station.surface).filter(|_| !station.gap),
            )
        };
        Self {
            ribbon: road.distances(road.length() / 170.0).map(point).collect(),
            side_roads: road
                .forks()
                .iter()
                .map(|fork| {
                    fork.road()
                        .distances(road.length() / 90.0)
                        .map(|at| (fork.road().at(at).position - middle) / size)
                        .collect()
                })
                .collect(),
            name: names::name(track.name()),
            track,
            view: OnceCell::new(),
        }
    }

    fn view(&self, context: &egui::Context) -> Option<&Texture> {
        context
            .data(|data| data.get_temp(egui::Id::unique(ARE_PHOTOS_HERE)))
            .filter(|&are_here: &bool| are_here)?;
        let load = || {
            let picture = track_picture(&self.track)?;
            let size = <[u32; 2]>::from(picture.size()).map(|side| side as usize);
            Some(Texture::new(
                egui::ColorImage::from_rgba_unmultiplied(size, picture.rgba()),
                Default::default(),
            ))
        };
        self.view.get_or_init(load).as_ref()
    }
}

/// Draws a track's picture, with its name along the bottom if there is room.
pub fn picture(canvas: &Canvas, whole: Rect, preview: &TrackPreview) {
    let is_named = whole.height() > 85.0;
    let place = whole.with_max_y(whole.bottom() - if is_named { 26.0 } else { 0.0 });
    let layout = preview.track.layout();
    let theme = Theme::of(layout.theme)
        .at(layout.time)
        .under(layout.weather);
    match preview.view(canvas.context()) {
        Some(view) => {
            canvas.image(place, view);
            let map = Rect::from_min_max(place.lerp_inside(vec2(0.68, 0.62)), place.max);
            canvas.block(map, INK.gamma_multiply(0.7));
            // The road is drawn in the lower part of its place, under where a sky would be.
            road(
                canvas,
                map.with_min_y(map.top() - 0.4 * map.height()),
                preview,
                &theme,
            );
        }
        None => {
            land(canvas, place, &theme);
            road(canvas, place, preview, &theme);
        }
    }
    if is_named {
        canvas.block(whole.with_min_y(place.bottom()), INK);
        canvas.fitted(
            whole.center_bottom() - vec2(0.0, 13.0),
            Align2::CENTER_CENTER,
            &preview.name,
            17.0,
            whole.width() - 14.0,
            WHITE,
        );
    }
}

fn land(canvas: &Canvas, place: Rect, theme: &Theme) {
    let horizon = place.top() + 0.3 * place.height();
    canvas.block(place, color(theme.sky.zenith.mix(theme.sky.horizon, 0.4)));
    for (fraction, height) in [(0.16, 0.17), (0.42, 0.25), (0.62, 0.13), (0.85, 0.21)] {
        let (x, half) = (
            place.left() + fraction * place.width(),
            0.15 * place.width(),
        );
        canvas.polygon(
            &[
                pos2(x - half, horizon),
                pos2(x, horizon - height * place.height()),
                pos2(x + half, horizon),
            ],
            color(theme.peaks[0]),
        );
    }
    let ground = if theme.has_sea() {
        theme.water
    } else {
        theme.grass[0].mix(theme.grass[1], 0.4)
    };
    canvas.block(place.with_min_y(horizon), color(ground));
}

fn road(canvas: &Canvas, place: Rect, preview: &TrackPreview, theme: &Theme) {
    // It is turned to lie along the picture, and its heights are stretched so that they show.
    let reach = preview
        .ribbon
        .iter()
        .fold(Vec3::splat(1e-3), |reach, point| reach.max(point.0.abs()));
    let turned = |point: Vec3| {
        if reach.z > 1.2 * reach.x {
            Vec3::new(-point.z, point.y, point.x)
        } else {
            point
        }
    };
    let reach = turned(reach).abs();
    let scale = vec2(
        0.43 * place.width() / reach.x,
        0.27 * place.height() / reach.z,
    );
    let (scale, lift) = (
        vec2(scale.x.min(2.5 * scale.y), scale.y.min(scale.x)),
        (0.3 * place.height() / reach.y).min(3.0 * scale.x),
    );
    let at = |point: Vec3, height: f32| {
        place.lerp_inside(vec2(0.5, 0.65)) + vec2(turned(point).x, turned(point).z) * scale
            - vec2(0.0, height * lift * point.y)
    };
    let width = (place.height() / 17.0).clamp(2.5, 7.0);
    // A small map is one plain line.
    let rim = if place.height() < 50.0 { 0.0 } else { 3.0 };
    canvas.line(
        preview
            .ribbon
            .iter()
            .map(|point| at(point.0, 0.0) + vec2(1.0, 2.0)),
        width,
        INK.gamma_multiply(0.25),
    );
    for side in &preview.side_roads {
        for (width, fill) in [
            (0.6 * width + rim, WHITE),
            (0.6 * width, color(theme.road.dirt.shade(0.45))),
        ] {
            canvas.line(side.iter().map(|&point| at(point, 1.0)), width, fill);
        }
    }
    let mut stretches: Vec<usize> = (0..preview.ribbon.len() - 1).collect();
    stretches.sort_by(|&a, &b| preview.ribbon[a].0.y.total_cmp(&preview.ribbon[b].0.y));
    for index in stretches {
        let fill = match preview.ribbon[index].1 {
            None => continue,
            Some(Surface::Dirt) => color(theme.road.dirt.shade(0.45)),
            Some(Surface::Boost) => color(theme.accents[1]),
            Some(_) => INK,
        };
        let points = |before: usize, after: usize| {
            preview.ribbon
                [index.saturating_sub(before)..preview.ribbon.len().min(index + 2 + after)]
                .iter()
                .map(|point| at(point.0, 1.0))
        };
        canvas.line(points(0, 0), width + rim, WHITE);
        if rim > 0.0 {
            canvas.line(points(1, 1), width, fill);
        }
    }
}
