//! What a screen is. Each owns its state and its own type of action, and says where to go next.

use super::Context;
use super::api::Course;
use crate::GameError;
use crate::audio::Soundscape;
use crate::input::Input;
use crate::ui::Canvas;
use crate::view::camera::View;
use crate::view::effects::Rumble;
use crate::view::race::PresentedRace;
use crate::view::showroom::Showroom;
use crate::view::stage::{Overlay, Subject};
use eframe::egui::{Pos2, Rect, pos2};
use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;
use switchback_content::Replay;
use switchback_model::Texture;
use switchback_render::Camera;

/// A change to the stack of screens.
pub enum Transition {
    Stay,
    /// Pushes screens in order, so that the last is on top.
    Push(Vec<Box<dyn Screen>>),
    /// Goes back to the screen beneath.
    Pop,
    Replace(Box<dyn Screen>),
    /// Goes back to the title, and pushes any screen on it.
    Home(Option<Box<dyn Screen>>),
    /// Opens something in whichever screen is right for it.
    Open(Incoming),
}

/// Where to go next. An error is shown as a notice, and the screen stays.
pub type Next = Result<Transition, GameError>;

pub fn stay() -> Next {
    Ok(Transition::Stay)
}

pub fn push(screen: impl Screen) -> Next {
    Ok(Transition::Push(vec![Box::new(screen)]))
}

pub fn pop() -> Next {
    Ok(Transition::Pop)
}

pub fn replace(screen: impl Screen) -> Next {
    Ok(Transition::Replace(Box::new(screen)))
}

pub fn home() -> Next {
    Ok(Transition::Home(None))
}

/// Goes to a screen that has only the title beneath it.
pub fn home_with(screen: impl Screen) -> Next {
    Ok(Transition::Home(Some(Box::new(screen))))
}

/// Something from outside the game, which may arrive on any screen, or from a screen that cannot name the one that it leads to.
pub enum Incoming {
    /// Files that were dropped on the window together, or picked in a dialog.
    Files(Vec<PathBuf>),
    /// Text from the clipboard, with what the open screen does with it.
    Pasted(String, Pasting),
    /// The link that the page was opened with.
    #[cfg(any(test, target_arch = "wasm32"))]
    Link(String),
    /// A drive to race against.
    Challenge(Arc<Replay>),
    /// A board to look at.
    Board(Box<Course>),
    /// Someone's run on a board, to race against in place of the screen that asks.
    Chase(Box<Course>, Arc<Replay>),
    /// A board's time trial, to be driven on its server's clock.
    Live(Box<Course>),
}

/// What a screen does with a pasted share code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pasting {
    Race,
    Edit,
    Ignore,
}

/// How a screen takes presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Holding a switch turns scanning on, and scanning moves the focus.
    Menu,
    /// A menu in which people hold keys to find their seats, so that holding one asks for nothing.
    Lobby,
    /// It needs a pointer or several keys, so with one switch it can only be left.
    Tool,
    /// Presses drive a car.
    Driving,
    /// The next press is being recorded, and means nothing else.
    Capturing,
}

/// One 3D picture in the window.
pub struct Viewport<'a> {
    /// In fractions of the window's sides.
    pub area: Rect,
    pub subject: Subject<'a>,
    pub camera: Camera,
}

impl<'a> Viewport<'a> {
    /// A race that runs on behind a menu, from behind the first player's car.
    pub fn behind_menu(race: &'a PresentedRace, aspect: f32) -> Vec<Self> {
        Self::whole(
            Subject::Race(race.own(), Overlay::default()),
            race.own().camera(View::Chase, aspect),
        )
    }

    /// One picture that fills the window.
    pub fn whole(subject: Subject<'a>, camera: Camera) -> Vec<Self> {
        let area = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        vec![Self {
            area,
            subject,
            camera,
        }]
    }

    /// A showroom over the whole window, from its own camera.
    pub fn showroom(showroom: &'a Showroom, aspect: f32) -> Vec<Self> {
        Self::whole(Subject::Showroom(showroom), showroom.camera(aspect))
    }
}

/// A picture that a screen wants the pixels of.
pub struct Capture<'a> {
    pub subject: Subject<'a>,
    pub camera: Camera,
    /// The width and the height, in pixels.
    pub size: [u32; 2],
}

