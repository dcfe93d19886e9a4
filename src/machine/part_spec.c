// The pack schema: reading a part's description, cleaning it, and writing it.

#include "machine/part_spec.h"

// The last of each that an imported pack may ask for.
enum {
    LAST_IMPORTED_LOOK = LOOK_SENSOR,
    LAST_IMPORTED_JOINT = JOINT_FIXED - 1,
    LAST_IMPORTED_ACTUATOR = ACTUATOR_RELEASE - 1,
};

static const char *const shape_names[] = {"box", "wedge", NULL};
static const char *const solid_names[] = {"box", "wedge", "cylinder", "lip", NULL};
static const char *const joint_names[] = {"revolute", "prismatic", "fixed", "ball", "rope", NULL};
static const char *const actuator_names[] = {"motor",  "servo",  "position", "spin",
                                             "linear", "thrust", "grab",     "release",
                                             "dolly",  "steer",  "winch",    NULL};
static const char *const trait_names[] = {"core",       "track",    "spring", "geared",
                                          "controller", "computer", "pad",    "gps",
                                          "gyro",       "vane",     NULL};

// clang-format off
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names of members
#define RANGE(low, high, usual) .min = (low), .max = (high), .fallback = (usual)
#define AXIS(x, y, z) \
    FIELD_VECTOR, .low = {-1, -1, -1}, .high = {1, 1, 1}, .fallback_vector = {x, y, z}
