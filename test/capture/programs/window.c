#include "window.h"

#include <stdio.h>
#include <stdlib.h>

#ifdef USE_SDL
#include <SDL2/SDL.h>
static SDL_Window* window;
#else
#include <GLFW/glfw3.h>
static GLFWwindow* window;
#endif

enum { WIDTH = 320, HEIGHT = 240 };

static void printMessage(GLenum source, GLenum type, GLuint id, GLenum severity, GLsizei length, const char* text, const void* user) {
  (void)source, (void)id, (void)severity, (void)length, (void)user;
  if (type == GL_DEBUG_TYPE_ERROR) {
    puts(text);
  }
}

void openWindow(int printsDebugMessages) {
#ifdef USE_SDL
  SDL_Init(SDL_INIT_VIDEO);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
  window = SDL_CreateWindow("Test", 0, 0, WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
  SDL_GL_CreateContext(window);
#else
  glfwInit();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, printsDebugMessages);
  window = glfwCreateWindow(WIDTH, HEIGHT, "Test", NULL, NULL);
  glfwMakeContextCurrent(window);
#endif
  if (!window) {
    fputs("The window did not open.\n", stderr);
    exit(1);
  }
#ifdef USE_GLEW
  glewInit();
#else
  gladLoadGL(glfwGetProcAddress);
#endif
  if (printsDebugMessages) {
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageCallback(printMessage, NULL);
  }
}

static GLuint attach(GLuint program, GLenum stage, const char* path) {
  char text[4096] = "";
  const char* source = text;
  FILE* file = fopen(path, "r");
  text[fread(text, 1, sizeof text - 1, file)] = '\0';
  fclose(file);
  const GLuint shader = glCreateShader(stage);
  glShaderSource(shader, 1, &source, NULL);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
  return shader;
}

GLuint linkProgram(int hasGeometryShader) {
  const GLuint program = glCreateProgram();
  attach(program, GL_VERTEX_SHADER, "vertex.glsl");
  attach(program, GL_FRAGMENT_SHADER, "fragment.glsl");
  if (hasGeometryShader) {
    attach(program, GL_GEOMETRY_SHADER, "geometry.glsl");
  }
  glLinkProgram(program);
  return program;
}

void endFrame(void) {
  static unsigned char pixels[4 * WIDTH * HEIGHT];
  for (GLenum error; (error = glGetError()) != GL_NO_ERROR;) {
    printf("error %x\n", error);
  }
  puts("frame");
  glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  FILE* file = fopen("picture.rgba", "wb");
  fwrite(pixels, 1, sizeof pixels, file);
  fclose(file);
#ifdef USE_SDL
  SDL_GL_SwapWindow(window);
#else
  glfwSwapBuffers(window);
#endif
}
