// The first screen: the name, the ways in, and the yard behind them.
#include "scene/title.h"

#include "machine/presets.h"
#include "scene/run_sound.h"
#include "screens/join/invitation.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "screens/shell/opening.h"
#include "screens/title/crane.h"
#include "screens/title/ways_in.h"
#include "ui/focus.h"

typedef struct {
    Blueprint crane, rover, drone;
    Playing playing; // the crane
    KnownHost home;  // that served this page
} Title;

static void enter(void *state, Shell *shell) {
    Title *title = state;
    title->home = invitation_from_home(shell);
    if (title->crane.parts.count == 0) {
        preset_load(&title->crane, "tower-crane", shell->profile.catalogue, NULL);
        crane_start(&title->playing, &title->crane, shell->profile.catalogue);
    }
    if (title->rover.parts.count == 0) {
        preset_load(&title->rover, "rover", shell->profile.catalogue, NULL);
        preset_load(&title->drone, "quadcopter", shell->profile.catalogue, NULL);
    }
}

static void destroy(void *state) {
    Title *title = state;
    playing_stop(&title->playing);
    blueprint_destroy(&title->crane);
    blueprint_destroy(&title->rover);
    blueprint_destroy(&title->drone);
}

static void draw_logo_layer(Ui *ui, Vec2 at, float size, float outline, Colour letters,
                            Colour nut) {
    TextStyle style = TEXT_IN(FONT_NAME, 84 * size, .colour = letters, .spacing = -size,
                              .outline = outline * size);
    canvas_text(ui->canvas, at, "B", style);
    canvas_text(ui->canvas, vec2(at.x + 121 * size, at.y), "LTYARD", style);
    canvas_icon(
        ui->canvas, vec2(at.x + 86 * size, at.y), 84 * size,
        "M31 17h38L88 50 69 83H31L12 50zM50 34a16 16 0 1 0 0 32 16 16 0 0 0 0-32z",
        (IconStyle){.fill = nut, .stroke = nut, .stroke_width = 4 + 2 * outline, .grid = 100});
}

// `size` is 1 in the full layout.
static void draw_logo(Ui *ui, Vec2 at, float size) {
    const float outline = 6;
    draw_logo_layer(ui, vec2(at.x, at.y + 7 * size), size, outline, COLOUR_INK, COLOUR_INK);
    draw_logo_layer(ui, at, size, outline, COLOUR_INK, COLOUR_INK);
    canvas_circle(ui->canvas, vec2(at.x + 86 * size, at.y), 17 * size, COLOUR_INK);
    draw_logo_layer(ui, at, size, 0, COLOUR_PANEL, COLOUR_CHOSEN);
    text_append(&ui->words, "Boltyard\n");
    ui_text(ui, (Rect){at.x - 4, at.y + 56 * size, 420, 28 * size},
            "Bolt it together. See what happens.",
            TEXT_IN(FONT_NAME, ui_fit(ui, 22, 16), .colour = COLOUR_INK));
}

static void draw_challenges(Shell *shell, Rect card) {
    Ui *ui = &shell->ui;
    if (ui_card(ui, &card, &(WidgetDef){"challenges", "Challenges"}, PANEL_CHOSEN).clicked) {
        shell->next = SCREEN_CHALLENGES;
    }
    ui_outline(ui, (Rect){card.x, card.y, card.width, card.height + SIZE_LIP}, RADIUS_PANEL, 3);
    Rect row = rect_centred(card, card.width - 28, 48);
    Rect badge = cut_left(&row, 48);
    ui_well(ui, badge, COLOUR_INK);
    icon_draw(ui->canvas, ICON_FLAG, rect_centre(badge), 26, COLOUR_CHOSEN);
    icon_draw(ui->canvas, ICON_NEXT, rect_centre(cut_right(&row, 22)), 22, COLOUR_INK);
    cut_left(&row, 14);
    ui_text(ui, cut_top(&row, 34), "Challenges", TEXT_HEADING());
    int next = profile_next_up(&shell->profile);
    WidgetId line = next < 0 ? ui_id("All solved. Now beat your times")
                             : ui_id("Next up: %s", shell->profile.listings.items[next].level.name);
    ui_text(ui, row, line.text, TEXT_STRONG());
}

static void draw_way_in(Shell *shell, Rect card, const WayIn *way) {
    Ui *ui = &shell->ui;
    if (ui_card(ui, &card, &(WidgetDef){way->id, way->label, way->hint}, PANEL_LIGHT).clicked) {
        if (way->open) {
            way->open(shell);
        } else {
            shell->next = way->screen;
        }
    }
    float side = scalar_min(card.height - 12, ui_fit(ui, SIZE_BUTTON, 28));
    Rect row = rect_centred(card, card.width - ui_fit(ui, 20, 14), side);
    Rect badge = cut_left(&row, side);
    ui_well(ui, badge, way->colour);
    icon_draw(ui->canvas, way->icon, rect_centre(badge), 0.6f * side,
              way->colour ? COLOUR_WHITE : COLOUR_INK);
    cut_left(&row, ui_fit(ui, 12, 7));
    ui_text(ui, row, way->label, ui->compact ? TEXT_BUTTON() : TEXT_NAME());
}

