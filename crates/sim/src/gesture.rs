/// A gesture whose timing is judged.
// A replay stores gestures as bits in this order, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Gesture {
    /// A press on the green light.
    Launch,
    /// A press at a corner's mark.
    Drift,
    /// A press at a mark between corners: a change of gear.
    Gear,
    /// A press as the wheels touch down after a flight.
    Landing,
}

impl Gesture {
    /// Every gesture.
    pub const ALL: &[Self] = &[Self::Launch, Self::Drift, Self::Gear, Self::Landing];
}
