#include "screens/shell/script_file.h"

#include "base/hash.h"
#include "edit/code/script_edits.h"
#include "machine/program.h"
#include "script/source.h"

static const float SECONDS_BETWEEN_READS = 0.25f;

bool script_file_is_named(const char *name) {
    const char *dot = name ? strrchr(name, '.') : NULL;
    Id extension = "";
    text_clean_id(extension, sizeof extension, dot ? dot : "");
    return text_equal(extension, "lua");
}

bool script_file_can_link(const Shell *shell) {
    return !shell->ui.window || !window_address(shell->ui.window)[0];
}

const char *script_file_linked(const Shell *shell) {
    const Job *job = &shell->job;
    return job->is_open && job->link.path.text[0] && job->link.serial == job->serial
               ? job->link.path.text
               : NULL;
}

void script_file_unlink(Shell *shell) {
    shell->job.link = (ScriptLink){0};
}

// As one step of undo, so what it replaces is not lost.
static bool take(Shell *shell, const char *path, const void *data, size_t size, Error *error) {
    Job *job = &shell->job;
    Bytes source = {0};
    bool is_taken =
        job->is_open && blueprint_first_with(&job->editor.blueprint, TRAIT_COMPUTER) >= 0
            ? source_clean(&source, data, size, error)
            : error_set(error, "a script needs a machine with a Computer: open one first");
    if (is_taken) {
        script_edits_set(&job->editor, (const char *)source.data, false);
    }
    bytes_destroy(&source);
    return is_taken || error_prefix(error, "%s", text_excerpt(path_name(path)).text);
}

static void link_to(Shell *shell, const char *path, const void *data, size_t size) {
    ScriptLink *link = &shell->job.link;
    *link = (ScriptLink){.serial = shell->job.serial, .hash = hash_bytes(0, data, size)};
    text_copy(link->path.text, sizeof link->path.text, path);
}

void script_file_take_drop(Shell *shell, const Event *drop) {
    Error error;
    if (!take(shell, drop->name, drop->text, drop->size, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
        return;
    }
    bool links = script_file_can_link(shell) && file_exists(drop->name);
    script_file_unlink(shell);
    if (links) {
        link_to(shell, drop->name, drop->text, drop->size);
    }
    notice_show(&shell->notice, NOTICE_GOOD, "%s is in the Computer%s",
                text_excerpt(path_name(drop->name)).text,
                links ? ", and is read again whenever you save it" : "");
}

bool script_file_link(Shell *shell, const char *path, Error *error) {
    if (!script_file_is_named(path)) {
        return error_set(error, "The file's name must end in .lua");
    }
    Bytes file = {0};
    bool is_linked = false;
    if (file_exists(path)) {
        is_linked = file_read(path, &file, error) && take(shell, path, file.data, file.size, error);
    } else {
        program_source(&shell->job.editor.blueprint, &file);
        is_linked = file_write(path, file.data, file.size, error);
    }
    if (is_linked) {
        link_to(shell, path, file.data, file.size);
    }
    bytes_destroy(&file);
    return is_linked;
}

// An editor that is saving may leave the file missing or empty for a moment, so both are ignored.
void script_file_follow(Shell *shell, float seconds) {
    ScriptLink *link = &shell->job.link;
    const char *path = script_file_linked(shell);
    link->seconds_unread += seconds;
    if (!path || link->seconds_unread < SECONDS_BETWEEN_READS) {
        return;
    }
    link->seconds_unread = 0;
    Bytes file = {0};
    Error error;
    if (file_read(path, &file, NULL) && file.size > 0 &&
        hash_bytes(0, file.data, file.size) != link->hash) {
        link->hash = hash_bytes(0, file.data, file.size);
        if (take(shell, path, file.data, file.size, &error)) {
            notice_show(&shell->notice, NOTICE_GOOD, "%s was read again",
                        text_excerpt(path_name(path)).text);
        } else {
            notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
        }
    }
    bytes_destroy(&file);
}
