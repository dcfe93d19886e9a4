// A run laid out along a line, to scrub, and values plotted against it. Time is in ticks of
// 1/60 s. The widgets keep nothing: pass the playhead in, and take the tick that the player asks
// for.
//
//     Timeline line = {"timeline", .length = timeline_length(ticks), .known = ticks, .playhead =
//     at}; if (ui_timeline(ui, bar, &line, &at).held) { ...show tick `at`... } ui_plot(ui, box,
//     &line, &(Plot){"plot.height", "Height", "m", heights, ticks + 1}, &at);
#pragma once

#include "ui/widgets.h"

#define TIMELINE_HEIGHT 60.0f // with flags over it and a scale under it; in less it has neither

// Something that happened, or that is to be beaten. Each is the widget "ID.mark.N", and a click on
// it goes to its tick.
typedef struct {
    uint32_t tick;
    const char *label; // its hint, before the time
    Icon icon;
    Colour colour;
    bool is_flag; // stands over the line, and not on it
    Badge badge;  // a flag with no icon
} TimelineMark;

// A stretch of the line in a colour of its own. It is never too thin to see.
typedef struct {
    uint32_t from, to;
    Colour colour;
} TimelineSpan;

typedef struct {
    const char *id;
    uint32_t length; // from end to end
    uint32_t known;  // the playhead can go this far
    uint32_t playhead;
    const TimelineMark *marks;
    int mark_count;
    const TimelineSpan *spans;
    int span_count;
    bool on_light;      // it is on a light panel
    const char *locked; // why it cannot be scrubbed, or NULL
} Timeline;

typedef struct {
    bool held; // the player is asking for `*tick`
    bool released;
} Scrub;

Scrub ui_timeline(Ui *ui, Rect rect, const Timeline *line, uint32_t *tick);

// A round length with room for so many ticks, which changes seldom as they grow.
uint32_t timeline_length(uint32_t ticks);

typedef struct {
    const char *id, *label, *unit;
    const float *values; // one for each tick from 0
    int count;
    Colour colour; // COLOUR_READS_DEEP if not set
} Plot;

// Fills `rect`, on the same scale of time as a timeline of that width, and scrubs as that does. The
// widget's label is the reading at the playhead.
Scrub ui_plot(Ui *ui, Rect rect, const Timeline *line, const Plot *plot, uint32_t *tick);
// "7.48 m" at that tick; "–" if there is no value for it.
WidgetId plot_reading(const Plot *plot, uint32_t tick);
