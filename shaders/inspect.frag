// The inspector appends this to a fragment shader whose main it has renamed.
// INSPECT_COLOR stands for that shader's output.
flat in highp ivec2 inspectMark;
in highp float inspectLater;

void main() {
  if (inspectMark.x == INSPECT_RING) {
    // White with dark edges shows on any background.
    mediump float inspectAway = abs(2.0 * length(gl_PointCoord - 0.5) - 0.8);
    if (inspectAway > 0.2) {
      discard;
    }
    INSPECT_COLOR = vec4(vec3(1.0 - smoothstep(0.06, 0.16, inspectAway)), 1.0);
    return;
  }
  inspectedMain();
  if (inspectLater > 0.0) {
    discard;
  }
  if (inspectMark.x == INSPECT_TINT) {
    // Stripes let the instance's own colour show: it may be what was fetched.
    mediump float inspectShare = (int(gl_FragCoord.x - gl_FragCoord.y) & 7) < 4 ? 0.9 : 0.12;
    INSPECT_COLOR.rgb = mix(INSPECT_COLOR.rgb, vec3(1.0, 0.0, 0.4) * INSPECT_COLOR.a, inspectShare);
  } else if (inspectMark.x != 0) {
    INSPECT_COLOR = vec4(ivec4(inspectMark.y) >> ivec4(0, 8, 16, 24) & 255) / 255.0;
  }
}
