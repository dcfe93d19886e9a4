// The dialog that opens a world of the player's own to guests.

#include "screens/world/world_screen.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

static void start(HostForm *form, Shell *shell) {
    double port = LISTENER_USUAL_PORT;
    char password[sizeof form->password];
    text_clean(password, sizeof password, form->password);
    if (form->port[0] &&
        (!text_to_number(form->port, &port) || port < 0 || port > 65535 || port != (int)port)) {
        error_set(&form->why_not,
                  "A port is a whole number up to 65535. With 0, any free one does.");
    } else if (strlen(password) >= NET_SECRET_SIZE) {
        error_set(&form->why_not, "A password has at most %d bytes.", NET_SECRET_SIZE - 1);
    } else if (!visit_host(shell, form->name, &(HostingDef){(int)port, form->local_only, password},
                           &form->why_not)) {
        error_prefix(&form->why_not, "Not hosted");
    }
}

static void draw_field(Ui *ui, Rect rect, TextField field, char *text, size_t size) {
    ui_label(ui, cut_top(&rect, 20), field.label);
    field.live = true;
    ui_text_field(ui, rect, &field, text, size);
}

static void draw_form(HostForm *form, Shell *shell, Rect rest) {
    Ui *ui = &shell->ui;
    ui_paragraph(
        ui, &rest,
        "Host this world, and up to 15 friends can join it from a browser or the game. You "
        "choose whether they build. It stays yours, and is saved here.",
        TEXT_BODY(.colour = COLOUR_MUTED));
    cut_top(&rest, 8);
    Rect row = cut_top(&rest, 20 + SIZE_BUTTON), port = cut_right(&row, 76);
    cut_right(&row, 10);
    draw_field(ui, rect_column(row, 0, 2, 10),
               (TextField){"host.name", "Your name", .placeholder = PARTY_HOST_NAME}, form->name,
               sizeof form->name);
    draw_field(ui, rect_column(row, 1, 2, 10),
               (TextField){"host.password", "Password", .placeholder = "None", .icon = ICON_LOCK},
               form->password, sizeof form->password);
    WidgetId usual = ui_id("%d", LISTENER_USUAL_PORT);
    draw_field(ui, port, (TextField){"host.port", "Port", .placeholder = usual.text}, form->port,
               sizeof form->port);
    cut_top(&rest, 6);
    row = cut_top(&rest, SIZE_BUTTON);
    WidgetDef local = {"host.local", "Only guests on this computer",
                       "For trying it out, or behind a proxy or a tunnel"};
    ui_text(ui, row, local.label, TEXT_STRONG());
    form->local_only ^= ui_switch(ui, row, &local, form->local_only);
    Button host = {"host.start", "Host this world", .icon = ICON_PEOPLE, .look = BUTTON_CHOSEN,
                   .text = TEXT_BUTTON()};
    if (ui_button(ui, cut_bottom(&rest, 42), &host)) {
        start(form, shell);
    }
    ui_paragraph(ui, &rest, form->why_not.message, TEXT_STRONG(.colour = COLOUR_BAN));
    ui_navigate(ui, host.id);
}

static bool draw_in_a_browser(Shell *shell, Rect rest) {
    Ui *ui = &shell->ui;
    ui_paragraph(ui, &rest,
                 "A browser can join a shared world, but cannot host one. Take this world to the "
                 "installed game and host it there, or save its file and run:",
                 TEXT_LEAD());
    ui_text(ui, cut_top(&rest, 36), "boltyard host --world FILE", TEXT_VALUE());
    Button share = {"world.share", "Share this world", .icon = ICON_SHARE, .look = BUTTON_CHOSEN,
                    .text = TEXT_BUTTON()};
    bool shares = ui_button(ui, cut_bottom(&rest, 42), &share);
    if (shares) {
        visit_share(shell);
    }
    ui_navigate(ui, share.id);
    return shares;
}

bool world_draw_host_form(HostForm *form, Shell *shell) {
    bool closed = false;
    Rect rest = ui_dialog(&shell->ui, "Play together", vec2(560, LISTENING_IS_POSSIBLE ? 316 : 230),
                          &closed);
    if (LISTENING_IS_POSSIBLE) {
        draw_form(form, shell, rest);
    } else {
        closed |= draw_in_a_browser(shell, rest);
    }
    ui_arrived(&shell->ui);
    return closed;
}
