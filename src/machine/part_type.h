// A kind of part: its shape, its price and what it does. Types are data, read from
// content/parts/ and from players' packs, and nothing in the game asks a type for its name: bans,
// ports, costs and meshes all follow from the fields here.
//
// Faces and axes are the part's own, before it is turned.
#pragma once

#include "machine/binding.h"
#include "machine/grid.h"
#include "machine/port.h"
#include "machine/setting.h"
#include "machine/solid.h"

#define TYPE_ID_SIZE 84 // "pack:part", each up to 40 characters
#define PART_MAX_SETTINGS 20
#define PART_MAX_PORTS 8
#define PART_MAX_SOLIDS 6

typedef enum {
    CATEGORY_CORE,
    CATEGORY_STRUCTURE,
    CATEGORY_DRIVE,
    CATEGORY_MANIPULATOR,
    CATEGORY_FLIGHT,
    CATEGORY_AVIONICS,
    CATEGORY_LOGIC,
    CATEGORY_COUNT,
} PartCategory;

// Which mesh draws it. A pack may ask for those up to LOOK_SENSOR, at its own size and colour.
typedef enum {
    LOOK_BLOCK, // any plain box: block and beam
    LOOK_COUPLING,
    LOOK_WEDGE,
    LOOK_CORE,
    LOOK_WHEEL,
    LOOK_HINGE,
    LOOK_TURNTABLE,
    LOOK_POSITIONER,
    LOOK_SUSPENSION,
    LOOK_PISTON,
    LOOK_PROPELLER,
    LOOK_THRUSTER,
    LOOK_GRABBER,
    LOOK_CONTROLLER,
    LOOK_SENSOR,
    LOOK_PANEL,
    LOOK_BALLAST,
    LOOK_RAIL,
    LOOK_ATV,
    LOOK_CASTOR,
    LOOK_DOLLY,
    LOOK_GPS,
    LOOK_COMPUTER,
    LOOK_PRESSURE,
    LOOK_STEERING,
    LOOK_BALL,
    LOOK_WINCH,
    LOOK_HOOK,
    LOOK_GEAR,
    LOOK_SCOOP,
    LOOK_TRUSS,
    LOOK_GYRO,
    LOOK_VANE,
    LOOK_COUNT,
} PartLook;

typedef enum {
    JOINT_NONE,
    JOINT_REVOLUTE,
    JOINT_PRISMATIC,
    JOINT_FIXED,
    JOINT_BALL,
    JOINT_ROPE, // what is on its attach face hangs from it
} JointKind;

// A jointed part moves with what it carries, about the centre of its cell.
typedef struct {
    JointKind kind;
    Vec3 axis;
    FaceSet attach; // where it hangs from its host
    FaceSet carry;  // where it is bolted solid; every face, for most parts without a joint
    bool limited;
    float low, high; // rad or m
} PartJoint;

typedef enum {
    ACTUATOR_NONE,
    ACTUATOR_MOTOR,    // a wheel's
    ACTUATOR_SERVO,    // turns to an angle in proportion to the signal
    ACTUATOR_POSITION, // turns to one of two angles
    ACTUATOR_SPIN,
    ACTUATOR_LINEAR,
    ACTUATOR_THRUST,
    ACTUATOR_GRAB,
    ACTUATOR_RELEASE,
    ACTUATOR_DOLLY,
    ACTUATOR_STEER,
    ACTUATOR_WINCH,
    ACTUATOR_COUNT,
} ActuatorKind;

typedef struct {
    ActuatorKind kind;
    Binding binding; // the default
    float speed;     // rated, in rad/s or m/s
    float force;     // rated, in Nm or N
    float range;     // a servo's sweep each way, in radians
} PartActuator;

// What a part is or does, besides its joint and its actuator.
typedef enum {
    TRAIT_CORE = 1 << 0,       // a machine needs one
    TRAIT_TRACK = 1 << 1,      // a dolly runs along its Z
    TRAIT_SPRING = 1 << 2,     // its joint is sprung
    TRAIT_GEARED = 1 << 3,     // its joint follows another
    TRAIT_CONTROLLER = 1 << 4, // flies the machine
    TRAIT_COMPUTER = 1 << 5,   // holds a program
    TRAIT_PAD = 1 << 6,        // feels a touch
    TRAIT_GPS = 1 << 7,
    TRAIT_GYRO = 1 << 8,
    TRAIT_VANE = 1 << 9, // feels the wind
} PartTrait;

// What a level may ban.
typedef enum {
    BAN_FLIGHT = 1 << 0,
    BAN_WHEELS = 1 << 1,
    BAN_GRABBER = 1 << 2,
    BAN_COUPLING = 1 << 3,
} PartBan;

typedef struct {
    char id[TYPE_ID_SIZE];
    char name[193], blurb[641];
    bool custom; // from a player's pack, whose id is what comes before the colon in `id`
    PartCategory category;
    PartLook look;
    uint32_t colour; // 0xRRGGBB
    int cost;
    bool unique; // one to a machine

    Cell size;
    Solid solids[PART_MAX_SOLIDS];
    int solid_count;
    float density;       // kg for each cell's volume of collider
    float mass;          // kg
    float radius, width; // of a wheel, else 0
    float friction;

    unsigned traits; // PartTrait
    PartJoint joint;
    PartActuator actuator;
    float brake; // Nm, or 0
    struct {
        Vec3 axis;
        float force;    // N, or 0 if it is no thruster
        float reaction; // Nm
        float spin;     // rad/s of the blades, for show
    } thruster;
    struct {
        Vec3 axis;
        float range; // m, or 0 if it is no sensor
    } sensor;
    struct {
        Vec3 axis;
        float reach;  // m, or 0 if it is no grabber
        bool swivels; // holds by a ball joint, as a hook does, rather than a weld
    } grabber;

    Setting settings[PART_MAX_SETTINGS];
    int setting_count;
    Port inputs[PART_MAX_PORTS], outputs[PART_MAX_PORTS];
    int input_count, output_count;
} PartType;

bool part_type_is_wheel(const PartType *type);
unsigned part_type_bans(const PartType *type); // each PartBan that covers it
bool part_type_can_trip(const PartType *type); // a sensor binding may name it
bool part_type_has_axle(
    const PartType *type); // it turns or slides one way, so a gear may follow it

// An index into its table, or -1.
int part_type_setting(const PartType *type, SettingRole role);
int part_type_input(const PartType *type, const char *id);
int part_type_output(const PartType *type, const char *id);

typedef enum {
    FACING_NONE,
    FACING_ACTS,  // pushes, grabs, extends or runs that way
    FACING_READS, // looks that way
    FACING_TURNS, // about that axis
    FACING_ROLLS, // a wheel, which drives along ±`face` as part_drive_direction says
} FacingKind;

typedef struct {
    FacingKind kind;
    Face face;
} Facing;

// The one direction that matters when it is aimed.
Facing part_type_facing(const PartType *type);

// As files spell them, in order and ending with NULL.
extern const char *const part_category_names[];
extern const char *const part_look_names[];

const char *part_category_name(PartCategory category);  // in files: "manipulator"
const char *part_category_label(PartCategory category); // for players: "Movers"
