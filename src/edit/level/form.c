#include "edit/level/form.h"

#include "challenge/objectives.h"

// ---- Words ----

// Keys and choices that do not read well as they are spelt.
static const char *const phrases[][2] = {
    {"type.propInZone", "A prop in a zone"},
    {"type.coreInZone", "Reach a zone"},
    {"type.platePressed", "Press a plate"},
    {"type.propsStacked", "Stack props"},
    {"type.survived", "Last a while"},
    {"type.propsInZone", "A load in a zone"},
    {"type.propThroughHoop", "Through a hoop"},
    {"type.allPropsInZone", "All these in a zone"},
    {"type.propAbove", "Lift a prop"},
    {"type.landed", "Land on a pad"},
    {"when.zone", "A zone is entered"},
    {"when.plate", "A plate is pressed"},
    {"when.clock", "The time comes"},
    {"when.goal", "An objective is done"},
    {"do.camera", "Move the camera"},
    {"bans.flight", "No flight"},
    {"bans.wheels", "No wheels"},
    {"bans.grabber", "No grabbers"},
    {"bans.coupling", "No couplings"},
    {".demands", "Skill"},
    {".shuffle", "Props that swap places"},
    {".terrain", "Hills"},
    {".machine", "Supplied machine"},
};

// "lookAt" as "Look at".
static Snippet in_words(const char *outer, const char *word) {
    Snippet words = {""};
    for (int i = 0; i < COUNT_OF(phrases); i++) {
        size_t length = strlen(outer);
        if (text_starts_with(phrases[i][0], outer) && phrases[i][0][length] == '.' &&
            text_equal(phrases[i][0] + length + 1, word)) {
            return text_excerpt(phrases[i][1]);
        }
    }
    for (size_t length = 0; *word && length + 3 < sizeof words.text; word++) {
        bool capital = *word >= 'A' && *word <= 'Z', small = *word >= 'a' && *word <= 'z';
        if (capital && length > 0) {
            words.text[length++] = ' ';
        }
        int shift = capital && length > 0 ? 'a' - 'A' : small && length == 0 ? 'A' - 'a' : 0;
        words.text[length++] = (char)(*word + shift);
    }
    return words;
}

Options form_options(const Level *level, const char *path) {
    Slot slot = slot_find(level, path);
    if (names_is_reference(&slot)) {
        return names_options(level, path);
    }
    Options options = {0};
    if (form_field_is_optional(&slot.field)) {
        ARRAY_PUSH(&options, (Option){"", "As usual"});
    }
    if (slot.field.type == FIELD_FLAG) {
        ARRAY_PUSH(&options, (Option){"true", "Yes"});
        ARRAY_PUSH(&options, (Option){"false", "No"});
    }
    bool is_tag = slot.field.type == FIELD_INTEGER;
    for (int i = 0; is_tag ? i <= LAYOUT_TAG_LIMIT : slot.field.choices && slot.field.choices[i];
         i++) {
        Option option;
        text_copy(option.id, sizeof option.id,
                  is_tag ? text_of_double(i).text : slot.field.choices[i]);
        text_copy(option.label, sizeof option.label,
                  in_words(slot.key, is_tag ? tag_name(i) : option.id).text);
        ARRAY_PUSH(&options, option);
    }
    return options;
}

// ---- What applies ----

bool form_field_is_optional(const Field *field) {
    bool ranged = field->type == FIELD_NUMBER || field->type == FIELD_INTEGER;
    return field->given ||
           (ranged && (field->fallback < field->min || field->fallback > field->max));
}

// The keys that only some kinds of trigger or action read, between spaces.
static const char *const cause_keys[] = {[TRIGGER_ZONE] = " zone prop ends repeats ",
                                         [TRIGGER_PLATE] = " plate ends repeats ",
                                         [TRIGGER_CLOCK] = " seconds ",
                                         [TRIGGER_GOAL] = " goal ends repeats "};
static const char *const action_keys[] = {[ACTION_OPEN] = " target ",
                                          [ACTION_CLOSE] = " target ",
                                          [ACTION_START] = " target ",
                                          [ACTION_STOP] = " target ",
                                          [ACTION_SAY] = " speaker text seconds ",
                                          [ACTION_CAMERA] = " pos lookAt seconds "};

