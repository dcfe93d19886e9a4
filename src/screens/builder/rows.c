// Draws the rows of "edit/level/form.h". Each one's widget is "field." and its path.
#include "machine/blueprint_file.h"
#include "screens/builder/builder.h"
#include "ui/menu.h"
#include "ui/typing.h"

static const float GAP = 4, INDENT = 10;
static const float UNITS_A_STEP = 8; // of a drag along a number's label

static WidgetId id_of(const char *path) {
    return ui_id("field.%s", path);
}

static void draw_typed(Builder *builder, Shell *shell, Rect rect, const char *path, TextField field,
                       size_t size) {
    EntryText entry = entry_text(&builder->draft.level, path);
    WidgetId id = id_of(path);
    field.id = id.text;
    if (ui_text_field(&shell->ui, rect, &field, entry.text,
                      size < sizeof entry.text ? size : sizeof entry.text)) {
        builder_enter(builder, shell, path, entry.text);
    }
}

static void draw_label(Ui *ui, Rect rect, const FormRow *row, Colour colour) {
    ui_text_left(ui, &rect, row->label, TEXT_STRONG(.colour = colour), 5);
    if (rect.width > 14) {
        ui_text(ui, rect, entry_unit(&row->field), TEXT_SMALL(.colour = COLOUR_MUTED));
    }
}

static float step_of(const Field *field, float value) {
    if (text_equal(field->unit, "rad")) {
        return 5;
    }
    float size = scalar_abs(value), range = field->max - field->min;
    float step = size >= 200 ? 10 : size >= 10 ? 1 : range > 30 ? 0.5f : range > 4 ? 0.1f : 0.05f;
    return field->step > 0                ? field->step
           : field->type == FIELD_INTEGER ? scalar_max(step, 1)
                                          : step;
}

// Dragging along a number's label turns it up and down.
static void scrub(Builder *builder, Ui *ui, Rect rect, const FormRow *row) {
    WidgetId id = ui_id("scrub.%s", row->path.text);
    Touch touch = ui_touch(
        ui, rect, &(WidgetDef){id.text, row->label, row->field.help, .role = WIDGET_SURFACE});
    draw_label(ui, rect, row, touch.hovered ? COLOUR_READS_DEEP : COLOUR_INK);
    ui->cursor = touch.hovered ? CURSOR_MOVE : ui->cursor;
    builder->scrubbed += touch.drag.x;
    float steps = (float)(int)(builder->scrubbed / UNITS_A_STEP);
    if (touch.held && steps != 0) {
        double value = 0;
        text_to_number(entry_text(&builder->draft.level, row->path.text).text, &value);
        float step = step_of(&row->field, (float)value);
        float wanted = grid_tidy((scalar_round((float)value / step) + steps) * step);
        draft_enter(&builder->draft, row->path.text, text_of_float(wanted).text, NULL);
        builder->scrubbed -= steps * UNITS_A_STEP;
    }
}

static void draw_number(Builder *builder, Shell *shell, Rect line, const FormRow *row) {
    bool usual = row->field.given && row->field.fallback != 0;
    TextField field = {
        .label = row->label, .placeholder = usual ? "Usual" : "None", .text = TEXT_VALUE()};
    draw_typed(builder, shell, cut_right(&line, 78), row->path.text, field, TEXT_SIZE(24));
    if (row->field.key) {
        scrub(builder, &shell->ui, line, row);
    } else {
        draw_label(&shell->ui, line, row, COLOUR_INK);
    }
}

static void draw_vector(Builder *builder, Shell *shell, Rect line, const FormRow *row) {
    static const char *const axes[] = {"x", "y", "z"};
    static const char *const hints[] = {"X: to the left of the start's arrow", "Y: up",
                                        "Z: the way of the start's arrow"};
    Rect boxes = cut_right(&line, scalar_min(165, line.width - 60));
    draw_label(&shell->ui, line, row, COLOUR_INK);
    for (int axis = 0; axis < 3; axis++) {
        TextField field = {.label = row->label,
                           .hint = hints[axis],
                           .text = TEXT_IN(FONT_VALUE, 12, .colour = COLOUR_INK)};
        draw_typed(builder, shell, rect_column(boxes, axis, 3, 3),
                   slot_path(row->path.text, axes[axis]).text, field, TEXT_SIZE(24));
    }
}