impl<'a> Capture<'a> {
    pub fn new((subject, camera): (Subject<'a>, Camera), size: [u32; 2]) -> Self {
        Self {
            subject,
            camera,
            size,
        }
    }
}

/// The seconds of a frame that count for an animation or a timer, so that neither leaps ahead
/// unseen after a stall.
pub fn without_stall(seconds: f64) -> f64 {
    seconds.min(0.25)
}

/// A screen's controls. Drawing can change nothing that screens share: only an action can.
pub trait Interface {
    /// What the player can ask of it.
    type Action;

    /// Draws it, and returns what the player chose.
    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Self::Action>;

    fn act(&mut self, cx: &mut Context, action: Self::Action) -> Next;

    /// Whether an action makes no sound and leaves any notice showing, as one step of a drag does.
    fn is_quiet(_action: &Self::Action) -> bool {
        false
    }
}

/// An [`Interface`] with its type of action hidden, so that one stack can hold every screen.
pub trait Interact {
    fn interact(&mut self, cx: &mut Context, canvas: &Canvas, input: &mut Input) -> Next;
}

impl<T: Interface> Interact for T {
    fn interact(&mut self, cx: &mut Context, canvas: &Canvas, input: &mut Input) -> Next {
        let Some(action) = self.show(cx, canvas, input) else {
            return stay();
        };
        if !T::is_quiet(&action) {
            cx.acknowledge();
        }
        self.act(cx, action)
    }
}

/// The rest of a screen's life. A plain menu needs none of these.
pub trait Screen: Interact + Any {
    /// It has come to the top of the stack, for the first time or again. What is stored may have
    /// changed since it last looked.
    fn activate(&mut self, _cx: &mut Context) -> Next {
        stay()
    }

    /// Lets some seconds pass while it is on top.
    fn update(&mut self, _cx: &mut Context, _input: &mut Input, _seconds: f64) -> Next {
        stay()
    }

    /// Lets some seconds pass while its picture shows behind another screen.
    fn update_behind(&mut self, _cx: &mut Context, _input: &mut Input, _seconds: f64) {}

    /// It is at the bottom of the stack, and its picture is about to be seen.
    fn prepare_picture(&mut self, _cx: &mut Context) {}

    /// Whether it must come to the top now, which takes off every screen above it.
    fn interrupts(&self, _cx: &Context) -> bool {
        false
    }

    /// Takes files that were dropped on it, if it has a use of its own for them.
    fn take_files(&mut self, _cx: &mut Context, _paths: &[PathBuf]) -> Option<Next> {
        None
    }

    /// It is taken off the stack, or the game is closing.
    fn leave(self: Box<Self>, _cx: &mut Context) {}

    /// What is seen in 3D, in a window `aspect` times as wide as it is high. With none, the screen
    /// beneath shows.
    fn viewports<'a>(&'a self, _cx: &'a Context, _aspect: f32) -> Vec<Viewport<'a>> {
        Vec::new()
    }

    /// A picture to draw out of sight. It comes to [`Self::captured`] in a later frame, if the screen is
    /// still on top and still asking.
    fn capture(&self) -> Option<Capture<'_>> {
        None
    }

    /// Takes the picture that it asked for. There is none if the graphics device was lost.
    fn captured(&mut self, _cx: &mut Context, _picture: Option<Texture>) -> Next {
        stay()
    }

    /// What is heard, given what the screens beneath would play.
    fn soundscape(&self, _cx: &mut Context, beneath: Soundscape) -> Soundscape {
        beneath
    }

    /// What a pad's motors should do.
    fn rumble(&self, _pad: usize) -> Rumble {
        Rumble::default()
    }

    fn role(&self) -> Role {
        Role::Menu
    }

    /// Whether something is playing that may be watched with nothing touched, so that the screen must stay awake.
    fn is_watched(&self) -> bool {
        self.role() == Role::Driving
    }

    fn pasting(&self) -> Pasting {
        Pasting::Race
    }

    /// Whether a stack holds only one of its type. Opening another then takes off the first, with all that
    /// is above it.
    fn is_singleton(&self) -> bool {
        false
    }

    /// A browser's Back was used. Enough of these reach the title from anywhere.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    fn back(&mut self, _cx: &mut Context) -> Next {
        pop()
    }

    /// How many more uses of Back it takes to reach the title from here than from the screen beneath.
    fn back_steps(&self) -> isize {
        1
    }

    /// Runs its picture on to a time with nothing pressed, for a screenshot.
    fn skip_to(&mut self, cx: &mut Context, time: f64) -> Next {
        for _ in 0..(time * 20.0) as u32 {
            match self.update(cx, &mut Input::default(), 0.05)? {
                Transition::Stay => {}
                other => return Ok(other),
            }
        }
        stay()
    }
}
