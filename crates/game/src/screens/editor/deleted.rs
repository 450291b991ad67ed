//! The tracks that have been deleted, any of which can be brought back.

use crate::app::notices::{Download, Failure, Notice};
use crate::app::{Context, Interface, Next, Screen, pop};
use crate::input::Input;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use switchback_content::saves::{DeletedTrack, TrackFile};

pub struct DeletedTracks {
    tracks: Vec<DeletedTrack>,
    list: List,
}

fn name(deleted: &DeletedTrack) -> String {
    let layout = deleted.open().ok().and_then(|versions| versions.latest());
    layout
        .map(|layout| layout.name)
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| deleted.name().to_owned())
}

/// Puts a deleted track back among the others, and says so. Returns its file, unless it was back
/// already or could not be stored.
pub fn bring_back(cx: &mut Context, deleted: &DeletedTrack) -> Option<TrackFile> {
    let restored = deleted.restore(&*cx.files);
    if let Ok(None) = restored {
        cx.tell(t!("track-back-already"));
        return None;
    }
    let file = restored.as_ref().ok().cloned().flatten();
    let news = Notice::news(t!("track-brought-back", name = name(deleted)));
    let failure = Failure {
        text: t!("track-not-brought-back"),
        download: Download::Backup,
    };
    cx.report_write(restored.map(|_| news), failure);
    file
}

impl DeletedTracks {
    pub fn new(cx: &Context) -> Self {
        let tracks = DeletedTrack::all(&*cx.files);
        Self {
            list: List::new(tracks.iter().map(name).collect(), Vec::new()),
            tracks,
        }
    }
}

impl Interface for DeletedTracks {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        let about = if self.tracks.is_empty() {
            t!("deleted-none")
        } else {
            t!("deleted-about")
        };
        self.list
            .show(canvas, input, &t!("deleted-heading"), &about)
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        if let ListAction::Row(row) = action {
            bring_back(cx, &self.tracks[row]);
        }
        pop()
    }
}

impl Screen for DeletedTracks {}
