//! Leaderboards: which one a run belongs on, whether it is sound, and whether it is someone else's.
//!
//! A [`Claim`] is read from a replay. A [`Referee`] races its presses again, and gives the [`Run`] that it gets itself.

mod fingerprint;
mod id;
mod referee;
mod refusal;

pub use crate::replay::Claim;
pub use fingerprint::Fingerprint;
pub use id::{BoardId, ControlKind, NameError, Venue};
pub use referee::{Referee, Run, prove};
pub use refusal::Refusal;
