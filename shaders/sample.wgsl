// A sample of the splat buffer is 32 bits: nearness above colour, so that the
// greater of two is the nearer. There are no 64-bit atomics. Zero is empty.
const colorBits = 18u;
const one = 0x3F800000u;

// A float's own bits are a logarithm, which keeps the precision even at any distance.
fn packedDepth(depth: f32) -> u32 {
  let ratio = clamp(frame.depthRange.y / depth, 1.001, 65000.0);
  return ((bitcast<u32>(ratio) - one) >> 13u) << colorBits;
}

fn depthOf(packed: u32) -> f32 {
  return frame.depthRange.y / bitcast<f32>(((packed >> colorBits) << 13u) + one);
}

// Six bits a channel are enough for its square root.
fn packedColor(color: vec3f) -> u32 {
  let steps = vec3i(63.0 * sqrt(min(color, vec3f(1.0))) + 0.5);
  return u32(steps.r | (steps.g << 6u) | (steps.b << 12u));
}

fn colorOf(packed: u32) -> vec3f {
  let root = vec3f((vec3i(i32(packed)) >> vec3u(0u, 6u, 12u)) & vec3i(63)) / 63.0;
  return root * root;
}
