#include "script/pilot.h"

#include "base/text.h"
#include "script/interpreter/sandbox.h"
#include "script/interpreter/values.h"
#include "script/parts.h"

#include <lauxlib.h>

struct Pilot {
    Sandbox sandbox;
    Challenge *challenge;
    Controls held;  // by the plan, until it lets go
    Controls frame; // in this tick
    bool respawn;
};

static Pilot *pilot_of(lua_State *lua) {
    return sandbox_of(lua)->owner;
}

static const Machine *machine_of(lua_State *lua) {
    return challenge_machine(pilot_of(lua)->challenge);
}

static void set_number(lua_State *lua, const char *key, double number) {
    lua_pushnumber(lua, number);
    lua_setfield(lua, -2, key);
}

// ---- Keys ----

static int press(lua_State *lua) {
    Pilot *pilot = pilot_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    Key key = key_from_typed(name);
    if (key == KEY_NONE) {
        return sandbox_refuse(lua, "there is no key called \"%s\"", text_excerpt(name).text);
    }
    double share = lua_isboolean(lua, 2) ? lua_toboolean(lua, 2) : luaL_optnumber(lua, 2, 1);
    uint8_t depth = (uint8_t)((share > 1 ? 1 : share > 0 ? share : 0) * KEY_FULLY_DOWN + 0.5);
    pilot->frame.depth[key] = depth;
    if (!pilot->sandbox.in_tick) {
        pilot->held.depth[key] = depth;
    }
    return 0;
}

static int respawn(lua_State *lua) {
    pilot_of(lua)->respawn = true;
    return 0;
}

// ---- Things that move ----

typedef struct {
    Pose pose;
    Vec3 velocity, spin;
} Motion;

// False if `field` is none of these.
static bool push_motion(lua_State *lua, const Motion *motion, const char *field) {
    Mat3 axes = mat3_from_quat(motion->pose.rotation);
    const struct {
        const char *name;
        Vec3 value;
    } vectors[] = {
        {"position", motion->pose.position},
        {"velocity", motion->velocity},
        {"rotation_rate", vec3_scale(motion->spin, DEGREES_PER_RADIAN)},
        {"forward", axes.z},
        {"up", axes.y},
        {"right", vec3_negate(axes.x)},
    };
    for (int i = 0; i < COUNT_OF(vectors); i++) {
        if (text_equal(field, vectors[i].name)) {
            values_push_vector(lua, vectors[i].value);
            return true;
        }
    }
    if (text_equal(field, "heading")) {
        lua_pushnumber(lua, scalar_atan2(axes.z.x, axes.z.z) * DEGREES_PER_RADIAN);
    } else if (text_equal(field, "speed")) {
        lua_pushnumber(lua, vec3_length(motion->velocity));
    } else {
        return false;
    }
    return true;
}

// (index among the course's poses, field)
static int read_thing(lua_State *lua) {
    const Challenge *challenge = pilot_of(lua)->challenge;
    const ByWorld *physics = challenge_physics(challenge);
    ByBody body = challenge_course(challenge)->things.items[lua_tointeger(lua, 1)].body;
    const char *field = luaL_checkstring(lua, 2);
    Motion motion = {by_body_pose(physics, body), by_body_velocity(physics, body),
                     by_body_spin(physics, body)};
    return push_motion(lua, &motion, field);
}

static void list_thing(lua_State *lua, const Course *course, ThingKind kind, int index,
                       const char *id) {
    if (lua_getfield(lua, -1, id) == LUA_TNIL) {
        lua_pushinteger(lua, course_index(course, kind, index));
        lua_setfield(lua, -3, id);
    }
    lua_pop(lua, 1);
}

static void push_things(lua_State *lua, const Course *course) {
    const Layout *layout = course->layout;
    lua_newtable(lua);
    for (int i = 0; i < course->props.count; i++) {
        list_thing(lua, course, THING_PROP, i, course->props.items[i].id);
    }
    for (int i = 0; i < layout->movers.count; i++) {
        list_thing(lua, course, THING_MOVER, i, layout->movers.items[i].id);
    }
    for (int i = 0; i < layout->doors.count; i++) {
        list_thing(lua, course, THING_DOOR, i, layout->doors.items[i].id);
    }
    for (int i = 0; i < layout->opponents.count; i++) {
        list_thing(lua, course, THING_OPPONENT, i, layout->opponents.items[i].id);
    }
}

// ---- The machine ----

// Degrees for each radian of a joint that turns, and 1 for one that slides.
static float joint_scale(const Part *part) {
    JointKind kind = part->type->joint.kind;
    return kind == JOINT_REVOLUTE || kind == JOINT_BALL ? DEGREES_PER_RADIAN : 1;
}

