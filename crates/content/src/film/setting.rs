//! The landscape that a scene is set in.

use super::PropKit;
use crate::scenery::{Clearing, LandscapeOptions, Setting, Theme};
use switchback_cinema::{Light, Scene, Take};
use switchback_model::glam::{DVec3, Vec3, Vec3Swizzles};

/// The moments at which the camera's view is kept clear: each second, and in all.
const VIEW_RATE: f64 = 8.0;
const MAX_VIEWS: f64 = 1500.0;

/// A scene's theme, at its time of day.
pub fn theme_of(scene: &Scene) -> Theme {
    let theme = Setting::of(&scene.layout).colors();
    if scene.light == Light::Dusk {
        theme.at_dusk()
    } else {
        theme
    }
}

/// What a take asks of its landscape. No tree or house stands on a prop or a person, nor between a
/// camera and its subject.
pub fn landscape_options(take: &Take, props: &PropKit) -> LandscapeOptions {
    let scene = take.scene();
    let strip = |from: Vec3, to: Vec3, radius| Clearing {
        ends: [from.xz(), to.xz()],
        radius,
    };
    let mut clearings = Vec::new();
    for prop in &scene.props {
        let (at, (least, most)) = (
            take.local(DVec3::from(prop.at) + props.middle(prop)),
            props.bounds(prop).unwrap_or_default(),
        );
        clearings.push(strip(at, at, (most - least).xz().length() / 2.0));
    }
    for (first, last) in take.acts(0.0).zip(take.acts(scene.seconds)) {
        clearings.push(strip(first.place.translation, last.place.translation, 1.0));
    }
    let views = (scene.seconds * VIEW_RATE).clamp(1.0, MAX_VIEWS) as u32;
    for time in (0..=views).map(|view| scene.seconds * f64::from(view) / f64::from(views)) {
        clearings.push(strip(
            take.frame(time).eye,
            take.subject(time).position,
            1.0,
        ));
    }
    LandscapeOptions {
        is_sparse: false,
        is_dressed: scene.dressing,
        clearings,
    }
}
