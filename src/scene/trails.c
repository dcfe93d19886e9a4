#include "scene/trails.h"

#include "game/input.h"

#include <math.h>

#define PRINT_STEP 0.14f // metres; prints fall to left and right in turn, as the lugs do
#define PUFF_SECONDS 0.65f
#define SPARK_SECONDS 0.3f
#define GENTLE_IMPACT 12.0f // N·s: raises no dust

static Vec3 scatter(Trails *trails, float reach) {
    Vec3 offset;
    offset.x = random_between(&trails->random, -reach, reach);
    offset.y = random_between(&trails->random, 0, reach);
    offset.z = random_between(&trails->random, -reach, reach);
    return offset;
}

static void add_puff(Trails *trails, Puff puff) {
    puff.radius *= random_between(&trails->random, 0.6f, 1.2f);
    trails->puffs[trails->puffs_made++ % TRAIL_PUFFS] = puff;
}

void trails_add_smoke(Trails *trails, Vec3 position, Vec3 velocity, float radius, uint32_t tick) {
    add_puff(trails, (Puff){position, vec3_add(velocity, scatter(trails, 0.7f)), radius, tick});
}

static void add_prints(Trails *trails, Tread *tread, Footing floor, float width) {
    Vec3 way = vec3_sub(floor.point, tread->last);
    int count = scalar_to_int(vec3_length(way) / PRINT_STEP);
    if (!tread->marks || count > 12) {
        *tread = (Tread){floor.point, 1};
        return;
    }
    way = vec3_unit(way);
    Vec3 across = vec3_unit_or(vec3_cross(floor.normal, way), vec3_perpendicular(floor.normal));
    Quat turn = quat_from_mat3((Mat3){across, floor.normal, vec3_cross(across, floor.normal)});
    for (int i = 0; i < count; i++) {
        tread->last = vec3_add_scaled(tread->last, way, PRINT_STEP);
        Vec3 at =
            vec3_add_scaled(tread->last, across, width * (tread->marks++ % 2 ? 0.25f : -0.25f));
        trails->prints[trails->prints_made++ % TRAIL_PRINTS] = (Print){{at, turn}, width * 0.55f};
    }
}

void trails_roll(Trails *trails, Tread *tread, RollingWheel wheel, const Surfaces *surfaces,
                 uint32_t tick) {
    Footing floor = surfaces_below(surfaces, wheel.pose.position, wheel.radius * 1.5f);
    trails_roll_on(trails, tread, wheel, floor, tick);
}

void trails_roll_on(Trails *trails, Tread *tread, RollingWheel wheel, Footing floor,
                    uint32_t tick) {
    Vec3 axle = quat_rotate(wheel.pose.rotation, vec3(1, 0, 0));
    if (!floor.found || floor.distance * floor.normal.y > wheel.radius + 0.04f ||
        scalar_abs(axle.y) > 0.7f) {
        *tread = (Tread){0};
        return;
    }
    add_prints(trails, tread, floor, wheel.width);
    float speed = vec3_length(wheel.velocity);
    float fuss = speed + 3 * scalar_abs(scalar_abs(wheel.rim_speed) - speed);
    if (fuss > 2 && random_between(&trails->random, 0, 1) < scalar_min(fuss * 0.018f, 0.16f)) {
        Vec3 behind = vec3_add_scaled(floor.point, vec3_unit(wheel.velocity), -wheel.radius * 0.7f);
        trails_add_smoke(trails, behind, vec3(0, 0.35f, 0), scalar_min(0.1f + fuss * 0.015f, 0.22f),
                         tick);
    }
}

void trails_add_event(Trails *trails, const GameEvent *event) {
    int puffs = 0;
    int sparks = 0;
    if (event->kind == GAME_IMPACT && event->strength > GENTLE_IMPACT) {
        puffs = scalar_to_int(scalar_min(event->strength / GENTLE_IMPACT, 5));
        sparks = puffs > 3 ? 5 : 0;
    } else if (event->kind == GAME_LAUNCHED || event->kind == GAME_UNCOUPLED) {
        puffs = 8;
    } else if (event->kind == GAME_WELDED || event->kind == GAME_GRABBED) {
        sparks = 8;
    }
    for (int i = 0; i < puffs; i++) {
        add_puff(trails, (Puff){event->position, scatter(trails, 1.6f), 0.2f, event->tick});
    }
    for (int i = 0; i < sparks; i++) {
        add_puff(trails, (Puff){event->position, scatter(trails, 3.5f), 0.05f, event->tick, true});
    }
}

static void build_billow(Kit kit) {
    Paint dust = {COLOUR(0xfcefd6), FINISH_CLOUD};
    kit_ball(kit, dust, 0.9f);
    kit_ball(kit_at(kit, 0.8f, -0.2f, 0.1f), dust, 0.62f);
    kit_ball(kit_at(kit, -0.6f, -0.25f, 0.45f), dust, 0.55f);
}

static void draw_puff(Brush brush, const Puff *puff, float age) {
    float spent = age / (puff->spark ? SPARK_SECONDS : PUFF_SECONDS);
    if (puff->radius <= 0 || spent <= 0 || spent >= 1) {
        return;
    }
    Vec3 at = vec3_add_scaled(puff->position, puff->velocity, age * (1 - spent / 2));
    if (puff->spark) {
        brush_ball(brush_on(brush_moved(brush, at), LAYER_GLASS), puff->radius * (1 - spent),
                   COLOUR(0xffe27a));
    } else {
        brush.shadowless = true;
        brush = brush_turned(brush_moved(brush, at), AXIS_Y, puff->radius * 400);
        brush_draw(brush_scaled(brush, puff->radius * sinf(PI * sqrtf(spent))), build_billow, 0);
    }
}

void trails_draw(Brush brush, const Trails *trails, uint32_t tick, float lag, bool prints_only) {
    uint32_t count = trails->prints_made < TRAIL_PRINTS ? trails->prints_made : TRAIL_PRINTS;
    Brush ground = brush_on(brush_moved(brush, vec3(0, 0.006f, 0)), LAYER_DECAL);
    for (uint32_t age = 0; age < count; age++) {
        const Print *print = &trails->prints[(trails->prints_made - 1 - age) % TRAIL_PRINTS];
        float left = scalar_min(2 - 2 * (float)age / TRAIL_PRINTS, 1);
        brush_tile(brush_at(ground, print->pose), print->width, PRINT_STEP,
                   colour_faded(COLOUR(0x7a5632), 0.2f * left + 0.005f));
    }
    for (int i = 0; i < TRAIL_PUFFS && !prints_only; i++) {
        draw_puff(brush, &trails->puffs[i], seconds_from_ticks(tick - trails->puffs[i].born) - lag);
    }
}
