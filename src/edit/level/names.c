#include "edit/level/names.h"

#include "challenge/objectives.h"
#include "challenge/triggers.h"

// The list that each key picks from. A target is any thing that its action can switch.
static const struct {
    const char *key, *list;
} references[] = {
    {"prop", "props"},   {"props", "props"},      {"balls", "props"},     {"shuffle", "props"},
    {"zone", "zones"},   {"plate", "plates"},     {"hoop", "hoops"},      {"stack", "stacks"},
    {"target", "doors"}, {"after", "objectives"}, {"goal", "objectives"}, {"pad", "pads"},
    {"sling", "props"},
};

static const char *const switchable[THING_KIND_COUNT] = {
    [THING_MOVER] = "movers", [THING_DOOR] = "doors",         [THING_OPPONENT] = "opponents",
    [THING_PIECE] = "pieces", [THING_LAUNCHER] = "launchers", [THING_WIND] = "wind",
};

static const char *list_named_by(const Slot *slot) {
    for (int i = 0; i < COUNT_OF(references) && slot->field.type == FIELD_ID; i++) {
        if (text_equal(references[i].key, slot->key)) {
            return references[i].list;
        }
    }
    return NULL;
}

bool names_is_reference(const Slot *slot) {
    return list_named_by(slot) != NULL;
}

// ---- Picking ----

static void offer(Options *options, const char *id, const char *label) {
    ARRAY_EACH (option, options) {
        if (text_equal(option->id, id)) {
            return;
        }
    }
    Option option;
    text_copy(option.id, sizeof option.id, id);
    text_copy(option.label, sizeof option.label, label);
    ARRAY_PUSH(options, option);
}

// Every thing that has an id begins with it.
static void offer_entry(Options *options, const Slot *list, int index) {
    const char *id = slot_entry(list, index).record;
    Snippet numbered = text_numbered(list->field.item, index);
    offer(options, *id ? id : slot_entry_path(list->key, index).text, *id ? id : numbered.text);
}

static bool opens_or_shuts(const Action *action) {
    return action->kind == ACTION_OPEN || action->kind == ACTION_CLOSE;
}

static void offer_targets(Options *options, const Level *level, const Action *action) {
    Slot vents = slot_find(level, "vents");
    for (int i = 0; i < slot_count(&vents) && !opens_or_shuts(action); i++) {
        offer_entry(options, &vents, i);
    }
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        if (!switchable[kind] || (kind == THING_DOOR) != opens_or_shuts(action)) {
            continue;
        }
        Slot list = slot_find(level, switchable[kind]);
        for (int i = 0; i < slot_count(&list); i++) {
            if (kind != THING_PIECE || level->layout.pieces.items[i].has_belt) {
                offer_entry(options, &list, i);
            }
            if (kind == THING_MOVER && *level->layout.movers.items[i].group) {
                offer(options, level->layout.movers.items[i].group,
                      level->layout.movers.items[i].group);
            }
        }
    }
}

// An objective comes only after an earlier one that is to be done.
static void offer_objectives(Options *options, const Level *level, const Slot *slot) {
    bool after = text_equal(slot->key, "after");
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (objective == slot->record) {
            return;
        }
        if (!after || !objective->fails) {
            offer(options, *objective->id ? objective->id : slot_entry_path("objectives", i).text,
                  objective_label(objective).text);
        }
    }
}

Options names_options(const Level *level, const char *path) {
    Options options = {0};
    Slot slot = slot_find(level, path), list = slot_find(level, list_named_by(&slot));
    if (text_equal(slot.key, "prop") && text_starts_with(path, "triggers")) {
        offer(&options, "", "The machine");
    } else if (text_equal(slot.key, "after") || text_equal(slot.key, "stack") ||
               text_equal(slot.key, "sling")) {
        offer(&options, "", "None");
    }
    if (text_equal(slot.key, "target")) {
        offer_targets(&options, level, slot.record);
    } else if (text_equal(list.key, "objectives")) {
        offer_objectives(&options, level, &slot);
    } else {
        for (int i = 0; i < slot_count(&list); i++) {
            offer_entry(&options, &list, i);
        }
    }
    for (int heap = 0; heap < level->layout.heaps.count && text_equal(list.key, "props"); heap++) {
        for (int i = 0; i < level->layout.heaps.items[heap].count; i++) {
            Prop block = heap_block(&level->layout.heaps.items[heap], i);
            offer(&options, block.id, block.id);
        }
    }
    return options;
}

void names_pick(Level *level, const char *path, const char *option) {
    if (strchr(option, '.')) {
        SlotPath list = slot_path("", option);
        slot_path_shorten(&list);
        char *id = slot_find(level, option).record;
        names_fresh(id, slot_find(level, list.text).field.item, list.text, level, level);
        option = id;
    }
    Slot slot = slot_find(level, path);
    text_copy(slot_member(&slot), sizeof(Id), option);
}

const char *names_wanted(const Level *level, const char *path) {
    Slot slot = slot_find(level, path);
    if (text_equal(slot.key, "target") && !opens_or_shuts(slot.record)) {
        return "mover, belt, launcher, wind, vent or opponent";
    }
    return slot_find(level, list_named_by(&slot)).field.item;
}

// ---- Renaming ----

typedef struct {
    const char *list, *old, *fresh;
} Renaming;

static bool may_name(const Slot *slot, const char *list) {
    if (!text_equal(slot->key, "target")) {
        return text_equal(list_named_by(slot), list);
    }
    bool switched = text_equal(list, "vents");
    for (int kind = 0; kind < THING_KIND_COUNT; kind++) {
        switched = switched || text_equal(switchable[kind], list);
    }
    return switched && opens_or_shuts(slot->record) == text_equal(list, "doors");
}

static bool follow(const Slot *slot, void *context) {
    const Renaming *renaming = context;
    if (slot->field.type == FIELD_ID && may_name(slot, renaming->list) &&
        text_equal(slot_member(slot), renaming->old)) {
        text_copy(slot_member(slot), sizeof(Id), renaming->fresh);
    }
    return !text_equal(slot->key, "terrain") && !text_equal(slot->key, "scenery");
}

void names_follow(Level *level, const char *list, const char *old, const char *fresh) {
    Slot whole = slot_find(level, "");
    if (*old) {
        slot_walk(&whole, follow, &(Renaming){list, old, fresh});
    }
    int heap = text_equal(list, "stacks") ? LAYOUT_FIND(&level->layout.heaps, fresh) : -1;
    for (int i = 0; heap >= 0 && i < level->layout.heaps.items[heap].count; i++) {
        Heap now = level->layout.heaps.items[heap], before = now;
        text_copy(before.id, sizeof before.id, old);
        names_follow(level, "props", heap_block(&before, i).id, heap_block(&now, i).id);
    }
}

static bool holds(const Level *level, const char *list, const char *id) {
    return text_equal(list, "objectives") ? level_find_goal(level, id) >= 0
                                          : layout_holds(&level->layout, list, id);
}

void names_fresh(Id out, const char *wanted, const char *list, const Level *one,
                 const Level *other) {
    Id stem, fresh;
    text_clean_id(stem, sizeof stem, wanted);
    text_copy(fresh, sizeof fresh, stem);
    char *hyphen = strrchr(stem, '-');
    if (hyphen && hyphen > stem && !hyphen[1 + strspn(hyphen + 1, "0123456789")]) {
        *hyphen = '\0';
    }
    for (int number = 2; holds(one, list, fresh) || holds(other, list, fresh); number++) {
        text_format(fresh, sizeof fresh, "%.24s-%d", stem, number);
    }
    text_copy(out, sizeof(Id), fresh);
}
