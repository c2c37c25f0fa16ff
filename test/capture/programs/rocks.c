/* A grid of tetrahedra, drawn with one instanced call. Its argument names a bug, or another right way.
 * The shaders are vertex.glsl and fragment.glsl. A test puts the Lab's mend into mend.inc. */
#include <math.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "window.h"
#ifdef CAPTURE
#include "instancing_capture.h"
#endif

typedef struct {
  float position[3], normal[3], tangent[4];
} Vertex;

typedef struct {
  float model[16], color[3];
} Instance;

static const char* chosen = "";

static int is(const char* name) { return strcmp(chosen, name) == 0; }

static void pointAtMatrices(int stride, int start) {
  for (int column = 0; column < 4; column++) {
    const size_t offset = (size_t)(start + column * (is("offset-in-floats") ? 4 : 16));
    if (!(is("column-off") && column == 3) && !is("all-off")) {
      glEnableVertexAttribArray(3 + column);
    }
    if (!(is("forgot-pointer") && column == 2) && !(is("no-pointer") && column == 1)) {
      glVertexAttribPointer(3 + column, is("size-3") ? 3 : 4, GL_FLOAT, GL_FALSE, stride, (void*)offset);
    }
    if (!is("no-divisor") && !(is("one-divisor") && column > 0) && !(is("last-divisor") && column == 3)) {
      glVertexAttribDivisor(3 + column, is("long-divisor") ? 1000 : 1);
    }
  }
}

static void makeInstances(int amount, float* matrices, float* colors, int* kinds) {
  const int side = (int)ceil(sqrt(amount));
  for (int index = 0; index < amount; index++) {
    const float size = 0.6f / (float)side, turn = 0.7f * (float)index;
    const float x = 2.6f * (((float)(index % side) + 0.5f) / (float)side - 0.5f);
    const float y = 2.0f * (((float)(index / side) + 0.5f) / (float)side - 0.5f);
    const float model[16] = {size * cosf(turn), 0, -size * sinf(turn), 0, 0, size, 0, 0,
                             size * sinf(turn), 0, size * cosf(turn),  0, x, y,    0, 1};
    for (int at = 0; at < 16; at++) {
      const int isByRows = is("transposed") || is("rows") || is("rows-transposed-back");
      matrices[16 * index + at] = is("identity") ? (float)(at % 5 == 0) : model[isByRows ? at % 4 * 4 + at / 4 : at];
    }
    for (int channel = 0; channel < 3; channel++) {
      colors[3 * index + channel] = 0.65f + 0.35f * sinf(turn + 2.0f * (float)channel);
    }
    kinds[index] = 1 + index % 3;
  }
  if (is("zeros")) {
    memset(matrices + 16 * (amount / 2), 0, (size_t)(amount - amount / 2) * 64);
  }
  if (is("nan")) {
    matrices[16 * 7] = NAN;
  }
}

static GLuint bufferOf(GLsizeiptr bytes, const void* contents) {
  GLuint buffer;
  glCreateBuffers(1, &buffer);
  glNamedBufferStorage(buffer, bytes, contents, 0);
  return buffer;
}

/* The same arrays, with no call that binds anything. */
static void setUpDirectly(GLuint array, GLuint matrices) {
  for (int column = 0; column < 4; column++) {
    glEnableVertexArrayAttrib(array, 3 + column);
    glVertexArrayAttribFormat(array, 3 + column, 4, GL_FLOAT, GL_FALSE, 16 * column);
    glVertexArrayAttribBinding(array, 3 + column, 9);
  }
  glVertexArrayVertexBuffer(array, 9, matrices, 0, is("direct-stride-0") ? 0 : 64);
  glVertexArrayBindingDivisor(array, is("direct-no-divisor") ? 3 : 9, 1);
}

