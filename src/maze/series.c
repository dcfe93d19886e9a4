#include "maze/series.h"

#include "base/hash.h"

enum {
    VALVES = 1 << MECHANISM_VALVES,
    GATE = 1 << MECHANISM_GATE,
    THIRD = 1 << MECHANISM_THIRD_DROP,
    DRAINS = 1 << MECHANISM_DRAINS,
};

// Each seed was picked for its rating, which is higher than the one before. A level that brings
// something in is smaller than its neighbours, so that the new thing is easy to see.
static const struct {
    const char *name;
    uint8_t size;
    uint32_t seed;
    uint8_t mechanisms;
} levels[MAZE_LEVEL_COUNT] = {
    {"First Drip", 2, 13, 0},
    {"Roll Over", 2, 104, 0},
    {"Red Herring", 3, 417, 0},
    {"Elbow Room", 3, 313, 0},
    {"Round the Bend", 4, 440, 0},
    {"Side Door", 4, 10040, 0},
    {"Lean Times", 4, 693, 0},
    {"Back Stairs", 5, 715, 0},
    {"Full Circle", 5, 833, 0},
    {"No Return", 4, 3041, VALVES},
    {"Ratchet", 5, 1063, VALVES},
    {"Wrong End", 6, 1142, VALVES},
    {"Downstream", 6, 1212, VALVES},
    {"Open Sesame", 4, 2357, GATE},
    {"Errand", 5, 1433, GATE},
    {"Toll Road", 6, 1592, VALVES | GATE},
    {"Long Way Round", 7, 1726, VALVES | GATE},
    {"Three's Company", 5, 1987, THIRD},
    {"Stragglers", 6, 2255, THIRD},
    {"Round-Up", 7, 2015, VALVES | THIRD},
    {"Gatecrashers", 7, 2472, GATE | THIRD},
    {"Plughole", 6, 4716, GATE | DRAINS},
    {"Leaky", 7, 3664, VALVES | THIRD | DRAINS},
    {"Tightrope", 8, 2478, VALVES | GATE | DRAINS},
    {"Sieve", 8, 2430, GATE | THIRD | DRAINS},
    {"Boiler Room", 9, 2734, VALVES | GATE | THIRD | DRAINS},
    {"Waterworks", 9, 3139, VALVES | GATE | THIRD | DRAINS},
    {"Tangle", 10, 2908, VALVES | GATE | THIRD | DRAINS},
    {"Refinery", 11, 2848, VALVES | GATE | THIRD | DRAINS},
    {"The Whole Works", 12, 3079, VALVES | GATE | THIRD | DRAINS},
};

Recipe series_level(int index) {
    Recipe recipe = {levels[index].size, levels[index].seed, levels[index].mechanisms};
    text_format(recipe.id, sizeof recipe.id, "maze-%d", index + 1);
    text_copy(recipe.name, sizeof recipe.name, levels[index].name);
    return recipe;
}

int series_find(const char *id) {
    int index = MAZE_LEVEL_COUNT - 1;
    while (index >= 0 && !text_equal(series_level(index).id, id)) {
        index--;
    }
    return index;
}

int series_place_of(const Recipe *recipe) {
    for (int index = 0; index < MAZE_LEVEL_COUNT; index++) {
        Recipe level = series_level(index);
        if (recipe_same_maze(&level, recipe)) {
            return index;
        }
    }
    return -1;
}

int series_level_teaching(Topic topic) {
    static const int first_levels[TOPIC_COUNT] = {0, 1, 2, 5, 9, 13, 17, 21};
    return first_levels[topic];
}

bool series_needs(const Puzzle *puzzle, Topic topic) {
    return topic >= TOPIC_VALVES    ? recipe_has(&puzzle->recipe, (Mechanism)(topic - TOPIC_VALVES))
           : topic == TOPIC_LEANING ? puzzle->solution.leans > 0
           : topic == TOPIC_DECOYS  ? puzzle->recipe.size > MAZE_LEAST_SIZE
                                    : true;
}

int series_grade(int rating) {
    return (rating > 25) + (rating > 50) + (rating > 85);
}

// ---- A maze a day

enum {
    FIRST_YEAR = 1970,
    LAST_YEAR = 2199,
};

static int days_in(int year, int month) {
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 ? 28 + leaps : 30 + (month + month / 8) % 2;
}

int series_day_at(int64_t unix_milliseconds) {
    return int_max((int)(unix_milliseconds / 86400000), 0);
}

Snippet series_date(int day) {
    int year = FIRST_YEAR, month = 1;
    while (day >= days_in(year, month)) {
        day -= days_in(year, month);
        year += month / 12;
        month = month % 12 + 1;
    }
    Snippet date;
    text_format(date.text, sizeof date.text, "%04d-%02d-%02d", year, month, day + 1);
    return date;
}

// Such dates sort as text does.
int series_day(const char *date) {
    int low = 0, high = (LAST_YEAR + 1 - FIRST_YEAR) * 1461 / 4 - 2;
    while (low < high) {
        int middle = (low + high) / 2;
        bool is_later = strcmp(date, series_date(middle).text) > 0;
        low = is_later ? middle + 1 : low;
        high = is_later ? high : middle;
    }
    return text_equal(date, series_date(low).text) ? low : -1;
}

// Each day of the week has its own mechanisms, and every day about the same rating.
void series_daily(Puzzle *out, int day) {
    static const uint8_t from_thursday[7] = {
        VALVES | DRAINS, GATE | THIRD, GATE | DRAINS, VALVES | THIRD | DRAINS, VALVES, GATE, THIRD};
    const int size = 6, rating = 50;
    Recipe recipe = {size, (uint32_t)hash_mix(0, (uint64_t)day), from_thursday[day % 7]};
    text_format(recipe.name, sizeof recipe.name, "Daily maze, %s", series_date(day).text);
    puzzle_pick(out, (PuzzlePick){recipe, rating});
}
