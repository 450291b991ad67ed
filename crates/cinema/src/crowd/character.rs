//! Any model, made ready to be one of a crowd.

use super::motion::{MAX_SECONDS, Motions};
use super::wardrobe::{self, Choice};
use super::{Activity, names};
use glam::{Mat4, Quat, Vec3, Vec3Swizzles};
use std::ops::RangeInclusive;
use std::sync::Arc;
use switchback_model::{Alpha, Channel, Clip, Interpolation, Model, Pose, Property};
use switchback_track::text::closest;

/// The heights at which a model is taken to be in metres already.
const LIFE_SIZE: RangeInclusive<f32> = 1.2..=2.1;
/// The height that any other is given, in metres.
const USUAL_HEIGHT: f32 = 1.7;
/// The most nodes that a character's clips may move.
const MAX_MOVING: usize = 2000;

/// How a model is used in a crowd. Whatever is not given is worked out from the model.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CharacterSpec {
    /// The path of the model, from the file that names it.
    pub file: String,
    /// The character's height, in metres.
    pub height: Option<f64>,
    /// Degrees to the left that make the model face +Z.
    pub turn: f64,
    /// For each of [`Activity::ALL`], the name or the number of its clip. An empty name means none.
    pub clips: [Option<String>; 4],
    /// Lists of parts, of which an outfit wears one from each. An empty name means none.
    pub parts: Option<Vec<Vec<String>>>,
}

impl CharacterSpec {
    /// A model's file, with nothing picked.
    pub fn new(file: &str) -> Self {
        Self {
            file: file.to_owned(),
            ..Self::default()
        }
    }
}

/// Why a model cannot be one of a crowd.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum CharacterError {
    /// It has nothing to draw, or no height.
    #[error("it has no triangles that stand up from the ground")]
    Flat,
    /// It lacks a clip or a part that was picked.
    #[error("it has no {what} `{name}`; {cure}")]
    Missing {
        /// `clip` or `part`.
        what: &'static str,
        /// The name that was given.
        name: String,
        /// What it does have.
        cure: String,
    },
    /// Its clips move too many nodes.
    #[error("its clips have over {MAX_MOVING} joints")]
    TooManyJoints,
}

fn missing(what: &'static str, name: &str, known: &[&str]) -> CharacterError {
    let named = || known.iter().copied().filter(|name| !name.is_empty());
    let lower = Vec::from_iter(named().map(str::to_lowercase));
    let likely = closest(name, lower.iter().map(String::as_str));
    let cure = match named().find(|own| Some(&*own.to_lowercase()) == likely) {
        Some(own) => format!("did you mean `{}`?", own.escape_debug()),
        None if known.is_empty() => "it has none at all".to_owned(),
        None if lower.is_empty() => format!("give a number from 1 to {}", known.len()),
        None => format!(
            "it has {}",
            Vec::from_iter(named().take(40)).join(", ").escape_debug()
        ),
    };
    let name = name.escape_debug().to_string();
    CharacterError::Missing { what, name, cure }
}

/// What a scene needs to know of a character to find it a place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Figure {
    /// Metres from its feet to the top of its head.
    pub height: f32,
    /// Metres that it reaches from its middle, seen from above.
    pub radius: f32,
    /// For each activity, whether it has a clip.
    pub can: [bool; 4],
}

impl Default for Figure {
    fn default() -> Self {
        Self {
            height: USUAL_HEIGHT,
            radius: 0.7,
            can: [true; 4],
        }
    }
}

/// A model at life size and standing at its origin, with only the clips that a crowd plays.
#[derive(Clone, Debug)]
pub struct Character {
    /// Its one clip moves nothing. It only marks the nodes that `motions` moves, for merging.
    pub(super) model: Model,
    pub(super) motions: Arc<Motions>,
    pub(super) choices: Vec<Choice>,
    pub(super) figure: Figure,
    clip_names: Vec<String>,
    picked: [Option<usize>; 4],
    notes: Vec<String>,
}

