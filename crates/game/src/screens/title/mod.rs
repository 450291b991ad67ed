//! The way in: a grid of tiles over a race among rivals, which also runs behind the menus.

mod logo;
mod more;

pub use more::More;

use crate::GameError;
use crate::app::{Context, Interface, Next, Screen, Viewport, stay};
use crate::audio::{Soundscape, ambience};
use crate::i18n::{self, Language};
use crate::input::Input;
use crate::ui::icons::Icon;
use crate::ui::menu::grid;
use crate::ui::style::GLASS;
use crate::ui::{Canvas, Item, Menu};
use crate::view::camera::View;
use crate::view::race::PresentedRace;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Align2, Rect, pos2, vec2};

/// The race time at which the race behind the title starts.
const START: f64 = 4.0;

/// A way to another screen.
pub struct Tile {
    icon: Icon,
    label: String,
    about: String,
    open: fn(&mut Context) -> Next,
}

impl Tile {
    pub fn new(icon: Icon, label: String, about: String, open: fn(&mut Context) -> Next) -> Self {
        Self {
            icon,
            label,
            about,
            open,
        }
    }
}

/// Tiles in rows of three that fill an area. Each one's action is its index, counted from `first`.
fn tile_grid(area: Rect, tiles: &[Tile], first: usize) -> Vec<(Rect, Item<usize>)> {
    let item = |(index, tile): (usize, &Tile)| Item::Tile(tile.label.clone(), tile.icon, index);
    grid(
        area,
        3,
        tiles.len().div_ceil(3),
        (first..).zip(tiles).map(item),
    )
}

pub struct Title {
    /// The first is the one best thing to do next, and the second shares its row.
    tiles: Vec<Tile>,
    /// These give the tiles afresh, since the best thing and the language can change.
    offer: fn(&Context) -> Tile,
    others: fn() -> Vec<Tile>,
    /// That in which the tiles are worded.
    language: Language,
    menu: Menu,
    /// It is started only when it is first seen, which after a link may be never.
    race: Option<PresentedRace>,
    /// The revision of the lobby that `race` was started from.
    revision: u64,
    is_on_top: bool,
    /// The tile that was picked before the rest of the program had come.
    awaited: Option<usize>,
}

fn background(cx: &mut Context) -> Result<PresentedRace, GameError> {
    // A field that has no room on this track is the concern of the menu that races it.
    let mut race = cx.lobby.grid(&mut cx.garage).or_else(|_| {
        let mut alone = cx.lobby.entry().clone();
        alone.cars = 1;
        cx.garage.grid(&alone)
    })?;
    race.run_to(START);
    Ok(race)
}

impl Title {
    pub fn new(cx: &Context, offer: fn(&Context) -> Tile, others: fn() -> Vec<Tile>) -> Self {
        Self {
            tiles: Vec::new(),
            language: i18n::language(),
            offer,
            others,
            menu: Menu::default(),
            race: None,
            revision: cx.lobby.revision(),
            is_on_top: false,
            awaited: None,
        }
    }

    fn refresh_tiles(&mut self, cx: &Context) {
        self.tiles = (self.others)();
        self.tiles.insert(0, (self.offer)(cx));
        self.language = i18n::language();
    }

    /// Runs the race on, and starts another when it ends or the menus have picked another.
    fn run(&mut self, cx: &mut Context, seconds: f64) {
        let is_over = self.race.as_ref().is_none_or(|race| race.race().is_over());
        if self.revision != cx.lobby.revision() || is_over {
            self.revision = cx.lobby.revision();
            let started = background(cx).map(|race| self.race = Some(race));
            cx.report(started);
        }
        if let Some(race) = &mut self.race {
            race.is_steady = cx.settings.reduced_motion;
            race.run(seconds);
        }
    }
}

