// The sky, the stars, the planet and a frozen frustum, as the GLSL files of those names draw them.
#include "storage/frame.wgsl"

@group(0) @binding(1) var clouds: texture_2d<f32>;
@group(0) @binding(2) var smoothly: sampler;

struct Painted {
  @builtin(position) position: vec4f,
  @location(0) color: vec3f,
  @location(1) corner: vec2f,
}

// Two triangles, from -1 to 1.
fn cornerOf(index: u32) -> vec2f {
  return vec2f((vec2u(0x32u, 0x2Cu) >> vec2u(index)) & vec2u(1u)) * 2.0 - 1.0;
}

@vertex
fn sky(@location(0) direction: vec3f, @location(1) color: vec3f) -> Painted {
  return Painted(frame.skyProjection * vec4f(direction, 1.0), color, vec2f(0.0));
}

@fragment
fn dithered(painted: Painted) -> @location(0) vec4f {
  let dither = fract(dot(painted.position.xy, vec2f(0.7548777, 0.5698403))) - 0.5;
  return vec4f(painted.color + dither / 255.0, 1.0);
}

// A point of WebGPU's is one pixel, so a star is an instance of a quad.
@vertex
fn stars(@builtin(vertex_index) index: u32, @location(0) direction: vec3f, @location(1) color: vec3f) -> Painted {
  let clip = frame.skyProjection * vec4f(direction, 1.0);
  let offset = cornerOf(index) * frame.starSize * (0.7 + 0.8 * color.g);
  return Painted(clip + vec4f(offset * clip.w, 0.0, 0.0), color, cornerOf(index));
}

@fragment
fn glowing(painted: Painted) -> @location(0) vec4f {
  return vec4f(painted.color * (1.0 - smoothstep(0.1, 1.0, length(painted.corner))), 0.0);
}

@vertex
fn frustum(@location(0) corner: vec3f) -> Painted {
  return Painted(frame.viewProjection * frame.frustumToWorld * vec4f(corner, 1.0), vec3f(0.85, 0.88, 0.95), vec2f(0.0));
}

struct Facing {
  @builtin(position) position: vec4f,
  @location(0) toQuad: vec3f,
}

// One quad faces the eye, and the fragment shader finds the sphere behind it.
@vertex
fn planet(@builtin(vertex_index) index: u32) -> Facing {
  let radius = 1.16 * frame.planetRadius;
  let away = length(frame.eye);
  let toEye = frame.eye / away;
  let across = normalize(cross(select(vec3f(1.0, 0.0, 0.0), vec3f(0.0, 1.0, 0.0), abs(toEye.y) < 0.9), toEye));
  let corner = cornerOf(index) * radius * away / sqrt(away * away - radius * radius);
  let place = corner.x * across + corner.y * cross(toEye, across);
  return Facing(frame.viewProjection * vec4f(place, 1.0), place - frame.eye);
}

fn noiseAt(place: vec2f) -> vec3f {
  return textureSampleLevel(clouds, smoothly, place, 0.0).rgb - 0.5;
}

fn surface(normal: vec3f) -> vec3f {
  var map = vec2f(atan2(normal.x, normal.z) / 6.2831853, normal.y);
  const stormShape = vec2f(27.0, 9.0);
  let fromStorm = (map - vec2f(-0.06, -0.27)) * stormShape;
  var storm = max(1.0 - 0.4 * dot(fromStorm, fromStorm), 0.0);
  storm *= storm;
  let wound = (1.0 - 2.2 * storm) * fromStorm + 2.0 * storm * vec2f(-fromStorm.y, fromStorm.x);
  map += (wound - fromStorm) / stormShape;

  let stir = noiseAt(map * vec2f(4.0, 1.3)) * (1.0 - normal.y * normal.y);
  let latitude = map.y + 0.07 * stir.r + 0.06 * stir.g + 0.035 * stir.b;
  let bands = noiseAt(vec2f(0.62 + 0.03 * stir.b, latitude * 0.75));

  let pale = smoothstep(-0.24, 0.2, bands.g + 0.6 * bands.b);
  var color = mix(vec3f(0.66, 0.42, 0.3), vec3f(0.93, 0.85, 0.72), pale) * (0.96 + 0.3 * bands.b);
  color *= mix(vec3f(1.0), vec3f(0.98, 0.66, 0.52), smoothstep(0.3, 0.85, storm));
  return mix(color, vec3f(0.44, 0.5, 0.58), 0.75 * smoothstep(0.6, 1.0, abs(latitude)));
}

struct Sphere {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

@fragment
fn sphere(facing: Facing) -> Sphere {
  let ray = normalize(facing.toQuad);
  let nearest = (frame.eye - ray * dot(frame.eye, ray)) / frame.planetRadius;
  let miss = length(nearest);
  let cover = saturate((1.0 - miss) / fwidth(miss) + 0.5);
  if (miss > 1.16) {
    discard;
  }
  let normal = normalize(nearest - ray * sqrt(max(1.0 - miss * miss, 0.0)));
  let toSun = dot(normal, frame.sun);
  let air = vec3f(0.36, 0.62, 1.0) * (0.06 + smoothstep(-0.35, 0.6, toSun));

  let thinning = clamp((1.16 - miss) / 0.16, 1e-4, 1.0);
  let glow = air * (0.5 * pow(thinning, 9.0) + 0.14 * thinning * thinning);
  if (cover == 0.0) {
    // The air hides nothing.
    return Sphere(vec4f(glow, 0.0), 0.9999999);
  }
  let daylight = smoothstep(-0.12, 0.35, toSun) * (0.42 + 0.58 * max(toSun, 0.0));
  let ground = surface(normal) * (0.42 * ambient + 0.84 * sunColor * daylight);
  let haze = pow(clamp(1.0 + dot(normal, ray), 1e-4, 1.0), 2.6);
  let clip = frame.viewProjection * vec4f(normal * frame.planetRadius, 1.0);
  return Sphere(vec4f(mix(glow, mix(ground, 0.85 * air, 0.85 * haze), cover), cover), clip.z / clip.w);
}
