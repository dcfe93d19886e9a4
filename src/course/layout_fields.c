// The keys, ranges and fallbacks of everything that a course holds.

#include "course/layout.h"

#define ID_ROW(Type) "id", FIELD_AT(Type, id), FIELD_ID, .label = "Name"
#define POSITION_ROW(Type, ...)                                                                    \
    "pos", FIELD_AT(Type, position), FIELD_POSITION(__VA_ARGS__), .label = "Position"
#define SIZE_ROW(Type, ...) "size", FIELD_AT(Type, size), FIELD_SIZE(__VA_ARGS__), .label = "Size"
#define COLOUR_ROW(Type, usual)                                                                    \
    "colour", FIELD_AT(Type, colour), FIELD_COLOUR, .label = "Colour", .fallback = (usual)
#define FRICTION_ROW(Type, usual)                                                                  \
    "friction", FIELD_AT(Type, friction), .label = "Friction", .max = 4, .fallback = (usual)
#define MASS_ROW(Type, usual)                                                                      \
    "mass", FIELD_AT(Type, mass), .label = "Mass", .unit = "kg", .min = 0.1f, .max = 5000,         \
                                  .fallback = (usual)
#define TAG_ROW(Type)                                                                              \
    "tag", FIELD_AT(Type, tag), FIELD_INTEGER, .label = "Tag", .max = LAYOUT_TAG_LIMIT
#define WAITS_ROW(Type)                                                                            \
    "waits", FIELD_AT(Type, waits), FIELD_FLAG, .label = "Waits for a trigger", .own = true
#define LOOK_ROW(Type)                                                                             \
    "look", FIELD_AT(Type, material), FIELD_CHOICE, .label = "Made of", .choices = material_names, \
                                                    .own = true
#define DIRECTION(...)                                                                             \
    FIELD_VECTOR, .label = "Direction", .low = {-1000, -1000, -1000}, .high = {1000, 1000, 1000},  \
                  .fallback_vector = {__VA_ARGS__}

static const char *const material_names[MATERIAL_COUNT + 1] = {
    "usual", "brick", "stone", "planks", "rock", "turf", "metal", "stripes", "hay", "water"};

const Field id_element = {FIELD_ELEMENT(Id), FIELD_ID};

static const Field belt_fields[] = {
    {"dir", FIELD_AT(Belt, direction), DIRECTION(0, 0, 1)},
    {"speed", FIELD_AT(Belt, speed), .label = "Speed", .unit = "m/s", .min = -20, .max = 20,
     .fallback = 2},
};
static const FieldTable belt_table = FIELD_TABLE(Belt, belt_fields);

static const Field piece_fields[] = {
    {ID_ROW(Piece), .own = true},
    {POSITION_ROW(Piece, 0, 0, 0)},
    {SIZE_ROW(Piece, 2, 1, 2)},
    {"rotX", FIELD_AT(Piece, turn_x), .label = "Tilt", FIELD_ANGLE, .own = true},
    {"rotY", FIELD_AT(Piece, turn_y), .label = "Turn", FIELD_ANGLE, .own = true},
    {"heading", FIELD_AT(Piece, heading), .label = "Heading", FIELD_ANGLE, .own = true},
    {LOOK_ROW(Piece)},
    {COLOUR_ROW(Piece, 0x6b7480)},
    {FRICTION_ROW(Piece, 0.95f), FIELD_GIVEN(Piece, has_friction)},
    {"belt", FIELD_AT(Piece, belt), FIELD_OBJECT, .label = "Belt", .table = &belt_table,
     FIELD_GIVEN(Piece, has_belt), .own = true},
    {WAITS_ROW(Piece)},
};
static const FieldTable piece_table = FIELD_TABLE(Piece, piece_fields);

