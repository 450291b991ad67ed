//! The parts of a canvas that take presses, or that a screen reader is told of.

use super::Canvas;
use crate::input::{Contact, Pointers, Target, TargetKind};
use crate::ui::style::{GLASS, MIST, WHITE};
use eframe::egui::{self, Align2, Id, Pos2, Rect, Role, Sense, Vec2, accesskit, vec2};
use std::cell::{Cell, RefCell};

/// Seconds for which a step is held before it repeats, and then between repeats.
const HOLD: f64 = 0.4;
const REPEAT: f64 = 0.09;

/// What the widgets of one frame are given and have done, on whichever canvas they were drawn.
#[derive(Default)]
pub(super) struct FrameLog {
    contacts: Vec<Contact>,
    /// A press anywhere is the one switch, so nothing is pointed at.
    is_switch: bool,
    targets: RefCell<Vec<Target>>,
    has_focus_moved: Cell<bool>,
    offer: RefCell<Option<Offer>>,
}

impl FrameLog {
    pub fn new(pointers: &Pointers) -> Self {
        Self {
            contacts: pointers.contacts().to_vec(),
            is_switch: pointers.is_switch,
            ..Self::default()
        }
    }
}

/// A notice's button, which keys, pads and scanning reach as one more item of the open menu.
#[derive(Clone, Default)]
pub struct Offer {
    pub label: String,
    pub is_focused: bool,
    pub is_chosen: bool,
}

/// What is being done to a control in this frame.
pub struct Press {
    /// A finger or the mouse has lifted from it, after however long, or a screen reader has chosen it.
    pub is_clicked: bool,
    pub is_hovered: bool,
    /// What has hold of it, or has just let go. Of several, it is the first to have come down.
    pub contact: Option<Contact>,
    /// What egui makes of it, for the wheel and the other mouse buttons.
    pub response: egui::Response,
}

impl Press {
    pub fn is_down(&self) -> bool {
        self.contact.is_some_and(|contact| contact.is_down())
    }

    /// Whether it was clicked with no drag on the way, as a button in a list that scrolls must be.
    pub fn is_tapped(&self) -> bool {
        self.is_clicked && self.contact.is_none_or(|contact| contact.is_tap())
    }

    /// Whether a stepper is to step: for a tap, and again and again while it is held.
    pub fn steps(&self) -> bool {
        let count = |seconds: f64| ((seconds - HOLD) / REPEAT).floor().max(-1.0);
        match self.contact {
            Some(held) if held.is_down() => count(held.seconds) > count(held.seconds_before),
            Some(held) => self.is_clicked && held.seconds_before < HOLD,
            None => self.is_clicked,
        }
    }
}

