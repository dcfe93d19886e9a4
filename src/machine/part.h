// One part as placed in a blueprint, with what the player has set on it. It is plain data: copy it
// freely within its blueprint, and with blueprint_add_copy into another.
#pragma once

#include "machine/part_type.h"

#include <stddef.h>

#define GROUP_ID_SIZE 161

// Where a blueprint keeps some JSON text; 0 for none. See blueprint_kept.
typedef uint32_t Kept;

typedef struct {
    char id[PART_ID_SIZE];
    const PartType *type; // never NULL; its catalogue must outlive it
    Cell cell;
    Rotation rotation;
    int group; // 1 + its index in the blueprint's groups, or 0
    bool painted;
    uint32_t paint; // 0xRRGGBB

    uint32_t touched;                // a bit for each of the type's settings that has been set
    float values[PART_MAX_SETTINGS]; // as saved, so perhaps out of range
    char follows[PART_ID_SIZE];      // the value of a SETTING_PART
    bool rebound;                    // `binding` replaces the type's
    Binding binding;

    Kept program;
    Kept unread; // its entry in the file, if that held anything that would otherwise be lost
} Part;

// With every setting at its default, and no id until it is added to a blueprint.
Part part_make(const PartType *type, Cell cell, Rotation rotation);

CellBox part_cells(const Part *part);
Pose part_pose(const Part *part); // on the grid

// Clamped to its range. If the type has no such setting: its usual default, so 1 for a multiplier.
float part_setting(const Part *part, SettingRole role);
bool part_is_set(const Part *part, SettingRole role);
// Clamps `value`. Does nothing if the type has no such setting.
void part_set(Part *part, SettingRole role, float value);
void part_unset(Part *part, SettingRole role);
void part_set_follows(Part *part, const char *id); // empty for the nearest joint

const Binding *part_binding(const Part *part);
void part_bind(Part *part, const Binding *binding); // NULL for the default

int part_cost(const Part *part);

// What its motor or thruster really gives with its settings.
typedef struct {
    float speed; // rad/s, or m/s if `linear`
    float force; // Nm, or N if `linear`
    bool linear;
} PartRating;

PartRating part_rating(const Part *part);
// "33 rad/s · 88 Nm, costs 36, not 3"; empty for a part with no motor.
void part_rating_text(const Part *part, char *text, size_t size);

// How far its joint may go with its settings, in rad or m. A dolly's is in structure_rail_run.
typedef struct {
    bool limited;
    float low, high;
} PartTravel;

PartTravel part_travel(const Part *part);

// 1 for a wheel on the left, -1 on the right.
int part_side(const Part *part);
// The way that a wheel standing on the ground drives the machine under a positive signal.
Vec3 part_drive_direction(const Part *part);
// On the grid, and with a sensor's aim applied; zero if its type has no facing.
Vec3 part_direction(const Part *part);
Vec3 part_sensor_direction(const Part *part); // of its beam
