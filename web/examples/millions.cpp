// A million rocks. Instancing saves draw calls but no vertex work, so this program also skips what
// is out of view, and draws distant rocks as points.
//
// Build and run it (on Debian or Ubuntu, apt install g++ libglfw3-dev libglew-dev libglm-dev):
//   g++ -std=c++17 millions.cpp -lglfw -lGLEW -lGL && ./a.out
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

const int SECTORS = 128, BANDS = 8, CELLS = SECTORS * BANDS;
const int ROCKS_PER_CELL = 1000;
const float CELL_RADIUS = 7.5f; // a sphere this large holds a whole cell
const float MESH_DISTANCE = 60.0f;

// [show]
// A rock is 16 bytes, not 64: its position and its scale. Its rotation is computed from its position.
const char* MESH_SHADER = R"(#version 330 core
layout (location = 0) in vec3 aPos;
layout (location = 1) in vec3 aNormal;
layout (location = 3) in vec4 aRock;
uniform mat4 viewProjection;
out vec3 color;
void main() {
  vec3 axis = normalize(sin(40.0 * aRock.xyz));
  mat3 halfTurn = 2.0 * outerProduct(axis, axis) - mat3(1.0);
  gl_Position = viewProjection * vec4(aRock.xyz + halfTurn * aPos * aRock.w, 1.0);
  float sunlight = max(dot(halfTurn * aNormal, vec3(0.8, 0.48, 0.36)), 0.0);
  color = vec3(0.9, 0.78, 0.66) * (0.15 + sunlight);
}
)";
// [end]

// A distant rock is a single vertex: no instancing needed.
const char* POINT_SHADER = R"(#version 330 core
layout (location = 0) in vec4 aRock;
uniform mat4 viewProjection;
uniform float focalLength;
out vec3 color;
void main() {
  gl_Position = viewProjection * vec4(aRock.xyz, 1.0);
  gl_PointSize = max(1.6 * aRock.w * focalLength / gl_Position.w, 1.0);
  color = vec3(0.9, 0.78, 0.66) * (0.45 + 0.2 * sin(40.0 * aRock.x));
}
)";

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
  GLFWwindow* window = glfwCreateWindow(800, 600, "millions", nullptr, nullptr);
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

glm::vec3 placeOnRing(float sector, float band, float height) {
  float angle = glm::radians(360.0f * sector / SECTORS), radius = 125 + 50 * band / BANDS;
  return {radius * std::sin(angle), height, radius * std::cos(angle)};
}

// Whether a cell reaches into the view. Its centre is in view space.
bool inView(glm::vec3 centre, glm::vec2 slope) {
  return std::abs(centre.x) < -centre.z * slope.x + CELL_RADIUS * std::hypot(1.0f, slope.x) &&
         std::abs(centre.y) < -centre.z * slope.y + CELL_RADIUS * std::hypot(1.0f, slope.y);
}

int main() {
  GLFWwindow* window = openWindow();
  GLuint meshProgram = makeProgram(MESH_SHADER);
  GLuint pointProgram = makeProgram(POINT_SHADER);
  GLuint rockVAO = makeRockVAO();

  // The ring is cut into cells, and each cell's rocks lie together in the buffer.
  std::vector<glm::vec3> centres;
  std::vector<glm::vec4> rocks;
  for (int cell = 0; cell < CELLS; cell++) {
    float sector = float(cell / BANDS), band = float(cell % BANDS);
    centres.push_back(placeOnRing(sector + 0.5f, band + 0.5f, 0));
    for (int rock = 0; rock < ROCKS_PER_CELL; rock++) {
      glm::vec4 drawn{between(0, 1), between(0, 1), between(-4, 4), between(0.02f, 0.12f)};
      rocks.emplace_back(placeOnRing(sector + drawn.x, band + drawn.y, drawn.z), drawn.w);
    }
  }

  // One buffer, read per instance by the meshes and per vertex by the points.
  GLuint rocksVBO, pointsVAO;
  glGenBuffers(1, &rocksVBO);
  glBindBuffer(GL_ARRAY_BUFFER, rocksVBO);
  glBufferData(GL_ARRAY_BUFFER, rocks.size() * sizeof(glm::vec4), rocks.data(), GL_STATIC_DRAW);
  glBindVertexArray(rockVAO);
  glEnableVertexAttribArray(3);
  glVertexAttribDivisor(3, 1);
  glGenVertexArrays(1, &pointsVAO);
  glBindVertexArray(pointsVAO);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(glm::vec4), (void*)0);

  glEnable(GL_PROGRAM_POINT_SIZE);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  while (!glfwWindowShouldClose(window)) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    glClearColor(0.04f, 0.05f, 0.08f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // The camera flies around just above the belt's outer edge.
    float aspect = float(std::max(width, 1)) / float(std::max(height, 1));
    glm::vec2 slope = std::tan(glm::radians(22.5f)) * glm::vec2(aspect, 1);
    float focalLength = float(height) / 2 / slope.y;
    glm::mat4 view = glm::translate(glm::mat4(1.0f), glm::vec3(0, 25, -195));
    view = glm::rotate(view, glm::radians(11.0f), glm::vec3(1, 0, 0));
    view = glm::rotate(view, glm::radians(2.0f * float(glfwGetTime())), glm::vec3(0, 1, 0));
    glm::mat4 camera = glm::perspective(glm::radians(45.0f), aspect, 1.0f, 1000.0f) * view;
    for (GLuint program : {meshProgram, pointProgram}) {
      glUseProgram(program);
      GLint location = glGetUniformLocation(program, "viewProjection");
      glUniformMatrix4fv(location, 1, GL_FALSE, glm::value_ptr(camera));
    }
    glUniform1f(glGetUniformLocation(pointProgram, "focalLength"), focalLength);

    // [show]
    // Every frame: the CPU looks at 1,024 cells, never at rocks.
    std::vector<int> nearCells;
    glUseProgram(pointProgram);
    glBindVertexArray(pointsVAO);
    for (int cell = 0; cell < CELLS; cell++) {
      glm::vec3 centre(view * glm::vec4(centres[cell], 1.0f));
      if (!inView(centre, slope)) continue;
      if (glm::length(centre) < MESH_DISTANCE) {
        nearCells.push_back(cell);
        continue;
      }
      // A point is never smaller than a pixel. Where rocks are smaller than that, draw only some of them.
      float pixels = 0.12f * focalLength / glm::length(centre);
      float share = std::min(pixels * pixels, 1.0f);
      glDrawArrays(GL_POINTS, cell * ROCKS_PER_CELL, int(share * ROCKS_PER_CELL));
    }

    // OpenGL 3.3 has no base instance, so the pointer moves instead.
    glUseProgram(meshProgram);
    glBindVertexArray(rockVAO);
    glBindBuffer(GL_ARRAY_BUFFER, rocksVBO);
    for (int cell : nearCells) {
      std::size_t offset = cell * ROCKS_PER_CELL * sizeof(glm::vec4);
      glVertexAttribPointer(3, 4, GL_FLOAT, GL_FALSE, sizeof(glm::vec4), (void*)offset);
      glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_INT, (void*)0, ROCKS_PER_CELL);
    }
    // [end]

    glfwSwapBuffers(window);
    glfwPollEvents();
  }
  glfwTerminate();
}
