#include "scene/run.h"

#include "scene/air/cave_view.h"
#include "scene/parts/parts.h"
#include "scene/trails.h"
#include "scene/workshop.h"

#include <math.h>

#define CAMERA_SKIN 0.4f // how near a wall the eye may come
// When a wall comes between, or is passed, the eye's place jumps, and the eye glides after it:
// quickly in, as the machine is hidden until it arrives, and gently out.
#define CAMERA_JUMP_SPEED 30.0f // m/s
#define CAMERA_IN_SECONDS 0.1f
#define CAMERA_OUT_SECONDS 0.4f

// All that moves, at one tick.
typedef struct {
    ARRAY(Pose) poses;
    ARRAY(PartMotion) motions; // one for each part
} Moment;

// How far the eye is brought forward of walls, in metres.
typedef struct {
    bool known;
    float needed, lag;
} Dodge;

struct RunView {
    Challenge *challenge;
    uint32_t tick;
    bool is_placed; // it is not showing the game as that stands
    Moment before, now;
    Surfaces surfaces;
    Trails trails;
    Dodge dodge;
    ARRAY(Tread) treads; // one for each part
    Bounds held;         // around the parts that hold to the core, on the grid
    Bounds foot;
    int chassis; // the part that the machine's shade goes with
    Motes motes;
    const Air *borrowed_air;
    const Motes *borrowed_motes;
};

static bool has_air(const RunView *view) {
    return challenge_level(view->challenge)->layout.has_air;
}

static void step_motes(RunView *view) {
    if (has_air(view) && !view->borrowed_air) {
        motes_step(&view->motes, challenge_air(view->challenge));
    }
}

void run_view_borrow_air(RunView *view, const Air *air, const Motes *motes) {
    view->borrowed_air = air;
    view->borrowed_motes = motes;
}

static void capture(const RunView *view, Moment *moment) {
    const Game *game = challenge_game(view->challenge);
    const Machine *machine = challenge_machine(view->challenge);
    ARRAY_RESIZE(&moment->poses, game_pose_count(game));
    game_poses(game, moment->poses.items);
    ARRAY_RESIZE(&moment->motions, machine ? machine_blueprint(machine)->parts.count : 0);
    for (int i = 0; i < moment->motions.count; i++) {
        PartMotion *motion = &moment->motions.items[i];
        *motion = machine_part_motion(machine, i);
        motion->mount.rotation = quat_unit(motion->mount.rotation);
    }
}

static void start_afresh(RunView *view) {
    view->tick = challenge_game(view->challenge)->tick;
    capture(view, &view->before);
    capture(view, &view->now);
    view->is_placed = false;
    view->dodge = (Dodge){0};
    memset(&view->trails, 0, sizeof view->trails);
    ARRAY_RESIZE(&view->treads, view->now.motions.count);
    memset(view->treads.items, 0, (size_t)view->treads.count * sizeof(Tread));
}

static Bounds held_bounds(const Machine *machine) {
    const Blueprint *blueprint = machine_blueprint(machine);
    Bounds bounds = BOUNDS_EMPTY;
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        if (!machine_structure(machine)->links.items[i].disconnected) {
            bounds = bounds_join(bounds, parts_placed_bounds(part));
        }
    }
    return bounds;
}

// The part with no joint that is nearest the middle of the foot. A crane's core slews, and its base
// does not.
static int chassis_of(const Machine *machine, Vec3 foot) {
    const Part *parts = machine_blueprint(machine)->parts.items;
    int nearest = machine_core(machine);
    for (int i = 0; i < machine_blueprint(machine)->parts.count; i++) {
        if (parts[i].type->joint.kind == JOINT_NONE &&
            vec3_distance(cell_centre(parts[i].cell), foot) <
                vec3_distance(cell_centre(parts[nearest].cell), foot)) {
            nearest = i;
        }
    }
    return nearest;
}

