#include "screens/world/visiting.h"

#define PLAYER_NAME "You"

enum {
    MOST_TICKS_A_FRAME = 6 // a world too heavy for the computer runs slowly, and does not seize it
};

const WorldPlayer *visit_player(const Visit *visit) {
    return world_player(visit->world, visit->hands.player);
}

float visit_fraction(const Visit *visit) {
    return scalar_clamp((float)visit->ticks_due, 0, 1);
}

Error visit_script_line(const Visit *visit, uint32_t machine, bool *failed) {
    Error line;
    const Script *script = visit->alone ? world_scripts_find(visit->scripts, machine) : NULL;
    *failed = script && script_fault(script);
    if (*failed) {
        script_fault_tell(script_fault(script), &line);
    } else {
        error_set(&line, "%s",
                  visit->alone ? world_scripts_last_print(visit->scripts, machine)
                               : net_client_script_line(visit->party->client, machine, failed));
    }
    return line;
}

// ---- Orders

void visit_send(Shell *shell, Order order) {
    world_hands_send(&shell->visit->hands, order);
}

// A step that the host would refuse is kept for later.
void visit_undo(Shell *shell, bool again) {
    const char *why_not = visit_why_not_build(shell->visit);
    if (why_not) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not);
    } else {
        (again ? world_hands_redo : world_hands_undo)(&shell->visit->hands);
    }
}

void visit_work_hands(Shell *shell) {
    Visit *visit = shell->visit;
    int stance = visit->hands_on ? visit_player(visit)->stance : STANCE_ABSENT;
    Controls controls = stance == STANCE_DRIVING ? driver_controls(&shell->driver) : (Controls){0};
    visit->hands.authority = (Authority)world_settings(visit->world)->authority;
    world_hands_hold(&visit->hands, &controls);
    world_hands_stride(&visit->hands, stance == STANCE_WALKING ? visit->stride : (Stride){0});
}

void visit_hear(Shell *shell, const Receipt *receipts, int count) {
    Visit *visit = shell->visit;
    Error refusal;
    if (!world_hands_hear_receipts(&visit->hands, receipts, count, &refusal)) {
        notice_show(&shell->notice, NOTICE_BAD, "Not done: %s.", refusal.message);
    }
    // Somebody else may have been quicker into a machine.
    for (int i = 0; i < count; i++) {
        if (receipts[i].kind == ORDER_BOARD && visit_player(visit)->stance == STANCE_HOVERING) {
            visit->playing = false;
        }
    }
}

// ---- Running

void visit_tick_alone(Shell *shell) {
    Visit *visit = shell->visit;
    WorldHands *hands = &visit->hands;
    visit_work_hands(shell);
    driver_forget_taps(&shell->driver);
    world_scripts_tick(visit->scripts, visit->world, &hands->orders);

    Game *game = world_game(visit->alone);
    game_step(game, &(InputFrame){.orders = hands->orders.data, .orders_size = hands->orders.size});
    visit->stirred |= hands->orders.size > 0 || by_world_is_awake(game->physics) ||
                      !vec3_is_zero(visit_player(visit)->velocity);
    hands->orders.size = 0;
    world_view_tick(visit->view);

    int count = 0;
    const Receipt *receipts = world_receipts(visit->world, &count);
    if (count > 0) {
        visit->edited = true;
        visit->seconds_since_edit = 0;
    }
    visit_hear(shell, receipts, count);
}

static void advance_alone(Shell *shell, float seconds) {
    const double slack = 1e-4; // so that a float's sixtieth of a second is always a whole tick
    Visit *visit = shell->visit;
    visit->ticks_due += (double)seconds * BY_TICKS_PER_SECOND;
    visit->ticks_due =
        visit->ticks_due < MOST_TICKS_A_FRAME ? visit->ticks_due : MOST_TICKS_A_FRAME;
    while (visit->ticks_due >= 1 - slack) {
        visit->ticks_due -= 1;
        visit_tick_alone(shell);
    }
}

void visit_advance(Shell *shell, float seconds) {
    Visit *visit = shell->visit;
    if (!visit) {
        return;
    }
    visit->hands_on &= shell->screen == SCREEN_WORLD;
    if (visit->party) {
        visit_advance_shared(shell);
    } else {
        advance_alone(shell, seconds);
    }
    if (!visit->is_guest) {
        visit_keep_saving(shell, seconds);
    }
}

// ---- Coming and going

void visit_show(Visit *visit, const World *world, int player) {
    world_view_destroy(visit->view);
    world_hands_destroy(&visit->hands);
    visit->world = world;
    visit->view = world_view_create(world);
    visit->hands = (WorldHands){player};
    visit->is_afresh = true;
    world_view_follow(visit->view, player);
}

void visit_begin_alone(Shell *shell, const WorldPlan *plan) {
    Visit *visit = shell->visit;
    visit->alone = world_create(plan, shell->profile.catalogue);
    by_world_set_threads(world_game(visit->alone)->physics, int_min(background_cores(), 4));
    visit->scripts = world_scripts_create(plan);
    visit_show(visit, visit->alone, 0);
    visit_send(shell, (Order){ORDER_JOIN, .name = PLAYER_NAME});
    visit_tick_alone(shell);
    visit->playing = visit_player(visit)->stance > STANCE_HOVERING;
}

void visit_end_alone(Visit *visit) {
    if (visit->alone) {
        world_scripts_destroy(visit->scripts);
        game_destroy(world_game(visit->alone));
    }
    visit->alone = NULL;
    visit->scripts = NULL;
}

void visit_enter(Shell *shell) {
    shell->visit->is_new = true;
    job_close(&shell->job, &shell->profile, &shell->troubles);
    shell->next = SCREEN_WORLD;
    shell->reenters = true;
}

static void start(Shell *shell, const WorldPlan *plan, const ShelvedWorld *home) {
    Visit *visit = shell->visit = memory_zeroed(1, sizeof *visit);
    visit->home = *home;
    visit->orbit.wanted = visit->orbit.shown =
        home->view.distance > 0 ? home->view : world_first_view(plan);
    visit_begin_alone(shell, plan);
    visit_enter(shell);
}

bool visit_open(Shell *shell, const ShelvedWorld *world, Error *error) {
    visit_close(shell);
    ShelvedWorld home = world_shelf_card(&shell->profile.store, world->name.text);
    Problems problems = {0};
    WorldPlan plan;
    bool read = world_shelf_read(&plan, &shell->profile, &home, &problems, error);
    if (read) {
        start(shell, &plan, &home);
        world_plan_destroy(&plan);
    }
    if (read && problems.count > 0) {
        notice_show(&shell->notice, NOTICE_WARNING, "%s", problems.items[0].message);
    }
    problems_destroy(&problems);
    return read;
}

void visit_open_new(Shell *shell, const WorldPlan *plan) {
    visit_close(shell);
    ShelvedWorld home;
    Error error;
    bool saved = world_shelf_add(&home, &shell->profile.store, plan, &error);
    start(shell, plan, &home);
    visit_note_save(shell, saved, &error);
}

void visit_close(Shell *shell) {
    Visit *visit = shell->visit;
    if (!visit) {
        return;
    }
    visit_save(shell);
    world_view_destroy(visit->view);
    visit_end_alone(visit);
    party_destroy(visit->party);
    world_hands_destroy(&visit->hands);
    design_release(visit->held);
    memory_free(visit);
    shell->visit = NULL;
}
