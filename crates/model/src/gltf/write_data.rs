//! The lists and the binary data of a glTF file that is being written.

use crate::clip::Keys;
use indexmap::IndexMap;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;
const FLOAT: u32 = 5126;
const VERTEX_BUFFER: u32 = 34962;
const INDEX_BUFFER: u32 = 34963;
const WRITABLE: &str = "JSON values can always be written";

#[derive(Default)]
pub(super) struct Data {
    binary: Vec<u8>,
    /// The entries of each list, as text, which is a twentieth of the size of a `Value`.
    lists: BTreeMap<&'static str, Vec<Box<RawValue>>>,
    /// The places of the entries that are written only once, by their list and their text.
    known: BTreeMap<(&'static str, String), usize>,
    /// The accessors of runs of keys, which many channels share, by their type and their numbers.
    keys: IndexMap<(&'static str, Keys), usize>,
    /// The buffer views of the runs that those keys are stretches of.
    runs: IndexMap<Keys, usize>,
}

impl Data {
    /// Adds an entry to one of the file's lists, and returns its index.
    pub fn push(&mut self, list: &'static str, entry: Value) -> usize {
        let list = self.lists.entry(list).or_default();
        list.push(to_raw_value(&entry).expect(WRITABLE));
        list.len() - 1
    }

    /// Adds an entry to a list unless an equal one is there already, and returns its index.
    pub fn push_once(&mut self, list: &'static str, entry: Value) -> usize {
        let key = (list, entry.to_string());
        let index = self
            .known
            .get(&key)
            .copied()
            .unwrap_or_else(|| self.push(list, entry));
        *self.known.entry(key).or_insert(index)
    }

    pub fn view(&mut self, bytes: impl IntoIterator<Item = u8>, target: Option<u32>) -> usize {
        let start = self.binary.len();
        for byte in bytes {
            // Doubling would ask for a gigabyte too many.
            if self.binary.len() == self.binary.capacity() {
                self.binary.reserve_exact(self.binary.len() / 8 + 4096);
            }
            self.binary.push(byte);
        }
        let mut view =
            json!({ "buffer": 0, "byteOffset": start, "byteLength": self.binary.len() - start });
        pad(&mut self.binary, 0);
        if let Some(target) = target {
            view["target"] = json!(target);
        }
        self.push("bufferViews", view)
    }

    /// Adds an accessor, and returns its index. `entry` holds any keys beyond the usual ones.
    fn accessor(
        &mut self,
        view: usize,
        component: u32,
        kind: &str,
        count: usize,
        mut entry: Value,
    ) -> usize {
        for (key, value) in [
            ("bufferView", json!(view)),
            ("componentType", json!(component)),
            ("type", json!(kind)),
            ("count", json!(count)),
        ] {
            entry[key] = value;
        }
        self.push("accessors", entry)
    }

    /// A vertex attribute of two to four numbers.
    pub fn attribute<const N: usize>(
        &mut self,
        rows: impl ExactSizeIterator<Item = [f32; N]>,
        entry: Value,
    ) -> usize {
        let count = rows.len();
        let view = self.view(
            rows.flatten().flat_map(f32::to_le_bytes),
            Some(VERTEX_BUFFER),
        );
        self.accessor(view, FLOAT, &format!("VEC{N}"), count, entry)
    }

    /// Adds a vertex attribute that states its bounds, as glTF requires of positions.
    pub fn positions(&mut self, rows: impl ExactSizeIterator<Item = glam::Vec3> + Clone) -> usize {
        let bound = |pick| rows.clone().reduce(pick).unwrap_or_default().to_array();
        let bounds = json!({ "min": bound(glam::Vec3::min as fn(_, _) -> _), "max": bound(glam::Vec3::max) });
        self.attribute(rows.map(|row| row.to_array()), bounds)
    }

    pub fn joints(&mut self, rows: impl ExactSizeIterator<Item = [u16; 4]>) -> usize {
        let count = rows.len();
        let view = self.view(
            rows.flatten().flat_map(u16::to_le_bytes),
            Some(VERTEX_BUFFER),
        );
        self.accessor(view, UNSIGNED_SHORT, "VEC4", count, json!({}))
    }

    pub fn indices(&mut self, indices: &[u32]) -> usize {
        // glTF reserves the greatest value of an index type for primitive restart.
        let is_short = indices.iter().all(|&index| index < u16::MAX.into());
        let (component, size) = if is_short {
            (UNSIGNED_SHORT, 2)
        } else {
            (UNSIGNED_INT, 4)
        };
        let view = self.view(
            indices
                .iter()
                .flat_map(|index| index.to_le_bytes().into_iter().take(size)),
            Some(INDEX_BUFFER),
        );
        self.accessor(view, component, "SCALAR", indices.len(), json!({}))
    }

    /// Keys or matrices, of `width` numbers each.
    pub fn numbers(&mut self, numbers: &Keys, width: usize) -> usize {
        let kind = match width {
            3 => "VEC3",
            4 => "VEC4",
            16 => "MAT4",
            _ => "SCALAR",
        };
        let key = (kind, numbers.clone());
        if let Some(&known) = self.keys.get(&key) {
            return known;
        }
        let bound = |pick: fn(f32, f32) -> f32| [numbers.iter().copied().reduce(pick)];
        let mut entry = if width == 1 {
            json!({ "min": bound(f32::min), "max": bound(f32::max) })
        } else {
            json!({})
        };
        let (run, skipped) = numbers.whole();
        let view = self.runs.get(&run).copied().unwrap_or_else(|| {
            let view = self.view(run.iter().flat_map(|number| number.to_le_bytes()), None);
            *self.runs.entry(run).or_insert(view)
        });
        if skipped > 0 {
            entry["byteOffset"] = json!(skipped * size_of::<f32>());
        }
        let index = self.accessor(view, FLOAT, kind, numbers.len() / width, entry);
        *self.keys.entry(key).or_insert(index)
    }

    /// The whole file. `root` holds what is not a list.
    pub fn finish(mut self, mut root: Map<String, Value>) -> Vec<u8> {
        if !self.binary.is_empty() {
            self.push("buffers", json!({ "byteLength": self.binary.len() }));
        }
        if let Some(lights) = self.lists.remove("lights") {
            root.insert(
                "extensions".into(),
                json!({ super::extensions::LIGHTS: { "lights": lights } }),
            );
        }
        let values = root
            .iter()
            .map(|(name, value)| (&**name, to_raw_value(value)));
        let lists = self
            .lists
            .into_iter()
            .map(|(name, list)| (name, to_raw_value(&list)));
        let all: Result<BTreeMap<_, _>, _> = values
            .chain(lists)
            .map(|(name, text)| text.map(|text| (name, text)))
            .collect();
        let mut text = all
            .and_then(|all| serde_json::to_vec(&all))
            .expect(WRITABLE);
        pad(&mut text, b' ');

        let (mut file, word) = (self.binary, |number: usize| (number as u32).to_le_bytes());
        let binary_header = if file.is_empty() {
            Vec::new()
        } else {
            [word(file.len()), *b"BIN\0"].concat()
        };
        let length = 20 + text.len() + binary_header.len() + file.len();
        let header = [*b"glTF", word(2), word(length), word(text.len()), *b"JSON"].concat();
        file.reserve_exact(length - file.len());
        file.splice(..0, header.into_iter().chain(text).chain(binary_header));
        file
    }
}

fn pad(bytes: &mut Vec<u8>, filler: u8) {
    bytes.resize(bytes.len().next_multiple_of(4), filler);
}
