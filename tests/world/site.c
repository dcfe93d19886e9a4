#include "world/site.h"

#include "base/document.h"
#include "machine/presets.h"
#include "support/check.h"
#include "world/starters/starters.h"

static void start(Site *site, WorldPlan *plan) {
    site->world = world_create(plan, site->catalogue);
    site->game = world_game(site->world);
    site->scripts = world_scripts_create(plan);
    world_plan_destroy(plan);
    Bytes join = {0};
    order_write(&join, &(Order){ORDER_JOIN, .name = "First"});
    world_obey(site->world, join.data, join.size);
    bytes_destroy(&join);
}

static void start_from_text(Site *site, const char *text) {
    Document document;
    Error error = {""};
    Problems problems = {0};
    WorldPlan plan;
    if (!document_parse(&document, text, strlen(text), &error) ||
        !world_plan_read(&plan, document.root, site->catalogue, &problems, &error) ||
        problems.count) {
        fail_msg("%s", problems.count ? problems.items[0].message : error.message);
    }
    document_destroy(&document);
    start(site, &plan);
}

Site site_create(int ground) {
    Site site = {catalogue_create()};
    WorldPlan plan = world_plan_create();
    plan.ground = ground;
    start(&site, &plan);
    return site;
}

Site site_of_starter(const char *id, uint32_t seed) {
    Site site = {catalogue_create()};
    WorldPlan plan = starter_plan(starter_find(id), seed, site.catalogue);
    start(&site, &plan);
    return site;
}

Site site_of_text(const char *text) {
    Site site = {catalogue_create()};
    start_from_text(&site, text);
    return site;
}

void site_reopen(Site *site) {
    WorldPlan plan = world_capture(site->world);
    world_scripts_keep(site->scripts, &plan);
    world_scripts_destroy(site->scripts);
    Bytes text = {0};
    world_plan_write_text(&text, &plan);
    world_plan_destroy(&plan);
    game_destroy(site->game);
    start_from_text(site, (const char *)text.data);
    bytes_destroy(&text);
}

void site_destroy(Site *site) {
    world_scripts_destroy(site->scripts);
    game_destroy(site->game);
    catalogue_destroy(site->catalogue);
}

Receipt site_try(Site *site, Order order) {
    Bytes bytes = {0};
    order_write(&bytes, &order);
    game_step(site->game, &(InputFrame){.orders = bytes.data, .orders_size = bytes.size});
    bytes_destroy(&bytes);
    int count = 0;
    const Receipt *receipts = world_receipts(site->world, &count);
    return count ? receipts[0] : (Receipt){.done = true};
}

uint32_t site_order(Site *site, Order order) {
    Receipt receipt = site_try(site, order);
    if (!receipt.done) {
        fail_msg("refused: %s", receipt.why_not.message);
    }
    return receipt.id;
}

void site_tick(Site *site) {
    Bytes orders = {0};
    world_scripts_tick(site->scripts, site->world, &orders);
    game_step(site->game, &(InputFrame){.orders = orders.data, .orders_size = orders.size});
    bytes_destroy(&orders);
}

void site_run(Site *site, float seconds) {
    for (uint32_t left = ticks_from_seconds(seconds); left > 0; left--) {
        site_tick(site);
    }
}

void site_fill(Site *site, Cell low, Cell high, Block block) {
    Stroke stroke = stroke_fill((CellBox){low, high}, block);
    site_order(site, (Order){ORDER_BLOCKS, .data = &stroke, .size = sizeof stroke});
}

uint32_t site_deploy(Site *site, const char *machine, Vec3 ground, float yaw) {
    Error error = {""};
    Blueprint preset = {0};
    Design *design = machine[0] == '{'
                         ? design_parse(machine, strlen(machine), site->catalogue, &error)
                     : preset_load(&preset, machine, site->catalogue, &error)
                         ? design_of(&preset, site->catalogue, &error)
                         : NULL;
    assert_string_equal(error.message, "");
    assert_non_null(design);
    uint32_t id =
        site_order(site, (Order){ORDER_DEPLOY, .stand = {design_spawn_on(design, ground), yaw},
                                 .data = design->text.data, .size = design->text.size});
    design_release(design);
    blueprint_destroy(&preset);
    return id;
}

uint32_t site_crate(Site *site, Vec3 at, CrateShape shape, float mass) {
    return site_order(site, (Order){ORDER_CRATE, .stand = {at}, .crate = {shape, 0.8f, mass}});
}

void site_press(Site *site, int player, Key key, bool down) {
    site_order(site, (Order){ORDER_KEY, player, .key = {key, down ? KEY_FULLY_DOWN : 0}});
}

void site_stride(Site *site, Vec3 direction, int flags) {
    site_order(site, (Order){ORDER_STRIDE, .stride = stride_towards(direction, flags)});
}

const Vehicle *site_vehicle(const Site *site, uint32_t id) {
    const Vehicle *vehicle = world_find_vehicle(site->world, id);
    assert_non_null(vehicle);
    return vehicle;
}

ByBody site_body(const Site *site, uint32_t id) {
    const Crate *crate = world_find_crate(site->world, id);
    if (crate) {
        return crate->body;
    }
    const Machine *machine = site_vehicle(site, id)->machine;
    return machine_part_body(machine, machine_core(machine));
}

Vec3 site_position(const Site *site, uint32_t id) {
    const Vehicle *vehicle = world_find_vehicle(site->world, id);
    return vehicle ? vehicle_pose(vehicle).position
                   : by_body_pose(site->game->physics, site_body(site, id)).position;
}

Vec3 site_velocity(const Site *site, uint32_t id) {
    return by_body_velocity(site->game->physics, site_body(site, id));
}

Vec3 site_feet(const Site *site) {
    return world_player(site->world, 0)->stand.at;
}
