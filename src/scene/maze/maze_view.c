#include "scene/maze/maze_view.h"

#include "scene/workshop.h"

_Static_assert((int)MAZE_SIZE_LIMIT <= (int)PIPEWORK_SIZE_LIMIT &&
                   (int)MAZE_DROP_LIMIT == (int)PIPEWORK_BLOBS &&
                   (int)DROP_BEADS == (int)PIPEWORK_BEADS,
               "any maze can be drawn");

static const float FIELD_OF_VIEW = 30 * RADIANS_PER_DEGREE;
static const float ENDING_TICKS = 24; // in which a drop drains away, or the last takes this colour
static const Colour JOINED_COLOUR = COLOUR(0x3fe08a);

Colour maze_drop_colour(int index) {
    static const Colour colours[MAZE_DROP_LIMIT] = {COLOUR(0xf4692b), COLOUR(0x2fc4ff),
                                                    COLOUR(0xff5fa8)};
    return colours[index];
}

Colour maze_wall_colour(Way way) {
    static const Colour colours[WAY_COUNT] = {COLOUR(0xff8fb1), COLOUR(0x8ce5b0), COLOUR(0xfff3dc),
                                              COLOUR(0xffc42e), COLOUR(0xb9a2ff), COLOUR(0x6feaff)};
    return colours[way];
}

// ---- Keeping up with the game

static MazeMoment moment_of(const Flow *flow, Quat turn, float opened) {
    MazeMoment moment = {turn, opened};
    for (int i = 0; i < MAZE_DROP_LIMIT; i++) {
        memcpy(moment.beads[i], flow->drops[i].beads, sizeof moment.beads[i]);
    }
    return moment;
}

MazeView *maze_view_create(const Maze *maze) {
    MazeView *view = memory_zeroed(1, sizeof *view);
    *view = (MazeView){maze, .is_placed = true, .drawn = memory_zeroed(1, sizeof *view->drawn)};
    maze_view_tick(view);
    return view;
}

void maze_view_destroy(MazeView *view) {
    if (view) {
        memory_free(view->drawn);
        memory_free(view);
    }
}

void maze_view_tick(MazeView *view) {
    const MazeState *state = maze_state(view->maze);
    bool is_over = state->outcome != OUTCOME_UNFINISHED;
    bool follows_on = !view->is_placed && (is_over || state->clock == view->clock + 1);
    MazeMoment moment = moment_of(&state->flow, state->cube.turn, maze_gate_opened(view->maze));
    view->before = follows_on ? view->now : moment;
    view->now = moment;
    view->clock = state->clock;
    view->ticks_over = is_over ? view->ticks_over + 1 : 0;
    view->is_placed = false;
}

void maze_view_place(MazeView *view, const Pose *poses) {
    view->now = (MazeMoment){poses[MAZE_POSE_CUBE].rotation, poses[MAZE_POSE_GATE].position.x};
    for (int i = 0; i < maze_puzzle(view->maze)->pipes.drop_count * DROP_BEADS; i++) {
        view->now.beads[i / DROP_BEADS][i % DROP_BEADS] =
            poses[MAZE_POSE_DROPS + i / DROP_BEADS].position;
    }
    view->before = view->now;
    view->is_placed = true;
}

Quat maze_view_turn(const MazeView *view, float fraction) {
    return quat_blend(view->before.turn, view->now.turn, fraction);
}

Vec3 maze_view_place_of(const MazeView *view, Vec3 in_cube, float fraction) {
    float middle = (float)(maze_puzzle(view->maze)->pipes.size - 1) / 2;
    return quat_rotate(maze_view_turn(view, fraction), vec3_sub(in_cube, vec3_all(middle)));
}

// ---- Filling the pipework

static void lay_out(Pipework *out, const Pipes *pipes, const MazeMoment *moment) {
    static const PipeShape shapes[] = {[FITTING_INLET] = PIPE_CONE_OUT,
                                       [FITTING_OUTLET] = PIPE_CONE_IN,
                                       [FITTING_GATE] = PIPE_DISC,
                                       [FITTING_SWITCH] = PIPE_BUTTON,
                                       [FITTING_DRAIN] = PIPE_FUNNEL};
    *out = (Pipework){pipes->size, moment->turn, .opened = moment->opened};
    for (int cell = 0; cell < pipes_cell_count(pipes); cell++) {
        Fitting fitting = pipes->fittings[cell];
        out->cells[cell] =
            (PipeCell){pipes->links[cell], (uint8_t)(shapes[fitting.kind] << 3 | fitting.way)};
    }
    for (Way way = WAY_RIGHT; way < WAY_COUNT; way++) {
        out->walls[way] = maze_wall_colour(way);
    }
    for (int i = 0; i < pipes->drop_count; i++) {
        // Larger in a large cube, where it would otherwise be a speck.
        out->blobs[i] = (PipeBlob){.radius = 0.165f + 0.017f * (float)pipes->size,
                                   .colour = maze_drop_colour(i)};
        memcpy(out->blobs[i].beads, moment->beads[i], sizeof out->blobs[i].beads);
    }
}

// A cell has one paint, and the strongest wins.
static void paint_arm(PipeCell *cell, Way way, int paint, int strength) {
    if (cell->painted >> 6 != paint && strength < cell->strength) {
        return;
    }
    int ways = cell->painted >> 6 == paint ? cell->painted & 63 : 0;
    cell->painted = (uint8_t)(paint << 6 | ways | 1 << way);
    cell->strength = (uint8_t)int_max(cell->strength, strength);
}

