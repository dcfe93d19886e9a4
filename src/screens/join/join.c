// Joining a shared world: where and as whom, the hosts of before, and the wait for an answer.

#include "screens/join/invitation.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/world/visit.h"
#include "ui/focus.h"
#include "ui/menu.h"
#include "ui/typing.h"

#define FORM_WIDTH 520.0f
#define LIST_WIDTH 320.0f

typedef struct {
    KnownHosts known;
    KnownHost form;
    KnownHost recalled;  // the form as it was filled from memory
    Error why_not;       // of the last try
    const char *awaited; // the field that is to take the keyboard
    Sheet list;
} Join;

static void destroy(void *state) {
    Join *join = state;
    known_hosts_destroy(&join->known);
}

static void recall(Join *join, const KnownHost *host) {
    join->form = join->recalled = *host;
    join->why_not = (Error){0};
}

static void read_known(Join *join, Shell *shell) {
    known_hosts_destroy(&join->known);
    join->known = known_hosts_read(&shell->profile.store, &shell->troubles);
}

static void enter(void *state, Shell *shell) {
    Join *join = state;
    read_known(join, shell);
    KnownHost host = shell->visit                  ? shell->visit->party->host
                     : join->known.hosts.count > 0 ? join->known.hosts.items[0]
                                                   : invitation_from_home(shell);
    if (!host.address[0]) {
        text_copy(host.name, sizeof host.name, join->known.name);
    }
    recall(join, &host);
    join->awaited = !host.address[0] ? "join.address" : NULL;
}

// What was remembered of one host is never sent to another: it gives way to what is known of that.
static void follow_address(Join *join) {
    KnownHost *form = &join->form;
    HostAddress address;
    host_address_read(&address, form->address, NULL);
    if (!text_equal(address.text, join->recalled.address)) {
        KnownHost host = known_hosts_find(&join->known, address.text);
        if (text_equal(form->password, join->recalled.password)) {
            text_copy(form->password, sizeof form->password, host.password);
        }
        if (text_equal(form->secret, join->recalled.secret)) {
            text_copy(form->secret, sizeof form->secret, host.secret);
        }
        join->recalled = host;
    }
    if (address.secret[0]) {
        text_copy(form->secret, sizeof form->secret, address.secret);
        text_copy(join->recalled.secret, sizeof join->recalled.secret, address.secret);
    }
}

static void set_out(Join *join, Shell *shell) {
    join->why_not = (Error){0};
    if (!visit_join(shell, &join->form, &join->why_not)) {
        join->awaited = "join.address";
    }
}

// ---- The form

static bool draw_field(Join *join, Ui *ui, Rect rect, TextField field, char *text, size_t size) {
    ui_label(ui, cut_top(&rect, 20), field.label);
    field.live = true;
    field.starts = text_equal(join->awaited, field.id) && !ui->by_finger && !ui->by_pad;
    return ui_text_field(ui, rect, &field, text, size);
}

static void draw_fields(Join *join, Ui *ui, Rect *rest) {
    const float height = 20 + SIZE_BUTTON, gap = ui_fit(ui, 12, 6);
    KnownHost *form = &join->form;
    TextField address = {"join.address", "Address", .icon = ICON_GLOBE,
                         .placeholder = "Type or paste it: 192.168.1.20:7777, or a link"};
    if (draw_field(join, ui, cut_top(rest, height), address, form->address, sizeof form->address)) {
        follow_address(join);
    }
    cut_top(rest, gap);
    draw_field(
        join, ui, cut_top(rest, height),
        (TextField){"join.name", "Your name", .placeholder = net_usual_name(form->secret[0])},
        form->name, sizeof form->name);
    cut_top(rest, gap);
    Rect row = cut_top(rest, height);
    draw_field(join, ui, rect_column(row, 0, 2, 10),
               (TextField){"join.password", "Password", .placeholder = "If the world has one",
                           .icon = ICON_LOCK, .secret = true},
               form->password, sizeof form->password);
    draw_field(join, ui, rect_column(row, 1, 2, 10),
               (TextField){"join.secret", "Owner's secret", "The host prints it when it starts",
                           .placeholder = "If the world is yours", .icon = ICON_LOCK,
                           .secret = true},
               form->secret, sizeof form->secret);
    cut_top(rest, gap);
    join->awaited = NULL;
}

