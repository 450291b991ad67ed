//! The question before a cup's points are given up.

use super::{Standings, round};
use crate::app::{Context, Interface, Next, Screen, Transition, replace};
use crate::i18n::career;
use crate::input::Input;
use crate::ui::menu::{paired, pitch};
use crate::ui::{Canvas, Item, Menu, page};
use eframe::egui::vec2;

pub struct Restart {
    /// What it has taken the place of.
    standings: Standings,
    menu: Menu,
}

impl Restart {
    pub fn over(standings: Standings) -> Self {
        Self {
            standings,
            menu: Menu::default(),
        }
    }
}

impl Interface for Restart {
    /// Whether to start again.
    type Action = bool;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<bool> {
        let area = page::open(
            canvas,
            &career::cup_in_series(self.standings.run.cup()),
            vec2(580.0, pitch(canvas)),
            &t!("cup-restart-about"),
        );
        let items = vec![
            Item::Button(t!("cancel"), false),
            Item::Button(t!("cup-restart-now"), true),
        ];
        self.menu.show(
            canvas,
            input,
            &paired(canvas, area.min, area.width(), 0, items),
            Some(false),
        )
    }

    fn act(&mut self, cx: &mut Context, is_sure: bool) -> Next {
        if !is_sure {
            return replace(self.standings.clone());
        }
        let cup = self.standings.run.cup();
        let abandoned = cup.clone();
        cx.reload_progress();
        // Any stars that its wins have earned are stored first.
        cx.change_career(|_| {});
        cx.change_progress(move |progress| progress.abandon(&abandoned));
        Ok(Transition::Replace(round::enter(cx, cx.progress.run(cup))?))
    }
}

impl Screen for Restart {
    fn back(&mut self, cx: &mut Context) -> Next {
        self.act(cx, false)
    }

    fn back_steps(&self) -> isize {
        2
    }
}
