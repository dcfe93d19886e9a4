#include "scene/yard/land.h"

#include "base/hash.h"
#include "base/random.h"
#include "scene/yard/plants.h"
#include "scene/yard/weather.h"

#include <math.h>

void land_draw_cloud(Brush brush, Vec3 position, float scale, Colour colour) {
    Vec3 away = vec3_sub(brush.stage->camera.target, brush.stage->camera.eye);
    brush.shadowless = true;
    brush = brush_turned(brush_moved(brush, position), AXIS_Y, atan2f(-away.x, -away.z));
    brush_draw(brush_scaled(brush, scale), plants_cloud, colour);
}

void land_draw_distance(Brush brush, const Yard *yard) {
    const Climate *climate = climate_of(yard->mood);
    const int hills = 26;
    const int clouds = 14;
    float scale = scalar_max(yard->island / 120, 1);
    Random random = {26};
    brush = brush_moved(brush, vec3(0, yard->paved.low.y, 0));
    brush.shadowless = true;
    for (int i = 0; i < hills; i++) {
        float angle = 2 * PI * (float)i / (float)hills + random_between(&random, 0, 0.1f);
        float distance = random_between(&random, 128, 160) * scale;
        Vec3 size = vec3_all(random_between(&random, 34, 50) * scale);
        size.y = random_between(&random, 15, 30) * scale;
        // Sunk to the shoulders, a dome meets the water at a gentle slope.
        float sunk = size.y * 0.5f + 1;
        Brush hill =
            brush_moved(brush, vec3(sinf(angle) * distance, -sunk, cosf(angle) * distance));
        brush_draw(brush_stretched(hill, size), plants_hill, climate->hills[i % 2]);
    }
    for (int i = 0; i < clouds && climate->clouds && !yard->cloudless; i++) {
        float angle = 2 * PI * ((float)i + random_between(&random, 0, 0.6f)) / (float)clouds;
        angle += brush.clock * 0.002f;
        float height = random_between(&random, 30, 85);
        Vec3 at = vec3_scale(vec3(sinf(angle) * 300, height, cosf(angle) * 300), scale);
        land_draw_cloud(brush, at, random_between(&random, 2.6f, 4.6f) * scale, climate->clouds);
    }
}

typedef struct {
    Vec3 centre, half; // of the hole in it
    float edge;
} Verge;

static void build_verge(Kit kit, const void *source) {
    const Verge *verge = source;
    Vec3 up = {0, 1, 0};
    for (int i = 0; i < 4; i++) {
        Vec3 sign = {i < 2 ? 1.0f : -1, 0, i % 3 ? -1.0f : 1};
        Vec3 inner = vec3_add(verge->centre, vec3_mul(verge->half, sign));
        kit_vertex(kit, PAINT_OWN_MATT, vec3(inner.x, 0, inner.z), up);
        kit_vertex(kit, PAINT_OWN_MATT, vec3_scale(sign, verge->edge), up);
    }
    for (uint32_t i = 0; i < 8; i += 2) {
        kit_quad(kit, i, i + 1, (i + 3) % 8, (i + 2) % 8);
    }
}

static void build_patch(Kit kit) {
    kit_disc(kit, PAINT_OWN_MATT, 1);
}

// With no joints to go by, the eye judges speed by patches that are a shade darker.
static void draw_bare_ground(Brush brush, const Yard *yard, Colour colour) {
    Vec3 centre = bounds_centre(yard->paved), half = bounds_half_size(yard->paved);
    brush_tile(brush_moved(brush, vec3(0, -0.02f, 0)), yard->island, yard->island,
               brush.stage->ground.grass);
    brush = brush_moved(brush, vec3(centre.x, 0, centre.z));
    brush_tile(brush, 2 * half.x, 2 * half.z, colour);
    Random random = {3};
    int patches = int_min(scalar_to_int(half.x * half.z / 5), 200);
    for (int i = 0; i < patches; i++) {
        Vec3 at = {random_between(&random, -1, 1) * (half.x - 1.5f), 0.002f, 0};
        at.z = random_between(&random, -1, 1) * (half.z - 1.5f);
        Vec3 size = {random_between(&random, 0.4f, 1.4f), 1, 0};
        size.z = size.x * random_between(&random, 0.6f, 1);
        brush_draw(brush_stretched(brush_on(brush_moved(brush, at), LAYER_DECAL), size),
                   build_patch, colour_shaded(colour, 0.93f));
    }
}

// Grass is dear to shade, so the middle of the yard, which fills most of the screen, is a piece
// of its own. The verge lies a hair lower, and reaches a little way under it.
static void draw_paving(Brush brush, const Yard *yard, Colour colour) {
    Vec3 centre = bounds_centre(yard->paved);
    Vec3 half = vec3_max(vec3_sub(bounds_half_size(yard->paved), vec3_all(4)), vec3_all(0));
    if (floor_layer(yard->floor) != LAYER_PAVING) {
        draw_bare_ground(brush, yard, colour);
        return;
    }
    brush_tile(brush_on(brush_moved(brush, vec3(centre.x, 0, centre.z)), LAYER_PAVING), 2 * half.x,
               2 * half.z, colour);
    Vec3 hole = vec3_max(vec3_sub(half, vec3_all(0.2f)), vec3_all(0));
    float edge = yard->island / 2;
    Verge verge = {centre, hole, edge};
    const Model *model =
        models_make(brush.models, hash_bytes(0, &verge, sizeof verge), build_verge, &verge);
    brush_model(brush_on(brush_moved(brush, vec3(0, -0.001f, 0)), LAYER_VERGE), model, colour);
}

static void draw_ground(Brush brush, const Yard *yard, const Climate *climate) {
    const float water_level = -1.3f;
    brush = brush_moved(brush, vec3(0, yard->paved.low.y, 0));
    brush.shadowless = true;
    draw_paving(brush, yard, yard->icy ? COLOUR_ICE : climate_floor(climate, yard->floor));
    // The bank and the water go round the island, not under it, so that nothing is drawn twice.
    float half = yard->island / 2;
    for (int i = 0; i < 4; i++) {
        Brush side = brush_turned(brush, AXIS_Y, (float)i * PI / 2);
        Brush bank = brush_moved(side, vec3(0, -GROUND_THICKNESS / 2, half));
        brush_tile(brush_turned(bank, AXIS_X, PI / 2), yard->island, GROUND_THICKNESS,
                   climate->earth);
        Vec3 middle = {STAGE_FAR / 2 - half, water_level, half + STAGE_FAR / 2};
        brush_tile(brush_moved(side, middle), STAGE_FAR, STAGE_FAR, climate->water);
    }
}

void land_draw(Brush brush, const Yard *yard) {
    const Climate *climate = climate_of(yard->mood);
    draw_ground(brush, yard, climate);
    land_draw_distance(brush, yard);
}
