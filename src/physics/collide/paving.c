#include "physics/collide/paving.h"

#include "physics/collide/pair.h"
#include "physics/collide/wheel.h"

#define COVERED 0.999f // of the area under a wheel; the rest is rounding
#define ENDLESS 1e4f   // m

static bool is_paving_for(const Presence *own, const Placed *piece) {
    const Form *form = &piece->form;
    return (piece->surface.flags & SURFACE_PAVING) && bounds_overlap(piece->bounds, own->reach) &&
           form->kind == BY_BOX && form->axes.x.x == 1 && form->axes.y.y == 1 &&
           are_solid_together((Sides){own->shapes.items, piece});
}

// Seen from above.
static float shared_area(Bounds a, Bounds b) {
    Vec3 size = vec3_sub(vec3_min(a.high, b.high), vec3_max(a.low, b.low));
    return size.x * size.z;
}

static const Placed *slab_under_hub(const Presence *own) {
    const Placed *highest = NULL;
    Vec3 hub = own->centre;
    ARRAY_EACH (piece, &own->scenery) {
        Bounds slab = piece->bounds;
        if (slab.high.y < hub.y && hub.x >= slab.low.x && hub.x <= slab.high.x &&
            hub.z >= slab.low.z && hub.z <= slab.high.z && is_paving_for(own, piece) &&
            (!highest || slab.high.y > highest->bounds.high.y)) {
            highest = piece;
        }
    }
    return highest;
}

const Placed *paving_under(const Presence *own, const Presence *still, Manifold *tread) {
    const Placed *slab = slab_under_hub(own);
    if (!slab) {
        return NULL;
    }
    float area = 0;
    ARRAY_EACH (piece, &own->scenery) {
        if (piece->bounds.high.y == slab->bounds.high.y && is_paving_for(own, piece)) {
            area += shared_area(piece->bounds, own->reach);
        }
    }
    Form floor = slab->form;
    floor.size.x = floor.size.z = ENDLESS;
    bool stands = area >= COVERED * shared_area(own->reach, own->reach) &&
                  wheel_on_face(own, &own->shapes.items->form, still, &floor, tread);
    return stands && tread->count > 0 ? slab : NULL;
}
