//! Reads the files that a scene names, and makes its cast and its props of them.

use super::PropKit;
use crate::assets::cars::load_car_from;
use crate::storage::names::resolve;
use crate::{CarFile, CarModel, ContentError, Files, outfits, read_model};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use switchback_cinema::{Audience, Cast, CastOptions, Character, CharacterSpec, Scene, Take};
use switchback_model::Model;
use switchback_track::StandCrowd;

/// All that a scene's files hold. Each file is read once, however the scene changes.
#[derive(Clone, Debug, Default)]
pub struct SceneAssets {
    /// The folder that the scene's paths start from.
    folder: PathBuf,
    /// By the path that the scene gives. One that could not be read is `None`.
    models: BTreeMap<String, Option<Arc<Model>>>,
    /// The name that the scene gives its car.
    car_name: Option<String>,
    car: Option<(CarFile, Arc<CarModel>)>,
    /// One for each of the crowd's models. One that could not be made is `None`.
    characters: Vec<(CharacterSpec, Option<Arc<Character>>)>,
    /// The options that `cast` was made with, once it has been.
    cast_options: Option<CastOptions>,
    cast: Arc<Cast>,
    props: Arc<PropKit>,
}

impl SceneAssets {
    /// Assets that hold nothing yet, for a scene whose paths start from `folder`.
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            ..Self::default()
        }
    }

    /// Reads all that a scene names, or says what cannot be read.
    pub fn load(files: &dyn Files, folder: &Path, scene: &Scene) -> Result<Self, ContentError> {
        let mut assets = Self::new(folder);
        assets
            .update(files, scene)
            .into_iter()
            .next()
            .map_or(Ok(assets), Err)
    }

    /// Follows a scene as it changes. What cannot be read is left out, and its fault is returned once.
    pub fn update(&mut self, files: &dyn Files, scene: &Scene) -> Vec<ContentError> {
        let mut faults = Vec::new();
        if self.car_name != scene.car {
            let load = |name: &str| {
                let car = load_car_from(files, &self.folder, name)?;
                Ok((car.clone(), Arc::new(car.model(files)?)))
            };
            let loaded: Result<_, ContentError> = scene.car.as_deref().map(load).transpose();
            self.car = loaded.map_err(|fault| faults.push(fault)).ok().flatten();
            self.car_name.clone_from(&scene.car);
        }
        let props = BTreeSet::from_iter(scene.props.iter().filter_map(|prop| prop.model.as_ref()));
        let characters = scene.audience.models.iter().map(|spec| &spec.file);
        self.read(
            files,
            characters.chain(props.iter().copied()).collect(),
            &mut faults,
        );
        self.update_cast(&scene.audience, &mut faults);
        let own = |&name: &&String| Some((name.clone(), self.models[name].clone()?));
        let own = Vec::from_iter(props.iter().filter_map(own));
        let has_kinds = scene.props.iter().any(|prop| prop.model.is_none());
        if !self.props.is_of(&own, has_kinds) {
            self.props = Arc::new(PropKit::new(&own, has_kinds));
        }
        faults
    }

    /// Keeps just these models.
    fn read(
        &mut self,
        files: &dyn Files,
        names: BTreeSet<&String>,
        faults: &mut Vec<ContentError>,
    ) {
        self.models.retain(|name, _| names.contains(name));
        for name in names {
            self.models.entry(name.clone()).or_insert_with(|| {
                let model = read_model(files, &resolve(files, &self.folder, name));
                model.map(Arc::new).map_err(|fault| faults.push(fault)).ok()
            });
        }
    }

    fn update_cast(&mut self, audience: &Audience, faults: &mut Vec<ContentError>) {
        if !self
            .characters
            .iter()
            .map(|own| &own.0)
            .eq(&audience.models)
        {
            let mut make =
                |spec: &CharacterSpec| match self.characters.iter().find(|own| own.0 == *spec) {
                    Some(known) => known.1.clone(),
                    None => Character::new(self.models[&spec.file].as_ref()?, spec)
                        .map_err(|error| {
                            faults.push(ContentError::file(&self.folder.join(&spec.file), error))
                        })
                        .map(Arc::new)
                        .ok(),
                };
            self.characters = audience
                .models
                .iter()
                .map(|spec| (spec.clone(), make(spec)))
                .collect();
            self.cast_options = None;
        }
        let is_wanted = audience.size() > 0 || !audience.models.is_empty();
        if self.cast_options == Some(audience.cast) {
            return;
        } else if !is_wanted {
            (self.cast, self.cast_options) = Default::default();
            return;
        }
        let mut characters = Vec::from_iter(self.characters.iter().filter_map(|own| own.1.clone()));
        if characters.is_empty() {
            let zombie = |model| {
                Character::new(model, &CharacterSpec::default())
                    .ok()
                    .map(Arc::new)
            };
            characters.extend(outfits().iter().filter_map(zombie));
        }
        let cast = Cast::new(&characters, audience.cast).map_err(|error| {
            let cause = format!("{error}; give it fewer `outfits`, or lighter models");
            faults.push(ContentError::file("the crowd".as_ref(), cause));
        });
        (self.cast, self.cast_options) = (Arc::new(cast.unwrap_or_default()), Some(audience.cast));
    }

    /// A take of their scene, with its crowd placed to suit the cast and to keep out of the props.
    pub fn suited(&self, take: Take) -> Take {
        let footprints = take
            .scene()
            .props
            .iter()
            .map(|prop| self.props.footprint(prop))
            .collect();
        take.with_cast(&self.cast).with_footprints(footprints)
    }

    /// The folder that the scene's paths start from.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The car that the scene names, and its meshes.
    pub fn car(&self) -> Option<&(CarFile, Arc<CarModel>)> {
        self.car.as_ref()
    }

    /// The character that one of the crowd's models makes, by its index among them.
    pub fn character(&self, index: usize) -> Option<&Character> {
        self.characters.get(index)?.1.as_deref()
    }

    /// The crowd's outfits. They are the built-in ones unless the scene names models.
    pub fn cast(&self) -> &Arc<Cast> {
        &self.cast
    }

    /// The models of the scene's props.
    pub fn props(&self) -> &Arc<PropKit> {
        &self.props
    }

    /// A sentence for each thing that was left out of a character or a prop, or decided for one.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (index, (spec, character)) in self.characters.iter().enumerate() {
            if index >= self.cast.outfits().len() {
                notes.push(format!(
                    "{}: left out, since there are more models than `outfits`",
                    spec.file.escape_debug()
                ));
                continue;
            }
            let own = character.iter().flat_map(|character| character.notes());
            notes.extend(own.map(|note| format!("{}: {note}", spec.file.escape_debug())));
        }
        let apart = self.cast.left_out().iter();
        notes.extend(apart.map(|material| format!("the crowd's atlas left out {material}")));
        notes.extend_from_slice(self.props.notes());
        let unread = self.models.iter().filter(|(_, model)| model.is_none());
        notes.extend(unread.map(|(name, _)| {
            format!("{}: left out, since it cannot be read", name.escape_debug())
        }));
        let mut seen = BTreeSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        notes
    }
}

/// The outfits for a track's grandstands. `folder` is the one that the track's paths start from.
pub fn stand_cast(
    files: &dyn Files,
    folder: &Path,
    crowd: &StandCrowd,
) -> Result<Arc<Cast>, ContentError> {
    let (mut assets, mut audience, mut faults) =
        (SceneAssets::new(folder), Audience::default(), Vec::new());
    audience.count = 1;
    audience.models = crowd
        .models
        .iter()
        .map(|file| CharacterSpec::new(file))
        .collect();
    (audience.cast.outfits, audience.cast.triangles) = (crowd.outfits, crowd.triangles);
    assets.read(files, crowd.models.iter().collect(), &mut faults);
    assets.update_cast(&audience, &mut faults);
    faults.into_iter().next().map_or(Ok(assets.cast), Err)
}
