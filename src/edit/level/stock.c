#include "edit/level/stock.h"

#include "base/embedded.h"
#include "edit/level/item.h"

static const Field ware_fields[] = {
    {"id", FIELD_AT(Ware, id), FIELD_ID},
    {"tab", FIELD_AT(Ware, tab), FIELD_ID},
    {"label", FIELD_AT(Ware, label), FIELD_TEXT},
    {"hint", FIELD_AT(Ware, hint), FIELD_TEXT},
    {"things", FIELD_AT(Ware, clip), FIELD_OBJECT, .table = &level_table},
};
static const FieldTable ware_table = FIELD_TABLE(Ware, ware_fields);

// One entry of the list, at its fallbacks. Returns that.
static Slot add_plain(Stock *stock, const Field *list, const char *name, const char *tab) {
    Ware ware = {0};
    fields_reset(&ware_table, &ware);
    text_format(ware.id, sizeof ware.id, "%s-%s", tab, name);
    text_copy(ware.tab, sizeof ware.tab, tab);
    text_format(ware.label, sizeof ware.label, "%c%s", text_upper(*name), name + 1);
    Slot entries = slot_find(&ware.clip, list->key), entry = slot_append(&entries);
    ARRAY_PUSH(stock, ware);
    return entry;
}

static void stock_list(Stock *stock, const Field *list) {
    ARRAY_EACH (ware, stock) {
        if (field_entries(list, &ware->clip.layout).count > 0) {
            return;
        }
    }
    const Field *kind = fields_find(list->table, "type");
    for (int i = 0; kind && kind->choices[i]; i++) {
        field_set_number(kind, add_plain(stock, list, kind->choices[i], list->key).record,
                         (float)i);
    }
    if (!kind) {
        add_plain(stock, list, list->item, "moving");
    }
}

static void read_wares(Stock *stock, const char *path) {
    const EmbeddedFile *file = embedded_find(path);
    Json *json = json_parse(file->data, file->size, NULL);
    JSON_EACH (entry, json) {
        Ware ware = {0};
        fields_read(&ware_table, &ware, entry, NULL, NULL);
        ARRAY_PUSH(stock, ware);
    }
    json_destroy(json);
}

void stock_add_air(Stock *stock) {
    read_wares(stock, "content/air-stock.json");
}

Stock stock_create(void) {
    Stock stock = {0};
    read_wares(&stock, "content/stock.json");
    for (int row = 0; row < layout_table.count; row++) {
        if (item_list_is_placed(&layout_table.fields[row])) {
            stock_list(&stock, &layout_table.fields[row]);
        }
    }
    ARRAY_EACH (ware, &stock) {
        level_tidy(&ware->clip, NULL);
    }
    return stock;
}

void stock_destroy(Stock *stock) {
    ARRAY_EACH (ware, stock) {
        fields_destroy(&ware_table, ware);
    }
    ARRAY_FREE(stock);
}
