// Lays the splat buffer over the meshes, each sample at its own depth.
#include "storage/frame.wgsl"
#include "storage/sample.wgsl"

@group(0) @binding(1) var<storage, read> splats: array<u32>;

struct Pixel {
  @builtin(position) place: vec4f,
  @location(0) @interpolate(flat) rowLength: i32,
}

// One triangle covers the screen.
@vertex
fn resolve(@builtin(vertex_index) corner: u32) -> Pixel {
  return Pixel(vec4f(f32(corner & 1u) * 4.0 - 1.0, f32(corner & 2u) * 2.0 - 1.0, 0.0, 1.0), i32(frame.samples.x));
}

struct Laid {
  @location(0) color: vec4f,
  @builtin(frag_depth) depth: f32,
}

// It fails the depth test.
const nothing = Laid(vec4f(0.0), 1.0);

fn sampleAt(index: i32) -> u32 {
  let packed = splats[index];
  return select(flipped(packed, index), 0u, packed == 0u);
}

@fragment
fn single(pixel: Pixel) -> Laid {
  let packed = sampleAt(i32(pixel.place.y) * pixel.rowLength + i32(pixel.place.x));
  if (packed == 0u) {
    return nothing;
  }
  return Laid(vec4f(colorOf(packed), 1.0), 1.0 - nearnessOf(packed));
}

// With antialiasing, a pixel has two samples by two.
@fragment
fn averaged(pixel: Pixel) -> Laid {
  let row = pixel.rowLength;
  let first = 2 * (i32(pixel.place.y) * row + i32(pixel.place.x));
  let four = vec4u(sampleAt(first), sampleAt(first + 1), sampleAt(first + row), sampleAt(first + row + 1));
  let nearest = max(max(four.x, four.y), max(four.z, four.w));
  if (nearest == 0u) {
    return nothing;
  }
  let color = colorOf(four.x) + colorOf(four.y) + colorOf(four.z) + colorOf(four.w);
  return Laid(0.25 * vec4f(color, dot(vec4f(four != vec4u(0u)), vec4f(1.0))), 1.0 - nearnessOf(nearest));
}
