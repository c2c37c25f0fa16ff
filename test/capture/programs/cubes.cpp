// A ring of cubes, each with a draw of its own. A test puts the Lab's instanced version into the .inc files.
#include <cstdlib>
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <vector>

#include "window.h"
#include "instancing_capture.h"

// In mesh.cpp, which has only the include.
GLuint makeCube();
void drawCube();

int main(int count, char** arguments) {
  const int amount = count > 2 ? std::atoi(arguments[2]) : 40;
  openWindow(0);
  const GLuint program = linkProgram(0);
  const GLuint VAO = makeCube();
#include "once.inc"

  const glm::mat4 view = glm::perspective(0.8f, 4.0f / 3, 0.1f, 50.0f) * glm::lookAt(glm::vec3(0, 5, 9), glm::vec3(0), glm::vec3(0, 1, 0));
  glUseProgram(program);
  glUniformMatrix4fv(glGetUniformLocation(program, "view"), 1, GL_FALSE, &view[0][0]);
  glEnable(GL_DEPTH_TEST);
  for (int frame = 0; frame < 4; frame++) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glBindVertexArray(VAO);
#include "beforeLoop.inc"
    for (int index = 0; index < amount; index++) {
      const float turn = 6.2832f * float(index) / float(amount);
      const glm::mat4 model = glm::translate(glm::rotate(glm::mat4(1), turn, glm::vec3(0, 1, 0)), glm::vec3(4, 0, 0));
      const glm::vec3 color = 0.6f + 0.4f * glm::sin(turn + glm::vec3(0, 2, 4));
      const int height = 1 + index % 3;
#ifdef INSTANCED
#include "inLoop.inc"
#else
      glUniformMatrix4fv(glGetUniformLocation(program, "model"), 1, GL_FALSE, &model[0][0]);
      glUniform3fv(glGetUniformLocation(program, "color"), 1, &color[0]);
      glUniform1i(glGetUniformLocation(program, "height"), height);
      drawCube();
#endif
    }
#include "afterLoop.inc"
    instancingCaptureFrame();
    endFrame();
  }
}
