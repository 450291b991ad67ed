//! Reads the models that a track's props name.

use super::props::flattened;
use crate::scenery::Setting;
use crate::storage::names::resolve;
use crate::{ContentError, Files, read_model};
use std::path::Path;
use std::sync::Arc;
use switchback_track::PropKind;

/// The most different models that one track's props can have.
const MAX_MODELS: usize = 200;

/// Gives a setting each model that its props name and that it lacks. `folder` is the one that the
/// track's paths start from. What cannot be read is left out, and its fault is returned.
pub fn load_prop_models(
    files: &dyn Files,
    folder: &Path,
    setting: &mut Setting,
) -> Vec<ContentError> {
    let own = setting
        .props
        .iter()
        .filter(|prop| prop.kind == PropKind::Model);
    let names = std::collections::BTreeSet::from_iter(own.map(|prop| &prop.text));
    setting.models.retain(|name, _| names.contains(name));
    let mut faults = Vec::new();
    if names.len() > MAX_MODELS {
        faults.push(ContentError::file(
            folder,
            format!("a track's props can have at most {MAX_MODELS} different models"),
        ));
    }
    for name in names.into_iter().take(MAX_MODELS) {
        if !setting.models.contains_key(name) {
            match read_model(files, &resolve(files, folder, name)) {
                Ok(model) => {
                    _ = setting
                        .models
                        .insert(name.clone(), Arc::new(flattened(&model)))
                }
                Err(fault) => faults.push(fault),
            }
        }
    }
    faults
}
