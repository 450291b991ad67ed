//! The scenes that the director can open or start from.

use super::DirectorScreen;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::names;
use crate::input::Input;
use crate::screens::belongings::Belongings;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use switchback_content::finale;
use switchback_content::saves::{Category, SceneFile};

#[derive(Default)]
pub struct SceneList {
    /// Those of the rows that follow the two for new scenes.
    files: Vec<SceneFile>,
    list: List,
}

impl Interface for SceneList {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        self.list
            .show(canvas, input, &t!("scenes"), &t!("scenes-about"))
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        match action {
            ListAction::Row(0) => push(DirectorScreen::blank(cx)),
            ListAction::Row(1) => push(DirectorScreen::new(cx, SceneFile::new(), finale())),
            ListAction::Row(row) => push(DirectorScreen::open(cx, self.files[row - 2].clone())?),
            ListAction::Other(0) => {
                cx.host.pick_file();
                stay()
            }
            ListAction::Other(_) => push(Belongings::of(Category::Scenes)),
            ListAction::Back => pop(),
        }
    }
}

impl Screen for SceneList {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.files = SceneFile::all(&*cx.files);
        let mut named = Vec::new();
        for file in &mut self.files {
            let scene = file
                .open(&*cx.files)
                .ok()
                .and_then(|versions| versions.latest());
            let unreadable = || t!("unreadable-file", file = file.name().unwrap_or_default());
            named.push((
                scene.map_or_else(unreadable, |scene| scene.layout.name),
                file.name(),
            ));
        }
        self.list.rows = [
            vec![t!("scenes-new"), t!("scenes-finale")],
            names::distinct(&named),
        ]
        .concat();
        self.list.others = vec![t!("open-file"), t!("rename-or-delete")];
        stay()
    }
}
