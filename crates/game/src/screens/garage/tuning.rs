//! The tuning panel: a row or a curve for every key of a car's or a rival's file.
//!
//! A swipe up or down scrolls it, wherever the swipe begins. Only a slide along a row changes its value.

use super::curve_editor::CurveEditor;
use crate::i18n;
use crate::input::TargetKind;
use crate::ui::panel::{Panel, Rows, row_height};
use crate::ui::style::{INK, MIST, WHITE, YELLOW};
use crate::ui::toolbar::Tool;
use crate::ui::{Canvas, icons};
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::authoring::{Setting, Value};

/// The height of the line of help under the rows.
const FOOTER: f32 = 44.0;

/// What the person at the panel asks for.
pub enum Request {
    Set(Setting),
    /// The next value of the choice with this index.
    Choose(usize),
    NotANumber,
    Save,
    Revert,
    Close,
}

/// What the panel shows.
pub struct Sheet {
    pub title: String,
    /// The captions and the values of the rows that a tap steps through, which come first.
    pub choices: Vec<(String, String)>,
    pub settings: Vec<Setting>,
    /// The settings as they were last saved.
    pub saved: Vec<Setting>,
    pub has_changes: bool,
    /// The line under the rows, until one is touched.
    pub help: String,
}

pub struct TuningPanel {
    panel: Panel,
    form: Form,
}

/// The state of the panel's rows.
#[derive(Default)]
struct Form {
    /// The tables whose rows are hidden.
    folded: Vec<String>,
    /// What the row that was last touched or pointed at means.
    hint: String,
    typing: Option<Typing>,
    curve: CurveEditor,
}

/// A number that is being typed. It is set when the field is left.
struct Typing {
    /// That of the number's row.
    label: String,
    text: String,
    has_had_focus: bool,
}

/// One number of a setting.
struct Number<'a> {
    caption: String,
    /// The caption with its table, which no other row has.
    label: String,
    hint: &'a str,
    /// As it was saved. It sets the range and the step, which must not move during a slide.
    saved: f32,
    is_signed: bool,
}

impl Default for TuningPanel {
    fn default() -> Self {
        Self {
            panel: Panel::default(),
            form: Form {
                folded: vec!["model".to_owned()],
                ..Form::default()
            },
        }
    }
}

impl TuningPanel {
    pub fn show(&mut self, canvas: &Canvas, place: Rect, sheet: &Sheet) -> Option<Request> {
        let (body, footer) = place.split_top_bottom_at_y(place.bottom() - FOOTER);
        let tools = vec![
            Tool::new(t!("save"), icons::SAVE, Request::Save).only_if(sheet.has_changes),
            Tool::new(t!("revert"), icons::UNDO, Request::Revert).only_if(sheet.has_changes),
            Tool::new(t!("close"), icons::CROSS, Request::Close),
        ];
        let mut request = None;
        let is_claimed = self.form.curve.is_dragging();
        let chosen = self
            .panel
            .show(canvas, body, (&sheet.title, tools), is_claimed, |rows| {
                request = self.form.show(rows, sheet);
            });
        let hint = if self.form.hint.is_empty() {
            &sheet.help
        } else {
            &self.form.hint
        };
        canvas.block(footer, INK);
        canvas.mark(footer, TargetKind::Panel);
        canvas.clipped(footer).wrapped(
            footer.min + vec2(10.0, 3.0),
            hint,
            15.0,
            footer.width() - 20.0,
            MIST,
        );
        chosen.or(request)
    }
}

impl Form {
    fn show(&mut self, rows: &mut Rows, sheet: &Sheet) -> Option<Request> {
        let (settings, saved) = (&sheet.settings, &sheet.saved);
        let mut request = None;
        for (index, (caption, value)) in sheet.choices.iter().enumerate() {
            let text = t!("menu-value", caption = caption, value = value);
            if rows.button(&text, &text, Some(icons::REDO), WHITE) {
                request = Some(Request::Choose(index));
            }
        }
        for table in settings.chunk_by(|a, b| a.table == b.table) {
            let (key, is_folded) = (&table[0].table, self.folded.contains(&table[0].table));
            let (title, icon) = (
                i18n::term("tuning-table", key),
                if is_folded { icons::PLUS } else { icons::MINUS },
            );
            if rows.button(&title.to_uppercase(), &title, Some(icon), YELLOW) {
                self.folded.retain(|other| other != key);
                self.folded.extend((!is_folded).then(|| key.clone()));
            }
            for setting in table.iter().filter(|_| !is_folded) {
                let is_same =
                    |other: &&Setting| (&other.table, &other.key) == (&setting.table, &setting.key);
                let mut changed = setting.clone();
                let saved = &saved.iter().find(is_same).unwrap_or(setting).value;
                if self.setting(rows, &title, &mut changed, saved).is_err() {
                    request = Some(Request::NotANumber);
                } else if changed != *setting {
                    request = Some(Request::Set(changed));
                }
            }
        }
        request
    }

