//! What the player has made and won: tracks, scenes, settings, records and ghosts.

pub(crate) mod backup;
mod belongings;
mod career;
mod cup_race;
mod dailies;
mod distances;
pub(crate) mod ghosts;
mod identity;
mod legacy_key;
mod library;
mod merge;
mod outbox;
mod progress;
mod records;
pub(crate) mod replays;
mod seat_key;
mod settings;
mod simulated;

pub use backup::{
    PartialBackup, back_up_despite_models, back_up_for_others, pack_road, packed_link,
};
pub use belongings::{Belonging, Category, RenameError};
pub use career::{Career, Rivalry, Stars};
pub use cup_race::CupRace;
pub use dailies::{Dailies, DayResult};
pub use distances::{BUILT_IN_SET, offer_distance, older_distance};
pub use ghosts::{BestTime, best_times};
pub use identity::Identity;
pub use library::{
    Deleted, DeletedScene, DeletedTrack, Deletion, Freshness, Kind, LibraryFile, SceneFile,
    TrackFile, Versions, Written,
};
pub use merge::{KeepBoth, has_something_to_lose};
pub use outbox::{
    clear_outbox, dequeue_run, queue_ghosts, queue_run, server_of_run, switch_player, unsent_runs,
};
pub use progress::Progress;
pub use records::Record;
pub use replays::SavedReplay;
pub use seat_key::seat_key;
pub use settings::{load_settings, reset_settings, save_settings};
pub use simulated::{SimulatedBrowser, SimulatedTab};

/// Where settings and records go that cannot stay in use.
const REPLACED: &str = "replaced";

/// How two stores' copies of the record with a file's name are merged, if there is such a record.
fn record_merger(name: &str) -> Option<records::Merge> {
    use records::merger;
    let all = [
        merger::<Progress>(),
        merger::<distances::Distances>(),
        merger::<Career>(),
        merger::<Dailies>(),
        merger::<Identity>(),
    ];
    all.into_iter()
        .find(|known| known.0 == name)
        .map(|known| known.1)
}
