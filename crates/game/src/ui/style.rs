//! The game's colours and type.

use eframe::egui::{self, Color32, FontData, FontFamily};
use switchback_model::Color;

pub const INK: Color32 = Color32::from_rgb(0x16, 0x1d, 0x3a);
pub const GLASS: Color32 = Color32::from_rgba_premultiplied(0x14, 0x1b, 0x36, 0xec);
pub const WHITE: Color32 = Color32::from_rgb(0xff, 0xfd, 0xf6);
pub const MIST: Color32 = Color32::from_rgb(0xb4, 0xc4, 0xe8);
pub const YELLOW: Color32 = Color32::from_rgb(0xff, 0xcc, 0x1f);
pub const RED: Color32 = Color32::from_rgb(0xe6, 0x37, 0x28);
pub const ORANGE: Color32 = Color32::from_rgb(0xff, 0x94, 0x3d);
pub const CYAN: Color32 = Color32::from_rgb(0x3c, 0xdc, 0xff);
pub const GREEN: Color32 = Color32::from_rgb(0x4c, 0xe6, 0x7c);

pub(super) fn family() -> FontFamily {
    FontFamily::Name("display".into())
}

/// The weight at which the variable typeface is drawn.
const WEIGHT: f32 = 850.0;

#[cfg(not(target_arch = "wasm32"))]
pub fn install(context: &egui::Context) {
    let face = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE_ITALIC);
    install_with(context, face);
}

/// `face` is Inter Italic, or the part of it that the site fetches.
pub fn install_with(context: &egui::Context, mut face: FontData) {
    face.tweak.coords = egui::epaint::text::VariationCoords::new([(b"wght", WEIGHT)]);
    let mut fonts = egui::FontDefinitions::default();
    fonts.font_data.insert("inter".into(), face.into());
    let mut faces = vec!["inter".to_owned()];
    faces.extend(fonts.families[&FontFamily::Proportional].clone());
    fonts.families.insert(family(), faces);
    // The site leaves out egui's own fonts for their size, and egui needs some font in each family.
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts
            .families
            .entry(family)
            .or_default()
            .push("inter".into());
    }
    context.set_fonts(fonts);
    context.set_theme(egui::Theme::Dark);
    // egui takes a slow tap in a text field for a long press, which would not give it the keyboard.
    context.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
}

pub fn color(color: Color) -> Color32 {
    let [red, green, blue] = color.to_srgb();
    Color32::from_rgb(red, green, blue)
}
