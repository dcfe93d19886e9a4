// The list of all that can be plotted, by part. Pointing at a port shows whose it is in the view.
#include "screens/deck/deck.h"

enum {
    COLUMNS = 3
};

static const float WIDTH = 480, NAME_WIDTH = 104;

static bool is_plotted(const Deck *deck, const Channel *channel) {
    bool found = false;
    for (int i = 0; tape_plot(deck->show.tape, i); i++) {
        found = found || text_equal(tape_plot(deck->show.tape, i)->channel.id, channel->id);
    }
    return found;
}

static void point_out(const Deck *deck, Ui *ui, const Channel *channel) {
    const ReplayKind *kind = deck->show.kind->replay;
    Tag tag = {ICON_CHART, channel->source, .points_down = true};
    Vec2 at, size = ui_tag_size(ui, &tag);
    if (kind->locate && show_is_exact(&deck->show) &&
        camera_project(&deck->camera, ui->area, kind->locate(tape_game(deck->show.tape), channel),
                       &at)) {
        ui_tag(ui, (Rect){at.x - size.x / 2, at.y - size.y - 6, size.x, size.y}, &tag);
    }
}

// True if the pointer or the focus is on it.
static bool draw_port(Deck *deck, Ui *ui, Rect rect, const Channel *channel) {
    WidgetId id = ui_id("port.%s", channel->id);
    if (ui_button(ui, rect,
                  &(Button){id.text, channel->label, .chosen = is_plotted(deck, channel),
                            .text = TEXT_SMALL_STRONG()})) {
        tape_toggle_plot(deck->show.tape, channel);
    }
    uint64_t key = ui_key_of(id.text);
    return ui->hot == key || (ui->focus_shown && ui->focus == key);
}

void deck_draw_ports(Deck *deck, Shell *shell) {
    Ui *ui = &shell->ui;
    Rect bar = chrome_top_bar(ui);
    float top = ui->compact ? rect_bottom(bar) + 10 : 124, pitch = ui_target(ui, 26) + 4;
    Rect rest = ui_sheet_begin(ui, &deck->ports,
                               (Rect){rect_right(bar) - WIDTH, top, WIDTH, deck->top - 12 - top});
    ui_label(ui, cut_top(&rest, 22), "Click a port to plot it");
    const Channel *pointed = NULL;
    Rect row = {0};
    for (int i = 0, column = 0; i < deck->channels.count; i++, column = (column + 1) % COLUMNS) {
        const Channel *channel = &deck->channels.items[i];
        bool begins = i == 0 || !text_equal(channel->source, channel[-1].source);
        if (begins || column == 0) {
            cut_top(&rest, begins && i ? 4 : 0);
            row = rect_inset(cut_top(&rest, pitch), 0, 2);
            Rect name = cut_left(&row, NAME_WIDTH);
            ui_text(ui, name, begins && ui_in_sight(ui, name) ? channel->source : "",
                    TEXT_SMALL_STRONG());
            column = 0;
        }
        // One row past each edge, for the keyboard's focus to move on to.
        if (ui_in_sight(ui, rect_inset(row, 0, -pitch)) &&
            draw_port(deck, ui, rect_column(row, column, COLUMNS, 4), channel)) {
            pointed = channel;
        }
    }
    ui_sheet_end(ui, &deck->ports, "ports.scroll", rest);
    if (pointed) {
        point_out(deck, ui, pointed);
    }
}
