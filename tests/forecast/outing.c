#include "forecast/outing.h"

#include "machine/blueprint_file.h"

#include <stdio.h>

static Bytes read_file(const char *path) {
    char whole[1000], piece[4096];
    text_format(whole, sizeof whole, "%s/%s", TESTS_DIR, path);
    FILE *file = fopen(whole, "rb");
    assert_non_null(file);
    Bytes text = {0};
    for (size_t size = sizeof piece; size == sizeof piece;) {
        size = fread(piece, 1, sizeof piece, file);
        bytes_append(&text, piece, size);
    }
    fclose(file);
    return text;
}

static Json *parse(Bytes text) {
    Json *json = json_parse(text.data, text.size, NULL);
    assert_non_null(json);
    bytes_destroy(&text);
    return json;
}

Json *outing_read_json(const char *path) {
    return parse(read_file(path));
}

void outing_revise(Outing *outing, const char *from, const char *to) {
    Bytes file = read_file("forecast/samples/late-starter.json"), text = {0};
    const char *start = (const char *)file.data, *found = strstr(start, from);
    assert_non_null(found);
    text_append(&text, "%.*s%s%s", (int)(found - start), start, to, found + strlen(from));
    bytes_destroy(&file);
    Json *json = parse(text);
    Problems problems = {0};
    blueprint_destroy(&outing->blueprint);
    assert_true(blueprint_read(&outing->blueprint, json, outing->catalogue, &problems, NULL));
    assert_int_equal(outing->blueprint.strays.count, 0);
    problems_destroy(&problems);
    json_destroy(json);
}

int outing_create(void **state) {
    Outing *outing = *state = memory_zeroed(1, sizeof *outing);
    outing->catalogue = catalogue_create();
    Json *json = outing_read_json("forecast/samples/crossing.json");
    assert_true(level_read(&outing->level, json, NULL, NULL));
    json_destroy(json);
    outing_revise(outing, "", "");
    outing->def = (AttemptDef){{&outing->level, &outing->blueprint, outing->catalogue, 1},
                               &outing->keys,
                               forecast_horizon(&outing->level)};
    return 0;
}

int outing_destroy(void **state) {
    Outing *outing = *state;
    ARRAY_FREE(&outing->keys);
    blueprint_destroy(&outing->blueprint);
    level_destroy(&outing->level);
    catalogue_destroy(outing->catalogue);
    memory_free(outing);
    return 0;
}

void work_through(const Work *work, const Bytes *request, int most_slices,
                  void (*hear)(void *context, const Bytes *message), void *context) {
    void *state = work->begin(&(ByteReader){request->data, request->size});
    for (bool goes_on = true; goes_on && most_slices > 0; most_slices--) {
        Bytes message = {0};
        goes_on = work->advance(state, &message);
        if (message.size > 0) {
            hear(context, &message);
        }
        bytes_destroy(&message);
    }
    work->end(state);
}

static void take(void *forecast, const Bytes *message) {
    forecast_take(forecast, message);
}

Forecast outing_forecast(const Outing *outing, NoteTaker take_note, int most_slices) {
    Bytes request = {0};
    forecast_ask(&request, &(ForecastDef){&outing->def, take_note});
    Forecast forecast = {0};
    work_through(&forecast_work, &request, most_slices, take, &forecast);
    bytes_destroy(&request);
    return forecast;
}
