//! The settings, a page at a time.

mod calibration;
mod keys;
mod preference;
mod site;

pub use calibration::Calibration;
pub use keys::Keys;
pub use site::Site;

use crate::app::settings::Settings;
use crate::app::{Context, Interface, Next, Screen, pop, push, stay};
use crate::audio::{Listener, Soundscape};
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page};
use calibration::Sense;
use eframe::egui::{Rect, vec2};
use preference::Preference;
use switchback_content::saves::load_settings;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Page {
    #[default]
    Driving,
    Timing,
    Sound,
    Picture,
    Access,
}

impl Page {
    const ALL: [Self; 5] = [
        Self::Driving,
        Self::Timing,
        Self::Sound,
        Self::Picture,
        Self::Access,
    ];

    fn title(self) -> String {
        match self {
            Self::Driving => t!("page-driving"),
            Self::Timing => t!("page-timing"),
            Self::Sound => t!("page-sound"),
            Self::Picture => t!("page-picture"),
            Self::Access => t!("page-access"),
        }
    }

    fn preferences(self) -> &'static [Preference] {
        use Preference::*;
        match self {
            Self::Driving => &[Controls, Camera, Guide, Ghost],
            Self::Timing => &[AutoBoost, ScreenDelay, SoundDelay],
            Self::Sound => &[Engines, Effects, Music],
            Self::Picture => &[Quality, Size, Units, Language],
            Self::Access => &[Scan, Throttle, Speed, Motion],
        }
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Page(Page),
    Step(Preference, isize),
    Calibrate(Sense),
    Keys,
    Site,
    Reset,
    Back,
}

#[derive(Default)]
pub struct SettingsScreen {
    page: Page,
    menu: Menu,
    /// The settings' file cannot be read, so no change to it is kept.
    is_damaged: bool,
}

/// Draws what a setting is for beside it, since a finger cannot point at one without changing it.
fn help(canvas: &Canvas, place: Rect, text: &str) {
    let width = place.width() - 28.0;
    let fits = |size: &f32| canvas.measure_wrapped(text, *size, width).y <= place.height();
    let size = [19.0, 17.0, 15.0].into_iter().find(fits).unwrap_or(13.0);
    let top = (place.height() - canvas.measure_wrapped(text, size, width).y) / 2.0;
    canvas.plate(place, GLASS.gamma_multiply(0.75));
    canvas.wrapped(place.min + vec2(16.0, top), text, size, width, WHITE);
    canvas.label(place, text);
}

impl Interface for SettingsScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (pitch, width) = (pitch(canvas), (canvas.size().x - 30.0).min(920.0));
        let row = if canvas.is_upright() {
            1.25 * pitch
        } else {
            pitch
        };
        let heading = t!("settings-heading", page = self.page.title());
        let area = page::open(
            canvas,
            &heading,
            vec2(width, 2.0 * pitch + 4.0 * row + 24.0),
            "",
        );
        let tabs = Page::ALL.map(|page| Item::Button(page.title(), Action::Page(page)));
        let mut items = rows(canvas, area.min, width, tabs.len(), tabs.into());
        for (index, &preference) in (0_u8..).zip(self.page.preferences()) {
            let corner = area.min + vec2(0.0, pitch + 12.0 + row * f32::from(index));
            let place = Rect::from_min_size(corner, vec2(width, row)).shrink2(vec2(6.0, 4.0));
            let (setting, about) = place.split_left_right_at_x(place.left() + 280.0);
            help(
                canvas,
                about.with_min_x(about.left() + 14.0),
                &preference.about(),
            );
            let steps = [-1, 1].map(|step| Action::Step(preference, step));
            items.push((
                setting,
                Item::Setting(preference.caption(), preference.value(&cx.settings), steps),
            ));
        }
        let mut buttons = Vec::new();
        if self.page == Page::Driving {
            buttons.push(Item::Button(t!("keys"), Action::Keys));
            // A page knows its own address.
            if cx.host.address().is_none() {
                buttons.push(Item::Button(t!("setting-site"), Action::Site));
            }
        }
        if self.page == Page::Timing {
            buttons.push(Item::Button(
                t!("calibrate-screen"),
                Action::Calibrate(Sense::Eye),
            ));
            buttons.push(Item::Button(
                t!("calibrate-sound"),
                Action::Calibrate(Sense::Ear),
            ));
        }
        if self.is_damaged {
            buttons.push(Item::Button(t!("settings-reset"), Action::Reset));
        }
        buttons.push(Item::Button(t!("back"), Action::Back));
        items.extend(rows(
            canvas,
            area.left_bottom() - vec2(0.0, pitch),
            width,
            buttons.len(),
            buttons,
        ));
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Page(page) => self.page = page,
            Action::Step(preference, step) => {
                // The file gets the value that is shown, whatever the command line put in its place.
                let shown = cx.settings.clone();
                cx.change_settings(|settings| preference.step(&shown, step, settings))?;
            }
            Action::Reset => {
                cx.reset_settings()?;
                self.is_damaged = false;
            }
            Action::Calibrate(sense) => return push(Calibration::new(sense)),
            Action::Keys => return push(Keys::default()),
            Action::Site => return push(Site::default()),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for SettingsScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        self.is_damaged = load_settings::<Settings>(&*cx.files).is_err();
        stay()
    }

    fn soundscape(&self, cx: &mut Context, mut beneath: Soundscape) -> Soundscape {
        if self.page == Page::Sound {
            beneath.engines = Listener::cruising(cx.garage.car().spec());
        }
        beneath
    }
}
