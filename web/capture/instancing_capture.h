/* instancing_capture.h records one frame of an OpenGL program, for "Your program" in the Instancing Lab.
 *
 *   #include <glad/glad.h>            or GLAD 2, or GLEW
 *   #include "instancing_capture.h"   straight after it
 *   ...
 *   instancingCaptureFrame();         once in each frame, before you swap the buffers
 *
 * It writes instancing-capture.json to the working folder, and sends nothing anywhere.
 * To record a later frame too, call instancingCaptureAgain(), for example when a key is pressed.
 * If other files of yours draw, put the include into them as well.
 *
 * It needs C99 or C++11, and OpenGL 3.3 or later. All its other names start with icap_ or ICAP_.
 * It is under the MIT licence. The manual's page "The capture format" describes the file that it writes.
 */
#ifndef INSTANCING_CAPTURE_H
#define INSTANCING_CAPTURE_H

#ifndef GL_VERTEX_ATTRIB_ARRAY_DIVISOR
#error "Include instancing_capture.h after GLAD or GLEW, set up for OpenGL 3.3 or later."
#endif

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4996) /* fopen */
#endif

#ifdef _WIN32
#define ICAP_CALL __stdcall
#define ICAP_SHARED __declspec(selectany)
#else
#define ICAP_CALL
#define ICAP_SHARED __attribute__((weak))
#endif

