//! The changes that can be made to a scene's timeline.

use glam::DVec3;
use switchback_cinema::{CameraRig, Key, Light, Scene, Shot, Speeds, Take};

/// A key or a shot on the timeline, by its index in the scene's list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimelineItem {
    Key(usize),
    Shot(usize),
}

/// A number that can be edited, of the scene or of the selected key or shot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Parameter {
    Length,
    Time,
    Speed,
    Slide,
    Angle,
    Distance,
    Height,
    Sweep,
    Rise,
    Zoom,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneEdit {
    /// Adds a key at the present time.
    AddKey,
    /// Adds a shot at the present time.
    AddShot(CameraRig),
    /// Has the crowd cheer from the present time, or not at all if it already does so.
    Cheer,
    /// Switches between day and dusk.
    Dusk,
    /// Adds an amount to a parameter.
    Turn(Parameter, f64),
    /// Moves the selected item to a time in seconds and, if it is a key, to a speed in m/s.
    Move { time: f64, speed: f64 },
    /// Moves the selected shot's camera to a position in the scene's coordinates.
    Place(DVec3),
    /// Deletes the selected key or shot.
    Delete,
}

/// Rounds to a tenth, so that files stay tidy. Adding zero turns −0 into 0.
fn tidy(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

/// Brings whatever lies past a scene's end back within it, in the same order. A shot keeps a moment on screen.
fn gather(scene: &mut Scene) {
    fn pull_in<'a>(times: impl Iterator<Item = &'a mut f64>, mut latest: f64) {
        let mut times = Vec::from_iter(times);
        times.sort_by(|a, b| b.total_cmp(a));
        for time in times {
            if *time <= latest {
                break;
            }
            *time = tidy(latest.max(0.0));
            latest = tidy(latest - 0.1);
        }
    }
    let end = scene.seconds;
    pull_in(scene.keys.iter_mut().map(|key| &mut key.time), end);
    pull_in(
        scene.shots.iter_mut().map(|shot| &mut shot.time),
        tidy(end - 0.1),
    );
    pull_in(scene.audience.cheer.iter_mut(), end);
}

impl TimelineItem {
    /// All of a scene's, in order of time.
    pub fn all(scene: &Scene) -> Vec<Self> {
        let shots = scene
            .shots
            .iter()
            .enumerate()
            .map(|(index, shot)| (shot.time, Self::Shot(index)));
        let keys = scene
            .keys
            .iter()
            .enumerate()
            .map(|(index, key)| (key.time, Self::Key(index)));
        let mut all: Vec<_> = shots.chain(keys).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.into_iter().map(|(_, item)| item).collect()
    }
}

impl Parameter {
    /// The parameter's value, if the scene or the selected item has one.
    pub fn of(self, scene: &mut Scene, selected: Option<TimelineItem>) -> Option<&mut f64> {
        Some(match (self, selected) {
            (Self::Length, _) => &mut scene.seconds,
            (Self::Time, Some(TimelineItem::Key(key))) => &mut scene.keys.get_mut(key)?.time,
            (Self::Speed, Some(TimelineItem::Key(key))) => &mut scene.keys.get_mut(key)?.speed,
            (Self::Slide, Some(TimelineItem::Key(key))) => &mut scene.keys.get_mut(key)?.slide,
            (_, Some(TimelineItem::Shot(shot))) => {
                let shot = scene.shots.get_mut(shot)?;
                match (self, shot.rig) {
                    (Self::Time, _) => &mut shot.time,
                    (Self::Zoom, _) => &mut shot.zoom,
                    (Self::Angle, CameraRig::Chase | CameraRig::Orbit) => &mut shot.angle,
                    (Self::Distance, CameraRig::Chase | CameraRig::Orbit) => &mut shot.distance,
                    (Self::Height, CameraRig::Chase | CameraRig::Orbit) => &mut shot.height,
                    (Self::Height, _) => &mut shot.at.y,
                    (Self::Sweep, CameraRig::Orbit) => &mut shot.sweep,
                    (Self::Rise, CameraRig::Crane) => &mut shot.rise,
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

impl SceneEdit {
    /// Applies the edit at the present `time`, in seconds, and returns the item that is selected
    /// afterwards.
    pub fn apply(
        self,
        scene: &mut Scene,
        selected: Option<TimelineItem>,
        time: f64,
        take: Option<&Take>,
    ) -> Option<TimelineItem> {
        let now = tidy(time);
        match (self, selected) {
            (Self::AddKey, _) => {
                let present = Speeds::keyed(scene.keys.iter().copied()).at(now).0;
                let mut key = Key::new(now, tidy(present.speed));
                key.slide = tidy(present.slide);
                scene.keys.retain(|other| other.time != now);
                scene.keys.push(key);
                return Some(TimelineItem::Key(scene.keys.len() - 1));
            }
            (Self::AddShot(rig), _) => {
                let now = now.min(tidy(scene.seconds - 0.1)).max(0.0);
                let mut shot = Shot::new(now, rig);
                // A camera that stands still starts by the road, a little ahead of the car.
                if let Some(take) = take.filter(|_| rig.is_placed()) {
                    let station = take.road().at(take.drive().at(now + 2.0).distance);
                    let beside =
                        station.point(station.reach(switchback_track::Side::Left) - 0.5, 2.0);
                    shot.at = (take.road().origin() + beside.as_dvec3()).map(tidy);
                }
                scene.shots.retain(|other| other.time != now);
                scene.shots.push(shot);
                return Some(TimelineItem::Shot(scene.shots.len() - 1));
            }
            (Self::Cheer, _) => {
                scene.audience.cheer = (scene.audience.cheer != Some(now)).then_some(now)
            }
            (Self::Dusk, _) => {
                scene.light = if scene.light == Light::Dusk {
                    Light::Day
                } else {
                    Light::Dusk
                }
            }
            (Self::Turn(parameter, by), _) => {
                if let Some(value) = parameter.of(scene, selected) {
                    *value = tidy(*value + by);
                }
            }
            (Self::Move { time, speed }, _) => {
                for (parameter, wanted) in [
                    (Parameter::Time, tidy(time)),
                    (Parameter::Speed, speed.round() + 0.0),
                ] {
                    if let Some(value) = parameter.of(scene, selected) {
                        *value = wanted;
                    }
                }
            }
            (Self::Place(at), Some(TimelineItem::Shot(shot))) => {
                scene.shots[shot].at = at.map(tidy)
            }
            (Self::Delete, Some(TimelineItem::Key(key))) => _ = scene.keys.remove(key),
            (Self::Delete, Some(TimelineItem::Shot(shot))) => _ = scene.shots.remove(shot),
            (Self::Place(_) | Self::Delete, _) => {}
        }
        if matches!(
            self,
            Self::Turn(Parameter::Length | Parameter::Time, _) | Self::Move { .. }
        ) {
            gather(scene);
        }
        selected.filter(|_| self != Self::Delete)
    }
}
