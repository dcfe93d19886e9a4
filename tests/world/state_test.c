// Whatever its players do, a world repeats, rolls back and travels exactly.

#include "base/embedded.h"
#include "base/hash.h"
#include "base/random.h"
#include "support/check.h"
#include "world/site.h"

enum {
    TICKS = 500,
    PLAYERS = 4,
};

static Vec3 random_place(Random *random) {
    Vec3 place = {random_between(random, -14, 14)};
    place.y = random_between(random, 0, 4);
    place.z = random_between(random, -14, 14);
    return place;
}

// It needs no world, so it is often one that will be refused.
static void add_random_order(Bytes *out, Random *random) {
    static const char *const machines[] = {"rover", "car", "grab-arm", "rocket", "dodger"};
    static const Key keys[] = {KEY_W, KEY_A, KEY_S, KEY_D, KEY_G, KEY_R, KEY_B, KEY_SPACE};
    Order order = {(OrderKind)random_below(random, ORDER_KIND_COUNT)};
    order.kind = random_below(random, 4) ? order.kind : ORDER_KEY;
    order.player = random_below(random, PLAYERS);
    bool is_new =
        (order.kind == ORDER_DEPLOY || order.kind == ORDER_CRATE) && random_below(random, 4);
    order.id = is_new ? 0 : 1 + (uint32_t)random_below(random, 16);
    order.stand.at = random_place(random);
    order.stand.yaw = random_between(random, -400, 400);
    text_format(order.name, sizeof order.name, "name-%d", random_below(random, 4));
    Cell low = block_cell_at(random_place(random));
    Stroke stroke =
        stroke_fill((CellBox){low, cell_add(low, (Cell){random_below(random, 4), 0, 2})},
                    (Block)random_below(random, 8));
    char path[64];
    text_format(path, sizeof path, "content/machines/%s.json",
                machines[random_below(random, COUNT_OF(machines))]);
    order.data = order.kind == ORDER_BLOCKS ? (const void *)&stroke : embedded_find(path)->data;
    order.size = order.kind == ORDER_BLOCKS ? sizeof stroke : embedded_find(path)->size;
    if (order.kind == ORDER_KEY) {
        order.key.key = keys[random_below(random, COUNT_OF(keys))];
        order.key.depth = random_below(random, 3) ? KEY_FULLY_DOWN : 0;
    } else if (order.kind == ORDER_STRIDE) {
        order.stride = stride_towards(order.stand.at, random_below(random, 4));
    } else if (order.kind == ORDER_WRITE) {
        order.write = (PortWrite){random_below(random, 9), 0, order.stand.yaw / 400};
    } else if (order.kind == ORDER_CRATE) {
        order.crate = (CrateKind){random_below(random, 2), order.stand.at.y / 2, 5};
    }
    order_write(out, &order);
}

