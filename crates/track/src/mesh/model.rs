//! A road's meshes as a model, with a node for each.

use super::{MeshOptions, Terrain};
use crate::Road;
use glam::Mat4;
use switchback_model::{Color, Material, Model, Part};

impl Road {
    /// The road and its side roads as meshes coloured by their vertices, in nodes named `surface`,
    /// `kerbs`, `verges`, `barriers`, `deck`, `pillars` and `lines`. Tunnels add `tunnels`, and `lamps`
    /// that give their own light.
    pub fn model(&self, terrain: &Terrain, options: &MeshOptions) -> Model {
        let mut model = Model::default();
        for (name, mesh) in self.named_meshes(terrain, options) {
            let mut material = Material::default();
            if name == "lamps" {
                (material.name, material.emissive) = (name.to_owned(), Color::WHITE);
            }
            model.add_node(name, Mat4::IDENTITY, vec![Part { mesh, material }]);
        }
        model
    }

    /// A coarser [`Road::model`], with cross-sections further apart on a long road, so that it can
    /// be built again in every frame of a drag.
    pub fn preview(&self, terrain: &Terrain, options: &MeshOptions) -> Model {
        let step = (self.length() / 700.0).clamp(2.0, 7.0);
        self.model(
            terrain,
            &MeshOptions {
                step,
                ..options.clone()
            },
        )
    }
}
