//! The player's own rivals, to be tuned, and the way to a new one.

use super::RivalTrial;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::i18n::names;
use crate::input::Input;
use crate::screens::belongings::Belongings;
use crate::ui::Canvas;
use crate::ui::list::{List, ListAction};
use switchback_content::RivalFile;
use switchback_content::saves::{Belonging, Category};

#[derive(Default)]
pub struct RivalList {
    /// Those of the rows that follow the one for a new rival.
    rivals: Vec<Belonging>,
    list: List,
}

impl Interface for RivalList {
    type Action = ListAction;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<ListAction> {
        self.list
            .show(canvas, input, &t!("your-rivals"), &t!("rivals-about"))
    }

    fn act(&mut self, cx: &mut Context, action: ListAction) -> Next {
        let files = cx.files.clone();
        let rival = match action {
            ListAction::Row(0) => RivalFile::create(
                &*files,
                &t!("rival-new-name", number = self.rivals.len() + 1),
            )?,
            ListAction::Row(row) => RivalFile::read(
                &*files,
                &files
                    .folder("rivals")?
                    .join(self.rivals[row - 1].file_name()),
            )?,
            ListAction::Other(0) => {
                cx.host.pick_file();
                return stay();
            }
            ListAction::Other(_) => return push(Belongings::of(Category::Rivals)),
            ListAction::Back => return pop(),
        };
        push(RivalTrial::new(cx, rival)?)
    }
}

impl Screen for RivalList {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.rivals = Belonging::all(&*cx.files, Category::Rivals);
        let named = self
            .rivals
            .iter()
            .map(|rival| (rival.name.clone(), Some(rival.file_name())));
        self.list.rows = [
            vec![t!("rivals-new")],
            names::distinct(&Vec::from_iter(named)),
        ]
        .concat();
        self.list.others = vec![t!("open-file"), t!("rename-or-delete")];
        stay()
    }
}
