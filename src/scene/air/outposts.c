#include "scene/air/outposts.h"

#include "base/hash.h"
#include "scene/air/motes.h"

#include <math.h>

#define DECK_FRONT (-1.4f) // just before the rock's face
#define DECK_BACK 4.2f
#define STREET 2.9f // where the houses stand, well behind whatever lands
#define HOUSE_PITCH 2.1f
#define WARNING_SECONDS 1.5f // for which a vent flashes before it blows
#define BACKGROUND_WASH colour_faded(COLOUR(0x30305c), 0.3f) // on what cannot be hit
#define HOUSE_WASH colour_faded(COLOUR(0x2a2a54), 0.55f)
#define BEHIND_THE_LANDER colour_faded(COLOUR(0x24244c), 0.74f) // so that it stands out
#define LANDER_ROOM 1.7f // metres each side of a pad's middle
#define COLOUR_LAMP COLOUR(0xffd873)
#define PAINT_WINDOW ((Paint){COLOUR_LAMP, FINISH_GLOW, false})

// ---- Models. Each faces −X ----

static void build_deck(Kit kit, Vec3 size) {
    kit_box(kit_at(kit, (DECK_FRONT + DECK_BACK) / 2, -size.y / 2, 0), PAINT_SLATE, size, 0.08f);
    int stripes = (int)(size.z / 0.6f) | 1;
    for (int i = 0; i < stripes; i++) {
        float pitch = (size.z - 0.2f) / (float)stripes;
        kit_box(kit_at(kit, DECK_FRONT, -0.22f, pitch * ((float)i - (float)(stripes - 1) / 2)),
                i % 2 ? PAINT_INK : PAINT_YELLOW, vec3(0.08f, 0.26f, pitch), 0);
    }
    kit_ring(kit_at(kit, 0, 0.01f, 0), PAINT_CREAM, 0.75f, 0.95f, 0.02f, 0);
}

static void add_window(Kit kit, float radius) {
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_CREAM, radius + 0.07f, 0.16f);
    kit_cylinder(kit_along(kit, AXIS_X), PAINT_WINDOW, radius, 0.2f);
}

static void build_dome(Kit kit) {
    static const Vec2 dome[] = {{0, 0},         {0.95f, 0},    {0.95f, 0.25f},
                                {0.78f, 0.62f}, {0.45f, 0.9f}, {0, 1}};
    kit_cylinder(kit_at(kit, 0, 0.45f, 0), PAINT_CREAM, 0.9f, 0.9f);
    kit_lathe(kit_at(kit, 0, 0.9f, 0), PAINT_OWN, dome, COUNT_OF(dome), 14, 0);
    kit_box(kit_at(kit, -0.85f, 0.36f, 0), PAINT_WINDOW, vec3(0.2f, 0.66f, 0.42f), 0.06f);
    add_window(kit_at(kit, -0.82f, 1.35f, 0), 0.15f);
    kit_rod(kit, PAINT_STEEL, vec3(0, 1.8f, 0), vec3(0, 2.4f, 0), 0.035f);
    kit_ball(kit_at(kit, 0, 2.4f, 0), PAINT_LIGHT, 0.09f);
}

static void build_tower(Kit kit) {
    kit_cone(kit_at(kit, 0, 0.95f, 0), PAINT_CREAM, 0.68f, 0.55f, 1.9f);
    kit_cone(kit_at(kit, 0, 2.35f, 0), PAINT_OWN, 0.85f, 0.04f, 0.95f);
    add_window(kit_at(kit, -0.6f, 0.6f, 0), 0.17f);
    add_window(kit_at(kit, -0.54f, 1.35f, 0), 0.17f);
}

static void build_cottage(Kit kit) {
    static const Vec2 gable[] = {{-1, 0}, {1, 0}, {0, 0.8f}};
    kit_box(kit_at(kit, 0, 0.6f, 0), PAINT_CREAM, vec3(1.4f, 1.2f, 1.6f), 0.07f);
    kit_prism(kit_at(kit, 0, 1.2f, 0), PAINT_OWN, gable, COUNT_OF(gable), 1.6f, 0.05f);
    kit_box(kit_at(kit, 0, 1.8f, 0.5f), PAINT_SLATE, vec3(0.26f, 0.6f, 0.26f), 0.03f);
    kit_box(kit_at(kit, -0.7f, 0.42f, -0.36f), PAINT_OWN, vec3(0.1f, 0.8f, 0.44f), 0.03f);
    add_window(kit_at(kit, -0.68f, 0.7f, 0.34f), 0.2f);
}

