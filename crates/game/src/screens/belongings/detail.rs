//! One of the player's things, with its name to type over.

use super::report;
use crate::GameError;
use crate::app::{Context, Interface, Next, Pasting, Screen, pop, replace, stay};
use crate::input::Input;
use crate::screens::piece::SetScreen;
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;
use switchback_content::saves::{Belonging, Category, RenameError};

#[derive(Clone, Copy)]
pub enum Action {
    Rename,
    Delete,
    Pieces,
    Back,
}

pub struct Detail {
    category: Category,
    thing: Belonging,
    title: String,
    typed: String,
    menu: Menu,
}

impl Detail {
    pub fn new(category: Category, thing: Belonging, title: String) -> Self {
        Self {
            category,
            thing,
            typed: title.clone(),
            title,
            menu: Menu::default(),
        }
    }

    fn rename(&self, cx: &mut Context) -> Result<(), GameError> {
        let (old, new) = (self.thing.file_name(), self.typed.trim());
        let refused = |text| Err(GameError::Refused(text));
        match self.thing.rename(&*cx.files, new) {
            Ok(()) => {}
            Err(RenameError::Content(error)) => return Err(error.into()),
            Err(RenameError::Taken) => return refused(t!("rename-taken")),
            Err(RenameError::Unportable) => return refused(t!("rename-unportable")),
            Err(_) => return refused(t!("rename-empty")),
        }
        report(cx, Ok(()), t!("renamed", name = new));
        if self.category == Category::Sets {
            cx.lobby.rename_set(old, new);
            cx.change_settings(|settings| {
                let choices = settings.races.values_mut();
                for choices in choices.filter(|choices| choices.set.as_deref() == Some(old)) {
                    choices.set = Some(new.to_owned());
                }
            })?;
        }
        Ok(())
    }
}

impl Interface for Detail {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let row = pitch(canvas).max(70.0);
        let area = page::open(
            canvas,
            &t!("rename-or-delete"),
            vec2(620.0, row + pitch(canvas)),
            &t!("belonging-about"),
        );
        let (field, buttons) = area.split_top_bottom_at_y(area.top() + row);
        if let Some(typed) = canvas.field(field, &t!("name"), &self.typed) {
            self.typed = typed;
        }
        let mut items = vec![
            Item::Button(t!("rename"), Action::Rename),
            Item::Button(t!("delete"), Action::Delete),
            Item::Button(t!("back"), Action::Back),
        ];
        if self.category == Category::Sets {
            items.insert(0, Item::Button(t!("road-pieces"), Action::Pieces));
        }
        let items = rows(canvas, buttons.min, buttons.width(), items.len(), items);
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Back => return pop(),
            Action::Pieces => {
                return replace(SetScreen::of(
                    cx.files.folder("pieces")?.join(self.thing.file_name()),
                ));
            }
            Action::Rename if self.typed == self.title => {
                cx.tell(t!("rename-unchanged"));
                return stay();
            }
            Action::Rename => self.rename(cx)?,
            Action::Delete => {
                let deleted = self.thing.delete(&*cx.files);
                report(cx, deleted, t!("belonging-deleted", name = &self.title));
            }
        }
        if self.category == Category::Cars {
            let followed = cx.garage.follow_files().and_then(|()| cx.remember_car());
            cx.report(followed);
        }
        pop()
    }
}

impl Screen for Detail {
    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
