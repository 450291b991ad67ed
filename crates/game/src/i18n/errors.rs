//! Errors from the kit, in the player's language.
//!
//! What a reader says of a fault inside a file is quoted as a `detail`, in English.

use super::detail::plain;
use super::names;
use crate::GameError;
use switchback_cinema::{SceneError, TakeError};
use switchback_content::ContentError;
use switchback_content::storage::StorageFault;
use switchback_net::api::Failure;
use switchback_net::protocol::{Farewell, MAX_CAUSE, MAX_PEOPLE, Version, plain_text};
use switchback_net::{Ending, InvitationError, ServerAddress};
use switchback_sim::RaceError;
use switchback_track::CodeError;
use switchback_track::edit::Refusal;

pub fn game(error: &GameError) -> String {
    match error {
        GameError::Content(error) => content(error),
        GameError::Race(error) => race(error),
        GameError::Refused(reason) => reason.clone(),
        GameError::Display(_) | GameError::Graphics(_) => other(error),
    }
}

/// An error that the catalogue has no words of its own for.
fn other(error: &impl ToString) -> String {
    t!("error-other", detail = plain(&error.to_string()))
}

pub fn content(error: &ContentError) -> String {
    let file = |path, detail: String| {
        t!(
            "error-file",
            file = names::file(path),
            detail = plain(&detail)
        )
    };
    match error {
        ContentError::Storage { path, fault, .. } => t!(
            "error-storage",
            file = names::file(path),
            cause = storage(*fault)
        ),
        ContentError::MissingSet => t!("link-missing-set"),
        ContentError::File { path, cause } => file(path, cause.clone()),
        ContentError::Track { path, error } => file(path, error.to_string()),
        _ => other(error),
    }
}

pub fn storage(fault: StorageFault) -> String {
    match fault {
        StorageFault::Full => t!("storage-full"),
        StorageFault::InUse => t!("storage-in-use"),
        StorageFault::Blocked => t!("storage-blocked"),
    }
}

fn race(error: &RaceError) -> String {
    match *error {
        RaceError::Grid { cars, room } => t!("error-grid", room = room, cars = cars),
        _ => other(error),
    }
}

pub fn code(error: &CodeError) -> String {
    match error {
        CodeError::NotACode => t!("code-not-a-code"),
        CodeError::TooLong => t!("code-too-long"),
        CodeError::Damaged => t!("code-damaged"),
        CodeError::Newer => t!("code-newer"),
        _ => other(error),
    }
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::TooLong => t!("refusal-too-long"),
        Refusal::OutOfRange => t!("refusal-out-of-range"),
        Refusal::NoSuchPoint => t!("refusal-no-such-point"),
        Refusal::NoRoad => t!("refusal-no-road"),
        Refusal::TooNearPoint => t!("refusal-too-near"),
        Refusal::BoostOnStunt => t!("refusal-boost"),
        Refusal::StartOnStunt => t!("refusal-start"),
        Refusal::NoRoomForStunt => t!("refusal-no-room"),
        Refusal::NoRoomForFork => t!("refusal-no-fork"),
        Refusal::NoRoomForHazard => t!("refusal-no-hazard"),
        Refusal::NoTurn => t!("refusal-no-turn"),
        Refusal::TooShortStretch => t!("refusal-short-stretch"),
        Refusal::NotOnSideRoad => t!("refusal-side-road"),
        Refusal::NoFix => t!("refusal-no-fix"),
    }
}

pub fn scene(error: &SceneError) -> String {
    match *error {
        SceneError::OutOfRange { least, most, .. } => t!(
            "scene-out-of-range",
            least = least.to_string(),
            most = most.to_string()
        ),
        SceneError::TooManySpeeds
        | SceneError::TooManyShots
        | SceneError::TooManyProps
        | SceneError::TooManyInCrowd { .. } => {
            t!("scene-full")
        }
        _ => other(error),
    }
}

pub fn take(error: &TakeError) -> String {
    match error {
        TakeError::Value(error) => scene(error),
        _ => other(error),
    }
}

/// Refuses a scene whose crowd or props are past a limit.
pub fn too_heavy(error: switchback_model::ModelError) -> GameError {
    GameError::Refused(t!("scene-too-heavy", detail = plain(&error.to_string())))
}

/// Why a value that was set in a tuning panel cannot be had. The line that the error names is in a draft,
/// not in the file, so it is left out.
pub fn tuning(error: ContentError) -> GameError {
    let text = error.to_string();
    let line = text.lines().next().unwrap_or_default();
    let detail = plain(line.find('`').map_or(line, |start| &line[start..]));
    GameError::Refused(t!("tuning-refused", detail = detail))
}

/// Refuses a file for a fault that does not name it.
pub fn in_file(path: &std::path::Path, error: &impl ToString) -> GameError {
    GameError::Refused(t!(
        "error-file",
        file = names::file(path),
        detail = plain(&error.to_string())
    ))
}

/// Why a line to a server has ended.
pub fn ending(ending: &Ending, server: &ServerAddress) -> String {
    match ending {
        Ending::Unreachable(_) => t!("ending-unreachable", server = server.authority()),
        Ending::Lost(_) => t!("ending-lost", server = server.authority()),
        Ending::Farewell(Farewell::Version(theirs)) if *theirs > Version::OWN => {
            t!("ending-update")
        }
        Ending::Farewell(Farewell::Version(_)) => t!("ending-old-server"),
        Ending::Farewell(Farewell::NoSuchRoom) => t!("ending-no-room"),
        Ending::Farewell(Farewell::Full) => t!("ending-full", most = MAX_PEOPLE),
        Ending::Farewell(Farewell::Removed) => t!("ending-removed"),
        Ending::Farewell(Farewell::Replaced) => t!("ending-replaced"),
        Ending::Farewell(Farewell::Busy) => t!("ending-busy"),
        Ending::Farewell(Farewell::Stopping) => t!("ending-stopping"),
        Ending::Farewell(Farewell::Misbehaved) => t!("ending-misbehaved"),
        Ending::Farewell(Farewell::Refused(cause)) => room_race(cause),
    }
}

/// Why a server's boards or gallery did not do something. A kind of refusal that is newer than the game is quoted.
pub fn api(failure: &Failure) -> String {
    match failure {
        Failure::Unreachable(_) => t!("api-unreachable"),
        Failure::Strange(_) => t!("api-strange"),
        Failure::Refused(_, problem) => super::try_term("api-problem", &problem.error)
            .unwrap_or_else(|| {
                t!(
                    "api-refused",
                    cause = super::detail::plain(&problem.message)
                )
            }),
    }
}

/// That a room cannot hold a race, with the cause as the kit or the server gives it.
pub fn room_race(cause: &impl ToString) -> String {
    t!(
        "room-cannot-race",
        cause = plain_text(&cause.to_string(), MAX_CAUSE)
    )
}

pub fn invitation(error: &InvitationError) -> String {
    match error {
        InvitationError::Code => t!("online-bad-code"),
        InvitationError::Server(typed) => t!("online-bad-server", typed = typed),
    }
}