static void build_tank(Kit kit) {
    kit_cylinder(kit_at(kit, 0, 0.3f, 0), PAINT_SLATE, 0.55f, 0.6f);
    kit_ball(kit_at(kit, 0, 1.25f, 0), PAINT_ORANGE, 0.88f);
    kit_cylinder(kit_at(kit, 0, 1.25f, 0), PAINT_CREAM, 0.9f, 0.3f);
    kit_box(kit_at(kit, -0.88f, 1.25f, 0), PAINT_LIGHT, vec3(0.1f, 0.16f, 0.5f), 0.02f);
}

static void build_pillar_box(Kit kit) {
    kit_cylinder(kit_at(kit, 0, 0.45f, 0), PAINT_RED, 0.27f, 0.9f);
    kit_ball(kit_at(kit, 0, 0.88f, 0), PAINT_RED, 0.29f);
    kit_box(kit_at(kit, -0.25f, 0.72f, 0), PAINT_INK, vec3(0.08f, 0.07f, 0.3f), 0);
    kit_box(kit_at(kit, -0.25f, 0.45f, 0), PAINT_CREAM, vec3(0.06f, 0.2f, 0.22f), 0);
}

static void build_colonist(Kit kit) {
    kit_cone(kit_at(kit, 0, 0.26f, 0), PAINT_OWN, 0.2f, 0.14f, 0.52f);
    kit_ball(kit_at(kit, 0, 0.68f, 0), PAINT_CREAM, 0.2f);
    kit_ball(kit_at(kit, -0.1f, 0.68f, 0), PAINT_INK, 0.13f);
    kit_rod(kit, PAINT_OWN, vec3(0, 0.42f, 0.12f), vec3(0, 0.72f, 0.34f), 0.05f);
}

static void build_envelope(Kit kit) {
    Paint paper = {COLOUR_CREAM, FINISH_GLOW, false};
    kit_box(kit, paper, vec3(0.08f, 0.8f, 1.2f), 0.03f);
    kit_rod(kit, PAINT_RED, vec3(-0.05f, 0.36f, -0.56f), vec3(-0.05f, -0.06f, 0), 0.04f);
    kit_rod(kit, PAINT_RED, vec3(-0.05f, 0.36f, 0.56f), vec3(-0.05f, -0.06f, 0), 0.04f);
}

static void build_lamp(Kit kit) {
    kit_ball(kit, PAINT_OWN_GLOW, 0.14f);
}

// A row of nozzles that blow along +Y. It lies behind the plane, as nothing can hit it.
static void build_vent(Kit kit, Vec3 size) {
    kit_box(kit_at(kit, 0, -0.55f, 0), PAINT_SLATE, vec3(0.9f, 0.4f, size.z + 0.3f), 0.08f);
    int count = int_max((int)size.z, 1);
    for (int i = 0; i < count; i++) {
        Kit nozzle = kit_at(kit, 0, -0.2f, size.z * (((float)i + 0.5f) / (float)count - 0.5f));
        kit_cone(nozzle, PAINT_STEEL, 0.26f, 0.42f, 0.4f);
        kit_cylinder(kit_at(nozzle, 0, 0.22f, 0), PAINT_OWN_GLOW, 0.43f, 0.1f);
    }
}

// ---- Pads ----

static void draw_lamp(Brush brush, Vec3 place, Colour colour, float brightness) {
    brush_draw(brush_moved(brush, place), build_lamp,
               colour_mix(COLOUR_SLATE, colour, 0.4f + 0.6f * brightness));
    glow_draw(brush, vec3_add(place, vec3(-0.2f, 0, 0)), vec3(0, 0, 0.5f), 0.5f,
              colour_faded(colour, 0.35f * brightness));
}