static void draw_form(Join *join, Shell *shell, Rect panel) {
    static const char *const tabs[] = {"join.address", "join.name", "join.password", "join.secret"};
    Ui *ui = &shell->ui;
    bool typed = ui->typist && ui->has_event && ui->event.kind == EVENT_KEY_DOWN;
    Key pressed = typed ? ui->event.key : KEY_NONE;
    uint64_t typist = ui->typist;
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 20, ui_fit(ui, 18, 10));
    draw_fields(join, ui, &rest);
    for (int i = 0; i < COUNT_OF(tabs) && pressed == KEY_TAB; i++) {
        int step = ui->event.modifiers & MODIFIER_SHIFT ? COUNT_OF(tabs) - 1 : 1;
        join->awaited =
            typist == ui_key_of(tabs[i]) ? tabs[(i + step) % COUNT_OF(tabs)] : join->awaited;
    }
    Button go = {"join.go", "Join", .icon = ICON_PLAY, .look = BUTTON_CHOSEN,
                 .text = TEXT_BUTTON()};
    if (ui_button(ui, cut_bottom(&rest, 44), &go) || pressed == KEY_ENTER ||
        pressed == KEY_NUMPAD_ENTER) {
        set_out(join, shell);
    }
    if (join->why_not.message[0]) {
        ui_paragraph(ui, &rest, join->why_not.message, TEXT_STRONG(.colour = COLOUR_BAN));
    } else {
        ui_paragraph(ui, &rest,
                     "Whoever hosts can give you the address. To host, open a world of your own in "
                     "the installed game and click Play together.",
                     TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

// ---- The hosts of before

static void draw_known(Join *join, Shell *shell, Rect row, int index) {
    Ui *ui = &shell->ui;
    KnownHost host = join->known.hosts.items[index];
    WidgetId id = ui_id("known.%d", index + 1), forget_id = ui_id("%s.forget", id.text);
    Button forget = {forget_id.text, "Forget it", .icon = ICON_TRASH, .icon_only = true,
                     .look = BUTTON_BARE};
    Rect corner = rect_centred(cut_right(&row, 40), SIZE_BUTTON, SIZE_BUTTON);
    Touch touch = ui_touch(ui, row, &(WidgetDef){id.text, host.world, "Join it again"});
    ui_well(ui, row, colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    if (touch.focused) {
        ui_outline(ui, row, RADIUS_BUTTON, 2);
    }
    row = rect_inset(row, 10, 5);
    ui_text(ui, cut_top(&row, 19), host.world, TEXT_STRONG());
    ui_text(ui, row, host.address, TEXT_SMALL(.colour = COLOUR_MUTED));
    if (touch.clicked) {
        recall(join, &host);
        set_out(join, shell);
    }
    if (ui_button(ui, corner, &forget)) {
        Error error;
        shell_check_saved(shell, known_hosts_forget(&shell->profile.store, host.address, &error),
                          &error);
        read_known(join, shell);
        if (text_equal(host.address, join->recalled.address)) {
            KnownHost blank = known_hosts_find(&join->known, "");
            recall(join, &blank);
        }
    }
}

static void draw_list(Join *join, Shell *shell, Rect room) {
    Ui *ui = &shell->ui;
    Rect rest = ui_sheet_begin(ui, &join->list, room);
    ui_label(ui, cut_top(&rest, 22), "Joined before");
    for (int i = 0; i < join->known.hosts.count; i++) {
        if (join->known.hosts.items[i].world[0]) {
            cut_top(&rest, 4);
            draw_known(join, shell, cut_top(&rest, 46), i);
        }
    }
    ui_sheet_end(ui, &join->list, "known.scroll", rest);
}

// ---- Waiting

static void draw_wait(Join *join, Shell *shell) {
    Ui *ui = &shell->ui;
    const Party *party = shell->visit->party;
    const NetStatus *status = net_client_status(party->client);
    if (party_is_over(party)) {
        join->why_not = party->why;
        join->awaited = status->end == NET_END_PASSWORD ? "join.password"
                        : status->end == NET_END_SECRET ? "join.secret"
                                                        : NULL;
        visit_close(shell);
        return;
    }
    bool closed = false, loads = status->state != NET_JOINING;
    Rect rest = ui_dialog(ui, "Joining", vec2(460, 200), &closed);
    ui_text(ui, cut_top(&rest, 24),
            loads ? "Fetching the world…" : ui_id("Calling %s…", party->host.address).text,
            TEXT_LEAD());
    ui_meter(ui, rect_inset(cut_top(&rest, 24), 0, 8), status->loaded, COLOUR_THINKS, COLOUR_RULE);
    closed |= ui_button(ui, cut_bottom(&rest, 42),
                        &(Button){"join.cancel", "Cancel", .text = TEXT_BUTTON()});
    ui_navigate(ui, "join.cancel");
    ui_arrived(ui);
    if (closed) {
        visit_close(shell);
    }
}

static void pass(void *state, Shell *shell) {
    Join *join = state;
    Ui *ui = &shell->ui;
    Rect body;
    ui_text(ui, chrome_page(shell, "Join a world", &body),
            "Build, walk and drive with friends, in a world that one of you hosts.",
            TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK));
    const KnownHosts *known = &join->known;
    bool lists = known->hosts.count > 1 || (known->hosts.count && known->hosts.items[0].world[0]);
    Rect room = rect_centred(body, FORM_WIDTH + (lists ? LIST_WIDTH + 16 : 0),
                             scalar_min(body.height - 16, 360));
    draw_form(join, shell, cut_left(&room, FORM_WIDTH));
    if (lists) {
        draw_list(join, shell, cut_right(&room, LIST_WIDTH));
    }
    ui_navigate(ui, "join.go");
    if (shell->visit && !shell->visit->world) {
        draw_wait(join, shell);
    }
}

static const HelpLine help_lines[] = {
    {"The form"},
    {"Paste an address or a link", HELP_KEYS(HOTKEY_PASTE)},
    {"To the next field", "Tab"},
    {"Join", "Enter"},
};

static const Help help = {
    "Join a world",
    "One player hosts a world, and the others join it by its address. Come back under the same "
    "name, and you are where you left off. The owner's secret lets you say who builds.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen join_screen = {sizeof(Join), enter, pass, destroy, .help = &help};
