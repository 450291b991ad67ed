//! Someone at the game, who reads its labels and sends it the events that a window would.

use super::*;
use crate::input::Ages;
use crate::ui::hud::Prompt;
use std::cell::Cell;
use switchback_sim::Cue;

/// The game, what it has handed over, the seconds that a frame takes, and the ages of the next
/// frame's events.
pub struct Player(
    pub Harness<'static, Shell>,
    pub Rc<RefCell<Outbox>>,
    pub Rc<Cell<f64>>,
    pub Rc<Cell<Ages>>,
);

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("the game reads files through its store".into())
    }
}

fn mouse_button(at: [f32; 2], pressed: bool) -> Event {
    Event::PointerButton {
        pos: at.into(),
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

impl Player {
    /// At the title screen.
    pub fn new(files: &Rc<Memory>) -> Self {
        Self::on(files.clone())
    }

    pub fn on(files: Rc<dyn Files>) -> Self {
        Self::start(files, launch(), [1280.0, 720.0], FRAME)
    }

    /// At the title screen, on a phone that is held on its side.
    pub fn on_phone(files: &Rc<Memory>) -> Self {
        Self::start(files.clone(), launch(), [844.0, 390.0], FRAME)
    }

    /// In a window of some size, whose frames take some seconds.
    pub fn start(files: Rc<dyn Files>, launch: Launch, size: [f32; 2], seconds: f64) -> Self {
        let frame_time = Rc::new(Cell::new(seconds));
        let shared = frame_time.clone();
        let next_ages = Rc::<Cell<Ages>>::default();
        let ages = next_ages.clone();
        let frame = move |ui: &mut egui::Ui, shell: &mut Shell| {
            let seconds = shared.get();
            shell.listen(ui.ctx(), seconds, ages.take());
            shell.game.advance(seconds, &mut shell.input);
            // The harness leaves a margin, and a window does not.
            shell.show(&ui.new_child(egui::UiBuilder::new().max_rect(ui.ctx().content_rect())));
        };
        let needs_system_fonts = matches!(
            launch.language,
            Some(crate::Language::Japanese | crate::Language::Chinese)
        );
        let outbox = Rc::<RefCell<Outbox>>::default();
        let game = screens::start(files, Box::new(TestHost(outbox.clone())), launch).unwrap();
        let mut builder = Harness::builder();
        // A monkey may have picked a language whose letters only a system's fonts have.
        if !game.cx.settings.players.language.is_empty() {
            builder = builder.allow_missing_glyphs();
        }
        let builder = builder
            .with_size(size)
            .with_step_dt(seconds as f32)
            .with_context_setup(move |context| {
                ui::style::install(context);
                if needs_system_fonts {
                    let fonts = egui_system_font_provider::SystemFontProvider::new();
                    context.add_font_provider(std::sync::Arc::new(fonts));
                }
            });
        Self(
            builder.build_ui_state(frame, Shell::new(game)),
            outbox,
            frame_time,
            next_ages,
        )
    }

    pub fn game(&self) -> &Game {
        &self.0.state().game
    }

    pub fn cx(&self) -> &Context {
        &self.game().cx
    }

    pub fn cx_mut(&mut self) -> &mut Context {
        &mut self.0.state_mut().game.cx
    }

    /// Whether the screen on top is of a type.
    pub fn is<T: Screen>(&self) -> bool {
        (self.game().top() as &dyn Any).is::<T>()
    }

    /// The name of the type of the screen on top.
    pub fn screen_name(&self) -> &'static str {
        SCREENS
            .iter()
            .find(|(_, is_on_top)| is_on_top(self))
            .unwrap()
            .0
    }

    /// The screen of a type, wherever it is on the stack.
    pub fn screen<T: Screen>(&self) -> Option<&T> {
        self.game()
            .screens()
            .iter()
            .find_map(|screen| (&**screen as &dyn Any).downcast_ref())
    }

    /// The race that is about to start, is being driven or has just ended.
    pub fn play(&self) -> &PresentedRace {
        let driven = self
            .screen()
            .map(RaceScreen::race)
            .or(self.screen().map(Flyover::race))
            .or(self.screen().map(OnlineRace::race));
        driven.unwrap_or_else(|| &self.screen::<Results>().unwrap().race)
    }

    pub fn outcome(&self) -> &screens::results::Outcome {
        &self.screen::<Results>().unwrap().outcome
    }

    pub fn editor(&self) -> &screens::editor::Editor {
        &self.screen::<EditorScreen>().unwrap().editor
    }

    /// The label of the item that has the focus, as a screen reader is told it.
    pub fn focus(&self) -> String {
        let status = self
            .0
            .query_by_role(Role::Status)
            .and_then(|node| node.accesskit_node().label());
        status
            .unwrap_or_default()
            .trim_start_matches("On ")
            .to_owned()
    }

    /// Opens the editor, and taps out a lap.
    pub fn draw(&mut self) {
        self.press("Editor");
        TAPS.into_iter().for_each(|at| self.tap(at));
    }

    pub fn type_name(&mut self, name: &str) {
        self.press("Name");
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.send([Event::Text(name.into())]);
    }

    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.0.event(event));
        self.0.run_steps(2);
    }

    /// Waits until a press at some place would not be the second half of a double tap.
    pub fn pause_before(&mut self, at: Pos2) {
        while self.0.state().input.pointers.would_double(at) {
            self.0.step();
        }
    }

    /// The middle of what has a label.
    pub fn find(&self, label: &str) -> [f32; 2] {
        self.0.get_by_label(label).rect().center().into()
    }

    /// Clicks on what has a label.
    pub fn press(&mut self, label: &str) {
        self.pause_before(self.find(label).into());
        self.0.get_by_label(label).click();
        self.0.run_steps(2);
    }

    pub fn press_all(&mut self, labels: &[&str]) {
        labels.iter().for_each(|label| self.press(label));
    }

    /// Puts down, moves or lifts one finger, and runs a frame. The first finger moves the mouse too, as
    /// it does in a window.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: [f32; 2]) {
        let mut events = vec![touch(id, phase, at)];
        if id == 0 {
            events.push(Event::PointerMoved(at.into()));
            match phase {
                TouchPhase::Start => events.push(mouse_button(at, true)),
                TouchPhase::End => events.extend([mouse_button(at, false), Event::PointerGone]),
                TouchPhase::Cancel => events.push(Event::PointerGone),
                TouchPhase::Move => {}
            }
        }
        self.0.input_mut().events.extend(events);
        self.0.step();
    }

    /// Rests a finger at some place for some frames, and lifts it.
    pub fn rest(&mut self, id: u64, at: [f32; 2], frames: usize) {
        self.pause_before(at.into());
        self.finger(id, TouchPhase::Start, at);
        self.0.run_steps(frames);
        self.finger(id, TouchPhase::End, at);
        self.0.step();
    }

    /// Taps what has a label with one of the fingers.
    pub fn touch(&mut self, id: u64, label: &str) {
        self.rest(id, self.find(label), 0);
    }

    /// Puts the first finger down, moves it in steps to another place, and lifts it.
    pub fn swipe(&mut self, from: [f32; 2], to: [f32; 2]) {
        self.pause_before(from.into());
        self.finger(0, TouchPhase::Start, from);
        for step in 1..=6_u8 {
            let at = Pos2::from(from).lerp(to.into(), f32::from(step) / 6.0);
            self.finger(0, TouchPhase::Move, at.into());
        }
        self.finger(0, TouchPhase::End, to);
        self.0.step();
    }

    /// Runs frames until something is so, for at most twenty minutes of the game's time.
    #[track_caller]
    pub fn wait_until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..24_000 {
            if is_so(self) {
                return;
            }
            self.0.step();
        }
        panic!("stuck on {}", self.screen_name());
    }

    #[track_caller]
    pub fn wait_while<T: Screen>(&mut self) {
        self.wait_until(|player| !player.is::<T>());
        self.0.step();
    }

    /// From the title, takes two seats by touch and races to the end. Each player starts to hold
    /// some frames after the lights.
    pub fn race_party(&mut self, seats: [usize; 2], delays: [usize; 2]) {
        self.press("Party");
        for seat in seats {
            self.touch(0, &format!("Seat {}: Press to join", seat + 1));
        }
        self.press("Race");
        self.skip_flyover();
        self.wait_until(|player| player.play().race().time() > 0.0);
        let places = [[300.0, 400.0], [900.0, 400.0]];
        for frame in 0..=100 {
            for id in (0..2).filter(|&id| delays[id] == frame) {
                self.0
                    .event(touch(id as u64 + 1, TouchPhase::Start, places[id]));
            }
            self.0.step();
        }
        self.wait_while::<RaceScreen>();
        self.send([1, 2].map(|id| touch(id, TouchPhase::Cancel, places[0])));
    }

    /// Drives a little way into a Survival, and then only creeps until the edge has had every life.
    pub fn fall_off(&mut self) {
        self.0.key_down(Key::J);
        self.0.run_steps(200);
        self.0.key_up(Key::J);
        while self.is::<RaceScreen>() {
            self.click(Source::Key(Key::J));
            self.0.run_steps(60);
        }
        assert!(self.is::<Results>());
    }

    /// Opens a model, and adds it to one of the player's sets.
    pub fn add_piece_to(&mut self, set: &str) {
        self.drop_file("bend.glb", &corner_piece());
        self.expect(&format!("Set: {set}"));
        self.press("Add to set");
    }

    /// Uses a browser's Back.
    pub fn back(&mut self) {
        self.0.state_mut().game.back();
        self.0.run_steps(2);
    }

    /// Goes back until the title.
    pub fn go_home(&mut self) {
        (0..self.game().depth()).for_each(|_| self.back());
        assert!(self.is::<Title>());
    }

    /// Opens a link, as a page does.
    pub fn follow(&mut self, link: &str) {
        self.0.state_mut().game.open(Incoming::Link(link.into()));
        self.0.run_steps(2);
    }

    /// What the last frame drew that takes presses, or that is to be read.
    pub fn targets(&self) -> &[Target] {
        self.0.state().input.pointers.targets()
    }

    /// Every label on the screen.
    pub fn labels(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.value()))
            .collect()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "no {words:?} among {:#?}", self.labels());
    }

    /// From the title, on the first track, past any fly-over.
    pub fn race(&mut self, mode: &str) {
        self.press(mode);
        self.press("Track 1: Clover Meadow");
        self.skip_flyover();
    }

    pub fn skip_flyover(&mut self) {
        if self.is::<Flyover>() {
            self.0.run_steps(5);
            self.press(&t!("skip"));
        }
    }

    /// Presses and lets go of a key or a pad's button.
    pub fn click(&mut self, source: Source) {
        for amount in [1.0, 0.0] {
            self.0.state_mut().input.set(source, amount);
            self.0.step();
        }
    }

    pub fn sees(&self, words: &str) -> bool {
        self.0.query_all_by_label_contains(words).next().is_some()
    }

    pub fn drag(&mut self, path: &[[f32; 2]]) {
        self.pause_before(path[0].into());
        let moves = path.iter().map(|&at| Event::PointerMoved(Pos2::from(at)));
        self.send(
            moves
                .clone()
                .take(1)
                .chain([mouse_button(path[0], true)])
                .chain(moves)
                .chain([mouse_button(path[path.len() - 1], false)]),
        );
    }

    pub fn tap(&mut self, at: [f32; 2]) {
        self.drag(&[at]);
    }

    pub fn drop_files(&mut self, all: &[(&str, &[u8])]) {
        for &(path, bytes) in all {
            self.cx().files.write(path.as_ref(), bytes).unwrap();
            self.0
                .input_mut()
                .dropped_files
                .push(Arc::new(Dropped(path.into())));
        }
        self.0.run_steps(2);
    }

    pub fn drop_file(&mut self, path: &str, bytes: &[u8]) {
        self.drop_files(&[(path, bytes)]);
    }

    /// Presses a button that copies a link, comes back from its QR code with any notice still showing, and returns what
    /// was put on the clipboard.
    pub fn copy(&mut self, label: &str) -> String {
        self.press(label);
        assert!(self.is::<Share>());
        let notice = self.cx_mut().notices.take();
        self.back();
        if let Some(notice) = notice {
            self.cx_mut().notices.show(notice);
        }
        self.0.step();
        self.1.borrow_mut().clipboard.take().unwrap()
    }

    /// Holds one key until the results, but for where the lesson or the lane says to lift. Each press is some seconds late.
    pub fn drive_by_the_cues(&mut self, late: f32) {
        let switch = Source::Key(Key::J);
        while self.is::<RaceScreen>() {
            let (own, time) = (self.play().own(), self.play().race().time());
            let is_on_stripes = own
                .shown_cue()
                .is_some_and(|cue| (0.03..Cue::LIFT).contains(&(cue.seconds + late)));
            let is_down = Prompt::of(&own).map_or(!is_on_stripes, |prompt| prompt.is_down(time));
            self.0.state_mut().input.set(switch, is_down.into());
            self.0.step();
        }
        self.0.state_mut().input.set(switch, 0.0);
        self.0.step();
    }

    /// Holds one key until the results, and returns the time.
    pub fn drive(&mut self) -> f64 {
        assert!(self.is::<RaceScreen>());
        self.0.key_down(Key::J);
        self.wait_until(|player| !player.is::<RaceScreen>());
        self.0.key_up(Key::J);
        self.0.run_steps(2);
        self.play().own().car().finish_time().unwrap()
    }
}
