#include "base/array.h"
#include "base/code.h"
#include "base/deflate.h"
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"

static const char nudge_code[] =
    "CTP1zTY3BCsIwEAX_5Z1XaVAv-wde_AAlh9YsWonZoG2whvy7RLT0OgwzGQlsCF6SeHBGaO8CxmF0FwEhPjQ-waeM3oHR"
    "6atCraihZr2j1cYWS3hrkKXXTgvP0PYraXeT89CnnzlMsa7qYh-OGv6_-VOjc-yq3oFNsaV8AA";
static const char nudge[] =
    "{\"name\":\"Nudge\",\"props\":[{\"id\":\"box\",\"pos\":[0,0.5,-3]}],\"zones\":[{\"id\":"
    "\"bay\",\"pos\":[0,1,4]}],\"objectives\":[{\"type\":\"propInZone\",\"prop\":\"box\","
    "\"zone\":\"bay\",\"hold\":1}]}";

static Json *parse(const char *text) {
    return json_parse(text, strlen(text), NULL);
}

static void assert_opens_as(const char *text, DocumentKind kind, const Json *expected) {
    Error error = {""};
    Document document;
    if (!document_parse(&document, text, strlen(text), &error)) {
        fail_msg("%s: %s", text, error.message);
    }
    assert_string_equal(error.message, "");
    assert_int_equal(document.kind, kind);
    assert_true(!expected || json_equal(document.root, expected));
    document_destroy(&document);
}

static void assert_refused(const char *text, size_t size, const char *cause) {
    Error error;
    Document document;
    assert_false(document_parse(&document, text, size, &error));
    assert_contains(error.message, cause);
}

// An older code around any bytes.
static Bytes older_code(const char *start, const Bytes *payload) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes code = {0};
    bytes_append_text(&code, start);
    for (size_t bit = 0; bit < 8 * payload->size; bit += 6) {
        int pair = payload->data[bit / 8] << 8 | payload->data[bit / 8 + 1];
        bytes_append(&code, &digits[pair >> (10 - bit % 8) & 63], 1);
    }
    bytes_append_text(&code, "==");
    return code;
}

// The sample level as ours, as a deflated CTP1, and as a plain one.
static Bytes sample_code(int form) {
    Bytes code = {0}, plain = {0};
    Json *json = parse(nudge);
    text_append(&plain, "{\"v\":1,\"level\":%s}", nudge);
    if (form == 2) {
        code = older_code("CTP1j", &plain);
        code.data[code.size -= 2] = 0;
    } else {
        assert_true((form ? code_write_ctp : code_write)(&code, DOCUMENT_LEVEL, json, NULL));
    }
    json_destroy(json);
    bytes_destroy(&plain);
    return code;
}

static void the_older_games_own_codes_open(void **state) {
    Json *level = parse(nudge);
    Json *world = parse("{\"v\":1,\"chunks\":{\"0,0,-1\":[[0,241],[3,2],[0,3853]]}}");
    assert_opens_as(nudge_code, DOCUMENT_LEVEL, level);
    assert_opens_as("CTPW1jeyJ2IjoxLCJjaHVua3MiOnsiMCwwLC0xIjpbWzAsMjQxXSxbMywyXSxbMCwzODUzXV19fQ",
                    DOCUMENT_WORLD, world);
    json_destroy(level);
    json_destroy(world);
}

