//! The game in a page, and what the page calls.

mod fingers;
pub mod host;
mod proof;
mod store;

use crate::app::App;
use crate::game::Game;
use crate::shell::Shell;
use crate::sound::{Cue, Soundscape};
use crate::{GameError, Launch, Quality, Screen, ui};
use eframe::egui::{self, Event, Role, TouchPhase, pos2};
use eframe::web_sys::HtmlCanvasElement;
use fingers::Fingers;
use std::cell::RefCell;
use std::rc::Rc;
use store::Store;
use switchback_content::{Entry, Files, load_track, track_names};
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

type Errand = Box<dyn FnOnce(&mut Shell)>;

thread_local! {
    static STORE: Rc<Store> = Rc::default();
    static RUNNER: eframe::WebRunner = eframe::WebRunner::new();
    static FINGERS: RefCell<Fingers> = RefCell::default();
    /// What the page has asked for since the last frame.
    static ERRANDS: RefCell<Vec<Errand>> = RefCell::default();
}

fn ask(errand: impl FnOnce(&mut Shell) + 'static) {
    ERRANDS.with_borrow_mut(|errands| errands.push(Box::new(errand)));
}

/// Starts the game on a canvas. Called again, as when the graphics context is lost, it moves the game
/// to the new canvas as it stands.
#[wasm_bindgen]
pub async fn start(canvas: HtmlCanvasElement, is_phone: bool) -> Result<(), JsValue> {
    let runner = RUNNER.with(Clone::clone);
    let old = runner
        .app_mut::<Page>()
        .and_then(|mut page| page.app.take());
    let shell = match old {
        Some(app) => app.shell,
        None => open_game().map_err(JsError::from)?,
    };
    let mut options = eframe::WebOptions {
        dithering: false,
        ..Default::default()
    };
    options.wgpu_options.wgpu_setup = App::gpu_setup();
    let create = move |context: &eframe::CreationContext| {
        let gpu = context
            .wgpu_render_state
            .clone()
            .ok_or("wgpu did not start")?;
        ui::install_style(&context.egui_ctx);
        context.egui_ctx.enable_accesskit();
        let mut app = App::new(shell, gpu, Box::new(|_| {}));
        app.speakers = Some(Speakers);
        if is_phone {
            (app.governor.level, app.shell.input.has_touch) = (Quality::Medium, true);
        }
        Ok(Box::new(Page {
            app: Some(app),
            described: Default::default(),
        }) as Box<dyn eframe::App>)
    };
    runner.start(canvas, options, Box::new(create)).await
}

fn open_game() -> Result<Shell, GameError> {
    let files = STORE.with(Rc::clone);
    let mut launch = Launch::new(Entry::new(load_track(&*files, track_names()[0])?));
    launch.screen = Screen::Title;
    Game::new(files, launch).map(Shell::new)
}

/// Gives the game a file that is already kept, or was picked. With no bytes, it has gone.
#[wasm_bindgen]
pub fn place(path: &str, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
    Ok(STORE.with(|store| match bytes {
        Some(bytes) => store.0.write(path.as_ref(), &bytes),
        None => store.0.remove(path.as_ref()),
    })?)
}

/// Opens a file that has been placed.
#[wasm_bindgen]
pub fn open(path: String) {
    ask(move |shell| shell.game.drop_file(path.as_ref()));
}

/// Goes to the race in a link.
#[wasm_bindgen]
pub fn follow(link: String) {
    ask(move |shell| shell.game.follow(&link));
}

/// Takes up what was on the clipboard.
#[wasm_bindgen]
pub fn paste(text: String) {
    ask(move |shell| shell.game.paste(&text));
}

/// Tells the player what has gone wrong.
#[wasm_bindgen]
pub fn report(fault: String) {
    ask(move |shell| shell.game.report(Err(GameError::Refused(fault))));
}

/// Lets go of everything, and pauses a race.
#[wasm_bindgen]
pub fn pause() {
    // A finger that is down now may never be heard of again.
    FINGERS.take();
    ask(|shell| {
        [true, false]
            .into_iter()
            .for_each(|has| shell.input.window_event(&Event::WindowFocused(has)))
    });
}

/// Takes a pointer event of a finger, by the event's type, at a place on the canvas.
#[wasm_bindgen]
pub fn touch(id: u32, kind: &str, x: f32, y: f32) {
    let phase = match kind {
        "pointerdown" => TouchPhase::Start,
        "pointermove" => TouchPhase::Move,
        "pointerup" => TouchPhase::End,
        _ => TouchPhase::Cancel,
    };
    FINGERS.with_borrow_mut(|fingers| fingers.note(id, phase, pos2(x, y)));
}

/// The page's audio worklet.
pub struct Speakers;

impl Speakers {
    pub fn play(&self, scape: Soundscape, cues: Vec<Cue>) {
        host::sound(postcard::to_allocvec(&(scape, cues)).unwrap_or_default());
    }
}

struct Page {
    /// It is taken to be moved to another canvas.
    app: Option<App>,
    /// What the page was last told is on screen.
    described: (Vec<String>, Vec<f32>),
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if let Some(app) = &mut self.app {
            ERRANDS
                .take()
                .into_iter()
                .for_each(|errand| errand(&mut app.shell));
            app.frame(ui, true);
        }
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        if host::is_touched() {
            input.events.retain(|event| !Fingers::replace(event));
        }
        FINGERS.with_borrow_mut(|fingers| input.events.append(&mut fingers.events));
    }

    /// eframe gives a browser's screen reader nothing, so the page mirrors each label.
    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        let Some(update) = output.platform_output.accesskit_update.take() else {
            return;
        };
        let mut nodes: Vec<_> = update
            .nodes
            .iter()
            .filter_map(|(_, node)| {
                let role = match node.role() {
                    Role::Button => "button",
                    Role::Status => "status",
                    Role::Label => "note",
                    _ => return None,
                };
                let place = node.bounds()?;
                let place = [place.y0, place.x0, place.width(), place.height()]
                    .map(|side| side.round() as i32);
                Some((place, role, node.label().or(node.value())?))
            })
            .collect();
        nodes.sort_unstable();
        let words = nodes
            .iter()
            .flat_map(|node| [node.1, node.2])
            .map(String::from);
        let places = nodes.iter().flat_map(|([top, left, width, height], ..)| {
            [left, top, width, height].map(|&side| side as f32)
        });
        let now = (words.collect(), places.collect());
        if now != self.described {
            self.described.clone_from(&now);
            host::describe(now.0, now.1);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
