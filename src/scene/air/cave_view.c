#include "scene/air/cave_view.h"

#include "scene/air/outposts.h"
#include "scene/workshop.h"

#include <math.h>

#define BLAST_SECONDS 1.6f
#define FULL_BURN 120.0f // newtons that light the rock fully

enum {
    SPARKS = 26,
    LETTERS = 14, // that a crash scatters
};

// The distance is always dark, so that the dyes glow against it.
static CavernColours colours_of(Mood mood) {
    static const uint32_t colours[][6] = {
        [MOOD_DAY] = {0xd2a878, 0x8fd05a, 0x0e2a44, 0x1f7488, 0x2fc4c8, 0xdcfff0},
        [MOOD_DUSK] = {0xd99a80, 0xffd08a, 0x221a4c, 0x94466c, 0x6c8cff, 0xd8f0ff},
        [MOOD_ICE] = {0x8fbce8, 0xffffff, 0x0c1840, 0x24548c, 0x30d8d0, 0xe4fff8},
        [MOOD_FOG] = {0xa8b0ac, 0xa8cc88, 0x1c2830, 0x506870, 0x88b8c0, 0xffffff},
        [MOOD_AUTUMN] = {0xc08c64, 0xf4a034, 0x201830, 0x6c3c3c, 0x38c0b0, 0xf0ffe0},
        [MOOD_DESERT] = {0xe8905c, 0xffdc98, 0x281434, 0x843c40, 0x48b0e8, 0xfff4d8},
        [MOOD_NIGHT] = {0x8c84c8, 0x68f0c0, 0x080a24, 0x28286c, 0xc050f0, 0xffd8f8},
        [MOOD_STORM] = {0x98a4b8, 0x88c890, 0x0c1424, 0x2c4860, 0x4890ff, 0xe0f8ff},
        [MOOD_MOON] = {0xb0b0c0, 0xf0f0f8, 0x04040c, 0x1c2040, 0x58e088, 0xe8ffe0},
    };
    const uint32_t *row = colours[mood];
    return (CavernColours){COLOUR(row[0]), COLOUR(row[1]), COLOUR(row[2]),
                           COLOUR(row[3]), COLOUR(row[4]), COLOUR(row[5])};
}

static CavernSheet *open_cavern(Scene *scene, Brush brush, const Slice *slice,
                                const Layout *layout) {
    Stage *stage = brush.stage;
    const RockMap *map = rock_maps_find(&scene->rock_maps, slice);
    CavernSheet *sheet = rock_maps_new_sheet(&scene->rock_maps);
    CavernColours colours = colours_of(layout->mood);
    sheet->cavern = (Cavern){map->rock, map->sketch, map->key, colours};
    stage->cavern = &sheet->cavern;
    stage->weather = (Weather){{-0.62f, 0.66f, -0.42f},
                               COLOUR(0xfff1d8),
                               COLOUR(0xd0dcff),
                               COLOUR(0xe0c8c0),
                               .horizon = sheet->cavern.colours.low_sky};
    grotto_draw(brush, &map->grotto, &layout->props, colours.thin_wind, colours.crust);
    return sheet;
}

static void copy_dyes(CavernSheet *sheet, const ByFluid *fluid) {
    for (int dye = 0; dye < CAVERN_DYES; dye++) {
        int stride = 0;
        const float *row = by_fluid_dye(fluid, dye, &stride);
        if (!row) {
            return;
        }
        for (int y = 0; y < CAVERN_ROWS; y++, row += stride) {
            for (int x = 0; x < CAVERN_COLUMNS; x++) {
                sheet->dyes[y * CAVERN_COLUMNS + x].roots[dye] =
                    (uint8_t)(255 * scalar_sqrt(scalar_clamp(row[x], 0, 1)));
            }
        }
    }
    sheet->cavern.dyes = sheet->dyes;
}