#ifdef __cplusplus
extern "C" {
#endif

enum {
  ICAP_MOST_DRAWS = 100000,
  ICAP_MOST_INSTANCES = 1000000,
  /* The Lab reads 128 MiB. The rest is room for the lists that have limits of their own. */
  ICAP_MOST_BYTES = 120 << 20,
  /* Positions and buffers leave this much for the state of later draws. */
  ICAP_RESERVED_BYTES = 4 << 20,
  ICAP_MOST_TEXT = 1 << 20,
  ICAP_MOST_ERRORS = 32,
  ICAP_MOST_BUILDS = 4,
  ICAP_MOST_UPLOADS = 5000,
  ICAP_MOST_QUERIES = 4096,
  ICAP_MOST_FRAMES = 600,
  /* GL cannot list its objects, so the recorder tries the numbers up to this. */
  ICAP_MOST_OBJECTS = 1024,
  /* A mapped buffer changes with no call, so buffers are read again at every draw, up to this much. */
  ICAP_MOST_READ_AGAIN = 256 << 20,
  ICAP_LOCATIONS = 16,
  ICAP_POSITION_BYTES = 16
};

/* A loader for OpenGL 3.3 does not have these. */
enum {
  ICAP_DEBUG_OUTPUT = 0x92E0,
  ICAP_TRANSFORM_FEEDBACK_BINDING = 0x8E25,
  ICAP_VERTEX_ATTRIB_BINDING = 0x82D4,
  ICAP_VERTEX_ATTRIB_RELATIVE_OFFSET = 0x82D5,
  ICAP_VERTEX_BINDING_DIVISOR = 0x82D6,
  ICAP_VERTEX_BINDING_OFFSET = 0x82D7,
  ICAP_VERTEX_BINDING_STRIDE = 0x82D8
};

/* ---- Bytes, JSON and a table ---- */

typedef struct {
  char* data;
  size_t size, room;
} icap_bytes;

static inline void* icap_resize(void* memory, size_t size) {
  memory = realloc(memory, size);
  if (!memory) {
    fputs("instancing_capture.h: out of memory\n", stderr);
    abort();
  }
  return memory;
}

/* Gives the new bytes, which are zero. One more zero follows them, so that text is always ended. */
static inline void* icap_grow(icap_bytes* bytes, size_t more) {
  if (bytes->size + more >= bytes->room) {
    bytes->room = bytes->size + more + bytes->size / 2 + 64;
    bytes->data = (char*)icap_resize(bytes->data, bytes->room);
  }
  bytes->size += more;
  return memset(bytes->data + bytes->size - more, 0, more + 1);
}

static inline void icap_free(icap_bytes* bytes) {
  free(bytes->data);
  memset(bytes, 0, sizeof *bytes);
}

static inline void icap_add(icap_bytes* bytes, const void* data, size_t size) {
  if (size > 0) {
    memcpy(icap_grow(bytes, size), data, size);
  }
}

static inline void icap_put(icap_bytes* json, const char* text) { icap_add(json, text, strlen(text)); }

/* Starts a member with a name, or with NULL an item of a list. */
static inline void icap_member(icap_bytes* json, const char* name) {
  if (json->size > 0 && !strchr("{[", json->data[json->size - 1])) {
    icap_put(json, ",");
  }
  if (name) {
    icap_put(json, "\"");
    icap_put(json, name);
    icap_put(json, "\":");
  }
}

static inline void icap_open(icap_bytes* json, const char* name, const char* bracket) {
  icap_member(json, name);
  icap_put(json, bracket);
}

static inline void icap_digits(icap_bytes* json, uint64_t number) {
  if (number >= 10) {
    icap_digits(json, number / 10);
  }
  icap_add(json, &"0123456789"[number % 10], 1);
}

static inline void icap_number(icap_bytes* json, const char* name, int64_t number) {
  icap_open(json, name, number < 0 ? "-" : "");
  icap_digits(json, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

static inline void icap_flag(icap_bytes* json, const char* name, int on) {
  if (on) {
    icap_open(json, name, "true");
  }
}

static inline void icap_escaped(icap_bytes* json, const char* text) {
  for (size_t at = 0; text[at] && at < ICAP_MOST_TEXT; at++) {
    const unsigned char letter = (unsigned char)text[at];
    if (letter == '\n') {
      icap_put(json, "\\n");
    } else if (letter < ' ' || letter == '"' || letter == '\\') {
      icap_put(json, "\\u00");
      icap_add(json, &"0123456789abcdef"[letter / 16], 1);
      icap_add(json, &"0123456789abcdef"[letter % 16], 1);
    } else {
      icap_add(json, &letter, 1);
    }
  }
}

static inline void icap_string(icap_bytes* json, const char* name, const char* text) {
  if (text) {
    icap_open(json, name, "\"");
    icap_escaped(json, text);
    icap_put(json, "\"");
  }
}

static inline size_t icap_base64_size(size_t size) { return (size + 2) / 3 * 4; }

static inline void icap_base64(icap_bytes* json, const char* name, const icap_bytes* bytes) {
  const char* const digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  const unsigned char* const data = (const unsigned char*)bytes->data;
  icap_open(json, name, "\"");
  char* out = (char*)icap_grow(json, icap_base64_size(bytes->size));
  for (size_t at = 0; at < bytes->size; at += 3) {
    const size_t left = bytes->size - at;
    const int group = data[at] << 16 | (left > 1 ? data[at + 1] << 8 : 0) | (left > 2 ? data[at + 2] : 0);
    *out++ = digits[group >> 18];
    *out++ = digits[group >> 12 & 63];
    *out++ = left > 1 ? digits[group >> 6 & 63] : '=';
    *out++ = left > 2 ? digits[group & 63] : '=';
  }
  icap_put(json, "\"");
}

static inline void icap_list(icap_bytes* json, const char* name, const icap_bytes* items) {
  icap_open(json, name, "[");
  icap_add(json, items->data, items->size);
  icap_put(json, "]");
}

/* FNV-1a, continued from an earlier digest or from 0. */
static inline uint64_t icap_digest(uint64_t digest, const void* data, size_t size) {
  digest ^= 0xcbf29ce484222325u;
  for (size_t at = 0; at < size; at++) {
    digest = (digest ^ ((const unsigned char*)data)[at]) * 0x100000001b3u;
  }
  return digest;
}

/* What is known under a key: a file and a line, a name, or a place in a list plus 1. */
typedef struct {
  uint64_t key;
  const char* text;
  int number;
} icap_note;

typedef struct {
  icap_note* notes;
  size_t count, room;
} icap_table;

static inline icap_note* icap_slot(const icap_table* table, uint64_t key) {
  size_t at = (size_t)(key % table->room);
  while (table->notes[at].key && table->notes[at].key != key) {
    at = (at + 1) % table->room;
  }
  return &table->notes[at];
}

/* The note is empty the first time, and is valid until the next look-up. */
static inline icap_note* icap_look_up(icap_table* table, uint64_t key) {
  if (2 * table->count >= table->room) {
    const icap_table old = *table;
    table->room = 2 * old.room + 127;
    table->notes = (icap_note*)memset(icap_resize(NULL, table->room * sizeof(icap_note)), 0, table->room * sizeof(icap_note));
    for (size_t at = 0; at < old.room; at++) {
      if (old.notes[at].key) {
        *icap_slot(table, old.notes[at].key) = old.notes[at];
      }
    }
    free(old.notes);
  }
  icap_note* const note = icap_slot(table, key | 1);
  table->count += note->key == 0;
  note->key = key | 1;
  return note;
}

typedef enum {
  ICAP_BUFFER_NAME,
  ICAP_ARRAY_NAME,
  ICAP_UPLOAD_AT,
  ICAP_UPLOAD_BYTES,
  ICAP_POINTER_AT,
  ICAP_DIVISOR_AT,
  ICAP_ENABLE_AT,
  ICAP_SOURCES,
  ICAP_BUILT,
  ICAP_PROGRAM,
  ICAP_SNAPSHOT,
  ICAP_ERROR
} icap_topic;

static inline icap_note* icap_about(icap_table* table, icap_topic topic, uint64_t object, uint64_t part) {
  const uint64_t words[] = {(uint64_t)topic, object, part};
  return icap_look_up(table, icap_digest(0, words, sizeof words));
}

/* Writes "main.cpp:12". The folders of a path may say who you are, so they are left out. */
static inline void icap_site(icap_bytes* json, const char* name, const icap_note* site) {
  if (site->text) {
    const char* base = site->text + strlen(site->text);
    while (base > site->text && !strchr("/\\", base[-1])) {
      base--;
    }
    icap_open(json, name, "\"");
    icap_escaped(json, base);
    icap_put(json, ":");
    icap_digits(json, (uint64_t)site->number);
    icap_put(json, "\"");
  }
}

/* ---- The recorder's state, which all the files of a program share ---- */

typedef struct {
  GLenum mode;
  /* A vertex, or with an indexType a byte of the index buffer. */
  int64_t first;
  GLsizei count;
  GLenum indexType;
  GLsizei instances;
  GLint baseVertex;
  GLuint baseInstance;
  /* "indirect" or "multi", if the numbers above are not known. */
  const char* unrecorded;
} icap_draw;

/* The bytes of a buffer at a draw. */
typedef struct {
  GLuint id;
  int64_t size;
  icap_bytes bytes;
  int hasBytes, writes;
  icap_note uploadAt;
} icap_snapshot;

typedef struct {
  GLenum stage;
  icap_bytes source;
} icap_shader;

/* One uniform, or one element of an array of them. */
typedef struct {
  GLint location, inCopy;
  GLenum type;
} icap_uniform;

typedef struct {
  /* The copy has only the vertex shader, and writes gl_Position to a buffer. It is 0 if there is none. */
  GLuint copy;
  unsigned readLocations;
  icap_bytes uniforms;
} icap_program;

/* The frame that is being recorded. The lists in JSON have no brackets yet. */
typedef struct {
  icap_bytes programsJSON, drawsJSON, orderJSON, errorsJSON, seen, uniforms, positions;
  /* Arrays of icap_program, icap_snapshot and GLuint. A draw that could have no query has 0. */
  icap_bytes programs, snapshots, queries;
  icap_table table;
  int draws, states, traced, errors, lacksDraws, wasSaved;
  size_t bytes, readAgain;
  GLuint feedback;
  size_t feedbackUsed, feedbackRoom;

  /* The draw that is being made. Its JSON is not closed yet. */
  icap_bytes draw;
  int isOpen, program, indices;
} icap_frame;

typedef void (*icap_function)(void);

typedef struct {
  icap_function real[48], hook[48];
  /* The address of errno tells threads apart. */
  const int* thread;
  int isInside, isDone, hasWritten, isStarted, hasDebugOutput, hasBindings, hasFeedbackObjects, wasDebugging;
  int frame, firstFrame, writes, uploads, errors, builds;

  /* The call that is being made. */
  const char* call;
  icap_note site;
  const char* argument;

  /* The errors that were taken from GL and have to go back, and those that went back last time. */
  GLenum held[8], returned[8];
  int heldCount, returnedCount;

  icap_table table;
  /* An array of icap_shader. Each program's shaders end with one of stage 0. */
  icap_bytes shaders;
  icap_bytes errorsJSON, buildsJSON, uploadsJSON;
  icap_frame recorded;
} icap_recorder;

#ifdef __cplusplus
ICAP_SHARED icap_recorder icap = {};
#else
ICAP_SHARED icap_recorder icap = {.thread = NULL};
#endif

/* The first frame is recorded in case no other follows, and the third takes its place. */
static inline int icap_is_recording(void) { return icap.frame == 0 || icap.frame >= icap.firstFrame + 2; }

static inline int icap_fits(size_t bytes) { return icap.recorded.bytes + bytes <= ICAP_MOST_BYTES; }

static inline GLint icap_get(GLenum name) {
  GLint value = 0;
  glGetIntegerv(name, &value);
  return value;
}

static inline int icap_supports(int version, const char* extension) {
  int found = 10 * icap_get(GL_MAJOR_VERSION) + icap_get(GL_MINOR_VERSION) >= version;
  for (GLint index = icap_get(GL_NUM_EXTENSIONS); index-- > 0 && !found;) {
    found = strcmp((const char*)glGetStringi(GL_EXTENSIONS, (GLuint)index), extension) == 0;
  }
  return found;
}

/* ---- Errors. The program's own glGetError must still see each, and none of the recorder's. ---- */

static inline int icap_has(const GLenum* codes, int count, GLenum code) {
  while (count > 0 && codes[count - 1] != code) {
    count--;
  }
  return count > 0;
}

/* With no call, the error is of some call that the recorder does not see, before the site. */
static inline void icap_note_error(GLenum code, const char* call, int isDraw) {
  icap_frame* const frame = &icap.recorded;
  icap_bytes* const json = isDraw ? &frame->errorsJSON : &icap.errorsJSON;
  int* const count = isDraw ? &frame->errors : &icap.errors;
  const uint64_t where = icap_digest((uint64_t)icap.site.number, icap.call, strlen(icap.call));
  icap_note* const earlier = icap_about(isDraw ? &frame->table : &icap.table, ICAP_ERROR, code, where + !call);
  if (earlier->number++ > 0 || *count == ICAP_MOST_ERRORS) {
    return;
  }
  ++*count;
  icap_open(json, NULL, "{");
  icap_number(json, "code", code);
  icap_string(json, "call", call);
  icap_site(json, "at", &icap.site);
  icap_flag(json, "beforeStart", !icap.isStarted);
  if (isDraw) {
    icap_number(json, "draw", frame->draws - !frame->isOpen);
  }
  icap_put(json, "}");
}

static inline int icap_take_errors(const char* call, int isDraw) {
  int taken = 0;
  for (GLenum code; taken < 8 && (code = glGetError()) != GL_NO_ERROR; taken++) {
    const int isOld = !call && icap_has(icap.returned, icap.returnedCount, code);
    if (!isOld && (!isDraw || icap_is_recording())) {
      icap_note_error(code, call, isDraw);
    }
    if (icap.heldCount < 8 && !icap_has(icap.held, icap.heldCount, code)) {
      icap.held[icap.heldCount++] = code;
    }
  }
  return taken;
}

/* Says whether one of the recorder's own calls has failed since it was last asked. */
static inline int icap_failed(void) {
  int failures = 0;
  while (failures < 8 && glGetError() != GL_NO_ERROR) {
    failures++;
  }
  return failures > 0;
}

/* GL has no call that sets an error, so this makes a harmless call that fails in the same way. */
static inline void icap_raise(GLenum code) {
  if (code == GL_INVALID_ENUM) {
    glEnable(0);
  } else if (code == GL_INVALID_VALUE) {
    glViewport(0, 0, -1, -1);
  } else if (code == GL_INVALID_FRAMEBUFFER_OPERATION) {
    const GLuint bound = (GLuint)icap_get(GL_DRAW_FRAMEBUFFER_BINDING);
    GLuint empty = 0;
    glGenFramebuffers(1, &empty);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, empty);
    glClear(GL_COLOR_BUFFER_BIT);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, bound);
    glDeleteFramebuffers(1, &empty);
  } else {
    glBeginQuery(GL_SAMPLES_PASSED, 0);
  }
}

/* A debug callback must not hear of the recorder's own calls. */
static inline void icap_mute(void) {
  icap.wasDebugging = icap.hasDebugOutput && glIsEnabled(ICAP_DEBUG_OUTPUT);
  if (icap.wasDebugging) {
    glDisable(ICAP_DEBUG_OUTPUT);
  }
}

static inline void icap_unmute(void) {
  icap_failed();
  if (icap.wasDebugging) {
    glEnable(ICAP_DEBUG_OUTPUT);
  }
}

static inline int icap_is_watching(void) {
  return !icap.isDone && (!icap.thread || icap.thread == &errno) && !icap.isInside;
}

/* Begins the recorder's work round one of the program's calls, unless there is none to do. */
static inline int icap_enter(const char* call) {
  if (!icap_is_watching()) {
    return 0;
  }
  icap.thread = &errno;
  icap.isInside = 1;
  icap.call = call;
  icap_take_errors(NULL, 0);
  if (!icap.isStarted) {
    icap.isStarted = 1;
    icap.hasDebugOutput = icap_supports(43, "GL_KHR_debug");
    icap.hasBindings = icap_supports(43, "GL_ARB_vertex_attrib_binding");
    icap.hasFeedbackObjects = icap_supports(40, "GL_ARB_transform_feedback2");
  }
  icap_mute();
  return 1;
}

static inline void icap_leave(void) {
  icap_failed();
  for (int index = 0; index < icap.heldCount; index++) {
    icap_raise(icap.returned[index] = icap.held[index]);
  }
  if (icap.wasDebugging) {
    glEnable(ICAP_DEBUG_OUTPUT);
  }
  icap.returnedCount = icap.heldCount;
  icap.heldCount = icap.isInside = 0;
  icap.site.text = icap.argument = NULL;
}

/* ---- The set-up: names, lines, uploads and shaders ---- */

static inline void icap_note_name(icap_topic topic, GLuint object) {
  icap_note* const name = icap_about(&icap.table, topic, object, 0);
  if (!name->text) {
    name->text = icap.argument;
  }
}

static inline void icap_note_site(icap_topic topic, GLuint object, GLuint part) {
  icap_note* const note = icap_about(&icap.table, topic, object, part);
  note->text = icap.site.text;
  note->number = icap.site.number;
}

static inline void icap_note_location(icap_topic topic, GLuint location) {
  icap_note_site(topic, (GLuint)icap_get(GL_VERTEX_ARRAY_BINDING), location);
}

/* It is 0 for a target that no vertex array reads. */
static inline GLuint icap_bound(GLenum target) {
  if (target == GL_ARRAY_BUFFER) {
    return (GLuint)icap_get(GL_ARRAY_BUFFER_BINDING);
  }
  return target == GL_ELEMENT_ARRAY_BUFFER ? (GLuint)icap_get(GL_ELEMENT_ARRAY_BUFFER_BINDING) : 0;
}

/* An offset of -1 stands for a call that gives the buffer its size. */
static inline void icap_note_upload(GLuint buffer, GLintptr offset, GLsizeiptr size, const void* data) {
  icap_bytes* const json = &icap.uploadsJSON;
  icap.writes++;
  if (offset < 0) {
    icap_note_site(ICAP_UPLOAD_AT, buffer, 0);
    icap_about(&icap.table, ICAP_UPLOAD_BYTES, buffer, 0)->number = size < INT32_MAX ? (int)size : INT32_MAX;
  }
  if (buffer && data && icap.uploads++ < ICAP_MOST_UPLOADS) {
    icap_open(json, NULL, "{");
    icap_number(json, "frame", icap.frame + 1);
    icap_number(json, "buffer", buffer);
    icap_number(json, "bytes", size);
    icap_number(json, "digest", (int64_t)(icap_digest((uint64_t)(offset < 0 ? 0 : offset), data, (size_t)size) >> 33));
    icap_site(json, "at", &icap.site);
    icap_put(json, "}");
  }
}

static inline GLint icap_of_shader(GLuint shader, GLenum name) {
  GLint value = 0;
  glGetShaderiv(shader, name, &value);
  return value;
}

static inline GLint icap_of_program(GLuint program, GLenum name) {
  GLint value = 0;
  glGetProgramiv(program, name, &value);
  return value;
}

static inline icap_bytes icap_source(GLuint shader) {
  const GLint length = icap_of_shader(shader, GL_SHADER_SOURCE_LENGTH) + 1;
  icap_bytes source = {NULL, 0, 0};
  glGetShaderSource(shader, length, NULL, (char*)icap_grow(&source, (size_t)length));
  return source;
}

/* Notes a shader or a program that did not build, once. */
static inline void icap_note_build(GLuint object) {
  const int isShader = glIsShader(object);
  icap_bytes* const json = &icap.buildsJSON;
  char log[4096] = "";
  if (isShader && !icap_of_shader(object, GL_COMPILE_STATUS)) {
    glGetShaderInfoLog(object, sizeof log, NULL, log);
  } else if (glIsProgram(object) && !icap_of_program(object, GL_LINK_STATUS)) {
    glGetProgramInfoLog(object, sizeof log, NULL, log);
  }
  if (!log[0] || icap.builds == ICAP_MOST_BUILDS || icap_about(&icap.table, ICAP_BUILT, object, 0)->number++) {
    return;
  }
  icap.builds++;
  icap_open(json, NULL, "{");
  icap_string(json, "log", log);
  icap_site(json, "at", &icap.site);
  if (isShader) {
    icap_bytes source = icap_source(object);
    icap_number(json, "stage", icap_of_shader(object, GL_SHADER_TYPE));
    icap_string(json, "source", source.data);
    icap_free(&source);
  }
  icap_put(json, "}");
}

/* Many programs detach their shaders after linking, and GL then no longer has the source. */
static inline void icap_note_sources(GLuint program) {
  GLuint shaders[16];
  GLsizei count = 0;
  glGetAttachedShaders(program, 16, &count, shaders);
  icap_about(&icap.table, ICAP_SOURCES, program, 0)->number = (int)(icap.shaders.size / sizeof(icap_shader)) + 1;
  icap_about(&icap.recorded.table, ICAP_PROGRAM, program, 0)->number = 0;
  for (GLsizei index = 0; index < count; index++) {
    const icap_shader shader = {(GLenum)icap_of_shader(shaders[index], GL_SHADER_TYPE), icap_source(shaders[index])};
    icap_add(&icap.shaders, &shader, sizeof shader);
  }
  icap_grow(&icap.shaders, sizeof(icap_shader));
}

static inline const icap_shader* icap_shaders(GLuint program) {
  if (!icap_about(&icap.table, ICAP_SOURCES, program, 0)->number) {
    icap_note_sources(program);
  }
  return (const icap_shader*)(void*)icap.shaders.data + icap_about(&icap.table, ICAP_SOURCES, program, 0)->number - 1;
}

/* ---- Programs and their uniforms ---- */

typedef struct {
  GLenum type;
  /* 'f', 'i' or 'u' */
  char kind;
  int columns, rows;
  /* For a sampler, the query that gives its texture. */
  GLenum binding;
} icap_type;

static inline icap_type icap_type_of(GLenum type) {
  static const icap_type types[] = {
      {GL_FLOAT, 'f', 1, 1, 0},
      {GL_FLOAT_VEC2, 'f', 1, 2, 0},
      {GL_FLOAT_VEC3, 'f', 1, 3, 0},
      {GL_FLOAT_VEC4, 'f', 1, 4, 0},
      {GL_FLOAT_MAT2, 'f', 2, 2, 0},
      {GL_FLOAT_MAT2x3, 'f', 2, 3, 0},
      {GL_FLOAT_MAT2x4, 'f', 2, 4, 0},
      {GL_FLOAT_MAT3x2, 'f', 3, 2, 0},
      {GL_FLOAT_MAT3, 'f', 3, 3, 0},
      {GL_FLOAT_MAT3x4, 'f', 3, 4, 0},
      {GL_FLOAT_MAT4x2, 'f', 4, 2, 0},
      {GL_FLOAT_MAT4x3, 'f', 4, 3, 0},
      {GL_FLOAT_MAT4, 'f', 4, 4, 0},
      {GL_INT_VEC2, 'i', 1, 2, 0},
      {GL_INT_VEC3, 'i', 1, 3, 0},
      {GL_INT_VEC4, 'i', 1, 4, 0},
      {GL_BOOL_VEC2, 'i', 1, 2, 0},
      {GL_BOOL_VEC3, 'i', 1, 3, 0},
      {GL_BOOL_VEC4, 'i', 1, 4, 0},
      {GL_UNSIGNED_INT, 'u', 1, 1, 0},
      {GL_UNSIGNED_INT_VEC2, 'u', 1, 2, 0},
      {GL_UNSIGNED_INT_VEC3, 'u', 1, 3, 0},
      {GL_UNSIGNED_INT_VEC4, 'u', 1, 4, 0},
      {GL_SAMPLER_2D, 'i', 1, 1, GL_TEXTURE_BINDING_2D},
      {GL_SAMPLER_3D, 'i', 1, 1, GL_TEXTURE_BINDING_3D},
      {GL_SAMPLER_CUBE, 'i', 1, 1, GL_TEXTURE_BINDING_CUBE_MAP},
      {GL_SAMPLER_2D_ARRAY, 'i', 1, 1, GL_TEXTURE_BINDING_2D_ARRAY},
  };
  for (size_t index = 0; index < sizeof types / sizeof *types; index++) {
    if (types[index].type == type) {
      return types[index];
    }
  }
  /* An int, a bool or another sampler. A double then fails to be copied, and the draw gets no positions. */
  const icap_type other = {type, 'i', 1, 1, 0};
  return other;
}

static inline void icap_copy_uniform(GLuint program, const icap_uniform* uniform) {
  const icap_type type = icap_type_of(uniform->type);
  if (type.kind == 'i') {
    const PFNGLUNIFORM1IVPROC set[] = {glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    GLint values[16];
    glGetUniformiv(program, uniform->location, values);
    set[type.rows - 1](uniform->inCopy, 1, values);
  } else if (type.kind == 'u') {
    const PFNGLUNIFORM1UIVPROC set[] = {glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
    GLuint values[4];
    glGetUniformuiv(program, uniform->location, values);
    set[type.rows - 1](uniform->inCopy, 1, values);
  } else {
    const PFNGLUNIFORM1FVPROC set[] = {glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    const PFNGLUNIFORMMATRIX2FVPROC setMatrix[3][3] = {{glUniformMatrix2fv, glUniformMatrix2x3fv, glUniformMatrix2x4fv},
                                                       {glUniformMatrix3x2fv, glUniformMatrix3fv, glUniformMatrix3x4fv},
                                                       {glUniformMatrix4x2fv, glUniformMatrix4x3fv, glUniformMatrix4fv}};
    GLfloat values[16];
    glGetUniformfv(program, uniform->location, values);
    if (type.columns == 1) {
      set[type.rows - 1](uniform->inCopy, 1, values);
    } else {
      setMatrix[type.columns - 2][type.rows - 2](uniform->inCopy, 1, GL_FALSE, values);
    }
  }
}

/* Gives 0 if a later stage moves the vertices, or if a second run could change what the program draws. */
static inline GLuint icap_begin_copy(const icap_shader* shaders) {
  int vertexShaders = 0;
  for (const icap_shader* shader = shaders; shader->stage; shader++) {
    const char* const source = shader->source.data;
    const int isVertex = shader->stage == GL_VERTEX_SHADER;
    if ((!isVertex && shader->stage != GL_FRAGMENT_SHADER) || strstr(source, "subroutine") ||
        (isVertex && (strstr(source, "atomic") || strstr(source, "imageStore")))) {
      return 0;
    }
    vertexShaders += isVertex;
  }
  const GLuint copy = vertexShaders > 0 ? glCreateProgram() : 0;
  for (const icap_shader* shader = shaders; shader->stage; shader++) {
    if (shader->stage == GL_VERTEX_SHADER) {
      const GLuint compiled = glCreateShader(GL_VERTEX_SHADER);
      const char* source = shader->source.data;
      glShaderSource(compiled, 1, &source, NULL);
      glCompileShader(compiled);
      glAttachShader(copy, compiled);
      glDeleteShader(compiled);
    }
  }
  return copy;
}

static inline void icap_describe_inputs(icap_bytes* json, GLuint id, icap_program* program) {
  icap_open(json, "inputs", "[");
  for (GLint index = 0; index < icap_of_program(id, GL_ACTIVE_ATTRIBUTES); index++) {
    char name[256] = "";
    GLint size = 0;
    GLenum type = 0;
    glGetActiveAttrib(id, (GLuint)index, sizeof name, NULL, &size, &type, name);
    const GLint location = glGetAttribLocation(id, name);
    if (location < 0) {
      continue;
    }
    for (int column = 0; column < size * icap_type_of(type).columns && location + column < ICAP_LOCATIONS; column++) {
      program->readLocations |= 1u << (location + column);
    }
    if (program->copy) {
      glBindAttribLocation(program->copy, (GLuint)location, name);
    }
    icap_open(json, NULL, "{");
    icap_string(json, "name", name);
    icap_number(json, "type", type);
    icap_number(json, "size", size);
    icap_number(json, "location", location);
    icap_put(json, "}");
  }
  icap_put(json, "]");
}

static inline void icap_describe_uniforms(icap_bytes* json, GLuint id, icap_program* program) {
  icap_open(json, "uniforms", "[");
  for (GLint index = 0; index < icap_of_program(id, GL_ACTIVE_UNIFORMS); index++) {
    char name[256] = "", element[280];
    GLint size = 0;
    GLenum type = 0;
    glGetActiveUniform(id, (GLuint)index, sizeof name, NULL, &size, &type, name);
    /* The members of a block have no location. */
    if (glGetUniformLocation(id, name) < 0) {
      continue;
    }
    const int isArray = strlen(name) > 3 && strcmp(name + strlen(name) - 3, "[0]") == 0;
    name[strlen(name) - (isArray ? 3 : 0)] = '\0';
    for (GLint nth = 0; nth < size; nth++) {
      snprintf(element, sizeof element, "%s[%d]", name, (int)nth);
      const char* const asked = size > 1 ? element : name;
      const icap_uniform uniform = {glGetUniformLocation(id, asked),
                                    program->copy ? glGetUniformLocation(program->copy, asked) : -1, type};
      icap_add(&program->uniforms, &uniform, sizeof uniform);
    }
    icap_open(json, NULL, "{");
    icap_string(json, "name", name);
    icap_number(json, "type", type);
    icap_number(json, "size", size);
    icap_put(json, "}");
  }
  icap_put(json, "]");
}

/* Gives the program's place in the frame's list, or -1. */
static inline int icap_record_program(GLuint id) {
  icap_frame* const frame = &icap.recorded;
  icap_bytes* const json = &frame->programsJSON;
  const int known = icap_about(&frame->table, ICAP_PROGRAM, id, 0)->number;
  if (known || !id || !icap_of_program(id, GL_LINK_STATUS)) {
    return known - 1;
  }
  const size_t start = json->size;
  const icap_shader* const shaders = icap_shaders(id);
  icap_program program = {icap_begin_copy(shaders), 0, {NULL, 0, 0}};
  icap_open(json, NULL, "{");
  icap_number(json, "id", id);
  icap_open(json, "shaders", "[");
  for (const icap_shader* shader = shaders; shader->stage; shader++) {
    icap_open(json, NULL, "{");
    icap_number(json, "stage", shader->stage);
    icap_string(json, "source", shader->source.data);
    icap_put(json, "}");
  }
  icap_put(json, "]");
  icap_describe_inputs(json, id, &program);
  if (program.copy) {
    const char* output = "gl_Position";
    glTransformFeedbackVaryings(program.copy, 1, &output, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program.copy);
    if (!icap_of_program(program.copy, GL_LINK_STATUS)) {
      glDeleteProgram(program.copy);
      program.copy = 0;
    }
  }
  icap_describe_uniforms(json, id, &program);
  icap_put(json, "}");
  frame->bytes += json->size - start;
  icap_add(&frame->programs, &program, sizeof program);
  return (icap_about(&frame->table, ICAP_PROGRAM, id, 0)->number = (int)(frame->programs.size / sizeof program)) - 1;
}

static inline const icap_program* icap_drawn_program(void) {
  const icap_frame* const frame = &icap.recorded;
  return frame->program < 0 ? NULL : (const icap_program*)(void*)frame->programs.data + frame->program;
}

/* Adds the values to the frame's, and gives a digest of the textures that the samplers read. */
static inline uint64_t icap_record_uniforms(GLuint id, const icap_program* program) {
  const icap_uniform* const uniforms = (const icap_uniform*)(void*)program->uniforms.data;
  const GLenum activeTexture = (GLenum)icap_get(GL_ACTIVE_TEXTURE);
  uint64_t textures = 0;
  for (size_t index = 0; index < program->uniforms.size / sizeof *uniforms; index++) {
    const icap_type type = icap_type_of(uniforms[index].type);
    GLfloat values[16] = {0};
    glGetUniformfv(id, uniforms[index].location, values);
    icap_add(&icap.recorded.uniforms, values, (size_t)(type.columns * type.rows) * sizeof *values);
    if (type.binding) {
      glActiveTexture(GL_TEXTURE0 + (GLenum)values[0]);
      const GLint texture = icap_get(type.binding);
      textures = icap_digest(textures, &texture, sizeof texture);
      glActiveTexture(activeTexture);
    }
  }
  return textures;
}

/* ---- Buffers and the vertex array ---- */

static inline icap_snapshot* icap_snapshot_at(int place) {
  return (icap_snapshot*)(void*)icap.recorded.snapshots.data + place;
}

/* Gives the place of the buffer's present bytes in the frame's list, or -1. */
static inline int icap_record_buffer(GLuint id) {
  icap_frame* const frame = &icap.recorded;
  const int place = icap_about(&frame->table, ICAP_SNAPSHOT, id, 0)->number - 1;
  icap_snapshot* const last = place < 0 ? NULL : icap_snapshot_at(place);
  if (!id || (last && last->writes == icap.writes && frame->readAgain > ICAP_MOST_READ_AGAIN)) {
    return place;
  }
  /* The query for this binding has the target's own number. */
  const GLuint bound = (GLuint)icap_get(GL_COPY_READ_BUFFER);
  icap_snapshot now = {id, 0, {NULL, 0, 0}, 0, icap.writes, *icap_about(&icap.table, ICAP_UPLOAD_AT, id, 0)};
  GLint64 size = 0;
  icap_failed();
  glBindBuffer(GL_COPY_READ_BUFFER, id);
  glGetBufferParameteri64v(GL_COPY_READ_BUFFER, GL_BUFFER_SIZE, &size);
  now.size = size;
  const int fits = size < ICAP_MOST_BYTES && icap_fits(icap_base64_size((size_t)size) + ICAP_RESERVED_BYTES);
  const int isAsLong = last && last->size == size;
  if (fits || (isAsLong && last->hasBytes)) {
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)size, icap_grow(&now.bytes, (size_t)size));
    now.hasBytes = !icap_failed();
    frame->readAgain += last && frame->readAgain <= ICAP_MOST_READ_AGAIN ? now.bytes.size : 0;
  }
  glBindBuffer(GL_COPY_READ_BUFFER, bound);
  if (isAsLong && last->hasBytes == now.hasBytes &&
      (!now.hasBytes || memcmp(last->bytes.data, now.bytes.data, now.bytes.size) == 0)) {
    icap_free(&now.bytes);
    last->writes = icap.writes;
    return place;
  }
  if (!fits || !now.hasBytes) {
    icap_free(&now.bytes);
    now.hasBytes = 0;
  }
  frame->bytes += icap_base64_size(now.bytes.size) + 200;
  icap_add(&frame->snapshots, &now, sizeof now);
  return (icap_about(&frame->table, ICAP_SNAPSHOT, id, 0)->number = (int)(frame->snapshots.size / sizeof now)) - 1;
}

static inline GLint icap_of_location(GLuint location, GLenum name) {
  GLint value = 0;
  glGetVertexAttribiv(location, name, &value);
  return value;
}

static inline GLint64 icap_indexed(GLenum name, GLuint index) {
  GLint64 value = 0;
  glGetInteger64i_v(name, index, &value);
  return value;
}

/* Since OpenGL 4.3, the offset, stride and divisor belong to a binding point, which the older queries do not show. */
static inline void icap_describe_stepping(icap_bytes* json, GLuint location) {
  if (icap.hasBindings) {
    const GLuint binding = (GLuint)icap_of_location(location, ICAP_VERTEX_ATTRIB_BINDING);
    const GLint relative = icap_of_location(location, ICAP_VERTEX_ATTRIB_RELATIVE_OFFSET);
    GLint step = 0, divisor = 0;
    glGetIntegeri_v(ICAP_VERTEX_BINDING_STRIDE, binding, &step);
    glGetIntegeri_v(ICAP_VERTEX_BINDING_DIVISOR, binding, &divisor);
    icap_number(json, "binding", binding);
    icap_number(json, "relativeOffset", relative);
    icap_number(json, "offset", icap_indexed(ICAP_VERTEX_BINDING_OFFSET, binding) + relative);
    icap_number(json, "bindingStride", step);
    icap_number(json, "divisor", (GLuint)divisor);
  } else {
    void* offset = NULL;
    glGetVertexAttribPointerv(location, GL_VERTEX_ATTRIB_ARRAY_POINTER, &offset);
    icap_number(json, "offset", (intptr_t)offset);
    icap_number(json, "divisor", (GLuint)icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_DIVISOR));
  }
}

/* Says whether a location is enabled with no buffer. */
static inline int icap_describe_locations(icap_bytes* json, GLuint array, unsigned readLocations) {
  int lacksBuffer = 0;
  icap_open(json, "locations", "[");
  for (GLuint location = 0; location < ICAP_LOCATIONS; location++) {
    const int isEnabled = icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_ENABLED);
    if (!isEnabled && !(readLocations >> location & 1)) {
      continue;
    }
    const int buffer = icap_record_buffer((GLuint)icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_BUFFER_BINDING));
    GLfloat constant[4] = {0, 0, 0, 1};
    const GLfloat initial[4] = {0, 0, 0, 1};
    if (!isEnabled) {
      glGetVertexAttribfv(location, GL_CURRENT_VERTEX_ATTRIB, constant);
    }
    lacksBuffer |= isEnabled && buffer < 0;
    icap_open(json, NULL, "{");
    icap_number(json, "location", location);
    icap_flag(json, "enabled", isEnabled);
    icap_flag(json, "constant", memcmp(constant, initial, sizeof initial) != 0);
    icap_number(json, "buffer", buffer);
    icap_number(json, "size", icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_SIZE));
    icap_number(json, "type", icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_TYPE));
    icap_flag(json, "normalized", icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_NORMALIZED));
    icap_flag(json, "integer", icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_INTEGER));
    icap_number(json, "stride", icap_of_location(location, GL_VERTEX_ATTRIB_ARRAY_STRIDE));
    icap_describe_stepping(json, location);
    icap_site(json, "pointerAt", icap_about(&icap.table, ICAP_POINTER_AT, array, location));
    icap_site(json, "divisorAt", icap_about(&icap.table, ICAP_DIVISOR_AT, array, location));
    icap_site(json, "enableAt", icap_about(&icap.table, ICAP_ENABLE_AT, array, location));
    icap_put(json, "}");
  }
  icap_put(json, "]");
  return lacksBuffer;
}

