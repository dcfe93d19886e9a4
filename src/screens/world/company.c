// What a shared world adds to the screen: names over players, how the connection stands, and why it
// has ended.

#include "scene/world/figures.h"
#include "screens/world/world_screen.h"
#include "ui/focus.h"
#include "ui/menu.h"

#define CHAT_WIDTH 340.0f
#define HIGHEST_NAME 2.0f // m over a machine's feet: on top of a mast it would be out of sight
#define BANNER_WIDTH 400.0f

enum {
    FAIR_PING = 150, // ms
    POOR_PING = 400,
};

// ---- Names

static bool top_of(const Visit *visit, int number, Vec3 *out) {
    const WorldPlayer *player = world_player(visit->world, number);
    ChaseSubject subject;
    if (player->stance == STANCE_WALKING) {
        subject = world_view_walker(visit->view, number, 1);
        *out = vec3_add(subject.pose.position, vec3(0, subject.radius + 0.1f, 0));
    } else if (player->stance == STANCE_DRIVING &&
               world_view_subject(visit->view, player->vehicle, 1, &subject)) {
        const Design *design = world_find_vehicle(visit->world, player->vehicle)->design;
        float half = bounds_half_size(design->bounds).y;
        *out = vec3_add(subject.pose.position,
                        vec3(0, scalar_min(half + 0.3f, HIGHEST_NAME - half), 0));
    }
    return player->stance > STANCE_HOVERING;
}

void world_draw_names(const WorldScreen *screen, Shell *shell) {
    const Visit *visit = shell->visit;
    const Party *party = visit_party(visit);
    for (int i = 0; party && i < WORLD_MOST_PLAYERS; i++) {
        Vec3 top = {0};
        if (i != visit->hands.player && top_of(visit, i, &top)) {
            bool troubled = net_client_player(party->client, i)->trouble;
            world_tag_at(&shell->ui, &screen->camera, top,
                         (Tag){troubled ? ICON_WARNING : ICON_PERSON,
                               world_player(visit->world, i)->name,
                               .icon_colour = troubled ? COLOUR_CHOSEN : figures_vest(i)});
        }
    }
}

// ---- For scripts

static void mark(Ui *ui, const char *id, WidgetId label) {
    ui_touch(ui, (Rect){2, 2, 2, 2}, &(WidgetDef){id, label.text, .role = WIDGET_MARK});
}

static void mark_standing(Shell *shell, const Party *party) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    const NetStatus *status = net_client_status(party->client);
    mark(ui, "net.tick", ui_id("%u", status->confirmed_tick));
    mark(ui, "net.mismatches", ui_id("%u", status->mismatches));
    for (int i = 0; i < PARTY_CHECKS_KEPT; i++) {
        const PartyCheck *check = &party->checks[i];
        if (check->tick) {
            mark(ui, ui_id("net.hash.%u", check->tick).text,
                 ui_id("%016llx", (unsigned long long)check->hash));
        }
    }
    for (int i = 0; i < WORLD_MOST_PLAYERS; i++) {
        Vec3 top = {0};
        if (top_of(visit, i, &top)) {
            mark(ui, ui_id("at.%s", world_player(visit->world, i)->name).text,
                 ui_id("%.2f %.2f %.2f", (double)top.x, (double)top.y, (double)top.z));
        }
    }
}

// ---- The connection

static void draw_bars(Ui *ui, Rect *row, int lit) {
    static const Colour colours[] = {0, COLOUR_BAN_ON_DARK, COLOUR_CHOSEN, COLOUR_GOAL_ON_DARK};
    Rect box = rect_centred(cut_left(row, 21), 21, 14);
    for (int i = 0; i < 3; i++) {
        float height = 6 + 4 * (float)i;
        canvas_box(ui->canvas,
                   (Rect){box.x + 5 * (float)i, rect_bottom(box) - height, 3.5f, height},
                   (BoxStyle){i < lit ? colours[lit] : COLOUR_DARK_WELL_HOT, 1});
    }
}

// Returns the room for the chat's button.
static Rect draw_strip(WorldScreen *screen, Shell *shell, const Party *party, Rect strip) {
    Ui *ui = &shell->ui;
    const NetStatus *status = net_client_status(party->client);
    bool heard = party_is_playing(party) && status->trouble != NET_TROUBLE_SILENT;
    bool cut_off = party->dropped || party_is_over(party);
    WidgetId count = cut_off ? ui_id("Offline") : ui_id("%d here", party_count(party));
    WidgetId ping = heard ? ui_id("%d ms", int_min(status->ping, 9999)) : ui_id("–");
    ui_panel(ui, strip, PANEL_DARK);
    Rect row = rect_inset(strip, 4, 4), chat = cut_left(&row, SIZE_BUTTON);
    cut_left(&row, 2);
    Touch touch =
        ui_touch(ui, row, &(WidgetDef){"net.ping", ping.text, "Who is here, and each one's ping"});
    ui_well(ui, row, colour_faded(COLOUR_DARK_WELL_HOT, touch.glow));
    if (touch.clicked) {
        world_open_people(screen, shell);
    }
    row = rect_inset(row, 8, 0);
    ui_text(ui, cut_left(&row, 56), count.text, TEXT_STRONG(.colour = COLOUR_PANEL));
    draw_bars(ui, &row, heard ? 1 + (status->ping < POOR_PING) + (status->ping < FAIR_PING) : 0);
    ui_text(ui, row, ping.text, TEXT_VALUE(.colour = COLOUR_MUTED_ON_DARK));
    return chat;
}