// No two are alike, as each follows from its pad's name.
static void draw_colony(Brush brush, const Pad *pad, PadLook look) {
    static Mould *const houses[] = {build_dome, build_tower, build_cottage};
    static const Colour roofs[] = {COLOUR_TEAL, COLOUR_RED, COLOUR_YELLOW, COLOUR(0x7c74ff),
                                   COLOUR_ORANGE};
    brush.wash = BACKGROUND_WASH;
    int style = (int)(hash_bytes(0, pad->id, strlen(pad->id)) % 15);
    int count = int_max((int)(pad->width / HOUSE_PITCH + 0.2f), 1);
    for (int i = 0; i < count; i++) {
        float along = pad->width * (((float)i + 0.5f) / (float)count - 0.5f);
        Brush house = brush_moved(brush, vec3(STREET, 0, along));
        house.wash = scalar_abs(along) < LANDER_ROOM ? BEHIND_THE_LANDER : HOUSE_WASH;
        brush_draw(house,
                   pad->refuels && i == 0 ? build_tank : houses[(style + i) % COUNT_OF(houses)],
                   roofs[(style + 2 * i) % COUNT_OF(roofs)]);
        float hop = look == PAD_SERVED ? 0.45f : look == PAD_WAITING ? 0.08f : 0;
        hop *= scalar_abs(sinf(5 * brush.clock + (float)i));
        if (scalar_abs(along - 0.7f) > LANDER_ROOM || look == PAD_SERVED) {
            brush_draw(brush_moved(brush, vec3(1.6f, hop, along - 0.7f)), build_colonist,
                       roofs[(style + i + 1) % COUNT_OF(roofs)]);
        }
    }
    brush_draw(brush_moved(brush, vec3(1.5f, 0, pad->width / 2 - 0.35f)), build_pillar_box, 0);
}

void outposts_draw_pad(Brush brush, const Pad *pad, PadLook look) {
    brush = brush_moved(brush, pad->position);
    brush_sized(brush, build_deck, vec3(DECK_BACK - DECK_FRONT, PAD_THICKNESS, pad->width), 0);
    draw_colony(brush, pad, look);
    Colour colour = look == PAD_WAITING  ? COLOUR(0x5dffa0)
                    : look == PAD_SERVED ? COLOUR_LAMP
                                         : COLOUR_READS;
    for (int i = -2; i <= 2; i++) {
        // Those of the pad that waits run in towards its middle.
        float pulse = 0.6f + 0.4f * cosf(5 * brush.clock + 1.5f * scalar_abs((float)i));
        draw_lamp(brush, vec3(DECK_FRONT, -0.55f, (pad->width / 4 - 0.15f) * (float)i), colour,
                  look == PAD_WAITING ? pulse : 0.6f);
    }
    if (look == PAD_WAITING) {
        brush_haze(brush, vec3(2, 3, pad->width), colour_faded(colour, 0.2f));
        brush_draw(brush_moved(brush, vec3(STREET, 3.7f + 0.15f * sinf(2 * brush.clock), 0)),
                   build_envelope, 0);
    }
}

// ---- Vents ----

void outposts_draw_vent(Brush brush, const Vent *vent, VentState state) {
    Colour colour = vent->heat > 0 ? COLOUR(0xff9a3c) : vent->heat < 0 ? COLOUR_ICE : COLOUR_READS;
    brush.wash = BACKGROUND_WASH;
    bool warns = state.wait > 0 && state.wait < WARNING_SECONDS;
    float brightness = warns ? (float)((int)(state.wait * 4) % 2) : state.strength;
    colour = warns ? COLOUR(0xff5040) : colour;
    brush = brush_turned(brush_moved(brush, vec3_add(vent->position, vec3(0.9f, 0, 0))), AXIS_X,
                         atan2f(state.direction.z, state.direction.y));
    brush_sized(brush, build_vent, vec3(1, 1, vent->width),
                colour_mix(COLOUR_INK, colour, brightness));
    glow_draw(brush, vec3(-0.6f, 0.3f, 0), vec3(0, 0, vent->width / 2 + 0.6f), 0.9f,
              colour_faded(colour, 0.3f * brightness));
}

void outposts_draw(Brush brush, const Slice *slice) {
    ARRAY_EACH (pad, &slice->pads) {
        outposts_draw_pad(brush, pad, PAD_IDLE);
    }
    ARRAY_EACH (vent, &slice->vents) {
        float angle = vent->angle * RADIANS_PER_DEGREE;
        outposts_draw_vent(brush, vent, (VentState){vec3(0, sinf(angle), cosf(angle)), 1});
    }
}
