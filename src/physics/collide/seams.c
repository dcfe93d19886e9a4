// Where two boxes lie flush, something that slides along one meets the edge of the next. That
// edge is no obstacle if the shape is already held clear of the whole box by the surface that it
// is sliding on.
#include "physics/collide/pair.h"

#define ALIGNED 0.999995f // normals closer than this are the same

static float least_gap(const Grip *grip) {
    return scalar_min(scalar_min(grip->gaps[0], grip->gaps[1]),
                      scalar_min(grip->gaps[2], grip->gaps[3]));
}

// Whether the two belong to one surface: that of a compound, or of all that is not dynamic.
static bool are_siblings(const State *state, const Contact *a, const Contact *b) {
    if (a->other.holder == b->other.holder) {
        return a->shape == b->shape || a->other.shape == b->other.shape;
    }
    return a->shape == b->shape && !is_dynamic(state, a->other.holder) &&
           !is_dynamic(state, b->other.holder);
}

static float gap_along(const Finder *finder, int index, Vec3 direction) {
    Sides sides = finder->sides.items[index];
    if (!form_is_sheet(&sides.other->form)) {
        return forms_gap_along(&sides.own->form, &sides.other->form, direction);
    }
    uint32_t triangle = finder->contacts.items[index].triangle & ~GUARD_BIT;
    Form form = form_triangle(&sides.other->form, triangle);
    return forms_gap_along(&sides.own->form, &form, direction);
}

static bool is_hidden(const Finder *finder, int first, int index) {
    const Contact *contact = &finder->contacts.items[index];
    for (int i = first; i < finder->contacts.count; i++) {
        const Contact *floor = &finder->contacts.items[i];
        if (!are_siblings(finder->state, contact, floor) || (floor->triangle & GUARD_BIT) ||
            vec3_dot(contact->normal, floor->normal) > ALIGNED) {
            continue;
        }
        float height = least_gap(&finder->grips.items[i]);
        if (height < 2 * CONTACT_MARGIN && gap_along(finder, index, floor->normal) > height - LIP &&
            (least_gap(&finder->grips.items[index]) > height ||
             gap_along(finder, i, contact->normal) <
                 least_gap(&finder->grips.items[index]) - LIP)) {
            return true;
        }
    }
    return false;
}

void finder_drop_seams(Finder *finder, int first) {
    for (int i = finder->contacts.count - 1; i >= first; i--) {
        if (is_hidden(finder, first, i)) {
            ARRAY_REMOVE(&finder->contacts, i);
            ARRAY_REMOVE(&finder->grips, i);
            ARRAY_REMOVE(&finder->sides, i);
        }
    }
}