static const Field prop_fields[] = {
    {ID_ROW(Prop)},
    {POSITION_ROW(Prop, 0, 1, 0)},
    {SIZE_ROW(Prop, 1, 1, 1)},
    {"radius", FIELD_AT(Prop, radius), .label = "Radius", .unit = "m", .min = 0.1f, .max = 20},
    {"rotY", FIELD_AT(Prop, turn_y), .label = "Turn", FIELD_ANGLE, .own = true},
    {MASS_ROW(Prop, 5)},
    {LOOK_ROW(Prop)},
    {COLOUR_ROW(Prop, 0xc98b4b)},
    {FRICTION_ROW(Prop, 0.85f)},
    {TAG_ROW(Prop)},
    {"ccd", FIELD_AT(Prop, swept), FIELD_FLAG, .label = "Swept"},
    {"magnetic", FIELD_AT(Prop, magnetic), FIELD_FLAG, .label = "Magnetic"},
    {"damping", FIELD_AT(Prop, damping), .label = "Drag", .unit = "/s", .max = 20, .fallback = 0.2f,
     .own = true},
    {"angularDamping", FIELD_AT(Prop, angular_damping), .label = "Spin drag", .unit = "/s",
     .max = 20, .fallback = 0.4f, .own = true},
};
static const FieldTable prop_table = FIELD_TABLE(Prop, prop_fields);

static const Field zone_fields[] = {
    {ID_ROW(Zone)},
    {POSITION_ROW(Zone, 0, 1, 0)},
    {SIZE_ROW(Zone, 3, 2, 3)},
    {COLOUR_ROW(Zone, 0x4ade80)},
};
static const FieldTable zone_table = FIELD_TABLE(Zone, zone_fields);

static const Field keepout_fields[] = {
    {ID_ROW(Zone)},
    {POSITION_ROW(Zone, 0, 4, 0)},
    {SIZE_ROW(Zone, 6, 8, 6)},
    {COLOUR_ROW(Zone, 0xcf2f2f), .own = true},
};
static const FieldTable keepout_table = FIELD_TABLE(Zone, keepout_fields);

static const Field plate_fields[] = {
    {ID_ROW(Plate)},
    {POSITION_ROW(Plate, 0, 0.15f, 0)},
    {SIZE_ROW(Plate, 2, 0.3f, 2)},
    {TAG_ROW(Plate)},
};
static const FieldTable plate_table = FIELD_TABLE(Plate, plate_fields);

static const Field launcher_fields[] = {
    {ID_ROW(Launcher)},
    {POSITION_ROW(Launcher, 0, 1.5f, 10)},
    {"aim", FIELD_AT(Launcher, aim), FIELD_VECTOR, .label = "Aim", .low = {-1, -1, -1},
     .high = {1, 1, 1}, .fallback_vector = {0, 0.5f, -1}},
    {"speed", FIELD_AT(Launcher, speed), .label = "Speed", .unit = "m/s", .min = 1, .max = 60,
     .fallback = 12},
    {"balls", FIELD_AT(Launcher, balls), FIELD_LIST, .label = "Fires", .element = &id_element,
     .limit = LAYOUT_PROP_LIMIT},
    {"first", FIELD_AT(Launcher, first), .label = "First shot", .unit = "s", .max = 600,
     .fallback = 3},
    {"gap", FIELD_AT(Launcher, gap), .label = "Between shots", .unit = "s", .min = 0.2f, .max = 120,
     .fallback = 3},
    {COLOUR_ROW(Launcher, 0x555f6b)},
    {WAITS_ROW(Launcher)},
};
static const FieldTable launcher_table = FIELD_TABLE(Launcher, launcher_fields);

