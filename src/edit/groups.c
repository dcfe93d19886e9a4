#include "edit/groups.h"

#include "base/text.h"

static int parent_of(const Blueprint *blueprint, int group) {
    return blueprint->groups.items[group - 1].parent;
}

// Or is `outer` itself.
static bool group_is_within(const Blueprint *blueprint, int group, int outer) {
    while (group != outer && group != 0) {
        group = parent_of(blueprint, group);
    }
    return group == outer;
}

void group_select(Editor *editor, int group) {
    editor_select_only(editor, -1);
    for (int i = editor->blueprint.parts.count - 1; i >= 0; i--) {
        if (group_is_within(&editor->blueprint, editor->blueprint.parts.items[i].group, group)) {
            editor_select(editor, i, true);
        }
    }
}

static int depth_of(const Blueprint *blueprint, int group) {
    int depth = 0;
    for (; group != 0; group = parent_of(blueprint, group)) {
        depth++;
    }
    return depth;
}

// Takes over `draft`, whose parts are the editor's own in the same order.
static void adopt(Editor *editor, Blueprint *draft) {
    history_replace(&editor->history, &editor->blueprint, draft);
    blueprint_destroy(draft);
    editor_finish_step(editor);
}

static bool id_is_taken(const Blueprint *blueprint, const char *id) {
    ARRAY_EACH (group, &blueprint->groups) {
        if (text_equal(group->id, id)) {
            return true;
        }
    }
    return false;
}

static int add_group(Blueprint *draft, const char *name, int parent) {
    PartGroup group = {.parent = parent};
    int number = draft->groups.count;
    do {
        text_format(group.id, sizeof group.id, "g%d", ++number);
    } while (id_is_taken(draft, group.id));
    text_clean(group.name, TEXT_SIZE(40), name);
    ARRAY_PUSH(&draft->groups, group);
    return draft->groups.count;
}

// Marks each group that holds a selected part, or one that is not.
static void mark_holders(const Editor *editor, bool selected, bool *holds) {
    const Blueprint *blueprint = &editor->blueprint;
    for (int i = 0; i < blueprint->parts.count; i++) {
        int group = editor->selected.items[i] == selected ? blueprint->parts.items[i].group : 0;
        for (; group != 0; group = parent_of(blueprint, group)) {
            holds[group] = true;
        }
    }
}

// The innermost group that holds all of the selection and something besides.
static int group_around_selection(const Editor *editor, const bool *partial) {
    const Blueprint *blueprint = &editor->blueprint;
    int around = editor_lead(editor)->group;
    for (int i = 0; i < blueprint->parts.count; i++) {
        while (around != 0 && editor->selected.items[i] &&
               !(partial[around] &&
                 group_is_within(blueprint, blueprint->parts.items[i].group, around))) {
            around = parent_of(blueprint, around);
        }
    }
    return around;
}

int group_create(Editor *editor, const char *name, Error *why_not) {
    const Blueprint *blueprint = &editor->blueprint;
    if (editor->selected_count == 0) {
        return error_set(why_not, "Select the parts to group first");
    }
    if (blueprint->groups.count >= BLUEPRINT_MAX_GROUPS) {
        return error_set(why_not, "A machine can have at most %d groups", BLUEPRINT_MAX_GROUPS);
    }
    bool partial[BLUEPRINT_MAX_GROUPS + 1] = {true};
    mark_holders(editor, false, partial);

    Blueprint draft = blueprint_copy(blueprint);
    int created = add_group(&draft, name, group_around_selection(editor, partial));
    for (int i = 0; i < draft.parts.count; i++) {
        int whole = draft.parts.items[i].group;
        if (editor->selected.items[i] && partial[whole]) {
            draft.parts.items[i].group = created;
        } else if (editor->selected.items[i]) {
            while (!partial[parent_of(blueprint, whole)]) {
                whole = parent_of(blueprint, whole);
            }
            draft.groups.items[whole - 1].parent = created;
        }
    }
    for (int group = 1; group <= draft.groups.count; group++) {
        if (depth_of(&draft, group) > BLUEPRINT_MAX_GROUP_DEPTH) {
            blueprint_destroy(&draft);
            return error_set(why_not, "Groups can nest at most %d deep", BLUEPRINT_MAX_GROUP_DEPTH);
        }
    }
    adopt(editor, &draft);
    return created;
}

void group_rename(Editor *editor, int group, const char *name) {
    char clean[TEXT_SIZE(40)];
    text_clean(clean, sizeof clean, name);
    if (!clean[0] || text_equal(clean, editor->blueprint.groups.items[group - 1].name)) {
        return;
    }
    Blueprint draft = blueprint_copy(&editor->blueprint);
    text_copy(draft.groups.items[group - 1].name, sizeof draft.groups.items->name, clean);
    adopt(editor, &draft);
}

static int renumbered(int number, int gone, int heir) {
    number = number == gone ? heir : number;
    return number - (number > gone);
}

void group_dissolve(Editor *editor, int group) {
    Blueprint draft = blueprint_copy(&editor->blueprint);
    int heir = parent_of(&draft, group);
    ARRAY_REMOVE(&draft.groups, group - 1);
    ARRAY_EACH (other, &draft.groups) {
        other->parent = renumbered(other->parent, group, heir);
    }
    ARRAY_EACH (part, &draft.parts) {
        part->group = renumbered(part->group, group, heir);
    }
    adopt(editor, &draft);
}

static void copy_groups(Blueprint *to, const Blueprint *from, const bool *wanted, int *numbers) {
    numbers[0] = 0;
    for (int group = 1; group <= from->groups.count; group++) {
        numbers[group] = wanted[group] ? add_group(to, from->groups.items[group - 1].name, 0) : 0;
    }
    for (int group = 1; group <= from->groups.count; group++) {
        if (wanted[group]) {
            to->groups.items[numbers[group] - 1].parent = numbers[parent_of(from, group)];
        }
    }
}

void groups_copy_selected(Blueprint *clip, const Editor *editor, int *numbers) {
    bool whole[BLUEPRINT_MAX_GROUPS + 1] = {0}, partial[BLUEPRINT_MAX_GROUPS + 1] = {0};
    mark_holders(editor, true, whole);
    mark_holders(editor, false, partial);
    for (int group = 1; group <= BLUEPRINT_MAX_GROUPS; group++) {
        whole[group] = whole[group] && !partial[group];
    }
    copy_groups(clip, &editor->blueprint, whole, numbers);
}

void groups_append(Blueprint *blueprint, const Blueprint *clip, int *numbers) {
    bool wanted[BLUEPRINT_MAX_GROUPS + 1];
    memset(wanted, blueprint->groups.count + clip->groups.count <= BLUEPRINT_MAX_GROUPS,
           sizeof wanted);
    copy_groups(blueprint, clip, wanted, numbers);
}
