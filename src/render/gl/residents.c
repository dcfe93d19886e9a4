#include "render/gl/residents.h"

#define ROOM ((size_t)128 << 20)

Resident *residents_use(Residents *residents, uint64_t key) {
    int index = lookup_find(&residents->lookup, key);
    if (index < 0) {
        index = residents->all.count;
        lookup_set(&residents->lookup, key, index);
        ARRAY_PUSH(&residents->all, (Resident){.key = key});
    }
    Resident *resident = &residents->all.items[index];
    resident->last_used = residents->frame;
    return resident;
}

static void release(Resident *resident) {
    glDeleteVertexArrays(1, &resident->vertex_array);
    glDeleteBuffers(2, resident->buffers);
    target_destroy(&resident->picture);
}

// Returns the size of those that are left.
static size_t drop_older_than(Residents *residents, int age) {
    size_t size = 0;
    int kept = 0;
    lookup_clear(&residents->lookup);
    ARRAY_EACH (resident, &residents->all) {
        if (residents->frame - resident->last_used > age) {
            release(resident);
        } else {
            size += resident->size;
            lookup_set(&residents->lookup, resident->key, kept);
            residents->all.items[kept++] = *resident;
        }
    }
    residents->all.count = kept;
    return size;
}

void residents_end_frame(Residents *residents) {
    size_t size = 0;
    ARRAY_EACH (resident, &residents->all) {
        size += resident->size;
    }
    for (int age = 4096; size > ROOM && age > 0; age /= 4) {
        size = drop_older_than(residents, age - 1);
    }
    residents->frame++;
}

void residents_destroy(Residents *residents) {
    ARRAY_EACH (resident, &residents->all) {
        release(resident);
    }
    ARRAY_FREE(&residents->all);
    lookup_destroy(&residents->lookup);
}
