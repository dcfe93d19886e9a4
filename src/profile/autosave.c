#include "profile/autosave.h"

#include "platform/clock.h"

#define SECONDS_A_FRAME 0.001

// ---- On the other thread. It sends a message only if it fails

static void *begin_writing(ByteReader *input) {
    return memory_copy(input, sizeof *input);
}

static bool write_files(void *state, Bytes *message) {
    Error error;
    if (!world_shelf_write(state, &error)) {
        bytes_append_text(message, error.message);
    }
    return false;
}

static const Work writing = {begin_writing, write_files, memory_free};

// ---- On the frame's

bool autosave_is_busy(const Autosave *autosave) {
    return autosave->is_writing || autosave->task;
}

void autosave_begin(Autosave *autosave, WorldPlan plan) {
    autosave->is_writing = true;
    autosave->plan = plan;
    autosave->writer = (PlanWriter){&autosave->plan};
}

// The card on the disk is still the one before, and that is no sign of another open game.
static bool fail(const AutosaveHome *home) {
    home->world->stamp = store_stamp(home->store, SHELF_WORLD_CARDS, home->world->name.text);
    return false;
}

static bool hand_over(Autosave *autosave, const AutosaveHome *home, bool at_once, Error *error) {
    Bytes packed = {0};
    home->world->card = world_card_of(&autosave->plan);
    world_shelf_pack(&packed, home->store, home->world, &autosave->writer.text,
                     clock_unix_milliseconds());
    plan_writer_destroy(&autosave->writer);
    world_plan_destroy(&autosave->plan);
    autosave->is_writing = false;
    bool fine = true;
    if (at_once || !background_shares_files()) {
        fine = world_shelf_write(&(ByteReader){packed.data, packed.size}, error) || fail(home);
    } else {
        autosave->task = background_start(home->background, &writing, &packed);
    }
    bytes_destroy(&packed);
    return fine;
}

static bool hear_task(Autosave *autosave, const AutosaveHome *home, Error *error) {
    Bytes message = {0};
    bool failed = task_receive(autosave->task, &message) && message.size;
    if (failed) {
        error_set(error, "%s", (const char *)message.data);
    }
    bytes_destroy(&message);
    if (failed || task_is_over(autosave->task)) {
        task_drop(autosave->task);
        autosave->task = NULL;
    }
    return !failed || fail(home);
}

bool autosave_continue(Autosave *autosave, const AutosaveHome *home, Error *error) {
    if (autosave->task) {
        return hear_task(autosave, home, error);
    }
    double end = clock_seconds() + SECONDS_A_FRAME;
    while (autosave->is_writing) {
        if (!plan_writer_advance(&autosave->writer)) {
            return hand_over(autosave, home, false, error);
        }
        if (clock_seconds() > end) {
            break;
        }
    }
    return true;
}

bool autosave_finish(Autosave *autosave, const AutosaveHome *home, Error *error) {
    bool fine = true;
    while (autosave->task) {
        task_wait(autosave->task);
        fine = hear_task(autosave, home, error);
    }
    while (autosave->is_writing && plan_writer_advance(&autosave->writer)) {
    }
    return autosave->is_writing ? hand_over(autosave, home, true, error) : fine;
}