int main(int count, char** arguments) {
  chosen = count > 1 ? arguments[1] : "";
  const int amount = count > 2 ? atoi(arguments[2]) : 60;
  openWindow(is("debug-callback"));
  const GLuint program = linkProgram(is("geometry"));

  const Vertex vertices[] = {{{1, 1, 1}, {0.6f, 0.6f, 0.6f}, {1, 0, 0, 1}},
                             {{1, -1, -1}, {0.6f, -0.6f, -0.6f}, {0, 1, 0, 1}},
                             {{-1, 1, -1}, {-0.6f, 0.6f, -0.6f}, {0, 0, 1, 1}},
                             {{-1, -1, 1}, {-0.6f, -0.6f, 0.6f}, {1, 1, 0, 1}}};
  const unsigned indices[] = {0, 1, 2, 0, 3, 1, 0, 2, 3, 1, 3, 2};
  float* data = (float*)malloc((size_t)amount * 64);
  float* colors = (float*)malloc((size_t)amount * 12);
  int* kinds = (int*)malloc((size_t)amount * 4);
  makeInstances(amount, data, colors, kinds);

  GLuint VAO, rockVBO, EBO, instanceVBO, colorVBO, kindVBO;
  glGenVertexArrays(1, &VAO);
  GLuint* const buffers[] = {&rockVBO, &EBO, &instanceVBO, &colorVBO, &kindVBO};
  for (int index = 0; index < 5; index++) {
    glGenBuffers(1, buffers[index]);
  }
  glBindVertexArray(VAO);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, EBO);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof indices, indices, GL_STATIC_DRAW);
  glBindBuffer(GL_ARRAY_BUFFER, rockVBO);
  glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)sizeof vertices + (is("one-buffer") ? amount * 64 : 0), NULL, GL_STATIC_DRAW);
  glBufferSubData(GL_ARRAY_BUFFER, 0, sizeof vertices, vertices);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void*)0);
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void*)offsetof(Vertex, normal));
  if (is("forgot-pointer")) {
    /* A mesh class may have used the location already. */
    glVertexAttribPointer(5, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void*)offsetof(Vertex, tangent));
  }

  glBindBuffer(GL_ARRAY_BUFFER, colorVBO);
  glBufferData(GL_ARRAY_BUFFER, amount * 12, colors, GL_STATIC_DRAW);
  glVertexAttribPointer(2, is("color-size-4") ? 4 : 3, is("color-as-int") ? GL_INT : GL_FLOAT, GL_FALSE, 0, (void*)0);
  glVertexAttribDivisor(2, is("color-no-divisor") ? 0 : is("shared-color") ? 4 : 1);
  if (is("constant")) {
    glVertexAttrib3f(2, 1, 0.5f, 0);
  } else {
    glEnableVertexAttribArray(2);
  }

  glBindBuffer(GL_ARRAY_BUFFER, kindVBO);
  glBufferData(GL_ARRAY_BUFFER, amount * 4, kinds, GL_STATIC_DRAW);
  glEnableVertexAttribArray(7);
  if (is("float-pointer")) {
    glVertexAttribPointer(7, 1, GL_INT, GL_FALSE, 0, (void*)0);
  } else {
    glVertexAttribIPointer(7, 1, GL_INT, 0, (void*)0);
  }
  glVertexAttribDivisor(7, 1);

  glBindBuffer(GL_ARRAY_BUFFER, instanceVBO);
  if (!is("never-filled")) {
    const GLsizeiptr bytes = is("sizeof-pointer") ? (GLsizeiptr)sizeof data : amount * 64;
    glBufferData(GL_ARRAY_BUFFER, bytes, is("mapped") ? NULL : data, GL_STATIC_DRAW);
  }
  if (is("mesh-bound") || is("one-buffer")) {
    glBindBuffer(GL_ARRAY_BUFFER, rockVBO);
  }
  if (is("one-buffer")) {
    glBufferSubData(GL_ARRAY_BUFFER, sizeof vertices, amount * 64, data);
    pointAtMatrices(64, sizeof vertices);
  } else if (is("interleaved") || is("interleaved-stride-64")) {
    glBufferData(GL_ARRAY_BUFFER, amount * (GLsizeiptr)sizeof(Instance), NULL, GL_STATIC_DRAW);
    for (int index = 0; index < amount; index++) {
      glBufferSubData(GL_ARRAY_BUFFER, index * (GLintptr)sizeof(Instance), 64, data + 16 * index);
      glBufferSubData(GL_ARRAY_BUFFER, index * (GLintptr)sizeof(Instance) + 64, 12, colors + 3 * index);
    }
    pointAtMatrices(is("interleaved") ? (int)sizeof(Instance) : 64, 0);
    glVertexAttribPointer(2, 3, GL_FLOAT, GL_FALSE, sizeof(Instance), (void*)offsetof(Instance, color));
  } else if (strncmp(chosen, "direct", 6) == 0) {
    setUpDirectly(VAO, is("direct") ? bufferOf(amount * 64, data) : instanceVBO);
  } else if (is("size-16")) {
    glEnableVertexAttribArray(3);
    glVertexAttribPointer(3, 16, GL_FLOAT, GL_FALSE, 64, (void*)0);
    glVertexAttribDivisor(3, 1);
  } else if (!is("by-id") && !is("uniform-model")) {
    pointAtMatrices(is("stride-16") ? 16 : is("stride-0") ? 0 : is("stride-128") ? 128 : 64, 0);
  }
  if (is("other-buffer")) {
    glBindBuffer(GL_ARRAY_BUFFER, colorVBO);
    glVertexAttribPointer(6, 4, GL_FLOAT, GL_FALSE, 64, (void*)48);
  }
  if (is("mesh-divisor") || is("normal-divisor")) {
    glVertexAttribDivisor(is("mesh-divisor") ? 0 : 1, 1);
  }
  if (is("indices-unbound")) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, 0);
  }

  const float projection[16] = {1.5f, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.02f, -1, 0, 0, -0.2f, 0};
  const float view[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, is("behind") ? 2.5f : -2.5f, 1};
  const float aside[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 50, 0, -2.5f, 1};
  glUseProgram(program);
  if (is("block")) {
    glUniformBlockBinding(program, glGetUniformBlockIndex(program, "Camera"), 2);
    glBindBufferBase(GL_UNIFORM_BUFFER, 2, bufferOf(64, projection));
  }
  glUniformMatrix4fv(glGetUniformLocation(program, "projection"), 1, GL_FALSE, projection);
  glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, GL_FALSE, data + 16 * (amount / 2));
  glEnable(GL_DEPTH_TEST);

  for (int frame = 0; frame < 4; frame++) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUniformMatrix4fv(glGetUniformLocation(program, is("no-view") ? "View" : "view"), 1, GL_FALSE, view);
    glBindVertexArray(is("no-vertex-array") ? 0 : VAO);
    if (is("mapped")) {
      memcpy(glMapBuffer(GL_ARRAY_BUFFER, GL_WRITE_ONLY), data, (size_t)amount * 64);
      glUnmapBuffer(GL_ARRAY_BUFFER);
    }
    if (is("uploads-again") || is("moves")) {
      data[12] += is("moves") ? 0.01f : 0;
      glBufferSubData(GL_ARRAY_BUFFER, 0, amount * 64, data);
    }
    if (is("stray-error") || is("debug-callback")) {
      glEnable(0x1234);
    }