static const char *const axis_names[] = {"x", "y", "z", NULL};
static const Field rate_element = {FIELD_ELEMENT(float), .unit = "rad/s", .max = 10};
static const Field mover_fields[] = {
    {ID_ROW(Mover)},
    {"group", FIELD_AT(Mover, group), FIELD_ID, .label = "Moves with"},
    {POSITION_ROW(Mover, 0, 1, 0)},
    {SIZE_ROW(Mover, 2, 1, 2)},
    {"axis", FIELD_AT(Mover, axis), FIELD_CHOICE, .label = "Along", .choices = axis_names},
    {"span", FIELD_AT(Mover, span), .label = "Each way", .unit = "m", .min = -100, .max = 100,
     .fallback = 4},
    {"speed", FIELD_AT(Mover, speed), FIELD_LIST, .label = "Pace", .element = &rate_element,
     .limit = 2},
    {LOOK_ROW(Mover)},
    {COLOUR_ROW(Mover, 0xf4692b)},
    {"randomStart", FIELD_AT(Mover, draws_start), FIELD_FLAG, .label = "Starts anywhere"},
    {WAITS_ROW(Mover)},
};
static const FieldTable mover_table = FIELD_TABLE(Mover, mover_fields);

static const Field door_fields[] = {
    {ID_ROW(Door)},
    {POSITION_ROW(Door, 0, 1.5f, 0)},
    {SIZE_ROW(Door, 4, 3, 0.4f)},
    {"slide", FIELD_AT(Door, slide), FIELD_POSITION(0, 3, 0), .label = "Slides by"},
    {"seconds", FIELD_AT(Door, seconds), .label = "Takes", .unit = "s", .min = 0.2f, .max = 60,
     .fallback = 1.5f},
    {COLOUR_ROW(Door, 0x19a7a5)},
    {"open", FIELD_AT(Door, starts_open), FIELD_FLAG, .label = "Starts open"},
};
static const FieldTable door_table = FIELD_TABLE(Door, door_fields);

static const Field wind_fields[] = {
    {ID_ROW(Wind)},
    {POSITION_ROW(Wind, 0, 4, 0)},
    {SIZE_ROW(Wind, 10, 8, 10)},
    {"dir", FIELD_AT(Wind, direction), DIRECTION(1, 0, 0)},
    {"force", FIELD_AT(Wind, force), .label = "Force", .unit = "N", .max = 1000},
    {"gust", FIELD_AT(Wind, gust), .label = "Gusts", .max = 4},
    {WAITS_ROW(Wind)},
};
static const FieldTable wind_table = FIELD_TABLE(Wind, wind_fields);

static const Field hoop_fields[] = {
    {ID_ROW(Hoop)},
    {POSITION_ROW(Hoop, 0, 3, 0)},
    {"axis", FIELD_AT(Hoop, axis), DIRECTION(0, 0, 1)},
    {"radius", FIELD_AT(Hoop, radius), .label = "Radius", .unit = "m", .min = 0.3f, .max = 20,
     .fallback = 1.4f},
    {"thickness", FIELD_AT(Hoop, thickness), .label = "Tube", .unit = "m", .min = 0.05f, .max = 2,
     .fallback = 0.16f},
    {"segments", FIELD_AT(Hoop, segments), FIELD_INTEGER, .label = "Segments", .min = 6, .max = 48,
     .fallback = 16},
    {"depth", FIELD_AT(Hoop, depth), .label = "Depth", .unit = "m", .min = 0.1f, .max = 10,
     .fallback = 0.6f},
    {COLOUR_ROW(Hoop, 0xffbe2e)},
};
static const FieldTable hoop_table = FIELD_TABLE(Hoop, hoop_fields);

static const Field heap_fields[] = {
    {ID_ROW(Heap)},
    {"count", FIELD_AT(Heap, count), FIELD_INTEGER, .label = "Blocks", .min = 1,
     .max = LAYOUT_HEAP_BLOCK_LIMIT, .fallback = 1},
    {POSITION_ROW(Heap, 0, 1, 0)},
    {"spread", FIELD_AT(Heap, spread), FIELD_VECTOR, .label = "Spread", .unit = "m",
     .high = {200, 120, 200}, .fallback_vector = {2, 1, 2}},
    {SIZE_ROW(Heap, 0.6f, 0.6f, 0.6f)},
    {MASS_ROW(Heap, 2)},
    {FRICTION_ROW(Heap, 0.85f)},
    {TAG_ROW(Heap)},
    {LOOK_ROW(Heap)},
    {COLOUR_ROW(Heap, 0xc98b4b)},
};
static const FieldTable heap_table = FIELD_TABLE(Heap, heap_fields);

