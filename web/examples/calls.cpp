// A hundred quads in one draw call. Hold Space to draw the same picture with a hundred.
//
// Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):
//   g++ -std=c++17 calls.cpp -lglfw -lGLEW -lGL && ./a.out
// Or let it replace main.cpp in a project that has GLFW, GLM and GLAD, as the tutorials set up.
//
// From Instancing Lab, under the MIT licence.

// GLAD 1 or 2 if the project has it, and otherwise GLEW.
#if __has_include(<glad/glad.h>)
#include <glad/glad.h>
#define LOAD_OPENGL() gladLoadGLLoader((GLADloadproc)glfwGetProcAddress)
#elif __has_include(<glad/gl.h>)
#include <glad/gl.h>
#define LOAD_OPENGL() gladLoadGL(glfwGetProcAddress)
#else
#include <GL/glew.h>
#define LOAD_OPENGL() (glewInit(), GLEW_VERSION_3_3)
#endif
#include <GLFW/glfw3.h>
#include <glm/glm.hpp>

#include <cstdio>
#include <cstdlib>
#include <vector>

const int amount = 100;

// [show instanced]
// The offset is an attribute like the other two. Its divisor will make it per instance.
const char* INSTANCED_SHADER = R"(#version 330 core
layout (location = 0) in vec2 aPos;
layout (location = 1) in vec3 aColor;
layout (location = 2) in vec2 aOffset;
out vec3 color;
void main() {
  gl_Position = vec4(aPos + aOffset, 0.0, 1.0);
  color = aColor;
}
)";
// [end]

// [show loop]
// Without instancing, the offset is a uniform, set before each draw.
const char* LOOP_SHADER = R"(#version 330 core
layout (location = 0) in vec2 aPos;
layout (location = 1) in vec3 aColor;
uniform vec2 offset;
out vec3 color;
void main() {
  gl_Position = vec4(aPos + offset, 0.0, 1.0);
  color = aColor;
}
)";
// [end]

const char* FRAGMENT_SHADER = R"(#version 330 core
in vec3 color;
out vec4 fragColor;
void main() { fragColor = vec4(color, 1.0); }
)";

void require(bool condition, const char* message) {
  if (condition) return;
  std::fprintf(stderr, "%s\n", message);
  std::exit(EXIT_FAILURE);
}

GLFWwindow* openWindow() {
  require(glfwInit(), "GLFW could not start.");
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GL_TRUE); // macOS needs this
  glfwWindowHint(GLFW_SAMPLES, 4);
  GLFWwindow* window = glfwCreateWindow(800, 600, "calls", nullptr, nullptr);
  require(window != nullptr, "This driver has no OpenGL 3.3.");
  glfwMakeContextCurrent(window);
  glfwSwapInterval(1);
  require(LOAD_OPENGL(), "OpenGL's functions could not be loaded.");
  return window;
}

void attachShader(GLuint program, GLenum kind, const char* source) {
  GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 1, &source, nullptr);
  glCompileShader(shader);
  GLint compiled;
  char log[1024] = "";
  glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  glGetShaderInfoLog(shader, sizeof(log), nullptr, log);
  require(compiled, log);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

void linkProgram(GLuint program) {
  glLinkProgram(program);
  GLint linked;
  char log[1024] = "";
  glGetProgramiv(program, GL_LINK_STATUS, &linked);
  glGetProgramInfoLog(program, sizeof(log), nullptr, log);
  require(linked, log);
}

GLuint makeProgram(const char* vertexShader) {
  GLuint program = glCreateProgram();
  attachShader(program, GL_VERTEX_SHADER, vertexShader);
  attachShader(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
  linkProgram(program);
  return program;
}

int main() {
  GLFWwindow* window = openWindow();
  GLuint instancedProgram = makeProgram(INSTANCED_SHADER);
  GLuint loopProgram = makeProgram(LOOP_SHADER);
  GLint offsetLocation = glGetUniformLocation(loopProgram, "offset");

  // The mesh, stored once: two triangles, each vertex a position and a colour.
  const float vertices[] = {
    -0.07f, +0.07f, 0.3f, 0.6f, 1.0f,   -0.07f, -0.07f, 0.4f, 0.9f, 0.7f,
    +0.07f, -0.07f, 1.0f, 0.6f, 0.3f,   -0.07f, +0.07f, 0.3f, 0.6f, 1.0f,
    +0.07f, -0.07f, 1.0f, 0.6f, 0.3f,   +0.07f, +0.07f, 1.0f, 0.9f, 0.8f,
  };
  GLuint quadVAO, quadVBO;
  glGenVertexArrays(1, &quadVAO);
  glBindVertexArray(quadVAO);
  glGenBuffers(1, &quadVBO);
  glBindBuffer(GL_ARRAY_BUFFER, quadVBO);
  glBufferData(GL_ARRAY_BUFFER, sizeof(vertices), vertices, GL_STATIC_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 5 * sizeof(float), (void*)0);
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, 5 * sizeof(float), (void*)(2 * sizeof(float)));

  // What differs from quad to quad: its position on a grid of ten by ten.
  std::vector<glm::vec2> offsets;
  for (int i = 0; i < amount; i++) offsets.push_back({i % 10 * 0.2 - 0.9, 0.9 - i / 10 * 0.2});

  // [show instanced]
  // Once: all the offsets are in a buffer, read one per instance.
  GLuint instanceVBO;
  glGenBuffers(1, &instanceVBO);
  glBindBuffer(GL_ARRAY_BUFFER, instanceVBO);
  glBufferData(GL_ARRAY_BUFFER, amount * sizeof(glm::vec2), offsets.data(), GL_STATIC_DRAW);
  glEnableVertexAttribArray(2);
  glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, sizeof(glm::vec2), (void*)0);
  glVertexAttribDivisor(2, 1); // advance once per instance
  // [end]

  while (!glfwWindowShouldClose(window)) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    glClearColor(0.04f, 0.05f, 0.08f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);

    glBindVertexArray(quadVAO);
    if (glfwGetKey(window, GLFW_KEY_SPACE) == GLFW_PRESS) {
      // [show loop]
      // Every frame: two calls for every quad.
      glUseProgram(loopProgram);
      for (glm::vec2 offset : offsets) {
        glUniform2f(offsetLocation, offset.x, offset.y);
        glDrawArrays(GL_TRIANGLES, 0, 6);
      }
      // [end]
      glfwSetWindowTitle(window, "glDrawArrays x 100");
    } else {
      // [show instanced]
      // Every frame: one call.
      glUseProgram(instancedProgram);
      glDrawArraysInstanced(GL_TRIANGLES, 0, 6, amount);
      // [end]
      glfwSetWindowTitle(window, "glDrawArraysInstanced x 1");
    }

    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
}
