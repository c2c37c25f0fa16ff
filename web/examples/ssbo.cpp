// A belt in orbit, from a storage buffer (SSBO) that a compute shader writes. It needs OpenGL 4.3,
// which macOS lacks; if you use GLAD, generate it for 4.3 too.
//
// Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):
//   g++ -std=c++17 ssbo.cpp -lglfw -lGLEW -lGL && ./a.out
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
#define LOAD_OPENGL() (glewInit(), GLEW_VERSION_4_3)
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
// One run for each rock, in groups of 64. The last group may reach past the end, hence the test.
const char* COMPUTE_SHADER = R"(#version 430 core
layout (local_size_x = 64) in;
struct Rock { vec4 orbit; vec4 spin; };
layout (std430, binding = 0) readonly buffer Rocks { Rock rocks[]; };
layout (std430, binding = 1) writeonly buffer Matrices { mat4 models[]; };
uniform float time;
void main() {
  int index = int(gl_GlobalInvocationID.x);
  if (index >= rocks.length()) return;
  vec4 orbit = rocks[index].orbit, spin = rocks[index].spin;
  float angle = orbit.x + time * 100.0 / pow(orbit.y, 1.5);
  vec3 place = vec3(orbit.y * sin(angle), orbit.z, orbit.y * cos(angle));
  vec3 axis = spin.xyz;
  float turn = spin.w + time;
  mat3 across = mat3(0.0, axis.z, -axis.y, -axis.z, 0.0, axis.x, axis.y, -axis.x, 0.0);
  mat3 rotation = mat3(1.0) + sin(turn) * across + (1.0 - cos(turn)) * across * across;
  mat4 model = mat4(rotation * orbit.w);
  model[3] = vec4(place, 1.0);
  models[index] = model;
}
)";

// The array has no declared length, and takes no attribute and no divisor.
const char* VERTEX_SHADER = R"(#version 430 core
layout (location = 0) in vec3 aPos;
layout (location = 1) in vec3 aNormal;
layout (std430, binding = 1) readonly buffer Matrices { mat4 models[]; };
uniform mat4 viewProjection;
out vec3 color;
void main() {
  mat4 model = models[gl_InstanceID];
  gl_Position = viewProjection * (model * vec4(aPos, 1.0));
  vec3 normal = normalize(mat3(model) * aNormal);
  float sunlight = max(dot(normal, vec3(0.8, 0.48, 0.36)), 0.0);
  color = vec3(0.9, 0.78, 0.66) * (0.15 + sunlight);
}
)";
// [end]

const char* FRAGMENT_SHADER = R"(#version 430 core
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
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_SAMPLES, 4);
  GLFWwindow* window = glfwCreateWindow(800, 600, "ssbo", nullptr, nullptr);
  require(window != nullptr, "This driver has no OpenGL 4.3.");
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

// What never changes about a rock. Two vec4s have the same layout in C++ and in GLSL.
struct Rock {
  glm::vec4 orbit; // angle, radius, height, scale
  glm::vec4 spin; // axis, angle
};

Rock makeRock() {
  glm::vec3 place{glm::radians(between(0, 360)), between(125, 175), between(-4, 4)};
  glm::vec3 axis{between(-1, 1), between(-1, 1), between(-1, 1)};
  glm::vec4 spin{glm::normalize(axis), glm::radians(between(0, 360))};
  return {glm::vec4(place, between(0.05f, 0.4f)), spin};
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
  std::vector<Rock> rocks(amount);
  for (Rock& rock : rocks) rock = makeRock();
  GLuint update = glCreateProgram();
  attachShader(update, GL_COMPUTE_SHADER, COMPUTE_SHADER);
  linkProgram(update);

  // [show]
  // Once: the rocks go to binding 0. The matrices at binding 1 start empty, and never leave the
  // GPU.
  GLuint rocksSSBO, matricesSSBO;
  glGenBuffers(1, &rocksSSBO);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, rocksSSBO);
  glBufferData(GL_SHADER_STORAGE_BUFFER, amount * sizeof(Rock), rocks.data(), GL_STATIC_DRAW);
  glGenBuffers(1, &matricesSSBO);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, matricesSSBO);
  glBufferData(GL_SHADER_STORAGE_BUFFER, amount * sizeof(glm::mat4), nullptr, GL_DYNAMIC_COPY);
  // [end]

  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  while (!glfwWindowShouldClose(window)) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    glClearColor(0.04f, 0.05f, 0.08f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // [show]
    // Every frame: write the matrices. Without the barrier, the draw could read them too soon.
    glUseProgram(update);
    glUniform1f(glGetUniformLocation(update, "time"), float(glfwGetTime()));
    glDispatchCompute((amount + 63) / 64, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);

    glUseProgram(program);
    setCamera(program, width, height);
    glBindVertexArray(rockVAO);
    glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_INT, (void*)0, amount);
    // [end]

    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
}
