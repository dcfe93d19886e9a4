// The layout: which cells are air, and what the rest do to the flow beside them.
#include "base/hash.h"
#include "base/scalar.h"
#include "fluid/grid.h"

static bool is_outermost(Extent extent, int x, int y) {
    return x == 0 || y == 0 || x == extent.width - 1 || y == extent.height - 1;
}

static bool read_cell(const ByFluid *fluid, ByFluidCell *cell) {
    bool sound = (unsigned)cell->kind <= BY_FLUID_OUTFLOW && is_sound(cell->velocity) &&
                 is_between(cell->heat, -1, 1);
    for (int i = 0; i < BY_FLUID_DYES; i++) {
        sound = sound && is_between(cell->dyes[i], 0, 1);
    }
    float unit = fluid_speed_unit(fluid);
    cell->velocity.x = scalar_clamp(cell->velocity.x / unit, -FASTEST_FLOW, FASTEST_FLOW);
    cell->velocity.y = scalar_clamp(cell->velocity.y / unit, -FASTEST_FLOW, FASTEST_FLOW);
    return sound;
}

static int end_within(int from, int length, int most) {
    int64_t end = (int64_t)from + length;
    return end < 0 ? 0 : end > most ? most : (int)end;
}

bool by_fluid_paint(ByFluid *fluid, int x, int y, int width, int height, ByFluidCell cell) {
    if (!read_cell(fluid, &cell)) {
        return false;
    }
    Extent extent = fluid->extent;
    for (int row = int_max(y, 0); row < end_within(y, height, extent.height); row++) {
        for (int column = int_max(x, 0); column < end_within(x, width, extent.width); column++) {
            bool is_wall = cell.kind == BY_FLUID_AIR && is_outermost(extent, column, row);
            fluid->cells[row * extent.stride + column] =
                is_wall ? (ByFluidCell){BY_FLUID_SOLID} : cell;
        }
    }
    fluid->is_repainted = true;
    return true;
}

ByFluidCellKind by_fluid_kind(const ByFluid *fluid, int x, int y) {
    Extent extent = fluid->extent;
    bool is_on = x >= 0 && y >= 0 && x < extent.width && y < extent.height;
    return is_on ? fluid->cells[y * extent.stride + x].kind : BY_FLUID_SOLID;
}

void rules_apply(const Rules *rules, float *plane) {
    ARRAY_EACH (rule, rules) {
        plane[rule->at] = rule->offset + rule->scale * plane[rule->from];
    }
}

// ---- Surveying ----

static const ByFluidCell *cell_at(const ByFluid *fluid, int index) {
    static const ByFluidCell outside = {BY_FLUID_SOLID};
    return index >= 0 && index < fluid->extent.count ? &fluid->cells[index] : &outside;
}

static bool is_open(ByFluidCellKind a, ByFluidCellKind b) {
    return (a == BY_FLUID_AIR && (b == BY_FLUID_AIR || b == BY_FLUID_OUTFLOW)) ||
           (a == BY_FLUID_OUTFLOW && b == BY_FLUID_AIR);
}

// Marks the air from which an outflow can be reached.
static bool *find_vented(const ByFluid *fluid) {
    Extent extent = fluid->extent;
    bool *vented = memory_zeroed((size_t)extent.count, sizeof(bool));
    ARRAY(int) pending = {0};
    for (int i = 0; i < extent.count; i++) {
        if (fluid->cells[i].kind == BY_FLUID_OUTFLOW) {
            ARRAY_PUSH(&pending, i);
        }
    }
    while (pending.count > 0) {
        int from = pending.items[--pending.count];
        const int beside[] = {from - 1, from + 1, from - extent.stride, from + extent.stride};
        for (int i = 0; i < COUNT_OF(beside); i++) {
            if (cell_at(fluid, beside[i])->kind == BY_FLUID_AIR && !vented[beside[i]]) {
                vented[beside[i]] = true;
                ARRAY_PUSH(&pending, beside[i]);
            }
        }
    }
    ARRAY_FREE(&pending);
    return vented;
}

// The faces across one axis.
typedef struct {
    const ByFluid *fluid;
    const bool *vented;
    Field *field;
    int step, aside; // to the next cell along the axis, and across it
} Faces;

static float speed_of(const Faces *faces, const ByFluidCell *cell) {
    return faces->step == 1 ? cell->velocity.x : cell->velocity.y;
}

