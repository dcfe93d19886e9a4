// The files that are compiled into the program: content/**, src/**/*.{glsl,lua} and the fonts.
// Paths are as in the repository ("content/levels/first-gear.json"), and fonts are under "fonts/".
#pragma once

#include <stddef.h>

typedef struct {
    const char *path;
    const char *data; // followed by a zero byte, so text can be used as a string
    size_t size;
} EmbeddedFile;

typedef struct {
    const EmbeddedFile *files; // sorted by path
    int count;
} EmbeddedFolder;

// Every file. The build writes its definition.
extern const EmbeddedFolder embedded_root;

// NULL if there is no such file.
const EmbeddedFile *embedded_find(const char *path);

// The files in a folder such as "content/levels", and in the folders inside it.
EmbeddedFolder embedded_folder(const char *folder);
