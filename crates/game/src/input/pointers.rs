//! Every finger and mouse button, each followed from the control that it lands on until it lifts.
//!
//! egui has one pointer, which only the first finger moves, and it drops a press that is held for long.

use super::Spot;
use eframe::egui::{Event, Id, PointerButton, Pos2, Rect, TouchPhase, Vec2};
use std::collections::VecDeque;

/// Points that a finger, and the mouse, can stray before a tap becomes a drag.
const FINGER_SLOP: f32 = 10.0;
const MOUSE_SLOP: f32 = 6.0;
/// Points beyond its control at which a press can still be lifted and count.
const LIFT_SLOP: f32 = 12.0;
/// A press within these seconds and points of a tap is the second half of a double tap.
const DOUBLE_TAP_TIME: f64 = 0.35;
const DOUBLE_TAP_REACH: f32 = 30.0;
/// The most seconds that a frame counts for, so that a double tap outlasts the stall of opening a screen.
const LONGEST_FRAME: f64 = 0.1;
/// Seconds after which an ignored press is no stray tap, and so drives the car.
const DELIBERATE: f64 = 0.15;
/// The ids of mouse buttons count down from here, and those of fingers come from the system.
const MOUSE: u64 = u64::MAX;

/// What a part of the screen does with a press. Where several overlap, the later kind takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TargetKind {
    /// It takes none. It is words or figures, which nothing should cover.
    Reading,
    /// A party player's part of the screen.
    Zone(usize),
    /// The scene, behind all the controls.
    Surface,
    /// The body of a panel that scrolls.
    Panel,
    /// An on-screen button that drives for as long as a finger is over it.
    Pedal(super::Action),
    /// A button, a text field or a bar.
    Control,
}

/// A part of the screen that was drawn in the last frame.
#[derive(Clone, Debug)]
pub struct Target {
    pub id: Id,
    /// In points.
    pub rect: Rect,
    pub kind: TargetKind,
}

/// What a press has hold of.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Grip {
    /// Nothing, so it drives.
    Free(Option<Spot>),
    Target(Id, Rect),
    /// It only left a text field, or it doubled a tap whose target has since gone.
    Ignored,
    /// It is a press of the one switch, wherever it is.
    Switch,
    /// It has been held until that did something, and does no more.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Down,
    Lifted,
    Cancelled,
}

/// One finger or mouse button, until the end of the frame in which it lifts.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    id: u64,
    grip: Grip,
    phase: Phase,
    /// Where it came down, and where it is, in points.
    pub origin: Pos2,
    pub at: Pos2,
    /// How far it has moved in this frame.
    pub delta: Vec2,
    /// Seconds for which it has been down, now and a frame ago.
    pub seconds: f64,
    pub seconds_before: f64,
    /// The way that it first went, once it has gone too far to be a tap.
    pub drag: Option<Vec2>,
    /// It is the second half of a double tap.
    pub is_second_tap: bool,
    /// Another finger has been down on the same target, as in a pinch.
    pub is_joined: bool,
}

impl Contact {
    pub fn is_down(&self) -> bool {
        self.phase == Phase::Down
    }

    pub fn is_finger(&self) -> bool {
        self.id < MOUSE - 8
    }

    pub fn holds(&self, target: Id) -> bool {
        matches!(self.grip, Grip::Target(id, _) if id == target)
    }

    /// Whether it came down on some target that lay within an area.
    pub fn began_within(&self, area: Rect) -> bool {
        matches!(self.grip, Grip::Target(..)) && area.contains(self.origin)
    }

    /// Whether it lifted in this frame, over the target that it came down on.
    pub fn is_click(&self) -> bool {
        let is_over =
            matches!(self.grip, Grip::Target(_, rect) if rect.expand(LIFT_SLOP).contains(self.at));
        self.phase == Phase::Lifted && is_over
    }

    /// Whether it lifted in this frame without having dragged or pinched.
    pub fn is_tap(&self) -> bool {
        self.is_click() && self.drag.is_none() && !self.is_joined
    }
}

#[derive(Clone, Copy)]
struct Tap {
    at: Pos2,
    /// What it acted on, until that screen has gone.
    target: Option<(Id, Rect)>,
    /// How many controls the screen had.
    controls: usize,
    age: f64,
}

#[derive(Default)]
pub struct Pointers {
    /// Events that wait for the next frame, so that each tap meets the screen that the last one left.
    /// Each has its time, if that is known.
    queue: VecDeque<(Event, Option<f64>)>,
    contacts: Vec<Contact>,
    targets: Vec<Target>,
    last_tap: Option<Tap>,
    /// The last frame had a tap, and was drawn before that tap had changed anything.
    are_targets_stale: bool,
    /// A text field has the keyboard.
    pub is_typing: bool,
    /// A press anywhere is a press of the one switch.
    pub is_switch: bool,
}

