//! A whole scene as one model, with an account of what it lacks.

use super::{SceneAssets, landscape_options, theme_of};
use crate::CarModel;
use crate::scenery::{Figure, Land, Landscape, Lighting, Setting};
use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};
use switchback_cinema::{Activity, Aim, Crowd, FilmParts, Merging, Take};
use switchback_model::glam::{Mat4, Quat, Vec3};
use switchback_model::{Color, Material, Model, ModelError, Part};

/// What goes in a film.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FilmOptions {
    /// Whether it has the road, the land and the lights.
    pub has_road: bool,
    /// The most joints in one of the crowd's draws. With none there is no limit.
    pub max_joints: Option<usize>,
}

/// A scene as a model whose one clip plays it all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Film {
    /// The model.
    pub model: Model,
    /// How many people are in its crowd.
    pub people: usize,
    /// How many outfits they wear.
    pub outfits: usize,
    /// The draw calls that they take.
    pub crowd_draws: usize,
    /// Each thing that the game shows, or the maker's files hold, and the film does not.
    pub left_out: Vec<Omitted>,
    /// A sentence for each thing that is in it, but may not be as its maker meant.
    pub warnings: Vec<String>,
}

/// Something that a film lacks. It prints in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Omitted {
    /// A part of the car, a character or a prop, in its reader's words.
    Part(String),
    /// This many of the crowd, who found no room.
    People(usize),
    /// The road, the land and the lights, which were not asked for.
    Land,
    /// The spectators in the grandstands.
    Stands,
    /// The sky, the fog and the effects, which glTF has no way to hold.
    Effects,
}

impl std::fmt::Display for Omitted {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Part(note) => f.write_str(note),
            Self::People(count) => write!(f, "{count} of the crowd, who found no room; give them more `spots` to stand in"),
            Self::Land => f.write_str("the road, the land and the lights, which were not asked for"),
            Self::Stands => f.write_str("the spectators in the grandstands"),
            Self::Effects => f.write_str("the sky, the fog, and effects such as smoke, skid marks, brake lights and confetti"),
        }
    }
}

impl Film {
    /// The film of a take, which must have been [suited](SceneAssets::suited) to `assets`.
    pub fn new(
        take: &Take,
        assets: &SceneAssets,
        car: &CarModel,
        options: FilmOptions,
    ) -> Result<Self, ModelError> {
        let (scene, wearing, mut parts) = (take.scene(), take.wearing(), FilmParts::default());
        let max_joints = options.max_joints.unwrap_or(usize::MAX);
        let crowd = Crowd::of(assets.cast(), &wearing, Merging::Whole, max_joints)?;
        let crowd_draws = crowd.models().map(|model| model.cost().draws).sum();
        let skins = crowd.models().flat_map(|model| &model.skins);
        let widest = skins.map(|skin| skin.joints.len()).max().unwrap_or(0);
        parts.crowd = Some(crowd);
        if !scene.props.is_empty() {
            let props = assets.props().placed(&scene.props, take.road().origin())?;
            parts.set.push(("props".into(), props));
        }

        let is_loss = |note: &String| note.contains("left out");
        let (notes, mut warnings): (Vec<_>, Vec<_>) = assets.notes().into_iter().partition(is_loss);
        let of_car = car.notes.iter().map(|note| format!("the car: {note}"));
        let mut left_out = Vec::from_iter(of_car.chain(notes).map(Omitted::Part));
        let (asked, placed) = (scene.audience.size(), wearing.len());
        left_out.extend((placed < asked).then(|| Omitted::People(asked - placed)));
        if !options.has_road {
            left_out.push(Omitted::Land);
        } else if add_landscape(&mut parts, take, assets) {
            left_out.push(Omitted::Stands);
        }
        let path = &scene.layout;
        if options.has_road && !(path.hazards.is_empty() && path.props.is_empty()) {
            let note = "the hazards and props of its path, which a scene does not show; `track export` has them";
            left_out.push(Omitted::Part(note.into()));
        }
        left_out.push(Omitted::Effects);
        if widest > max_joints {
            warnings.push(format!("a draw has {widest} joints, since a triangle may need more than the limit of {max_joints}"));
        }
        warnings.extend(unmet_wishes(take, assets));
        Ok(Self {
            model: take.to_film(car.hero().parts(), parts)?,
            people: placed,
            outfits: BTreeSet::from_iter(wearing).len(),
            crowd_draws,
            left_out,
            warnings,
        })
    }
}

