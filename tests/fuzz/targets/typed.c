// What is typed or pasted into one field: a host's address or link, and a number.
#include "edit/graph/typed_value.h"
#include "edit/typed_number.h"
#include "edit/world/address.h"
#include "fuzz/target.h"

// ---- Addresses. They are only read, and never called

static void require_plain_url(const char *url) {
    REQUIRE(text_starts_with(url, "ws://") || text_starts_with(url, "wss://"));
    REQUIRE(url[strlen(url) - 1] == '/');
    for (const char *c = url; *c; c++) {
        REQUIRE(*c > ' ' && *c < 0x7f && *c != '#');
    }
}

static void require_it_reads_back(const HostAddress *address) {
    HostAddress again;
    Error error;
    REQUIRE_OK(host_address_read(&again, address->text, &error), &error);
    REQUIRE(text_equal(again.text, address->text) && !again.secret[0]);
    for (int i = 0; i < COUNT_OF(again.urls); i++) {
        REQUIRE(text_equal(again.urls[i], address->urls[i]));
        if (i == 0 || address->urls[i][0]) {
            require_plain_url(address->urls[i]);
        }
    }
}

static bool take_address(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    const char *typed = (const char *)text.data;
    HostAddress address;
    Error error = {""};
    bool read = host_address_read(&address, typed, &error) || fuzz_refused(&error);
    if (read) {
        require_it_reads_back(&address);
    }
    REQUIRE(!host_address_is_link(typed) || read);
    host_address_read_secret(address.secret, sizeof address.secret, typed);
    bytes_destroy(&text);
    return read;
}

static void sow_addresses(Seeds *seeds) {
    seeds_add_text(seeds, "192.168.1.20");
    seeds_add_text(seeds, "shed:7800");
    seeds_add_text(seeds, "Example.org 443");
    seeds_add_text(seeds, "wss://[::1]:7777/a/b/index.html?from=chat");
    char longest[ADDRESS_LENGTH];
    text_format(longest, sizeof longest, "fe80::1/%0274d", 0);
    seeds_add_text(seeds, longest);
    seeds_add_text(seeds, "Come to <https://example.org/town/#owner=abcde-12345>, now!");
    seeds_add_text(seeds, "[http://example.org/](http://example.org/)");
    seeds_add_text(seeds, "\ufeff\u201c\uff11\uff10\u30020.0.1\uff1a80\u201d");
}

const FuzzTarget address_reader = {"address", take_address, sow_addresses};

// ---- Numbers: in an inspector's field, with a unit, and on a node's socket

static bool take_setting(const char *typed) {
    double number = 0, again = 0;
    Snippet unit;
    if (!typed_number_read(typed, &number, &unit)) {
        return false;
    }
    REQUIRE(__builtin_isfinite(number));
    REQUIRE(typed_number_read(text_of_double(number).text, &again, &unit));
    REQUIRE(again == number && !unit.text[0]);
    return true;
}

static bool take_value(const char *typed, PortKind kind) {
    GraphValue value, again;
    Error error = {""};
    if (!typed_value_parse(typed, kind, &value, &error)) {
        return fuzz_refused(&error);
    }
    REQUIRE(typed_value_brief(value, &(Socket){.kind = kind}).text[0]);
    REQUIRE_OK(typed_value_parse(typed_value_text(value, kind).text, kind, &again, &error), &error);
    REQUIRE(again.x == value.x && again.y == value.y && again.z == value.z);
    return true;
}

static bool take_number(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    const char *typed = (const char *)text.data;
    bool read = take_setting(typed);
    read |= take_value(typed, PORT_NUMBER);
    read |= take_value(typed, PORT_VEC3);
    bytes_destroy(&text);
    return read;
}

static void sow_numbers(Seeds *seeds) {
    seeds_add_text(seeds, "2,5");
    seeds_add_text(seeds, "1,200.75 kg");
    seeds_add_text(seeds, "\u221230\u00b0");
    seeds_add_text(seeds, "+1e-3");
    seeds_add_text(seeds, "[0.25, \u20134;\t12e2]");
}

const FuzzTarget number_reader = {"number", take_number, sow_numbers};
