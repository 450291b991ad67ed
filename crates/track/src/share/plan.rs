//! A track seen from above, as SVG and as CSV.

use crate::{Edge, Prop, PropKind, RacingLine, Road, Side, Station, Track};
use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};
use switchback_model::Color;

impl Track {
    /// The centre line and widths every 5 m or closer, in the form that [`Track::import`] reads.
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

    /// A map with north at the top. One unit is one metre. It can show a racing line, given with
    /// the m/s at each of its nodes.
    pub fn to_svg(&self, line: Option<(&RacingLine, &[f32])>) -> String {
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
        svg += &self.land_marks();
        svg += &ribbons(road);
        svg += &hazard_marks(road);
        if let Some((line, speeds)) = line {
            svg += &racing_line(line, speeds, corner + 0.25 * margin, 0.4 * margin);
        }

        let start = road.at(road.start_line());
        let [left, right] =
            Side::BOTH.map(|side| start.point(side.sign() * start.reach(side), 0.0));
        let tip = start.position + start.forward * left.distance(right);
        svg += &format!(
            "<polygon points=\"{}\" fill=\"#ffc61a\"/>\n",
            points([left, tip, right])
        );
        svg + &self.sign_marks(0.02 * size.max_element()) + "</svg>\n"
    }

    /// The hills as rings, and the props but for signs as dots.
    fn land_marks(&self) -> String {
        let (layout, origin) = (self.layout(), self.road().origin().xz());
        let circle = |centre: DVec2, radius: f64, class: &str, style: &str| {
            let DVec2 { x, y } = centre - origin;
            format!(
                "<circle class=\"{class}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"{radius:.1}\" {style}/>\n"
            )
        };
        let hills = layout.hills.iter().map(|hill| {
            let fill = if hill.height > 0.0 {
                "#8a7a4a"
            } else {
                "#4a8aa0"
            };
            circle(
                hill.centre,
                0.7 * hill.radius,
                "hill",
                &format!("fill=\"{fill}\" opacity=\"0.16\""),
            )
        });
        let props = layout
            .props
            .iter()
            .filter(|prop| prop.kind != PropKind::Sign)
            .map(|prop| {
                let (radius, fill) = match prop.kind {
                    PropKind::Water => (Prop::POND, "#7cc4e8"),
                    PropKind::Tree | PropKind::Bush => (2.5, "#4f9a55"),
                    PropKind::Rock => (2.5, "#9b9893"),
                    _ => (5.0, "#c98a5a"),
                };
                circle(
                    prop.position.xz(),
                    radius * prop.scale,
                    prop.kind.name(),
                    &format!("fill=\"{fill}\""),
                )
            });
        hills.chain(props).collect()
    }

    /// The text of each sign, in letters of some height.
    fn sign_marks(&self, height: f32) -> String {
        let signs = self
            .layout()
            .props
            .iter()
            .filter(|prop| prop.kind == PropKind::Sign);
        let mark = |sign: &Prop| {
            let DVec2 { x, y } = (sign.position - self.road().origin()).xz();
            format!(
                "<text class=\"sign\" x=\"{x:.1}\" y=\"{y:.1}\" font-family=\"sans-serif\" font-size=\"{height:.1}\" text-anchor=\"middle\" fill=\"#183a78\">{}</text>\n",
                escape(&sign.text)
            )
        };
        signs.map(mark).collect()
    }
}

