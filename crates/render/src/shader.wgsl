struct View {
    projection: mat4x4<f32>,
    // The matrix from clip space to a direction in the world.
    rays: mat4x4<f32>,
    shadow: mat4x4<f32>,
    eye: vec3<f32>,
    fog_distance: f32,
    to_sun: vec3<f32>,
    // One texel of the shadow map, as a fraction of the map and in metres.
    texel: f32,
    sunlight: vec3<f32>,
    texel_metres: f32,
    skylight: vec4<f32>,
    groundlight: vec4<f32>,
    zenith: vec4<f32>,
    horizon: vec4<f32>,
}

@group(0) @binding(0) var<uniform> view: View;
@group(0) @binding(1) var joint_rows: texture_2d<f32>;
@group(1) @binding(0) var shadow_map: texture_depth_2d;
@group(1) @binding(1) var shadow_sampler: sampler_comparison;
@group(2) @binding(0) var color_map: texture_2d<f32>;
@group(2) @binding(1) var color_sampler: sampler;
@group(2) @binding(2) var normal_map: texture_2d<f32>;

const JOINTS_IN_A_ROW = 512u;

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
    // Gloss, glow, fog and opacity.
    @location(3) finish: vec4<f32>,
    @location(4) color: vec3<f32>,
    @location(5) in_shadow_map: vec3<f32>,
}

fn to_world(input: VertexInput, local: vec4<f32>) -> vec3<f32> {
    return vec3(dot(input.row_x, local), dot(input.row_y, local), dot(input.row_z, local));
}

// Encodes linear light with the sRGB transfer function, ignoring its linear segment near black.
fn encode(light: vec3<f32>) -> vec4<f32> {
    return vec4(1.055 * pow(max(light, vec3(1e-6)), vec3(1.0 / 2.4)) - 0.055, 1.0);
}

fn sky_color(direction: vec3<f32>) -> vec3<f32> {
    let lowness = 1.0 - saturate(direction.y);
    let haze = lowness * lowness;
    return mix(view.zenith.rgb, view.horizon.rgb, haze * haze * haze);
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
    return view.shadow * vec4(to_world(input, vec4(input.position, 1.0)), 1.0);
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

fn placed(input: VertexInput) -> Solid {
    let world = to_world(input, vec4(input.position, 1.0));
    var out: Solid;
    out.clip = view.projection * vec4(world, 1.0);
    out.from_eye = world - view.eye;
    out.normal = normalize(to_world(input, vec4(input.normal.xyz, 0.0)));
    out.uv = vec4(input.uv, 4.0 * input.normal.w, input.color.a);
    let shine = input.finish.w * input.switches.x;
    let unlit_lamp = 1.0 - 0.55 * (input.finish.w - shine);
    out.color = input.color.rgb * input.color.rgb * mix(vec3(1.0), input.paint, input.finish.x) * unlit_lamp + vec3(0.0, 0.08, 0.04) * shine;
    out.finish = vec4(input.finish.y, max(input.finish.z, shine), input.switches.yz);
    // Looking the shadow up a little way off the surface keeps it from shading itself. The sunny
    // side of a double-sided one may be its back.
    let sunwards = out.normal * sign(dot(out.normal, view.to_sun));
    let shadow = view.shadow * vec4(world + sunwards * view.texel_metres * 1.5, 1.0);
    out.in_shadow_map = vec3(shadow.xy * vec2(0.5, -0.5) + 0.5, shadow.z);
    return out;
}

fn sunshine(at: vec3<f32>) -> f32 {
    let edge = max(abs(at.x - 0.5), abs(at.y - 0.5));
    if edge > 0.5 || at.z > 1.0 {
        return 1.0;
    }
    let a = vec2(0.9, 0.35) * view.texel;
    let b = vec2(-a.y, a.x);
    let sum = textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + a, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy - a, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy + b, at.z)
        + textureSampleCompareLevel(shadow_map, shadow_sampler, at.xy - b, at.z);
    return mix(sum / 4.0, 1.0, saturate((edge - 0.42) / 0.08));
}

fn lit(solid: Solid, color: vec3<f32>, sunshine: f32) -> vec3<f32> {
    let normal = normalize(solid.normal);
    let distance = length(solid.from_eye);
    let sun = saturate(dot(normal, view.to_sun) * 1.6) * sunshine;
    let ambient = mix(view.groundlight.rgb, view.skylight.rgb, normal.y * 0.5 + 0.5);
    var light = color * (ambient + view.sunlight * sun);

    let gloss = solid.finish.x;
    if gloss > 0.0 {
        let ray = solid.from_eye / distance;
        let mirrored = reflect(ray, normal);
        let grazing = 1.0 - abs(dot(ray, normal));
        let squared = grazing * grazing;
        light = mix(light, sky_color(mirrored), gloss * gloss * (0.05 + 0.4 * squared * squared));
        light += view.sunlight * sun * gloss * 0.6 * pow(saturate(dot(mirrored, view.to_sun)), 40.0);
    }
    return mix(light, color, solid.finish.y);
}

