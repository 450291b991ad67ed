//! The materials of an OBJ file, from its MTL files.

use super::map::{self, Map};
use super::statement::{Statement, bare, statements};
use crate::texture::check_pixels;
use crate::{Alpha, Color, Material, Model, ModelError, Texture, Wrap, decode_text};
use glam::{Affine2, Vec3};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The most MTL files that one model may name.
const MAX_FILES: usize = 1000;
/// The most materials in all of them.
const MAX_MATERIALS: usize = 200_000;
/// The keys of maps that a [`Material`] has no place for. `map_Ka` only repeats the colour map.
const UNREAD: [&str; 2] = ["disp", "decal"];
/// The keys of maps of shine, which a model looks much the same without.
const SHINE: [&str; 4] = ["map_ks", "map_ns", "map_refl", "refl"];

/// What a `newmtl` says, by lower-case key.
#[derive(Default)]
struct Source {
    /// The folder of its file, with its last slash, or nothing.
    folder: String,
    numbers: BTreeMap<&'static str, Vec3>,
    maps: BTreeMap<&'static str, Map>,
}

impl Source {
    fn add(&mut self, statement: &Statement, is_blenders: bool) {
        const NUMBERS: [&str; 8] = ["kd", "ke", "d", "tr", "tf", "ns", "pr", "pm"];
        const MAPS: [&str; 8] = [
            "map_kd", "map_d", "map_ke", "map_pr", "map_pm", "norm", "map_bump", "bump",
        ];
        let is_it = |key: &&str| key.eq_ignore_ascii_case(statement.keyword());
        if let Some(key) = NUMBERS.into_iter().find(is_it) {
            // One number stands for all three.
            match statement.numbers().take(3).collect::<Vec<_>>()[..] {
                [red, green, blue] => self.numbers.insert(key, Vec3::new(red, green, blue)),
                [grey, ..] => self.numbers.insert(key, Vec3::splat(grey)),
                [] => None,
            };
        } else if let Some(key) = MAPS.into_iter().chain(UNREAD).chain(SHINE).find(is_it) {
            // Blender writes its maps of roughness and metal under older keys.
            let key = match key {
                "map_ns" if is_blenders => "map_pr",
                "map_refl" | "refl" if is_blenders => "map_pm",
                key => key,
            };
            self.maps
                .extend(Map::parse(statement.rest()).map(|map| (key, map)));
        }
    }

    /// The material without its maps.
    fn plain(&self, name: &str) -> Material {
        let triple = |key| self.numbers.get(key).map(|triple| triple.max(Vec3::ZERO));
        let number = |key| triple(key).map(|triple| triple.element_sum() / 3.0);
        let color = match triple("kd").unwrap_or(Vec3::ONE) {
            bytes if bytes.max_element() > 4.0 => {
                Color::from_srgb(bytes.to_array().map(|level| level as u8))
            }
            light => Color(light.min(Vec3::ONE)),
        };
        let mut material = Material::new(name, color);
        // Maya writes only `Tf`. Exporters disagree on which end of the scale is solid, and nobody
        // means a surface to be invisible, so both ends are.
        let opacity = number("d")
            .or(number("tr").map(|clear| 1.0 - clear))
            .or(number("tf"));
        if let Some(opacity) = opacity.filter(|opacity| (0.01..0.999).contains(opacity)) {
            (material.alpha, material.opacity) = (Alpha::Blend, opacity);
        }
        let roughness = number("pr").or(number("ns").map(|shine| 1.0 - (shine / 1000.0).sqrt()));
        material.roughness = roughness.unwrap_or(1.0).clamp(0.0, 1.0);
        material.metallic = number("pm").unwrap_or(0.0).min(1.0);
        let glow = triple("ke").unwrap_or_default();
        material.emissive = Color(glow / glow.max_element().max(1.0));
        material
    }
}

pub(super) struct Library<'a> {
    load: &'a dyn Fn(&str) -> Result<Vec<u8>, String>,
    files: BTreeSet<String>,
    /// Whether a file could not be read, which has been reported, and explains unknown names.
    is_incomplete: bool,
    sources: BTreeMap<String, Source>,
    materials: BTreeMap<String, (Material, Affine2)>,
    /// The pictures by path, with `None` for one that could not be read.
    pictures: BTreeMap<String, Option<Texture>>,
    pixels: u64,
}

