// The dialog of a shared world: who is here, how to invite more, and what its owner can do.

#include "scene/world/figures.h"
#include "screens/world/world_screen.h"
#include "ui/focus.h"
#include "ui/menu.h"

#define SIDE_WIDTH 330.0f

void world_open_people(WorldScreen *screen, Shell *shell) {
    KnownHosts known = known_hosts_read(&shell->profile.store, &shell->troubles);
    if (!screen->host_form.name[0]) {
        text_copy(screen->host_form.name, sizeof screen->host_form.name, known.name);
    }
    known_hosts_destroy(&known);
    screen->host_form.why_not = (Error){0};
    screen->people = (People){0};
    screen->dialog = WORLD_DIALOG_PEOPLE;
}

// ---- Who is here

static WidgetId doings_of(const Visit *visit, int number) {
    static const char *const troubles[] = {
        [NET_TROUBLE_SILENT] = "not answering", [NET_TROUBLE_SLOW] = "too slow to keep up"};
    const NetPlayer *seat = net_client_player(visit->party->client, number);
    const WorldPlayer *player = world_player(visit->world, number);
    if (!seat->connected) {
        return ui_id("Has left");
    }
    WidgetId link =
        seat->trouble ? ui_id("%s", troubles[seat->trouble]) : ui_id("%d ms", seat->ping);
    bool builds = seat->is_owner || world_settings(visit->world)->authority == AUTHORITY_OPEN;
    if (player->stance == STANCE_DRIVING) {
        const Vehicle *vehicle = world_find_vehicle(visit->world, player->vehicle);
        return ui_id("Driving %s · %s", text_excerpt(vehicle->record.name).text, link.text);
    }
    return ui_id("%s · %s",
                 player->stance == STANCE_WALKING ? "On foot"
                 : builds                         ? "Building"
                                                  : "Looking on",
                 link.text);
}

static bool draw_action(Ui *ui, Rect *row, int number, Button button) {
    WidgetId id = ui_id("player.%d.%s", number, button.id);
    button.id = id.text;
    button.icon_only = true;
    bool clicked =
        ui_button(ui, rect_centred(cut_right(row, SIZE_BUTTON), SIZE_BUTTON, SIZE_BUTTON), &button);
    cut_right(row, 4);
    return clicked;
}

static void draw_owner_s_actions(People *people, Ui *ui, Rect *row, const NetPlayer *seat,
                                 int number) {
    Button kick = {"kick", "Kick", .icon = ICON_BAN,
                   .disabled = !seat->connected || seat->is_owner};
    Button undo = {"undo", "Undo their edits",
                   seat->edits ? NULL : "They have made no edit that can be undone", ICON_UNDO,
                   .disabled = !seat->edits};
    bool kicks = draw_action(ui, row, number, kick), undoes = draw_action(ui, row, number, undo);
    if (kicks || undoes) {
        people->asking = kicks ? PEOPLE_ASK_KICK : PEOPLE_ASK_UNDO;
        people->asked_about = number;
        text_copy(people->asked_name, sizeof people->asked_name, seat->name);
    }
}

static void go_to(Shell *shell, const WorldPlayer *player) {
    Visit *visit = shell->visit;
    const Vehicle *vehicle =
        player->stance == STANCE_DRIVING ? world_find_vehicle(visit->world, player->vehicle) : NULL;
    Stand beside = vehicle ? world_stand_beside(visit->world, vehicle)
                           : (Stand){vec3_add(player->stand.at, vec3(1, 0, 0))};
    visit->orbit.wanted.target = beside.at;
    visit->orbit.wanted.distance = 20;
    if (visit->playing) {
        visit_send(shell, (Order){ORDER_WALK, .stand = stand_within(beside)});
    }
}

