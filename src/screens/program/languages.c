#include "screens/program/languages.h"

#define PANE(name) extern const Pane name##_pane;
#include "screens/program/panes.inc"
#undef PANE

static const Pane *const panes[LANGUAGE_LIMIT + 1] = {
#define PANE(name) &name##_pane,
#include "screens/program/panes.inc"
#undef PANE
    NULL};

const Pane *language_at(int index) {
    return panes[index];
}

const Pane *language_of(const Blueprint *blueprint) {
    int computer = blueprint_first_with(blueprint, TRAIT_COMPUTER);
    if (computer < 0) {
        return NULL;
    }
    for (int i = 0; panes[i]; i++) {
        if (panes[i]->holds(blueprint, computer)) {
            return panes[i];
        }
    }
    return panes[0];
}
