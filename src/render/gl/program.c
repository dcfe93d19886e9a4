#include "render/gl/program.h"

#include "base/array.h"
#include "base/embedded.h"

// A desktop context (as on macOS) takes the same source under another first line.
static const char *version_line(void) {
    const char *version = (const char *)glGetString(GL_VERSION);
    return version && strstr(version, "OpenGL ES") ? "#version 300 es\n" : "#version 330 core\n";
}

static bool attach(GLuint program, GLenum half, const char *defines, const char *source,
                   Error *error) {
    const char *pieces[] = {version_line(),
                            half == GL_VERTEX_SHADER ? "#define VERTEX\n#define VARYING out\n"
                                                     : "#define FRAGMENT\n#define VARYING in\n",
                            defines, "precision highp float;\n#line 1\n", source};
    GLuint shader = glCreateShader(half);
    glShaderSource(shader, COUNT_OF(pieces), pieces, NULL);
    glCompileShader(shader);
    GLint compiled = 0;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled) {
        glAttachShader(program, shader);
    } else {
        char log[200] = "";
        glGetShaderInfoLog(shader, sizeof log, NULL, log);
        error_set(error, "%.*s", (int)strcspn(log, "\n"), log);
    }
    glDeleteShader(shader);
    return compiled;
}

static bool link_halves(GLuint program, Error *error) {
    glLinkProgram(program);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[200] = "";
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        error_set(error, "%.*s", (int)strcspn(log, "\n"), log);
    }
    return linked;
}

GLuint program_create(const char *path, const char *defines, Error *error) {
    const EmbeddedFile *file = embedded_find(path);
    if (!file) {
        error_set(error, "%s: this build lacks the shader", path);
        return 0;
    }
    GLuint program = glCreateProgram();
    if (!attach(program, GL_VERTEX_SHADER, defines, file->data, error) ||
        !attach(program, GL_FRAGMENT_SHADER, defines, file->data, error) ||
        !link_halves(program, error)) {
        error_prefix(error, "the graphics driver refused %s", path);
        glDeleteProgram(program);
        return 0;
    }
    return program;
}

void attribute_set(GLuint location, int components, GLenum type, size_t stride, size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_UNSIGNED_BYTE, (GLsizei)stride,
                          (const void *)offset);
}
