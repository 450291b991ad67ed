//! The tuning panel: a slider or a curve for every key of the car's file.

use super::curve_editor::curve_editor;
use crate::workshop::Workshop;
use eframe::egui::{self, Slider, SliderClamping, Ui};
use switchback_content::{Setting, Value};

/// What the person at the panel asks for.
pub enum Request {
    Set(Setting),
    Save,
    Revert,
}

pub fn tuning(context: &egui::Context, open: &mut bool, workshop: &Workshop) -> Option<Request> {
    let screen = context.content_rect();
    let window = egui::Window::new(workshop.car().spec().name()).id(egui::Id::unique("tuning"));
    let window = window
        .open(open)
        .default_pos([12.0, 12.0])
        .default_size([330.0, (screen.height() - 190.0).max(260.0)]);
    window.show(context, |ui| contents(ui, workshop))?.inner?
}

fn contents(ui: &mut Ui, workshop: &Workshop) -> Option<Request> {
    let mut request = None;
    ui.horizontal(|ui| {
        for (label, asked) in [("Save", Request::Save), ("Revert", Request::Revert)] {
            if ui
                .add_enabled(workshop.has_changes(), egui::Button::new(label))
                .clicked()
            {
                request = Some(asked);
            }
        }
        let place = workshop.car().path().map(|path| path.display().to_string());
        ui.add(
            egui::Label::new(place.unwrap_or("Built in; saving makes a copy".into())).truncate(),
        );
    });
    ui.separator();

    let (settings, saved) = (workshop.car().settings(), workshop.saved().settings());
    egui::ScrollArea::vertical()
        .auto_shrink(false)
        .show(ui, |ui| {
            for table in settings.chunk_by(|a, b| a.table == b.table) {
                let section = egui::CollapsingHeader::new(&table[0].table)
                    .default_open(table[0].table != "model");
                section.show(ui, |ui| {
                    for setting in table {
                        let same = |other: &&Setting| {
                            (&other.table, &other.key) == (&setting.table, &setting.key)
                        };
                        let mut changed = setting.clone();
                        edit(
                            ui,
                            &mut changed,
                            &saved.iter().find(same).unwrap_or(setting).value,
                        );
                        if changed != *setting {
                            request = Some(Request::Set(changed));
                        }
                    }
                });
            }
        });
    request
}

/// `saved` sets the range of the control, which must not move while it is dragged.
fn edit(ui: &mut Ui, setting: &mut Setting, saved: &Value) {
    let label = setting.key.replace('_', " ");
    let control = ui.push_id(&setting.key, |ui| match (&mut setting.value, saved) {
        (Value::Switch(on), _) => drop(ui.checkbox(on, label)),
        (Value::Number(value), Value::Number(saved)) => slider(ui, value, *saved, &label),
        (Value::List(values), Value::List(saved)) => {
            let parts = match setting.key.as_str() {
                "size" => ["width", "height", "length"],
                "angle" | "pull" => ["out", "in", ""],
                "charge" | "boost_time" => ["tier 1", "tier 2", "tier 3"],
                _ => ["left", "up", "forward"],
            };
            ui.label(label);
            for ((value, saved), part) in values.iter_mut().zip(saved).zip(parts) {
                slider(ui, value, *saved, part);
            }
        }
        (Value::Curve(points), Value::Curve(saved)) => {
            ui.label(format!("{label}: {}", setting.comment));
            curve_editor(ui, points, saved);
        }
        _ => {}
    });
    if !setting.comment.is_empty() {
        control.response.on_hover_text(&setting.comment);
    }
}

/// Slides to twice the saved value. Any other can be typed.
fn slider(ui: &mut Ui, value: &mut f32, saved: f32, label: &str) {
    let span = (2.0 * saved.abs()).max(0.5);
    let least = if saved > 0.0 && label != "forward" {
        0.0
    } else {
        -span
    };
    ui.spacing_mut().slider_width = 130.0;
    let slider = Slider::new(value, least..=span).clamping(SliderClamping::Never);
    ui.add(slider.update_while_editing(false).text(label));
}
