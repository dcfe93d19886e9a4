#include "script/logbook.h"

// A note is a LogbookTick, its readings, its lines, what it printed, and any fault.
void logbook_write_note(Scripted *scripted, Bytes *note) {
    scripted_count_lines(scripted);
    Script *script = scripted_script(scripted);
    if (!script) {
        return;
    }
    const Sandbox *sandbox = script_sandbox(script);
    const ScriptFault *fault = script_fault(script);
    bool has_run = fault ? sandbox->steps_used > 0 : sandbox->tick > 0;
    if (!has_run && sandbox->tick > 0) {
        return; // it failed earlier
    }
    LogbookTick tick = {
        .seed = script_seed(script),
        .age = has_run ? sandbox->tick : 0,
        .waiting_line = sandbox_waiting_line(sandbox),
        .steps_used = sandbox->steps_used,
        .line_count = sandbox->lines.count,
        .printed_size = (int32_t)sandbox->printed.size,
    };
    const float *readings = script_readings(script, &tick.reading_count);
    bytes_append(note, &tick, sizeof tick);
    bytes_append(note, readings, (size_t)tick.reading_count * sizeof *readings);
    bytes_append(note, sandbox->lines.items, (size_t)tick.line_count * sizeof(LineCount));
    bytes_append(note, sandbox->printed.data, sandbox->printed.size);
    if (fault) {
        bytes_append(note, fault, sizeof *fault);
    }
}

static void add_printed(Logbook *logbook, const char *text, int size) {
    int start = (int)logbook->text.size;
    bytes_append(&logbook->text, text, (size_t)size);
    for (int i = 0, from = 0; i < size; i++) {
        if (text[i] == '\n') {
            ARRAY_PUSH(&logbook->printed,
                       (PrintedLine){(uint32_t)logbook->ticks.count, start + from, i - from});
            from = i + 1;
        }
    }
}

void logbook_add(Logbook *logbook, ByteReader note) {
    LogbookTick tick;
    bytes_read(&note, &tick, sizeof tick);
    tick.first_reading = logbook->readings.count;
    tick.first_line = logbook->lines.count;
    for (int i = 0; i < tick.reading_count; i++) {
        float reading = 0;
        bytes_read(&note, &reading, sizeof reading);
        ARRAY_PUSH(&logbook->readings, reading);
    }
    for (int i = 0; i < tick.line_count; i++) {
        LineCount line;
        bytes_read(&note, &line, sizeof line);
        ARRAY_PUSH(&logbook->lines, line);
        tick.lines_run += line.count;
    }
    if (tick.printed_size > 0) {
        add_printed(logbook, (const char *)bytes_take(&note, (size_t)tick.printed_size),
                    tick.printed_size);
    }
    if (!script_fault_is_set(&logbook->fault) &&
        bytes_read(&note, &logbook->fault, sizeof logbook->fault)) {
        logbook->fault.tick = (uint32_t)logbook->ticks.count;
    }
    ARRAY_PUSH(&logbook->ticks, tick);
}

void logbook_destroy(Logbook *logbook) {
    ARRAY_FREE(&logbook->ticks);
    ARRAY_FREE(&logbook->readings);
    ARRAY_FREE(&logbook->lines);
    ARRAY_FREE(&logbook->printed);
    ARRAY_FREE(&logbook->counts);
    bytes_destroy(&logbook->text);
    *logbook = (Logbook){0};
}

// ---- Lines ----

static LogbookTick tick_at(const Logbook *logbook, uint32_t tick) {
    return tick < (uint32_t)logbook->ticks.count ? logbook->ticks.items[tick] : (LogbookTick){0};
}

int logbook_count_in(const Logbook *logbook, uint32_t tick, int line) {
    LogbookTick at = tick_at(logbook, tick);
    for (int i = at.first_line; i < at.first_line + at.line_count; i++) {
        if (logbook->lines.items[i].line == line) {
            return logbook->lines.items[i].count;
        }
    }
    return 0;
}

static void count_tick(Logbook *logbook, uint32_t tick, int sign) {
    LogbookTick at = tick_at(logbook, tick);
    for (int i = at.first_line; i < at.first_line + at.line_count; i++) {
        LineCount line = logbook->lines.items[i];
        while (logbook->counts.count <= line.line) {
            ARRAY_PUSH(&logbook->counts, 0);
        }
        logbook->counts.items[line.line] += sign * line.count;
    }
}

// The totals follow the playhead, so a scrub costs only the ticks that it crosses.
int64_t logbook_count_until(Logbook *logbook, uint32_t tick, int line) {
    while (logbook->counted_to < tick && logbook->counted_to + 1 < (uint32_t)logbook->ticks.count) {
        count_tick(logbook, ++logbook->counted_to, 1);
    }
    while (logbook->counted_to > tick) {
        count_tick(logbook, logbook->counted_to--, -1);
    }
    return line < logbook->counts.count ? logbook->counts.items[line] : 0;
}

int logbook_waiting_line(const Logbook *logbook, uint32_t tick) {
    return tick_at(logbook, tick).waiting_line;
}

bool logbook_fired(const Logbook *logbook, uint32_t tick, int line) {
    return tick_at(logbook, tick).waiting_line == line || logbook_count_in(logbook, tick, line) > 0;
}

int logbook_printed_until(const Logbook *logbook, uint32_t tick) {
    int low = 0;
    for (int high = logbook->printed.count; low < high;) {
        int middle = (low + high) / 2;
        if (logbook->printed.items[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// ---- Stepping ----

LineStep logbook_last_step(const Logbook *logbook, uint32_t tick) {
    return (LineStep){tick, tick_at(logbook, tick).lines_run - 1};
}

bool logbook_step(const Logbook *logbook, LineStep *at, bool forward) {
    int step = at->step + (forward ? 1 : -1);
    if (step >= 0 && step < tick_at(logbook, at->tick).lines_run) {
        at->step = step;
        return true;
    }
    int way = forward ? 1 : -1;
    for (int tick = (int)at->tick + way; tick > 0 && tick < logbook->ticks.count; tick += way) {
        int lines_run = logbook->ticks.items[tick].lines_run;
        if (lines_run > 0) {
            *at = (LineStep){(uint32_t)tick, forward ? 0 : lines_run - 1};
            return true;
        }
    }
    return false;
}
