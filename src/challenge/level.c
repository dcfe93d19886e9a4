// Reading and writing a level, and what follows from its fields.

#include "challenge/level.h"

#include "base/embedded.h"
#include "base/json_large.h"
#include "base/version.h"
#include "challenge/objectives.h"
#include "challenge/triggers.h"

// A course that stands at least this far above the ground has a fall line, this far under it.
#define RAISED_COURSE_HEIGHT 4.0f
#define FALL_LINE_DEPTH 3.0f

// ---- Tidying ----

Pose level_start(const Level *level) {
    return (Pose){level->spawn, quat_about(vec3_axis(1), level->facing)};
}

int level_find_goal(const Level *level, const char *id) {
    return LAYOUT_FIND(&level->objectives, id);
}

// Against the `index` objectives before it, which are tidy.
static void tidy_order(Level *level, int index, const char *place, Problems *problems) {
    Objective *objective = &level->objectives.items[index];
    int namesake = level_find_goal(level, objective->id);
    if (namesake >= 0 && namesake < index) {
        problems_add(problems, place, "id: an earlier one is called \"%s\" too, so it is dropped",
                     objective->id);
        objective->id[0] = 0;
    }
    int earlier = level_find_goal(level, objective->after);
    if (*objective->after &&
        (earlier < 0 || earlier >= index || level->objectives.items[earlier].fails)) {
        problems_add(problems, place,
                     "after: no earlier objective to be done is called \"%s\", so it is ignored",
                     objective->after);
        objective->after[0] = 0;
    }
}

static void tidy_objectives(Level *level, Problems *problems) {
    for (int index = 0, listed = 0; index < level->objectives.count; listed++) {
        Objective *objective = &level->objectives.items[index];
        Snippet place = text_numbered("objective", listed);
        if (objective_tidy(objective, &level->layout, place.text, problems)) {
            tidy_order(level, index++, place.text, problems);
        } else {
            fields_destroy(&objective_table, objective);
            ARRAY_REMOVE(&level->objectives, index);
        }
    }
}

// A machine is kept as it came, but as it will be written: JSON cannot spell an infinite number.
static void tidy_machine(Json **machine, const char *place, Problems *problems) {
    if (!*machine) {
        return;
    }
    Bytes text = {0};
    json_write(&text, *machine, JSON_COMPACT);
    json_destroy(*machine);
    *machine = json_parse(text.data, text.size, NULL);
    bytes_destroy(&text);
    if (json_type(json_get(*machine, "parts")) != JSON_LIST) {
        problems_add(problems, place, "it has no list of parts, so it is dropped");
        json_destroy(*machine);
        *machine = NULL;
    }
}

// Whether it uses what version 3 added.
static bool has_turns(const Level *level) {
    bool found = level->facing != 0;
    ARRAY_EACH (prop, &level->layout.props) {
        found = found || prop->turn_y != 0;
    }
    return found;
}

// An older game must refuse a level that it would play wrongly, and need refuse no other.
static int version_for(const Level *level) {
    return has_turns(level) ? 3 : level->layout.has_air ? 2 : 1;
}

void level_tidy(Level *level, Problems *problems) {
    layout_tidy(&level->layout, problems);
    if (level->layout.has_air) {
        layout_tidy_into_plane(&level->spawn, &level->facing, "spawn", problems);
    }
    level->version = version_for(level);
    tidy_objectives(level, problems);
    triggers_tidy(level, problems);
    tidy_machine(&level->machine, "machine", problems);
    tidy_machine(&level->proof.machine, "proof: machine", problems);
    proof_tidy(&level->proof, problems);
    if (level->rules.machine_locked && !level->machine) {
        problems_add(problems, "machineLocked", "the level supplies no machine, so it is ignored");
        level->rules.machine_locked = false;
    }
    if (level->demands.autonomous && !level->rules.hands_off) {
        problems_add(problems, "demands", "autonomous: it follows handsOff, so it is false");
    }
    level->demands.autonomous = level->rules.hands_off;
}

// ---- Files ----

bool level_read(Level *out, const Json *json, Problems *problems, Error *error) {
    memset(out, 0, sizeof *out);
    if (json_type(json) != JSON_OBJECT) {
        return error_set(error, "this is %s, where a level is an object in { }",
                         json_type_name(json));
    }
    if (!version_check(json_get(json, "version"), LEVEL_VERSION, "level", error)) {
        return false;
    }
    const Json *cave = json_get(json_get(json, "air"), "cave");
    Json *cleaned = NULL;
    if (cave) {
        Json *rows = slice_clean_cave(cave, error);
        if (!rows) {
            return error_prefix(error, "air: cave");
        }
        cleaned = json_view_with(json, "air", json_view_with(json_get(json, "air"), "cave", rows));
    }
    fields_read(&level_table, out, cleaned ? cleaned : json, NULL, problems);
    json_destroy(cleaned);
    level_tidy(out, problems);
    return true;
}

