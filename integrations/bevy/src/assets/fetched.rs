//! Runs the kit's readers, which ask for files as they go, on Bevy's asset sources, which answer later.

use bevy::asset::io::Reader;
use bevy::asset::{AssetPath, LoadContext};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use switchback_content::{ContentError, Files};

/// The files that have been fetched for one asset.
pub(super) struct Fetched {
    /// The asset's own file.
    pub path: PathBuf,
    /// The bytes of each file, or why there are none.
    known: BTreeMap<PathBuf, Result<Vec<u8>, String>>,
    /// The files that a reader has asked for, and that are not yet known.
    wanted: Mutex<BTreeSet<PathBuf>>,
}

impl Fetched {
    pub async fn new(reader: &mut dyn Reader, context: &LoadContext<'_>) -> Self {
        let (path, mut bytes) = (context.path().path().to_owned(), Vec::new());
        let read = reader.read_to_end(&mut bytes).await;
        let own = read.map(|_| bytes).map_err(|error| error.to_string());
        Self {
            known: [(normalised(&path), own)].into(),
            wanted: Mutex::default(),
            path,
        }
    }

    /// Runs `read` until it asks for no file that has not been fetched. Bevy loads the asset again when any
    /// of those changes.
    pub async fn run<T>(&mut self, context: &mut LoadContext<'_>, read: impl Fn(&Self) -> T) -> T {
        loop {
            let wanted = {
                let result = read(self);
                let wanted = std::mem::take(&mut *self.wanted());
                if wanted.is_empty() {
                    return result;
                }
                wanted
            };
            for path in wanted {
                let bytes = match path.components().next() {
                    Some(Component::Normal(_)) => {
                        let source = context.path().source().clone_owned();
                        let asset = AssetPath::from_path(&path).with_source(source);
                        context
                            .read_asset_bytes(asset)
                            .await
                            .map_err(|error| error.to_string())
                    }
                    _ => Err("this is outside the folder of assets; move it in".to_owned()),
                };
                self.known.insert(path, bytes);
            }
        }
    }

    fn wanted(&self) -> MutexGuard<'_, BTreeSet<PathBuf>> {
        self.wanted.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bytes(&self, path: &Path) -> Result<&[u8], &str> {
        let path = normalised(path);
        let Some(known) = self.known.get(&path) else {
            self.wanted().insert(path);
            return Err("this has not been fetched yet");
        };
        known.as_deref().map_err(String::as_str)
    }
}

/// A path with each `.` and `..` followed by name, and with `/` between its parts.
fn normalised(path: &Path) -> PathBuf {
    let mut whole = PathBuf::new();
    for part in Path::new(&path.to_string_lossy().replace('\\', "/")).components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if whole.file_name().is_some() => _ = whole.pop(),
            part => whole.push(part),
        }
    }
    whole
}

fn fault(path: &Path, cause: &str) -> ContentError {
    ContentError::File {
        path: path.to_owned(),
        cause: cause.to_owned(),
    }
}

const READ_ONLY: &str = "assets can only be read";

impl Files for Fetched {
    fn read(&self, path: &Path) -> Result<Vec<u8>, ContentError> {
        self.bytes(path)
            .map(<[u8]>::to_vec)
            .map_err(|cause| fault(path, cause))
    }

    fn exists(&self, path: &Path) -> bool {
        self.bytes(path).is_ok()
    }

    fn saved(&self, _: &str) -> Vec<PathBuf> {
        Vec::new()
    }

    fn write(&self, path: &Path, _: &[u8]) -> Result<(), ContentError> {
        Err(fault(path, READ_ONLY))
    }

    fn remove(&self, path: &Path) -> Result<(), ContentError> {
        Err(fault(path, READ_ONLY))
    }

    fn make_folder(&self, path: &Path) -> Result<(), ContentError> {
        Err(fault(path, READ_ONLY))
    }

    fn folder(&self, folder: &str) -> Result<PathBuf, ContentError> {
        Err(fault(folder.as_ref(), READ_ONLY))
    }
}
