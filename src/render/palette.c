// Colours are counted in bins of 4 x 4 x 4. Then the group of bins that is worst served by its mean
// is split there, along the channel in which it spreads most, until the palette is full.
#include "render/palette.h"

#include "base/array.h"
#include "base/scalar.h"

enum {
    BIN_COUNT = 1 << 18
};

typedef struct {
    uint32_t key;
    double pixels, sums[3];
} Bin;

typedef ARRAY(Bin) Bins;

typedef struct {
    int first, count;
    double mean[3];
    double error; // the sum of squares along `channel`
    int channel;
} Group;

static uint32_t key_of(const uint8_t *pixel) {
    return (uint32_t)(pixel[0] >> 2) << 12 | (uint32_t)(pixel[1] >> 2) << 6 | pixel[2] >> 2;
}

// `table` gets 1 + the index of each key's bin.
static Bins count_colours(const Image *image, int *table) {
    Bins bins = {0};
    ARRAY_RESERVE(&bins, 1024);
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        const uint8_t *pixel = image->rgba + 4 * i;
        uint32_t key = key_of(pixel);
        if (!table[key]) {
            ARRAY_PUSH(&bins, (Bin){key});
            table[key] = bins.count;
        }
        Bin *bin = &bins.items[table[key] - 1];
        bin->pixels++;
        for (int channel = 0; channel < 3; channel++) {
            bin->sums[channel] += pixel[channel];
        }
    }
    return bins;
}

static Group group_of(const Bins *bins, int first, int count) {
    Group group = {first, count};
    for (int channel = 0; channel < 3; channel++) {
        double pixels = 0, sum = 0, squares = 0;
        for (const Bin *bin = bins->items + first; bin < bins->items + first + count; bin++) {
            pixels += bin->pixels;
            sum += bin->sums[channel];
            squares += bin->sums[channel] * bin->sums[channel] / bin->pixels;
        }
        group.mean[channel] = pixels > 0 ? sum / pixels : 0;
        double error = squares - sum * group.mean[channel];
        if (count > 1 && error > group.error) {
            group.error = error;
            group.channel = channel;
        }
    }
    return group;
}

// Moves the bins below its mean to the front, and returns how many they are.
static int divide(Bins *bins, const Group *group) {
    Bin *items = bins->items + group->first;
    int below = 0;
    for (int i = 0; i < group->count; i++) {
        Bin bin = items[i];
        if (bin.sums[group->channel] < group->mean[group->channel] * bin.pixels) {
            items[i] = items[below];
            items[below++] = bin;
        }
    }
    return below;
}

static int form_groups(Bins *bins, Group *groups) {
    int count = 1;
    groups[0] = group_of(bins, 0, bins->count);
    while (count < PALETTE_LIMIT) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + count; group++) {
            worst = group->error > worst->error ? group : worst;
        }
        if (worst->error <= 0) {
            break;
        }
        int below = divide(bins, worst);
        if (below == 0 || below == worst->count) {
            worst->error = 0;
            continue;
        }
        groups[count++] = group_of(bins, worst->first + below, worst->count - below);
        *worst = group_of(bins, worst->first, below);
    }
    return count;
}

Palette palette_reduce(const Image *image, uint8_t *indices) {
    int *table = memory_zeroed(BIN_COUNT, sizeof *table);
    Bins bins = count_colours(image, table);
    Group groups[PALETTE_LIMIT];
    Palette palette = {.count = form_groups(&bins, groups)};
    for (int i = 0; i < palette.count; i++) {
        for (int channel = 0; channel < 3; channel++) {
            palette.colours[i][channel] = (uint8_t)scalar_round((float)groups[i].mean[channel]);
        }
        for (int bin = groups[i].first; bin < groups[i].first + groups[i].count; bin++) {
            table[bins.items[bin].key] = i;
        }
    }
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        indices[i] = (uint8_t)table[key_of(image->rgba + 4 * i)];
    }
    ARRAY_FREE(&bins);
    memory_free(table);
    return palette;
}
