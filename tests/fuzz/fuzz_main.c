// The program that tools/fuzz runs. libFuzzer owns its command line, so the environment tells it
// what to do: FUZZ_TARGET names the reader, and without it they are listed. With FUZZ_SEEDS, it
// writes that reader's seeds into that folder and stops.
#include "base/text.h"
#include "fuzz/mutation.h"
#include "fuzz/target.h"
#include "platform/backend.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);
int fsync(int file);

static const FuzzTarget *target;
static ARRAY(Json *) donors;

// There is no platform to tell, and nothing that is saved here need outlast a power cut.
void backend_file_changed(const char *path) {
}

int fsync(int file) {
    return 0;
}

static void write_seeds(const Seeds *seeds, const char *folder) {
    Error error;
    REQUIRE_OK(folder_create(folder, &error), &error);
    for (int i = 0; i < seeds->count; i++) {
        Snippet name;
        text_format(name.text, sizeof name.text, "seed-%03d", i);
        const Bytes *seed = &seeds->items[i];
        REQUIRE_OK(file_write(path_join(folder, name.text).text, seed->data, seed->size, &error),
                   &error);
    }
}

int LLVMFuzzerInitialize(int *count, char ***arguments) {
    const char *name = getenv("FUZZ_TARGET"), *folder = getenv("FUZZ_SEEDS");
    for (int i = 0; fuzz_target_at(i); i++) {
        target = text_equal(fuzz_target_at(i)->name, name) ? fuzz_target_at(i) : target;
        if (!name) {
            puts(fuzz_target_at(i)->name);
        }
    }
    if (!target) {
        exit(name ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    Seeds seeds = {0};
    target->sow(&seeds);
    for (int i = 0; i < seeds.count && target->takes_json; i++) {
        ARRAY_PUSH(&donors, json_parse(seeds.items[i].data, seeds.items[i].size, NULL));
    }
    if (folder) {
        write_seeds(&seeds, folder);
    }
    seeds_destroy(&seeds);
    if (folder) {
        exit(EXIT_SUCCESS);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    target->take(data, size);
    return 0;
}

// Most of a snapshot is words of four bytes, and one that changes length is refused at once.
static size_t change_word(uint8_t *data, size_t size, Random *random) {
    static const uint32_t words[] = {0,          1,          2,          3,          64,
                                     0x7fffffff, 0x80000000, 0xffffffff, 0x7fc00000, 0x7f800000,
                                     0x3f800000, 0xbf800000, 0x49742400, 0x60ad78ec, 0x0da24260};
    size_t at = (size_t)random_below(random, (int)(size - sizeof *words + 1));
    memcpy(data + at, &words[random_below(random, COUNT_OF(words))], sizeof *words);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    Random random = {seed};
    if (!target->takes_json && size >= sizeof(uint32_t) && random_below(&random, 3) == 0) {
        return change_word(data, size, &random);
    }
    Json *root = donors.count && random_below(&random, 8) ? json_parse(data, size, NULL) : NULL;
    if (!root) {
        return LLVMFuzzerMutate(data, size, room);
    }
    // A run costs far more than a change, so each has several.
    for (int left = 1 + random_below(&random, 6); left > 0; left--) {
        mutation_make(root, donors.items[random_below(&random, donors.count)], &random);
    }
    Bytes text = {0};
    json_write(&text, root, JSON_COMPACT);
    if (text.size <= room) {
        size = text.size;
        memcpy(data, text.data, size);
    }
    bytes_destroy(&text);
    json_destroy(root);
    return size;
}
