// The design tokens: every colour, typeface, size and duration that the interface is drawn from.
// Lengths are in units, of which a screen is 720 high, or as little as 420 if it is compact.
#pragma once

#include "render/canvas.h"

// Surfaces
#define COLOUR_PANEL COLOUR(0xfff9ec)
#define COLOUR_WELL COLOUR(0xf3e7cd)
#define COLOUR_WELL_HOT COLOUR(0xeadab6)
#define COLOUR_RULE COLOUR(0xe6d7b6)
#define COLOUR_LIP COLOUR(0xd8c39b)
#define COLOUR_PAGE COLOUR(0xf0dfbc)
#define COLOUR_PAGE_GRID 0xe3cfa555U
#define COLOUR_DARK_WELL COLOUR(0x33465b)
#define COLOUR_DARK_WELL_HOT COLOUR(0x435a73)
#define COLOUR_DARK_LIP COLOUR(0x111a25)
#define COLOUR_SHADOW 0x1f2d3d30U
#define COLOUR_VEIL 0x1f2d3d80U // over the game, under a card
#define COLOUR_KEY_EDGE COLOUR(0xcdb98f)

// Text
#define COLOUR_INK COLOUR(0x1f2d3d)
#define COLOUR_MUTED COLOUR(0x66707a)
#define COLOUR_MUTED_ON_DARK COLOUR(0xa9b8c6)
#define COLOUR_TAB_ON_DARK COLOUR(0xd5dee6)
#define COLOUR_DISABLED COLOUR(0xb9ac92)
#define COLOUR_UNWON COLOUR(0xa99b80)

// Meanings
#define COLOUR_CHOSEN COLOUR(0xffbe2e)
#define COLOUR_CHOSEN_HOT COLOUR(0xffcb55)
#define COLOUR_CHOSEN_LIP COLOUR(0xdf9712)
#define COLOUR_CHOSEN_PALE COLOUR(0xffe29a)
#define COLOUR_READS COLOUR(0x6feaff)
#define COLOUR_READS_PALE COLOUR(0xc9f4fb)
#define COLOUR_READS_DEEP COLOUR(0x0b8fb8)
#define COLOUR_READS_TEXT COLOUR(0x0b5e72)
#define COLOUR_GOAL COLOUR(0x2fbf71)
#define COLOUR_GOAL_PALE COLOUR(0xd7f3df)
#define COLOUR_GOAL_TEXT COLOUR(0x17784a)
#define COLOUR_GOAL_ON_DARK COLOUR(0x7df2b0)
#define COLOUR_BAN COLOUR(0xcf2f2f)
#define COLOUR_BAN_ON_DARK COLOUR(0xff9c8f)
#define COLOUR_WARNING_TEXT COLOUR(0x9a5b00)
#define COLOUR_MOVES COLOUR(0xf4692b)
#define COLOUR_THINKS COLOUR(0x13908e)
#define COLOUR_GHOST COLOUR(0x7c74ff)
#define COLOUR_GHOST_TEXT COLOUR(0x5b48c8)
#define COLOUR_GHOST_ON_DARK COLOUR(0xbdb4ff)
#define COLOUR_SHARES COLOUR(0x2f7fd0)

// Node graphs: each kind of value, as a wire and as text, and the headings of nodes
#define COLOUR_NUMBER COLOUR(0x5fb4ff)
#define COLOUR_NUMBER_TEXT COLOUR(0x1565b3)
#define COLOUR_FLAG COLOUR(0xff8fb1)
#define COLOUR_FLAG_TEXT COLOUR(0xb8295b)
#define COLOUR_VECTOR COLOUR(0xb9a2ff)
#define COLOUR_VECTOR_TEXT COLOUR(0x6644c9)
#define COLOUR_BOARD COLOUR(0x223246)
#define COLOUR_BOARD_BAR COLOUR(0x17222f)
#define COLOUR_NODE_READS COLOUR(0xa5ecf7)
#define COLOUR_NODE_WORKS COLOUR(0xe9dab8)
#define COLOUR_NODE_KEEPS COLOUR(0xdcd0ff)
#define COLOUR_NODE_GOES COLOUR(0x8ce5b0)

