use crate::bloom::Bloom;
use crate::camera::SHADOW_RADII;
use crate::joints::Joints;
use crate::maps::Maps;
use crate::pipelines::{Faces, Pass, Pipelines, SHADOW_FORMAT, SKY_VERTICES};
use crate::runs::{Instance, Pane, Run, panes, runs};
use crate::shape::Batch;
use crate::warm_up::WarmUp;
use crate::{Camera, Draw, Scene, Target, target};
use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use wgpu::{BufferUsages, Device, Queue, RenderPass};

/// For each cascade, the least radius in metres of a thing that casts a shadow in it.
const LEAST_CASTERS: [f32; 2] = [0.0, 6.0];
/// Texels along each side of a shadow map. WebGL2 promises no more.
const SHADOW_TEXELS: u32 = 2048;

/// How much is spent on each pixel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shading {
    /// Lighting at each vertex, with no shadows or normal maps.
    Coarse,
    /// Light and shadow at every pixel.
    Fine,
    /// Light and shadow at every pixel, with a second cascade of shadows far off, 4× multisample
    /// anti-aliasing and bloom.
    Smooth,
}

/// Draws scenes.
pub struct Renderer {
    pub(crate) device: Device,
    pub(crate) queue: Queue,
    pub(crate) pipelines: Pipelines,
    pub(crate) maps: Maps,
    pub(crate) warm_up: WarmUp,
    joints: Joints,
    /// For each cascade, the view and the joints. The first serves the main pass too.
    frames: [wgpu::BindGroup; 2],
    views: [wgpu::Buffer; 2],
    samples: u32,
    /// How many of the shadow maps are drawn.
    cascades: usize,
    shadow_maps: [wgpu::TextureView; 2],
    bloom: Option<Bloom>,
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
    /// Draw calls of the shadow passes.
    pub shadow_draws: u32,
    /// Draw calls of the bloom.
    pub bloom_draws: u32,
    /// The size of every texture that the renderer holds, and of the view's own target.
    pub texture_bytes: u64,
}

/// Matches `View` in the shader.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct View {
    matrices: [[f32; 16]; 4],
    vectors: [[f32; 4]; 11],
}

