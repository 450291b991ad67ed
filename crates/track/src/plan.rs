//! A track seen from above, as SVG and as CSV.

use crate::{Road, Side, Station, Track};
use glam::{Vec3, Vec3Swizzles};

impl Track {
    /// The centre line and widths every 5 m or closer, in the form that [`Track::from_csv`] reads.
    /// A road that is not flat gets a `z_m` column.
    pub fn to_csv(&self) -> String {
        let road = self.road();
        let flat = road.bounds().1.y < 0.001 && road.origin().y == 0.0;
        let mut text = format!(
            "# x_m,y_m,w_tr_right_m,w_tr_left_m{}\n",
            if flat { "" } else { ",z_m" }
        );
        let distances = road.distances(5.0);
        let count = distances.len() - usize::from(road.is_closed());
        for station in distances.take(count).map(|distance| road.at(distance)) {
            let world = road.origin() + station.position.as_dvec3();
            let [left, right] = station.widths;
            text += &format!("{:.3},{:.3},{right:.3},{left:.3}", world.x, 0.0 - world.z);
            if !flat {
                text += &format!(",{:.3}", world.y);
            }
            text.push('\n');
        }
        text
    }

    /// A map with north at the top. One unit is one metre.
    pub fn to_svg(&self) -> String {
        let road = self.road();
        let (least, greatest) = road.bounds();
        let widest = road
            .stations
            .iter()
            .map(Station::half_span)
            .fold(0.0, f32::max);
        let margin = 0.04 * (greatest - least).max_element() + widest;
        let corner = least.xz() - margin;
        let size = (greatest - least).xz() + 2.0 * margin;
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"{x:.1} {y:.1} {w:.1} {h:.1}\">\n\
             <title>{title}</title>\n\
             <rect x=\"{x:.1}\" y=\"{y:.1}\" width=\"{w:.1}\" height=\"{h:.1}\" fill=\"#e4f1d4\"/>\n",
            x = corner.x,
            y = corner.y,
            w = size.x,
            h = size.y,
            title = escape(self.name()),
        );
        svg += &ribbons(road);

        let start = road.at(road.start_line());
        let [left, right] =
            Side::BOTH.map(|side| start.point(side.sign() * start.reach(side), 0.0));
        let tip = start.position + start.forward * left.distance(right);
        svg += &format!(
            "<polygon points=\"{}\" fill=\"#ffc61a\"/>\n",
            points([left, tip, right])
        );
        svg + "</svg>\n"
    }
}

/// The road in short pieces, lowest first, so that bridges cover what they cross.
fn ribbons(road: &Road) -> String {
    let mut pieces: Vec<&[Station]> = (0..road.cells())
        .step_by(16)
        .map(|first| &road.stations[first..road.stations.len().min(first + 19)])
        .collect();
    pieces.sort_by(|a, b| a[0].position.y.total_cmp(&b[0].position.y));

    let mut svg = String::new();
    for piece in pieces {
        let edge = |side: Side| {
            let solid = piece.iter().step_by(2).filter(|station| !station.gap);
            solid.map(move |station| station.point(side.sign() * station.width(side), 0.0))
        };
        let outline =
            points(edge(Side::Left).chain(edge(Side::Right).collect::<Vec<_>>().into_iter().rev()));
        svg += &format!("<polygon points=\"{outline}\" fill=\"#4b5060\"/>\n");
        for side in Side::BOTH {
            let line = points(edge(side));
            svg += &format!("<polyline points=\"{line}\" fill=\"none\" stroke=\"#fff\"/>\n");
        }
    }
    svg
}

fn points(points: impl IntoIterator<Item = Vec3>) -> String {
    let pairs = points.into_iter().map(|p| format!("{:.1},{:.1}", p.x, p.z));
    pairs.collect::<Vec<_>>().join(" ")
}

pub(crate) fn escape(text: &str) -> String {
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