// True if the player has gone to them.
static bool draw_player(People *people, Shell *shell, Rect row, int number) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    const NetPlayer *seat = net_client_player(visit->party->client, number);
    const WorldPlayer *player = world_player(visit->world, number);
    bool is_self = number == visit->hands.player;
    if (!is_self && visit_is_owner(visit)) {
        draw_owner_s_actions(people, ui, &row, seat, number);
    }
    bool goes = !is_self && player->stance > STANCE_HOVERING &&
                draw_action(ui, &row, number, (Button){"go", "Go to them", .icon = ICON_FRAME});
    if (goes) {
        go_to(shell, player);
    }
    ui_icon_left(ui, &row, ICON_PERSON, 22,
                 seat->connected ? figures_vest(number) : COLOUR_DISABLED, 10);
    row = rect_inset(row, 0, 4);
    Rect line = cut_top(&row, 20);
    const char *role = seat->is_owner ? (is_self ? "you, the owner" : "the owner")
                       : is_self      ? "you"
                                      : "";
    TextStyle muted = TEXT_SMALL(.colour = COLOUR_MUTED);
    float width = scalar_min(ui_text_width(ui, seat->name, TEXT_STRONG()) + 8,
                             line.width - ui_text_width(ui, role, muted) - 1);
    ui_text(ui, cut_left(&line, width), seat->name, TEXT_STRONG());
    ui_text(ui, line, role, muted);
    muted.colour = seat->connected && seat->trouble ? COLOUR_WARNING_TEXT : COLOUR_MUTED;
    ui_text(ui, row, doings_of(visit, number).text, muted);
    return goes;
}

// Those who have left come last, and only for an owner who could still undo their edits.
static bool draw_players(People *people, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    const Visit *visit = shell->visit;
    Rect rest = ui_page_begin(ui, &people->list, view);
    ui_label(ui, cut_top(&rest, 22),
             ui_id("%d of %d players", party_count(visit->party), WORLD_MOST_PLAYERS).text);
    bool went = false;
    for (int i = 0; i < 2 * WORLD_MOST_PLAYERS; i++) {
        int number = i % WORLD_MOST_PLAYERS;
        const NetPlayer *seat = net_client_player(visit->party->client, number);
        if (i == number ? seat->connected
                        : !seat->connected && seat->edits && visit_is_owner(visit)) {
            went |= draw_player(people, shell, cut_top(&rest, 46), number);
        }
    }
    ui_page_end(ui, &people->list, "people.scroll", rest);
    return went;
}

// ---- The side

static void draw_authority(Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    Order order = {ORDER_SETTINGS, .settings = *world_settings(shell->visit->world)};
    bool is_open = order.settings.authority == AUTHORITY_OPEN;
    ui_label(ui, cut_top(rest, 22), "Who builds");
    if (!visit_is_owner(shell->visit)) {
        ui_text(ui, cut_top(rest, 22),
                is_open ? "Anyone builds." : "Only the owner. Anyone walks and drives.",
                TEXT_BODY());
        return;
    }
    Rect row = cut_top(rest, SIZE_BUTTON);
    Button choices[] = {
        [AUTHORITY_OWNER] = {"authority.owner", "Only me", "Guests walk, drive and chat", ICON_LOCK,
                             .chosen = !is_open},
        [AUTHORITY_OPEN] = {"authority.open", "Anyone builds",
                            "Guests also build, and stand machines here", ICON_BLOCKS,
                            .chosen = is_open},
    };
    for (int i = 0; i < COUNT_OF(choices); i++) {
        if (ui_button(ui, rect_column(row, i, 2, 6), &choices[i]) && !choices[i].chosen) {
            order.settings.authority = i;
            world_hands_send_for_good(&shell->visit->hands, order);
        }
    }
}

