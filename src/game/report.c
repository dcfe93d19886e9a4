#include "game/report.h"

void game_report_impacts(Game *game, float quietest) {
    int count = 0;
    const ByEvent *events = by_world_events(game->physics, &count);
    for (int i = 0; i < count; i++) {
        const ByTouch *touch = &events[i].touch;
        if (events[i].kind == BY_CONTACT_BEGAN && touch->impulse >= quietest) {
            ARRAY_PUSH(&game->events, (GameEvent){GAME_IMPACT, .position = touch->point,
                                                  .strength = touch->impulse});
        }
    }
}

void game_report_machine(Game *game, const Machine *machine, uint32_t subject) {
    static const GameEventKind kinds[] = {
        [MACHINE_GRABBED] = GAME_GRABBED,
        [MACHINE_LET_GO] = GAME_DROPPED,
        [MACHINE_UNCOUPLED] = GAME_UNCOUPLED,
        [MACHINE_DERAILED] = GAME_UNCOUPLED,
    };
    int count = 0;
    const MachineEvent *events = machine_events(machine, &count);
    for (int i = 0; i < count; i++) {
        Vec3 place = machine_part_pose(machine, events[i].part).position;
        ARRAY_PUSH(&game->events, (GameEvent){kinds[events[i].kind], .index = events[i].part,
                                              .position = place, .subject = subject});
    }
}
