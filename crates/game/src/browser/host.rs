//! What the page does for the game. `web/site/host.js` is the other side.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// `None` removes the file. A failure comes back later, as a fault.
    pub fn keep(path: &str, bytes: Option<Vec<u8>>);
    #[wasm_bindgen(js_name = pickFiles)]
    pub fn pick_files();
    pub fn copy(text: &str);
    pub fn download(name: &str, bytes: Vec<u8>);
    #[wasm_bindgen(js_name = askToPaste)]
    pub fn ask_to_paste();
    #[wasm_bindgen(js_name = toggleFullScreen)]
    pub fn toggle_full_screen();
    /// Of the page, with no fragment.
    pub fn address() -> String;
    /// Whether the last pointer to be used was a finger.
    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
    pub fn rumble(strong: f32, weak: f32);
    /// A soundscape and its cues, in postcard.
    pub fn sound(message: Vec<u8>);
    /// What is on screen: a role and a label for each thing, and the left, top, width and height.
    pub fn describe(words: Vec<String>, places: Vec<f32>);
}
