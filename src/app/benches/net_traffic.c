#include "app/benches/net_traffic.h"

#include "machine/presets.h"

#define PITCH 17.0f       // m between the circles that programs drive in
#define OPEN_PITCH 125.0f // m between players, unless they are in the crowd

// A rover with a distance sensor, around its program.
#define ROBOT(program)                                                                             \
    "{'name':'Robot','parts':[{'id':'core','type':'core','cell':[0,0,0]},"                         \
    "{'id':'front','type':'beam','cell':[0,0,1]},{'id':'back','type':'beam','cell':[0,0,-1]},"     \
    "{'id':'a','type':'wheel','cell':[2,0,1]},{'id':'b','type':'wheel','cell':[2,0,-1]},"          \
    "{'id':'c','type':'wheel','cell':[-2,0,1],'rot':4},"                                           \
    "{'id':'d','type':'wheel','cell':[-2,0,-1],'rot':4},"                                          \
    "{'id':'eye','type':'sensor','cell':[0,1,1]},"                                                 \
    "{'id':'computer','type':'computer','cell':[0,1,-1],'config':{'program':" program "}}]}"
#define THROTTLE(wheel, inputs)                                                                    \
    ",{'id':'" wheel "','type':'write','config':{'partId':'" wheel "','port':'throttle'" inputs "}}"
#define LINK(from, out, to, in)                                                                    \
    "{'from':{'node':'" from "','port':'" out "'},'to':{'node':'" to "','port':'" in "'}}"
#define SLOW ",'inputs':{'value':0.1}"

// Both circle, and slow down for what they see. The script also sways its throttle, so that it has
// something to send on nearly every tick.
// clang-format off
static const char GRAPH_ROBOT[] = ROBOT(
    "{'version':1,'start':'s','states':[{'id':'s','nodes':["
    "{'id':'room','type':'read','config':{'partId':'eye','port':'distance'}},"
    "{'id':'pace','type':'maths','config':{'op':'multiply','inputs':{'b':0.25}}}"
    THROTTLE("a", "") THROTTLE("b", "") THROTTLE("c", SLOW) THROTTLE("d", SLOW) "],'links':["
    LINK("room", "value", "pace", "a") "," LINK("pace", "r", "a", "value") ","
    LINK("pace", "r", "b", "value") "]}]}");
static const char LUA_ROBOT[] = ROBOT(
    "{'version':1,'language':'lua','source':['local n = 0','function tick()','n = n + 1',"
    "'local pace = math.min(eye.distance / 4, 0.8 + 0.2 * math.sin(n / 40))',"
    "'a.throttle = pace b.throttle = pace c.throttle = 0.1 d.throttle = 0.1','end']}");
// clang-format on

static Design *design_of_quoted(const char *text, const Catalogue *catalogue, Error *error) {
    size_t size = strlen(text);
    char *json = memory_copy(text, size);
    for (size_t i = 0; i < size; i++) {
        json[i] = (char)(json[i] == '\'' ? '"' : json[i]);
    }
    Design *design = design_parse(json, size, catalogue, error);
    memory_free(json);
    return design;
}

static Vec3 place_in_grid(int index, int count, float pitch) {
    int side = (int)scalar_ceil(scalar_sqrt((float)count)), row = index / side;
    return vec3(pitch * (float)(index % side), 0, pitch * (float)row);
}

static Vec3 place_of(const NetBenchOptions *options, int index) {
    if (options->crowded) {
        return place_in_grid(index, options->machines, PITCH);
    }
    if (index < options->players) {
        return vec3_sub(vec3(-OPEN_PITCH, 0, -OPEN_PITCH),
                        place_in_grid(index, options->players, OPEN_PITCH));
    }
    return place_in_grid(index - options->players, options->machines - options->players, PITCH);
}

bool traffic_plan(WorldPlan *plan, const NetBenchOptions *options, const Catalogue *catalogue,
                  Error *error) {
    Blueprint rover = {0};
    Design *designs[] = {
        preset_load(&rover, "rover", catalogue, error) ? design_of(&rover, catalogue, error) : NULL,
        design_of_quoted(LUA_ROBOT, catalogue, error),
        design_of_quoted(GRAPH_ROBOT, catalogue, error),
    };
    bool fine = designs[0] && designs[1] && designs[2];
    plan->ground = WORLD_MOST_GROUND;
    plan->settings.authority = AUTHORITY_OPEN;
    for (int i = 0; fine && i < options->machines; i++) {
        Design *design =
            designs[(i >= options->players) + (i >= options->players + options->scripted)];
        world_plan_add_vehicle(plan, design,
                               (Stand){design_spawn_on(design, place_of(options, i))});
    }
    for (int i = 0; i < COUNT_OF(designs); i++) {
        design_release(designs[i]);
    }
    blueprint_destroy(&rover);
    return fine;
}

// Changes keys every quarter to three quarters of a second, at random: nothing can be foreseen.
void motorist_drive(Motorist *motorist, double now, bool is_reckless) {
    static const Key grips[][2] = {{KEY_W}, {KEY_W, KEY_A}, {KEY_W, KEY_D}, {KEY_NONE},
                                   {KEY_A}, {KEY_D},        {KEY_S}};
    if (now < motorist->next_change) {
        return;
    }
    motorist->next_change = now + random_between(&motorist->random, 0.25f, 0.75f);
    if (is_reckless) {
        motorist->grip += 1 + random_below(&motorist->random, COUNT_OF(grips) - 1);
        motorist->grip %= COUNT_OF(grips);
    } else {
        motorist->grip = motorist->grip ? 0 : 1 + random_below(&motorist->random, 2);
    }
    Controls controls = {0};
    controls.depth[grips[motorist->grip][0]] = KEY_FULLY_DOWN;
    controls.depth[grips[motorist->grip][1]] = KEY_FULLY_DOWN;
    world_hands_hold(&motorist->hands, &controls);
}

void motorist_lay_block(Motorist *motorist) {
    Cell cell = {400 + random_below(&motorist->random, 64), 0, -400};
    cell.y = random_below(&motorist->random, 16);
    Stroke stroke = stroke_fill((CellBox){cell, cell}, OF_BRICK);
    world_hands_send(&motorist->hands,
                     (Order){ORDER_BLOCKS, .data = &stroke, .size = sizeof stroke});
}
