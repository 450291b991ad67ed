use crate::camera::{Frustum, SHADOW_RADIUS};
use crate::joints::Joints;
use crate::maps::Maps;
use crate::pipelines::{DEPTH_FORMAT, Faces, Pass, Pipelines};
use crate::shape::Batch;
use crate::{Camera, Draw, Scene, Shape, Target, target};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use std::ops::Range;
use wgpu::{BufferUsages, Device, Queue, RenderPass};

/// Texels along each side of the shadow map. WebGL2 promises no more.
const SHADOW_TEXELS: u32 = 2048;

/// How much is spent on each pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shading {
    /// Lighting at each vertex, with no shadows or normal maps.
    Coarse,
    /// Light and shadow at every pixel.
    Fine,
    /// Light and shadow at every pixel, with 4× multisample anti-aliasing.
    Smooth,
}

/// Draws scenes.
pub struct Renderer {
    pub(crate) device: Device,
    pub(crate) queue: Queue,
    pub(crate) pipelines: Pipelines,
    pub(crate) maps: Maps,
    joints: Joints,
    /// The view and the joints.
    frame: wgpu::BindGroup,
    samples: u32,
    shading: Shading,
    shadow_map: wgpu::TextureView,
    view: wgpu::Buffer,
    instances: wgpu::Buffer,
    transparent: wgpu::Buffer,
}

/// What a view drew.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Draw calls of the main pass.
    pub draws: u32,
    /// The draw calls of the main pass that are skinned.
    pub skinned_draws: u32,
    /// Triangles in the main pass.
    pub triangles: u32,
    /// Draw calls of the shadow pass.
    pub shadow_draws: u32,
    /// The size of every texture that the renderer holds, and of the view's own target.
    pub texture_bytes: u64,
}

/// Matches `View` in the shader.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct View {
    matrices: [[f32; 16]; 3],
    vectors: [[f32; 4]; 7],
}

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

/// Copies of one shape, and where they lie in the instance buffer.
struct Run<'a> {
    shape: &'a Shape,
    instances: Range<u32>,
    distance: f32,
    is_posed: bool,
}

/// One copy of a batch that is see-through.
struct Pane<'a> {
    batch: &'a Batch,
    instance: u32,
    is_posed: bool,
    distance: f32,
}

/// The see-through batches of some runs, the furthest first.
fn panes<'a>(runs: &[Run<'a>], instances: &[Instance], eye: Vec3) -> Vec<Pane<'a>> {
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

impl Renderer {
    /// The limits to ask of a device: WebGL2's, with the adapter's own largest texture.
    pub fn limits(adapter: &wgpu::Adapter) -> wgpu::Limits {
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
    }

    /// A renderer for a device that has [`Renderer::limits`].
    pub fn new(device: &Device, queue: &Queue, shading: Shading) -> Self {
        let samples = if shading == Shading::Smooth { 4 } else { 1 };
        let is_coarse = shading == Shading::Coarse;
        let view = buffer(device, size_of::<View>(), BufferUsages::UNIFORM);
        let shadow_map = target::view(
            device,
            [if is_coarse { 1 } else { SHADOW_TEXELS }; 2],
            1,
            DEPTH_FORMAT,
            wgpu::TextureUsages::TEXTURE_BINDING,
        );
        let (pipelines, joints) = (
            Pipelines::new(device, samples, is_coarse, &shadow_map),
            Joints::new(device),
        );
        Self {
            device: device.clone(),
            queue: queue.clone(),
            frame: pipelines.bind_view(&view, &joints.texture),
            pipelines,
            joints,
            maps: Maps::default(),
            samples,
            shading,
            shadow_map,
            view,
            instances: buffer(device, 1 << 14, BufferUsages::VERTEX),
            transparent: buffer(device, 1 << 14, BufferUsages::VERTEX),
        }
    }

    /// A new picture of `size` pixels, or as near as the device allows.
    pub fn target(&self, size: [u32; 2]) -> Target {
        Target::new(&self.device, size, self.samples)
    }

