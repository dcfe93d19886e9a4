#include "app/arguments.h"
#include "app/command_line.h"

#include <stdio.h>

static void print_overview(void) {
    printf("Boltyard: bolt a machine together, and drive it.\n\n"
           "Usage: boltyard [DOC]       opens the game, at that document if one is given\n"
           "       boltyard COMMAND ...\n"
           "       boltyard --version\n\n"
           "Commands:\n");
    for (int i = 0; commands[i]; i++) {
        printf("  %-8s %s\n", commands[i]->name, commands[i]->summary);
    }
    printf("\nA document is a file of JSON, a share code, a file holding one, a built-in's id, or\n"
           "- for standard input. The exit status is 0 if all is well or a run is won; 1 if it is\n"
           "lost, unfinished or against the rules; 2 for bad input or usage.\n\n"
           "Example:\n  boltyard run --help\n");
}

static ExitStatus show_help(const Arguments *arguments, Error *error) {
    const char *name = arguments_operand(arguments, 0);
    if (!name) {
        print_overview();
        return STATUS_FINE;
    }
    const Command *command = command_named(name, error);
    if (!command) {
        return STATUS_BAD_INPUT;
    }
    command_print_help(command);
    return STATUS_FINE;
}

const Command help_command = {
    .name = "help",
    .operands = "[COMMAND]",
    .summary = "Lists the commands, or explains one",
    .example = "boltyard help run",
    .run = show_help,
};
