// Runs the examples of the README and of docs/. How they are marked is in docs/building.md.
#include "app/shell.h"
#include "base/json.h"
#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"
#include "support/scratch.h"

#define FENCE "```"

typedef struct {
    const char *page;
    char language[16], name[64];
    Bytes text;
    const char *after; // the rest of the page
} Example;

// False if the page has no more.
static bool next_example(Example *example) {
    const char *fence = strstr(example->after, "\n" FENCE);
    if (!fence) {
        return false;
    }
    const char *mark = fence + strlen("\n" FENCE), *body = strchr(mark, '\n');
    const char *end = body ? strstr(body, "\n" FENCE "\n") : NULL;
    if (!end) {
        fail_msg("%s: a block is never closed", example->page);
        return false;
    }
    int length = (int)strcspn(mark, " \n");
    const char *name = mark + length + (mark[length] == ' ');
    text_format(example->language, sizeof example->language, "%.*s", length, mark);
    text_format(example->name, sizeof example->name, "%.*s", (int)(body - name), name);
    example->text.size = 0;
    text_append(&example->text, "%.*s", (int)(end - body), body + 1);
    example->after = end + strlen("\n" FENCE);
    return true;
}

static Reply succeed(void **folder, const Example *example, const char *line) {
    Reply reply = shell(folder, line);
    if (reply.status != 0 || *reply.errors) {
        fail_msg("%s: status %d from\n%s\n%s%s", example->page, reply.status,
                 (const char *)example->text.data, reply.out, reply.errors);
    }
    return reply;
}

static void save(void **folder, const Example *example, const char *name) {
    assert_true(
        file_write(path_join(*folder, name).text, example->text.data, example->text.size, NULL));
}

static void try_json(void **folder, const Example *example) {
    Error error;
    Json *json = json_parse(example->text.data, example->text.size, &error);
    if (!json) {
        fail_msg("%s: %s", example->page, error.message);
    }
    json_destroy(json);
    if (*example->name) {
        char line[128];
        text_format(line, sizeof line, "boltyard check %s --json", example->name);
        save(folder, example, example->name);
        assert_contains(succeed(folder, example, line).out, "\"problems\":[]");
    }
}

// Returns whether it is of a kind that is tried.
static bool try_example(void **folder, const Example *example) {
    if (text_equal(example->language, "sh") && !text_equal(example->name, "by-hand")) {
        save(folder, example, "example.sh");
        succeed(folder, example, "HOME=$PWD XDG_DATA_HOME= PATH=$PWD/build:$PATH sh -e example.sh");
    } else if (text_equal(example->language, "json")) {
        try_json(folder, example);
    } else if (text_equal(example->language, "lua")) {
        if (!*example->name || !strstr(example->after, example->name)) {
            fail_msg("%s: nothing runs\n%s", example->page, (const char *)example->text.data);
        }
        save(folder, example, example->name);
    } else {
        return false;
    }
    return true;
}

// Returns how many examples it has tried.
static int try_page(const char *path) {
    void *folder = NULL;
    assert_int_equal(scratch_create(&folder), 0);
    assert_int_equal(shell(&folder, "mkdir build; ln -s '" BOLTYARD_PROGRAM "' build").status, 0);
    Bytes page = {0};
    assert_true(file_read(path, &page, NULL));
    Example example = {.page = path_name(path), .after = (const char *)page.data};
    int tried = 0;
    while (next_example(&example)) {
        tried += try_example(&folder, &example);
    }
    bytes_destroy(&example.text);
    bytes_destroy(&page);
    scratch_remove(&folder);
    return tried;
}

static void the_readmes_examples_work(void **state) {
    assert_true(try_page(TESTS_DIR "/../README.md") > 0);
}

static void the_manuals_examples_work(void **state) {
    Paths pages = {0};
    assert_true(folder_list(TESTS_DIR "/../docs", &pages, NULL));
    int tried = 0;
    ARRAY_EACH (page, &pages) {
        if (strstr(page->text, ".md")) {
            tried += try_page(path_join(TESTS_DIR "/../docs", page->text).text);
        }
    }
    ARRAY_FREE(&pages);
    assert_true(tried > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readmes_examples_work),
        cmocka_unit_test(the_manuals_examples_work),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