    /// Draws one view of a scene. Call it as often in a frame as there are views.
    pub fn render(&mut self, scene: &Scene, camera: &Camera, target: &Target) -> Stats {
        let projection = camera.view_projection(target.aspect());
        let casts_shadows = self.shading != Shading::Coarse;
        let shadow = match casts_shadows {
            true => camera.shadow_projection(scene.sky.to_sun.normalize(), SHADOW_TEXELS),
            // With no shadows, everything is put beyond the shadow map, where the shader does not
            // sample it.
            false => Mat4::from_translation(Vec3::Z * 1e9),
        };
        let view = uniforms(scene, camera, target, shadow);
        self.queue
            .write_buffer(&self.view, 0, bytemuck::bytes_of(&view));

        let mut instances = Vec::new();
        let casters = runs(
            scene,
            shadow,
            camera.eye,
            &mut instances,
            &mut self.joints,
            |draw, _| draw.shadow,
        );
        let unfogged = |draw: &Draw, distance| !draw.fog || distance < scene.sky.fog_distance;
        let visible = [true, false].map(|solid| {
            let wanted =
                |draw: &Draw, distance| (draw.opacity >= 1.0) == solid && unfogged(draw, distance);
            runs(
                scene,
                projection,
                camera.eye,
                &mut instances,
                &mut self.joints,
                wanted,
            )
        });
        if self.joints.send(&self.device, &self.queue) {
            self.frame = self.pipelines.bind_view(&self.view, &self.joints.texture);
        }
        fill(
            &self.device,
            &self.queue,
            &mut self.instances,
            bytemuck::cast_slice(&instances),
        );
        fill(
            &self.device,
            &self.queue,
            &mut self.transparent,
            bytemuck::cast_slice(scene.transparent),
        );

        let mut encoder = self.device.create_command_encoder(&Default::default());
        let shadow_draws = if casts_shadows {
            self.shadow_pass(&mut encoder, &casters)
        } else {
            0
        };
        let stats = self.main_pass(
            &mut encoder,
            target,
            &visible,
            &panes(&visible[0], &instances, camera.eye),
            scene.transparent.len() as u32,
        );
        self.queue.submit([encoder.finish()]);
        let own = [
            &self.shadow_map,
            &self.joints.texture,
            &target.picture,
            &target.depth,
        ];
        let own: u64 = own
            .into_iter()
            .chain(&target.multisampled)
            .map(target::bytes)
            .sum();
        Stats {
            shadow_draws,
            texture_bytes: own + self.maps.bytes(),
            ..stats
        }
    }

    /// Draws the shadow map, and returns how many draw calls that took.
    fn shadow_pass(&self, encoder: &mut wgpu::CommandEncoder, runs: &[Run]) -> u32 {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(cleared_depth(&self.shadow_map, wgpu::StoreOp::Store)),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.frame, &[]);
        let mut stats = Stats::default();
        self.draw(&mut pass, runs, &mut stats, Some(Pass::Shadow));
        stats.draws
    }

    fn main_pass(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        [solid, translucent]: &[Vec<Run>; 2],
        panes: &[Pane],
        transparent: u32,
    ) -> Stats {
        let resolved = target.multisampled.is_some();
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: target.multisampled.as_ref().unwrap_or(&target.picture),
                depth_slice: None,
                resolve_target: resolved.then_some(&target.picture),
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                    store: if resolved {
                        wgpu::StoreOp::Discard
                    } else {
                        wgpu::StoreOp::Store
                    },
                },
            })],
            depth_stencil_attachment: Some(cleared_depth(&target.depth, wgpu::StoreOp::Discard)),
            ..Default::default()
        });
        let pipelines = &self.pipelines;
        pass.set_bind_group(0, &self.frame, &[]);
        pass.set_bind_group(1, &pipelines.shadow_map, &[]);
        let mut stats = Stats::default();
        self.draw(&mut pass, solid, &mut stats, None);

        // The sky comes after the solids, so that it is shaded only where it shows.
        pass.set_pipeline(pipelines.get(Pass::Sky, false, Faces::Both));
        pass.draw(0..3, 0..1);
        stats.add(3, 1);
        for &Pane {
            batch,
            instance,
            is_posed,
            ..
        } in panes
        {
            // The far side of a double-sided shell is behind its near side.
            for &faces in &[Faces::Back, Faces::Front][usize::from(!batch.is_double_sided)..] {
                let weights = self.prepare(&mut pass, batch, Pass::Blended, is_posed, faces);
                pass.draw_indexed(0..batch.index_count, 0, instance..instance + 1);
                stats.skinned_draws += u32::from(weights);
                stats.add(batch.index_count, 1);
            }
        }
        // Depth goes first, so that only the nearest surface of a see-through thing shows.
        for kind in [Pass::Depth, Pass::Translucent] {
            self.draw(&mut pass, translucent, &mut stats, Some(kind));
        }
        if transparent > 0 {
            pass.set_pipeline(pipelines.get(Pass::Transparent, false, Faces::Both));
            pass.set_vertex_buffer(0, self.transparent.slice(..));
            pass.draw(0..transparent, 0..1);
            stats.add(transparent, 1);
        }
        stats
    }

    /// Draws some runs. With no `kind`, each batch uses the pipeline that suits its material. What is
    /// blended is left to the sorted pass, and casts no shadow.
    fn draw(&self, pass: &mut RenderPass, runs: &[Run], stats: &mut Stats, kind: Option<Pass>) {
        pass.set_vertex_buffer(1, self.instances.slice(..));
        for run in runs {
            for batch in &run.shape.batches {
                let kind = match (kind, batch.pass) {
                    (None | Some(Pass::Shadow), Pass::Blended) => continue,
                    (Some(Pass::Shadow), Pass::CutOut) => Pass::CutOutShadow,
                    (kind, own) => kind.unwrap_or(own),
                };
                let faces = if batch.is_double_sided {
                    Faces::Both
                } else {
                    Faces::Front
                };
                stats.skinned_draws +=
                    u32::from(self.prepare(pass, batch, kind, run.is_posed, faces));
                pass.draw_indexed(0..batch.index_count, 0, run.instances.clone());
                stats.add(batch.index_count, run.instances.len() as u32);
            }
        }
    }

    /// Sets the pipeline and the buffers of a batch, and returns whether it will be skinned.
    fn prepare(
        &self,
        pass: &mut RenderPass,
        batch: &Batch,
        kind: Pass,
        is_posed: bool,
        faces: Faces,
    ) -> bool {
        let weights = batch.weights.as_ref().filter(|_| is_posed);
        pass.set_pipeline(self.pipelines.get(kind, weights.is_some(), faces));
        if let Some(maps) = batch
            .maps
            .as_ref()
            .filter(|_| kind == batch.pass || kind == Pass::CutOutShadow)
        {
            pass.set_bind_group(2, maps, &[]);
        }
        if let Some(weights) = weights {
            pass.set_vertex_buffer(2, weights.slice(..));
        }
        pass.set_vertex_buffer(0, batch.vertices.slice(..));
        pass.set_index_buffer(batch.indices.slice(..), wgpu::IndexFormat::Uint32);
        weights.is_some()
    }
}

