struct View {
    projection: mat4x4<f32>,
    // The matrix from clip space to a direction in the world.
    rays: mat4x4<f32>,
    shadow: mat4x4<f32>,
    far_shadow: mat4x4<f32>,
    eye: vec3<f32>,
    fog_distance: f32,
    to_sun: vec3<f32>,
    // One texel of the shadow map, as a fraction of the map and in metres.
    texel: f32,
    sunlight: vec3<f32>,
    texel_metres: f32,
    skylight: vec3<f32>,
    far_texel_metres: f32,
    groundlight: vec3<f32>,
    // Seconds. Every wave's frequency is a whole number of cycles in 100 s, after which this wraps.
    time: f32,
    zenith: vec3<f32>,
    // The alpha of an opaque pixel is its glow times `bloom`, plus `opaque`.
    bloom: f32,
    horizon: vec3<f32>,
    opaque: f32,
    glow: vec4<f32>,
    // The spotlight's apex from the eye, its axis, and its light.
    apex: vec4<f32>,
    axis: vec4<f32>,
    beam: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var joint_rows: texture_2d<f32>;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(1) @binding(2) var far_shadow_map: texture_depth_2d;
@group(2) @binding(0) var color_map: texture_2d<f32>;
@group(2) @binding(1) var color_sampler: sampler;
@group(2) @binding(2) var normal_map: texture_2d<f32>;

const JOINTS_IN_A_ROW = 512u;
// The columns and rows of the grid over which the sky's colours are interpolated.
const SKY_GRID = vec2(8u, 14u);
// The light above which tone mapping starts to compress.
const SHOULDER = 0.75;

struct VertexInput {
    @location(0) position: vec3<f32>,
    @location(1) normal: vec4<f32>,
    @location(2) uv: vec2<f32>,
    // The alpha is a blended surface's opacity, or the least of a cut-out's map that shows.
    @location(3) color: vec4<f32>,
    // Painted, gloss, glow and lamp.
    @location(4) finish: vec4<f32>,
    @location(5) row_x: vec4<f32>,
    @location(6) row_y: vec4<f32>,
    @location(7) row_z: vec4<f32>,
    @location(8) paint: vec3<f32>,
    // Lamps, fog, opacity and the first joint.
    @location(9) switches: vec4<f32>,
    // Sway, flutter, ripples and haze.
    @location(12) effect: vec4<f32>,
}

struct Weights {
    @location(10) joints: vec4<u32>,
    @location(11) fractions: vec4<f32>,
}

struct Solid {
    @builtin(position) clip: vec4<f32>,
    @location(0) from_eye: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // The UV, and then the scale of the normal map and the vertex's alpha.
    @location(2) uv: vec4<f32>,
    // Gloss, glow, fog and opacity. A negative fog is a fixed haze.
    @location(3) finish: vec4<f32>,
    // The colour, and then whether it ripples.
    @location(4) color: vec4<f32>,
    @location(5) in_shadow_map: vec3<f32>,
    @location(6) in_far_shadow_map: vec3<f32>,
}

fn to_world(input: VertexInput, local: vec4<f32>) -> vec3<f32> {
    return vec3(dot(input.row_x, local), dot(input.row_y, local), dot(input.row_z, local));
}

// Close to the sine of some turns, from two parabolas.
fn wave(turns: vec2<f32>) -> vec2<f32> {
    let half = 2.0 * fract(turns) - 1.0;
    return 4.0 * half * (abs(half) - 1.0);
}

// A vertex in the world, where the wind has moved it.
fn blown(input: VertexInput) -> vec3<f32> {
    let world = to_world(input, vec4(input.position, 1.0));
    let along = world.x + 0.7 * world.z;
    let moved = input.effect.xy * wave(vec2(0.3, 2.1) * view.time + vec2(0.013, 0.11) * along);
    return world + vec3(moved.x + 0.4 * moved.y, moved.y, 0.6 * moved.x + 0.4 * moved.y);
}

// Tone maps linear light with a shoulder that never clips, and encodes it with an approximation of the
// sRGB transfer function that needs no `pow`.
fn encode(light: vec3<f32>) -> vec3<f32> {
    let over = max(light - SHOULDER, vec3(0.0));
    let root = sqrt(max(light - over, vec3(0.0)) + over / (1.0 + over / (1.0 - SHOULDER)));
    return root * (1.14 - 0.14 * root);
}

// The one gradient of the sky and the fog.
fn sky_color(direction: vec3<f32>) -> vec3<f32> {
    let sunward = 0.5 + 0.5 * dot(direction, view.to_sun);
    let lowness = 1.0 - saturate(direction.y);
    let squared = vec2(sunward, lowness) * vec2(sunward, lowness);
    let fourth = squared * squared;
    return mix(view.zenith, view.horizon, fourth.y * squared.y) + view.glow.rgb * fourth.x * fourth.y;
}

fn joint(index: u32) -> mat3x4<f32> {
    let at = vec2(3u * (index % JOINTS_IN_A_ROW), index / JOINTS_IN_A_ROW);
    return mat3x4(textureLoad(joint_rows, at, 0), textureLoad(joint_rows, at + vec2(1u, 0u), 0), textureLoad(joint_rows, at + vec2(2u, 0u), 0));
}

fn posed(input: VertexInput, weights: Weights) -> VertexInput {
    let joints = weights.joints + u32(input.switches.w);
    var rows = joint(joints.x) * weights.fractions.x;
    if weights.fractions.x < 1.0 {
        rows += joint(joints.y) * weights.fractions.y;
        if weights.fractions.z + weights.fractions.w > 0.0 {
            rows += joint(joints.z) * weights.fractions.z + joint(joints.w) * weights.fractions.w;
        }
    }
    var out = input;
    out.position = vec4(input.position, 1.0) * rows;
    out.normal = vec4(vec4(input.normal.xyz, 0.0) * rows, input.normal.w);
    return out;
}

fn cast_from(input: VertexInput) -> vec4<f32> {
    return view.shadow * vec4(blown(input), 1.0);
}

@vertex
fn shadow_vertex(input: VertexInput) -> @builtin(position) vec4<f32> {
    return cast_from(input);
}

@vertex
fn skinned_shadow_vertex(input: VertexInput, weights: Weights) -> @builtin(position) vec4<f32> {
    return cast_from(posed(input, weights));
}

struct CutOutShadow {
    @builtin(position) clip: vec4<f32>,
    // The UV, and then the least alpha that casts a shadow.
    @location(0) uv: vec3<f32>,
}

@vertex
fn cut_out_shadow_vertex(input: VertexInput) -> CutOutShadow {
    return CutOutShadow(cast_from(input), vec3(input.uv, input.color.a));
}

@vertex
fn skinned_cut_out_shadow_vertex(input: VertexInput, weights: Weights) -> CutOutShadow {
    return CutOutShadow(cast_from(posed(input, weights)), vec3(input.uv, input.color.a));
}

// The margin keeps rounding from cutting holes where the alpha and the cutoff are both 1.
fn is_cut(alpha: f32, cutoff: f32) -> bool {
    return alpha < cutoff - 0.001;
}

@fragment
fn cut_out_shadow_fragment(caster: CutOutShadow) {
    if is_cut(textureSample(color_map, color_sampler, caster.uv.xy).a, caster.uv.z) {
        discard;
    }
}

@vertex
fn solid_vertex(input: VertexInput) -> Solid {
    return placed(input);
}

@vertex
fn skinned_vertex(input: VertexInput, weights: Weights) -> Solid {
    return placed(posed(input, weights));
}

fn in_map(projection: mat4x4<f32>, world: vec3<f32>) -> vec3<f32> {
    let clip = projection * vec4(world, 1.0);
    return vec3(clip.xy * vec2(0.5, -0.5) + 0.5, clip.z);
}

fn placed(input: VertexInput) -> Solid {
    let world = blown(input);
    var out: Solid;
    out.clip = view.projection * vec4(world, 1.0);
    out.from_eye = world - view.eye;
    out.normal = normalize(to_world(input, vec4(input.normal.xyz, 0.0)));
    out.uv = vec4(input.uv, 4.0 * input.normal.w, input.color.a);
    let shine = input.finish.w * input.switches.x;
    let unlit_lamp = 1.0 - 0.55 * (input.finish.w - shine);
    let color = input.color.rgb * input.color.rgb * mix(vec3(1.0), input.paint, input.finish.x) * unlit_lamp
        + vec3(0.0, 0.08, 0.04) * shine;
    out.color = vec4(color, input.effect.z);
    let fog = select(input.switches.y, -input.effect.w, input.effect.w > 0.0);
    out.finish = vec4(input.finish.y, max(input.finish.z, shine), fog, input.switches.z);

    // Looking the shadow up a little way off the surface keeps it from shading itself. The sunny
    // side of a double-sided one may be its back.
    let sunwards = 2.0 * out.normal * sign(dot(out.normal, view.to_sun));
    out.in_shadow_map = in_map(view.shadow, world + sunwards * view.texel_metres);
    out.in_far_shadow_map = in_map(view.far_shadow, world + sunwards * view.far_texel_metres);
    return out;
}

// 0 well inside a shadow map, rising to 1 at its edge.
fn outside(at: vec3<f32>) -> f32 {
    let edge = max(abs(at.x - 0.5), abs(at.y - 0.5));
    return select(saturate((edge - 0.42) / 0.08), 1.0, at.z > 1.0);
}

fn sunshine(solid: Solid) -> f32 {
    let near = solid.in_shadow_map;
    let far = solid.in_far_shadow_map;
    let a = vec2(0.9, 0.35) * view.texel;
    let b = vec2(-a.y, a.x);
    var light = 1.0;
    if outside(near) > 0.0 && outside(far) < 1.0 {
        light = mix(textureSampleCompareLevel(far_shadow_map, shadow_sampler, far.xy, far.z), 1.0, outside(far));
    }
    if outside(near) < 1.0 {
        let sum = textureSampleCompareLevel(shadow_map, shadow_sampler, near.xy + a, near.z)
            + textureSampleCompareLevel(shadow_map, shadow_sampler, near.xy - a, near.z)
            + textureSampleCompareLevel(shadow_map, shadow_sampler, near.xy + b, near.z)
            + textureSampleCompareLevel(shadow_map, shadow_sampler, near.xy - b, near.z);
        light = mix(sum / 4.0, light, outside(near));
    }
    return light;
}

// It is worked out even when it is off. A branch on a uniform alone has Mesa's software driver compile the
// shader again in the middle of a race.
fn spotlight(from_eye: vec3<f32>, normal: vec3<f32>) -> vec3<f32> {
    let away = from_eye - view.apex.xyz;
    let metres = length(away) + 0.01;
    let cone = saturate(6.0 * (dot(away, view.axis.xyz) / metres - 0.82));
    let left = saturate(1.0 - metres / 70.0);
    return view.beam.rgb * cone * cone * left * left * saturate(0.6 - dot(normal, away) / metres);
}

fn lit(solid: Solid, color: vec3<f32>, sunshine: f32) -> vec3<f32> {
    let normal = normalize(solid.normal);
    let sun = saturate(dot(normal, view.to_sun) * 1.6) * sunshine;
    let ambient = mix(view.groundlight, view.skylight, normal.y * 0.5 + 0.5);
    var light = color * (ambient + view.sunlight * sun + spotlight(solid.from_eye, normal));

    let gloss = solid.finish.x;
    if gloss > 0.0 {
        let ray = normalize(solid.from_eye);
        let mirrored = reflect(ray, normal);
        let grazing = 1.0 - abs(dot(ray, normal));
        let squared = grazing * grazing;
        light = mix(light, sky_color(mirrored), gloss * gloss * (0.07 + 0.55 * squared * squared));
        light += view.sunlight * sun * gloss * 0.7 * pow(saturate(dot(mirrored, view.to_sun)), 40.0);
    }
    return mix(light, color, solid.finish.y);
}

// The fog's colour, and then the fraction of a surface that it hides.
fn fog(solid: Solid) -> vec4<f32> {
    let metres = length(solid.from_eye);
    let depth = saturate(solid.finish.z * metres / view.fog_distance);
    let hidden = max(depth * (0.16 + 0.84 * depth * depth), -solid.finish.z);
    return vec4(sky_color(solid.from_eye / metres), hidden);
}

// The opacity of a translucent surface, or else how much it blooms.
fn alpha(solid: Solid, hidden: f32) -> f32 {
    let glow = select(0.0, solid.finish.y * (1.0 - hidden), solid.finish.z >= 0.0);
    return select(glow * view.bloom + view.opaque, solid.finish.w, solid.finish.w < 1.0);
}

fn finished(solid: Solid, light: vec3<f32>) -> vec4<f32> {
    let fog = fog(solid);
    return vec4(encode(mix(light, fog.rgb, fog.a)), alpha(solid, fog.a));
}

fn shade(solid: Solid, color: vec3<f32>) -> vec4<f32> {
    return finished(solid, lit(solid, color, sunshine(solid)));
}

// Water with waves in its normal and their crests in its colour. They fade before they would shimmer.
fn rippled(solid: Solid) -> Solid {
    let plan = (solid.from_eye + view.eye).xz;
    let swell = wave(vec2(dot(plan, vec2(0.021, 0.013)), dot(plan, vec2(-0.011, 0.029))) + 0.09 * view.time);
    let chop = wave(vec2(dot(plan, vec2(0.11, 0.07)), dot(plan, vec2(-0.05, 0.16))) + 0.6 * swell.yx + vec2(0.31, -0.23) * view.time);
    let strength = saturate(1.0 - length(solid.from_eye) / 420.0);
    var out = solid;
    out.normal += 0.07 * strength * vec3(chop.x + swell.x, 0.0, chop.y + swell.y);
    out.color += vec4(vec3(0.4 * strength * saturate(4.0 * (chop.x + chop.y + 0.3 * swell.x - 1.85))), 0.0);
    return out;
}

struct Coarse {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
}

fn coarsen(solid: Solid) -> Coarse {
    return Coarse(solid.clip, finished(solid, lit(solid, solid.color.rgb, 1.0)));
}

@vertex
fn coarse_vertex(input: VertexInput) -> Coarse {
    return coarsen(placed(input));
}

@vertex
fn skinned_coarse_vertex(input: VertexInput, weights: Weights) -> Coarse {
    return coarsen(placed(posed(input, weights)));
}

@fragment
fn coarse_fragment(coarse: Coarse) -> @location(0) vec4<f32> {
    return coarse.color;
}

struct CoarseTextured {
    @builtin(position) clip: vec4<f32>,
    // The light and the alpha that the colour map multiplies, and the fog's light, which is added.
    @location(0) light: vec4<f32>,
    @location(1) fog: vec3<f32>,
    @location(2) uv: vec2<f32>,
}

fn coarsen_textured(solid: Solid) -> CoarseTextured {
    let fog = fog(solid);
    let light = vec4(lit(solid, solid.color.rgb, 1.0) * (1.0 - fog.a), solid.uv.w);
    return CoarseTextured(solid.clip, light, fog.rgb * fog.a, solid.uv.xy);
}

@vertex
fn coarse_textured_vertex(input: VertexInput) -> CoarseTextured {
    return coarsen_textured(placed(input));
}

@vertex
fn skinned_coarse_textured_vertex(input: VertexInput, weights: Weights) -> CoarseTextured {
    return coarsen_textured(placed(posed(input, weights)));
}

@fragment
fn coarse_textured_fragment(coarse: CoarseTextured) -> @location(0) vec4<f32> {
    return vec4(encode(coarse.light.rgb * textureSample(color_map, color_sampler, coarse.uv).rgb + coarse.fog), 1.0);
}

@fragment
fn coarse_blended_fragment(coarse: CoarseTextured) -> @location(0) vec4<f32> {
    let color = coarse.light * textureSample(color_map, color_sampler, coarse.uv);
    return vec4(encode(color.rgb + coarse.fog), color.a);
}

// The back of a double-sided surface is lit as if it faced the other way.
fn seen(solid: Solid, is_front: bool) -> Solid {
    var out = solid;
    out.normal = select(-solid.normal, solid.normal, is_front);
    return out;
}

@fragment
fn plain_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    var surface = seen(solid, is_front);
    if solid.color.a > 0.0 {
        surface = rippled(surface);
    }
    return shade(surface, surface.color.rgb);
}

