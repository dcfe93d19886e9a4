// Hosts' addresses, as people type and paste them.

#include "base/array.h"
#include "base/random.h"
#include "base/text.h"
#include "edit/world/address.h"
#include "support/check.h"

static HostAddress read_well(const char *typed) {
    HostAddress address;
    Error error = {0};
    if (!host_address_read(&address, typed, &error)) {
        fail_msg("%s: %s", typed, error.message);
    }
    return address;
}

static void an_address_reads_alike_however_it_was_typed_or_pasted(void **state) {
    static const char *const forms[] = {
        "192.168.1.20",
        "192.168.1.20:7777",
        "  192.168.1.20 : 7777\r\n",
        "192.168.1.20 7777",
        "192.168.1.20:",
        "\ufeff192.168.1.20:7777\u00a0",
        "１９２。１６８。１。２０：７７７７",
        "“192.168.1.20:7777”",
        "`192.168.1.20:7777`",
        "http://192.168.1.20:7777/\x7f",
        "HTTP://192.168.1.20:7777/",
        "http:\\\\192.168.1.20:7777\\",
        "ws://192.168.1.20:7777",
        "<http://192.168.1.20:7777/index.html?from=chat>",
        "Come and see: http://192.168.1.20:7777/, it's good!",
        "[http://192.168.1.20:7777/](http://192.168.1.20:7777/)",
        "Listening on\n  http://192.168.1.20:7777/\n  http://127.0.0.1:7777/\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        HostAddress address = read_well(forms[i]);
        assert_string_equal(address.urls[0], "ws://192.168.1.20:7777/");
        assert_string_equal(address.urls[1], "");
        assert_string_equal(address.secret, "");
    }
}

static void a_name_may_be_a_host_s_own_or_a_proxy_s(void **state) {
    static const char *const cases[][3] = {
        {"Shed", "ws://shed:7777/", ""},
        {"example.org", "ws://example.org:7777/", "wss://example.org/"},
        {"example.org/Town", "wss://example.org/Town/", "ws://example.org:7777/Town/"},
        {"example.org:443", "wss://example.org:443/", ""},
        {"https://example.org/town/index.html", "wss://example.org/town/", ""},
        {"http://example.org", "ws://example.org/", ""},
        {"::1", "ws://[::1]:7777/", ""},
        {"http://[FE80::1]:7800/", "ws://[fe80::1]:7800/", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        HostAddress address = read_well(cases[i][0]);
        assert_string_equal(address.urls[0], cases[i][1]);
        assert_string_equal(address.urls[1], cases[i][2]);
    }
}

static void the_owner_s_secret_comes_out_of_the_link_and_is_not_shown_with_it(void **state) {
    const char *link = "Owner: http://shed:7777/#owner=Ab3-x9.\n";
    HostAddress address = read_well(link);
    assert_string_equal(address.secret, "Ab3-x9");
    assert_string_equal(address.text, "shed:7777");
    const char *const forms[] = {link, "owner=Ab3-x9", " \"Ab3-x9\"\r\n"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char secret[40];
        host_address_read_secret(secret, sizeof secret, forms[i]);
        assert_string_equal(secret, "Ab3-x9");
    }
    assert_true(host_address_is_link(link));
    assert_false(host_address_is_link("https://example.org/#BY1.abc"));
    assert_false(host_address_is_link("{\"name\": \"see http://example.org\"}"));
}

static void what_is_no_address_is_refused_by_its_fault(void **state) {
    static const char *const cases[][2] = {
        {" \n", "Give the host's address"},   {"shed:77777", "The port \"77777\""},
        {"shed:abc", "The port \"abc\""},     {"192.168.1", "four numbers"},
        {"192.168.1.256", "four numbers"},    {"my town", "\"my town\" is not a computer's name"},
        {"[::1", "is not a computer's name"}, {"ftp://shed", "not ftp://"},
        {"shed/my town", "has a space"},      {"ws://a:80/ws://a:80", "a second address"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        HostAddress address;
        Error error;
        assert_false(host_address_read(&address, cases[i][0], &error));
        assert_contains(error.message, cases[i][1]);
    }
}

static void whatever_is_accepted_is_one_plain_word_that_reads_back_the_same(void **state) {
    static const char *const pieces[] = {"http://", "wss://", "shed", "a.b", "10.0.0.1",
                                         ":",       "443",    "80",   "/",   "town",
                                         " ",       "\n",     "[",    "]",   "::1",
                                         "#owner=", "?",      "é",    ".",   "index.html",
                                         "\"",      ","};
    Random random = {7};
    int accepted = 0;
    for (int round = 0; round < 20000; round++) {
        Bytes typed = {0};
        for (int left = 1 + random_below(&random, 7); left > 0; left--) {
            bytes_append_text(&typed, pieces[random_below(&random, COUNT_OF(pieces))]);
        }
        HostAddress address;
        if (host_address_read(&address, (const char *)typed.data, NULL)) {
            accepted++;
            assert_null(strpbrk(address.urls[0], " \n#?\""));
            HostAddress again = read_well(address.text);
            assert_string_equal(again.urls[0], address.urls[0]);
            assert_string_equal(again.urls[1], address.urls[1]);
        }
        bytes_destroy(&typed);
    }
    assert_true(accepted > 1000);
}

static void an_address_at_the_longest_still_reads_once_it_is_tidied(void **state) {
    static const struct {
        const char *start;
        int longest;
    } cases[] = {{"shed/", 284}, {"::1/", 282}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char typed[ADDRESS_LENGTH] = "";
        memset(typed, 'a', (size_t)cases[i].longest);
        memcpy(typed, cases[i].start, strlen(cases[i].start));
        HostAddress address = read_well(typed), again = read_well(address.text);
        assert_string_equal(again.urls[0], address.urls[0]);
        typed[cases[i].longest] = 'a';
        Error error;
        assert_false(host_address_read(&address, typed, &error));
        assert_contains(error.message, "at most 284 characters");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_address_reads_alike_however_it_was_typed_or_pasted),
        cmocka_unit_test(a_name_may_be_a_host_s_own_or_a_proxy_s),
        cmocka_unit_test(the_owner_s_secret_comes_out_of_the_link_and_is_not_shown_with_it),
        cmocka_unit_test(what_is_no_address_is_refused_by_its_fault),
        cmocka_unit_test(whatever_is_accepted_is_one_plain_word_that_reads_back_the_same),
        cmocka_unit_test(an_address_at_the_longest_still_reads_once_it_is_tidied),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
