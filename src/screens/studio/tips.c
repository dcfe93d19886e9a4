// What a newcomer is told to try next, outside a lesson.
#include "screens/studio/studio.h"

static bool has_finished_any(const Profile *profile) {
    ARRAY_EACH (listing, &profile->listings) {
        if (listing->record.finishes > 0) {
            return true;
        }
    }
    return false;
}

// Until their first win, a newcomer is told the next thing to try.
Rect studio_draw_coach(const Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    if (shell->glimpse.wanted || has_finished_any(&shell->profile) ||
        shell->notice.seconds_left > 0 || studio->tool != TOOL_PLACE ||
        studio->held.parts.count > 0 || studio->survey.refusals.count > 0) {
        return (Rect){0};
    }
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    int motors = 0;
    ARRAY_EACH (part, &blueprint->parts) {
        motors += part->type->actuator.kind != ACTUATOR_NONE;
    }
    KeyLabel mirror = shell_key_label(shell, HOTKEY_MIRROR),
             test = shell_key_label(shell, HOTKEY_TEST);
    Tag tag = {ICON_BULB, "Ready to try it?", NULL, test.text, "Test", COLOUR_READS_TEXT};
    if (blueprint->parts.count <= 1) {
        tag.text = ui->by_finger ? "Pick a part, then tap a side of the core."
                                 : "Pick a part, then click a side of the core.";
        tag.key = ui->by_finger ? "Two fingers" : "Right drag";
        tag.action = "Look round";
    } else if (motors < 3) {
        tag.text = "Put wheels on the sides of your frame.";
        tag.key = shell->job.editor.mirror ? NULL : mirror.text;
        tag.action = "Both sides at once";
    }
    tag.widest = studio->places.clear.width;
    if ((ui->by_finger && blueprint->parts.count > 1) || ui_tag_size(ui, &tag).x > tag.widest) {
        tag.key = NULL;
    }
    Vec2 size = ui_tag_size(ui, &tag);
    Rect place = studio_tag_place(studio, ui, size, ui->area.height);
    ui_tag(ui, place, &tag);
    return place;
}
