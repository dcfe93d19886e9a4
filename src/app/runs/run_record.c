#include "app/runs/run_record.h"

#include "app/csv.h"
#include "replay/kinds/challenge.h"

#include <errno.h>
#include <inttypes.h>

// ---- The trace

static void name_axes(Bytes *row, const char *owner) {
    static const char *const axes[] = {"x", "y", "z", "vx", "vy", "vz"};
    for (int i = 0; i < COUNT_OF(axes); i++) {
        char name[sizeof(Id) + 8];
        text_format(name, sizeof name, "%s%s%s", owner, owner[0] ? "." : "", axes[i]);
        csv_text(row, name);
    }
}

static void add_motion(Bytes *row, Vec3 position, Vec3 velocity) {
    for (int i = 0; i < 6; i++) {
        csv_number(row, vec3_get(i < 3 ? position : velocity, i % 3));
    }
}

static void send_row(RunRecord *record) {
    csv_end_row(&record->row);
    (void)fwrite(record->row.data, 1, record->row.size, record->trace); // ferror tells, at the end
    record->row.size = 0;
}

static void trace_heading(RunRecord *record) {
    challenge_channels(challenge_game(record->challenge), &record->channels);
    csv_plain(&record->row, "time");
    csv_plain(&record->row, "hash");
    name_axes(&record->row, "");
    ARRAY_EACH (prop, &challenge_course(record->challenge)->props) {
        name_axes(&record->row, prop->id);
    }
    ARRAY_EACH (channel, &record->channels) {
        csv_text(&record->row, channel->id);
    }
    send_row(record);
}

static void trace_tick(RunRecord *record) {
    Game *game = challenge_game(record->challenge);
    const Machine *machine = challenge_machine(record->challenge);
    const Course *course = challenge_course(record->challenge);
    Bytes *row = &record->row;
    csv_number(row, seconds_from_ticks(game->tick));
    text_append(row, "%016" PRIx64 ",", game_hash(game));
    add_motion(row, machine_part_pose(machine, machine_core(machine)).position,
               machine_part_velocity(machine, machine_core(machine)));
    for (int i = 0; i < course->props.count; i++) {
        add_motion(row, course_prop_position(course, game->physics, i),
                   by_body_velocity(game->physics, course_thing(course, THING_PROP, i)->body));
    }
    ARRAY_EACH (channel, &record->channels) {
        csv_number(row, challenge_read_channel(game, channel));
    }
    send_row(record);
}

// ---- Both

bool run_record_open(RunRecord *out, const Arguments *arguments, double seconds, Error *error) {
    return run_record_open_at(out, arguments_text(arguments, "--record"),
                              arguments_text(arguments, "--trace"), seconds, error);
}

bool run_record_open_at(RunRecord *out, const char *replay_path, const char *trace_path,
                        double seconds, Error *error) {
    *out = (RunRecord){replay_path, trace_path};
    if (out->replay_path && ticks_from_seconds((float)seconds) > REPLAY_TICK_LIMIT) {
        return error_set(error, "--record: a replay holds an hour, so --seconds may be %d at most",
                         REPLAY_TICK_LIMIT / BY_TICKS_PER_SECOND);
    }
    if (text_equal(out->replay_path, out->trace_path)) {
        return error_set(error, "--record and --trace name the same file");
    }
    out->trace = out->trace_path ? fopen(out->trace_path, "wb") : NULL;
    return out->trace || !out->trace_path ||
           error_set(error, "%s: %s", out->trace_path, strerror(errno));
}

static void begin(RunRecord *record, Challenge *challenge) {
    record->challenge = challenge;
    if (record->replay_path) {
        record->journal =
            journal_begin(&challenge_replay_kind, challenge_game(challenge), TRACK_STRIDE);
    }
    if (record->trace) {
        trace_heading(record);
    }
}

static void note_step(RunRecord *record, const InputFrame *frame) {
    if (record->replay_path) {
        inputs_append(&record->inputs, frame);
        journal_observe(&record->journal, challenge_game(record->challenge));
    }
    if (record->trace) {
        trace_tick(record);
    }
}

void run_record_play(RunRecord *record, Attempt *attempt) {
    if (attempt_challenge(attempt)) {
        begin(record, attempt_challenge(attempt));
    }
    while (!attempt_is_over(attempt)) {
        const InputFrame *frame = run_setup_step(attempt);
        if (frame) {
            note_step(record, frame);
        }
    }
}

static bool write_replay(const RunRecord *record, const ChallengeDef *def, Error *error) {
    Setup setup = challenge_setup(def);
    Replay replay = replay_make(&setup, &record->inputs, &record->journal,
                                challenge_game(record->challenge), false);
    Bytes text = {0};
    bool written = (replay_write_text(&text, &replay, error) || error_prefix(error, "--record")) &&
                   file_write(record->replay_path, text.data, text.size, error);
    bytes_destroy(&text);
    replay_destroy(&replay);
    setup_destroy(&setup);
    return written;
}

bool run_record_close(RunRecord *record, const ChallengeDef *def, Error *error) {
    bool fine = !record->replay_path || !record->challenge || write_replay(record, def, error);
    if (record->trace) {
        bool failed = ferror(record->trace) != 0;
        if (fclose(record->trace) != 0 || failed) {
            fine = error_set(error, "%s: it could not all be written", record->trace_path);
        }
    }
    inputs_destroy(&record->inputs);
    journal_destroy(&record->journal);
    ARRAY_FREE(&record->channels);
    bytes_destroy(&record->row);
    *record = (RunRecord){0};
    return fine;
}
