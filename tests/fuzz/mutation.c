#include "fuzz/mutation.h"

#include "base/array.h"
#include "base/text.h"

#include <cJSON.h>

// A value, and what holds it.
typedef struct {
    Json *parent, *value;
} Spot;

typedef ARRAY(Spot) Spots;

static void gather(Spots *spots, const Json *parent) {
    JSON_EACH (value, parent) {
        ARRAY_PUSH(spots, (Spot){(Json *)parent, (Json *)value});
        gather(spots, value);
    }
}

// One that stands under the same key, if there is any.
static Spot kindred(const Spots *spots, const char *key, Random *random) {
    int start = random_below(random, spots->count);
    for (int i = 0; i < spots->count; i++) {
        Spot spot = spots->items[(start + i) % spots->count];
        if (text_equal(json_key(spot.value), key)) {
            return spot;
        }
    }
    return spots->items[start];
}

static Json *odd_number(double was, Random *random) {
    static const double edges[] = {
        0,   -1,  1,   2,    0.5,   1e-9,         1e-40, 23,    24,    90,   127,   128,
        255, 256, 999, -999, 65536, 2147483648.0, 1e9,   -1e19, 1e300, -1e4, 0.001, 4294967295.0};
    static const double factors[] = {-1, 0.01, 0.5, 2, 10, 100};
    switch (random_below(random, 4)) {
    case 0:
        return json_new_number(was * factors[random_below(random, COUNT_OF(factors))]);
    case 1:
        return json_new_number(was + random_below(random, 5) - 2);
    default:
        return json_new_number(edges[random_below(random, COUNT_OF(edges))]);
    }
}

static Json *odd_value(Random *random) {
    static const char *const texts[] = {"null",
                                        "true",
                                        "false",
                                        "[]",
                                        "{}",
                                        "\"\"",
                                        "\"7\"",
                                        "1e999",
                                        "[[]]",
                                        "[{}]",
                                        "[0,0,0]",
                                        "\"%n%s\"",
                                        "\" a\\nb \"",
                                        "[null]",
                                        "[9e9,-9e9,9e9]",
                                        "\"\\ud83d\\ude00\"",
                                        "\"../a\"",
                                        "[0.001,0.001,0.001]"};
    if (random_below(random, 8) == 0) {
        Bytes text = {0};
        for (int left = random_below(random, 400); left >= 0; left--) {
            bytes_append_text(&text, left % 7 ? "a" : "\u20ac");
        }
        Json *json = json_new_text((const char *)text.data);
        bytes_destroy(&text);
        return json;
    }
    const char *text = texts[random_below(random, COUNT_OF(texts))];
    return json_parse(text, strlen(text), NULL);
}

static void replace(Spot spot, Json *value) {
    cJSON_free(value->string);
    value->string = spot.value->string;
    spot.value->string = NULL;
    cJSON_ReplaceItemViaPointer(spot.parent, spot.value, value);
}

// Gives it a member that its like in the donor has.
static void graft(Spot spot, const Spots *donors, Random *random) {
    const Json *like = kindred(donors, json_key(spot.value), random).parent;
    const Json *member = json_first(like);
    for (int skip = random_below(random, json_count(like)); skip > 0; skip--) {
        member = json_next(member);
    }
    if (json_type(spot.parent) == JSON_OBJECT) {
        json_set(spot.parent, json_key(member), json_copy(member));
    } else {
        json_push(spot.parent, json_copy(member));
    }
}

static void change(Spot spot, const Spots *donors, Random *random) {
    int choice = random_below(random, 10);
    double number = 0;
    if (choice < 5 && json_type(spot.value) == JSON_NUMBER && json_number(spot.value, &number)) {
        replace(spot, odd_number(number, random));
    } else if (choice < 4) {
        replace(spot, json_copy(kindred(donors, json_key(spot.value), random).value));
    } else if (choice < 6) {
        replace(spot, odd_value(random));
    } else if (choice < 8) {
        graft(spot, donors, random);
    } else if (choice < 9) {
        for (int copies = random_below(random, 8) ? 1 : 12; copies > 0; copies--) {
            cJSON_AddItemToArray(spot.parent, json_copy(spot.value));
        }
    } else {
        json_destroy(cJSON_DetachItemViaPointer(spot.parent, spot.value));
    }
}

void mutation_make(Json *root, const Json *donor, Random *random) {
    Spots spots = {0}, donors = {0};
    gather(&spots, root);
    gather(&donors, donor);
    if (spots.count && donors.count) {
        change(spots.items[random_below(random, spots.count)], &donors, random);
    }
    ARRAY_FREE(&spots);
    ARRAY_FREE(&donors);
}