static bool kind_reads(const char *const *keys, int count, int kind, const char *key) {
    char word[48];
    text_format(word, sizeof word, " %s ", key);
    bool depends = false;
    for (int i = 0; i < count; i++) {
        depends = depends || strstr(keys[i], word);
    }
    return !depends || kind < 0 || kind >= count || strstr(keys[kind], word);
}

bool form_field_applies(const FieldTable *table, const void *record, const char *key) {
    if (table == &objective_table) {
        return objective_reads(record, key);
    }
    if (table == &trigger_table) {
        return kind_reads(cause_keys, COUNT_OF(cause_keys), ((const Trigger *)record)->when, key);
    }
    return table != &action_table ||
           kind_reads(action_keys, COUNT_OF(action_keys), ((const Action *)record)->kind, key);
}

// ---- Rows ----

typedef struct {
    FormRows *rows;
    const Level *level;
    int depth;
} Former;

static FormRow *add_row(const Former *former, RowKind kind, const char *path, const char *label) {
    FormRow row = {kind, slot_path("", path), .depth = former->depth};
    text_copy(row.label, sizeof row.label, label);
    ARRAY_PUSH(former->rows, row);
    return &former->rows->items[former->rows->count - 1];
}

static void add_slot(Former former, const Slot *slot, const char *path, const char *label);

static Snippet label_of(const Field *field) {
    return field->label ? text_excerpt(field->label) : in_words("", field->key);
}

static void add_field(Former former, const Field *field, void *record, const char *outer) {
    // The first few are the file's own bookkeeping, "autonomous" follows "handsOff", and the rest
    // are painted and placed.
    static const char *const hidden[] = {"version", "chapter", "proof", "autonomous",
                                         "cave",    "vents",   "pads"};
    bool shown = field->type != FIELD_IGNORED && (*outer || !text_equal(field->key, "id"));
    for (int i = 0; i < COUNT_OF(hidden); i++) {
        shown = shown && !text_equal(field->key, hidden[i]);
    }
    // In a cave, neither the start nor a prop can be turned.
    bool is_turn = text_equal(field->key, text_starts_with(outer, "props.") ? "rotY" : "facing");
    if (shown && !(is_turn && former.level->layout.has_air)) {
        add_slot(former, &(Slot){*field, record, field->key}, slot_path(outer, field->key).text,
                 label_of(field).text);
    }
}

static void add_members(Former former, const Slot *slot, const char *path) {
    const FieldTable *table = slot->field.table;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (form_field_applies(table, slot_member(slot), field->key) ||
            !field_is_fallback(field, slot_member(slot))) {
            add_field(former, field, slot_member(slot), path);
        }
    }
}

static void add_object(Former former, const Slot *slot, const char *path, const char *label) {
    bool is_entry = !*slot->field.key, lone = text_equal(slot->key, "budget");
    if (slot->field.given) {
        add_row(&former, ROW_SWITCH, path, label)->field = slot->field;
    } else if (!lone) {
        add_row(&former, ROW_HEADING, path, label);
    }
    former.depth += is_entry || slot->field.given;
    if (!slot->field.given || !field_is_fallback(&slot->field, slot->record)) {
        add_members(former, slot, path);
    }
}

static void add_list(Former former, const Slot *list, const char *path, const char *label) {
    const Field *field = &list->field;
    if (text_equal(list->key, "heights")) {
        add_row(&former, ROW_NUMBER, "terrain.columns", "Points along X")->optional = true;
        add_row(&former, ROW_NUMBER, "terrain.rows", "Points along Z")->optional = true;
        return;
    }
    // A pair, such as the least and the most of a pace, has both always.
    bool pair = field->limit == 2, names = field_of_entries(field).type == FIELD_ID;
    const char *item = names ? "prop" : field->item ? field->item : "entry";
    if (!pair) {
        add_row(&former, ROW_HEADING, path, label);
    }
    for (int i = 0; i < slot_count(list); i++) {
        Slot entry = slot_entry(list, i);
        Snippet name = in_words("", text_numbered(item, i).text);
        if (pair) {
            text_format(name.text, sizeof name.text, "%s, %s", label, i ? "most" : "least");
        } else if (field->table == &objective_table) {
            name = text_excerpt(objective_label(entry.record).text);
        }
        int first = former.rows->count;
        add_slot(former, &entry, slot_entry_path(path, i).text, name.text);
        former.rows->items[first].removable = !pair;
    }
    if (slot_count(list) < field->limit) {
        char words[64];
        text_format(words, sizeof words, "Add %s %s", text_article(item), item);
        add_row(&former, ROW_ADD, path, words);
    }
}