/* ---- Where each instance lands ---- */

static inline void icap_draw_corner(GLint vertex, GLsizei instances, GLuint baseInstance) {
#ifdef glDrawArraysInstancedBaseInstance
  if (baseInstance) {
    glDrawArraysInstancedBaseInstance(GL_POINTS, vertex, 1, instances, baseInstance);
    return;
  }
#endif
  (void)baseInstance;
  glDrawArraysInstanced(GL_POINTS, vertex, 1, instances);
}

/* Reads back what transform feedback has written. Doing so after each draw would make a loop very slow. */
static inline void icap_collect_positions(void) {
  icap_frame* const frame = &icap.recorded;
  if (frame->feedbackUsed > 0) {
    const GLuint bound = (GLuint)icap_get(GL_COPY_READ_BUFFER);
    glBindBuffer(GL_COPY_READ_BUFFER, frame->feedback);
    glGetBufferSubData(GL_COPY_READ_BUFFER, 0, (GLsizeiptr)frame->feedbackUsed,
                       icap_grow(&frame->positions, frame->feedbackUsed));
    glBindBuffer(GL_COPY_READ_BUFFER, bound);
  }
  frame->feedbackUsed = frame->feedbackRoom = 0;
}

static inline void icap_bind_feedback(size_t bytes) {
  icap_frame* const frame = &icap.recorded;
  if (!frame->feedback) {
    glGenBuffers(1, &frame->feedback);
  }
  if (frame->feedbackUsed + bytes > frame->feedbackRoom) {
    icap_bytes unwritten = {NULL, 0, 0};
    icap_collect_positions();
    frame->feedbackRoom = bytes + (1 << 18);
    memset(icap_grow(&unwritten, frame->feedbackRoom), 0xFF, frame->feedbackRoom);
    glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, frame->feedback);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, (GLsizeiptr)unwritten.size, unwritten.data, GL_STREAM_READ);
    icap_free(&unwritten);
  }
  glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, frame->feedback, (GLintptr)frame->feedbackUsed, (GLsizeiptr)bytes);
}

