/// A gesture whose timing is judged.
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