impl Stats {
    fn add(&mut self, index_count: u32, copies: u32) {
        self.draws += 1;
        self.triangles = self
            .triangles
            .saturating_add((index_count / 3).saturating_mul(copies));
    }
}

/// Gathers what a projection sees into runs, the nearest first, and appends their instances.
fn runs<'a>(
    scene: &Scene<'a>,
    projection: Mat4,
    eye: Vec3,
    instances: &mut Vec<Instance>,
    joints: &mut Joints,
    wanted: impl Fn(&Draw, f32) -> bool,
) -> Vec<Run<'a>> {
    let frustum = Frustum::new(projection);
    let mut seen: Vec<(&Draw, f32)> = Vec::new();
    for draw in &scene.draws {
        let (centre, half) = draw.shape.bounds(draw.transform, draw.joints);
        let distance = ((eye - centre).abs() - half).max(Vec3::ZERO).length();
        if frustum.sees(centre, half) && wanted(draw, distance) {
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

fn uniforms(scene: &Scene, camera: &Camera, target: &Target, shadow: Mat4) -> View {
    let sky = &scene.sky;
    let at_origin = Camera {
        eye: Vec3::ZERO,
        ..*camera
    };
    let rays = at_origin.view_projection(target.aspect()).inverse();
    let texel = 1.0 / SHADOW_TEXELS as f32;
    let vectors = [
        camera.eye.extend(sky.fog_distance),
        sky.to_sun.normalize().extend(texel),
        sky.sunlight
            .0
            .extend(2.0 * SHADOW_RADIUS * camera.range * texel),
        sky.skylight.0.extend(0.0),
        sky.groundlight.0.extend(0.0),
        sky.zenith.0.extend(0.0),
        sky.horizon.0.extend(0.0),
    ];
    View {
        matrices: [camera.view_projection(target.aspect()), rays, shadow]
            .map(|m| m.to_cols_array()),
        vectors: vectors.map(|vector| vector.to_array()),
    }
}

fn cleared_depth(
    view: &wgpu::TextureView,
    store: wgpu::StoreOp,
) -> wgpu::RenderPassDepthStencilAttachment<'_> {
    let depth_ops = Some(wgpu::Operations {
        load: wgpu::LoadOp::Clear(1.0),
        store,
    });
    wgpu::RenderPassDepthStencilAttachment {
        view,
        depth_ops,
        stencil_ops: None,
    }
}

fn buffer(device: &Device, size: usize, usage: BufferUsages) -> wgpu::Buffer {
    device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("frame"),
        size: size as u64,
        usage: usage | BufferUsages::COPY_DST,
        mapped_at_creation: false,
    })
}

/// Writes to a vertex buffer, replacing it with a larger one if need be.
fn fill(device: &Device, queue: &Queue, target: &mut wgpu::Buffer, bytes: &[u8]) {
    if bytes.len() as u64 > target.size() {
        let roomy = (bytes.len().next_power_of_two() as u64).min(device.limits().max_buffer_size);
        *target = buffer(device, roomy as usize, BufferUsages::VERTEX);
    }
    queue.write_buffer(target, 0, bytes);
}