@fragment
fn textured_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    return shade(seen(solid, is_front), solid.color.rgb * textureSample(color_map, color_sampler, solid.uv.xy).rgb);
}

// The map's axes come from how position and UV change across the pixel, so meshes need no tangents.
fn bumped(solid: Solid) -> Solid {
    let normal = normalize(solid.normal);
    let along_x = dpdx(solid.from_eye);
    let along_y = dpdy(solid.from_eye);
    let uv_x = dpdx(solid.uv.xy);
    let uv_y = dpdy(solid.uv.xy);
    let hand = sign(uv_x.x * uv_y.y - uv_x.y * uv_y.x) * 1e6;
    let right = (along_x * uv_y.y - along_y * uv_x.y) * hand;
    let down = (along_y * uv_x.x - along_x * uv_y.x) * hand;
    let bump = 2.0 * textureSample(normal_map, color_sampler, solid.uv.xy).xyz - 1.0;
    let slope = right / max(length(right), 1e-12) * bump.x - down / max(length(down), 1e-12) * bump.y;
    var out = solid;
    out.normal = normal * max(bump.z, 0.05) + slope * solid.uv.z;
    return out;
}

@fragment
fn bumpy_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    return shade(seen(bumped(solid), is_front), solid.color.rgb * textureSample(color_map, color_sampler, solid.uv.xy).rgb);
}

