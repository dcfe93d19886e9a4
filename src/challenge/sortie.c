#include "challenge/sortie.h"

#include "base/hash.h"
#include "challenge/coupling.h"
#include "game/input.h"
#include "machine/keymap.h"

#define REFUELLING_SECONDS 2.0f // for a whole tank
#define DECK_TOLERANCE 0.1f     // metres from a pad's top that count as on it
#define START_CLEARANCE 0.1f    // from the middle of each cell of the machine to the rock
#define BLAST_KICK 2.0f         // m/s, and rad/s, that the wreck is thrown back by

enum {
    TOUCH_LIMIT = 64,
    STRANDED_TICKS = 3 * BY_TICKS_PER_SECOND,
};

// Flat; zeroed, the tank is full and nothing has happened.
typedef struct {
    float burnt; // N·s
    float burn;
    uint32_t pad;       // 1 + the one that it stands on, or 0
    uint32_t idle;      // ticks for which it has lain still with no fuel
    uint32_t crash_age; // 1 + the ticks since it crashed, or 0
    Vec3 crash_position;
} FlightLog;

struct Sortie {
    SortieDef def;
    const Slice *slice;
    Air *air;
    Coupling coupling;
    KeySet used; // by the machine
    int sling;   // the prop, or -1
    FlightLog log;
    ARRAY(Vec3) approaches; // each floater's velocity as this step began
};

static ByBody core_body(const Sortie *sortie) {
    return machine_part_body(sortie->def.machine, machine_core(sortie->def.machine));
}

// ---- Making one ----

static bool starts_clear(const Sortie *sortie, Error *error) {
    const Machine *machine = sortie->def.machine;
    ARRAY_EACH (part, &machine_blueprint(machine)->parts) {
        CellBox cells = part_cells(part);
        for (int i = 0; i < cell_box_count(cells); i++) {
            Vec3 place =
                pose_apply(machine_grid_pose(machine, 0), cell_centre(cell_box_at(cells, i)));
            if (cave_depth(air_cave(sortie->air), place) > -START_CLEARANCE) {
                return error_set(error,
                                 "The start is blocked: the %s would be in the rock at row %d, "
                                 "tile %d of the cave",
                                 part->type->name, int_clamp(slice_row_at(place) + 1, 1, CAVE_ROWS),
                                 int_clamp(slice_column_at(place) + 1, 1, CAVE_COLUMNS));
            }
        }
    }
    return true;
}

static Vec3 sling_end(const Sortie *sortie) {
    const Course *course = sortie->def.course;
    Pose pose =
        by_body_pose(sortie->def.physics, course_thing(course, THING_PROP, sortie->sling)->body);
    return pose_apply(pose, vec3(0, prop_size(&course->props.items[sortie->sling]).y / 2, 0));
}

// From the centre of mass, so that the load pulls any machine without turning it.
static void tie_sling(const Sortie *sortie) {
    Vec3 from = by_body_centre(sortie->def.physics, core_body(sortie)), to = sling_end(sortie);
    float length = scalar_max(sortie->slice->sling_length, vec3_distance(from, to));
    by_joint_create(sortie->def.physics,
                    &(ByJointDef){
                        .kind = BY_ROPE,
                        .a = core_body(sortie),
                        .b = course_thing(sortie->def.course, THING_PROP, sortie->sling)->body,
                        .anchor = from,
                        .anchor_b = to,
                        .limit = {true, 0, length},
                        .bodies_collide = true,
                    });
}

Sortie *sortie_create(const SortieDef *def, Error *error) {
    const Layout *layout = def->course->layout;
    Sortie *sortie = memory_zeroed(1, sizeof *sortie);
    *sortie = (Sortie){*def, &layout->slice,
                       air_create(&(AirDef){layout, def->unseen, .stilled = def->stilled}),
                       coupling_create(def->course, def->physics, def->machine), .sling = -1};
    ARRAY_RESIZE(&sortie->approaches, sortie->coupling.floaters.count);
    cave_add_walls(air_cave(sortie->air), def->physics);
    if (!def->machine) {
        return sortie;
    }
    if (!starts_clear(sortie, error)) {
        sortie_destroy(sortie);
        return NULL;
    }
    KeyUses uses = keymap_uses(machine_blueprint(def->machine));
    ARRAY_EACH (use, &uses) {
        keys_set(&sortie->used, use->key, true);
    }
    ARRAY_FREE(&uses);
    sortie->sling = layout_find_prop(layout, sortie->slice->sling);
    if (sortie->sling >= 0) {
        tie_sling(sortie);
    }
    return sortie;
}

