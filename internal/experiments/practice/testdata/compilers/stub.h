// Stands in for OpenGL, and prints each call with its bytes. The lines are those of callLog in compilers_test.go.
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <map>
#include <memory>
#include <string>
#include <vector>

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#define GLCall(call) call

// Practice takes names with or without their namespaces, as a file with these two lines does.
using namespace std;
using glm::mat3, glm::mat4, glm::vec2, glm::vec3, glm::vec4, glm::translate, glm::scale, glm::rotate, glm::value_ptr;

struct Instance { glm::vec3 color; glm::mat4 model; };
struct Vertex { glm::vec3 Position, Color; };
struct Mesh { GLuint VAO, VBO; std::vector<GLuint> indices; };
struct Model { std::vector<Mesh> meshes; };
struct GLFWwindow;

namespace stub {
inline GLuint nextName;
inline std::map<std::string, int> locations;
inline int turns;

inline void call(const char* name, std::initializer_list<long> numbers, const void* data = nullptr, long bytes = 0) {
  dprintf(3, "%s", name);
  for (long number : numbers) dprintf(3, " %d", int(number));
  for (long at = 0; data && at + 4 <= bytes; at += 4) dprintf(3, " %.9g", ((const float*)data)[at / 4]);
  dprintf(3, "\n");
}

inline void generate(GLsizei count, GLuint* names) {
  for (int index = 0; index < count; index++) names[index] = nextName++;
}

// Each answer runs in a process of its own, so that none sees what another has changed.
inline void run(int number, void (*setUp)(), int (*answer)()) {
  dprintf(3, "=== %d\n", number);
  if (fork() == 0) {
    ualarm(900000, 0);
    setUp();
    answer();
    _exit(0);
  }
  int status;
  wait(&status);
  if (status != 0) dprintf(3, "\nUNDEFINED\n");
}
}  // namespace stub

struct Shader {
  GLuint ID;
  operator GLuint() const { return ID; }
  void use() const { stub::call("useProgram", {ID}); }
  void setMat4(const std::string&, const glm::mat4& value) const { stub::call("setMat4", {}, &value, 64); }
};

inline GLFWwindow* window;
inline int glfwWindowShouldClose(GLFWwindow*) { return stub::turns++ > 0; }
inline void glfwSwapBuffers(GLFWwindow*) {}
inline void glfwPollEvents() {}

// A call that is not here fails to link, and so ends its answer's process.
extern "C" {
void glGenBuffers(GLsizei count, GLuint* names) { stub::generate(count, names); }
void glGenVertexArrays(GLsizei count, GLuint* names) { stub::generate(count, names); }
void glDeleteBuffers(GLsizei count, const GLuint* names) { for (int i = 0; i < count; i++) stub::call("deleteBuffer", {names[i]}); }
void glDeleteVertexArrays(GLsizei count, const GLuint* names) { for (int i = 0; i < count; i++) stub::call("deleteVertexArray", {names[i]}); }
void glBindVertexArray(GLuint array) { stub::call("bindVertexArray", {array}); }
void glBindBuffer(GLenum target, GLuint buffer) { stub::call("bindBuffer", {target, buffer}); }
void glUseProgram(GLuint program) { stub::call("useProgram", {program}); }
void glBufferData(GLenum target, GLsizeiptr size, const void* data, GLenum usage) { stub::call("bufferData", {target, usage, size}, data, size); }
void glBufferSubData(GLenum target, GLintptr offset, GLsizeiptr size, const void* data) { stub::call("bufferSubData", {target, offset, size}, data, size); }
void glEnableVertexAttribArray(GLuint location) { stub::call("enableVertexAttribArray", {location}); }
void glDisableVertexAttribArray(GLuint location) { stub::call("disableVertexAttribArray", {location}); }
void glVertexAttribDivisor(GLuint location, GLuint divisor) { stub::call("vertexAttribDivisor", {location, divisor}); }
void glVertexAttribPointer(GLuint location, GLint size, GLenum type, GLboolean normalized, GLsizei stride, const void* offset) {
  stub::call("vertexAttribPointer", {location, size, type, normalized != 0, stride, (long)offset});
}
void glDrawArrays(GLenum mode, GLint first, GLsizei count) { stub::call("drawArrays", {mode, first, count}); }
void glDrawArraysInstanced(GLenum mode, GLint first, GLsizei count, GLsizei instances) { stub::call("drawArraysInstanced", {mode, first, count, instances}); }
void glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* offset) { stub::call("drawElements", {mode, count, type, (long)offset}); }
void glDrawElementsInstanced(GLenum mode, GLsizei count, GLenum type, const void* offset, GLsizei instances) {
  stub::call("drawElementsInstanced", {mode, count, type, (long)offset, instances});
}
GLint glGetUniformLocation(GLuint, const GLchar* name) { return stub::locations.count(name) ? stub::locations[name] : -1; }
void glUniformMatrix4fv(GLint location, GLsizei count, GLboolean transpose, const GLfloat* values) {
  stub::call("uniformMatrix4fv", {location, transpose != 0}, values, 64 * count);
}
void glEnable(GLenum) {}
void glClear(GLbitfield) {}
void glDepthFunc(GLenum) {}
void glBlendFuncSeparate(GLenum, GLenum, GLenum, GLenum) {}
GLenum glGetError() { return GL_NO_ERROR; }
}
