#define _POSIX_C_SOURCE 200809L
#include "app/hosting/log.h"

#include "base/array.h"
#include "base/text.h"
#include "platform/background.h"
#include "platform/clock.h"

#include <errno.h>
#include <stdarg.h>
#include <time.h>
#include <unistd.h>

static const double parting_seconds = 1; // that the last lines are given to be read

struct Log {
    int file;
    Background *background;
    Task *task; // NULL unless some lines are being written
    Bytes waiting;
    int left_out; // lines, since those that wait
};

// ---- Text

static const struct {
    uint32_t first, last;
} unprintable[] = {
    {0x00, 0x1f},     {0x7f, 0x9f},     // controls
    {0x2028, 0x202e}, {0x2066, 0x2069}, // line breaks, and changes of direction
    {0x200e, 0x200f}, {0x061c, 0x061c}, // marks of direction
};

static bool is_printable(uint32_t character) {
    for (int i = 0; i < COUNT_OF(unprintable); i++) {
        if (character >= unprintable[i].first && character <= unprintable[i].last) {
            return false;
        }
    }
    return true;
}

void log_append_plainly(Bytes *out, const char *text) {
    while (*text) {
        uint32_t character = text_next(&text);
        if (is_printable(character)) {
            text_append_character(out, character);
        } else {
            text_append(out, "<U+%04X>", (unsigned)character);
        }
    }
}

// ---- On the other thread

// It has a copy: the file's number, and then the lines.
static void *begin_writing(ByteReader *input) {
    return memory_copy(input, sizeof *input);
}

// Not through stdio, whose lock and buffer would hold up the program's exit.
static bool write_all(void *state, Bytes *message) {
    (void)message;
    ByteReader *input = state;
    int file = (int)bytes_read_u32(input);
    while (input->offset < input->size) {
        ssize_t written = write(file, input->data + input->offset, input->size - input->offset);
        if (written > 0) {
            input->offset += (size_t)written;
        } else if (errno == EAGAIN || errno == EINTR) {
            clock_sleep(0.01);
        } else {
            break;
        }
    }
    return false;
}

static const Work writing = {begin_writing, write_all, memory_free};

// ---- On the tick

Log *log_open(FILE *file) {
    return memory_copy(&(Log){fileno(file), background_create(1)}, sizeof(Log));
}

static void append_line(Log *log, const char *words) {
    char date[32];
    time_t now = time(NULL);
    strftime(date, sizeof date, "%Y-%m-%d %H:%M:%S", localtime(&now));
    text_append(&log->waiting, "%s  ", date);
    log_append_plainly(&log->waiting, words);
    text_append(&log->waiting, "\n");
}

void log_advance(Log *log) {
    if (log->task && task_is_over(log->task)) {
        task_drop(log->task);
        log->task = NULL;
    }
    if (log->task || log->waiting.size == 0) {
        return;
    }
    if (log->left_out > 0) {
        char words[96];
        text_format(words, sizeof words, "the log was not being read, and left out %d line%s",
                    log->left_out, log->left_out == 1 ? "" : "s");
        append_line(log, words);
        log->left_out = 0;
    }
    Bytes input = {0};
    bytes_append_u32(&input, (uint32_t)log->file);
    bytes_append(&input, log->waiting.data, log->waiting.size);
    log->task = background_start(log->background, &writing, &input);
    bytes_destroy(&input);
    bytes_destroy(&log->waiting);
}

void log_line(Log *log, const char *format, ...) {
    char words[2048];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    if (log->waiting.size < LOG_MOST_WAITING) {
        append_line(log, words);
    } else {
        log->left_out++;
    }
    log_advance(log);
}

void log_close(Log *log) {
    double end = clock_seconds() + parting_seconds;
    for (log_advance(log); log->task && clock_seconds() < end; log_advance(log)) {
        clock_sleep(0.001);
    }
    if (log->task) {
        task_drop(log->task); // its thread is left waiting, and ends with the program
    } else {
        background_destroy(log->background);
    }
    bytes_destroy(&log->waiting);
    memory_free(log);
}
