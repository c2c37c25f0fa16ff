// A sample of the splat buffer is 32 bits: 14 of nearness above 18 of colour, so that
// the greater of two is the nearer. There are no 64-bit atomics. Zero is empty.
const colorMask = 0x3FFFFu;
// The bits of 2 to the -16, which is the least nearness.
const faintest = 0x37800000u;

// Nearness is near / depth. A float's own bits are a logarithm, which keeps the
// precision even at any distance.
fn packedNearness(nearness: f32) -> u32 {
  return ((bitcast<u32>(clamp(nearness, 0.000016, 0.999)) - faintest) * 32u) & ~colorMask;
}

fn nearnessOf(packed: u32) -> f32 {
  return bitcast<f32>((packed >> 5u) + faintest);
}

// Six bits a channel are enough for its square root.
fn packedColor(color: vec3f) -> u32 {
  let steps = floor(63.0 * sqrt(min(color, vec3f(1.0))) + 0.5);
  return u32(i32(dot(steps, vec3f(1.0, 64.0, 4096.0))));
}

// Between rocks of equal nearness the colour decides, and the brighter would always win. So
// each sample flips other bits of it. Flipping them again gives the colour back.
fn flipped(packed: u32, index: i32) -> u32 {
  return packed ^ ((u32(index) * 0x9E3779B1u) >> 14u);
}

fn colorOf(packed: u32) -> vec3f {
  let root = vec3f(vec3i(i32(packed)) & vec3i(63, 63 * 64, 63 * 4096)) / vec3f(63, 63 * 64, 63 * 4096);
  return root * root;
}
