#include "script/scripted.h"

#include "base/text.h"
#include "script/interpreter/sandbox.h"
#include "script/pilot.h"
#include "script/source.h"

// One tick of the script's past.
typedef struct {
    int readings;  // where they begin
    uint32_t seed; // that the script had
    bool is_first; // since the start or a respawn
} PastTick;

struct Scripted {
    Challenge *challenge;
    Pilot *pilot;
    Script *script;
    Bytes source;
    bool is_fresh; // the script has yet to run a tick
    bool counts_lines;

    bool rewinds;
    ARRAY(PastTick) past;
    ARRAY(float) readings;
};

static PortValue read_port(void *challenge, int part, int port) {
    return game_read_port(challenge_game(challenge), part, port);
}

static bool find_zone(void *challenge, const char *name, Vec3 *out) {
    ARRAY_EACH (zone, &challenge_level(challenge)->layout.zones) {
        if (text_equal(zone->id, name)) {
            *out = zone->position;
            return true;
        }
    }
    return false;
}

static void start_script(Scripted *scripted, uint32_t seed) {
    script_destroy(scripted->script);
    scripted->script = script_create(&(ScriptDef){
        .source = (const char *)scripted->source.data,
        .blueprint = machine_blueprint(challenge_machine(scripted->challenge)),
        .seed = seed,
        .senses = {read_port, find_zone, scripted->challenge},
    });
    scripted->is_fresh = true;
    if (scripted->counts_lines) {
        sandbox_count_lines(script_sandbox(scripted->script));
    }
}

Scripted *scripted_create(const ScriptedDef *def) {
    Scripted *scripted = memory_zeroed(1, sizeof *scripted);
    scripted->challenge = def->challenge;
    scripted->rewinds = def->rewinds;
    const Machine *machine = challenge_machine(def->challenge);
    if (machine && source_of_machine(machine_blueprint(machine), &scripted->source)) {
        start_script(scripted, challenge_seed(def->challenge));
    }
    if (machine && def->pilot && def->pilot[0]) {
        scripted->pilot = pilot_create(def->pilot, def->challenge);
    }
    return scripted;
}

void scripted_destroy(Scripted *scripted) {
    if (scripted) {
        pilot_destroy(scripted->pilot);
        script_destroy(scripted->script);
        bytes_destroy(&scripted->source);
        ARRAY_FREE(&scripted->past);
        ARRAY_FREE(&scripted->readings);
        memory_free(scripted);
    }
}

// ---- A tick ----

static void remember(Scripted *scripted) {
    ARRAY_PUSH(&scripted->past, (PastTick){scripted->readings.count, script_seed(scripted->script),
                                           scripted->is_fresh});
    int count = 0;
    const float *readings = script_readings(scripted->script, &count);
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(&scripted->readings, readings[i]);
    }
}

// Each respawn draws a new seed, and that is state: it tells of one even after a game is put back.
static void run_script(Scripted *scripted, InputFrame *frame) {
    if (challenge_seed(scripted->challenge) != script_seed(scripted->script)) {
        start_script(scripted, challenge_seed(scripted->challenge));
    }
    script_tick(scripted->script);
    if (scripted->rewinds) {
        remember(scripted);
    }
    scripted->is_fresh = false;
    frame->writes = script_writes(scripted->script, &frame->write_count);
    frame->finish = script_is_finished(scripted->script);
}

InputFrame scripted_frame(Scripted *scripted, const InputFrame *given) {
    InputFrame frame = {0};
    if (given) {
        frame.controls = given->controls;
        frame.respawn = given->respawn;
    }
    if (scripted->pilot) {
        pilot_tick(scripted->pilot, &frame);
    }
    if (scripted->script) {
        run_script(scripted, &frame);
    }
    return frame;
}

InputFrame scripted_step(Scripted *scripted, const InputFrame *given) {
    InputFrame frame = scripted_frame(scripted, given);
    game_step(challenge_game(scripted->challenge), &frame);
    return frame;
}

void scripted_rewind(Scripted *scripted, uint32_t tick) {
    pilot_destroy(scripted->pilot);
    scripted->pilot = NULL;
    if (tick >= (uint32_t)scripted->past.count) {
        return;
    }
    const PastTick *past = scripted->past.items;
    uint32_t first = tick;
    while (!past[first].is_first) {
        first--;
    }
    start_script(scripted, past[first].seed);
    for (uint32_t i = first; i < tick; i++) {
        int count = past[i + 1].readings - past[i].readings;
        script_tick_again(scripted->script,
                          count ? scripted->readings.items + past[i].readings : NULL, count);
    }
    scripted->is_fresh = first == tick;
    scripted->readings.count = past[tick].readings;
    scripted->past.count = (int)tick;
}

// ---- Telling ----

Script *scripted_script(const Scripted *scripted) {
    return scripted->script;
}

void scripted_count_lines(Scripted *scripted) {
    scripted->counts_lines = true;
    if (scripted->script) {
        sandbox_count_lines(script_sandbox(scripted->script));
    }
}

bool scripted_fault_is_pilots(const Scripted *scripted) {
    return scripted->pilot && pilot_fault(scripted->pilot);
}

const ScriptFault *scripted_fault(const Scripted *scripted) {
    if (scripted_fault_is_pilots(scripted)) {
        return pilot_fault(scripted->pilot);
    }
    return scripted->script ? script_fault(scripted->script) : NULL;
}

bool scripted_explain_fault(const Scripted *scripted, Error *out) {
    const ScriptFault *fault = scripted_fault(scripted);
    const char *who = scripted_fault_is_pilots(scripted) ? "pilot" : "script";
    if (fault && fault->line > 0) {
        error_set(out, "The %s stopped at line %d: %s", who, fault->line, fault->message);
    } else if (fault) {
        error_set(out, "The %s stopped: %s", who, fault->message);
    }
    return fault;
}

bool scripted_pilot_is_finished(const Scripted *scripted) {
    return scripted->pilot && pilot_is_finished(scripted->pilot);
}

const char *scripted_pilot_printed(const Scripted *scripted) {
    return scripted->pilot ? pilot_printed(scripted->pilot) : "";
}
