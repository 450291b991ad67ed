//! The one question that comes before the game sends anything of the player's.

use super::typed_name;
use crate::app::{Context, Interface, Next, Pasting, Screen, identity, pop, stay};
use crate::input::Input;
use crate::ui::form::Form;
use crate::ui::{Canvas, Item, Menu};
use switchback_net::ServerAddress;

#[derive(Clone, Copy)]
pub enum Action {
    Agree,
    Back,
}

pub struct Agreement {
    server: ServerAddress,
    name: String,
    menu: Menu,
}

impl Agreement {
    pub fn new(cx: &Context, server: &ServerAddress) -> Self {
        let name = if cx.identity.name.is_empty() {
            &cx.settings.players.name
        } else {
            &cx.identity.name
        };
        // The focus starts on the way out, so that a press which was meant for something else agrees to nothing.
        Self {
            server: server.clone(),
            name: name.clone(),
            menu: Menu::at(1),
        }
    }
}

impl Interface for Agreement {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let mut form = Form::open(
            canvas,
            &t!("agree-heading"),
            &t!("agree-about", server = self.server.authority()),
            270.0,
            2,
        );
        if let Some(name) = canvas.field(form.row(), &t!("player-name"), &self.name) {
            self.name = typed_name(&name);
        }
        let items = form.buttons(vec![
            Item::Button(t!("agree"), Action::Agree),
            Item::Button(t!("agree-not-now"), Action::Back),
        ]);
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        if let Action::Agree = action {
            identity::agree(cx, self.name.trim().into())?;
        }
        pop()
    }
}

impl Screen for Agreement {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_identity();
        if cx.identity.has_agreed && identity::known_as(cx, &self.server).is_some() {
            pop()
        } else {
            stay()
        }
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