#define OPTIONAL(Type, member) FIELD_AT(Type, member.value), FIELD_GIVEN(Type, member.given)
#define SECTION(member, rows) \
    FIELD_AT(PartSpec, member), FIELD_OBJECT, .table = &(rows), FIELD_GIVEN(PartSpec, has_##member)
#define PAIR(member, flag) \
    FIELD_AT(PartSpec, member), FIELD_LIST, .element = &any_number, .limit = 2, \
    FIELD_GIVEN(PartSpec, flag)
#define FACES(member) \
    FIELD_AT(PartSpec, member), FIELD_LIST, .element = &any_axis, .limit = FACE_COUNT, \
    FIELD_GIVEN(PartSpec, has_##member)
#define TUNABLE(key, member, low, high, usual) \
    {key, OPTIONAL(PartSpec, member), RANGE(low, high, usual)}, \
    {key "Range", PAIR(member.range, member.has_range)}
// NOLINTEND(bugprone-macro-parentheses)

static const Field any_number = {FIELD_ELEMENT(float), RANGE(-1e6f, 1e6f, 0)};
static const Field any_axis = {FIELD_ELEMENT(Vec3), AXIS(0, 0, 0)};

static const Field binding_fields[] = {
    {"mode", FIELD_AT(BindingSpec, mode), FIELD_CHOICE, .choices = binding_mode_names,
     .fallback = BINDING_HOLD},
    {"pos", FIELD_AT(BindingSpec, keys[BINDING_POS]), FIELD_TEXT},
    {"neg", FIELD_AT(BindingSpec, keys[BINDING_NEG]), FIELD_TEXT},
    {"left", FIELD_AT(BindingSpec, keys[BINDING_LEFT]), FIELD_TEXT},
    {"right", FIELD_AT(BindingSpec, keys[BINDING_RIGHT]), FIELD_TEXT},
};
static const FieldTable binding_table = FIELD_TABLE(BindingSpec, binding_fields);

static const Field actuator_fields[] = {
    {"kind", FIELD_AT(ActuatorSpec, kind), FIELD_CHOICE, .choices = actuator_names, .fallback = -1},
    {"port", FIELD_AT(ActuatorSpec, port), FIELD_SLUG},
    {"signal", FIELD_AT(ActuatorSpec, signal), FIELD_CHOICE, .choices = binding_mode_names,
     .fallback = -1},
    {"defaultBinding", FIELD_AT(ActuatorSpec, binding), FIELD_OBJECT, .table = &binding_table,
     FIELD_GIVEN(ActuatorSpec, has_binding)},
    {"maxSpeed", OPTIONAL(ActuatorSpec, speed), RANGE(0.1f, 40, 8)},
    {"maxForce", OPTIONAL(ActuatorSpec, force), RANGE(1, 4000, 60)},
    {"stiffness", OPTIONAL(ActuatorSpec, stiffness), RANGE(0, 20000, 200)},
    {"damping", OPTIONAL(ActuatorSpec, damping), RANGE(0, 2000, 40)},
    {"range", OPTIONAL(ActuatorSpec, range), RANGE(0.05f, PI, 1.55f)},
};
static const FieldTable actuator_table = FIELD_TABLE(ActuatorSpec, actuator_fields);

static const Field thruster_fields[] = {
    {"axis", FIELD_AT(ThrusterSpec, axis), AXIS(0, 1, 0)},
    {"maxThrust", FIELD_AT(ThrusterSpec, force), RANGE(1, 400, 40)},
    {"spin", FIELD_AT(ThrusterSpec, spin), RANGE(0, 80, 0)},
    {"reaction", FIELD_AT(ThrusterSpec, reaction), RANGE(0, 40, 0)},
};
static const FieldTable thruster_table = FIELD_TABLE(ThrusterSpec, thruster_fields);

static const Field sensor_fields[] = {
    {"range", FIELD_AT(SensorSpec, range), RANGE(0.5f, 30, 9)},
    {"axis", FIELD_AT(SensorSpec, axis), AXIS(0, 0, 1)},
};
static const FieldTable sensor_table = FIELD_TABLE(SensorSpec, sensor_fields);

static const Field config_fields[] = {
    {"threshold", FIELD_AT(SensorConfig, threshold), RANGE(0.05f, 0.95f, 0.5f)},
    {"invert", FIELD_AT(SensorConfig, invert), FIELD_FLAG},
};
static const FieldTable config_table = FIELD_TABLE(SensorConfig, config_fields);

static const Field grabber_fields[] = {
    {"reach", FIELD_AT(GrabberSpec, reach), RANGE(0.2f, 6, 1.4f)},
};
static const FieldTable grabber_table = FIELD_TABLE(GrabberSpec, grabber_fields);

static const Field port_fields[] = {
    {"id", FIELD_AT(PortSpec, id), FIELD_SLUG, .fallback_text = "value"},
    {"name", FIELD_AT(PortSpec, name), FIELD_TEXT, .fallback_text = "Value"},
    {"kind", FIELD_AT(PortSpec, kind), FIELD_CHOICE, .choices = port_kind_names},
    {"min", OPTIONAL(PortSpec, min), RANGE(-1000, 1000, 0)},
    {"max", OPTIONAL(PortSpec, max), RANGE(-1000, 1000, 1)},
};
static const FieldTable port_table = FIELD_TABLE(PortSpec, port_fields);

static const Field ports_fields[] = {
    {"in", FIELD_AT(PortsSpec, in), FIELD_LIST, .table = &port_table, .item = "input",
     .limit = PART_MAX_PORTS},
    {"out", FIELD_AT(PortsSpec, out), FIELD_LIST, .table = &port_table, .item = "output",
     .limit = PART_MAX_PORTS},
};
static const FieldTable ports_table = FIELD_TABLE(PortsSpec, ports_fields);

static const Field imported_fields[] = {
    {"id", FIELD_UNSTORED},
    {"custom", FIELD_UNSTORED},
    {"pack", FIELD_UNSTORED},
    {"name", FIELD_AT(PartSpec, name), FIELD_TEXT, .fallback_text = "Part"},
    {"blurb", FIELD_AT(PartSpec, blurb), FIELD_TEXT},
    {"category", FIELD_AT(PartSpec, category), FIELD_CHOICE, .choices = part_category_names,
     .fallback = CATEGORY_STRUCTURE},
    {"cost", FIELD_AT(PartSpec, cost), FIELD_INTEGER, RANGE(0, 200, 3)},
    {"mass", FIELD_AT(PartSpec, density), RANGE(0.05f, 60, 1)},
    {"colour", FIELD_AT(PartSpec, colour), FIELD_COLOUR, .fallback = 0x9aa7b4},
    {"size", FIELD_AT(PartSpec, size), FIELD_VECTOR, .low = {1, 1, 1}, .high = {5, 5, 5},
     .fallback_vector = {1, 1, 1}},
    {"shape", FIELD_AT(PartSpec, shape), FIELD_CHOICE, .choices = shape_names},
    {"look", FIELD_AT(PartSpec, look), FIELD_CHOICE, .choices = part_look_names, .fallback = -1},
    {"unique", FIELD_AT(PartSpec, unique), FIELD_FLAG},
    {"emits", FIELD_AT(PartSpec, emits), FIELD_FLAG},
    {"recentre", FIELD_AT(PartSpec, recentre), FIELD_FLAG},
    {"radius", OPTIONAL(PartSpec, radius), RANGE(0.1f, 1.2f, 0.42f)},
    {"width", OPTIONAL(PartSpec, width), RANGE(0.05f, 1, 0.28f)},
    {"friction", OPTIONAL(PartSpec, friction), RANGE(0, 4, 1)},
    {"articulated", FIELD_AT(PartSpec, articulated), FIELD_FLAG},
    {"joint", FIELD_AT(PartSpec, joint), FIELD_CHOICE, .choices = joint_names,
     FIELD_GIVEN(PartSpec, has_joint)},
    {"axis", FIELD_AT(PartSpec, axis), AXIS(0, 1, 0), FIELD_GIVEN(PartSpec, has_axis)},
    {"attach", FACES(attach)},
    {"carry", FACES(carry)},
    {"limits", PAIR(limits, has_limits)},
    {"flippable", FIELD_AT(PartSpec, flippable), FIELD_FLAG},
    {"actuator", SECTION(actuator, actuator_table)},
    {"thruster", SECTION(thruster, thruster_table)},
    {"sensor", SECTION(sensor, sensor_table)},
    {"config", SECTION(config, config_table)},
    {"grabber", SECTION(grabber, grabber_table)},
    {"spring", FIELD_AT(PartSpec, spring), FIELD_FLAG},
    TUNABLE("travel", travel, 0.05f, 2, 0.36f),
    TUNABLE("stiffness", stiffness, 50, 20000, 1400),
    TUNABLE("damping", damping, 0, 2000, 90),
    {"positions", FIELD_AT(PartSpec, positions), FIELD_FLAG},
    {"angleA", OPTIONAL(PartSpec, angle_a), RANGE(-180, 180, -60)},
    {"angleB", OPTIONAL(PartSpec, angle_b), RANGE(-180, 180, 60)},
    {"angleRange", PAIR(angle_a.range, angle_a.has_range)},
    TUNABLE("tension", tension, 0, 20, 1),
    TUNABLE("stroke", stroke, 0.05f, 6, 1.2f),
    TUNABLE("spin", spin, 0.1f, 40, 6),
    TUNABLE("torque", torque, 1, 4000, 240),
    TUNABLE("separation", separation, 0, 30, 2.6f),
    TUNABLE("speed", speed, 5, 1440, 180),
    {"ports", SECTION(ports, ports_table)},
};
static const FieldTable imported_table = FIELD_TABLE(PartSpec, imported_fields);

static const Field solid_fields[] = {
    {"kind", FIELD_AT(SolidSpec, kind), FIELD_CHOICE, .choices = solid_names},
    {"centre", FIELD_AT(SolidSpec, centre), FIELD_VECTOR, .low = {-2, -2, -2}, .high = {2, 2, 2}},
    {"size", FIELD_AT(SolidSpec, size), FIELD_VECTOR, .high = {4, 4, 4}},
};
static const FieldTable solid_table = FIELD_TABLE(SolidSpec, solid_fields);

static const Field shipped_fields[] = {
    {"", 0, sizeof(PartSpec), FIELD_INLINE, .table = &imported_table},
    {"traits", FIELD_AT(PartSpec, traits), FIELD_CHOICES, .choices = trait_names},
    {"solids", FIELD_AT(PartSpec, solids), FIELD_LIST, .table = &solid_table, .item = "solid",
     .limit = PART_MAX_SOLIDS},
    {"swivels", FIELD_AT(PartSpec, swivels), FIELD_FLAG},
};
static const FieldTable shipped_table = FIELD_TABLE(PartSpec, shipped_fields);
// clang-format on

// ---- Cleaning: what a table of fields cannot say ----

typedef struct {
    const char *place;
    Problems *problems;
} Complaints;

// A number that is there but unreadable takes its default, which is not the same as being absent.
static void count_as_given(const FieldTable *table, void *record, const Json *json) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->given && field->type == FIELD_NUMBER && json_get(json, field->key)) {
            field_set_number(field, record, field_number(field, record));
        }
    }
}

