//! The tracks that the editor can open, copy and delete.

use super::EditorScreen;
use super::card::Card;
use super::deleted::{DeletedTracks, bring_back};
use crate::GameError;
use crate::app::document::Document;

use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Pasting, Role, Screen, pop, push, stay};
use crate::input::{Input, MenuKey};
use crate::ui::style::WHITE;
use crate::ui::toolbar::{self, Tool};
use crate::ui::{Canvas, icons, page};
use eframe::egui::{Align2, Rect, Vec2, pos2, vec2};
use switchback_content::saves::{DeletedTrack, Deletion, TrackFile};

/// The room that each card has.
const CELL: Vec2 = vec2(206.0, 196.0);

/// Most of these are done to the card that is picked.
#[derive(Clone, Copy)]
pub enum Action {
    Pick(usize),
    New,
    Open,
    Copy,
    Delete,
    Undo,
    ShowDeleted,
    Import,
    Paste,
    Back,
}

#[derive(Default)]
pub struct TrackList {
    cards: Vec<Card>,
    /// The card whose page shows, and that keys move on from.
    cursor: usize,
    /// The card at the cursor is picked. After a deletion none is, so that a second tap deletes nothing.
    is_picked: bool,
    /// The file that is open in the editor beneath.
    open_file: Option<String>,
    /// What has been deleted here, the latest last.
    deleted: Vec<DeletedTrack>,
}

impl TrackList {
    /// The list over an editor that has a file open.
    pub fn over(open_file: Option<&str>) -> Self {
        Self {
            open_file: open_file.map(String::from),
            ..Self::default()
        }
    }

    /// Reads the tracks again, and picks a file's card, or else the first.
    fn reload(&mut self, cx: &Context, file_name: Option<&str>) {
        self.cards = Card::all(&*cx.files);
        let own = self
            .cards
            .iter()
            .position(|card| file_name.is_some() && card.file_name() == file_name);
        (self.cursor, self.is_picked) = (own.unwrap_or(0), true);
    }

    fn picked(&self) -> Option<&Card> {
        self.cards.get(self.cursor).filter(|_| self.is_picked)
    }

    fn pick(&self, by: isize) -> Action {
        Action::Pick(
            self.cursor
                .saturating_add_signed(by)
                .min(self.cards.len() - 1),
        )
    }

    /// No tool comes or goes, so that none moves under a finger that is about to tap again.
    fn tools(&self, page: usize) -> Vec<Tool<Action>> {
        let pages = format!(
            "{}/{}",
            self.cursor / page + 1,
            self.cards.len().div_ceil(page)
        );
        vec![
            Tool::new(t!("back"), icons::BACK, Action::Back),
            Tool::new(t!("tracks-new"), icons::PLUS, Action::New),
            Tool::new(t!("tracks-import"), icons::FOLDER, Action::Import),
            Tool::new(t!("tracks-paste"), icons::PASTE, Action::Paste),
            Tool::new(t!("tracks-copy"), icons::COPY, Action::Copy)
                .only_if(self.is_picked)
                .single(),
            Tool::new(t!("delete"), icons::BIN, Action::Delete)
                .only_if(self.picked().is_some_and(|card| card.file.is_some())),
            Tool::new(t!("undo"), icons::UNDO, Action::Undo).only_if(!self.deleted.is_empty()),
            Tool::new(t!("tracks-open"), icons::PEN, Action::Open)
                .only_if(self.is_picked)
                .bright(),
            Tool::new(t!("tracks-deleted"), icons::CLOCK, Action::ShowDeleted),
            Tool::stepper(
                t!("page"),
                pages,
                [-1, 1].map(|by| self.pick(by * page as isize)),
            ),
        ]
    }

    fn open(&self, cx: &mut Context, card: &Card) -> Next {
        match &card.file {
            Some(file) if file.name() == self.open_file.as_deref() => pop(),
            Some(file) => push(EditorScreen::of(Document::open(cx, file.clone())?)),
            None => push(EditorScreen::viewing(
                card.layout.clone().map_err(GameError::Refused)?,
            )),
        }
    }

