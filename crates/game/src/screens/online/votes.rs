//! What the tracks that a room votes for are called. A vote for one of the gallery's holds only its id, so that it
//! cannot be used to chat, and each game asks the server for the name.

use crate::app::Context;
use crate::app::api::Pending;
use crate::i18n::names;
use std::collections::BTreeMap;
use switchback_content::track_names;
use switchback_net::api::{TrackDetails, TrackId};
use switchback_net::protocol::Vote;

#[derive(Default)]
pub struct VoteNames {
    /// A track that the server does not show has none.
    known: BTreeMap<TrackId, Option<String>>,
    request: Option<(TrackId, Pending<TrackDetails>)>,
}

impl VoteNames {
    pub fn of(&self, vote: Vote) -> Option<String> {
        match vote {
            Vote::BuiltIn(index) => track_names()
                .get(usize::from(index))
                .map(|name| names::built_in_track(name)),
            Vote::Gallery(id) => Some(
                self.known
                    .get(&id)
                    .cloned()
                    .flatten()
                    .unwrap_or_else(|| t!("room-gallery-track")),
            ),
        }
    }

    /// Asks for the name of one track at a time.
    pub fn update(&mut self, cx: &Context) {
        if let Some((id, request)) = &mut self.request {
            let Some(answer) = request.poll() else { return };
            self.known.insert(
                *id,
                answer
                    .ok()
                    .map(|details| names::strangers(&details.track.name)),
            );
        }
        let Some(room) = &cx.online.room else { return };
        let votes = room
            .client
            .lobby()
            .into_iter()
            .flat_map(|lobby| &lobby.members)
            .filter_map(|member| member.vote);
        let unknown = votes
            .filter_map(|vote| match vote {
                Vote::Gallery(id) => Some(id),
                Vote::BuiltIn(_) => None,
            })
            .find(|id| !self.known.contains_key(id));
        self.request = unknown.map(|id| (id, Pending::new(cx, &room.server, id.details(None))));
    }
}
