#include "edit/level/entry.h"

#include "edit/level/form.h"
#include "edit/level/hills.h"
#include "edit/typed_number.h"

// A path may go one step further than a slot: to an axis, one of a set, or a side of the hills.
typedef struct {
    Slot slot;
    SlotPath part; // empty if it does not
} Target;

static Target target_of(const Level *level, const char *path) {
    Target target = {slot_find(level, path)};
    if (!target.slot.record) {
        SlotPath outer = slot_path("", path);
        target.part = slot_path_shorten(&outer);
        target.slot = slot_find(level, outer.text);
    }
    return target;
}

static int axis_of(const Target *target) {
    const char *part = target->part.text;
    bool is_axis = target->slot.field.type == FIELD_VECTOR && *part >= 'x' && *part <= 'z';
    return is_axis && !part[1] ? *part - 'x' : -1;
}

static uint32_t bit_of(const Target *target) {
    const Field *field = &target->slot.field;
    for (int i = 0; field->type == FIELD_CHOICES && field->choices[i]; i++) {
        if (text_equal(field->choices[i], target->part.text)) {
            return 1U << i;
        }
    }
    return 0;
}

static bool is_side_of_hills(const Target *target) {
    return text_equal(target->slot.key, "terrain") &&
           (text_equal(target->part.text, "rows") || text_equal(target->part.text, "columns"));
}

static bool is_angle(const Field *field) {
    return text_equal(field->unit, "rad");
}

const char *entry_unit(const Field *field) {
    return is_angle(field) ? "°" : field->unit ? field->unit : "";
}

// ---- Showing ----

static Snippet number_text(const Field *field, float value) {
    return text_of_float(is_angle(field) ? scalar_round(value * DEGREES_PER_RADIAN * 100) / 100
                                         : value);
}

static Snippet part_text(const Level *level, const Target *target) {
    const Terrain *hills = &level->layout.terrain;
    if (axis_of(target) >= 0) {
        return text_of_float(vec3_get(*(Vec3 *)slot_member(&target->slot), axis_of(target)));
    }
    if (bit_of(target)) {
        return text_excerpt(*(uint32_t *)slot_member(&target->slot) & bit_of(target) ? "true"
                                                                                     : "false");
    }
    if (is_side_of_hills(target) && hills->rows.count > 0) {
        return text_of_double(*target->part.text == 'r' ? hills->rows.count
                                                        : hills->rows.items[0].count);
    }
    return (Snippet){""};
}

EntryText entry_text(const Level *level, const char *path) {
    Target target = target_of(level, path);
    const Slot *slot = &target.slot;
    const Field *field = &slot->field;
    EntryText out = {""};
    if (!slot->record || *target.part.text) {
        text_copy(out.text, sizeof out.text, slot->record ? part_text(level, &target).text : "");
        return out;
    }
    bool off = form_field_is_optional(field) && field_is_fallback(field, slot->record);
    if (field->type == FIELD_OBJECT) {
        text_copy(out.text, sizeof out.text, off ? "false" : "true");
    } else if (off || field->type == FIELD_LIST || field->type == FIELD_JSON) {
        return out;
    } else if (field->type == FIELD_COLOUR) {
        text_format(out.text, sizeof out.text, "#%06x", (unsigned)*(uint32_t *)slot_member(slot));
    } else if (field->type == FIELD_NUMBER || field->type == FIELD_INTEGER) {
        text_copy(out.text, sizeof out.text,
                  number_text(field, field_number(field, slot->record)).text);
    } else if (field->type == FIELD_FLAG) {
        text_copy(out.text, sizeof out.text, *(bool *)slot_member(slot) ? "true" : "false");
    } else {
        Json *value = field_write(field, slot->record, FIELDS_FULL);
        text_copy(out.text, sizeof out.text, json_text(value) ? json_text(value) : "");
        json_destroy(value);
    }
    return out;
}

// ---- Reading what was typed ----

static bool read_number(const Field *field, const char *text, double *out, Error *why_not) {
    Snippet unit;
    bool is_number = typed_number_read(text, out, &unit);
    bool in_radians = is_number && is_angle(field) && text_equal(unit.text, "rad");
    if (!is_number || (unit.text[0] && !in_radians && !text_equal(unit.text, entry_unit(field)))) {
        return error_set(why_not, "\"%s\" is not a number.", text_excerpt(text).text);
    }
    *out *= is_angle(field) && !in_radians ? (double)RADIANS_PER_DEGREE : 1;
    return true;
}

