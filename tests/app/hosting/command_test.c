// What `boltyard host` prints, serves and refuses.

#include "app/hosting/log.h"
#include "app/hosting/real_host.h"
#include "app/shell.h"

#include <ctype.h>

#define HOST "boltyard host --bind 127.0.0.1 --port 0 "

static const char make_site[] =
    "mkdir -p site/inner; echo '<head></head>front page' >site/index.html; "
    "seq 200000 >site/game.bin; echo wasm >site/unpacker.wasm; "
    "for f in outside.js site/.hidden.js site/notes.txt site/inner/deep.js; do "
    "echo forbidden >$f; done; ln -s ../outside.js site/link.js";

static void assert_answer(Bytes answer, const char *part) {
    assert_contains((const char *)answer.data, part);
    bytes_destroy(&answer);
}

static void it_says_where_it_listens_and_what_the_secret_is(void **folder) {
    shell(folder, make_site);
    Reply reply =
        shell(folder, ": >said; '" BOLTYARD_PROGRAM "' host --bind 127.0.0.1 --port 0 --site site "
                      "--data-dir saves --from harbour --password pw >said & "
                      "until grep -q listening said; do kill -0 $! || break; sleep .02; "
                      "done; kill $!; wait $!; cat said saves/hosted/world.json.private");
    assert_contains(reply.out, "Hosting a new world, \"Harbour\", kept in /");
    assert_contains(reply.out, "press Join, with the password:\n    http://127.0.0.1:");
    const char *link = strstr(reply.out, "/#owner=");
    assert_non_null(link);
    char kept[64];
    text_format(kept, sizeof kept, "\"secret\": \"%.23s\"", link + strlen("/#owner="));
    assert_contains(reply.out, kept);
    assert_contains(reply.out, "saves/hosted/world.json, and stopped\n");
    assert_string_equal(reply.errors, "");
}

static void it_says_so_if_the_browser_game_is_not_built(void **folder) {
    RealHost host = real_host_start(folder, "--site nowhere");
    assert_int_equal(player_status(owner_join(&host))->state, NET_PLAYING);
    assert_contains(real_host_log(&host),
                    "browsers cannot join: the browser game is not in nowhere");
    assert_answer(tcp_get(host.port, "/"), "without the browser game");
    real_host_destroy(&host);
}

static void it_serves_the_games_files_whole_with_their_types(void **folder) {
    shell(folder, make_site);
    RealHost host = real_host_start(folder, "--site site");
    assert_answer(tcp_get(host.port, "/?from=a-friend"),
                  "<head><meta name=\"boltyard-host\" /></head>front page");
    assert_answer(tcp_get(host.port, "/unpacker.wasm"), "content-type: application/wasm\r\n");

    Bytes answer = tcp_get(host.port, "/game.bin"), file = {0};
    assert_true(file_read(path_join(*folder, "site/game.bin").text, &file, NULL));
    assert_string_equal(strstr((const char *)answer.data, "\r\n\r\n") + 4, (const char *)file.data);

    // Three on one connection, of which only the last has a body.
    char requests[512];
    text_format(requests, sizeof requests,
                "GET /game.bin HTTP/1.1\r\nIf-None-Match: %.18s\r\n\r\n"
                "HEAD /game.bin HTTP/1.1\r\n\r\n"
                "GET /unpacker.wasm HTTP/1.1\r\nConnection: close\r\n\r\n",
                strstr((const char *)answer.data, "etag: ") + strlen("etag: "));
    Bytes three = tcp_request(host.port, requests);
    assert_true(text_starts_with((const char *)three.data, "HTTP/1.1 304"));
    assert_true(three.size < 1000);
    assert_answer(three, "\r\n\r\nwasm\n");
    bytes_destroy(&answer);
    bytes_destroy(&file);
    real_host_destroy(&host);
}