impl Character {
    /// Matches a model's clips to activities, finds its optional parts, and sizes it.
    pub fn new(source: &Model, spec: &CharacterSpec) -> Result<Self, CharacterError> {
        let names = Vec::from_iter(source.clips.iter().map(|clip| clip.name.as_str()));
        let mut picked = [None; 4];
        for (activity, wanted) in Activity::ALL.into_iter().zip(&spec.clips) {
            picked[activity as usize] = match wanted.as_deref() {
                None => names::clip_for(activity, &names),
                Some("") => None,
                Some(name) => Some(
                    names::clip_named(name, &names).ok_or_else(|| missing("clip", name, &names))?,
                ),
            };
        }
        let mut notes = Vec::from_iter(source.notes());
        notes.extend(clip_notes(source, picked));

        // Node 1 holds the model, and is what sizes it.
        let mut model = Model::default();
        model.attach(source, "fit", Mat4::IDENTITY);
        let all = std::mem::take(&mut model.clips);
        let clips = picked.map(|clip| clip.map(|clip| &all[clip]));
        if clips
            .iter()
            .flatten()
            .any(|clip| clip.channels.len() > 3 * MAX_MOVING)
        {
            return Err(CharacterError::TooManyJoints);
        }
        let motions = Motions::new(&mut model, clips);
        notes.extend(make_mergeable(&mut model));
        let choices = match &spec.parts {
            Some(lists) => picked_choices(&model, lists)?,
            None => wardrobe::choices(&model),
        };
        let [height, radius] = fit(&mut model, &choices, spec, &mut notes)?;

        let mark = |node| {
            Channel::new(
                node,
                Property::Scale,
                Interpolation::Step,
                vec![0.0],
                vec![1.0; 3],
            )
        };
        model.clips.push(Clip {
            name: String::new(),
            channels: motions
                .nodes
                .iter()
                .copied()
                .chain([0])
                .filter_map(mark)
                .collect(),
        });
        Ok(Self {
            model,
            motions: Arc::new(motions),
            choices,
            figure: Figure {
                height,
                radius,
                can: picked.map(|clip| clip.is_some()),
            },
            clip_names: names.into_iter().map(str::to_owned).collect(),
            picked,
            notes,
        })
    }

    /// The names of all the clips that its model had, some of which may be empty.
    pub fn clip_names(&self) -> &[String] {
        &self.clip_names
    }

    /// The clip that plays an activity, as an index into [`Character::clip_names`].
    pub fn clip(&self, activity: Activity) -> Option<usize> {
        self.picked[activity as usize]
    }

    /// Its height, in metres.
    pub fn height(&self) -> f32 {
        self.figure.height
    }

