#include "bench/measures.h"

#define PILE_STATICS 5

static double root_mean(double sum, double count) {
    return __builtin_sqrt(sum / count);
}

static void note_fleet_places(const Yard *yard, int cars, BenchResult *result) {
    Vec3 *places = memory_zeroed((size_t)cars, sizeof(Vec3));
    int upright = 0;
    float nearest = 1e30f;
    for (int i = 0; i < cars; i++) {
        Pose pose = yard_pose(yard, 1 + CAR_BODIES * i);
        upright += quat_rotate(pose.rotation, vec3_axis(1)).y > 0.99f &&
                   scalar_abs(pose.position.y - 0.45f) < 0.05f;
        places[i] = pose.position;
        for (int j = 0; j < i; j++) {
            nearest = scalar_min(nearest, vec3_distance(places[i], places[j]));
        }
    }
    memory_free(places);
    bench_note(result, "upright", upright, 0);
    bench_note(result, "nearest_m", cars > 1 ? nearest : 0, 2);
}

double measure_fleet(Yard *yard, const BenchOptions *options, BenchResult *result) {
    int cars = options->size, samples = cars > 1000 ? 12 : 60;
    double ms = 0, speed = 0, yaw = 0, bounce = 0, count = (double)cars * samples;
    yard_steps(yard, 60);
    for (int sample = 0; sample < samples; sample++) {
        ms += yard_steps(yard, 10);
        for (int body = 1; body < yard->bodies.count; body += CAR_BODIES) {
            Vec3 velocity = yard_velocity(yard, body);
            speed += quat_unrotate(yard_pose(yard, body).rotation, velocity).z;
            yaw += by_body_spin(yard->world, yard->bodies.items[body].handle).y;
            bounce += velocity.y * velocity.y;
        }
    }
    bench_note(result, "speed", speed / count, 3);
    bench_note(result, "yaw_rate", yaw / count, 3);
    bench_note(result, "bounce_mm_s", 1e3 * root_mean(bounce, count), 2);
    bench_note(result, "joint_gap_mm", 1e3 * yard_widest_gap(yard), 3);
    note_fleet_places(yard, cars, result);
    return ms / (10 * samples);
}

// The least of the two boxes' overlaps along their fifteen axes; negative if they are apart.
static float boxes_overlap(Pose a, Vec3 half_a, Pose b, Vec3 half_b) {
    Mat3 axes_a = mat3_from_quat(a.rotation), axes_b = mat3_from_quat(b.rotation);
    float least = 1e30f;
    for (int i = 0; i < 15; i++) {
        Vec3 of_a = mat3_column(&axes_a, i % 3), of_b = mat3_column(&axes_b, i < 9 ? i / 3 : i % 3);
        Vec3 axis = i < 9 ? vec3_cross(of_a, of_b) : i < 12 ? of_a : of_b;
        if (vec3_length(axis) > 1e-4f) {
            axis = vec3_unit(axis);
            least =
                scalar_min(least, vec3_dot(vec3_abs(mat3_unapply(axes_a, axis)), half_a) +
                                      vec3_dot(vec3_abs(mat3_unapply(axes_b, axis)), half_b) -
                                      scalar_abs(vec3_dot(vec3_sub(b.position, a.position), axis)));
        }
    }
    return least;
}

double measure_pile(Yard *yard, const BenchOptions *options, BenchResult *result) {
    double early = yard_steps(yard, 300);
    double late = yard_steps(yard, 300), height = 0, motion = 0;
    float deepest = 0;
    int escaped = 0;
    Pose *poses = memory_zeroed((size_t)yard->bodies.count, sizeof(Pose));
    for (int i = 0; i < yard->bodies.count; i++) {
        poses[i] = yard_pose(yard, i);
        Vec3 at = poses[i].position;
        if (i < PILE_STATICS) {
            continue;
        }
        if (!(scalar_abs(at.x) < yard->pit && scalar_abs(at.z) < yard->pit && at.y > 0)) {
            escaped++;
            continue;
        }
        height += at.y;
        motion += vec3_length_squared(yard_velocity(yard, i));
        for (int j = 0; j < i; j++) {
            if (j < PILE_STATICS || vec3_length_squared(vec3_sub(poses[j].position, at)) < 0.75f) {
                deepest =
                    scalar_max(deepest, boxes_overlap(poses[j], yard->bodies.items[j].half_size,
                                                      poses[i], yard->bodies.items[i].half_size));
            }
        }
    }
    memory_free(poses);
    int inside = int_max(options->size - escaped, 1);
    bench_note(result, "ms_early", early / 300, 3);
    bench_note(result, "ms_late", late / 300, 3);
    bench_note(result, "penetration_mm", 1e3 * deepest, 1);
    bench_note(result, "escaped", escaped, 0);
    bench_note(result, "mean_height", height / inside, 3);
    bench_note(result, "rms_speed_mm_s", 1e3 * root_mean(motion, inside), 2);
    return (early + late) / 600;
}

