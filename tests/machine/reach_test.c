// The reach that the studio draws for a sensor or a magnet is the one that it has when it runs.
#include "base/text.h"
#include "edit/envelope.h"
#include "machine/rig.h"

static const float CRATE = 0.02f; // m: its side
static const float MARGIN = 0.05f;

// What `port` reads with a speck of a crate on the drawn line, `beyond` its far end.
static float reading_with_crate(const Catalogue *catalogue, const char *part, const char *port,
                                float beyond) {
    char parts[128];
    text_format(parts, sizeof parts, "core 0 0 0; %s", part);
    Blueprint blueprint = sketch_blueprint(catalogue, parts);
    Structure structure = structure_of(&blueprint);
    Envelope line = envelope_of(&blueprint, &structure, 1);
    assert_int_equal(line.kind, ENVELOPE_LINE);

    Rig rig =
        rig_create(catalogue, (RigDef){.blueprint = &blueprint, .pinned = true, .in_space = true});
    Vec3 from_part = vec3_sub(envelope_point(&line, line.high + beyond), line.centre);
    rig_crate(&rig, vec3_add(rig_position(&rig, "it"), from_part), vec3_all(CRATE), 1);
    rig_run(&rig, "G", 0.05f);
    float reading = rig_read(&rig, "it", port);
    rig_destroy(&rig);
    structure_destroy(&structure);
    blueprint_destroy(&blueprint);
    return reading;
}

static void a_sensor_sees_to_the_end_of_its_line_however_it_is_turned_and_aimed(void **state) {
    for (int rotation = 0; rotation < 24; rotation++) {
        char part[64];
        text_format(part, sizeof part, "sensor 0 1 0 r%d #it {'yaw': %d}", rotation,
                    7 * rotation - 80);
        assert_near(reading_with_crate(*state, part, "distance", -MARGIN), 9 - MARGIN, CRATE);
        assert_near(reading_with_crate(*state, part, "distance", MARGIN), 9, 0);
    }
}

static void a_magnet_takes_hold_to_the_end_of_its_line(void **state) {
    for (int rotation = 0; rotation < 24; rotation++) {
        char part[64];
        text_format(part, sizeof part, "grabber 0 1 0 r%d #it", rotation);
        assert_near(reading_with_crate(*state, part, "holding", -MARGIN), 1, 0);
        assert_near(reading_with_crate(*state, part, "holding", MARGIN), 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sensor_sees_to_the_end_of_its_line_however_it_is_turned_and_aimed),
        cmocka_unit_test(a_magnet_takes_hold_to_the_end_of_its_line),
    };
    return cmocka_run_group_tests(tests, sketch_set_up, sketch_tear_down);
}
