#include "edit/code/script_edits.h"

#include "base/text.h"
#include "machine/program.h"

static const char outline[] =
    "-- plan() runs once, and may wait: try wait(2), drive(1, 0) or fly_to(\"zone\").\n"
    "function plan()\n"
    "  \n"
    "end\n"
    "\n"
    "-- tick() runs 60 times a second. Type a part's name and a dot to see its ports.\n"
    "function tick()\n"
    "  \n"
    "end\n";

// The blueprint keeps every text that it has ever held. The last one can be given back.
static void forget_if_last(Blueprint *blueprint, Part *part) {
    const char *text = blueprint_kept(blueprint, part->program);
    size_t start = (size_t)(text - (const char *)blueprint->kept.data);
    if (start + strlen(text) + 1 == blueprint->kept.size) {
        blueprint->kept.size = start;
        blueprint->kept.data[start] = 0;
    }
}

void script_edits_set(Editor *editor, const char *source, bool amends) {
    Blueprint *blueprint = &editor->blueprint;
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    if (computer < 0) {
        return;
    }
    Part *part = &blueprint->parts.items[computer];
    Blueprint draft = {0};
    blueprint_add_copy(&draft, blueprint, part);
    program_set_source(&draft, source);
    const char *program = blueprint_kept(&draft, draft.parts.items[0].program);
    if (!text_equal(program, blueprint_kept(blueprint, part->program))) {
        Part changed = *part;
        if (amends && part->program) {
            forget_if_last(blueprint, part);
            part->program = blueprint_keep(blueprint, program);
        } else {
            changed.program = blueprint_keep(blueprint, program);
            editor_set_gesture(editor, false);
            history_change(&editor->history, blueprint, computer, &changed);
        }
        editor_finish_step(editor);
    }
    blueprint_destroy(&draft);
}

void script_edits_adopt(Editor *editor) {
    Bytes source = {0};
    bool has_one = program_source(&editor->blueprint, &source);
    script_edits_set(editor, has_one ? (const char *)source.data : outline, false);
    bytes_destroy(&source);
}
