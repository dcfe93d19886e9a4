// A save that is stopped or refused at each of its calls to the system in turn.
#define _XOPEN_SOURCE 700

#include "base/text.h"
#include "store/store.h"
#include "support/check.h"
#include "support/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SAVED,
    REFUSED,
    STOPPED
};

// These stand in for the C library's, and only a child process arms them.
// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,
// cppcoreguidelines-avoid-non-const-global-variables)
static int calls_left = -1;
static bool stops;

static bool goes_wrong(void) {
    if (calls_left < 0 || calls_left-- > 0) {
        return false;
    }
    if (stops) {
        _exit(STOPPED);
    }
    errno = ENOSPC;
    return true;
}

ssize_t write(int file, const void *data, size_t size) {
    return goes_wrong() ? -1 : writev(file, &(struct iovec){(void *)data, size < 8 ? size : 8}, 1);
}

int fsync(int file) {
    return goes_wrong() ? -1 : fdatasync(file);
}

int rename(const char *from, const char *to) {
    return goes_wrong() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,
// cppcoreguidelines-avoid-non-const-global-variables)

static int save_until(const Store *store, const Json *json, int call, bool stopping) {
    pid_t child = fork();
    if (child == 0) {
        calls_left = call;
        stops = stopping;
        _exit(store_write(store, SHELF_GARAGE, "one", json, NULL) ? SAVED : REFUSED);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static void the_old_save_stays_whole_until_the_new_one_is(void **state) {
    Store store;
    text_copy(store.folder.text, sizeof store.folder.text, *state);
    Json *old = json_new_text("the machine as it was"),
         *new = json_new_text("the same machine, with four more wheels");
    for (int stopping = 0; stopping < 2; stopping++) {
        assert_true(store_write(&store, SHELF_GARAGE, "one", old, NULL));
        int call = 0;
        for (bool saved = false; !saved; call++) {
            int outcome = save_until(&store, new, call, stopping);
            saved = outcome == SAVED;
            assert_true(saved || outcome == (stopping ? STOPPED : REFUSED));
            Json *found = store_read(&store, SHELF_GARAGE, "one", NULL);
            assert_true(json_equal(found, saved ? new : old));
            json_destroy(found);
            Paths names = store_names(&store, SHELF_GARAGE);
            assert_int_equal(names.count, 1);
            ARRAY_FREE(&names);
        }
        assert_int_equal(call, 9); // six writes, the flush, the rename, and once undisturbed
    }
    json_destroy(old);
    json_destroy(new);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_old_save_stays_whole_until_the_new_one_is,
                                        scratch_create, scratch_remove),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
