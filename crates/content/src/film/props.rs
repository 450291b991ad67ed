//! The models that a scene's props are copies of.

use crate::assets::scenes::prop_kinds;
use crate::authoring::plain_name;
use std::collections::BTreeMap;
use std::sync::Arc;
use switchback_cinema::{Cast, Prop};
use switchback_model::glam::{DVec3, Mat4, Quat, Vec2, Vec3, Vec3Swizzles};
use switchback_model::{AtlasOptions, Cost, Model, ModelError, Part, Pose, atlas};

/// The metres of height up to which a prop is a floor, and of width over which it is a whole set.
const FLOOR: f32 = 0.3;
const WHOLE_SET: f32 = 20.0;

/// The built-in props and a maker's own, on one atlas.
#[derive(Debug, Default)]
pub struct PropKit {
    /// It has a node for each kind, if any is wanted.
    kinds: Model,
    /// Each as one node, by the path that the scene gives.
    own: BTreeMap<String, Model>,
    notes: Vec<String>,
}

/// A model at rest, as one node with no skins, clips or morph targets.
pub(crate) fn flattened(source: &Model) -> Model {
    let posed = source.parts().zip(Pose::new(source).meshes());
    let parts = posed.map(|((part, _), mut mesh)| {
        mesh.weights.clear();
        mesh.morphs.clear();
        Part {
            mesh,
            material: part.material.clone(),
        }
    });
    let mut model = Model::default();
    model.add_node("", Mat4::IDENTITY, parts.collect());
    model.credit(source);
    model
}

impl PropKit {
    /// `own` is in order of path.
    pub(super) fn new(own: &[(String, Arc<Model>)], has_kinds: bool) -> Self {
        let (mut models, mut notes) = (Vec::new(), Vec::new());
        for (name, model) in own {
            let stilled = (!model.clips.is_empty())
                .then(|| "left out its clips, since a prop stands still".to_owned());
            notes.extend(
                model
                    .notes()
                    .chain(stilled)
                    .map(|note| format!("{}: {note}", name.escape_debug())),
            );
            models.push(flattened(model));
        }
        models.push(if has_kinds {
            prop_kinds()
        } else {
            Model::default()
        });
        atlas(&mut models, &AtlasOptions::default());
        Self {
            kinds: models.pop().unwrap_or_default(),
            own: own.iter().map(|own| own.0.clone()).zip(models).collect(),
            notes,
        }
    }

    pub(super) fn is_of(&self, own: &[(String, Arc<Model>)], has_kinds: bool) -> bool {
        self.own.keys().eq(own.iter().map(|own| &own.0)) && self.kinds.nodes.is_empty() != has_kinds
    }

    pub(super) fn notes(&self) -> &[String] {
        &self.notes
    }

    fn parts<'a>(&'a self, prop: &'a Prop) -> impl Iterator<Item = &'a Part> {
        let model = prop
            .model
            .as_ref()
            .map_or(Some(&self.kinds), |name| self.own.get(name));
        let nodes = model.into_iter().flat_map(|model| &model.nodes);
        nodes
            .filter(|node| node.name == prop.kind)
            .flat_map(|node| &node.parts)
    }

    /// The least and the greatest corner of a prop about its own place, before it is turned.
    pub fn bounds(&self, prop: &Prop) -> Option<(Vec3, Vec3)> {
        let boxes = self.parts(prop).filter_map(|part| part.mesh.bounds());
        let (least, most) = crate::assets::anatomy::enclosing(boxes)?;
        Some((least * prop.scale as f32, most * prop.scale as f32))
    }

    /// The offset from a prop's place to its middle, seen from above. A model need not be made about its origin.
    pub fn middle(&self, prop: &Prop) -> DVec3 {
        let (least, most) = self.bounds(prop).unwrap_or_default();
        (Quat::from_rotation_y(prop.turn.to_radians() as f32) * least.midpoint(most).with_y(0.0))
            .as_dvec3()
    }

    /// The ground that one of a maker's props takes up, unless it is a floor or a whole set to stand in.
    pub(super) fn footprint(&self, prop: &Prop) -> Option<[Vec2; 2]> {
        let (least, most) = self.bounds(prop).filter(|_| prop.model.is_some())?;
        let is_solid = most.y - least.y > FLOOR && (most - least).xz().max_element() <= WHOLE_SET;
        is_solid.then(|| [least.xz(), most.xz()])
    }

    /// What some props cost to draw, as they are in a film.
    pub fn cost(&self, props: &[Prop]) -> Cost {
        Cost::of(props.iter().flat_map(|prop| self.parts(prop)))
    }

    /// A node for each of some props, about the `origin` of their road. One whose model could not be
    /// read is empty.
    pub fn placed(&self, props: &[Prop], origin: DVec3) -> Result<Model, ModelError> {
        let corners: usize = props
            .iter()
            .flat_map(|prop| self.parts(prop))
            .map(|part| part.mesh.indices.len())
            .sum();
        if corners > 3_000_000 * Cast::MAX_MILLIONS {
            return Err(ModelError::TooMany(
                Cast::MAX_MILLIONS,
                "million triangles in its props",
            ));
        }
        let mut set = Model::default();
        for (index, prop) in props.iter().enumerate() {
            let place = Mat4::from_scale_rotation_translation(
                Vec3::splat(prop.scale as f32),
                Quat::from_rotation_y(prop.turn.to_radians() as f32),
                (DVec3::from(prop.at) - origin).as_vec3(),
            );
            let stem = prop.model.as_ref().map(|name| plain_name(name.as_ref()));
            let name = format!("prop-{}-{}", index + 1, stem.as_ref().unwrap_or(&prop.kind));
            set.add_node(&name, place, self.parts(prop).cloned().collect());
        }
        self.own.values().for_each(|model| set.credit(model));
        Ok(set)
    }
}
