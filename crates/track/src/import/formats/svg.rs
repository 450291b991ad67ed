//! The paths of a drawing that could be a circuit, with their curves flattened.
//!
//! A circuit's map also has a frame, lettering and arrows, and often draws the road twice, as a
//! wide stroke under a narrow one. All of those are left out here.

use super::xml::{self, Element};
use crate::FileError;
use crate::import::map::{Feature, Map, Source};
use crate::import::{MAX_FIXES, too_many_fixes};
use glam::DVec3;
use kurbo::{Affine, BezPath, ParamCurve, PathEl, PathSeg, Rect, Shape};
use svgtypes::{
    PathParser, PathSegment, PointsParser, SimplePathSegment, SimplifyingPathParser, Transform,
};

/// How many straight steps a curve becomes.
const CURVE_STEPS: u8 = 16;
/// The fraction of the largest path's size under which a path is only a detail.
const DETAIL: f64 = 0.02;

/// What an element inherits from those that it is in.
#[derive(Clone, Copy, Default)]
struct Style {
    transform: Affine,
    is_hidden: bool,
    is_stroked: bool,
    is_unfilled: bool,
}

struct Drawn {
    feature: Feature,
    bounds: Rect,
    is_stroke: bool,
}

pub(super) fn read(text: &str) -> Result<Map, FileError> {
    let (mut styles, mut drawn, mut count) = (Vec::<Style>::new(), Vec::new(), 0);
    xml::walk(text, "SVG", |element| {
        if element.text().is_some() {
            styles.pop();
            return Ok(());
        }
        let style = style(element, styles.last().copied().unwrap_or_default());
        styles.push(style);
        if let Some(path) = path(element).filter(|_| !style.is_hidden) {
            count += path.elements().len() * usize::from(CURVE_STEPS);
            if count > MAX_FIXES {
                return Err(too_many_fixes().to_string());
            }
            let name = element.attribute("inkscape:label").unwrap_or_default();
            drawn.extend(shapes(&(style.transform * path), style, &name));
        }
        Ok(())
    })?;

    let size = |own: &Drawn| own.bounds.size().to_vec2().length();
    let largest = drawn.iter().map(size).fold(0.0, f64::max);
    // A large stroke is the road, and whatever is filled is then land, water or lettering.
    let has_stroke = drawn
        .iter()
        .any(|own| own.is_stroke && size(own) > 0.5 * largest);
    drawn.retain(|own| size(own) > DETAIL * largest && (own.is_stroke || !has_stroke));
    let mut seen = std::collections::BTreeSet::new();
    drawn.retain(|own| {
        let Rect { x0, y0, x1, y1 } = own.bounds;
        let edges = [x0, y0, x1, y1].map(|edge| (edge / largest * 500.0).round() as i64);
        seen.insert((edges, own.feature.points.len()))
    });
    let features = drawn.into_iter().map(|own| own.feature).collect();
    Ok(Map::new(features, Source::Drawing))
}

fn style(element: &Element, mut style: Style) -> Style {
    let inline = element.attribute("style").unwrap_or_default();
    let is_none = |wanted: &str| {
        let mut declarations = inline.split(';').filter_map(|own| own.split_once(':'));
        match declarations.find(|(key, _)| key.trim() == wanted) {
            Some((_, value)) => Some(value.trim() == "none"),
            None => Some(element.attribute(wanted)?.trim() == "none"),
        }
    };
    if let Some(Ok(Transform { a, b, c, d, e, f })) =
        element.attribute("transform").map(|own| own.parse())
    {
        style.transform *= Affine::new([a, b, c, d, e, f]);
    }
    let is_never_drawn = ["clipPath", "marker", "mask", "pattern"].contains(&element.name());
    style.is_hidden |= is_never_drawn || is_none("display") == Some(true);
    style.is_stroked = is_none("stroke").map_or(style.is_stroked, |is_none| !is_none);
    style.is_unfilled = is_none("fill").unwrap_or(style.is_unfilled);
    style
}

