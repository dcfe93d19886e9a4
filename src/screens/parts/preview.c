#include "screens/parts/preview.h"

#include "scene/pictures.h"
#include "screens/shell/chrome.h"

#include <stdlib.h>

void preview_destroy(Preview *preview) {
    json_destroy(preview->root);
    pack_destroy(&preview->pack);
    problems_destroy(&preview->changes);
    *preview = (Preview){0};
}

void preview_read(Preview *preview, const char *text) {
    Preview read = {.is_current = true, .scroll = preview->scroll, .height = preview->height};
    read.root = json_parse(text, strlen(text), &preview->fault);
    if (read.root &&
        pack_read(&read.pack, read.root, PACK_IMPORTED, &read.changes, &preview->fault)) {
        preview_destroy(preview);
        *preview = read;
        return;
    }
    preview_destroy(&read);
    const char *message = preview->fault.message;
    preview->is_current = false;
    preview->fault_line =
        text_starts_with(message, "line ") ? (int)strtol(message + strlen("line "), NULL, 10) : 0;
}

static void append_item(Bytes *line, const char *heading, const char *item) {
    text_append(line, "%s%s", line->size ? ", " : heading, item);
}

static void draw_line(Ui *ui, Rect *rest, Bytes *line, Colour colour) {
    if (line->size) {
        ui_paragraph(ui, rest, (const char *)line->data, TEXT_SMALL(.colour = colour));
    }
    line->size = 0;
}

static void draw_workings(Ui *ui, Rect *rest, const PartType *type) {
    static const struct {
        PartBan ban;
        const char *name;
    } bans[] = {{BAN_FLIGHT, "flight"},
                {BAN_WHEELS, "wheels"},
                {BAN_GRABBER, "grabbers"},
                {BAN_COUPLING, "couplings"}};
    Part part = part_make(type, (Cell){0, 0, 0}, 0);
    char rating[120];
    part_rating_text(&part, rating, sizeof rating);
    Bytes line = {0};
    if (rating[0]) {
        append_item(&line, "", rating);
    }
    if (type->actuator.kind != ACTUATOR_NONE) {
        const BindingModeInfo *mode = binding_mode_info(type->actuator.binding.mode);
        append_item(&line, "", mode->label);
        for (int i = 0; i < mode->key_count; i++) {
            text_append(&line, " %s", ui_key_label(ui, type->actuator.binding.keys[i]).text);
        }
    }
    draw_line(ui, rest, &line, COLOUR_INK);
    for (int i = 0; i < type->setting_count; i++) {
        append_item(&line, "Settings: ", type->settings[i].label);
    }
    draw_line(ui, rest, &line, COLOUR_MUTED);
    for (int i = 0; i < type->input_count + type->output_count; i++) {
        const Port *port =
            i < type->input_count ? &type->inputs[i] : &type->outputs[i - type->input_count];
        append_item(&line, "Ports: ", port->name);
    }
    draw_line(ui, rest, &line, COLOUR_READS_TEXT);
    for (int i = 0; i < COUNT_OF(bans); i++) {
        if (part_type_bans(type) & bans[i].ban) {
            append_item(&line, "Banned along with ", bans[i].name);
        }
    }
    draw_line(ui, rest, &line, COLOUR_BAN);
    bytes_destroy(&line);
}

static void draw_part(Shell *shell, Rect *rest, const PartType *type, bool stale) {
    Ui *ui = &shell->ui;
    Rect words = *rest;
    Rect frame = cut_left(&words, ui_fit(ui, 108, 64));
    frame.height = ui_fit(ui, 88, 56);
    cut_left(&words, 12);
    ui_well(ui, frame, COLOUR_WELL);
    if (shell->will_be_drawn && ui_in_sight(ui, frame)) {
        canvas_picture(ui->canvas, frame,
                       scene_part_picture(shell->scene, type, (int)(frame.width * ui->scale),
                                          (int)(frame.height * ui->scale)),
                       (PictureStyle){.grey = stale});
    }
    ui_text(ui, cut_top(&words, ui_fit(ui, 24, frame.height)), type->name, TEXT_NAME());
    if (ui->compact) { // there is too little room beside the picture
        cut_top(&words, 4);
        words = (Rect){rest->x, words.y, rest->width, words.height};
    }
    WidgetId figures =
        ui_id("%s · %d×%d×%d · %s kg · costs %d", part_category_label(type->category), type->size.x,
              type->size.y, type->size.z, chrome_amount(type->mass).text, type->cost);
    ui_paragraph(ui, &words, figures.text, TEXT_SMALL_STRONG());
    ui_paragraph(ui, &words, type->blurb, TEXT_SMALL(.colour = COLOUR_MUTED));
    draw_workings(ui, &words, type);
    cut_top(rest, scalar_max(words.y - rest->y, frame.height));
    ui_rule(ui, rest, 10);
}

void preview_draw(Preview *preview, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    Rect bar = rect_inset(cut_right(&view, 10), 3, 0);
    Rect rest = ui_scroll_begin(ui, &preview->scroll, view, preview->height);
    float top = rest.y;
    ARRAY_EACH (change, &preview->changes) {
        ui_paragraph(ui, &rest, change->message, TEXT_SMALL_STRONG(.colour = COLOUR_WARNING_TEXT));
        cut_top(&rest, 8);
    }
    ARRAY_EACH (type, &preview->pack.types) {
        draw_part(shell, &rest, type, !preview->is_current);
    }
    ui_scroll_end(ui, &preview->scroll, "preview.scroll", bar, preview->height - view.height);
    preview->height = rest.y - top;
}
