//! A drive or a whole take as an animated model.

mod builder;
mod cameras;
mod car;
mod crowd;

pub use car::CarParts;

use crate::{Crowd, Take};
use builder::ClipBuilder;
use glam::{Mat4, Vec3};
use switchback_model::{Model, ModelError};

/// What a film holds besides its car and its cameras.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct FilmParts {
    /// The crowd, made from [`Take::wearing`].
    pub crowd: Option<Crowd>,
    /// What stands still, such as props and land, in the road's space. Each has the name of its node.
    pub set: Vec<(String, Model)>,
    /// What is too far off to reach, such as mountains. It travels over the land with the camera.
    pub horizon: Option<Model>,
}

impl ClipBuilder {
    /// Adds a model that has no skins or clips, under a node of some name.
    fn add_still(&mut self, name: &str, model: Model) -> usize {
        let root = self.add(name, 0, Vec3::ZERO, &[]);
        self.model.nodes[root].transform = Mat4::from_translation(self.shift.as_vec3());
        let first = self.model.append(model);
        for node in &mut self.model.nodes[first..] {
            node.parent = node.parent.or(Some(root));
        }
        root
    }
}

impl Take {
    fn builder(&self, car: CarParts) -> ClipBuilder {
        let mut builder = self.drive().builder(car, self.road().origin());
        builder.add_cameras(self);
        builder
    }

    /// The car and the cameras, with one clip named `drive`. `camera` cuts from shot to shot, and
    /// `shot-1`, `shot-2` and so on each have one shot's lens.
    pub fn to_model(&self, car: CarParts) -> Model {
        self.builder(car).model
    }

    /// What [`Take::to_model`] gives, with a crowd and a set. The one clip plays it all.
    pub fn to_film(&self, car: CarParts, parts: FilmParts) -> Result<Model, ModelError> {
        let mut builder = self.builder(car);
        for (name, model) in parts.set {
            builder.add_still(&name, model);
        }
        if let Some(horizon) = parts.horizon {
            let (node, shift) = (
                builder.add_still("horizon", horizon),
                builder.shift.as_vec3(),
            );
            let eyes = Vec::from_iter(builder.times.iter().map(|&time| self.frame(time).eye));
            builder.shift(node, eyes.into_iter().map(|eye| eye.with_y(0.0) + shift));
        }
        if let Some(crowd) = parts.crowd {
            builder.add_crowd(self, crowd)?;
        }
        Ok(builder.model)
    }
}
