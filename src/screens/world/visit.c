#include "screens/world/visit.h"

#include "screens/shell/sharing.h"

#define SECONDS_AFTER_EDITS 2.0f // of quiet, before a save
#define SECONDS_BETWEEN_SAVES 20.0f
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

void visit_send(Shell *shell, Order order) {
    world_hands_send(&shell->visit->hands, order);
}

WorldPlan visit_capture(const Visit *visit) {
    WorldPlan plan = world_capture(visit->world);
    world_scripts_keep(visit->scripts, &plan);
    return plan;
}

void visit_share(Shell *shell) {
    WorldPlan plan = visit_capture(shell->visit);
    sharing_open(shell, DOCUMENT_WORLD, world_plan_write(&plan));
    world_plan_destroy(&plan);
}

// ---- Running

static void tick(Shell *shell) {
    Visit *visit = shell->visit;
    WorldHands *hands = &visit->hands;
    int stance = visit->hands_on ? visit_player(visit)->stance : STANCE_ABSENT;
    Controls controls = stance == STANCE_DRIVING ? driver_controls(&shell->driver) : (Controls){0};
    world_hands_hold(hands, &controls);
    world_hands_stride(hands, stance == STANCE_WALKING ? visit->stride : (Stride){0});
    driver_forget_taps(&shell->driver);
    world_scripts_tick(visit->scripts, visit->world, &hands->orders);

    Game *game = world_game(visit->world);
    game_step(game, &(InputFrame){.orders = hands->orders.data, .orders_size = hands->orders.size});
    visit->stirred |= hands->orders.size > 0 || by_world_is_awake(game->physics) ||
                      !vec3_is_zero(visit_player(visit)->velocity);
    hands->orders.size = 0;
    world_view_tick(visit->view);

    int receipts = 0;
    world_receipts(visit->world, &receipts);
    if (receipts > 0) {
        visit->edited = true;
        visit->seconds_since_edit = 0;
    }
    Error refusal;
    if (!world_hands_hear(hands, visit->world, &refusal)) {
        notice_show(&shell->notice, NOTICE_BAD, "Not done: %s.", refusal.message);
    }
}

// ---- Saving

static AutosaveHome home_of(Shell *shell) {
    return (AutosaveHome){&shell->profile.store, shell->background, &shell->visit->home};
}

static void begin_saving(Visit *visit) {
    visit->home.view = visit->orbit.wanted;
    visit->home.view.yaw = scalar_wrap_angle(visit->home.view.yaw);
    visit->edited = visit->stirred = false;
    visit->seconds_unsaved = 0;
    autosave_begin(&visit->autosave, visit_capture(visit));
}

static void note_outcome(Shell *shell, bool saved, const Error *error) {
    Visit *visit = shell->visit;
    if (!saved && !visit->unsaved) {
        problems_add(&shell->troubles, "This world is not saved", "%s", error->message);
    }
    visit->stirred |= !saved;
    visit->unsaved = !saved || (visit->unsaved && autosave_is_busy(&visit->autosave));
}

void visit_save(Shell *shell) {
    Visit *visit = shell->visit;
    if (!visit) {
        return;
    }
    if (visit->hands.orders.size > 0) {
        tick(shell);
    }
    AutosaveHome home = home_of(shell);
    Error error;
    autosave_finish(&visit->autosave, &home, NULL);
    begin_saving(visit);
    note_outcome(shell, autosave_finish(&visit->autosave, &home, &error), &error);
}

static void keep_saving(Shell *shell, float seconds) {
    Visit *visit = shell->visit;
    visit->seconds_unsaved += seconds;
    visit->seconds_since_edit += seconds;
    if (autosave_is_busy(&visit->autosave)) {
        AutosaveHome home = home_of(shell);
        Error error;
        note_outcome(shell, autosave_continue(&visit->autosave, &home, &error), &error);
    } else if ((visit->edited && visit->seconds_since_edit >= SECONDS_AFTER_EDITS) ||
               (visit->stirred && visit->seconds_unsaved >= SECONDS_BETWEEN_SAVES)) {
        begin_saving(visit);
    }
}

void visit_advance(Shell *shell, float seconds) {
    const double slack = 1e-4; // so that a float's sixtieth of a second is always a whole tick
    Visit *visit = shell->visit;
    if (!visit) {
        return;
    }
    visit->hands_on &= shell->screen == SCREEN_WORLD;
    visit->ticks_due += (double)seconds * BY_TICKS_PER_SECOND;
    visit->ticks_due =
        visit->ticks_due < MOST_TICKS_A_FRAME ? visit->ticks_due : MOST_TICKS_A_FRAME;
    while (visit->ticks_due >= 1 - slack) {
        visit->ticks_due -= 1;
        tick(shell);
    }
    keep_saving(shell, seconds);
}

// ---- Coming and going

static void start(Shell *shell, const WorldPlan *plan, const ShelvedWorld *home) {
    Visit *visit = shell->visit = memory_zeroed(1, sizeof *visit);
    visit->world = world_create(plan, shell->profile.catalogue);
    by_world_set_threads(world_game(visit->world)->physics, int_min(background_cores(), 4));
    visit->scripts = world_scripts_create(plan);
    visit->view = world_view_create(visit->world);
    visit->home = *home;
    visit->is_new = true;
    visit->orbit.wanted = visit->orbit.shown =
        home->view.distance > 0 ? home->view : world_first_view(plan);
    visit_send(shell, (Order){ORDER_JOIN, .name = PLAYER_NAME});
    tick(shell);
    visit->playing = visit_player(visit)->stance > STANCE_HOVERING;
    job_close(&shell->job, &shell->profile, &shell->troubles);
    shell->next = SCREEN_WORLD;
    shell->reenters = true;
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
    note_outcome(shell, saved, &error);
}

void visit_close(Shell *shell) {
    Visit *visit = shell->visit;
    if (!visit) {
        return;
    }
    visit_save(shell);
    world_view_destroy(visit->view);
    world_scripts_destroy(visit->scripts);
    game_destroy(world_game(visit->world));
    world_hands_destroy(&visit->hands);
    design_release(visit->held);
    memory_free(visit);
    shell->visit = NULL;
}
