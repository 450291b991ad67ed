//! Pieces drawn as SVG.

use super::facets::{self, Triangle};
use super::{Piece, PlacedPiece};
use crate::Side;
use crate::share::plan::escape;
use glam::{Mat3, Vec3};

/// The most facets that a preview draws: the largest.
const MOST_FACETS: usize = 20_000;

/// Shapes seen from one direction, with no perspective, and drawn from back to front.
struct Sketch {
    /// The view's rotation, whose rows are right, down, and towards the eye.
    view: Mat3,
    shapes: Vec<(f32, String)>,
    bounds: (Vec3, Vec3),
}

impl Sketch {
    fn new(to_eye: Vec3, up: Vec3) -> Self {
        let (to_eye, right) = (to_eye.normalize(), up.cross(to_eye).normalize());
        Self {
            view: Mat3::from_cols(right, right.cross(to_eye), to_eye).transpose(),
            shapes: Vec::new(),
            bounds: (Vec3::MAX, Vec3::MIN),
        }
    }

    /// Adds an SVG element through some points. `nearer` is the metres by which it is brought
    /// forward in the drawing order.
    fn add(
        &mut self,
        element: &str,
        points: impl IntoIterator<Item = Vec3>,
        style: &str,
        nearer: f32,
    ) {
        let points: Vec<Vec3> = points.into_iter().map(|point| self.view * point).collect();
        self.bounds = points
            .iter()
            .fold(self.bounds, |(a, b), &point| (a.min(point), b.max(point)));
        let depth = points.iter().map(|point| point.z).sum::<f32>() / points.len() as f32;
        let text: Vec<String> = points
            .iter()
            .map(|point| format!("{:.2},{:.2}", point.x, point.y))
            .collect();
        self.shapes.push((
            depth + nearer,
            format!("<{element} points=\"{}\" {style}/>\n", text.join(" ")),
        ));
    }

    /// The sketch as SVG, scaled to fit a square of 800 that is `x` from the left of the page.
    fn panel(mut self, x: u32) -> String {
        self.shapes.sort_by(|a, b| a.0.total_cmp(&b.0));
        let margin = 0.05 * (self.bounds.1 - self.bounds.0).max_element();
        let (corner, size) = (
            self.bounds.0 - margin,
            self.bounds.1 - self.bounds.0 + 2.0 * margin,
        );
        let shapes: String = self.shapes.into_iter().map(|shape| shape.1).collect();
        format!(
            "<svg x=\"{x}\" y=\"50\" width=\"800\" height=\"800\" viewBox=\"{:.2} {:.2} {:.2} {:.2}\" stroke-linejoin=\"round\">\n{shapes}</svg>\n",
            corner.x, corner.y, size.x, size.y
        )
    }
}