static bool enter_part(Draft *draft, const Target *target, const char *text, Error *why_not) {
    const Slot *slot = &target->slot;
    double number = 0;
    if (bit_of(target)) {
        uint32_t *set = slot_member(slot);
        *set = text_equal(text, "true") ? *set | bit_of(target) : *set & ~bit_of(target);
        return true;
    }
    if (is_side_of_hills(target)) {
        Terrain *hills = &draft->level.layout.terrain;
        if (*text && !read_number(&slot->field, text, &number, why_not)) {
            return false;
        }
        if (number != 0 && (number < 2 || number > LAYOUT_TERRAIN_LIMIT)) {
            return error_set(why_not, "Hills have from 2 to %d points each way. 0 takes them away.",
                             LAYOUT_TERRAIN_LIMIT);
        }
        int count = (int)number, rows = hills->rows.count ? hills->rows.count : count;
        int columns = hills->rows.count ? hills->rows.items[0].count : count;
        bool along_z = *target->part.text == 'r';
        hills_resize(hills, along_z ? columns : count, along_z ? count : rows);
        return true;
    }
    if (axis_of(target) < 0) {
        return error_set(why_not, "A level has no \"%s\".", target->part.text);
    }
    if (!read_number(&slot->field, text, &number, why_not)) {
        return false;
    }
    Json *vector = json_new_list();
    for (int axis = 0; axis < 3; axis++) {
        float kept = vec3_get(*(Vec3 *)slot_member(slot), axis);
        json_push(vector, json_new_number(axis == axis_of(target) ? number : (double)kept));
    }
    slot_set(slot, vector, &draft->remarks);
    json_destroy(vector);
    return true;
}

static bool enter_value(Draft *draft, const Slot *slot, const char *text, Error *why_not) {
    const Field *field = &slot->field;
    bool blank = !text[strspn(text, " \t")], words = false;
    double number = 0;
    Json *value = NULL;
    char spelt[TEXT_SIZE(40)];
    if (field->type == FIELD_TEXT) {
        EntryText trimmed;
        text_clean(trimmed.text, sizeof trimmed.text, text);
        value = json_new_text(trimmed.text);
        words = true;
    } else if (field->type == FIELD_ID || field->type == FIELD_SLUG) {
        // "Big crate" is meant as "big-crate", where a file's reader would close the gap.
        text_clean_id(spelt, sizeof spelt, text);
        if (!text_equal(spelt, text)) {
            text_clean_slug(spelt, sizeof spelt, text);
        }
        if (!blank && !*spelt) {
            return error_set(why_not, "A thing's name is made of a to z, digits and hyphens.");
        }
        value = json_new_text(spelt);
        words = true;
    } else if (blank || (field->type == FIELD_OBJECT && !text_equal(text, "true"))) {
        value = NULL;
    } else if (field->type == FIELD_OBJECT) {
        value = field_is_fallback(field, slot->record)
                    ? json_new_object()
                    : field_write(field, slot->record, FIELDS_FULL);
    } else if (field->type == FIELD_NUMBER || field->type == FIELD_INTEGER) {
        if (!read_number(field, text, &number, why_not)) {
            return false;
        }
        bool off =
            !field->given && form_field_is_optional(field) && number == (double)field->fallback;
        value = off ? NULL : json_new_number(number);
        words = true;
    } else {
        text_clean(spelt + 1, sizeof spelt - 1, text);
        spelt[0] = '#';
        value = json_new_text(field->type == FIELD_COLOUR && spelt[1] != '#' ? spelt : spelt + 1);
    }
    slot_set(slot, value, &draft->remarks);
    json_destroy(value);
    // A number or a text is mended by the reader. Anything else that it objects to is refused.
    return words || draft->remarks.count == 0 ||
           error_set(why_not, "%s.", draft->remarks.items[0].message);
}

// ---- Keeping objectives and triggers whole ----

// The first that the list at `path` does not name yet; for a single reference, the selected thing.
static bool pick_likeliest(Draft *draft, const char *path, const Ids *taken, Error *why_not) {
    Options options = names_options(&draft->level, path);
    const Option *best = NULL;
    ARRAY_EACH (option, &options) {
        bool selected = false, fresh = !taken || LAYOUT_FIND(taken, option->id) < 0;
        ARRAY_EACH (item, &draft->selection) {
            selected = selected || text_equal(item_member(&draft->level, *item, "id"), option->id);
        }
        best = fresh && (!best || (selected && *option->id)) ? option : best;
    }
    best = best ? best : options.items;
    if (best) {
        names_pick(&draft->level, path, best->id);
    } else {
        const char *wanted = names_wanted(&draft->level, path);
        error_set(why_not, "That needs %s %s, and the level has none yet.", text_article(wanted),
                  wanted);
    }
    ARRAY_FREE(&options);
    return best != NULL;
}

