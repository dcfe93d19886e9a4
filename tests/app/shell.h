// The program as a shell runs it, in a test's scratch folder.
#pragma once

typedef struct {
    int status;
    char out[32768], errors[2048];
} Reply;

// Runs a line in which `boltyard` is the program. The status is that of its last command.
Reply shell(void **folder, const char *line);