static Json *with_kind(const Level *level, Json *fields) {
    json_set(fields, "version", json_new_number(version_for(level))); // a draft may not be tidy
    Json *json = json_new_object();
    json_set(json, "kind", json_new_text("level"));
    JSON_EACH (member, fields) {
        json_set(json, json_key(member), json_copy(member));
    }
    json_destroy(fields);
    return json;
}

static Json *spell_out(const Level *level, FieldsDetail detail) {
    Level full;
    level_copy(&full, level);
    ARRAY_EACH (piece, &full.layout.pieces) {
        piece->friction = piece_friction(piece);
        piece->has_friction = true;
    }
    for (int i = full.objectives.count - 1; i >= 0 && detail == FIELDS_PORTABLE; i--) {
        if (!objective_is_portable(&full.objectives.items[i])) {
            fields_destroy(&objective_table, &full.objectives.items[i]);
            ARRAY_REMOVE(&full.objectives, i);
        }
    }
    Json *json = fields_write(&level_table, &full, detail);
    level_destroy(&full);
    if (!has_turns(level)) { // its version has no such keys
        json_remove(json, "facing");
        JSON_EACH (prop, json_get(json, "props")) {
            json_remove((Json *)prop, "rotY");
        }
    }
    return json;
}

Json *level_write(const Level *level) {
    return with_kind(level, fields_write(&level_table, level, FIELDS_BRIEF));
}

Json *level_write_full(const Level *level) {
    return with_kind(level, spell_out(level, FIELDS_FULL));
}

static void list_own_fields(const FieldTable *table, const void *record, const char *place,
                            Problems *misfits) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field_is_fallback(field, record) || text_equal(field->key, "version")) {
            continue;
        }
        if (field->own) {
            problems_add(misfits, place, "%s", field->key);
        } else if (field->table && field->type == FIELD_LIST) {
            FieldEntries entries = field_entries(field, record);
            for (int i = 0; i < entries.count; i++) {
                list_own_fields(field->table, field_entry(entries, i),
                                text_numbered(field->item, i).text, misfits);
            }
        } else if (field->table) {
            list_own_fields(field->table, (const char *)record + field->offset, field->key,
                            misfits);
        }
    }
}

Json *level_write_portable(const Level *level, Problems *misfits) {
    list_own_fields(&level_table, level, NULL, misfits);
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (!objective_is_portable(objective)) {
            problems_add(misfits, text_numbered("objective", i).text, "type %s",
                         fields_find(&objective_table, "type")->choices[objective->type]);
        }
    }
    Json *json = spell_out(level, FIELDS_PORTABLE);
    json_set(json, "custom", json_new_flag(true));
    return json;
}

void level_copy(Level *out, const Level *level) {
    fields_copy(&level_table, out, level);
}

void level_destroy(Level *level) {
    fields_destroy(&level_table, level);
}

// ---- What follows ----

Json *level_starting_machine(const Level *level) {
    if (level->machine || !level->layout.has_air) {
        return level->machine ? json_copy(level->machine) : NULL;
    }
    const EmbeddedFile *file = embedded_find("content/machines/" STOCK_LANDER ".json");
    return json_parse(file->data, file->size, NULL);
}

bool level_fall_line(const Level *level, float *height) {
    *height = level->fall_below;
    if (level->has_fall_line || level->layout.pieces.count == 0 || level->layout.has_air) {
        return level->has_fall_line;
    }
    float lowest = BOUNDS_EMPTY.low.y;
    ARRAY_EACH (piece, &level->layout.pieces) {
        lowest = scalar_min(lowest, piece->position.y - piece->size.y / 2);
    }
    *height = lowest - FALL_LINE_DEPTH;
    // A machine that starts under the line is on the ground, and the pieces only hang over it.
    return lowest >= level->layout.ground_y + RAISED_COURSE_HEIGHT && level->spawn.y > *height;
}

Skill level_skill(const Level *level) {
    const Demands *demands = &level->demands;
    int bans = demands->bans_bite ? __builtin_popcount(level->rules.bans) : 0;
    int points = (demands->steps > 1) + demands->flies + bans;
    return demands->autonomous ? SKILL_EXPERT : (Skill)int_min(points, SKILL_EXPERT);
}

const char *skill_name(Skill skill) {
    static const char *const names[] = {"Easy", "Medium", "Hard", "Expert"};
    return names[skill];
}