// The logo over the menu. As the menu grows, its rows close up and the logo rises.
static void draw_menu(Shell *shell) {
    Ui *ui = &shell->ui;
    int count = ways_in_count(), columns = ui->compact && count > 8 ? 3 : 2;
    int rows = (count + columns - 1) / columns;
    float gap = ui_fit(ui, 12, 9), logo = ui_fit(ui, 164, 94), first = ui_fit(ui, 76, 64);
    float head = logo + first + gap + 6, room = ui->area.height - ui_fit(ui, 104, 16);
    float pitch = scalar_min((room - head) / (float)rows, ui_fit(ui, 68, 58));
    float top = ui_fit(ui, 32, 12) + (room - head - pitch * (float)rows) / 2;
    Rect menu = {ui_fit(ui, 56, 20), top, columns == 3 ? 432.0f : 352, 0};

    draw_logo(ui, vec2(menu.x + 6, top + ui_fit(ui, 40, 28)), ui_fit(ui, 1, 0.64f));
    cut_top(&menu, logo);
    draw_challenges(shell, cut_top(&menu, first));
    cut_top(&menu, gap + 6);
    for (int i = 0; i < count; i += columns) {
        Rect row = cut_top(&menu, pitch - gap);
        cut_top(&menu, gap);
        int across = int_min(columns, count - i);
        for (int j = 0; j < across; j++) {
            draw_way_in(shell, rect_column(row, j, across, gap), way_in_at(i + j));
        }
    }
}

static void draw_keys(Shell *shell) {
    Ui *ui = &shell->ui;
    KeyLabel up = shell_key_label(shell, HOTKEY_MENU_UP),
             down = shell_key_label(shell, HOTKEY_MENU_DOWN),
             choose = shell_key_label(shell, HOTKEY_CHOOSE);
    float caps = ui_keycap_width(ui, up.text) + ui_keycap_width(ui, down.text) +
                 ui_keycap_width(ui, choose.text);
    TextStyle light = TEXT_BODY(.colour = COLOUR_PANEL);
    Rect keys = {56, ui->area.height - 60, 132 + caps, SIZE_BUTTON};
    ui_panel(ui, keys, PANEL_DARK);
    cut_left(&keys, 8);
    ui_keycap_left(ui, &keys, up.text, false, 6);
    ui_keycap_left(ui, &keys, down.text, false, 6);
    ui_text_left(ui, &keys, "Choose", light, 12);
    ui_keycap_left(ui, &keys, choose.text, false, 6);
    ui_text(ui, keys, "Open", light);
}

static void draw_offer(Title *title, Shell *shell) {
    Ui *ui = &shell->ui;
    TextStyle light = TEXT_BODY(.colour = COLOUR_PANEL);
    const char *name = blueprint_name(&title->crane), *offer = "Open it in the studio";
    float width = 76 + ui_text_width(ui, name, TEXT_STRONG()) + ui_text_width(ui, offer, light);
    Rect row = {ui->area.width - 24 - width, ui->area.height - ui_fit(ui, 60, 52), width,
                SIZE_BUTTON};
    if (ui_card(ui, &row, &(WidgetDef){"crane", name}, PANEL_DARK).clicked) {
        opening_machine(shell, &title->crane, NULL);
    }
    row = rect_inset(row, 12, 0);
    ui_icon_left(ui, &row, ICON_WRENCH, 15, COLOUR_PANEL, 7);
    ui_text_left(ui, &row, name, TEXT_STRONG(.colour = COLOUR_PANEL), 8);
    ui_text_left(ui, &row, offer, TEXT_BODY(.colour = COLOUR_MUTED_ON_DARK), 8);
    ui_icon_left(ui, &row, ICON_NEXT, 14, COLOUR_PANEL, 0);
}

// The crane's own motor, and far off to the right the drone that hovers there.
static void sound_yard(Title *title, Shell *shell) {
    if (shell->will_be_drawn) {
        Camera ear = {.eye = {0, 5, 30}, .target = {0, 5, 0}};
        run_sound(&shell->synth, title->playing.challenge, &title->playing.events, &ear);
        synth_hum(&shell->synth, HUM_ROTOR, (Tone){.level = 0.06f, .pitch = 130, .pan = 0.6f});
    }
}

static void pass(void *state, Shell *shell) {
    Title *title = state;
    Ui *ui = &shell->ui;
    if (title->playing.challenge && !ui->reduced_motion) {
        crane_advance(&title->playing, ui->seconds);
        sound_yard(title, shell);
    }
    if (shell->will_be_drawn) {
        TitleView view = {title->playing.challenge, title->playing.view,
                          playing_fraction(&title->playing), &title->rover, &title->drone};
        canvas_stage(ui->canvas, ui->area, scene_title(shell->scene, &view));
    }
    draw_menu(shell);
    if (!ui->compact) {
        draw_keys(shell);
    }
    draw_offer(title, shell);
    Rect corner = chrome_top_bar(ui);
    corner.height = SIZE_BUTTON;
    help_button(shell, cut_right(&corner, SIZE_BUTTON), BUTTON_DARK);
    if (title->home.address[0]) {
        invitation_draw(shell, &title->home);
    }
    ui_navigate(ui, title->home.address[0] ? "join.home" : "challenges");
}

static const HelpLine help_lines[] = {
    {"On any screen"},
    {"Its help", HELP_KEYS(HOTKEY_HELP)},
    {"Open a share code or a link", HELP_KEYS(HOTKEY_PASTE)},
    {"Open a file", "Drop it"},
    {"Sound on or off", HELP_KEYS(HOTKEY_SOUND)},
    {"Full screen", HELP_KEYS(HOTKEY_FULL_SCREEN)},
};

static const Help help = {
    "Boltyard",
    "Each challenge sets a problem. Bolt a machine together in the studio, give its motors keys or "
    "a program, and drive it. Start with Challenges: the first few are lessons.",
    {HELP_COLUMN(help_lines), HELP_COLUMN(help_menus)}};

const Screen title_screen = {sizeof(Title), enter, pass, destroy, .help = &help};
