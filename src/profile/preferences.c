#include "profile/preferences.h"

static const char *const pictures[] = {"automatic", "lowest", "low", "medium", "high", NULL};
static const char *const sounds[] = {"full", "low", "off", NULL};
static const char *const cameras[] = {"behind", "free", "overhead", NULL};
static const char *const effects[] = {"grid", "lines", "off", NULL};
static const char *const sizes[] = {"small", "medium", "full", "large", "largest", NULL};
static const float zooms[] = {0.7f, 0.85f, 1, 1.2f, 1.4f};

static const Field preference_fields[] = {
    {"version", FIELD_UNSTORED},
    {"picture", FIELD_AT(Preferences, picture), FIELD_CHOICE, .choices = pictures,
     .label = "Picture", .help = "Lower is faster on a modest computer"},
    {"sound", FIELD_AT(Preferences, sound), FIELD_CHOICE, .choices = sounds, .label = "Sound",
     .help = "Motors, knocks and clicks"},
    {"camera", FIELD_AT(Preferences, camera), FIELD_CHOICE, .choices = cameras,
     .label = "Test camera", .help = "How it follows the machine"},
    {"shadows", FIELD_AT(Preferences, shadows), FIELD_FLAG, .fallback = 1, .label = "Shadows",
     .help = "Cast by the sun, if the picture's quality allows"},
    {"menuEffect", FIELD_AT(Preferences, menu_effect), FIELD_CHOICE, .choices = effects,
     .label = "Menu effect", .help = "Graph paper under the menus, or a monitor's lines over them"},
    {"uiScale", FIELD_AT(Preferences, ui_size), FIELD_CHOICE, .choices = sizes, .fallback = 2,
     .label = "UI scale", .help = "Larger is easier to read; smaller shows more yard"},
    {"reducedMotion", FIELD_AT(Preferences, reduced_motion), FIELD_FLAG, .label = "Reduced motion",
     .help = "Nothing pops, shakes or slides"},
    {"fullScreen", FIELD_AT(Preferences, full_screen), FIELD_FLAG, .label = "Full screen",
     .help = "Fills the display"},
    {"fun", FIELD_AT(Preferences, fun), FIELD_FLAG},
    {"address", FIELD_AT(Preferences, address), FIELD_TEXT},
};

const FieldTable preferences_table = FIELD_TABLE(Preferences, preference_fields);

Preferences preferences_read(const Json *json) {
    Preferences preferences = {.hotkeys = hotkeys_read(json)};
    fields_read(&preferences_table, &preferences, json, NULL, NULL);
    return preferences;
}

Json *preferences_write(const Preferences *preferences) {
    Json *json = fields_write(&preferences_table, preferences, FIELDS_FULL);
    hotkeys_write(&preferences->hotkeys, json);
    json_set(json, "version", json_new_number(1));
    return json;
}

float preferences_zoom(const Preferences *preferences) {
    return zooms[preferences->ui_size];
}
