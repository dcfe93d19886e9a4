#include "world/plan.h"

// Machines and crates may roll anywhere on the largest ground.
#define ROAMING_RANGE .low = {-1e5f, -1e5f, -1e5f}, .high = {1e5f, 1e5f, 1e5f}

static const Field stand_fields[] = {
    {"at", FIELD_AT(Stand, at), FIELD_VECTOR, WORLD_POINT_RANGE, .fallback_vector = {0, 2, 0},
     .always = true},
    {"yaw", FIELD_AT(Stand, yaw), .min = -1e6f, .max = 1e6f, .always = true},
};
static const FieldTable stand_table = FIELD_TABLE(Stand, stand_fields);

static const Field grip_fields[] = {
    {"part", FIELD_AT(Grip, part), FIELD_INTEGER, .max = BLUEPRINT_MAX_PARTS, .always = true},
    {"crate", FIELD_AT(Grip, crate), FIELD_INTEGER, .max = WORLD_MOST_CRATES, .fallback = -1},
    {"machine", FIELD_AT(Grip, machine), FIELD_INTEGER, .max = WORLD_MOST_MACHINES, .fallback = -1},
    {"body", FIELD_AT(Grip, body), FIELD_INTEGER, .max = BLUEPRINT_MAX_PARTS},
};
static const FieldTable grip_table = FIELD_TABLE(Grip, grip_fields);

static const Field vehicle_fields[] = {
    {"id", FIELD_UNSTORED},
    {"name", FIELD_AT(VehiclePlan, name), FIELD_TEXT, .fallback_text = "Machine", .always = true},
    {"owner", FIELD_AT(VehiclePlan, owner), FIELD_TEXT},
    {NULL, FIELD_AT(VehiclePlan, stand), FIELD_INLINE, .table = &stand_table},
    {"home", FIELD_AT(VehiclePlan, home), FIELD_OBJECT, .table = &stand_table,
     FIELD_GIVEN(VehiclePlan, has_home), .own = true},
    {"moment", FIELD_AT(VehiclePlan, moment), FIELD_OBJECT, .table = &machine_moment_table,
     .own = true},
    {"grips", FIELD_AT(VehiclePlan, grips), FIELD_LIST, .table = &grip_table, .item = "grip",
     .limit = BLUEPRINT_MAX_PARTS, .own = true},
    {"kept", FIELD_AT(VehiclePlan, kept), FIELD_JSON, .own = true},
    {"blueprint", FIELD_UNSTORED},
    {"like", FIELD_UNSTORED},
};
const FieldTable vehicle_plan_table = FIELD_TABLE(VehiclePlan, vehicle_fields);

static const Field crate_fields[] = {
    {NULL, FIELD_AT(CratePlan, moment), FIELD_INLINE, .table = &body_moment_table},
    {NULL, FIELD_AT(CratePlan, kind), FIELD_INLINE, .table = &crate_kind_table},
    {"home", FIELD_AT(CratePlan, home), FIELD_VECTOR, WORLD_POINT_RANGE,
     FIELD_GIVEN(CratePlan, has_home)},
};
const FieldTable crate_plan_table = FIELD_TABLE(CratePlan, crate_fields);

static const char *const stance_names[] = {"absent", "hovering", "walking", "driving", NULL};

static const Field player_fields[] = {
    {"name", FIELD_AT(PlayerPlan, name), FIELD_TEXT},
    {"stance", FIELD_AT(PlayerPlan, stance), FIELD_CHOICE, .choices = stance_names},
    {"at", FIELD_AT(PlayerPlan, stand.at), FIELD_VECTOR, ROAMING_RANGE},
    {"yaw", FIELD_AT(PlayerPlan, stand.yaw), .min = -360, .max = 360},
    {"machine", FIELD_AT(PlayerPlan, machine), FIELD_INTEGER, .max = WORLD_MOST_MACHINES,
     .fallback = -1},
};
static const FieldTable player_table = FIELD_TABLE(PlayerPlan, player_fields);

static const char *const authority_names[] = {"owner", "open", NULL};

static const Field online_fields[] = {
    {"authority", FIELD_AT(WorldSettings, authority), FIELD_CHOICE, .choices = authority_names,
     .always = true},
};
const FieldTable world_online_table = FIELD_TABLE(WorldSettings, online_fields);

static const Field plan_fields[] = {
    {"kind", FIELD_UNSTORED},
    {"v", FIELD_UNSTORED},
    {NULL, FIELD_AT(WorldPlan, settings), FIELD_INLINE, .table = &settings_table},
    {"seed", FIELD_UNSTORED},
    {"ground", FIELD_AT(WorldPlan, ground), FIELD_INTEGER, .max = WORLD_MOST_GROUND,
     .fallback = 400, .always = true},
    {"online", FIELD_UNSTORED},
    {"markers", FIELD_AT(WorldPlan, markers), FIELD_LIST, .table = &marker_table, .item = "marker",
     .own = true},
    {"players", FIELD_AT(WorldPlan, players), FIELD_LIST, .table = &player_table, .item = "player",
     .limit = WORLD_MOST_PLAYERS, .own = true},
    {"chunks", FIELD_UNSTORED},
    {"crates", FIELD_UNSTORED},
    {"vehicles", FIELD_UNSTORED},
};
const FieldTable world_plan_table = FIELD_TABLE(WorldPlan, plan_fields);

WorldPlan world_plan_create(void) {
    WorldPlan plan = {.seed = 1, .blocks = blocks_create()};
    fields_reset(&world_plan_table, &plan);
    return plan;
}

void world_plan_destroy(WorldPlan *plan) {
    ARRAY_EACH (vehicle, &plan->vehicles) {
        design_release(vehicle->design);
        fields_destroy(&vehicle_plan_table, vehicle);
    }
    ARRAY_FREE(&plan->vehicles);
    ARRAY_FREE(&plan->crates);
    fields_destroy(&world_plan_table, plan);
    blocks_release(plan->blocks);
    json_destroy(plan->strays);
    *plan = (WorldPlan){0};
}

VehiclePlan *world_plan_add_vehicle(WorldPlan *plan, Design *design, Stand stand) {
    VehiclePlan vehicle = {design_share(design), .stand = stand};
    text_clean(vehicle.name, sizeof vehicle.name, blueprint_name(&design->blueprint));
    ARRAY_PUSH(&plan->vehicles, vehicle);
    return &plan->vehicles.items[plan->vehicles.count - 1];
}

Bounds world_plan_bounds(const WorldPlan *plan) {
    Bounds bounds = blocks_bounds(plan->blocks);
    ARRAY_EACH (vehicle, &plan->vehicles) {
        bounds =
            bounds_join(bounds, bounds_posed(vehicle->design->bounds, stand_pose(vehicle->stand)));
    }
    ARRAY_EACH (crate, &plan->crates) {
        bounds = bounds_include(bounds, crate->moment.at);
    }
    ARRAY_EACH (marker, &plan->markers) {
        bounds = bounds_include(bounds, marker->position);
    }
    return bounds.low.x <= bounds.high.x ? bounds
                                         : bounds_around(plan->settings.spawn, vec3_all(2));
}
