#include "screens/shell/shell.h"

#include "base/code.h"

void shell_open_job(Shell *shell, int listing) {
    job_open(&shell->job, &shell->profile, listing, &shell->troubles);
    shell->next = SCREEN_STUDIO;
    shell->reenters = true;
}

void shell_check_saved(Shell *shell, bool saved, const Error *error) {
    if (!saved) {
        problems_add(&shell->troubles, "Not saved", "%s", error->message);
    }
}

void shell_save_preferences(Shell *shell) {
    Error error;
    shell_check_saved(shell, profile_save_preferences(&shell->profile, &error), &error);
}

void shell_copy_code(Shell *shell, DocumentKind kind, Json *json) {
    Bytes code = {0};
    Error error;
    if (code_write(&code, kind, json, &error)) {
        window_copy(shell->ui.window, (const char *)code.data);
        notice_show(&shell->notice, NOTICE_GOOD, "Copied the %s's code. Paste it on any screen.",
                    document_kind_name(kind));
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
    bytes_destroy(&code);
    json_destroy(json);
}
