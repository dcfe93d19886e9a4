#include "screens/fit.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

static const float SLACK = 1.01f; // units

typedef struct {
    const Ui *ui;
    const char *excused;
    Bytes *out;
    int first; // of the widgets that no veil covers
    int faults;
} Audit;

static bool is_excused(const char *list, const char *name) {
    while (list && *list) {
        size_t length = strcspn(list, "|");
        if (strncmp(list, name, length) == 0) {
            return true;
        }
        list += length + (list[length] == '|');
    }
    return false;
}

static void fault(Audit *audit, const char *name, Rect rect, const char *what, const char *other) {
    if (!is_excused(audit->excused, name) && !is_excused(audit->excused, other)) {
        text_append(audit->out, "  \"%s\" (%.0f, %.0f, %.0f by %.0f) %s %s\n", name, (double)rect.x,
                    (double)rect.y, (double)rect.width, (double)rect.height, what, other);
        audit->faults++;
    }
}

static bool overlap(Rect a, Rect b) {
    Rect shared = rect_overlap(a, b);
    return shared.width > SLACK && shared.height > SLACK;
}

static bool holds(Rect outer, Rect inner) {
    Rect shared = rect_overlap(outer, inner);
    return shared.width > inner.width - SLACK && shared.height > inner.height - SLACK;
}

static bool is_solid(const Widget *widget) {
    return widget->role == WIDGET_CONTROL || widget->role == WIDGET_BLOCKER;
}

static const char *name_of(const Widget *widget) {
    return widget->role == WIDGET_BLOCKER ? "a panel" : widget->id.text;
}

static void check_widget(Audit *audit, const Widget *widget) {
    const Ui *ui = audit->ui;
    Rect rect = widget->rect;
    bool spans = widget->role == WIDGET_BLOCKER && rect.width >= ui->area.width; // as a header does
    if (!widget->in_clip && !spans && !holds(ui->area, rect)) {
        fault(audit, name_of(widget), rect, "runs off the screen", "");
    }
    if (widget->role == WIDGET_CONTROL && ui->compact &&
        scalar_min(rect.width, rect.height) < SIZE_TARGET - 0.1f) {
        fault(audit, name_of(widget), rect, "is too small for a finger", "");
    }
    // What comes later may lie wholly on it, as a button does on a card.
    for (const Widget *later = widget + 1; later < ui->widgets.items + ui->widgets.count; later++) {
        if (is_solid(later) && overlap(widget->visible, later->visible) &&
            !holds(widget->visible, later->visible)) {
            fault(audit, name_of(widget), rect, "is overlapped by", name_of(later));
        }
    }
}

static void check_line(Audit *audit, const DrawnLine *line) {
    const Ui *ui = audit->ui;
    if (line->cut_short) {
        fault(audit, line->text, line->rect, "is cut short", "");
    }
    if (line->size < SIZE_LEAST_TEXT) {
        fault(audit, line->text, line->rect, "is too small to read", "");
    }
    if (!line->in_clip && !holds(ui->area, line->rect)) {
        fault(audit, line->text, line->rect, "runs off the screen", "");
    }
    for (const DrawnLine *later = line + 1; later < ui->lines.items + ui->lines.count; later++) {
        if (overlap(line->visible, later->visible)) {
            fault(audit, line->text, line->rect, "is overlapped by the text", later->text);
        }
    }
    for (int i = audit->first; i < ui->widgets.count; i++) {
        const Widget *widget = &ui->widgets.items[i];
        if (is_solid(widget) && overlap(line->visible, widget->visible) &&
            !holds(widget->visible, line->visible)) {
            fault(audit, line->text, line->rect, "crosses the edge of", name_of(widget));
        }
    }
}

int fit_faults(const Ui *ui, const char *excused, Bytes *out) {
    Audit audit = {ui, excused, out};
    for (int i = 0; i < ui->widgets.count; i++) {
        audit.first = text_starts_with(ui->widgets.items[i].id.text, "veil") ? i : audit.first;
    }
    int first_solid = ui->widgets.count;
    for (int i = ui->widgets.count - 1; i >= audit.first; i--) {
        if (is_solid(&ui->widgets.items[i])) {
            check_widget(&audit, &ui->widgets.items[i]);
            first_solid = i;
        }
    }
    // Text from before the first panel or control belongs to the 3D view, and may pass under them.
    ARRAY_EACH (line, &ui->lines) {
        if (line->widgets_before > first_solid && line->visible.width * line->visible.height > 0) {
            check_line(&audit, line);
        }
    }
    return audit.faults;
}

static void leave_picture(Player *player, const char *folder, int width) {
    Json *dump = loop_dump(player->puppet.loop);
    const char *screen = json_text(json_get(dump, "screen"));
    Path path;
    int number = 0;
    do {
        path = path_join(folder, ui_id("%d-%s-%02d.png", width, screen, ++number).text);
    } while (file_exists(path.text));
    json_destroy(dump);
    assert_true(folder_create(folder, NULL));
    play(player, "shot %s", path.text);
}

void assert_fits(Player *player, const char *excused) {
    static const int sizes[][2] = {{1280, 720}, {1920, 1080}, {3840, 2160},
                                   {900, 420},  {914, 514},   {1067, 600}};
    GameLoop *loop = player->puppet.loop;
    const char *folder = getenv("FIT_SHOTS");
    Bytes report = {0};
    int faults = 0;
    puppet_move(&player->puppet, vec2(-1, -1));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        loop_lay_out_for(loop, (WindowSize){sizes[i][0], sizes[i][1], 1});
        puppet_wait(&player->puppet, i == 0 ? 15 : 3); // for panels to arrive and find their height
        text_append(&report, "at %dx%d:\n", sizes[i][0], sizes[i][1]);
        faults += fit_faults(loop_inspect(loop), excused, &report);
        if (folder && (sizes[i][0] == 1280 || sizes[i][0] == 900)) {
            leave_picture(player, folder, sizes[i][0]);
        }
    }
    loop_lay_out_for(loop, (WindowSize){0});
    puppet_wait(&player->puppet, 3);
    if (faults > 0) {
        fputs((const char *)report.data, stderr);
    }
    bytes_destroy(&report);
    assert_int_equal(faults, 0);
}
