#include "screens/shell/chrome.h"

#include "challenge/rules.h"
#include "screens/shell/help.h"
#include "screens/shell/sharing.h"
#include "screens/world/visit.h"

static const float GRID_GAP = 16;

Rect chrome_top_bar(const Ui *ui) {
    float margin = ui_fit(ui, SIZE_MARGIN, 8);
    return (Rect){margin, margin, ui->area.width - 2 * margin, ui_fit(ui, SIZE_BAR, 44)};
}

static Rect modes_place(const Ui *ui) {
    Rect bar = chrome_top_bar(ui);
    return rect_centred(bar, ui_fit(ui, 424, 332), bar.height);
}

bool chrome_way_back(Ui *ui, Rect *panel, const char *label, const char *hint) {
    ui_panel(ui, *panel, PANEL_LIGHT);
    *panel = rect_inset(*panel, 6, 6);
    bool clicked = ui_button(ui, cut_left(panel, panel->height),
                             &(Button){"back", label, hint, ICON_BACK, .icon_only = true});
    cut_left(panel, 10);
    return clicked;
}

bool chrome_crumb(Shell *shell, const char *way_back) {
    Ui *ui = &shell->ui;
    const Job *job = &shell->job;
    int number = job->listing == JOB_YARD ? 0 : shell->profile.listings.items[job->listing].number;
    Chip fun = {ui->compact ? "Fun" : "Fun mode", ICON_SPARK, COLOUR_CHOSEN, COLOUR_INK};
    float tag_width = job->fun ? ui_chip_width(ui, &fun) + 6 : 0;
    float width = 70 + (number ? 26.0f : 0) + ui_text_width(ui, job->level.name, TEXT_NAME());
    Rect row = chrome_top_bar(ui);
    row.width = scalar_min(width + tag_width, modes_place(ui).x - 2 * row.x);
    bool clicked = chrome_way_back(ui, &row, way_back, NULL);
    if (number) {
        ui_text_left(ui, &row, ui_id("%02d", number).text, TEXT_VALUE(.colour = COLOUR_MUTED), 10);
    }
    Rect tag = cut_right(&row, tag_width);
    ui_text(ui, row, job->level.name, TEXT_NAME());
    if (job->fun) {
        ui_chip_left(ui, &tag, &fun, 0);
    }
    return clicked;
}

void chrome_crumb_to_workplace(Shell *shell) {
    if (chrome_crumb(shell,
                     shell->job.programming ? "Back to the program" : "Back to the studio")) {
        shell->next = shell_workplace(shell);
    }
}

void chrome_list_refusals(const Shell *shell, Problems *refusals) {
    const Job *job = &shell->job;
    rules_admit(&job->level, &job->editor.blueprint, shell->profile.catalogue, refusals);
    Error too_heavy;
    if (!rules_allow_mass(&job->level, &job->editor.blueprint, &too_heavy)) {
        problems_add(refusals, NULL, "%s", too_heavy.message);
    }
}

void chrome_start_test(Shell *shell) {
    if (shell->visit) {
        visit_build(shell);
        return;
    }
    Problems problems = {0};
    chrome_list_refusals(shell, &problems);
    if (problems.count == 0) {
        shell->next = SCREEN_DRIVE;
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", problems.items[0].message);
    }
    problems_destroy(&problems);
}

static const float RESCUE_WIDTH = 104;

static bool needs_rescue(const Shell *shell) {
    return shell->storage_refused || shell->job.unsaved;
}

static void draw_rescue(Shell *shell, Rect rect) {
    Button button = {"rescue",
                     "Not saved",
                     "Storage has refused a save. Click to keep all your work as a file.",
                     ICON_WARNING,
                     .chosen = true,
                     .icon_only = rect.width < RESCUE_WIDTH};
    if (ui_button(&shell->ui, rect, &button)) {
        sharing_open_profile(shell);
    }
}

