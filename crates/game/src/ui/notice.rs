//! A few words in front of everything: why something could not be done, or what was.

use super::Canvas;
use super::canvas::{INK, RED};
use crate::Screen;
use eframe::egui::{Align2, Rect, pos2};

#[derive(Default)]
pub struct Notice {
    text: String,
    /// Seconds for which news still shows. A fault has none, and stays until something else is done.
    left: Option<f64>,
}

impl Notice {
    pub fn fault(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            left: None,
        }
    }

    /// It shows for as long as it takes to read.
    pub fn news(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            left: Some(1.5 + text.len() as f64 / 16.0),
            text,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn clear_news(&mut self) {
        if self.left.is_some() {
            *self = Self::default();
        }
    }

    pub fn age(&mut self, seconds: f64) {
        self.left = self.left.map(|left| left - seconds.min(0.25));
        if self.left.is_some_and(|left| left < 0.0) {
            *self = Self::default();
        }
    }

    /// `faults` are others that stand for as long as their causes do. A tap on it clears it.
    pub fn show(&mut self, canvas: &Canvas, faults: &[&str], screen: Screen) {
        let lines: Vec<&str> = faults
            .iter()
            .copied()
            .chain((!self.is_empty()).then_some(&*self.text))
            .collect();
        if lines.is_empty() {
            return;
        }
        let (text, is_fault) = (lines.join("\n"), self.left.is_none() || !faults.is_empty());
        let at = pos2(
            canvas.size().x / 2.0,
            match screen {
                Screen::Results => 8.0,
                _ if canvas.size().x < 1000.0 => 215.0,
                Screen::Race => 84.0,
                _ => 140.0,
            },
        );
        let place: Rect = canvas.in_front().paragraph(
            at,
            Align2::CENTER_TOP,
            &text,
            if is_fault { RED } else { INK },
        );
        if !is_fault {
            canvas.label(place, &text);
        } else if canvas.button(place, &text).clicked() {
            *self = Self::default();
        }
    }
}
