#include "physics/collide/search.h"

#include "physics/geometry/distance.h"
#include "physics/geometry/ray.h"
#include "physics/geometry/separation.h"

#define SWEEP_TOLERANCE 1e-4f // m

typedef struct {
    Space *space;
    const State *state;
    const Probe *probe;
    const Sieve *sieve;
    FormVisitor *visit;
    void *context;
    uint32_t chunk;
    const Placed *sheet;
} Search;

static void visit_triangle(void *context, uint32_t index) {
    const Search *search = context;
    Form triangle = form_triangle(&search->sheet->form, index);
    if (!vec3_is_zero(triangle.size) && probe_meets(search->probe, form_bounds(&triangle))) {
        search->visit(search->context, search->sheet, &triangle);
    }
}

static void visit_placed(Search *search, const Placed *placed) {
    const Surface *surface = &placed->surface;
    const Sieve *sieve = search->sieve;
    if ((surface->layers & sieve->filter.ignores) || (surface->ignores & sieve->layers) ||
        ((surface->flags & SURFACE_SENSOR) && !sieve->filter.sensors) ||
        !probe_meets(search->probe, placed->bounds)) {
        return;
    }
    if (form_is_sheet(&placed->form)) {
        search->sheet = placed;
        form_search(&placed->form, search->probe, visit_triangle, search);
    } else {
        search->visit(search->context, placed, &placed->form);
    }
}

static void visit_body(void *context, uint32_t index) {
    Search *search = context;
    if (search->sieve->skips_dynamic &&
        (search->space->bodies.items[index].traits & TRAIT_DYNAMIC)) {
        return;
    }
    const ByFilter *filter = &search->sieve->filter;
    const Body *body = body_at(search->state, index);
    if ((filter->ignore_body.index == index &&
         filter->ignore_body.generation == body->generation) ||
        (body->group && body->group == filter->ignore_group)) {
        return;
    }
    const PlacedList *shapes = space_shapes(search->space, index);
    ARRAY_EACH (shape, shapes) {
        visit_placed(search, shape);
    }
}

// Most scenery is unturned boxes, which can be passed over without being placed.
static bool is_plainly_missed(const Probe *probe, const Scenery *scenery, uint32_t index) {
    const SceneryPiece *piece = &scenery->pieces[index];
    Quat turn = piece->pose.rotation;
    return turn.x == 0 && turn.y == 0 && turn.z == 0 &&
           surface_kind(&scenery->surfaces[piece->surface]) == BY_BOX &&
           !probe_meets(probe, bounds_around(piece->pose.position, piece->size));
}

static void visit_piece(void *context, uint32_t index) {
    Search *search = context;
    if (is_plainly_missed(search->probe, scenery_at(search->state, search->chunk), index)) {
        return;
    }
    Placed placed = space_place_scenery(search->state, (Piece){search->chunk, index});
    visit_placed(search, &placed);
}

static void visit_chunk(void *context, uint32_t chunk) {
    Search *search = context;
    search->chunk = chunk;
    bvh_search(&scenery_at(search->state, chunk)->bvh, search->probe, visit_piece, search);
}

void space_search(Space *space, const State *state, const Probe *probe, const Sieve *sieve,
                  FormVisitor *visit, void *context) {
    Search search = {space, state, probe, sieve, visit, context};
    box_tree_search(&space->chunks, probe, visit_chunk, &search);
    box_tree_search(&space->fixed, probe, visit_body, &search);
    box_tree_search(&space->moving, probe, visit_body, &search);
}

typedef struct {
    Probe probe;
    Vec3 origin;
    const Form *form;
    float reach, gap;
    Strike best;
} Cast;

static void offer_strike(Cast *cast, Strike strike) {
    const Strike *best = &cast->best;
    if (strike.distance > cast->reach) {
        return;
    }
    if (!best->hit || strike.distance < best->distance ||
        (strike.distance == best->distance && pieces_compare(strike.piece, best->piece) < 0)) {
        cast->best = strike;
        cast->probe.reach = strike.distance;
    }
}

static void cast_ray(void *context, const Placed *placed, const Form *form) {
    Cast *cast = context;
    RayHit hit = form_ray(form, cast->origin, cast->probe.direction);
    if (hit.hit) {
        Vec3 point = vec3_add_scaled(cast->origin, cast->probe.direction, hit.distance);
        offer_strike(cast, (Strike){true, hit.distance, point, hit.normal, placed->piece});
    }
}

Strike space_ray(Space *space, const State *state, Vec3 origin, Vec3 direction, float reach,
                 const Sieve *sieve) {
    Cast cast = {probe_make((Bounds){origin, origin}, direction, reach), origin, .reach = reach};
    space_search(space, state, &cast.probe, sieve, cast_ray, &cast);
    return cast.best;
}

static void cast_form(void *context, const Placed *placed, const Form *form) {
    Cast *cast = context;
    Vec3 direction = cast->probe.direction;
    Form fixed = *form, sliding = *cast->form;
    fixed.centre = vec3_sub(form->centre, sliding.centre);
    sliding.centre = vec3_all(0);
    if (form->kind == FORM_TRIANGLE && vec3_dot(fixed.centre, form->size) > 0) {
        return;
    }
    Impact impact = forms_impact(&fixed, &sliding, vec3_scale(direction, cast->reach), cast->gap,
                                 SWEEP_TOLERANCE);
    const Separation *at = &impact.separation;
    if (impact.hit && (cast->gap == 0 || vec3_dot(at->normal, direction) < -1e-3f)) {
        Vec3 point = vec3_add_scaled(at->point, at->normal, -at->gap / 2);
        offer_strike(cast,
                     (Strike){true, impact.fraction * cast->reach,
                              vec3_add(point, cast->form->centre), at->normal, placed->piece});
    }
}

Strike space_sweep(Space *space, const State *state, const Form *form, Vec3 direction, float reach,
                   float gap, const Sieve *sieve) {
    Cast cast = {probe_make(bounds_grow(form_bounds(form), gap), direction, reach), .form = form,
                 .reach = reach, .gap = gap};
    space_search(space, state, &cast.probe, sieve, cast_form, &cast);
    return cast.best;
}

typedef struct {
    const Form *convex, *sheet;
    bool overlaps;
} SheetTest;

static void test_triangle(void *context, uint32_t index) {
    SheetTest *test = context;
    Form triangle = form_triangle(test->sheet, index);
    test->overlaps = test->overlaps || forms_overlap(test->convex, &triangle);
}

bool forms_overlap(const Form *a, const Form *b) {
    if (form_is_sheet(a)) {
        return forms_overlap(b, a);
    }
    if (form_is_sheet(b)) {
        SheetTest test = {a, b};
        Probe probe = probe_make(form_bounds(a), vec3_all(0), 0);
        form_search(b, &probe, test_triangle, &test);
        return test.overlaps;
    }
    return forms_nearest(a, b, vec3_all(0)).distance <= form_rounding(a) + form_rounding(b);
}