void chrome_modes(Shell *shell) {
    if (shell->visit) {
        visit_draw_modes(shell);
        return;
    }
    static const struct {
        ScreenId screen;
        Button button;
    } modes[] = {
        {SCREEN_STUDIO, {"mode.studio", "Studio", "Build the machine", ICON_WRENCH}},
        {SCREEN_PROGRAM, {"mode.program", "Program", "Make it drive itself", ICON_NODES}},
        {SCREEN_DRIVE, {"mode.test", "Test", "Drive it on the course", ICON_PLAY}},
        {SCREEN_VIEW, {"mode.view", "View", "Look round the course", ICON_EYE}},
    };
    Ui *ui = &shell->ui;
    Rect bar = modes_place(ui);
    ui_panel(ui, bar, PANEL_DARK);
    if (needs_rescue(shell)) {
        float width = ui_fit(ui, RESCUE_WIDTH, SIZE_BUTTON);
        Rect beside = {rect_right(bar) + ui_fit(ui, 10, 6), bar.y, width, bar.height};
        draw_rescue(shell, rect_centred(beside, width, SIZE_BUTTON));
    }
    // Each has the same room round its word, however long that is.
    const float gap = 2;
    Rect row = rect_inset(bar, 5, 5);
    float spare = row.width + gap;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        spare -= ui_text_width(ui, modes[i].button.label, TEXT_BUTTON()) + gap;
    }
    for (int i = 0; i < COUNT_OF(modes); i++) {
        Button button = modes[i].button;
        Rect rect = cut_left(&row, ui_text_width(ui, button.label, TEXT_BUTTON()) +
                                       spare / (float)COUNT_OF(modes));
        cut_left(&row, gap);
        button.look = BUTTON_BARE_DARK;
        button.text = TEXT_BUTTON();
        button.icon = ui->compact ? ICON_NONE : button.icon;
        button.chosen = shell->screen == modes[i].screen;
        WidgetId hint =
            modes[i].screen == SCREEN_VIEW || modes[i].screen == SCREEN_PROGRAM
                ? ui_id("%s", button.hint)
                : ui_id("%s (%s)", button.hint, shell_key_label(shell, HOTKEY_TEST).text);
        button.hint = button.chosen ? NULL : hint.text;
        if (!ui_button(ui, rect, &button)) {
            continue;
        }
        if (modes[i].screen == SCREEN_DRIVE) {
            chrome_start_test(shell);
        } else {
            shell->next = modes[i].screen;
        }
    }
}

Rect chrome_page(Shell *shell, const char *heading, Rect *body) {
    const float square = 32;
    Ui *ui = &shell->ui;
    Rect area = ui->area;
    canvas_box(ui->canvas, area, (BoxStyle){.fill = COLOUR_PAGE});
    bool ruled = shell->profile.preferences.menu_effect == EFFECT_GRID;
    for (int i = 0; ruled && square * (float)i < scalar_max(area.width, area.height); i++) {
        BoxStyle line = {.fill = COLOUR_PAGE_GRID};
        canvas_box(ui->canvas, (Rect){square * (float)i, 0, 1, area.height}, line);
        canvas_box(ui->canvas, (Rect){0, square * (float)i, area.width, 1}, line);
    }
    Rect header = cut_top(&area, ui_fit(ui, 72, 52));
    ui_panel(ui, (Rect){-20, -20, header.width + 40, header.height + 20}, PANEL_DARK);
    *body = rect_inset(area, 24, 0);
    cut_top(body, ui_fit(ui, 16, 8));

    header = rect_inset(header, 24, ui_fit(ui, 18, 8));
    Button back = {"back", "Back", .icon = ICON_BACK, .icon_only = true, .look = BUTTON_DARK};
    if (ui_button(ui, cut_left(&header, SIZE_BUTTON), &back) || ui_key(ui, KEY_ESCAPE)) {
        shell->next = SCREEN_TITLE;
    }
    cut_left(&header, 14);
    TextStyle style = ui->compact ? TEXT_HEADING() : TEXT_TITLE();
    style.colour = COLOUR_PANEL;
    ui_text_left(ui, &header, heading, style, ui_fit(ui, 28, 16));
    if (shell->help) {
        help_button(shell, cut_right(&header, SIZE_BUTTON), BUTTON_DARK);
        cut_right(&header, 8);
    }
    if (needs_rescue(shell)) {
        draw_rescue(shell, cut_right(&header, RESCUE_WIDTH));
        cut_right(&header, 16);
    }
    return header;
}

