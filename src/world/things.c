#include "world/things.h"

#include "course/layout.h"

Pose stand_pose(Stand stand) {
    return (Pose){stand.at, quat_about(vec3_axis(1), stand.yaw * RADIANS_PER_DEGREE)};
}

Stand stand_of_pose(Pose pose) {
    Vec3 ahead = quat_rotate(pose.rotation, vec3_axis(2));
    return (Stand){pose.position, scalar_atan2(ahead.x, ahead.z) * DEGREES_PER_RADIAN};
}

static Vec3 point_within(Vec3 point) {
    return vec3(scalar_clamp(point.x, -WORLD_REACH, WORLD_REACH),
                scalar_clamp(point.y, WORLD_BOTTOM, WORLD_TOP),
                scalar_clamp(point.z, -WORLD_REACH, WORLD_REACH));
}

Stand stand_within(Stand stand) {
    float yaw = scalar_abs(stand.yaw) < 1e7f ? stand.yaw : 0;
    yaw -= 360 * scalar_floor(yaw / 360);
    return (Stand){point_within(stand.at), yaw > 1e-4f && yaw < 360 ? yaw : 0};
}

bool world_holds_point(Vec3 point) {
    return vec3_is_zero(vec3_sub(point_within(point), point));
}

static const Field settings_fields[] = {
    {"name", FIELD_AT(WorldSettings, name), FIELD_TEXT, .fallback_text = "Untitled world",
     .always = true},
    {"spawn", FIELD_AT(WorldSettings, spawn), FIELD_VECTOR, WORLD_POINT_RANGE,
     .fallback_vector = {0, 2, 0}, .always = true},
    {"sea", FIELD_AT(WorldSettings, sea), FIELD_FLAG, .fallback = true, .own = true},
};
const FieldTable settings_table = FIELD_TABLE(WorldSettings, settings_fields);

static const char *const shape_names[] = {"crate", "ball", NULL};

static const Field crate_kind_fields[] = {
    {"shape", FIELD_AT(CrateKind, shape), FIELD_CHOICE, .choices = shape_names},
    {"size", FIELD_AT(CrateKind, size), .label = "Size", .unit = "m", .step = 0.1f, .min = 0.2f,
     .max = 4, .fallback = 0.8f},
    {"mass", FIELD_AT(CrateKind, mass), .label = "Mass", .unit = "kg", .step = 1, .min = 1,
     .max = 500, .fallback = 5},
    {"colour", FIELD_AT(CrateKind, colour), FIELD_COLOUR, .fallback = 0xd9995a},
    {"tag", FIELD_AT(CrateKind, tag), FIELD_INTEGER, .label = "Tag", .max = LAYOUT_TAG_LIMIT},
};
const FieldTable crate_kind_table = FIELD_TABLE(CrateKind, crate_kind_fields);

static const Field marker_fields[] = {
    {"name", FIELD_AT(Marker, name), FIELD_ID, .always = true},
    {"at", FIELD_AT(Marker, position), FIELD_VECTOR, WORLD_POINT_RANGE, .always = true},
};
const FieldTable marker_table = FIELD_TABLE(Marker, marker_fields);

WorldSettings settings_tidied(const WorldSettings *settings) {
    char name[WORLD_NAME_SIZE] = "";
    uint8_t sea = 0;
    memcpy(name, settings->name, sizeof name - 1);
    memcpy(&sea, &settings->sea, 1);
    WorldSettings tidy = {point_within(settings->spawn), settings->authority == AUTHORITY_OPEN,
                          .sea = sea != 0};
    text_clean(tidy.name, sizeof tidy.name, name);
    if (!tidy.name[0]) {
        text_copy(tidy.name, sizeof tidy.name, settings_fields[0].fallback_text);
    }
    size_t length = strlen(tidy.name);
    memset(tidy.name + length, 0, sizeof tidy.name - length);
    return tidy;
}

CrateKind crate_kind_tidied(const CrateKind *kind) {
    CrateKind tidy = {kind->shape == CRATE_BALL, .colour = kind->colour & 0xffffff};
    field_set_number(fields_find(&crate_kind_table, "size"), &tidy, kind->size);
    field_set_number(fields_find(&crate_kind_table, "mass"), &tidy, kind->mass);
    field_set_number(fields_find(&crate_kind_table, "tag"), &tidy, (float)kind->tag);
    return tidy;
}
