#include "app/command.h"

#include "app/arguments.h"
#include "base/text.h"

#include <stdio.h>

static void print_option(const Option *option) {
    char form[64];
    text_format(form, sizeof form, "%s %s", option->name, option->value ? option->value : "");
    printf("  %-20s %s\n", form, option->help);
}

void command_print_help(const Command *command) {
    printf("%s.\n\nUsage: boltyard %s", command->summary, command->name);
    if (command->operands && *command->operands) {
        printf(" %s", command->operands);
    }
    for (int i = 0; i < OPTION_LIMIT; i++) {
        if (command->options[i].required) {
            printf(" %s %s", command->options[i].name, command->options[i].value);
        }
    }
    printf(" [options]\n\n");
    if (command->details) {
        bool ends_its_line = *command->details && strchr(command->details, '\0')[-1] == '\n';
        printf("%s%s\n", command->details, ends_its_line ? "" : "\n");
    }

    printf("Options:\n");
    for (int i = 0; i < OPTION_LIMIT && command->options[i].name; i++) {
        print_option(&command->options[i]);
    }
    for (const Option *option = shared_options; option->name; option++) {
        print_option(option);
    }
    printf("\nExample:\n  %s\n", command->example);
}

ExitStatus command_run(const Command *command, int count, const char *const *words, Error *error) {
    Arguments arguments;
    Error misuse;
    ExitStatus status = STATUS_FINE;
    if (!arguments_parse(&arguments, command, count, words, &misuse)) {
        error_set(error, "%s. See boltyard %s --help", misuse.message, command->name);
        status = STATUS_BAD_INPUT;
    } else if (arguments.help) {
        command_print_help(command);
    } else {
        status = command->run(&arguments, error);
    }
    arguments_destroy(&arguments);
    return status;
}

void command_print_json(Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_COMPACT);
    puts((const char *)text.data);
    bytes_destroy(&text);
    json_destroy(json);
}
