#include "physics/solve/islands.h"

// A group has about this many bodies: enough to fill the lanes, and few enough to stay in the
// processor's cache.
#define GROUP_BODIES 120

void islands_destroy(Islands *islands) {
    ARRAY_EACH (page, &islands->grips) {
        ARRAY_FREE(page);
    }
    ARRAY_FREE(&islands->grips);
    ARRAY_FREE(&islands->movers);
    ARRAY_FREE(&islands->joint_roles);
    ARRAY_FREE(&islands->whole);
    ARRAY_FREE(&islands->members);
    ARRAY_FREE(&islands->groups);
}

void islands_begin(Islands *islands, const State *state) {
    islands->movers.count = islands->whole.count = islands->members.count = 0;
    islands->groups.count = islands->grouped = 0;
    while ((uint32_t)islands->joint_roles.count < state->header.slots[TABLE_JOINTS]) {
        ARRAY_PUSH(&islands->joint_roles, -1);
    }
    while (islands->grips.count < state->tables[TABLE_CONTACTS].count) {
        ARRAY_PUSH(&islands->grips, (Grips){0});
    }
}

void islands_add_mover(Islands *islands, Space *space, uint32_t body) {
    uint32_t mover = space->bodies.items[body].mover = (uint32_t)islands->movers.count;
    ARRAY_PUSH(&islands->movers, (Mover){body, mover, mover, mover, .link = -1});
}

static uint32_t leader_of(Mover *movers, uint32_t index) {
    while (movers[index].leader != index) {
        index = movers[index].leader = movers[movers[index].leader].leader;
    }
    return index;
}

// Joins a body's set, if it is a mover, to the one that `leader` leads. Returns the new leader,
// which is the earlier of the two.
static inline uint32_t unite(Mover *movers, const Space *space, uint32_t leader, uint32_t body) {
    if ((body & SCENERY_BIT) || space->bodies.items[body].mover == NONE) {
        return leader;
    }
    uint32_t other = leader_of(movers, space->bodies.items[body].mover);
    if (other == leader) {
        return leader;
    }
    Mover *first = &movers[leader < other ? leader : other];
    Mover *second = &movers[leader < other ? other : leader];
    uint32_t next = first->next;
    first->next = second->next;
    second->next = next;
    first->last = first->last > second->last ? first->last : second->last;
    second->leader = first->leader;
    return first->leader;
}

// Where a set is most of the movers from its first to its last, as a heap is, picking them out is
// quicker than sorting them.
static void list_members(Islands *islands, uint32_t leader) {
    Mover *movers = islands->movers.items;
    Indices *members = &islands->members;
    int from = members->count;
    uint32_t at = leader;
    do {
        ARRAY_PUSH(members, at);
        at = movers[at].next;
    } while (at != leader);
    int count = members->count - from;
    if ((int)(movers[leader].last - leader) > 4 * count) {
        indices_sort(members->items + from, count);
        return;
    }
    for (at = leader; from < members->count; at++) {
        members->items[from] = at;
        from += leader_of(movers, at) == leader;
    }
}

static void close_island(Islands *islands, uint32_t leader, bool is_last) {
    int from = islands->members.count;
    list_members(islands, leader);
    ARRAY_PUSH(&islands->whole, (Island){.members = {from, islands->members.count}});
    int waiting = islands->members.count - islands->whole.items[islands->grouped].members.from;
    if (waiting >= GROUP_BODIES || is_last) {
        ARRAY_PUSH(&islands->groups, (Range){islands->grouped, islands->whole.count});
        islands->grouped = islands->whole.count;
    }
}

void islands_link(Islands *islands, const State *state, const Space *space, uint32_t mover) {
    Mover *movers = islands->movers.items;
    uint32_t index = movers[mover].body, leader = leader_of(movers, mover);
    const Body *body = body_at(state, index);
    const Contact *contacts = contacts_of(state, index);
    for (uint32_t i = 0; i < body->contact_count; i++) {
        leader = unite(movers, space, leader, contacts[i].other.holder);
    }
    for (uint32_t at = body->first_joint; at != NONE;) {
        const Joint *joint = joint_at(state, at);
        if (joint_other(joint, index) > index) {
            leader = unite(movers, space, leader, joint_other(joint, index));
        }
        at = joint_next(joint, index);
    }
    if (movers[leader].last == mover) {
        close_island(islands, leader, (int)mover + 1 == islands->movers.count);
    }
}
