// The inspector appends this to a vertex shader whose main it has renamed.
// inspectOrder is what to do, an instance, a vertex (-1 for any), and the ring's size or the
// last vertex to show. inspectMark tells the fragment shader what to do, and with what number.
uniform highp ivec4 inspectOrder;
flat out highp ivec2 inspectMark;
// It is above 0 all over a triangle that has a vertex after the selection.
out highp float inspectLater;

void main() {
  inspectedMain();
  bool inspectChosen = gl_InstanceID == inspectOrder.y && (inspectOrder.z < 0 || gl_VertexID == inspectOrder.z);
  inspectMark = ivec2(inspectOrder.x, 0);
  inspectLater = 0.0;
  if (inspectOrder.x == INSPECT_INSTANCES) {
    inspectMark.y = inspectOrder.y + gl_InstanceID + 1;
  } else if (inspectOrder.x == INSPECT_VERTICES) {
    inspectMark.y = gl_VertexID + 1;
  } else if (!inspectChosen) {
    inspectMark.x = 0;
  } else if (inspectOrder.x == INSPECT_UP_TO) {
    inspectMark.x = INSPECT_TINT;
  }
  if (inspectOrder.x == INSPECT_RING) {
    // In front of everything, or out of sight.
    gl_Position.z = (inspectChosen ? -0.9999 : 2.0) * gl_Position.w;
    gl_PointSize = float(inspectOrder.w);
  } else if (inspectOrder.x == INSPECT_HIDDEN || inspectOrder.x == INSPECT_UP_TO && gl_InstanceID > inspectOrder.y) {
    gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
  } else if (inspectOrder.x == INSPECT_UP_TO && gl_InstanceID == inspectOrder.y) {
    inspectLater = float(gl_VertexID > inspectOrder.w);
  }
}
