#include "screens/program/script/hindsight.h"

#include "edit/code/indenting.h"
#include "script/tokens.h"

enum {
    STEPS_A_FRAME = 600000, // a few milliseconds
    PHASE_LIMIT = 60,
};

void hindsight_destroy(Hindsight *hindsight) {
    logbook_destroy(&hindsight->logbook);
    debugger_destroy(hindsight->debugger);
    ARRAY_EACH (verb, &hindsight->verbs) {
        memory_free(*verb);
    }
    ARRAY_FREE(&hindsight->verbs);
    ARRAY_FREE(&hindsight->marks);
    ARRAY_FREE(&hindsight->phases);
    *hindsight = (Hindsight){0};
}

static void follow_marks(Hindsight *hindsight, int line) {
    if (line != hindsight->marked_line) {
        hindsight->marked_line = line;
        hindsight->marked_ticks = hindsight->marks.count = 0;
        text_format(hindsight->marks_label, sizeof hindsight->marks_label, "Line %d", line);
    }
    while (line && hindsight->marked_ticks < hindsight->logbook.ticks.count) {
        uint32_t tick = (uint32_t)hindsight->marked_ticks++;
        int count = hindsight->marks.count;
        if (!logbook_fired(&hindsight->logbook, tick, line)) {
            continue;
        }
        if (count > 0 && hindsight->marks.items[count - 1].last + 1 == tick) {
            hindsight->marks.items[count - 1].last = tick;
        } else {
            ARRAY_PUSH(&hindsight->marks, (TickSpan){tick, tick});
        }
    }
}

// The first function that the line calls.
static const char *verb_at(Hindsight *hindsight, const char *source, int line) {
    while (hindsight->verbs.count <= line) {
        ARRAY_PUSH(&hindsight->verbs, NULL);
    }
    char **verb = &hindsight->verbs.items[line];
    if (!*verb) {
        Token token = tokens_next(source, code_start_of_line(source, line));
        while (token.kind && (token.kind != TOKEN_NAME || source[token.end] != '(')) {
            token = tokens_next(source, token.end);
        }
        *verb = memory_zeroed((size_t)(token.end - token.start) + 1, 1);
        memcpy(*verb, source + token.start, (size_t)(token.end - token.start));
    }
    return *verb;
}

static void follow_phases(Hindsight *hindsight, const char *source) {
    const LogbookTick *ticks = hindsight->logbook.ticks.items;
    while (hindsight->phased_ticks < hindsight->logbook.ticks.count &&
           hindsight->phases.count <= PHASE_LIMIT) {
        uint32_t tick = (uint32_t)hindsight->phased_ticks++;
        int line = ticks[tick].waiting_line;
        if (line && hindsight->phases.count > 0 && line == ticks[tick - 1].waiting_line) {
            hindsight->phases.items[hindsight->phases.count - 1].last = tick;
        } else if (line) {
            ARRAY_PUSH(&hindsight->phases,
                       (TickSpan){tick, tick, verb_at(hindsight, source, line)});
        }
    }
}

static void inspect(Hindsight *hindsight) {
    const Inspection *inspection =
        debugger_inspect(hindsight->debugger, &hindsight->logbook, hindsight->at, STEPS_A_FRAME);
    hindsight->inspection = inspection ? inspection : hindsight->inspection;
}

void hindsight_follow(Hindsight *hindsight, PanePass *pass, const char *source, int line) {
    Logbook *logbook = &hindsight->logbook;
    if (!hindsight->debugger || hindsight->serial != pass->forecast_serial) {
        hindsight_destroy(hindsight);
        hindsight->serial = pass->forecast_serial;
        hindsight->debugger = debugger_create(source, &pass->shell->job.editor.blueprint);
    }
    while (logbook->ticks.count < pass->forecast->moments.count) {
        logbook_add(logbook, forecast_note(pass->forecast, (uint32_t)logbook->ticks.count));
    }
    hindsight->is_stepping &= hindsight->at.tick == pass->tick;
    if (!hindsight->is_stepping) {
        hindsight->at = logbook_last_step(logbook, pass->tick);
    }
    if (pass->shell->will_be_drawn) {
        inspect(hindsight);
    }
    follow_marks(hindsight, line);
    follow_phases(hindsight, source);
    pass->marks_label = line ? hindsight->marks_label : NULL;
    pass->marks = hindsight->marks.items;
    pass->mark_count = hindsight->marks.count;
    pass->phases = hindsight->phases.items;
    pass->phase_count = hindsight->phases.count <= PHASE_LIMIT ? hindsight->phases.count : 0;
}

bool hindsight_can_step(const Hindsight *hindsight, bool forward) {
    LineStep at = hindsight->at;
    return logbook_step(&hindsight->logbook, &at, forward);
}

void hindsight_step(Hindsight *hindsight, PanePass *pass, bool forward) {
    if (logbook_step(&hindsight->logbook, &hindsight->at, forward)) {
        hindsight->is_stepping = pass->seeks = true;
        pass->seek_tick = hindsight->at.tick;
    }
}
