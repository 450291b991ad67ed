//! The replays that are kept, and the viewer.

mod clip;
mod photo;
mod timeline;
mod transport;
mod viewer;

pub use viewer::Viewer;
#[cfg(test)]
pub use {clip::SaveClip, photo::Photo};

use super::belongings::Belongings;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::names;
use crate::input::Input;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use std::path::PathBuf;
use std::sync::Arc;
use switchback_content::saves::{Category, SavedReplay};
use switchback_content::{Replay, saved_replays};

#[derive(Default)]
pub struct Replays {
    /// The file of each row.
    paths: Vec<PathBuf>,
    list: List,
}

fn row(replay: &SavedReplay) -> String {
    match &replay.info {
        Ok(summary) if replay.is_best => t!("replay-best", title = names::replay(summary)),
        Ok(summary) => names::replay(summary),
        Err(_) => t!("unreadable-file", file = names::file(&replay.path)),
    }
}

impl Interface for Replays {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        let about = if self.paths.is_empty() {
            t!("replays-none")
        } else {
            t!("replays-about")
        };
        self.list.show(canvas, input, &t!("replays"), &about)
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        match action {
            ListAction::Row(row) => {
                let replay = Replay::read(&*cx.files, &self.paths[row])?;
                push(Viewer::new(cx, Arc::new(replay))?)
            }
            ListAction::Other(1) => push(Belongings::of(Category::Replays)),
            ListAction::Other(_) => {
                cx.host.pick_file();
                stay()
            }
            ListAction::Back => pop(),
        }
    }
}

impl Screen for Replays {
    fn activate(&mut self, cx: &mut Context) -> Next {
        let replays = saved_replays(&*cx.files);
        self.list.rows = replays.iter().map(row).collect();
        self.list.others = vec![t!("open-file"), t!("rename-or-delete")];
        self.paths = replays.into_iter().map(|replay| replay.path).collect();
        stay()
    }
}
