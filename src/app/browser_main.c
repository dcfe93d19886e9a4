// The entry point in a browser: the game alone, so that the page downloads no other command.
#include "app/command.h"

#include <stdio.h>

extern const Command play_command;

int main(int count, char **words) {
    Error error = {0};
    ExitStatus status = command_run(&play_command, count - 1, (const char **)words + 1, &error);
    if (error.message[0]) {
        fprintf(stderr, "%s\n", error.message); // the page shows it
    }
    return (int)status;
}