static void set_speed(Yard *yard, const YardHinge *hinge, float speed) {
    by_joint_set_motor(yard->world, hinge->handle, (ByMotor){BY_MOTOR_SPEED, speed, hinge->torque});
}

double measure_crane(Yard *yard, const BenchOptions *options, BenchResult *result) {
    const float level = 4;
    double ms = 0;
    float gap = 0, tip = level, lowest = level, late_low = 1e30f, late_high = -1e30f;
    for (int step = 1; step <= 600; step++) {
        ARRAY_EACH (hinge, &yard->hinges) {
            set_speed(yard, hinge,
                      scalar_clamp(-options->gain * yard_hinge_angle(yard, hinge), -2, 2));
        }
        ms += yard_steps(yard, 1);
        gap = scalar_max(gap, yard_widest_gap(yard));
        tip = yard_pose(yard, yard->bodies.count - 1).position.y;
        lowest = scalar_min(lowest, tip);
        late_low = step > 480 ? scalar_min(late_low, tip) : late_low;
        late_high = step > 480 ? scalar_max(late_high, tip) : late_high;
    }
    bench_note(result, "sag_mm", 1e3 * (level - tip), 3);
    bench_note(result, "worst_sag_mm", 1e3 * (level - lowest), 3);
    bench_note(result, "joint_gap_mm", 1e3 * gap, 4);
    bench_note(result, "end_gap_mm", 1e3 * yard_widest_gap(yard), 4);
    bench_note(result, "jitter_mm", 1e3 * (late_high - late_low), 4);
    bench_note(result, "us_per_joint", 1e3 * ms / 600 / yard->hinges.count, 3);
    return ms / 600;
}

double measure_tower(Yard *yard, const BenchOptions *options, BenchResult *result) {
    int top = options->size, fell = -1;
    double ms = 0;
    Vec3 moved = {0};
    for (int second = 1; second <= 30; second++) {
        ms += yard_steps(yard, 60);
        moved = vec3_sub(yard_pose(yard, top).position, yard->bodies.items[top].start);
        fell = fell < 0 && !(moved.y > -0.1f * (float)top) ? second : fell;
    }
    bench_note(result, "standing", fell < 0, -1);
    bench_note(result, "fell_by_s", fell, 0);
    bench_note(result, "drift_mm", 1e3 * vec3_length(vec3(moved.x, 0, moved.z)), 1);
    bench_note(result, "sink_mm", -1e3 * moved.y, 1);
    return ms / 1800;
}

static bool touches_a_machine(const Yard *yard, ByBody body) {
    ByTouch touches[16];
    int count =
        int_min(by_body_touches(yard->world, body, touches, COUNT_OF(touches)), COUNT_OF(touches));
    for (int i = 0; i < count; i++) {
        if (by_body_type(yard->world, touches[i].other.body) == BY_DYNAMIC) {
            return true;
        }
    }
    return false;
}

double measure_derby(Yard *yard, const BenchOptions *options, BenchResult *result) {
    const int samples = 10;
    int bodies = yard->bodies.count - PILE_STATICS, colliding = 0;
    double ms = 0;
    yard_steps(yard, 120);
    for (int sample = 0; sample < samples; sample++) {
        ms += yard_steps(yard, 60);
        for (int i = PILE_STATICS; i < yard->bodies.count; i++) {
            colliding += touches_a_machine(yard, yard->bodies.items[i].handle);
        }
    }
    bench_note(result, "bodies", bodies, 0);
    bench_note(result, "us_per_body", 1e3 * ms / (60 * samples) / bodies, 3);
    bench_note(result, "bodies_colliding_per_machine", (double)colliding / samples / options->size,
               2);
    bench_note(result, "joint_gap_mm", 1e3 * yard_widest_gap(yard), 3);
    return ms / (60 * samples);
}

// The strong motors sway the machine to and fro; the weak ones try for a speed that they never
// reach.
double measure_crawler(Yard *yard, const BenchOptions *options, BenchResult *result) {
    double ms = 0;
    float gap = 0;
    int saturated = 0;
    for (int step = 1; step <= 600; step++) {
        float sway = scalar_sin((float)step / 30);
        ARRAY_EACH (hinge, &yard->hinges) {
            float error = 0.1f * sway - yard_hinge_angle(yard, hinge);
            set_speed(yard, hinge,
                      hinge->torque < 1 ? 50 * scalar_sign(sway) : options->gain * error);
        }
        ms += yard_steps(yard, 1);
        gap = scalar_max(gap, yard_widest_gap(yard));
        ARRAY_EACH (hinge, &yard->hinges) {
            float force = by_joint_state(yard->world, hinge->handle).motor_force;
            saturated += hinge->torque > 0 && scalar_abs(force) > 0.999f * hinge->torque;
        }
    }
    bench_note(result, "us_per_joint", 1e3 * ms / 600 / options->size, 3);
    bench_note(result, "saturated_motors", saturated / 600.0, 1);
    bench_note(result, "joint_gap_mm", 1e3 * gap, 4);
    return ms / 600;
}