impl Canvas<'_> {
    /// Makes a place a control for the mouse, for every finger and for screen readers. Keys and pads go
    /// through [`crate::ui::Menu`] instead.
    pub fn button(&self, place: Rect, label: &str) -> Press {
        self.widget(place, label, Role::Button, TargetKind::Control)
    }

    /// A control that is dragged along, such as a timeline.
    pub fn pad(&self, place: Rect, label: &str) -> Press {
        self.widget(place, label, Role::Pane, TargetKind::Control)
    }

    /// Takes the taps and drags on the scene that no control does.
    pub fn surface(&self) -> Press {
        self.widget(
            self.whole(),
            &t!("scene-surface"),
            Role::Pane,
            TargetKind::Surface,
        )
    }

    /// Makes all of the screen that no control takes into one button.
    pub fn backdrop(&self, label: &str) -> Press {
        self.widget(self.whole(), label, Role::Button, TargetKind::Surface)
    }

    fn whole(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size())
    }

    /// Gives screen readers some words that are drawn, and keeps notices off them.
    pub fn label(&self, place: Rect, text: &str) {
        self.widget(place, text, Role::Label, TargetKind::Reading);
    }

    /// Gives a place a purpose that needs no answer here: a pedal, a zone, a panel, or figures to keep clear.
    pub fn mark(&self, place: Rect, kind: TargetKind) {
        let (id, rect) = (Id::NULL, self.rect(place));
        self.log
            .targets
            .borrow_mut()
            .push(Target { id, rect, kind });
    }

    /// The square units of a place that cover controls, and that cover words and figures, so far in this frame.
    pub fn covered(&self, place: Rect) -> [f32; 2] {
        let (rect, mut covered) = (self.rect(place).shrink(0.1), [0.0; 2]);
        for target in self.log.targets.borrow().iter() {
            let shared = target.rect.intersect(rect).size().max(Vec2::ZERO) / self.scale;
            match target.kind {
                TargetKind::Surface | TargetKind::Zone(_) => {}
                TargetKind::Reading => covered[1] += shared.x * shared.y,
                _ => covered[0] += shared.x * shared.y,
            }
        }
        covered
    }

    /// Whether a place is on the canvas, and covers nothing that has been drawn.
    pub fn is_clear(&self, place: Rect) -> bool {
        self.whole().contains_rect(place) && self.covered(place) == [0.0; 2]
    }

    /// The drag that began on a panel or on any control within it.
    pub fn drag_within(&self, place: Rect) -> Option<Contact> {
        let mut contacts = self.log.contacts.iter().copied();
        contacts.find(|contact| contact.drag.is_some() && contact.began_within(self.rect(place)))
    }

    /// Has screen readers say some words whenever they change.
    pub fn announce(&self, text: &str) {
        let id = Id::unique("announcement");
        let place = Rect::from_min_size(self.area.min, Vec2::splat(1.0));
        let response = self.ui.interact(place, id, Sense::hover());
        response.widget_info(|| {
            egui::WidgetInfo::labeled(Role::Status, true, t!("focus-on", item = text))
        });
        self.context()
            .accesskit_node_builder(id, |node| node.set_live(accesskit::Live::Polite));
    }

    fn widget(&self, place: Rect, label: &str, role: Role, kind: TargetKind) -> Press {
        let (id, rect) = (self.register(place, label, kind), self.rect(place));
        let sense = match role {
            Role::Label => Sense::hover(),
            Role::Pane => Sense::CLICK | Sense::DRAG,
            _ => Sense::CLICK,
        };
        let response = self.ui.interact(rect, id, sense);
        response.widget_info(|| egui::WidgetInfo::labeled(role, true, label));
        let own = || self.log.contacts.iter().filter(|contact| contact.holds(id));
        let is_read_out = self
            .ui
            .input(|input| input.has_accesskit_action_request(id, accesskit::Action::Click));
        Press {
            is_clicked: is_read_out || own().any(Contact::is_click),
            is_hovered: response.hovered() && !self.log.is_switch,
            contact: own().next().copied(),
            response,
        }
    }

    /// Notes a target, and returns an id that is its alone and is the same in the next frame.
    fn register(&self, place: Rect, label: &str, kind: TargetKind) -> Id {
        let mut targets = self.log.targets.borrow_mut();
        // Two widgets may have one label, in some language if not in English.
        let mut id = Id::unique(label);
        while targets.iter().any(|target| target.id == id) {
            id = id.with("again");
        }
        let rect = self.rect(place);
        targets.push(Target { id, rect, kind });
        id
    }

    /// A line of text that can be typed in, under a caption. Returns it if it was changed.
    pub fn field(&self, place: Rect, caption: &str, text: &str) -> Option<String> {
        let plate = place.shrink2(vec2(2.5, 2.5));
        let (top, line) = Rect::from_center_size(plate.center(), vec2(plate.width() - 36.0, 54.0))
            .split_top_bottom_at_fraction(0.3);
        self.plate(plate, GLASS);
        let shown = caption.to_uppercase();
        self.fitted(
            top.left_center(),
            Align2::LEFT_CENTER,
            &shown,
            14.0,
            top.width(),
            MIST,
        );

        let id = self.register(place, caption, TargetKind::Control);
        let (rect, line, mut typed) = (self.rect(place), self.rect(line), text.to_owned());
        let margin = egui::Margin {
            left: (line.left() - rect.left()) as i8,
            right: (rect.right() - line.right()) as i8,
            top: (line.top() - rect.top()) as i8,
            bottom: (rect.bottom() - line.bottom()) as i8,
        };
        let field = egui::TextEdit::singleline(&mut typed)
            .id(id)
            .interactive(!self.log.is_switch)
            .font(self.font(24.0))
            .text_color(WHITE)
            .frame(egui::Frame::NONE.inner_margin(margin))
            .align(Align2::LEFT_CENTER)
            .char_limit(200);
        let builder = egui::UiBuilder::new()
            .max_rect(rect)
            .layer_id(self.ui.layer_id());
        let mut ui = egui::Ui::new(self.context().clone(), id.with("line"), builder);
        let response = ui.place(rect, field);
        self.context()
            .accesskit_node_builder(id, |node| node.set_label(caption));
        // egui gives the keyboard only for a first finger.
        let mut contacts = self.log.contacts.iter();
        if contacts.any(|contact| contact.holds(id) && contact.is_click()) && !response.has_focus()
        {
            response.request_focus();
        }
        (typed != text).then_some(typed)
    }

    /// Gives the keyboard to the field with a caption, which must be drawn in this frame.
    pub fn focus_field(&self, caption: &str) {
        self.context()
            .memory_mut(|memory| memory.request_focus(Id::unique(caption)));
    }

    /// Notes that a menu's highlight has moved, which the game answers with a sound.
    pub fn note_focus_moved(&self) {
        self.log.has_focus_moved.set(true);
    }

    pub fn has_focus_moved(&self) -> bool {
        self.log.has_focus_moved.get()
    }

    pub fn pointer_moved(&self) -> bool {
        self.ui.input(|input| input.pointer.delta() != Vec2::ZERO)
    }

    pub fn offer(&self) -> Option<Offer> {
        self.log.offer.borrow().clone()
    }

    pub fn set_offer(&self, offer: Offer) {
        self.log.offer.replace(Some(offer));
    }

    /// All that was drawn, for the next frame's presses to land on.
    pub fn take_targets(&self) -> Vec<Target> {
        self.log.targets.take()
    }
}
