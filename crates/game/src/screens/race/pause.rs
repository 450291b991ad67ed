//! The menu over a race that has been stopped.

use crate::app::{Context, Interface, Next, Pasting, Screen, pop, push, stay};
use crate::i18n::names;
use crate::input::{self, Input};
use crate::screens::settings::SettingsScreen;
use crate::ui::menu::{paired, pitch};
use crate::ui::{Canvas, Item, Menu, hud, page};
use eframe::egui::vec2;
use std::cell::Cell;
use std::rc::Rc;

/// What the race is to do when the menu closes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Resume,
    Restart,
    /// Resume, with a panel opened or closed.
    Tuning,
    Debug,
    Leave,
    /// Go back to the screen that opened the race.
    Back,
    /// Open the menu, since the race was covered by some other screen.
    StayPaused,
}

#[derive(Clone, Copy)]
pub enum Action {
    Close(Order),
    Camera(isize),
    Settings,
    Car(isize),
    Controls,
}

pub struct Pause {
    /// What the race beneath reads when the menu closes.
    order: Rc<Cell<Order>>,
    is_playground: bool,
    /// The [`Screen::back_steps`] of the race beneath.
    race_steps: isize,
    /// One plays, with the controls in the settings.
    is_alone: bool,
    /// The label of the way out, if that does not lead to the title.
    opener: Option<String>,
    menu: Menu,
}

impl Pause {
    pub(super) fn new(
        order: Rc<Cell<Order>>,
        is_playground: bool,
        is_alone: bool,
        opener: Option<String>,
        race_steps: isize,
    ) -> Self {
        Self {
            order,
            is_playground,
            race_steps,
            is_alone,
            opener,
            menu: Menu::default(),
        }
    }
}

impl Interface for Pause {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (scheme, resume) = (cx.settings.controls, Action::Close(Order::Resume));
        let mut items = vec![
            Item::Button(t!("resume"), resume),
            Item::Button(t!("restart"), Action::Close(Order::Restart)),
            Item::Setting(
                t!("camera"),
                cx.settings.camera.title(),
                [-1, 1].map(Action::Camera),
            ),
        ];
        if self.is_alone {
            items.push(Item::Setting(
                t!("controls"),
                scheme.title(),
                [Action::Controls; 2],
            ));
        }
        items.push(Item::Button(t!("settings"), Action::Settings));
        if self.is_playground {
            items.extend([
                Item::Setting(
                    t!("car"),
                    names::name(cx.garage.car().spec().name()),
                    [-1, 1].map(Action::Car),
                ),
                Item::Button(t!("tuning-panel"), Action::Close(Order::Tuning)),
            ]);
        }
        items.extend([
            Item::Button(t!("debug-panel"), Action::Close(Order::Debug)),
            Item::Button(
                self.opener.clone().unwrap_or_else(|| t!("title-screen")),
                Action::Close(Order::Leave),
            ),
        ]);
        let keys = t!(
            "pause-keys",
            rescue = input.bindings.key(input::Action::Rescue, scheme),
            restart = input.bindings.key(input::Action::Restart, scheme)
        );
        let help = if input.has_touch || !self.is_alone {
            String::new()
        } else {
            format!("{}\n{keys}", hud::how_to_drive(scheme, input))
        };
        let whole = 2 - items.len() % 2;
        let height = pitch(canvas) * ((items.len() + whole) / 2) as f32;
        let area = page::open(canvas, &t!("paused"), vec2(560.0, height), &help);
        self.menu.show(
            canvas,
            input,
            &paired(canvas, area.min, area.width(), whole, items),
            Some(resume),
        )
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Close(order) => {
                self.order.set(order);
                return pop();
            }
            Action::Settings => return push(SettingsScreen::default()),
            Action::Camera(step) => cx.step_camera(step)?,
            Action::Car(step) => cx.swap_car(step)?,
            Action::Controls => {
                let other = cx.settings.controls.other();
                cx.change_settings(|settings| settings.controls = other)?;
            }
        }
        stay()
    }
}

impl Screen for Pause {
    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }

    /// Back in a race pauses it, so from here it goes on out. The playground is left by a Back of its own.
    fn back(&mut self, cx: &mut Context) -> Next {
        self.act(
            cx,
            Action::Close(if self.is_playground {
                Order::Resume
            } else {
                Order::Back
            }),
        )
    }

    fn back_steps(&self) -> isize {
        if self.is_playground {
            1
        } else {
            // One Back leaves both this menu and the race.
            1 - self.race_steps
        }
    }
}

impl Order {
    /// The shortcut that does the same, if there is one.
    pub fn action(self) -> Option<crate::input::Action> {
        use crate::input::Action as Shortcut;
        match self {
            Self::Restart => Some(Shortcut::Restart),
            Self::Tuning => Some(Shortcut::Tuning),
            Self::StayPaused => Some(Shortcut::Pause),
            Self::Resume | Self::Debug | Self::Leave | Self::Back => None,
        }
    }
}
