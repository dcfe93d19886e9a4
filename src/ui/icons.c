#include "ui/icons.h"

#include "ui/tokens.h"

#include <stddef.h>

static const struct {
    const char *path;
    bool solid;
} icons[ICON_COUNT] = {
    [ICON_BACK] = {"M15 5l-7 7 7 7"},
    [ICON_BAN] = {"M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM6 6l12 12"},
    [ICON_BLOCKS] = {"M3 13h8v8H3zM13 13h8v8h-8zM8 3h8v8H8z"},
    [ICON_BULB] = {"M9 17v-2.5a6.2 6.2 0 1 1 6 0V17zM10 21h4"},
    [ICON_BRUSH] = {"M4 4h13v6H4zM17 7h3.5v6.5H11V16M9.5 16h3v5h-3z"},
    [ICON_CAMERA] = {"M3 7.5h4L8.5 5h7L17 7.5h4V19H3zM12 9.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7z"},
    [ICON_CHART] = {"M3.5 4v16h17M7.5 15l4-6 3.5 4 5-7"},
    [ICON_CHAT] = {"M3.5 4.5h17v12H11l-4.5 4v-4h-3zM8 9h8M8 12.5h5"},
    [ICON_CLIPBOARD] = {"M9 5H5v16h14V5h-4M9 3h6v4H9zM9 12h6M9 16h4"},
    [ICON_CLOCK] = {"M12 5.5a8 8 0 1 0 0 16 8 8 0 0 0 0-16zM12 9.5v4l2.5 1.5M9.5 2.5h5"},
    [ICON_COPY] = {"M9 9h11v11H9zM5 15H4V4h11v1"},
    [ICON_CROSS] = {"M6 6l12 12M18 6L6 18"},
    [ICON_CUBE] = {"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"},
    [ICON_CURSOR] = {"M5 3.5l14 7.5-6 2-2.5 6.5z"},
    [ICON_DOWN] = {"M6 9l6 6 6-6"},
    [ICON_EYE] = {"M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12z"
                  "M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"},
    [ICON_FILM] = {"M3 5h18v14H3zM7.5 5v14M16.5 5v14M3 12h4.5M16.5 12H21"},
    [ICON_FILE] = {"M6 3h8l5 5v13H6zM13.5 3.5v5h5"},
    [ICON_FLAG] = {"M5 21V4h14l-3 4.5 3 4.5H5"},
    [ICON_FRAME] = {"M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M11 11h2v2h-2z"},
    [ICON_GARAGE] = {"M3 20V9.5L12 4l9 5.5V20M7.5 20v-8h9v8M7.5 16h9"},
    [ICON_GHOST] = {"M5 20.5V11a7 7 0 0 1 14 0v9.5L15.5 18 12 20.5 8.5 18zM9.5 11v.5M14.5 11v.5"},
    [ICON_GRAB] = {"M12 3v5M8 20l-3-6 7-6 7 6-3 6"},
    [ICON_GLOBE] = {"M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM3 12h18"
                    "M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18"},
    [ICON_GROUP] = {"M3 19V5h6.5l2 3H21v11z"},
    [ICON_HILLS] = {"M2 19.5L9 6l4.5 8.5L16.5 10l5.5 9.5z"},
    [ICON_KEYBOARD] = {"M2.5 6h19v12h-19zM6.5 10h.01M10.2 10h.01M13.8 10h.01M17.5 10h.01M8 14h8"},
    [ICON_LAYERS] = {"M12 3.5l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5"},
    [ICON_LIST] = {"M4 6h.01M9 6h11M8 12h.01M13 12h7M8 18h.01M13 18h7"},
    [ICON_MAIL] = {"M3 5.5h18v13H3zM3 6.5l9 7 9-7"},
    [ICON_MAZE] = {"M9 3h12v18M15 21H3V3M3 15h6M9 9h6v6h6"},
    [ICON_MIRROR] = {"M12 3v2m0 3.5v2m0 3v2m0 3.5v2M8.5 7v10h-6zM15.5 7v10h6z"},
    [ICON_PAUSE] = {"M8.5 5v14M15.5 5v14"},
    [ICON_RAISE] = {"M12 3v18M7 8l5-5 5 5M7 16l5 5 5-5"},
    [ICON_REWIND] = {"M11 7v10l-7-5zM20 7v10l-7-5z", true},
    [ICON_SEARCH] = {"M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20"},
    [ICON_SHARE] = {"M12 15V3.5M7.5 8L12 3.5 16.5 8M4.5 13v7.5h15V13"},
    [ICON_SLIDERS] = {"M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5"},
    [ICON_LOCK] = {"M5.5 11h13v9.5h-13zM8 11V7.5a4 4 0 0 1 8 0V11"},
    [ICON_NEXT] = {"M9 5l7 7-7 7"},
    [ICON_NODES] = {"M3 9.5h5v5H3zM16 4h5v5h-5zM16 15h5v5h-5zM8 12h4M16 6.5h-4v11h4"},
    [ICON_NUT] = {"M7.5 4h9l4.5 8-4.5 8h-9L3 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z"},
    [ICON_PEOPLE] = {"M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0"
                     "M15.5 5a3.3 3.3 0 0 1 0 6.4M18 15a5.5 5.5 0 0 1 3.5 5"},
    [ICON_PERSON] = {"M12 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 21a7.5 7 0 0 1 15 0z", true},
    [ICON_PLAY] = {"M7 4.5v15l12-7.5z"},
    [ICON_PLAY_SOLID] = {"M7 4.5v15l12-7.5z", true},
    [ICON_PLUS] = {"M12 5v14M5 12h14"},
    [ICON_REDO] = {"M16 5l4 4-4 4M20 9H10a5.5 5.5 0 0 0 0 11h4"},
    [ICON_RETRY] = {"M4 4v5h5M4.6 9a8 8 0 1 1-.3 5"},
    [ICON_SPARK] = {"M12 3l2.5 6.5L21 12l-6.5 2.5L12 21l-2.5-6.5L3 12l6.5-2.5z"},
    [ICON_SPLIT] = {"M3 12h7l10-7M10 12l10 7"},
    [ICON_STEP_BACK] = {"M6 6v12M18 6.5v11L10 12z", true},
    [ICON_STEP_ON] = {"M18 6v12M6 6.5v11l8-5.5z", true},
    [ICON_TICK] = {"M5 12.5l4.5 4.5L19 7.5"},
    [ICON_TRASH] = {"M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13"},
    [ICON_UNDO] = {"M8 5L4 9l4 4M4 9h10a5.5 5.5 0 0 1 0 11h-4"},
    [ICON_WARNING] = {"M12 3.5L22 20.5H2zM12 10v4M12 17.2v.1"},
    [ICON_WRENCH] = {"M14.5 3.5a5.5 5.5 0 0 0-4.8 7.6L3.8 17a2.2 2.2 0 0 0 3.2 3.2l5.9-5.9"
                     "a5.5 5.5 0 0 0 7.4-6.3l-3.3 3-3.2-.8-.8-3.2z"},
};

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, float size, Colour colour) {
    if (icon == ICON_NONE) {
        return;
    }
    IconStyle style = {.fill = icons[icon].solid ? colour : 0,
                       .stroke = colour,
                       .stroke_width = size < 15 ? 2.8f : 2.2f};
    canvas_icon(canvas, centre, size, icons[icon].path, style);
}

