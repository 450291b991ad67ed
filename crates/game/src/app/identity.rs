//! The player's secret, and their agreement. Every request that names the player gets its credentials here.

use super::Context;
use super::online::random_key;
use crate::GameError;
use switchback_content::saves::{Identity, Record, clear_outbox, queue_ghosts};
use switchback_net::ServerAddress;
use switchback_net::api::{Credentials, PlayerCode, PlayerId};

/// The player as a server knows them, if they have agreed that the game sends their times.
pub fn credentials(cx: &Context, server: &ServerAddress) -> Option<Credentials> {
    known_as(cx, server).filter(|_| cx.identity.has_agreed)
}

/// The same whether or not they agree now, for a player who asks to see or erase what they once sent.
pub fn known_as(cx: &Context, server: &ServerAddress) -> Option<Credentials> {
    let code: PlayerCode = cx.identity.code.parse().ok()?;
    Some(Credentials {
        token: code.token(server),
        name: cx.identity.name.clone(),
    })
}

pub fn own_id(cx: &Context, server: &ServerAddress) -> Option<PlayerId> {
    Some(credentials(cx, server)?.token.id())
}

/// Changes the record as it stands in its file. Nothing changes if it cannot be stored, since a secret that is used
/// and then lost would leave times that nobody can erase.
pub fn change(cx: &mut Context, change: impl FnOnce(&mut Identity)) -> Result<(), GameError> {
    cx.identity = Identity::save(&*cx.files, |identity| {
        change(identity);
        identity.clone()
    })?;
    Ok(())
}

/// Has the game send times under a name from now on, with the best that the player has already.
pub fn agree(cx: &mut Context, name: String) -> Result<(), GameError> {
    let fresh = PlayerCode::new(random_key()?);
    change(cx, |identity| {
        if identity.code.is_empty() {
            identity.code = fresh.to_string();
        }
        (identity.name, identity.has_agreed) = (name, true);
    })?;
    if cx.identity.code.parse::<PlayerCode>().is_err() {
        return Err(GameError::Refused(t!("player-code-damaged")));
    }
    cx.outbox.hurry();
    Ok(queue_ghosts(&*cx.files)?)
}

/// Has the game send nothing more.
pub fn stop_sending(cx: &mut Context) -> Result<(), GameError> {
    cx.identity.has_agreed = false;
    change(cx, |identity| identity.has_agreed = false)?;
    Ok(clear_outbox(&*cx.files)?)
}

/// Remembers the others in a private room as friends.
pub fn meet_friends(cx: &mut Context) {
    let Some(client) = cx.online.client() else {
        return;
    };
    let own = client.own().map(|own| own.id);
    let members = client
        .lobby()
        .filter(|lobby| lobby.host.is_some())
        .into_iter()
        .flat_map(|lobby| &lobby.members);
    let people = members
        .filter(|member| Some(member.id) != own)
        .filter_map(|member| member.people.first());
    let ids = Vec::from_iter(people.filter_map(|person| Some(person.seat.player?.to_string())));
    if !ids.is_empty() {
        // A friend who cannot be stored is met again at the next race.
        _ = change(cx, |identity| {
            ids.into_iter().for_each(|id| identity.befriend(id))
        });
    }
}
