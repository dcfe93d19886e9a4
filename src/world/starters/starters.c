#include "world/starters/starters.h"

#include "world/starters/landscapes.h"

typedef void Landscape(WorldPlan *plan, const Catalogue *catalogue);

static const struct {
    Starter starter;
    Landscape *build; // NULL for nothing but the ground
} starters[] = {
    {{"plain", "Plain", "Four hundred metres of level ground, with nothing on it yet."}},
    {{"hills", "Hills", "Rolling ground to drive over. Each seed gives other hills.", true},
     hills_build},
    {{"harbour", "Harbour", "Two cranes and three trucks, at work with nobody aboard."},
     harbour_build},
};

int starter_count(void) {
    return COUNT_OF(starters);
}

const Starter *starter_at(int index) {
    return &starters[index].starter;
}

const Starter *starter_find(const char *id) {
    for (int i = 0; i < COUNT_OF(starters); i++) {
        if (text_equal(starters[i].starter.id, id)) {
            return &starters[i].starter;
        }
    }
    return NULL;
}

WorldPlan starter_plan(const Starter *starter, uint32_t seed, const Catalogue *catalogue) {
    WorldPlan plan = world_plan_create();
    plan.seed = seed;
    plan.settings.spawn = vec3_all(0);
    text_copy(plan.settings.name, sizeof plan.settings.name, starter->name);
    for (int i = 0; i < COUNT_OF(starters); i++) {
        if (starter == &starters[i].starter && starters[i].build) {
            starters[i].build(&plan, catalogue);
        }
    }
    return plan;
}
