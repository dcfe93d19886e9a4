#include "scene/yard/yard.h"

#include "base/random.h"
#include "scene/yard/land.h"
#include "scene/yard/plants.h"
#include "scene/yard/weather.h"

#include <math.h>

#define SLAB 2.0f
#define FENCE_RUN 3.0f   // metres of fence that duck together
#define WOOD_DEPTH 26.0f // how far past the fence the trees go
#define TUFT_PATCH 8.0f

// 1 if it may stand, falling to 0 as it comes into the line of sight or up against the target.
static float standing(const Camera *camera, Vec3 foot, Vec2 reach) {
    Vec3 sight = vec3_sub(camera->target, camera->eye);
    Vec3 level = {sight.x, 0, sight.z};
    float along =
        vec3_dot(vec3_sub(foot, camera->eye), level) / (vec3_length_squared(level) + 1e-3f);
    Vec3 nearest = vec3_add_scaled(camera->eye, sight, scalar_clamp(along, 0, 1));
    float aside = vec2_length(vec2(nearest.x - foot.x, nearest.z - foot.z)) - reach.x;
    float above = nearest.y - foot.y - reach.y;
    return scalar_clamp(scalar_max(aside - 0.8f, 2 * (above - 1.2f)), 0, 1);
}

void yard_place(Brush brush, Decoration decoration, Mood mood) {
    decoration.scale = decoration.scale > 0 ? decoration.scale : 1;
    float height =
        standing(&brush.stage->camera, decoration.position, decoration_reach(&decoration));
    if (height > 0.05f) {
        Brush ducked = brush_scaled(brush_moved(brush, decoration.position), height);
        decoration.position = vec3_all(0);
        decoration_draw(ducked, &decoration, mood);
    }
}

static bool on_island(const Yard *yard, Vec3 point, float margin) {
    return scalar_max(scalar_abs(point.x), scalar_abs(point.z)) + margin <= yard->island / 2;
}

static bool is_taken(const Yard *yard, const Decoration *wanted) {
    for (int i = 0; i < yard->taken_count && wanted->kind != DECORATION_FENCE; i++) {
        const Decoration *other = &yard->taken[i];
        if (decoration_is_bulky(other) &&
            vec3_distance(other->position, wanted->position) <
                decoration_reach(other).x + decoration_reach(wanted).x + 1) {
            return true;
        }
    }
    return false;
}

// One side of the fence. Its X runs along the fence, and its Z into the yard.
typedef struct {
    Brush brush;
    const Yard *yard;
    Vec3 middle;
    float turn, length;
} Side;

static Side side_of(Brush brush, const Yard *yard, int index) {
    Vec3 half = bounds_half_size(yard->paved);
    Vec3 centre = bounds_centre(yard->paved);
    float turn = (float)index * PI / 2;
    Vec3 middle = {centre.x - sinf(turn) * half.x, yard->paved.low.y,
                   centre.z - cosf(turn) * half.z};
    return (Side){brush, yard, middle, turn, 2 * (index % 2 ? half.z : half.x)};
}

// The decoration's position and turn are in the side's frame.
static void side_place(const Side *side, Decoration decoration) {
    Vec3 offset = quat_rotate(quat_about(vec3(0, 1, 0), side->turn), decoration.position);
    decoration.position = vec3_add(side->middle, offset);
    decoration.turn_y += side->turn;
    decoration.scale = decoration.scale > 0 ? decoration.scale : 1;
    if (on_island(side->yard, decoration.position, 0.4f) && !is_taken(side->yard, &decoration)) {
        yard_place(side->brush, decoration, side->yard->mood);
    }
}

static void draw_fence(const Side *side) {
    int runs = int_max(scalar_to_int(side->length / FENCE_RUN), 1);
    float length = side->length / (float)runs;
    for (int i = 0; i < runs; i++) {
        Vec3 at = {((float)i + 0.5f) * length - side->length / 2, 0, 0};
        side_place(side, (Decoration){DECORATION_FENCE, at, .length = length});
    }
}

static Decoration random_plant(Random *random, DecorationKind kind, Vec3 at, Mood mood) {
    static const uint32_t greens[] = {0x63a553, 0x7db653, 0x4e9660, 0x9cc255};
    static const uint32_t turned[] = {0xe8923a, 0xd9603b, 0xf0bf45, 0xb5b356};
    Decoration plant = {kind, at, .has_colour = true};
    plant.turn_y = random_between(random, 0, 2 * PI);
    plant.scale = random_between(random, 0.8f, 1.3f);
    plant.colour = greens[random_below(random, kind == DECORATION_BUSH ? 2 : COUNT_OF(greens))];
    Growth growth = climate_of(mood)->growth;
    if (growth == GROWTH_TURNING) {
        plant.colour = turned[random_below(random, COUNT_OF(turned))];
    }
    if (growth >= GROWTH_CACTUS) {
        bool cactus =
            growth == GROWTH_CACTUS && kind != DECORATION_BUSH && random_unit(random) < 0.4;
        plant.kind = cactus ? DECORATION_CACTUS : DECORATION_ROCK;
        plant.scale *= kind == DECORATION_BUSH ? 0.5f : 1;
        plant.has_colour = !cactus;
        plant.colour = growth == GROWTH_CACTUS ? 0xd9935f : 0x9c9eae;
    } else if (kind == DECORATION_BUSH) {
        plant.colour = mood == MOOD_ICE ? 0xffffff : plant.colour;
    } else if (random_unit(random) < 0.33 || mood == MOOD_ICE) {
        plant.kind = DECORATION_PINE;
        plant.has_colour = false;
    }
    return plant;
}

