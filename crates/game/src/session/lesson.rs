//! The lessons of a player's first four cup races, which teach one gesture each.

use switchback_content::saves::Progress;
use switchback_sim::Gesture;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Drift,
    Boost,
    Gear,
    /// The launch, and landings too, which are the same gesture.
    Launch,
}

impl Lesson {
    const LATER: [Self; 3] = [Self::Boost, Self::Gear, Self::Launch];

    /// The first that a player has not had.
    pub fn next(progress: &Progress) -> Option<Self> {
        match progress.has_raced {
            false => Some(Self::Drift),
            true => Self::LATER.get(progress.later_lessons).copied(),
        }
    }

    /// The lesson that teaches a timed gesture.
    pub fn of(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Drift => Self::Drift,
            Gesture::Gear => Self::Gear,
            _ => Self::Launch,
        }
    }

    /// Notes that a race with this lesson has been finished. The first is noted by any race.
    pub fn note(self, progress: &mut Progress) {
        let had = Self::LATER.iter().filter(|&&lesson| lesson <= self).count();
        progress.later_lessons = progress.later_lessons.max(had);
    }
}