// A long text has a line to itself, and what does not fit that is shown whole beneath.
static void draw_text(Builder *builder, Shell *shell, Rect line, Rect *rest, const FormRow *row) {
    Ui *ui = &shell->ui;
    Rect box = line;
    if (row->field.type == FIELD_TEXT && row->field.size > TEXT_SIZE(40)) {
        rest->y -= GAP + 2;
        box.y = cut_top(rest, line.height).y;
        cut_top(rest, GAP);
    } else {
        box = cut_right(&line, 150);
    }
    draw_label(ui, line, row, COLOUR_INK);
    size_t size = row->field.type == FIELD_TEXT ? row->field.size : TEXT_SIZE(ID_LENGTH);
    draw_typed(builder, shell, box, row->path.text,
               (TextField){.label = row->label, .placeholder = "None", .text = TEXT_STRONG()},
               size);
    EntryText whole = entry_text(&builder->draft.level, row->path.text);
    const char *text = ui->typist == ui_key_of(id_of(row->path.text).text)
                           ? text_buffer_text(ui->typed)
                           : whole.text;
    if (ui_text_width(ui, text, TEXT_STRONG()) > box.width - 12) {
        Rect under = {line.x + 6, rest->y, rect_right(box) - line.x - 12, 0};
        ui_paragraph(ui, &under, text, TEXT_SMALL(.colour = COLOUR_MUTED));
        rest->y = under.y + GAP;
    }
}

static void draw_colour(Builder *builder, Shell *shell, Rect line, Rect *rest, const FormRow *row) {
    static const uint32_t swatches[] = {0x6fb5ae, 0xde8564, 0xc9b48a, 0xc98b4b, 0x8fb85a, 0x6b7480,
                                        0x343941, 0xfff3dc, 0xe5484d, 0xf4692b, 0xffbe2e, 0x4ade80,
                                        0x19a7a5, 0x3e7bfa, 0x9558e8, 0xff8fc1};
    Ui *ui = &shell->ui;
    Slot slot = slot_find(&builder->draft.level, row->path.text);
    bool set = slot.record && *entry_text(&builder->draft.level, row->path.text).text;
    Colour colour = set ? COLOUR(*(uint32_t *)slot_member(&slot)) : COLOUR_WELL;
    draw_typed(builder, shell, cut_right(&line, 78), row->path.text,
               (TextField){.label = row->label, .placeholder = "Its own", .text = TEXT_VALUE()},
               TEXT_SIZE(12));
    cut_right(&line, GAP);
    Rect chip = cut_right(&line, 40);
    bool open = text_equal(builder->palette.text, row->path.text);
    if (ui_touch(ui, chip, &(WidgetDef){ui_id("palette.%s", row->path.text).text, "Swatches"})
            .clicked) {
        builder->palette = open ? (SlotPath){""} : row->path;
    }
    canvas_box(ui->canvas, chip,
               (BoxStyle){colour, RADIUS_CHIP, .border = open ? COLOUR_INK : COLOUR_LIP,
                          .border_width = 2});
    draw_label(ui, line, row, COLOUR_INK);
    for (int i = 0; open && i < COUNT_OF(swatches); i++) {
        int across = ui->compact ? 6 : 8;
        line.y = i % across ? line.y : cut_top(rest, line.height + GAP).y;
        Rect rect =
            rect_column((Rect){rest->x, line.y, rest->width, line.height}, i % across, across, GAP);
        WidgetId hex = ui_id("#%06x", (unsigned)swatches[i]);
        Touch touch = ui_touch(ui, rect, &(WidgetDef){ui_id("swatch.%d", i).text, hex.text});
        ui_well(ui, rect_grown(rect, touch.glow), COLOUR(swatches[i]));
        if (touch.clicked) {
            builder_enter(builder, shell, row->path.text, hex.text);
        }
    }
}

static void draw_switch(Builder *builder, Shell *shell, Rect line, const FormRow *row) {
    bool on = text_equal(entry_text(&builder->draft.level, row->path.text).text, "true");
    if (ui_switch(&shell->ui, line,
                  &(WidgetDef){id_of(row->path.text).text, row->label, row->field.help}, on)) {
        builder_enter(builder, shell, row->path.text, on ? "false" : "true");
    }
    cut_right(&line, 42);
    draw_label(&shell->ui, line, row, COLOUR_INK);
}

// Returns the index that was picked, or -1.
static int draw_options(Ui *ui, Rect line, const FormRow *row, const Options *options,
                        int current) {
    ARRAY(MenuItem) items = {0};
    ARRAY_EACH (option, options) {
        ARRAY_PUSH(&items, menu_item(*option->id ? option->id : "none", option->label));
    }
    ui_text_left(ui, &line, row->label, TEXT_STRONG(), 8);
    bool picked =
        ui_drop_down(ui, line, id_of(row->path.text).text, items.items, items.count, &current);
    ARRAY_FREE(&items);
    return picked ? current : -1;
}

