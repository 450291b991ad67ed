//! Reads skins and animations.

use super::buffers::normalized;
use super::invalid;
use super::read::Reader;
use crate::pose::unit;
use crate::{Channel, Clip, Interpolation, Joint, ModelError, Node, Property, Skin, Transform};
use glam::{Mat4, Vec4};
use gltf::accessor::Dimensions;
use gltf::animation::{Interpolation as Curve, Property as Path};
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

/// The most numbers in all of a model's clips, in millions.
const MAX_MILLIONS: usize = 100;

impl Reader<'_> {
    pub(super) fn add_skins(&mut self) -> Result<(), ModelError> {
        let mut known = BTreeMap::new();
        for source in self.document.nodes() {
            let Some((index, skin)) = self.places[source.index()].zip(source.skin()) else {
                continue;
            };
            let parts = &mut self.model.nodes[index].parts;
            let rigid: Vec<_> = parts
                .extract_if(.., |part| part.mesh.weights.is_empty())
                .collect();
            if parts.is_empty() {
                *parts = rigid;
                continue;
            } else if !rigid.is_empty() {
                self.model.nodes.push(Node {
                    parts: rigid,
                    ..Node::new("", Some(index), Mat4::IDENTITY)
                });
            }
            if let Entry::Vacant(slot) = known.entry(skin.index()) {
                slot.insert(self.model.skins.len());
                let skin = self.skin(&skin)?;
                self.model.skins.push(skin);
            }
            self.model.nodes[index].skin = known.get(&skin.index()).copied();
        }
        Ok(())
    }

    fn skin(&mut self, skin: &gltf::Skin) -> Result<Skin, ModelError> {
        let numbers = skin
            .inverse_bind_matrices()
            .map(|data| self.buffers.floats(&data, &[Dimensions::Mat4]))
            .transpose()?;
        let mut matrices = numbers
            .as_ref()
            .map(|numbers| numbers.chunks(16).map(Mat4::from_cols_slice));
        let (mut joints, mut seen) = (Vec::new(), BTreeSet::new());
        for joint in skin.joints() {
            let mut node = self.places[joint.index()]
                .ok_or_else(|| invalid("a skin has a joint that is not in the scene"))?;
            if !seen.insert(node) {
                self.model
                    .nodes
                    .push(Node::new("", Some(node), Mat4::IDENTITY));
                node = self.model.nodes.len() - 1;
            }
            let matrix = matrices
                .as_mut()
                .map_or(Some(Mat4::IDENTITY), Iterator::next)
                .filter(Mat4::is_finite);
            let matrix = matrix.ok_or_else(|| invalid("a joint has no usable bind matrix"))?;
            joints.push(Joint {
                node,
                inverse_bind: glam::Affine3A::from_mat4(matrix).into(),
            });
        }
        match joints.is_empty() {
            true => Err(invalid("a skin has no joints")),
            false => Ok(Skin { joints }),
        }
    }

    pub(super) fn add_clips(&mut self) -> Result<(), ModelError> {
        let mut numbers = 0_usize;
        for animation in self.document.animations() {
            let name = animation.name().unwrap_or_default().to_owned();
            let (mut channels, mut seen) = (Vec::new(), BTreeSet::new());
            for source in animation.channels() {
                let target = source.target().node();
                let Some(node) = self.places[target.index()] else {
                    continue;
                };
                let (input, output) = (source.sampler().input(), source.sampler().output());
                numbers = numbers
                    .saturating_add(input.count())
                    .saturating_add(output.count().saturating_mul(4));
                if numbers > MAX_MILLIONS * 1_000_000 {
                    return Err(ModelError::TooMany(
                        MAX_MILLIONS,
                        "million numbers in its clips",
                    ));
                }
                let channel = self.channel(&source, node)?;
                let channel = channel.ok_or_else(|| {
                    invalid(format!(
                        "clip `{}` has keys that are out of order or not numbers",
                        name.escape_debug()
                    ))
                })?;
                let own = &mut self.model.nodes[node];
                if channel.property() != Property::Morphs {
                    let (translation, rotation, scale) = target.transform().decomposed();
                    let rest = Transform {
                        translation: translation.into(),
                        rotation: unit(Vec4::from_array(rotation)),
                        scale: scale.into(),
                    };
                    own.set_rest(rest);
                } else if own
                    .parts
                    .first()
                    .is_none_or(|part| part.mesh.morphs.len() != channel.width())
                {
                    continue;
                }
                channels.extend(seen.insert((node, channel.property())).then_some(channel));
            }
            match channels.is_empty() {
                true => self.model.omit(
                    format!("the clip `{}`, which moves nothing", name.escape_debug()),
                    true,
                ),
                false => self.model.clips.push(Clip { name, channels }),
            }
        }
        Ok(())
    }

    fn channel(
        &self,
        source: &gltf::animation::Channel,
        node: usize,
    ) -> Result<Option<Channel>, ModelError> {
        let (property, shape) = match source.target().property() {
            Path::Translation => (Property::Translation, Dimensions::Vec3),
            Path::Scale => (Property::Scale, Dimensions::Vec3),
            Path::Rotation => (Property::Rotation, Dimensions::Vec4),
            Path::MorphTargetWeights => (Property::Morphs, Dimensions::Scalar),
        };
        let sampler = source.sampler();
        let values = normalized(
            self.buffers.stored(&sampler.output(), &[shape])?,
            sampler.output().data_type(),
        );
        let interpolation = match sampler.interpolation() {
            Curve::Step => Interpolation::Step,
            Curve::Linear => Interpolation::Linear,
            Curve::CubicSpline => Interpolation::Cubic,
        };
        // Exporters write two keys at one time for a jump, and a first key just before 0.
        let mut times = self
            .buffers
            .floats(&sampler.input(), &[Dimensions::Scalar])?;
        let is_ordered = times.is_sorted();
        let mut least = 0.0;
        for time in times.iter_mut().filter(|_| is_ordered) {
            *time = time.max(least);
            least = time.next_up().max(1e-9);
        }
        Ok(Channel::new(node, property, interpolation, times, values))
    }
}
