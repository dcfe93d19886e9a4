// Reading the air, and blowing into it.
#include "base/scalar.h"
#include "fluid/grid.h"

// `x` and `y` count from the plane's first value, and are on the grid or within a cell of it.
static float interpolated(const ByFluid *fluid, const float *plane, float x, float y) {
    float left = scalar_floor(x), low = scalar_floor(y), across = x - left, up = y - low;
    int stride = fluid->extent.stride;
    const float *corner = &plane[(int)low * stride + (int)left];
    float lower = corner[0] + across * (corner[1] - corner[0]);
    float upper = corner[stride] + across * (corner[stride + 1] - corner[stride]);
    return lower + up * (upper - lower);
}

// Turns metres into cells. False in rock, or off the grid.
static bool find_place(const ByFluid *fluid, ByFluidVec *place) {
    place->x /= fluid->def.cell_size;
    place->y /= fluid->def.cell_size;
    return is_between(place->x, 0, (float)fluid->def.width) &&
           is_between(place->y, 0, (float)fluid->def.height) &&
           by_fluid_kind(fluid, (int)place->x, (int)place->y) != BY_FLUID_SOLID;
}

ByFluidVec by_fluid_velocity(const ByFluid *fluid, ByFluidVec place) {
    if (!find_place(fluid, &place)) {
        return (ByFluidVec){0};
    }
    float unit = fluid_speed_unit(fluid);
    return (ByFluidVec){unit * interpolated(fluid, fluid->u.values, place.x, place.y - 0.5f),
                        unit * interpolated(fluid, fluid->v.values, place.x - 0.5f, place.y)};
}

float by_fluid_heat(const ByFluid *fluid, ByFluidVec place) {
    return find_place(fluid, &place)
               ? interpolated(fluid, fluid->heat.values, place.x - 0.5f, place.y - 0.5f)
               : 0;
}

// ---- Puffs ----

// The values of one plane that a puff may reach. Lengths count from the plane's first value.
typedef struct {
    float x, y, radius;
    int left, right, low, high;
} Disc;

static int cell_within(float place, int count) {
    return (int)scalar_clamp(place, 0, (float)count);
}

static Disc disc_of(const ByFluid *fluid, const ByFluidPuff *puff, float x_shift, float y_shift) {
    float size = fluid->def.cell_size, radius = scalar_clamp(puff->radius / size, 1, 1e6f);
    float x = puff->centre.x / size - x_shift, y = puff->centre.y / size - y_shift;
    int width = fluid->def.width, height = fluid->def.height;
    return (Disc){x,
                  y,
                  radius,
                  cell_within(x - radius, width),
                  cell_within(x + radius + 1, width),
                  cell_within(y - radius, height),
                  cell_within(y + radius + 1, height)};
}

static float weight_at(const ByFluid *fluid, const Field *field, const Disc *disc, int x, int y) {
    float across = (float)x - disc->x, up = (float)y - disc->y;
    float left = 1 - (across * across + up * up) / (disc->radius * disc->radius);
    return left > 0 ? left * field->free[y * fluid->extent.stride + x] : 0;
}

static float total_weight(const ByFluid *fluid, const Field *field, const Disc *disc) {
    float total = 0;
    for (int y = disc->low; y < disc->high; y++) {
        for (int x = disc->left; x < disc->right; x++) {
            total += weight_at(fluid, field, disc, x, y);
        }
    }
    return total;
}

// At full weight, a value gains `added` and goes `grip` of the way to `target`.
typedef struct {
    float added, target, grip;
    float least;
} Change;

static void change_field(const ByFluid *fluid, const Field *field, const Disc *disc,
                         Change change) {
    for (int y = disc->low; y < disc->high; y++) {
        for (int x = disc->left; x < disc->right; x++) {
            float weight = weight_at(fluid, field, disc, x, y);
            float *value = &field->values[y * fluid->extent.stride + x];
            if (weight > 0) {
                float gain = change.added + change.grip * (change.target - *value);
                *value = scalar_clamp(*value + weight * gain, change.least, 1);
            }
        }
    }
}

static void blow(const ByFluid *fluid, const Field *field, Disc disc, float target, float grip,
                 float push) {
    float unit = fluid_speed_unit(fluid), size = fluid->def.cell_size;
    float total = push != 0 ? total_weight(fluid, field, &disc) : 0;
    float added = total > 1e-3f ? push / (unit * size * size * total) : 0;
    change_field(fluid, field, &disc, (Change){added, target / unit, grip, -FASTEST_FLOW});
}

bool by_fluid_puff(ByFluid *fluid, const ByFluidPuff *puff) {
    bool sound = is_sound(puff->centre) && is_sound(puff->velocity) && is_sound(puff->push) &&
                 is_between(puff->radius, 0, 1e9f) && is_between(puff->grip, 0, 1) &&
                 is_between(puff->heat, -1e9f, 1e9f);
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        sound = sound && is_between(puff->dyes[i], -1e9f, 1e9f);
    }
    if (!sound) {
        return false;
    }
    fluid_survey(fluid);
    blow(fluid, &fluid->u, disc_of(fluid, puff, 0, 0.5f), puff->velocity.x, puff->grip,
         puff->push.x);
    blow(fluid, &fluid->v, disc_of(fluid, puff, 0.5f, 0), puff->velocity.y, puff->grip,
         puff->push.y);
    Disc cells = disc_of(fluid, puff, 0.5f, 0.5f);
    if (puff->heat != 0 && fluid->def.buoyancy != 0) {
        change_field(fluid, &fluid->heat, &cells, (Change){puff->heat, .least = -1});
    }
    for (int i = 0; i < BY_FLUID_DYES && !fluid->def.without_dyes; i++) {
        if (puff->dyes[i] != 0) {
            change_field(fluid, &fluid->dyes[i], &cells, (Change){puff->dyes[i]});
        }
    }
    return true;
}

// ---- Whole planes ----

const float *by_fluid_dye(const ByFluid *fluid, int dye, int *stride) {
    *stride = fluid->extent.stride;
    return dye >= 0 && dye < BY_FLUID_DYES ? fluid->dyes[dye].values : NULL;
}

void by_fluid_clear_dye(ByFluid *fluid, int dye) {
    if (dye >= 0 && dye < BY_FLUID_DYES && !fluid->def.without_dyes) {
        memset(fluid->dyes[dye].values, 0, (size_t)fluid->extent.count * sizeof(float));
    }
}

void by_fluid_clear_dyes(ByFluid *fluid) {
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        by_fluid_clear_dye(fluid, i);
    }
}

float by_fluid_divergence(const ByFluid *fluid) {
    fluid_survey(fluid);
    fluid->kernel->find_inflow(fluid, 0);
    const float *inflow = fluid->levels.items[0].wanted;
    double squares = 0, cells = 0;
    for (int i = 0; i < fluid->extent.count; i++) {
        squares += (double)inflow[i] * inflow[i];
        cells += fluid->air[i];
    }
    return cells > 0 ? BY_FLUID_STEPS_PER_SECOND * scalar_sqrt((float)(squares / cells)) : 0;
}
