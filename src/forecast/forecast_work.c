#include "forecast/message.h"
#include "forecast/parcel.h"

// Scrubbing steps on from the keyframe before, so they come twice a second, or as much less often
// as keeps a large course's within this many bytes for each tick of the run.
enum {
    LEAST_KEYFRAME_GAP = 30,
    KEYFRAME_BYTES_A_TICK = 1024,
};

typedef struct {
    Parcel *parcel;
    Attempt *attempt;
    NoteTaker take_note;
    bool has_begun;
    uint32_t next_keyframe;
    size_t noted; // bytes so far
    Bytes input, last_input, note;
} Forecaster;

void forecast_ask(Bytes *request, const ForecastDef *def) {
    bytes_append(request, (const void *)&def->take_note, sizeof def->take_note);
    parcel_write(request, def->attempt);
}

// An InputFrame as it lies, and then its writes.
static void write_input(Bytes *out, const InputFrame *input) {
    InputFrame *flat = memory_copy(input, sizeof *input);
    flat->writes = NULL;
    bytes_append(out, flat, sizeof *flat);
    bytes_append(out, input->writes, (size_t)input->write_count * sizeof *input->writes);
    memory_free(flat);
}

static void *begin(ByteReader *request) {
    Forecaster *forecaster = memory_zeroed(1, sizeof *forecaster);
    bytes_read(request, (void *)&forecaster->take_note, sizeof forecaster->take_note);
    forecaster->parcel = parcel_read(request);
    forecaster->parcel->def.stops_at_fault = false;
    forecaster->attempt = attempt_create(&forecaster->parcel->def);
    return forecaster;
}

static void end(void *state) {
    Forecaster *forecaster = state;
    attempt_destroy(forecaster->attempt);
    parcel_destroy(forecaster->parcel);
    bytes_destroy(&forecaster->input);
    bytes_destroy(&forecaster->last_input);
    bytes_destroy(&forecaster->note);
    memory_free(forecaster);
}

// Each of these appends to the message, and returns how much.

static uint32_t tell_input(Forecaster *forecaster, const InputFrame *input, Bytes *message) {
    Bytes now = forecaster->input, last = forecaster->last_input;
    now.size = 0;
    write_input(&now, input);
    forecaster->input = last;
    forecaster->last_input = now;
    if (now.size == last.size && memcmp(now.data, last.data, now.size) == 0) {
        return 0;
    }
    bytes_append(message, now.data, now.size);
    return (uint32_t)now.size;
}

static uint32_t tell_note(Forecaster *forecaster, Bytes *message) {
    forecaster->note.size = 0;
    if (forecaster->take_note) {
        forecaster->take_note(forecaster->attempt, &forecaster->note);
    }
    bytes_append(message, forecaster->note.data, forecaster->note.size);
    forecaster->noted += forecaster->note.size;
    return (uint32_t)forecaster->note.size;
}

static uint32_t tell_keyframe(Forecaster *forecaster, const Game *game, Bytes *message) {
    if (game->tick < forecaster->next_keyframe) {
        return 0;
    }
    size_t start = message->size;
    game_save(game, message);
    uint32_t size = (uint32_t)(message->size - start), gap = size / KEYFRAME_BYTES_A_TICK;
    forecaster->next_keyframe = game->tick + (gap > LEAST_KEYFRAME_GAP ? gap : LEAST_KEYFRAME_GAP);
    return size;
}

static void tell_tick(Forecaster *forecaster, const InputFrame *input, Bytes *message) {
    Challenge *challenge = attempt_challenge(forecaster->attempt);
    const Machine *machine = challenge_machine(challenge);
    const Game *game = challenge_game(challenge);
    size_t start = message->size;
    bytes_extend(message, sizeof(TickNews));
    // Not game_hash, which would tell two programs apart by what they only remember.
    TickNews news = {by_world_hash(game->physics), attempt_position(forecaster->attempt),
                     vec3_length(machine_part_velocity(machine, machine_core(machine)))};
    news.input_size = tell_input(forecaster, input, message);
    news.note_size = tell_note(forecaster, message);
    news.keyframe_size = tell_keyframe(forecaster, game, message);
    memcpy(message->data + start, &news, sizeof news);
}

static bool is_over(const Forecaster *forecaster) {
    return attempt_is_over(forecaster->attempt) || forecaster->noted > FORECAST_NOTES_LIMIT;
}

static bool advance(void *state, Bytes *message) {
    Forecaster *forecaster = state;
    Attempt *attempt = forecaster->attempt;
    bytes_extend(message, sizeof(ForecastNews));
    if (!forecaster->has_begun && attempt_challenge(attempt)) {
        tell_tick(forecaster, &(InputFrame){0}, message);
    }
    forecaster->has_begun = true;
    while (!is_over(forecaster) && !attempt_slice_is_up(attempt)) {
        tell_tick(forecaster, attempt_step(attempt), message);
    }
    ForecastNews news = {attempt_result(attempt), is_over(forecaster)};
    memcpy(message->data, &news, sizeof news);
    return !news.is_complete;
}

const Work forecast_work = {begin, advance, end};