static void make_whole(Vec3 *v, const char *key, Complaints to) {
    // Adding 0 turns -0 into 0.
    Vec3 whole = {scalar_round(v->x) + 0, scalar_round(v->y) + 0, scalar_round(v->z) + 0};
    if (!vec3_is_zero(vec3_sub(whole, *v))) {
        problems_add(to.problems, to.place, "%s: takes whole numbers, so it is [%d, %d, %d]", key,
                     (int)whole.x, (int)whole.y, (int)whole.z);
    }
    *v = whole;
}

static void clean_axis(Vec3 *axis, int fallback, const char *key, Complaints to) {
    make_whole(axis, key, to);
    if (vec3_is_zero(*axis)) {
        problems_add(to.problems, to.place, "%s: points nowhere, so it is +%c", key,
                     "XYZ"[fallback]);
        *axis = vec3_axis(fallback);
    }
}

static void clean_faces(Axes *faces, const char *key, Complaints to) {
    for (int i = faces->count - 1; i >= 0; i--) {
        make_whole(&faces->items[i], key, to);
        if (vec3_length_squared(faces->items[i]) != 1) {
            problems_add(to.problems, to.place,
                         "%s: entry %d is not a face, such as [0, -1, 0], so it is dropped", key,
                         i + 1);
            ARRAY_REMOVE(faces, i);
        }
    }
}

