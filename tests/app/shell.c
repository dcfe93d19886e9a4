#include "app/shell.h"

#include "base/text.h"
#include "platform/files.h"
#include "support/check.h"

#include <stdlib.h>

static void read_back(void **folder, const char *name, char *out, size_t size) {
    Bytes bytes = {0};
    bytes_extend(&bytes, 0);
    assert_true(file_read(path_join(*folder, name).text, &bytes, NULL));
    text_copy(out, size, (const char *)bytes.data);
    bytes_destroy(&bytes);
}

Reply shell(void **folder, const char *line) {
    Bytes script = {0};
    text_append(&script,
                "cd '%s'; boltyard() { '%s' \"$@\"; }; { %s; } >out 2>errors; echo $? >status",
                (const char *)*folder, BOLTYARD_PROGRAM, line);
    assert_int_equal(system((const char *)script.data), 0);
    bytes_destroy(&script);
    Reply reply;
    char status[8];
    read_back(folder, "status", status, sizeof status);
    read_back(folder, "out", reply.out, sizeof reply.out);
    read_back(folder, "errors", reply.errors, sizeof reply.errors);
    reply.status = (int)strtol(status, NULL, 10);
    return reply;
}
