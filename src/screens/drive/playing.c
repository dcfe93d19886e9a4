#include "screens/drive/playing.h"

bool playing_start(Playing *playing, const ChallengeDef *def, Error *error) {
    playing_stop(playing);
    playing->challenge = challenge_create(def, error);
    playing->view = playing->challenge ? run_view_create(playing->challenge) : NULL;
    return playing->challenge != NULL;
}

void playing_stop(Playing *playing) {
    if (playing->challenge) {
        run_view_destroy(playing->view);
        challenge_destroy(playing->challenge);
    }
    ARRAY_FREE(&playing->events);
    *playing = (Playing){0};
}

void playing_advance(Playing *playing, Driver *driver, float seconds) {
    const double slack = 1e-4; // so that a float's sixtieth of a second is always a whole tick
    Game *game = challenge_game(playing->challenge);
    playing->jumped = false;
    playing->events.count = 0;
    playing->ticks_due += (double)seconds * BY_TICKS_PER_SECOND;
    while (playing->ticks_due >= 1 - slack) {
        playing->ticks_due -= 1;
        InputFrame input = {.respawn = playing->respawns};
        playing->respawns = false;
        if (driver) {
            input.controls = driver_controls(driver);
            driver_forget_taps(driver);
        }
        game_step(game, &input);
        run_view_tick(playing->view);
        ARRAY_EACH (event, &game->events) {
            playing->jumped |= event->kind == GAME_RESPAWNED;
            ARRAY_PUSH(&playing->events, *event);
        }
    }
}

float playing_fraction(const Playing *playing) {
    return scalar_clamp((float)playing->ticks_due, 0, 1);
}
