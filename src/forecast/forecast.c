#include "forecast/forecast.h"

#include "forecast/message.h"

uint32_t forecast_horizon(const Level *level) {
    const float least = 60, pars = 3;
    float deadline = level->rules.deadline;
    uint32_t ticks =
        ticks_from_seconds(deadline > 0 ? deadline + 1 : scalar_max(least, pars * level->par));
    return ticks < FORECAST_LONGEST ? ticks : FORECAST_LONGEST;
}

static void take_tick(Forecast *forecast, ByteReader *reader) {
    TickNews news;
    bytes_read(reader, &news, sizeof news);
    uint32_t tick = (uint32_t)forecast->moments.count;
    ForecastMoment moment = {news.hash, news.position, news.speed, (uint32_t)forecast->inputs.size};
    if (news.input_size == 0) {
        moment.input_at = forecast->moments.items[tick - 1].input_at;
    }
    bytes_append(&forecast->inputs, bytes_take(reader, news.input_size), news.input_size);
    bytes_append(&forecast->notes, bytes_take(reader, news.note_size), news.note_size);
    moment.note_end = (uint32_t)forecast->notes.size;
    ARRAY_PUSH(&forecast->moments, moment);
    if (news.keyframe_size > 0) {
        ForecastKeyframe keyframe = {tick};
        bytes_append(&keyframe.game, bytes_take(reader, news.keyframe_size), news.keyframe_size);
        ARRAY_PUSH(&forecast->keyframes, keyframe);
    }
}

void forecast_take(Forecast *forecast, const Bytes *message) {
    ByteReader reader = {message->data, message->size};
    ForecastNews news;
    bytes_read(&reader, &news, sizeof news);
    forecast->result = news.result;
    forecast->is_complete = news.is_complete;
    while (reader.offset < reader.size) {
        take_tick(forecast, &reader);
    }
}

void forecast_shed(Forecast *forecast) {
    ARRAY_EACH (keyframe, &forecast->keyframes) {
        bytes_destroy(&keyframe->game);
    }
    ARRAY_FREE(&forecast->keyframes);
    bytes_destroy(&forecast->inputs);
    bytes_destroy(&forecast->notes);
}

void forecast_destroy(Forecast *forecast) {
    forecast_shed(forecast);
    ARRAY_FREE(&forecast->moments);
    *forecast = (Forecast){0};
}

uint32_t forecast_last_tick(const Forecast *forecast) {
    return forecast->moments.count > 0 ? (uint32_t)forecast->moments.count - 1 : 0;
}

ByteReader forecast_note(const Forecast *forecast, uint32_t tick) {
    if (tick >= (uint32_t)forecast->moments.count || forecast->notes.size == 0) {
        return (ByteReader){0};
    }
    uint32_t start = tick > 0 ? forecast->moments.items[tick - 1].note_end : 0;
    return (ByteReader){forecast->notes.data + start,
                        forecast->moments.items[tick].note_end - start};
}

bool forecast_first_difference(const Forecast *a, const Forecast *b, uint32_t *tick) {
    const Forecast *shorter = a->moments.count < b->moments.count ? a : b;
    for (int i = 0; i < shorter->moments.count; i++) {
        if (a->moments.items[i].hash != b->moments.items[i].hash) {
            *tick = (uint32_t)i;
            return true;
        }
    }
    // One that was only given up there might have gone on just like the other.
    *tick = forecast_last_tick(shorter);
    return a->moments.count == b->moments.count
               ? a->is_complete && b->is_complete &&
                     a->result.status.outcome != b->result.status.outcome
               : shorter->result.status.outcome != OUTCOME_UNFINISHED;
}

// ---- Seeking

static const ForecastKeyframe *keyframe_before(const Forecast *forecast, uint32_t tick) {
    int index = forecast->keyframes.count - 1;
    while (forecast->keyframes.items[index].tick > tick) {
        index--;
    }
    return &forecast->keyframes.items[index];
}

static void step_as_recorded(const Forecast *forecast, Game *game) {
    const uint8_t *data = forecast->inputs.data + forecast->moments.items[game->tick + 1].input_at;
    InputFrame input;
    memcpy(&input, data, sizeof input);
    // Every size in `inputs` is a multiple of a write's alignment.
    input.writes = (const void *)(data + sizeof input);
    game_step(game, &input);
}

bool forecast_seek(const Forecast *forecast, Game *game, uint32_t tick, int most_steps) {
    if (tick >= (uint32_t)forecast->moments.count || forecast->keyframes.count == 0) {
        return false;
    }
    // The tick is always stepped into, and never loaded: what a step leaves for the eye and for a
    // debugger is then there too.
    const ForecastKeyframe *keyframe = keyframe_before(forecast, tick > 0 ? tick - 1 : 0);
    if ((game->tick > tick || game->tick < keyframe->tick) &&
        !game_load(game, keyframe->game.data, keyframe->game.size, NULL)) {
        return false;
    }
    for (; most_steps > 0 && game->tick < tick; most_steps--) {
        step_as_recorded(forecast, game);
    }
    return game->tick == tick;
}
