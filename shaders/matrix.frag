#version 300 es
precision highp float;

in vec3 place;
in vec3 paint;
out vec4 fragColor;

void main() {
#ifdef GROUND
  fragColor = vec4(mix(paint, vec3(0.04, 0.05, 0.085), smoothstep(3.0, 8.0, length(place))), 1.0);
#else
  // The triangle's own normal is right whatever a wrong matrix has done to it.
  vec3 facing = cross(dFdx(place), dFdy(place));
  facing /= max(length(facing), 1e-20);
  fragColor = vec4(paint * (0.66 + 0.36 * dot(facing, vec3(-0.42, 0.82, 0.39))), 1.0);
#endif
}