static inline int icap_is_querying(GLenum target) {
  GLint query = 0;
  glGetQueryiv(target, GL_CURRENT_QUERY, &query);
  return query != 0;
}

/* Finds the gl_VertexID of the draw's first corners, or gives 0. */
static inline int icap_corners(const icap_draw* draw, GLint vertices[3]) {
  const int corners = draw->count < 3 ? draw->count : 3;
  const size_t width = draw->indexType == GL_UNSIGNED_INT ? 4 : draw->indexType == GL_UNSIGNED_SHORT ? 2 : 1;
  const icap_bytes* const indices = icap.recorded.indices < 0 ? NULL : &icap_snapshot_at(icap.recorded.indices)->bytes;
  for (int corner = 0; corner < corners; corner++) {
    const size_t start = (size_t)draw->first + (size_t)corner * width;
    vertices[corner] = (GLint)draw->first + corner;
    if (draw->indexType) {
      if (!indices || start + width > indices->size) {
        return 0;
      }
      vertices[corner] = 0;
      memcpy(&vertices[corner], indices->data + start, width);
      vertices[corner] += draw->baseVertex;
    }
  }
  return corners;
}

static inline void icap_prepare_copy(GLuint id, const icap_program* program) {
  const icap_uniform* const uniforms = (const icap_uniform*)(void*)program->uniforms.data;
  for (size_t index = 0; index < program->uniforms.size / sizeof *uniforms; index++) {
    if (uniforms[index].inCopy >= 0) {
      icap_copy_uniform(id, &uniforms[index]);
    }
  }
  for (GLuint block = 0; (GLint)block < icap_of_program(program->copy, GL_ACTIVE_UNIFORM_BLOCKS); block++) {
    char name[256] = "";
    GLint binding = 0;
    glGetActiveUniformBlockName(program->copy, block, sizeof name, NULL, name);
    if (glGetUniformBlockIndex(id, name) != GL_INVALID_INDEX) {
      glGetActiveUniformBlockiv(id, glGetUniformBlockIndex(id, name), GL_UNIFORM_BLOCK_BINDING, &binding);
      glUniformBlockBinding(program->copy, block, (GLuint)binding);
    }
  }
#ifdef glShaderStorageBlockBinding
  GLint blocks = 0;
  if (glGetProgramInterfaceiv && glShaderStorageBlockBinding && icap.hasBindings) {
    glGetProgramInterfaceiv(program->copy, GL_SHADER_STORAGE_BLOCK, GL_ACTIVE_RESOURCES, &blocks);
  }
  for (GLuint block = 0; (GLint)block < blocks; block++) {
    const GLenum property = GL_BUFFER_BINDING;
    char name[256] = "";
    GLint binding = 0;
    glGetProgramResourceName(program->copy, GL_SHADER_STORAGE_BLOCK, block, sizeof name, NULL, name);
    const GLuint original = glGetProgramResourceIndex(id, GL_SHADER_STORAGE_BLOCK, name);
    if (original != GL_INVALID_INDEX) {
      glGetProgramResourceiv(id, GL_SHADER_STORAGE_BLOCK, original, 1, &property, 1, NULL, &binding);
      glShaderStorageBlockBinding(program->copy, block, (GLuint)binding);
    }
  }
#endif
}