static const Field waypoint_element = {FIELD_ELEMENT(Vec3), FIELD_POSITION(0, 0, 0)};
static const Field opponent_fields[] = {
    {ID_ROW(Opponent)},
    {POSITION_ROW(Opponent, 0, 1, 0)},
    {SIZE_ROW(Opponent, 2, 1.2f, 3)},
    {MASS_ROW(Opponent, 120)},
    {"speed", FIELD_AT(Opponent, speed), .label = "Speed", .unit = "m/s", .max = 20, .fallback = 3},
    {"route", FIELD_AT(Opponent, route), FIELD_LIST, .label = "Route", .element = &waypoint_element,
     .item = "waypoint", .limit = 32},
    {FRICTION_ROW(Opponent, 0.3f)},
    {COLOUR_ROW(Opponent, 0xcf2f2f)},
    {WAITS_ROW(Opponent)},
};
static const FieldTable opponent_table = FIELD_TABLE(Opponent, opponent_fields);

static const Field height_element = {FIELD_ELEMENT(float), .unit = "m", .min = -120, .max = 120};
static const Field row_element = {FIELD_ELEMENT(HeightRow), FIELD_LIST, .element = &height_element,
                                  .item = "height", .limit = LAYOUT_TERRAIN_LIMIT};
static const Field terrain_fields[] = {
    {POSITION_ROW(Terrain, 0, 0, 0)},
    {"spacing", FIELD_AT(Terrain, spacing), .label = "Spacing", .unit = "m", .min = 0.25f,
     .max = 20, .fallback = 2},
    {FRICTION_ROW(Terrain, 1)},
    {COLOUR_ROW(Terrain, 0x8fb85a)},
    {"heights", FIELD_AT(Terrain, rows), FIELD_LIST, .element = &row_element, .item = "row",
     .limit = LAYOUT_TERRAIN_LIMIT},
};
static const FieldTable terrain_table = FIELD_TABLE(Terrain, terrain_fields);

static const char *const decoration_names[DECORATION_KIND_COUNT + 1] = {
    "tree",  "pine",       "bush",     "cone",    "barrel", "tyres",   "crate",  "container",
    "shed",  "barrier",    "fence",    "bunting", "line",   "rock",    "cactus", "palm",
    "reeds", "flowers",    "haystack", "logs",    "sheep",  "snowman", "tent",   "lamp",
    "flag",  "sign",       "stall",    "boat",    "stand",  "house",   "barn",   "silo",
    "tower", "lighthouse", "windmill", "mast",    "dish"};
static const Field decoration_fields[] = {
    {"type", FIELD_AT(Decoration, kind), FIELD_CHOICE, .label = "Kind", .choices = decoration_names,
     .always = true},
    {POSITION_ROW(Decoration, 0, 0, 0)},
    {"rotY", FIELD_AT(Decoration, turn_y), .label = "Turn", FIELD_ANGLE},
    {"scale", FIELD_AT(Decoration, scale), .label = "Scale", .min = 0.2f, .max = 5, .fallback = 1},
    {"length", FIELD_AT(Decoration, length), .label = "Length", .unit = "m", .min = 1, .max = 100,
     .fallback = 6},
    {COLOUR_ROW(Decoration, 0xffffff), FIELD_GIVEN(Decoration, has_colour)},
};
static const FieldTable decoration_table = FIELD_TABLE(Decoration, decoration_fields);

