//! The address of a copy of the game on the web, which lets a desktop share whole links.

use crate::app::{Context, Interface, Next, Pasting, Screen, pop, stay};
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;

pub enum Action {
    Type(String),
    Back,
}

#[derive(Default)]
pub struct Site {
    menu: Menu,
}

impl Interface for Site {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let about = match cx.settings.site() {
            Some(site) => t!("address-in-use", site = site),
            None if cx.settings.site.trim().is_empty() => t!("address-about"),
            None => t!("address-unusable"),
        };
        let row = pitch(canvas).max(70.0);
        let area = page::open(
            canvas,
            &t!("setting-site"),
            vec2(620.0, row + pitch(canvas)),
            &about,
        );
        let (field, button) = area.split_top_bottom_at_y(area.top() + row);
        let typed = canvas.field(field, &t!("address"), &cx.settings.site);
        let items = rows(
            canvas,
            button.min,
            button.width(),
            1,
            vec![Item::Button(t!("back"), ())],
        );
        let back = self.menu.show(canvas, input, &items, Some(()));
        typed.map(Action::Type).or(back.map(|()| Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Type(site) => cx.change_settings(|settings| settings.site.clone_from(&site))?,
            Action::Back => return pop(),
        }
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Type(_))
    }
}

impl Screen for Site {
    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
