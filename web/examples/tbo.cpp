// The asteroid belt from a texture buffer (TBO): one draw, and no attribute spent on the matrix.
//
// Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):
//   g++ -std=c++17 tbo.cpp -lglfw -lGLEW -lGL && ./a.out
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
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

const int amount = 100000;

// [show]
// A texel holds one column, so a matrix is four texels in a row.
const char* VERTEX_SHADER = R"(#version 330 core
layout (location = 0) in vec3 aPos;
layout (location = 1) in vec3 aNormal;
uniform samplerBuffer modelMatrices;
uniform mat4 viewProjection;
out vec3 color;
void main() {
  int first = 4 * gl_InstanceID;
  mat4 model = mat4(texelFetch(modelMatrices, first), texelFetch(modelMatrices, first + 1),
      texelFetch(modelMatrices, first + 2), texelFetch(modelMatrices, first + 3));
  gl_Position = viewProjection * (model * vec4(aPos, 1.0));
  vec3 normal = normalize(mat3(model) * aNormal);
  float sunlight = max(dot(normal, vec3(0.8, 0.48, 0.36)), 0.0);
  color = vec3(0.9, 0.78, 0.66) * (0.15 + sunlight);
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
  GLFWwindow* window = glfwCreateWindow(800, 600, "tbo", nullptr, nullptr);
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

// Random numbers that are the same on every machine, so that everyone gets the same belt.
float between(float low, float high) {
  static std::uint32_t state = 1;
  state = state * 1664525u + 1013904223u;
  return low + (high - low) * float(state >> 8) / float(1 << 24);
}

// One rock's matrix. The steps apply from last to first: scale, rotate, then translate.
glm::mat4 makeRockMatrix() {
  float angle = glm::radians(between(0, 360)); // sin, cos and GLM all take radians
  float radius = between(125, 175);
  glm::vec3 place{radius * std::sin(angle), between(-4, 4), radius * std::cos(angle)};
  glm::vec3 axis{between(-1, 1), between(-1, 1), between(-1, 1)};
  glm::mat4 model = glm::translate(glm::mat4(1.0f), place);
  model = glm::rotate(model, glm::radians(between(0, 360)), glm::normalize(axis));
  return glm::scale(model, glm::vec3(between(0.05f, 0.4f)));
}

struct Vertex {
  glm::vec3 position, normal;
};

// The rock: a lumpy icosahedron, with 12 vertices and 20 triangles.
const glm::vec3 CORNERS[] = {
  {-4, 7, 0}, {5, 9, 0}, {-6, -9, 0}, {4, -7, 0}, {0, -5, 8}, {0, 6, 10},
  {0, -6, -10}, {0, 4, -6}, {11, 0, -7}, {8, 0, 5}, {-8, 0, -5}, {-10, 0, 6},
};
const GLuint INDICES[] = {
  0, 11, 5, 0, 5, 1, 0, 1, 7, 0, 7, 10, 0, 10, 11, 1, 5, 9, 5, 11, 4, 11, 10, 2, 10, 7, 6, 7, 1, 8,
  3, 9, 4, 3, 4, 2, 3, 2, 6, 3, 6, 8, 3, 8, 9, 4, 9, 5, 2, 4, 11, 6, 2, 10, 8, 6, 7, 9, 8, 1,
};
const int INDEX_COUNT = sizeof(INDICES) / sizeof(GLuint);

GLuint makeRockVAO() {
  std::vector<Vertex> vertices;
  for (glm::vec3 corner : CORNERS) vertices.push_back({corner / 10.0f, glm::normalize(corner)});
  GLuint VAO, VBO, EBO;
  glGenVertexArrays(1, &VAO);
  glBindVertexArray(VAO);
  glGenBuffers(1, &VBO);
  glBindBuffer(GL_ARRAY_BUFFER, VBO);
  glBufferData(GL_ARRAY_BUFFER, vertices.size() * sizeof(Vertex), vertices.data(), GL_STATIC_DRAW);
  glGenBuffers(1, &EBO);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, EBO);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, sizeof(INDICES), INDICES, GL_STATIC_DRAW);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void*)offsetof(Vertex, position));
  glEnableVertexAttribArray(1);
  glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, sizeof(Vertex), (void*)offsetof(Vertex, normal));
  return VAO;
}

// The camera circles the belt, looking down on it a little.
void setCamera(GLuint program, int width, int height) {
  float aspect = float(std::max(width, 1)) / float(std::max(height, 1));
  glm::mat4 camera = glm::perspective(glm::radians(45.0f), aspect, 1.0f, 1000.0f);
  camera = glm::translate(camera, glm::vec3(0, 25, -260));
  camera = glm::rotate(camera, glm::radians(14.0f), glm::vec3(1, 0, 0));
  camera = glm::rotate(camera, glm::radians(2.0f * float(glfwGetTime())), glm::vec3(0, 1, 0));
  GLint location = glGetUniformLocation(program, "viewProjection");
  glUniformMatrix4fv(location, 1, GL_FALSE, glm::value_ptr(camera));
}

int main() {
  GLFWwindow* window = openWindow();
  GLuint program = makeProgram(VERTEX_SHADER);
  GLuint rockVAO = makeRockVAO();
  std::vector<glm::mat4> modelMatrices(amount);
  for (glm::mat4& matrix : modelMatrices) matrix = makeRockMatrix();

  // OpenGL promises only 65,536 texels, though drivers offer millions.
  GLint mostTexels;
  glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &mostTexels);
  require(4 * amount <= mostTexels, "amount is too large for a texture buffer here.");

  // [show]
  // Once: an ordinary buffer, and a texture that is only a view of it.
  GLuint TBO, texture;
  glGenBuffers(1, &TBO);
  glBindBuffer(GL_TEXTURE_BUFFER, TBO);
  glBufferData(GL_TEXTURE_BUFFER, amount * sizeof(glm::mat4), modelMatrices.data(), GL_STATIC_DRAW);
  glGenTextures(1, &texture);
  glActiveTexture(GL_TEXTURE1); // unit 0 stays free for the rock's own image
  glBindTexture(GL_TEXTURE_BUFFER, texture);
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, TBO);
  glUseProgram(program);
  glUniform1i(glGetUniformLocation(program, "modelMatrices"), 1);
  // [end]

  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  while (!glfwWindowShouldClose(window)) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    glClearColor(0.04f, 0.05f, 0.08f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glUseProgram(program);
    setCamera(program, width, height);

    // [show]
    // Every frame: one call.
    glBindVertexArray(rockVAO);
    glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_INT, (void*)0, amount);
    // [end]

    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
}