static bool names_an_option(const Level *level, const char *path) {
    Options options = names_options(level, path);
    Slot slot = slot_find(level, path);
    bool found = false;
    ARRAY_EACH (option, &options) {
        found = found || text_equal(option->id, slot_member(&slot));
    }
    ARRAY_FREE(&options);
    return found;
}

static bool add_entry(Draft *draft, const char *path, Error *why_not);

// Clears what its kind has no use for, and fills in what it cannot do without.
static bool complete(Draft *draft, const char *path, Error *why_not) {
    Slot whole = slot_find(&draft->level, path);
    const FieldTable *table = whole.field.table;
    bool done = true;
    for (int i = 0; i < table->count && done; i++) {
        Slot slot = {table->fields[i], whole.record, table->fields[i].key};
        SlotPath inner = slot_path(path, slot.key);
        bool empty = field_is_fallback(&slot.field, slot.record);
        if (!form_field_applies(table, whole.record, slot.key)) {
            slot_set(&slot, NULL, NULL);
        } else if (names_is_reference(&slot) && !names_an_option(&draft->level, inner.text)) {
            done = pick_likeliest(draft, inner.text, NULL, why_not);
        } else if (empty &&
                   (text_equal(slot.key, "actions") ||
                    (text_equal(slot.key, "props") && !*((Objective *)slot.record)->heap))) {
            done = add_entry(draft, inner.text, why_not);
        } else if (empty && text_equal(slot.key, "text")) {
            text_copy(slot_member(&slot), slot.field.size, "Here we go!");
        }
    }
    return done;
}

// The likeliest kind for what is on the course.
static void choose_kind(const Layout *layout, const Slot *entry) {
    if (entry->field.table == &objective_table) {
        bool props = layout_prop_count(layout) > 0;
        ((Objective *)entry->record)->type =
            layout->zones.count    ? (props ? OBJECTIVE_PROP_IN_ZONE : OBJECTIVE_CORE_IN_ZONE)
            : layout->plates.count ? OBJECTIVE_PLATE_PRESSED
            : layout->hoops.count && props ? OBJECTIVE_PROP_THROUGH_HOOP
                                           : OBJECTIVE_SURVIVED;
    } else if (entry->field.table == &trigger_table) {
        ((Trigger *)entry->record)->when = layout->plates.count ? TRIGGER_PLATE : TRIGGER_CLOCK;
    } else if (entry->field.table == &action_table) {
        ((Action *)entry->record)->kind = layout->doors.count ? ACTION_OPEN : ACTION_SAY;
    }
}

static bool add_entry(Draft *draft, const char *path, Error *why_not) {
    Slot list = slot_find(&draft->level, path);
    if (!list.record || list.field.type != FIELD_LIST || slot_count(&list) >= list.field.limit) {
        return error_set(why_not, "There is no room for another.");
    }
    int index = slot_count(&list);
    Slot entry = slot_append(&list);
    SlotPath inner = slot_entry_path(path, index);
    if (names_is_reference(&entry)) {
        return pick_likeliest(draft, inner.text, slot_member(&list), why_not);
    }
    if (text_equal(list.key, "route")) {
        const Vec3 *last =
            index ? slot_entry(&list, index - 1).record : &((Opponent *)list.record)->position;
        *(Vec3 *)entry.record =
            vec3_min(vec3_add(*last, vec3(index ? 4.0f : 0, 0, 0)), entry.field.high);
    }
    choose_kind(&draft->level.layout, &entry);
    return !entry.field.table || complete(draft, inner.text, why_not);
}

static int working_parts(const Level *level) {
    int count = level->objectives.count;
    ARRAY_EACH (trigger, &level->triggers) {
        count += trigger->actions.count;
    }
    return count;
}

// Commits, unless tidying would drop an objective or an action for it.
static bool finish(Draft *draft, bool fine, bool guarded, Error *why_not) {
    int before = working_parts(&draft->level);
    if (fine) {
        level_tidy(&draft->level, &draft->remarks);
    }
    if (fine && guarded && working_parts(&draft->level) < before) {
        Error cause = draft->remarks.items[0];
        char *rest = strstr(cause.message, ", so it is dropped");
        cause.message[rest ? rest - cause.message : (long)strlen(cause.message)] = '\0';
        fine = error_set(why_not, "That would break %s.", cause.message);
    }
    if (fine) {
        draft_commit(draft);
    } else {
        draft_cancel(draft);
    }
    return fine;
}

