#include "render/canvas/atlas.h"

#include "base/hash.h"
#include "base/scalar.h"

const Sprite *atlas_find(const Atlas *atlas, uint64_t key) {
    int index = lookup_find(&atlas->lookup, key);
    return index < 0 ? NULL : &atlas->sprites.items[index];
}

int atlas_height(const Atlas *atlas) {
    return atlas->pixels.count / ATLAS_WIDTH;
}

static bool find_room(Atlas *atlas, Sprite *sprite) {
    if (sprite->width > ATLAS_WIDTH) {
        return false;
    }
    if (atlas->shelf_x + sprite->width > ATLAS_WIDTH) {
        atlas->shelf_y += atlas->shelf_height;
        atlas->shelf_x = atlas->shelf_height = 0;
    }
    if (atlas->shelf_y + sprite->height > ATLAS_MAX_HEIGHT) {
        return false;
    }
    sprite->x = atlas->shelf_x;
    sprite->y = atlas->shelf_y;
    atlas->shelf_x += sprite->width;
    atlas->shelf_height = int_max(atlas->shelf_height, sprite->height);

    int before = atlas->pixels.count;
    int wanted = (atlas->shelf_y + atlas->shelf_height) * ATLAS_WIDTH;
    ARRAY_RESIZE(&atlas->pixels, wanted);
    memset(atlas->pixels.items + before, 0, (size_t)(wanted - before));
    return true;
}

const Sprite *atlas_add(Atlas *atlas, uint64_t key, Sprite wanted) {
    if (!find_room(atlas, &wanted)) {
        wanted = (Sprite){0};
    }
    atlas->revision = hash_mix(atlas->revision, key);
    lookup_set(&atlas->lookup, key, atlas->sprites.count);
    ARRAY_PUSH(&atlas->sprites, wanted);
    return &atlas->sprites.items[atlas->sprites.count - 1];
}

uint8_t *atlas_pixels(Atlas *atlas, const Sprite *sprite) {
    return atlas->pixels.items + (size_t)sprite->y * ATLAS_WIDTH + sprite->x;
}

void atlas_tidy(Atlas *atlas) {
    if (atlas_height(atlas) > ATLAS_MAX_HEIGHT / 2) {
        atlas_destroy(atlas);
    }
}

void atlas_destroy(Atlas *atlas) {
    ARRAY_FREE(&atlas->pixels);
    ARRAY_FREE(&atlas->sprites);
    lookup_destroy(&atlas->lookup);
    *atlas = (Atlas){0};
}