static void paint_pipe(Pipework *out, const Pipes *pipes, int cell, Way way, int paint,
                       int strength) {
    paint_arm(&out->cells[cell], way, paint, strength);
    paint_arm(&out->cells[pipes_next(pipes, cell, way)], way_opposite(way), paint, strength);
}

static void paint_trail(Pipework *out, const Pipes *pipes, const Drop *drop, int paint) {
    const int freshest = 245, faintest = 110;
    for (int back = 1; back < drop->trail_length; back++) {
        Way way = pipes_way_between(pipes, drop->trail[back], drop->trail[back - 1]);
        if (way != WAY_NONE) {
            paint_pipe(out, pipes, drop->trail[back], way, paint,
                       freshest - (freshest - faintest) * back / DROP_TRAIL);
        }
    }
    // The pipe that it is in is painted a half at a time, as the drop comes to hide that half.
    if (drop->way != WAY_NONE && drop->along > 0.7f) {
        paint_pipe(out, pipes, drop->cell, (Way)drop->way, paint, freshest);
    } else if (drop->way != WAY_NONE && drop->along > 0.25f) {
        paint_arm(&out->cells[drop->cell], (Way)drop->way, paint, freshest);
    }
}

static void paint_hint(Pipework *out, const Pipes *pipes, const Hint *hint) {
    for (int i = 0; i < pipes->drop_count && hint->solution.turns > 0; i++) {
        int cell = hint->position.cells[i];
        Move move = hint->solution.moves[0];
        for (Way way = solver_exit(pipes, hint->position, move, cell); way != WAY_NONE;
             way = solver_exit(pipes, hint->position, move, cell)) {
            paint_pipe(out, pipes, cell, way, PIPEWORK_GUIDE, UINT8_MAX);
            cell = pipes_next(pipes, cell, way);
        }
    }
}

// A burst as each of the last seconds begins, and each worse than the one before.
static float glitch_of(const MazeView *view) {
    float left = maze_seconds_left(view->maze);
    if (view->is_placed || view->ticks_over > 0 || left >= MAZE_LAST_SECONDS) {
        return view->glitch;
    }
    bool bursts = left - scalar_floor(left) > 0.7f;
    return scalar_max(view->glitch, (bursts ? 0.75f : 0.15f) * (1.2f - left / MAZE_LAST_SECONDS));
}

static Weather weather_under(Colour sky) {
    return (Weather){.to_sun = {0.62f, 0.62f, 0.48f},
                     .sun = COLOUR(0xfff1ce),
                     .light_above = COLOUR(0xb8d0ff),
                     .light_below = COLOUR(0xffe6bc),
                     .horizon = COLOUR(0xfbebd0),
                     .high_sky = sky};
}

Camera maze_camera(int size, float yaw, float pitch, float zoom) {
    float reach = 0.87f * (float)size; // of a corner
    Vec3 way = {scalar_sin(yaw) * scalar_cos(pitch), scalar_sin(pitch),
                scalar_cos(yaw) * scalar_cos(pitch)};
    return (Camera){vec3_scale(way, reach / scalar_sin(FIELD_OF_VIEW / 2)), vec3_all(0),
                    FIELD_OF_VIEW / zoom};
}

Stage *scene_maze(Scene *scene, const MazeView *view, Camera camera, float fraction) {
    const Pipes *pipes = &maze_puzzle(view->maze)->pipes;
    const MazeState *state = maze_state(view->maze);
    const Drop *drops = state->flow.drops;
    float over = scalar_min((float)view->ticks_over / ENDING_TICKS, 1);
    MazeMoment moment = {maze_view_turn(view, fraction), view->now.opened};
    for (int i = 0; i < MAZE_DROP_LIMIT; i++) {
        for (int bead = 0; bead < DROP_BEADS; bead++) {
            moment.beads[i][bead] =
                vec3_lerp(view->before.beads[i][bead], view->now.beads[i][bead], fraction);
        }
    }
    Pipework *out = view->drawn;
    lay_out(out, pipes, &moment);
    for (int i = 0; i < pipes->drop_count && !view->is_placed; i++) {
        paint_trail(out, pipes, &drops[i], i);
        // Mixed, the drops' own colours would make grey.
        out->blobs[i].colour = colour_mix(maze_drop_colour(drops[i].host), JOINED_COLOUR,
                                          state->outcome == OUTCOME_WON ? over : 0);
        out->blobs[i].radius *=
            state->outcome == OUTCOME_LOST && drops[drops[i].host].is_drained ? 1 - over : 1;
    }
    if (view->hint) {
        paint_hint(out, pipes, view->hint);
    }
    if (!scene->reduced_motion) {
        out->glitch = glitch_of(view);
        out->seconds = (float)(scene->clock - 600 * (double)(int)(scene->clock / 600));
    }
    Stage *stage = &scene_new_sheet(scene)->stage;
    stage->camera = camera;
    stage->weather = weather_under(COLOUR(0x6cbbea));
    stage->pipework = out;
    return stage;
}

// ---- Cards

void maze_card_fill(MazeCard *card, const Pipes *pipes, Colour sky) {
    Flow flow = flow_at_start(pipes);
    MazeMoment moment = moment_of(&flow, QUAT_IDENTITY, 0);
    lay_out(&card->pipework, pipes, &moment);
    card->picture.stage = (Stage){maze_camera(pipes->size, 0.5f, 0.36f, 1.04f), weather_under(sky),
                                  .pipework = &card->pipework};
}

const Picture *maze_card_picture(MazeCard *card, int width, int height) {
    picture_finish(&card->picture, width, height);
    return &card->picture;
}
