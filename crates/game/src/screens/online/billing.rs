//! The two lines at the top of a room's lobby: what is raced next, and what that waits for.

use super::people;
use super::votes::VoteNames;
use crate::i18n::{self, format, names};
use switchback_content::rules::{Cup, Objective};
use switchback_net::Client;
use switchback_net::protocol::{Lobby, Vote};

/// The next race, with the track that leads any vote.
pub fn billing(lobby: &Lobby, named: &VoteNames) -> String {
    let next = &lobby.billing;
    if let Some((cup, run)) = next
        .cup
        .and_then(|(cup, run)| Some((Cup::ALL.get(usize::from(cup))?, usize::from(run))))
    {
        return match run < Cup::ROUNDS {
            true => t!(
                "room-cup",
                cup = i18n::career::cup(cup),
                number = run + 1,
                races = Cup::ROUNDS,
                track = names::name(&next.title)
            ),
            false => t!("room-cup-over", cup = i18n::career::cup(cup)),
        };
    }
    let votes = |vote: Vote| {
        lobby
            .members
            .iter()
            .filter(|member| member.vote == Some(vote))
            .count()
    };
    let leader = lobby
        .members
        .iter()
        .filter_map(|member| member.vote)
        .max_by_key(|&vote| votes(vote));
    let place = match next.mode.rules().objective {
        Objective::Laps => match leader.and_then(|vote| Some((named.of(vote)?, votes(vote)))) {
            Some((other, count)) if other != names::name(&next.title) => t!(
                "room-votes",
                track = names::name(&next.title),
                other = other,
                count = count
            ),
            _ => t!(
                "room-laps",
                track = names::name(&next.title),
                count = next.laps
            ),
        },
        Objective::Length => format::metres(next.length),
        Objective::Survive => return names::mode(next.mode),
    };
    t!(
        "menu-value",
        caption = names::mode(next.mode),
        value = place
    )
}

/// What the room is waiting for.
pub fn status(client: &Client, now: f64) -> String {
    match client.lobby().filter(|_| client.is_connected()) {
        None => t!("room-connecting"),
        Some(lobby) if lobby.is_racing => t!("room-racing"),
        Some(Lobby {
            wanted: Some(count),
            ..
        }) => t!("room-wanted", count = *count),
        Some(_) if let Some(seconds) = client.countdown(now) => {
            t!("room-countdown", seconds = seconds.ceil() as u32)
        }
        Some(lobby) if people::count(lobby) == 1 => t!("room-alone"),
        Some(_) => t!("room-waiting"),
    }
}
