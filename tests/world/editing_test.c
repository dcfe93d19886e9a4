// A player's tools and their undo, in a running world.

#include "base/hash.h"
#include "base/random.h"
#include "edit/world/hands.h"
#include "edit/world/shaping.h"
#include "support/check.h"
#include "world/site.h"

static void hear(WorldHands *hands, const World *world, Error *refusal) {
    int count = 0;
    const Receipt *receipts = world_receipts(world, &count);
    world_hands_hear_receipts(hands, receipts, count, refusal);
}

static void deliver(Site *site, WorldHands *hands) {
    game_step(site->game,
              &(InputFrame){.orders = hands->orders.data, .orders_size = hands->orders.size});
    hands->orders.size = 0;
    Error refusal = {""};
    hear(hands, site->world, &refusal);
    assert_string_equal(refusal.message, "");
}

// From over one cell to over another, looking straight down.
static void drag(Site *site, WorldHands *hands, Shaping shaping, Cell from, Cell to) {
    Vec3 down = {0, -1, 0};
    Sight sight = world_look(site->world, vec3((float)from.x + 0.5f, 100, (float)from.z + 0.5f),
                             down, 200, true);
    Sweep sweep = sweep_begin(&shaping, &sight);
    sweep_follow(&sweep, vec3((float)to.x + 0.5f, 100, (float)to.z + 0.5f), down);
    Strokes strokes = {0};
    shaping_strokes(&strokes, &shaping, &sweep);
    world_hands_send(hands, (Order){ORDER_BLOCKS, .data = strokes.items,
                                    .size = (size_t)strokes.count * sizeof(Stroke)});
    deliver(site, hands);
    ARRAY_FREE(&strokes);
}

static Block block_at(const Site *site, int x, int y, int z) {
    return blocks_get(world_blocks(site->world), (Cell){x, y, z});
}

static void a_drag_places_paints_and_erases_a_box_or_a_line(void **state) {
    Site site = site_create(400);
    WorldHands hands = {0};
    drag(&site, &hands, (Shaping){SHAPING_BLOCK, OF_BRICK, .depth = 3}, (Cell){2, 0, 2},
         (Cell){-2, 0, -1});
    assert_int_equal(world_blocks(site.world)->count, 5 * 4 * 3);
    drag(&site, &hands, (Shaping){SHAPING_PAINT, OF_ICE, .depth = 1}, (Cell){0}, (Cell){9, 0, 0});
    assert_int_equal(block_at(&site, 2, 2, 0), OF_ICE);
    assert_int_equal(block_at(&site, 2, 1, 0), OF_BRICK);
    assert_int_equal(world_blocks(site.world)->count, 60);
    drag(&site, &hands, (Shaping){SHAPING_ERASE, .depth = 2}, (Cell){-2, 0, -1}, (Cell){-1, 0, -1});
    assert_int_equal(world_blocks(site.world)->count, 56);
    assert_int_equal(block_at(&site, -2, 0, -1), OF_BRICK);

    drag(&site, &hands, (Shaping){SHAPING_BLOCK, OF_STONE, true, 2}, (Cell){10, 0, 0},
         (Cell){30, 0, -7});
    assert_int_equal(world_blocks(site.world)->count, 56 + 21 * 2);
    assert_int_equal(block_at(&site, 30, 1, -7), OF_STONE);
    drag(&site, &hands, (Shaping){SHAPING_BELT, OF_RUBBER}, (Cell){0, 0, 20}, (Cell){-6, 0, 21});
    assert_near(block_belt_velocity(block_at(&site, -3, 0, 21)).x, -BELT_SPEED, 0);
    world_hands_destroy(&hands);
    site_destroy(&site);
}

static void a_dragged_ramp_is_one_plane_from_its_foot_to_a_whole_block_s_height(void **state) {
    for (int rise = 1; rise <= 4; rise *= 2) {
        Site site = site_create(400);
        WorldHands hands = {0};
        drag(&site, &hands, (Shaping){SHAPING_RAMP, OF_ROAD, .rise = rise}, (Cell){-1, 0, 0},
             (Cell){-7, 0, 2});
        int length = rise == 4 ? 7 : 8;
        for (int i = 0; i < 4 * length; i++) {
            float along = 0.25f * (float)i + 0.1f;
            Sight top = world_look(site.world, vec3(-along, 20, 2.5f), vec3(0, -1, 0), 30, true);
            assert_near(top.point.y, along * (float)rise / 4, 1e-4);
        }
        assert_int_equal(block_at(&site, -length, 0, 1), OF_ROAD);
        assert_int_equal(block_at(&site, -length - 1, 0, 1), 0);
        world_hands_destroy(&hands);
        site_destroy(&site);
    }
}

