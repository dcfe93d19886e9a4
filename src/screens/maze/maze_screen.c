// The screen on which a maze is played.
#include "screens/maze/maze_screen.h"

#include "profile/maze_bests.h"
#include "replay/kinds/maze.h"

static const float OPENING_GLITCH_SECONDS = 0.7f, SECONDS_BEFORE_CARD = 0.9f;
static const float ZOOM_A_NOTCH = 0.12f, CLOSEST_ZOOM = 2.2f;

static void destroy(void *state) {
    MazePlay *play = state;
    task_drop(play->picking);
    deck_destroy(&play->deck);
}

// ---- Starting

static void enter(void *state, Shell *shell) {
    MazePlay *play = state;
    const MazeOuting *outing = shell->maze_outing;
    play_shelve(play, shell);
    Setup setup = outing ? maze_setup(&outing->recipe) : (Setup){0};
    Tape *tape = outing ? tape_create(&setup, KEYFRAME_BUDGET, NULL) : NULL;
    setup_destroy(&setup);
    if (!tape) {
        shell->next = SCREEN_MAZES;
        return;
    }
    task_drop(play->picking);
    *play = (MazePlay){play->deck,
                       {.is_loose = play->hands.is_loose},
                       .zoom = 1,
                       .level = outing->is_endless ? -1 : series_place_of(&outing->recipe)};
    deck_load(&play->deck, shell, show_of_tape(tape), DECK_LIVE);
    play->deck.is_waiting = true;
    play->deck.steer = hands_steer;
    play->deck.steersman = &play->hands;
    play->topic = maze_topic_to_teach(&shell->profile, maze_puzzle(play_maze(play)), play->level);
    play->best = maze_best(&shell->profile, &outing->recipe, false, &shell->troubles);
    deck_set_par(&play->deck, maze_puzzle(play_maze(play))->par);
    play_summon_ghosts(play, shell);
    if (outing->is_endless) {
        EndlessRun next = endless_after(outing->run, maze_puzzle(play_maze(play)));
        Bytes input = {0};
        bytes_append(&input, &next, sizeof next);
        play->picking = background_start(shell->background, &endless_work, &input);
        bytes_destroy(&input);
    }
}

void play_again(Shell *shell) {
    if (shell->maze_outing->is_endless) {
        outing_start_endless(shell);
    }
    shell->reenters = true;
}

// ---- A pass

static void receive_next_maze(MazePlay *play) {
    Bytes message = {0};
    if (play->picking && task_receive(play->picking, &message)) {
        memcpy(&play->next, message.data, sizeof play->next);
        task_drop(play->picking);
        play->picking = NULL;
    }
    bytes_destroy(&message);
}

static void answer_keys(MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    if (ui_key(ui, KEY_ESCAPE) && !deck_escape(&play->deck)) {
        shell->next = SCREEN_MAZES;
    }
    if (shell_hotkey(shell, HOTKEY_RESPAWN)) {
        play_again(shell);
    }
    play->shows_hint ^= shell_hotkey(shell, HOTKEY_MAZE_HINT);
    // A gamepad's Start stands for this key.
    if (shell->pad_pressed && deck_is_driving(&play->deck) && ui_key(ui, KEY_TAB)) {
        deck_toggle_pause(&play->deck);
    }
    play->hands.is_loose ^= shell_hotkey(shell, HOTKEY_MAZE_SETTLE);
}

