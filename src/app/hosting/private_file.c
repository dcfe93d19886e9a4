#include "app/hosting/private_file.h"

#include "base/text.h"
#include "base/version.h"
#include "platform/entropy.h"
#include "platform/file_guard.h"

enum {
    VERSION = 1,
    SECRET_GROUPS = 4, // of five letters of five bits: 100 bits in all
    GROUP_LENGTH = 5,
    LONGEST_SECRET = 40, // that someone may write in its place
};

Path private_file_path(const char *world) {
    Path path;
    text_format(path.text, sizeof path.text, "%s.private", world);
    return path;
}

// It may have to be read aloud or typed, so it has no i, l, o or u.
static void draw_secret(char *out) {
    static const char letters[] = "0123456789abcdefghjkmnpqrstvwxyz";
    for (int i = 0; i < SECRET_GROUPS * GROUP_LENGTH; i++) {
        uint8_t drawn = 0;
        entropy_fill(&drawn, 1);
        if (i > 0 && i % GROUP_LENGTH == 0) {
            *out++ = '-';
        }
        *out++ = letters[drawn % (sizeof letters - 1)];
    }
    *out = '\0';
}

static bool take_from(PrivateFile *out, const Json *root, Error *error) {
    const Json *secret = json_get(root, "secret"), *seats = json_get(root, "seats");
    if (json_type(root) != JSON_OBJECT) {
        return error_set(error, "this is %s, not a host's private file", json_type_name(root));
    }
    if (!version_check(json_get(root, "version"), VERSION, "private file", error)) {
        return false;
    }
    char typed[TEXT_SIZE(LONGEST_SECRET + 1)];
    text_clean(typed, sizeof typed, json_text(secret) ? json_text(secret) : "");
    const char *fit_for_a_link = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
    if ((secret && !json_text(secret)) || typed[strspn(typed, fit_for_a_link)] ||
        strlen(typed) > LONGEST_SECRET) {
        return error_set(error, "\"secret\" must be a text of up to %d letters, digits and hyphens",
                         LONGEST_SECRET);
    }
    text_copy(out->secret, sizeof out->secret, typed);
    out->seats = seats ? json_copy(seats) : NULL;
    return true;
}

bool private_file_read(PrivateFile *out, const char *world, Error *error) {
    *out = (PrivateFile){0};
    Path path = private_file_path(world);
    Bytes text = {0};
    bool is_read = !file_exists(path.text) || file_read(path.text, &text, error);
    if (is_read && text.size > 0) { // a host that was killed as it made the file leaves it empty
        Json *root = json_parse(text.data, text.size, error);
        is_read = (root && take_from(out, root, error)) || error_prefix(error, "%s", path.text);
        json_destroy(root);
    }
    bytes_destroy(&text);
    if (!out->secret[0]) {
        draw_secret(out->secret);
    }
    return is_read;
}

bool private_file_write(const PrivateFile *file, const char *world, Error *error) {
    Json *root = json_new_object();
    json_set(root, "version", json_new_number(VERSION));
    json_set(root, "secret", json_new_text(file->secret));
    if (file->seats) {
        json_set(root, "seats", json_copy(file->seats));
    }
    Bytes text = {0};
    json_write(&text, root, JSON_INDENTED);
    bytes_append_text(&text, "\n");
    bool is_written =
        file_write_private(private_file_path(world).text, text.data, text.size, error);
    bytes_destroy(&text);
    json_destroy(root);
    return is_written;
}
