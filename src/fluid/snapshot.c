// A snapshot is a heading, and then the planes of the state.
#include "base/hash.h"
#include "fluid/grid.h"

#define MARK 0x4c465942U // "BYFL"
// Beside a sliding wall, a buried face holds twice the wall's speed less the air's.
#define LARGEST_VALUE (3 * FASTEST_FLOW)

typedef struct {
    uint32_t mark, version;
    uint64_t layout, checksum;
} Heading;

typedef struct {
    float *planes[4];
    size_t count, plane_size;
} StatePlanes;

static StatePlanes state_planes(const ByFluid *fluid) {
    return (StatePlanes){{fluid->pressure, fluid->u.values, fluid->v.values, fluid->heat.values},
                         fluid->def.buoyancy != 0 ? 4 : 3,
                         (size_t)fluid->extent.count * sizeof(float)};
}

uint64_t by_fluid_hash(const ByFluid *fluid) {
    fluid_survey(fluid);
    StatePlanes state = state_planes(fluid);
    uint64_t hash = fluid->layout_hash;
    for (size_t i = 0; i < state.count; i++) {
        hash = hash_bytes(hash, state.planes[i], state.plane_size);
    }
    return hash;
}

size_t by_fluid_save(const ByFluid *fluid, void *buffer, size_t capacity) {
    StatePlanes state = state_planes(fluid);
    size_t size = sizeof(Heading) + state.count * state.plane_size;
    if (buffer && size <= capacity) {
        uint64_t checksum = by_fluid_hash(fluid);
        memcpy(buffer, &(Heading){MARK, BY_FLUID_VERSION, fluid->layout_hash, checksum},
               sizeof(Heading));
        for (size_t i = 0; i < state.count; i++) {
            memcpy((uint8_t *)buffer + sizeof(Heading) + i * state.plane_size, state.planes[i],
                   state.plane_size);
        }
    }
    return size;
}

static bool holds_sound_values(const uint8_t *bytes, size_t size, float most) {
    int unsound = 0;
    for (size_t at = 0; at < size; at += sizeof(float)) {
        float value = 0;
        memcpy(&value, bytes + at, sizeof value);
        unsound |= !(value >= -most) | !(value <= most);
    }
    return !unsound;
}

const char *by_fluid_load(ByFluid *fluid, const void *snapshot, size_t size) {
    Heading heading = {0};
    if (size >= sizeof heading) {
        memcpy(&heading, snapshot, sizeof heading);
    }
    if (heading.mark != MARK) {
        return "this is not a snapshot of a fluid";
    }
    if (heading.version != BY_FLUID_VERSION) {
        return "the snapshot is from another version of the fluid library";
    }
    fluid_survey(fluid);
    if (heading.layout != fluid->layout_hash) {
        return "the snapshot is of a fluid with another definition or layout";
    }
    StatePlanes state = state_planes(fluid);
    const uint8_t *planes = (const uint8_t *)snapshot + sizeof heading;
    if (size != by_fluid_save(fluid, NULL, 0)) {
        return "the snapshot is cut short, or too long";
    }
    uint64_t checksum = fluid->layout_hash;
    bool is_sane = true;
    for (size_t i = 0; i < state.count; i++) {
        const uint8_t *plane = planes + i * state.plane_size;
        checksum = hash_bytes(checksum, plane, state.plane_size);
        is_sane &=
            holds_sound_values(plane, state.plane_size, i ? LARGEST_VALUE : GREATEST_PRESSURE);
    }
    if (checksum != heading.checksum || !is_sane) {
        return "the snapshot is damaged";
    }
    for (size_t i = 0; i < state.count; i++) {
        memcpy(state.planes[i], planes + i * state.plane_size, state.plane_size);
    }
    return NULL;
}
