#include "screens/garage/machine_card.h"

#include "machine/blueprint_file.h"
#include "scene/pictures.h"
#include "screens/shell/chrome.h"
#include "screens/shell/sharing.h"
#include "ui/menu.h"

static void draw_face(Shell *shell, Rect rect, const MachineCard *card) {
    Ui *ui = &shell->ui;
    const Blueprint *blueprint = card->blueprint;
    Rect well = cut_top(&rect, 140);
    canvas_box(ui->canvas, well,
               (BoxStyle){.fill = card->current ? COLOUR_CHOSEN_PALE : COLOUR_READS_PALE,
                          .fill_below = COLOUR_WELL,
                          .radius = RADIUS_PANEL,
                          .square_corners = CORNERS_BOTTOM});
    if (shell->will_be_drawn) {
        Rect frame = rect_inset(well, 8, 4);
        canvas_picture(ui->canvas, frame,
                       scene_machine_picture(shell->scene, blueprint,
                                             (int)(frame.width * ui->scale),
                                             (int)(frame.height * ui->scale)),
                       (PictureStyle){.grey = card->refusal != NULL});
    }
    Rect corner = {well.x + 8, well.y + 8, 120, SIZE_CHIP};
    if (card->refusal) {
        ui_chip_left(ui, &corner, &(Chip){"Not here", ICON_BAN, COLOUR_BAN, COLOUR_WHITE}, 0);
    } else if (card->current) {
        ui_chip_left(ui, &corner, &(Chip){"Open", ICON_WRENCH, COLOUR_INK, COLOUR_PANEL}, 0);
    }
    rect = rect_inset(rect, 14, 10);
    ui_text(ui, cut_top(&rect, 24), blueprint_name(blueprint), TEXT_NAME());
    WidgetId figures =
        ui_id("%d part%s · %s kg · costs %d", blueprint->parts.count,
              chrome_plural(blueprint->parts.count), chrome_amount(blueprint_mass(blueprint)).text,
              blueprint_cost(blueprint));
    ui_text(ui, rect, figures.text, TEXT_SMALL(.colour = COLOUR_MUTED));
}

MachineAction machine_card_draw(Shell *shell, Rect rect, const MachineCard *card) {
    Ui *ui = &shell->ui;
    WidgetDef def = {card->id, blueprint_name(card->blueprint), card->refusal,
                     card->refusal != NULL};
    MachineAction action =
        ui_card(ui, &rect, &def, PANEL_LIGHT).clicked ? MACHINE_OPENED : MACHINE_LEFT_ALONE;
    if (!ui_in_sight(ui, rect)) {
        return action;
    }
    draw_face(shell, rect, card);
    float side = ui_target(ui, 28);
    Rect corner = {rect_right(rect) - side - 8, rect.y + ui_fit(ui, 8, 3), side, side};
    const struct {
        bool shown;
        const char *id, *label;
        Icon icon;
        MachineAction action;
    } tools[] = {{card->removable, "remove", "Delete", ICON_TRASH, MACHINE_REMOVED},
                 {true, "share", "Share", ICON_SHARE, MACHINE_LEFT_ALONE},
                 {card->editable, "copy", "Copy", ICON_COPY, MACHINE_COPIED},
                 {card->editable, "rename", "Rename", ICON_KEYBOARD, MACHINE_RENAMED}};
    for (int i = 0; i < COUNT_OF(tools); i++) {
        if (!tools[i].shown) {
            continue;
        }
        WidgetId id = ui_id("%s.%s", card->id, tools[i].id);
        Button button = {
            id.text,         tools[i].label,   .icon = tools[i].icon, .look = BUTTON_BARE,
            .icon_size = 15, .icon_only = true};
        if (ui_button(ui, corner, &button)) {
            action = tools[i].action;
            if (action == MACHINE_LEFT_ALONE) {
                sharing_open(shell, DOCUMENT_MACHINE, blueprint_write(card->blueprint));
            }
        }
        corner.y += ui_fit(ui, 32, 34);
    }
    return action;
}

bool machine_card_confirm_removal(Shell *shell, Shelf shelf, const Shelved *shelved) {
    char question[400];
    text_format(question, sizeof question, "%s will be gone for good.",
                blueprint_name(&shelved->blueprint));
    Answer answer = ui_confirm(&shell->ui, "Delete it?", question, "Delete", "Keep it");
    if (answer == ANSWER_YES) {
        Error error;
        shell_check_saved(
            shell, store_remove(&shell->profile.store, shelf, shelved->name.text, &error), &error);
    }
    return answer != ANSWER_NONE;
}