static const Field fog_fields[] = {
    {"near", FIELD_AT(Fog, near_distance), .label = "Begins", .unit = "m", .max = 400,
     .fallback = 1},
    {"far", FIELD_AT(Fog, far_distance), .label = "Hides all", .unit = "m", .min = 1, .max = 800,
     .fallback = 40},
    {COLOUR_ROW(Fog, 0x0b0f14)},
};
static const FieldTable fog_table = FIELD_TABLE(Fog, fog_fields);

static const char *const mood_names[] = {"day",    "dusk",  "ice",   "fog",  "autumn",
                                         "desert", "night", "storm", "moon", NULL};
static const char *const floor_names[] = {"paving", "grass", "earth", "tarmac", NULL};
static const Field shuffle_element = {FIELD_ELEMENT(Ids), FIELD_LIST, .element = &id_element,
                                      .limit = LAYOUT_PROP_LIMIT};

#define LIST_ROW(key, member, name, most)                                                          \
    key, FIELD_AT(Layout, member), FIELD_LIST, .item = (name), .limit = (most)

static const Field layout_fields[] = {
    {"groundSize", FIELD_AT(Layout, ground_size), .label = "Ground size", .unit = "m", .min = 20,
     .max = 400, .fallback = 120},
    {"groundY", FIELD_AT(Layout, ground_y), .label = "Ground height", .unit = "m", .min = -120,
     .max = 120},
    {"friction", FIELD_AT(Layout, ground_friction), .label = "Ground friction", .max = 4,
     .fallback = 1},
    {"gravity", FIELD_AT(Layout, gravity), .label = "Gravity", .unit = "m/s²", .min = -40,
     .fallback = -9.81f},
    {"mood", FIELD_AT(Layout, mood), FIELD_CHOICE, .label = "Mood", .choices = mood_names,
     .own = true},
    {"floor", FIELD_AT(Layout, floor), FIELD_CHOICE, .label = "Floor", .choices = floor_names,
     .own = true},
    {"fog", FIELD_AT(Layout, fog), FIELD_OBJECT, .label = "Fog", .table = &fog_table,
     FIELD_GIVEN(Layout, has_fog)},
    {"air", FIELD_AT(Layout, slice), FIELD_OBJECT, .label = "Cave with air", .table = &slice_table,
     FIELD_GIVEN(Layout, has_air), .own = true},
    {LIST_ROW("pieces", pieces, "piece", 250), .table = &piece_table},
    {LIST_ROW("props", props, "prop", LAYOUT_PROP_LIMIT), .table = &prop_table},
    {LIST_ROW("zones", zones, "zone", 12), .table = &zone_table},
    {LIST_ROW("keepout", keepouts, "keep-out", 12), .table = &keepout_table},
    {LIST_ROW("plates", plates, "plate", 12), .table = &plate_table},
    {LIST_ROW("launchers", launchers, "launcher", 8), .table = &launcher_table},
    {LIST_ROW("movers", movers, "mover", 32), .table = &mover_table, .own = true},
    {LIST_ROW("doors", doors, "door", 16), .table = &door_table, .own = true},
    {LIST_ROW("wind", winds, "wind", 12), .table = &wind_table, .own = true},
    {LIST_ROW("hoops", hoops, "hoop", 12), .table = &hoop_table, .own = true},
    {LIST_ROW("stacks", heaps, "stack", 12), .table = &heap_table, .own = true},
    {LIST_ROW("shuffle", shuffles, "shuffle", 12), .element = &shuffle_element, .own = true},
    {LIST_ROW("opponents", opponents, "opponent", 8), .table = &opponent_table, .own = true},
    {"terrain", FIELD_AT(Layout, terrain), FIELD_OBJECT, .label = "Terrain",
     .table = &terrain_table, .own = true},
    {LIST_ROW("scenery", scenery, "scenery", 400), .table = &decoration_table, .own = true},
};
const FieldTable layout_table = FIELD_TABLE(Layout, layout_fields);