impl Pointers {
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    #[cfg(test)]
    pub fn targets(&self) -> &[Target] {
        &self.targets
    }

    pub(super) fn push(&mut self, event: Event, time: Option<f64>) {
        self.queue.push_back((event, time));
    }

    fn has_tap(&self) -> bool {
        self.contacts.iter().any(|contact| {
            contact.phase == Phase::Lifted
                && matches!(contact.grip, Grip::Target(..) | Grip::Switch)
        })
    }

    /// Follows the next event, unless what a tap has done is still to be drawn. If there was one, returns
    /// what is known of its time.
    pub(super) fn follow_next(&mut self) -> Option<Option<f64>> {
        if self.has_tap() || self.are_targets_stale {
            return None;
        }
        let (event, time) = self.queue.pop_front()?;
        match event {
            Event::Touch { id, phase, pos, .. } => match phase {
                TouchPhase::Start => self.press(id.0, pos),
                TouchPhase::Move => self.slide(|contact| contact.id == id.0, pos),
                TouchPhase::End => self.lift(id.0, pos),
                TouchPhase::Cancel => self.cancel(|contact| contact.id == id.0),
            },
            Event::PointerButton {
                button,
                pressed,
                pos,
                ..
            } => {
                // A window reports its first finger as the mouse too.
                let is_echo = self
                    .down()
                    .any(|own| own.is_finger() && own.at.distance(pos) < 1.0);
                match pressed {
                    true if is_echo => {}
                    true => self.press(MOUSE - button as u64, pos),
                    false => self.lift(MOUSE - button as u64, pos),
                }
            }
            Event::PointerMoved(pos) => self.slide(|contact| !contact.is_finger(), pos),
            Event::PointerGone => self.cancel(|contact| !contact.is_finger()),
            _ => {}
        }
        Some(time)
    }

