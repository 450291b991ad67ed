//! The changes that can be made to what stands on a scene's set.

use glam::{DVec3, Vec3Swizzles};
use switchback_cinema::{
    Activity, Aim, CastOptions, CharacterSpec, Person, Prop, Scene, Spot, Take,
};
use switchback_track::Side;

/// How many people a scene that had none gets, when it is given a place or a character for them.
const FIRST_CROWD: u32 = 30;

/// Something on the set, by its index in the scene's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Held {
    Prop(usize),
    /// One of the people who are placed by hand.
    Person(usize),
    Character(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetEdit {
    Car(Option<String>),
    Dressing(bool),
    /// How many are in the crowd, what they do, and their outfits.
    Crowd(u32, Activity, CastOptions),
    /// Adds a place for the crowd to stand.
    Paint(Spot),
    /// Removes the places that lie under a brush.
    Erase(Spot),
    /// Each of these replaces the one with an index, or else is added.
    Prop(Option<usize>, Prop),
    Person(Option<usize>, Person),
    Character(Option<usize>, CharacterSpec),
    Delete(Held),
    /// Aims the shot with an index.
    Aim(usize, Aim),
}

/// A position to the centimetre, so that files stay tidy.
pub fn tidy(position: DVec3) -> [f64; 3] {
    ((position * 100.0).round() / 100.0 + 0.0).to_array()
}

/// A place at the side of the road, a little ahead of the car at a time, where no prop stands.
pub fn free_place(take: &Take, time: f64) -> DVec3 {
    let (road, start) = (take.road(), take.drive().at(time).distance);
    let place = |step: u8| {
        let (station, side) = (
            road.at(start + 6.0 + 3.0 * f64::from(step / 2)),
            Side::BOTH[usize::from(step % 2)],
        );
        road.origin()
            + station
                .point(side.sign() * (station.reach(side) - 1.5), 0.0)
                .as_dvec3()
    };
    let is_free = |at: &DVec3| {
        take.scene()
            .props
            .iter()
            .all(|prop| at.xz().distance(DVec3::from(prop.at).xz()) > 2.0)
    };
    (0..60).map(place).find(is_free).unwrap_or(place(0))
}

fn put<T>(list: &mut Vec<T>, index: Option<usize>, item: T) -> usize {
    match index.filter(|&index| index < list.len()) {
        Some(index) => list[index] = item,
        None => list.push(item),
    }
    index.unwrap_or(usize::MAX).min(list.len() - 1)
}

impl SetEdit {
    /// Applies the edit, and returns what is in hand afterwards.
    pub fn apply(self, scene: &mut Scene, held: Option<Held>) -> Option<Held> {
        let crowd = &mut scene.audience;
        let apart = |a: &Spot, b: &Spot| DVec3::from(a.at).xz().distance(DVec3::from(b.at).xz());
        if crowd.count == 0 && matches!(self, Self::Paint(_) | Self::Character(None, _)) {
            crowd.count = FIRST_CROWD;
        }
        match self {
            Self::Car(car) => scene.car = car,
            Self::Dressing(is_dressed) => scene.dressing = is_dressed,
            Self::Crowd(count, clip, cast) => {
                (crowd.count, crowd.clip, crowd.cast) = (count, clip, cast)
            }
            Self::Paint(spot) => {
                let is_covered = crowd
                    .spots
                    .iter()
                    .any(|own| apart(own, &spot) + 0.3 * spot.radius < own.radius);
                crowd.spots.extend((!is_covered).then_some(spot));
            }
            Self::Erase(brush) => crowd
                .spots
                .retain(|own| apart(own, &brush) > brush.radius.max(own.radius)),
            Self::Prop(index, prop) => return Some(Held::Prop(put(&mut scene.props, index, prop))),
            Self::Person(index, person) => {
                return Some(Held::Person(put(&mut crowd.people, index, person)));
            }
            Self::Character(index, spec) => {
                let known = crowd.models.iter().position(|own| own.file == spec.file);
                return Some(Held::Character(match known.filter(|_| index.is_none()) {
                    Some(known) => known,
                    None => {
                        let index = put(&mut crowd.models, index, spec);
                        // Each character needs an outfit to be seen in.
                        crowd.cast.outfits =
                            crowd.cast.outfits.map(|count| count.max(index as u32 + 1));
                        index
                    }
                }));
            }
            Self::Aim(shot, aim) => scene.shots[shot].aim = aim,
            Self::Delete(held) => {
                delete(scene, held);
                return None;
            }
        }
        held
    }
}

/// Removes a thing. A shot that was aimed at it is aimed at where it stood.
fn delete(scene: &mut Scene, held: Held) {
    match held {
        Held::Prop(index) => _ = scene.props.remove(index),
        Held::Character(index) => _ = scene.audience.models.remove(index),
        Held::Person(index) => {
            let person = scene.audience.people.remove(index);
            for shot in &mut scene.shots {
                shot.aim = match shot.aim {
                    Aim::Person(own) if own == index => {
                        Aim::Point(DVec3::from(person.at) + DVec3::Y)
                    }
                    Aim::Person(own) if own > index => Aim::Person(own - 1),
                    aim => aim,
                };
            }
        }
    }
}
