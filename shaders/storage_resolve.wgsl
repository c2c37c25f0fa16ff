// Lays the splat buffer over the meshes, each sample at its own depth.
#include "frame.wgsl"
#include "sample.wgsl"

@group(0) @binding(1) var<storage, read> splats: array<u32>;

// One triangle covers the screen.
@vertex
fn resolve(@builtin(vertex_index) corner: u32) -> @builtin(position) vec4f {
  return vec4f(f32(corner & 1u) * 4.0 - 1.0, f32(corner & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

struct Laid {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

fn laid(color: vec4f, nearest: u32) -> Laid {
  let range = frame.depthRange;
  return Laid(color, range.y / (range.y - range.x) * (1.0 - range.x / depthOf(nearest)));
}

@fragment
fn single(@builtin(position) pixel: vec4f) -> Laid {
  let packed = splats[i32(pixel.y) * i32(frame.samples.x) + i32(pixel.x)];
  if (packed == 0u) {
    discard;
  }
  return laid(vec4f(colorOf(packed), 1.0), packed);
}

// With antialiasing, a pixel has two samples by two.
@fragment
fn averaged(@builtin(position) pixel: vec4f) -> Laid {
  let width = i32(frame.samples.x);
  let first = 2 * (i32(pixel.y) * width + i32(pixel.x));
  let four = vec4u(splats[first], splats[first + 1], splats[first + width], splats[first + width + 1]);
  let nearest = max(max(four.x, four.y), max(four.z, four.w));
  if (nearest == 0u) {
    discard;
  }
  let color = colorOf(four.x) + colorOf(four.y) + colorOf(four.z) + colorOf(four.w);
  return laid(0.25 * vec4f(color, dot(vec4f(four != vec4u(0u)), vec4f(1.0))), nearest);
}
