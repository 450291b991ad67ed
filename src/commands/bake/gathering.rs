//! Gathers the models of a bake into one, within its limits.

use super::Args;
use anyhow::{Result, ensure};
use std::collections::BTreeMap;
use std::path::Path;
use switchback_model::glam::{Mat4, Vec3};
use switchback_model::{Model, Pool};

/// The most triangles in all the models together, in millions.
const MAX_MILLIONS: usize = 10;
/// The most memory that a bake may need, in megabytes.
const MAX_MEGABYTES: u64 = 3000;

/// The models that have been read, as one.
#[derive(Default)]
pub struct Gathering {
    pub all: Model,
    pub pool: Pool,
    /// The x coordinate at which the next model starts.
    edge: Option<f32>,
    /// How many models have had each name.
    stems: BTreeMap<String, usize>,
    triangles: usize,
    /// Their textures and pixels, counted file by file.
    pub textures: usize,
    pub pixels: u64,
    /// The bytes that their vertices and clips will need, at the most.
    bytes: u64,
}

impl Gathering {
    /// Counts a model against the limits, and makes it share what it can with the others.
    pub fn admit(&mut self, model: &mut Model, args: &Args) -> Result<()> {
        let cost = model.cost();
        ensure!(cost.draws > 0, "it has no triangles to bake");
        self.triangles += cost.triangles;
        self.textures += cost.textures;
        self.pixels += cost.pixels;
        ensure!(
            self.triangles <= MAX_MILLIONS * 1_000_000,
            "with this, the models have over {MAX_MILLIONS} million triangles; bake fewer at once"
        );
        self.pool.share(model);
        // Each figure allows for the copies that are alive at once: in the model, merged, and written.
        let vertices = model
            .parts()
            .map(|(part, _)| part.mesh.vertices.len() * (2 + part.mesh.morphs.len()));
        let channels = model.clips.iter().map(|clip| clip.channels.len());
        self.bytes += (80 * vertices.sum::<usize>()
            + 36 * cost.triangles
            + 600 * channels.sum::<usize>()
            + 3000 * cost.draws) as u64;
        let image = |(width, height): (u32, u32)| {
            let is_packed =
                width.max(height).min(args.max_size.unwrap_or(u32::MAX)) <= args.max_texture;
            u64::from(width)
                * u64::from(height)
                * if is_packed && args.max_size.is_none() {
                    18
                } else {
                    7
                }
        };
        let bytes =
            self.bytes + 10 * self.pool.numbers() + self.pool.image_sizes().map(image).sum::<u64>();
        ensure!(
            bytes <= MAX_MEGABYTES * 1_000_000,
            "with this, the bake would need over its limit of {MAX_MEGABYTES} MB of memory; bake fewer models at once, or smaller ones"
        );
        Ok(())
    }

    /// Adds a model: as it is if it is alone, and otherwise to a row along X.
    pub fn add(&mut self, model: Model, path: &Path, args: &Args) {
        if args.models.len() == 1 {
            self.all = model;
            return;
        }
        let (least, greatest) = model.bounds().unwrap_or_default();
        let shift = self
            .edge
            .filter(|_| !args.in_place)
            .map_or(0.0, |edge| edge - least.x);
        self.edge = Some(shift + greatest.x + 0.2 * (greatest - least).max_element());
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let count = self.stems.entry(stem.to_string()).or_default();
        *count += 1;
        let name = if *count == 1 {
            stem.to_string()
        } else {
            format!("{stem} {count}")
        };
        self.all
            .attach(&model, &name, Mat4::from_translation(Vec3::X * shift));
    }
}
