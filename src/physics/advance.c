// The middle of a tick: finds the movers' contacts and solves their islands.
//
// It goes through the bodies a stretch at a time, and solves each island as soon as it is whole, so
// a body is fetched from memory once however large the world is. Pages of contacts, and groups of
// islands, do not depend on one another, so within a stretch any hand may take any of them.
#include "physics/world.h"

#include <stddef.h>

// Movers in a stretch: about a group for one hand, and for a crew enough to be worth waking it.
#define LONE_STRETCH 128
#define CREW_STRETCH 1024 // for each hand
#define FEWEST_FOR_A_CREW 240

typedef struct {
    ByWorld *world;
    Indices *pages;
    int taken; // pages or groups
} Stretch;

static int take_next(Stretch *stretch) {
    return __atomic_fetch_add(&stretch->taken, 1, __ATOMIC_RELAXED);
}

// The neighbours whose contacts with this body it keeps, if they have any. In a heap they lie
// scattered in memory, so each pass asks for what the next will read.
static void list_partners(const ByWorld *world, uint32_t body, Indices *partners) {
    const Presence *own = physics_presence(world, body);
    const uint8_t *activities = world->activities.items;
    ARRAY_RESIZE(partners, own->neighbours.count);
    int count = 0, kept = 0;
    ARRAY_EACH (index, &own->neighbours) {
        partners->items[count] = *index;
        count += *index > body || activities[*index] != ACTIVE_DYNAMIC;
    }
    for (int i = 0; i < count; i++) {
        prefetch_all(physics_presence(world, partners->items[i]), offsetof(Presence, position));
    }
    for (int i = 0; i < count; i++) {
        uint32_t index = partners->items[i];
        const Presence *other = physics_presence(world, index);
        if ((activities[index] || !(other->traits & TRAIT_DYNAMIC)) &&
            presences_may_touch(own, other)) {
            partners->items[kept++] = index;
            prefetch_all(other->shapes.items, sizeof(Placed));
            prefetch_all(body_at(&world->state, index), sizeof(Body));
        }
    }
    partners->count = kept;
}

// Returns whether any of them reports.
static bool find_contacts(ByWorld *world, Hand *hand, uint32_t body) {
    Finder *finder = &hand->finder;
    const Presence *own = physics_presence(world, body);
    int first = finder->contacts.count;
    space_prefetch(&world->space, &world->state, body + LOOK_AHEAD);
    if (body_at(&world->state, body)->flags & BODY_REPORTING) {
        physics_note_reports(&world->state, body, &hand->before);
    }
    finder->reports = false;
    list_partners(world, body, &hand->partners);
    ARRAY_EACH (other, &hand->partners) {
        finder_add_body(finder, body, *other);
    }
    if (own->scenery.count > 0) {
        finder_add_scenery(finder, body);
    }
    if (finder->contacts.count - first > 1) {
        finder_drop_seams(finder, first);
    }
    return finder->reports;
}

// Writes one page of contacts afresh. Sleepers on it keep theirs.
static void find_page_of_contacts(ByWorld *world, Hand *hand, uint32_t page) {
    State *state = &world->state;
    Finder *finder = &hand->finder;
    uint32_t first_body = page * PAGE_RECORDS, ends[PAGE_RECORDS];
    finder_clear(finder);
    for (uint32_t i = 0; i < PAGE_RECORDS; i++) {
        uint32_t body = first_body + i;
        int first = finder->contacts.count, kept = (int)body_at(state, body)->contact_count;
        Mover *mover =
            body < state->header.slots[TABLE_BODIES] ? solver_mover(&hand->solver, body) : NULL;
        if (mover) {
            mover->reports = find_contacts(world, hand, body);
        } else if (kept > 0) {
            ARRAY_RESIZE(&finder->contacts, first + kept);
            ARRAY_RESIZE(&finder->grips, first + kept);
            ARRAY_RESIZE(&finder->sides, first + kept);
            memcpy(finder->contacts.items + first, contacts_of(state, body),
                   (size_t)kept * sizeof(Contact));
        }
        ends[i] = (uint32_t)finder->contacts.count;
    }
    for (uint32_t i = 0, start = 0; i < PAGE_RECORDS; start = ends[i++]) {
        Body *body = body_edit(state, first_body + i);
        body->contact_count = ends[i] - start;
        body->first_contact = body->contact_count ? start : 0;
    }
    page_write(&state->tables[TABLE_CONTACTS].items[page], finder->contacts.items,
               finder->contacts.count * (int)sizeof(Contact));
    ARRAY_COPY(&world->islands.grips.items[page], &finder->grips);
}

