#include "screens/shell/sharing.h"

#include "base/code.h"
#include "profile/archive.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

enum {
    LINK_LIMIT = 1000000, // characters: the longest address that Firefox follows is about this
};

void sharing_close(Shell *shell) {
    json_destroy(shell->shared.root);
    shell->shared.root = NULL;
}

void sharing_open(Shell *shell, DocumentKind kind, Json *json) {
    sharing_close(shell);
    shell->shared = (Document){kind, json};
}

void sharing_open_profile(Shell *shell) {
    sharing_open(shell, DOCUMENT_SAVE,
                 archive_write(&shell->profile, &shell->job, &shell->troubles));
}

// With an `address`, as a link to the game there.
static bool copy_code(Shell *shell, const char *address, Error *error) {
    const Document *document = &shell->shared;
    Bytes text = {0};
    if (address) {
        text_append(&text, "%s%.*s#", strstr(address, "://") ? "" : "https://",
                    (int)strcspn(address, "#"), address);
    }
    bool written = code_write(&text, document->kind, document->root, error) &&
                   (!address || text.size <= LINK_LIMIT ||
                    error_set(error, "This is too large for a link. Share it as a file."));
    if (written) {
        window_copy(shell->ui.window, (const char *)text.data);
        notice_show(&shell->notice, NOTICE_GOOD, "Copied the %s's %s. Paste it on any screen.",
                    document_kind_name(document->kind), address ? "link" : "code");
    }
    bytes_destroy(&text);
    return written;
}

// Under a name that no file there has.
static bool write_export(Shell *shell, const char *stem, const char *ending, const Bytes *text,
                         Error *error) {
    Path path = path_join(shell->exports.text, ui_id("%s.%s", stem, ending).text);
    for (int number = 2; file_exists(path.text); number++) {
        path = path_join(shell->exports.text, ui_id("%s-%d.%s", stem, number, ending).text);
    }
    bool written = folder_create(shell->exports.text, error) &&
                   file_write(path.text, text->data, text->size, error);
    if (written) {
        notice_show(&shell->notice, NOTICE_GOOD, "Wrote %s", path.text);
    }
    return written;
}

bool sharing_save(Shell *shell, const char *name, const char *ending, const Bytes *content,
                  Error *error) {
    char stem[48];
    text_clean_slug(stem, sizeof stem, name);
    const char *shown = stem[0] ? stem : "boltyard";
    return window_download(shell->ui.window, ui_id("%s.%s", shown, ending).text, content) ||
           write_export(shell, shown, ending, content, error);
}

static bool save_file(Shell *shell, Error *error) {
    const Document *document = &shell->shared;
    const char *name = json_text(json_get(document->root, "name"));
    char stem[48];
    text_clean_slug(stem, sizeof stem, name ? name : "");
    if (!stem[0]) {
        text_format(stem, sizeof stem, "boltyard-%s", document_kind_id(document->kind));
    }
    Bytes text = {0};
    json_write(&text, document->root,
               document->kind == DOCUMENT_SAVE ? JSON_COMPACT : JSON_INDENTED);
    bytes_append_text(&text, "\n");
    Document again = {0};
    bool saved = (document_parse(&again, text.data, text.size, error) ||
                  error_prefix(error, "The game could not open such a file again")) &&
                 sharing_save(shell, stem, "json", &text, error);
    document_destroy(&again);
    bytes_destroy(&text);
    return saved;
}

// Leaves the room beside the button in `*beside`.
static bool draw_way(Ui *ui, Rect *rest, Button button, Rect *beside) {
    *beside = cut_top(rest, 44);
    cut_top(rest, 10);
    button.text = TEXT_BUTTON();
    bool clicked = ui_button(ui, cut_left(beside, 160), &button);
    cut_left(beside, 16);
    return clicked;
}

void sharing_draw(Shell *shell) {
    if (!shell->shared.root) {
        return;
    }
    Ui *ui = &shell->ui;
    Preferences *preferences = &shell->profile.preferences;
    const char *page = window_address(ui->window);
    const char *address = page[0] ? page : preferences->address;
    TextStyle muted = TEXT_BODY(.colour = COLOUR_MUTED);
    bool closed = false, done = true;
    Error error;
    WidgetId heading = ui_id("Share this %s", document_kind_name(shell->shared.kind));
    Rect rest = ui_dialog(ui, heading.text, vec2(580, 244), &closed), beside;

    if (draw_way(ui, &rest,
                 (Button){"share.code", "Copy code", .icon = ICON_CLIPBOARD, .chosen = true},
                 &beside)) {
        closed = done = copy_code(shell, NULL, &error);
    }
    ui_text(ui, beside, "One word for a chat, to paste on any screen.", muted);
    Button link = {"share.link", "Copy link", address[0] ? NULL : "First give the game's address.",
                   ICON_SHARE, .disabled = !address[0]};
    if (draw_way(ui, &rest, link, &beside)) {
        closed = done = copy_code(shell, address, &error);
    }
    TextField field = {"share.address", "Address", .live = true,
                       .placeholder = "The web address where you play Boltyard"};
    if (page[0]) {
        ui_text(ui, beside, "Opens it in a browser. No server sees it.", muted);
    } else if (ui_text_field(ui, rect_inset(beside, 0, 6), &field, preferences->address,
                             sizeof preferences->address)) {
        shell_save_preferences(shell);
    }
    if (draw_way(ui, &rest, (Button){"share.file", "Save file", .icon = ICON_GROUP}, &beside)) {
        closed = done = save_file(shell, &error);
    }
    ui_text(ui, beside, "JSON, to keep or to drop on any screen.", muted);
    ui_navigate(ui, "share.code");
    ui_arrived(ui);
    if (!done) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
    if (closed) {
        sharing_close(shell);
    }
}