#include "mend.inc"

    if (is("depth-pass")) {
      glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
      glDrawElementsInstanced(GL_TRIANGLES, 12, GL_UNSIGNED_INT, (void*)0, amount);
      glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
      glDepthFunc(GL_LEQUAL);
    }
    GLuint query = 0, samples = 0;
    if (is("own-query")) {
      glGenQueries(1, &query);
      glBeginQuery(GL_SAMPLES_PASSED, query);
    }
    if (is("indirect")) {
      const unsigned command[] = {12, (unsigned)amount, 0, 0, 0};
      glBindBuffer(GL_DRAW_INDIRECT_BUFFER, bufferOf(sizeof command, command));
      glDrawElementsIndirect(GL_TRIANGLES, GL_UNSIGNED_INT, (void*)0);
    } else if (is("base-instance") || is("base-too-far")) {
      glDrawElementsInstancedBaseInstance(GL_TRIANGLES, 12, GL_UNSIGNED_INT, (void*)0, amount / 2, amount / 2 + is("base-too-far"));
    } else {
      const GLsizei drawn = is("count-in-bytes") ? (GLsizei)sizeof indices : 12;
      glDrawElementsInstanced(GL_TRIANGLES, drawn, GL_UNSIGNED_INT, (void*)0, is("a-few") ? 3 : amount);
    }
    if (query) {
      glEndQuery(GL_SAMPLES_PASSED);
      glGetQueryObjectuiv(query, GL_QUERY_RESULT, &samples);
      printf("%u samples\n", samples);
    }
    if (is("one-out-of-view")) {
      glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, aside);
      glDrawElementsInstanced(GL_TRIANGLES, 12, GL_UNSIGNED_INT, (void*)0, 1);
    }
#ifdef CAPTURE
    instancingCaptureFrame();
#endif
    endFrame();
  }
  return 0;
}