static void draw_plants(const Side *side, Random *random) {
    Mood mood = side->yard->mood;
    // The wood runs on past one end of the fence, to fill the corner.
    float span = side->length + WOOD_DEPTH * 0.7f;
    float spacing = climate_of(mood)->growth >= GROWTH_CACTUS ? 3.5f : 1.15f;
    int trees = int_min(scalar_to_int(span / spacing), 140);
    for (int i = 0; i < trees; i++) {
        float back = random_between(random, 0, 1);
        float x =
            ((float)i + random_between(random, 0, 1)) / (float)trees * span - side->length / 2;
        Vec3 at = {x, 0, -2.6f - WOOD_DEPTH * back * back};
        side_place(side, random_plant(random, DECORATION_TREE, at, mood));
    }
    int bushes = scalar_to_int(side->length / 3.5f);
    for (int i = 0; i < bushes; i++) {
        Vec3 at = {random_between(random, -0.48f, 0.48f) * side->length, 0, 0.9f};
        side_place(side, random_plant(random, DECORATION_BUSH, at, mood));
    }
}

// A few things that stand together against the fence.
typedef struct {
    int count;
    Decoration things[4];
} Huddle;

#define PAINTED(rgb) .colour = (rgb), .has_colour = true

static const Huddle huddles[] = {
    {3,
     {{DECORATION_CONTAINER, {0, 0, 2.4f}, 0.05f},
      {DECORATION_TYRES, {-3.9f, 0, 3.6f}},
      {DECORATION_CONE, {3.4f, 0, 4.4f}, 0.4f, 1.1f}}},
    {2, {{DECORATION_BUNTING, {0, 0, 1.4f}, .length = 8}, {DECORATION_BARRIER, {1, 0, 3}, 0.1f}}},
    {3,
     {{DECORATION_CONTAINER, {0, 0, 2.6f}, -0.12f, PAINTED(0xde8564)},
      {DECORATION_BARREL, {1.4f, 0, 4.9f}},
      {DECORATION_BARREL, {2.25f, 0, 5.1f}, PAINTED(0x6fb5ae)}}},
    {4,
     {{DECORATION_CRATE, {-0.7f, 0, 2.6f}, 0.2f},
      {DECORATION_CRATE, {0.75f, 0, 2.3f}, -0.1f},
      {DECORATION_CRATE, {0, 1.2f, 2.45f}, 0.5f, 0.8f},
      {DECORATION_CONE, {2.8f, 0, 3.6f}, 1, 1.1f}}},
    {2,
     {{DECORATION_SHED, {0, 0, 3}, 0.08f, 0.8f},
      {DECORATION_BARREL, {3.7f, 0, 4.4f}, PAINTED(0xde8564)}}},
};

static void draw_furniture(const Side *side, int *next) {
    const float spacing = 9;
    int count = scalar_to_int((side->length - 8) / spacing);
    for (int i = 0; i < count; i++) {
        const Huddle *huddle = &huddles[(*next)++ % COUNT_OF(huddles)];
        for (int j = 0; j < huddle->count; j++) {
            Decoration thing = huddle->things[j];
            thing.position.x += ((float)i - (float)(count - 1) / 2) * spacing;
            side_place(side, thing);
        }
    }
}

// Weeds in the joints of the paving, which give the eye something to judge speed by. Only those
// near the camera's target are drawn.
static void draw_tufts(Brush brush, const Yard *yard) {
    const int patches = 3;
    Vec3 target = brush.stage->camera.target;
    Bounds clear = bounds_grow(yard->paved, -6);
    brush.shadowless = true;
    for (int i = 0; i < (2 * patches + 1) * (2 * patches + 1); i++) {
        int column = scalar_to_int(floorf(target.x / TUFT_PATCH)) + i % (2 * patches + 1) - patches;
        int row = scalar_to_int(floorf(target.z / TUFT_PATCH)) + i / (2 * patches + 1) - patches;
        Random random = {(uint32_t)column * 7919U + (uint32_t)row * 104729U};
        for (int j = 0; j < 5; j++) {
            Vec3 at = {0, yard->paved.low.y, 0};
            at.x = ((float)column + random_between(&random, 0, 1)) * TUFT_PATCH;
            at.z = (float)row * TUFT_PATCH + SLAB * (float)random_below(&random, 4);
            bool inner = at.x > clear.low.x && at.x < clear.high.x && at.z > clear.low.z &&
                         at.z < clear.high.z;
            if (on_island(yard, at, 0.3f) && !inner) {
                Brush tuft = brush_turned(brush_moved(brush, at), AXIS_Y, at.x * 5);
                brush_draw(brush_scaled(tuft, 0.48f), plants_tuft, COLOUR(0x7db653));
            }
        }
    }
}

void yard_draw(Brush brush, const Yard *yard) {
    const Climate *climate = climate_of(yard->mood);
    Stage *stage = brush.stage;
    stage->weather = climate->weather;
    if (climate->clouds) {
        stage->weather.fog_far *= scalar_max(yard->island / 120, 1);
    }
    stage->ground.slab = SLAB;
    stage->ground.yard = bounds_grow(yard->paved, -0.4f);
    // Ice goes right to the edge, and so must the look of it.
    stage->ground.grass = yard->icy ? COLOUR(0xe2f2fc) : climate->grass;
    stage_aim_shadows(stage);

    land_draw(brush, yard);
    if (!yard->icy && yard->mood != MOOD_ICE && climate->growth < GROWTH_CACTUS) {
        draw_tufts(brush, yard);
    }
    Random random = {7};
    int next_huddle = 0;
    for (int i = 0; i < 4; i++) {
        Side side = side_of(brush, yard, (i + 2) % 4);
        if (climate->growth != GROWTH_NONE) {
            draw_fence(&side);
        }
        draw_plants(&side, &random);
        if (yard->furnished) {
            draw_furniture(&side, &next_huddle);
        }
    }
}
