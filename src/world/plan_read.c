#include "base/version.h"
#include "world/blocks/chunk_file.h"
#include "world/plan_file.h"

enum {
    WORLD_VERSION = 1
};

typedef struct {
    WorldPlan *plan;
    const Catalogue *catalogue;
    Problems *problems;
    FleetTally tally;
    size_t stray_bytes; // of the blueprints that were copied for strays
    ARRAY(int) placed;  // for each vehicle of the file, its index in the plan or -1
} Reading;

static bool check_count(const Json *root, const char *key, const char *things, int most,
                        Error *error) {
    int count = json_count(json_get(root, key));
    return count <= most ||
           error_set(error, "it has %d %s, and a world may hold %d", count, things, most);
}

static const Json *list_at(const Json *root, const char *key, Problems *problems) {
    const Json *list = json_get(root, key);
    if (json_type(list) > JSON_NULL && json_type(list) != JSON_LIST) {
        problems_add(problems, key, "%s is not a list, so it is ignored", json_type_name(list));
        return NULL;
    }
    return list;
}

static void read_seed(WorldPlan *plan, const Json *json, Problems *problems) {
    double seed = 1;
    bool is_number = !json || json_number(json, &seed);
    plan->seed = (uint32_t)(seed < 0 ? 0 : seed > UINT32_MAX ? UINT32_MAX : seed + 0.5);
    if (!is_number || plan->seed != seed) {
        problems_add(problems, "seed", "it is not a whole number from 0 to %u, so it is %u",
                     UINT32_MAX, plan->seed);
    }
}

static void drop_unusable_markers(WorldPlan *plan, Problems *problems) {
    for (int i = 0, number = 0; i < plan->markers.count; number++) {
        const char *name = plan->markers.items[i].name;
        bool is_taken = false;
        for (int j = 0; j < i; j++) {
            is_taken |= text_equal(plan->markers.items[j].name, name);
        }
        if (!name[0] || is_taken) {
            problems_add(problems, text_numbered("marker", number).text, "%s, so it is left out",
                         is_taken ? "an earlier one has its name" : "it has no name");
            ARRAY_REMOVE(&plan->markers, i);
        } else {
            i++;
        }
    }
}

static void read_crates(WorldPlan *plan, const Json *list, Problems *problems) {
    JSON_EACH (json, list) {
        CratePlan crate = {0};
        fields_read(&crate_plan_table, &crate, json,
                    text_numbered("crate", plan->crates.count).text, problems);
        ARRAY_PUSH(&plan->crates, crate);
    }
}

// ---- Machines ----

// The plan's index for that of the file, or -1.
static int placed_at(const Reading *reading, int index) {
    return index >= 0 && index < reading->placed.count ? reading->placed.items[index] : -1;
}

static Design *read_design(Reading *reading, const Json *vehicle, const char *place, Error *why) {
    const Json *blueprint = json_get(vehicle, "blueprint");
    double like = -1;
    if (!blueprint && json_number(json_get(vehicle, "like"), &like)) {
        int earlier = placed_at(reading, like >= 0 && like < WORLD_MOST_MACHINES ? (int)like : -1);
        error_set(why, "it is like no earlier machine that runs");
        return earlier < 0 ? NULL : design_share(reading->plan->vehicles.items[earlier].design);
    }
    if (!blueprint) {
        error_set(why, "it has no blueprint");
        return NULL;
    }
    Problems own = {0};
    Design *design = design_read(blueprint, reading->catalogue, &own, why);
    problems_take(reading->problems, place, &own);
    Design *known = design ? fleet_tally_find(&reading->tally, design->hash) : NULL;
    if (known) {
        design_release(design);
        return design_share(known);
    }
    return design;
}

// The blueprint of the vehicle that this one says it is like, or NULL.
static const Json *blueprint_named(const Json *list, double like) {
    int index = 0;
    JSON_EACH (other, list) {
        if (index++ == like) {
            return json_get(other, "blueprint");
        }
    }
    return NULL;
}

// Its links by index would not hold once it is written after the others, so it gets its own copy
// of a blueprint that it only named. Those copies count against a limit, as a few words ask for
// one.
static bool keep_stray(Reading *reading, const Json *list, const Json *json, Error *error) {
    WorldPlan *plan = reading->plan;
    plan->strays = plan->strays ? plan->strays : json_new_list();
    Json *stray = json_push(plan->strays, json_copy(json));
    double like = -1;
    if (json_get(json, "blueprint") || !json_number(json_get(json, "like"), &like)) {
        return true;
    }
    json_remove(stray, "like");
    const Json *blueprint = blueprint_named(list, like);
    if (!blueprint) {
        return true;
    }
    Bytes text = {0};
    json_write(&text, blueprint, JSON_COMPACT);
    reading->stray_bytes += text.size;
    bytes_destroy(&text);
    if (reading->stray_bytes > WORLD_MOST_DESIGN_BYTES) {
        return error_set(error, "the machines of a world that cannot run may take %d MiB in all",
                         WORLD_MOST_DESIGN_BYTES >> 20);
    }
    json_set(stray, "blueprint", json_copy(blueprint));
    return true;
}

