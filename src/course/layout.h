// Everything that a course holds, as data: what a level file says and the builder edits.
// "course/course.h" brings it to life. A position is a centre and a size is the full extent.
#pragma once

#include "base/fields.h"
#include "course/air/slice.h"

enum {
    LAYOUT_PROP_LIMIT = 60,
    LAYOUT_HEAP_BLOCK_LIMIT = 240, // in all heaps together
    LAYOUT_TAG_LIMIT = 9,
    LAYOUT_TERRAIN_LIMIT = 129, // heights along a side
};

// Rows of a field table for a place and for an extent, with their fallback; and for an angle.
#define FIELD_POSITION(...)                                                                        \
    FIELD_VECTOR, .unit = "m", .low = {-200, -120, -200}, .high = {200, 120, 200},                 \
                  .fallback_vector = {__VA_ARGS__}
#define FIELD_SIZE(...)                                                                            \
    FIELD_VECTOR, .unit = "m", .low = {0.1f, 0.1f, 0.1f}, .high = {200, 120, 200},                 \
                  .fallback_vector = {__VA_ARGS__}
#define FIELD_ANGLE .unit = "rad", .min = -6.2832f, .max = 6.2832f

#define GROUND_THICKNESS 2.0f
#define ICE_FRICTION 0.25f // whatever grips less is drawn as ice

typedef ARRAY(Id) Ids;

typedef struct {
    Vec3 direction; // in world axes, of any length
    float speed;
} Belt;

// What a box looks to be made of. It changes nothing else, except that a piece of water is not
// solid.
typedef enum {
    MATERIAL_USUAL, // a piece is concrete, a prop a crate, and a mover striped
    MATERIAL_BRICK,
    MATERIAL_STONE,
    MATERIAL_PLANKS,
    MATERIAL_ROCK,
    MATERIAL_TURF,
    MATERIAL_METAL,
    MATERIAL_STRIPES,
    MATERIAL_HAY,
    MATERIAL_WATER,
    MATERIAL_COUNT,
} Material;

// A fixed solid box.
typedef struct {
    Id id; // may be empty; a trigger needs it to switch the belt
    Vec3 position, size;
    float turn_x, turn_y, heading; // about Y by `turn_y`, then about X, then about Y by `heading`
    uint32_t colour;
    float friction; // see piece_friction
    bool has_friction, has_belt;
    bool waits; // here and below: stands still until a trigger starts it
    Belt belt;
    Material material;
} Piece;

// A loose crate, or a ball if it has a radius.
typedef struct {
    Id id;
    Vec3 position, size;
    float radius, turn_y;
    float mass, friction, damping, angular_damping;
    uint32_t colour;
    int32_t tag; // what a distance sensor reads: 0, or one of tag_colour's
    bool swept, magnetic;
    Material material; // of a box
} Prop;

// A goal zone or a keep-out: an upright box that is not solid.
typedef struct {
    Id id;
    Vec3 position, size;
    uint32_t colour;
} Zone;

typedef struct {
    Id id;
    Vec3 position, size;
    int32_t tag; // only a prop with this tag presses it; with 0, anything does
} Plate;

typedef struct {
    Id id;
    Vec3 position, aim;
    float speed, first, gap;
    Ids balls;
    uint32_t colour;
    bool waits;
} Launcher;

// A box that slides to and fro along one axis, whatever is in its way.
typedef struct {
    Id id, group;
    Vec3 position, size;
    int32_t axis; // 0, 1 or 2
    float span;
    ARRAY(float) speed; // the least and the most rad/s that it may draw
    uint32_t colour;
    bool draws_start, waits;
    Material material;
} Mover;

// A box that a trigger slides open.
typedef struct {
    Id id;
    Vec3 position, size;
    Vec3 slide; // from shut to open
    float seconds;
    uint32_t colour;
    bool starts_open;
} Door;

typedef struct {
    Id id;
    Vec3 position, size, direction;
    float force, gust;
    bool waits;
} Wind;

typedef struct {
    Id id;
    Vec3 position, axis;
    float radius, thickness; // of the ring, and of its tube
    float depth;             // how near its plane counts as through
    int32_t segments;
    uint32_t colour;
} Hoop;

// Crates ID-0, ID-1... scattered by the run's seed. The files call it a stack.
typedef struct {
    Id id;
    int32_t count;
    Vec3 position, spread, size;
    float mass, friction;
    int32_t tag;
    uint32_t colour;
    Material material;
} Heap;

// A heavy box that patrols its route.
typedef struct {
    Id id;
    Vec3 position, size;
    float mass, speed, friction;
    ARRAY(Vec3) route;
    uint32_t colour;
    bool waits;
} Opponent;

typedef ARRAY(float) HeightRow;

// Hills on top of the ground slab, centred on `position`. Rows run along Z and their heights along
// X. There are no rows, or at least two, all of one length.
typedef struct {
    Vec3 position;
    float spacing, friction;
    uint32_t colour;
    ARRAY(HeightRow) rows;
} Terrain;