// Medals: each metal and its edge
#define COLOUR_BRONZE COLOUR(0xe09a62)
#define COLOUR_BRONZE_EDGE COLOUR(0x8f4e22)
#define COLOUR_SILVER COLOUR(0xdde5eb)
#define COLOUR_SILVER_EDGE COLOUR(0x66788a)
#define COLOUR_GOLD COLOUR(0xffcb3d)
#define COLOUR_GOLD_EDGE COLOUR(0xa86a00)

// Type. Each takes any further members of a TextStyle: TEXT_BODY(.colour = COLOUR_MUTED).
#define TEXT_IN(face, em, ...) ((TextStyle){.font = (face), .size = (em), __VA_ARGS__})
#define TEXT_TITLE(...) TEXT_IN(FONT_NAME, 36, __VA_ARGS__)
#define TEXT_HEADING(...) TEXT_IN(FONT_NAME, 28, __VA_ARGS__)
#define TEXT_NAME(...) TEXT_IN(FONT_NAME, 20, __VA_ARGS__)
#define TEXT_BUTTON(...) TEXT_IN(FONT_NAME, 17, __VA_ARGS__)
#define TEXT_TAB(...) TEXT_IN(FONT_NAME, 15, __VA_ARGS__)
#define TEXT_LEAD(...) TEXT_IN(FONT_BODY, 14, __VA_ARGS__)
#define TEXT_LEAD_STRONG(...) TEXT_IN(FONT_STRONG, 14, __VA_ARGS__)
#define TEXT_BODY(...) TEXT_IN(FONT_BODY, 13, __VA_ARGS__)
#define TEXT_STRONG(...) TEXT_IN(FONT_STRONG, 13, __VA_ARGS__)
#define TEXT_SMALL(...) TEXT_IN(FONT_BODY, 12, __VA_ARGS__)
#define TEXT_SMALL_STRONG(...) TEXT_IN(FONT_STRONG, 12, __VA_ARGS__)
#define TEXT_LABEL(...) TEXT_IN(FONT_STRONG, 11, .spacing = 0.66f, __VA_ARGS__)
#define TEXT_VALUE(...) TEXT_IN(FONT_VALUE, 13, __VA_ARGS__)
#define TEXT_VALUE_SMALL(...) TEXT_IN(FONT_VALUE, 11, __VA_ARGS__)
#define TEXT_VALUE_LARGE(...) TEXT_IN(FONT_VALUE, 18, __VA_ARGS__)
#define TEXT_CLOCK(...) TEXT_IN(FONT_VALUE, 34, .spacing = -1, __VA_ARGS__)
#define TEXT_LINE_HEIGHT 1.35f // of the em

// The least room that the full layout needs. With less the screen is compact: see Ui.compact.
#define SIZE_SCREEN_HEIGHT 720.0f
#define SIZE_SCREEN_WIDTH 1120.0f
// The least room that there ever is: a smaller window scales everything down.
#define SIZE_COMPACT_HEIGHT 420.0f
#define SIZE_COMPACT_WIDTH 900.0f
#define SIZE_TARGET 32.0f // the least side of a control on a compact screen, for a finger
#define SIZE_LEAST_TEXT 10.0f

#define SIZE_MARGIN 16.0f
#define SIZE_BAR 48.0f
#define SIZE_BUTTON 36.0f
#define SIZE_CHIP 22.0f
#define SIZE_INSPECTOR 256.0f
#define SIZE_LIP 3.0f
#define SIZE_LIFT 3.0f
#define SIZE_FOCUS 3.0f
#define SIZE_SLIDE 12.0f
#define SIZE_SHADOW_DROP 7.0f
#define SIZE_SHADOW_BLUR 14.0f

#define RADIUS_PANEL 12.0f
#define RADIUS_BUTTON 8.0f
#define RADIUS_CHIP 6.0f

#define SECONDS_HOVER 0.08f
#define SECONDS_SLIDE 0.16f
#define SECONDS_STAMP 0.3f
#define SECONDS_TOOLTIP 0.35f
