// The tasks in C++. A line that starts with - is the starter's alone, and one with + the solution's.

/** @type {Record<string, string>} */
export default {
  offsets: `
glBindVertexArray(quadVAO);
-// Upload the offsets, and feed them to location 2.
-
-glDrawArrays(GL_TRIANGLES, 0, 6);
+glBindBuffer(GL_ARRAY_BUFFER, instanceVBO);
+glBufferData(GL_ARRAY_BUFFER, amount * sizeof(glm::vec2), &translations[0], GL_STATIC_DRAW);
+glEnableVertexAttribArray(2);
+glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, sizeof(glm::vec2), (void*)0);
+glVertexAttribDivisor(2, 1); // once for each instance
+glDrawArraysInstanced(GL_TRIANGLES, 0, 6, amount);
`,
  divisor: `
glBindVertexArray(quadVAO);
-// Location 1 has the colours, and location 2 the offsets.
-
+glVertexAttribDivisor(1, columns); // once for each row
+glVertexAttribDivisor(2, 1); // once for each instance
glDrawArraysInstanced(GL_TRIANGLES, 0, 6, amount);
`,
  grid: `
#version 330 core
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
for (const Mesh& mesh : rock.meshes) {
  glBindVertexArray(mesh.VAO);
-  // Feed locations 3 to 6 from buffer.
-
+  glBindBuffer(GL_ARRAY_BUFFER, buffer);
+  for (int column = 0; column < 4; column++) {
+    glEnableVertexAttribArray(3 + column);
+    glVertexAttribPointer(3 + column, 4, GL_FLOAT, GL_FALSE, sizeof(glm::mat4), (void*)(column * sizeof(glm::vec4)));
+    glVertexAttribDivisor(3 + column, 1);
+  }
}
`,
  draw: `
-// This draws one part of one rock.
-const Mesh& mesh = rock.meshes[0];
-glBindVertexArray(mesh.VAO);
-glDrawElements(GL_TRIANGLES, mesh.indices.size(), GL_UNSIGNED_INT, nullptr);
+for (const Mesh& mesh : rock.meshes) {
+  glBindVertexArray(mesh.VAO);
+  glDrawElementsInstanced(GL_TRIANGLES, mesh.indices.size(), GL_UNSIGNED_INT, nullptr, amount);
+}
`,
  interleaved: `
struct Instance { glm::vec3 color; glm::mat4 model; };

glBindVertexArray(cubeVAO);
glBindBuffer(GL_ARRAY_BUFFER, buffer);
-// The colour goes to location 1, and the matrix to 3 to 6.
+glEnableVertexAttribArray(1);
+glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Instance), (void*)offsetof(Instance, color));
+glVertexAttribDivisor(1, 1);
+for (int column = 0; column < 4; column++) {
+  size_t offset = offsetof(Instance, model) + column * sizeof(glm::vec4);
+  glEnableVertexAttribArray(3 + column);
+  glVertexAttribPointer(3 + column, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), (void*)offset);
+  glVertexAttribDivisor(3 + column, 1);
+}
`,
  loop: `
#version 330 core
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

glBindVertexArray(cubeVAO);
-for (int i = 0; i < amount; i++) {
-  shader.setMat4("model", modelMatrices[i]);
-  glDrawElements(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr);
-}
+glBindBuffer(GL_ARRAY_BUFFER, buffer);
+glBufferData(GL_ARRAY_BUFFER, amount * sizeof(glm::mat4), &modelMatrices[0], GL_STATIC_DRAW);
+for (int column = 0; column < 4; column++) {
+  glEnableVertexAttribArray(3 + column);
+  glVertexAttribPointer(3 + column, 4, GL_FLOAT, GL_FALSE, sizeof(glm::mat4), (void*)(column * sizeof(glm::vec4)));
+  glVertexAttribDivisor(3 + column, 1);
+}
+glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr, amount);
`,
  update: `
-// Some matrices have just changed in modelMatrices.
-
+glBindBuffer(GL_ARRAY_BUFFER, buffer);
+glBufferSubData(GL_ARRAY_BUFFER, first * sizeof(glm::mat4), moved * sizeof(glm::mat4), &modelMatrices[first]);
glBindVertexArray(cubeVAO);
glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr, amount);
`,
  floor: `
glBindVertexArray(sceneVAO);
shader.use();
glVertexAttribDivisor(1, 1); // a colour for each cube
glDrawElementsInstanced(GL_TRIANGLES, 36, GL_UNSIGNED_INT, nullptr, amount);

floorShader.use();
+glVertexAttribDivisor(1, 0); // a colour for each vertex again
glDrawArrays(GL_TRIANGLES, floorFirst, 6);
`,
  heap: `
std::vector<float> data;
for (int i = 0; i < amount; i++) {
  glm::vec3 p = positions[i];
  float s = sizes[i];
  float model[16] = {
-    s, 0, 0, p.x,
-    0, s, 0, p.y,
-    0, 0, s, p.z,
-    0, 0, 0, 1,
+    s, 0, 0, 0, // each line is a column
+    0, s, 0, 0,
+    0, 0, s, 0,
+    p.x, p.y, p.z, 1,
  };
  for (float value : model) data.push_back(value);
}
glBindBuffer(GL_ARRAY_BUFFER, buffer);
glBufferData(GL_ARRAY_BUFFER, data.size() * sizeof(float), data.data(), GL_STATIC_DRAW);
`,
  stretched: `
#version 330 core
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
glBindBuffer(GL_ARRAY_BUFFER, buffer);
-glBufferData(GL_ARRAY_BUFFER, amount * 16, &modelMatrices[0], GL_STATIC_DRAW);
+glBufferData(GL_ARRAY_BUFFER, amount * 64, &modelMatrices[0], GL_STATIC_DRAW);

for (const Mesh& mesh : rock.meshes) {
  glBindVertexArray(mesh.VAO);
-  glBindBuffer(GL_ARRAY_BUFFER, mesh.VBO);
+  glBindBuffer(GL_ARRAY_BUFFER, buffer);
  for (int column = 0; column < 4; column++) {
    glEnableVertexAttribArray(3 + column);
-    glVertexAttribPointer(3 + column, 4, GL_FLOAT, GL_FALSE, 16, (void*)(column * sizeof(glm::vec4)));
+    glVertexAttribPointer(3 + column, 4, GL_FLOAT, GL_FALSE, 64, (void*)(column * sizeof(glm::vec4)));
+    glVertexAttribDivisor(3 + column, 1);
  }
-  glVertexAttribDivisor(3, 1);
  glDrawElementsInstanced(GL_TRIANGLES, mesh.indices.size(), GL_UNSIGNED_INT, nullptr, amount);
}
`,
};
