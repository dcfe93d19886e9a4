// Time in the player's hands: a recorded run with its timeline, cameras, plots, ghosts and filming.
// It works on a Show, so it serves every kind of game, whether that is being played or watched.
//
//     deck_load(&deck, shell, show_of_tape(tape), DECK_LIVE);
//     // and in each pass:
//     deck_advance(&deck, shell);
//     deck_draw_view(&deck, shell, deck_look(&deck, shell));
//     deck_tag_ghosts(&deck, ui);
//     deck_draw_controls(&deck, shell, left_edge, NULL);
#pragma once

#include "replay/rerun.h"
#include "scene/film.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "ui/timeline.h"

enum {
    DECK_AFTERMATH = 3 * BY_TICKS_PER_SECOND // recorded after a run's end, to see what came of it
};

typedef enum {
    DECK_LIVE,     // the player drives
    DECK_RERUN,    // it has been driven for them, and they may take over
    DECK_WATCHING, // they may only look
} DeckMode;

// A ghost, as the player knows it.
typedef struct {
    Ghost ghost;
    char id[32], label[64];
    bool by_tick; // it keeps step with the tape, and not with the clock that a respawn resets
} Haunt;

// A stretch being chosen for a GIF, and then filmed.
typedef struct {
    bool choosing;
    uint32_t from, to;
    uint32_t return_to;
    Film *film;
} Filming;

// Zeroed, nothing is loaded.
typedef struct {
    Show show;
    DeckMode mode;
    const Replay *original; // what is being watched, which the screen owns; else NULL
    KeySet machine_keys;    // which the deck leaves alone
    // May be NULL. For a game with inputs of its own: changes a frame before it is recorded.
    void (*steer)(void *steersman, Shell *shell, InputFrame *frame);
    void *steersman;
    bool recording; // a tick is taken from the player's hands, and not from the tape
    bool paused, rewinding;
    bool is_waiting;    // for the player's first move, which starts the clock
    bool folds;         // its bar shrinks to a few buttons while the player drives
    bool rewind_button; // is held
    bool was_over;      // which lifts the lock of a level that gives one go
    int speed;          // in doublings: -1 is half
    double ticks_due;   // less than one between frames
    float seconds_rewinding;
    bool jumped;     // in this pass: the camera has no way to follow
    bool just_ended; // in this pass, by the player's own driving

    ChaseCamera chase;
    OrbitCamera free;
    bool is_free, has_roamed; // the free camera is in use, and has been moved off the machine
    Vec3 subject;             // where that last was
    Camera camera;            // as last drawn

    ARRAY(Haunt) haunts;
    ARRAY(uint64_t) hidden;  // ui_key_of their ids; it outlasts them
    uint32_t difference;     // see rerun_finish
    TimelineMark targets[2]; // the screen's own flags: the medals' times
    int target_count;

    bool picking; // a port to plot
    Channels channels;
    Sheet ports;
    Filming filming;
    float plots_height;
    float top; // of all that deck_draw_controls last drew, but for the list of ports
} Deck;

// Takes `show` over. The ghosts stay, and so do the plots of ports that the new run has too.
void deck_load(Deck *deck, Shell *shell, Show show, DeckMode mode);
// Call it in place of deck_advance while `is_waiting`. `moves` ends the wait.
void deck_wait(Deck *deck, Shell *shell, bool moves);
void deck_destroy(Deck *deck);
void deck_set_par(Deck *deck, float par); // flags its medals' times; 0 for none

// ---- Time: deck.c

void deck_advance(Deck *deck, Shell *shell); // answers its keys too
void deck_go(Deck *deck, uint32_t tick);     // and pauses there
void deck_toggle_pause(Deck *deck);
void deck_step(Deck *deck, Shell *shell, int ticks);
void deck_set_speed(Deck *deck, Shell *shell, int speed);
bool deck_can_take_over(const Deck *deck);
void deck_take_over(Deck *deck);

bool deck_has_ended(const Deck *deck);   // the run as it is recorded, wherever the playhead is
bool deck_is_driving(const Deck *deck);  // the machine has the keys
const char *deck_lock(const Deck *deck); // why time may not be played with, or NULL
float deck_fraction(const Deck *deck);
uint32_t deck_clock(const Deck *deck); // the game's, at the tick that is shown

// KEY_NONE if the machine has that key.
Key deck_key(const Deck *deck, const Shell *shell, Hotkey hotkey);
Key deck_rewind_key(const Deck *deck, const Shell *shell);
bool deck_hotkey(const Deck *deck, Shell *shell, Hotkey hotkey);

enum {
    DECK_SLOWEST = -3,
    DECK_FASTEST = 3,
};

// ---- The view: viewpoint.c

Camera deck_look(Deck *deck, Shell *shell);
void deck_draw_view(Deck *deck, Shell *shell, Camera camera); // with its ghosts and its sound

// ---- Ghosts: haunts.c

// In place of any with that id. One that cannot be drawn is left out.
void deck_add_ghost(Deck *deck, const Replay *replay, const char *id, const char *label,
                    bool by_tick);
void deck_remove_ghost(Deck *deck, const char *id); // NULL for all
bool deck_shows_ghost(const Deck *deck, const Haunt *haunt);
void deck_place_ghosts(void *state, ShowFrame *frame); // `state` is the Deck
void deck_tag_ghosts(const Deck *deck, Ui *ui);        // clear of any widget "tag.*" drawn before
Rect deck_clear_of_tags(const Ui *ui, Rect rect);      // raises it clear of those
// Behind the first ghost that shows; negative if ahead. False if there is no telling.
bool deck_lead(const Deck *deck, float *seconds);
void deck_ghost_menu(Deck *deck, Shell *shell, Rect button);

// ---- The controls: bar.c, strip.c, ports.c and capture.c

// From `left` to the right margin. `offer`, which may be NULL, is a button of the screen's own to
// go among them; true if it was clicked.
bool deck_draw_controls(Deck *deck, Shell *shell, float left, const Button *offer);
bool deck_escape(Deck *deck); // closes whatever is open; false if nothing was

// Words and buttons in a row, standing on `bottom_left`. Returns the one that was clicked, or -1.
int deck_strip(Deck *deck, Ui *ui, Vec2 bottom_left, const char *words, const Button *buttons,
               int count);
bool deck_draw_state(Deck *deck, Shell *shell, Vec2 bottom_left, const Button *offer);
void deck_draw_ports(Deck *deck, Shell *shell);

void deck_capture_menu(Deck *deck, Shell *shell, Rect button);
void deck_save_picture(Deck *deck, Shell *shell);
void deck_draw_filming(Deck *deck, Shell *shell, Vec2 bottom_left);
void deck_stop_filming(Deck *deck);

extern const Help deck_test_help, deck_watch_help;
