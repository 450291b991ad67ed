//! Rows of tools, large enough for a finger, which wrap where the screen is narrow.

use super::Canvas;
use super::icons::{self, Icon};
use crate::ui::style::{GLASS, INK, MIST, WHITE, YELLOW};
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};

/// Units between the plates of two tools. Each tool takes presses up to the middle of the gap.
pub const GAP: f32 = 5.0;
pub const MARGIN: f32 = 6.0;
/// The least widths of a button and of a stepper, with their gaps.
const BUTTON: f32 = 79.0;
const STEPPER: f32 = 157.0;
/// The most that a button grows to, for a long label.
const WIDE_BUTTON: f32 = 117.0;

/// The height of a row of tools.
pub fn pitch(canvas: &Canvas) -> f32 {
    canvas.finger().max(71.0)
}

/// A button, or a value that is stepped down and up.
pub struct Tool<T> {
    label: String,
    kind: Kind<T>,
    is_bright: bool,
    /// The second half of a double tap does nothing.
    is_single: bool,
    /// The least units of width, with the gap.
    width: f32,
}

enum Kind<T> {
    /// With no choice, it is greyed out.
    Button(Icon, Option<T>),
    Stepper(String, [T; 2]),
}

impl<T> Tool<T> {
    pub fn new(label: String, icon: Icon, choice: T) -> Self {
        Self {
            label,
            kind: Kind::Button(icon, Some(choice)),
            is_bright: false,
            is_single: false,
            width: BUTTON,
        }
    }

    pub fn stepper(label: String, value: String, choices: [T; 2]) -> Self {
        Self {
            label,
            kind: Kind::Stepper(value, choices),
            is_bright: false,
            is_single: false,
            width: STEPPER,
        }
    }

    /// Converts its choices, for a screen with another type of action.
    pub fn map<U>(self, change: impl Fn(T) -> U) -> Tool<U> {
        let kind = match self.kind {
            Kind::Button(icon, choice) => Kind::Button(icon, choice.map(change)),
            Kind::Stepper(value, choices) => Kind::Stepper(value, choices.map(change)),
        };
        Tool {
            label: self.label,
            kind,
            is_bright: self.is_bright,
            is_single: self.is_single,
            width: self.width,
        }
    }

    /// Greys a button out, unless it can be used.
    pub fn only_if(mut self, is_usable: bool) -> Self {
        if let Kind::Button(_, choice) = &mut self.kind {
            choice.take_if(|_| !is_usable);
        }
        self
    }

    /// Marks it as the tool that is most likely wanted.
    pub fn bright(self) -> Self {
        Self {
            is_bright: true,
            ..self
        }
    }

    /// Keeps a double tap from doing it twice.
    pub fn single(self) -> Self {
        Self {
            is_single: true,
            ..self
        }
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        let fingers = if matches!(self.kind, Kind::Stepper(..)) {
            2.0
        } else {
            1.0
        };
        self.width.max(fingers * canvas.finger())
    }

