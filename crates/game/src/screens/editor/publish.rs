//! Putting the track that is being edited in a server's gallery, with the maker's own lap as its first time.

use crate::GameError;
use crate::app::api::Pending;
use crate::app::{
    Context, Interface, Next, Pasting, Screen, identity, online, outbox, pop, push, replace, stay,
};
use crate::input::Input;
use crate::screens::player::Agreement;
use crate::screens::share::Share;
use crate::ui::form::Form;
use crate::ui::{Canvas, Item, Menu};
use std::sync::Arc;
use switchback_content::board::Venue;
use switchback_content::{Entry, Mode, Replay, best_drive};
use switchback_net::ServerAddress;
use switchback_net::api::{Listing, Publication, TrackId};
use switchback_track::{Code, Track};

#[derive(Clone, Copy)]
pub enum Action {
    Publish,
    Back,
}

/// The name that a track has been published under. It is stashed for the editor.
pub(super) struct PublishedAs(pub String);

pub struct Publish {
    server: ServerAddress,
    track: Track,
    lap: Arc<Replay>,
    remix_of: Option<TrackId>,
    name: String,
    /// The player has pressed Publish, and has been asked to agree first.
    is_awaiting_agreement: bool,
    request: Pending<Listing>,
    menu: Menu,
}

/// Whether a drive has finished a track in a built-in car.
pub(super) fn proves(lap: &Replay, track: &Track) -> bool {
    lap.is_current()
        && lap.entry().mode == Mode::TimeTrial
        && lap.recording().finish.is_some()
        && lap.entry().car(lap.player()).stock().is_some()
        && Venue::of(&lap.entry().track) == Venue::of(track)
}

/// A time trial of a track that the player has stored, in the car that they have now.
fn stored_lap(cx: &Context, track: &Track) -> Option<Arc<Replay>> {
    let mut entry = Entry::new(track.clone());
    entry.own_car = Some(cx.garage.car().nearest_stock());
    (1..=5)
        .find_map(|laps| {
            entry.laps = laps;
            best_drive(&*cx.files, &entry).filter(|lap| proves(lap, track))
        })
        .map(Arc::new)
}

impl Publish {
    /// It fails unless the player has finished the track, in a test `lap` or in a time trial.
    pub(super) fn new(
        cx: &Context,
        track: Track,
        lap: Option<Arc<Replay>>,
        remix_of: Option<TrackId>,
    ) -> Result<Self, GameError> {
        let lap = lap
            .filter(|lap| proves(lap, &track))
            .or_else(|| stored_lap(cx, &track));
        Ok(Self {
            server: online::needed_server(cx)?,
            lap: lap.ok_or_else(|| GameError::Refused(t!("publish-needs-lap")))?,
            name: Some(track.name())
                .filter(|name| *name != t!("my-track"))
                .unwrap_or_default()
                .into(),
            track,
            remix_of,
            is_awaiting_agreement: false,
            request: Pending::default(),
            menu: Menu::default(),
        })
    }

    fn publish(&mut self, cx: &mut Context) -> Next {
        if self.name.trim().is_empty() {
            return Err(GameError::Refused(t!("publish-needs-name")));
        }
        let Some(player) = identity::credentials(cx, &self.server) else {
            self.is_awaiting_agreement = true;
            return push(Agreement::new(cx, &self.server));
        };
        let mut layout = self.track.layout().clone();
        layout.set_name(self.name.trim());
        let track = Track::new(layout).map_err(|_| GameError::Refused(t!("editor-broken")))?;
        let lap = self
            .lap
            .to_bytes(&*cx.files)
            .map_err(|detail| GameError::Refused(t!("replay-too-large", detail = detail)))?;
        self.request = Pending::new(
            cx,
            &self.server,
            player.publish(&Publication::new(
                Code::Track(track).to_string(),
                &lap,
                self.remix_of,
            )),
        );
        stay()
    }
}

impl Interface for Publish {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let mut form = Form::open(
            canvas,
            &t!("publish"),
            &t!("publish-about", server = self.server.authority()),
            210.0,
            2,
        );
        if let Some(name) = canvas.field(form.row(), &t!("publish-name"), &self.name) {
            self.name = name;
        }
        let label = if self.request.is_waiting() {
            t!("rank-sending")
        } else {
            t!("publish-now")
        };
        let items = form.buttons(vec![
            Item::Button(label, Action::Publish),
            Item::Button(t!("cancel"), Action::Back),
        ]);
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Publish if self.request.is_waiting() => stay(),
            Action::Publish => self.publish(cx),
            Action::Back => pop(),
        }
    }
}

impl Screen for Publish {
    fn activate(&mut self, cx: &mut Context) -> Next {
        if std::mem::take(&mut self.is_awaiting_agreement) && cx.identity.has_agreed {
            self.publish(cx)
        } else {
            stay()
        }
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        let Some(listing) = self.request.take()? else {
            return stay();
        };
        cx.stash(PublishedAs(self.name.trim().into()));
        outbox::post(cx, &self.lap, Some(&self.server));
        cx.outbox.hurry();
        replace(Share::published(cx, listing.id.link(&self.server)))
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