static void advance(MazePlay *play, Shell *shell) {
    Deck *deck = &play->deck;
    Ui *ui = &shell->ui;
    Touch touch = ui_touch(ui, ui->area, &(WidgetDef){"view", "Maze", .role = WIDGET_SURFACE});
    // Taking hold of a cube that is paused sets it going again.
    deck->paused &= !(touch.held && deck->recording && !deck_has_ended(deck));
    hands_follow_pointer(&play->hands, ui, touch, deck_is_driving(deck) && !deck->rewinding);
    if (deck->is_waiting) {
        deck_wait(deck, shell, hands_are_turning(&play->hands, shell));
    } else {
        deck->paused |= ui_peek(ui, EVENT_FOCUS_LOST) != NULL;
        deck_advance(deck, shell);
    }
    if (deck->just_ended) {
        deck->just_ended = false;
        play_note_ending(play, shell);
    } else if (deck->recording && !deck_has_ended(deck)) {
        play->ending = (MazeEnding){0};
        play->is_shelved = false;
    }
    play->ending.put_aside |= !deck->recording;
    play->ending.seconds_since += ui->seconds;
    play->seconds_shown += ui->seconds;
}

// To see it at all is to be assisted.
static const Hint *follow_hint(MazePlay *play, const Shell *shell) {
    const Deck *deck = &play->deck;
    if (!play->shows_hint || deck->rewinding || !show_is_exact(&deck->show) ||
        maze_state(play_maze(play))->outcome != OUTCOME_UNFINISHED) {
        return NULL;
    }
    tape_assist(deck->show.tape);
    // It keeps to a lean for as long as the player does.
    if (!play->hint.is_known ||
        (shell->will_be_drawn && !hands_are_turning(&play->hands, shell) && !play->hands.is_held)) {
        hint_update(&play->hint, play_maze(play));
    }
    return &play->hint;
}

// Raised clear of the timeline. Zooming in leans towards the drops.
static Camera look(MazePlay *play, Shell *shell) {
    Ui *ui = &shell->ui;
    const MazeView *view = play->deck.show.view;
    const Pipes *pipes = &maze_puzzle(play_maze(play))->pipes;
    play->zoom = scalar_clamp(play->zoom + ZOOM_A_NOTCH * ui_wheel(ui, ui->area), 1, CLOSEST_ZOOM);
    float zoom = ui_ease(ui, "zoom", 1, play->zoom, SECONDS_SLIDE);
    bool has_bar = !ui->compact && !ui->by_finger;
    Camera camera = maze_camera(pipes->size, MAZE_CAMERA_YAW, MAZE_CAMERA_PITCH,
                                zoom * (has_bar ? 1.04f : 1.1f));
    Vec3 shift = {0, (has_bar ? -0.13f : -0.06f) * (float)pipes->size, 0};
    for (int i = 0; i < pipes->drop_count; i++) {
        Vec3 drop = maze_view_place_of(view, view->now.beads[i][DROP_BEADS - 1],
                                       deck_fraction(&play->deck));
        shift = vec3_add_scaled(shift, drop, (1 - 1 / zoom) / (float)pipes->drop_count);
    }
    camera.eye = vec3_add(camera.eye, shift);
    camera.target = shift;
    return camera;
}

static void pass(void *state, Shell *shell) {
    MazePlay *play = state;
    receive_next_maze(play);
    answer_keys(play, shell);
    advance(play, shell);
    MazeView *view = play->deck.show.view;
    view->hint = follow_hint(play, shell);
    view->glitch = scalar_max(1 - play->seconds_shown / OPENING_GLITCH_SECONDS, 0);
    deck_draw_view(&play->deck, shell, look(play, shell));
    play_tag_places(play, shell);
    Rect room = play_draw_hud(play, shell);
    play_draw_controls(play, shell);
    if (play->ending.status.outcome == OUTCOME_UNFINISHED) {
        play_draw_lesson(play, shell, room);
    }
    view = play->deck.show.view; // a button may have started another run
    if (view->hint) {
        play_draw_hint(play, shell);
    }
    if (play->ending.status.outcome != OUTCOME_UNFINISHED && !play->ending.put_aside &&
        play->ending.seconds_since >= SECONDS_BEFORE_CARD) {
        play_draw_ending(play, shell);
    }
    if (shell->next != SCREEN_MAZE) {
        play_shelve(play, shell);
    }
}

const Screen maze_screen = {sizeof(MazePlay), enter, pass, destroy, .help = &maze_help};
