#include "app/benches/forecast_bench.h"

#include "base/hash.h"
#include "challenge/campaign.h"
#include "machine/presets.h"
#include "platform/clock.h"
#include "screens/program/languages.h"

#include <inttypes.h>

#define LEVEL_ID "sliding-gates"

enum {
    LONGEST = 86400 // seconds
};

// Each plays one run to its end or to `last_tick`.
typedef AttemptResult (*Player)(const AttemptDef *def);

// All of it: packing the documents, reading them back, building the course, a hash and the editor's
// notes at each tick, keyframes, and gathering the messages.
static AttemptResult play_forecast(const AttemptDef *def) {
    Bytes request = {0}, message = {0};
    const Pane *pane = language_of(def->challenge.blueprint);
    forecast_ask(&request, &(ForecastDef){def, pane ? pane->take_note : NULL});
    Forecast forecast = {0};
    void *state = forecast_work.begin(&(ByteReader){request.data, request.size});
    while (!forecast.is_complete) {
        message.size = 0;
        forecast_work.advance(state, &message);
        forecast_take(&forecast, &message);
    }
    forecast_work.end(state);
    AttemptResult result = forecast.result;
    forecast_destroy(&forecast);
    bytes_destroy(&message);
    bytes_destroy(&request);
    return result;
}

static AttemptResult play_bare(const AttemptDef *def) {
    Attempt *attempt = attempt_create(def);
    while (!attempt_is_over(attempt)) {
        attempt_step(attempt);
    }
    AttemptResult result = attempt_result(attempt);
    attempt_destroy(attempt);
    return result;
}

typedef struct {
    double milliseconds;
    uint64_t hash;
    int runs, won;
} Measured;

// A run is over well within a minute, so seed follows seed until there have been enough ticks.
static Measured measure(Player play, AttemptDef def, uint32_t ticks) {
    Measured measured = {0};
    double start = clock_processor_seconds();
    for (def.last_tick = ticks; def.last_tick > 0; measured.runs++) {
        def.challenge.seed++;
        AttemptResult result = play(&def);
        def.last_tick -= result.ticks > 0 ? result.ticks : def.last_tick;
        measured.won += result.status.outcome == OUTCOME_WON;
        measured.hash = hash_mix(measured.hash, result.hash);
    }
    measured.milliseconds = 1e3 * (clock_processor_seconds() - start);
    return measured;
}

static Measured quicker(Measured a, Measured b) {
    return a.runs > 0 && a.milliseconds < b.milliseconds ? a : b;
}

static Json *json_rounded(double value, double unit) {
    return json_new_number((double)(int64_t)(value * unit + 0.5) / unit);
}

static Json *describe(int seconds, const char *machine, Measured forecast, Measured bare) {
    double ticks = (double)seconds * BY_TICKS_PER_SECOND;
    char hash[17];
    text_format(hash, sizeof hash, "%016" PRIx64, forecast.hash);
    Json *json = json_new_object();
    json_set(json, "engine", json_new_text("boltyard"));
    json_set(json, "scene", json_new_text("forecast"));
    json_set(json, "n", json_new_number(seconds));
    json_set(json, "machine", json_new_text(machine));
    json_set(json, "ms_per_step", json_rounded(forecast.milliseconds / ticks, 1e5));
    json_set(json, "times_real_time", json_rounded(1e3 * seconds / forecast.milliseconds, 1));
    json_set(json, "bare_ms_per_step", json_rounded(bare.milliseconds / ticks, 1e5));
    json_set(json, "runs", json_new_number(forecast.runs));
    json_set(json, "won", json_new_number(forecast.won));
    json_set(json, "same_as_bare", json_new_flag(forecast.hash == bare.hash));
    json_set(json, "hash", json_new_text(hash));
    return json;
}

Json *forecast_bench(int seconds, int reps, const char *machine, Error *error) {
    if (seconds < 1 || seconds > LONGEST || reps < 1) {
        error_set(error, "forecast: N must be from 1 to %d seconds, and reps at least 1", LONGEST);
        return NULL;
    }
    Catalogue *catalogue = catalogue_create();
    Blueprint blueprint = {0};
    Json *json = NULL;
    if (preset_load(&blueprint, machine, catalogue, error)) {
        Level level;
        campaign_level(&level, campaign_find(LEVEL_ID));
        AttemptDef def = {{&level, &blueprint, catalogue}};
        uint32_t ticks = (uint32_t)seconds * BY_TICKS_PER_SECOND;
        Measured forecast = {0}, bare = {0};
        for (int rep = 0; rep < reps; rep++) {
            forecast = quicker(forecast, measure(play_forecast, def, ticks));
            bare = quicker(bare, measure(play_bare, def, ticks));
        }
        json = describe(seconds, machine, forecast, bare);
        level_destroy(&level);
    }
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
    return json;
}
