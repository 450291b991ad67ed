//! The pieces of one of the player's sets, to be reweighed, switched off, removed and added to.

use super::PieceScreen;
use super::tool::{new_set_folder, next_weight};
use crate::GameError;
use crate::app::dropped::is_model;
use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::{errors, format, names};
use crate::input::Input;
use crate::ui::list::{pager, rows_that_fit};
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;
use std::path::{Path, PathBuf};
use switchback_content::authoring::{SetRow, change_piece, new_set, remove_piece, set_rows};
use switchback_content::load_pieces;

#[derive(Clone, Copy)]
pub enum Action {
    /// Steps the weight of the piece with an index.
    Weight(usize, isize),
    Switch(usize),
    Remove(usize),
    Page(usize),
    Add,
    Back,
}

pub struct SetScreen {
    folder: PathBuf,
    rows: Vec<SetRow>,
    page: usize,
    menu: Menu,
}

impl SetScreen {
    pub fn of(folder: PathBuf) -> Self {
        Self {
            folder,
            rows: Vec::new(),
            page: 0,
            menu: Menu::default(),
        }
    }

    /// Stores a copy of the built-in set, and opens that.
    pub fn from_built_in(cx: &mut Context) -> Result<Self, GameError> {
        let folder = new_set_folder(&*cx.files)?;
        new_set(&*cx.files, &folder, Some(Path::new("built-in")))?;
        let news = Notice::news(t!("set-made", name = names::file(&folder)));
        cx.report_write(
            Ok(news),
            Failure {
                text: t!("not-saved"),
                download: Download::Backup,
            },
        );
        Ok(Self::of(folder))
    }

    /// Why the set cannot be raced, if it cannot.
    fn shortfall(&self, cx: &Context) -> Option<String> {
        let fault = load_pieces(&*cx.files, &self.folder).err()?;
        Some(t!("set-makes-no-road", cause = errors::content(&fault)))
    }
}

impl Interface for SetScreen {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let room = rows_that_fit(canvas);
        let pages = self.rows.len().div_ceil(room).max(1);
        self.page = self.page.min(pages - 1);
        let mut pieces = Vec::new();
        for (index, row) in self
            .rows
            .iter()
            .enumerate()
            .skip(self.page * room)
            .take(room)
        {
            let weight = t!("set-weight", weight = format::number(row.weight));
            pieces.extend([
                Item::Setting(
                    row.name.clone(),
                    weight,
                    [-1, 1].map(|step| Action::Weight(index, step)),
                ),
                Item::Value(
                    t!("set-uses", name = &row.name),
                    format::on_or_off(row.is_enabled),
                    Action::Switch(index),
                ),
                Item::Value(row.name.clone(), t!("set-remove"), Action::Remove(index)),
            ]);
        }
        let mut buttons = Vec::from_iter(pager(self.page, pages, Action::Page));
        buttons.extend([
            Item::Button(t!("set-add"), Action::Add),
            Item::Button(t!("back"), Action::Back),
        ]);
        let height = pitch(canvas) * (pieces.len() / 3) as f32;
        let size = vec2((canvas.size().x - 40.0).min(900.0), height + pitch(canvas));
        let area = page::open(canvas, &names::file(&self.folder), size, &t!("set-about"));
        let mut items = rows(canvas, area.min, size.x, 3, pieces);
        items.extend(rows(
            canvas,
            area.min + vec2(0.0, height),
            size.x,
            3,
            buttons,
        ));
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        let (files, folder) = (cx.files.clone(), &self.folder);
        match action {
            Action::Weight(index, step) => {
                let row = &self.rows[index];
                change_piece(
                    &*files,
                    folder,
                    &row.name,
                    Some(next_weight(row.weight, step)),
                    None,
                )?;
            }
            Action::Switch(index) => {
                let row = &self.rows[index];
                change_piece(&*files, folder, &row.name, None, Some(!row.is_enabled))?;
                if let Some(shortfall) = self.shortfall(cx) {
                    cx.tell(shortfall);
                }
            }
            Action::Remove(index) => {
                let name = &self.rows[index].name;
                let undoing = remove_piece(&*files, folder, name)?;
                let lines = Vec::from_iter(
                    [t!("set-removed", name = name)]
                        .into_iter()
                        .chain(self.shortfall(cx)),
                );
                let notice = Notice::news(lines.join("\n"));
                cx.notices
                    .show(notice.offering(t!("undo"), move |cx| Ok(cx.files.apply(&undoing)?)));
            }
            Action::Page(page) => (self.page, self.menu) = (page, Menu::default()),
            Action::Add => cx.host.pick_file(),
            Action::Back => return pop(),
        }
        self.activate(cx)
    }
}

impl Screen for SetScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.rows = set_rows(&*cx.files, &self.folder)?;
        stay()
    }

    /// The list changes when a removal is undone, or in another tab.
    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        if let Ok(rows) = set_rows(&*cx.files, &self.folder) {
            self.rows = rows;
        }
        stay()
    }

    fn take_files(&mut self, cx: &mut Context, paths: &[PathBuf]) -> Option<Next> {
        let [path] = paths else { return None };
        is_model(path).then(|| push(PieceScreen::new(cx, path, Some(&self.folder))?))
    }
}
