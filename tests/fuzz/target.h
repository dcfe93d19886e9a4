// A reader under test. It is given any bytes at all, and must refuse them in words, or accept them
// and then run. tools/fuzz feeds it through libFuzzer, and targets_test.c gives it its seeds.
// To add one, write it in targets/ and name it in targets.inc.
#pragma once

#include "base/array.h"
#include "base/json.h"

typedef ARRAY(Bytes) Seeds;

typedef struct {
    const char *name;
    bool (*take)(const uint8_t *data, size_t size); // whether they were accepted
    void (*sow)(Seeds *seeds);                      // adds inputs that are
    bool takes_json;                                // so most changes are made to the tree
} FuzzTarget;

#define FUZZ_TARGET(name) extern const FuzzTarget name##_reader;
#include "fuzz/targets.inc"
#undef FUZZ_TARGET

const FuzzTarget *fuzz_target_at(int index); // NULL past the last

// ---- Seeds

void seeds_add(Seeds *seeds, const void *data, size_t size);
void seeds_add_text(Seeds *seeds, const char *text);
void seeds_add_json(Seeds *seeds, const Json *json);
// Each file under content/ and tests/ whose name ends so, as it lies.
void seeds_add_files(Seeds *seeds, const char *ending);
// Each of those that is a document of that kind ("level"), as compact JSON.
void seeds_add_documents(Seeds *seeds, const char *kind);
void seeds_destroy(Seeds *seeds);

// ---- What must hold. Each says what does not, and aborts

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *what, const char *file, int line);

// A refusal is one line of printable UTF-8. Returns false, for `take` to return.
bool fuzz_refused(const Error *error);
// For a step that must succeed: REQUIRE_OK(level_read(..., &error), &error).
#define REQUIRE_OK(succeeded, error)                                                               \
    ((succeeded) ? (void)0 : fuzz_fail((error)->message, __FILE__, __LINE__))

// As it would be after a trip through a file. Destroys `json`.
Json *fuzz_through_text(Json *json);
// Destroys both.
void fuzz_require_same(Json *before, Json *after);

Bytes fuzz_text(const uint8_t *data, size_t size); // with a NUL after it, even if it is empty