RunView *run_view_create(Challenge *challenge) {
    RunView *view = memory_zeroed(1, sizeof *view);
    view->challenge = challenge;
    view->surfaces = surfaces_of(&challenge_level(challenge)->layout);
    if (challenge_machine(challenge)) {
        const Machine *machine = challenge_machine(challenge);
        view->held = held_bounds(machine);
        view->foot = parts_footprint(machine_blueprint(machine), view->held);
        view->chassis = chassis_of(machine, bounds_centre(view->foot));
    }
    start_afresh(view);
    step_motes(view);
    return view;
}

void run_view_destroy(RunView *view) {
    if (!view) {
        return;
    }
    ARRAY_FREE(&view->before.poses);
    ARRAY_FREE(&view->before.motions);
    ARRAY_FREE(&view->now.poses);
    ARRAY_FREE(&view->now.motions);
    ARRAY_FREE(&view->treads);
    surfaces_destroy(&view->surfaces);
    memory_free(view);
}

static void leave_trails(RunView *view, const Machine *machine) {
    const Blueprint *blueprint = machine_blueprint(machine);
    for (int i = 0; i < blueprint->parts.count; i++) {
        const PartType *type = blueprint->parts.items[i].type;
        const PartMotion *motion = &view->now.motions.items[i];
        if (type->radius > 0) {
            RollingWheel wheel = {machine_part_pose(machine, i), type->radius, type->width,
                                  machine_part_velocity(machine, i), motion->speed * type->radius};
            trails_roll(&view->trails, &view->treads.items[i], wheel, &view->surfaces, view->tick);
        } else if (type->look == LOOK_THRUSTER && motion->signal > 0.3f &&
                   (view->tick + (uint32_t)i) % 4 == 0) {
            Pose pose = machine_part_pose(machine, i);
            Vec3 aft = quat_rotate(pose.rotation, vec3_negate(type->thruster.axis));
            trails_add_smoke(&view->trails,
                             vec3_add_scaled(pose.position, aft, 0.4f + motion->signal),
                             vec3_scale(aft, 3), 0.2f, view->tick);
        }
    }
}

void run_view_tick(RunView *view) {
    const Game *game = challenge_game(view->challenge);
    bool jumped = game->tick != view->tick + 1 || view->is_placed;
    ARRAY_EACH (event, &game->events) {
        jumped = jumped || event->kind == GAME_RESPAWNED;
    }
    if (jumped) {
        start_afresh(view);
        return;
    }
    Moment spare = view->before;
    view->before = view->now;
    view->now = spare;
    view->tick = game->tick;
    capture(view, &view->now);
    ARRAY_EACH (event, &game->events) {
        trails_add_event(&view->trails, event);
    }
    step_motes(view);
    if (challenge_machine(view->challenge) && !has_air(view)) {
        leave_trails(view, challenge_machine(view->challenge));
    }
}

PartMotion run_motion_of_poses(const Machine *machine, const Pose *bodies, int part) {
    const PartLink *links = machine_structure(machine)->links.items;
    const Part *placed = &machine_blueprint(machine)->parts.items[part];
    if (links[part].host < 0 || links[part].seized) {
        return (PartMotion){.mount = POSE_IDENTITY};
    }
    Pose mount = pose_mul(bodies[links[links[part].host].body], part_pose(placed));
    if (placed->type->joint.kind == JOINT_ROPE) {
        mount.position =
            pose_apply(mount, vec3_scale(placed->type->joint.axis, part_travel(placed).low));
    }
    mount = pose_within(pose_mul(bodies[links[part].body], part_pose(placed)), mount);
    mount.rotation = quat_unit(mount.rotation);
    const float farthest_coupled = 0.2f;
    return (PartMotion){.mount = mount,
                        .parted = placed->type->actuator.kind == ACTUATOR_RELEASE &&
                                  vec3_length(mount.position) > farthest_coupled};
}

void run_view_place(RunView *view, const Pose *poses) {
    const Machine *machine = challenge_machine(view->challenge);
    const Pose *bodies = poses + course_pose_count(challenge_course(view->challenge));
    if (!view->is_placed) {
        start_afresh(view);
    }
    view->is_placed = true;
    memcpy(view->now.poses.items, poses, (size_t)view->now.poses.count * sizeof *poses);
    for (int i = 0; i < view->now.motions.count; i++) {
        view->now.motions.items[i] = run_motion_of_poses(machine, bodies, i);
    }
    ARRAY_COPY(&view->before.poses, &view->now.poses);
    ARRAY_COPY(&view->before.motions, &view->now.motions);
}