/* Runs the copy on the first corners of each instance, and gives the number of instances that it did. */
static inline GLsizei icap_trace(const icap_draw* draw) {
  icap_frame* const frame = &icap.recorded;
  const icap_program* const program = icap_drawn_program();
  const GLuint id = (GLuint)icap_get(GL_CURRENT_PROGRAM);
  GLint vertices[3];
  const int corners = icap_corners(draw, vertices);
  const int64_t room = ((int64_t)ICAP_MOST_BYTES - ICAP_RESERVED_BYTES - (int64_t)frame->bytes) / (4 * ICAP_POSITION_BYTES);
  GLsizei instances = draw->instances < ICAP_MOST_INSTANCES - frame->traced ? draw->instances : ICAP_MOST_INSTANCES - frame->traced;
  instances = instances < room ? instances : (GLsizei)room;
  /* A program that is marked as deleted would go as soon as another is used. */
  if (!program || !program->copy || corners <= 0 || instances <= 0 || icap_of_program(id, GL_DELETE_STATUS) ||
      glIsEnabled(GL_RASTERIZER_DISCARD) || (icap.hasFeedbackObjects && icap_get(ICAP_TRANSFORM_FEEDBACK_BINDING)) ||
      icap_is_querying(GL_PRIMITIVES_GENERATED) || icap_is_querying(GL_TRANSFORM_FEEDBACK_PRIMITIVES_WRITTEN)) {
    return 0;
  }
  const size_t bytes = (size_t)instances * (size_t)corners * ICAP_POSITION_BYTES;
  const GLuint bound = (GLuint)icap_get(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING);
  const GLuint boundFirst = (GLuint)icap_indexed(GL_TRANSFORM_FEEDBACK_BUFFER_BINDING, 0);
  const GLint64 start = icap_indexed(GL_TRANSFORM_FEEDBACK_BUFFER_START, 0);
  const GLint64 size = icap_indexed(GL_TRANSFORM_FEEDBACK_BUFFER_SIZE, 0);

  /* This fails while the program's own transform feedback is running. */
  icap_failed();
  icap_bind_feedback(bytes);
  int hasFailed = icap_failed();
  if (!hasFailed) {
    glUseProgram(program->copy);
    icap_prepare_copy(id, program);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    for (int corner = 0; corner < corners; corner++) {
      icap_draw_corner(vertices[corner], instances, draw->baseInstance);
    }
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glUseProgram(id);
    hasFailed = icap_failed();
    if (size > 0) {
      glBindBufferRange(GL_TRANSFORM_FEEDBACK_BUFFER, 0, boundFirst, (GLintptr)start, (GLsizeiptr)size);
    } else {
      glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, boundFirst);
    }
  }
  glBindBuffer(GL_TRANSFORM_FEEDBACK_BUFFER, bound);
  if (hasFailed) {
    return 0;
  }
  frame->feedbackUsed += bytes;
  frame->traced += instances;
  frame->bytes += icap_base64_size(bytes);
  return instances;
}

/* ---- The file ---- */

