// Puts models on a stage. A Brush is passed by value, and says where, and in what manner.
//
//     brush_draw(brush_at(brush, crate_pose), build_lamp, COLOUR_TEAL);
#pragma once

#include "render/stage.h"
#include "scene/kit/models.h"

typedef struct {
    Stage *stage;
    Models *models;
    float clock; // seconds, for what moves only for show; it stands at 0 with reduced motion
    Transform place;
    Layer layer;
    Colour forced; // if set, stands in for every colour asked for, as in a ghost or an outline
    Colour wash;
    bool shadowless;
} Brush;

Brush brush_at(Brush brush, Pose pose);
Brush brush_moved(Brush brush, Vec3 offset);
Brush brush_turned(Brush brush, int axis, float angle);
Brush brush_towards(Brush brush, Vec3 direction); // lays its Y that way
Brush brush_stretched(Brush brush, Vec3 factors);
Brush brush_scaled(Brush brush, float factor);
Brush brush_on(Brush brush, Layer layer);

void brush_model(Brush brush, const Model *model, Colour colour);
void brush_draw(Brush brush, Mould *mould, Colour colour);
void brush_sized(Brush brush, SizedMould *mould, Vec3 size, Colour colour);

// Plain shapes, centred.
void brush_box(Brush brush, Vec3 size, Colour colour);   // sharp-edged
void brush_block(Brush brush, Vec3 size, Colour colour); // bevelled
void brush_ball(Brush brush, float radius, Colour colour);
void brush_tile(Brush brush, float width, float depth, Colour colour);
void brush_rod(Brush brush, Vec3 from, Vec3 to, float radius, Colour colour);
void brush_edges(Brush brush, Vec3 size, float radius, Colour colour); // the twelve of a box
// Four walls of light that stand here, and fade out upwards.
void brush_haze(Brush brush, Vec3 size, Colour colour);
// The soft shade under something that stands here, reaching that far each way.
void brush_blob(Brush brush, float half_width, float half_depth, float strength);
