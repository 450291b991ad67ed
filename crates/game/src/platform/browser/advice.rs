//! Keeping a player's things from a browser that may clear them, or that keeps them somewhere else.
//!
//! Nothing here interrupts a race: advice waits for a screen on which the player is at rest.

use super::host;
use crate::app::notices::{Download, Notice};
use crate::app::{Game, Role};
use crate::screens::cups::Standings;
use crate::screens::title::Title;
use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use switchback_content::saves::has_something_to_lose;
use wasm_bindgen::prelude::wasm_bindgen;

/// What a player can do to keep their things.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Advice {
    /// Download a backup, since the browser will not promise to keep the database.
    Export,
    /// Open a backup from Safari, whose storage a home-screen app does not share. This is given
    /// only to a player who has nothing here yet.
    Import,
    /// Nothing: the game has been stored, and now plays offline.
    OfflineReady,
}

/// How far the request for persistent storage has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Persistence {
    NothingToLose,
    /// The files have changed since they were last found to hold nothing worth keeping.
    Unchecked,
    Requested,
}

thread_local! {
    static PERSISTENCE: Cell<Persistence> = const { Cell::new(Persistence::NothingToLose) };
    static WAITING: RefCell<VecDeque<Advice>> = RefCell::default();
}

/// Gives the player some advice, at the next quiet moment.
#[wasm_bindgen]
pub fn advise(advice: Advice) {
    WAITING.with_borrow_mut(|waiting| match advice {
        Advice::OfflineReady => waiting.push_back(advice),
        Advice::Export | Advice::Import => waiting.push_front(advice),
    });
}

/// Notes that what the database holds has changed.
pub fn note_stored() {
    if PERSISTENCE.get() == Persistence::NothingToLose {
        PERSISTENCE.set(Persistence::Unchecked);
    }
}

/// Requests persistent storage, and shows advice that is waiting, if this frame is the time for either.
pub fn give(game: &mut Game) {
    // Firefox answers the request with a prompt, which must not open over a race.
    if PERSISTENCE.get() == Persistence::Unchecked && game.top().role() != Role::Driving {
        if has_something_to_lose(&*game.cx.files) {
            PERSISTENCE.set(Persistence::Requested);
            host::request_persistence();
        } else {
            PERSISTENCE.set(Persistence::NothingToLose);
        }
    }
    // A player who only races cups may not come back to the title before they leave.
    let top: &dyn Any = game.top();
    let is_at_rest = top.is::<Title>() || top.is::<Standings>();
    if !is_at_rest || !game.cx.notices.is_idle() {
        return;
    }
    let notice = match WAITING.with_borrow_mut(VecDeque::pop_front) {
        Some(Advice::Export) => {
            host::note_export_advised();
            Notice::news(t!("export-advised"))
                .offering(t!("download"), |cx| cx.download(Download::Backup))
        }
        Some(Advice::Import) if !has_something_to_lose(&*game.cx.files) => {
            Notice::news(t!("home-screen-empty")).offering(t!("home-screen-open"), |cx| {
                cx.host.pick_file();
                Ok(())
            })
        }
        Some(Advice::OfflineReady) => Notice::news(t!("offline-ready")),
        Some(Advice::Import) | None => return,
    };
    game.cx.notices.show(notice);
}
