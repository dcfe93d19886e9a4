// The panel that slides out beside the toolbar: the outline, the keys, what to show, or the paints.
#include "screens/studio/studio.h"

// What the game itself does with a key in a test, or NULL.
static const char *own_use_of(const Shell *shell, Key key) {
    static const struct {
        Hotkey key;
        const char *words;
    } uses[] = {
        {HOTKEY_CAMERA, "It no longer changes the camera"},
        {HOTKEY_RESPAWN, "It no longer respawns"},
        {HOTKEY_PAUSE, "It no longer pauses"},
        {HOTKEY_TEST, "It no longer returns to the studio"},
    };
    for (int i = 0; i < COUNT_OF(uses); i++) {
        if (shell_key(shell, uses[i].key) == key) {
            return uses[i].words;
        }
    }
    return NULL;
}

static void select_users_of(Studio *studio, Shell *shell, Key key) {
    Editor *editor = &shell->job.editor;
    KeyUses uses = keymap_uses(&editor->blueprint);
    studio_use_tool(studio, shell, TOOL_SELECT);
    editor_select_only(editor, -1);
    ARRAY_EACH (use, &uses) {
        if (use->key == key) {
            editor_select(editor, use->part, true);
        }
    }
    ARRAY_FREE(&uses);
}

static void draw_keys(Studio *studio, Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    if (studio->survey.keys.count == 0) {
        ui_paragraph(ui, rest, "No part answers to a key yet. Wheels come bound to W, A, S and D.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
    ARRAY_EACH (entry, &studio->survey.keys) {
        Rect row = cut_top(rest, ui_target(ui, 28));
        WidgetId id = ui_id("key.%s", key_code(entry->key));
        Touch touch =
            ui_touch(ui, row, &(WidgetDef){id.text, entry->meaning, "Select what it works"});
        ui_well(ui, row, colour_faded(COLOUR_WELL, touch.glow));
        if (touch.clicked) {
            select_users_of(studio, shell, entry->key);
        }
        row = rect_inset(row, 3, 0);
        ui_keycap_left(ui, &row, ui_key_label(ui, entry->key).text, false, 8);
        ui_text(ui, row, entry->meaning, TEXT_STRONG());
        if (entry->clash || own_use_of(shell, entry->key)) {
            WidgetId words = entry->clash ? ui_id("Clashes with %s", entry->clash)
                                          : ui_id("%s", own_use_of(shell, entry->key));
            row = rect_inset(cut_top(rest, 18), 3, 0);
            ui_icon_left(ui, &row, ICON_WARNING, 13, COLOUR_WARNING_TEXT, 5);
            ui_text(ui, row, words.text, TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT));
        }
    }
}

static void draw_switch(Ui *ui, Rect *rest, const WidgetDef *def, bool *on) {
    Rect row = cut_top(rest, ui_target(ui, 30));
    *on = *on != ui_switch(ui, row, def, *on);
    ui_text(ui, row, def->label, TEXT_STRONG());
}

static void draw_showing(Studio *studio, Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    Showing *showing = &studio->showing;
    draw_switch(ui, rest,
                &(WidgetDef){"show.facings", "Every part's facing",
                             "Amber arrows act, cyan ones read, and rings turn"},
                &showing->facings);
    draw_switch(ui, rest,
                &(WidgetDef){"show.balance", "Balance and thrust",
                             "The centre of mass, and the line along which the thrusters push"},
                &showing->balance);
    draw_switch(ui, rest,
                &(WidgetDef){"show.bodies", "Bodies", "Parts that move as one share a colour"},
                &showing->bodies);
    ui_rule(ui, rest, 8);

    CellBox cells = blueprint_cells(&shell->job.editor.blueprint);
    Rect row = cut_top(rest, 20);
    bool whole = showing->top >= cells.high.y;
    ui_text_right(ui, &row, whole ? "Whole" : ui_id("Layer %d", showing->top).text, TEXT_VALUE(),
                  0);
    ui_text(ui, row, "Slice", TEXT_STRONG());
    float top = (float)showing->top, highest = (float)cells.high.y;
    Slider slider = {"show.slice",
                     "Slice",
                     (float)cells.low.y,
                     highest,
                     1,
                     highest,
                     .colour = COLOUR_READS_DEEP};
    if (ui_slider(ui, cut_top(rest, ui_target(ui, 24)), &slider, &top)) {
        showing->top = top >= highest ? BUILD_AREA.high.y : (int)top;
    }
}

static void draw_paints(Studio *studio, Shell *shell, Rect *rest) {
    studio_draw_swatches(studio, &shell->ui, rest);
}

void studio_draw_drawer(Studio *studio, Shell *shell, Rect room) {
    static const struct {
        const char *heading;
        void (*draw)(Studio *, Shell *, Rect *);
    } drawers[] = {
        [DRAWER_NONE] = {"Paint", draw_paints},
        [DRAWER_OUTLINE] = {"Groups and parts", studio_draw_outline},
        [DRAWER_KEYS] = {"Keys", draw_keys},
        [DRAWER_SHOW] = {"Show", draw_showing},
    };
    Ui *ui = &shell->ui;
    if (studio->drawer == DRAWER_NONE && studio->tool != TOOL_PAINT) {
        return;
    }
    room.x -= ui_arriving(ui, drawers[studio->drawer].heading);
    Rect rest = ui_sheet_begin(ui, &studio->drawer_sheet, room);
    ui_label(ui, cut_top(&rest, 14), drawers[studio->drawer].heading);
    cut_top(&rest, 6);
    drawers[studio->drawer].draw(studio, shell, &rest);
    ui_sheet_end(ui, &studio->drawer_sheet, "drawer.scroll", rest);
    ui_arrived(ui);
}
