// A shared world's chat. Shut, it shows the latest lines for a while and takes no click. Open, it
// scrolls through all that are kept, over a line to type in.

#include "scene/world/figures.h"
#include "screens/world/world_screen.h"
#include "ui/typing.h"

#define SECONDS_SHOWN 12.0f
#define SECONDS_FADING 0.6f
#define INDENT 20.0f // of the words, beside the speaker's colour

enum {
    MOST_SHOWN = 6 // while it is shut
};

typedef struct {
    char text[PLAYER_NAME_SIZE + 2 + sizeof(((NetChatLine *)0)->text)];
    TextStyle style;
} Words;

// News has another colour and no figure, so that no player can pass for the host.
static Words words_of(const NetChatLine *line) {
    bool news = line->player == NET_FROM_THE_HOST;
    Words words = {.style = news ? TEXT_BODY(.colour = COLOUR_CHOSEN_PALE)
                                 : TEXT_STRONG(.colour = COLOUR_PANEL)};
    text_format(words.text, sizeof words.text, "%s%s%s", news ? "" : line->name, news ? "" : ": ",
                line->text);
    return words;
}

static Vec2 size_of(Ui *ui, const NetChatLine *line, float widest) {
    Words words = words_of(line);
    float width = scalar_min(ui_text_width(ui, words.text, words.style) + 1, widest - INDENT);
    return vec2(width + INDENT, ui_paragraph_height(ui, width, words.text, words.style));
}

static void draw_line(Ui *ui, Rect rect, const NetChatLine *line) {
    Words words = words_of(line);
    Vec2 centre = {rect.x + 7, rect.y + 9};
    if (line->player == NET_FROM_THE_HOST) {
        canvas_circle(ui->canvas, centre, 2.5f, COLOUR_CHOSEN_PALE);
    } else {
        icon_draw(ui->canvas, ICON_PERSON, centre, 13, figures_vest(line->player));
    }
    cut_left(&rect, INDENT);
    ui_paragraph(ui, &rect, words.text, words.style);
}

static void draw_latest(const Chat *chat, Ui *ui, const NetClient *client, Rect room) {
    const Vec2 padding = {8, 5};
    int first = chat->lines;
    for (float left = room.height; first > int_max(chat->lines - MOST_SHOWN, 0); first--) {
        const NetChatLine *line = net_client_chat_line(client, first - 1);
        left -= size_of(ui, line, room.width - 2 * padding.x).y + 2 * padding.y + 3;
        if ((left < 0 && first < chat->lines) ||
            chat->ages[(first - 1) % NET_CHAT_KEPT] > SECONDS_SHOWN) {
            break;
        }
    }
    bool noted = ui->notes_lines;
    ui->notes_lines = false; // they float, as tags do
    for (int i = first; i < chat->lines; i++) {
        const NetChatLine *line = net_client_chat_line(client, i);
        Vec2 size = vec2_add(size_of(ui, line, room.width - 2 * padding.x), vec2_scale(padding, 2));
        Rect box = cut_top(&room, size.y);
        box.width = size.x;
        cut_top(&room, 3);
        float left = SECONDS_SHOWN - chat->ages[i % NET_CHAT_KEPT];
        canvas_push_opacity(ui->canvas, scalar_min(left / SECONDS_FADING, 1));
        ui_well(ui, box, colour_faded(COLOUR_INK, 0.85f));
        draw_line(ui, rect_inset(box, padding.x, padding.y), line);
        canvas_pop(ui->canvas);
    }
    ui->notes_lines = noted;
}