static void draw_address(Shell *shell, Rect *rest, int index, const char *address) {
    Ui *ui = &shell->ui;
    WidgetId id = ui_id("address.%d", index + 1);
    Rect row = cut_top(rest, SIZE_BUTTON);
    cut_top(rest, 4);
    Touch touch = ui_touch(ui, row, &(WidgetDef){id.text, address, "Copy it, to send to a friend"});
    ui_well(ui, row, colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    if (touch.focused) {
        ui_outline(ui, rect_grown(row, -2), RADIUS_BUTTON, 2);
    }
    if (touch.clicked) {
        window_copy(ui->window, address);
        notice_show(&shell->notice, NOTICE_GOOD, "Copied %s", address);
    }
    row = rect_inset(row, 10, 0);
    icon_draw(ui->canvas, ICON_COPY, rect_centre(cut_right(&row, 18)), 16, COLOUR_INK);
    ui_text(ui, row, address, TEXT_VALUE());
}

static void draw_invitation(Shell *shell, Rect *rest) {
    Ui *ui = &shell->ui;
    const Party *party = shell->visit->party;
    const char *words = "A friend opens this in a browser, or pastes it into the game.";
    bool lacks_site = false;
    ui_label(ui, cut_top(rest, 22), "Invite");
    if (party_hosts(party)) {
        int count = 0;
        const SocketAddress *addresses = listener_addresses(party->hosting->listener, &count);
        for (int i = 0; i < count; i++) {
            draw_address(shell, rest, i, addresses[i].text);
        }
        words = count == 1 ? "Guests paste this into the game, or open it in a browser."
                           : "A friend on your network pastes the first into the game, or opens it "
                             "in a browser. For others, forward the port on your router.";
        lacks_site = listener_site_problem(party->hosting->listener);
    } else {
        char link[sizeof party->address.urls[0] + 2];
        text_format(link, sizeof link, "http%s", party->address.urls[party->url] + strlen("ws"));
        draw_address(shell, rest, 0, link);
    }
    ui_paragraph(ui, rest, words, TEXT_SMALL(.colour = COLOUR_MUTED));
    if (lacks_site) {
        cut_top(rest, 6);
        ui_paragraph(ui, rest, "Browsers cannot join yet: build the browser game with make web.",
                     TEXT_SMALL(.colour = COLOUR_WARNING_TEXT));
    }
}

static void draw_side(People *people, Shell *shell, Rect view) {
    Ui *ui = &shell->ui;
    Rect foot = cut_bottom(&view, 42);
    cut_bottom(&view, 8);
    Rect rest = ui_page_begin(ui, &people->side, view);
    draw_authority(shell, &rest);
    cut_top(&rest, 10);
    draw_invitation(shell, &rest);
    ui_page_end(ui, &people->side, "people.side", rest);
    Button stop = {"host.stop", "Stop hosting", .text = TEXT_BUTTON()};
    Button copy = {"world.copy", "Keep a copy", "As it stands, among your own worlds", ICON_COPY,
                   .text = TEXT_BUTTON()};
    if (party_hosts(shell->visit->party)) {
        people->asking = ui_button(ui, foot, &stop) ? PEOPLE_ASK_STOP : people->asking;
    } else if (ui_button(ui, foot, &copy)) {
        visit_keep_copy(shell);
    }
}

// ---- Making sure

// True if the world is no longer shared.
static bool ask(People *people, Shell *shell) {
    NetClient *client = shell->visit->party->client;
    const NetPlayer *seat = net_client_player(client, people->asked_about);
    PeopleAsk asking = people->asking;
    char words[400];
    Answer answer = ANSWER_NO;
    if (asking == PEOPLE_ASK_STOP) {
        answer = ui_confirm(&shell->ui, "Stop hosting?",
                            "Your guests are sent home. The world keeps all that they built.",
                            "Stop", "Go on");
    } else if (!text_equal(seat->name, people->asked_name)) {
        answer = ANSWER_NO;
    } else if (asking == PEOPLE_ASK_KICK) {
        text_format(words, sizeof words,
                    "%s cannot come back for ten minutes. What they built stays.", seat->name);
        answer = ui_confirm(&shell->ui, "Kick them?", words, "Kick", "Let them stay");
    } else {
        text_format(words, sizeof words, "This takes back %d edit%s by %s, and cannot be undone.",
                    seat->edits, chrome_plural(seat->edits), seat->name);
        answer = ui_confirm(&shell->ui, "Undo their edits?", words, "Undo them", "Keep them");
    }
    people->asking = answer == ANSWER_NONE ? asking : PEOPLE_ASK_NOTHING;
    if (answer == ANSWER_YES && asking != PEOPLE_ASK_STOP) {
        (asking == PEOPLE_ASK_KICK ? net_client_kick : net_client_undo_player)(client,
                                                                               people->asked_about);
    } else if (answer == ANSWER_YES && LISTENING_IS_POSSIBLE) {
        visit_stop_hosting(shell);
    }
    return !shell->visit->party;
}

bool world_draw_people(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    People *people = &screen->people;
    bool closed = false;
    Rect rest = ui_dialog(ui, "Playing together", vec2(800, 440), &closed);
    Rect side = cut_right(&rest, SIDE_WIDTH);
    cut_right(&rest, 28);
    closed |= draw_players(people, shell, rest);
    draw_side(people, shell, side);
    ui_navigate(ui, "address.1");
    ui_arrived(ui);
    return (people->asking != PEOPLE_ASK_NOTHING && ask(people, shell)) || closed;
}
