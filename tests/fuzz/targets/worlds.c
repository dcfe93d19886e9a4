// World files, and the orders that change a running world.
#include "fuzz/targets/worlds.h"

#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "platform/files.h"
#include "world/card.h"
#include "world/plan_file.h"

// ---- Files

static bool take_world(const uint8_t *data, size_t size) {
    Error error = {""};
    Json *json = json_parse(data, size, &error);
    WorldPlan plan = {0};
    Problems problems = {0};
    world_card_read(json);
    bool read = json && world_plan_read(&plan, json, playing_catalogue(), &problems, &error);
    if (read) {
        world_card_of(&plan);
        json_destroy(world_plan_write_portable(&plan, &problems));
        World *world = world_create(&plan, playing_catalogue());
        Bytes orders = {0};
        order_write(&orders, &(Order){ORDER_JOIN, .name = "First"});
        world_obey(world, orders.data, orders.size);
        playing_world(world, &plan);
        bytes_destroy(&orders);
        game_destroy(world_game(world));
    }
    world_plan_destroy(&plan);
    problems_destroy(&problems);
    json_destroy(json);
    return read || fuzz_refused(&error);
}

// With one of each sample machine too, caught on the move.
static void sow_worlds(Seeds *seeds) {
    seeds_add_documents(seeds, "world");
    Seeds machines = {0};
    seeds_add_documents(&machines, "machine");
    ARRAY_EACH (text, &machines) {
        Design *design = design_parse(text->data, text->size, playing_catalogue(), NULL);
        if (!design) {
            continue;
        }
        WorldPlan plan = world_plan_create();
        world_plan_add_vehicle(&plan, design, (Stand){{0, 2, 0}});
        World *world = world_create(&plan, playing_catalogue());
        game_step(world_game(world), NULL);
        WorldPlan now = world_capture(world);
        Bytes file = {0};
        world_plan_write_text(&file, &now);
        ARRAY_PUSH(seeds, file);
        world_plan_destroy(&now);
        game_destroy(world_game(world));
        world_plan_destroy(&plan);
        design_release(design);
    }
    seeds_destroy(&machines);
}

const FuzzTarget world_reader = {"world", take_world, sow_worlds, .takes_json = true};

// ---- Orders

const WorldPlan *worlds_sample(void) {
    static WorldPlan plan;
    if (!plan.blocks) {
        Bytes text = {0};
        REQUIRE(file_read(TESTS_DIR "/world/samples/every-field-1.json", &text, NULL));
        Json *json = json_parse(text.data, text.size, NULL);
        REQUIRE(world_plan_read(&plan, json, playing_catalogue(), NULL, NULL));
        json_destroy(json);
        bytes_destroy(&text);
    }
    return &plan;
}

void worlds_sample_orders(Bytes *out) {
    const Stand there = {{3, 1, 3}, 45};
    const Stroke strokes[] = {stroke_fill((CellBox){{2, 0, 2}, {4, 1, 3}}, OF_BRICK),
                              stroke_paint((CellBox){{2, 0, 2}, {2, 0, 2}}, OF_BRICK)};
    const Bytes *machine = &worlds_sample()->vehicles.items->design->text;
    const Order orders[] = {
        {ORDER_JOIN, .name = "First"},
        {ORDER_KEY, .key = {KEY_W, KEY_FULLY_DOWN}},
        {ORDER_JOIN, 1, .name = "Second"},
        {ORDER_HOVER, 1},
        {ORDER_BOARD, 1, .id = 1},
        {ORDER_ALIGHT, 1},
        {ORDER_WALK, 1, .stand = there},
        {ORDER_STRIDE, 1, .stride = {9000, 255, STRIDE_JUMPS}},
        {ORDER_WRITE, .id = 1, .write = {2, 0, 1}},
        {ORDER_BLOCKS, .data = strokes, .size = sizeof strokes},
        {ORDER_DEPLOY, .stand = there, .name = "New", .data = machine->data, .size = machine->size},
        {ORDER_RIGHT, .id = 2},
        {ORDER_RENAME, .id = 2, .name = "Renamed"},
        {ORDER_CRATE, .stand = there, .crate = {CRATE_BALL, 0.5f, 3}},
        {ORDER_REMOVE, .id = 3},
        {ORDER_MARK, .stand = there, .name = "here"},
        {ORDER_UNMARK, .name = "bay"},
        {ORDER_SETTINGS, .settings = {.spawn = {1, 2, 3}, .name = "Other"}},
        {ORDER_LEAVE},
    };
    for (int i = 0; i < COUNT_OF(orders); i++) {
        order_write(out, &orders[i]);
    }
}

// They are given in one tick, and then each edit is undone.
static bool take_orders(const uint8_t *data, size_t size) {
    World *world = world_create(worlds_sample(), playing_catalogue());
    game_step(world_game(world), &(InputFrame){.orders = data, .orders_size = size});
    int count = 0;
    const Receipt *receipts = world_receipts(world, &count);
    Bytes undo = {0};
    bool any_done = false;
    for (int i = count - 1; i >= 0; i--) {
        any_done |= receipts[i].done || fuzz_refused(&receipts[i].why_not);
        if (receipts[i].undo_size) {
            bytes_append(&undo, receipts[i].undo, receipts[i].undo_size);
        }
    }
    playing_world(world, worlds_sample());
    game_step(world_game(world), &(InputFrame){.orders = undo.data, .orders_size = undo.size});
    bytes_destroy(&undo);
    game_destroy(world_game(world));
    return any_done;
}

static void sow_orders(Seeds *seeds) {
    Bytes all = {0};
    worlds_sample_orders(&all);
    ByteReader reader = {all.data, all.size};
    for (Order order; order_read(&order, &reader);) {
        Bytes one = {0};
        order_write(&one, &(Order){ORDER_JOIN, order.player, .name = "First"});
        order_write(&one, &order);
        order_write(&one, &(Order){ORDER_MARK, order.player, .name = "end"});
        ARRAY_PUSH(seeds, one);
    }
    ARRAY_PUSH(seeds, all);
}

const FuzzTarget orders_reader = {"orders", take_orders, sow_orders};
