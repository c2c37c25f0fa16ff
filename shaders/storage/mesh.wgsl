// Shades a rock's mesh as rock.glsl and rock.frag do.
#include "storage/frame.wgsl"

@group(0) @binding(1) var image: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;

struct Corner {
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
}

struct Surface {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
  @location(1) @interpolate(flat) tint: vec3f,
  // The cosine of the angle to the sun, and how much sunlight arrives.
  @location(2) @interpolate(perspective, centroid) light: vec2f,
}

fn placeRock(corner: Corner, model: mat4x4f, tint: vec4f) -> Surface {
  let turn = mat3x3f(model[0].xyz, model[1].xyz, model[2].xyz);
  let centre = model[3].xyz;
  let scale = length(turn[0]);
  return Surface(
    frame.viewProjection * vec4f(centre + turn * (corner.position * frame.size), 1.0),
    corner.uv,
    mineral(centre, scale, tint),
    vec2f(dot(turn * corner.normal, frame.sun) / scale, sunlight(centre)));
}

@fragment
fn shade(surface: Surface) -> @location(0) vec4f {
  let diffuse = saturate(surface.light.x) * surface.light.y;
  let albedo = textureSample(image, smoothly, surface.uv).rgb * surface.tint;
  return vec4f(albedo * (ambient + sunColor * diffuse), 1.0);
}
