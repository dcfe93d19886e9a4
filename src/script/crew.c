#include "script/crew.h"

#include "base/hash.h"
#include "script/source.h"

#define WRITE_STEPS 1024.0f // to a unit

// One machine's script. It stays where it is, as its script's senses point to it.
typedef struct {
    uint32_t id, builds;
    Design *design; // shared; NULL until its script has started
    Script *script;
    Json *kept; // for that start
    bool seen;  // in this tick
    char printed[96];
    const World *world; // these two only within its tick
    const Machine *machine;
} Hand;

struct Crew {
    ARRAY(Hand *) hands;
};

static Hand *find_hand(const Crew *crew, uint32_t id) {
    ARRAY_EACH (hand, &crew->hands) {
        if ((*hand)->id == id) {
            return *hand;
        }
    }
    return NULL;
}

static Hand *add_hand(Crew *crew, uint32_t id) {
    Hand *hand = memory_zeroed(1, sizeof *hand);
    hand->id = id;
    ARRAY_PUSH(&crew->hands, hand);
    return hand;
}

static Json *kept_by(const Hand *hand) {
    return hand->script ? script_keep(hand->script) : hand->kept ? json_copy(hand->kept) : NULL;
}

static void dismiss(Hand *hand) {
    if (hand->script) {
        script_destroy(hand->script);
    }
    design_release(hand->design);
    json_destroy(hand->kept);
}

Crew *crew_create(const WorldPlan *plan) {
    Crew *crew = memory_zeroed(1, sizeof *crew);
    for (int i = 0; i < plan->vehicles.count; i++) {
        const VehiclePlan *vehicle = &plan->vehicles.items[i];
        if (vehicle->design->scripted && vehicle->kept) {
            add_hand(crew, (uint32_t)i + 1)->kept = json_copy(vehicle->kept);
        }
    }
    return crew;
}

void crew_destroy(Crew *crew) {
    if (!crew) {
        return;
    }
    ARRAY_EACH (hand, &crew->hands) {
        dismiss(*hand);
        memory_free(*hand);
    }
    ARRAY_FREE(&crew->hands);
    memory_free(crew);
}

// ---- A tick ----

static PortValue read_port(void *context, int part, int port) {
    return machine_read(((const Hand *)context)->machine, part, port);
}

static bool find_place(void *context, const char *name, Vec3 *out) {
    const Marker *marker = world_find_marker(((const Hand *)context)->world, name);
    if (marker) {
        *out = marker->position;
    }
    return marker != NULL;
}

static void start(Hand *hand, const World *world, const Vehicle *vehicle) {
    Json *kept = kept_by(hand);
    dismiss(hand);
    *hand = (Hand){hand->id, vehicle->record.builds, design_share(vehicle->design)};
    Bytes source = {0};
    source_of_machine(&hand->design->blueprint, &source);
    hand->script = script_create(&(ScriptDef){
        .source = source.data ? (const char *)source.data : "",
        .blueprint = &hand->design->blueprint,
        .seed = (uint32_t)hash_mix(world_seed(world), hand->id),
        .senses = {read_port, find_place, hand},
        .kept = kept,
    });
    bytes_destroy(&source);
    json_destroy(kept);
}

static const PortWrite *write_to(const PortWrite *writes, int count, const PortWrite *port) {
    for (int i = 0; i < count; i++) {
        if (writes[i].part == port->part && writes[i].port == port->port) {
            return &writes[i];
        }
    }
    return NULL;
}

static void send_changes(const Hand *hand, const Vehicle *vehicle, Bytes *orders) {
    int count = 0;
    const PortWrite *writes = script_writes(hand->script, &count);
    for (int i = 0; i < count; i++) {
        PortWrite write = writes[i];
        float value = scalar_is_finite(write.value) ? scalar_clamp(write.value, -1e6f, 1e6f) : 0;
        write.value = scalar_round(value * WRITE_STEPS) / WRITE_STEPS;
        const PortWrite *held = write_to(vehicle->writes.items, vehicle->writes.count, &write);
        if (!held || held->value != write.value) {
            order_write(orders, &(Order){ORDER_WRITE, .id = hand->id, .write = write});
        }
    }
    ARRAY_EACH (held, &vehicle->writes) {
        if (!write_to(writes, count, held)) {
            PortWrite release = {held->part, held->port, __builtin_nanf("")};
            order_write(orders, &(Order){ORDER_WRITE, .id = hand->id, .write = release});
        }
    }
}

static void note_print(Hand *hand) {
    const char *printed = script_printed(hand->script), *last = printed;
    for (const char *at = printed; *at; at++) {
        last = *at == '\n' && at[1] ? at + 1 : last;
    }
    if (*last) {
        text_clean(hand->printed, sizeof hand->printed, last);
    }
}

static void work_hand(Crew *crew, const World *world, const Vehicle *vehicle, Bytes *orders) {
    Hand *hand = find_hand(crew, vehicle->record.id);
    hand = hand ? hand : add_hand(crew, vehicle->record.id);
    if (!hand->script || hand->builds != vehicle->record.builds ||
        hand->design->hash != vehicle->design->hash) {
        start(hand, world, vehicle);
    }
    hand->seen = true;
    hand->world = world;
    hand->machine = vehicle->machine;
    if (script_tick(hand->script)) {
        note_print(hand);
    }
    send_changes(hand, vehicle, orders);
}

void crew_work(Crew *crew, const World *world, Bytes *orders) {
    int count = 0;
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        if (vehicles[i].design->scripted) {
            work_hand(crew, world, &vehicles[i], orders);
        }
    }
    for (int i = crew->hands.count - 1; i >= 0; i--) {
        Hand *hand = crew->hands.items[i];
        if (hand->seen) {
            hand->seen = false;
        } else {
            dismiss(hand);
            memory_free(hand);
            ARRAY_REMOVE(&crew->hands, i);
        }
    }
}

// ---- Looking ----

const Script *crew_script(const Crew *crew, uint32_t id) {
    const Hand *hand = find_hand(crew, id);
    return hand ? hand->script : NULL;
}

const char *crew_last_print(const Crew *crew, uint32_t id) {
    const Hand *hand = find_hand(crew, id);
    return hand ? hand->printed : "";
}

void crew_keep(const Crew *crew, WorldPlan *plan) {
    ARRAY_EACH (vehicle, &plan->vehicles) {
        const Hand *hand = vehicle->design->scripted ? find_hand(crew, vehicle->id) : NULL;
        if (hand) {
            json_destroy(vehicle->kept);
            vehicle->kept = kept_by(hand);
        }
    }
}
