// Parts packs: those that are installed, the text of one, and its parts as they are typed.
#include "base/code.h"
#include "base/embedded.h"
#include "profile/pack_draft.h"
#include "screens/parts/preview.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/sharing.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

typedef enum {
    ASKING_NOTHING,
    ASKING_TO_DISCARD,
    ASKING_TO_REMOVE,
} Asking;

typedef struct {
    TextArea text;
    uint32_t read_revision, kept_revision; // of the text
    Preview preview;
    Scroll list;
    Asking asking;
    ShelfName wanted; // the pack to open once the player has answered; empty for a new one

    Store store; // keeps what is typed and not yet installed
    uint32_t drafted_revision;
    bool has_draft;
    float seconds_unchanged;
} Parts;

static const float SECONDS_BEFORE_SAVING = 0.5f;

static void edit_text(Parts *parts, Ui *ui, const char *text) {
    text_area_set(&parts->text, ui, text);
    parts->read_revision = parts->kept_revision = text_buffer_revision(parts->text.buffer);
    preview_destroy(&parts->preview);
    preview_read(&parts->preview, text);
}

static void edit_json(Parts *parts, Ui *ui, const Json *json) {
    Bytes text = {0};
    json_write(&text, json, JSON_INDENTED);
    edit_text(parts, ui, (const char *)text.data);
    bytes_destroy(&text);
}

static void open_wanted(Parts *parts, Shell *shell) {
    const char *id = parts->wanted.text;
    Json *json = id[0] ? profile_pack_source(&shell->profile, id, &shell->troubles) : NULL;
    if (json) {
        edit_json(parts, &shell->ui, json);
    } else {
        edit_text(parts, &shell->ui, embedded_find("content/first-pack.json")->data);
    }
    json_destroy(json);
}

static bool is_altered(const Parts *parts) {
    return parts->kept_revision != text_buffer_revision(parts->text.buffer);
}

static bool save_draft(Parts *parts, Error *error) {
    uint32_t revision = text_buffer_revision(parts->text.buffer);
    bool due = is_altered(parts) ? parts->drafted_revision != revision : parts->has_draft;
    parts->drafted_revision = revision;
    parts->has_draft = is_altered(parts);
    const char *text = parts->has_draft ? text_buffer_text(parts->text.buffer) : NULL;
    return !due || pack_draft_keep(&parts->store, text, error);
}

static void resume_draft(Parts *parts, Shell *shell) {
    Bytes text = {0};
    if (pack_draft_read(&text, &parts->store, &shell->troubles)) {
        edit_text(parts, &shell->ui, (const char *)text.data);
        parts->drafted_revision = parts->kept_revision--;
        parts->has_draft = true;
    }
    bytes_destroy(&text);
}

static void ask_to_open(Parts *parts, Shell *shell, const char *id) {
    text_copy(parts->wanted.text, sizeof parts->wanted.text, id);
    if (is_altered(parts)) {
        parts->asking = ASKING_TO_DISCARD;
    } else {
        open_wanted(parts, shell);
    }
}

static void enter(void *state, Shell *shell) {
    Parts *parts = state;
    const Catalogue *catalogue = shell->profile.catalogue;
    parts->asking = ASKING_NOTHING;
    if (!parts->text.buffer) {
        text_copy(parts->wanted.text, sizeof parts->wanted.text,
                  catalogue_pack_count(catalogue) > 0 ? catalogue_pack_at(catalogue, 0)->id : "");
        open_wanted(parts, shell);
        parts->store = shell->profile.store;
        resume_draft(parts, shell);
    }
}

static void destroy(void *state) {
    Parts *parts = state;
    if (parts->text.buffer) {
        save_draft(parts, NULL);
    }
    text_area_destroy(&parts->text);
    preview_destroy(&parts->preview);
}

// A pack that arrives whole is shown, unless that would lose what is being typed, and is left for
// the game to install.
static void notice_arrival(Parts *parts, Ui *ui) {
    const Event *event = &ui->event;
    bool is_code = event->kind == EVENT_PASTE && code_is_in(event->text);
    if (!ui->has_event || !(is_code || ui_peek(ui, EVENT_PASTE) || ui_peek(ui, EVENT_DROP))) {
        return;
    }
    ui->typist = 0;
    Document document = {0};
    if (!is_altered(parts) && document_parse(&document, event->text, event->size, NULL) &&
        document.kind == DOCUMENT_PACK) {
        edit_json(parts, ui, document.root);
    }
    document_destroy(&document);
}

