#include "screens/shell/screening.h"

#include "profile/replay_shelf.h"
#include "replay/ghost.h"

void screening_clear(Shell *shell) {
    if (shell->screening) {
        replay_destroy(&shell->screening->replay);
        json_destroy(shell->screening->level);
        memory_free(shell->screening);
        shell->screening = NULL;
    }
}

static void go(Shell *shell, Screening screening) {
    ScreenId from = shell->screen == SCREEN_WATCH && shell->screening ? shell->screening->way_back
                                                                      : shell->screen;
    bool starts_a_run = from == SCREEN_DRIVE || from == SCREEN_TOUR;
    screening.way_back = starts_a_run && !shell->job.from_list ? shell_workplace(shell)
                         : from == SCREEN_MAZE                 ? SCREEN_MAZES
                                                               : from;
    screening_clear(shell);
    shell->screening = memory_copy(&screening, sizeof screening);
    shell->next = SCREEN_WATCH;
    shell->reenters = true;
}

void screening_watch(Shell *shell, const Replay *replay) {
    go(shell, (Screening){replay_copy(replay)});
}

void screening_watch_proof(Shell *shell, const Level *level) {
    go(shell, (Screening){.level = level_write(level)});
}

bool screening_receive(Shell *shell, const Json *json, Error *error) {
    Replay replay;
    Ghost ghost = {0};
    bool usable = replay_read(&replay, json, error) && ghost_create(&ghost, &replay, error);
    if (usable) {
        Error unsaved;
        shell_check_saved(shell, replay_shelf_add(&shell->profile, REPLAY_SENT, &replay, &unsaved),
                          &unsaved);
        screening_watch(shell, &replay);
    }
    ghost_destroy(&ghost);
    replay_destroy(&replay);
    return usable;
}
