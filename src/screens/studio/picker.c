// The dialog that changes machine: this challenge's designs, the ready-made ones and the garage.
#include "screens/garage/machine_card.h"
#include "screens/studio/studio.h"
#include "ui/focus.h"
#include "ui/menu.h"

enum {
    TAB_DESIGNS,
    TAB_PRESETS,
    TAB_GARAGE,
};

static const struct {
    Button button;
    const char *prefix; // of its cards' ids
    const char *words;
} tabs[] = {
    [TAB_DESIGNS] = {{"machines.designs", "Designs"}, "design", "Each saves itself as you build."},
    [TAB_PRESETS] = {{"machines.presets", "Ready-made"}, "preset", "One opens as a new design."},
    [TAB_GARAGE] = {{"machines.garage", "Garage"}, "saved", "These go into any challenge."},
};

static void show_tab(Picker *picker, Shell *shell, int tab) {
    Job *job = &shell->job;
    collection_destroy(&picker->shown);
    *picker = (Picker){.tab = tab};
    if (tab == TAB_PRESETS) {
        picker->shown = collection_of_presets(shell->profile.catalogue);
    } else if (tab == TAB_GARAGE) {
        picker->shown =
            collection_of_shelf(&shell->profile, SHELF_GARAGE, SERIES_MACHINE, &shell->troubles);
    } else {
        job_save(job, &shell->profile, &shell->troubles);
        picker->shown =
            collection_of_shelf(&shell->profile, SHELF_DESIGNS, job->series.text, &shell->troubles);
    }
}

void studio_draw_machines_button(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Rect card = studio->places.machines;
    WidgetDef def = {"machines", "Machines", "Your designs, ready-made machines and the garage"};
    bool clicked = ui_card(ui, &card, &def, PANEL_DARK).clicked;
    icon_draw(ui->canvas, ICON_GARAGE, vec2(rect_centre(card).x, rect_bottom(card) - 43), 24,
              COLOUR_CHOSEN);
    ui_text(ui, cut_bottom(&card, 34), def.label,
            TEXT_TAB(.colour = COLOUR_PANEL, .align = ALIGN_CENTRE));
    if (!clicked) {
        return;
    }
    studio->dialog = DIALOG_MACHINES;
    show_tab(&studio->picker, shell, TAB_DESIGNS);
    if (studio->picker.shown.count == 0) {
        show_tab(&studio->picker, shell, TAB_PRESETS);
    }
}

static void add_design(Studio *studio, Shell *shell, const Blueprint *blueprint) {
    job_add_design(&shell->job, &shell->profile, blueprint, &shell->troubles);
    studio->dialog = DIALOG_NONE;
}

static void copy_design(Studio *studio, Shell *shell) {
    const Blueprint *open = &shell->job.editor.blueprint;
    Blueprint copy = blueprint_copy(open);
    text_format(copy.name, sizeof copy.name, "%s copy", text_excerpt(blueprint_name(open)).text);
    add_design(studio, shell, &copy);
    blueprint_destroy(&copy);
}

static bool button_right(Ui *ui, Rect *row, const Button *button) {
    bool clicked = ui_button(ui, cut_right(row, ui_button_width(ui, button) + 24), button);
    cut_right(row, 6);
    return clicked;
}

static void draw_bar(Studio *studio, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    Picker *picker = &studio->picker;
    for (int tab = 0; tab < COUNT_OF(tabs); tab++) {
        Button button = tabs[tab].button;
        button.chosen = picker->tab == tab;
        if (ui_button(ui, cut_left(&row, ui_button_width(ui, &button) + 28), &button)) {
            show_tab(picker, shell, tab);
        }
        cut_left(&row, 4);
    }
    if (button_right(ui, &row, &(Button){"machines.new", "New design", .icon = ICON_PLUS})) {
        add_design(studio, shell, NULL);
    }
    if (button_right(ui, &row, &(Button){"machines.copy", "Copy this one", .icon = ICON_COPY})) {
        copy_design(studio, shell);
    }
    cut_left(&row, 10);
    ui_text(ui, row, tabs[picker->tab].words, TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_card(Studio *studio, Shell *shell, Rect rect, const Shelved *shelved) {
    Picker *picker = &studio->picker;
    Job *job = &shell->job;
    bool is_design = picker->tab == TAB_DESIGNS;
    const char *name = is_design ? strrchr(shelved->name.text, '-') + 1 : shelved->name.text;
    WidgetId id = ui_id("%s.%s", tabs[picker->tab].prefix, name);
    Error why_not;
    MachineCard card = {id.text, &shelved->blueprint};
    card.refusal =
        is_design || job_welcomes(job, &shelved->blueprint, &why_not) ? NULL : why_not.message;
    card.current = is_design && text_equal(shelved->name.text, job->design.text);
    card.removable = picker->tab != TAB_PRESETS && !card.current;

    MachineAction action = machine_card_draw(shell, rect, &card);
    if (action == MACHINE_REMOVED) {
        picker->removing = shelved;
    } else if (action == MACHINE_OPENED && !is_design) {
        add_design(studio, shell, &shelved->blueprint);
    } else if (action == MACHINE_OPENED) {
        if (!card.current) {
            job_open_design(job, &shell->profile, shelved->name.text, &shell->troubles);
        }
        studio->dialog = DIALOG_NONE;
    }
}

void studio_draw_machines(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    Picker *picker = &studio->picker;
    if (picker->removing) {
        Shelf shelf = picker->tab == TAB_DESIGNS ? SHELF_DESIGNS : SHELF_GARAGE;
        if (machine_card_confirm_removal(shell, shelf, picker->removing)) {
            show_tab(picker, shell, picker->tab);
        }
        return;
    }
    bool closed = false;
    Rect inside = ui_dialog(ui, "Machines", vec2(990, 640), &closed);
    draw_bar(studio, shell, cut_top(&inside, SIZE_BUTTON));
    cut_top(&inside, 12);
    ui_well(ui, inside, COLOUR_PAGE);
    if (picker->shown.count == 0) {
        ui_text(ui, inside, "Nothing is kept here yet.",
                TEXT_NAME(.colour = COLOUR_MUTED, .align = ALIGN_CENTRE));
    }
    CardGrid grid = chrome_grid_begin(ui, &picker->scroll, rect_inset(inside, 22, 8),
                                      MACHINE_CARD_SIZE, picker->shown.count);
    for (int i = 0; i < picker->shown.count; i++) {
        draw_card(studio, shell, chrome_grid_card(&grid, i), &picker->shown.items[i]);
    }
    chrome_grid_end(ui, &picker->scroll, &grid);
    ui_navigate(ui, tabs[picker->tab].button.id);
    ui_arrived(ui);
    studio->dialog = closed ? DIALOG_NONE : studio->dialog;
}