static void assert_nothing_is_given(const RealHost *host, Bytes answer) {
    const char *text = (const char *)answer.data;
    assert_false(text_starts_with(text, "HTTP/1.1 200"));
    assert_null(strstr(text, "forbidden\n"));
    assert_null(strstr(text, host->secret));
    bytes_destroy(&answer);
}

static void nothing_outside_the_games_files_can_be_fetched(void **folder) {
    shell(folder, make_site);
    RealHost host = real_host_start(folder, "--site site");
    const char *const ways[] = {"/",   "/../",    "/%2e%2e/",           "/..%2f",          "/..\\",
                                "//",  "/./",     "/inner/../../",      "/%252e%252e/",    "",
                                "../", "/....//", "/index.html/../../", "/game.bin%00/../"};
    const char *const wanted[] = {"outside.js", "town.json",     "town.json.private",
                                  "log",        ".hidden.js",    "notes.txt",
                                  "link.js",    "inner/deep.js", "inner/"};
    for (int w = 0; w < COUNT_OF(wanted); w++) {
        for (int i = 0; i < COUNT_OF(ways); i++) {
            char path[256];
            text_format(path, sizeof path, "%s%s", ways[i], wanted[w]);
            assert_nothing_is_given(&host, tcp_get(host.port, path));
        }
        assert_nothing_is_given(&host, tcp_get(host.port, path_join(*folder, wanted[w]).text));
    }
    assert_answer(
        tcp_request(host.port, "PUT /game.bin HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"),
        "HTTP/1.1 405");
    assert_nothing_is_given(&host, tcp_request(host.port, "CONNECT 127.0.0.1:1 HTTP/1.1\r\n\r\n"));
    assert_answer(tcp_request(host.port, "GET / HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\n"
                                         "Upgrade: h2c\r\n\r\n"),
                  " 505 HTTP Version");
    assert_answer(tcp_get(host.port, "/"), "front page");
    real_host_destroy(&host);
}

static void the_password_lets_in_and_only_the_secret_makes_an_owner(void **folder) {
    RealHost host = real_host_start(folder, "--password ' open sesame '");
    assert_int_equal(player_status(player_join(&host, (NetClientDef){"Owner"}))->end,
                     NET_END_PASSWORD);
    assert_int_equal(player_status(player_join(&host, (NetClientDef){.secret = "guess"}))->end,
                     NET_END_SECRET);
    const NetStatus *old = player_status(player_join(&host, (NetClientDef){.version = "0.0.1"}));
    assert_contains(old->why.message, "0.0.1");
    assert_contains(old->why.message, net_version());

    Player *first = player_join(&host, (NetClientDef){"Owner", "open sesame"});
    assert_int_equal(player_status(first)->state, NET_PLAYING);
    assert_contains(player_fill(&host, first, (CellBox){0}).why_not.message, "only the owner");
    assert_true(player_fill(&host, owner_join(&host), (CellBox){0}).done);
    assert_null(strstr(real_host_log(&host), "sesame"));
    assert_null(strstr(real_host_log(&host), host.secret));
    real_host_destroy(&host);
}

static void the_limits_of_a_guest_can_be_set(void **folder) {
    RealHost host = real_host_start(folder, "--machines 1");
    Player *owner = owner_join(&host), *guest = player_join(&host, (NetClientDef){"Guest"});
    WorldSettings open = *world_settings(net_client_confirmed(owner->client));
    open.authority = AUTHORITY_OPEN;
    assert_true(player_edit(&host, owner, (Order){ORDER_SETTINGS, .settings = open}).done);
    player_deploy(&host, guest, "rover", vec3(10, 0, 0));
    assert_contains(player_edit(&host, guest, (Order){ORDER_DEPLOY}).why_not.message, "1 machine");
    real_host_destroy(&host);
}

