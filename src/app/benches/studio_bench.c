#include "app/benches/studio_bench.h"

#include "app/benches/timing.h"
#include "app/ui_script/puppet.h"
#include "bench/yard.h"
#include "machine/blueprint_file.h"

#include "platform/files.h"

enum {
    ROUNDS = 41,
    SIDE = 20, // of each layer of the machine, in cells
};

// A solid heap of blocks and trusses, with a jet for every twentieth.
static Json *machine_of(int parts) {
    Catalogue *catalogue = catalogue_create();
    Blueprint blueprint = {0};
    for (int i = 0; i < parts; i++) {
        const char *id = i == 0 ? "core" : i % 20 == 1 ? "thruster" : i % 3 ? "block" : "truss";
        Cell cell = {i % SIDE - SIDE / 2, i / (SIDE * SIDE), i / SIDE % SIDE - SIDE / 2};
        Part part = part_make(catalogue_find(catalogue, id), cell, 0);
        blueprint_add(&blueprint, &part);
    }
    Json *json = blueprint_write(&blueprint);
    blueprint_destroy(&blueprint);
    catalogue_destroy(catalogue);
    return json;
}

static double time_frame(Puppet *puppet, Event event) {
    double start = yard_clock_ms();
    puppet_send(puppet, event);
    return yard_clock_ms() - start;
}

static void set_median(Json *result, const char *key, double *times) {
    json_set(result, key, json_new_thousandths((float)timing_median(times, ROUNDS)));
}

static bool has_parts(Puppet *puppet, int parts) {
    return ui_shows(loop_inspect(puppet->loop), ui_id("\n%d\nParts\n", parts).text);
}

// The most that the autosave adds to any one frame after an edit.
static double time_autosave(Puppet *puppet, int parts) {
    const int frames = 45 + parts / 50; // longer than it takes
    double most = 0;
    double idle = time_frame(puppet, (Event){.kind = EVENT_MOUSE_MOVE});
    for (int i = 0; i < frames; i++) {
        double frame = time_frame(puppet, (Event){.kind = EVENT_MOUSE_MOVE});
        most = frame > most ? frame : most;
        idle = frame < idle ? frame : idle;
    }
    return most - idle;
}

static Json *measure(Puppet *puppet, int parts, Error *error) {
    double frames[ROUNDS], edits[ROUNDS], undos[ROUNDS], saves[ROUNDS];
    puppet_key(puppet, KEY_1, true);
    puppet_move(puppet, vec2(640, 370));
    for (int i = 0; i < ROUNDS; i++) {
        frames[i] = time_frame(puppet, (Event){.kind = EVENT_MOUSE_MOVE});
        puppet_send(puppet, (Event){.kind = EVENT_MOUSE_DOWN});
        edits[i] = time_frame(puppet, (Event){.kind = EVENT_MOUSE_UP}) - frames[i];
        bool placed = has_parts(puppet, parts + 1);
        puppet_key(puppet, KEY_CONTROL_LEFT, true);
        undos[i] =
            time_frame(puppet, (Event){.kind = EVENT_KEY_DOWN, .key = KEY_Z, .letter = 'z'}) -
            frames[i];
        puppet_key(puppet, KEY_CONTROL_LEFT, false);
        saves[i] = time_autosave(puppet, parts);
        if (!placed || !has_parts(puppet, parts)) {
            error_set(error, "the click did not place one part, so there is nothing to time");
            return NULL;
        }
    }
    Json *result = json_new_object();
    json_set(result, "scene", json_new_text("studio"));
    json_set(result, "parts", json_new_number(parts));
    set_median(result, "frame_ms", frames);
    set_median(result, "edit_ms", edits);
    set_median(result, "undo_ms", undos);
    set_median(result, "save_ms", saves);
    return result;
}

Json *studio_bench(int parts, const char *folder, Error *error) {
    if (parts < 1 || parts >= BLUEPRINT_MAX_PARTS) {
        error_set(error, "the studio is timed with 1 to %d parts", BLUEPRINT_MAX_PARTS - 1);
        return NULL;
    }
    Puppet puppet = {.window = window_open(&(WindowDef){.offscreen = true}, error)};
    if (!puppet.window) {
        return NULL;
    }
    Json *result = NULL;
    Path saves = path_join(folder, "bench");
    puppet.loop = loop_create(&(LoopDef){puppet.window, saves.text}, error);
    if (puppet.loop) {
        Document machine = {DOCUMENT_MACHINE, machine_of(parts)};
        if (loop_open(puppet.loop, &machine, "the machine", error)) {
            puppet_wait(&puppet, 10);
            result = measure(&puppet, parts, error);
        }
        document_destroy(&machine);
        loop_destroy(puppet.loop);
    }
    file_remove(path_join(saves.text, "designs/yard-0001.json").text, NULL);
    window_close(puppet.window);
    return result;
}