// Between air and what is not: nothing crosses it, unless from an inflow.
static void rule_shore(const Faces *faces, int face, int air, const ByFluidCell *other) {
    if (other->kind == BY_FLUID_INFLOW && faces->vented[air]) {
        ARRAY_PUSH(&faces->field->rules, (Rule){face, air, 0, speed_of(faces, other)});
    }
}

// A face with no air on either side matters only if the flow next to it looks at it. An outflow
// repeats that flow. A wall mirrors it, so that half way between them the air moves with the wall.
static void rule_buried(const Faces *faces, int face, const ByFluidCell *a, const ByFluidCell *b) {
    const float *open = faces->field->free;
    Rules *rules = &faces->field->rules;
    int aside = open[face - faces->aside] > 0 ? face - faces->aside : face + faces->aside;
    int along = open[face - faces->step] > 0 ? face - faces->step : face + faces->step;
    if (a->kind == BY_FLUID_OUTFLOW || b->kind == BY_FLUID_OUTFLOW) {
        if (open[aside] > 0 || open[along] > 0) {
            ARRAY_PUSH(rules, (Rule){face, open[aside] > 0 ? aside : along, 1, 0});
        }
    } else if (open[face - faces->aside] + open[face + faces->aside] == 1) {
        ARRAY_PUSH(rules, (Rule){face, aside, -1, speed_of(faces, a) + speed_of(faces, b)});
    }
}

static void rule_faces(const Faces *faces) {
    const ByFluid *fluid = faces->fluid;
    faces->field->rules.count = 0;
    for (int face = 0; face < fluid->extent.count; face++) {
        const ByFluidCell *a = cell_at(fluid, face - faces->step), *b = cell_at(fluid, face);
        if (a->kind == BY_FLUID_AIR) {
            rule_shore(faces, face, face - faces->step, b);
        } else if (b->kind == BY_FLUID_AIR) {
            rule_shore(faces, face, face, a);
        } else {
            rule_buried(faces, face, a, b);
        }
    }
}

static void rule_stuff(Field *field, int index, float value) {
    if (value != 0) {
        ARRAY_PUSH(&field->rules, (Rule){index, index, 0, value});
    }
}

static void rule_sources(ByFluid *fluid) {
    fluid->heat.rules.count = 0;
    for (int dye = 0; dye < BY_FLUID_DYES; dye++) {
        fluid->dyes[dye].rules.count = 0;
    }
    for (int i = 0; i < fluid->extent.count; i++) {
        const ByFluidCell *cell = &fluid->cells[i];
        if (cell->kind != BY_FLUID_INFLOW) {
            continue;
        }
        rule_stuff(&fluid->heat, i, cell->heat);
        for (int dye = 0; dye < BY_FLUID_DYES; dye++) {
            rule_stuff(&fluid->dyes[dye], i, cell->dyes[dye]);
        }
    }
}

static uint64_t hash_layout(const ByFluid *fluid) {
    const ByFluidDef *def = &fluid->def;
    const float numbers[] = {(float)def->width, (float)def->height, def->cell_size, def->viscosity,
                             def->drag,         def->buoyancy,      def->cooling};
    return hash_bytes(hash_bytes(0, numbers, sizeof numbers), fluid->cells,
                      (size_t)fluid->extent.count * sizeof(ByFluidCell));
}

static void survey(ByFluid *fluid) {
    int stride = fluid->extent.stride;
    for (int i = 0; i < fluid->extent.count; i++) {
        ByFluidCellKind kind = fluid->cells[i].kind;
        fluid->air[i] = kind == BY_FLUID_AIR;
        fluid->open_left[i] = is_open(kind, cell_at(fluid, i - 1)->kind);
        fluid->open_lower[i] = is_open(kind, cell_at(fluid, i - stride)->kind);
    }
    bool *vented = find_vented(fluid);
    rule_faces(&(Faces){fluid, vented, &fluid->u, 1, stride});
    rule_faces(&(Faces){fluid, vented, &fluid->v, stride, 1});
    memory_free(vented);
    rule_sources(fluid);
    pressure_survey(fluid);
    fluid->layout_hash = hash_layout(fluid);
    fluid->is_repainted = false;
}

void fluid_survey(const ByFluid *fluid) {
    if (fluid->is_repainted) {
        survey((ByFluid *)fluid); // all that it writes is a cache
    }
}
