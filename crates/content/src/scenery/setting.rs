//! All that a track says of how it looks.

use super::Theme;
use std::collections::BTreeMap;
use std::sync::Arc;
use switchback_model::{Mesh, Model};
use switchback_track::{Layout, Prop, TimeOfDay, Weather};

/// A track's theme, sky and props, with what those need.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Setting {
    /// The look of the land.
    pub theme: switchback_track::Theme,
    /// The light.
    pub time: TimeOfDay,
    /// What falls from the sky.
    pub weather: Weather,
    /// What the maker has placed.
    pub props: Vec<Prop>,
    /// The maker's own models, by the paths that props give. A prop whose model is not here is left out.
    pub models: BTreeMap<String, Arc<Model>>,
    /// By text, the lettering of any sign that [`can_paint`](super::can_paint) cannot. Each is in the
    /// XY plane, facing +Z, at any size.
    pub lettering: BTreeMap<String, Mesh>,
}

impl Setting {
    /// That of a layout, with none of its own models yet.
    pub fn of(layout: &Layout) -> Self {
        Self {
            theme: layout.theme,
            time: layout.time,
            weather: layout.weather,
            props: layout.props.clone(),
            ..Self::default()
        }
    }

    /// Its colours and its light.
    pub fn colors(&self) -> Theme {
        Theme::of(self.theme).at(self.time).under(self.weather)
    }
}