static RowKind kind_of(const Slot *slot) {
    static const RowKind kinds[] = {
        [FIELD_NUMBER] = ROW_NUMBER, [FIELD_INTEGER] = ROW_NUMBER, [FIELD_FLAG] = ROW_SWITCH,
        [FIELD_COLOUR] = ROW_COLOUR, [FIELD_VECTOR] = ROW_VECTOR,  [FIELD_TEXT] = ROW_TEXT,
        [FIELD_ID] = ROW_TEXT,       [FIELD_SLUG] = ROW_TEXT,      [FIELD_CHOICE] = ROW_CHOICE,
        [FIELD_JSON] = ROW_MACHINE};
    bool chosen = names_is_reference(slot) || text_equal(slot->key, "tag") ||
                  (slot->field.type == FIELD_FLAG && slot->field.given);
    return chosen ? ROW_CHOICE : kinds[slot->field.type];
}

static void add_slot(Former former, const Slot *slot, const char *path, const char *label) {
    const Field *field = &slot->field;
    if (field->type == FIELD_INLINE) {
        add_members(former, slot, path);
    } else if (field->type == FIELD_OBJECT) {
        add_object(former, slot, path, label);
    } else if (field->type == FIELD_LIST) {
        add_list(former, slot, path, label);
    } else if (field->type == FIELD_CHOICES) {
        for (const char *const *choice = field->choices; *choice; choice++) {
            add_row(&former, ROW_SWITCH, slot_path(path, *choice).text,
                    in_words(slot->key, *choice).text);
        }
    } else {
        FormRow *row = add_row(&former, kind_of(slot), path, label);
        row->field = *field;
        row->optional = form_field_is_optional(field);
    }
}

// ---- Pages ----

// Any other key goes by the table that it is in.
static const struct {
    const char *key;
    FormPage page;
} homes[] = {
    {"budget", PAGE_LEVEL},   {"spawn", PAGE_COUNT},     {"facing", PAGE_COUNT},
    {"mounted", PAGE_COUNT},  {"fallBelow", PAGE_RULES}, {"catchFloor", PAGE_RULES},
    {"scored", PAGE_RULES},   {"machine", PAGE_RULES},   {"objectives", PAGE_GOALS},
    {"triggers", PAGE_GOALS},
};

typedef struct {
    Former former;
    FormPage page;
    bool headed; // the rows that have a heading follow those that have none
} Paging;

static void add_page(Paging paging, const FieldTable *table, void *record, FormPage usual) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        FormPage home = usual;
        for (int i = 0; i < COUNT_OF(homes); i++) {
            home = text_equal(homes[i].key, field->key) ? homes[i].page : home;
        }
        bool headed = (field->type == FIELD_LIST || field->type == FIELD_OBJECT) && !field->given &&
                      !text_equal(field->key, "budget");
        if (field->type == FIELD_INLINE) {
            add_page(paging, field->table, (char *)record + field->offset,
                     field->table == &layout_table ? PAGE_WORLD : PAGE_RULES);
        } else if (home == paging.page && headed == paging.headed &&
                   !(table == &layout_table && item_list_is_placed(field))) {
            add_field(paging.former, field, record, "");
        }
    }
}

void form_of_page(FormRows *rows, const Level *level, FormPage page) {
    add_page((Paging){{rows, level}, page, false}, &level_table, (void *)level, PAGE_LEVEL);
    add_page((Paging){{rows, level}, page, true}, &level_table, (void *)level, PAGE_LEVEL);
}

void form_of_item(FormRows *rows, const Level *level, Item item) {
    if (!item.list) {
        form_of_page(rows, level, PAGE_COUNT);
        return;
    }
    SlotPath path = item_path(item);
    Slot slot = slot_find(level, path.text);
    add_members((Former){rows, level}, &slot, path.text);
}
