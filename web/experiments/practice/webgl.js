// The tasks in WebGL. A line that starts with - is the starter's alone, and one with + the solution's.

/** @type {Record<string, string>} */
export default {
  offsets: `
gl.bindVertexArray(quadVAO);
-// Upload the offsets, and feed them to location 2.
-
-gl.drawArrays(gl.TRIANGLES, 0, 6);
+gl.bindBuffer(gl.ARRAY_BUFFER, instanceVBO);
+gl.bufferData(gl.ARRAY_BUFFER, translations, gl.STATIC_DRAW);
+gl.enableVertexAttribArray(2);
+gl.vertexAttribPointer(2, 2, gl.FLOAT, false, 8, 0);
+gl.vertexAttribDivisor(2, 1); // once for each instance
+gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, amount);
`,
  divisor: `
gl.bindVertexArray(quadVAO);
-// Location 1 has the colours, and location 2 the offsets.
-
+gl.vertexAttribDivisor(1, columns); // once for each row
+gl.vertexAttribDivisor(2, 1); // once for each instance
gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, amount);
`,
  grid: `
#version 300 es
layout(location = 0) in vec2 aPos;
layout(location = 1) in vec3 aColor;
uniform int columns;
uniform float spacing;
uniform vec2 origin;
out vec3 fColor;

void main() {
-  // This quad's column and row.
-  vec2 cell = vec2(0.0, 0.0);
+  vec2 cell = vec2(gl_InstanceID % columns, gl_InstanceID / columns);
  gl_Position = vec4(aPos + origin + cell * spacing, 0.0, 1.0);
  fColor = aColor;
}
`,
  mat4: `
for (const mesh of rock.meshes) {
  gl.bindVertexArray(mesh.VAO);
-  // Feed locations 3 to 6 from buffer.
-
+  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
+  for (let column = 0; column < 4; column++) {
+    gl.enableVertexAttribArray(3 + column);
+    gl.vertexAttribPointer(3 + column, 4, gl.FLOAT, false, 64, 16 * column);
+    gl.vertexAttribDivisor(3 + column, 1);
+  }
}
`,
  draw: `
-// This draws one part of one rock.
-const mesh = rock.meshes[0];
-gl.bindVertexArray(mesh.VAO);
-gl.drawElements(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0);
+for (const mesh of rock.meshes) {
+  gl.bindVertexArray(mesh.VAO);
+  gl.drawElementsInstanced(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0, amount);
+}
`,
  interleaved: `
gl.bindVertexArray(cubeVAO);
gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
-// The colour goes to location 1, and the matrix to 3 to 6.
+const stride = (3 + 16) * Float32Array.BYTES_PER_ELEMENT;
+gl.enableVertexAttribArray(1);
+gl.vertexAttribPointer(1, 3, gl.FLOAT, false, stride, 0);
+gl.vertexAttribDivisor(1, 1);
+for (let column = 0; column < 4; column++) {
+  gl.enableVertexAttribArray(3 + column);
+  gl.vertexAttribPointer(3 + column, 4, gl.FLOAT, false, stride, 12 + 16 * column);
+  gl.vertexAttribDivisor(3 + column, 1);
+}
`,
  loop: `
#version 300 es
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aColor;
-uniform mat4 model;
+layout(location = 3) in mat4 model;
uniform mat4 projection, view;
out vec3 fColor;
void main() {
  gl_Position = projection * view * model * vec4(aPos, 1.0);
  fColor = aColor;
}

gl.bindVertexArray(cubeVAO);
-const model = gl.getUniformLocation(shader, 'model');
-for (let i = 0; i < amount; i++) {
-  gl.uniformMatrix4fv(model, false, modelMatrices.subarray(16 * i, 16 * i + 16));
-  gl.drawElements(gl.TRIANGLES, 36, gl.UNSIGNED_INT, 0);
-}
+gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
+gl.bufferData(gl.ARRAY_BUFFER, modelMatrices, gl.STATIC_DRAW);
+for (let column = 0; column < 4; column++) {
+  gl.enableVertexAttribArray(3 + column);
+  gl.vertexAttribPointer(3 + column, 4, gl.FLOAT, false, 64, 16 * column);
+  gl.vertexAttribDivisor(3 + column, 1);
+}
+gl.drawElementsInstanced(gl.TRIANGLES, 36, gl.UNSIGNED_INT, 0, amount);
`,
  update: `
-// Some matrices have just changed in modelMatrices.
-
+gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
+gl.bufferSubData(gl.ARRAY_BUFFER, 64 * first, modelMatrices.subarray(16 * first, 16 * (first + moved)));
gl.bindVertexArray(cubeVAO);
gl.drawElementsInstanced(gl.TRIANGLES, 36, gl.UNSIGNED_INT, 0, amount);
`,
  floor: `
gl.bindVertexArray(sceneVAO);
gl.useProgram(shader);
gl.vertexAttribDivisor(1, 1); // a colour for each cube
gl.drawElementsInstanced(gl.TRIANGLES, 36, gl.UNSIGNED_INT, 0, amount);

gl.useProgram(floorShader);
+gl.vertexAttribDivisor(1, 0); // a colour for each vertex again
gl.drawArrays(gl.TRIANGLES, floorFirst, 6);
`,
  heap: `
const data = new Float32Array(16 * amount);
for (let i = 0; i < amount; i++) {
  const [x, y, z] = positions.subarray(3 * i);
  const s = sizes[i];
  const model = [
-    s, 0, 0, x,
-    0, s, 0, y,
-    0, 0, s, z,
-    0, 0, 0, 1,
+    s, 0, 0, 0, // each line is a column
+    0, s, 0, 0,
+    0, 0, s, 0,
+    x, y, z, 1,
  ];
  data.set(model, 16 * i);
}
gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
gl.bufferData(gl.ARRAY_BUFFER, data, gl.STATIC_DRAW);
`,
  stretched: `
#version 300 es
layout(location = 0) in vec3 aPos;
layout(location = 1) in vec3 aColor;
layout(location = 2) in vec4 aPlace; // position, size
layout(location = 3) in vec4 aSpin; // axis, angle
uniform mat4 projection, view;
out vec3 fColor;

void main() {
-  vec3 axis = aSpin.xyz;
+  vec3 axis = normalize(aSpin.xyz);
  vec3 along = axis * dot(axis, aPos);
  vec3 turned = along + cos(aSpin.w) * (aPos - along) + sin(aSpin.w) * cross(axis, aPos);
  gl_Position = projection * view * vec4(aPlace.xyz + aPlace.w * turned, 1.0);
  fColor = aColor;
}
`,
  repair: `
gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
-gl.bufferData(gl.ARRAY_BUFFER, modelMatrices.subarray(0, 4 * amount), gl.STATIC_DRAW);
+gl.bufferData(gl.ARRAY_BUFFER, modelMatrices, gl.STATIC_DRAW);

for (const mesh of rock.meshes) {
  gl.bindVertexArray(mesh.VAO);
-  gl.bindBuffer(gl.ARRAY_BUFFER, mesh.VBO);
+  gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
  for (let column = 0; column < 4; column++) {
    gl.enableVertexAttribArray(3 + column);
-    gl.vertexAttribPointer(3 + column, 4, gl.FLOAT, false, 16, 16 * column);
+    gl.vertexAttribPointer(3 + column, 4, gl.FLOAT, false, 64, 16 * column);
+    gl.vertexAttribDivisor(3 + column, 1);
  }
-  gl.vertexAttribDivisor(3, 1);
  gl.drawElementsInstanced(gl.TRIANGLES, mesh.indices.length, gl.UNSIGNED_INT, 0, amount);
}
`,
};