typedef struct {
    float low, high;
} Span;

static void clean_pair(Numbers *pair, Span limits, Span fallback, const char *key, Complaints to) {
    Span span = fallback;
    if (pair->count == 2) {
        span = (Span){scalar_clamp(pair->items[0], limits.low, limits.high),
                      scalar_clamp(pair->items[1], limits.low, limits.high)};
        span = span.low < span.high ? span : fallback;
    }
    if (pair->count == 1 ||
        (pair->count == 2 && (span.low != pair->items[0] || span.high != pair->items[1]))) {
        problems_add(to.problems, to.place,
                     "%s: must be a rising pair from %s to %s, so it is [%s, %s]", key,
                     text_of_float(limits.low).text, text_of_float(limits.high).text,
                     text_of_float(span.low).text, text_of_float(span.high).text);
    }
    ARRAY_RESIZE(pair, 2);
    pair->items[0] = span.low;
    pair->items[1] = span.high;
}

static void clean_tunable(Tunable *tunable, SettingRole role, bool enabled, Complaints to) {
    const Setting *usual = setting_template(role);
    tunable->given = tunable->has_range = enabled;
    if (enabled) {
        const Field *field = fields_find(&imported_table, usual->key);
        Snippet key;
        text_format(key.text, sizeof key.text, "%sRange",
                    role == SETTING_ANGLE_A ? "angle" : usual->key);
        clean_pair(&tunable->range, (Span){field->min, field->max}, (Span){usual->min, usual->max},
                   key.text, to);
    }
}

static void clean_tunables(PartSpec *spec, Complaints to) {
    if (!spec->spring && (spec->travel.given || spec->stiffness.given || spec->damping.given)) {
        problems_add(to.problems, to.place,
                     "travel, stiffness and damping need \"spring\": true, so they are dropped");
    }
    if (!spec->positions && (spec->angle_a.given || spec->angle_b.given)) {
        problems_add(to.problems, to.place,
                     "angleA and angleB need \"positions\": true, so they are dropped");
    }
    clean_tunable(&spec->travel, SETTING_TRAVEL, spec->spring, to);
    clean_tunable(&spec->stiffness, SETTING_STIFFNESS, spec->spring, to);
    clean_tunable(&spec->damping, SETTING_DAMPING, spec->spring, to);
    clean_tunable(&spec->angle_a, SETTING_ANGLE_A, spec->positions, to);
    spec->angle_b.given = spec->positions;
    const struct {
        Tunable *tunable;
        SettingRole role;
    } offered[] = {
        {&spec->tension, SETTING_TENSION},       {&spec->stroke, SETTING_STROKE},
        {&spec->spin, SETTING_SPIN_RATE},        {&spec->torque, SETTING_TORQUE_NM},
        {&spec->separation, SETTING_SEPARATION}, {&spec->speed, SETTING_TURN_SPEED},
    };
    for (int i = 0; i < COUNT_OF(offered); i++) {
        Tunable *tunable = offered[i].tunable;
        clean_tunable(tunable, offered[i].role, tunable->given || tunable->has_range, to);
    }
}

static void clean_joint(PartSpec *spec, PackOrigin origin, Complaints to) {
    if (!spec->articulated && origin == PACK_IMPORTED) {
        if (spec->has_joint || spec->has_axis || spec->has_attach || spec->has_carry ||
            spec->has_limits) {
            problems_add(to.problems, to.place,
                         "joint, axis, attach, carry and limits need \"articulated\": true, so "
                         "they are dropped");
        }
        spec->has_joint = spec->has_axis = spec->has_attach = spec->has_carry = spec->has_limits =
            false;
        spec->axis = vec3_axis(1);
        return;
    }
    clean_axis(&spec->axis, 1, "axis", to);
    clean_faces(&spec->attach, "attach", to);
    clean_faces(&spec->carry, "carry", to);
    spec->has_joint = spec->has_axis = spec->articulated;
    spec->has_attach = spec->attach.count > 0;
    spec->has_carry = spec->carry.count > 0;
    if (spec->has_limits) {
        clean_pair(&spec->limits, (Span){-PI, PI}, (Span){-1.55f, 1.55f}, "limits", to);
    }
}

