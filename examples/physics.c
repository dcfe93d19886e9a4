// Drops a ball, goes back in time, and drops it again to the very same bits.
#include <boltyard/physics.h>
#include <stdio.h>

static uint64_t run(ByWorld *world, int seconds) {
    for (int tick = 0; tick < seconds * BY_TICKS_PER_SECOND; tick++) {
        by_world_step(world);
    }
    return by_world_hash(world);
}

int main(void) {
    ByWorld *world = by_world_create(&(ByWorldDef){.gravity = {0, -9.81f, 0}});
    by_scenery_create(world, &(ByShapeDef){.half_size = {50, 1, 50}, .friction = 0.8f}, 1);
    ByBody ball = by_body_create(world, &(ByBodyDef){.pose.position = {0, 5, 0}});
    by_shape_create(world, ball, &(ByShapeDef){.kind = BY_SPHERE, .radius = 0.5f, .mass = 2});

    BySnapshot *start = by_snapshot_take(world);
    uint64_t first = run(world, 3);
    printf("the ball rests at a height of %.2f m\n", by_body_pose(world, ball).position.y);

    by_snapshot_restore(world, start);
    bool is_exact = run(world, 3) == first;
    printf("the second drop is %s\n", is_exact ? "the same" : "different");

    by_snapshot_destroy(start);
    by_world_destroy(world);
    return !is_exact;
}
