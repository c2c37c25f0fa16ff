#version 300 es
precision highp float;

in vec3 color;
out vec4 fragColor;

void main() {
#ifdef STARS
  float fromCentre = 2.0 * length(gl_PointCoord - 0.5);
  fragColor = vec4(color * (1.0 - smoothstep(0.1, 1.0, fromCentre)), 0.0);
#else
  // Half a level of dither hides the bands in so dark a gradient.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
  fragColor = vec4(color + dither / 255.0, 1.0);
#endif
}
