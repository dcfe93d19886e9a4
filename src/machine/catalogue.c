#include "machine/catalogue.h"

#include "base/embedded.h"
#include "base/text.h"
#include "machine/pack.h"

struct Catalogue {
    Pack shipped;
    ARRAY(Pack) installed;
    ARRAY(Pack) retired; // a blueprint may still point at their types
};

void pack_destroy(Pack *pack) {
    ARRAY_FREE(&pack->types);
    json_destroy(pack->source);
    *pack = (Pack){0};
}

Catalogue *catalogue_create(void) {
    Catalogue *catalogue = memory_zeroed(1, sizeof *catalogue);
    const EmbeddedFile *file = embedded_find("content/parts/shipped.json");
    Json *root = json_parse(file->data, file->size, NULL);
    pack_read(&catalogue->shipped, root, PACK_SHIPPED, NULL, NULL);
    json_destroy(root);
    return catalogue;
}

Catalogue *catalogue_create_from(Pack *shipped) {
    Catalogue *catalogue = memory_zeroed(1, sizeof *catalogue);
    catalogue->shipped = *shipped;
    *shipped = (Pack){0};
    return catalogue;
}

const Pack *catalogue_shipped(const Catalogue *catalogue) {
    return &catalogue->shipped;
}

void catalogue_destroy(Catalogue *catalogue) {
    if (!catalogue) {
        return;
    }
    pack_destroy(&catalogue->shipped);
    ARRAY_EACH (pack, &catalogue->installed) {
        pack_destroy(pack);
    }
    ARRAY_EACH (pack, &catalogue->retired) {
        pack_destroy(pack);
    }
    ARRAY_FREE(&catalogue->installed);
    ARRAY_FREE(&catalogue->retired);
    memory_free(catalogue);
}

int catalogue_count(const Catalogue *catalogue) {
    int count = catalogue->shipped.types.count;
    ARRAY_EACH (pack, &catalogue->installed) {
        count += pack->types.count;
    }
    return count;
}

const PartType *catalogue_at(const Catalogue *catalogue, int index) {
    const Pack *pack = &catalogue->shipped;
    for (int next = 0; index >= pack->types.count; next++) {
        index -= pack->types.count;
        pack = &catalogue->installed.items[next];
    }
    return &pack->types.items[index];
}

static const PartType *find_in(const Pack *pack, const char *id) {
    ARRAY_EACH (type, &pack->types) {
        if (text_equal(type->id, id)) {
            return type;
        }
    }
    return NULL;
}

const PartType *catalogue_find(const Catalogue *catalogue, const char *id) {
    const PartType *type = find_in(&catalogue->shipped, id);
    for (int i = 0; !type && i < catalogue->installed.count; i++) {
        type = find_in(&catalogue->installed.items[i], id);
    }
    return type;
}

void catalogue_install(Catalogue *catalogue, Pack *pack) {
    catalogue_uninstall(catalogue, pack->id);
    ARRAY_PUSH(&catalogue->installed, *pack);
    *pack = (Pack){0};
}

void catalogue_uninstall(Catalogue *catalogue, const char *pack_id) {
    const Pack *pack = catalogue_find_pack(catalogue, pack_id);
    if (pack) {
        int index = (int)(pack - catalogue->installed.items);
        ARRAY_PUSH(&catalogue->retired, *pack);
        ARRAY_REMOVE(&catalogue->installed, index);
    }
}

int catalogue_pack_count(const Catalogue *catalogue) {
    return catalogue->installed.count;
}

const Pack *catalogue_pack_at(const Catalogue *catalogue, int index) {
    return &catalogue->installed.items[index];
}

const Pack *catalogue_find_pack(const Catalogue *catalogue, const char *id) {
    ARRAY_EACH (pack, &catalogue->installed) {
        if (text_equal(pack->id, id)) {
            return pack;
        }
    }
    return NULL;
}