/// An element's outline. As in a browser, path data counts up to its first error.
fn path(element: &Element) -> Option<BezPath> {
    let mut path = BezPath::new();
    match element.name() {
        "path" => {
            let data = element.attribute("d")?;
            if PathParser::from(&*data).map_while(Result::ok).any(is_vast) {
                return None;
            }
            let segments = SimplifyingPathParser::from(&*data).map_while(Result::ok);
            for segment in segments.take(MAX_FIXES) {
                match segment {
                    SimplePathSegment::MoveTo { x, y } => path.move_to((x, y)),
                    SimplePathSegment::LineTo { x, y } => path.line_to((x, y)),
                    SimplePathSegment::CurveTo {
                        x1,
                        y1,
                        x2,
                        y2,
                        x,
                        y,
                    } => {
                        path.curve_to((x1, y1), (x2, y2), (x, y));
                    }
                    SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to((x1, y1), (x, y)),
                    SimplePathSegment::ClosePath => path.close_path(),
                }
            }
        }
        kind @ ("polygon" | "polyline") => {
            let data = element.attribute("points")?;
            let mut points = PointsParser::from(&*data);
            path.move_to(points.next()?);
            path.extend(
                points
                    .take(MAX_FIXES)
                    .map(|point| PathEl::LineTo(point.into())),
            );
            if kind == "polygon" {
                path.close_path();
            }
        }
        _ => return None,
    }
    Some(path).filter(BezPath::is_finite)
}

/// Each subpath as a line, or the whole of a filled path as an area with holes.
fn shapes(path: &BezPath, style: Style, name: &str) -> Vec<Drawn> {
    let subpaths = path
        .elements()
        .chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_)));
    let mut subpaths: Vec<(&[PathEl], Rect)> = subpaths
        .map(|subpath| (subpath, subpath.bounding_box()))
        .filter(|(subpath, bounds)| bounds.is_finite() && !is_frame(subpath, *bounds))
        .collect();
    let is_stroke = style.is_stroked || style.is_unfilled;
    if !is_stroke {
        subpaths.sort_by(|a, b| b.1.area().total_cmp(&a.1.area()));
    }
    let mut drawn: Vec<Drawn> = Vec::new();
    for (subpath, bounds) in subpaths {
        match drawn.first_mut() {
            Some(outer) if !is_stroke && outer.bounds.contains_rect(bounds) => {
                outer.feature.add_hole(flatten(subpath));
            }
            _ => {
                let mut feature = Feature::line(flatten(subpath));
                name.clone_into(&mut feature.name);
                drawn.push(Drawn {
                    feature,
                    bounds,
                    is_stroke,
                });
            }
        }
    }
    drawn
}

/// Whether a subpath is an upright rectangle with square corners.
fn is_frame(subpath: &[PathEl], bounds: Rect) -> bool {
    subpath.len() <= 6 && bounds.area() > 0.0 && subpath.area().abs() > 0.999 * bounds.area()
}

/// The points of a subpath, with y turned to point north.
fn flatten(subpath: &[PathEl]) -> Vec<DVec3> {
    let mut points = Vec::from_iter(subpath[0].end_point());
    for segment in kurbo::segments(subpath.iter().copied()) {
        let steps = match segment {
            PathSeg::Line(_) => 1,
            _ => CURVE_STEPS,
        };
        points.extend((1..=steps).map(|step| segment.eval(f64::from(step) / f64::from(steps))));
    }
    let north_up = |point: kurbo::Point| DVec3::new(point.x, -point.y, 0.0);
    points.into_iter().map(north_up).collect()
}

/// Whether a segment is beyond any drawing's size. An arc is cut into more curves the larger it is,
/// without limit.
fn is_vast(segment: PathSegment) -> bool {
    use PathSegment::*;
    let size = match segment {
        EllipticalArc { rx, ry, x, y, .. } => rx.abs() + ry.abs() + x.abs() + y.abs(),
        MoveTo { x, y, .. }
        | LineTo { x, y, .. }
        | CurveTo { x, y, .. }
        | SmoothCurveTo { x, y, .. }
        | Quadratic { x, y, .. }
        | SmoothQuadratic { x, y, .. } => x.abs() + y.abs(),
        HorizontalLineTo { x: to, .. } | VerticalLineTo { y: to, .. } => to.abs(),
        ClosePath { .. } => 0.0,
    };
    size > 1e9
}
