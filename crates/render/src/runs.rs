//! Culls a scene's draws, and gathers the copies of each shape into one draw call.

use crate::camera::Frustum;
use crate::joints::Joints;
use crate::pipelines::Pass;
use crate::shape::Batch;
use crate::{Draw, Scene, Shape};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use std::ops::Range;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    rows: [[f32; 4]; 3],
    paint: [f32; 3],
    lamps: f32,
    fog: f32,
    opacity: f32,
    first_joint: f32,
}

impl Instance {
    /// Shrinks a shape to a point that is beyond every view.
    pub fn out_of_sight() -> Self {
        Self {
            rows: [[0.0, 0.0, 0.0, -1e8]; 3],
            ..Self::zeroed()
        }
    }
}

/// Copies of one shape, and where they lie in the instance buffer.
pub(crate) struct Run<'a> {
    pub shape: &'a Shape,
    pub instances: Range<u32>,
    distance: f32,
    pub is_posed: bool,
}

/// One copy of a batch that is see-through.
pub(crate) struct Pane<'a> {
    pub batch: &'a Batch,
    pub instance: u32,
    pub is_posed: bool,
    distance: f32,
}

/// The see-through batches of some runs, the furthest first.
pub(crate) fn panes<'a>(runs: &[Run<'a>], instances: &[Instance], eye: Vec3) -> Vec<Pane<'a>> {
    let mut panes = Vec::new();
    for run in runs {
        for batch in run
            .shape
            .batches
            .iter()
            .filter(|batch| batch.pass == Pass::Blended)
        {
            panes.extend(run.instances.clone().map(|instance| {
                let centre = instances[instance as usize]
                    .rows
                    .map(|row| Vec4::from(row).dot(batch.centre.extend(1.0)));
                Pane {
                    batch,
                    instance,
                    is_posed: run.is_posed,
                    distance: eye.distance(centre.into()),
                }
            }));
        }
    }
    panes.sort_by(|a, b| b.distance.total_cmp(&a.distance));
    panes
}

/// Gathers what a projection sees into runs, the nearest first, and appends their instances. `wanted`
/// is given each draw with its distance and its radius, in metres.
pub(crate) fn runs<'a>(
    scene: &Scene<'a>,
    projection: Mat4,
    eye: Vec3,
    instances: &mut Vec<Instance>,
    joints: &mut Joints,
    wanted: impl Fn(&Draw, f32, f32) -> bool,
) -> Vec<Run<'a>> {
    let frustum = Frustum::new(projection);
    let mut seen: Vec<(&Draw, f32)> = Vec::new();
    for draw in &scene.draws {
        let (centre, half) = draw.shape.bounds(draw.transform, draw.joints);
        let distance = ((eye - centre).abs() - half).max(Vec3::ZERO).length();
        if frustum.sees(centre, half) && wanted(draw, distance, half.length()) {
            // Something vast, like the sea, is mostly hidden even when the eye is inside its box.
            seen.push((draw, distance + half.length()));
        }
    }
    let kind = |draw: &Draw| {
        (
            std::ptr::from_ref(draw.shape),
            draw.shape.is_posed_by(draw.joints),
        )
    };
    seen.sort_by_key(|(draw, _)| kind(draw));

    let mut runs = Vec::new();
    for copies in seen.chunk_by(|a, b| kind(a.0) == kind(b.0)) {
        let first = instances.len() as u32;
        instances.extend(copies.iter().map(|(draw, _)| Instance {
            rows: [0, 1, 2].map(|row| draw.transform.row(row).to_array()),
            paint: draw.paint.0.to_array(),
            lamps: draw.lamps,
            fog: draw.fog.into(),
            opacity: draw.opacity,
            first_joint: joints.add(draw.joints) as f32,
        }));
        runs.push(Run {
            shape: copies[0].0.shape,
            is_posed: kind(copies[0].0).1,
            instances: first..instances.len() as u32,
            distance: copies.iter().map(|copy| copy.1).fold(f32::MAX, f32::min),
        });
    }
    runs.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    runs
}
