#include "challenge/goals.h"

#include "game/input.h"

static uint32_t hold_ticks(const Objective *objective) {
    uint32_t ticks = ticks_from_seconds(objective->hold);
    return ticks ? ticks : 1;
}

bool goals_locked(const Goals *goals, const Level *level, int index) {
    int earlier = level_find_goal(level, level->objectives.items[index].after);
    return earlier >= 0 && !goals->done[earlier] && !goals->done[index];
}

void goals_update(Goals *goals, const Level *level, const Situation *situation,
                  GameEvents *events) {
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (goals->done[i] && objective_latches(level, i)) {
            continue;
        }
        int earlier = level_find_goal(level, objective->after);
        bool met =
            (earlier < 0 || goals->done[earlier]) && objective_measure(objective, situation).met;
        goals->held[i] = met ? goals->held[i] + (goals->held[i] < hold_ticks(objective)) : 0;
        uint32_t done = goals->held[i] >= hold_ticks(objective);
        if (done != goals->done[i] && !objective->fails) {
            ARRAY_PUSH(events, (GameEvent){done ? GAME_GOAL_DONE : GAME_GOAL_UNDONE, .index = i,
                                           .position = situation->core});
        }
        goals->done[i] = done;
    }
}

float goals_held(const Goals *goals, const Level *level, int index) {
    return (float)goals->held[index] / (float)hold_ticks(&level->objectives.items[index]);
}

bool goals_complete(const Goals *goals, const Level *level) {
    bool any = false;
    for (int i = 0; i < level->objectives.count; i++) {
        if (!level->objectives.items[i].fails) {
            if (!goals->done[i]) {
                return false;
            }
            any = true;
        }
    }
    return any;
}

int goals_failed(const Goals *goals, const Level *level) {
    for (int i = 0; i < level->objectives.count; i++) {
        if (level->objectives.items[i].fails && goals->done[i]) {
            return i;
        }
    }
    return -1;
}

int goals_score(const Goals *goals, const Level *level, const Situation *situation) {
    int score = 0;
    for (int i = 0; i < level->objectives.count; i++) {
        const Objective *objective = &level->objectives.items[i];
        if (!objective->fails && !goals_locked(goals, level, i)) {
            score += objective_measure(objective, situation).count;
        }
    }
    return score;
}
