#include "profile/known_hosts.h"

#define DOCUMENT "hosts"

static const Field host_fields[] = {
    {"address", FIELD_AT(KnownHost, address), FIELD_TEXT},
    {"world", FIELD_AT(KnownHost, world), FIELD_TEXT},
    {"name", FIELD_AT(KnownHost, name), FIELD_TEXT},
    {"password", FIELD_AT(KnownHost, password), FIELD_TEXT},
    {"secret", FIELD_AT(KnownHost, secret), FIELD_TEXT},
    {"token", FIELD_AT(KnownHost, token), FIELD_TEXT},
};
static const FieldTable host_table = FIELD_TABLE(KnownHost, host_fields);

static const Field known_fields[] = {
    {"version", FIELD_UNSTORED},
    {"name", FIELD_AT(KnownHosts, name), FIELD_TEXT},
    {"hosts", FIELD_AT(KnownHosts, hosts), FIELD_LIST, .table = &host_table, .item = "host",
     .limit = KNOWN_HOSTS_KEPT + 1},
};
static const FieldTable known_table = FIELD_TABLE(KnownHosts, known_fields);

KnownHosts known_hosts_read(const Store *store, Problems *problems) {
    KnownHosts known = {0};
    Json *json = store_read_note(store, SHELF_SETTINGS, DOCUMENT, problems);
    fields_read(&known_table, &known, json, NULL, NULL);
    json_destroy(json);
    return known;
}

void known_hosts_destroy(KnownHosts *known) {
    ARRAY_FREE(&known->hosts);
}

KnownHost known_hosts_find(const KnownHosts *known, const char *address) {
    ARRAY_EACH (host, &known->hosts) {
        if (text_equal(host->address, address)) {
            return *host;
        }
    }
    KnownHost host = {0};
    text_copy(host.address, sizeof host.address, address);
    text_copy(host.name, sizeof host.name, known->name);
    return host;
}

KnownHost known_hosts_with_token(const Store *store, KnownHost host, Problems *problems) {
    HostAddress address;
    host_address_read(&address, host.address, NULL);
    KnownHosts known = known_hosts_read(store, problems);
    KnownHost before = known_hosts_find(&known, address.text);
    known_hosts_destroy(&known);
    char name[PLAYER_NAME_SIZE];
    text_clean(name, sizeof name, host.name);
    text_copy(host.name, sizeof host.name, name);
    text_copy(host.token, sizeof host.token, text_equal(name, before.name) ? before.token : "");
    return host;
}

// The file is read afresh, as another open game may have added to it.
static bool rewrite(const Store *store, const char *dropped, const KnownHost *first, Error *error) {
    KnownHosts old = known_hosts_read(store, NULL), known = {0};
    text_copy(known.name, sizeof known.name, first ? first->name : old.name);
    if (first && first->address[0]) {
        ARRAY_PUSH(&known.hosts, *first);
    }
    int room = KNOWN_HOSTS_KEPT - (first && first->world[0]);
    ARRAY_EACH (host, &old.hosts) {
        if (host->world[0] && !text_equal(host->address, dropped) && room-- > 0) {
            ARRAY_PUSH(&known.hosts, *host);
        }
    }
    Json *json = fields_write(&known_table, &known, FIELDS_BRIEF);
    json_set(json, "version", json_new_number(1));
    bool saved = store_write_private(store, SHELF_SETTINGS, DOCUMENT, json, error);
    json_destroy(json);
    known_hosts_destroy(&old);
    known_hosts_destroy(&known);
    return saved;
}

bool known_hosts_note(const Store *store, const KnownHost *host, Error *error) {
    return rewrite(store, host->address, host, error);
}

bool known_hosts_forget(const Store *store, const char *address, Error *error) {
    return rewrite(store, address, NULL, error);
}
