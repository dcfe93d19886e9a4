#include "physics/state/pages.h"

#include "base/hash.h"

void frozen_page_release(FrozenPage *frozen) {
    if (frozen && reference_drop(&frozen->references)) {
        memory_free(frozen);
    }
}

void pages_resize(Pages *pages, int count) {
    while (pages->count > count) {
        Page *page = &pages->items[--pages->count];
        memory_free(page->bytes);
        frozen_page_release(page->frozen);
    }
    while (pages->count < count) {
        ARRAY_PUSH(pages, (Page){0});
    }
}

void pages_destroy(Pages *pages) {
    pages_resize(pages, 0);
    ARRAY_FREE(pages);
}

uint64_t pages_hash(Pages *pages, uint64_t hash) {
    ARRAY_EACH (page, pages) {
        if (!(page->current & PAGE_HASHED)) {
            page->hash = hash_bytes(0, page->bytes, (size_t)page->size);
            page->current |= PAGE_HASHED;
        }
        hash = hash_mix(hash, page->hash);
    }
    return hash_mix(hash, (uint64_t)pages->count);
}

void *page_resize(Page *page, int size) {
    if (size > page->capacity || !page->bytes) {
        page->bytes = array_grow(page->bytes, &page->capacity, size, 1);
    }
    page->size = size;
    page->current = 0;
    return page->bytes;
}

void page_write(Page *page, const void *bytes, int size) {
    void *to = page_resize(page, size);
    if (size) {
        memcpy(to, bytes, (size_t)size);
    }
}

FrozenPage *page_freeze(Page *page) {
    if (!(page->current & PAGE_FROZEN)) {
        frozen_page_release(page->frozen);
        int capacity = 0;
        page->frozen = array_grow(NULL, &capacity, (int)sizeof(FrozenPage) + page->size, 1);
        page->frozen->references = 1;
        page->frozen->size = page->size;
        if (page->size) {
            memcpy(page->frozen->bytes, page->bytes, (size_t)page->size);
        }
        page->current |= PAGE_FROZEN;
    }
    reference_take(&page->frozen->references);
    return page->frozen;
}

bool page_thaw(Page *page, FrozenPage *frozen) {
    if (page->frozen == frozen && (page->current & PAGE_FROZEN)) {
        return false;
    }
    page_write(page, frozen->bytes, frozen->size);
    reference_take(&frozen->references);
    frozen_page_release(page->frozen);
    page->frozen = frozen;
    page->current = PAGE_FROZEN;
    return true;
}
