//! A track seen from above, for the preview of its link.

use switchback_content::scenery::Theme;
use switchback_track::{Road, Station, Track};
use tiny_skia::{Color, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

/// The size that chat apps ask for in a large preview.
pub const SIZE: [u32; 2] = [1200, 630];
/// Pixels round the road.
const MARGIN: f32 = 60.0;
/// How many stretches a road is drawn as.
const STRETCHES: f64 = 400.0;

fn stations(road: &Road) -> Vec<Station> {
    road.distances(road.length() / STRETCHES)
        .map(|distance| road.at(distance))
        .collect()
}

/// A PNG file of a track's roads on the colour of its land.
pub fn draw(track: &Track) -> Option<Vec<u8>> {
    let (road, theme, [width, height]) = (
        track.road(),
        Theme::of(track.layout().theme),
        SIZE.map(|side| side as f32),
    );
    let roads = Vec::from_iter(
        road.forks()
            .iter()
            .map(|fork| stations(fork.road()))
            .chain([stations(road)]),
    );
    let (least, most) = roads
        .iter()
        .flatten()
        .fold(road.bounds(), |(least, most), own| {
            (least.min(own.position), most.max(own.position))
        });
    let (middle, size) = (least.midpoint(most), most - least);
    // It is turned to lie along the picture.
    let turned = |x: f32, z: f32| if size.z > size.x { (-z, x) } else { (x, z) };
    let scale = ((width - 2.0 * MARGIN) / size.x.max(size.z))
        .min((height - 2.0 * MARGIN) / size.x.min(size.z).max(1.0));
    let at = |station: &Station| {
        let (x, y) = turned(station.position.x - middle.x, station.position.z - middle.z);
        (width / 2.0 + scale * x, height / 2.0 + scale * y)
    };

    let mut picture = Pixmap::new(SIZE[0], SIZE[1])?;
    let [red, green, blue] = if theme.has_sea() {
        theme.water
    } else {
        theme.grass[0].mix(theme.grass[1], 0.4)
    }
    .to_srgb();
    picture.fill(Color::from_rgba8(red, green, blue, 255));
    let mut stroke = |points: &[Station], width: f32, [red, green, blue]: [u8; 3]| {
        let (mut path, mut paint) = (PathBuilder::new(), Paint::default());
        for pair in points.windows(2).filter(|pair| !pair[0].gap) {
            let (from, to) = (at(&pair[0]), at(&pair[1]));
            path.move_to(from.0, from.1);
            path.line_to(to.0, to.1);
        }
        paint.set_color_rgba8(red, green, blue, 255);
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        if let Some(path) = path.finish() {
            picture.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
        }
    };
    let breadth = (12.0 * scale).clamp(12.0, 30.0);
    for (extra, colour) in [(10.0, [255; 3]), (0.0, [24, 26, 44])] {
        roads
            .iter()
            .for_each(|own| stroke(own, breadth + extra, colour));
    }
    let start = [0.0, 0.5].map(|by| road.at(road.start_line() + by));
    stroke(&start, breadth + 22.0, [255; 3]);
    stroke(&start, breadth + 12.0, [242, 61, 43]);
    picture.encode_png().ok()
}
