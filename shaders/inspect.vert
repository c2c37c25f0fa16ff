// The inspector appends this to a vertex shader whose main it has renamed.
// inspectOrder is what to do, an instance, a vertex (-1 for any) and the ring's
// size. inspectMark tells the fragment shader what to do, and with what number.
uniform highp ivec4 inspectOrder;
flat out highp ivec2 inspectMark;

void main() {
  inspectedMain();
  bool inspectChosen = gl_InstanceID == inspectOrder.y && (inspectOrder.z < 0 || gl_VertexID == inspectOrder.z);
  inspectMark = ivec2(inspectOrder.x, 0);
  if (inspectOrder.x == INSPECT_INSTANCES) {
    inspectMark.y = inspectOrder.y + gl_InstanceID + 1;
  } else if (inspectOrder.x == INSPECT_VERTICES) {
    inspectMark.y = gl_VertexID + 1;
  } else if (!inspectChosen) {
    inspectMark.x = 0;
  }
  if (inspectOrder.x == INSPECT_RING) {
    // In front of everything, or out of sight.
    gl_Position.z = (inspectChosen ? -0.9999 : 2.0) * gl_Position.w;
    gl_PointSize = float(inspectOrder.w);
  }
}