    fn copy(&mut self, cx: &mut Context) -> Result<(), GameError> {
        let card = &self.cards[self.cursor];
        let (mut layout, mut file) = (
            card.layout.clone().map_err(GameError::Refused)?,
            TrackFile::new(),
        );
        layout.set_name(&t!("track-copy-name", name = &card.title));
        let news = Notice::news(t!("track-copied", name = &layout.name));
        cx.report_write(
            file.save(&*cx.files, &layout).map(|_| news),
            Failure::of_document(t!("not-saved"), &layout),
        );
        self.reload(cx, file.name());
        Ok(())
    }

    fn delete(&mut self, cx: &mut Context) -> Result<(), GameError> {
        let (cursor, card) = (self.cursor, &self.cards[self.cursor]);
        let Some(mut file) = card.file.clone() else {
            return Ok(());
        };
        // The lobby must have seen the track in the folder, or it would take it for a guest.
        cx.lobby.refresh_tracks(&*cx.files);
        match file.delete(&*cx.files)? {
            Deletion::Done(deleted) => {
                self.deleted.push(deleted);
                let news = Notice::news(t!("track-deleted", name = &card.title));
                cx.report_write(
                    Ok(news),
                    Failure {
                        text: t!("track-not-deleted"),
                        download: Download::Backup,
                    },
                );
            }
            Deletion::Changed => cx.tell(t!("track-changed-elsewhere")),
            Deletion::AlreadyGone => {}
        }
        // The menus must not go on offering it.
        cx.lobby.refresh_tracks(&*cx.files);
        self.reload(cx, None);
        (self.cursor, self.is_picked) = (cursor.min(self.cards.len() - 1), false);
        Ok(())
    }
}

impl Interface for TrackList {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let size = canvas.size();
        canvas.dim(0.55);
        canvas.shout(
            pos2(size.x / 2.0, 14.0),
            Align2::CENTER_TOP,
            &t!("tracks").to_uppercase(),
            52.0,
            WHITE,
        );
        let columns = ((size.x - 30.0) / CELL.x).min(6.0) as usize;
        let top = page::headroom(canvas).max(88.0);
        let tool_rows = if size.x < 1000.0 { 2.0 } else { 1.0 };
        let room = size.y - top - tool_rows * toolbar::pitch(canvas) - 8.0;
        let page = columns * (room / CELL.y).max(1.0) as usize;
        let (mut chosen, _) = toolbar::bottom(canvas, self.tools(page));
        let corner = pos2((size.x - CELL.x * columns as f32) / 2.0, top);
        for (index, card) in self
            .cards
            .iter()
            .enumerate()
            .skip(self.cursor / page * page)
            .take(page)
        {
            let cell = vec2((index % columns) as f32, (index % page / columns) as f32);
            let place = Rect::from_min_size(corner + cell * CELL, CELL).shrink(5.0);
            let is_picked = self.is_picked && index == self.cursor;
            card.draw(canvas, place, is_picked);
            if canvas
                .button(
                    place,
                    &t!("track-card", number = index + 1, name = &card.title),
                )
                .is_clicked
            {
                chosen = Some(if is_picked {
                    Action::Open
                } else {
                    Action::Pick(index)
                });
            }
        }
        let key = |key| match key {
            MenuKey::Back => Action::Back,
            _ if !self.is_picked => self.pick(0),
            MenuKey::Left => self.pick(-1),
            MenuKey::Right => self.pick(1),
            MenuKey::Up => self.pick(-(columns as isize)),
            MenuKey::Down => self.pick(columns as isize),
            _ => Action::Open,
        };
        chosen.or(input.menu_keys().map(key).next())
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Pick(index) => (self.cursor, self.is_picked) = (index, true),
            Action::New => return push(EditorScreen::blank()),
            Action::Open => return self.open(cx, &self.cards[self.cursor]),
            Action::ShowDeleted => return push(DeletedTracks::new(cx)),
            Action::Back => return pop(),
            Action::Copy => self.copy(cx)?,
            Action::Delete => self.delete(cx)?,
            Action::Undo => {
                if let Some(deleted) = self.deleted.pop() {
                    let file = bring_back(cx, &deleted);
                    self.reload(cx, file.as_ref().and_then(TrackFile::name));
                }
            }
            Action::Import => cx.host.pick_file(),
            Action::Paste => cx.ask_to_paste(),
        }
        stay()
    }
}

impl Screen for TrackList {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.reload(cx, self.open_file.clone().as_deref());
        stay()
    }

    fn role(&self) -> Role {
        Role::Tool
    }

    fn pasting(&self) -> Pasting {
        Pasting::Edit
    }
}