impl Renderer {
    /// The limits to ask of a device: WebGL2's, with the adapter's own largest texture.
    pub fn limits(adapter: &wgpu::Adapter) -> wgpu::Limits {
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits())
    }

    /// A renderer for a device that has [`Renderer::limits`].
    pub fn new(device: &Device, queue: &Queue, shading: Shading) -> Self {
        let (samples, cascades) = match shading {
            Shading::Coarse => (1, 0),
            Shading::Fine => (1, 1),
            Shading::Smooth => (4, 2),
        };
        let views = [(); 2].map(|()| buffer(device, size_of::<View>(), BufferUsages::UNIFORM));
        let shadow_maps = [0, 1].map(|cascade| {
            let texels = if cascade < cascades { SHADOW_TEXELS } else { 1 };
            target::view(
                device,
                [texels; 2],
                1,
                SHADOW_FORMAT,
                wgpu::TextureUsages::TEXTURE_BINDING,
            )
        });
        let (pipelines, joints) = (
            Pipelines::new(device, samples, shading == Shading::Coarse, &shadow_maps),
            Joints::new(device),
        );
        Self {
            device: device.clone(),
            queue: queue.clone(),
            frames: views
                .each_ref()
                .map(|view| pipelines.bind_view(view, &joints.texture)),
            pipelines,
            joints,
            maps: Maps::default(),
            warm_up: WarmUp::default(),
            samples,
            cascades,
            shadow_maps,
            views,
            bloom: (shading == Shading::Smooth).then(|| Bloom::new(device)),
            instances: buffer(device, 1 << 14, BufferUsages::VERTEX),
            transparent: buffer(device, 1 << 14, BufferUsages::VERTEX),
        }
    }

    /// A new picture of `size` pixels, or as near as the device allows.
    pub fn target(&self, size: [u32; 2]) -> Target {
        let mut target = Target::new(&self.device, size, self.samples);
        target.bloom = self
            .bloom
            .as_ref()
            .map(|bloom| bloom.target(&self.device, &target.picture));
        target
    }

    /// Draws one view of a scene. Call it as often in a frame as there are views.
    pub fn render(&mut self, scene: &Scene, camera: &Camera, target: &Target) -> Stats {
        let shadows = [0, 1].map(|cascade| match cascade < self.cascades {
            true => camera.shadow_projection(
                scene.sky.to_sun.normalize(),
                SHADOW_RADII[cascade],
                SHADOW_TEXELS,
            ),
            // Everything is put beyond a map that is not drawn, where the shader does not sample it.
            false => Mat4::from_translation(Vec3::Z * 1e9),
        });
        let blooms = self.bloom.is_some() && target.bloom.is_some() && scene.sky.bloom > 0.0;
        for (cascade, buffer) in self.views.iter().enumerate().take(self.cascades.max(1)) {
            let view = uniforms(
                scene,
                camera,
                target,
                [shadows[cascade], shadows[1]],
                blooms,
            );
            self.queue
                .write_buffer(buffer, 0, bytemuck::bytes_of(&view));
        }

        // The first is for the draws of the warm-up.
        let (mut instances, fresh) = (vec![Instance::out_of_sight()], self.warm_up.take());
        let casters = Vec::from_iter((0..self.cascades).map(|cascade| {
            let wanted = |draw: &Draw, _, radius| draw.shadow && radius >= LEAST_CASTERS[cascade];
            runs(
                scene,
                shadows[cascade],
                camera.eye,
                &mut instances,
                &mut self.joints,
                wanted,
            )
        }));
        let projection = camera.view_projection(target.aspect());
        let visible = [true, false].map(|solid| {
            let wanted = |draw: &Draw, distance, _| {
                (draw.opacity >= 1.0) == solid && (!draw.fog || distance < scene.sky.fog_distance)
            };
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
            self.frames = self
                .views
                .each_ref()
                .map(|view| self.pipelines.bind_view(view, &self.joints.texture));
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
        let shadow_draws = casters
            .iter()
            .enumerate()
            .map(|(cascade, runs)| self.shadow_pass(&mut encoder, cascade, runs, &fresh))
            .sum();
        let mut stats = self.main_pass(
            &mut encoder,
            target,
            &visible,
            &panes(&visible[0], &instances, camera.eye),
            scene.transparent.len() as u32,
            &fresh,
        );
        if let Some((bloom, own)) = self
            .bloom
            .as_ref()
            .zip(target.bloom.as_ref())
            .filter(|_| blooms)
        {
            bloom.draw(&mut encoder, own);
            stats.bloom_draws = Bloom::PASSES as u32;
        }
        self.queue.submit([encoder.finish()]);

        let own = [&self.joints.texture, &target.picture, &target.depth]
            .into_iter()
            .chain(&self.shadow_maps)
            .chain(&target.multisampled)
            .chain(target.bloom.iter().flat_map(|own| &own.blurred));
        Stats {
            shadow_draws,
            texture_bytes: own.map(target::bytes).sum::<u64>() + self.maps.bytes(),
            ..stats
        }
    }

    /// Draws one cascade's shadow map, and returns how many draw calls that took.
    fn shadow_pass(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        cascade: usize,
        runs: &[Run],
        fresh: &[Batch],
    ) -> u32 {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            depth_stencil_attachment: Some(cleared_depth(
                &self.shadow_maps[cascade],
                wgpu::StoreOp::Store,
            )),
            ..Default::default()
        });
        pass.set_bind_group(0, &self.frames[cascade], &[]);
        let mut stats = Stats::default();
        self.draw(&mut pass, runs, &mut stats, Some(Pass::Shadow));
        for batch in fresh {
            match batch.pass {
                Pass::Blended => {}
                Pass::CutOut => self.rehearse(&mut pass, batch, Pass::CutOutShadow, batch.faces()),
                _ => self.rehearse(&mut pass, batch, Pass::Shadow, batch.faces()),
            }
        }
        stats.draws
    }

    fn main_pass(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        target: &Target,
        [solid, translucent]: &[Vec<Run>; 2],
        panes: &[Pane],
        transparent: u32,
        fresh: &[Batch],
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
        pass.set_bind_group(0, &self.frames[0], &[]);
        pass.set_bind_group(1, &pipelines.shadow_map, &[]);
        let mut stats = Stats::default();
        self.draw(&mut pass, solid, &mut stats, None);
        for batch in fresh {
            if batch.pass == Pass::Blended {
                batch
                    .sides()
                    .iter()
                    .for_each(|&faces| self.rehearse(&mut pass, batch, batch.pass, faces));
                continue;
            }
            self.rehearse(&mut pass, batch, batch.pass, batch.faces());
            // Cars and scenery fade when they are in the way, and people never do.
            for kind in [Pass::Depth, Pass::Translucent]
                .into_iter()
                .filter(|_| batch.weights.is_none())
            {
                self.rehearse(&mut pass, batch, kind, batch.faces());
            }
        }

        // The sky comes after the solids, so that it is shaded only where it shows.
        pass.set_pipeline(pipelines.get(Pass::Sky, false, Faces::Both));
        pass.draw(0..SKY_VERTICES, 0..1);
        stats.add(SKY_VERTICES, 1);
        for &Pane {
            batch,
            instance,
            is_posed,
            ..
        } in panes
        {
            for &faces in batch.sides() {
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
                stats.skinned_draws +=
                    u32::from(self.prepare(pass, batch, kind, run.is_posed, batch.faces()));
                pass.draw_indexed(0..batch.index_count, 0, run.instances.clone());
                stats.add(batch.index_count, run.instances.len() as u32);
            }
        }
    }

    /// Makes a draw that shows nothing, for the sake of its pipeline.
    fn rehearse(&self, pass: &mut RenderPass, batch: &Batch, kind: Pass, faces: Faces) {
        self.prepare(pass, batch, kind, true, faces);
        pass.draw_indexed(0..batch.index_count, 0, 0..1);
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

/// `shadows` holds the projection of the cascade that is drawn or looked up first, and the far one's.
fn uniforms(
    scene: &Scene,
    camera: &Camera,
    target: &Target,
    shadows: [Mat4; 2],
    blooms: bool,
) -> View {
    let sky = &scene.sky;
    let at_origin = Camera {
        eye: Vec3::ZERO,
        ..*camera
    };
    let rays = at_origin.view_projection(target.aspect()).inverse();
    let texel = 1.0 / SHADOW_TEXELS as f32;
    let [near_texel, far_texel] = SHADOW_RADII.map(|radius| 2.0 * radius * camera.range * texel);
    let [apex, axis, beam] = scene.spotlight.map_or([Vec4::ZERO; 3], |spot| {
        [
            spot.position - camera.eye,
            spot.direction.normalize_or_zero(),
            spot.light.0,
        ]
        .map(|vector| vector.extend(0.0))
    });
    let vectors = [
        camera.eye.extend(sky.fog_distance),
        sky.to_sun.normalize().extend(texel),
        sky.sunlight.0.extend(near_texel),
        sky.skylight.0.extend(far_texel),
        sky.groundlight
            .0
            .extend(scene.time.rem_euclid(Scene::PERIOD) as f32),
        sky.zenith.0.extend(if blooms { sky.bloom } else { 0.0 }),
        sky.horizon.0.extend((!blooms).into()),
        sky.glow.0.extend(0.0),
        apex,
        axis,
        beam,
    ];
    View {
        matrices: [
            camera.view_projection(target.aspect()),
            rays,
            shadows[0],
            shadows[1],
        ]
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
