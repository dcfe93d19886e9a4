// The files that hold secrets: the hosts that a player knows, and a host's private file.
#include "app/hosting/private_file.h"
#include "fuzz/playing.h"
#include "fuzz/target.h"
#include "net/host.h"
#include "profile/known_hosts.h"
#include "support/scratch.h"

#include <stdio.h>

// Plainly, as the game's own writing waits for the disk.
static void put(const char *path, const uint8_t *data, size_t size) {
    FILE *stream = fopen(path, "wb");
    REQUIRE(stream && (size == 0 || fwrite(data, 1, size, stream) == size));
    REQUIRE(fclose(stream) == 0);
}

// ---- Known hosts

static void require_same_host(const KnownHost *a, const KnownHost *b) {
    REQUIRE(text_equal(a->address, b->address) && text_equal(a->world, b->world));
    REQUIRE(text_equal(a->name, b->name) && text_equal(a->token, b->token));
    REQUIRE(text_equal(a->password, b->password) && text_equal(a->secret, b->secret));
}

// Joining the last of them puts it first, as it was.
static void require_it_is_kept(const Store *store, const KnownHost *host) {
    Error error;
    KnownHost joining = known_hosts_with_token(store, *host, NULL);
    REQUIRE(text_equal(joining.address, host->address));
    REQUIRE_OK(known_hosts_note(store, host, &error), &error);
    KnownHosts again = known_hosts_read(store, NULL);
    REQUIRE(text_equal(again.name, host->name));
    if (host->address[0]) {
        REQUIRE(again.hosts.count > 0);
        require_same_host(&again.hosts.items[0], host);
    }
    known_hosts_destroy(&again);
}

static bool take_known_hosts(const uint8_t *data, size_t size) {
    void *folder = NULL;
    REQUIRE(scratch_create(&folder) == 0);
    Store store = {path_join(folder, "saves")};
    Path shelf = path_join(store.folder.text, "settings");
    REQUIRE(folder_create(shelf.text, NULL));
    put(path_join(shelf.text, "hosts.json").text, data, size);
    Problems problems = {0};
    KnownHosts known = known_hosts_read(&store, &problems);
    bool read = problems.count == 0 || fuzz_refused(&problems.items[0]);
    REQUIRE(known.hosts.count <= KNOWN_HOSTS_KEPT + 1);
    if (known.hosts.count > 0) {
        require_it_is_kept(&store, &known.hosts.items[known.hosts.count - 1]);
    }
    known_hosts_destroy(&known);
    problems_destroy(&problems);
    REQUIRE(scratch_remove(&folder) == 0);
    return read;
}

static void sow_known_hosts(Seeds *seeds) {
    seeds_add_text(seeds,
                   "{\"version\": 1, \"name\": \"Ada\", \"hosts\": [{\"address\": \"shed\"}, "
                   "{\"address\": \"https://example.org/town/\", \"world\": \"Commons\", "
                   "\"name\": \"Ada\", \"password\": \"open up\", \"secret\": \"abcde-12345\", "
                   "\"token\": \"0123456789abcdef0123456789abcdef\"}]}");
}

const FuzzTarget known_reader = {"known", take_known_hosts, sow_known_hosts, .takes_json = true};

// ---- A host's private file

// What a host that starts from the file would write back to it. The host has no port.
static Json *seats_of(const PrivateFile *file) {
    WorldPlan plan = world_plan_create();
    NetHost *host = net_host_create(
        &(NetHostDef){&plan, playing_catalogue(), file->secret, .seats = file->seats});
    Json *seats = net_host_seats(host);
    net_host_destroy(host);
    world_plan_destroy(&plan);
    return seats;
}

static void require_it_outlasts_a_restart(const PrivateFile *file, const char *world) {
    PrivateFile saved = *file, again;
    Error error;
    saved.seats = seats_of(file);
    REQUIRE_OK(private_file_write(&saved, world, &error), &error);
    REQUIRE_OK(private_file_read(&again, world, &error), &error);
    REQUIRE(file->secret[0] && text_equal(again.secret, file->secret));
    fuzz_require_same(saved.seats, seats_of(&again));
    json_destroy(again.seats);
}

static bool take_private_file(const uint8_t *data, size_t size) {
    void *folder = NULL;
    REQUIRE(scratch_create(&folder) == 0);
    Path world = path_join(folder, "world.json");
    put(private_file_path(world.text).text, data, size);
    PrivateFile file;
    Error error = {""};
    bool read = private_file_read(&file, world.text, &error) || fuzz_refused(&error);
    if (read) {
        require_it_outlasts_a_restart(&file, world.text);
    }
    json_destroy(file.seats);
    REQUIRE(scratch_remove(&folder) == 0);
    return read;
}

static void sow_private_files(Seeds *seeds) {
    seeds_add_text(seeds,
                   "{\"version\": 1, \"secret\": \"abcde-12345\", \"seats\": {\"version\": 1, "
                   "\"seats\": [{\"player\": 0, \"name\": \"Ada\", \"owner\": true, "
                   "\"token\": \"0123456789abcdef0123456789abcdef\"}, {\"player\": 15, "
                   "\"name\": \"Bo\", \"token\": \"fedcba9876543210fedcba9876543210\"}]}}");
}

const FuzzTarget private_reader = {"private", take_private_file, sow_private_files,
                                   .takes_json = true};
