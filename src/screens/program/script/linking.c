#include "screens/program/script/linking.h"

#include "screens/shell/script_file.h"
#include "ui/menu.h"
#include "ui/typing.h"

void linking_open(Linking *linking, const Shell *shell) {
    Id slug;
    text_clean_slug(slug, sizeof slug, blueprint_name(&shell->job.editor.blueprint));
    *linking = (Linking){
        true, path_join(shell->exports.text, ui_id("%s.lua", slug[0] ? slug : "script").text)};
    const char *linked = script_file_linked(shell);
    if (linked) {
        text_copy(linking->path.text, sizeof linking->path.text, linked);
    }
}

// As a file manager copies it, perhaps in quotes.
static Path typed_path(const Linking *linking) {
    Path path;
    text_clean(path.text, sizeof path.text, linking->path.text);
    size_t size = strlen(path.text);
    if (size > 2 && strchr("\"'", path.text[0]) && path.text[size - 1] == path.text[0]) {
        memmove(path.text, path.text + 1, size - 2);
        path.text[size - 2] = 0;
    }
    return path;
}

static void link_file(Linking *linking, Shell *shell) {
    Path path = typed_path(linking);
    if (text_starts_with(path.text, shell->exports.text)) {
        folder_create(shell->exports.text, NULL); // a failure shows when the file is written
    }
    if (script_file_link(shell, path.text, &linking->problem)) {
        linking->is_open = false;
        notice_show(&shell->notice, NOTICE_GOOD, "Linked to %s", path.text);
    }
}

void linking_pass(Linking *linking, Shell *shell) {
    if (!linking->is_open) {
        return;
    }
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Use your own editor", vec2(560, 268), &closed);
    Rect buttons = cut_bottom(&rest, SIZE_BUTTON);
    ui_paragraph(ui, &rest,
                 "The script is read from this file whenever you save it, and the forecast "
                 "follows. If there is no such file, it is made from the script as it stands. You "
                 "can also drop a .lua file on the window.",
                 TEXT_BODY());
    cut_top(&rest, 10);
    ui_text_field(ui, cut_top(&rest, 32),
                  &(TextField){"link.path", "File", .text = TEXT_VALUE(), .live = true},
                  linking->path.text, sizeof linking->path.text);
    cut_top(&rest, 6);
    ui_paragraph(ui, &rest, linking->problem.message, TEXT_SMALL(.colour = COLOUR_BAN));

    if (ui_button(ui, cut_right(&buttons, 120), &(Button){"link.yes", "Link", .chosen = true})) {
        link_file(linking, shell);
    }
    cut_right(&buttons, 8);
    if (script_file_linked(shell) &&
        ui_button(ui, cut_right(&buttons, 120), &(Button){"link.no", "Unlink"})) {
        script_file_unlink(shell);
        closed = true;
    }
    ui_arrived(ui);
    linking->is_open &= !closed;
}
