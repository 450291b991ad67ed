//! The settings, and the keys.

use super::menu::{Item, grid, paired, pitch};
use super::{Canvas, Choice, Menu, page, words};
use crate::Screen;
use crate::input::{Action, Bindings, Input};
use crate::knobs::PAGES;
use crate::settings::Settings;
use eframe::egui::{Rect, vec2};

const WIDTH: f32 = 610.0;

/// Also returns the site's address, if that was typed in.
pub fn options(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    settings: &Settings,
    (page, back): (usize, Choice),
) -> (Option<Choice>, Option<String>) {
    let (name, knobs) = PAGES[page % PAGES.len()];
    let words: Vec<_> = knobs.iter().map(|knob| knob.words(settings)).collect();
    let about = menu
        .focus()
        .checked_sub(PAGES.len())
        .and_then(|knob| words.get(knob))
        .map_or("", |words| words.2);
    let area = page::open(
        canvas,
        &format!("Settings: {name}"),
        vec2(WIDTH, 5.0 * pitch(canvas) + 20.0),
        about,
    );
    let tabs = PAGES
        .iter()
        .enumerate()
        .map(|(index, page)| Item::Button(page.0, Choice::Page(index)));
    let mut items = grid(
        area.with_max_y(area.top() + pitch(canvas))
            .expand2(vec2(6.0, 0.0)),
        [PAGES.len(), 1],
        tabs,
    );
    let mut rest: Vec<Item> = knobs
        .iter()
        .zip(&words)
        .map(|(&knob, words)| {
            Item::Setting(
                words.0,
                &words.1,
                [-1, 1].map(|step| Choice::Turn(knob, step)),
            )
        })
        .collect();
    rest.extend((page == 0).then_some(Item::Button("Keys", Choice::Open(Screen::Keys))));
    rest.push(Item::Button("Back", back));
    items.extend(paired(
        canvas,
        (area.min + vec2(0.0, pitch(canvas) + 16.0), WIDTH, 0),
        &rest,
    ));
    let field = Rect::from_min_size(
        area.left_bottom() - vec2(0.0, pitch(canvas)),
        vec2(WIDTH, 60.0),
    );
    let site = (page == 0)
        .then(|| canvas.field(field, "Site address, to share whole links", &settings.site))
        .flatten();
    (menu.show_placed(canvas, input, &items, Some(back)), site)
}

/// `waiting` is the action that the next press is given to.
pub fn keys(
    canvas: &Canvas,
    menu: &mut Menu,
    input: &Input,
    bindings: &Bindings,
    waiting: Option<Action>,
) -> Option<Choice> {
    let about = if waiting.is_some() {
        "Press a key or a pad's button. Escape keeps it as it is."
    } else {
        "With one button, any key that is not rescue or restart goes."
    };
    let area = page::open(canvas, "Keys", vec2(WIDTH, 6.0 * pitch(canvas)), about);
    let value = |action| match bindings.button(action) {
        _ if waiting == Some(action) => "Press it now".to_owned(),
        Some(button) => format!("{}, {button}", bindings.key(action)),
        None => bindings.key(action).to_owned(),
    };
    let words =
        Action::BINDABLE.map(|(action, name)| (action, words::capitalised(name), value(action)));
    let mut items: Vec<Item> = words
        .iter()
        .map(|(action, name, value)| Item::Setting(name, value, [Choice::Bind(Some(*action)); 2]))
        .collect();
    items.extend([
        Item::Button("Usual keys", Choice::Bind(None)),
        Item::Button("Back", Choice::Options),
    ]);
    menu.show_paired(
        canvas,
        input,
        (area.min, WIDTH, 0),
        &items,
        Some(Choice::Options),
    )
}