// Each tick's orders follow from the seed and the tick alone.
static void play(Game *game, uint32_t seed, uint32_t until, uint64_t *hashes, bool compares) {
    Bytes orders = {0};
    while (game->tick < until) {
        Random random = {(uint32_t)hash_mix(seed, game->tick)};
        orders.size = 0;
        for (int left = random_below(&random, 3); left > 0; left--) {
            add_random_order(&orders, &random);
        }
        game_step(game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
        if (compares) {
            assert_int_equal(game_hash(game), hashes[game->tick]);
        } else {
            hashes[game->tick] = game_hash(game);
        }
    }
    bytes_destroy(&orders);
}

static void a_local_snapshot_goes_on_alike_in_its_own_world_and_in_an_empty_one(void **state) {
    for (uint32_t seed = 1; seed <= 3; seed++) {
        uint64_t hashes[TICKS + 1];
        Site site = site_create(30), other = site_create(0);
        GameSnapshot snapshots[4];
        for (uint32_t i = 0; i < 4; i++) {
            play(site.game, seed, 100 * (i + 1), hashes, false);
            snapshots[i] = game_snapshot(site.game);
        }
        play(site.game, seed, TICKS, hashes, false);
        int machines = 0;
        world_vehicles(site.world, &machines);
        assert_true(machines >= 5 && world_blocks(site.world)->count > 20);
        static const int turns[] = {2, 0, 3, 1};
        for (int i = 0; i < 8; i++) {
            Game *game = i < 4 ? site.game : other.game;
            assert_true(game_restore(game, &snapshots[turns[i % 4]]));
            assert_int_equal(game_hash(game), hashes[game->tick]);
            play(game, seed, game->tick + 60, hashes, true);
        }
        game_destroy(other.game);
        for (int i = 0; i < 4; i++) {
            game_snapshot_destroy(&snapshots[i]);
        }
        site_destroy(&site);
        world_scripts_destroy(other.scripts);
        catalogue_destroy(other.catalogue);
    }
}

static void someone_who_joins_from_a_portable_snapshot_sees_the_same_world(void **state) {
    for (uint32_t seed = 4; seed <= 6; seed++) {
        uint64_t hashes[TICKS + 1] = {0};
        Site host = site_create(30), guest = site_create(0);
        play(host.game, seed, 300, hashes, false);
        Bytes saved = {0};
        game_save(host.game, &saved);
        play(host.game, seed, TICKS, hashes, false);
        Error error = {""};
        game_load(guest.game, saved.data, saved.size, &error);
        assert_string_equal(error.message, "");
        assert_int_equal(game_hash(guest.game), hashes[300]);
        play(guest.game, seed, TICKS, hashes, true);
        bytes_destroy(&saved);
        site_destroy(&host);
        site_destroy(&guest);
    }
}

static void a_snapshot_that_is_cut_short_is_refused_and_changes_nothing(void **state) {
    uint64_t hashes[TICKS + 1];
    Site host = site_create(30), guest = site_create(50);
    play(host.game, 7, 150, hashes, false);
    Bytes saved = {0};
    host.game->kind->save(host.game, &saved);
    uint64_t before = game_hash(guest.game);
    for (size_t size = 0; size < saved.size; size += saved.size / 97 + 1) {
        assert_false(guest.game->kind->load(guest.game, &(ByteReader){saved.data, size}));
        assert_int_equal(game_hash(guest.game), before);
    }
    bytes_destroy(&saved);
    site_destroy(&host);
    site_destroy(&guest);
}

static void garbled_orders_leave_a_world_that_still_saves_and_opens(void **state) {
    Site site = site_create(30);
    Random random = {11};
    Bytes orders = {0};
    for (int tick = 0; tick < 1500; tick++) {
        orders.size = 0;
        add_random_order(&orders, &random);
        for (int flips = random_below(&random, 4); flips > 0; flips--) {
            int at =
                random_below(&random, int_min((int)orders.size, 33)); // short of a machine's text
            orders.data[at] = (uint8_t)random_next(&random);
        }
        game_step(site.game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    }
    bytes_destroy(&orders);
    int blocks = world_blocks(site.world)->count, machines = 0, after = 0;
    world_vehicles(site.world, &machines);
    site_reopen(&site);
    world_vehicles(site.world, &after);
    assert_true(machines > 0 && blocks > 0);
    assert_int_equal(after, machines);
    assert_int_equal(world_blocks(site.world)->count, blocks);
    site_destroy(&site);
}

static void snapshots_share_the_blocks_and_an_edit_leaves_theirs_alone(void **state) {
    Site site = site_of_starter("hills", 1);
    const Blocks *blocks = world_blocks(site.world);
    GameSnapshot snapshot = game_snapshot(site.game);
    assert_int_equal(snapshot.state.size, 0);
    site_fill(&site, (Cell){0, 0, 0}, (Cell){0, 0, 0}, OF_LIGHT);
    assert_int_equal(world_blocks(site.world)->count, blocks->count + 1);
    game_restore(site.game, &snapshot);
    assert_ptr_equal(world_blocks(site.world), blocks);
    assert_int_equal(world_look(site.world, vec3(0.5f, 9, 0.5f), vec3(0, -1, 0), 20, true).kind,
                     SIGHT_GROUND);
    game_snapshot_destroy(&snapshot);
    site_destroy(&site);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_local_snapshot_goes_on_alike_in_its_own_world_and_in_an_empty_one),
        cmocka_unit_test(someone_who_joins_from_a_portable_snapshot_sees_the_same_world),
        cmocka_unit_test(a_snapshot_that_is_cut_short_is_refused_and_changes_nothing),
        cmocka_unit_test(garbled_orders_leave_a_world_that_still_saves_and_opens),
        cmocka_unit_test(snapshots_share_the_blocks_and_an_edit_leaves_theirs_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
