#include "screens/join/invitation.h"

#include "platform/socket.h"
#include "screens/shell/chrome.h"
#include "screens/world/visit.h"
#include "ui/typing.h"

static KnownHost known_at(Shell *shell, const char *typed) {
    HostAddress address;
    if (!host_address_read(&address, typed, NULL)) {
        return (KnownHost){0};
    }
    KnownHosts known = known_hosts_read(&shell->profile.store, &shell->troubles);
    KnownHost host = known_hosts_find(&known, address.text);
    known_hosts_destroy(&known);
    return host;
}

KnownHost invitation_from_home(Shell *shell) {
    return known_at(shell, socket_home_address().text);
}

void invitation_draw(Shell *shell, KnownHost *home) {
    Ui *ui = &shell->ui;
    Rect corner = chrome_top_bar(ui);
    cut_right(&corner, SIZE_BUTTON + 12); // for the help
    Rect card = {rect_right(corner) - 340, corner.y, 340, 166};
    ui_panel(ui, card, PANEL_LIGHT);
    Rect rest = rect_inset(card, 16, 14), row = cut_top(&rest, 26);
    ui_icon_left(ui, &row, ICON_PEOPLE, 22, COLOUR_THINKS, 8);
    ui_text(ui, row, home->world[0] ? home->world : "A world is shared here", TEXT_NAME());
    cut_top(&rest, 10);
    bool enters = ui->typist && ui->has_event && ui->event.kind == EVENT_KEY_DOWN &&
                  ui->event.key == KEY_ENTER;
    TextField name = {"join.name", "Your name", .placeholder = "Your name, if you like",
                      .icon = ICON_KEYBOARD, .live = true};
    ui_text_field(ui, cut_top(&rest, SIZE_BUTTON), &name, home->name, sizeof home->name);
    Button join = {"join.home",           home->secret[0] ? "Join as the owner" : "Join",
                   .icon = ICON_PLAY,     .icon_size = 22,
                   .look = BUTTON_CHOSEN, .text = TEXT_HEADING()};
    if (ui_button(ui, cut_bottom(&rest, 54), &join) || enters) {
        visit_join(shell, home, NULL);
    }
}

bool invitation_take(Shell *shell, const char *text) {
    bool is_fragment = text_starts_with(text, "owner=");
    if (is_fragment ? !socket_home_address().text[0] : !host_address_is_link(text)) {
        return false;
    }
    KnownHost host = is_fragment ? invitation_from_home(shell) : known_at(shell, text);
    if (is_fragment || strstr(text, "#owner=")) {
        host_address_read_secret(host.secret, sizeof host.secret, text);
    }
    Error error;
    shell_check_saved(shell, known_hosts_note(&shell->profile.store, &host, &error), &error);
    // Nobody is torn from their work for it.
    if (shell->visit || shell->job.is_open || shell->screen == SCREEN_BUILDER) {
        notice_show(&shell->notice, NOTICE_GOOD,
                    "That is a shared world's address. Join, on the title, now has it.");
    } else {
        shell->next = is_fragment ? SCREEN_TITLE : SCREEN_JOIN;
        shell->reenters = true;
    }
    return true;
}