impl<'a> Library<'a> {
    pub fn new(load: &'a dyn Fn(&str) -> Result<Vec<u8>, String>) -> Self {
        Self {
            load,
            files: BTreeSet::new(),
            is_incomplete: false,
            sources: BTreeMap::new(),
            materials: BTreeMap::new(),
            pictures: BTreeMap::new(),
            pixels: 0,
        }
    }

    /// Reads the files of a `mtllib`. Spaces part their names, but a name may hold spaces too, so
    /// each runs to its `.mtl`.
    pub fn read(&mut self, names: &str, model: &mut Model) -> Result<(), ModelError> {
        let names = names.replace('\\', "/").replace('"', "");
        let (lower, mut start) = (names.to_ascii_lowercase(), 0);
        let ends = lower.match_indices(".mtl ").map(|(index, _)| index + 4);
        for end in ends.chain([names.len()]) {
            let name = names[std::mem::replace(&mut start, end)..end].trim();
            if name.is_empty() || name.starts_with("# ") || !self.files.insert(name.to_owned()) {
                continue;
            } else if self.files.len() > MAX_FILES {
                return Err(ModelError::TooMany(MAX_FILES, "material files"));
            }
            match (self.load)(name) {
                Ok(bytes) => self.add_file(name, &decode_text(&bytes))?,
                Err(cause) => {
                    self.is_incomplete = true;
                    model.warn(format!("the materials are left out: {cause}"));
                }
            }
        }
        Ok(())
    }

    fn add_file(&mut self, path: &str, text: &str) -> Result<(), ModelError> {
        let folder = &path[..path.rfind('/').map_or(0, |slash| slash + 1)];
        let mut name = None;
        for statement in statements(text) {
            if statement.keyword().eq_ignore_ascii_case("newmtl") {
                let source = Source {
                    folder: folder.to_owned(),
                    ..Source::default()
                };
                self.sources.insert(statement.rest().to_owned(), source);
                name = Some(statement.rest().to_owned());
            } else if let Some(source) = name.as_ref().and_then(|name| self.sources.get_mut(name)) {
                source.add(&statement, text.starts_with("# Blender"));
            }
            if self.sources.len() > MAX_MATERIALS {
                return Err(ModelError::TooMany(MAX_MATERIALS, "materials"));
            }
        }
        Ok(())
    }

    /// The material that a `usemtl` names, and how its maps move UVs.
    pub fn material(
        &mut self,
        used: &str,
        model: &mut Model,
    ) -> Result<(Material, Affine2), ModelError> {
        for name in [used, bare(used)] {
            if let Some(source) = self.sources.remove(name) {
                let made = self.make(name, &source, model)?;
                self.materials.insert(name.to_owned(), made);
            }
            if let Some(made) = self.materials.get(name) {
                return Ok(made.clone());
            }
        }
        // Blender writes the last two for faces that have no material.
        if !["", "None", "(null)"].contains(&used) && !self.is_incomplete {
            let what = format!(
                "the material `{}`, which no .mtl file has",
                used.escape_debug()
            );
            model.omit(what, true);
        }
        Ok((Material::new(used, Color::WHITE), Affine2::IDENTITY))
    }