// With no challenge, as at the start.
static PadLook look_of(const Level *level, const Challenge *challenge, const Pad *pad) {
    PadLook look = PAD_IDLE;
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        GoalStatus goal = challenge ? challenge_goal(challenge, i) : (GoalStatus){0};
        if (objective->type == OBJECTIVE_LANDED && !objective->fails && !goal.locked &&
            text_equal(objective->pad, pad->id) && look != PAD_WAITING) {
            look = goal.done ? PAD_SERVED : PAD_WAITING;
        }
    }
    return look;
}

// The fireball is dye. This is its flash, its sparks, and the post.
static void draw_blast(Brush brush, Vec3 centre, float seconds, bool gently) {
    float left = 1 - seconds / BLAST_SECONDS, spread = 1 - expf(-3.5f * seconds);
    centre.x = -1.5f;
    for (int i = 0; i < SPARKS + LETTERS; i++) {
        float angle = 2.4f * (float)i, reach = 3 + (float)(i * 5 % 7);
        Vec3 way = {0, sinf(angle), cosf(angle)};
        Vec3 place = vec3_add_scaled(centre, way, reach * spread);
        place.y -= seconds * seconds;
        if (i < SPARKS) {
            glow_draw(brush, place, vec3_scale(way, 0.15f + 0.9f * (1 - spread)), 0.12f,
                      colour_faded(COLOUR_YELLOW, left));
        } else {
            Brush letter = brush_turned(brush_moved(brush, place), AXIS_X, angle + 6 * seconds);
            brush_box(letter, vec3_scale(vec3(0.04f, 0.34f, 0.5f), scalar_min(4 * left, 1)),
                      COLOUR_CREAM);
        }
    }
    if (!gently) {
        float radius = 2 + 6 * spread;
        glow_draw(brush, centre, vec3(0, 0, radius), radius,
                  colour_faded(COLOUR(0xfff0c0), expf(-8 * seconds)));
    }
}

static void draw_flight(Brush brush, Cavern *cavern, const CaveView *view, bool gently) {
    FlightStatus flight = challenge_flight(view->challenge);
    cavern->lamp = vec3_add(flight.position, vec3(0, -1.5f, 0));
    cavern->lamp_strength = 0.6f * scalar_min(flight.burn / FULL_BURN, 1);
    float seconds = scalar_max(seconds_from_ticks(flight.crash_age) - view->lag, 0);
    if (flight.crashed && seconds < BLAST_SECONDS) {
        cavern->lamp = flight.crash_position;
        cavern->lamp_strength = (gently ? 1.0f : 3) * (1 - seconds / BLAST_SECONDS);
        draw_blast(brush, flight.crash_position, seconds, gently);
    }
}

void cave_view_draw(Scene *scene, Stage *stage, const CaveView *view) {
    const Level *level = challenge_level(view->challenge);
    const Slice *slice = air_slice(view->air);
    Brush brush = scene_brush(scene, stage);
    CavernSheet *sheet = open_cavern(scene, brush, slice, &level->layout);
    copy_dyes(sheet, air_fluid(view->air));
    ARRAY_EACH (pad, &slice->pads) {
        outposts_draw_pad(brush, pad, look_of(level, view->challenge, pad));
    }
    for (int i = 0; i < slice->vents.count; i++) {
        outposts_draw_vent(brush, &slice->vents.items[i], air_vent(view->air, i));
    }
    motes_draw(brush, view->motes, view->lag);
    if (challenge_machine(view->challenge) && !view->is_scrubbed) {
        draw_flight(brush, &sheet->cavern, view, scene->reduced_motion);
    }
}

void cave_view_draw_still(Scene *scene, Brush brush, const Level *level) {
    Slice slice = level->layout.slice;
    open_cavern(scene, brush, &slice, &level->layout);
    ARRAY_EACH (pad, &slice.pads) {
        outposts_draw_pad(brush, pad, look_of(level, NULL, pad));
    }
    slice.pads.count = 0;
    outposts_draw(brush, &slice);
}
