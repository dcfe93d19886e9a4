// Compiles one of the embedded shaders. Each file holds both halves, under VERTEX and FRAGMENT.
#pragma once

#include "base/error.h"

#include <GLES3/gl3.h>
#include <stddef.h>

// `defines` is put in front of the source. 0 if it does not compile.
GLuint program_create(const char *path, const char *defines, Error *error);

// Feeds a shader's input from the bound buffer. Unsigned bytes arrive from 0 to 1, and other types
// as they are.
void attribute_set(GLuint location, int components, GLenum type, size_t stride, size_t offset);