Pose run_view_pose(const RunView *view, int index, float fraction) {
    // Nothing travels so far in a tick: this is a ball that a launcher has just brought into play.
    const float leap = 20;
    Pose from = view->before.poses.items[index];
    Pose to = view->now.poses.items[index];
    return vec3_distance(from.position, to.position) > leap ? to : pose_blend(from, to, fraction);
}

static int body_pose_index(const RunView *view, int part) {
    const Structure *structure = machine_structure(challenge_machine(view->challenge));
    return course_pose_count(challenge_course(view->challenge)) + structure->links.items[part].body;
}

ChaseSubject run_view_subject(const RunView *view, float fraction) {
    const Machine *machine = challenge_machine(view->challenge);
    const Level *level = challenge_level(view->challenge);
    if (!machine) {
        return (ChaseSubject){level_start(level), 1.5f, has_air(view), level->facing};
    }
    Pose grid = run_view_pose(view, body_pose_index(view, machine_core(machine)), fraction);
    // Once something has come away, the middle of the machine as built may be empty air.
    Vec3 middle = bounds_centre(view->held);
    ARRAY_EACH (motion, &view->now.motions) {
        if (motion->parted) {
            middle =
                cell_centre(machine_blueprint(machine)->parts.items[machine_core(machine)].cell);
        }
    }
    return (ChaseSubject){{pose_apply(grid, middle), grid.rotation},
                          vec3_length(bounds_half_size(view->held)),
                          has_air(view),
                          level->facing};
}

static float dodge_advance(Dodge *dodge, float needed, float seconds) {
    if (dodge->known && scalar_abs(needed - dodge->needed) > CAMERA_JUMP_SPEED * seconds) {
        dodge->lag += needed - dodge->needed;
    }
    dodge->lag *= expf(-seconds / (dodge->lag > 0 ? CAMERA_IN_SECONDS : CAMERA_OUT_SECONDS));
    dodge->needed = needed;
    dodge->known = true;
    return needed - dodge->lag;
}

Camera run_view_clear_camera(RunView *view, Camera camera, float seconds) {
    if (has_air(view)) {
        return camera;
    }
    Vec3 back = vec3_sub(camera.eye, camera.target);
    float distance = vec3_length(back);
    // The target leads the machine, and a wall ahead of the machine is no reason to move.
    float spared = distance * 0.2f;
    Ray ray = {vec3_add_scaled(camera.target, vec3_unit(back), spared), vec3_unit(back)};
    float wanted = distance - spared;
    float clear = surfaces_clearance(&view->surfaces, ray, wanted + CAMERA_SKIN) - CAMERA_SKIN;
    float forward = dodge_advance(&view->dodge, wanted - clear, seconds);
    if (forward > 1e-3f) {
        camera.eye =
            vec3_add_scaled(camera.eye, ray.direction, -scalar_min(forward, wanted + CAMERA_SKIN));
    }
    const Layout *layout = view->surfaces.layout;
    camera.eye.y = scalar_max(camera.eye.y, layout->ground_y + CAMERA_SKIN);
    return camera;
}

static PartMotion motion_between(const RunView *view, int part, float fraction) {
    PartMotion from = view->before.motions.items[part];
    PartMotion motion = view->now.motions.items[part];
    // An angle that has wrapped round goes the short way.
    motion.position -= scalar_wrap_angle(motion.position - from.position) * (1 - fraction);
    motion.mount = pose_blend(from.mount, motion.mount, fraction);
    return motion;
}

void run_view_draw_parts(const RunView *view, Brush brush, float fraction) {
    const Blueprint *blueprint = machine_blueprint(challenge_machine(view->challenge));
    for (int i = 0; i < blueprint->parts.count; i++) {
        const Part *part = &blueprint->parts.items[i];
        PartMotion motion = motion_between(view, i, fraction);
        motion.signal = brush.layer == LAYER_OUTLINE ? 0 : motion.signal; // a flame has none
        Pose pose =
            pose_mul(run_view_pose(view, body_pose_index(view, i), fraction), part_pose(part));
        parts_draw(brush_at(brush, pose), part, &motion);
    }
}

