//! What comes into the director from a maker's files, and what goes out as a film.

use super::set::{SetEdit, free_place, tidy};
use super::state::Director;
use crate::GameError;
use crate::app::dropped::{extension, is_model};
use crate::i18n::errors;
use std::path::Path;
use switchback_cinema::{Character, CharacterSpec, Prop};
use switchback_content::authoring::{Role, bring};
use switchback_content::film::{Film, Omitted};
use switchback_content::{CarFile, Files, read_model};

/// The metres across within which a prop is taken to be life size, and the size that any other is given.
const LIFE_SIZE: std::ops::RangeInclusive<f32> = 0.1..=60.0;
const USUAL_SIZE: f32 = 2.0;

/// Whether a file is one that a scene can have in it.
pub fn is_for_scene(files: &dyn Files, path: &Path) -> bool {
    is_model(path)
        || extension(path) == "toml"
            && files
                .read(path)
                .is_ok_and(|bytes| CarFile::is_meant(&bytes))
}

/// The edit that puts a file in a scene. With no `role`, the file's own shape says what it is.
pub fn taking(
    files: &dyn Files,
    director: &Director,
    path: &Path,
    role: Option<Role>,
) -> Result<SetEdit, GameError> {
    let player = director
        .scene_player()
        .ok_or_else(|| GameError::Refused(t!("director-no-road")))?;
    let role = role
        .filter(|_| is_model(path))
        .map_or_else(|| Role::of(files, path), Ok)?;
    let name = || bring(files, path, role, director.assets.folder());
    Ok(match role {
        Role::Car => SetEdit::Car(Some(name()?)),
        Role::Character => {
            Character::new(&read_model(files, path)?, &CharacterSpec::default())
                .map_err(|error| errors::in_file(path, &error))?;
            SetEdit::Character(None, CharacterSpec::new(&name()?))
        }
        Role::Prop => {
            let (least, most) = read_model(files, path)?.bounds().unwrap_or_default();
            let size = (most - least).max_element();
            let scale = if LIFE_SIZE.contains(&size) || size <= 0.0 {
                1.0
            } else {
                USUAL_SIZE / size
            };
            let lift = (-scale * least.midpoint(most).with_y(least.y)).as_dvec3();
            let mut prop =
                Prop::of_model(&name()?, tidy(free_place(&player.take, player.time) + lift));
            prop.scale = format!("{scale:.2e}").parse().unwrap_or(1.0);
            SetEdit::Prop(None, prop)
        }
    })
}

/// The scene as a GLB file, and each thing that it lacks.
pub fn export(director: &Director) -> Result<(Vec<u8>, Vec<Omitted>), GameError> {
    let player = director
        .scene_player()
        .ok_or_else(|| GameError::Refused(t!("director-no-road")))?;
    let film = Film::new(
        &player.take,
        &director.assets,
        &player.model,
        director.desks.export,
    )
    .map_err(errors::too_heavy)?;
    Ok((film.model.to_glb(), film.left_out))
}
