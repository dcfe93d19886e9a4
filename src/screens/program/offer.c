// What stands in place of a pane while the machine has no Computer.
#include "screens/program/program.h"

#include "challenge/rules.h"
#include "edit/install.h"
#include "scene/pictures.h"
#include "ui/widgets.h"

static const PartType *computer_type(const Catalogue *catalogue) {
    int index = 0;
    while (!(catalogue_at(catalogue, index)->traits & TRAIT_COMPUTER)) {
        index++;
    }
    return catalogue_at(catalogue, index);
}

static void add_computer(Shell *shell, const PartType *type) {
    Error why_not;
    if (rules_allow_part(&shell->job.level, type, &why_not) &&
        editor_install(&shell->job.editor, type, &why_not)) {
        notice_show(&shell->notice, NOTICE_GOOD,
                    "The %s is bolted on by the core. You can move it in the studio.", type->name);
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", why_not.message);
    }
}

void program_offer_computer(Shell *shell, Rect area) {
    const float picture_side = 96;
    Ui *ui = &shell->ui;
    const PartType *type = computer_type(shell->profile.catalogue);
    Rect card = rect_centred(area, 440, 300);
    ui_panel(ui, card, PANEL_LIGHT);
    Rect rest = rect_inset(card, 24, 18);
    int pixels = (int)(picture_side * ui->scale);
    canvas_picture(ui->canvas,
                   rect_centred(cut_top(&rest, picture_side), picture_side, picture_side),
                   scene_part_picture(shell->scene, type, pixels, pixels), (PictureStyle){0});
    ui_text(ui, cut_top(&rest, 38), "Let it drive itself", TEXT_HEADING(.align = ALIGN_CENTRE));
    ui_paragraph(ui, &rest,
                 "A Computer reads the machine's sensors and works its motors. Wire its program up "
                 "from nodes, or write it in Lua, and watch the forecast change as you go.",
                 TEXT_LEAD(.align = ALIGN_CENTRE));
    bool is_locked = shell->job.level.rules.machine_locked;
    WidgetId label = ui_id("Add a Computer (costs %d)", type->cost);
    Button add = {"add.computer",
                  label.text,
                  is_locked ? "This challenge is played with the machine that it supplies" : NULL,
                  ICON_PLUS,
                  .chosen = !is_locked,
                  .disabled = is_locked,
                  .text = TEXT_BUTTON()};
    if (ui_button(ui, cut_bottom(&rest, 44), &add)) {
        add_computer(shell, type);
    }
}
