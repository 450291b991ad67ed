//! A list of rows that fills a screen, a page at a time.

use super::menu::{column, pitch, rows};
use super::{Canvas, Item, Menu, page};
use crate::input::Input;
use eframe::egui::vec2;

/// What can be chosen from a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListAction {
    /// The row with this index among all the rows.
    Row(usize),
    /// The button beside Back with this index.
    Other(usize),
    Back,
}

#[derive(Clone, Copy)]
enum Choice {
    Action(ListAction),
    Page(usize),
}

#[derive(Default)]
pub struct List {
    pub rows: Vec<String>,
    /// The labels of the buttons beside Back.
    pub others: Vec<String>,
    menu: Menu,
    page: usize,
}

/// The setting that turns the pages of a list, if it has several.
pub fn pager<A>(page: usize, pages: usize, action: fn(usize) -> A) -> Option<Item<A>> {
    (pages > 1).then(|| {
        Item::Setting(
            t!("page"),
            t!("page-of", page = page + 1, pages = pages),
            [pages - 1, 1].map(|by| action((page + by) % pages)),
        )
    })
}

/// How many rows a page has room for, above two rows of buttons and a line of help.
pub fn rows_that_fit(canvas: &Canvas) -> usize {
    ((canvas.size().y - page::headroom(canvas) - 70.0) / pitch(canvas) - 2.0).clamp(1.0, 9.0)
        as usize
}

impl List {
    pub fn new(rows: Vec<String>, others: Vec<String>) -> Self {
        Self {
            rows,
            others,
            ..Self::default()
        }
    }

    pub fn show(
        &mut self,
        canvas: &Canvas,
        input: &Input,
        heading: &str,
        about: &str,
    ) -> Option<ListAction> {
        let size = canvas.size();
        let room = rows_that_fit(canvas);
        let pages = self.rows.len().div_ceil(room).max(1);
        self.page = self.page.min(pages - 1);
        let shown = self
            .rows
            .iter()
            .enumerate()
            .skip(self.page * room)
            .take(room);
        let mut items: Vec<_> = shown
            .map(|(index, row)| Item::Row(row.clone(), Choice::Action(ListAction::Row(index))))
            .collect();
        items.extend(pager(self.page, pages, Choice::Page));
        let back = Choice::Action(ListAction::Back);
        let other = |(index, label): (usize, &String)| {
            Item::Button(label.clone(), Choice::Action(ListAction::Other(index)))
        };
        let mut buttons: Vec<_> = self.others.iter().enumerate().map(other).collect();
        buttons.push(Item::Button(t!("back"), back));
        let across = if canvas.is_upright() {
            2
        } else {
            buttons.len()
        };
        let [height, below] =
            [items.len(), buttons.len().div_ceil(across)].map(|rows| pitch(canvas) * rows as f32);
        let area = page::open(
            canvas,
            heading,
            vec2((size.x - 70.0).min(720.0), height + below),
            about,
        );
        let mut items = column(canvas, area.min, area.width(), items);
        let corner = area.min + vec2(-6.0, height - 3.5);
        items.extend(rows(canvas, corner, area.width() + 12.0, across, buttons));
        match self.menu.show(canvas, input, &items, Some(back))? {
            Choice::Action(action) => Some(action),
            Choice::Page(page) => {
                (self.page, self.menu) = (page, Menu::default());
                None
            }
        }
    }
}
