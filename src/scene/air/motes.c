#include "scene/air/motes.h"

#include "game/input.h"

#define EXPOSURE 0.055f // seconds of its path that a mote shows, each way
#define MOTE_RADIUS 0.085f

enum {
    SHORTEST_LIFE = 120,
    FADE_TICKS = 24,
};

void motes_step(Motes *motes, const Air *air) {
    for (Mote *mote = motes->items; mote < motes->items + MOTE_COUNT; mote++) {
        mote->position = vec3_add_scaled(mote->position, mote->velocity, seconds_from_ticks(1));
        if (++mote->age > mote->life) {
            mote->age = mote->life ? 0 : FADE_TICKS; // the first are there at once
            mote->life = SHORTEST_LIFE + random_below(&motes->random, 2 * SHORTEST_LIFE);
            mote->position.y = random_between(&motes->random, 0, SLICE_HEIGHT);
            mote->position.z = random_between(&motes->random, 0, SLICE_WIDTH);
        }
        if (!slice_holds(mote->position, 0) || cave_depth(air_cave(air), mote->position) > 0) {
            mote->age = mote->life;
        }
        mote->velocity = air_velocity(air, mote->position);
    }
}

void glow_draw(Brush brush, Vec3 centre, Vec3 along, float half_width, Colour colour) {
    Vec3 facing = {-1, 0, 0};
    Mat3 axes = {along, facing, vec3_scale(vec3_cross(vec3_unit(along), facing), half_width)};
    brush.place = transform_mul(brush.place, (Transform){axes, centre});
    brush_tile(brush_on(brush, LAYER_BLOB), 2, 2, colour);
}

void motes_draw(Brush brush, const Motes *motes, float lag) {
    for (const Mote *mote = motes->items; mote < motes->items + MOTE_COUNT; mote++) {
        float shown = (float)int_min(int_min(mote->age, mote->life - mote->age), FADE_TICKS);
        float speed = vec3_length(mote->velocity);
        if (shown > 0) {
            glow_draw(brush, vec3_add_scaled(mote->position, mote->velocity, -lag),
                      vec3_scale(vec3_unit_or(mote->velocity, vec3_axis(2)),
                                 MOTE_RADIUS + speed * EXPOSURE),
                      MOTE_RADIUS,
                      colour_faded(COLOUR(0xfff6dc),
                                   shown / FADE_TICKS * scalar_min(0.35f + speed / 8, 0.8f)));
        }
    }
}