// Its ends are carried from where the run has them to where they are shown.
static void draw_sling(Brush brush, const RunView *view, const Pose *poses) {
    FlightStatus flight = challenge_flight(view->challenge);
    if (!flight.has_sling) {
        return;
    }
    const Machine *machine = challenge_machine(view->challenge);
    const Course *course = challenge_course(view->challenge);
    int core = machine_core(machine),
        prop = layout_find_prop(course->layout, course->layout->slice.sling);
    Pose shown = pose_mul(poses[body_pose_index(view, core)],
                          part_pose(&machine_blueprint(machine)->parts.items[core]));
    Vec3 from =
        pose_apply(shown, pose_unapply(machine_part_pose(machine, core), flight.sling_from));
    Vec3 top = {0, prop_size(&course->props.items[prop]).y / 2, 0};
    brush_rod(brush, from, pose_apply(poses[course_index(course, THING_PROP, prop)], top), 0.045f,
              COLOUR_CREAM);
}

static void draw_machine(Brush brush, const RunView *view, const Pose *poses, float fraction) {
    if (has_air(view)) {
        draw_sling(brush, view, poses);
        bool is_wreck = !view->is_placed && challenge_flight(view->challenge).crashed;
        brush.wash = is_wreck ? colour_faded(COLOUR(0x241c20), 0.7f) : 0;
        run_view_draw_parts(view, brush, fraction);
        brush.forced = COLOUR(0x10142a); // it is small, and flies before houses and bright dye
        run_view_draw_parts(view, brush_on(brush, LAYER_OUTLINE), fraction);
        return;
    }
    run_view_draw_parts(view, brush, fraction);
    Vec3 size = vec3_scale(bounds_half_size(view->foot), 2);
    Pose middle = {bounds_centre(view->foot), QUAT_IDENTITY};
    course_view_shade(brush, &view->surfaces,
                      pose_mul(poses[body_pose_index(view, view->chassis)], middle),
                      vec3_mul(size, vec3(0.85f, 1, 0.85f)));
}

Stage *scene_run_open(Scene *scene, const RunView *view, Camera camera, float fraction) {
    const Level *level = challenge_level(view->challenge);
    Stage *stage = &scene_new_sheet(scene)->stage;
    Brush brush = scene_brush(scene, stage);
    stage->camera = camera;
    float lag = (1 - fraction) * seconds_from_ticks(1);
    if (view->borrowed_air) {
        cave_view_draw(scene, stage,
                       &(CaveView){view->challenge, view->borrowed_air, view->borrowed_motes, lag});
    } else if (has_air(view)) {
        cave_view_draw(scene, stage,
                       &(CaveView){view->challenge, challenge_air(view->challenge), &view->motes,
                                   lag, view->is_placed});
    } else {
        level_view_draw_yard(brush, level);
    }

    Pose *poses = memory_zeroed((size_t)view->now.poses.count + 1, sizeof *poses);
    for (int i = 0; i < view->now.poses.count; i++) {
        poses[i] = run_view_pose(view, i, fraction);
    }
    ZoneLooks zones = level_view_zones(level, view->challenge);
    course_view_draw(brush, &(CourseView){&view->surfaces, zones.items,
                                          challenge_course(view->challenge), poses, lag});
    trails_draw(brush, &view->trails, view->tick, lag, scene->reduced_motion);
    if (challenge_machine(view->challenge)) {
        draw_machine(brush, view, poses, fraction);
    } else if (!has_air(view)) {
        level_view_draw_start(brush, level, &view->surfaces);
    }
    ARRAY_FREE(&zones);
    memory_free(poses);
    return stage;
}

const Stage *scene_run(Scene *scene, const RunView *view, Camera camera, float fraction) {
    return scene_run_open(scene, view, camera, fraction);
}
