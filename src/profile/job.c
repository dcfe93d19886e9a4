#include "profile/job.h"

#include "base/embedded.h"
#include "challenge/rules.h"
#include "machine/blueprint_file.h"

static const float SECONDS_BEFORE_SAVING = 0.5f;
static const int PARTS_A_FRAME = 100; // that the autosave writes

void job_read_yard(Level *out) {
    const EmbeddedFile *file = embedded_find("content/yard.json");
    Json *json = json_parse(file->data, file->size, NULL);
    level_read(out, json, NULL, NULL);
    json_destroy(json);
}

// The level's own machine or the stock lander, or else a bare core.
static Blueprint first_draft(const Job *job, const Catalogue *catalogue) {
    Blueprint blueprint = {0};
    Json *starting = level_starting_machine(&job->level);
    bool has_one = starting && blueprint_read(&blueprint, starting, catalogue, NULL, NULL);
    json_destroy(starting);
    if (has_one) {
        return blueprint;
    }
    for (int i = 0; i < catalogue_count(catalogue) && blueprint.parts.count == 0; i++) {
        if (catalogue_at(catalogue, i)->traits & TRAIT_CORE) {
            Part core = part_make(catalogue_at(catalogue, i), (Cell){0, 0, 0}, 0);
            blueprint_add(&blueprint, &core);
        }
    }
    return blueprint;
}

// Takes `blueprint` over.
static void edit(Job *job, const Profile *profile, ShelfName design, Blueprint *blueprint) {
    bool mirror = job->editor.mirror;
    editor_destroy(&job->editor);
    job->editor = editor_create(blueprint);
    job->editor.mirror = mirror;
    blueprint_destroy(blueprint);
    job->design = design;
    job->stamp = store_stamp(&profile->store, SHELF_DESIGNS, design.text);
    transcript_destroy(&job->transcript);
    job->saved_revision = job->seen_revision = job->editor.revision;
    job->serial++;
}

void job_remember(const Job *job, const Profile *profile, Problems *problems) {
    Json *json = json_new_object();
    json_set(json, "version", json_new_number(1));
    json_set(json, "open", json_new_text(job->design.text));
    Error error;
    if (!store_write(&profile->store, SHELF_SETTINGS, job->series.text, json, &error)) {
        problems_add(problems, "Not saved", "%s", error.message);
    }
    json_destroy(json);
}

// The design that was open last, or else the newest, or else a first draft.
static void resume(Job *job, const Profile *profile, Problems *problems) {
    Json *json = store_read_note(&profile->store, SHELF_SETTINGS, job->series.text, problems);
    Collection designs = collection_of_shelf(profile, SHELF_DESIGNS, job->series.text, problems);
    job->first_visit = !json && designs.count == 0;
    int chosen = designs.count - 1;
    for (int i = 0; i < designs.count; i++) {
        chosen =
            text_equal(designs.items[i].name.text, json_text(json_get(json, "open"))) ? i : chosen;
    }
    if (chosen >= 0) {
        edit(job, profile, designs.items[chosen].name, &designs.items[chosen].blueprint);
    } else {
        Blueprint draft = first_draft(job, profile->catalogue);
        edit(job, profile, collection_fresh_name(profile, SHELF_DESIGNS, job->series.text), &draft);
    }
    collection_destroy(&designs);
    json_destroy(json);
}

void job_open(Job *job, const Profile *profile, int listing, Problems *problems) {
    job_close(job, profile, problems);
    job->is_open = true;
    job->listing = listing;
    if (listing == JOB_YARD) {
        job_read_yard(&job->level);
        job->series = listing_series(NULL);
    } else {
        level_copy(&job->level, &profile->listings.items[listing].level);
        job->series = listing_series(&profile->listings.items[listing]);
        job->fun = profile->preferences.fun;
    }
    if (job->fun) {
        rules_lift(&job->level);
    }
    resume(job, profile, problems);
}

void job_close(Job *job, const Profile *profile, Problems *problems) {
    if (job->is_open) {
        job_save(job, profile, problems);
        transcript_destroy(&job->transcript);
        level_destroy(&job->level);
        editor_destroy(&job->editor);
    }
    *job = (Job){.serial = job->serial, .just_left = job->is_open ? job->listing + 1 : 0};
}