#define HEXAGON "M9 3.5h14L30.5 16 23 28.5H9L1.5 16z"
#define HOLE "M16 11.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z"

static const struct {
    const char *body, *mark;
    Colour metal, edge;
} badges[] = {
    [BADGE_UNWON] = {HEXAGON, NULL, 0, COLOUR_UNWON},
    [BADGE_BRONZE] = {"M16 4a12 12 0 1 0 0 24 12 12 0 0 0 0-24z", HOLE, COLOUR_BRONZE,
                      COLOUR_BRONZE_EDGE},
    [BADGE_SILVER] = {"M8.5 4.5h15a4 4 0 0 1 4 4v15a4 4 0 0 1-4 4h-15a4 4 0 0 1-4-4v-15"
                      "a4 4 0 0 1 4-4z",
                      HOLE, COLOUR_SILVER, COLOUR_SILVER_EDGE},
    [BADGE_GOLD] = {HEXAGON, "M16 8l2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.7-4.8 2.7 1-5.4-4-3.8 5.4-.7z",
                    COLOUR_GOLD, COLOUR_GOLD_EDGE},
};

void badge_draw(Canvas *canvas, Badge badge, Vec2 centre, float size) {
    bool dashed = badge == BADGE_UNWON;
    canvas_icon(canvas, centre, size, badges[badge].body,
                (IconStyle){.fill = badges[badge].metal,
                            .stroke = badges[badge].edge,
                            .stroke_width = 2,
                            .dash = dashed ? 1.5f : 0,
                            .gap = dashed ? 4.2f : 0,
                            .grid = 32});
    if (badges[badge].mark) {
        canvas_icon(canvas, centre, size, badges[badge].mark,
                    (IconStyle){.fill = badges[badge].edge, .grid = 32});
    }
}
