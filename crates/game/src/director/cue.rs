//! The changes that can be made to a scene's timeline.

use glam::DVec3;
use switchback_cinema::{CameraRig, Key, Light, Scene, Shot, Speeds, Take};

/// Something on the timeline, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Key(usize),
    Shot(usize),
}

/// A number of the scene's, or of the mark in hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dial {
    Length,
    Crowd,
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
pub enum Cue {
    /// At the present time.
    AddKey,
    AddShot(CameraRig),
    /// The crowd cheers from the present time, or not at all.
    Cheer,
    Dusk,
    Turn(Dial, f64),
    /// The mark in hand, to a time, and a key to a speed.
    Move(f64, f64),
    /// The camera in hand.
    Place(DVec3),
    Delete,
}

/// To a tenth, so that files stay tidy.
fn tidy(value: f64) -> f64 {
    (value * 10.0).round() / 10.0 + 0.0
}

impl Dial {
    /// Its number, where the scene or the mark has one.
    pub fn of(self, scene: &mut Scene, mark: Option<Mark>) -> Option<&mut f64> {
        Some(match (self, mark) {
            (Self::Length, _) => &mut scene.seconds,
            (Self::Time, Some(Mark::Key(key))) => &mut scene.keys.get_mut(key)?.time,
            (Self::Speed, Some(Mark::Key(key))) => &mut scene.keys.get_mut(key)?.speed,
            (Self::Slide, Some(Mark::Key(key))) => &mut scene.keys.get_mut(key)?.slide,
            (_, Some(Mark::Shot(shot))) => {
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

impl Cue {
    /// Returns the mark that it leaves in hand.
    pub fn apply(
        self,
        scene: &mut Scene,
        mark: Option<Mark>,
        (time, take): (f64, Option<&Take>),
    ) -> Option<Mark> {
        let now = tidy(time);
        match (self, mark) {
            (Self::AddKey, _) => {
                let own = Speeds::keyed(scene.keys.iter().copied()).at(now).0;
                let mut key = Key::new(now, tidy(own.speed));
                key.slide = tidy(own.slide);
                scene.keys.retain(|other| other.time != now);
                scene.keys.push(key);
                return Some(Mark::Key(scene.keys.len() - 1));
            }
            (Self::AddShot(rig), _) => {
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
                return Some(Mark::Shot(scene.shots.len() - 1));
            }
            (Self::Cheer, _) => {
                scene.audience.cheer = Some(now).filter(|&now| scene.audience.cheer != Some(now))
            }
            (Self::Dusk, _) => {
                scene.light = if scene.light == Light::Dusk {
                    Light::Day
                } else {
                    Light::Dusk
                }
            }
            (Self::Turn(Dial::Crowd, by), _) => {
                scene.audience.count = scene.audience.count.saturating_add_signed(by as i32)
            }
            (Self::Turn(dial, by), _) => dial
                .of(scene, mark)
                .into_iter()
                .for_each(|value| *value = tidy(*value + by)),
            (Self::Move(time, speed), _) => {
                for (dial, wanted) in [(Dial::Time, tidy(time)), (Dial::Speed, speed.round() + 0.0)]
                {
                    dial.of(scene, mark)
                        .into_iter()
                        .for_each(|value| *value = wanted);
                }
            }
            (Self::Place(at), Some(Mark::Shot(shot))) => scene.shots[shot].at = at.map(tidy),
            (Self::Delete, Some(Mark::Key(key))) => _ = scene.keys.remove(key),
            (Self::Delete, Some(Mark::Shot(shot))) => _ = scene.shots.remove(shot),
            (Self::Place(_) | Self::Delete, _) => {}
        }
        mark.filter(|_| self != Self::Delete)
    }
}
