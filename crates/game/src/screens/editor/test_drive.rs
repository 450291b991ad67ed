//! Driving the track that is being edited: a whole lap, which may prove it, or a look at one part.

use super::publish::{Publish, proves};
use crate::GameError;
use crate::app::{Context, push};
use crate::screens::race::{Finish, RaceKind, RaceSetup};
use crate::screens::results::{Outcome, Way};
use crate::view::race::PresentedRace;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use switchback_content::{Entry, Replay};
use switchback_net::api::TrackId;
use switchback_track::Proof;

/// Metres before the place that is to be tried, at which the car sets off.
const RUN_UP: f64 = 70.0;

/// One timed lap, which wins nothing. The best so far is left in a slot, for the editor to sign.
pub struct Lap {
    pub best: Rc<RefCell<Option<Proof>>>,
    /// The best on the road as it was last driven, which a publication needs whole.
    pub finished: Rc<RefCell<Option<Arc<Replay>>>>,
    /// The gallery's track that this one began as.
    pub remix_of: Option<TrackId>,
    pub has_server: bool,
}

/// A run from a distance along the road, which goes straight back to the editor.
pub struct Glance(pub f64);

impl RaceKind for Lap {
    fn prepare(
        &self,
        _: &Context,
        entry: &Entry,
        race: &mut PresentedRace,
    ) -> Result<(), GameError> {
        if let Some(ghost) = Replay::of_proof(entry) {
            race.set_ghost(Arc::new(ghost));
        }
        race.run_to(-1.0);
        Ok(())
    }

    fn store(&self, cx: &mut Context, finish: &Finish, _: &mut Outcome) {
        let proof = finish
            .replay
            .as_ref()
            .filter(|_| !cx.autopilot)
            .and_then(|replay| replay.proof());
        let track = &finish.entry.track;
        if let Some(lap) = finish
            .replay
            .as_ref()
            .filter(|lap| !cx.autopilot && proves(lap, track))
        {
            let mut finished = self.finished.borrow_mut();
            if lap.beats(finished.as_deref().filter(|old| proves(old, track))) {
                *finished = Some(lap.clone());
            }
        }
        let mut best = self.best.borrow_mut();
        if let Some(proof) = proof.filter(|proof| {
            best.as_ref()
                .is_none_or(|best| best.road != proof.road || proof.seconds < best.seconds)
        }) {
            *best = Some(proof);
        }
    }

    fn ways_on(&self, setup: &RaceSetup) -> Vec<Way> {
        let (track, lap, remix_of) = (
            setup.entry.track.clone(),
            self.finished.clone(),
            self.remix_of,
        );
        let publish = Way::new(t!("publish"), move |cx, _| {
            push(Publish::new(
                cx,
                track.clone(),
                lap.borrow().clone(),
                remix_of,
            )?)
        });
        [setup.race_again()]
            .into_iter()
            .chain(self.has_server.then_some(publish))
            .collect()
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-editor"))
    }
}

impl RaceKind for Glance {
    fn prepare(&self, _: &Context, _: &Entry, race: &mut PresentedRace) -> Result<(), GameError> {
        let road = race.race().road();
        let is_plain = |distance: &f64| {
            road.stunts().iter().all(|stunt| {
                stunt
                    .metres_to(road, *distance)
                    .is_none_or(|metres| metres > 20.0)
            })
        };
        let mut earlier = (0..40)
            .map(|step| self.0 - RUN_UP - 10.0 * f64::from(step))
            .take_while(|&distance| distance > road.start_line());
        let distance = earlier.find(is_plain).unwrap_or(road.start_line());
        race.set_off_from(distance);
        Ok(())
    }

    fn ways_on(&self, _: &RaceSetup) -> Vec<Way> {
        Vec::new()
    }

    fn opener(&self) -> Option<String> {
        Some(t!("back-to-editor"))
    }

    fn is_glance(&self) -> bool {
        true
    }
}