    fn make(
        &mut self,
        name: &str,
        source: &Source,
        model: &mut Model,
    ) -> Result<(Material, Affine2), ModelError> {
        let mut material = source.plain(name);
        let bump = ["norm", "map_bump", "bump"]
            .into_iter()
            .find_map(|key| source.maps.get(key));
        let [color_map, opacity_map, glow_map, rough_map, metal_map] =
            ["map_kd", "map_d", "map_ke", "map_pr", "map_pm"].map(|key| source.maps.get(key));
        let maps = [color_map, opacity_map, glow_map, bump, rough_map, metal_map];
        let transform = maps
            .into_iter()
            .flatten()
            .next()
            .map_or(Affine2::IDENTITY, |map| map.transform);
        let mut unread: Vec<&Map> = UNREAD
            .iter()
            .filter_map(|key| source.maps.get(key))
            .collect();
        let mut pictures = [const { None }; 6];
        for (picture, map) in pictures.iter_mut().zip(maps) {
            match map {
                Some(map) if map.transform == transform => {
                    *picture = self.picture(&source.folder, map, model)?
                }
                _ => unread.extend(map),
            }
        }
        let [mut color, opacity, glow, normals, roughness, metal] = pictures;
        if let Some(surface) = map::surface([roughness.as_ref(), metal.as_ref()]) {
            self.pixels += surface.pixel_count();
            check_pixels(self.pixels)?;
            material.surface_map = Some(Arc::new(surface));
            material.roughness = roughness.map_or(material.roughness, |_| 1.0);
            material.metallic = metal.map_or(material.metallic, |_| 1.0);
        }

        // `Kd` multiplies the map, but Maya writes black there, and SketchUp the map's own mean.
        let is_mean = |color: &Texture| map::mean(color).abs_diff_eq(material.color.0, 0.02);
        if color_map.is_some()
            && (material.color == Color::BLACK || color.as_ref().is_some_and(is_mean))
        {
            material.color = Color::WHITE;
        }
        // Blender names the colour map again, for its alpha, even if that is solid all over.
        if let Some(opacity) = opacity.filter(|own| !own.is_opaque() || Some(own) != color.as_ref())
        {
            if Some(&opacity) != color.as_ref() {
                self.pixels += color.as_ref().unwrap_or(&opacity).pixel_count();
                check_pixels(self.pixels)?;
                color = Some(map::with_opacity(color.as_ref(), &opacity));
            }
            material.alpha = match material.alpha == Alpha::Opaque
                && color.as_ref().is_some_and(map::is_cut_out)
            {
                true => Alpha::Mask(0.5),
                false => Alpha::Blend,
            };
        }
        if glow.is_some() && material.emissive == Color::BLACK {
            material.emissive = Color::WHITE;
        }
        match normals.zip(bump) {
            Some((normals, bump)) if map::is_normal_map(&normals) => {
                (material.normal_map, material.normal_scale) =
                    (Some(Arc::new(normals)), bump.strength);
            }
            heights => unread.extend(heights.map(|heights| heights.1)),
        }
        (material.texture, material.emissive_map) = (color.map(Arc::new), glow.map(Arc::new));
        let shine = SHINE
            .iter()
            .filter_map(|key| Some((source.maps.get(key)?, true)));
        for (map, is_harmless) in unread.into_iter().map(|map| (map, false)).chain(shine) {
            model.omit(
                format!("the map `{}`", map.file.escape_debug()),
                is_harmless,
            );
        }
        Ok((material, transform))
    }

    fn picture(
        &mut self,
        folder: &str,
        map: &Map,
        model: &mut Model,
    ) -> Result<Option<Texture>, ModelError> {
        let file = map.file.replace('\\', "/");
        let path = format!("{folder}{file}");
        if !self.pictures.contains_key(&path) {
            let mut names = vec![&*path, &file, bare(&file)];
            names.dedup();
            let first = (self.load)(names[0]);
            let bytes = first.or_else(|cause| {
                names[1..]
                    .iter()
                    .find_map(|name| (self.load)(name).ok())
                    .ok_or(cause)
            });
            self.pixels += bytes.as_deref().map_or(0, Texture::pixels_in);
            check_pixels(self.pixels)?;
            let texture = bytes.and_then(|bytes| {
                Texture::decode(&bytes).map_err(|cause| format!("{file} {cause}"))
            });
            let texture =
                texture.map_err(|cause| model.warn(format!("a texture is left out: {cause}")));
            self.pictures.insert(path.clone(), texture.ok());
        }
        let wrap = [if map.is_clamped {
            Wrap::Clamp
        } else {
            Wrap::Repeat
        }; 2];
        Ok(self.pictures[&path]
            .clone()
            .map(|texture| Texture { wrap, ..texture }))
    }
}
