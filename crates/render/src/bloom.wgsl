// Bloom. While a scene is drawn, the picture's alpha holds how much each pixel glows.

@group(0) @binding(0) var source: texture_2d<f32>;
@group(0) @binding(1) var source_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
}

@vertex
fn fullscreen_triangle(@builtin(vertex_index) index: u32) -> Corner {
    let uv = 2.0 * vec2(f32(index & 1u), f32(index >> 1u));
    return Corner(vec4(2.0 * uv.x - 1.0, 1.0 - 2.0 * uv.y, 0.0, 1.0), uv);
}

fn tap(uv: vec2<f32>, texels: vec2<f32>) -> vec4<f32> {
    return textureSampleLevel(source, source_sampler, uv + texels / vec2<f32>(textureDimensions(source)), 0.0);
}

fn glowing(uv: vec2<f32>, texels: vec2<f32>) -> vec3<f32> {
    let texel = tap(uv, texels);
    return texel.rgb * texel.a;
}

// Four bilinear taps cover the sixteen pixels of one texel, so that small lights do not flicker.
@fragment
fn extract(corner: Corner) -> @location(0) vec4<f32> {
    let sum = glowing(corner.uv, vec2(1.0, 1.0)) + glowing(corner.uv, vec2(-1.0, 1.0))
        + glowing(corner.uv, vec2(1.0, -1.0)) + glowing(corner.uv, vec2(-1.0, -1.0));
    return vec4(sum / 4.0, 1.0);
}

// A bell curve over thirteen texels, in seven bilinear taps.
fn blur(uv: vec2<f32>, axis: vec2<f32>) -> vec4<f32> {
    return 0.16 * tap(uv, vec2(0.0))
        + 0.24 * (tap(uv, 1.45 * axis) + tap(uv, -1.45 * axis))
        + 0.125 * (tap(uv, 3.4 * axis) + tap(uv, -3.4 * axis))
        + 0.055 * (tap(uv, 5.4 * axis) + tap(uv, -5.4 * axis));
}

@fragment
fn blur_across(corner: Corner) -> @location(0) vec4<f32> {
    return blur(corner.uv, vec2(1.0, 0.0));
}

@fragment
fn blur_down(corner: Corner) -> @location(0) vec4<f32> {
    return blur(corner.uv, vec2(0.0, 1.0));
}

@fragment
fn combine(corner: Corner) -> @location(0) vec4<f32> {
    return vec4(textureSampleLevel(source, source_sampler, corner.uv, 0.0).rgb, 1.0);
}
