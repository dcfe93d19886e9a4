#include "screens/shell/preferences.h"

static const char *const pictures[] = {"automatic", "low", "medium", "high", NULL};
static const char *const sounds[] = {"full", "low", "off", NULL};
static const char *const cameras[] = {"behind", "free", "overhead", NULL};

static const Field preference_fields[] = {
    {"version", FIELD_UNSTORED},
    {"picture", FIELD_AT(Preferences, picture), FIELD_CHOICE, .choices = pictures,
     .label = "Picture", .help = "Lower is faster on a modest computer"},
    {"sound", FIELD_AT(Preferences, sound), FIELD_CHOICE, .choices = sounds, .label = "Sound",
     .help = "Motors, knocks and clicks"},
    {"camera", FIELD_AT(Preferences, camera), FIELD_CHOICE, .choices = cameras,
     .label = "Test camera", .help = "How it follows the machine"},
    {"reducedMotion", FIELD_AT(Preferences, reduced_motion), FIELD_FLAG, .label = "Reduced motion",
     .help = "Nothing pops, shakes or slides"},
    {"fullScreen", FIELD_AT(Preferences, full_screen), FIELD_FLAG, .label = "Full screen",
     .help = "F11 switches it too"},
    {"fun", FIELD_AT(Preferences, fun), FIELD_FLAG},
};

const FieldTable preferences_table = FIELD_TABLE(Preferences, preference_fields);
