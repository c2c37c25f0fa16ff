// The grid's extent in clip space, and a quad's side in grid units.
uniform vec2 gridScale;
uniform float quadSize;

vec4 placeQuad(vec2 corner, vec2 offset) {
  return vec4((corner * quadSize + offset) * gridScale, 0.0, 1.0);
}
