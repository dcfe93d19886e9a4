// The machine's figures and faults, and the gauges that show them all the time.
#include "machine/blueprint_check.h"
#include "machine/graph/graph_check.h"
#include "screens/studio/studio.h"

void survey_destroy(Survey *survey) {
    ARRAY_FREE(&survey->keys);
    mixer_destroy(&survey->mixer);
    problems_destroy(&survey->refusals);
    problems_destroy(&survey->remarks);
    *survey = (Survey){0};
}

void survey_update(Survey *survey, const Shell *shell) {
    const Editor *editor = &shell->job.editor;
    const Blueprint *blueprint = &editor->blueprint;
    if (survey->revision == editor->revision) {
        return;
    }
    survey_destroy(survey);
    *survey = (Survey){.revision = editor->revision,
                       .cost = blueprint_cost(blueprint),
                       .mass = blueprint_mass(blueprint),
                       .thrust = thrust_of(blueprint),
                       .stalemate = thrust_stalemate(blueprint),
                       .keys = wiring_keys(blueprint),
                       .keymap = keymap_of(blueprint),
                       .mixer = mixer_of(blueprint, &editor->structure, -1)};
    chrome_list_refusals(shell, &survey->refusals);
    blueprint_check(blueprint, &editor->structure, &survey->remarks);
    Waypoints zones = WAYPOINTS_OF(&shell->job.level.layout.zones, id);
    int faults = graph_grave_count(blueprint, &zones);
    if (faults > 0) {
        problems_add(&survey->remarks, NULL, "the program has %d problem%s: open Program to see",
                     faults, faults == 1 ? "" : "s");
    }
}

void studio_draw_budget(const Studio *studio, Shell *shell, Rect panel) {
    Ui *ui = &shell->ui;
    const Plan *plan = &studio->pointing.plan;
    Budget budget = shell->job.level.rules.budget;
    int cost = studio->survey.cost, more = plan->verdict == PLAN_REFUSED ? 0 : plan->cost;
    bool over = !budget.unlimited && cost > budget.cost;
    bool would_be_over = !budget.unlimited && cost + more > budget.cost;
    ui_panel(ui, panel, PANEL_LIGHT);
    ui_touch(ui, panel, &(WidgetDef){"budget", ui_id("%d", cost).text, .role = WIDGET_MARK});
    Rect rest = rect_centred(panel, panel.width - 28, 32);
    Rect row = budget.unlimited ? rest : cut_top(&rest, 16);
    ui_icon_left(ui, &row, ICON_NUT, 14, COLOUR_MUTED, 5);
    ui_label(ui, row, budget.unlimited ? "Cost" : "Budget");
    if (!budget.unlimited) {
        ui_text_right(ui, &row, ui_id("/ %d", budget.cost).text, TEXT_VALUE(.colour = COLOUR_MUTED),
                      8);
    }
    Colour added = would_be_over ? COLOUR_BAN : COLOUR_GOAL_TEXT;
    if (more > 0) {
        ui_text_right(ui, &row, ui_id("+%d", more).text, TEXT_VALUE(.colour = added), 8);
    }
    ui_text_right(ui, &row, ui_id("%d", cost).text, TEXT_VALUE(.colour = over ? COLOUR_BAN : 0), 0);
    if (budget.unlimited) {
        return;
    }
    Rect bar = cut_bottom(&rest, 10);
    float spent = (float)cost / (float)budget.cost;
    ui_meter(ui, bar, spent, over ? COLOUR_BAN : COLOUR_INK, COLOUR_RULE);
    ui_push_clip(ui, (Rect){bar.x + bar.width * spent, bar.y,
                            bar.width * (float)more / (float)budget.cost, bar.height});
    canvas_box(ui->canvas, bar,
               (BoxStyle){.fill = would_be_over ? COLOUR_BAN : COLOUR_GOAL,
                          .radius = 5,
                          .stripe = COLOUR_GOAL_PALE,
                          .stripe_width = 2.5f});
    ui_pop_clip(ui);
}

