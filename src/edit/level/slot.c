#include "edit/level/slot.h"

#include "base/hash.h"

SlotPath slot_path(const char *outer, const char *key) {
    SlotPath path;
    text_format(path.text, sizeof path.text, "%s%s%s", outer, *outer && *key ? "." : "", key);
    return path;
}

SlotPath slot_entry_path(const char *list, int index) {
    SlotPath path;
    text_format(path.text, sizeof path.text, "%s.%d", list, index);
    return path;
}

SlotPath slot_path_shorten(SlotPath *path) {
    char *dot = strrchr(path->text, '.');
    SlotPath last = slot_path("", dot ? dot + 1 : path->text);
    *(dot ? dot : path->text) = '\0';
    return last;
}

void *slot_member(const Slot *slot) {
    return (char *)slot->record + slot->field.offset;
}

int slot_count(const Slot *list) {
    return field_entries(&list->field, list->record).count;
}

Slot slot_entry(const Slot *list, int index) {
    FieldEntries entries = field_entries(&list->field, list->record);
    bool held = index >= 0 && index < entries.count;
    return (Slot){field_of_entries(&list->field), held ? field_entry(entries, index) : NULL,
                  list->key};
}

static Slot member_named(const Slot *outer, const char *key) {
    const FieldTable *table = outer->field.table;
    for (int i = 0; table && i < table->count; i++) {
        Slot inner = {table->fields[i], slot_member(outer), table->fields[i].key};
        if (inner.field.type == FIELD_INLINE) {
            inner = member_named(&inner, key);
        }
        if (inner.record && text_equal(inner.key, key)) {
            return inner;
        }
    }
    return (Slot){0};
}

Slot slot_find(const Level *level, const char *path) {
    Slot slot = {{"", 0, sizeof *level, FIELD_OBJECT, .table = &level_table}, (void *)level, ""};
    if (text_starts_with(path, "vents") || text_starts_with(path, "pads")) {
        slot = member_named(&slot, "air");
    }
    while (*path && slot.record) {
        SlotPath step;
        size_t length = strcspn(path, ".");
        text_format(step.text, sizeof step.text, "%.*s", (int)length, path);
        path += length + (path[length] == '.');
        double index = -1;
        if (slot.field.type == FIELD_LIST) {
            text_to_number(step.text, &index);
            slot = slot_entry(&slot, scalar_to_int((float)index));
        } else {
            slot = member_named(&slot, step.text);
        }
    }
    return slot;
}

void slot_set(const Slot *slot, const Json *value, Problems *problems) {
    Field named = slot->field;
    named.key = named.label ? named.label : slot->key;
    field_destroy(&named, slot->record);
    field_read(&named, slot->record, value, NULL, problems);
}

Slot slot_append(const Slot *list) {
    FieldEntries old = field_entries(&list->field, list->record);
    void *items = memory_zeroed((size_t)old.count + 1, old.size);
    if (old.count > 0) {
        memcpy(items, old.items, (size_t)old.count * old.size);
    }
    memory_free(old.items);
    field_set_entries(&list->field, list->record, items, old.count + 1);
    Slot entry = slot_entry(list, old.count);
    field_read(&entry.field, entry.record, NULL, NULL, NULL);
    return entry;
}

void slot_remove(const Slot *list, int index) {
    FieldEntries entries = field_entries(&list->field, list->record);
    Slot entry = slot_entry(list, index);
    field_destroy(&entry.field, entry.record);
    memmove(field_entry(entries, index), field_entry(entries, index + 1),
            (size_t)(entries.count - index - 1) * entries.size);
    field_set_entries(&list->field, list->record, entries.items, entries.count - 1);
}

void slot_walk(const Slot *slot, SlotVisitor *visit, void *context) {
    if (!visit(slot, context)) {
        return;
    }
    if (slot->field.type == FIELD_LIST) {
        for (int i = 0; i < slot_count(slot); i++) {
            Slot entry = slot_entry(slot, i);
            slot_walk(&entry, visit, context);
        }
        return;
    }
    for (int i = 0; slot->field.table && i < slot->field.table->count; i++) {
        const Field *field = &slot->field.table->fields[i];
        slot_walk(&(Slot){*field, slot_member(slot), field->key}, visit, context);
    }
}

// ---- Digests ----

typedef struct {
    const Level *level;
    bool course_only;
    uint64_t hash;
} Digest;

// What is only read or looked at. Any other key is taken to bear on a run.
static bool is_for_show(const Slot *slot, const Level *level) {
    static const char *const keys[] = {"par",     "demands", "chapter", "proof", "mounted",
                                       "scenery", "mood",    "fog",     "floor"};
    bool found = (slot->field.type == FIELD_TEXT && !text_equal(slot->key, "cave")) ||
                 slot->field.type == FIELD_COLOUR ||
                 (slot->record == level && text_equal(slot->key, "id"));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        found = found || text_equal(slot->key, keys[i]);
    }
    return found;
}

static bool digest_slot(const Slot *slot, void *context) {
    Digest *digest = context;
    const Field *field = &slot->field;
    if (digest->course_only && is_for_show(slot, digest->level)) {
        return false;
    }
    bool given = !field->given || !field_is_fallback(field, slot->record);
    const void *member = slot_member(slot);
    digest->hash = hash_mix(digest->hash, given);
    if (!given) {
        return false;
    }
    if (field->type == FIELD_LIST) {
        digest->hash = hash_mix(digest->hash, (uint64_t)slot_count(slot));
    } else if (field->type == FIELD_TEXT || field->type == FIELD_ID || field->type == FIELD_SLUG) {
        digest->hash = hash_bytes(digest->hash, member, strlen(member) + 1);
    } else if (field->type == FIELD_JSON && *(Json *const *)member) {
        Bytes text = {0};
        json_write(&text, *(Json *const *)member, JSON_COMPACT);
        digest->hash = hash_bytes(digest->hash, text.data, text.size);
        bytes_destroy(&text);
    } else if (!field->table && field->type != FIELD_JSON) {
        digest->hash = hash_bytes(digest->hash, member, field->size);
    }
    return true;
}

static uint64_t digest_of(const Level *level, bool course_only) {
    Digest digest = {level, course_only, 0};
    Slot whole = slot_find(level, "");
    slot_walk(&whole, digest_slot, &digest);
    return digest.hash;
}

uint64_t level_digest(const Level *level) {
    return digest_of(level, false);
}

uint64_t level_course_digest(const Level *level) {
    return digest_of(level, true);
}
