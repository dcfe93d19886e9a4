// What the player can take away of a run: a picture with nothing over it, a GIF, or the replay.
#include "profile/replay_shelf.h"
#include "screens/deck/deck.h"
#include "screens/shell/sharing.h"
#include "ui/menu.h"

enum {
    GIF_WIDTH = 560,
    USUAL_STRETCH = 5 * BY_TICKS_PER_SECOND,
};

static FilmDef film_of(Deck *deck, const Shell *shell) {
    return (FilmDef){&deck->show,
                     .from = deck->show.tick,
                     .to = deck->show.tick,
                     .quality = QUALITY_HIGH,
                     .chase = deck->chase,
                     .camera = deck->camera,
                     .stands_still = true,
                     .reduced_motion = shell->ui.reduced_motion,
                     .haunt = deck_place_ghosts,
                     .context = deck};
}

static void save(const Deck *deck, Shell *shell, const char *ending, const Bytes *content) {
    Error error;
    if (!sharing_save(shell, show_facts(&deck->show)->level_name, ending, content, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
}

void deck_save_picture(Deck *deck, Shell *shell) {
    Ui *ui = &shell->ui;
    FilmDef def = film_of(deck, shell);
    def.width = (int)scalar_round(ui->area.width * ui->scale);
    def.height = (int)scalar_round(ui->area.height * ui->scale);
    Error error;
    Image image = {0};
    Bytes png = {0};
    Film *film = film_create(&def, &error);
    if (film && film_shoot(film, &image, &error)) {
        image_append_png(&image, &png);
        save(deck, shell, "png", &png);
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
    bytes_destroy(&png);
    image_destroy(&image);
    film_destroy(film);
}

// ---- A GIF

static void choose_stretch(Deck *deck) {
    Filming *filming = &deck->filming;
    uint32_t tick = deck->show.tick, length = show_length(&deck->show);
    *filming = (Filming){true, tick > USUAL_STRETCH ? tick - USUAL_STRETCH : 0};
    filming->to = filming->from + USUAL_STRETCH < length ? filming->from + USUAL_STRETCH : length;
    deck->paused = true;
    deck->picking = false;
}

// A camera that the player has put somewhere stays there. Any other follows the machine from the
// side that they have chosen.
static void start_filming(Deck *deck, Shell *shell) {
    Filming *filming = &deck->filming;
    FilmDef def = film_of(deck, shell);
    def.width = GIF_WIDTH;
    def.height = GIF_WIDTH * 9 / 16;
    def.from = filming->from;
    def.to = filming->to;
    def.most_frames = FILM_GIF_FRAME_LIMIT;
    def.quality = QUALITY_MEDIUM;
    def.stands_still = deck->is_free && deck->has_roamed;
    if (deck->is_free) {
        def.chase.turn += deck->free.shown.yaw - deck->chase.shown.yaw;
        def.chase.tilt += deck->free.shown.pitch - deck->chase.shown.pitch;
    }
    Error error;
    filming->return_to = deck->show.tick;
    deck->paused = true;
    filming->film = film_create(&def, &error);
    if (!filming->film) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
    }
}

void deck_stop_filming(Deck *deck) {
    if (deck->filming.film) {
        film_destroy(deck->filming.film);
        show_go(&deck->show, deck->filming.return_to);
    }
    deck->filming = (Filming){0};
}

// A frame of the GIF in each frame of the game, so that the player can watch it and can stop it.
static void go_on_filming(Deck *deck, Shell *shell, Vec2 bottom_left) {
    Film *film = deck->filming.film;
    WidgetId words = ui_id("Filming: %d%%", 100 * film_frames_shot(film) / film_frame_count(film));
    bool stops = deck_strip(deck, &shell->ui, bottom_left, words.text,
                            &(Button){"gif.cancel", "Stop"}, 1) == 0;
    Bytes gif = {0};
    Error error;
    if (!stops && shell->ui.seconds > 0 && !film_shoot_gif(film, &gif, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
        stops = true;
    }
    if (gif.size) {
        save(deck, shell, "gif", &gif);
    }
    if (stops || film_is_over(film)) {
        deck_stop_filming(deck);
    }
    bytes_destroy(&gif);
}

void deck_draw_filming(Deck *deck, Shell *shell, Vec2 bottom_left) {
    Filming *filming = &deck->filming;
    if (filming->film) {
        go_on_filming(deck, shell, bottom_left);
        return;
    }
    bool is_empty = filming->from >= filming->to;
    const Button buttons[] = {
        {"gif.from", "Start here", "Scrub to where it should start, and click this."},
        {"gif.to", "End here", "Scrub to where it should end, and click this."},
        {"gif.make", "Make the GIF", is_empty ? "It must end after it starts." : NULL, ICON_FILM,
         .chosen = !is_empty, .disabled = is_empty},
        {"gif.cancel", "Cancel"},
    };
    WidgetId words = ui_id("%s to %s s", chrome_stopwatch(seconds_from_ticks(filming->from)).text,
                           chrome_stopwatch(seconds_from_ticks(filming->to)).text);
    int clicked = deck_strip(deck, &shell->ui, bottom_left, words.text, buttons, COUNT_OF(buttons));
    uint32_t tick = deck->show.tick;
    if (clicked == 0) {
        *filming =
            (Filming){true, tick, filming->to > tick ? filming->to : show_length(&deck->show)};
    } else if (clicked == 1) {
        *filming = (Filming){true, filming->from < tick ? filming->from : 0, tick};
    } else if (clicked == 2) {
        start_filming(deck, shell);
    } else if (clicked == 3) {
        deck_stop_filming(deck);
    }
}

// ---- The menu

// A replay that is being watched is passed on as it came, and not as this engine would record it.
static void keep_or_share(Deck *deck, Shell *shell, bool shares) {
    Replay replay = deck->original ? replay_copy(deck->original) : tape_replay(deck->show.tape);
    Error error;
    Json *json = shares ? replay_write(&replay, &error) : NULL;
    if (json) {
        sharing_open(shell, DOCUMENT_REPLAY, json);
    } else if (!shares && replay_shelf_add(&shell->profile, REPLAY_KEPT, &replay, &error)) {
        notice_show(&shell->notice, NOTICE_GOOD, "Kept. It is under Replays on the title screen.");
    } else {
        notice_show(&shell->notice, NOTICE_BAD, "Not %s: %s", shares ? "shared" : "kept",
                    error.message);
    }
    replay_destroy(&replay);
}

void deck_capture_menu(Deck *deck, Shell *shell, Rect button) {
    static const MenuItem items[] = {{"picture", "Save a picture"},
                                     {"gif", "Make a GIF…"},
                                     {"keep", "Keep this replay"},
                                     {"share", "Share this replay…"}};
    Ui *ui = &shell->ui;
    Button open = {"capture", "Picture, GIF or replay", .icon = ICON_CAMERA, .icon_only = true,
                   .look = BUTTON_DARK};
    if (ui_button(ui, button, &open)) {
        deck->paused = true;
        ui_menu_open(ui, button, open.id, items, COUNT_OF(items), -1);
    }
    int chosen = ui_menu_choice(ui, open.id);
    if (chosen == 0) {
        deck_save_picture(deck, shell);
    } else if (chosen == 1 && deck_lock(deck)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", deck_lock(deck));
    } else if (chosen == 1) {
        choose_stretch(deck);
    } else if (chosen > 1) {
        keep_or_share(deck, shell, chosen == 3);
    }
}
