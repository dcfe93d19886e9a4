// Each limit that docs/limits.md sets on files and scripts is where it says. Given the word
// `measure`, this program tests nothing, and prints the time and memory that the game takes over a
// file past each.
#define _XOPEN_SOURCE 700
#include "app/limits.h"
#include "app/shell.h"
#include "base/array.h"
#include "base/text.h"
#include "platform/files.h"
#include "replay/packing.h"
#include "support/check.h"
#include "support/scratch.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void put(void **folder, Bytes *file) {
    FILE *stream = fopen(path_join(*folder, "past").text, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(file->data, 1, file->size, stream), file->size);
    assert_int_equal(fclose(stream), 0);
    bytes_destroy(file);
}

static void put_items(void **folder, const Limit *limit, int count) {
    Bytes file = {0};
    limit_write(&file, limit, count);
    put(folder, &file);
}

// Whether the game, given the file, says those words.
static bool is_told(void **folder, const char *command, const char *words) {
    char line[400];
    text_format(line, sizeof line,
                "{ %s; echo status $?; } >said 2>&1; grep -qF '%s' said; echo $?; tail -n 1 said",
                command ? command : "boltyard check past", words);
    Reply reply = shell(folder, line);
    assert_in_range(reply.out[strlen("0\nstatus ")], '0', '2');
    assert_int_equal(strlen(reply.out), strlen("0\nstatus 0\n"));
    return reply.out[0] == '0';
}

// ---- What is small on the disk, and large once it is unpacked or run

// `form` has a %s for the bytes, deflated and in base 64.
static void put_packed(void **folder, const char *form, Bytes *bytes) {
    Bytes file = {0};
    Json *packed = packing_write(bytes);
    text_append(&file, form, json_text(packed));
    put(folder, &file);
    json_destroy(packed);
    bytes_destroy(bytes);
}

static void put_spaces(void **folder, const char *form) {
    const size_t size = PACKED_SIZE_LIMIT + 1;
    Bytes spaces = {0};
    memset(bytes_extend(&spaces, size), ' ', size);
    put_packed(folder, form, &spaces);
}

#define REPLAY_WRITING                                                                             \
    "{\"kind\":\"replay\",\"version\":1,\"game\":\"challenge\",\"engine\":\"1.1\",\"ticks\":1,"    \
    "\"outcome\":\"won\",\"hash\":\"0000000000000000\",\"level\":{},\"inputs\":{\"writes\":\"%"    \
    "s\"}}"

static void put_older_code(void **folder) {
    put_spaces(folder, "CTP1z%s");
}

static void put_long_member(void **folder) {
    put_spaces(folder, REPLAY_WRITING);
}

static void put_many_writes(void **folder) {
    static const uint8_t one_write[] = {1, 1, 0, 0, 0};
    Bytes runs = {0};
    for (int i = 0; i <= 4 << 20; i++) {
        bytes_append(&runs, one_write, sizeof one_write);
    }
    put_packed(folder, REPLAY_WRITING, &runs);
}

static void put_huge_file(void **folder) {
    assert_int_equal(shell(folder, "rm -f past; truncate -s 1G past").status, 0);
}

static void put_text(void **folder, const char *text) {
    Bytes file = {0};
    bytes_append_text(&file, text);
    put(folder, &file);
}

static void put_endless_script(void **folder) {
    put_text(folder, "while true do end");
}

static void put_greedy_script(void **folder) {
    put_text(folder, "local text = 'x' while true do text = text .. text end");
}

static void put_bottomless_script(void **folder) {
    put_text(folder, "local function down() return 1 + down() end down()");
}

#define RUN_SCRIPT                                                                                 \
    "boltyard run loading-bay --machine sensor-rover --fun --seconds 1 --program past"

static const struct {
    const char *name, *words;
    void (*put)(void **folder);
    const char *command;
} bombs[] = {
    {"any file's bytes", "limit of 64 MB", put_huge_file},
    {"a code's bytes, unpacked", "more than 512 KiB", put_older_code},
    {"a replay's bytes, unpacked", "more than 32 MiB", put_long_member},
    {"a replay's writes", "writes: this is damaged", put_many_writes},
    {"a script's work", "steps", put_endless_script, RUN_SCRIPT},
    {"a script's memory", "memory", put_greedy_script, RUN_SCRIPT},
    {"a script's depth", "itself", put_bottomless_script, RUN_SCRIPT},
};

// ---- Tests

static void each_limit_lets_in_its_most_and_tells_of_one_more(void **folder) {
    int wrong = 0;
    for (int i = 0; limit_at(i); i++) {
        const Limit *limit = limit_at(i);
        for (int extra = 0; extra <= 1 && limit->most; extra++) {
            put_items(folder, limit, limit->most + extra);
            if (is_told(folder, limit->command, limit->words) != extra) {
                print_error("%s, with %d: %s\n", limit->name, limit->most + extra,
                            shell(folder, "head -c 300 said").out);
                wrong++;
            }
        }
    }
    assert_int_equal(wrong, 0);
}

static void unpacking_and_scripts_stop_at_their_limits(void **folder) {
    for (int i = 0; i < COUNT_OF(bombs); i++) {
        bombs[i].put(folder);
        if (!is_told(folder, bombs[i].command, bombs[i].words)) {
            fail_msg("%s: %s", bombs[i].name, shell(folder, "head -c 300 said").out);
        }
    }
}

// ---- Measuring

// In a process of its own, so that the peak is this command's.
static void measure(void **folder, const char *name, const char *size, const char *command) {
    (void)fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){10, 10});
        char line[400];
        text_format(line, sizeof line, "%s >said 2>&1", command ? command : "boltyard check past");
        int status = shell(folder, line).status;
        struct rusage used;
        getrusage(RUSAGE_CHILDREN, &used);
        double seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                         (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
        printf("%-28s %-9s %5.2f s %4ld MB  status %d\n", name, size, seconds, used.ru_maxrss >> 10,
               status);
        (void)fflush(stdout);
        _exit(0);
    }
    waitpid(child, NULL, 0);
}

static void measure_all(void **folder, const char *only) {
    for (int i = 0; limit_at(i); i++) {
        const Limit *limit = limit_at(i);
        if (!strstr(limit->name, only)) {
            continue;
        }
        if (limit->most) {
            put_items(folder, limit, limit->most + 1);
            measure(folder, limit->name, "one past", limit->command);
        }
        put_items(folder, limit, -1);
        measure(folder, limit->name, "full file", limit->command);
    }
    for (int i = 0; i < COUNT_OF(bombs); i++) {
        if (strstr(bombs[i].name, only)) {
            bombs[i].put(folder);
            measure(folder, bombs[i].name, "", bombs[i].command);
        }
    }
}

#define IN_A_FOLDER(test) cmocka_unit_test_setup_teardown(test, scratch_create, scratch_remove)

int main(int count, char **arguments) {
    void *folder = NULL;
    if (count > 1 && text_equal(arguments[1], "measure") && scratch_create(&folder) == 0) {
        measure_all(&folder, count > 2 ? arguments[2] : "");
        return scratch_remove(&folder);
    }
    const struct CMUnitTest tests[] = {
        IN_A_FOLDER(each_limit_lets_in_its_most_and_tells_of_one_more),
        IN_A_FOLDER(unpacking_and_scripts_stop_at_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
