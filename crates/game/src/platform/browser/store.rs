//! The player's files in a browser: all in memory, with batches of changes for the page to commit
//! to IndexedDB. `web/site/store.js` is the other side.
//!
//! Files cross as a `Map` from each path to its bytes, or to `undefined` where there is no file.

use super::errands::ask;
use super::{advice, host};
use switchback_content::saves::KeepBoth;
use switchback_content::storage::{Change, Outcome, StorageFault, SyncState, WriteBehind};
use switchback_content::{ContentError, Files, Memory};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::{JsError, JsValue, wasm_bindgen};
use wasm_bindgen_futures::js_sys::{Map, Uint8Array};

thread_local! {
    static STORE: WriteBehind = WriteBehind::new(Memory::default(), KeepBoth);
}

pub fn files() -> WriteBehind {
    STORE.with(Clone::clone)
}

fn to_map(changes: Vec<Change>) -> Map {
    let map = Map::new();
    for change in changes {
        let bytes = match change.bytes {
            Some(bytes) => Uint8Array::from(&bytes[..]).into(),
            None => JsValue::UNDEFINED,
        };
        map.set(&JsValue::from_str(&change.path.to_string_lossy()), &bytes);
    }
    map
}

fn to_changes(map: &Map) -> Vec<Change> {
    let mut changes = Vec::new();
    map.for_each(&mut |bytes, path| {
        changes.push(Change {
            path: path.as_string().unwrap_or_default().into(),
            bytes: bytes.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec),
        });
    });
    changes
}

fn to_memory(map: &Map) -> Result<Memory, ContentError> {
    let memory = Memory::default();
    memory.apply(&to_changes(map))?;
    Ok(memory)
}

/// Has the game take note of files that it did not write itself.
fn note_outside_change() {
    advice::note_stored();
    ask(|shell| _ = shell.game.cx.reload_progress());
}

/// Hands the page the next batch to commit, if there is one and no other is on its way.
pub fn flush() {
    if let Some(batch) = files().take_batch() {
        host::commit(to_map(batch.expected), to_map(batch.changes));
    }
}

fn finish_batch(outcome: Outcome) {
    files().finish_batch(outcome);
    flush();
}

/// The latest batch has been committed.
#[wasm_bindgen(js_name = batchStored)]
pub fn batch_stored() {
    advice::note_stored();
    finish_batch(Outcome::Stored);
}

/// The database refused the latest batch, for lack of room or for another reason.
#[wasm_bindgen(js_name = batchFailed)]
pub fn batch_failed(is_full: bool) {
    finish_batch(Outcome::Failed(if is_full {
        StorageFault::Full
    } else {
        StorageFault::Blocked
    }));
}

/// The database did not hold what the latest batch expected, and holds these files.
#[wasm_bindgen(js_name = batchConflicted)]
pub fn batch_conflicted(all: &Map) -> Result<(), JsError> {
    note_outside_change();
    finish_batch(Outcome::Conflict(to_memory(all)?));
    Ok(())
}

/// Commits whatever is not yet stored, including what has failed before.
#[wasm_bindgen]
pub fn retry() {
    files().retry();
    flush();
}

/// Whether the page can be reloaded with nothing lost.
#[wasm_bindgen(js_name = isStored)]
pub fn is_stored() -> bool {
    files().sync_state() == SyncState::Stored
}

/// The changes that the database has not confirmed, as text for the next page's [`take_over`].
#[wasm_bindgen(js_name = handOver)]
pub fn hand_over() -> Option<String> {
    files().hand_over()
}

/// Merges in what a closed page handed over, and returns whether that could be read.
#[wasm_bindgen(js_name = takeOver)]
pub fn take_over(handover: &str) -> bool {
    let is_read = files().take_over(handover);
    note_outside_change();
    is_read
}

/// Takes in what the database holds at some paths that another tab has changed.
#[wasm_bindgen]
pub fn receive(some: &Map) {
    files().receive(to_changes(some));
    note_outside_change();
}

/// Takes in every file that the database holds.
#[wasm_bindgen(js_name = receiveAll)]
pub fn receive_all(all: &Map) -> Result<(), JsError> {
    files().receive_all(&to_memory(all)?);
    note_outside_change();
    Ok(())
}

/// Gives the game a picked file, at a path under `opened/`, where nothing is stored. With no bytes,
/// it takes the file away again.
#[wasm_bindgen]
pub fn place(path: String, bytes: Option<Vec<u8>>) -> Result<(), JsError> {
    let path = path.into();
    Ok(files().apply(&[Change { path, bytes }])?)
}