static inline void icap_describe_frame(icap_bytes* json) {
  icap_frame* const frame = &icap.recorded;
  const GLuint* const queries = (const GLuint*)(void*)frame->queries.data;
  icap_collect_positions();
  frame->seen.size = 0;
  for (size_t draw = 0; draw < frame->queries.size / sizeof *queries; draw++) {
    GLuint passed = 0;
    if (queries[draw]) {
      glGetQueryObjectuiv(queries[draw], GL_QUERY_RESULT, &passed);
    }
    icap_put(&frame->seen, !queries[draw] ? "?" : passed ? "1" : "0");
  }
  icap_list(json, "programs", &frame->programsJSON);
  icap_list(json, "draws", &frame->drawsJSON);
  icap_list(json, "order", &frame->orderJSON);
  icap_string(json, "seen", frame->seen.data);
  icap_flag(json, "lacksDraws", frame->lacksDraws);
  icap_open(json, "buffers", "[");
  for (size_t place = 0; place < frame->snapshots.size / sizeof(icap_snapshot); place++) {
    const icap_snapshot* const snapshot = icap_snapshot_at((int)place);
    icap_open(json, NULL, "{");
    icap_number(json, "id", snapshot->id);
    icap_string(json, "name", icap_about(&icap.table, ICAP_BUFFER_NAME, snapshot->id, 0)->text);
    icap_site(json, "at", &snapshot->uploadAt);
    icap_number(json, "bytes", snapshot->size);
    if (snapshot->hasBytes) {
      icap_base64(json, "data", &snapshot->bytes);
    }
    icap_put(json, "}");
  }
  icap_put(json, "]");
  icap_base64(json, "uniforms", &frame->uniforms);
  icap_base64(json, "positions", &frame->positions);
}

/* A buffer that was filled, and that no draw reads, may be the one that a pointer was meant for. */
static inline void icap_describe_filled(icap_bytes* json) {
  icap_open(json, "filled", "[");
  for (GLuint id = 1; id < ICAP_MOST_OBJECTS; id++) {
    const int bytes = icap_about(&icap.table, ICAP_UPLOAD_BYTES, id, 0)->number;
    if (bytes > 0) {
      icap_open(json, NULL, "{");
      icap_number(json, "id", id);
      icap_string(json, "name", icap_about(&icap.table, ICAP_BUFFER_NAME, id, 0)->text);
      icap_site(json, "at", icap_about(&icap.table, ICAP_UPLOAD_AT, id, 0));
      icap_number(json, "bytes", bytes);
      icap_put(json, "}");
    }
  }
  icap_put(json, "]");
}

static inline void icap_write(void) {
  const char* const name = "instancing-capture.json";
  icap_bytes json = {NULL, 0, 0};
  /* Shaders may have been built before the first call that the recorder saw. */
  icap.site.text = NULL;
  for (GLuint object = 1; object < ICAP_MOST_OBJECTS; object++) {
    icap_note_build(object);
  }
  icap_put(&json, "{\"format\":\"instancing-lab-capture\",\"version\":1,\"api\":\"opengl\"");
  icap_string(&json, "renderer", (const char*)glGetString(GL_RENDERER));
#ifndef glDrawArrays
  icap_flag(&json, "needsInclude", 1);
#endif
  icap_number(&json, "frame", icap.frame + 1);
  icap_list(&json, "builds", &icap.buildsJSON);
  icap_list(&json, "errors", &icap.errorsJSON);
  icap_list(&json, "drawErrors", &icap.recorded.errorsJSON);
  icap_list(&json, "uploads", &icap.uploadsJSON);
  icap_describe_filled(&json);
  icap_describe_frame(&json);
  icap_put(&json, "}\n");

  FILE* const file = fopen(name, "wb");
  const int isWhole = file && fwrite(json.data, 1, json.size, file) == json.size;
  if (!file || fclose(file) != 0 || !isWhole) {
    fprintf(stderr, "Could not write %s to the working folder: %s\n", name, strerror(errno));
  } else if (!icap.hasWritten) {
    fprintf(stderr, "Wrote %s to the working folder. Open it in the Instancing Lab, under Your program.\n", name);
  }
  icap.hasWritten = 1;
  icap_free(&json);
}

static inline void icap_forget_frame(void) {
  icap_frame* const frame = &icap.recorded;
  icap_program* const programs = (icap_program*)(void*)frame->programs.data;
  icap_bytes* const lists[] = {&frame->programsJSON, &frame->drawsJSON, &frame->orderJSON, &frame->errorsJSON,
                               &frame->seen,         &frame->uniforms,  &frame->positions, &frame->programs,
                               &frame->snapshots,    &frame->queries,   &frame->draw};
  for (size_t place = 0; place < frame->programs.size / sizeof *programs; place++) {
    glDeleteProgram(programs[place].copy);
    icap_free(&programs[place].uniforms);
  }
  for (size_t place = 0; place < frame->snapshots.size / sizeof(icap_snapshot); place++) {
    icap_free(&icap_snapshot_at((int)place)->bytes);
  }
  glDeleteQueries((GLsizei)(frame->queries.size / sizeof(GLuint)), (const GLuint*)(void*)frame->queries.data);
  glDeleteBuffers(1, &frame->feedback);
  for (size_t index = 0; index < sizeof lists / sizeof *lists; index++) {
    icap_free(lists[index]);
  }
  free(frame->table.notes);
  memset(frame, 0, sizeof *frame);
}

/* ---- A draw ---- */

/* Draws with the same state are written once, so a loop of 100,000 stays small. */
static inline void icap_close_draw(GLsizei traced) {
  icap_frame* const frame = &icap.recorded;
  icap_number(&frame->draw, "traced", traced);
  icap_put(&frame->draw, "}");
  icap_note* const state = icap_look_up(&frame->table, icap_digest(0, frame->draw.data, frame->draw.size));
  if (!state->number) {
    state->number = ++frame->states;
    icap_open(&frame->drawsJSON, NULL, frame->draw.data);
    frame->bytes += frame->draw.size + 1;
  }
  icap_number(&frame->orderJSON, NULL, state->number - 1);
  frame->draws++;
  frame->isOpen = 0;
}

static inline void icap_describe_output(icap_bytes* json) {
  GLint viewport[4] = {0, 0, 0, 0};
  glGetIntegerv(GL_VIEWPORT, viewport);
  icap_number(json, "framebuffer", icap_get(GL_DRAW_FRAMEBUFFER_BINDING));
  icap_number(json, "width", viewport[2]);
  icap_number(json, "height", viewport[3]);
  icap_flag(json, "cull", glIsEnabled(GL_CULL_FACE));
  icap_flag(json, "blend", glIsEnabled(GL_BLEND));
  icap_flag(json, "discard", glIsEnabled(GL_RASTERIZER_DISCARD));
}

static inline void icap_before_draw(const icap_draw* draw) {
  icap_frame* const frame = &icap.recorded;
  icap_bytes* const json = &frame->draw;
  if (!icap_is_recording()) {
    return;
  }
  if (frame->draws == ICAP_MOST_DRAWS || !icap_fits(ICAP_MOST_TEXT)) {
    frame->lacksDraws = 1;
    return;
  }
  const GLuint id = (GLuint)icap_get(GL_CURRENT_PROGRAM), array = (GLuint)icap_get(GL_VERTEX_ARRAY_BINDING);
  const size_t uniformsStart = frame->uniforms.size;
  frame->program = icap_record_program(id);
  frame->indices = draw->indexType ? icap_record_buffer(icap_bound(GL_ELEMENT_ARRAY_BUFFER)) : -1;
  const icap_program* const program = icap_drawn_program();

  frame->isOpen = 1;
  json->size = 0;
  icap_put(json, "{");
  icap_string(json, "call", icap.call);
  icap_site(json, "at", &icap.site);
  icap_string(json, "unrecorded", draw->unrecorded);
  icap_number(json, "mode", draw->mode);
  icap_number(json, "first", draw->first);
  icap_number(json, "count", draw->count);
  icap_number(json, "indexType", draw->indexType);
  icap_number(json, "instances", draw->instances);
  icap_number(json, "baseVertex", draw->baseVertex);
  icap_number(json, "baseInstance", draw->baseInstance);
  icap_number(json, "program", frame->program);
  icap_number(json, "textures", program ? (int64_t)(icap_record_uniforms(id, program) >> 33) : 0);
  icap_number(json, "array", array);
  icap_string(json, "arrayName", array ? icap_about(&icap.table, ICAP_ARRAY_NAME, array, 0)->text : NULL);
  icap_number(json, "indices", frame->indices);
  if (glIsEnabled(GL_PRIMITIVE_RESTART)) {
    icap_number(json, "restartIndex", (GLuint)icap_get(GL_PRIMITIVE_RESTART_INDEX));
  }
  icap_describe_output(json);
  const int lacksBuffer = icap_describe_locations(json, array, program ? program->readLocations : 0);
  frame->bytes += icap_base64_size(frame->uniforms.size - uniformsStart);

  GLuint query = 0;
  if (array && (lacksBuffer || (draw->indexType && frame->indices < 0)) && !frame->wasSaved) {
    /* Some drivers crash in such a draw, so the file is written first. */
    const icap_note site = icap.site;
    frame->wasSaved = 1;
    icap_close_draw(0);
    icap_write();
    icap.site = site;
  } else if (frame->draws < ICAP_MOST_QUERIES) {
    /* This fails while the program has such a query of its own. */
    glGenQueries(1, &query);
    icap_failed();
    glBeginQuery(GL_ANY_SAMPLES_PASSED, query);
    if (icap_failed()) {
      glDeleteQueries(1, &query);
      query = 0;
    }
  }
  icap_add(&frame->queries, &query, sizeof query);
}

static inline void icap_after_draw(const icap_draw* draw, int wasRefused) {
  icap_frame* const frame = &icap.recorded;
  if (frame->isOpen) {
    if (((const GLuint*)(void*)frame->queries.data)[frame->draws]) {
      glEndQuery(GL_ANY_SAMPLES_PASSED);
    }
    icap_close_draw(wasRefused ? 0 : icap_trace(draw));
  }
}

