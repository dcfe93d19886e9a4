// The rail: the level's own pages, and the course, which is the selection or a list of all on it.
#include "base/hash.h"
#include "screens/builder/builder.h"

static void draw_tabs(Builder *builder, Ui *ui, Rect bar) {
    static const Button tabs[] = {
        [PAGE_LEVEL] = {"page.level", "Level", "Its name, brief, budget and par"},
        [PAGE_WORLD] = {"page.world", "World", "Ground, gravity, weather and hills"},
        [PAGE_RULES] = {"page.rules", "Rules", "Bans, limits, and a machine to start with"},
        [PAGE_GOALS] = {"page.goals", "Goals", "Objectives and triggers"},
        [TAB_COURSE] = {"page.course", "Things", "What is selected, or all that is on the course"},
    };
    ui_panel(ui, bar, PANEL_DARK);
    for (int i = 0; i < COUNT_OF(tabs); i++) {
        Button button = tabs[i];
        button.look = BUTTON_BARE_DARK;
        button.text = TEXT_TAB();
        button.chosen = builder->tab == i;
        if (ui_button(ui, rect_column(rect_inset(bar, 5, 5), i, COUNT_OF(tabs), 0), &button)) {
            if (button.chosen && i == TAB_COURSE) {
                draft_select_none(&builder->draft);
            }
            builder->tab = i;
        }
    }
}

static void draw_list(Builder *builder, Ui *ui, Rect *rest) {
    const Level *level = &builder->draft.level;
    Items items = items_of(level);
    ARRAY_EACH (item, &items) {
        if (item->list && item->index == 0) {
            Rect heading = cut_top(rest, 30);
            heading.y += 4;
            ui_label(ui, heading, item->list->key);
            ui_text(
                ui, heading,
                ui_id("%d / %d", field_entries(item->list, &level->layout).count, item->list->limit)
                    .text,
                TEXT_VALUE_SMALL(.colour = COLOUR_MUTED, .align = ALIGN_RIGHT));
        }
        Rect row = cut_top(rest, ui_target(ui, 26));
        if (!ui_in_sight(ui, row)) {
            continue;
        }
        Snippet name = item_name(level, *item);
        Touch touch = ui_touch(
            ui, row, &(WidgetDef){ui_id("list.%s", item_path(*item).text).text, name.text});
        ui_well(ui, row, colour_faded(COLOUR_WELL_HOT, touch.glow));
        row = rect_inset(row, 6, 0);
        const uint32_t *colour = item_member(level, *item, "colour");
        canvas_circle(ui->canvas, rect_centre(cut_left(&row, 12)), 6,
                      colour && !item_is_in(*item, "scenery") ? COLOUR(*colour) : COLOUR_LIP);
        cut_left(&row, 8);
        Vec3 at = *item_position(level, *item);
        ui_text_right(
            ui, &row,
            ui_id("%.1f, %.1f", (double)(level->layout.has_air ? at.y : at.x), (double)at.z).text,
            TEXT_VALUE_SMALL(.colour = COLOUR_MUTED), 0);
        ui_text(ui, row, name.text, TEXT_STRONG());
        if (touch.clicked) {
            builder_show(builder, *item);
            builder->orbit.wanted.target = at;
        }
    }
    ARRAY_FREE(&items);
}

static void draw_selection(Builder *builder, Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    Draft *draft = &builder->draft;
    int count = draft->selection.count;
    Item first = draft->selection.items[0];
    Rect row = cut_top(rest, 32);
    cut_top(rest, 8);
    bool lists =
        ui_button(ui, cut_left(&row, 32),
                  &(Button){"selection.none", "All things", .icon = ICON_LIST, .icon_only = true});
    bool fixed = count == 1 && !first.list;
    bool removes = ui_button(ui, cut_right(&row, 32),
                             &(Button){"selection.delete", "Delete", .icon = ICON_TRASH,
                                       .icon_only = true, .disabled = fixed});
    cut_right(&row, 4);
    bool copies = ui_button(ui, cut_right(&row, 32),
                            &(Button){"selection.duplicate", "Duplicate", .icon = ICON_COPY,
                                      .icon_only = true, .disabled = fixed});
    ui_text(ui, rect_inset(row, 8, 0),
            count > 1 ? ui_id("%d things", count).text : item_name(&draft->level, first).text,
            TEXT_NAME());
    if (count == 1) {
        form_of_item(&builder->rows, &draft->level, first);
        builder_draw_rows(builder, shell, rest);
    } else {
        ui_paragraph(ui, rest, "They move, turn and are copied together. Select one to set it up.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
    if (lists) {
        draft_select_none(draft);
    } else if (removes) {
        builder_remove(builder, shell);
    } else if (copies) {
        builder_duplicate(builder, shell);
    }
}

// Once the level is proven, par can follow from the author's own time.
static void draw_par_offer(Builder *builder, Shell *shell, Rect *rest) {
    int listing = drafts_find(&shell->profile, builder->home.name.text);
    const Record *record = listing >= 0 ? &shell->profile.listings.items[listing].record : NULL;
    if (!record || record->finishes == 0 || builder->draft.level.is_scored) {
        return;
    }
    Snippet par = text_of_float(proof_par(record->seconds));
    WidgetId label =
        ui_id("Won in %s: make par %s s", chrome_stopwatch(record->seconds).text, par.text);
    Button button = {"par.from-win", label.text, "So that a run like your best earns gold",
                     ICON_CLOCK};
    if (ui_button(&shell->ui, cut_top(rest, 32), &button)) {
        builder_enter(builder, shell, "par", par.text);
    }
    cut_top(rest, 10);
}

void builder_draw_rail(Builder *builder, Shell *shell, Rect room) {
    Ui *ui = &shell->ui;
    const Items *selection = &builder->draft.selection;
    draw_tabs(builder, ui, cut_top(&room, chrome_top_bar(ui).height));
    cut_top(&room, 12);
    bool selected = builder->tab == TAB_COURSE && selection->count > 0;
    uint64_t subject = hash_mix((uint64_t)builder->tab,
                                selected ? ui_key_of(item_path(selection->items[0]).text) : 0);
    if (subject != builder->railed) {
        builder->railed = subject;
        builder->rail = (Sheet){.content = room.height};
    }
    Rect rest = ui_sheet_begin(ui, &builder->rail, room);
    builder->rows.count = 0;
    if (selected) {
        draw_selection(builder, shell, &rest);
    } else if (builder->tab == TAB_COURSE) {
        draw_list(builder, ui, &rest);
    } else {
        if (builder->tab == PAGE_LEVEL) {
            draw_par_offer(builder, shell, &rest);
        }
        form_of_page(&builder->rows, &builder->draft.level, (FormPage)builder->tab);
        builder_draw_rows(builder, shell, &rest);
    }
    ui_sheet_end(ui, &builder->rail, "rail.scroll", rest);
}
