#include "scene/air/grotto.h"

#include "base/random.h"
#include "scene/air/motes.h"

#include <math.h>

#define SET_BACK 1.0f  // metres behind the plane
#define CLEARANCE 2.5f // from a pad, a vent or a prop

enum {
    SPROUT_TOADSTOOLS,
    SPROUT_CRYSTALS,
    SPROUT_THREADS, // from a roof
};

static void build_toadstools(Kit kit) {
    static const Vec2 cap[] = {{0, 0}, {0.42f, 0}, {0.36f, 0.16f}, {0.2f, 0.28f}, {0, 0.32f}};
    static const Vec2 tops[] = {{0.05f, 0.85f}, {-0.55f, 0.5f}, {0.6f, 0.35f}};
    for (int i = 0; i < COUNT_OF(tops); i++) {
        kit_rod(kit, PAINT_SLATE, vec3(0, -0.5f, tops[i].x / 2), vec3(0, tops[i].y, tops[i].x),
                0.06f);
        kit_lathe(kit_scaled(kit_at(kit, 0, tops[i].y, tops[i].x), 0.45f + 0.7f * tops[i].y),
                  PAINT_OWN_GLOW, cap, COUNT_OF(cap), 10, 0);
    }
}

static void build_crystals(Kit kit) {
    static const Vec2 shard[] = {{0, -0.4f}, {0.14f, -0.4f}, {0.22f, 0.9f}, {0, 1.3f}};
    for (int i = -1; i <= 1; i++) {
        Kit one = kit_turned(kit_at(kit, 0, 0, 0.2f * (float)i), AXIS_X, 0.1f + 0.6f * (float)i);
        kit_lathe(kit_scaled(one, i ? 0.7f : 1), PAINT_OWN, shard, COUNT_OF(shard), 5, 0);
    }
}

static void build_threads(Kit kit) {
    static const float lengths[] = {1.5f, 2.7f, 1.0f, 2.0f};
    for (int i = 0; i < COUNT_OF(lengths); i++) {
        Kit thread = kit_at(kit, 0, 0, 0.4f * (float)i - 0.6f);
        kit_rod(thread, PAINT_SLATE, vec3(0, 0.6f, 0), vec3(0, -lengths[i], 0), 0.02f);
        kit_ball(kit_at(thread, 0, -lengths[i], 0), PAINT_OWN_GLOW, 0.11f);
        kit_ball(kit_at(thread, 0, -0.6f * lengths[i], 0), PAINT_OWN_GLOW, 0.06f);
    }
}

static bool is_in_the_way(const Slice *slice, Vec3 place) {
    bool is = false;
    ARRAY_EACH (pad, &slice->pads) {
        is |= scalar_abs(place.z - pad->position.z) < pad->width / 2 + CLEARANCE / 2 &&
              scalar_abs(place.y - pad->position.y) < CLEARANCE;
    }
    ARRAY_EACH (vent, &slice->vents) {
        is |= vec3_distance(place, vent->position) < vent->width / 2 + CLEARANCE;
    }
    return is;
}

// Whether there is rock on one side of that row and air on the other, for a metre each way.
static bool is_ledge(const Cave *cave, int column, int row, int to_air) {
    const int reach = 3;
    bool is = true;
    for (int aside = -reach; aside <= reach; aside += reach) {
        const float *cell = &cave->depths[row * SLICE_COLUMNS + column + aside];
        int step = to_air * reach * SLICE_COLUMNS;
        is = is && cell[step] <= 0 && cell[-step] > 0;
    }
    return is;
}

// Its looks follow from its column alone, so that painting rock elsewhere leaves it as it was.
static Sprout sprout_at(Vec3 root, bool hangs, int column) {
    Random random = {(uint32_t)column};
    float size = random_between(&random, 0.7f, 1.3f);
    int kind = hangs ? SPROUT_THREADS : random_below(&random, SPROUT_THREADS);
    return (Sprout){{SET_BACK, root.y, root.z}, size, (uint8_t)kind};
}

void grotto_sow(Grotto *out, const Slice *slice, const Cave *cave) {
    const int margin = 4;
    Random random = {(uint32_t)slice->seed + 1};
    out->count = 0;
    for (int column = margin; column < SLICE_COLUMNS - margin;
         column += 9 + random_below(&random, 14)) {
        for (int row = margin; row < SLICE_ROWS - margin && out->count < SPROUT_LIMIT; row++) {
            const float *cell = &cave->depths[row * SLICE_COLUMNS + column];
            int to_air = (cell[0] > 0) - (cell[SLICE_COLUMNS] > 0);
            Vec3 root = {0, SLICE_CELL * (float)(row + 1), SLICE_CELL * (float)column};
            if (to_air && is_ledge(cave, column, row, to_air) && !is_in_the_way(slice, root)) {
                out->items[out->count++] = sprout_at(root, to_air < 0, column);
            }
        }
    }
}

static bool is_by_a_prop(const Props *props, Vec3 place) {
    bool is = false;
    ARRAY_EACH (prop, props) {
        is |= vec3_distance(place, prop->position) < CLEARANCE;
    }
    return is;
}

void grotto_draw(Brush brush, const Grotto *grotto, const Props *props, Colour glow, Colour leaf) {
    static Mould *const moulds[] = {build_toadstools, build_crystals, build_threads};
    brush.shadowless = true;
    brush.wash = colour_faded(COLOUR(0x30305c), 0.35f);
    for (const Sprout *sprout = grotto->items; sprout < grotto->items + grotto->count; sprout++) {
        if (is_by_a_prop(props, sprout->root)) {
            continue;
        }
        bool hangs = sprout->kind == SPROUT_THREADS;
        float sway = sinf(0.9f * brush.clock + sprout->root.z);
        Colour colour = sprout->kind == SPROUT_CRYSTALS ? glow : leaf;
        Brush at = brush_scaled(brush_moved(brush, sprout->root), sprout->size);
        brush_draw(brush_turned(at, AXIS_X, hangs ? 0.05f * sway : 0), moulds[sprout->kind],
                   colour);
        glow_draw(at, vec3(0.4f, hangs ? -1.5f : 0.7f, 0), vec3(0, 0, 2.4f), 2.4f,
                  colour_faded(colour, 0.16f + 0.04f * sway));
    }
}
