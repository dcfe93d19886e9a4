#include "screens/drive/playing.h"

#include "screens/shell/chrome.h"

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
    *playing = (Playing){0};
}

void playing_advance(Playing *playing, Driver *driver, float seconds) {
    const double slack = 1e-4; // so that a float's sixtieth of a second is always a whole tick
    Game *game = challenge_game(playing->challenge);
    playing->jumped = false;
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
        }
    }
}

float playing_fraction(const Playing *playing) {
    return scalar_clamp((float)playing->ticks_due, 0, 1);
}

GameStatus playing_status(const Playing *playing) {
    return game_status(challenge_game(playing->challenge));
}

static bool place_of(const Layout *layout, const Objective *objective, Vec3 *top) {
    int zone = LAYOUT_FIND(&layout->zones, objective->zone);
    int plate = LAYOUT_FIND(&layout->plates, objective->plate);
    int hoop = LAYOUT_FIND(&layout->hoops, objective->hoop);
    if (zone >= 0) {
        *top = layout->zones.items[zone].position;
        top->y += scalar_min(layout->zones.items[zone].size.y / 2, 1.2f);
    } else if (plate >= 0) {
        *top = vec3_add(layout->plates.items[plate].position, vec3(0, 1.2f, 0));
    } else if (hoop >= 0) {
        *top = layout->hoops.items[hoop].position;
        top->y += layout->hoops.items[hoop].radius + 0.4f;
    }
    return zone >= 0 || plate >= 0 || hoop >= 0;
}

void playing_tag_goals(const Playing *playing, Ui *ui, const Camera *camera) {
    const Level *level = challenge_level(playing->challenge);
    Rect tagged[LEVEL_OBJECTIVE_LIMIT];
    int count = 0;
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        GoalStatus goal = challenge_goal(playing->challenge, i);
        Vec3 top;
        Vec2 at;
        if (goal.done || goal.locked || goal.measure.met ||
            !place_of(&level->layout, objective, &top) ||
            !camera_project(camera, ui->area, top, &at)) {
            continue;
        }
        WidgetId distance = ui_id("%.1f m", (double)goal.measure.distance);
        Tag tag = {objective->fails ? ICON_BAN : ICON_FLAG, objective->fails ? "Avoid" : "Goal",
                   goal.measure.distance > 0 && !objective->fails ? distance.text : NULL,
                   .fill = objective->fails ? COLOUR_BAN : COLOUR_GOAL_TEXT, .points_down = true};
        Vec2 size = ui_tag_size(ui, &tag);
        Rect rect = {at.x - size.x / 2, at.y - size.y - 6, size.x, size.y};
        bool hidden = false;
        for (int other = 0; other < count; other++) {
            Rect shared = rect_overlap(rect, tagged[other]);
            hidden |= shared.width > 0 && shared.height > 0;
        }
        if (!hidden) {
            ui_tag(ui, rect, &tag);
            tagged[count++] = rect;
        }
    }
}