static void draw_history(Chat *chat, Ui *ui, const NetClient *client, Rect view, bool to_the_end) {
    int first = int_max(chat->lines - NET_CHAT_KEPT, 0);
    Rect bar = rect_inset(cut_right(&view, 8), 2, 0);
    float heights[NET_CHAT_KEPT] = {0}, height = 0;
    for (int i = first; i < chat->lines; i++) {
        height += heights[i - first] =
            size_of(ui, net_client_chat_line(client, i), view.width).y + 4;
    }
    if (to_the_end) {
        chat->scroll.wanted = chat->scroll.shown = scalar_max(height - view.height, 0);
    }
    chat->scroll.on_dark = true;
    Rect rest = ui_scroll_begin(ui, &chat->scroll, view, height);
    cut_top(&rest, scalar_max(view.height - height, 0));
    for (int i = first; i < chat->lines; i++) {
        Rect row = cut_top(&rest, heights[i - first]);
        if (ui_in_sight(ui, row)) {
            draw_line(ui, row, net_client_chat_line(client, i));
        }
    }
    ui_scroll_end(ui, &chat->scroll, "chat.scroll", bar, height - view.height);
}

// What cannot be sent just now stays in the line.
static void say(Chat *chat, Shell *shell) {
    const Party *party = shell->visit->party;
    if (party_is_playing(party)) {
        if (chat->typed[0]) {
            net_client_say(party->client, chat->typed);
        }
        chat->typed[0] = '\0';
    } else if (chat->typed[0]) {
        notice_show(&shell->notice, NOTICE_BAD, "Not sent: there is no connection just now.");
    }
    chat->is_open = false;
}

static void draw_open(Chat *chat, Shell *shell, Rect room, bool has_news) {
    Ui *ui = &shell->ui;
    TextField field = {"chat.line", "Chat", .placeholder = "Say something", .live = true,
                       .starts = chat->starts};
    bool typing = ui->typist == ui_key_of(field.id);
    Key pressed =
        typing && ui->has_event && ui->event.kind == EVENT_KEY_DOWN ? ui->event.key : KEY_NONE;
    ui_panel(ui, room, PANEL_DARK);
    room = rect_grown(room, -8);
    Rect row = cut_bottom(&room, 32), send = cut_right(&row, 60);
    cut_bottom(&room, 4);
    cut_right(&row, 6);
    draw_history(chat, ui, shell->visit->party->client, room, has_news || chat->starts);
    ui_text_field(ui, row, &field, chat->typed, sizeof chat->typed);
    chat->starts = false;
    if (ui_button(ui, send, &(Button){"chat.send", "Send", .look = BUTTON_CHOSEN}) ||
        pressed == KEY_ENTER || pressed == KEY_NUMPAD_ENTER) {
        say(chat, shell);
    } else if (pressed == KEY_ESCAPE || ui_key(ui, KEY_ESCAPE)) {
        chat->is_open = false;
    }
}

void world_draw_chat(WorldScreen *screen, Shell *shell, Rect button, Rect room) {
    Ui *ui = &shell->ui;
    Chat *chat = &screen->chat;
    const NetClient *client = shell->visit->party->client;
    int count = net_client_chat_count(client);
    bool has_news = chat->lines < count;
    for (int i = 0; i < NET_CHAT_KEPT; i++) {
        chat->ages[i] += ui->seconds;
    }
    for (; chat->lines < count; chat->lines++) {
        chat->ages[chat->lines % NET_CHAT_KEPT] = 0;
    }
    WidgetId hint = ui_id("Chat (%s)", shell_key_label(shell, HOTKEY_CHAT).text);
    Button toggle = {"chat",
                     "Chat",
                     chat->is_open ? NULL : hint.text,
                     ICON_CHAT,
                     .icon_only = true,
                     .look = BUTTON_BARE_DARK,
                     .chosen = chat->is_open};
    if (ui_button(ui, button, &toggle)) {
        chat->is_open = chat->starts = !chat->is_open;
    } else if (world_game_key(screen, shell, HOTKEY_CHAT)) {
        chat->is_open = chat->starts = true;
    }
    if (chat->is_open) {
        draw_open(chat, shell, room, has_news);
    } else {
        draw_latest(chat, ui, client, room);
    }
}
