#include "base/text.h"
#include "machine/pack.h"
#include "machine/sketch.h"

static void the_shipped_parts_read_without_a_problem(void **state) {
    Json *root = sketch_file("content/parts/shipped.json");
    Pack pack;
    Problems problems = {0};
    assert_true(pack_read(&pack, root, PACK_SHIPPED, &problems, NULL));
    assert_no_problems(&problems);
    uint64_t looks = 0;
    ARRAY_EACH (type, &pack.types) {
        looks |= 1ULL << type->look;
    }
    assert_true(looks == (1ULL << LOOK_COUNT) - 1);
    pack_destroy(&pack);
    json_destroy(root);
}

static Snippet port_ids(const Port *ports, int count) {
    Snippet ids = {""};
    for (int i = 0; i < count; i++) {
        size_t used = strlen(ids.text);
        text_format(ids.text + used, sizeof ids.text - used, "%s%s", i ? " " : "", ports[i].id);
    }
    return ids;
}

static void imported_parts_keep_their_cost_mass_and_ports(void **state) {
    static const struct {
        const char *id;
        int cost;
        float mass;
        const char *inputs, *outputs;
    } parts[] = {
        {"core", 0, 1.5f, "", ""},
        {"block", 1, 1.2f, "", ""},
        {"beam", 2, 2.4f, "", ""},
        {"wedge", 2, 1.429f, "", ""},
        {"panel", 3, 4.05f, "", ""},
        {"ballast", 2, 8, "", ""},
        {"rail", 2, 0.9f, "", ""},
        {"wheel", 3, 1.365f, "throttle brake", "spin"},
        {"atv", 9, 3.414f, "throttle brake", "spin"},
        {"castor", 1, 0.271f, "brake", "spin"},
        {"suspension", 3, 1.6f, "", "compression"},
        {"hinge", 4, 1.4f, "target", "angle bend"},
        {"positioner", 5, 1.5f, "pick", "angle"},
        {"turntable", 5, 2.2f, "speed", "angle rate"},
        {"piston", 4, 1.4f, "target", "extension"},
        {"dolly", 5, 1.6f, "drive", "along"},
        {"coupling", 3, 0.7f, "release", "released"},
        {"grabber", 5, 1.1f, "active", "holding"},
        {"propeller", 6, 0.9f, "throttle", ""},
        {"thruster", 5, 1.1f, "throttle", ""},
        {"controller", 8, 1.2f, "pitch yaw roll climb targetAltitude",
         "altitude verticalSpeed forwardSpeed rightSpeed levelness"},
        {"gps", 4, 0.4f, "", "position velocity speed altitude heading"},
        {"computer", 10, 1, "", ""},
        {"sensor", 3, 0.35f, "", "distance tripped tag"},
        {"pressure", 4, 0.6f, "", "triggered"},
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        const PartType *type = catalogue_find(*state, parts[i].id);
        assert_non_null(type);
        assert_int_equal(type->cost, parts[i].cost);
        assert_near(type->mass, parts[i].mass, 0.0006);
        assert_string_equal(port_ids(type->inputs, type->input_count).text, parts[i].inputs);
        assert_string_equal(port_ids(type->outputs, type->output_count).text, parts[i].outputs);
    }
}

static void a_motor_costs_its_base_times_speed_times_torque(void **state) {
    static const struct {
        const char *part;
        int cost;
        const char *rating;
    } cases[] = {
        {"wheel 0 0 0", 3, "11 rad/s · 22 Nm"},
        {"wheel 0 0 0 {'power': 3, 'torque': 4}", 36, "33 rad/s · 88 Nm, costs 36, not 3"},
        {"wheel 0 0 0 {'power': 0.5, 'torque': 1.5}", 5, "5.5 rad/s · 33 Nm, costs 5, not 3"},
        {"thruster 0 0 0 {'power': 1.3}", 7, "71.5 N, costs 7, not 5"},
        {"turntable 0 0 0 {'torque': 240, 'spin': 14}", 5, "14 rad/s · 240 Nm"},
        {"turntable 0 0 0 {'torque': 1200}", 25, "6 rad/s · 1200 Nm, costs 25, not 5"},
        {"hinge 0 0 0 {'tension': 4}", 4, "12.6 rad/s · 2400 Nm"},
        {"hinge 0 0 0 {'power': 2, 'torque': 1.5}", 12, "12.6 rad/s · 900 Nm, costs 12, not 4"},
        {"block 0 0 0", 1, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Blueprint blueprint = sketch_blueprint(*state, cases[i].part);
        char rating[80];
        part_rating_text(&blueprint.parts.items[0], rating, sizeof rating);
        assert_string_equal(rating, cases[i].rating);
        assert_int_equal(blueprint_cost(&blueprint), cases[i].cost);
        blueprint_destroy(&blueprint);
    }
}

static void each_ban_covers_the_parts_that_do_the_thing(void **state) {
    static const struct {
        PartBan ban;
        const char *ids;
    } bans[] = {
        {BAN_FLIGHT, "propeller thruster controller "},
        {BAN_WHEELS, "wheel atv castor "},
        {BAN_GRABBER, "grabber hook "},
        {BAN_COUPLING, "coupling "},
    };
    for (int i = 0; i < COUNT_OF(bans); i++) {
        Bytes ids = {0};
        for (int index = 0; index < catalogue_count(*state); index++) {
            const PartType *type = catalogue_at(*state, index);
            if (part_type_bans(type) & bans[i].ban) {
                text_append(&ids, "%s ", type->id);
            }
        }
        assert_string_equal((const char *)ids.data, bans[i].ids);
        bytes_destroy(&ids);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_shipped_parts_read_without_a_problem),
        cmocka_unit_test(imported_parts_keep_their_cost_mass_and_ports),
        cmocka_unit_test(a_motor_costs_its_base_times_speed_times_torque),
        cmocka_unit_test(each_ban_covers_the_parts_that_do_the_thing),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
