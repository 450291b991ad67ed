//! A panel beside a race: a bar of tools, over rows that scroll.

use super::icons::{self, Icon};
use super::style::{GLASS, INK, MIST, WHITE, YELLOW};
use super::toolbar::{self, Tool};
use super::{Canvas, canvas::Press};
use crate::input::TargetKind;
use eframe::egui::{Align2, Color32, Rect, pos2, vec2};

/// How far a panel is scrolled, in units.
#[derive(Default)]
pub struct Panel {
    scroll: f32,
}

/// Hands out the places of a panel's rows, from the top.
pub struct Rows<'a> {
    /// It draws only within the panel.
    pub canvas: Canvas<'a>,
    body: Rect,
    next: f32,
    /// A swipe is scrolling the panel, and does nothing else.
    pub is_scrolling: bool,
}

/// The height of a row that has one line of controls.
pub fn row_height(canvas: &Canvas) -> f32 {
    canvas.finger().max(42.0)
}

impl Panel {
    /// Draws the bar with its title and tools, and then has `rows` draw what is under it. Returns the
    /// tool that was chosen. A drag that `is_claimed` by a row does not scroll.
    pub fn show<'a, T>(
        &mut self,
        canvas: &Canvas<'a>,
        place: Rect,
        (title, tools): (&str, Vec<Tool<T>>),
        is_claimed: bool,
        rows: impl FnOnce(&mut Rows<'a>),
    ) -> Option<T> {
        canvas.block(place, GLASS);
        canvas.mark(place, TargetKind::Panel);
        let bar = place.with_max_y(place.top() + toolbar::pitch(canvas));
        let left = bar.right() - toolbar::width(canvas, &tools) - 4.0;
        canvas.block(bar, INK);
        let at = bar.left_center() + vec2(10.0, 0.0);
        canvas.fitted(
            at,
            Align2::LEFT_CENTER,
            title,
            21.0,
            left - at.x - 10.0,
            WHITE,
        );
        let chosen = toolbar::row(canvas, pos2(left, bar.top()), tools);

        let body = place.with_min_y(bar.bottom());
        let swipe = canvas.drag_within(body).filter(|contact| {
            !is_claimed && contact.drag.is_some_and(|way| way.y.abs() >= way.x.abs())
        });
        let wheel = canvas.context().input(|input| {
            let is_over = input
                .pointer
                .hover_pos()
                .is_some_and(|at| canvas.rect(body).contains(at));
            if is_over {
                input.smooth_scroll_delta().y
            } else {
                0.0
            }
        });
        let points = wheel + swipe.map_or(0.0, |contact| contact.delta.y);
        self.scroll = (self.scroll - points * body.height() / canvas.rect(body).height()).max(0.0);
        let mut all = Rows {
            canvas: canvas.clipped(body),
            body,
            next: body.top() - self.scroll,
            is_scrolling: swipe.is_some(),
        };
        rows(&mut all);

        let length = all.next + self.scroll - body.top();
        self.scroll = self.scroll.min(length - body.height()).max(0.0);
        if length > body.height() {
            let y = |along: f32| body.top() + body.height() * along / length;
            let ends = [self.scroll, self.scroll + body.height()];
            canvas.line(
                ends.map(|along| pos2(body.right() - 2.0, y(along))),
                4.0,
                YELLOW,
            );
        }
        chosen
    }
}

impl Rows<'_> {
    /// The place of the next row, if any of it is in view.
    pub fn next(&mut self, height: f32) -> Option<Rect> {
        let row = Rect::from_min_size(
            pos2(self.body.left(), self.next),
            vec2(self.body.width(), height),
        );
        self.next += height;
        self.canvas.line(
            [row.left_bottom(), row.right_bottom()],
            1.0,
            MIST.gamma_multiply(0.25),
        );
        self.body.intersect(row).is_positive().then_some(row)
    }

    /// The part of a place that is in view.
    pub fn seen(&self, place: Rect) -> Rect {
        place.intersect(self.body)
    }

    /// Makes a place a control, if a fingertip's height of it is in view.
    pub fn control(&self, place: Rect, label: &str) -> Option<Press> {
        let seen = self.seen(place);
        (seen.height() > self.canvas.finger() - 0.01).then(|| self.canvas.button(seen, label))
    }

    /// A square button with an icon. Returns whether it is to step.
    pub fn stepper(&self, place: Rect, icon: Icon, label: &str) -> bool {
        icons::draw(&self.canvas, icon, place.center(), WHITE);
        let is_still = |press: &Press| press.contact.is_none_or(|contact| contact.drag.is_none());
        self.control(place, label)
            .is_some_and(|press| press.steps() && is_still(&press))
    }

    /// A row with words, and an icon at its end. Returns whether it was tapped.
    pub fn button(&mut self, text: &str, label: &str, icon: Option<Icon>, color: Color32) -> bool {
        let Some(row) = self.next(row_height(&self.canvas)) else {
            return false;
        };
        let at = row.left_center() + vec2(12.0, 0.0);
        self.canvas.fitted(
            at,
            Align2::LEFT_CENTER,
            text,
            19.0,
            row.width() - 70.0,
            color,
        );
        if let Some(icon) = icon {
            icons::draw(
                &self.canvas,
                icon,
                row.right_center() - vec2(30.0, 0.0),
                color,
            );
        }
        self.control(row, label)
            .is_some_and(|press| press.is_tapped())
    }

    /// A row that a tap turns on or off.
    pub fn switch(&mut self, caption: &str, is_on: &mut bool, color: Color32) {
        let value = crate::i18n::format::on_or_off(*is_on);
        let label = t!("menu-value", caption = caption, value = value);
        let (icon, color) = match *is_on {
            true => (icons::TICK, color),
            false => (icons::MINUS, color.gamma_multiply(0.6)),
        };
        *is_on ^= self.button(caption, &label, Some(icon), color);
    }
}