    /// A sentence for each thing that was left out of it, or decided for it.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

fn clip_notes(source: &Model, picked: [Option<usize>; 4]) -> Vec<String> {
    let (mut notes, total) = (Vec::new(), source.clips.len());
    let unused = (0..total)
        .filter(|&clip| !picked.contains(&Some(clip)))
        .count();
    if picked == [None; 4] {
        notes.push(
            "no clip is named as an idle, a walk, a run or a cheer, so it stands still".to_owned(),
        );
    } else if unused > 0 {
        notes.push(format!(
            "left out {unused} of its {total} clips, which a crowd does not play"
        ));
    }
    if picked
        .iter()
        .flatten()
        .any(|&clip| source.clips[clip].seconds() > MAX_SECONDS)
    {
        notes.push(format!(
            "left out all but the first {MAX_SECONDS} s of a long clip"
        ));
    }
    notes
}

/// Removes what would take a draw for each person, and says what that was.
fn make_mergeable(model: &mut Model) -> Vec<String> {
    let (mut has_morphs, mut has_glass) = (false, false);
    for part in model.nodes.iter_mut().flat_map(|node| &mut node.parts) {
        for morph in std::mem::take(&mut part.mesh.morphs) {
            has_morphs = true;
            for (vertex, change) in part.mesh.vertices.iter_mut().zip(morph.positions) {
                vertex.position += change * morph.weight;
            }
        }
        if part.material.alpha == Alpha::Blend {
            let map = part.material.texture.as_ref();
            let is_solid = map.is_none_or(|map| map.rgba().chunks(4).all(|pixel| pixel[3] == 255));
            has_glass |= !is_solid || part.material.opacity < 1.0;
            part.material.alpha = match is_solid && part.material.opacity >= 0.5 {
                true => Alpha::Opaque,
                false => Alpha::Mask(0.5),
            };
        }
    }
    let notes = [
        (has_morphs, "left out its morph targets"),
        (
            has_glass,
            "left out the blending of its see-through materials, which are solid or cut away",
        ),
    ];
    notes
        .into_iter()
        .filter(|note| note.0)
        .map(|note| note.1.to_owned())
        .collect()
}

fn picked_choices(model: &Model, lists: &[Vec<String>]) -> Result<Vec<Choice>, CharacterError> {
    let find = |name: &String| {
        let found = wardrobe::drawn_nodes(model)
            .find(|(_, node)| node.name.to_lowercase() == name.trim().to_lowercase());
        match found {
            _ if name.is_empty() => Ok(None),
            Some((index, _)) => Ok(Some(index)),
            None => Err(missing(
                "part",
                name,
                &Vec::from_iter(wardrobe::drawn_nodes(model).map(|own| &*own.1.name)),
            )),
        }
    };
    let lists = lists.iter().filter(|list| !list.is_empty());
    lists.map(|list| list.iter().map(find).collect()).collect()
}

/// Turns and scales a model, and stands it on its origin. Returns its height and its radius.
fn fit(
    model: &mut Model,
    choices: &[Choice],
    spec: &CharacterSpec,
    notes: &mut Vec<String>,
) -> Result<[f32; 2], CharacterError> {
    // A raised sword is no part of anyone's height.
    let mut bare = model.clone();
    for &node in choices
        .iter()
        .filter(|choice| choice.contains(&None))
        .flatten()
        .flatten()
    {
        bare.nodes[node].parts.clear();
    }
    let (least, most) = bare
        .bounds()
        .or_else(|| model.bounds())
        .ok_or(CharacterError::Flat)?;
    // A model that stands on its origin may still have a crutch or a tail that reaches below that.
    let is_on_origin = (-0.25..0.05).contains(&(least.y / (most.y - least.y)));
    let floor = if is_on_origin { 0.0 } else { least.y };
    let own = most.y - floor;
    if !(most - least).is_finite() || own <= 1e-3 * (most - least).max_element() {
        return Err(CharacterError::Flat);
    }
    let height = match spec.height {
        Some(height) => height as f32,
        None if LIFE_SIZE.contains(&own) => own,
        None => {
            // Something that is longer than it is tall, as a dog is, is sized by its length.
            let height = USUAL_HEIGHT * own / own.max(most.z - least.z);
            notes.push(format!(
                "it is {own:.2} units tall, and was scaled to {height:.2} m"
            ));
            height
        }
    };
    let middle = least.midpoint(most).with_y(0.0);
    let feet = Vec3::Y * floor + middle * f32::from(middle.length() > 0.3 * own);
    let turn = Quat::from_rotation_y(spec.turn.to_radians() as f32);
    model.nodes[1].transform =
        Mat4::from_scale_rotation_translation(Vec3::splat(height / own), turn, Vec3::ZERO)
            * Mat4::from_translation(-feet);
    let meshes = Pose::new(model).meshes();
    let vertices = meshes.iter().flat_map(|mesh| &mesh.vertices);
    let radius = vertices
        .map(|vertex| vertex.position.xz().length())
        .fold(0.3, f32::max);
    Ok([height, radius])
}
