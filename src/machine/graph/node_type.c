#include "machine/graph/node_type.h"

#include "base/array.h"
#include "base/text.h"

#include <boltyard/physics.h>

#define TICK_SECONDS (1.0 / BY_TICKS_PER_SECOND)
#define AS_GOOD_AS_ZERO 1e-9
#define AS_GOOD_AS_EQUAL 1e-6

static double magnitude(double value) {
    return __builtin_fabs(value);
}

static double within(double value, double limit) {
    limit = magnitude(limit);
    return value < -limit ? -limit : value > limit ? limit : value;
}

// To -180 ≤ r < 180. Past 10^15 a double no longer knows its place within a turn.
static double wrap_degrees(double angle) {
    if (!(magnitude(angle) < 1e15)) {
        return 0;
    }
    angle -= 360 * (double)(int64_t)(angle / 360);
    return angle >= 180 ? angle - 360 : angle < -180 ? angle + 360 : angle;
}

static float radians(double degrees) {
    return (float)wrap_degrees(degrees) * RADIANS_PER_DEGREE;
}

static GraphValue between(GraphValue from, GraphValue to) {
    return (GraphValue){to.x - from.x, to.y - from.y, to.z - from.z};
}

static double dot(GraphValue a, GraphValue b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

// ---- Numbers, and yes or no ----

#define FORMULA(name, result)                                                                      \
    static void name(const NodeCall *call) {                                                       \
        double a = call->in[0].x, b = call->in[1].x;                                               \
        (void)b;                                                                                   \
        call->out->x = (result);                                                                   \
    }

// clang-format off
FORMULA(add, a + b)
FORMULA(subtract, a - b)
FORMULA(multiply, a * b)
FORMULA(divide, magnitude(b) < AS_GOOD_AS_ZERO ? 0 : a / b)
FORMULA(smaller, a < b ? a : b)
FORMULA(larger, a > b ? a : b)
FORMULA(absolute, magnitude(a))
FORMULA(clamp, within(a, b))
FORMULA(turn_between, wrap_degrees(b - a))
FORMULA(square_root, a > 0 ? __builtin_sqrt(a) : 0)
FORMULA(sine, scalar_sin(radians(a)))
FORMULA(cosine, scalar_cos(radians(a)))
FORMULA(less, a < b)
FORMULA(at_most, a <= b)
FORMULA(greater, a > b)
FORMULA(at_least, a >= b)
FORMULA(equal, magnitude(a - b) < AS_GOOD_AS_EQUAL)
FORMULA(unequal, magnitude(a - b) >= AS_GOOD_AS_EQUAL)
FORMULA(both, a > 0.5 && b > 0.5)
FORMULA(either, a > 0.5 || b > 0.5)
FORMULA(opposite, a <= 0.5)
FORMULA(choose, a > 0.5 ? b : call->in[2].x)
// clang-format on

// ---- Vectors ----

static void join(const NodeCall *call) {
    *call->out = (GraphValue){call->in[0].x, call->in[1].x, call->in[2].x};
}

static void split(const NodeCall *call) {
    call->out[0].x = call->in[0].x;
    call->out[1].x = call->in[0].y;
    call->out[2].x = call->in[0].z;
}

static void distance(const NodeCall *call) {
    GraphValue way = between(call->in[0], call->in[1]);
    call->out[0].x = __builtin_sqrt(dot(way, way));
    call->out[1].x = __builtin_sqrt(way.x * way.x + way.z * way.z);
}

static void bearing(const NodeCall *call) {
    GraphValue way = between(call->in[0], call->in[1]);
    float angle = scalar_atan2((float)within(way.x, 1e30), (float)within(way.z, 1e30));
    call->out->x = angle / (double)PI * 180;
}

static void closing(const NodeCall *call) {
    GraphValue way = between(call->in[1], call->in[2]);
    double squared = dot(way, way);
    call->out->x = squared < AS_GOOD_AS_ZERO ? 0 : dot(call->in[0], way) / __builtin_sqrt(squared);
}

// ---- Those that remember. In each, z of the memory says that it has run before. ----

// r = P·e + ∫I·e dt − D·d(actual)/dt. The last term looks at the reading and not the error, so that
// a new target gives no kick. The sum (x) stands still while it would only push past the limit.
static void pid(const NodeCall *call) {
    GraphValue *memory = call->memory;
    double actual = call->in[1].x, error = call->in[0].x - actual, limit = call->in[5].x;
    double rate = memory->z != 0 ? (actual - memory->y) / TICK_SECONDS : 0;
    double direct = call->in[2].x * error - call->in[4].x * rate;
    double added = call->in[3].x * error * TICK_SECONDS;
    double wanted = direct + memory->x + added;
    bool winds_up = magnitude(wanted) > magnitude(limit) && wanted * added > 0;
    *memory = (GraphValue){within(memory->x + (winds_up ? 0 : added), limit), actual, 1};
    call->out->x = within(wanted, limit);
}

// A first-order lag, stepped implicitly so that no time is too short for it.
static void smooth(const NodeCall *call) {
    GraphValue *memory = call->memory;
    double value = call->in[0].x, seconds = call->in[1].x;
    if (memory->z != 0 && seconds > 0) {
        value = memory->x + (value - memory->x) * (TICK_SECONDS / (seconds + TICK_SECONDS));
    }
    *memory = (GraphValue){value, 0, 1};
    call->out->x = value;
}

// ---- The table ----

// clang-format off
#define A_NUMBER {{"a", "A"}}
#define TWO_NUMBERS {{"a", "A"}, {"b", "B"}}
#define TWO_FLAGS {{"a", "A", PORT_BOOL}, {"b", "B", PORT_BOOL}}
#define TWO_PLACES {{"a", "From", PORT_VEC3}, {"b", "To", PORT_VEC3}}
#define RESULT {{"r", "Result"}}
#define VERDICT {{"r", "Result", PORT_BOOL}}
#define MEMORY_OF(kind)                                                                            \
    NODE_MEMORY, NULL, {{"value", "Store", kind}, {"when", "When", PORT_BOOL, NULL, 1}},           \
    {{"value", "Held", kind}}, "name"

static const NodeType types[] = {
    {"read", NULL, NULL, "Read", "", "What a part knows.", NODE_READ, .subject_key = "partId"},
    {"write", NULL, NULL, "Write", "", "Works a part, in place of its keys, for this tick.",
     NODE_WRITE, .subject_key = "partId"},
    {"goto", NULL, NULL, "Go to", "→", "Begins another state on the next tick.",
     NODE_GOTO, NULL, {{"when", "When", PORT_BOOL}}, .subject_key = "state"},
    {"waypoint", NULL, NULL, "Waypoint", "", "The centre of a zone or a marker.",
     NODE_WAYPOINT, .outputs = {{"position", "Position", PORT_VEC3, "m"}}, "zone"},
    {"timer", NULL, NULL, "Timer", "", "Time in the current state, this tick included.",
     NODE_TIMER, .outputs = {{"seconds", "Seconds", PORT_NUMBER, "s"}}},

    {"constant", "kind", "number", "Number", "#", "A constant number.",
     NODE_CONSTANT, .outputs = {{"value", "Value"}}},
    {"constant", "kind", "bool", "Yes or no", "?", "A constant true or false.",
     NODE_CONSTANT, .outputs = {{"value", "Value", PORT_BOOL}}},
    {"constant", "kind", "vec3", "Point", "#", "A constant vector.",
     NODE_CONSTANT, .outputs = {{"value", "Value", PORT_VEC3}}},

    {"maths", "op", "add", "Add", "+", "A plus B.", NODE_WORKS, add, TWO_NUMBERS, RESULT},
    {"maths", "op", "subtract", "Subtract", "−", "A minus B.",
     NODE_WORKS, subtract, TWO_NUMBERS, RESULT},
    {"maths", "op", "multiply", "Multiply", "×", "A times B.",
     NODE_WORKS, multiply, TWO_NUMBERS, RESULT},
    {"maths", "op", "divide", "Divide", "÷", "A over B, or 0 if B is 0.",
     NODE_WORKS, divide, TWO_NUMBERS, RESULT},
    {"maths", "op", "min", "Smaller", "min", "The minimum of A and B.",
     NODE_WORKS, smaller, TWO_NUMBERS, RESULT},
    {"maths", "op", "max", "Larger", "max", "The maximum of A and B.",
     NODE_WORKS, larger, TWO_NUMBERS, RESULT},
    {"maths", "op", "abs", "Absolute", "abs", "A without its sign.",
     NODE_WORKS, absolute, A_NUMBER, RESULT},
    {"maths", "op", "clamp", "Clamp", "±", "A, held within a limit either side of 0.",
     NODE_WORKS, clamp, {{"a", "A"}, {"b", "Limit"}}, RESULT},
    {"maths", "op", "angleDelta", "Turn between", "±°",
     "The short way from one angle to another. Positive is left.",
     NODE_WORKS, turn_between, {{"a", "From", PORT_NUMBER, "°"}, {"b", "To", PORT_NUMBER, "°"}},
     {{"r", "Turn", PORT_NUMBER, "°"}}},
    {"maths", "op", "sqrt", "Square root", "", "Of A, or 0 if A is below 0.",
     NODE_WORKS, square_root, A_NUMBER, RESULT},
    {"maths", "op", "sin", "Sine", "sin", "Of A in degrees.", NODE_WORKS, sine, A_NUMBER, RESULT},
    {"maths", "op", "cos", "Cosine", "cos", "Of A in degrees.", NODE_WORKS, cosine, A_NUMBER, RESULT},

    {"compare", "op", "lt", "Less than", "<", "Whether A is below B.",
     NODE_WORKS, less, TWO_NUMBERS, VERDICT},
    {"compare", "op", "lte", "At most", "≤", "Whether A is B or below.",
     NODE_WORKS, at_most, TWO_NUMBERS, VERDICT},
    {"compare", "op", "gt", "Greater than", ">", "Whether A is above B.",
     NODE_WORKS, greater, TWO_NUMBERS, VERDICT},
    {"compare", "op", "gte", "At least", "≥", "Whether A is B or above.",
     NODE_WORKS, at_least, TWO_NUMBERS, VERDICT},
    {"compare", "op", "eq", "Equal", "=", "Whether A and B are within a millionth.",
     NODE_WORKS, equal, TWO_NUMBERS, VERDICT},
    {"compare", "op", "neq", "Not equal", "!=", "Whether A and B are a millionth or more apart.",
     NODE_WORKS, unequal, TWO_NUMBERS, VERDICT},
    {"logic", "op", "and", "And", "&", "True if both are.", NODE_WORKS, both, TWO_FLAGS, VERDICT},
    {"logic", "op", "or", "Or", "or", "True if either is.", NODE_WORKS, either, TWO_FLAGS, VERDICT},
    {"logic", "op", "not", "Not", "not", "True if A is false.",
     NODE_WORKS, opposite, {{"a", "A", PORT_BOOL}}, VERDICT},
    {"select", NULL, NULL, "Select", "if", "One number if true, and another if false.",
     NODE_WORKS, choose, {{"when", "If", PORT_BOOL}, {"a", "Then"}, {"b", "Else"}}, RESULT},

    {"vector", NULL, NULL, "Vector", "", "Joins three numbers. Y is up.",
     NODE_WORKS, join, {{"x", "X"}, {"y", "Y"}, {"z", "Z"}}, {{"v", "Vector", PORT_VEC3}}},
    {"split", NULL, NULL, "Split", "", "Takes a vector apart.",
     NODE_WORKS, split, {{"v", "Vector", PORT_VEC3}}, {{"x", "X"}, {"y", "Y"}, {"z", "Z"}}},
    {"distance", NULL, NULL, "Distance", "", "Between two points, with and without height.",
     NODE_WORKS, distance, TWO_PLACES,
     {{"d", "Metres", PORT_NUMBER, "m"}, {"flat", "Flat", PORT_NUMBER, "m"}}},
    {"bearing", NULL, NULL, "Bearing", "", "The heading that leads from one point to another.",
     NODE_WORKS, bearing, TWO_PLACES, {{"deg", "Angle", PORT_NUMBER, "°"}}},
    {"closing", NULL, NULL, "Closing speed", "", "How much of a velocity leads towards a point.",
     NODE_WORKS, closing,
     {{"velocity", "Velocity", PORT_VEC3}, {"from", "From", PORT_VEC3}, {"to", "To", PORT_VEC3}},
     {{"speed", "Speed", PORT_NUMBER, "m/s"}}},

    {"pid", NULL, NULL, "PID", "", "The push that brings a reading to its target.",
     NODE_WORKS, pid,
     {{"target", "Target"}, {"actual", "Actual"}, {"p", "P", .fallback = 1}, {"i", "I"}, {"d", "D"},
      {"limit", "Limit", .fallback = 1}}, RESULT, .remembers = true},
    {"smooth", NULL, NULL, "Smooth", "~", "Follows a value, 63% of the way in the time given.",
     NODE_WORKS, smooth, {{"value", "Value"}, {"seconds", "Seconds", PORT_NUMBER, "s", 0.25}},
     RESULT, .remembers = true},
    {"memory", "kind", "number", "Memory", "", "Keeps a number for later ticks and other states.",
     MEMORY_OF(PORT_NUMBER)},
    {"memory", "kind", "bool", "Flag memory", "", "Keeps a true or false likewise.",
     MEMORY_OF(PORT_BOOL)},
    {"memory", "kind", "vec3", "Point memory", "", "Keeps a vector likewise.",
     MEMORY_OF(PORT_VEC3)},
    {"comment", NULL, NULL, "Comment", "", "A note for whoever reads the graph.", NODE_COMMENT},
};
// clang-format on

int node_type_count(void) {
    return COUNT_OF(types);
}

const NodeType *node_type_at(int index) {
    return &types[index];
}

const NodeType *node_type_find(const char *id, const char *variant) {
    for (const NodeType *type = types; type < types + COUNT_OF(types); type++) {
        if (text_equal(type->id, id) && (!variant || text_equal(type->variant, variant))) {
            return type;
        }
    }
    return NULL;
}

const NodeType *node_type_unknown(void) {
    static const NodeType unknown = {"", .label = "Unknown", "?", "", NODE_UNKNOWN};
    return &unknown;
}
