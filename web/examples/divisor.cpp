// What a divisor does: each quad has an offset of its own, and every two share a colour. Press a
// key from 0 to 8 to change the colour's divisor.
//
// Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):
//   g++ -std=c++17 divisor.cpp -lglfw -lGLEW -lGL && ./a.out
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

// [show]
// Nothing here says which data is per instance: the divisor does.
const char* VERTEX_SHADER = R"(#version 330 core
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
  GLFWwindow* window = glfwCreateWindow(800, 600, "divisor", nullptr, nullptr);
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
  GLuint program = makeProgram(VERTEX_SHADER);

  // The mesh, stored once: two triangles.
  const glm::vec2 corners[] = {
    {-0.07f, +0.07f}, {-0.07f, -0.07f}, {+0.07f, -0.07f},
    {-0.07f, +0.07f}, {+0.07f, -0.07f}, {+0.07f, +0.07f},
  };
  GLuint quadVAO, quadVBO;
  glGenVertexArrays(1, &quadVAO);
  glBindVertexArray(quadVAO);
  glGenBuffers(1, &quadVBO);
  glBindBuffer(GL_ARRAY_BUFFER, quadVBO);
  glBufferData(GL_ARRAY_BUFFER, sizeof(corners), corners, GL_STATIC_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, sizeof(glm::vec2), (void*)0);

  // Positions on a grid of ten by ten, and colours that are far from their neighbours'.
  std::vector<glm::vec2> offsets;
  std::vector<glm::vec3> colors;
  for (int i = 0; i < amount; i++) {
    offsets.push_back({i % 10 * 0.2 - 0.9, 0.9 - i / 10 * 0.2});
    colors.push_back(0.7f + 0.27f * glm::cos(2.4f * float(i) - glm::vec3(0.4f, 2.5f, 4.6f)));
  }
  GLuint colorVBO, instanceVBO;
  glGenBuffers(1, &colorVBO);
  glGenBuffers(1, &instanceVBO);

  // [show]
  // Once: two ordinary attributes.
  glBindBuffer(GL_ARRAY_BUFFER, colorVBO);
  glBufferData(GL_ARRAY_BUFFER, amount * sizeof(glm::vec3), colors.data(), GL_STATIC_DRAW);
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(glm::vec3), (void*)0);
  glBindBuffer(GL_ARRAY_BUFFER, instanceVBO);
  glBufferData(GL_ARRAY_BUFFER, amount * sizeof(glm::vec2), offsets.data(), GL_STATIC_DRAW);
  glEnableVertexAttribArray(2);
  glVertexAttribPointer(2, 2, GL_FLOAT, GL_FALSE, sizeof(glm::vec2), (void*)0);
  // [end]

  GLuint colorDivisor = 2, offsetDivisor = 1;
  while (!glfwWindowShouldClose(window)) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    glClearColor(0.04f, 0.05f, 0.08f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT);
    for (int digit = 0; digit <= 8; digit++) {
      if (glfwGetKey(window, GLFW_KEY_0 + digit) == GLFW_PRESS) colorDivisor = digit;
    }

    glUseProgram(program);
    glBindVertexArray(quadVAO);
    // [show]
    // Divisor n: instance i reads element floor(i / n). Divisor 0: vertex v reads element v, in
    // every instance.
    glVertexAttribDivisor(1, colorDivisor);
    glVertexAttribDivisor(2, offsetDivisor);
    glDrawArraysInstanced(GL_TRIANGLES, 0, 6, amount);
    // [end]

    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
}