static void names_and_chat_stay_text_in_the_log(void **folder) {
    RealHost host = real_host_start(folder, "");
    Player *player = player_join(&host, (NetClientDef){"%s%n\x1b[2J\nEve\xe2\x80\xa8x"});
    net_client_say(player->client,
                   "\r\n2026-01-01 00:00:00  saved \x1b]0;x\a \xc2\x9b%n \xff Grüße");
    play_until(&host, strstr(real_host_log(&host), "Grüße\n"));
    const char *log = real_host_log(&host);
    assert_contains(log, "%s%nEve");
    assert_null(strstr(log, "\n2026-01-01 00:00:00"));
    assert_null(strstr(log, "\xe2\x80\xa8"));
    for (const char *cursor = log; *cursor;) {
        uint32_t character = text_next(&cursor);
        assert_true(character == '\n' || (character >= ' ' && character < 0x7f) ||
                    character > 0x9f);
        assert_true(character != '\n' || !*cursor || isdigit((unsigned char)*cursor));
    }
    real_host_destroy(&host);

    Bytes plain = {0};
    log_append_plainly(&plain, "a\nb\x1b\xc2\x85\xe2\x81\xa9\xff é");
    assert_string_equal((const char *)plain.data,
                        "a<U+000A>b<U+001B><U+0085><U+2069>\xef\xbf\xbd é");
    bytes_destroy(&plain);
}

static void bad_input_is_refused_by_name_and_no_file_is_changed(void **folder) {
    const struct {
        const char *line, *words;
    } cases[] = {
        {"boltyard host --bind 127.0.0.1 --port 70000", "--port"},
        {"boltyard host --bind nowhere --world new.json", "\"nowhere\" is no address"},
        {HOST "--world new.json --password ''", "--password is empty"},
        {HOST "--world new.json --password $(printf %043d 0)", "longer than 42 characters"},
        {HOST "--world harbour", "--world harbour.json --from harbour"},
        {HOST "--world .", "is not a file"},
        {HOST "--world gone/new.json", "its folder is missing"},
        {HOST "--world new.json --from rover", "this is a machine, not a world"},
        {HOST "--world cut.json", "cut.json: line 2"},
        {HOST "--world cut.json", "(to go back, copy cut.backup-1.json over it)"},
        {HOST "--world good.json",
         "good.json.private: this private file (version 2) is from a newer"},
    };
    shell(folder,
          "mkdir kept; printf '{\"kind\":\\n\"wor' >cut.json; boltyard decode plain >good.json;"
          "cp good.json cut.backup-1.json; echo '{\"version\":2}' >good.json.private;"
          "cp *.json* kept");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = shell(folder, cases[i].line);
        assert_contains(reply.errors, cases[i].words);
        assert_int_equal(reply.status, 2);
    }
    assert_string_equal(shell(folder, "for f in *.json*; do cmp $f kept/$f 2>&1; done").out, "");
}

static void a_second_host_gets_neither_the_world_nor_the_port(void **folder) {
    RealHost host = real_host_start(folder, "");
    assert_contains(shell(folder, "ln -s town.json alias.json; " HOST "--world alias.json").errors,
                    "another host is running this world");
    char line[128];
    text_format(line, sizeof line, "boltyard host --bind 127.0.0.1 --port %d --world b.json",
                host.port);
    assert_contains(shell(folder, line).errors, "is taken");
    real_host_destroy(&host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        hosting_test(it_says_where_it_listens_and_what_the_secret_is),
        hosting_test(it_says_so_if_the_browser_game_is_not_built),
        hosting_test(it_serves_the_games_files_whole_with_their_types),
        hosting_test(nothing_outside_the_games_files_can_be_fetched),
        hosting_test(the_password_lets_in_and_only_the_secret_makes_an_owner),
        hosting_test(the_limits_of_a_guest_can_be_set),
        hosting_test(names_and_chat_stay_text_in_the_log),
        hosting_test(bad_input_is_refused_by_name_and_no_file_is_changed),
        hosting_test(a_second_host_gets_neither_the_world_nor_the_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
