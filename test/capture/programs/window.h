/* What the test programs share. window.c does not include the recorder. */
#ifdef USE_GLEW
#include <GL/glew.h>
#else
#include <glad/gl.h>
#endif

#ifdef __cplusplus
extern "C" {
#endif

void openWindow(int printsDebugMessages);
GLuint linkProgram(int hasGeometryShader);
/* Prints GL's errors, saves the picture as picture.rgba, and swaps. */
void endFrame(void);

#ifdef __cplusplus
}
#endif
