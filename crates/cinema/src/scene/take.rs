//! A scene worked out for one car.

use super::ground::Ground;
use super::placement::{Placement, Placer};
use super::spectator::{CarTrack, Spectator};
use super::{Scene, SceneError};
use crate::crowd::Figure;
use crate::shot::running;
use crate::{Act, Aim, Cast, Drive, DriveError, Framing, Shot, Speeds, Subject};
use glam::{DVec3, Vec2, Vec3};
use std::sync::{Arc, OnceLock};
use switchback_sim::CarSpec;
use switchback_track::{Road, Terrain, Track, TrackError};

/// Why a scene cannot be played.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TakeError {
    /// The scene's path makes no road.
    #[error("the path is no road yet: {0}")]
    Path(TrackError),
    /// One of the scene's values is out of range.
    #[error(transparent)]
    Value(#[from] SceneError),
    /// The car cannot be animated.
    #[error(transparent)]
    Drive(#[from] DriveError),
}

/// A scene made ready to play, with one car.
#[derive(Clone, Debug)]
pub struct Take {
    scene: Scene,
    road: Arc<Road>,
    ground: Arc<Ground>,
    drive: Drive,
    /// By outfit. There is at least one.
    figures: Vec<Figure>,
    /// By prop, the least and the greatest (x, z) of the ground that it takes up, before it is turned.
    footprints: Vec<Option<[Vec2; 2]>>,
    /// It is worked out when it is first needed, by when the cast is known.
    placement: OnceLock<Placement>,
}

/// What a shot looks at. `person` is the one that it is aimed at, if they found a place.
pub(super) fn subject_of(
    shot: &Shot,
    time: f64,
    drive: &Drive,
    origin: DVec3,
    person: Option<(&Spectator, &CarTrack)>,
) -> Subject {
    match (shot.aim, person) {
        // A shot looks a little above its subject.
        (Aim::Point(point), _) => {
            Subject::new((point - origin).as_vec3() - Vec3::Y * 0.4, Vec3::Z, Vec3::Y)
        }
        (Aim::Person(_), Some((person, car))) => {
            let middle = Vec3::Y * 0.45 * person.size() * person.figure.height;
            let facing = person.act(car, shot.time).place.rotation * Vec3::Z;
            Subject::new(person.position(time) + middle, facing, Vec3::Y)
        }
        _ => drive.subject(time),
    }
}

impl Take {
    /// Makes a scene ready to play. Fails if the path is no road or a value is out of range.
    pub fn new(scene: &Scene, car: &CarSpec) -> Result<Self, TakeError> {
        let track = Track::new(scene.layout.clone()).map_err(TakeError::Path)?;
        Self::on(track.road().clone(), scene, car)
    }

    /// As [`Take::new`], for a scene whose path has already been built into `road`.
    pub fn on(road: Arc<Road>, scene: &Scene, car: &CarSpec) -> Result<Self, TakeError> {
        scene.check()?;
        let mut scene = scene.clone();
        scene.shots.sort_by(|a, b| a.time.total_cmp(&b.time));
        let speeds = Speeds::keyed(scene.keys.iter().copied());
        Ok(Self {
            drive: Drive::new(&road, car, speeds, scene.seconds)?,
            ground: Arc::new(Ground::new(road.clone())),
            scene,
            road,
            figures: vec![Figure::default()],
            footprints: Vec::new(),
            placement: OnceLock::new(),
        })
    }

    /// The take of a changed scene on the same road. It shares this one's land, which is slow to build.
    pub fn revised(&self, scene: &Scene, car: &CarSpec) -> Result<Self, TakeError> {
        Ok(Self {
            ground: self.ground.clone(),
            ..Self::on(self.road.clone(), scene, car)?
        })
    }

    /// Places the crowd to suit the sizes and the clips of a cast. With none, everyone is 1.7 m
    /// tall and has every clip.
    pub fn with_cast(mut self, cast: &Cast) -> Self {
        if !cast.outfits.is_empty() {
            self.figures = cast.outfits.iter().map(|outfit| outfit.figure).collect();
            self.placement = OnceLock::new();
        }
        self
    }

    /// Keeps the crowd out of the props. For each that is solid, give the least and the greatest (x, z)
    /// of the ground that it takes up, in metres from its place and before it is turned.
    pub fn with_footprints(mut self, footprints: Vec<Option<[Vec2; 2]>>) -> Self {
        (self.footprints, self.placement) = (footprints, OnceLock::new());
        self
    }

    /// The scene that is played.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The road under the scene's path.
    pub fn road(&self) -> &Arc<Road> {
        &self.road
    }

    /// The land round that road.
    pub fn terrain(&self) -> &Terrain {
        self.ground.terrain()
    }

    /// The car's motion.
    pub fn drive(&self) -> &Drive {
        &self.drive
    }

    pub(crate) fn placement(&self) -> &Placement {
        let place = || {
            Placer::new(
                &self.scene,
                &self.road,
                &self.ground,
                &self.drive,
                &self.figures,
            )
            .place(&self.footprints)
        };
        self.placement.get_or_init(place)
    }

    /// The shot that is on at a time.
    pub fn shot(&self, time: f64) -> Shot {
        running(&self.scene.shots, time, self.scene.seconds).0
    }

    /// What the camera looks at, at a time.
    pub fn subject(&self, time: f64) -> Subject {
        let shot = self.shot(time);
        let person = match shot.aim {
            Aim::Person(number) => {
                let Placement {
                    spectators, car, ..
                } = self.placement();
                spectators
                    .iter()
                    .find(|own| own.number == number)
                    .map(|own| (own, car))
            }
            _ => None,
        };
        subject_of(&shot, time, &self.drive, self.road.origin(), person)
    }

    /// The camera at a time.
    pub fn frame(&self, time: f64) -> Framing {
        let (shot, fraction) = running(&self.scene.shots, time, self.scene.seconds);
        shot.frame(&self.subject(time), fraction, self.road.origin())
    }

    /// What each of the crowd is doing at a time. There are fewer than the scene asks for if there
    /// is no room for them all.
    pub fn acts(&self, time: f64) -> impl Iterator<Item = Act> {
        let Placement {
            spectators, car, ..
        } = self.placement();
        spectators
            .iter()
            .map(move |spectator| spectator.act(car, time))
    }

    /// The outfit of each of the crowd, for [`Crowd::of`](crate::Crowd::of).
    pub fn wearing(&self) -> Vec<usize> {
        self.placement()
            .spectators
            .iter()
            .map(|own| own.outfit)
            .collect()
    }

    /// The index of each person who was placed by hand in the way of the car or a camera, with the
    /// first time at which they are.
    pub fn in_the_way(&self) -> &[(usize, f64)] {
        &self.placement().in_the_way
    }

    /// Whether the person with an index found a place. A shot that is aimed at one who did not films the car.
    pub fn has_placed(&self, index: usize) -> bool {
        self.placement()
            .spectators
            .iter()
            .any(|own| own.number == index)
    }

    /// The point of the road or the land that is under or over another, in the path's own coordinates.
    pub fn ground(&self, position: DVec3) -> DVec3 {
        let point = self.local(position);
        let height = self.ground.height(point, &self.ground.nearest(point));
        position.with_y(self.road.origin().y + f64::from(height))
    }

    /// Converts a position from the path's own coordinates to the road's space.
    pub fn local(&self, position: DVec3) -> Vec3 {
        (position - self.road.origin()).as_vec3()
    }
}