    fn show(self, canvas: &Canvas, corner: Pos2) -> Option<T> {
        let whole = Rect::from_min_size(corner, vec2(self.width(canvas), pitch(canvas)));
        let place = whole.shrink(GAP / 2.0);
        let room = place.width() - 8.0;
        let caption = |y: f32, color| {
            let at = place.center() + vec2(-0.17 * y, y);
            canvas.fitted(
                at,
                Align2::CENTER_CENTER,
                &self.label.to_uppercase(),
                14.0,
                room,
                color,
            );
        };
        match self.kind {
            Kind::Button(icon, choice) => {
                let press = canvas.button(whole, &self.label);
                let (fill, ink) = match choice {
                    None => (GLASS, MIST.gamma_multiply(0.35)),
                    Some(_) if press.is_down() => (WHITE, INK),
                    Some(_) if self.is_bright => (YELLOW, INK),
                    Some(_) if press.is_hovered => (INK, YELLOW),
                    Some(_) => (GLASS, WHITE),
                };
                canvas.plate(place, fill);
                icons::draw(canvas, icon, place.center() + vec2(1.5, -9.0), ink);
                caption(21.0, ink);
                let is_doubled =
                    self.is_single && press.contact.is_some_and(|tap| tap.is_second_tap);
                choice.filter(|_| press.is_clicked && !is_doubled)
            }
            Kind::Stepper(value, choices) => {
                canvas.plate(place, GLASS);
                canvas.fitted(
                    place.center() - vec2(0.0, 8.0),
                    Align2::CENTER_CENTER,
                    &value,
                    22.0,
                    70.0,
                    WHITE,
                );
                caption(21.0, MIST);
                canvas.label(
                    place,
                    &t!("menu-value", caption = &self.label, value = value),
                );
                let halves = <[Rect; 2]>::from(whole.split_left_right_at_fraction(0.5));
                let labels = [
                    t!("tool-down", tool = &self.label),
                    t!("tool-up", tool = &self.label),
                ];
                let pressed = [0, 1].map(|half: usize| {
                    let side = if half == 0 { -1.0 } else { 1.0 };
                    let press = canvas.button(halves[half], &labels[half]);
                    let (at, ink) = (
                        place.center() + vec2(55.0 * side, 0.0),
                        if press.is_hovered { YELLOW } else { WHITE },
                    );
                    canvas.line([at - vec2(9.0, 0.0), at + vec2(9.0, 0.0)], 4.0, ink);
                    if side > 0.0 {
                        canvas.line([at - vec2(0.0, 9.0), at + vec2(0.0, 9.0)], 4.0, ink);
                    }
                    press.steps()
                });
                choices
                    .into_iter()
                    .zip(pressed)
                    .find_map(|(choice, pressed)| pressed.then_some(choice))
            }
        }
    }
}

/// The width of some tools in one row.
pub fn width<T>(canvas: &Canvas, tools: &[Tool<T>]) -> f32 {
    tools.iter().map(|tool| tool.width(canvas)).sum()
}

/// Draws one row of tools from its top left corner, and returns what was chosen.
pub fn row<T>(canvas: &Canvas, mut corner: Pos2, tools: Vec<Tool<T>>) -> Option<T> {
    let mut chosen = None;
    for tool in tools {
        let width = tool.width(canvas);
        chosen = tool.show(canvas, corner).or(chosen);
        corner.x += width;
    }
    chosen
}

/// Rows along the bottom of the screen. Also returns the height at which they start.
pub fn bottom<T>(canvas: &Canvas, tools: Vec<Tool<T>>) -> (Option<T>, f32) {
    let size = canvas.size();
    let mut rows: Vec<Vec<Tool<T>>> = Vec::new();
    for mut tool in tools {
        let label = canvas.measure(&tool.label.to_uppercase(), 11.0);
        tool.width = tool.width.max((label + 8.0 + GAP).min(WIDE_BUTTON));
        match rows
            .last_mut()
            .filter(|row| width(canvas, row) + tool.width(canvas) <= size.x - MARGIN)
        {
            Some(row) => row.push(tool),
            None => rows.push(vec![tool]),
        }
    }
    let top = size.y - MARGIN - rows.len() as f32 * pitch(canvas);
    let mut chosen = None;
    for (index, tools) in rows.into_iter().enumerate() {
        let corner = pos2(
            (size.x - width(canvas, &tools)) / 2.0,
            top + index as f32 * pitch(canvas),
        );
        chosen = row(canvas, corner, tools).or(chosen);
    }
    (chosen, top)
}

/// Tools in each top corner, and a name to type between them or below. Also returns the height at
/// which they end.
pub fn top<T>(
    canvas: &Canvas,
    [left, right]: [Vec<Tool<T>>; 2],
    text: &str,
    rename: impl FnOnce(String) -> T,
) -> (Option<T>, f32) {
    let (across, height) = (canvas.size().x, pitch(canvas));
    let [left_width, right_width] = [&left, &right].map(|tools| width(canvas, tools));
    let margin = MARGIN.min((across - left_width - right_width) / 2.0);
    let (from, to) = (margin + left_width, across - margin - right_width);
    let name = match to - from > 240.0 {
        true => Rect::from_min_size(pos2(from, MARGIN), vec2((to - from).min(420.0), height)),
        false => Rect::from_min_size(
            pos2(MARGIN, MARGIN + height),
            vec2(across - 2.0 * MARGIN, height),
        ),
    };
    let typed = canvas.field(name, &t!("name"), text).map(rename);
    let chosen =
        [(margin, left), (to, right)].map(|(x, tools)| row(canvas, pos2(x, MARGIN), tools));
    (chosen.into_iter().flatten().next().or(typed), name.bottom())
}
