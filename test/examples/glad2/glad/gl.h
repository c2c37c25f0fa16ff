// Declares what GLAD 2 does for a core profile. The functions are libGL's own.
#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

typedef void (*GLADapiproc)();
typedef GLADapiproc (*GLADloadfunc)(const char* name);
inline int gladLoadGL(GLADloadfunc load) { return load("glClear") != nullptr; }