/// A sentence for each thing that a scene asks of its people, and does not get.
fn unmet_wishes(take: &Take, assets: &SceneAssets) -> Vec<String> {
    let (scene, outfits) = (take.scene(), assets.cast().outfits().len());
    let (audience, mut wishes) = (&scene.audience, Vec::new());
    for (index, time) in take.in_the_way() {
        wishes.push(format!(
            "person {} stands in the way of the car or a camera at {time:.1} s",
            index + 1
        ));
    }
    for shot in &scene.shots {
        if let Aim::Person(index) = shot.aim
            && !take.has_placed(index)
        {
            wishes.push(format!(
                "person {} found no room, so the shot at {} s films the car",
                index + 1,
                shot.time
            ));
        }
    }
    for (number, person) in (1..).zip(&audience.people) {
        if let Some(outfit) = person.outfit.filter(|&outfit| outfit as usize > outfits) {
            wishes.push(format!(
                "person {number} asks for outfit {outfit}, but there are only {outfits}"
            ));
        }
    }
    let clips = audience
        .people
        .iter()
        .filter_map(|person| person.clip)
        .chain([audience.clip]);
    let wanted = BTreeSet::from_iter(clips.chain(audience.cheer.map(|_| Activity::Cheer)));
    for (index, spec) in audience.models.iter().enumerate() {
        let lacks = |&&activity: &&Activity| {
            activity != Activity::Idle
                && assets
                    .character(index)
                    .is_some_and(|own| own.clip(activity).is_none())
        };
        for name in wanted.iter().filter(lacks).map(|activity| activity.name()) {
            wishes.push(format!(
                "{}: no clip is named as a way to {name}; pick one with `{name}`",
                spec.file.escape_debug()
            ));
        }
    }
    wishes
}

/// Adds the road, the land, the lights and the horizon. Returns whether there are grandstands.
fn add_landscape(parts: &mut FilmParts, take: &Take, assets: &SceneAssets) -> bool {
    let (theme, options) = (
        theme_of(take.scene()),
        landscape_options(take, assets.props()),
    );
    let mut landscape = Landscape::new(
        take.road(),
        &Land::plain(take.terrain()),
        &theme,
        &options,
        &Setting::default(),
    );
    let Figure {
        lit,
        emissive: glowing,
        ..
    } = landscape.merged();
    for vertex in &mut landscape.backdrop.vertices {
        // glTF has no fog, so the haze is baked in.
        vertex.color = vertex.color.mix(theme.sky.horizon, vertex.uv.x);
    }
    let part = |mesh, material| vec![Part { mesh, material }];
    let (mut land, mut horizon) = (Model::default(), Model::default());
    land.add("scenery", lit);
    if !glowing.indices.is_empty() {
        land.add_node(
            "lamps",
            Mat4::IDENTITY,
            part(glowing, Material::unlit("lamps")),
        );
    }
    let mut water = Material::new("water", Color::WHITE);
    water.roughness = 0.25;
    let level = Mat4::from_translation(Vec3::Y * landscape.sea_level);
    horizon.add_node("sea", level, part(landscape.sea, water));
    horizon.add_node(
        "backdrop",
        level,
        part(landscape.backdrop, Material::unlit("backdrop")),
    );
    let set = [
        ("road", landscape.road),
        ("land", land),
        ("lights", lights(&theme.sky)),
    ];
    parts
        .set
        .extend(set.map(|(name, model)| (name.to_owned(), model)));
    parts.horizon = Some(horizon);
    !landscape.stands.is_empty()
}

/// The sun, and four lights at the corners of a tetrahedron for the shade, since glTF has no ambient light.
fn lights(sky: &Lighting) -> Model {
    let from_below = |index: u8| {
        let way = Quat::from_rotation_y(TAU * f32::from(index) / 3.0)
            * Vec3::new(0.0, -1.0, 8.0_f32.sqrt());
        (
            format!("fill-{}", index + 1),
            way,
            sky.groundlight.mix(sky.skylight, 1.0 / 3.0),
        )
    };
    // The game's sun saturates, so that a face that is nearly towards it gets all of its light.
    let above = [
        ("sun".into(), sky.to_sun, sky.sunlight.shade(1.4)),
        ("sky".into(), Vec3::Y, sky.skylight),
    ];
    let mut model = Model::default();
    for (index, (name, way, light)) in above
        .into_iter()
        .chain([0, 1, 2].map(from_below))
        .enumerate()
    {
        model.add_node(
            &name,
            Mat4::from_quat(Quat::from_rotation_arc(Vec3::Z, way.normalize())),
            Vec::new(),
        );
        // A matte surface gives back 1/π of the lux that fall on it.
        model.nodes[index].set_sun(PI * light.0);
    }
    model
}
