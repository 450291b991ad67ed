//! The game in a page, and what the page calls.

mod advice;
mod errands;
mod fingers;
mod host;
mod mirror;
mod proof;
mod reports;
mod store;

use crate::app::frame::{App, Stamp};
use crate::app::shell::Shell;
use crate::app::{Incoming, Launch, StartScreen};
use crate::input::Edge;
use crate::view::quality::Quality;
use crate::{GameError, Language, screens, ui};
use eframe::egui::{self, TouchPhase, pos2};
use eframe::web_sys::HtmlCanvasElement;
use errands::ask;
use fingers::Fingers;
use host::PageHost;
use mirror::Mirror;
use std::cell::RefCell;
use std::rc::Rc;
use switchback_content::link::Link;
use switchback_content::{Entry, load_track, track_names};
use switchback_track::CodeError;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};

thread_local! {
    static RUNNER: eframe::WebRunner = eframe::WebRunner::new();
    static FINGERS: RefCell<Fingers> = RefCell::default();
    static TYPEFACE: RefCell<Vec<u8>> = RefCell::default();
    static STAMPS: RefCell<Vec<Stamp>> = RefCell::default();
}

/// Takes the font file that the interface is drawn in. Call it before [`start`].
#[wasm_bindgen(js_name = setTypeface)]
pub fn set_typeface(bytes: Vec<u8>) {
    TYPEFACE.set(bytes);
}

/// Starts the game on a canvas, in the language with a BCP 47 tag, or else the player's. Called again,
/// as when the graphics context is lost, it moves the game to the new canvas as it stands. `idle_frame` is
/// the seconds between two frames of the page while it had nothing to draw, or 0 if that is not known.
#[wasm_bindgen]
pub async fn start(
    canvas: HtmlCanvasElement,
    is_phone: bool,
    language: String,
    idle_frame: f64,
) -> Result<(), JsValue> {
    let runner = RUNNER.with(Clone::clone);
    let old = runner
        .app_mut::<Page>()
        .and_then(|mut page| page.app.take());
    let shell = match old {
        Some(app) => app.shell,
        None => open_game(&language).map_err(JsError::from)?,
    };
    host::note_language(crate::i18n::language().tag());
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
        let face = egui::FontData::from_owned(TYPEFACE.with_borrow(Vec::clone));
        ui::style::install_with(&context.egui_ctx, face);
        context.egui_ctx.enable_accesskit();
        let mut app = App::new(shell, gpu);
        app.governor.note_cap(idle_frame);
        if is_phone {
            app.governor.level = Quality::Medium;
            app.shell.input.has_touch = true;
        }
        Ok(Box::new(Page {
            app: Some(app),
            mirror: Mirror::default(),
        }) as Box<dyn eframe::App>)
    };
    runner.start(canvas, options, Box::new(create)).await
}

fn open_game(language: &str) -> Result<Shell, GameError> {
    let files = Rc::new(store::files());
    let mut launch = Launch::new(Entry::new(load_track(&*files, track_names()[0])?));
    launch.screen = StartScreen::Title;
    launch.language = Language::from_tag(language);
    screens::start(files, Box::new(PageHost), launch).map(Shell::new)
}

/// Opens some files that have been placed.
#[wasm_bindgen]
pub fn open(paths: Vec<String>) {
    let paths = paths.into_iter().map(Into::into).collect();
    ask(move |shell| shell.game.open(Incoming::Files(paths)));
}

/// Whether a link has a format, a generator, a theme or a mode that only a later build knows.
#[wasm_bindgen(js_name = isTooNew)]
pub fn is_too_new(link: &str) -> bool {
    match link.parse::<Link>() {
        Ok(link) => link.has_unknown_track(),
        Err(error) => error == CodeError::Newer,
    }
}

/// Goes to the race in a link.
#[wasm_bindgen]
pub fn follow(link: String) {
    ask(move |shell| shell.game.open(Incoming::Link(link)));
}

/// The browser's Back was used.
#[wasm_bindgen]
pub fn back() {
    ask(|shell| shell.game.back());
}

/// Takes up what was on the clipboard.
#[wasm_bindgen]
pub fn paste(text: String) {
    ask(move |shell| shell.game.paste(&text));
}

/// Lets go of everything, and pauses a race.
#[wasm_bindgen]
pub fn pause() {
    // A finger that is down now may never be heard of again.
    FINGERS.take();
    ask(|shell| shell.input.lose_focus());
}

/// Lets go of both Shift keys.
#[wasm_bindgen(js_name = releaseShifts)]
pub fn release_shifts() {
    ask(|shell| shell.input.release_shifts([true; 2]));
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

/// Notes that a key, a finger or else the mouse went down or up, some milliseconds ago.
#[wasm_bindgen]
pub fn stamp(device: &str, is_down: bool, age: f64) {
    let edge = match device {
        "key" => Edge::Key { is_down },
        "touch" => Edge::Finger { is_down },
        _ => Edge::Mouse { is_down },
    };
    STAMPS.with_borrow_mut(|stamps| stamps.push(Stamp::new(edge, age.max(0.0) / 1000.0)));
}

struct Page {
    /// The game, until it is taken to be moved to another canvas.
    app: Option<App>,
    mirror: Mirror,
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        if let Some(app) = &mut self.app {
            errands::run(&mut app.shell);
            advice::give(&mut app.shell.game);
            app.stamps = STAMPS.take();
            app.frame(ui, true);
            store::flush();
            host::set_depth(app.shell.game.depth());
        }
    }

    fn raw_input_hook(&mut self, _: &egui::Context, input: &mut egui::RawInput) {
        if host::is_touched() {
            input.events.retain(|event| !Fingers::replace(event));
        }
        FINGERS.with_borrow_mut(|fingers| input.events.append(&mut fingers.events));
    }

    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(update) = output.platform_output.accesskit_update.take() {
            self.mirror.show(&update);
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }
}
