#include "base/hash.h"
#include "screens/builder/builder.h"
#include "screens/shell/sharing.h"

void builder_use_tool(Builder *builder, BuilderTool tool) {
    builder->tool = tool;
    builder->height = (SlotPath){""};
    if (tool != BUILDER_SELECT) {
        draft_select_none(&builder->draft);
    }
}

void builder_hold(Builder *builder, const Level *clip, const char *ware) {
    level_destroy(&builder->held);
    level_copy(&builder->held, clip);
    builder->held.facing = builder->draft.level.facing; // in case it is the start mark
    text_copy(builder->ware, sizeof builder->ware, ware);
    builder_use_tool(builder, BUILDER_PLACE);
}

void builder_report(const Builder *builder, Shell *shell, bool done, CueKind cue,
                    const Error *why_not) {
    const Problems *remarks = &builder->draft.remarks;
    if (!done && why_not) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not->message);
    } else if (done) {
        synth_cue(&shell->synth, cue);
    }
    if (done && remarks->count > 0) {
        Bytes text = {0};
        for (int i = 0; i < int_min(remarks->count, 3); i++) {
            text_append(&text, "%s%s", i ? "\n" : "", remarks->items[i].message);
        }
        if (remarks->count > 3) {
            text_append(&text, "\n…and %d more.", remarks->count - 3);
        }
        notice_show(&shell->notice, NOTICE_WARNING, "%s", (const char *)text.data);
        bytes_destroy(&text);
    }
}

void builder_enter(Builder *builder, Shell *shell, const char *path, const char *text) {
    Error why_not;
    bool done = draft_enter(&builder->draft, path, text, &why_not);
    builder_report(builder, shell, done, CUE_ADJUST, &why_not);
}

void builder_show(Builder *builder, Item item) {
    builder_use_tool(builder, BUILDER_SELECT);
    draft_select_only(&builder->draft, item);
    builder->tab = TAB_COURSE;
}

void builder_turn(Builder *builder, Shell *shell, float angle) {
    Error why_not = {"Select something to turn."};
    if (builder->tool == BUILDER_PLACE) {
        if (!course_clip_turn(&builder->held, angle, builder->draft.level.layout.has_air,
                              &why_not)) {
            notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
        }
    } else {
        bool done =
            builder->draft.selection.count > 0 && draft_turn(&builder->draft, angle, &why_not);
        builder_report(builder, shell, done, CUE_ADJUST, &why_not);
    }
}

void builder_duplicate(Builder *builder, Shell *shell) {
    Error why_not;
    builder_report(builder, shell, draft_duplicate(&builder->draft, &why_not), CUE_PLACE, &why_not);
}

void builder_remove(Builder *builder, Shell *shell) {
    Error why_not = {"The start mark can be moved, but not removed."};
    bool start = draft_is_selected(&builder->draft, ITEM_START);
    builder_report(builder, shell, draft_remove(&builder->draft), CUE_REMOVE,
                   start ? &why_not : NULL);
}

void builder_frame(Builder *builder) {
    const Draft *draft = &builder->draft;
    orbit_camera_frame(&builder->orbit, draft->selection.count
                                            ? bounds_grow(draft_selection_bounds(draft), 2)
                                            : level_view_bounds(&draft->level));
}

static uint64_t digest_of_machine(const Json *machine) {
    Bytes text = {0};
    json_write(&text, machine, JSON_COMPACT);
    uint64_t digest = hash_bytes(1, text.data, text.size);
    bytes_destroy(&text);
    return digest;
}

void builder_test(Builder *builder, Shell *shell) {
    const Draft *draft = &builder->draft;
    if (draft->problems.count > 0) {
        notice_show(&shell->notice, NOTICE_BAD, "It cannot be played yet: %s.",
                    draft->problems.items[0].message);
        return;
    }
    // An author's test has all the rules, whatever they play the campaign with.
    Preferences *preferences = &shell->profile.preferences;
    bool fun = preferences->fun;
    preferences->fun = false;
    shell_open_job(shell, builder_keep(builder, shell));
    preferences->fun = fun;
    shell->job.drafting = true;
    job_remember(&shell->job, &shell->profile, &shell->troubles);

    uint64_t machine = draft->level.machine ? digest_of_machine(draft->level.machine) : 0;
    if (machine && machine != builder->tested_machine && !shell->job.first_visit) {
        job_add_design(&shell->job, &shell->profile, NULL, &shell->troubles);
    }
    builder->tested_machine = machine;
}

void builder_share(const Builder *builder, Shell *shell) {
    Level level;
    draft_finished(&level, &builder->draft);
    sharing_open(shell, DOCUMENT_LEVEL, level_write(&level));
    level_destroy(&level);
    if (builder->draft.problems.count > 0) {
        notice_show(&shell->notice, NOTICE_WARNING, "It cannot be played yet: %s.",
                    builder->draft.problems.items[0].message);
    }
}