/// A page with a view from above, north up, beside one from an angle.
fn page(title: &str, draw: impl Fn(&mut Sketch)) -> String {
    let views = [
        (0, Vec3::Y, Vec3::NEG_Z),
        (800, Vec3::new(0.75, 0.5, 0.45), Vec3::Y),
    ];
    let panels = views.map(|(x, to_eye, up)| {
        let mut sketch = Sketch::new(to_eye, up);
        draw(&mut sketch);
        sketch.panel(x)
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 1600 850\">\n<rect width=\"1600\" height=\"850\" fill=\"#eef4fa\"/>\n<text x=\"20\" y=\"36\" font-family=\"sans-serif\" font-size=\"22\">{}</text>\n{}</svg>\n",
        escape(&title.replace(char::is_control, " ")),
        panels.concat()
    )
}

fn fill(color: Vec3, line: f32) -> String {
    let [red, green, blue] = (color * 255.0).to_array().map(|channel| channel as u8);
    format!(
        "fill=\"#{red:02x}{green:02x}{blue:02x}\" stroke=\"#{red:02x}{green:02x}{blue:02x}\" stroke-width=\"{line}\""
    )
}

impl Piece {
    /// A picture of the model, with the ends, the centre line, the edges and the cells that were
    /// found.
    pub fn to_svg(&self) -> String {
        const ON_TOP: f32 = 1e4;
        let mut facets: Vec<Triangle> = facets::facets(&self.model);
        facets.sort_by(|a, b| b.area.total_cmp(&a.area));
        let doubt = if self.other_ends.is_empty() {
            ""
        } else {
            ", other possible ends orange"
        };
        let title = format!(
            "{}: entry arrow green, exit arrow red, centre line yellow, edges cyan, occupied cells violet{doubt}",
            self.name
        );
        page(&title, |sketch| {
            let view = sketch.view;
            for facet in facets
                .iter()
                .take(MOST_FACETS)
                .filter(|facet| (view * facet.normal).z > 0.0)
            {
                sketch.add(
                    "polygon",
                    facet.corners,
                    &fill(facet.color * (0.8 + 0.2 * facet.normal.y), 0.03),
                    0.0,
                );
            }
            for (least, greatest) in self.cells() {
                let lid = [
                    greatest,
                    greatest.with_x(least.x),
                    least.with_y(greatest.y),
                    greatest.with_z(least.z),
                ];
                sketch.add("polygon", lid, "fill=\"none\" stroke=\"#8a3ffc\" stroke-opacity=\"0.45\" stroke-width=\"0.06\"", 0.0);
            }
            let line =
                |color: &str| format!("fill=\"none\" stroke=\"{color}\" stroke-width=\"0.25\"");
            let stations = &self.road().stations;
            sketch.add(
                "polyline",
                stations.iter().map(|station| station.position),
                &line("#ffc61a"),
                ON_TOP,
            );
            for side in Side::BOTH {
                sketch.add(
                    "polyline",
                    stations
                        .iter()
                        .map(|station| station.point(side.sign() * station.width(side), 0.0)),
                    &line("#00c8e6"),
                    ON_TOP,
                );
            }
            for &end in &self.other_ends {
                let style = "stroke=\"#ff7a00\" stroke-width=\"0.8\" stroke-dasharray=\"1 0.5\"";
                sketch.add("polyline", end, style, ON_TOP);
            }
            for (station, color) in [
                (stations[0], Vec3::new(0.1, 0.75, 0.3)),
                (stations[stations.len() - 1], Vec3::new(0.9, 0.2, 0.15)),
            ] {
                let arrow = [
                    station.point(2.0, 0.0),
                    station.position + station.forward * 4.0,
                    station.point(-2.0, 0.0),
                ];
                sketch.add("polygon", arrow, &fill(color, 0.1), 2.0 * ON_TOP);
            }
        })
    }
}

impl PlacedPiece {
    /// A picture of a road, which shades from blue at its start to orange at its end.
    pub fn to_svg(road: &[Self]) -> String {
        Self::to_svg_with(road, None)
    }

    /// The same with the shortcuts, in green, and the hazards, in red, of the road that they make.
    pub fn to_svg_with(road: &[Self], whole: Option<&crate::Road>) -> String {
        let length = road.last().map_or(0.0, Self::end);
        page(
            &format!("{} pieces and {length} m, from blue to orange", road.len()),
            |sketch| {
                for fork in whole.iter().flat_map(|whole| whole.forks()) {
                    let line = fork.road().walk(4).map(|(_, station)| station.position);
                    sketch.add(
                        "polyline",
                        line,
                        "class=\"shortcut\" fill=\"none\" stroke=\"#2fb457\" stroke-width=\"6\"",
                        2.0,
                    );
                }
                for (whole, hazard) in whole
                    .iter()
                    .flat_map(|whole| whole.hazards().iter().map(move |hazard| (whole, hazard)))
                {
                    let ends = [-1.0, 1.0].map(|side| {
                        whole
                            .at(hazard.distance)
                            .point(side * (hazard.half_width + 2.0), 0.0)
                    });
                    sketch.add(
                        "polyline",
                        ends,
                        "class=\"hazard\" stroke=\"#e5261b\" stroke-width=\"4\"",
                        4.0,
                    );
                }
                for placed in road {
                    let color = Vec3::new(0.15, 0.45, 0.95)
                        .lerp(Vec3::new(1.0, 0.55, 0.1), (placed.start / length) as f32);
                    let own = &placed.directed().road;
                    let stations: Vec<_> = own
                        .distances(5.0)
                        .map(|distance| placed.pose.station(&own.at(distance)))
                        .collect();
                    for pair in stations.windows(2).filter(|pair| !pair[0].gap) {
                        let [left, right] = Side::BOTH.map(|side| {
                            [0, 1].map(|end| {
                                pair[end].point(side.sign() * pair[end].outer(side), 0.0)
                            })
                        });
                        sketch.add(
                            "polygon",
                            [left[0], left[1], right[1], right[0]],
                            &fill(color * (0.75 + 0.25 * pair[0].up.y), 0.3),
                            0.0,
                        );
                        for edge in [left, right] {
                            sketch.add(
                                "polyline",
                                edge,
                                "stroke=\"#161d3a\" stroke-width=\"0.8\"",
                                1.5,
                            );
                        }
                    }
                }
            },
        )
    }
}
