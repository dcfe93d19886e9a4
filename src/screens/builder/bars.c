// The bars over the course: the level's name and what to do with it, its problems, and the tools.
#include "screens/builder/builder.h"
#include "screens/shell/sharing.h"

static const float TOOL_SIDE = 40;
static const float STANDING_WIDTH = 320;

enum {
    MOST_PROBLEMS_SHOWN = 4
};

static void draw_top(Builder *builder, Shell *shell) {
    Ui *ui = &shell->ui;
    float actions_width = ui_fit(ui, 372, 320);
    Rect room = chrome_top_bar(ui);
    cut_right(&room, BUILDER_RAIL_WIDTH + room.x);
    Rect bar = cut_right(&room, actions_width);
    const char *name = builder->draft.level.name;
    Rect crumb =
        cut_left(&room, scalar_min(100 + ui_text_width(ui, name, TEXT_NAME()), room.width - 12));
    if (chrome_way_back(ui, &crumb, "Leave", "Leave. The level is kept under Made by you.")) {
        shell->next = SCREEN_TITLE;
    }
    ui_icon_left(ui, &crumb, ICON_HILLS, 20, COLOUR_MUTED, 8);
    ui_text(ui, crumb, name, TEXT_NAME());

    ui_panel(ui, bar, PANEL_DARK);
    bar = rect_inset(bar, 5, 5);
    WidgetId hint =
        ui_id("Build a machine for it and drive it (%s)", shell_key_label(shell, HOTKEY_TEST).text);
    Button levels = {"levels",
                     "Levels",
                     "Start a new level, or open another",
                     ICON_GROUP,
                     .look = BUTTON_BARE_DARK,
                     .text = TEXT_BUTTON()};
    Button share = {"share",
                    "Share",
                    "As a code, a link or a file",
                    ICON_SHARE,
                    .look = BUTTON_BARE_DARK,
                    .text = TEXT_BUTTON()};
    Button test = {"test",
                   "Test play",
                   hint.text,
                   ICON_PLAY,
                   .look = BUTTON_DARK,
                   .chosen = builder->draft.problems.count == 0,
                   .text = TEXT_BUTTON()};
    if (ui_button(ui, cut_right(&bar, ui_fit(ui, 136, 120)), &test)) {
        builder_test(builder, shell);
    }
    if (ui_button(ui, rect_column(bar, 0, 2, 2), &levels)) {
        builder->dialog = BUILDER_LEVELS;
    }
    if (ui_button(ui, rect_column(bar, 1, 2, 2), &share)) {
        builder_share(builder, shell);
    }
    Button rescue = {"rescue", "Not saved",
                     "Storage has refused a save. Click to keep all your work as a file.",
                     ICON_WARNING, .chosen = true};
    if (shell->storage_refused &&
        ui_button(ui, (Rect){rect_right(bar) + 16, bar.y + SIZE_BAR + 4, 104, SIZE_BUTTON},
                  &rescue)) {
        sharing_open_profile(shell);
    }
}

// The check names places as a file has them. Here they go by the rail's words.
static Error in_plain_words(const Error *problem) {
    static const char *const swaps[][2] = {{"spawn: ", "start: "},
                                           {"catchFloor", "\"Keep props above\""},
                                           {"the deadline", "the time limit"}};
    Error plain = *problem;
    for (int i = 0; i < COUNT_OF(swaps); i++) {
        Error before = plain;
        const char *found = strstr(before.message, swaps[i][0]);
        if (found) {
            error_set(&plain, "%.*s%s%s", (int)(found - before.message), before.message,
                      swaps[i][1], found + strlen(swaps[i][0]));
        }
    }
    bool small = *plain.message >= 'a' && *plain.message <= 'z';
    *plain.message = (char)(*plain.message + (small ? 'A' - 'a' : 0));
    return plain;
}

// A problem leads to where it can be put right.
static void go_to_problem(Builder *builder, const char *problem) {
    bool is_of_air = text_starts_with(problem, "air: ");
    problem += is_of_air ? strlen("air: ") : 0;
    builder->tab = is_of_air                             ? PAGE_WORLD
                   : text_starts_with(problem, "scored") ? PAGE_RULES
                                                         : PAGE_GOALS;
    ARRAY_EACH (box, &builder->boxes) {
        Snippet place = box->item.list ? text_numbered(box->item.list->item, box->item.index)
                                       : text_excerpt("spawn");
        if (text_starts_with(problem, ui_id("%s:", place.text).text) &&
            item_exists(&builder->draft.level, box->item)) {
            builder_show(builder, box->item);
        }
    }
}

typedef struct {
    WidgetId id;
    Error words;
    Icon icon;
    Colour colour;
} Remark;

static bool draw_remark(Ui *ui, Rect *rest, const Remark *remark) {
    TextStyle style = TEXT_SMALL_STRONG(.colour = remark->colour);
    float height = ui_paragraph_height(ui, rest->width - 46, remark->words.message, style) + 16;
    Rect card = cut_top(rest, ui_target(ui, height));
    cut_top(rest, 8);
    bool clicked =
        ui_card(ui, &card, &(WidgetDef){remark->id.text, remark->words.message}, PANEL_LIGHT)
            .clicked;
    card = rect_inset(card, 10, 8);
    icon_draw(ui->canvas, remark->icon, vec2(card.x + 8, card.y + 8), 17, remark->colour);
    cut_left(&card, 26);
    ui_paragraph(ui, &card, remark->words.message, style);
    return clicked;
}

