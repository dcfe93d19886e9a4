// What a maze looks like: its pipes, fittings, drops and trails as pipework, and the camera on it.
//
//     MazeView *view = maze_view_create(maze);
//     maze_view_tick(view); // after each step
//     canvas_stage(canvas, area, scene_maze(scene, view, maze_camera(view, 0), fraction));
#pragma once

#include "maze/guide.h"
#include "render/picture.h"
#include "render/pipework.h"
#include "scene/scene.h"

typedef struct {
    Quat turn;
    float opened;
    Vec3 beads[MAZE_DROP_LIMIT][DROP_BEADS];
} MazeMoment;

typedef struct {
    const Maze *maze;
    MazeMoment before, now;
    uint32_t clock;
    int ticks_over;  // since the run ended
    bool is_placed;  // from a track, so the maze's own state is not what is shown
    Pipework *drawn; // as it last was

    // Its owner's to set.
    const Hint *hint; // whose first move is painted; or NULL
    float glitch;     // beside that which comes as the time runs out
} MazeView;

MazeView *maze_view_create(const Maze *maze);
void maze_view_destroy(MazeView *view);
void maze_view_tick(MazeView *view);
void maze_view_place(MazeView *view, const Pose *poses);

Quat maze_view_turn(const MazeView *view, float fraction);
Vec3 maze_view_place_of(const MazeView *view, Vec3 in_cube, float fraction); // in the world

Colour maze_drop_colour(int index);
Colour maze_wall_colour(Way way); // which has as many pips as its number, plus one

// A little above the player's own axes and to the right of them, so that all three show.
#define MAZE_CAMERA_YAW 0.36f
#define MAZE_CAMERA_PITCH 0.3f
Camera maze_camera(int size, float yaw, float pitch, float zoom); // at 1, the cube fills the view

// It is good until the view is next drawn. Ghosts may be added to `view->drawn`.
Stage *scene_maze(Scene *scene, const MazeView *view, Camera camera, float fraction);

// A maze at its start, for a card. It points into itself, so it must not be moved.
typedef struct {
    Picture picture;
    Pipework pipework;
} MazeCard;

void maze_card_fill(MazeCard *card, const Pipes *pipes, Colour sky);
const Picture *maze_card_picture(MazeCard *card, int width, int height);
