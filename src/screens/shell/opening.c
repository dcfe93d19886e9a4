#include "screens/shell/opening.h"

#include "challenge/level_pack.h"
#include "machine/blueprint_file.h"
#include "machine/pack.h"
#include "profile/archive.h"
#include "screens/maze/outing.h"
#include "screens/shell/chrome.h"
#include "screens/shell/screening.h"
#include "screens/world/visit.h"

typedef struct {
    Shell *shell;
    const Json *root;
    Problems problems; // what the reader changed
    char done[400];    // what to tell the player
} Opening;

bool opening_machine(Shell *shell, const Blueprint *blueprint, Error *error) {
    if (!shell->job.is_open) {
        shell_open_job(shell, JOB_YARD);
    }
    if (!job_welcomes(&shell->job, blueprint, error)) {
        return false;
    }
    job_add_design(&shell->job, &shell->profile, blueprint, &shell->troubles);
    shell->next = SCREEN_STUDIO;
    shell->reenters = true;
    return true;
}

static bool open_machine(Opening *opening, Error *error) {
    Blueprint blueprint = {0};
    bool opened = blueprint_read(&blueprint, opening->root, opening->shell->profile.catalogue,
                                 &opening->problems, error) &&
                  opening_machine(opening->shell, &blueprint, error);
    text_format(opening->done, sizeof opening->done, "Opened %s.", blueprint_name(&blueprint));
    blueprint_destroy(&blueprint);
    return opened;
}

static int add_level(Shell *shell, Level *level) {
    int listing = 0;
    Error error;
    shell_check_saved(shell, profile_add_level(&shell->profile, level, &listing, &error), &error);
    return listing;
}

static bool open_level(Opening *opening, Error *error) {
    Level level;
    if (!level_read(&level, opening->root, &opening->problems, error)) {
        return false;
    }
    level_check(&level, &opening->problems);
    text_format(opening->done, sizeof opening->done, "Opened %s.", level.name);
    shell_open_job(opening->shell, add_level(opening->shell, &level));
    return true;
}

static bool open_level_pack(Opening *opening, Error *error) {
    LevelPack pack;
    if (!level_pack_read(&pack, opening->root, &opening->problems, error)) {
        return false;
    }
    ARRAY_EACH (level, &pack.levels) {
        Level copy;
        level_copy(&copy, level);
        add_level(opening->shell, &copy);
    }
    text_format(opening->done, sizeof opening->done, "Added %d level%s under Made by you.",
                pack.levels.count, pack.levels.count == 1 ? "" : "s");
    level_pack_destroy(&pack);
    opening->shell->next = SCREEN_CHALLENGES;
    return true;
}

static bool open_pack(Opening *opening, Error *error) {
    Shell *shell = opening->shell;
    Pack pack = {0};
    if (!pack_read(&pack, opening->root, PACK_IMPORTED, &opening->problems, error)) {
        return false;
    }
    text_format(opening->done, sizeof opening->done, "Installed %s: %d part%s on the rack.",
                pack.name, pack.types.count, pack.types.count == 1 ? "" : "s");
    Error unsaved;
    shell_check_saved(shell, profile_add_pack(&shell->profile, &pack, opening->root, &unsaved),
                      &unsaved);
    job_refit(&shell->job, &shell->profile);
    return true;
}

static bool open_profile(Opening *opening, Error *error) {
    Shell *shell = opening->shell;
    Arrivals new;
    job_save(&shell->job, &shell->profile, &shell->troubles);
    if (!archive_merge(&shell->profile, opening->root, &new, &opening->problems, error)) {
        return false;
    }
    text_format(opening->done, sizeof opening->done,
                "Imported %d machine%s, %d level%s and %d pack%s.", new.machines,
                chrome_plural(new.machines), new.levels, chrome_plural(new.levels), new.packs,
                chrome_plural(new.packs));
    shell->next = SCREEN_GARAGE;
    shell->reenters = true;
    return true;
}

static bool open_replay(Opening *opening, Error *error) {
    text_copy(opening->done, sizeof opening->done, "Added to your replays.");
    return screening_receive(opening->shell, opening->root, error);
}

static bool open_world(Opening *opening, Error *error) {
    WorldPlan plan;
    if (!world_plan_read(&plan, opening->root, opening->shell->profile.catalogue,
                         &opening->problems, error)) {
        return false;
    }
    text_format(opening->done, sizeof opening->done, "Opened %s.", plan.settings.name);
    visit_open_new(opening->shell, &plan);
    world_plan_destroy(&plan);
    return true;
}

static bool open_maze(Opening *opening, Error *error) {
    text_copy(opening->done, sizeof opening->done, "Opened a maze.");
    return outing_open(opening->shell, opening->root, &opening->problems, error);
}

static bool (*const openers[DOCUMENT_KIND_COUNT])(Opening *, Error *) = {
    [DOCUMENT_LEVEL] = open_level,  [DOCUMENT_MACHINE] = open_machine,
    [DOCUMENT_PACK] = open_pack,    [DOCUMENT_LEVEL_PACK] = open_level_pack,
    [DOCUMENT_SAVE] = open_profile, [DOCUMENT_REPLAY] = open_replay,
    [DOCUMENT_WORLD] = open_world,  [DOCUMENT_MAZE] = open_maze,
};

static void report(const Opening *opening) {
    const Problems *problems = &opening->problems;
    Notice *notice = &opening->shell->notice;
    if (problems->count == 0) {
        notice_show(notice, NOTICE_GOOD, "%s", opening->done);
    } else if (problems->count == 1) {
        notice_show(notice, NOTICE_WARNING, "%s\n%s", opening->done, problems->items[0].message);
    } else {
        notice_show(notice, NOTICE_WARNING, "%s\n%s\n…and %d more.", opening->done,
                    problems->items[0].message, problems->count - 1);
    }
}

bool opening_document(Shell *shell, const Document *document, const char *name, Error *error) {
    if (!openers[document->kind]) {
        return error_set(error, "%s: this is a %s, which the game does not open", name,
                         document_kind_name(document->kind));
    }
    // All else would take the player away, or change the parts under a host's guests.
    const Party *party = shell->visit && shell->visit->world ? shell->visit->party : NULL;
    if (party && document->kind != DOCUMENT_MACHINE &&
        (document->kind != DOCUMENT_PACK || party_hosts(party))) {
        return error_set(error, "%s: this is a %s. %s, then open it again", name,
                         document_kind_name(document->kind),
                         party_hosts(party) ? "Stop hosting" : "Leave the shared world");
    }
    Opening opening = {.shell = shell, .root = document->root};
    bool opened = openers[document->kind](&opening, error);
    if (opened) {
        report(&opening);
    }
    problems_destroy(&opening.problems);
    return opened || error_prefix(error, "%s", name);
}

void opening_bytes(Shell *shell, const void *data, size_t size, const char *name) {
    Document document = {0};
    Error error;
    bool read = document_parse(&document, data, size, &error) || error_prefix(&error, "%s", name);
    if (!read || !opening_document(shell, &document, name, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
    document_destroy(&document);
}
