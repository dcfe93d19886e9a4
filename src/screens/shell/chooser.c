#include "screens/shell/chooser.h"

#include "base/text.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

static const float ROW = 36;

void chooser_close(Chooser *chooser) {
    ARRAY_FREE(&chooser->folders);
    ARRAY_FREE(&chooser->files);
    *chooser = (Chooser){.folder = chooser->folder};
}

static void show_folder(Chooser *chooser, Path folder) {
    chooser_close(chooser);
    chooser->is_open = true;
    chooser->folder = folder;
    Paths names = {0};
    folder_list(folder.text, &names, &chooser->trouble);
    ARRAY_EACH (name, &names) {
        PathKind kind = path_kind(path_join(folder.text, name->text).text);
        if (kind == PATH_FOLDER) {
            ARRAY_PUSH(&chooser->folders, *name);
        } else if (kind == PATH_FILE) {
            ARRAY_PUSH(&chooser->files, *name);
        }
    }
    ARRAY_FREE(&names);
}

void chooser_open(Chooser *chooser, const char *first_folder) {
    Path folder = path_resolved("", chooser->folder.text[0] ? chooser->folder.text : first_folder);
    while (path_kind(folder.text) != PATH_FOLDER && strlen(folder.text) > 1) {
        folder = path_resolved(folder.text, "..");
    }
    show_folder(chooser, folder);
}

static void go_to(Chooser *chooser, Ui *ui, Path path) {
    PathKind kind = path_kind(path.text);
    Bytes content = {0};
    if (kind == PATH_FOLDER) {
        show_folder(chooser, path);
    } else if (kind != PATH_FILE) {
        error_set(&chooser->trouble, "%s: no such file or folder", path.text);
    } else if (file_read(path.text, &content, &chooser->trouble)) {
        events_push(window_events(ui->window), (Event){.kind = EVENT_DROP,
                                                       .name = path_name(path.text),
                                                       .text = (const char *)content.data,
                                                       .size = content.size});
        chooser_close(chooser);
    }
    bytes_destroy(&content);
}

// Returns the name that was clicked, or NULL.
static const Path *draw_names(Ui *ui, Rect *rest, const Paths *names, Icon icon, Colour colour) {
    const Path *clicked = NULL;
    ARRAY_EACH (name, names) {
        Rect row = cut_top(rest, ROW);
        if (!ui_in_sight(ui, rect_grown(row, ROW))) { // one more each way, for the focus to move to
            continue;
        }
        Touch touch =
            ui_touch(ui, row, &(WidgetDef){ui_id("file.%s", name->text).text, name->text});
        ui_well(ui, row,
                colour_faded(touch.focused ? COLOUR_CHOSEN_PALE : COLOUR_WELL, touch.glow));
        row = rect_inset(row, 8, 0);
        ui_icon_left(ui, &row, icon, 18, colour, 10);
        ui_text(ui, row, name->text, TEXT_LEAD());
        clicked = touch.clicked ? name : clicked;
    }
    return clicked;
}

static const Path *draw_list(Chooser *chooser, Ui *ui, Rect view) {
    float height = ROW * (float)(chooser->folders.count + chooser->files.count);
    if (height == 0) {
        ui_text(ui, view, "Nothing is in this folder.",
                TEXT_LEAD(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    Rect rest = ui_scroll_begin(ui, &chooser->scroll, view, height);
    const Path *folder = draw_names(ui, &rest, &chooser->folders, ICON_GROUP, COLOUR_CHOSEN_LIP);
    const Path *file = draw_names(ui, &rest, &chooser->files, ICON_FILE, COLOUR_MUTED);
    Rect bar = {rect_right(view) + 8, view.y, 4, view.height};
    ui_scroll_end(ui, &chooser->scroll, "chooser.scroll", bar, height - view.height);
    return folder ? folder : file;
}

// As a file manager copies it, too: between quotes.
static Path typed_path(const Chooser *chooser, char *typed) {
    typed += strspn(typed, " \"'");
    for (size_t end = strlen(typed); end > 0 && strchr(" \"'", typed[end - 1]); end--) {
        typed[end - 1] = '\0';
    }
    return path_resolved(chooser->folder.text, typed);
}

void chooser_draw(Chooser *chooser, Ui *ui) {
    if (!chooser->is_open) {
        return;
    }
    bool closed = false;
    Rect rest = ui_dialog(ui, "Open a file", vec2(640, 560), &closed);
    Rect row = cut_top(&rest, SIZE_BUTTON);
    cut_top(&rest, 8);
    bool rises =
        ui_button(ui, cut_left(&row, 72), &(Button){"chooser.up", "Up", .icon = ICON_BACK});
    cut_left(&row, 8);
    Path typed = chooser->folder;
    TextField field = {"chooser.path", "Path", "Type the path of a folder or a file",
                       .text = TEXT_STRONG()};
    bool was_typed = ui_text_field(ui, row, &field, typed.text, sizeof typed.text);
    if (chooser->trouble.message[0]) {
        ui_paragraph(ui, &rest, chooser->trouble.message, TEXT_STRONG(.colour = COLOUR_BAN));
        cut_top(&rest, 6);
    }
    const Path *name = draw_list(chooser, ui, rest);
    ui_navigate(ui, "chooser.up");
    ui_arrived(ui);
    if (closed) {
        chooser_close(chooser);
    } else if (was_typed) {
        go_to(chooser, ui, typed_path(chooser, typed.text));
    } else if (rises || name) {
        go_to(chooser, ui,
              name ? path_join(chooser->folder.text, name->text)
                   : path_resolved(chooser->folder.text, ".."));
    }
}
