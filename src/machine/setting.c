#include "machine/setting.h"

#include "base/keys.h"

#define NUMBER(name, text, in, low, high, usual, by)                                               \
    .kind = SETTING_NUMBER, .key = (name), .label = (text), .unit = (in), .scale = 1,              \
    .min = (low), .max = (high), .fallback = (usual), .step = (by)
#define PICK(of_kind, name, text)                                                                  \
    .kind = (of_kind), .key = (name), .label = (text), .unit = "", .scale = 1, .max = 1, .step = 1
#define KEY(name, text, usual)                                                                     \
    .kind = SETTING_KEY, .key = (name), .label = (text), .unit = "", .scale = 1,                   \
    .max = KEY_COUNT - 1, .fallback = (usual), .step = 1
#define GAIN(name, text, low)                                                                      \
    NUMBER(name, text, "", low, 1, 0, 0.01f), .within = "gains", .automatic = true,                \
                                              .unclamped = true

static const Setting templates[] = {
    {SETTING_POWER, NUMBER("power", "Speed", "×", 0.1f, 5, 1, 0.05f), .priced = true},
    {SETTING_TORQUE, NUMBER("torque", "Torque", "×", 0.1f, 10, 1, 0.05f), .priced = true},
    {SETTING_TORQUE_NM, NUMBER("torque", "Torque", "Nm", 12, 1800, 240, 12), .priced = true},
    {SETTING_TENSION, NUMBER("tension", "Tension", "×", 0, 8, 1, 0.1f)},
    {SETTING_SPIN_RATE, NUMBER("spin", "Speed", "rad/s", 0.5f, 14, 6, 0.1f)},
    {SETTING_TURN_SPEED, NUMBER("speed", "Speed", "°/s", 20, 720, 180, 5)},
    {SETTING_TRAVEL_SPEED, NUMBER("speed", "Speed", "m/s", 0.4f, 8, 2.4f, 0.1f)},
    {SETTING_SWEEP, NUMBER("sweep", "Sweep", "°", 5, 180, 90, 1)},
    {SETTING_ANGLE_A, NUMBER("angleA", "Angle when off", "°", -180, 180, -60, 1)},
    {SETTING_ANGLE_B, NUMBER("angleB", "Angle when on", "°", -180, 180, 60, 1)},
    {SETTING_STROKE, NUMBER("stroke", "Reach", "m", 0.4f, 2.4f, 1.2f, 0.05f)},
    {SETTING_TRAVEL, NUMBER("travel", "Travel", "m", 0.12f, 0.9f, 0.36f, 0.02f)},
    {SETTING_STIFFNESS, NUMBER("stiffness", "Stiffness", "N/m", 200, 6000, 1400, 50)},
    {SETTING_DAMPING, NUMBER("damping", "Damping", "N·s/m", 0, 500, 90, 5)},
    {SETTING_SEPARATION, NUMBER("separation", "Throw", "m/s", 0, 8, 2.6f, 0.1f)},
    {SETTING_ROPE, NUMBER("rope", "Rope", "m", 1, 30, 12, 0.5f)},
    {SETTING_RATIO, NUMBER("ratio", "Ratio", "×", -8, 8, 1, 0.05f)},
    {SETTING_FOLLOWS, PICK(SETTING_PART, "follows", "Follows"), .automatic = true},
    {SETTING_FLIP, PICK(SETTING_FLAG, "flip", "Reversed")},
    {SETTING_RECENTRE, PICK(SETTING_FLAG, "recentre", "Returns when let go")},
    {SETTING_BRAKE_KEY, KEY("brake", "Brake", KEY_SPACE), .automatic = true},
    {SETTING_AIM, NUMBER("yaw", "Aim left", "°", -90, 90, 0, 1), .unclamped = true},
    {SETTING_THRESHOLD, NUMBER("threshold", "Threshold", "", 0.05f, 0.95f, 0.5f, 0.01f),
     .unclamped = true},
    {SETTING_PAD_MODE, PICK(SETTING_CHOICE, "mode", "Triggers"),
     .choices = {{"while", "While pressed"}, {"once", "Once a press"}}},
    {SETTING_PAD_LINGER, NUMBER("damping", "Stays on for", "s", 0, 2, 0.2f, 0.05f)},
    {SETTING_ROTOR_SPIN, PICK(SETTING_SIGN, "spin", "Spins"), .min = -1, .fallback = 1,
     .automatic = true, .choices = {{"1", "Anticlockwise"}, {"-1", "Clockwise"}}},
    {SETTING_GAIN_CLIMB, GAIN("climb", "Climb", 0)},
    {SETTING_GAIN_PITCH, GAIN("pitch", "Pitch", -1)},
    {SETTING_GAIN_YAW, GAIN("yaw", "Yaw", -1)},
    {SETTING_GAIN_ROLL, GAIN("roll", "Roll", -1)},
    {SETTING_KEY_FORWARD, KEY("forward", "Forward", KEY_W), .within = "keys"},
    {SETTING_KEY_BACK, KEY("back", "Back", KEY_S), .within = "keys"},
    {SETTING_KEY_LEFT, KEY("left", "Turn left", KEY_A), .within = "keys"},
    {SETTING_KEY_RIGHT, KEY("right", "Turn right", KEY_D), .within = "keys"},
    {SETTING_KEY_UP, KEY("up", "Climb", KEY_SPACE), .within = "keys"},
    {SETTING_KEY_DOWN, KEY("down", "Descend", KEY_SHIFT_LEFT), .within = "keys"},
    {SETTING_KEY_SLIDE_LEFT, KEY("slideLeft", "Slide left", KEY_Q), .within = "keys",
     .automatic = true},
    {SETTING_KEY_SLIDE_RIGHT, KEY("slideRight", "Slide right", KEY_E), .within = "keys",
     .automatic = true},
};

_Static_assert(sizeof templates / sizeof *templates == SETTING_ROLE_COUNT,
               "a row for each role, in order");

const Setting *setting_template(SettingRole role) {
    return &templates[role];
}
