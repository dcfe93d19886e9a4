#include "screens/coach/lesson.h"

#include "base/embedded.h"
#include "machine/blueprint_file.h"

static const char *const kind_names[STEP_KIND_COUNT + 1] = {
    "read",  "open",  "place",  "bind",  "set", "node", "link",
    "value", "state", "script", "steer", "fly", "work", "watch"};
static const char *const face_names[FACE_COUNT + 1] = {"left", "right", "up",
                                                       "down", "front", "back"};
static const char *const until_names[] = {"goal", "past", "holding", NULL};

static const Field step_fields[] = {
    {"do", FIELD_AT(LessonStep, kind), FIELD_CHOICE, .choices = kind_names},
    {"say", FIELD_AT(LessonStep, say), FIELD_TEXT},
    {"point", FIELD_AT(LessonStep, point), FIELD_TEXT},
    {"on", FIELD_AT(LessonStep, on), FIELD_ID},
    {"part", FIELD_AT(LessonStep, part), FIELD_ID},
    {"at", FIELD_AT(LessonStep, at), FIELD_POSITION(0, 0, 0)},
    {"face", FIELD_AT(LessonStep, face), FIELD_CHOICE, .choices = face_names},
    {"mirror", FIELD_AT(LessonStep, mirror), FIELD_FLAG},
    {"key", FIELD_AT(LessonStep, key), FIELD_TEXT},
    {"value", FIELD_AT(LessonStep, value), .min = -1000, .max = 1000},
    {"state", FIELD_AT(LessonStep, state), FIELD_INTEGER, .max = 9},
    {"node", FIELD_AT(LessonStep, node), FIELD_TEXT},
    {"socket", FIELD_AT(LessonStep, socket), FIELD_TEXT},
    {"from", FIELD_AT(LessonStep, from), FIELD_TEXT},
    {"text", FIELD_AT(LessonStep, text), FIELD_TEXT},
    {"goal", FIELD_AT(LessonStep, goal), FIELD_INTEGER, .min = 1, .max = LEVEL_OBJECTIVE_LIMIT,
     .fallback = 1},
    {"until", FIELD_AT(LessonStep, until), FIELD_CHOICE, .choices = until_names},
    {"back", FIELD_AT(LessonStep, back), FIELD_FLAG},
    {"brakes", FIELD_AT(LessonStep, brakes), FIELD_FLAG},
    {"taps", FIELD_AT(LessonStep, taps), FIELD_FLAG},
};
static const FieldTable step_table = FIELD_TABLE(LessonStep, step_fields);

static const Field lesson_fields[] = {
    {"steps", FIELD_AT(Lesson, steps), FIELD_LIST, .table = &step_table, .item = "step",
     .limit = 32},
    {"farewell", FIELD_AT(Lesson, farewell), FIELD_TEXT},
};
static const FieldTable lesson_table = FIELD_TABLE(Lesson, lesson_fields);

bool lesson_load(Lesson *out, const Level *level, const Catalogue *catalogue, Problems *problems) {
    *out = (Lesson){0};
    char name[64];
    text_format(name, sizeof name, "content/lessons/%s.json", level->id);
    const EmbeddedFile *file = embedded_find(name);
    if (!file) {
        return false;
    }
    Json *json = json_parse(file->data, file->size, NULL);
    fields_read(&lesson_table, out, json, level->id, problems);
    json_destroy(json);
    blueprint_read(&out->finished, level->proof.machine ? level->proof.machine : level->machine,
                   catalogue, problems, NULL);
    return true;
}

void lesson_destroy(Lesson *lesson) {
    fields_destroy(&lesson_table, lesson);
    blueprint_destroy(&lesson->finished);
}

Cell step_cell(const LessonStep *step) {
    return (Cell){(int)step->at.x, (int)step->at.y, (int)step->at.z};
}