/// The road in short pieces, lowest first, so that bridges cover what they cross.
fn ribbons(road: &Road) -> String {
    let mut pieces: Vec<&[Station]> = Vec::new();
    for road in road.with_side_roads() {
        pieces.extend(
            (0..road.cells())
                .step_by(16)
                .map(|first| &road.stations[first..road.stations.len().min(first + 19)]),
        );
    }
    pieces.sort_by(|a, b| a[0].position.y.total_cmp(&b[0].position.y));

    let mut svg = String::new();
    for piece in pieces {
        let edge = |side: Side| {
            let solid = piece.iter().step_by(2).filter(|station| !station.gap);
            solid.map(move |station| station.point(side.sign() * station.width(side), 0.0))
        };
        let outline =
            points(edge(Side::Left).chain(edge(Side::Right).collect::<Vec<_>>().into_iter().rev()));
        let middle = &piece[piece.len() / 2];
        let style = match middle.surface {
            _ if middle.tunnel => "class=\"tunnel\" fill=\"#a9adb8\"",
            crate::Surface::Dirt => "fill=\"#a87a48\"",
            _ => "fill=\"#4b5060\"",
        };
        svg += &format!("<polygon points=\"{outline}\" {style}/>\n");
        for side in Side::BOTH
            .into_iter()
            .filter(|&side| !middle.is_joined(side))
        {
            let stroke = match middle.edge(side) {
                _ if middle.tunnel => "stroke=\"#4b5060\" stroke-dasharray=\"3 3\"",
                Edge::Rail | Edge::Verge => "stroke=\"#fff\"",
                Edge::Wall | Edge::Rock => "stroke=\"#77706a\" stroke-width=\"2.5\"",
                Edge::Fence => "stroke=\"#8a6240\" stroke-width=\"1.5\"",
                Edge::Hay => "stroke=\"#e9c45a\" stroke-width=\"2.5\"",
                Edge::Drop => "stroke=\"#d9382c\" stroke-width=\"2\" stroke-dasharray=\"1 2\"",
            };
            svg += &format!(
                "<polyline points=\"{}\" fill=\"none\" {stroke}/>\n",
                points(edge(side))
            );
        }
    }
    svg
}

/// A red bar across the road for each moving hazard, and an orange one for each still one.
fn hazard_marks(road: &Road) -> String {
    let marks = road.with_side_roads().flat_map(|road| {
        road.hazards().iter().map(|hazard| {
            let (half, stroke) = match hazard.kind.is_moving() {
                true => (hazard.half_width + 3.0, "#e5261b"),
                false => (hazard.kind.half_size()[0], "#ff8a1c"),
            };
            let ends = points([-half, half].map(|by| road.at(hazard.distance).point(hazard.offset + by, 0.0)));
            let name = hazard.kind.name();
            format!("<polyline class=\"hazard\" points=\"{ends}\" stroke=\"{stroke}\" stroke-width=\"4\"><title>{name}</title></polyline>\n")
        })
    });
    marks.collect()
}

/// The line from red and thick where it is slowest to blue and thin where it is fastest, and a key
/// of some height.
fn racing_line(line: &RacingLine, speeds: &[f32], key: Vec2, height: f32) -> String {
    let (least, most) = speeds.iter().fold((f32::MAX, 0.0_f32), |(a, b), &speed| {
        (a.min(speed), b.max(speed))
    });
    let color = |fraction: f32| {
        let stops = [0xff3b30, 0xffd21f, 0x35d46a, 0x3cb4ff].map(Color::hex);
        let stop = ((3.0 * fraction) as usize).min(2);
        let [red, green, blue] = stops[stop]
            .mix(stops[stop + 1], 3.0 * fraction - stop as f32)
            .to_srgb();
        format!("#{red:02x}{green:02x}{blue:02x}")
    };
    let point = |node: usize| line.nodes()[node].1.point(line.nodes()[node].0.offset, 0.0);
    let mut svg = String::from("<g id=\"racing-line\" fill=\"none\" stroke-linecap=\"round\">\n");
    for (node, speed) in speeds.iter().enumerate().take(line.nodes().len()) {
        let (fraction, ends) = (
            (speed - least) / (most - least).max(1.0),
            points([node, line.next(node).unwrap_or(node)].map(point)),
        );
        svg += &format!(
            "<polyline points=\"{ends}\" stroke=\"{}\" stroke-width=\"{:.1}\"/>\n",
            color(fraction),
            4.0 - 2.0 * fraction
        );
    }
    svg += "</g>\n";
    for fraction in (0..20_u8).map(|step| f32::from(step) / 19.0) {
        svg += &format!(
            "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"{:.1}\" height=\"{height:.1}\" fill=\"{}\"/>\n",
            key.x + 5.0 * height * fraction,
            key.y,
            0.3 * height,
            color(fraction)
        );
    }
    svg + &format!(
        "<text x=\"{:.1}\" y=\"{:.1}\" font-family=\"sans-serif\" font-size=\"{height:.1}\">{:.0} to {:.0} km/h</text>\n",
        key.x + 5.7 * height,
        key.y + 0.85 * height,
        3.6 * least,
        3.6 * most
    )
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
