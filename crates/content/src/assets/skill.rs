//! The drivers: levels, rivals and scripted thumbs, and finding the one that a name stands for.

use super::rivals::{BUILT_IN, FOLDER, LEVELS};
use crate::storage::names::{is_path, saved_as};
use crate::{CarFile, ContentError, Files, RivalFile};
use std::str::FromStr;
use std::sync::Arc;
use switchback_sim::{Driver, OneButton, Rival, RivalSpec, Thumb};

/// A driver: a level, a built-in rival or one of the user's own, or a scripted thumb on the one button.
#[derive(Clone, Debug, PartialEq)]
pub struct Skill(Kind);

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Rival(&'static RivalSpec),
    /// A named rival at another level.
    Blend(Arc<RivalSpec>),
    Own(RivalFile),
    Hold,
    Tap,
    Ace,
}

/// The driver that `name` stands for: a level, a scripted thumb, a rival in the user's own folder, a
/// built-in rival or a rival's file, in that order.
pub fn load_driver(files: &dyn Files, name: &str) -> Result<Skill, ContentError> {
    let (name, built_in) = (name.trim(), name.parse::<Skill>());
    if built_in.as_ref().is_ok_and(|skill| !skill.is_named()) {
        return built_in;
    }
    match saved_as(files, FOLDER, name, |path| RivalFile::name_in(files, path)) {
        _ if is_path(name) && files.exists(name.as_ref()) => {
            Ok(RivalFile::read(files, name.as_ref())?.into())
        }
        Some(path) => Ok(RivalFile::read(files, &path)?.into()),
        None if is_path(name) => Ok(RivalFile::read(files, name.as_ref())?.into()),
        None => built_in,
    }
}

impl From<RivalFile> for Skill {
    fn from(rival: RivalFile) -> Self {
        Self(Kind::Own(rival))
    }
}

impl FromStr for Skill {
    type Err = ContentError;

    fn from_str(name: &str) -> Result<Self, ContentError> {
        let all: Vec<Self> = BUILT_IN
            .iter()
            .map(Kind::Rival)
            .chain([Kind::Hold, Kind::Tap, Kind::Ace])
            .map(Self)
            .collect();
        let found = all.iter().find(|skill| {
            skill
                .name()
                .eq_ignore_ascii_case(&name.trim().replace('-', " "))
        });
        found.cloned().ok_or_else(|| {
            ContentError::unknown(
                "driver",
                name,
                &all.iter().map(Self::name).collect::<Vec<_>>(),
                ", or a rival's .toml file",
            )
        })
    }
}

impl Skill {
    /// The levels, the easiest first.
    pub fn levels() -> impl Iterator<Item = Self> {
        BUILT_IN[..LEVELS]
            .iter()
            .map(|level| Self(Kind::Rival(level)))
    }

    /// The named rival for a grid slot.
    pub fn named(slot: usize) -> Self {
        Self(Kind::Rival(
            &BUILT_IN[LEVELS + slot % (BUILT_IN.len() - LEVELS)],
        ))
    }

    /// The named rival for a grid slot, who drives at this level with the habit of the one for slot `habit`.
    pub(crate) fn as_rival(&self, slot: usize, habit: usize) -> Self {
        match (
            self.spec(),
            Self::named(slot).spec(),
            Self::named(habit).spec(),
        ) {
            (Some(own), Some(named), Some(habit)) => Self(Kind::Blend(
                own.with_habit_of(habit).with_name_of(named).into(),
            )),
            _ => self.clone(),
        }
    }

    /// The built-in rivals, the quickest first.
    pub fn rivals() -> impl Iterator<Item = Self> {
        (0..BUILT_IN.len() - LEVELS).map(Self::named)
    }

    /// How a level or a rival drives. A scripted thumb has none.
    pub fn spec(&self) -> Option<&RivalSpec> {
        match &self.0 {
            Kind::Rival(spec) => Some(spec),
            Kind::Blend(spec) => Some(spec),
            Kind::Own(rival) => Some(rival.spec()),
            Kind::Hold | Kind::Tap | Kind::Ace => None,
        }
    }

    /// The file of one of the user's own rivals.
    pub fn file(&self) -> Option<&RivalFile> {
        if let Kind::Own(rival) = &self.0 {
            Some(rival)
        } else {
            None
        }
    }

    /// The car that the driver's file names.
    pub fn car(&self) -> Option<&CarFile> {
        self.file()?.car()
    }

    /// Whether it is a rival with a name of its own, rather than a level or a scripted thumb.
    pub fn is_named(&self) -> bool {
        self.file().is_some() || self.name() != self.level()
    }

    /// The driver's name on the command line.
    pub fn name(&self) -> &str {
        match &self.0 {
            Kind::Rival(spec) => spec.name(),
            Kind::Blend(spec) => spec.name(),
            Kind::Own(rival) => rival.spec().name(),
            Kind::Hold => "hold",
            Kind::Tap => "tap",
            Kind::Ace => "ace",
        }
    }

    /// The name of the driver's level, such as `hard`. A scripted thumb gives its own name.
    pub fn level(&self) -> &str {
        self.spec().map_or(self.name(), RivalSpec::level)
    }

    /// The scripted thumb that it is, if it is one that times its presses.
    pub fn thumb(&self) -> Option<Thumb> {
        match self.0 {
            Kind::Tap => Some(Thumb::tap()),
            Kind::Ace => Some(Thumb::ace()),
            Kind::Rival(_) | Kind::Blend(_) | Kind::Own(_) | Kind::Hold => None,
        }
    }

    /// A driver of this skill. `seed` gives it habits of its own. A rival that is given a `pacer`
    /// drives better when it is behind that car, and worse when it is ahead.
    pub fn driver(&self, seed: u64, pacer: Option<usize>) -> Box<dyn Driver> {
        match (
            self.spec().map(|spec| Rival::new(spec.clone(), seed)),
            pacer,
        ) {
            (Some(rival), Some(car)) => Box::new(rival.catching_up_with(car)),
            (Some(rival), None) => Box::new(rival),
            (None, _) => match self.thumb() {
                Some(thumb) => Box::new(thumb),
                None => Box::new(OneButton::held()),
            },
        }
    }
}
