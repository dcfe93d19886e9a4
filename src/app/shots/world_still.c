#include "app/shots/world_still.h"

#include "script/world_scripts.h"
#include "world/plan_file.h"

bool world_still_create(WorldStill *out, const Json *root, const Catalogue *catalogue,
                        uint32_t ticks, Problems *problems, Error *error) {
    WorldPlan plan;
    if (!world_plan_read(&plan, root, catalogue, problems, error)) {
        return false;
    }
    *out = (WorldStill){world_create(&plan, catalogue), .orbit.wanted = world_first_view(&plan),
                        .relief = world_card_of(&plan).relief};
    out->orbit.shown = out->orbit.wanted;
    WorldScripts *scripts = world_scripts_create(&plan);
    Game *game = world_game(out->world);
    Bytes orders = {0};
    while (game->tick < ticks) {
        orders.size = 0;
        world_scripts_tick(scripts, out->world, &orders);
        game_step(game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    }
    out->view = world_view_create(out->world);
    bytes_destroy(&orders);
    world_scripts_destroy(scripts);
    world_plan_destroy(&plan);
    return true;
}

void world_still_destroy(WorldStill *still) {
    if (still->world) {
        world_view_destroy(still->view);
        game_destroy(world_game(still->world));
    }
}