static void find_pages(void *work, int hand) {
    Stretch *stretch = work;
    ByWorld *world = stretch->world;
    for (int i = take_next(stretch); i < stretch->pages->count; i = take_next(stretch)) {
        find_page_of_contacts(world, world->hands.items[hand], stretch->pages->items[i]);
    }
}

static void finish_mover(ByWorld *world, Hand *hand, const Mover *mover) {
    Body *body = body_edit(&world->state, mover->body);
    body->flags &= ~(uint32_t)(BODY_EDITED | BODY_REPORTING);
    if (mover->reports) {
        body->flags |= BODY_REPORTING;
        physics_note_reports(&world->state, mover->body, &hand->after);
    }
    physics_presence(world, mover->body)->mover = NONE;
    if (!space_follow(&world->space, &world->state, mover->body)) {
        ARRAY_PUSH(&hand->strays, mover->body);
    }
}

static void solve_groups(void *work, int index) {
    Stretch *stretch = work;
    ByWorld *world = stretch->world;
    Hand *hand = world->hands.items[index];
    const Islands *islands = &world->islands;
    for (int i = take_next(stretch); i < islands->groups.count; i = take_next(stretch)) {
        Range group = islands->groups.items[i];
        solver_run(&hand->solver, group);
        int end = islands->whole.items[group.to - 1].members.to;
        for (int at = islands->whole.items[group.from].members.from; at < end; at++) {
            finish_mover(world, hand, islands_member(islands, at));
        }
    }
}

// Lists the pages of about `length` movers from `from` on. Returns the first mover beyond them.
static int list_pages(const Islands *islands, int from, int length, Indices *pages) {
    pages->count = 0;
    int at = from;
    for (uint32_t latest = NONE; at < islands->movers.count; at++) {
        uint32_t page = islands->movers.items[at].body >> PAGE_SHIFT;
        if (page != latest && at - from >= length) {
            break;
        }
        if (page != latest) {
            ARRAY_PUSH(pages, page);
        }
        latest = page;
    }
    return at;
}

static void take_reports(Reports *all, Reports *own) {
    ARRAY_EACH (report, own) {
        ARRAY_PUSH(all, *report);
    }
    own->count = 0;
}

// Reports are sorted later, and the order of the strays can change only a cache.
static void gather_notes(ByWorld *world) {
    world->before.count = world->after.count = 0;
    ARRAY_EACH (entry, &world->hands) {
        Hand *hand = *entry;
        take_reports(&world->before, &hand->before);
        take_reports(&world->after, &hand->after);
        ARRAY_EACH (body, &hand->strays) {
            space_mark(&world->space, *body, STALE_POSE);
        }
        hand->strays.count = 0;
    }
}

void physics_advance_movers(ByWorld *world) {
    Islands *islands = &world->islands;
    Crew *crew = islands->movers.count >= FEWEST_FOR_A_CREW ? world->crew : NULL;
    int length = crew ? CREW_STRETCH * world->hands.count : LONE_STRETCH;
    for (int mover = 0; mover < islands->movers.count;) {
        int end = list_pages(islands, mover, length, &world->found);
        crew_run(crew, find_pages, &(Stretch){world, &world->found});
        for (; mover < end; mover++) {
            islands_link(islands, &world->state, &world->space, (uint32_t)mover);
        }
        crew_run(islands->groups.count > 1 ? crew : NULL, solve_groups, &(Stretch){world});
        islands->groups.count = 0;
    }
    gather_notes(world);
}