static Error trouble_of(const Party *party) {
    const NetStatus *status = net_client_status(party->client);
    Error words = {0};
    if (party->dropped) {
        error_set(&words, "%s Joining again…", party->why.message);
    } else if (status->trouble == NET_TROUBLE_SLOW && party_is_playing(party)) {
        error_set(&words, "This computer is too slow to keep up with the world. Close other "
                          "programs, or make the window smaller.");
    } else if (status->trouble == NET_TROUBLE_SILENT && party_is_playing(party)) {
        error_set(&words, "Nothing is coming from the host. Waiting for it…");
    }
    return words;
}

// It floats, as a notice does.
static void draw_trouble(Ui *ui, const Party *party) {
    Error words = trouble_of(party);
    if (!words.message[0]) {
        return;
    }
    TextStyle style = TEXT_STRONG();
    float width =
        scalar_min(ui_text_width(ui, words.message, style) + 1, ui_fit(ui, BANNER_WIDTH, 270));
    float height = ui_paragraph_height(ui, width, words.message, style);
    Rect box = {(ui->area.width - width) / 2 - 26,
                rect_bottom(chrome_top_bar(ui)) + ui_fit(ui, 12, 8), width + 52, height + 20};
    bool noted = ui->notes_lines;
    ui->notes_lines = false;
    ui_panel_face(ui, box, PANEL_CHOSEN);
    ui_touch(ui, box, &(WidgetDef){"net.trouble", words.message, .role = WIDGET_MARK});
    box = rect_inset(box, 12, 10);
    ui_icon_left(ui, &box, ICON_WARNING, 18, COLOUR_INK, 10);
    ui_paragraph(ui, &box, words.message, style);
    ui->notes_lines = noted;
}

// Where the strip would be. A small screen has only the button in the corner.
static void draw_offer(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    if (!LISTENING_IS_POSSIBLE || ui->compact || shell->visit->playing) {
        return;
    }
    Rect bar = chrome_top_bar(ui), panel = {bar.x, rect_bottom(bar) + 12, 142, 40};
    ui_panel(ui, panel, PANEL_DARK);
    Button offer = {"together", "Play together", "Host this world, for friends to join",
                    ICON_PEOPLE, .look = BUTTON_BARE_DARK};
    if (ui_button(ui, rect_grown(panel, -4), &offer)) {
        world_open_people(screen, shell);
    }
}

void world_draw_company(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    const Party *party = visit_party(visit);
    if (!party) {
        screen->chat = (Chat){0};
        draw_offer(screen, shell);
        return;
    }
    screen->chat.is_open &= !party_is_over(party);
    if (shell->marks_wanted) {
        mark_standing(shell, party);
    }
    // Under the name and the speed, beside the toolbar, and over the rack or the keys.
    float gap = ui_fit(ui, 12, 8), toolbar = visit->playing ? 0 : ui_fit(ui, 52, 48) + gap;
    bool drives = visit->playing && visit_player(visit)->stance == STANCE_DRIVING;
    Rect bar = chrome_top_bar(ui);
    Rect strip = {bar.x + ui_fit(ui, 0, toolbar), rect_bottom(bar) + gap + (drives ? 40 + gap : 0),
                  196, 40};
    Rect room = {bar.x + toolbar, rect_bottom(strip) + gap, CHAT_WIDTH};
    float floor = visit->playing && ui->by_finger ? ui->area.height - 140 : screen->rack.y;
    room.height = scalar_min(floor - gap - room.y, 260);
    world_draw_chat(screen, shell, draw_strip(screen, shell, party, strip), room);
    draw_trouble(ui, party);
}

bool world_draw_ending(Shell *shell) {
    Ui *ui = &shell->ui;
    const Party *party = visit_party(shell->visit);
    if (!party || !party_is_over(party)) {
        return false;
    }
    bool closed = false;
    float height = ui_paragraph_height(ui, 412, party->why.message, TEXT_LEAD());
    Rect rest = ui_dialog(ui, "You have left the world", vec2(460, 148 + height), &closed);
    ui_paragraph(ui, &rest, party->why.message, TEXT_LEAD());
    Rect row = cut_bottom(&rest, 42);
    Button copy = {"ended.copy", "Keep a copy", "As you last saw it, among your own worlds",
                   ICON_COPY, .text = TEXT_BUTTON()};
    if (ui_button(ui, rect_column(row, 0, 2, 8), &copy)) {
        visit_keep_copy(shell);
        shell->next = SCREEN_WORLDS;
    }
    Button leave = {"ended.leave", "Close", .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()};
    if (ui_button(ui, rect_column(row, 1, 2, 8), &leave) || closed) {
        shell->next = shell->visit->is_guest ? SCREEN_JOIN : SCREEN_WORLDS;
    }
    ui_navigate(ui, leave.id);
    ui_arrived(ui);
    return true;
}
