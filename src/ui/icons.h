// The interface's icons: line drawings on a grid of 24.
#pragma once

#include "render/canvas.h"

typedef enum {
    ICON_NONE,
    ICON_BACK,
    ICON_BAN,
    ICON_BLOCKS,
    ICON_BULB,
    ICON_BRUSH,
    ICON_CAMERA,
    ICON_CHART,
    ICON_CHAT,
    ICON_CLIPBOARD,
    ICON_CLOCK,
    ICON_COPY,
    ICON_CROSS,
    ICON_CUBE,
    ICON_CURSOR,
    ICON_DOWN,
    ICON_EYE,
    ICON_FILM,
    ICON_FILE,
    ICON_FLAG,
    ICON_FRAME,
    ICON_GARAGE,
    ICON_GHOST,
    ICON_GRAB,
    ICON_GLOBE,
    ICON_GROUP,
    ICON_HILLS,
    ICON_KEYBOARD,
    ICON_LAYERS,
    ICON_LIST,
    ICON_LOCK,
    ICON_MAIL,
    ICON_MAZE,
    ICON_MIRROR,
    ICON_NEXT,
    ICON_NODES,
    ICON_NUT,
    ICON_PAUSE,
    ICON_PEOPLE,
    ICON_PERSON,
    ICON_PLAY,
    ICON_PLAY_SOLID,
    ICON_PLUS,
    ICON_RAISE,
    ICON_REDO,
    ICON_RETRY,
    ICON_REWIND,
    ICON_SEARCH,
    ICON_SHARE,
    ICON_SLIDERS,
    ICON_SPARK,
    ICON_SPLIT,
    ICON_STEP_BACK,
    ICON_STEP_ON,
    ICON_TICK,
    ICON_TRASH,
    ICON_UNDO,
    ICON_WARNING,
    ICON_WRENCH,
    ICON_COUNT,
} Icon;

void icon_draw(Canvas *canvas, Icon icon, Vec2 centre, float size, Colour colour);

// Each has a shape of its own, so that they differ by more than colour.
typedef enum {
    BADGE_UNWON,
    BADGE_BRONZE,
    BADGE_SILVER,
    BADGE_GOLD,
} Badge;

void badge_draw(Canvas *canvas, Badge badge, Vec2 centre, float size);
