#include "edit/world/naming.h"

#include <stdlib.h>

void naming_marker(char *out, size_t size, const World *world) {
    for (int number = 1; number == 1 || world_find_marker(world, out); number++) {
        text_format(out, size, "marker-%d", number);
    }
}

// 1 for the bare name, N for the name and N, and otherwise 0.
static long number_in(const char *name, const char *bare, const char *stem) {
    size_t length = strlen(stem);
    if (text_equal(name, bare)) {
        return 1;
    }
    char *end = NULL;
    long number = text_starts_with(name, stem) && name[length] == ' '
                      ? strtol(name + length + 1, &end, 10)
                      : 0;
    return end && !*end && number < INT32_MAX ? number : 0;
}

void naming_machine(char *out, size_t size, const World *world, const Design *design) {
    text_copy(out, size, blueprint_name(&design->blueprint));
    char stem[WORLD_NAME_LENGTH - 11]; // in bytes, so that any number fits after it
    text_copy(stem, sizeof stem, out);
    int count = 0;
    long highest = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        long number = number_in(vehicles[i].record.name, out, stem);
        highest = number > highest ? number : highest;
    }
    if (highest > 0) {
        text_format(out, size, "%s %ld", stem, highest + 1);
    }
}