static void draw_choice(Builder *builder, Shell *shell, Rect line, const FormRow *row) {
    const Level *level = &builder->draft.level;
    Options options = form_options(level, row->path.text);
    EntryText entry = entry_text(level, row->path.text);
    int current = options.count - 1;
    while (current >= 0 && !text_equal(options.items[current].id, entry.text)) {
        current--;
    }
    int picked = draw_options(&shell->ui, line, row, &options, current);
    if (picked >= 0) {
        builder_enter(builder, shell, row->path.text, options.items[picked].id);
    }
    ARRAY_FREE(&options);
}

// From this level's own designs, the garage and the ready-made machines.
static void draw_machine(Builder *builder, Shell *shell, Rect line, const FormRow *row) {
    Options options = {0};
    ARRAY_PUSH(&options, (Option){"", "None"});
    ARRAY_EACH (shelved, &builder->machines) {
        Option option;
        text_copy(option.id, sizeof option.id, shelved->name.text);
        text_copy(option.label, sizeof option.label, blueprint_name(&shelved->blueprint));
        ARRAY_PUSH(&options, option);
    }
    if (builder->draft.level.machine) {
        Option present = {"present"};
        text_copy(present.label, sizeof present.label, blueprint_name(&builder->stand_in));
        ARRAY_PUSH(&options, present);
    }
    int picked = draw_options(&shell->ui, line, row, &options,
                              builder->draft.level.machine ? options.count - 1 : 0);
    if (picked >= 0 && picked <= builder->machines.count) {
        Json *json =
            picked ? blueprint_write(&builder->machines.items[picked - 1].blueprint) : NULL;
        draft_supply(&builder->draft, json);
        json_destroy(json);
    }
    ARRAY_FREE(&options);
}

static void draw_heading(Ui *ui, Rect line, const FormRow *row) {
    if (row->removable) {
        ui_text(ui, line, row->label, TEXT_BUTTON());
    } else {
        ui_label(ui, line, row->label);
    }
}

static void draw_row(Builder *builder, Shell *shell, Rect line, Rect *rest, const FormRow *row) {
    Error why_not;
    switch (row->kind) {
    case ROW_HEADING:
        draw_heading(&shell->ui, line, row);
        break;
    case ROW_NUMBER:
        draw_number(builder, shell, line, row);
        break;
    case ROW_VECTOR:
        draw_vector(builder, shell, line, row);
        break;
    case ROW_TEXT:
        draw_text(builder, shell, line, rest, row);
        break;
    case ROW_COLOUR:
        draw_colour(builder, shell, line, rest, row);
        break;
    case ROW_SWITCH:
        draw_switch(builder, shell, line, row);
        break;
    case ROW_CHOICE:
        draw_choice(builder, shell, line, row);
        break;
    case ROW_MACHINE:
        draw_machine(builder, shell, line, row);
        break;
    case ROW_ADD:
        if (ui_button(
                &shell->ui, line,
                &(Button){ui_id("add.%s", row->path.text).text, row->label, .icon = ICON_PLUS})) {
            builder_report(builder, shell,
                           draft_add_entry(&builder->draft, row->path.text, &why_not), CUE_PLACE,
                           &why_not);
        }
        break;
    }
}

// An edit may take away the rows that follow it, which are then left out of this pass.
static bool still_stands(const Builder *builder, const FormRow *row) {
    SlotPath outer = row->path;
    slot_path_shorten(&outer);
    return slot_find(&builder->draft.level,
                     *row->path.text && row->field.key ? row->path.text : outer.text)
        .record;
}

void builder_draw_rows(Builder *builder, Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    builder->scrubbed = ui->active ? builder->scrubbed : 0;
    ARRAY_EACH (row, &builder->rows) {
        if (!still_stands(builder, row)) {
            continue;
        }
        if (row->kind == ROW_HEADING && row->depth == 0 && row != builder->rows.items &&
            row[-1].kind != ROW_HEADING) {
            ui_rule(ui, rest, 4);
        }
        Rect line = cut_top(rest, ui_target(ui, 26));
        cut_top(rest, GAP);
        cut_left(&line, INDENT * (float)row->depth);
        WidgetId remove = ui_id("remove.%s", row->path.text);
        bool removes =
            row->removable &&
            ui_button(ui, cut_right(&line, line.height),
                      &(Button){remove.text, "Remove", .icon = ICON_CROSS, .icon_size = 13,
                                .icon_only = true, .look = BUTTON_BARE});
        draw_row(builder, shell, line, rest, row);
        if (removes) {
            Error why_not;
            bool done = draft_remove_entry(&builder->draft, row->path.text, &why_not);
            builder_report(builder, shell, done, CUE_REMOVE, &why_not);
        }
    }
}