/* ---- The calls that the recorder sees ----
 * A call in SET_UP is given with what to note after it, and one in DRAW with the members of its icap_draw.
 * The loader's pointers are replaced, so a call is seen from any file. The macros at the end add its line.
 */

#define ICAP_OFFSET ((intptr_t)indices)

/* GLEW has no pointers for these. */
#define ICAP_CALLS_11(SET_UP, DRAW)                                                                                   \
  DRAW(DrawArrays, (GLenum mode, GLint first, GLsizei count), (mode, first, count), mode, first, count, 0, 1, 0, 0,   \
       NULL)                                                                                                          \
  DRAW(DrawElements, (GLenum mode, GLsizei count, GLenum type, const void* indices), (mode, count, type, indices),    \
       mode, ICAP_OFFSET, count, type, 1, 0, 0, NULL)

#define ICAP_CALLS_33(SET_UP, DRAW)                                                                                   \
  SET_UP(BindBuffer, (GLenum target, GLuint buffer), (target, buffer), icap_note_name(ICAP_BUFFER_NAME, buffer))      \
  SET_UP(BindVertexArray, (GLuint array), (array), icap_note_name(ICAP_ARRAY_NAME, array))                            \
  SET_UP(BufferData, (GLenum target, GLsizeiptr size, const void* data, GLenum usage), (target, size, data, usage),   \
         icap_note_upload(icap_bound(target), -1, size, wasRefused ? NULL : data))                                    \
  SET_UP(BufferSubData, (GLenum target, GLintptr offset, GLsizeiptr size, const void* data),                          \
         (target, offset, size, data), icap_note_upload(icap_bound(target), wasRefused ? 0 : offset, size, wasRefused ? NULL : data)) \
  SET_UP(EnableVertexAttribArray, (GLuint location), (location), icap_note_location(ICAP_ENABLE_AT, location))        \
  SET_UP(DisableVertexAttribArray, (GLuint location), (location), icap_note_location(ICAP_ENABLE_AT, location))       \
  SET_UP(VertexAttribPointer,                                                                                         \
         (GLuint location, GLint size, GLenum type, GLboolean normalized, GLsizei stride, const void* offset),        \
         (location, size, type, normalized, stride, offset), icap_note_location(ICAP_POINTER_AT, location))           \
  SET_UP(VertexAttribIPointer, (GLuint location, GLint size, GLenum type, GLsizei stride, const void* offset),        \
         (location, size, type, stride, offset), icap_note_location(ICAP_POINTER_AT, location))                       \
  SET_UP(VertexAttribDivisor, (GLuint location, GLuint divisor), (location, divisor),                                 \
         icap_note_location(ICAP_DIVISOR_AT, location))                                                               \
  SET_UP(CompileShader, (GLuint shader), (shader), icap_note_build(shader))                                           \
  SET_UP(LinkProgram, (GLuint program), (program), (icap_note_build(program), icap_note_sources(program)))            \
  SET_UP(UseProgram, (GLuint program), (program), (void)0)                                                            \
  SET_UP(UniformMatrix4fv, (GLint location, GLsizei count, GLboolean transpose, const GLfloat* values),               \
         (location, count, transpose, values), (void)0)                                                               \
  DRAW(DrawArraysInstanced, (GLenum mode, GLint first, GLsizei count, GLsizei instances),                             \
       (mode, first, count, instances), mode, first, count, 0, instances, 0, 0, NULL)                                 \
  DRAW(DrawElementsInstanced, (GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances),      \
       (mode, count, type, indices, instances), mode, ICAP_OFFSET, count, type, instances, 0, 0, NULL)                \
  DRAW(DrawElementsBaseVertex, (GLenum mode, GLsizei count, GLenum type, const void* indices, GLint base),            \
       (mode, count, type, indices, base), mode, ICAP_OFFSET, count, type, 1, base, 0, NULL)                          \
  DRAW(DrawElementsInstancedBaseVertex,                                                                               \
       (GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances, GLint base),                 \
       (mode, count, type, indices, instances, base), mode, ICAP_OFFSET, count, type, instances, base, 0, NULL)       \
  DRAW(DrawRangeElements, (GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void* indices),   \
       (mode, start, end, count, type, indices), mode, ICAP_OFFSET, count, type, 1, 0, 0, NULL)                       \
  DRAW(DrawRangeElementsBaseVertex,                                                                                   \
       (GLenum mode, GLuint start, GLuint end, GLsizei count, GLenum type, const void* indices, GLint base),          \
       (mode, start, end, count, type, indices, base), mode, ICAP_OFFSET, count, type, 1, base, 0, NULL)              \
  DRAW(MultiDrawArrays, (GLenum mode, const GLint* firsts, const GLsizei* counts, GLsizei draws),                     \
       (mode, firsts, counts, draws), mode, 0, 0, 0, 0, 0, 0, "multi")                                                \
  DRAW(MultiDrawElements, (GLenum mode, const GLsizei* counts, GLenum type, const void* const* starts, GLsizei draws), \
       (mode, counts, type, starts, draws), mode, 0, 0, type, 0, 0, 0, "multi")                                       \
  DRAW(MultiDrawElementsBaseVertex,                                                                                   \
       (GLenum mode, const GLsizei* counts, GLenum type, const void* const* starts, GLsizei draws, const GLint* bases), \
       (mode, counts, type, starts, draws, bases), mode, 0, 0, type, 0, 0, 0, "multi")

#ifdef glDrawArraysIndirect
#define ICAP_CALLS_40(SET_UP, DRAW)                                                                                   \
  DRAW(DrawArraysIndirect, (GLenum mode, const void* command), (mode, command), mode, 0, 0, 0, 0, 0, 0, "indirect")   \
  DRAW(DrawElementsIndirect, (GLenum mode, GLenum type, const void* command), (mode, type, command), mode, 0, 0,      \
       type, 0, 0, 0, "indirect")
#else
#define ICAP_CALLS_40(SET_UP, DRAW)
#endif

#ifdef glDrawArraysInstancedBaseInstance
#define ICAP_CALLS_42(SET_UP, DRAW)                                                                                   \
  DRAW(DrawArraysInstancedBaseInstance, (GLenum mode, GLint first, GLsizei count, GLsizei instances, GLuint skipped), \
       (mode, first, count, instances, skipped), mode, first, count, 0, instances, 0, skipped, NULL)                  \
  DRAW(DrawElementsInstancedBaseInstance,                                                                             \
       (GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances, GLuint skipped),             \
       (mode, count, type, indices, instances, skipped), mode, ICAP_OFFSET, count, type, instances, 0, skipped, NULL) \
  DRAW(DrawElementsInstancedBaseVertexBaseInstance,                                                                   \
       (GLenum mode, GLsizei count, GLenum type, const void* indices, GLsizei instances, GLint base, GLuint skipped), \
       (mode, count, type, indices, instances, base, skipped), mode, ICAP_OFFSET, count, type, instances, base,       \
       skipped, NULL)
#else
#define ICAP_CALLS_42(SET_UP, DRAW)
#endif

#ifdef glMultiDrawArraysIndirect
#define ICAP_CALLS_43(SET_UP, DRAW)                                                                                   \
  DRAW(MultiDrawArraysIndirect, (GLenum mode, const void* commands, GLsizei draws, GLsizei stride),                   \
       (mode, commands, draws, stride), mode, 0, 0, 0, 0, 0, 0, "indirect")                                           \
  DRAW(MultiDrawElementsIndirect, (GLenum mode, GLenum type, const void* commands, GLsizei draws, GLsizei stride),    \
       (mode, type, commands, draws, stride), mode, 0, 0, type, 0, 0, 0, "indirect")
#else
#define ICAP_CALLS_43(SET_UP, DRAW)
#endif

#ifdef glNamedBufferData
#define ICAP_CALLS_45(SET_UP, DRAW)                                                                                   \
  SET_UP(NamedBufferData, (GLuint buffer, GLsizeiptr size, const void* data, GLenum usage),                           \
         (buffer, size, data, usage), icap_note_upload(buffer, -1, size, wasRefused ? NULL : data))                   \
  SET_UP(NamedBufferSubData, (GLuint buffer, GLintptr offset, GLsizeiptr size, const void* data),                     \
         (buffer, offset, size, data), icap_note_upload(buffer, wasRefused ? 0 : offset, size, wasRefused ? NULL : data))
#else
#define ICAP_CALLS_45(SET_UP, DRAW)
#endif

#define ICAP_LATER_CALLS(SET_UP, DRAW)                                                                                \
  ICAP_CALLS_33(SET_UP, DRAW) ICAP_CALLS_40(SET_UP, DRAW) ICAP_CALLS_42(SET_UP, DRAW) ICAP_CALLS_43(SET_UP, DRAW)     \
  ICAP_CALLS_45(SET_UP, DRAW)
#define ICAP_CALLS(SET_UP, DRAW) ICAP_CALLS_11(SET_UP, DRAW) ICAP_LATER_CALLS(SET_UP, DRAW)

#define ICAP_NUMBER(name, ...) ICAP_##name,
enum { ICAP_CALLS(ICAP_NUMBER, ICAP_NUMBER) ICAP_GetError };

#define ICAP_TYPE(name, parameters, ...) typedef void(ICAP_CALL * icap_##name##_type) parameters;
ICAP_CALLS(ICAP_TYPE, ICAP_TYPE)
typedef GLenum(ICAP_CALL* icap_GetError_type)(void);

#define ICAP_REAL(name) ((icap_##name##_type)icap.real[ICAP_##name])

#define ICAP_SET_UP(name, parameters, arguments, note)                                                                \
  static inline void ICAP_CALL icap_##name parameters {                                                               \
    const int isWatched = icap_enter("gl" #name);                                                                     \
    if (isWatched) {                                                                                                  \
      icap_unmute();                                                                                                  \
    }                                                                                                                 \
    ICAP_REAL(name) arguments;                                                                                        \
    if (isWatched) {                                                                                                  \
      const int wasRefused = icap_take_errors(icap.call, 0);                                                          \
      (void)wasRefused;                                                                                               \
      icap_mute();                                                                                                    \
      note;                                                                                                           \
      icap_leave();                                                                                                   \
    }                                                                                                                 \
  }