@fragment
fn cut_out_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let texel = textureSample(color_map, color_sampler, solid.uv.xy);
    let surface = seen(bumped(solid), is_front);
    if is_cut(texel.a, solid.uv.w) {
        discard;
    }
    return shade(surface, solid.color.rgb * texel.rgb);
}

@fragment
fn blended_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let texel = textureSample(color_map, color_sampler, solid.uv.xy);
    let color = shade(seen(bumped(solid), is_front), solid.color.rgb * texel.rgb).rgb;
    return vec4(color, texel.a * solid.uv.w);
}

struct Sky {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec3<f32>,
    // The direction of the pixel less that of the sun.
    @location(1) from_sun: vec3<f32>,
}

@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let cell = index / 6u;
    // Bit n of each mask is one coordinate of the nth corner of a cell's two triangles.
    let within = (vec2(0x1au, 0x34u) >> vec2(index % 6u)) & vec2(1u);
    let corner = 2.0 * vec2<f32>(vec2(cell % SKY_GRID.x, cell / SKY_GRID.x) + within) / vec2<f32>(SKY_GRID) - 1.0;
    let ray = normalize((view.rays * vec4(corner, 0.0, 1.0)).xyz);
    let glare = 0.3 * pow(saturate(dot(ray, view.to_sun)), 24.0);
    return Sky(vec4(corner, 1.0, 1.0), encode(sky_color(ray) + glare * view.sunlight), ray - view.to_sun);
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4<f32> {
    // The sun shows as brightly as it shines, so that cloud hides it.
    let disc = saturate((0.0032 - dot(sky.from_sun, sky.from_sun)) * 1500.0) * saturate(5.0 * view.sunlight.g - 1.0);
    return vec4(mix(sky.color, vec3(1.0, 0.98, 0.9), disc), disc + view.opaque);
}

struct TransparentVertex {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
    // The place on the soft disc, and then whether it adds light.
    @location(1) shape: vec3<f32>,
}

@vertex
fn transparent_vertex(
    @location(0) position: vec3<f32>,
    @location(1) color: vec4<f32>,
    @location(2) shape: vec4<f32>,
) -> TransparentVertex {
    let clear = saturate(1.0 - 1.5 * distance(position, view.eye) / view.fog_distance);
    return TransparentVertex(view.projection * vec4(position, 1.0), vec4(color.rgb, color.a * clear), shape.xyz);
}

@fragment
fn transparent_fragment(vertex: TransparentVertex) -> @location(0) vec4<f32> {
    let inside = saturate(1.0 - dot(vertex.shape.xy, vertex.shape.xy));
    return vec4(vertex.color.rgb, 1.0 - vertex.shape.z) * vertex.color.a * inside * inside;
}
