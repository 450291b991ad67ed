//! The player's car on a turntable, and the way to the playground, where a car or a rival is tuned.

mod curve_editor;
mod playground;
mod rival_list;
mod rival_trial;
mod rival_tuner;
mod tuning;
mod wardrobe;

pub use playground::Playground;
pub use rival_list::RivalList;
pub use rival_trial::RivalTrial;
pub use wardrobe::Wardrobe;

use super::belongings::Belongings;
use crate::app::{Context, Interface, Next, Screen, Viewport, pop, push, stay, without_stall};
use crate::audio::Soundscape;
use crate::i18n::names;
use crate::input::Input;
use crate::ui::menu::{pitch, rows};
use crate::ui::style::{GLASS, INK, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu};

use crate::view::showroom::{Exhibit, Showroom};
use eframe::egui::{Align2, Pos2, Rect, pos2, vec2};
use switchback_content::saves::Category;
use switchback_sim::CarSpec;

#[derive(Clone, Copy)]
pub enum Action {
    Car(isize),
    Playground,
    Wardrobe,
    Keep,
    Revert,
    Cars,
    Rivals,
    Back,
}

#[derive(Default)]
pub struct GarageScreen {
    showroom: Showroom,
    menu: Menu,
}

impl GarageScreen {
    fn show_car(&mut self, cx: &Context) {
        let tuner = &cx.garage.tuner;
        let car = Exhibit {
            spec: tuner.car().spec().clone(),
            model: tuner.model().clone(),
            livery: cx.own_livery(),
        };
        self.showroom = Showroom::of(car, cx.settings.reduced_motion);
    }
}

/// A row of bars that sum a car up, from its top left corner.
fn ratings(canvas: &Canvas, car: &CarSpec, corner: Pos2) {
    let [front, rear] = car.axles();
    let drive: f32 = car
        .axles()
        .iter()
        .filter(|axle| axle.powered)
        .map(|axle| axle.drive)
        .sum();
    let bars = [
        (t!("speed"), (car.body().top_speed - 30.0) / 28.0),
        (t!("rating-power"), drive / 16.0),
        (t!("rating-grip"), (front.grip.min(rear.grip) - 0.8) / 1.3),
        (t!("rating-off-road"), 0.15 + car.body().off_road),
    ];
    for (index, (label, fraction)) in bars.into_iter().enumerate() {
        let place =
            Rect::from_min_size(corner + vec2(157.0 * index as f32, 0.0), vec2(148.0, 54.0));
        let bar = place
            .with_min_y(place.top() + 22.0)
            .shrink2(vec2(16.0, 10.0));
        let eighths = (8.0 * fraction).round().clamp(1.0, 8.0);
        canvas.plate(place, INK);
        canvas.fitted(
            place.min + vec2(20.0, 17.0),
            Align2::LEFT_CENTER,
            &label.to_uppercase(),
            14.0,
            120.0,
            MIST,
        );
        canvas.plate(bar.shrink2(vec2(0.0, 4.0)), MIST);
        canvas.plate(
            bar.with_max_x(bar.left() + bar.width() * eighths / 8.0),
            YELLOW,
        );
        canvas.label(
            place,
            &t!("rating", label = label, eighths = eighths as u32),
        );
    }
}

impl Interface for GarageScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, car) = (canvas.size(), cx.garage.car().spec());
        let (name, top) = (
            names::name(car.name()),
            if size.x < size.y { 0.12 * size.y } else { 14.0 },
        );
        let heading = name.to_uppercase();
        canvas.shout(
            pos2(size.x / 2.0, top),
            Align2::CENTER_TOP,
            &heading,
            canvas.size_to_fit(&heading, 64.0, 600.0),
            WHITE,
        );
        let width = canvas.measure(&heading, 64.0).min(600.0);
        canvas.label(
            Rect::from_center_size(pos2(size.x / 2.0, top + 38.0), vec2(width, 60.0)),
            &t!("screen-heading", heading = &heading),
        );
        if !car.about().is_empty() {
            canvas.paragraph(
                pos2(size.x / 2.0, top + 92.0),
                Align2::CENTER_TOP,
                &names::about(car),
                GLASS,
            );
        }
        let mut items = vec![
            Item::Setting(t!("car"), name, [-1, 1].map(Action::Car)),
            Item::Button(t!("playground"), Action::Playground),
            Item::Button(t!("wardrobe"), Action::Wardrobe),
        ];
        if cx.garage.tuner.has_changes() {
            items.extend([
                Item::Button(t!("save"), Action::Keep),
                Item::Button(t!("revert"), Action::Revert),
            ]);
        }
        items.extend([
            Item::Button(t!("your-cars"), Action::Cars),
            Item::Button(t!("your-rivals"), Action::Rivals),
            Item::Button(t!("back"), Action::Back),
        ]);
        let (width, across) = if size.x > 1100.0 {
            (
                size.x.min(1280.0) - 40.0,
                if items.len() > 6 { 4 } else { items.len() },
            )
        } else {
            (630.0, if canvas.is_upright() { 2 } else { 3 })
        };
        let top = size.y - 12.0 - pitch(canvas) * items.len().div_ceil(across) as f32;
        ratings(canvas, car, pos2(size.x / 2.0 - 309.0, top - 58.0));
        let items = rows(
            canvas,
            pos2((size.x - width) / 2.0, top),
            width,
            across,
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Car(step) => {
                let swapped = cx.swap_car(step);
                self.show_car(cx);
                swapped.and_then(|()| stay())
            }
            Action::Playground => push(Playground::new(cx)?),
            Action::Wardrobe => push(Wardrobe::default()),
            Action::Keep => cx.save_car().and_then(|()| stay()),
            Action::Revert => {
                cx.garage.tuner.revert(&*cx.files)?;
                self.show_car(cx);
                stay()
            }
            Action::Cars => push(Belongings::of(Category::Cars)),
            Action::Rivals => push(RivalList::default()),
            Action::Back => pop(),
        }
    }
}

impl Screen for GarageScreen {
    fn is_singleton(&self) -> bool {
        true
    }

    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.garage.reload();
        self.show_car(cx);
        stay()
    }

    fn update(&mut self, _: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.showroom.time += without_stall(seconds);
        stay()
    }

    fn viewports<'a>(&'a self, _: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        Viewport::showroom(&self.showroom, aspect)
    }

    fn soundscape(&self, _: &mut Context, beneath: Soundscape) -> Soundscape {
        Soundscape {
            crowd: 0.4,
            ..beneath
        }
    }
}
