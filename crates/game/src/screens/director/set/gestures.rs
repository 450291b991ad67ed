//! What a tap or a drag on the set does.

use super::edit::tidy;
use super::{Brush, Desk, Desks, Held, SetEdit};
use crate::input::Contact;
use crate::ui::Canvas;
use crate::view::orbit::Orbit;
use eframe::egui::{Pos2, Response};
use glam::{DVec3, Vec3, Vec3Swizzles};
use switchback_cinema::{Aim, Person, Spot, Take};
use switchback_content::film::PropKit;

/// The set as a pointer meets it. The canvas's camera is in the road's space.
pub struct Gesture<'a> {
    pub canvas: &'a Canvas<'a>,
    pub surface: &'a Response,
    pub orbit: &'a Orbit,
    pub take: &'a Take,
    pub props: &'a PropKit,
    pub time: f64,
    /// The index of the shot that is selected.
    pub shot: Option<usize>,
}

impl Gesture<'_> {
    /// The point of the road or the land that is seen at a place, in the scene's coordinates.
    pub fn ground(&self, at: Pos2) -> DVec3 {
        (0..4).fold(self.orbit.focus, |point, _| {
            let plan = self.orbit.on_plane(self.surface, at, point.y);
            self.take.ground(DVec3::new(plan.x, point.y, plan.y))
        })
    }

    /// The index of the position that is seen nearest to a place, if a fingertip there covers it.
    fn nearest(&self, at: Pos2, positions: impl Iterator<Item = Vec3>) -> Option<(usize, f32)> {
        let at = self.canvas.units(at);
        let miss = |feet: Vec3| {
            let seen = [0.0, 1.0].map(|up| self.canvas.project(feet + Vec3::Y * up));
            seen.into_iter()
                .flatten()
                .map(|own| own.distance(at))
                .fold(f32::MAX, f32::min)
        };
        let near = positions
            .map(miss)
            .enumerate()
            .filter(|own| own.1 < 0.5 * self.canvas.finger().max(44.0));
        near.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The prop, or on the crowd's desk the person who was placed by hand, that is at a place.
    fn thing_at(&self, at: Pos2, desk: Option<Desk>) -> Option<Held> {
        let (scene, local) = (self.take.scene(), |at: [f64; 3]| self.take.local(at.into()));
        match desk? {
            Desk::Set => self
                .nearest(
                    at,
                    scene.props.iter().map(|prop| {
                        self.take
                            .local(DVec3::from(prop.at) + self.props.middle(prop))
                    }),
                )
                .map(|own| Held::Prop(own.0)),
            Desk::Crowd => self
                .nearest(at, scene.audience.people.iter().map(|own| local(own.at)))
                .map(|own| Held::Person(own.0)),
            Desk::Export => None,
        }
    }

    /// Whoever is at a place: their index among those who are placed by hand, how far the press
    /// missed them, and the edit that makes them one of those if they are not.
    fn person_at(&self, at: Pos2) -> Option<(usize, f32, Option<SetEdit>)> {
        let feet = |time| Vec::from_iter(self.take.acts(time).map(|act| act.place.translation));
        let (number, miss) = self.nearest(at, feet(self.time).into_iter())?;
        let placed = self.take.scene().audience.people.len();
        if number < placed {
            return Some((number, miss, None));
        }
        let mut person = Person::new(tidy(
            self.take.road().origin() + feet(0.0)[number].as_dvec3(),
        ));
        person.outfit = Some(self.take.wearing()[number] as u32 + 1);
        Some((placed, miss, Some(SetEdit::Person(None, person))))
    }

    /// The middle of a thing, at the height of its place.
    fn position(&self, held: Held) -> Option<DVec3> {
        let scene = self.take.scene();
        match held {
            Held::Prop(index) => scene
                .props
                .get(index)
                .map(|prop| DVec3::from(prop.at) + self.props.middle(prop)),
            Held::Person(index) => Some(scene.audience.people.get(index)?.at.into()),
            Held::Character(_) => None,
        }
    }

    /// The edit that moves a thing over a point, as high above the ground as it is now.
    fn moved(&self, held: Held, to: DVec3) -> Option<SetEdit> {
        let (scene, from) = (self.take.scene(), self.position(held)?);
        let at = tidy(self.take.ground(to) + DVec3::Y * (from.y - self.take.ground(from).y));
        match held {
            Held::Prop(index) => {
                let mut prop = scene.props[index].clone();
                prop.at = tidy(DVec3::from(at) - self.props.middle(&prop));
                Some(SetEdit::Prop(Some(index), prop))
            }
            Held::Person(index) => {
                let mut person = scene.audience.people[index];
                person.at = at;
                Some(SetEdit::Person(Some(index), person))
            }
            Held::Character(_) => None,
        }
    }

    /// Aims a shot at the car or the person that is at a place, or else at the ground there.
    fn aimed(&self, shot: usize, at: Pos2) -> Vec<SetEdit> {
        let car = self.take.drive().at(self.time).position.as_vec3();
        let (car, person) = (self.nearest(at, [car].into_iter()), self.person_at(at));
        match person.filter(|person| car.is_none_or(|car| person.1 < car.1)) {
            Some((index, _, pin)) => pin
                .into_iter()
                .chain([SetEdit::Aim(shot, Aim::Person(index))])
                .collect(),
            None if car.is_some() => vec![SetEdit::Aim(shot, Aim::Car)],
            None => vec![SetEdit::Aim(
                shot,
                Aim::Point(tidy(self.ground(at) + DVec3::Y).into()),
            )],
        }
    }
}

/// The edits that a press makes in this frame. `None` if the desks have no use for it.
pub fn follow(desks: &mut Desks, gesture: &Gesture, contact: &Contact) -> Option<Vec<SetEdit>> {
    let (at, is_tap) = (contact.at, contact.is_tap());
    let spot = || Spot::new(tidy(gesture.ground(at)), desks.radius);
    // A finger paints only once it has moved or lifted, since it may be the first of a pinch.
    let is_stroke = is_tap || contact.drag.is_some();
    match desks.brush {
        Brush::Paint => return is_stroke.then(|| vec![SetEdit::Paint(spot())]),
        Brush::Erase => return is_stroke.then(|| vec![SetEdit::Erase(spot())]),
        Brush::Person | Brush::Aim if !is_tap => return None,
        Brush::Person => {
            desks.brush = Brush::Hand;
            return Some(vec![SetEdit::Person(
                None,
                Person::new(tidy(gesture.ground(at))),
            )]);
        }
        Brush::Aim => {
            desks.brush = Brush::Hand;
            return Some(gesture.aimed(gesture.shot?, at));
        }
        Brush::Hand => {}
    }
    desks.open?;
    if contact.seconds == 0.0 {
        let under = gesture.thing_at(contact.origin, desks.open);
        let position = under.and_then(|thing| gesture.position(thing));
        desks.grip = position.map(|position| (position - gesture.ground(contact.origin)).xz());
        desks.held = under.or(desks.held);
    }
    let edit = match (desks.grip, desks.held) {
        (Some(grip), Some(held)) if contact.drag.is_some() => {
            gesture.moved(held, gesture.ground(at) + DVec3::new(grip.x, 0.0, grip.y))
        }
        (Some(_), _) => None,
        (None, _) if !is_tap => return None,
        (None, Some(held @ (Held::Prop(_) | Held::Person(_)))) => {
            gesture.moved(held, gesture.ground(at))
        }
        (None, _) => gesture
            .person_at(at)
            .filter(|_| desks.open == Some(Desk::Crowd))
            .and_then(|own| own.2),
    };
    Some(Vec::from_iter(edit))
}