// The core faces as the machine does, however it was turned when it was placed.
static Motion motion_of_part(const Challenge *challenge, int part) {
    const Machine *machine = challenge_machine(challenge);
    Motion motion = {machine_part_pose(machine, part), machine_part_velocity(machine, part),
                     by_body_spin(challenge_physics(challenge), machine_part_body(machine, part))};
    if (part == machine_core(machine)) {
        int body = machine_structure(machine)->links.items[part].body;
        motion.pose.rotation = machine_grid_pose(machine, body).rotation;
    }
    return motion;
}

static int read_part(lua_State *lua) {
    const Machine *machine = machine_of(lua);
    int index = parts_check(lua, machine_blueprint(machine));
    const Part *part = &machine_blueprint(machine)->parts.items[index];
    const char *name = luaL_checkstring(lua, 2);
    int port = part_type_output(part->type, name);
    Motion motion = motion_of_part(pilot_of(lua)->challenge, index);
    if (port >= 0) {
        parts_push_value(lua, part->type->outputs[port].kind, machine_read(machine, index, port));
    } else if (text_equal(name, "joint")) {
        lua_pushnumber(lua, machine_part_motion(machine, index).position * joint_scale(part));
    } else if (text_equal(name, "joint_speed")) {
        lua_pushnumber(lua, machine_part_motion(machine, index).speed * joint_scale(part));
    } else if (text_equal(name, "signal")) {
        lua_pushnumber(lua, machine_part_motion(machine, index).signal);
    } else if (!push_motion(lua, &motion, name)) {
        return parts_refuse_port(lua, part, name);
    }
    return 1;
}

static int write_part(lua_State *lua) {
    return sandbox_refuse(lua, "a pilot cannot set a port: it presses keys");
}

static void set_key(lua_State *lua, const char *name, Key key) {
    lua_pushstring(lua, key_code(key));
    lua_setfield(lua, -2, name);
}

static void push_keys(lua_State *lua, const Part *part) {
    static const char *const bound[] = {"pos", "neg", "left", "right"};
    static const char *const sticks[] = {"forward", "back", "left",      "right",
                                         "up",      "down", "slideLeft", "slideRight"};
    const Binding *binding = part_binding(part);
    lua_newtable(lua);
    for (int i = 0; i < COUNT_OF(bound) && i < binding_mode_info(binding->mode)->key_count; i++) {
        set_key(lua, bound[i], binding->keys[i]);
    }
    for (int i = 0; part->type->traits & TRAIT_CONTROLLER && i < COUNT_OF(sticks); i++) {
        set_key(lua, sticks[i], (Key)part_setting(part, (SettingRole)(SETTING_KEY_FORWARD + i)));
    }
    if (part_type_setting(part->type, SETTING_BRAKE_KEY) >= 0) {
        set_key(lua, "brake", (Key)part_setting(part, SETTING_BRAKE_KEY));
    }
}

// What its key, held right down, does to its joint: takes it to `reach`, or moves it at `pace`.
static void describe_part(lua_State *lua, const Part *part) {
    if (!parts_has_ports(part->type)) {
        return;
    }
    push_keys(lua, part);
    lua_setfield(lua, -2, "keys");
    lua_pushstring(lua, binding_mode_info(part_binding(part)->mode)->name);
    lua_setfield(lua, -2, "mode");
    ActuatorKind kind = part->type->actuator.kind;
    float sense = part_setting(part, SETTING_FLIP) != 0 || kind == ACTUATOR_WINCH ? -1 : 1;
    bool recentres = part_type_setting(part->type, SETTING_RECENTRE) < 0 ||
                     part_setting(part, SETTING_RECENTRE) != 0;
    if (kind == ACTUATOR_SERVO && recentres) {
        set_number(lua, "reach", sense * part_setting(part, SETTING_SWEEP));
    } else if (kind == ACTUATOR_LINEAR && recentres) {
        set_number(lua, "reach", sense * part_travel(part).high);
    } else if (kind != ACTUATOR_NONE) {
        set_number(lua, "pace", sense * part_rating(part).speed * joint_scale(part));
    }
}

// ---- The level ----