static bool draw_warning(const Studio *studio, Ui *ui, float *top, const char *id, Tag tag,
                         const char *hint) {
    tag.widest = studio->places.clear.width;
    Vec2 size = ui_tag_size(ui, &tag);
    Rect rect =
        studio_tag_place(studio, ui, vec2(size.x, scalar_max(size.y, ui_target(ui, 0))), *top);
    *top += rect.height + 4;
    ui_tag(ui, rect, &tag);
    return ui_touch(ui, rect,
                    &(WidgetDef){id, tag.text, hint, .role = hint ? WIDGET_CONTROL : WIDGET_MARK})
        .clicked;
}

// The next such part after the selected one, so that each click goes on to another.
static int next_faulty(const Editor *editor, bool seized) {
    int count = editor->blueprint.parts.count;
    for (int step = 1; step <= count; step++) {
        int index = (editor->lead + step) % count;
        const PartLink *link = &editor->structure.links.items[index];
        if (seized ? link->seized : link->disconnected) {
            return index;
        }
    }
    return -1;
}

static void draw_fault(Studio *studio, Shell *shell, float *top, bool seized) {
    const Editor *editor = &shell->job.editor;
    int count = seized ? editor->structure.seized_count : editor->structure.disconnected_count;
    int part = count > 0 ? next_faulty(editor, seized) : -1;
    if (part < 0) {
        return;
    }
    const char *fault = seized ? "seized" : "disconnected";
    WidgetId words =
        count == 1 ? ui_id("The %s is %s", editor->blueprint.parts.items[part].type->name, fault)
                   : ui_id("%d parts are %s", count, fault);
    const char *hint = seized
                           ? "Both sides of its joint are bolted together, so it cannot move. "
                             "Click to see it."
                           : "Nothing joins it to the core, so it will fall off. Click to see it.";
    Tag tag = {ICON_WARNING, words.text, .icon_colour = COLOUR_CHOSEN};
    if (draw_warning(studio, &shell->ui, top, ui_id("warning.%s", fault).text, tag, hint)) {
        studio_fly_to(studio, shell, part);
    }
}

void studio_draw_warnings(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    const Survey *survey = &studio->survey;
    float top = studio->places.clear.y;
    if (survey->refusals.count > 0) {
        Tag tag = {ICON_BAN, survey->refusals.items[0].message, .fill = COLOUR_BAN};
        draw_warning(studio, ui, &top, "warning.refused", tag, NULL);
    }
    draw_fault(studio, shell, &top, false);
    draw_fault(studio, shell, &top, true);
    ARRAY_EACH (entry, &survey->keys) {
        if (entry->clash) {
            WidgetId words = ui_id("%s works both %s and %s", ui_key_label(ui, entry->key).text,
                                   entry->meaning, entry->clash);
            Tag tag = {ICON_KEYBOARD, words.text, .icon_colour = COLOUR_CHOSEN};
            if (draw_warning(studio, ui, &top, "warning.clash", tag, "Click to list the keys.")) {
                studio->drawer = DRAWER_KEYS;
            }
            break;
        }
    }
    if (survey->stalemate) {
        WidgetId words = ui_id("What %s fires pushes both ways at once",
                               ui_key_label(ui, survey->stalemate).text);
        Tag tag = {ICON_KEYBOARD, words.text, .icon_colour = COLOUR_CHOSEN};
        if (draw_warning(
                studio, ui, &top, "warning.stalemate", tag,
                "The thrust cancels out. Give one side a key of its own, or turn it round.")) {
            studio->drawer = DRAWER_KEYS;
        }
    }
    if (studio->showing.top < blueprint_cells(&shell->job.editor.blueprint).high.y) {
        WidgetId words = ui_id("Sliced at layer %d", studio->showing.top);
        if (draw_warning(studio, ui, &top, "warning.sliced", (Tag){ICON_LAYERS, words.text},
                         "Click to show the whole machine.")) {
            studio->showing.top = BUILD_AREA.high.y;
        }
    }
}
