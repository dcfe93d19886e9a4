// The pinned hashes, in a program small enough to build for every compiler and processor.
//
//     exact              checks each story's hash
//     exact save FILE    writes a snapshot of each from half way through
//     exact resume FILE  runs on from those, and checks the hashes
//
// A change that moves a pin must raise BY_PHYSICS_VERSION, or BY_FLUID_VERSION, unless that
// version is unreleased.
#include "bench/flows.h"
#include "bench/stories.h"

#include <inttypes.h>
#include <stdio.h>

#define PINNED_VERSION 3
_Static_assert(PINNED_VERSION == BY_PHYSICS_VERSION, "pin the hashes of the new version");

#define PINNED_FLUID_VERSION 1
#define PINNED_FLUID 0x0b759d1b640e24ecU
_Static_assert(PINNED_FLUID_VERSION == BY_FLUID_VERSION, "pin the hash of the new version");

static const struct {
    const Story *story;
    uint64_t hash;
} pins[] = {
    {&fleet_story, 0xa2c5093f04927488U},  {&pile_story, 0x924f27276602929fU},
    {&stroll_story, 0x53f1a662971f7761U}, {&churn_story, 0xa95c402358000182U},
    {&derby_story, 0xef2ee5964b071915U},
};

static bool save(ByWorld *world, FILE *file) {
    uint32_t size = (uint32_t)by_world_save(world, NULL, 0);
    void *bytes = memory_zeroed(size, 1);
    by_world_save(world, bytes, size);
    bool written = fwrite(&size, sizeof size, 1, file) == 1 && fwrite(bytes, size, 1, file) == 1;
    memory_free(bytes);
    return written;
}

static bool load(ByWorld *world, FILE *file) {
    uint32_t size = 0;
    if (fread(&size, sizeof size, 1, file) != 1 || size > 1U << 26) {
        return false;
    }
    void *bytes = memory_zeroed(size, 1);
    bool loaded = fread(bytes, size, 1, file) == 1 && by_world_load(world, bytes, size) == BY_OK;
    memory_free(bytes);
    return loaded;
}

static bool check(int pin, FILE *to_save, FILE *to_resume) {
    const Story *story = pins[pin].story;
    Yard yard = story_begin(story);
    bool fine = true;
    if (to_resume) {
        fine = load(yard.world, to_resume);
    } else {
        story_run(story, &yard, 0, story->ticks / 2);
    }
    if (to_save) {
        fine = save(yard.world, to_save);
    } else {
        story_run(story, &yard, story->ticks / 2, story->ticks);
        uint64_t hash = by_world_hash(yard.world);
        fine = fine && hash == pins[pin].hash;
        printf("%-7s %016" PRIx64 "%s %s\n", story->name, hash, fine ? "" : " is not as pinned",
               by_world_error(yard.world).message);
    }
    yard_destroy(&yard);
    return fine;
}

// Fans in a cave, and a stove with a chimney.
static bool check_fluid(FILE *to_save, FILE *to_resume) {
    ByFluid *cave = by_fluid_create(&(ByFluidDef){76, 38, .viscosity = 0.01f, .buoyancy = 5}, NULL);
    by_fluid_paint(cave, 20, 0, 5, 2, (ByFluidCell){BY_FLUID_INFLOW, {1, 3}, .heat = 1});
    by_fluid_paint(cave, 40, 37, 9, 1, (ByFluidCell){BY_FLUID_OUTFLOW});
    by_fluid_paint(cave, 18, 22, 13, 3, (ByFluidCell){BY_FLUID_SOLID});
    size_t size = by_fluid_save(cave, NULL, 0);
    void *bytes = memory_zeroed(size, 1);
    bool fine = true;
    if (to_resume) {
        fine = fread(bytes, size, 1, to_resume) == 1 && !by_fluid_load(cave, bytes, size);
    } else {
        cave_run(cave, 0, 100);
    }
    if (to_save) {
        fine = by_fluid_save(cave, bytes, size) == size && fwrite(bytes, size, 1, to_save) == 1;
    } else {
        cave_run(cave, 100, 200);
        fine = fine && by_fluid_hash(cave) == PINNED_FLUID;
        printf("fluid   %016" PRIx64 "%s\n", by_fluid_hash(cave), fine ? "" : " is not as pinned");
    }
    memory_free(bytes);
    by_fluid_destroy(cave);
    return fine;
}

int main(int count, char **words) {
    bool saves = count == 3 && strcmp(words[1], "save") == 0;
    bool resumes = count == 3 && strcmp(words[1], "resume") == 0;
    FILE *file = saves || resumes ? fopen(words[2], saves ? "wb" : "rb") : NULL;
    if (count > 1 && !file) {
        (void)fputs("usage: exact [save FILE | resume FILE]\n", stderr);
        return 2;
    }
    bool fine = true;
    for (int pin = 0; pin < COUNT_OF(pins); pin++) {
        fine &= check(pin, saves ? file : NULL, resumes ? file : NULL);
    }
    fine &= check_fluid(saves ? file : NULL, resumes ? file : NULL);
    return (!file || fclose(file) == 0) && fine ? 0 : 1;
}
