// Who may make which edit, and how much of the world each player may take up.

#include "net/host/state.h"

enum {
    PURSE_TICKS = 5, // of steps that a player's scripts may save up
    // Machines whose owner has no seat share a purse as large as this many players'.
    STRAY_SHARES = 8,
};

static bool is_owners(const WorldSettings *now, const WorldSettings *wanted) {
    WorldSettings tidy = settings_tidied(wanted);
    return tidy.authority != now->authority || tidy.sea != now->sea ||
           !text_equal(tidy.name, now->name);
}

// A machine that takes another's place stays its owner's, and counts against them.
static bool has_room(const NetHost *host, int player, const Order *deploy, Error *why_not) {
    const Vehicle *replaced = world_find_vehicle(host->world, deploy->id);
    const char *own = host->seats[player].shown.name;
    const char *owner = replaced ? replaced->record.owner : own;
    int count = 0, machines = 0, parts = 0;
    const Vehicle *vehicles = world_vehicles(host->world, &count);
    for (int i = 0; i < count; i++) {
        if (text_equal(vehicles[i].record.owner, owner)) {
            machines++;
            parts += vehicles[i].design->blueprint.parts.count;
        }
    }
    NetLimits limits = host->def.limits;
    if (!replaced && machines >= limits.machines) {
        return error_set(why_not, "each player may have %d machine%s here; remove one of yours",
                         limits.machines, limits.machines == 1 ? "" : "s");
    }
    Design *design = design_parse(deploy->data, deploy->size, host->def.catalogue, why_not);
    if (!design) {
        return false;
    }
    int more =
        design->blueprint.parts.count - (replaced ? replaced->design->blueprint.parts.count : 0);
    design_release(design);
    return more <= 0 || parts + more <= limits.parts ||
           error_set(why_not, "each player's machines may have %d parts here, and that makes %d",
                     limits.parts, parts + more);
}

bool rights_allow(const NetHost *host, int player, const Order *edit, Error *why_not) {
    const WorldSettings *settings = world_settings(host->world);
    const Vehicle *vehicle = world_find_vehicle(host->world, edit->id);
    if (!text_equal(world_player(host->world, player)->name, host->seats[player].shown.name)) {
        return error_set(why_not, "you are not in the world yet");
    }
    if (host->seats[player].shown.is_owner ||
        (edit->kind == ORDER_RIGHT && vehicle && vehicle->record.driver == player)) {
        return true;
    }
    if (edit->kind == ORDER_SETTINGS && is_owners(settings, &edit->settings)) {
        return error_set(why_not, "only the owner may change that");
    }
    if (settings->authority != AUTHORITY_OPEN) {
        return error_set(why_not, "only the owner may build in this world");
    }
    return edit->kind != ORDER_DEPLOY || has_room(host, player, edit, why_not);
}

// ---- Script time ----

static int *purse_of(void *context, const Vehicle *vehicle) {
    NetHost *host = context;
    int seat = seats_find_name(host, vehicle->record.owner);
    if (seat < 0) {
        return vehicle->record.owner[0] ? &host->stray_script_steps : NULL;
    }
    // Seat 0 with no token is that of whoever played the world alone.
    bool is_free = host->seats[seat].shown.is_owner || (seat == 0 && !host->seats[0].token[0]);
    return is_free ? NULL : &host->seats[seat].script_steps;
}

static void refill(int *purse, int64_t steps) {
    int64_t most = steps * PURSE_TICKS < INT32_MAX ? steps * PURSE_TICKS : INT32_MAX;
    *purse = (int)(*purse + steps < most ? *purse + steps : most);
}

void rights_tick_scripts(NetHost *host, Bytes *orders) {
    int steps = host->def.limits.script_steps;
    refill(&host->stray_script_steps, (int64_t)steps * STRAY_SHARES);
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        Seat *seat = &host->seats[i];
        refill(&seat->script_steps, steps);
        if (seat->script_steps <= 0 && !seat->scripts_are_slowed) {
            seat->scripts_are_slowed = true;
            news_announce(host, "%s's scripts need more than %d steps a tick, so they miss ticks",
                          seat->shown.name, steps);
        }
        seat->scripts_are_slowed &= seat->script_steps < (int64_t)steps * PURSE_TICKS;
    }
    world_scripts_tick_rationed(host->scripts, host->world, orders, purse_of, host);
}
