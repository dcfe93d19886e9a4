// A host whose log nobody is reading.
#define _POSIX_C_SOURCE 200809L
#include "app/hosting/log.h"
#include "app/hosting/real_host.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void fill(int pipe) {
    while (write(pipe, "\n", 1) == 1) {
    }
}

// A pipe called "log", which is full.
static int block_the_log(void **folder) {
    Path path = path_join(*folder, "log");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    int pipe = open(path.text, O_RDWR | O_NONBLOCK);
    assert_true(pipe >= 0);
    fill(pipe);
    return pipe;
}

static const char *drain(int pipe, Bytes *out) {
    char piece[4096];
    for (ssize_t size; (size = read(pipe, piece, sizeof piece)) > 0;) {
        text_append(out, "%.*s", (int)size, piece);
    }
    return (const char *)out->data;
}

static void play_goes_on_and_the_lines_come_when_it_is_read_again(void **folder) {
    int pipe = block_the_log(folder);
    RealHost host = real_host_start(folder, "");
    Player *owner = owner_join(&host);
    player_join(&host, (NetClientDef){"Friend"});
    assert_true(player_fill(&host, owner, (CellBox){{0, 0, 0}, {1, 0, 0}}).done);
    assert_all_agree(&host);

    Bytes read = {0};
    play_until(&host, strstr(drain(pipe, &read), "Friend has joined"));
    assert_contains((const char *)read.data, "listening on port");
    bytes_destroy(&read);

    fill(pipe);
    assert_int_equal(real_host_signal(&host, SIGTERM), 0);
    Catalogue *catalogue = catalogue_create();
    WorldPlan saved = real_host_read_world(folder, "town.json", catalogue);
    assert_int_equal(saved.blocks->count, 2);
    world_plan_destroy(&saved);
    catalogue_destroy(catalogue);
    real_host_destroy(&host);
    close(pipe);
}

static void lines_past_what_it_holds_are_counted(void **folder) {
    enum {
        LINES = 3000
    };
    int pipe = block_the_log(folder);
    FILE *file = fopen(path_join(*folder, "log").text, "w");
    Log *log = log_open(file);
    for (int i = 0; i < LINES; i++) {
        log_line(log, "%01000d!", i);
    }
    Bytes read = {0};
    const char *told = NULL;
    for (double end = clock_seconds() + TCP_PATIENCE; !told || !strstr(told, "lines\n");) {
        assert_true(clock_seconds() < end);
        log_advance(log);
        clock_sleep(0.001);
        told = strstr(drain(pipe, &read), "left out ");
    }
    int written = 0;
    for (size_t i = 0; i < read.size; i++) {
        written += read.data[i] == '!';
    }
    assert_between(written, 1000, 1100);
    assert_int_equal(written + strtol(told + strlen("left out "), NULL, 10), LINES);
    log_close(log);
    assert_int_equal(fclose(file), 0);
    bytes_destroy(&read);
    close(pipe);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hosting_test(play_goes_on_and_the_lines_come_when_it_is_read_again),
        hosting_test(lines_past_what_it_holds_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
