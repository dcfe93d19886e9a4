// Keeping the world that the player is in.

#include "screens/shell/sharing.h"
#include "screens/world/visiting.h"

#define SECONDS_AFTER_EDITS 2.0f // of quiet, before a save
#define SECONDS_BETWEEN_SAVES 20.0f

WorldPlan visit_capture(const Visit *visit) {
    if (party_hosts(visit->party)) {
        return net_host_capture(visit->party->hosting->host);
    }
    if (visit->party) {
        return world_capture(net_client_confirmed(visit->party->client));
    }
    WorldPlan plan = world_capture(visit->world);
    world_scripts_keep(visit->scripts, &plan);
    return plan;
}

void visit_share(Shell *shell) {
    WorldPlan plan = visit_capture(shell->visit);
    sharing_open(shell, DOCUMENT_WORLD, world_plan_write(&plan));
    world_plan_destroy(&plan);
}

void visit_keep_copy(Shell *shell) {
    WorldPlan plan = visit_capture(shell->visit);
    plan.players.count = 0;
    ShelvedWorld copy;
    Error error;
    bool saved = world_shelf_add(&copy, &shell->profile.store, &plan, &error);
    shell_check_saved(shell, saved, &error);
    if (saved) {
        notice_show(&shell->notice, NOTICE_GOOD, "A copy of %s is now among your worlds.",
                    plan.settings.name);
    }
    world_plan_destroy(&plan);
}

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

void visit_note_save(Shell *shell, bool saved, const Error *error) {
    Visit *visit = shell->visit;
    if (!saved && !visit->unsaved) {
        problems_add(&shell->troubles, "This world is not saved", "%s", error->message);
    }
    visit->stirred |= !saved;
    visit->unsaved = !saved || (visit->unsaved && autosave_is_busy(&visit->autosave));
}

void visit_save(Shell *shell) {
    Visit *visit = shell->visit;
    if (!visit || visit->is_guest) {
        return;
    }
    if (visit->alone && visit->hands.orders.size > 0) {
        visit_tick_alone(shell);
    }
    AutosaveHome home = home_of(shell);
    Error error;
    autosave_finish(&visit->autosave, &home, NULL);
    begin_saving(visit);
    visit_note_save(shell, autosave_finish(&visit->autosave, &home, &error), &error);
}

void visit_keep_saving(Shell *shell, float seconds) {
    Visit *visit = shell->visit;
    visit->seconds_unsaved += seconds;
    visit->seconds_since_edit += seconds;
    if (autosave_is_busy(&visit->autosave)) {
        AutosaveHome home = home_of(shell);
        Error error;
        visit_note_save(shell, autosave_continue(&visit->autosave, &home, &error), &error);
    } else if ((visit->edited && visit->seconds_since_edit >= SECONDS_AFTER_EDITS) ||
               (visit->stirred && visit->seconds_unsaved >= SECONDS_BETWEEN_SAVES)) {
        begin_saving(visit);
    }
}