// Mixes fog into a light. `reach` is a fraction of the fog's distance.
fn fogged(light: vec3<f32>, reach: f32) -> vec3<f32> {
    let depth = saturate(reach);
    return mix(light, view.horizon.rgb, depth * depth * (1.6 - 0.85 * depth) + 0.25 * depth);
}

fn reach(solid: Solid) -> f32 {
    return solid.finish.z * length(solid.from_eye) / view.fog_distance;
}

fn shade(solid: Solid, color: vec3<f32>) -> vec4<f32> {
    let light = lit(solid, color, sunshine(solid.in_shadow_map));
    return vec4(encode(fogged(light, reach(solid))).rgb, solid.finish.w);
}

struct Coarse {
    @builtin(position) clip: vec4<f32>,
    // The light, and then the fraction of the fog's distance.
    @location(0) light: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

fn coarsen(solid: Solid) -> Coarse {
    return Coarse(solid.clip, vec4(lit(solid, solid.color, 1.0), reach(solid)), solid.uv.xy);
}

@vertex
fn coarse_vertex(input: VertexInput) -> Coarse {
    return coarsen(placed(input));
}

@vertex
fn skinned_coarse_vertex(input: VertexInput, weights: Weights) -> Coarse {
    return coarsen(placed(posed(input, weights)));
}

// An approximation of `encode` that needs no `pow`.
fn encode_quickly(light: vec3<f32>) -> vec4<f32> {
    let root = sqrt(saturate(light));
    return vec4(root * (1.14 - 0.14 * root), 1.0);
}

@fragment
fn coarse_fragment(coarse: Coarse) -> @location(0) vec4<f32> {
    return encode_quickly(fogged(coarse.light.rgb, coarse.light.w));
}

@fragment
fn coarse_textured_fragment(coarse: Coarse) -> @location(0) vec4<f32> {
    return encode_quickly(fogged(coarse.light.rgb * textureSample(color_map, color_sampler, coarse.uv).rgb, coarse.light.w));
}

// The back of a double-sided surface is lit as if it faced the other way.
fn seen(solid: Solid, is_front: bool) -> Solid {
    var out = solid;
    out.normal = select(-solid.normal, solid.normal, is_front);
    return out;
}

@fragment
fn plain_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    return shade(seen(solid, is_front), solid.color);
}

@fragment
fn textured_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    return shade(seen(solid, is_front), solid.color * textureSample(color_map, color_sampler, solid.uv.xy).rgb);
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
    return shade(seen(bumped(solid), is_front), solid.color * textureSample(color_map, color_sampler, solid.uv.xy).rgb);
}

@fragment
fn cut_out_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let texel = textureSample(color_map, color_sampler, solid.uv.xy);
    let surface = seen(bumped(solid), is_front);
    if is_cut(texel.a, solid.uv.w) {
        discard;
    }
    return shade(surface, solid.color * texel.rgb);
}

@fragment
fn blended_fragment(solid: Solid, @builtin(front_facing) is_front: bool) -> @location(0) vec4<f32> {
    let texel = textureSample(color_map, color_sampler, solid.uv.xy);
    return shade(seen(bumped(solid), is_front), solid.color * texel.rgb) * vec4(1.0, 1.0, 1.0, texel.a * solid.uv.w);
}

struct Sky {
    @builtin(position) clip: vec4<f32>,
    @location(0) ray: vec3<f32>,
}

@vertex
fn sky_vertex(@builtin(vertex_index) index: u32) -> Sky {
    let corner = vec2(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    return Sky(vec4(corner, 1.0, 1.0), (view.rays * vec4(corner, 0.0, 1.0)).xyz);
}

fn sky_light(sky: Sky) -> vec3<f32> {
    let ray = normalize(sky.ray);
    let nearness = saturate(dot(ray, view.to_sun));
    let fourth = nearness * nearness * nearness * nearness;
    let sixteenth = fourth * fourth * fourth * fourth;
    let glare = 0.5 * sixteenth * sixteenth + smoothstep(0.9984, 0.9988, nearness);
    return mix(sky_color(ray), view.horizon.rgb + 0.45 * view.sunlight, saturate(glare));
}

@fragment
fn sky_fragment(sky: Sky) -> @location(0) vec4<f32> {
    return encode(sky_light(sky));
}

@fragment
fn coarse_sky_fragment(sky: Sky) -> @location(0) vec4<f32> {
    return encode_quickly(sky_light(sky));
}

struct TransparentVertex {
    @builtin(position) clip: vec4<f32>,
    @location(0) color: vec4<f32>,
}

@vertex
fn transparent_vertex(@location(0) position: vec3<f32>, @location(1) color: vec4<f32>) -> TransparentVertex {
    let clear = saturate(1.0 - 2.0 * distance(position, view.eye) / view.fog_distance);
    return TransparentVertex(view.projection * vec4(position, 1.0), vec4(color.rgb, color.a * clear));
}

@fragment
fn transparent_fragment(vertex: TransparentVertex) -> @location(0) vec4<f32> {
    return vertex.color;
}
