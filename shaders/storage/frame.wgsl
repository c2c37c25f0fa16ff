// What every pass of `storage` knows of a frame (internal/experiments/storage/uniforms.go).
struct Frame {
  viewProjection: mat4x4f,
  skyProjection: mat4x4f,
  frustumToWorld: mat4x4f,
  // The sides of the view that rocks are culled by, facing inward.
  planes: array<vec4f, 4>,
  bandTurns: array<vec4f, 2>,
  // The colour of each level, and how much of it to show: three meshes from the finest in use, a picture and dust.
  tints: array<vec4f, 5>,
  eye: vec3f,
  size: f32,
  // Levels are chosen from here, which is not the eye while the frustum is frozen.
  chosenFrom: vec3f,
  // A rock's width in pixels, at a scale and a distance of one.
  rockPixels: f32,
  right: vec3f,
  tumble: f32,
  up: vec3f,
  // The samples of the splat buffer that one unit spans at a depth of one.
  focal: f32,
  sun: vec3f,
  planetRadius: f32,
  albedo: vec3f,
  // The radius that a picture of the atlas spans.
  reach: f32,
  // The width in pixels below which each mesh gives way.
  smallestPixels: vec3f,
  // The mean area of the mesh's outline.
  rockArea: f32,
  // Turns a ball's sunlight into the mesh's (lod.Atlas.Light).
  rockLight: vec3f,
  capacity: u32,
  ring: vec2f,
  // Nearer than x no rock is thinned out, and at least the share y is always kept.
  thinning: vec2f,
  starSize: vec2f,
  near: f32,
  // From this distance on, rocks are painted as balls.
  ballsFrom: f32,
  samples: vec2u,
  samplesPerPixel: u32,
  seed: u32,
  count: u32,
  finest: u32,
  // From this distance on, no rock needs a mesh or a picture.
  farFrom: f32,
  // Nothing is seen through so much of the belt's core.
  opaqueLength: f32,
}

@group(0) @binding(0) var<uniform> frame: Frame;

// The light is that of light.glsl.
const sunColor = vec3f(1.3, 1.2, 1.06);
const ambient = vec3f(0.13, 0.145, 0.2);

// 1 in sunlight, 0 in the planet's shadow.
fn sunlight(place: vec3f) -> f32 {
  let behind = max(-dot(place, frame.sun), 0.0);
  let offAxis = length(place + behind * frame.sun);
  return smoothstep(0.9 * frame.planetRadius, 1.05 * frame.planetRadius + 0.01, offAxis);
}

// A rock's own colour, or with the tint on its level's.
fn mineral(place: vec3f, scale: f32, tint: vec4f) -> vec3f {
  let across = (length(place.xz) - frame.ring.x) / max(frame.ring.y, 1.0);
  let waves = abs(fract(vec3f(across * 0.55 + 0.42, across * 1.7, scale * 23.0)) * 2.0 - 1.0);
  let color = mix(vec3f(1.0, 0.85, 0.72), vec3f(0.8, 0.89, 1.0), smoothstep(0.25, 0.95, waves.x));
  return mix(color * (0.72 + 0.14 * waves.y + 0.18 * waves.z), tint.rgb, tint.a);
}
