//! The kit's meshes and materials as Bevy's.

use crate::ToBevy;
use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::image::{ImageAddressMode, ImageSampler, ImageSamplerDescriptor};
use bevy::mesh::{Indices, PrimitiveTopology};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, Face, TextureDimension, TextureFormat};
use std::sync::{Arc, Weak};
use switchback_model::{self as model, Part, Texture, Wrap};

impl ToBevy for model::Color {
    type Bevy = Color;
    fn to_bevy(self) -> Color {
        Color::linear_rgb(self.0.x, self.0.y, self.0.z)
    }
}

impl ToBevy for &model::Mesh {
    type Bevy = Mesh;
    fn to_bevy(self) -> Mesh {
        fn each<T>(mesh: &model::Mesh, part: fn(&model::Vertex) -> T) -> Vec<T> {
            mesh.vertices.iter().map(part).collect()
        }
        Mesh::new(
            PrimitiveTopology::TriangleList,
            RenderAssetUsages::default(),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_POSITION,
            each(self, |own| own.position.to_array()),
        )
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_NORMAL,
            each(self, |own| own.normal.to_array()),
        )
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, each(self, |own| own.uv.to_array()))
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_COLOR,
            each(self, |own| own.color.0.extend(1.0).to_array()),
        )
        .with_inserted_indices(Indices::U32(self.indices.clone()))
    }
}

/// A mesh and its material.
pub(super) type Drawable = (Mesh3d, MeshMaterial3d<StandardMaterial>);

/// The materials of meshes that are coloured by their vertices.
#[derive(Clone, Copy)]
pub(super) enum Finish {
    Matt,
    Water,
    /// It gives its own light.
    Glowing,
}

/// Adds the kit's meshes to Bevy's assets.
#[derive(SystemParam)]
pub(super) struct Uploader<'w, 's> {
    meshes: ResMut<'w, Assets<Mesh>>,
    pub materials: ResMut<'w, Assets<StandardMaterial>>,
    images: ResMut<'w, Assets<Image>>,
    finishes: Local<'s, [Option<Handle<StandardMaterial>>; 3]>,
    /// The textures that have been uploaded, for as long as their models last.
    textures: Local<'s, Vec<(Weak<Texture>, TextureFormat, Handle<Image>)>>,
}

impl Uploader<'_, '_> {
    /// A mesh that is coloured by its vertices, unless it is empty.
    pub fn coloured(&mut self, mesh: &model::Mesh, finish: Finish) -> Option<Drawable> {
        let material = self.finishes[finish as usize].get_or_insert_with(|| {
            let is_water = matches!(finish, Finish::Water);
            self.materials.add(StandardMaterial {
                perceptual_roughness: if is_water { 0.3 } else { 1.0 },
                reflectance: if is_water { 0.3 } else { 0.1 },
                unlit: matches!(finish, Finish::Glowing),
                ..default()
            })
        });
        (!mesh.indices.is_empty()).then(|| {
            (
                Mesh3d(self.meshes.add(mesh.to_bevy())),
                MeshMaterial3d(material.clone()),
            )
        })
    }

    /// A part of a model, unless it is empty.
    pub fn part(&mut self, Part { mesh, material }: &Part) -> Option<Drawable> {
        if mesh.indices.is_empty() {
            return None;
        }
        let [colour, linear] = [TextureFormat::Rgba8UnormSrgb, TextureFormat::Rgba8Unorm];
        let material = StandardMaterial {
            base_color: material.color.to_bevy().with_alpha(material.opacity),
            base_color_texture: self.image(&material.texture, colour),
            perceptual_roughness: material.roughness,
            metallic: material.metallic,
            metallic_roughness_texture: self.image(&material.surface_map, linear),
            emissive: material.emissive.to_bevy().into(),
            emissive_texture: self.image(&material.emissive_map, colour),
            occlusion_texture: self.image(&material.occlusion_map, linear),
            double_sided: material.is_double_sided,
            cull_mode: (!material.is_double_sided).then_some(Face::Back),
            alpha_mode: match material.alpha {
                model::Alpha::Opaque => AlphaMode::Opaque,
                model::Alpha::Mask(cutoff) => AlphaMode::Mask(cutoff),
                model::Alpha::Blend => AlphaMode::Blend,
            },
            ..default()
        };
        Some((
            Mesh3d(self.meshes.add(mesh.to_bevy())),
            MeshMaterial3d(self.materials.add(material)),
        ))
    }

    /// Each part of a model, in the model's space.
    pub fn model(&mut self, model: &model::Model) -> Vec<Drawable> {
        // A node's matrix may have shear, which a `Transform` cannot hold.
        let placed = model.parts().map(|(part, place)| Part {
            mesh: part.mesh.transformed(place),
            material: part.material.clone(),
        });
        placed.filter_map(|part| self.part(&part)).collect()
    }

    fn image(
        &mut self,
        texture: &Option<Arc<Texture>>,
        format: TextureFormat,
    ) -> Option<Handle<Image>> {
        let texture = texture.as_ref()?;
        self.textures.retain(|known| known.0.strong_count() > 0);
        let is_it = |known: &&(Weak<_>, _, _)| {
            known.0.as_ptr() == Arc::as_ptr(texture) && known.1 == format
        };
        if let Some(known) = self.textures.iter().find(is_it) {
            return Some(known.2.clone());
        }
        let (width, height) = texture.size();
        let size = Extent3d {
            width,
            height,
            depth_or_array_layers: 1,
        };
        let mut image = Image::new_uninit(size, TextureDimension::D2, format, default());
        let levels = Vec::from_iter(texture.mips());
        image.texture_descriptor.mip_level_count = levels.len() as u32;
        image.data = Some(levels.iter().flat_map(Texture::rgba).copied().collect());
        let mut sampler = if texture.is_pixelated {
            ImageSamplerDescriptor::nearest()
        } else {
            ImageSamplerDescriptor::linear()
        };
        [sampler.address_mode_u, sampler.address_mode_v] = texture.wrap.map(|wrap| match wrap {
            Wrap::Repeat => ImageAddressMode::Repeat,
            Wrap::Mirror => ImageAddressMode::MirrorRepeat,
            Wrap::Clamp => ImageAddressMode::ClampToEdge,
        });
        image.sampler = ImageSampler::Descriptor(sampler);
        let handle = self.images.add(image);
        self.textures
            .push((Arc::downgrade(texture), format, handle.clone()));
        Some(handle)
    }
}

/// Spawns each of some things as a child.
pub(super) fn spawn_all(
    commands: &mut Commands,
    parent: Entity,
    children: impl IntoIterator<Item = impl Bundle>,
) {
    for child in children {
        commands.spawn((child, ChildOf(parent)));
    }
}
