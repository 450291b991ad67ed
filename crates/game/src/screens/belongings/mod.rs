//! The player's own cars, rivals, scenes, sets or replays, to be renamed, deleted and brought back.

mod detail;

pub use detail::Detail;

use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::names;
use crate::input::Input;
use crate::screens::piece::SetScreen;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use switchback_content::ContentError;
use switchback_content::saves::{Belonging, Category};

pub struct Belongings {
    category: Category,
    /// It lists what has been deleted.
    is_bin: bool,
    things: Vec<Belonging>,
    list: List,
}

/// Says what was done to a thing once that is stored, or else why it was not.
fn report(cx: &mut Context, done: Result<(), ContentError>, news: String) {
    let failure = Failure {
        text: t!("not-saved"),
        download: Download::Backup,
    };
    cx.report_write(done.map(|()| Notice::news(news)), failure);
}

impl Belongings {
    pub fn of(category: Category) -> Self {
        Self {
            category,
            is_bin: false,
            things: Vec::new(),
            list: List::default(),
        }
    }
}

impl Interface for Belongings {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        let heading = match self.category {
            _ if self.is_bin => t!("tracks-deleted"),
            Category::Cars => t!("your-cars"),
            Category::Scenes => t!("your-scenes"),
            Category::Sets => t!("your-sets"),
            Category::Rivals => t!("your-rivals"),
            _ => t!("your-replays"),
        };
        let about = match (self.is_bin, self.things.is_empty()) {
            (false, true) => t!("belongings-none"),
            (false, false) if self.category == Category::Sets => t!("sets-about"),
            (false, false) => t!("belongings-about"),
            (true, true) => t!("belongings-none-deleted"),
            (true, false) => t!("deleted-about"),
        };
        self.list.show(canvas, input, &heading, &about)
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        match action {
            ListAction::Row(row) if self.is_bin => {
                let restored = self.things[row].restore(&*cx.files);
                report(
                    cx,
                    restored,
                    t!("track-brought-back", name = &self.list.rows[row]),
                );
                pop()
            }
            ListAction::Row(row) => push(Detail::new(
                self.category,
                self.things[row].clone(),
                title(&self.things[row]),
            )),
            ListAction::Other(1) => push(SetScreen::from_built_in(cx)?),
            ListAction::Other(_) => push(Self {
                is_bin: true,
                ..Self::of(self.category)
            }),
            ListAction::Back => pop(),
        }
    }
}

fn title(thing: &Belonging) -> String {
    thing
        .replay
        .as_ref()
        .map_or_else(|| thing.name.clone(), names::replay)
}

impl Screen for Belongings {
    fn activate(&mut self, cx: &mut Context) -> Next {
        (self.things, self.list.others) = match self.is_bin {
            true => (Belonging::deleted(&*cx.files, self.category), Vec::new()),
            false => (
                Belonging::all(&*cx.files, self.category),
                vec![t!("tracks-deleted")],
            ),
        };
        if self.category == Category::Sets && !self.is_bin {
            self.list.others.push(t!("sets-new"));
        }
        let named = self
            .things
            .iter()
            .map(|thing| (title(thing), Some(thing.file_name())));
        self.list.rows = names::distinct(&named.collect::<Vec<_>>());
        stay()
    }
}
