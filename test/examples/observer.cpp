// Linked into an example, to watch it from outside. The linker's --wrap sends the example's
// calls here, so that its source needs no hook.
//
// The environment gives the time in SECONDS, a KEY that is held down, and a file for the
// PICTURE. The first frame is described on the standard output, and is also the last.
#include <GL/glew.h>
#include <GLFW/glfw3.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {
int draws;
PFNGLDRAWARRAYSINSTANCEDPROC drawArraysInstanced;
PFNGLDRAWELEMENTSINSTANCEDPROC drawElementsInstanced;
} // namespace

extern "C" {
GLenum __real_glewInit();
void __real_glDrawArrays(GLenum, GLint, GLsizei);
void __real_glDrawElements(GLenum, GLsizei, GLenum, const void*);

double __wrap_glfwGetTime() { return std::atof(std::getenv("SECONDS")); }

int __wrap_glfwGetKey(GLFWwindow*, int key) { return key == *std::getenv("KEY") ? GLFW_PRESS : GLFW_RELEASE; }

// Without multisampling, two renderers' pictures can be compared pixel by pixel.
void __real_glfwWindowHint(int, int);
void __wrap_glfwWindowHint(int hint, int value) { __real_glfwWindowHint(hint, hint == GLFW_SAMPLES ? 0 : value); }

GLenum __wrap_glewInit() {
  GLenum result = __real_glewInit();
  drawArraysInstanced = glDrawArraysInstanced;
  drawElementsInstanced = glDrawElementsInstanced;
  glDrawArraysInstanced = [](auto... args) { draws++, drawArraysInstanced(args...); };
  glDrawElementsInstanced = [](auto... args) { draws++, drawElementsInstanced(args...); };
  return result;
}

void __wrap_glDrawArrays(GLenum mode, GLint first, GLsizei count) {
  draws++;
  __real_glDrawArrays(mode, first, count);
}

void __wrap_glDrawElements(GLenum mode, GLsizei count, GLenum type, const void* offset) {
  draws++;
  __real_glDrawElements(mode, count, type, offset);
}

void __wrap_glfwSwapBuffers(GLFWwindow* window) {
  int width, height;
  glfwGetFramebufferSize(window, &width, &height);
  std::vector<unsigned char> pixels(4 * width * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  std::FILE* file = std::fopen(std::getenv("PICTURE"), "wb");
  for (int row = height - 1; row >= 0; row--) std::fwrite(&pixels[4 * width * row], 4, width, file);
  std::fclose(file);
  std::printf(R"({"width": %d, "height": %d, "draws": %d, "error": %u})", width, height, draws, glGetError());
  glfwSetWindowShouldClose(window, GLFW_TRUE);
}
}
