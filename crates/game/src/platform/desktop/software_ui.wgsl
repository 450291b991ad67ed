@group(0) @binding(0) var font_atlas: texture_2d<f32>;
@group(0) @binding(1) var font_sampler: sampler;

struct VertexOutput {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) color: vec4<f32>,
}

@vertex
fn place(@location(0) clip: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) color: vec4<f32>) -> VertexOutput {
    return VertexOutput(vec4(clip, 0.0, 1.0), uv, color);
}

@fragment
fn tint(input: VertexOutput) -> @location(0) vec4<f32> {
    return input.color * textureSampleLevel(font_atlas, font_sampler, input.uv, 0.0);
}
