// The entry point of build/boltyard, and of build/boltyard.js under node.
#include "app/command_line.h"
#include "platform/system.h"

#include <stdio.h>

int main(int count, char **words) {
    system_start(count == 1);
    Error error = {0};
    ExitStatus status = command_line_run(count - 1, (const char *const *)words + 1, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && !error.message[0]) {
        error_set(&error, "could not write all of the output");
        status = STATUS_BAD_INPUT;
    }
    if (error.message[0]) {
        fprintf(stderr, "boltyard: %s\n", error.message);
    }
    return (int)status;
}
