// What is only looked at: panels, text, chips, key caps and tags. Text with no colour is ink.
#pragma once

#include "ui/icons.h"
#include "ui/ui.h"

typedef enum {
    PANEL_LIGHT,
    PANEL_DARK,
    PANEL_CHOSEN,
} PanelTone;

// With its lip and its shadow. It keeps the pointer from what lies under it.
void ui_panel(Ui *ui, Rect rect, PanelTone tone);
void ui_panel_face(Ui *ui, Rect rect, PanelTone tone); // which does not
void ui_well(Ui *ui, Rect rect, Colour colour);
void ui_outline(Ui *ui, Rect rect, float radius, float width); // in ink, outside `rect`
// Cuts `gap` off above and below a line across the top of `rest`.
void ui_rule(Ui *ui, Rect *rest, float gap);
void ui_meter(Ui *ui, Rect rect, float fraction, Colour fill, Colour track);

// Fades in all up to ui_arrived, from the first pass that asks. Returns how far to the side or
// below to draw it, as it slides into place.
float ui_arriving(Ui *ui, const char *id);
void ui_arrived(Ui *ui);

// One line, centred down `box`, aligned across it and cut to fit it. Returns its width.
float ui_text(Ui *ui, Rect box, const char *text, TextStyle style);
float ui_text_width(Ui *ui, const char *text, TextStyle style);
// Draws at one end of a row, and cuts that and `gap` off it.
void ui_text_left(Ui *ui, Rect *row, const char *text, TextStyle style, float gap);
void ui_text_right(Ui *ui, Rect *row, const char *text, TextStyle style, float gap);
void ui_icon_left(Ui *ui, Rect *row, Icon icon, float size, Colour colour, float gap);
// A section's name, in small muted capitals.
void ui_label(Ui *ui, Rect box, const char *text);

// Wraps to the width of `rest`, and cuts what it takes off the top.
void ui_paragraph(Ui *ui, Rect *rest, const char *text, TextStyle style);
float ui_paragraph_height(Ui *ui, float width, const char *text, TextStyle style);

typedef struct {
    const char *text;
    Icon icon;
    Colour fill, ink;
    bool figures; // set in the face for values
} Chip;

float ui_chip_width(Ui *ui, const Chip *chip);
void ui_chip_left(Ui *ui, Rect *row, const Chip *chip, float gap);

float ui_keycap_width(Ui *ui, const char *label);
void ui_keycap(Ui *ui, Rect rect, const char *label, bool down);
void ui_keycap_left(Ui *ui, Rect *row, const char *label, bool down, float gap);

// A note that floats over the game.
typedef struct {
    Icon icon;
    const char *text;
    const char *value;        // follows in the face for values
    const char *key, *action; // "R", "Turn"
    Colour fill, icon_colour; // ink and cream if not set
    bool points_down;
    float widest; // if set, a tag of text alone wraps to keep within it
} Tag;

Vec2 ui_tag_size(Ui *ui, const Tag *tag);
void ui_tag(Ui *ui, Rect rect, const Tag *tag);

// Draws the hint of the widget under the pointer. Call it last.
void ui_hint(Ui *ui);