void sortie_destroy(Sortie *sortie) {
    if (sortie) {
        air_destroy(sortie->air);
        coupling_destroy(&sortie->coupling);
        ARRAY_FREE(&sortie->approaches);
        memory_free(sortie);
    }
}

Air *sortie_air(const Sortie *sortie) {
    return sortie->air;
}

// ---- Before a step ----

Controls sortie_controls(const Sortie *sortie, const Controls *pressed) {
    static const Key stand_ins[][2] = {{KEY_UP, KEY_W},
                                       {KEY_LEFT, KEY_A},
                                       {KEY_DOWN, KEY_S},
                                       {KEY_RIGHT, KEY_D},
                                       {KEY_SPACE, KEY_W}};
    Controls controls = sortie->log.crash_age ? (Controls){0} : *pressed;
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        uint8_t *depth = &controls.depth[stand_ins[i][1]];
        if (!keys_has(&sortie->used, stand_ins[i][0])) {
            *depth = (uint8_t)int_max(*depth, controls.depth[stand_ins[i][0]]);
        }
    }
    return controls;
}

static float fuel_left(const Sortie *sortie) {
    return sortie->slice->fuel > 0 ? 1 - sortie->log.burnt / sortie->slice->fuel : 1;
}

void sortie_before_machine(Sortie *sortie) {
    machine_cut_thrust(sortie->def.machine, sortie->log.crash_age || fuel_left(sortie) <= 0);
}

void sortie_before_step(Sortie *sortie) {
    ByWorld *physics = sortie->def.physics;
    FlightLog *log = &sortie->log;
    coupling_hold_to_plane(&sortie->coupling);
    coupling_drag(&sortie->coupling, sortie->def.felt_air ? sortie->def.felt_air : sortie->air);
    log->burn = coupling_blow(&sortie->coupling, sortie->air);
    log->burnt = scalar_min(log->burnt + log->burn / BY_TICKS_PER_SECOND, sortie->slice->fuel);
    air_step(sortie->air);
    for (int i = 0; i < sortie->approaches.count; i++) {
        sortie->approaches.items[i] =
            by_body_velocity(physics, sortie->coupling.floaters.items[i].body);
    }
}

// ---- After it ----

static Vec3 velocity_before(const Sortie *sortie, ByBody body) {
    for (int i = 0; i < sortie->approaches.count; i++) {
        ByBody own = sortie->coupling.floaters.items[i].body;
        if (own.index == body.index && own.generation == body.generation) {
            return sortie->approaches.items[i];
        }
    }
    return body.generation ? by_body_velocity(sortie->def.physics, body) : vec3_all(0);
}

// The speed at which the two met; or for something loose, the share of it that the machine lost.
// Spin is left out, so that no landing explodes while the gauge says that it is slow.
static float blow_of(const Sortie *sortie, const ByTouch *touch) {
    const ByWorld *physics = sortie->def.physics;
    ByBody other = touch->other.body;
    float speed =
        vec3_dot(vec3_sub(velocity_before(sortie, touch->own.body), velocity_before(sortie, other)),
                 touch->normal);
    if (other.generation && by_body_type(physics, other) == BY_DYNAMIC) {
        float mass = by_body_mass(physics, other).mass;
        speed *= mass / (mass + blueprint_mass(machine_blueprint(sortie->def.machine)));
    }
    return touch->impulse > 0 ? speed : 0;
}

static int pad_at(const Slice *slice, Vec3 point) {
    for (int i = 0; i < slice->pads.count; i++) {
        const Pad *pad = &slice->pads.items[i];
        if (scalar_abs(point.y - pad->position.y) < DECK_TOLERANCE &&
            scalar_abs(point.z - pad->position.z) <= pad->width / 2) {
            return i;
        }
    }
    return -1;
}

typedef struct {
    float hardest;
    Vec3 point, normal; // of that
    int pad;
} Contact;

// A dropped stage may fall as it likes, and a hook on the deck is no landing.
static Contact feel(const Sortie *sortie) {
    const Machine *machine = sortie->def.machine;
    Vec3 core = machine_part_pose(machine, machine_core(machine)).position;
    Contact contact = {.pad = -1};
    for (int i = 0; i < machine_structure(machine)->body_count; i++) {
        ByTouch touches[TOUCH_LIMIT];
        int count = machine_body_is_firm(machine, i)
                        ? by_body_touches(sortie->def.physics, machine_body(machine, i), touches,
                                          TOUCH_LIMIT)
                        : 0;
        for (const ByTouch *touch = touches; touch < touches + int_min(count, TOUCH_LIMIT);
             touch++) {
            float blow = blow_of(sortie, touch);
            if (blow > contact.hardest) {
                contact = (Contact){blow, touch->point, touch->normal, contact.pad};
            }
            if (contact.pad < 0 && course_is_ground(touch->other)) {
                contact.pad = pad_at(sortie->slice, vec3(0, touch->point.y, core.z));
            }
        }
    }
    return contact;
}

