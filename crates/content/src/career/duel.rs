//! Duels with the named rivals, who remember how the last one went.

use crate::saves::Rivalry;
use crate::storage::file_stem;
use crate::{CarFile, Class, ContentError, Entry, Files, Skill, load_track};

/// The index of the named rival whose habit is to shove.
const SHOVER: usize = 1;

/// One rival, on their home track.
#[derive(Debug, PartialEq)]
pub struct Duel {
    /// The rival's index among [`Skill::rivals`].
    rival: usize,
    /// The name of the track.
    pub track: &'static str,
    /// The class of both cars.
    pub class: Class,
    /// The rival's level as a rule, and after losing.
    levels: [&'static str; 2],
    pub(super) stars_needed: usize,
}

/// How a rival comes to a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    /// They have not met the player.
    Stranger,
    /// They won the last one, and give the player pole position.
    Smug,
    /// They lost the last one, and have practised since.
    Sore,
    /// They were shoved in the last one, and will shove back.
    Vengeful,
}

impl Mood {
    /// What a rival's memory makes of them.
    pub fn of(rivalry: Rivalry) -> Self {
        match rivalry {
            _ if rivalry.meetings() == 0 => Self::Stranger,
            Rivalry {
                last_shoves: 1.., ..
            } => Self::Vengeful,
            Rivalry { won_last: true, .. } => Self::Sore,
            _ => Self::Smug,
        }
    }
}

impl Duel {
    /// Every duel, the easiest first.
    pub const ALL: &[Self] = &[
        Self::new(7, "meadow", Class::Club, ["easy", "medium"], 3),
        Self::new(6, "dunes", Class::Club, ["easy", "medium"], 18),
        Self::new(5, "boardwalk", Class::Club, ["medium", "hard"], 40),
        Self::new(4, "loop", Class::Sport, ["medium", "hard"], 85),
        Self::new(3, "knot", Class::Sport, ["hard", "hard"], 115),
        Self::new(2, "spiral", Class::Sport, ["hard", "expert"], 165),
        Self::new(1, "canyon", Class::Pro, ["hard", "expert"], 240),
        Self::new(0, "coaster", Class::Pro, ["expert", "expert"], 330),
    ];

    const fn new(
        rival: usize,
        track: &'static str,
        class: Class,
        levels: [&'static str; 2],
        stars_needed: usize,
    ) -> Self {
        Self {
            rival,
            track,
            class,
            levels,
            stars_needed,
        }
    }

    /// The rival.
    pub fn rival(&self) -> Skill {
        Skill::named(self.rival)
    }

    /// The rival's name in the career's file, and in the game's catalogue of text.
    pub fn id(&self) -> String {
        file_stem(self.rival().name())
    }

    pub(super) fn entry(&self, files: &dyn Files, rivalry: Rivalry) -> Result<Entry, ContentError> {
        let mood = Mood::of(rivalry);
        let level: Skill = self.levels[usize::from(rivalry.won_last)].parse()?;
        let habit = if mood == Mood::Vengeful {
            SHOVER
        } else {
            self.rival
        };
        let mut entry = Entry::new(load_track(files, self.track)?);
        (entry.cars, entry.laps, entry.class) = (2, 3, self.class);
        entry.player_slot = (mood == Mood::Smug).then_some(0);
        entry.drivers = vec![level.as_rival(self.rival, habit)];
        entry.garage = vec![CarFile::built_in(Skill::rivals().count() - 1 - self.rival)];
        entry.house_rules.has_heavy_shoves = true;
        Ok(entry)
    }
}
