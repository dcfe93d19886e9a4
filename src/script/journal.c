#include "script/journal.h"

// A note is a JournalTick, its readings, its lines, what it printed, and any fault.
void journal_write_note(Scripted *scripted, Bytes *note) {
    scripted_count_lines(scripted);
    Script *script = scripted_script(scripted);
    if (!script) {
        return;
    }
    const Sandbox *sandbox = script_sandbox(script);
    const ScriptFault *fault = script_fault(script);
    bool has_run = sandbox->steps_used > 0;
    if (!has_run && sandbox->tick > 0) {
        return; // it failed earlier
    }
    JournalTick tick = {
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

static void add_printed(Journal *journal, const char *text, int size) {
    int start = (int)journal->text.size;
    bytes_append(&journal->text, text, (size_t)size);
    for (int i = 0, from = 0; i < size; i++) {
        if (text[i] == '\n') {
            ARRAY_PUSH(&journal->printed,
                       (PrintedLine){(uint32_t)journal->ticks.count, start + from, i - from});
            from = i + 1;
        }
    }
}

void journal_add(Journal *journal, ByteReader note) {
    JournalTick tick;
    bytes_read(&note, &tick, sizeof tick);
    tick.first_reading = journal->readings.count;
    tick.first_line = journal->lines.count;
    for (int i = 0; i < tick.reading_count; i++) {
        float reading = 0;
        bytes_read(&note, &reading, sizeof reading);
        ARRAY_PUSH(&journal->readings, reading);
    }
    for (int i = 0; i < tick.line_count; i++) {
        LineCount line;
        bytes_read(&note, &line, sizeof line);
        ARRAY_PUSH(&journal->lines, line);
        tick.lines_run += line.count;
    }
    if (tick.printed_size > 0) {
        add_printed(journal, (const char *)bytes_take(&note, (size_t)tick.printed_size),
                    tick.printed_size);
    }
    if (!script_fault_is_set(&journal->fault) &&
        bytes_read(&note, &journal->fault, sizeof journal->fault)) {
        journal->fault.tick = (uint32_t)journal->ticks.count;
    }
    ARRAY_PUSH(&journal->ticks, tick);
}

void journal_destroy(Journal *journal) {
    ARRAY_FREE(&journal->ticks);
    ARRAY_FREE(&journal->readings);
    ARRAY_FREE(&journal->lines);
    ARRAY_FREE(&journal->printed);
    ARRAY_FREE(&journal->counts);
    bytes_destroy(&journal->text);
    *journal = (Journal){0};
}

// ---- Lines ----

static JournalTick tick_at(const Journal *journal, uint32_t tick) {
    return tick < (uint32_t)journal->ticks.count ? journal->ticks.items[tick] : (JournalTick){0};
}

int journal_count_in(const Journal *journal, uint32_t tick, int line) {
    JournalTick at = tick_at(journal, tick);
    for (int i = at.first_line; i < at.first_line + at.line_count; i++) {
        if (journal->lines.items[i].line == line) {
            return journal->lines.items[i].count;
        }
    }
    return 0;
}

static void count_tick(Journal *journal, uint32_t tick, int sign) {
    JournalTick at = tick_at(journal, tick);
    for (int i = at.first_line; i < at.first_line + at.line_count; i++) {
        LineCount line = journal->lines.items[i];
        while (journal->counts.count <= line.line) {
            ARRAY_PUSH(&journal->counts, 0);
        }
        journal->counts.items[line.line] += sign * line.count;
    }
}

// The totals follow the playhead, so a scrub costs only the ticks that it crosses.
int64_t journal_count_until(Journal *journal, uint32_t tick, int line) {
    while (journal->counted_to < tick && journal->counted_to + 1 < (uint32_t)journal->ticks.count) {
        count_tick(journal, ++journal->counted_to, 1);
    }
    while (journal->counted_to > tick) {
        count_tick(journal, journal->counted_to--, -1);
    }
    return line < journal->counts.count ? journal->counts.items[line] : 0;
}

bool journal_fired(const Journal *journal, uint32_t tick, int line) {
    return tick_at(journal, tick).waiting_line == line || journal_count_in(journal, tick, line) > 0;
}

int journal_printed_until(const Journal *journal, uint32_t tick) {
    int low = 0;
    for (int high = journal->printed.count; low < high;) {
        int middle = (low + high) / 2;
        if (journal->printed.items[middle].tick <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

// ---- Stepping ----

LineStep journal_last_step(const Journal *journal, uint32_t tick) {
    return (LineStep){tick, tick_at(journal, tick).lines_run - 1};
}

bool journal_step(const Journal *journal, LineStep *at, bool forward) {
    int step = at->step + (forward ? 1 : -1);
    if (step >= 0 && step < tick_at(journal, at->tick).lines_run) {
        at->step = step;
        return true;
    }
    int way = forward ? 1 : -1;
    for (int tick = (int)at->tick + way; tick > 0 && tick < journal->ticks.count; tick += way) {
        int lines_run = journal->ticks.items[tick].lines_run;
        if (lines_run > 0) {
            *at = (LineStep){(uint32_t)tick, forward ? 0 : lines_run - 1};
            return true;
        }
    }
    return false;
}