    fn setting(
        &mut self,
        rows: &mut Rows,
        table: &str,
        setting: &mut Setting,
        saved: &Value,
    ) -> Result<(), NotANumber> {
        let name = i18n::term("tuning-key", &setting.key);
        let hint = [&format!("{}_{}", setting.table, setting.key), &setting.key]
            .into_iter()
            .find_map(|key| i18n::try_term("tuning-hint", key))
            .unwrap_or_else(|| setting.comment.clone());
        let number = |caption: String, saved: f32, is_signed| Number {
            label: t!("tuning-label", table = table, name = &caption),
            caption,
            hint: &hint,
            saved,
            is_signed,
        };
        match (&mut setting.value, saved) {
            (Value::Switch(is_on), _) => rows.switch(&name, is_on, WHITE),
            (Value::Number(value), &Value::Number(saved)) => {
                self.number(rows, &number(name, saved, false), value)?
            }
            (Value::List(values), Value::List(saved)) => {
                let parts = match setting.key.as_str() {
                    "size" => ["width", "height", "length"],
                    "angle" | "pull" => ["out", "in", ""],
                    "charge" | "boost_time" => ["tier-1", "tier-2", "tier-3"],
                    _ => ["left", "up", "forward"],
                };
                for ((value, &saved), part) in values.iter_mut().zip(saved).zip(parts) {
                    let caption = t!(
                        "tuning-part-of",
                        name = &name,
                        part = i18n::term("tuning-part", part)
                    );
                    self.number(rows, &number(caption, saved, part == "forward"), value)?;
                }
            }
            (Value::Curve(points), Value::Curve(saved)) => {
                let label = t!("tuning-label", table = table, name = &name);
                if self.curve.show(rows, [&name, &label], points, saved) {
                    self.hint = format!("{hint}. {}", t!("curve-help"));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A row that steps a number, slides it to twice its saved value, or has any other typed.
    fn number(
        &mut self,
        rows: &mut Rows,
        number: &Number,
        value: &mut f32,
    ) -> Result<(), NotANumber> {
        let (height, row) = (
            row_height(&rows.canvas),
            rows.next(row_height(&rows.canvas)),
        );
        let Some(row) = row else {
            self.typing.take_if(|typing| typing.label == number.label);
            return Ok(());
        };
        if self
            .typing
            .as_ref()
            .is_some_and(|typing| typing.label == number.label)
        {
            return self.type_number(rows, row, number, value);
        }
        let span = (2.0 * number.saved.abs()).max(0.5);
        let least = if number.saved > 0.0 && !number.is_signed {
            0.0
        } else {
            -span
        };
        let step = libm::powf(10.0, libm::log10f(span / 10.0).floor());
        let middle = row.shrink2(vec2(height, 0.0));
        for (place, icon, label, by) in [
            (
                row.with_max_x(middle.left()),
                icons::MINUS,
                t!("tool-down", tool = &number.label),
                -1.0,
            ),
            (
                row.with_min_x(middle.right()),
                icons::PLUS,
                t!("tool-up", tool = &number.label),
                1.0,
            ),
        ] {
            if rows.stepper(place, icon, &label) {
                (*value, self.hint) = (
                    ((*value / step).round() + by) * step,
                    number.hint.to_owned(),
                );
            }
        }

        let canvas = &rows.canvas;
        let (line, shown) = (middle.center() - vec2(0.0, 5.0), short(*value));
        let room = middle.width() - canvas.measure(&shown, 19.0) - 10.0;
        let ends = [middle.left(), middle.right()].map(|x| line + vec2(x - line.x, 0.0));
        canvas.fitted(
            ends[0],
            Align2::LEFT_CENTER,
            &number.caption,
            18.0,
            room,
            WHITE,
        );
        canvas.text(
            ends[1],
            Align2::RIGHT_CENTER,
            &shown,
            19.0,
            if *value == number.saved { MIST } else { YELLOW },
        );
        let bar = ends.map(|end| end + vec2(0.0, 17.0));
        let fraction = ((*value - least) / (span - least)).clamp(0.0, 1.0);
        canvas.line(bar, 4.0, MIST.gamma_multiply(0.3));
        canvas.line([bar[0], bar[0].lerp(bar[1], fraction)], 4.0, YELLOW);

        let Some(press) = rows.control(middle, &number.label) else {
            return Ok(());
        };
        canvas.label(
            rows.seen(middle),
            &t!("menu-value", caption = &number.label, value = shown),
        );
        if press.is_hovered || press.is_down() {
            number.hint.clone_into(&mut self.hint);
        }
        let slide = press
            .contact
            .filter(|contact| contact.drag.is_some() && !rows.is_scrolling);
        if let Some(slide) = slide.filter(|slide| slide.delta.x != 0.0) {
            let by = (span - least) * slide.delta.x / canvas.rect(middle).width();
            *value = (*value + by).clamp(least.min(*value), span.max(*value));
        } else if press.is_tapped() {
            self.typing = Some(Typing {
                label: number.label.clone(),
                text: String::new(),
                has_had_focus: false,
            });
        }
        Ok(())
    }

    fn type_number(
        &mut self,
        rows: &Rows,
        row: Rect,
        number: &Number,
        value: &mut f32,
    ) -> Result<(), NotANumber> {
        let (canvas, caption) = (
            &rows.canvas,
            t!("tuning-type", name = &number.caption, value = short(*value)),
        );
        let is_left =
            |typing: &mut Typing| typing.has_had_focus && !canvas.context().text_edit_focused();
        if let Some(Typing { text, .. }) = self.typing.take_if(is_left) {
            if !text.trim().is_empty() {
                let typed = text.trim().replace(',', ".").parse::<f32>().ok();
                *value = typed.filter(|typed| typed.is_finite()).ok_or(NotANumber)?;
            }
        } else if let Some(typing) = &mut self.typing {
            if let Some(text) = canvas.field(rows.seen(row), &caption, &typing.text) {
                typing.text = text;
            }
            if !std::mem::replace(&mut typing.has_had_focus, true) {
                canvas.focus_field(&caption);
            }
        }
        Ok(())
    }
}

struct NotANumber;

/// A number to four digits.
fn short(value: f32) -> String {
    crate::i18n::format::number(format!("{value:.3e}").parse::<f32>().unwrap_or(value))
}