void job_open_design(Job *job, const Profile *profile, const char *name, Problems *problems) {
    job_save(job, profile, problems);
    ShelfName design;
    text_copy(design.text, sizeof design.text, name);
    Blueprint blueprint = {0};
    if (collection_read(&blueprint, profile, SHELF_DESIGNS, name, problems)) {
        edit(job, profile, design, &blueprint);
        job_remember(job, profile, problems);
    }
}

// If another open copy of the game has saved this design meanwhile, each keeps its own.
static void store_transcript(Job *job, const Profile *profile, Problems *problems) {
    uint64_t stamp = store_stamp(&profile->store, SHELF_DESIGNS, job->design.text);
    if (stamp && stamp != job->stamp) {
        job->design = collection_fresh_name(profile, SHELF_DESIGNS, job->series.text);
        job_remember(job, profile, problems);
    }
    Error error;
    const Bytes *text = &job->transcript.text;
    job->unsaved =
        !store_write_text(&profile->store, SHELF_DESIGNS, job->design.text, text, &error);
    job->saved_revision = job->editor.revision;
    if (job->unsaved) {
        problems_add(problems, "This design is not saved", "%s", error.message);
    } else {
        job->stamp = store_stamp_of(text);
    }
    transcript_destroy(&job->transcript);
}

static void write_design(Job *job, const Profile *profile, Problems *problems) {
    transcript_destroy(&job->transcript);
    transcript_continue(&job->transcript, &job->editor.blueprint,
                        job->editor.blueprint.parts.count);
    store_transcript(job, profile, problems);
}

// The design that is just the same as `blueprint`, if there is one.
static bool find_design(const Job *job, const Profile *profile, const Blueprint *blueprint,
                        ShelfName *out) {
    Collection designs = collection_of_shelf(profile, SHELF_DESIGNS, job->series.text, NULL);
    Json *wanted = blueprint_write(blueprint);
    bool found = false;
    for (int i = 0; i < designs.count && !found; i++) {
        Json *json = blueprint_write(&designs.items[i].blueprint);
        found = json_equal(json, wanted);
        *out = designs.items[i].name;
        json_destroy(json);
    }
    json_destroy(wanted);
    collection_destroy(&designs);
    return found;
}

void job_add_design(Job *job, const Profile *profile, const Blueprint *blueprint,
                    Problems *problems) {
    job_save(job, profile, problems);
    Blueprint copy = blueprint ? blueprint_copy(blueprint) : first_draft(job, profile->catalogue);
    ShelfName name;
    if (!find_design(job, profile, &copy, &name)) {
        name = collection_fresh_name(profile, SHELF_DESIGNS, job->series.text);
    }
    edit(job, profile, name, &copy);
    write_design(job, profile, problems);
    if (!job->unsaved) {
        job_remember(job, profile, problems);
    }
}

void job_refit(Job *job, const Profile *profile) {
    const Blueprint *present = &job->editor.blueprint;
    if (!job->is_open || (!blueprint_uses_packs(present) && present->strays.count == 0)) {
        return;
    }
    Json *json = blueprint_write(present);
    Blueprint refitted = {0};
    if (blueprint_read(&refitted, json, profile->catalogue, NULL, NULL)) {
        editor_load(&job->editor, &refitted);
    }
    blueprint_destroy(&refitted);
    json_destroy(json);
}

void job_save(Job *job, const Profile *profile, Problems *problems) {
    if (job->is_open && (job->saved_revision != job->editor.revision || job->unsaved)) {
        write_design(job, profile, problems);
    }
}

void job_autosave(Job *job, const Profile *profile, float seconds, Problems *problems) {
    bool changed = job->seen_revision != job->editor.revision;
    job->seen_revision = job->editor.revision;
    job->seconds_unchanged = changed ? 0 : job->seconds_unchanged + seconds;
    if (changed) {
        transcript_destroy(&job->transcript);
    }
    if (job->seconds_unchanged >= SECONDS_BEFORE_SAVING &&
        job->saved_revision != job->editor.revision &&
        transcript_continue(&job->transcript, &job->editor.blueprint, PARTS_A_FRAME)) {
        store_transcript(job, profile, problems);
    }
}

bool job_welcomes(const Job *job, const Blueprint *blueprint, Error *why_not) {
    if (job->level.rules.machine_locked) {
        return error_set(why_not, "This challenge is played with the machine that it supplies");
    }
    ARRAY_EACH (part, &blueprint->parts) {
        if (!rules_allow_part(&job->level, part->type, why_not)) {
            return false;
        }
    }
    return true;
}