static int read_goal(lua_State *lua) {
    const Challenge *challenge = pilot_of(lua)->challenge;
    const Level *level = challenge_level(challenge);
    lua_Integer index = lua_type(lua, 1) == LUA_TSTRING
                            ? level_find_goal(level, lua_tostring(lua, 1)) + 1
                            : luaL_checkinteger(lua, 1);
    if (index < 1 || index > level->objectives.count) {
        return sandbox_refuse(lua, "this level has no objective %s",
                              text_excerpt(lua_tostring(lua, 1)).text);
    }
    meter_spend(lua, 10 * challenge_course(challenge)->props.count);
    GoalStatus goal = challenge_goal(challenge, (int)index - 1);
    lua_createtable(lua, 0, 5);
    lua_pushboolean(lua, goal.done);
    lua_setfield(lua, -2, "done");
    lua_pushboolean(lua, goal.measure.met);
    lua_setfield(lua, -2, "met");
    lua_pushinteger(lua, goal.measure.count);
    lua_setfield(lua, -2, "count");
    set_number(lua, "held", goal.held);
    set_number(lua, "distance", goal.measure.distance);
    return 1;
}

static int read_flight(lua_State *lua) {
    const Challenge *challenge = pilot_of(lua)->challenge;
    FlightStatus flight = challenge_flight(challenge);
    lua_createtable(lua, 0, 4);
    set_number(lua, "fuel", flight.fuel);
    set_number(lua, "tilt", flight.tilt);
    values_push_vector(lua, flight.wind);
    lua_setfield(lua, -2, "wind");
    if (flight.pad >= 0) {
        lua_pushstring(lua, air_slice(challenge_air(challenge))->pads.items[flight.pad].id);
        lua_setfield(lua, -2, "pad");
    }
    return 1;
}

// (z, y)
static int read_wind(lua_State *lua) {
    Vec3 place = vec3(0, (float)luaL_checknumber(lua, 2), (float)luaL_checknumber(lua, 1));
    values_push_vector(lua, air_velocity(challenge_air(pilot_of(lua)->challenge), place));
    return 1;
}

static void open_pilot(lua_State *lua) {
    static const luaL_Reg globals[] = {
        {"press", press}, {"respawn", respawn}, {"goal", read_goal}, {NULL, NULL}};
    static const luaL_Reg of_air[] = {{"flight", read_flight}, {"wind", read_wind}, {NULL, NULL}};
    const Challenge *challenge = pilot_of(lua)->challenge;
    const Machine *machine = machine_of(lua);
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, globals, 0);
    if (challenge_air(challenge)) {
        luaL_setfuncs(lua, of_air, 0);
    }
    Json *level = level_write_full(challenge_level(challenge));
    json_remove(level, "proof");
    json_remove(level, "machine");
    values_push_json(lua, level);
    json_destroy(level);
    lua_setfield(lua, -2, "level");
    lua_pop(lua, 1);

    parts_open(lua, machine_blueprint(machine),
               &(PartMethods){read_part, write_part, describe_part});
    lua_pushinteger(lua, machine_core(machine) + 1);
    lua_setfield(lua, -2, "core");
    push_things(lua, challenge_course(challenge));
    lua_setfield(lua, -2, "things");
    lua_pushcfunction(lua, read_thing);
    lua_setfield(lua, -2, "read_thing");
}

// ---- Running ----

Pilot *pilot_create(const char *source, Challenge *challenge) {
    Pilot *pilot = memory_zeroed(1, sizeof *pilot);
    pilot->challenge = challenge;
    sandbox_open(&pilot->sandbox,
                 &(SandboxDef){source, challenge_seed(challenge), .open = open_pilot, "pilot",
                               pilot,
                               .second_library = challenge_air(challenge) ? "lander" : "handling"});
    return pilot;
}

void pilot_destroy(Pilot *pilot) {
    if (pilot) {
        sandbox_close(&pilot->sandbox);
        memory_free(pilot);
    }
}

bool pilot_tick(Pilot *pilot, InputFrame *input) {
    pilot->frame = pilot->held;
    pilot->respawn = false;
    if (!sandbox_tick(&pilot->sandbox)) {
        return false;
    }
    for (int key = 0; key < KEY_COUNT; key++) {
        uint8_t *depth = &input->controls.depth[key];
        *depth = *depth > pilot->frame.depth[key] ? *depth : pilot->frame.depth[key];
    }
    input->respawn |= pilot->respawn;
    return true;
}

const ScriptFault *pilot_fault(const Pilot *pilot) {
    return script_fault_is_set(&pilot->sandbox.fault) ? &pilot->sandbox.fault : NULL;
}

bool pilot_is_finished(const Pilot *pilot) {
    return pilot->sandbox.finished;
}

const char *pilot_printed(const Pilot *pilot) {
    return pilot->sandbox.printed.size ? (const char *)pilot->sandbox.printed.data : "";
}
