//! Giving an action another key or pad button.

use crate::app::{Context, Interface, Next, Role, Screen, pop, stay, without_stall};
use crate::input::{self, Bindings, Input, MenuKey};
use crate::ui::menu::{pitch, rows};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;

/// Seconds after which waiting for a press ends by itself, for a player whose one switch would be taken.
const PATIENCE: f64 = 10.0;

#[derive(Clone, Copy)]
pub enum Action {
    /// Wait for the press that an action is to have.
    Bind(input::Action),
    Cancel,
    Reset,
    Back,
}

#[derive(Default)]
pub struct Keys {
    /// The action that the next press is given to.
    waiting: Option<input::Action>,
    waited: f64,
    menu: Menu,
}

impl Interface for Keys {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let about = match self.waiting {
            Some(_) => t!("keys-waiting"),
            None => t!("keys-about"),
        };
        let (width, across) = if canvas.size().x > 950.0 {
            (920.0, 3)
        } else if !canvas.is_upright() {
            (620.0, 3)
        } else {
            (620.0, 2)
        };
        let height = pitch(canvas) * (input::Action::BINDABLE.len() + 2).div_ceil(across) as f32;
        let area = page::open(canvas, &t!("keys"), vec2(width, height), &about);
        let scheme = cx.settings.controls;
        let bindings = &cx.settings.bindings;
        let value = |action| match bindings.button(action) {
            _ if self.waiting == Some(action) => t!("keys-press-now"),
            Some(button) => t!(
                "keys-both",
                key = bindings.key(action, scheme),
                button = button
            ),
            None => bindings.key(action, scheme),
        };
        let mut items =
            Vec::from(input::Action::BINDABLE.map(|(action, _)| {
                Item::Value(action.title(), value(action), Action::Bind(action))
            }));
        items.extend([
            Item::Button(t!("keys-reset"), Action::Reset),
            match self.waiting {
                Some(_) => Item::Button(t!("cancel"), Action::Cancel),
                None => Item::Button(t!("back"), Action::Back),
            },
        ]);
        let is_tapped_away = self.waiting.is_some() && canvas.surface().is_clicked;
        let chosen = self.menu.show(
            canvas,
            input,
            &rows(canvas, area.min, width, across, items),
            Some(Action::Back),
        );
        chosen.or(is_tapped_away.then_some(Action::Cancel))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        (self.waiting, self.waited) = (None, 0.0);
        match action {
            Action::Bind(action) => self.waiting = Some(action),
            Action::Cancel => {}
            Action::Reset => {
                cx.change_settings(|settings| settings.bindings = Default::default())?
            }
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for Keys {
    fn update(&mut self, cx: &mut Context, input: &mut Input, seconds: f64) -> Next {
        self.waited += without_stall(seconds);
        self.waiting.take_if(|_| self.waited > PATIENCE);
        let Some((action, source)) = self.waiting.zip(input.pressed()) else {
            return stay();
        };
        let is_escape = input.menu_keys().any(|key| key == MenuKey::Back);
        input.consume();
        self.waiting = None;
        if !Bindings::is_bindable(source) {
            if !is_escape {
                cx.tell(t!("keys-reserved"));
            }
            return stay();
        }
        let scheme = cx.settings.controls;
        if let Some(other) = cx.settings.bindings.clone().bind(action, source, scheme) {
            cx.tell(t!(
                "keys-swapped",
                action = other.action.title(),
                key = other.now
            ));
        }
        cx.change_settings(|settings| _ = settings.bindings.bind(action, source, scheme))?;
        stay()
    }

    fn role(&self) -> Role {
        if self.waiting.is_some() {
            Role::Capturing
        } else {
            Role::Menu
        }
    }
}