static void clean_actuator(PartSpec *spec, Complaints to) {
    ActuatorSpec *actuator = &spec->actuator;
    if (spec->has_actuator && actuator->kind < 0) {
        problems_add(to.problems, to.place,
                     "actuator: without a kind that a pack can use, it is dropped");
        spec->has_actuator = false;
    }
    for (int i = 0; i < BINDING_KEY_COUNT; i++) {
        char *name = actuator->binding.keys[i];
        Key key = key_from_typed(name);
        if (name[0] && key == KEY_NONE) {
            problems_add(to.problems, to.place,
                         "actuator: defaultBinding: \"%s\" is not a key, so it is dropped", name);
        }
        text_copy(name, sizeof actuator->binding.keys[i], key == KEY_NONE ? "" : key_code(key));
    }
    spec->has_thruster |= actuator->kind + 1 == ACTUATOR_THRUST;
    spec->has_grabber |= actuator->kind + 1 == ACTUATOR_GRAB;
}

static void refuse_shipped(int32_t *choice, int last, int fallback, const char *const *names,
                           const char *key, Complaints to) {
    if (*choice > last) {
        problems_add(to.problems, to.place,
                     "%s: \"%s\" is for shipped parts only, so it is ignored", key, names[*choice]);
        *choice = fallback;
    }
}

static void read_slug(PartSpec *spec, const Json *id, const char *pack_id, Complaints to) {
    static const Field field = {"id", FIELD_AT(PartSpec, slug), FIELD_SLUG,
                                .fallback_text = "part"};
    const char *text = json_text(id);
    bool prefixed = text && text_starts_with(text, pack_id) && text[strlen(pack_id)] == ':';
    Json *bare = prefixed ? json_new_text(text + strlen(pack_id) + 1) : NULL;
    field_read(&field, spec, bare ? bare : id, to.place, to.problems);
    json_destroy(bare);
}

void part_spec_read(PartSpec *spec, const Json *json, const char *pack_id, PackOrigin origin,
                    const char *place, Problems *problems) {
    Complaints to = {place, problems};
    *spec = (PartSpec){0};
    read_slug(spec, json_get(json, "id"), pack_id, to);
    fields_read(origin == PACK_SHIPPED ? &shipped_table : &imported_table, spec, json, place,
                problems);
    count_as_given(&imported_table, spec, json);
    count_as_given(&actuator_table, &spec->actuator, json_get(json, "actuator"));
    if (origin == PACK_IMPORTED) {
        refuse_shipped(&spec->look, LAST_IMPORTED_LOOK, -1, part_look_names, "look", to);
        refuse_shipped(&spec->joint, LAST_IMPORTED_JOINT, 0, joint_names, "joint", to);
        refuse_shipped(&spec->actuator.kind, LAST_IMPORTED_ACTUATOR, -1, actuator_names,
                       "actuator: kind", to);
    }
    make_whole(&spec->size, "size", to);
    clean_axis(&spec->thruster.axis, 1, "thruster: axis", to);
    clean_axis(&spec->sensor.axis, 2, "sensor: axis", to);
    clean_joint(spec, origin, to);
    clean_actuator(spec, to);
    clean_tunables(spec, to);
    spec->width.given = spec->radius.given;
    spec->has_config = spec->has_sensor;
}

Json *part_spec_write(const PartSpec *spec, const char *pack_id) {
    char id[TYPE_ID_SIZE];
    text_format(id, sizeof id, "%s:%s", pack_id, spec->slug);
    Json *json = json_new_object();
    json_set(json, "id", json_new_text(id));
    Json *fields = fields_write(&imported_table, spec, FIELDS_FULL);
    JSON_EACH (member, fields) {
        bool flag = true;
        if (json_type(member) != JSON_FLAG || (json_flag(member, &flag) && flag)) {
            json_set(json, json_key(member), json_copy(member));
        }
    }
    json_destroy(fields);
    json_set(json, "custom", json_new_flag(true));
    json_set(json, "pack", json_new_text(pack_id));
    return json;
}

void part_spec_destroy(PartSpec *spec) {
    fields_destroy(&shipped_table, spec);
}
