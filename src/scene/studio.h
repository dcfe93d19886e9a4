// A blueprint on the build plate, in its yard. The world here is the grid's own frame: cell
// (0, 0, 0) is centred on the origin, so a camera's rays can be used on the blueprint as they are.
#pragma once

#include "machine/blueprint.h"
#include "render/stage.h"
#include "scene/scene.h"

// How one placed part is shown. Zeroed, it is plain.
typedef struct {
    bool selected; // outlined, with its facing arrow or its hinge's ring
    bool hovered;
    bool doomed; // about to be deleted
    bool warned; // seized or disconnected: striped
    bool hidden;
    float pop;   // 1 when just placed, falling evenly to 0 over STUDIO_POP_SECONDS
    Colour wash; // laid over its colours as far as the alpha says, to tell bodies apart
} PartMarks;

#define STUDIO_POP_SECONDS 0.14f
#define STUDIO_SHAKE_SECONDS 0.2f

// A part that is not placed yet. It shows its facing arrow.
typedef struct {
    Part part;
    bool refused; // red and striped
    bool faint;   // a mirrored twin
    float shake;  // 1 when just refused, falling evenly to 0 over STUDIO_SHAKE_SECONDS
} PartGhost;

typedef struct {
    Camera camera;
    const Blueprint *blueprint;
    const PartMarks *marks; // one for each part, or NULL
    const PartGhost *ghosts;
    int ghost_count;
    bool all_facings;    // arrows on every part that has a facing
    bool centre_of_mass; // marked, through the parts
    bool mirror_line;    // dashes along x = 0
} StudioView;

const Stage *scene_studio(Scene *scene, const StudioView *view);

// The top of the plate, as a box with no height. It lies under the cells of layer 0, sinks to stay
// under wheels and lower parts, and widens with the machine. From beneath, only its ruling shows.
Bounds studio_plate(Bounds machine);
