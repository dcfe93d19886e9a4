// What the files of the screen on which a maze is played share.
#pragma once

#include "scene/maze/maze_view.h"
#include "screens/deck/deck.h"
#include "screens/maze/outing.h"
#include "screens/shell/help.h"

// The player's hold on the cube.
typedef struct {
    bool is_held;
    Vec3 owed;     // the turn that they have dragged, and that the game has yet to be given
    Grip grip;     // the last frame's orders
    bool is_loose; // they have switched settling off
} Hands;

typedef struct {
    GameStatus status; // unfinished while there is none
    bool assisted, put_aside;
    Record before; // the best that it is up against
    float seconds_since;
} MazeEnding;

typedef struct {
    Deck deck;
    Hands hands;
    float seconds_shown, zoom;
    int level;   // from 0; -1 if it is none of the thirty
    Topic topic; // to teach; TOPIC_COUNT for none
    Record best;
    bool shows_hint, is_shelved;
    Hint hint;
    MazeEnding ending;
    Task *picking; // an endless run's next maze, while this one is played
    Recipe next;   // once it has been
} MazePlay;

static inline const Maze *play_maze(const MazePlay *play) {
    return maze_of(tape_game(play->deck.show.tape));
}

void play_again(Shell *shell); // an endless run starts over

// ---- hands.c

void hands_follow_pointer(Hands *hands, Ui *ui, Touch touch, bool may_turn);
bool hands_are_turning(const Hands *hands, const Shell *shell);
void hands_steer(void *state, Shell *shell, InputFrame *frame); // for Deck.steer
Hotkey hands_hotkey_for(Key key);                               // of "maze/cube.h"

// ---- keeping.c

void play_summon_ghosts(MazePlay *play, Shell *shell);
void play_note_ending(MazePlay *play, Shell *shell);
void play_shelve(MazePlay *play, Shell *shell); // as a recent replay

// ---- hud.c and compass.c

// The name, the goals, the clock and the tools. Returns the room that is left under the goals.
Rect play_draw_hud(MazePlay *play, Shell *shell);
void play_draw_controls(MazePlay *play, Shell *shell);
// A die that turns with the cube, whose faces are those of its walls.
void compass_draw(Ui *ui, Rect rect, Quat turn, const Camera *camera);

// ---- teaching.c, tags.c, hint.c, help.c and card.c

void play_draw_lesson(const MazePlay *play, Shell *shell, Rect room);
void play_tag_places(const MazePlay *play, Shell *shell);
void play_draw_hint(const MazePlay *play, Shell *shell);
extern const Help maze_help;
void play_draw_ending(MazePlay *play, Shell *shell);