#define ICAP_DRAW(name, parameters, arguments, ...)                                                                   \
  static inline void ICAP_CALL icap_##name parameters {                                                               \
    if (!icap_enter("gl" #name)) {                                                                                    \
      ICAP_REAL(name) arguments;                                                                                      \
      return;                                                                                                         \
    }                                                                                                                 \
    const icap_draw draw = {__VA_ARGS__};                                                                             \
    icap_before_draw(&draw);                                                                                          \
    icap_unmute();                                                                                                    \
    ICAP_REAL(name) arguments;                                                                                        \
    const int wasRefused = icap_take_errors(icap.call, 1);                                                            \
    icap_mute();                                                                                                      \
    icap_after_draw(&draw, wasRefused);                                                                               \
    icap_leave();                                                                                                     \
  }

ICAP_CALLS(ICAP_SET_UP, ICAP_DRAW)

/* An error that the program reads itself is noted on its way there. */
static inline GLenum ICAP_CALL icap_GetError(void) {
  if (icap_enter("glGetError")) {
    icap_leave();
    icap.returnedCount -= icap.returnedCount > 0;
    memmove(icap.returned, icap.returned + 1, (size_t)icap.returnedCount * sizeof *icap.returned);
  }
  return ICAP_REAL(GetError)();
}

#define ICAP_FIND(name, ...) icap.real[ICAP_##name] = (icap_function)gl##name;
#define ICAP_HOOK(name, ...)                                                                                          \
  if (gl##name && (icap_function)gl##name != icap.hook[ICAP_##name]) {                                                \
    icap.real[ICAP_##name] = (icap_function)gl##name;                                                                 \
    icap.hook[ICAP_##name] = (icap_function)icap_##name;                                                              \
    memcpy(&gl##name, &icap.hook[ICAP_##name], sizeof gl##name);                                                      \
  }

static inline void icap_install(void) {
#ifdef glDrawArrays
  ICAP_CALLS_11(ICAP_HOOK, ICAP_HOOK)
  ICAP_HOOK(GetError, 0)
#else
  ICAP_CALLS_11(ICAP_FIND, ICAP_FIND)
  ICAP_FIND(GetError, 0)
#endif
#ifdef glBindBuffer
  ICAP_LATER_CALLS(ICAP_HOOK, ICAP_HOOK)
#else
  ICAP_LATER_CALLS(ICAP_FIND, ICAP_FIND)
#endif
}

/* Notes a call's line, and gives the function to call. It is NULL where the loader's is. */
#define ICAP_AT(name, ...)                                                                                            \
  static inline icap_##name##_type icap_at_##name(const char* file, int line, const char* argument) {                 \
    if (!icap.real[ICAP_##name]) {                                                                                    \
      icap_install();                                                                                                 \
    }                                                                                                                 \
    if (!icap.real[ICAP_##name] || !icap_is_watching()) {                                                             \
      return ICAP_REAL(name);                                                                                         \
    }                                                                                                                 \
    icap.site.text = file;                                                                                            \
    icap.site.number = line;                                                                                          \
    icap.argument = argument;                                                                                         \
    return icap_##name;                                                                                               \
  }

ICAP_CALLS(ICAP_AT, ICAP_AT)
ICAP_AT(GetError, 0)

/* ---- What your program calls ---- */

static inline void icap_end_frame(const char* file, int line) {
  if (icap.isDone) {
    return;
  }
  icap_install();
  icap.thread = &errno;
  icap.site.text = file;
  icap.site.number = line;
  if (!icap_enter("instancingCaptureFrame")) {
    return;
  }
  /* A program may draw nothing while it loads. */
  const int hasDraws = icap.recorded.draws > 0;
  if (icap_is_recording() && (hasDraws || !icap.hasWritten)) {
    icap_write();
  }
  icap.isDone = icap.frame >= icap.firstFrame + (hasDraws ? 2 : (int)ICAP_MOST_FRAMES);
  icap_forget_frame();
  icap.frame++;
  icap_leave();
}

/* Call this once in each frame, before you swap the buffers. */
#define instancingCaptureFrame() icap_end_frame(__FILE__, __LINE__)

/* Records again, two frames from now, and replaces the file. */
static inline void instancingCaptureAgain(void) {
  if (icap.isDone) {
    icap.isDone = icap.hasWritten = icap.uploads = 0;
    icap.firstFrame = icap.frame;
    icap_free(&icap.uploadsJSON);
    /* Programs may have been linked again while the recorder was not looking. */
    for (GLuint program = 1; program < ICAP_MOST_OBJECTS; program++) {
      if (glIsProgram(program) && icap_of_program(program, GL_ATTACHED_SHADERS) > 0) {
        icap_about(&icap.table, ICAP_SOURCES, program, 0)->number = 0;
      }
    }
  }
}

#ifdef __cplusplus
}
#endif

#ifdef _MSC_VER
#pragma warning(pop)
#endif

/* ---- From here on, these calls note their line ---- */

#define ICAP_HERE(name) icap_at_##name(__FILE__, __LINE__, NULL)

#undef glBindBuffer
#define glBindBuffer(target, ...) icap_at_BindBuffer(__FILE__, __LINE__, #__VA_ARGS__)(target, __VA_ARGS__)
#undef glBindVertexArray
#define glBindVertexArray(...) icap_at_BindVertexArray(__FILE__, __LINE__, #__VA_ARGS__)(__VA_ARGS__)
#undef glGetError
#define glGetError ICAP_HERE(GetError)
#undef glBufferData
#define glBufferData ICAP_HERE(BufferData)
#undef glBufferSubData
#define glBufferSubData ICAP_HERE(BufferSubData)
#undef glEnableVertexAttribArray
#define glEnableVertexAttribArray ICAP_HERE(EnableVertexAttribArray)
#undef glDisableVertexAttribArray
#define glDisableVertexAttribArray ICAP_HERE(DisableVertexAttribArray)
#undef glVertexAttribPointer
#define glVertexAttribPointer ICAP_HERE(VertexAttribPointer)
#undef glVertexAttribIPointer
#define glVertexAttribIPointer ICAP_HERE(VertexAttribIPointer)
#undef glVertexAttribDivisor
#define glVertexAttribDivisor ICAP_HERE(VertexAttribDivisor)
#undef glCompileShader
#define glCompileShader ICAP_HERE(CompileShader)
#undef glLinkProgram
#define glLinkProgram ICAP_HERE(LinkProgram)
#undef glUseProgram
#define glUseProgram ICAP_HERE(UseProgram)
#undef glUniformMatrix4fv
#define glUniformMatrix4fv ICAP_HERE(UniformMatrix4fv)
#undef glDrawArrays
#define glDrawArrays ICAP_HERE(DrawArrays)
#undef glDrawElements
#define glDrawElements ICAP_HERE(DrawElements)
#undef glDrawArraysInstanced
#define glDrawArraysInstanced ICAP_HERE(DrawArraysInstanced)
#undef glDrawElementsInstanced
#define glDrawElementsInstanced ICAP_HERE(DrawElementsInstanced)
#undef glDrawElementsBaseVertex
#define glDrawElementsBaseVertex ICAP_HERE(DrawElementsBaseVertex)
#undef glDrawElementsInstancedBaseVertex
#define glDrawElementsInstancedBaseVertex ICAP_HERE(DrawElementsInstancedBaseVertex)
#undef glDrawRangeElements
#define glDrawRangeElements ICAP_HERE(DrawRangeElements)
#undef glDrawRangeElementsBaseVertex
#define glDrawRangeElementsBaseVertex ICAP_HERE(DrawRangeElementsBaseVertex)
#undef glMultiDrawArrays
#define glMultiDrawArrays ICAP_HERE(MultiDrawArrays)
#undef glMultiDrawElements
#define glMultiDrawElements ICAP_HERE(MultiDrawElements)
#undef glMultiDrawElementsBaseVertex
#define glMultiDrawElementsBaseVertex ICAP_HERE(MultiDrawElementsBaseVertex)

#ifdef glDrawArraysIndirect
#undef glDrawArraysIndirect
#define glDrawArraysIndirect ICAP_HERE(DrawArraysIndirect)
#undef glDrawElementsIndirect
#define glDrawElementsIndirect ICAP_HERE(DrawElementsIndirect)
#endif

#ifdef glDrawArraysInstancedBaseInstance
#undef glDrawArraysInstancedBaseInstance
#define glDrawArraysInstancedBaseInstance ICAP_HERE(DrawArraysInstancedBaseInstance)
#undef glDrawElementsInstancedBaseInstance
#define glDrawElementsInstancedBaseInstance ICAP_HERE(DrawElementsInstancedBaseInstance)
#undef glDrawElementsInstancedBaseVertexBaseInstance
#define glDrawElementsInstancedBaseVertexBaseInstance ICAP_HERE(DrawElementsInstancedBaseVertexBaseInstance)
#endif

#ifdef glMultiDrawArraysIndirect
#undef glMultiDrawArraysIndirect
#define glMultiDrawArraysIndirect ICAP_HERE(MultiDrawArraysIndirect)
#undef glMultiDrawElementsIndirect
#define glMultiDrawElementsIndirect ICAP_HERE(MultiDrawElementsIndirect)
#endif

#ifdef glNamedBufferData
#undef glNamedBufferData
#define glNamedBufferData ICAP_HERE(NamedBufferData)
#undef glNamedBufferSubData
#define glNamedBufferSubData ICAP_HERE(NamedBufferSubData)
#endif

#endif
