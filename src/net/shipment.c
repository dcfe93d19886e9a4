#include "net/shipment.h"

#include "base/deflate.h"
#include "machine/pack.h"

// Unpacked: the count of packs, each as the size and the text of its JSON, and then the snapshot.

void shipment_pack(Bytes *out, const World *world, const Catalogue *catalogue) {
    Bytes plain = {0}, text = {0};
    bytes_append_u32(&plain, (uint32_t)catalogue_pack_count(catalogue));
    for (int i = 0; i < catalogue_pack_count(catalogue); i++) {
        text.size = 0;
        json_write(&text, catalogue_pack_at(catalogue, i)->source, JSON_COMPACT);
        bytes_append_u32(&plain, (uint32_t)text.size);
        bytes_append(&plain, text.data, text.size);
    }
    game_save(world_as_game(world), &plain);
    deflate_bytes_quickly(out, plain.data, plain.size);
    bytes_destroy(&text);
    bytes_destroy(&plain);
}

// Packs that are there already, in the same places, are left alone: their types are in use.
static bool install_packs(Catalogue *catalogue, ByteReader *reader, Error *error) {
    uint32_t count = bytes_read_u32(reader);
    bool fine = true;
    for (int i = 0; fine && (uint32_t)i <= count; i++) {
        size_t size = (uint32_t)i < count ? bytes_read_u32(reader) : 0;
        const uint8_t *text = size ? bytes_take(reader, size) : NULL;
        Json *json = text ? json_parse(text, size, NULL) : NULL;
        while (i < catalogue_pack_count(catalogue) &&
               !(json && json_equal(json, catalogue_pack_at(catalogue, i)->source))) {
            catalogue_uninstall(catalogue, catalogue_pack_at(catalogue, i)->id);
        }
        if ((uint32_t)i < count && i >= catalogue_pack_count(catalogue)) {
            Pack pack = {0};
            fine = pack_read(&pack, json, PACK_IMPORTED, NULL, error) ||
                   error_prefix(error, "%s", text_numbered("parts pack", i).text);
            if (fine) {
                catalogue_install(catalogue, &pack);
            }
        }
        json_destroy(json);
    }
    return fine;
}

bool shipment_unpack(World *world, Catalogue *catalogue, const Bytes *shipment, Error *error) {
    Bytes plain = {0};
    size_t used = 0;
    Inflation inflation =
        inflate_bytes(&plain, shipment->data, shipment->size, SHIPMENT_MOST_BYTES, &used);
    bool fine = inflation == INFLATED ||
                (inflation == INFLATE_TOO_LARGE
                     ? error_set(error, "it is over the limit of %d MiB", SHIPMENT_MOST_BYTES >> 20)
                     : error_set(error, "it is damaged"));
    ByteReader reader = {plain.data, plain.size};
    fine =
        fine && install_packs(catalogue, &reader, error) &&
        game_load(world_game(world), plain.data + reader.offset, plain.size - reader.offset, error);
    bytes_destroy(&plain);
    return fine;
}