    fn down(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.is_down())
    }

    fn target_at(&self, at: Pos2) -> Option<&Target> {
        let under = self
            .targets
            .iter()
            .filter(|target| target.rect.contains(at));
        under.max_by_key(|target| target.kind)
    }

    /// The tap that a press at some place would now be the second half of.
    fn tap_doubled_at(&self, at: Pos2) -> Option<Tap> {
        self.last_tap
            .filter(|tap| tap.age < DOUBLE_TAP_TIME && tap.at.distance(at) < DOUBLE_TAP_REACH)
    }

    /// Whether a target is what a tap acted on. One whose label shows its value has a new id by now, but
    /// has the same place among the same controls.
    fn is_same(&self, target: &Target, tap: Tap) -> bool {
        tap.target.is_some_and(|(id, rect)| {
            rect == target.rect && (id == target.id || tap.controls == self.controls())
        })
    }

    fn controls(&self) -> usize {
        let is_control = |target: &&Target| target.kind == TargetKind::Control;
        self.targets.iter().filter(is_control).count()
    }

    #[cfg(test)]
    pub fn would_double(&self, at: Pos2) -> bool {
        self.tap_doubled_at(at).is_some()
    }

    fn press(&mut self, id: u64, at: Pos2) {
        self.cancel(|contact| contact.id == id);
        let (first_tap, target) = (self.tap_doubled_at(at), self.target_at(at));
        let is_other_button = (MOUSE - 8..MOUSE - PointerButton::Primary as u64).contains(&id);
        let grip = match target {
            _ if first_tap.is_some_and(|tap| !target.is_some_and(|own| self.is_same(own, tap))) => {
                Grip::Ignored
            }
            _ if self.is_switch => Grip::Switch,
            _ if is_other_button => Grip::Free(None),
            Some(Target {
                kind: TargetKind::Surface,
                ..
            }) if self.is_typing => Grip::Ignored,
            Some(&Target {
                id,
                rect,
                kind: TargetKind::Surface | TargetKind::Panel | TargetKind::Control,
            }) => Grip::Target(id, rect),
            _ => Grip::Free(None),
        };
        let mut is_joined = false;
        for other in &mut self.contacts {
            if other.is_down() && other.grip == grip {
                (other.is_joined, is_joined) = (true, true);
            }
        }
        self.contacts.push(Contact {
            id,
            grip,
            phase: Phase::Down,
            origin: at,
            at,
            delta: Vec2::ZERO,
            seconds: 0.0,
            seconds_before: 0.0,
            drag: None,
            is_second_tap: first_tap.is_some(),
            is_joined,
        });
    }

    fn slide(&mut self, is_own: impl Fn(&Contact) -> bool, to: Pos2) {
        for contact in &mut self.contacts {
            if contact.is_down() && is_own(contact) {
                contact.delta += to - contact.at;
                contact.at = to;
                let slop = if contact.is_finger() {
                    FINGER_SLOP
                } else {
                    MOUSE_SLOP
                };
                if contact.origin.distance(to) > slop {
                    contact.drag.get_or_insert(to - contact.origin);
                }
            }
        }
    }

    fn lift(&mut self, id: u64, at: Pos2) {
        self.slide(|contact| contact.id == id, at);
        let is_own = |contact: &&mut Contact| contact.id == id && contact.is_down();
        let Some(contact) = self.contacts.iter_mut().find(is_own) else {
            return;
        };
        contact.phase = Phase::Lifted;
        if let Grip::Target(id, rect) = contact.grip
            && contact.drag.is_none()
        {
            self.last_tap = Some(Tap {
                at,
                target: Some((id, rect)),
                controls: self.controls(),
                age: 0.0,
            });
        }
    }

    pub(super) fn cancel(&mut self, is_own: impl Fn(&Contact) -> bool) {
        for contact in &mut self.contacts {
            if contact.is_down() && is_own(contact) {
                contact.phase = Phase::Cancelled;
            }
        }
    }

    /// Each contact that drives, with the spot that it is on. A finger keeps the zone that it first
    /// had, wherever it then goes, and slides from one pedal to another.
    pub(super) fn driving(&mut self) -> Vec<(u64, Option<Spot>)> {
        let mut driving = Vec::new();
        for index in 0..self.contacts.len() {
            let contact = self.contacts[index];
            let spot = match contact.grip {
                _ if !contact.is_down() => continue,
                Grip::Free(zone @ Some(Spot::Zone(_))) => zone,
                Grip::Ignored if contact.seconds < DELIBERATE => continue,
                Grip::Free(_) | Grip::Ignored => self.spot_at(contact.at),
                Grip::Target(..) | Grip::Switch | Grip::Spent => continue,
            };
            self.contacts[index].grip = Grip::Free(spot);
            driving.push((contact.id, spot));
        }
        driving
    }

    fn spot_at(&self, at: Pos2) -> Option<Spot> {
        let mut under = self
            .targets
            .iter()
            .filter(|target| target.rect.contains(at));
        under.find_map(|target| match target.kind {
            TargetKind::Zone(zone) => Some(Spot::Zone(zone)),
            TargetKind::Pedal(action) => Some(Spot::Button(action)),
            _ => None,
        })
    }

    /// Whether the switch is down, and whether it was let go in this frame.
    pub(super) fn switch(&self) -> [bool; 2] {
        [Phase::Down, Phase::Lifted].map(|phase| {
            let mut all = self.contacts.iter();
            all.any(|contact| contact.grip == Grip::Switch && contact.phase == phase)
        })
    }

    /// Whether a lone press has now been held still for some seconds, as the switch or, if it `may_be_free`,
    /// on nothing. It then does no more.
    pub(super) fn take_hold(&mut self, seconds: f64, may_be_free: bool) -> bool {
        let [contact] = &mut self.contacts[..] else {
            return false;
        };
        let is_held = contact.is_down()
            && contact.drag.is_none()
            && (contact.seconds_before..contact.seconds).contains(&seconds)
            && (contact.grip == Grip::Switch || may_be_free && contact.grip == Grip::Free(None));
        if is_held {
            contact.grip = Grip::Spent;
        }
        is_held
    }

    /// Notes what has just been drawn, which is what the next presses land on.
    pub fn set_targets(&mut self, targets: Vec<Target>) {
        self.targets = targets;
    }

    /// Another screen has come. A finger that is still down has hold of nothing on it, and so drives.
    pub fn leave_screen(&mut self) {
        self.targets.clear();
        if let Some(tap) = &mut self.last_tap {
            tap.target = None;
        }
        for contact in &mut self.contacts {
            if matches!(contact.grip, Grip::Target(..) | Grip::Switch) {
                contact.grip = Grip::Free(None);
            }
        }
    }

    /// Lets the seconds of a frame pass, before its events are followed.
    pub(super) fn advance(&mut self, seconds: f64) {
        if let Some(tap) = &mut self.last_tap {
            tap.age += seconds.min(LONGEST_FRAME);
        }
        for contact in &mut self.contacts {
            contact.seconds_before = contact.seconds;
            contact.seconds += seconds.min(0.25);
        }
    }

    pub(super) fn end_frame(&mut self) {
        self.are_targets_stale = self.has_tap();
        self.contacts.retain(Contact::is_down);
        for contact in &mut self.contacts {
            contact.delta = Vec2::ZERO;
        }
    }
}
