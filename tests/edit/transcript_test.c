#include "base/random.h"
#include "base/text.h"
#include "edit/transcript.h"
#include "machine/blueprint_file.h"
#include "support/check.h"

// A row of blocks, with parts of a missing pack anywhere among them.
static Json *any_machine(Random *random) {
    Bytes text = {0};
    text_append(&text, "{\"name\": \"Row\", \"note\": 1, \"parts\": [");
    for (int i = 0, count = 1 + random_below(random, 12); i < count; i++) {
        text_append(&text, "%s{\"id\": \"p%d\", \"type\": \"%s\", \"cell\": [%d, 0, 0]}",
                    i ? "," : "", i, random_below(random, 3) ? "block" : "gone:lump", i);
    }
    text_append(&text, "]}");
    Json *json = json_parse(text.data, text.size, NULL);
    bytes_destroy(&text);
    return json;
}

static void a_machine_written_in_steps_is_the_one_written_at_once(void **state) {
    (void)state;
    Catalogue *catalogue = catalogue_create();
    for (uint32_t seed = 1; seed <= 200; seed++) {
        Random random = {seed};
        Json *source = any_machine(&random);
        Blueprint blueprint = {0};
        assert_true(blueprint_read(&blueprint, source, catalogue, NULL, NULL));
        Transcript transcript = {0};
        while (!transcript_continue(&transcript, &blueprint, 1 + random_below(&random, 4))) {
        }
        Json *stepwise = json_parse(transcript.text.data, transcript.text.size, NULL);
        Json *whole = blueprint_write(&blueprint);
        assert_true(json_equal(stepwise, whole));
        json_destroy(whole);
        json_destroy(stepwise);
        json_destroy(source);
        transcript_destroy(&transcript);
        blueprint_destroy(&blueprint);
    }
    catalogue_destroy(catalogue);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_machine_written_in_steps_is_the_one_written_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