typedef enum {
    DECORATION_TREE,
    DECORATION_PINE,
    DECORATION_BUSH,
    DECORATION_CONE,
    DECORATION_BARREL,
    DECORATION_TYRES,
    DECORATION_CRATE,
    DECORATION_CONTAINER,
    DECORATION_SHED,
    DECORATION_BARRIER,
    DECORATION_FENCE,   // these three run `length` along their own X, centred
    DECORATION_BUNTING, // on two poles
    DECORATION_LINE,    // dashes painted on the ground
    DECORATION_ROCK,
    DECORATION_CACTUS,
    DECORATION_PALM,
    DECORATION_REEDS,
    DECORATION_FLOWERS,
    DECORATION_HAYSTACK,
    DECORATION_LOGS,
    DECORATION_SHEEP,
    DECORATION_SNOWMAN,
    DECORATION_TENT,
    DECORATION_LAMP,
    DECORATION_FLAG,
    DECORATION_SIGN,
    DECORATION_STALL,
    DECORATION_BOAT,
    DECORATION_STAND,
    DECORATION_HOUSE,
    DECORATION_BARN,
    DECORATION_SILO,
    DECORATION_TOWER,
    DECORATION_LIGHTHOUSE,
    DECORATION_WINDMILL,
    DECORATION_MAST,
    DECORATION_DISH,
    DECORATION_KIND_COUNT,
} DecorationKind;

// Scenery that is only drawn: nothing touches it or senses it.
typedef struct {
    DecorationKind kind;
    Vec3 position; // of its foot
    float turn_y, scale, length;
    uint32_t colour;
    bool has_colour; // otherwise its kind's own
} Decoration;

typedef struct {
    float near_distance, far_distance;
    uint32_t colour;
} Fog;

typedef enum {
    MOOD_DAY,
    MOOD_DUSK,
    MOOD_ICE,
    MOOD_FOG,
    MOOD_AUTUMN,
    MOOD_DESERT,
    MOOD_NIGHT,
    MOOD_STORM,
    MOOD_MOON,
} Mood;

// What the ground looks like inside the fence.
typedef enum {
    FLOOR_PAVING,
    FLOOR_GRASS, // or whatever grows in that mood: snow, sand, dust
    FLOOR_EARTH,
    FLOOR_TARMAC,
} Floor;

typedef ARRAY(Prop) Props;
typedef ARRAY(Zone) Zones;

typedef struct {
    float ground_size, ground_y, ground_friction;
    float gravity; // along Y
    Mood mood;
    Floor floor;
    bool has_fog;
    Fog fog;
    bool has_air; // then there is no ground slab, and all that moves keeps to the slice
    Slice slice;
    Terrain terrain;
    ARRAY(Piece) pieces;
    Props props;
    Zones zones, keepouts;
    ARRAY(Plate) plates;
    ARRAY(Launcher) launchers;
    ARRAY(Mover) movers;
    ARRAY(Door) doors;
    ARRAY(Wind) winds;
    ARRAY(Hoop) hoops;
    ARRAY(Heap) heaps;
    ARRAY(Ids) shuffles; // each group's starting places are dealt among its props
    ARRAY(Opponent) opponents;
    ARRAY(Decoration) scenery;
} Layout;

// Reads, writes, copies and destroys a Layout. Its rows lead to the tables of the things.
extern const FieldTable layout_table;
extern const Field id_element; // of an Ids

// After reading or editing: names the nameless, renames doubles, drops references to nothing, and
// leaves a layout that a course can be built from.
void layout_tidy(Layout *layout, Problems *problems);

// The index of the thing with this id in one of the lists above, or -1.
#define LAYOUT_FIND(list, wanted)                                                                  \
    layout_find((list)->items, (list)->count, sizeof *(list)->items, (wanted))
int layout_find(const void *things, int count, size_t size, const char *id);

// The list with this key in layout_table or slice_table, such as "zones".
FieldEntries layout_things(const Layout *layout, const char *key);
// Whether it has a thing of that id; and for when it has not, " (did you mean ...?)" or nothing.
bool layout_holds(const Layout *layout, const char *key, const char *id);
Snippet layout_hint(const Layout *layout, const char *key, const char *id);

// Props are numbered as a course numbers them: the layout's own, then each heap's blocks.
int layout_prop_count(const Layout *layout);
int layout_find_prop(const Layout *layout, const char *id); // or -1
int layout_heap_start(const Layout *layout, int heap);
Prop heap_block(const Heap *heap, int index); // before it is scattered

// Drops from `ids` whatever names no prop, and unless `may_repeat`, whatever is there twice.
void layout_tidy_props(const Layout *layout, Ids *ids, bool may_repeat, const char *place,
                       Problems *problems);

// Moves a body into the plane of the air, and takes away its turn about Y.
void layout_tidy_into_plane(Vec3 *position, float *turn, const char *place, Problems *problems);

// A corner of the terrain's grid, in the world. Places past its edge are clamped to it.
Vec3 terrain_point(const Terrain *terrain, int column, int row);

// Around all but the ground slab and the scenery, with room for whatever moves.
Bounds layout_bounds(const Layout *layout);

Pose piece_pose(const Piece *piece);
float piece_friction(const Piece *piece);
bool piece_is_solid(const Piece *piece);
Pose prop_pose(const Prop *prop);
Vec3 prop_size(const Prop *prop); // of a ball too
Bounds prop_bounds(const Prop *prop);
Bounds zone_bounds(const Zone *zone);
Pose hoop_pose(const Hoop *hoop); // its +Z is the axis

uint32_t tag_colour(int tag);  // 1 to LAYOUT_TAG_LIMIT
const char *tag_name(int tag); // "red"
