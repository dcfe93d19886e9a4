// The builder's two dialogs: the levels to open, and the mouse and keys.
#include "scene/pictures.h"
#include "screens/builder/builder.h"
#include "ui/focus.h"
#include "ui/menu.h"

static bool draw_level(Shell *shell, Rect card, const Listing *listing, bool current) {
    Ui *ui = &shell->ui;
    WidgetId id = ui_id("open.%s", listing->name.text);
    Touch touch = ui_touch(ui, card, &(WidgetDef){id.text, listing->level.name});
    ui_well(ui, card,
            current ? COLOUR_CHOSEN_PALE : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    Rect words = rect_inset(cut_bottom(&card, 34), 10, 0);
    if (!drafts_holds(listing)) {
        ui_text_right(ui, &words, "as a copy", TEXT_SMALL(.colour = COLOUR_MUTED), 6);
    }
    ui_text(ui, words, listing->level.name, TEXT_STRONG());
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, card,
                       scene_level_picture(shell->scene, &listing->level,
                                           (int)(card.width * ui->scale),
                                           (int)(card.height * ui->scale)),
                       (PictureStyle){RADIUS_BUTTON, CORNERS_BOTTOM});
    }
    return touch.clicked;
}

// Returns the listing that was chosen, or -1.
static int draw_shelf(Builder *builder, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    const Profile *profile = &shell->profile;
    int count = 0, chosen = -1;
    ARRAY_EACH (listing, &profile->listings) {
        count += (listing->number > 0) == builder->levels_tab;
    }
    if (count == 0) {
        ui_text(ui, view, "What you build is kept here. So is a level whose code you paste.",
                TEXT_LEAD(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    CardGrid grid = chrome_grid_begin(ui, &builder->levels_scroll, view, vec2(210, 150), count);
    for (int i = 0, shown = 0; i < profile->listings.count; i++) {
        const Listing *listing = &profile->listings.items[i];
        if ((listing->number > 0) != builder->levels_tab) {
            continue;
        }
        Rect card = chrome_grid_card(&grid, shown++);
        if (ui_in_sight(ui, card) &&
            draw_level(shell, card, listing,
                       text_equal(listing->name.text, builder->home.name.text))) {
            chosen = i;
        }
    }
    chrome_grid_end(ui, &builder->levels_scroll, &grid);
    return chosen;
}

static bool draw_levels(Builder *builder, Shell *shell) {
    static const Button tabs[] = {{"levels.own", "Made by you"},
                                  {"levels.campaign", "The campaign"}};
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Levels", vec2(scalar_min(820, ui->area.width - 32), 580), &closed);
    Rect row = cut_top(&rest, SIZE_BUTTON);
    cut_top(&rest, 8);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button tab = tabs[i];
        tab.chosen = builder->levels_tab == i;
        if (ui_button(ui, cut_left(&row, 124), &tab)) {
            builder->levels_tab = i;
            builder->levels_scroll = (Scroll){0};
        }
        cut_left(&row, 6);
    }
    if (ui_button(ui, cut_right(&row, 124),
                  &(Button){"levels.new", "New level", .icon = ICON_PLUS})) {
        drafts_open(shell, DRAFT_NEW);
    }
    cut_right(&row, 6);
    if (ui_button(ui, cut_right(&row, 124),
                  &(Button){"levels.paste", "Paste a code", .icon = ICON_CLIPBOARD})) {
        window_request_paste(ui->window);
        closed = true;
    }
    int chosen = draw_shelf(builder, shell, rest);
    ui_navigate(ui, "levels.new");
    if (chosen >= 0) {
        drafts_open(shell, chosen);
    }
    ui_arrived(ui);
    return closed;
}

static bool draw_help(Shell *shell) {
    static const struct {
        const char *does, *words;
        int count;
        Hotkey keys[4];
    } lines[] = {
        {"Place, select, delete, hills",
         NULL,
         4,
         {HOTKEY_PLACE, HOTKEY_SELECT, HOTKEY_DELETE_TOOL, HOTKEY_PAINT}},
        {"A slab or a zone of any size", "Drag"},
        {"Turn by 90°, by 15° (Shift: back)", NULL, 2, {HOTKEY_TURN, HOTKEY_TIP}},
        {"Take another like it", NULL, 1, {HOTKEY_TAKE}},
        {"Delete what is pointed at", NULL, 1, {HOTKEY_REMOVE}},
        {"Undo, redo", NULL, 2, {HOTKEY_UNDO, HOTKEY_REDO}},
        {"Test play", NULL, 1, {HOTKEY_TEST}},
        {"Orbit", "Right drag"},
        {"Move over the course",
         NULL,
         4,
         {HOTKEY_LOOK_AHEAD, HOTKEY_LOOK_LEFT, HOTKEY_LOOK_BACK, HOTKEY_LOOK_RIGHT}},
        {"Select, with any tool", "Right click"},
        {"Add to the selection", "Shift+click"},
        {"Move it (Shift: by 0.1 m)",
         NULL,
         4,
         {HOTKEY_MOVE_LEFT, HOTKEY_MOVE_AWAY, HOTKEY_MOVE_NEAR, HOTKEY_MOVE_RIGHT}},
        {"Raise or lower it", NULL, 2, {HOTKEY_RAISE, HOTKEY_LOWER}},
        {"Copy, cut, paste", "Ctrl+C X V"},
        {"Duplicate", NULL, 1, {HOTKEY_DUPLICATE}},
        {"Turn a number up or down", "Drag its label"},
        {"Pan", "Middle drag"},
        {"Frame the selection", NULL, 1, {HOTKEY_FRAME}},
    };
    const int rows = COUNT_OF(lines) / 2;
    Ui *ui = &shell->ui;
    bool closed = false;
    Rect inside = ui_dialog(ui, "Mouse and keys", vec2(780, 96 + 30 * (float)rows), &closed);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Rect row = rect_column(inside, i / rows, 2, 40);
        row = (Rect){row.x, row.y + 30 * (float)(i % rows), row.width, 30};
        for (int key = lines[i].words ? 0 : lines[i].count - 1; key >= 0; key--) {
            Hotkey hotkey = lines[i].keys[key];
            WidgetId label = lines[i].words ? ui_id("%s", lines[i].words)
                             : hotkey >= HOTKEY_UNDO
                                 ? shell_shortcut_label(shell, hotkey)
                                 : ui_id("%s", shell_key_label(shell, hotkey).text);
            Rect cap = cut_right(&row, ui_keycap_width(ui, label.text) + 3);
            ui_keycap_left(ui, &cap, label.text, false, 0);
        }
        ui_text(ui, row, lines[i].does, TEXT_LEAD());
    }
    ui_arrived(ui);
    return closed;
}

void builder_draw_dialog(Builder *builder, Shell *shell) {
    if ((builder->dialog == BUILDER_LEVELS && draw_levels(builder, shell)) ||
        (builder->dialog == BUILDER_HELP && draw_help(shell))) {
        builder->dialog = BUILDER_NO_DIALOG;
    }
}