static void crash(Sortie *sortie, const Contact *contact, GameEvents *events) {
    ByWorld *physics = sortie->def.physics;
    ByBody body = core_body(sortie);
    Vec3 centre = by_body_centre(physics, body);
    sortie->log.crash_age = 1;
    sortie->log.crash_position = centre;
    air_burst(sortie->air, centre);
    by_body_set_velocity(
        physics, body,
        vec3_add_scaled(by_body_velocity(physics, body), contact->normal, -BLAST_KICK),
        vec3(BLAST_KICK * scalar_sign(centre.z - contact->point.z), 0, 0));
    ARRAY_PUSH(events, (GameEvent){GAME_CRASHED, .position = centre, .strength = contact->hardest});
}

void sortie_after_step(Sortie *sortie, GameEvents *events) {
    FlightLog *log = &sortie->log;
    if (!sortie->def.machine || log->crash_age) {
        log->crash_age += log->crash_age > 0;
        return;
    }
    Contact contact = feel(sortie);
    if (contact.hardest > sortie->slice->crash_speed) {
        log->pad = 0;
        crash(sortie, &contact, events);
        return;
    }
    log->pad = (uint32_t)(contact.pad + 1);
    FlightStatus status = sortie_status(sortie);
    if (status.refuelling) {
        float poured = sortie->slice->fuel / (REFUELLING_SECONDS * BY_TICKS_PER_SECOND);
        log->burnt = scalar_max(log->burnt - poured, 0);
    }
    bool is_idle = status.fuel <= 0 && vec3_length(status.velocity) < LANDING_SPEED;
    log->idle = is_idle ? log->idle + 1 : 0;
}

FlightStatus sortie_status(const Sortie *sortie) {
    const Machine *machine = sortie->def.machine;
    const FlightLog *log = &sortie->log;
    FlightStatus status = {fuel_left(sortie), log->burn, .pad = (int)log->pad - 1, .landed = -1,
                           .target = -1};
    if (!machine) {
        return status;
    }
    int core = machine_core(machine);
    Pose grid = machine_grid_pose(machine, machine_structure(machine)->links.items[core].body);
    Vec3 up = quat_rotate(grid.rotation, vec3_axis(1));
    status.position = machine_part_pose(machine, core).position;
    status.velocity = machine_part_velocity(machine, core);
    status.wind = air_velocity(sortie->air, status.position);
    status.tilt = scalar_atan2(up.z, up.y) * DEGREES_PER_RADIAN;
    status.is_slow = vec3_length(status.velocity) <= sortie->slice->crash_speed;
    status.is_upright = scalar_abs(status.tilt) <= LANDING_TILT;
    if (status.pad >= 0 && status.is_upright && vec3_length(status.velocity) <= LANDING_SPEED) {
        status.landed = status.pad;
        status.refuelling = sortie->slice->pads.items[status.pad].refuels && status.fuel < 1;
    }
    status.is_stranded = log->idle >= STRANDED_TICKS;
    status.crashed = log->crash_age > 0;
    status.crash_position = log->crash_position;
    status.crash_age = log->crash_age - status.crashed;
    status.has_sling = sortie->sling >= 0;
    if (status.has_sling) {
        status.sling_from = by_body_centre(sortie->def.physics, core_body(sortie));
        status.sling_to = sling_end(sortie);
    }
    return status;
}

// ---- State ----

void sortie_save(const Sortie *sortie, Bytes *out) {
    bytes_append(out, &sortie->log, sizeof sortie->log);
    air_save(sortie->air, out);
}

bool sortie_load(Sortie *sortie, ByteReader *reader) {
    FlightLog log;
    if (!bytes_read(reader, &log, sizeof log) || log.pad > (uint32_t)sortie->slice->pads.count ||
        !air_load(sortie->air, reader)) {
        return false;
    }
    sortie->log = log;
    return true;
}

uint64_t sortie_hash(const Sortie *sortie, uint64_t hash) {
    return air_hash(sortie->air, hash_bytes(hash, &sortie->log, sizeof sortie->log));
}
