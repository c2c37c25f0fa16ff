// Four random numbers for a pair of whole ones. Integers give every GPU the same.
vec4 random(vec2 cell) {
  highp uvec2 whole = uvec2(ivec2(cell) + 65536);
  highp uint bits = whole.x * 0x9E3779B1u ^ whole.y * 0x85EBCA77u;
  bits = (bits ^ bits >> 15) * 0x2C1B3C6Du;
  bits = (bits ^ bits >> 13) * 0x297A2D39u;
  bits ^= bits >> 16;
  return vec4(uvec4(bits, bits >> 8, bits >> 16, bits >> 24) & 255u) / 255.0;
}