static bool read_vehicle(Reading *reading, const Json *list, const Json *json, Error *error) {
    WorldPlan *plan = reading->plan;
    Snippet place = text_numbered("vehicle", reading->placed.count);
    Error why;
    Design *design = read_design(reading, json, place.text, &why);
    ARRAY_PUSH(&reading->placed, design ? plan->vehicles.count : -1);
    if (!design) {
        problems_add(reading->problems, place.text, "%s; it is kept, but not put in the world",
                     why.message);
        return keep_stray(reading, list, json, error) || error_prefix(error, "%s", place.text);
    }
    VehiclePlan vehicle = {design};
    fields_read(&vehicle_plan_table, &vehicle, json, place.text, reading->problems);
    vehicle.stand = stand_within(vehicle.stand);
    vehicle.home = stand_within(vehicle.home);
    if (vehicle.moment.bodies.count && !machine_moment_fits(&vehicle.moment, design->body_count)) {
        problems_add(reading->problems, place.text,
                     "it was saved with %d bodies and now has %d, so it starts as built",
                     vehicle.moment.bodies.count, design->body_count);
        fields_destroy(&machine_moment_table, &vehicle.moment);
        vehicle.moment = (MachineMoment){0};
        vehicle.grips.count = 0;
    }
    ARRAY_PUSH(&plan->vehicles, vehicle);
    return fleet_tally_add(&reading->tally, design, error) || error_prefix(error, "%s", place.text);
}

static bool holds_something(const WorldPlan *plan, const Grip *grip, int holder) {
    if (grip->crate >= 0) {
        return grip->crate < plan->crates.count;
    }
    return grip->machine >= 0 && grip->machine != holder &&
           grip->body < plan->vehicles.items[grip->machine].design->body_count;
}

// From the file's indices of machines to the plan's.
static void link_up(const Reading *reading) {
    WorldPlan *plan = reading->plan;
    ARRAY_EACH (vehicle, &plan->vehicles) {
        for (int i = vehicle->grips.count - 1; i >= 0; i--) {
            Grip *grip = &vehicle->grips.items[i];
            grip->machine = grip->crate < 0 ? placed_at(reading, grip->machine) : -1;
            if (!holds_something(plan, grip, (int)(vehicle - plan->vehicles.items))) {
                problems_add(reading->problems, vehicle->name,
                             "the load in grip %d is not there, so it holds nothing", i + 1);
                ARRAY_REMOVE(&vehicle->grips, i);
            }
        }
    }
    ARRAY_EACH (player, &plan->players) {
        player->machine = placed_at(reading, player->machine);
    }
}

static bool read_vehicles(Reading *reading, const Json *list, Error *error) {
    JSON_EACH (json, list) {
        if (!read_vehicle(reading, list, json, error)) {
            return false;
        }
    }
    link_up(reading);
    return true;
}

// ---- The whole ----

bool world_plan_read(WorldPlan *out, const Json *root, const Catalogue *catalogue,
                     Problems *problems, Error *error) {
    *out = (WorldPlan){0};
    double version = 0;
    if (json_get(root, "v") && !json_number(json_get(root, "v"), &version)) {
        return error_set(error, "this was made by another version of the format (\"v\" is not 1)");
    }
    if (!version_check(json_get(root, "v"), WORLD_VERSION, "world", error) ||
        !version_check(json_get(root, "version"), WORLD_VERSION, "world", error)) {
        return false;
    }
    if (!check_count(root, "vehicles", "machines", WORLD_MOST_MACHINES, error) ||
        !check_count(root, "crates", "crates", WORLD_MOST_CRATES, error) ||
        !check_count(root, "markers", "markers", WORLD_MOST_MARKERS, error)) {
        return false;
    }
    out->blocks = blocks_create();
    fields_read(&world_plan_table, out, root, NULL, problems);
    const Json *online = json_get(root, "online");
    fields_read(&world_online_table, &out->settings, json_type(online) > JSON_NULL ? online : NULL,
                "online", problems);
    read_seed(out, json_get(root, "seed"), problems);
    drop_unusable_markers(out, problems);
    read_crates(out, list_at(root, "crates", problems), problems);

    Reading reading = {out, catalogue, problems};
    bool read = chunks_read(&out->blocks, json_get(root, "chunks"), problems, error) &&
                read_vehicles(&reading, list_at(root, "vehicles", problems), error);
    fleet_tally_destroy(&reading.tally);
    ARRAY_FREE(&reading.placed);
    if (!read) {
        world_plan_destroy(out);
    }
    return read;
}