static void draw_standing(Builder *builder, Shell *shell, Rect rest) {
    static const Remark standings[] = {
        [DRAFT_UNPROVEN] = {{"proof.none"},
                            {"Ready. Win it in test play, and your win goes with it as proof."},
                            ICON_FLAG,
                            COLOUR_INK},
        [DRAFT_PROVEN] = {{"proof.holds"},
                          {"Proven: a win goes with this level."},
                          ICON_TICK,
                          COLOUR_GOAL_TEXT},
        [DRAFT_PROOF_VOID] =
            {{"proof.void"},
             {"The course has changed, so the proof is void. Win it again, or undo."},
             ICON_WARNING,
             COLOUR_WARNING_TEXT},
    };
    Ui *ui = &shell->ui;
    const Problems *problems = &builder->draft.problems;
    int most = ui->compact ? 1 : MOST_PROBLEMS_SHOWN;
    for (int i = 0; i < int_min(problems->count, most); i++) {
        Remark remark = {ui_id("problem.%d", i), in_plain_words(&problems->items[i]), ICON_WARNING,
                         COLOUR_BAN};
        if (i == most - 1 && problems->count > most) {
            Error last = remark.words;
            error_set(&remark.words, "%s\n…and %d more", last.message, problems->count - most);
        }
        if (draw_remark(ui, &rest, &remark)) {
            go_to_problem(builder, problems->items[i].message);
        }
    }
    DraftStanding standing = draft_standing(&builder->draft);
    if ((problems->count == 0 || standing == DRAFT_PROOF_VOID) &&
        draw_remark(ui, &rest, &standings[standing])) {
        builder_test(builder, shell);
    }
}

// `key` is shown small in its corner.
static bool draw_tool(Ui *ui, Rect *rest, Button button, Key key) {
    if (rest->height < TOOL_SIDE) { // on to a second column
        *rest = (Rect){rest->x + TOOL_SIDE, rest->y - 4 * TOOL_SIDE, TOOL_SIDE, 4 * TOOL_SIDE};
    }
    Rect rect = cut_top(rest, TOOL_SIDE);
    button.icon_only = true;
    button.icon_size = 21;
    button.look = BUTTON_BARE;
    bool clicked = ui_button(ui, rect, &button);
    if (key) {
        canvas_text(ui->canvas, vec2(rect_right(rect) - 3, rect_bottom(rect) - 8),
                    ui_key_label(ui, key).text,
                    TEXT_IN(FONT_VALUE, 10, .colour = COLOUR_INK, .align = ALIGN_RIGHT));
    }
    return clicked;
}

static void draw_toolbar(Builder *builder, Shell *shell, Rect panel) {
    static const Button tools[] = {
        [BUILDER_PLACE] = {"tool.place", "Place",
                           "Place: click the ground, or drag out a slab or a zone", ICON_CUBE},
        [BUILDER_SELECT] = {"tool.select", "Select",
                            "Select: click a thing, drag it, or pull its handles", ICON_CURSOR},
        [BUILDER_DELETE] = {"tool.delete", "Delete", "Delete: click a thing", ICON_TRASH},
        [BUILDER_SCULPT] = {"tool.hills", "Hills",
                            "Hills: hold the button on the ground to shape it", ICON_HILLS},
    };
    Ui *ui = &shell->ui;
    Draft *draft = &builder->draft;
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = {panel.x + 6, panel.y + 6, TOOL_SIDE, panel.height - 12};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        Button button = tools[i];
        if (i == BUILDER_SCULPT && builder->caving.air) {
            button = (Button){"tool.cave", "Cave", "Cave: paint rock, or dig it away", ICON_HILLS};
        }
        button.chosen = builder->tool == (BuilderTool)i;
        if (draw_tool(ui, &rest, button, shell_key(shell, (Hotkey)(HOTKEY_PLACE + i)))) {
            builder_use_tool(builder, (BuilderTool)i);
        }
    }
    if (draw_tool(
            ui, &rest,
            (Button){"turn", "Turn", "Turn what is held or selected by a quarter", ICON_RETRY},
            shell_key(shell, HOTKEY_TURN))) {
        builder_turn(builder, shell, PI / 2);
    }
    if (draw_tool(ui, &rest,
                  (Button){"undo", "Undo", .icon = ICON_UNDO, .disabled = !draft->past.count},
                  KEY_NONE)) {
        draft_undo(draft);
    }
    if (draw_tool(ui, &rest,
                  (Button){"redo", "Redo", .icon = ICON_REDO, .disabled = !draft->future.count},
                  KEY_NONE)) {
        draft_redo(draft);
    }
    if (draw_tool(ui, &rest, (Button){"help", "Help", "The mouse and the keys", ICON_KEYBOARD},
                  shell_key(shell, HOTKEY_HELP))) {
        help_open(shell);
    }
}

void builder_draw_bars(Builder *builder, Shell *shell) {
    draw_top(builder, shell);
    const Ui *ui = &shell->ui;
    Rect top = chrome_top_bar(ui);
    Rect tools = {top.x, rect_bottom(top) + 12, TOOL_SIDE * ui_fit(ui, 1, 2) + 12,
                  TOOL_SIDE * ui_fit(ui, 8, 4) + 12};
    draw_toolbar(builder, shell, tools);
    draw_standing(builder, shell, (Rect){rect_right(tools) + 12, tools.y, STANDING_WIDTH, 0});
}