impl Interface for Title {
    /// The index of a tile.
    type Action = usize;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<usize> {
        let size = canvas.size();
        let is_upright = size.x < size.y;
        let (corner, left, width) = if is_upright {
            (
                pos2((size.x - logo::SIZE.x) / 2.0, 0.06 * size.y),
                size.x / 2.0 - 300.0,
                600.0,
            )
        } else {
            (pos2(50.0, 16.0), 34.0, 480.0)
        };
        logo::draw(canvas, corner);
        let area = Rect::from_min_size(pos2(left, size.y - 458.0), vec2(width, 442.0));
        let (at, anchor, room) = if is_upright {
            (
                area.center_top() - vec2(0.0, 22.0),
                Align2::CENTER_BOTTOM,
                width - 40.0,
            )
        } else {
            (
                size.to_pos2() - vec2(44.0, 40.0),
                Align2::RIGHT_BOTTOM,
                (size.x - width - 130.0).max(90.0),
            )
        };
        let mut about = self.tiles[self.menu.focus()].about.clone();
        if self.awaited.is_some() {
            about = t!("site-loading");
        } else if self.menu.focus() == 0 {
            let hint = if input.has_touch {
                t!("title-one-switch-touch")
            } else {
                t!("title-one-switch")
            };
            about = format!("{about}\n{hint}");
        }
        canvas.paragraph_within(at, anchor, &about, room, GLASS);
        let (top, rest) = area.split_top_bottom_at_y(area.top() + 88.0);
        let (wide, beside) = top.split_left_right_at_fraction(2.0 / 3.0);
        let mut items = grid(
            wide,
            1,
            1,
            [Item::Value(t!("offer"), self.tiles[0].label.clone(), 0)],
        );
        items.extend(grid(
            beside,
            1,
            1,
            [Item::Tile(
                self.tiles[1].label.clone(),
                self.tiles[1].icon,
                1,
            )],
        ));
        items.extend(tile_grid(rest, &self.tiles[2..], 2));
        self.menu.show(canvas, input, &items, None)
    }

    fn act(&mut self, cx: &mut Context, tile: usize) -> Next {
        self.awaited = Some(tile).filter(|_| tile > 0 && !cx.host.is_whole());
        if self.awaited.is_some() {
            return stay();
        }
        (self.tiles[tile].open)(cx)
    }
}

impl Screen for Title {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        self.refresh_tiles(cx);
        (self.menu, self.is_on_top, self.awaited) = (Menu::default(), true, None);
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) -> Next {
        // A page's catalogue can come late.
        if self.language != i18n::language() {
            self.refresh_tiles(cx);
        }
        self.run(cx, seconds);
        match self.awaited.take_if(|_| cx.host.is_whole()) {
            Some(tile) => (self.tiles[tile].open)(cx),
            None => stay(),
        }
    }

    fn prepare_picture(&mut self, cx: &mut Context) {
        self.run(cx, 0.0);
    }

    fn update_behind(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) {
        self.is_on_top = false;
        self.run(cx, seconds);
    }

    fn viewports<'a>(&'a self, cx: &'a Context, aspect: f32) -> Vec<Viewport<'a>> {
        let Some(race) = &self.race else {
            return Vec::new();
        };
        let view = if self.is_on_top && !cx.settings.reduced_motion {
            View::Tv
        } else {
            View::Chase
        };
        let mut camera = race.own().camera(view, aspect);
        if self.is_on_top {
            // The car goes where the tiles are not: to the right of them, or above them.
            let reach = libm::tanf(camera.field_of_view / 2.0);
            let right = camera.forward.cross(camera.up).normalize_or_zero();
            camera.forward -= if aspect > 1.0 {
                right * 0.42 * reach * aspect
            } else {
                camera.up * 0.15 * reach
            };
        }
        Viewport::whole(Subject::Race(race.own(), Overlay::default()), camera)
    }

    fn soundscape(&self, _: &mut Context, silence: Soundscape) -> Soundscape {
        self.race
            .as_ref()
            .map_or(silence, |race| ambience(race.setting.theme, 0.0))
    }

    fn skip_to(&mut self, cx: &mut Context, time: f64) -> Next {
        self.run(cx, 0.0);
        if let Some(race) = &mut self.race {
            race.run_to(time);
        }
        stay()
    }
}