// ---- Edits ----

// Another thing in the same list that has this name, or -1. A mover's group counts as one.
static int namesake(const Slot *list, const Slot *slot, const char *name) {
    for (int i = 0; i < slot_count(list); i++) {
        const char *other = slot_entry(list, i).record;
        if (other != slot->record && *name && text_equal(other + slot->field.offset, name)) {
            return i;
        }
    }
    return -1;
}

static bool enter_name(Draft *draft, const char *path, const char *text, Error *why_not) {
    SlotPath outer = slot_path("", path);
    slot_path_shorten(&outer);
    slot_path_shorten(&outer);
    Slot slot = slot_find(&draft->level, path), list = slot_find(&draft->level, outer.text);
    const char *name = slot_member(&slot);
    Id old;
    text_copy(old, sizeof old, name);
    if (!enter_value(draft, &slot, text, why_not)) {
        return false;
    }
    if (list.field.type != FIELD_LIST) {
        return true;
    }
    // These are switched together by sharing a name, and may have none.
    bool shares = text_equal(list.key, "pieces") || text_equal(list.key, "movers") ||
                  text_equal(list.key, "wind") || text_equal(list.key, "vents");
    if (!shares && namesake(&list, &slot, name) >= 0) {
        return error_set(why_not, "Another %s is called \"%s\".", list.field.item, name);
    }
    if (!shares && !*name && !text_equal(list.key, "objectives")) {
        return error_set(why_not, "Every %s needs a name.", list.field.item);
    }
    if (*name && namesake(&list, &slot, old) < 0) {
        names_follow(&draft->level, list.key, old, name);
    }
    return true;
}

static bool enter_reference(Draft *draft, const char *path, const char *text, Error *why_not) {
    Options options = names_options(&draft->level, path);
    bool offered = false;
    ARRAY_EACH (option, &options) {
        offered = offered || text_equal(option->id, text);
    }
    ARRAY_FREE(&options);
    if (!offered) {
        return error_set(why_not, "There is no %s \"%s\" to pick.",
                         names_wanted(&draft->level, path), text_excerpt(text).text);
    }
    names_pick(&draft->level, path, text);
    Slot slot = slot_find(&draft->level, path);
    if (text_equal(slot.key, "stack") && *text) {
        ARRAY_FREE(&((Objective *)slot.record)->props); // which would outrank it
    }
    return true;
}

bool draft_enter(Draft *draft, const char *path, const char *text, Error *why_not) {
    Target target = target_of(draft_begin(draft), path);
    const Slot *slot = &target.slot;
    SlotPath outer = slot_path("", path);
    slot_path_shorten(&outer);
    bool fine = false,
         completes = slot->field.type == FIELD_CHOICE || text_equal(slot->key, "stack");
    if (!slot->record) {
        error_set(why_not, "A level has no \"%s\".", text_excerpt(path).text);
    } else if (*target.part.text) {
        fine = enter_part(draft, &target, text, why_not);
    } else if (names_is_reference(slot)) {
        fine = enter_reference(draft, path, text, why_not);
    } else if (slot->field.type == FIELD_ID) {
        fine = enter_name(draft, path, text, why_not);
    } else {
        fine = enter_value(draft, slot, text, why_not);
    }
    if (fine && completes && *outer.text && (*text || !slot->field.choices)) {
        fine = complete(draft, outer.text, why_not);
    }
    draft->level.demands.autonomous = draft->level.rules.hands_off;
    return finish(draft, fine, true, why_not);
}

bool draft_add_entry(Draft *draft, const char *list, Error *why_not) {
    draft_begin(draft);
    return finish(draft, add_entry(draft, list, why_not), true, why_not);
}

bool draft_remove_entry(Draft *draft, const char *path, Error *why_not) {
    SlotPath outer = slot_path("", path);
    double index = 0;
    text_to_number(slot_path_shorten(&outer).text, &index);
    Slot list = slot_find(draft_begin(draft), outer.text);
    bool found = slot_find(&draft->level, path).record && list.field.type == FIELD_LIST;
    if (found) {
        slot_remove(&list, (int)index);
    }
    // A trigger goes with its last action, but an objective does not with its last prop.
    return finish(draft, found || error_set(why_not, "There is no such entry."), !list.field.table,
                  why_not);
}

bool draft_supply(Draft *draft, const Json *machine) {
    Level *level = draft_begin(draft);
    Slot slot = slot_find(level, "machine");
    slot_set(&slot, machine, NULL);
    level->rules.machine_locked &= machine != NULL;
    return draft_commit(draft);
}
