//! A link as a QR code.

use super::Canvas;
use super::style::GLASS;
use super::texture::Texture;
use eframe::egui::{Color32, ColorImage, Rect, TextureOptions};
use qrcode::{Color, EcLevel, QrCode};

/// The modules of white that a reader needs round a code.
const QUIET_ZONE: usize = 4;

/// A text's code, ready to be drawn, unless the text is too long for any.
pub fn texture(text: &str) -> Option<Texture> {
    Some(Texture::new(picture(text)?, TextureOptions::NEAREST))
}

/// Draws a code in a square, or a blank where there is none.
pub fn draw(canvas: &Canvas, square: Rect, code: Option<&Texture>) {
    match code {
        Some(code) => {
            canvas.image(square, code);
            canvas.label(square, &t!("share-code"));
        }
        None => canvas.block(square, GLASS),
    }
}

/// A picture with one pixel for each module, unless the text is too long for any code. A screen is clean and flat, so it
/// has the least error correction, which keeps the modules large.
fn picture(text: &str) -> Option<ColorImage> {
    let code = QrCode::with_error_correction_level(text, EcLevel::L).ok()?;
    let side = code.width() + 2 * QUIET_ZONE;
    let mut picture = ColorImage::filled([side; 2], Color32::WHITE);
    for (index, _) in code
        .to_colors()
        .iter()
        .enumerate()
        .filter(|(_, module)| **module == Color::Dark)
    {
        picture[(
            QUIET_ZONE + index % code.width(),
            QUIET_ZONE + index / code.width(),
        )] = Color32::BLACK;
    }
    Some(picture)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_library_reads_a_link_back_and_a_text_that_cannot_fit_gives_no_code() {
        let link = format!(
            "https://example.org/#sb1{}&time=61.250",
            "aZ_9-".repeat(100)
        );
        let picture = picture(&link).unwrap();
        let side = 3 * picture.width();
        let mut image = rqrr::PreparedImage::prepare_from_greyscale(side, side, |x, y| {
            picture[(x / 3, y / 3)].r()
        });
        assert_eq!(image.detect_grids()[0].decode().unwrap().1, link);
        assert!(super::picture(&"a".repeat(3000)).is_none());
    }
}