static void any_kind_comes_back_from_a_code_of_letters_and_digits(void **state) {
    Random random = {5};
    for (int round = 0; round < 200; round++) {
        DocumentKind kind = (DocumentKind)(round % DOCUMENT_KIND_COUNT);
        Json *json = json_new_object();
        Json *numbers = json_set(json, "numbers", json_new_list());
        for (int i = 0; i < round / 4; i++) {
            json_push(numbers, json_new_number(random_unit(&random)));
        }
        Bytes code = {0}, older = {0};
        assert_true(code_write(&code, kind, json, NULL));
        assert_int_equal(strspn((char *)code.data, "0123456789abcdefghijklmnopqrstuvwxyz"
                                                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
                         code.size);
        assert_opens_as((char *)code.data, kind, json);
        bool has_older = kind == DOCUMENT_LEVEL || kind == DOCUMENT_PACK || kind == DOCUMENT_WORLD;
        assert_int_equal(code_write_ctp(&older, kind, json, NULL), has_older);
        if (has_older) {
            assert_opens_as((char *)older.data, kind, json);
        }
        bytes_destroy(&code);
        bytes_destroy(&older);
        json_destroy(json);
    }
}

static void wrapping_quotes_and_talk_around_a_code_do_no_harm(void **state) {
    static const char *const dressings[][3] = {
        {"\"", "", "\""},
        {"`", "", "`"},
        {"```\n", "\r\n", "\n```"},
        {"> ", "\n> ", "\n\nthanks, works great"},
        {"[10:42] is BOLT1L or CTP1 newer? try ", " ", " and tell me"},
        {"\u201c", "\u200b", "\u201d."},
        {"https://example.org/boltyard/#", "", ""},
    };
    Json *level = parse(nudge);
    for (int round = 0; round < 3 * COUNT_OF(dressings); round++) {
        const char *const *dressing = dressings[round / 3];
        Bytes code = sample_code(round % 3), text = {0};
        bytes_append_text(&text, dressing[0]);
        for (size_t at = 0; at < code.size; at += 23) {
            text_append(&text, "%.23s%s", (char *)code.data + at, dressing[1]);
        }
        bytes_append_text(&text, dressing[2]);
        assert_opens_as((char *)text.data, DOCUMENT_LEVEL, level);
        bytes_destroy(&code);
        bytes_destroy(&text);
    }
    json_destroy(level);
}

static void a_code_cut_anywhere_is_called_damaged(void **state) {
    for (int form = 0; form < 3; form++) {
        Bytes code = sample_code(form);
        for (size_t size = 5; size < code.size; size++) {
            assert_refused((char *)code.data, size, "damaged");
        }
        bytes_destroy(&code);
    }
}

static void any_changed_letter_of_our_code_is_noticed(void **state) {
    Bytes code = sample_code(0);
    for (size_t at = 5; at < code.size; at++) {
        uint8_t original = code.data[at];
        code.data[at] = original == 'M' ? 'L' : 'M';
        assert_refused((char *)code.data, code.size, "damaged");
        code.data[at] = original;
    }
    bytes_destroy(&code);
}

static void a_newer_code_is_refused_by_name(void **state) {
    assert_refused("BOLT2LAAAAAAAAAA", 16, "(BOLT2L) is from a newer version");
    assert_refused("CTP1xAAAAAAAAAAA", 16, "(CTP1x) is from a newer version");
    Bytes json = {0};
    bytes_append_text(&json, "{\"v\":2,\"level\":{}}");
    Bytes code = older_code("CTP1j", &json);
    assert_refused((char *)code.data, code.size, "this level (version 2) is from a newer");
    bytes_destroy(&json);
    bytes_destroy(&code);
}

// It is not even JSON, so the message shows that the size was judged first.
static void a_code_that_inflates_past_the_limit_is_refused_before_parsing(void **state) {
    for (size_t over = 0; over < 2; over++) {
        Bytes filler = {0}, packed = {0};
        memset(bytes_extend(&filler, CODE_CTP_INFLATED_LIMIT + over), '?',
               CODE_CTP_INFLATED_LIMIT + over);
        deflate_bytes(&packed, filler.data, filler.size);
        Bytes code = older_code("CTP1z", &packed);
        assert_refused((char *)code.data, code.size, over ? "more than 512 KiB" : "damaged");
        bytes_destroy(&filler);
        bytes_destroy(&packed);
        bytes_destroy(&code);
    }
}

static void a_bomb_is_not_unpacked_much_past_the_limit(void **state) {
    Bytes filler = {0}, packed = {0}, out = {0};
    bytes_extend(&filler, 8 << 20);
    deflate_bytes(&packed, filler.data, filler.size);
    size_t used = 0;
    assert_int_equal(inflate_bytes(&out, packed.data, packed.size, 100000, &used),
                     INFLATE_TOO_LARGE);
    assert_between((double)out.size, 100000, 120000);
    bytes_destroy(&filler);
    bytes_destroy(&packed);
    bytes_destroy(&out);
}

static void an_older_code_past_its_length_is_refused(void **state) {
    Bytes json = {0};
    text_append(&json, "{\"v\":1,\"level\":{%*s}}", 50000, "");
    Bytes code = older_code("CTP1j", &json);
    assert_refused((char *)code.data, code.size, "at most 65536 characters");
    bytes_destroy(&json);
    bytes_destroy(&code);
}

static void the_kind_of_a_file_is_told_from_its_content(void **state) {
    assert_opens_as(nudge, DOCUMENT_LEVEL, NULL);
    assert_opens_as("{\"v\": 1, \"level\": {}}", DOCUMENT_LEVEL, NULL);
    assert_opens_as("```json\n{\"objectives\": []}\n```\n", DOCUMENT_LEVEL, NULL);
    assert_opens_as("{\"name\": \"CTP1z\", \"parts\": []}", DOCUMENT_MACHINE, NULL);
    assert_opens_as("{\"id\": \"m\", \"parts\": [{\"type\": \"core\"}]}", DOCUMENT_MACHINE, NULL);
    assert_opens_as("{\"parts\": [{\"id\": \"slab\"}]}", DOCUMENT_PACK, NULL);
    assert_opens_as("{\"name\": \"Mine\", \"levels\": []}", DOCUMENT_LEVEL_PACK, NULL);
    assert_opens_as("{\"spawn\": [0, 2, 0], \"chunks\": {}}", DOCUMENT_WORLD, NULL);
    assert_opens_as("{\"levels\": [], \"machines\": []}", DOCUMENT_SAVE, NULL);
    assert_refused("{\"dog\": 1}", 10, "this is JSON, but not a level");
    assert_refused("[1]", 3, "this is a list");
    assert_refused("Dear Sam,\nhello", 15, "neither JSON nor a share code; it begins: Dear Sam,");
    assert_refused("\x89PNG\r\n\x1a\n\0\0", 10, "not a text file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_older_games_own_codes_open),
        cmocka_unit_test(any_kind_comes_back_from_a_code_of_letters_and_digits),
        cmocka_unit_test(wrapping_quotes_and_talk_around_a_code_do_no_harm),
        cmocka_unit_test(a_code_cut_anywhere_is_called_damaged),
        cmocka_unit_test(any_changed_letter_of_our_code_is_noticed),
        cmocka_unit_test(a_newer_code_is_refused_by_name),
        cmocka_unit_test(a_code_that_inflates_past_the_limit_is_refused_before_parsing),
        cmocka_unit_test(a_bomb_is_not_unpacked_much_past_the_limit),
        cmocka_unit_test(an_older_code_past_its_length_is_refused),
        cmocka_unit_test(the_kind_of_a_file_is_told_from_its_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
