//! eframe gives a browser's screen reader nothing, so the page mirrors each label as an element.

use super::host;
use eframe::egui::Role;
use eframe::egui::accesskit::TreeUpdate;

/// What the page was last told is on screen, as [`host::describe`] takes it.
#[derive(Default, PartialEq)]
pub struct Mirror {
    words: Vec<String>,
    places: Vec<f32>,
}

impl Mirror {
    /// Tells the page of a frame's labels, in reading order, if they have changed.
    pub fn show(&mut self, update: &TreeUpdate) {
        let mut nodes: Vec<_> = update
            .nodes
            .iter()
            .filter_map(|(id, node)| {
                let role = match node.role() {
                    Role::Button => "button",
                    Role::Status => "status",
                    Role::Label => "note",
                    Role::TextInput if *id == update.focus => "typing",
                    Role::TextInput => "textbox",
                    _ => return None,
                };
                let place = node.bounds()?;
                let place = [place.y0, place.x0, place.width(), place.height()]
                    .map(|side| side.round() as i32);
                Some((place, role, node.label().or(node.value())?))
            })
            .collect();
        nodes.sort_unstable();
        let mut now = Self::default();
        for ([top, left, width, height], role, label) in nodes {
            now.words.extend([role, label].map(String::from));
            now.places
                .extend([left, top, width, height].map(|side| side as f32));
        }
        if now != *self {
            host::describe(now.words.clone(), now.places.clone());
            *self = now;
        }
    }
}
