//! The cups: picking one, its races, its points and its podium.

mod own;
mod podium;
mod restart;
mod round;
mod standings;

pub use standings::Standings;
#[cfg(test)]
pub use {
    own::{CupMaker, OwnCups},
    podium::Podium,
    restart::Restart,
};

use crate::GameError;
use crate::app::{Context, Interface, Next, Screen, Transition, pop, push, stay};
use crate::i18n::{self, format};
use crate::input::Input;
use crate::ui::menu::{self, cells, pitch};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::style::{INK, MIST, WHITE, YELLOW};
use crate::ui::{Canvas, Item, Menu, icons, page};
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::load_track;
use switchback_content::rules::{Cup, CupRun};
use switchback_content::saves::Progress;

#[derive(Clone, Copy)]
pub enum Action {
    Race(&'static Cup),
    Standings(&'static Cup),
    Own,
    Back,
}

#[derive(Default)]
pub struct Cups {
    /// The tracks of every cup, in order.
    tracks: Vec<TrackPreview>,
    menu: Menu,
}

fn title(cup: &Cup) -> String {
    match cup.is_own() {
        true => cup.title.to_string(),
        false => i18n::term("cup", &cup.name),
    }
}

/// How the player stands in a cup.
fn status(cup: &Cup, progress: &Progress) -> String {
    let run = progress.run(cup);
    match (run.round(), progress.place(cup)) {
        (0, None) => t!("cup-rivals", level = i18n::term("level", &cup.level)),
        (0, Some(place)) => t!("cup-best", place = format::ordinal(place)),
        (round, _) => {
            let points: u32 = (0..round)
                .map(|round| run.points(round, run.player()))
                .sum();
            t!(
                "cup-go-on",
                number = round + 1,
                points = t!("cup-points", points = points),
                place = format::ordinal(run.place())
            )
        }
    }
}

/// The standings of the first cup once rivals have raced all of it, for a screenshot.
pub fn raced_by_rivals(cx: &mut Context) -> Result<Standings, GameError> {
    let mut run = CupRun::new(&Cup::ALL[0]);
    loop {
        let mut race = cx.garage.grid(&run.entry(&*cx.files)?)?;
        race.run_to(f64::INFINITY);
        run.score(race.race().standings());
        if run.is_over() {
            return Ok(Standings::new(run, race));
        }
    }
}

fn card(canvas: &Canvas, place: Rect, cup: &Cup, progress: &Progress, tracks: &[TrackPreview]) {
    let accent = if progress.place(cup) == Some(1) {
        YELLOW
    } else {
        MIST
    };
    let room = place.width() - 90.0;
    canvas.block(place, INK);
    icons::draw_at(
        canvas,
        icons::TROPHY,
        place.min + vec2(38.0, 40.0),
        2.4,
        accent,
    );
    canvas.fitted(
        place.min + vec2(76.0, 28.0),
        Align2::LEFT_CENTER,
        &title(cup).to_uppercase(),
        26.0,
        room,
        WHITE,
    );
    canvas.fitted(
        place.min + vec2(76.0, 57.0),
        Align2::LEFT_CENTER,
        &status(cup, progress),
        18.0,
        room,
        accent,
    );
    let (columns, rows) = if place.width() > 2.4 * place.height() {
        (4, 1)
    } else {
        (2, 2)
    };
    let frames = cells(
        place.with_min_y(place.top() + 80.0).shrink(4.0),
        columns,
        rows,
    );
    for (frame, track) in frames.zip(tracks) {
        picture(canvas, frame, track);
    }
}

impl Interface for Cups {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, count) = (canvas.size(), Cup::ALL.len());
        let under_way = Cup::ALL
            .iter()
            .filter(|cup| cx.progress.run(cup).round() > 0);
        let mut buttons: Vec<_> = under_way
            .map(|cup| Item::Value(title(cup), t!("cup-standings"), Action::Standings(cup)))
            .collect();
        buttons.extend([
            Item::Button(t!("cups-own"), Action::Own),
            Item::Button(t!("back"), Action::Back),
        ]);
        let across = buttons.len().min(if size.x < size.y { 3 } else { 6 });
        let below = pitch(canvas) * buttons.len().div_ceil(across) as f32;
        let (columns, rows, height) = if size.x < size.y {
            (
                1,
                count,
                (size.y - page::headroom(canvas) - 20.0).min(1100.0),
            )
        } else {
            (count, 1, 390.0 + below)
        };
        let area = page::open(
            canvas,
            &t!("tile-cups"),
            vec2((size.x - 40.0).min(1240.0), height),
            "",
        );
        let item = |(place, cup): (Rect, &'static Cup)| {
            let label = t!(
                "cup-card",
                cup = title(cup),
                status = status(cup, &cx.progress)
            );
            (place.shrink(4.0), Item::Card(label, Action::Race(cup)))
        };
        let cards = cells(area.with_max_y(area.bottom() - below - 6.0), columns, rows);
        let mut items: Vec<_> = cards.zip(Cup::ALL).map(item).collect();
        let width = (330.0 * across as f32).min(area.width());
        let corner = area.center_bottom() - vec2(width / 2.0, below);
        items.extend(menu::rows(canvas, corner, width, across, buttons));
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for (((place, _), cup), tracks) in items
            .iter()
            .zip(Cup::ALL)
            .zip(self.tracks.chunks(Cup::ROUNDS))
        {
            card(canvas, *place, cup, &cx.progress, tracks);
        }
        chosen
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Race(cup) => {
                cx.reload_progress();
                let run = cx.progress.run(cup);
                Ok(Transition::Push(vec![round::enter(cx, run)?]))
            }
            Action::Standings(cup) => {
                let run = cx.progress.run(cup);
                let mut entry = run.entry(&*cx.files)?;
                entry.own_car = Some(cx.garage.car().clone());
                push(Standings::new(run, cx.garage.grid(&entry)?))
            }
            Action::Own => push(own::OwnCups::default()),
            Action::Back => pop(),
        }
    }
}

impl Screen for Cups {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        if self.tracks.is_empty() {
            for name in Cup::ALL.iter().flat_map(Cup::tracks) {
                self.tracks
                    .push(TrackPreview::new(load_track(&*cx.files, name)?));
            }
        }
        // The cup to offer is one that is under way, or else the first that has not been won.
        let under_way = Cup::ALL
            .iter()
            .position(|cup| cx.progress.run(cup).round() > 0);
        let unwon = Cup::ALL
            .iter()
            .position(|cup| cx.progress.place(cup) != Some(1));
        self.menu = Menu::at(under_way.or(unwon).unwrap_or(0));
        stay()
    }
}