// Of what an edit can change, but not of where things have rolled to.
static uint64_t contents_of(const World *world) {
    uint64_t hash = 0;
    int count = 0;
    ARRAY_EACH (entry, &world_blocks(world)->entries) {
        hash += hash_bytes(entry->chunk->hash, &entry->place, sizeof entry->place);
    }
    const Marker *markers = world_markers(world, &count);
    for (int i = 0; i < count; i++) {
        hash += hash_bytes(1, &markers[i], sizeof *markers);
    }
    const Crate *crates = world_crates(world, &count);
    for (int i = 0; i < count; i++) {
        hash += hash_bytes(crates[i].id, &crates[i].kind, sizeof crates->kind);
    }
    const Vehicle *vehicles = world_vehicles(world, &count);
    for (int i = 0; i < count; i++) {
        hash += hash_bytes(vehicles[i].record.id, vehicles[i].record.name, WORLD_NAME_SIZE);
    }
    return hash;
}

static void edit_at_random(Site *site, WorldHands *hands, Random *random) {
    static const char core[] = "{\"parts\": [{\"type\": \"core\", \"cell\": [0, 0, 0]}]}";
    static const OrderKind kinds[] = {ORDER_DEPLOY, ORDER_CRATE, ORDER_MARK, ORDER_REMOVE,
                                      ORDER_RENAME};
    Cell from = {random_below(random, 12) - 6}, to = {random_below(random, 12) - 6};
    from.z = random_below(random, 12) - 6;
    int choice = random_below(random, COUNT_OF(kinds) + 6), count = 0;
    if (choice >= COUNT_OF(kinds)) {
        Shaping shaping = {(ShapingKind)(choice - COUNT_OF(kinds)), 1 + random_below(random, 15),
                           from.x % 2 != 0, 2, 2};
        drag(site, hands, shaping, from, to);
        return;
    }
    const Vehicle *vehicles = world_vehicles(site->world, &count);
    Order order = {kinds[count || choice < 3 ? choice : 0],
                   .stand.at = {(float)from.x, 9, (float)from.z}, .data = core,
                   .size = sizeof core - 1};
    order.id = order.kind == ORDER_REMOVE || order.kind == ORDER_RENAME
                   ? vehicles[random_below(random, count)].record.id
                   : 0;
    text_format(order.name, sizeof order.name, "name-%d", random_below(random, 3));
    world_hands_send(hands, order);
    deliver(site, hands);
}

static void any_edits_are_undone_and_redone_a_step_at_a_time(void **state) {
    for (uint32_t seed = 1; seed <= 5; seed++) {
        Site site = site_create(400);
        WorldHands hands = {0};
        Random random = {seed};
        uint64_t contents[61] = {contents_of(site.world)};
        while (hands.undo.count < 60) {
            edit_at_random(&site, &hands, &random);
            contents[hands.undo.count] = contents_of(site.world);
        }
        for (int step = 0; step < 120; step++) {
            assert_true((step < 60 ? world_hands_undo : world_hands_redo)(&hands));
            deliver(&site, &hands);
            assert_int_equal(contents_of(site.world), contents[step < 60 ? 59 - step : step - 59]);
        }
        assert_false(world_hands_redo(&hands));
        world_hands_destroy(&hands);
        site_destroy(&site);
    }
}

static void each_player_undoes_only_their_own_edits(void **state) {
    Site site = site_create(400);
    WorldHands first = {0}, second = {5};
    drag(&site, &first, (Shaping){SHAPING_BLOCK, OF_BRICK}, (Cell){0}, (Cell){0});
    drag(&site, &second, (Shaping){SHAPING_BLOCK, OF_ICE}, (Cell){1, 0, 0}, (Cell){1, 0, 0});
    hear(&first, site.world, NULL);
    world_hands_undo(&first);
    deliver(&site, &first);
    assert_int_equal(block_at(&site, 0, 0, 0), 0);
    assert_int_equal(block_at(&site, 1, 0, 0), OF_ICE);
    assert_false(world_hands_undo(&first));
    world_hands_destroy(&first);
    world_hands_destroy(&second);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drag_places_paints_and_erases_a_box_or_a_line),
        cmocka_unit_test(a_dragged_ramp_is_one_plane_from_its_foot_to_a_whole_block_s_height),
        cmocka_unit_test(any_edits_are_undone_and_redone_a_step_at_a_time),
        cmocka_unit_test(each_player_undoes_only_their_own_edits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
