//! What the page does for the game. `web/site/host.js` is the other side.

use crate::app::host::{Copying, Exchange, Host};
use crate::audio::{Cue, Soundscape};
use crate::i18n::Language;
use crate::view::effects::Rumble;
use eframe::egui;
use std::task::Poll;
use switchback_net::api::HttpRequest;
use switchback_net::{Channel, Dial, ServerAddress, Transport};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::js_sys::Map;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Stores `changes` if the database holds what is `expected`. Each maps a path to its bytes, or to
    /// `undefined` for no file. The outcome comes back later, through the functions in `store`.
    pub fn commit(expected: Map, changes: Map);
    /// Asks the browser never to clear the database. A refusal comes back as advice to export.
    #[wasm_bindgen(js_name = requestPersistence)]
    pub fn request_persistence();
    /// Remembers that the player has been advised to export.
    #[wasm_bindgen(js_name = noteExportAdvised)]
    pub fn note_export_advised();
    /// Gives the browser's history one entry for each step from the title.
    #[wasm_bindgen(js_name = setDepth)]
    pub fn set_depth(depth: usize);
    /// Tries the link in the address again.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link();
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files();
    /// The `prompt` is shown with the text if the clipboard is refused. The outcome comes back through `reportCopy`.
    fn copy(text: &str, prompt: &str);
    #[wasm_bindgen(js_name = canShare)]
    fn can_share() -> bool;
    /// Opens the share sheet. If that is refused the text is copied instead, as by `copy`.
    fn share(text: &str, prompt: &str);
    fn download(name: &str, bytes: Vec<u8>);
    /// The `prompt` asks for the text if the clipboard is refused.
    #[wasm_bindgen(js_name = askToPaste)]
    fn ask_to_paste(prompt: &str);
    #[wasm_bindgen(js_name = toggleFullScreen)]
    fn toggle_full_screen();
    /// The page's address, with no query or fragment.
    fn address() -> String;
    /// The server that the site was built for, or else its own address.
    fn server() -> String;
    /// Has a reload open a room's link, or with none the title.
    #[wasm_bindgen(js_name = rememberRoom)]
    fn remember_room(link: Option<String>);
    /// A WebSocket whose messages wait to be taken.
    type Socket;
    #[wasm_bindgen(constructor)]
    fn new(address: &str) -> Socket;
    #[wasm_bindgen(method)]
    fn post(this: &Socket, message: Vec<u8>);
    #[wasm_bindgen(method)]
    fn take(this: &Socket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, getter, js_name = isClosed)]
    fn is_closed(this: &Socket) -> bool;
    #[wasm_bindgen(method)]
    fn close(this: &Socket);
    /// An HTTP request whose answer waits to be taken. Its `headers` are a name and a value in turn.
    type Fetch;
    #[wasm_bindgen(constructor)]
    fn new(method: &str, address: &str, headers: Vec<String>, body: Vec<u8>) -> Fetch;
    /// It has none until the answer is whole, and is 0 if no answer came.
    #[wasm_bindgen(method, getter)]
    fn status(this: &Fetch) -> Option<u16>;
    #[wasm_bindgen(method, getter)]
    fn body(this: &Fetch) -> Vec<u8>;
    /// Whether the last pointer to be used was a finger.
    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
    /// Whether the part of the program that the first race does not need has come.
    #[wasm_bindgen(js_name = isWhole)]
    fn is_whole() -> bool;
    /// It is 0 where there is no touch screen.
    #[wasm_bindgen(js_name = mostFingers)]
    fn most_fingers() -> usize;
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(is_wanted: bool);
    fn languages() -> Vec<String>;
    /// A language's catalogue. It has none while that is being fetched, and is empty if that has failed.
    fn catalogue(tag: &str) -> Option<String>;
    #[wasm_bindgen(js_name = noteLanguage)]
    pub fn note_language(tag: &str);
    fn rumble(strong: f32, weak: f32);
    /// Plays a soundscape and its cues, which are encoded with postcard.
    fn sound(message: Vec<u8>);
    /// What is on screen: a role and a label for each thing, and the left, top, width and height.
    pub fn describe(words: Vec<String>, places: Vec<f32>);
}

struct PageSocket(Socket);

impl Transport for PageSocket {
    fn send(&mut self, message: Vec<u8>) {
        self.0.post(message);
    }

    fn receive(&mut self) -> Result<Option<Vec<u8>>, String> {
        match self.0.take() {
            // A browser does not tell a page why.
            None if self.0.is_closed() => Err("the connection closed".into()),
            message => Ok(message),
        }
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        self.0.close();
    }
}

/// The page, as the game's host. What is picked or pasted comes back through `open` and `paste`.
pub struct PageHost;

impl Host for PageHost {
    fn pick_file(&mut self) {
        pick_files();
    }

    fn export(&mut self, name: &str, bytes: Vec<u8>) {
        download(name, bytes);
    }

    fn play(&mut self, scape: Soundscape, cues: Vec<Cue>) {
        sound(postcard::to_allocvec(&(scape, cues)).unwrap_or_default());
    }

    fn rumble(&mut self, motors: Rumble) {
        if motors.strong + motors.weak > 0.0 {
            rumble(motors.strong, motors.weak);
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        keep_awake(is_wanted);
    }

    fn is_whole(&self) -> bool {
        is_whole()
    }

    fn most_fingers(&self) -> Option<usize> {
        // An emulator or a remote desktop says 1, whatever it can do.
        Some(most_fingers()).filter(|&most| most > 1)
    }

    fn languages(&self) -> Vec<String> {
        languages()
    }

    fn fetch_catalogue(&mut self, language: Language) -> Poll<Option<String>> {
        match catalogue(language.tag()) {
            Some(text) => Poll::Ready(Some(text).filter(|text| !text.is_empty())),
            None => Poll::Pending,
        }
    }

    fn note_language(&mut self, language: Language) {
        note_language(language.tag());
    }

    fn copy(&mut self, _: &egui::Context, text: String) -> Copying {
        copy(&text, &t!("prompt-copy"));
        Copying::Pending
    }

    fn can_share(&self) -> bool {
        can_share()
    }

    fn share(&mut self, text: &str) {
        share(text, &t!("prompt-copy"));
    }

    fn ask_to_paste(&mut self, _: &egui::Context) {
        ask_to_paste(&t!("prompt-paste"));
    }

    fn toggle_full_screen(&mut self, _: &egui::Context) {
        toggle_full_screen();
    }

    fn address(&self) -> Option<String> {
        Some(address())
    }

    fn dial(&self, server: &ServerAddress, channel: Channel) -> Dial {
        let address = server.socket(channel.path());
        Box::new(move || Box::new(PageSocket(Socket::new(&address))))
    }

    fn fetch(&self, request: HttpRequest) -> Exchange {
        let headers = request
            .headers
            .into_iter()
            .flat_map(|(name, value)| [name.into(), value]);
        let fetch = Fetch::new(
            request.method,
            &request.url,
            headers.collect(),
            request.body,
        );
        Box::new(move || {
            Some(match fetch.status()? {
                0 => Err("no answer came".into()),
                status => Ok((status, fetch.body())),
            })
        })
    }

    fn server(&self) -> Option<ServerAddress> {
        server().parse().ok()
    }

    fn remember_room(&mut self, link: Option<&str>) {
        remember_room(link.map(Into::into));
    }
}
