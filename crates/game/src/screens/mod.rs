//! Every screen, a folder each, and the tiles that open them from the title and from More.

pub mod belongings;
pub mod board;
pub mod career;
pub mod cups;
pub mod daily;
pub mod director;
pub mod editor;
pub mod finale;
pub mod gallery;
pub mod garage;
mod incoming;
mod launch;
pub mod online;
pub mod party;
pub mod piece;
pub mod player;
pub mod race;
pub mod replays;
pub mod results;
pub mod road;
pub mod settings;
pub mod share;
pub mod title;
pub mod venues;

pub use launch::start;

use crate::app::notices::Download;
use crate::app::race_choices::RaceMenu;
use crate::app::seeds::today;
use crate::app::{Context, Next, Transition, pop, push, stay};
use crate::i18n::{self, names};
use crate::ui::icons;
use switchback_content::Mode;
use switchback_content::career::CareerEvent;
use switchback_content::rules::Cup;
use title::{More, Tile};

/// Goes to where a menu's track or its road is picked.
fn set_up(cx: &mut Context, menu: RaceMenu) -> Next {
    cx.lobby.open(menu);
    if cx.lobby.entry().mode.has_track() {
        push(venues::Venues::to_race())
    } else {
        push(road::Road::default())
    }
}

/// The career's next event, unless today's road comes first. It does for a player who has a streak or has finished a cup,
/// is in the middle of none and has not raced it yet, and for one who has every star.
fn next_event(cx: &Context) -> Option<CareerEvent> {
    let is_busy = |event: &CareerEvent| matches!(event, CareerEvent::Cup(cup) if cx.progress.run(cup).round() > 0);
    let is_daily_due = cx.dailies.result(today()).is_none()
        && (cx.dailies.streak(today()) > 0
            || Cup::ALL.iter().any(|cup| cx.progress.place(cup).is_some()));
    cx.career
        .next(&cx.progress)
        .filter(|event| is_busy(event) || !is_daily_due)
}

/// The one best thing to do next.
fn offer(cx: &Context) -> Tile {
    let (label, about) = match (next_event(cx), cx.dailies.streak(today())) {
        (Some(event), _) => (
            i18n::career::event(event),
            i18n::career::next_reward(cx.career.total()).filter(|_| cx.progress.has_raced),
        ),
        (None, 0) => (t!("tile-daily"), Some(t!("tile-daily-about"))),
        (None, days) => (t!("tile-daily"), Some(t!("offer-streak", count = days))),
    };
    Tile::new(
        icons::PLAY,
        label,
        about.unwrap_or_else(|| t!("offer-first")),
        |cx| match next_event(cx) {
            Some(event) => push(career::Briefing::next(event)),
            None => push(daily::DailyScreen::default()),
        },
    )
}

#[rustfmt::skip]
fn title_tiles() -> Vec<Tile> {
    vec![
        Tile::new(icons::GLOBE, t!("online"), t!("tile-online-about"), |_| push(online::OnlineScreen::default())),
        Tile::new(icons::TROPHY, t!("tile-career"), t!("tile-career-about"),
            |_| push(career::CareerScreen::default())),
        Tile::new(icons::FLAG, t!("tile-quick-race"), t!("tile-quick-race-about"),
            |cx| set_up(cx, RaceMenu::QuickRace)),
        Tile::new(icons::CLOCK, names::mode(Mode::TimeTrial), t!("tile-time-trial-about"),
            |cx| set_up(cx, RaceMenu::TimeTrial)),
        Tile::new(icons::BOOST, names::mode(Mode::Sprint), t!("tile-sprint-about"),
            |cx| set_up(cx, RaceMenu::Sprint)),
        Tile::new(icons::HEART, names::mode(Mode::Survival), t!("tile-survival-about"),
            |cx| set_up(cx, RaceMenu::Survival)),
        Tile::new(icons::CALENDAR, t!("tile-daily"), t!("tile-daily-about"),
            |_| push(daily::DailyScreen::default())),
        Tile::new(icons::PEOPLE, t!("party"), t!("tile-party-about"),
            |_| push(party::PartyLobby::default())),
        Tile::new(icons::CAR, t!("tile-garage"), t!("tile-garage-about"),
            |_| push(garage::GarageScreen::default())),
        Tile::new(icons::PEN, t!("tile-editor"), t!("tile-editor-about"),
            |cx| push(editor::EditorScreen::last(cx))),
        Tile::new(icons::CAMERA, t!("replays"), t!("tile-replays-about"),
            |_| push(replays::Replays::default())),
        Tile::new(icons::SLIDERS, t!("settings"), t!("tile-settings-about"),
            |_| push(settings::SettingsScreen::default())),
        Tile::new(icons::DOTS, t!("more"), t!("tile-more-about"),
            |_| push(More::new(more_tiles()))),
    ]
}

#[rustfmt::skip]
fn more_tiles() -> Vec<Tile> {
    vec![
        Tile::new(icons::PASTE, t!("tile-paste"), t!("tile-paste-about"),
            |cx| { cx.ask_to_paste(); stay() }),
        Tile::new(icons::FOLDER, t!("open-file"), t!("tile-open-about"),
            |cx| { cx.host.pick_file(); stay() }),
        Tile::new(icons::SAVE, t!("tile-export"), t!("tile-export-about"),
            |cx| { cx.download(Download::Backup)?; stay() }),
        Tile::new(icons::PEN, t!("tracks"), t!("tile-tracks-about"),
            |_| push(editor::TrackList::default())),
        Tile::new(icons::CRANE, t!("tile-director"), t!("tile-director-about"),
            |cx| Ok(Transition::Push(vec![director::last(cx)]))),
        Tile::new(icons::TROPHY, t!("tile-finale"), t!("tile-finale-about"),
            |cx| push(finale::Finale::built_in(cx)?)),
        Tile::new(icons::FRAME, t!("tile-full-screen"), t!("tile-full-screen-about"),
            |cx| { cx.host.toggle_full_screen(&cx.window); stay() }),
        Tile::new(icons::BACK, t!("back"), t!("tile-back-about"),
            |_| pop()),
        // A page cannot close itself.
        #[cfg(not(target_arch = "wasm32"))]
        Tile::new(icons::CROSS, t!("tile-quit"), t!("tile-quit-about"),
            |cx| { cx.is_quitting = true; stay() }),
    ]
}