void chrome_menu_effect(Shell *shell) {
    const float pitch = 4;
    Ui *ui = &shell->ui;
    if (shell->job.is_open || shell->profile.preferences.menu_effect != EFFECT_LINES) {
        return;
    }
    for (int i = 0; pitch * (float)i < ui->area.height; i++) {
        canvas_box(ui->canvas, (Rect){0, pitch * (float)i, ui->area.width, 1},
                   (BoxStyle){.fill = colour_faded(COLOUR_SHADOW, 0.5f)});
    }
}

CardGrid chrome_grid_begin(Ui *ui, Scroll *scroll, Rect view, Vec2 least_card, int count) {
    const float rim = 8; // room for a card to lift and be outlined
    CardGrid grid = {.view = rect_inset(view, -rim, 0), .card_height = least_card.y};
    grid.columns = int_max((int)((view.width + GRID_GAP) / (least_card.x + GRID_GAP)), 1);
    int rows = (count + grid.columns - 1) / grid.columns;
    float height = rim + (float)rows * (least_card.y + 20);
    grid.overflow = height - view.height;
    grid.page = rect_inset(ui_scroll_begin(ui, scroll, grid.view, height), rim, rim);
    return grid;
}

Rect chrome_grid_card(const CardGrid *grid, int index) {
    int row = index / grid->columns;
    Rect card = rect_column(grid->page, index % grid->columns, grid->columns, GRID_GAP);
    card.y += (float)row * (grid->card_height + 20);
    card.height = grid->card_height;
    return card;
}

void chrome_grid_end(Ui *ui, Scroll *scroll, const CardGrid *grid) {
    Rect bar = {rect_right(grid->view) + 4, grid->view.y + 8, 5, grid->view.height - 24};
    ui_scroll_end(ui, scroll, "scroll", bar, grid->overflow);
}

Snippet chrome_minutes(float seconds) {
    int whole = (int)scalar_round(seconds);
    Snippet words;
    text_format(words.text, sizeof words.text, "%d:%02d", whole / 60, whole % 60);
    return words;
}

Snippet chrome_stopwatch(float seconds) {
    int hundredths = (int)scalar_round(seconds * 100);
    Snippet words;
    if (hundredths < 6000) {
        text_format(words.text, sizeof words.text, "%d.%02d", hundredths / 100, hundredths % 100);
    } else {
        text_format(words.text, sizeof words.text, "%d:%02d.%02d", hundredths / 6000,
                    hundredths / 100 % 60, hundredths % 100);
    }
    return words;
}

Snippet chrome_amount(float value) {
    float size = scalar_abs(value);
    float steps = size < 10 ? 100 : size < 100 ? 10 : 1;
    return text_of_float(scalar_round(value * steps) / steps + 0.0f);
}

const char *chrome_plural(int count) {
    return count == 1 ? "" : "s";
}

void chrome_rule_chips(Ui *ui, Rect *row, const Level *level) {
    const float room_for_count = 34;
    RuleNotes notes = rules_notes(level);
    for (int i = 0; i < notes.count; i++) {
        Chip chip = {notes.items[i].label, ICON_BAN, COLOUR_BAN, COLOUR_WHITE};
        if (ui_chip_width(ui, &chip) + (i + 1 < notes.count ? room_for_count : 0) > row->width) {
            WidgetId rest = ui_id("+%d", notes.count - i);
            ui_chip_left(ui, row, &(Chip){rest.text, ICON_NONE, COLOUR_BAN, COLOUR_WHITE}, 4);
            return;
        }
        ui_chip_left(ui, row, &chip, 4);
    }
}