static void draw_list(Parts *parts, Shell *shell, Rect panel) {
    Ui *ui = &shell->ui;
    const Catalogue *catalogue = shell->profile.catalogue;
    int count = catalogue_pack_count(catalogue);
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect view = rect_inset(panel, 12, 14);
    ui_label(ui, cut_top(&view, 14), "Installed packs");
    cut_top(&view, 8);
    if (ui_button(ui, cut_bottom(&view, SIZE_BUTTON),
                  &(Button){"pack.paste", "Paste a code", .icon = ICON_CLIPBOARD})) {
        window_request_paste(ui->window);
    }
    cut_bottom(&view, 6);
    if (ui_button(ui, cut_bottom(&view, SIZE_BUTTON),
                  &(Button){"open.file", "Open file", .icon = ICON_GROUP})) {
        shell_choose_file(shell);
    }
    cut_bottom(&view, 6);
    if (ui_button(ui, cut_bottom(&view, SIZE_BUTTON),
                  &(Button){"pack.new", "New pack", .icon = ICON_PLUS})) {
        ask_to_open(parts, shell, "");
    }
    cut_bottom(&view, 8);
    Rect rest = ui_scroll_begin(ui, &parts->list, view, 40 * (float)count);
    if (count == 0) {
        ui_paragraph(ui, &rest, "None yet. Change the example and install it, or paste a code.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
    for (int i = 0; i < count; i++) {
        const Pack *pack = catalogue_pack_at(catalogue, i);
        WidgetId id = ui_id("packs.%s", pack->id);
        Button button = {id.text, pack->name,
                         .chosen = text_equal(pack->id, parts->preview.pack.id)};
        if (ui_button(ui, rect_inset(cut_top(&rest, 40), 0, 2), &button)) {
            ask_to_open(parts, shell, pack->id);
        }
    }
    ui_scroll_end(ui, &parts->list, "packs.scroll",
                  (Rect){rect_right(view) + 4, view.y, 4, view.height},
                  40 * (float)count - view.height);
}

static void install(Parts *parts, Shell *shell) {
    Pack pack = {0};
    Error error;
    if (pack_read(&pack, parts->preview.root, PACK_IMPORTED, NULL, NULL)) {
        notice_show(&shell->notice, NOTICE_GOOD, "Installed %s: %d part%s on the rack.", pack.name,
                    pack.types.count, chrome_plural(pack.types.count));
        shell_check_saved(
            shell, profile_add_pack(&shell->profile, &pack, parts->preview.root, &error), &error);
        parts->kept_revision = text_buffer_revision(parts->text.buffer);
    }
}

static void draw_buttons(Parts *parts, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    const Preview *preview = &parts->preview;
    bool installed = catalogue_find_pack(shell->profile.catalogue, preview->pack.id);
    bool due = preview->is_current && (!installed || is_altered(parts));
    Button keep = {"pack.install",
                   !installed ? "Install"
                   : due      ? "Update"
                              : "Installed",
                   .icon = ICON_TICK, .chosen = due, .disabled = !due};
    if (ui_button(ui, cut_right(&row, 120), &keep)) {
        install(parts, shell);
    }
    cut_right(&row, 6);
    if (ui_button(ui, cut_right(&row, 120),
                  &(Button){"pack.share", "Share", .icon = ICON_SHARE,
                            .disabled = !preview->is_current})) {
        sharing_open(shell, DOCUMENT_PACK, json_copy(preview->root));
    }
    if (installed && ui_button(ui, cut_left(&row, 100),
                               &(Button){"pack.remove", "Remove", .icon = ICON_TRASH})) {
        parts->asking = ASKING_TO_REMOVE;
    }
}

static void draw_editor(Parts *parts, Shell *shell, Rect panel) {
    Ui *ui = &shell->ui;
    Preview *preview = &parts->preview;
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 12, 12);
    Rect buttons = cut_bottom(&rest, SIZE_BUTTON), status = cut_bottom(&rest, ui_fit(ui, 44, 28));
    parts->text.marked_line = preview->is_current ? 0 : preview->fault_line;
    if (!ui_text_area(ui, rest, "pack.text", &parts->text)) {
        notice_show(&shell->notice, NOTICE_BAD, "A pack's text can have at most %d characters.",
                    TEXT_AREA_LIMIT);
    }
    if (parts->read_revision != text_buffer_revision(parts->text.buffer)) {
        parts->read_revision = text_buffer_revision(parts->text.buffer);
        parts->seconds_unchanged = 0;
        preview_read(preview, text_buffer_text(parts->text.buffer));
    }
    Colour ink = preview->is_current ? COLOUR_GOAL_TEXT : COLOUR_BAN;
    int count = preview->pack.types.count, changes = preview->changes.count;
    WidgetId fine = changes ? ui_id("%d part%s, read with %d change%s", count, chrome_plural(count),
                                    changes, chrome_plural(changes))
                            : ui_id("%d part%s, read as written", count, chrome_plural(count));
    ui_icon_left(ui, &status, preview->is_current ? ICON_TICK : ICON_CROSS, 16, ink, 6);
    ui_text(ui, status, preview->is_current ? fine.text : preview->fault.message,
            TEXT_STRONG(.colour = ink));
    draw_buttons(parts, shell, buttons);
}

static void ask(Parts *parts, Shell *shell) {
    bool removes = parts->asking == ASKING_TO_REMOVE;
    Answer answer =
        removes
            ? ui_confirm(
                  &shell->ui, "Remove this pack?",
                  "Machines keep its parts aside, and get them back if you install it again.",
                  "Remove", "Keep it")
            : ui_confirm(&shell->ui, "Drop your changes?",
                         "What you have typed has not been installed.", "Drop them", "Keep typing");
    Error error;
    if (answer == ANSWER_YES && removes) {
        shell_check_saved(
            shell, profile_remove_pack(&shell->profile, parts->preview.pack.id, &error), &error);
    } else if (answer == ANSWER_YES) {
        open_wanted(parts, shell);
    }
    parts->asking = answer == ANSWER_NONE ? parts->asking : ASKING_NOTHING;
}

static void pass(void *state, Shell *shell) {
    Parts *parts = state;
    Ui *ui = &shell->ui;
    notice_arrival(parts, ui);
    Rect body;
    ui_text(ui, chrome_page(shell, "Parts", &body),
            "Make parts of your own. Runs that use them are not recorded.",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    float gap = ui_fit(ui, 16, 8);
    body = rect_inset(body, ui_fit(ui, 0, -16), 0);
    cut_bottom(&body, ui_fit(ui, 24, 12));
    draw_list(parts, shell, cut_left(&body, ui_fit(ui, 190, 160)));
    cut_left(&body, gap);
    Rect side = cut_right(&body, scalar_floor(body.width * 0.4f));
    cut_right(&body, gap);
    draw_editor(parts, shell, body);
    ui_panel(ui, side, PANEL_LIGHT);
    side = rect_inset(side, 14, 14);
    ui_label(ui, cut_top(&side, 14), "As the game will use them");
    cut_top(&side, 10);
    preview_draw(&parts->preview, shell, side);
    ui_navigate(ui, "back");
    if (parts->asking) {
        ask(parts, shell);
    }
    parts->seconds_unchanged += ui->seconds;
    if (parts->seconds_unchanged >= SECONDS_BEFORE_SAVING || shell->next != SCREEN_PARTS ||
        ui->event.kind == EVENT_FOCUS_LOST) {
        Error error;
        shell_check_saved(shell, save_draft(parts, &error), &error);
    }
}

static const HelpLine help_lines[] = {
    {"The text"},
    {"Start typing", "Click"},
    {"Stop typing", "Esc"},
    {"Undo, redo", "Ctrl+Z, Ctrl+Y"},
    {"Install a friend's pack", HELP_KEYS(HOTKEY_PASTE)},
};

static const Help help = {
    "Parts",
    "A pack is a list of parts, written as JSON. Each picks a behaviour and gives its own numbers; "
    "the panel on the right shows them as the game will use them. Install puts them on the "
    "studio's rack. A challenge's bans still apply to them.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen parts_screen = {sizeof(Parts), enter, pass, destroy, .help = &help};
