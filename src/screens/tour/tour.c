// A flight over the running course before anything is built: the start, each load or the way
// there, and each goal.
#include "challenge/rules.h"
#include "scene/course/surfaces.h"
#include "scene/run_sound.h"
#include "screens/drive/goal_tags.h"
#include "screens/drive/playing.h"
#include "screens/shell/chrome.h"
#include "screens/shell/help.h"
#include "ui/focus.h"

static const float SECONDS_A_STOP = 4, SECONDS_A_RULE = 2;
static const float LETTERS_A_SECOND = 16; // of reading
static const float PACE = 0.3f;           // of the studio's camera
static const float HIGHEST_ROOF = 40;     // metres over a load
static const float DRIFT = 0.06f;         // radians a second
static const float CARD_WIDTH = 640, RULE_ROW = 26;

typedef struct {
    Icon icon;
    const char *heading;
    char words[TEXT_SIZE(300)];
    Vec3 place;
    int prop;       // that the camera follows in its stead, or -1
    float distance; // of the camera; 0 for the usual
} Stop;

typedef struct {
    Playing playing;
    OrbitCamera orbit;
    Stop stops[1 + 2 * LEVEL_OBJECTIVE_LIMIT];
    int count, at;
    float seconds; // at this stop
} Tour;

// No place is visited twice.
static void add_stop(Tour *tour, Stop stop, const char *words) {
    for (int i = 1; i < tour->count; i++) {
        if (tour->stops[i].icon == stop.icon &&
            vec3_distance(tour->stops[i].place, stop.place) < 1) {
            return;
        }
    }
    text_copy(stop.words, sizeof stop.words, words);
    tour->stops[tour->count++] = stop;
}

// How far a point is under a roof, or under the rim of a shaft. 0 if it is in the open.
static float cover_over(const Layout *layout, Vec3 point) {
    static const Vec2 offsets[] = {{0, 0}, {1.8f, 0}, {-1.8f, 0}, {0, 1.8f}, {0, -1.8f}};
    Surfaces surfaces = surfaces_of(layout);
    float depths[COUNT_OF(offsets)], rim = HIGHEST_ROOF;
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        Vec3 above = vec3_add(point, vec3(offsets[i].x, HIGHEST_ROOF, offsets[i].y));
        depths[i] = HIGHEST_ROOF - surfaces_below(&surfaces, above, HIGHEST_ROOF).distance;
        rim = i > 0 ? scalar_min(rim, depths[i]) : rim;
    }
    surfaces_destroy(&surfaces);
    return scalar_max(depths[0], rim);
}

// The camera follows a load, unless it is yet to be fired or cannot be seen from above.
static Stop stop_at_prop(const Layout *layout, int index) {
    const Prop *prop = &layout->props.items[index];
    Stop stop = {ICON_CUBE, "The load", .place = prop->position, index};
    ARRAY_EACH (launcher, &layout->launchers) {
        if (LAYOUT_FIND(&launcher->balls, prop->id) >= 0) {
            return (Stop){ICON_CUBE, "Out of here", .place = launcher->position, -1};
        }
    }
    float cover = cover_over(layout, prop->position);
    stop.place.y += cover;
    return cover > 0 ? (Stop){ICON_CUBE, "Down here", .place = stop.place, -1, 26} : stop;
}

static void add_load(Tour *tour, const Layout *layout, const Objective *objective) {
    int prop = LAYOUT_FIND(&layout->props, objective->props.count > 0 ? objective->props.items[0]
                                                                      : objective->prop);
    int heap = LAYOUT_FIND(&layout->heaps, objective->heap);
    bool is_one_of_many = objective->props.count > 1;
    if (objective->type == OBJECTIVE_PROPS_STACKED && layout->props.count > 0) {
        prop = 0;
        is_one_of_many = true;
    }
    if (prop >= 0) {
        const Prop *load = &layout->props.items[prop];
        WidgetId words = ui_id("%s weighs %s kg.", is_one_of_many ? "The first of them" : "It",
                               chrome_amount(load->mass).text);
        add_stop(tour, stop_at_prop(layout, prop), words.text);
    } else if (heap >= 0) {
        add_stop(tour,
                 (Stop){ICON_CUBE, "The load", .place = layout->heaps.items[heap].position, -1},
                 "It comes from this heap.");
    }
}

// Where the machine has only itself to move, what lies between is the puzzle.
static void add_way(Tour *tour, const Level *level, Vec3 goal) {
    Vec3 way = vec3_sub(goal, level->spawn);
    float length = vec3_length(way);
    WidgetId words =
        ui_id("It is %d m from the start, as the crow flies.", (int)scalar_round(length));
    add_stop(tour,
             (Stop){ICON_EYE, "The way", .place = vec3_lerp(level->spawn, goal, 0.5f), -1,
                    scalar_clamp(1.3f * length, 26, 60)},
             words.text);
}

static void plan(Tour *tour, const Level *level) {
    add_stop(tour, (Stop){ICON_WRENCH, "The start", .place = level->spawn, -1}, level->brief);
    ARRAY_EACH (objective, &level->objectives) {
        add_load(tour, &level->layout, objective);
        Stop goal = {objective->fails ? ICON_BAN : ICON_FLAG,
                     objective->fails ? "To avoid" : "The goal", .prop = -1};
        if (goal_tags_place_of(&level->layout, objective, &goal.place)) {
            if (objective->type == OBJECTIVE_CORE_IN_ZONE && !objective->fails &&
                tour->count == 1) {
                add_way(tour, level, goal.place);
            }
            add_stop(tour, goal, objective_label(objective).text);
        }
    }
}

static void destroy(void *state) {
    playing_stop(&((Tour *)state)->playing);
}

static void enter(void *state, Shell *shell) {
    Tour *tour = state;
    const Level *level = &shell->job.level;
    destroy(tour);
    *tour = (Tour){.orbit = level_view_survey(level, level_view_bounds(level))};
    plan(tour, level);
    ChallengeDef def = {level, NULL, shell->profile.catalogue, shell->next_seed};
    Error error;
    if (!playing_start(&tour->playing, &def, &error)) {
        notice_show(&shell->notice, NOTICE_BAD, "%s", error.message);
        shell->next = SCREEN_STUDIO;
    }
}

static Camera fly(Tour *tour, const Ui *ui) {
    const Stop *stop = &tour->stops[tour->at];
    const Playing *playing = &tour->playing;
    Orbit *wanted = &tour->orbit.wanted;
    wanted->target = stop->place;
    if (stop->prop >= 0) {
        int index = course_index(challenge_course(playing->challenge), THING_PROP, stop->prop);
        wanted->target = run_view_pose(playing->view, index, playing_fraction(playing)).position;
    }
    wanted->distance = tour->orbit.side_on  ? 44
                       : stop->distance > 0 ? stop->distance
                       : stop->prop >= 0    ? 11
                                            : 18;
    if (ui->reduced_motion) {
        tour->orbit.shown = *wanted;
    } else {
        wanted->yaw += DRIFT * ui->seconds;
        orbit_camera_advance(&tour->orbit, PACE * ui->seconds);
    }
    return run_view_clear_camera(playing->view, orbit_camera_view(&tour->orbit), ui->seconds);
}

// Goals have tags of their own.
static void tag_stop(const Tour *tour, Ui *ui, const Camera *camera) {
    const Stop *stop = &tour->stops[tour->at];
    Tag tag = {stop->icon, stop->heading, .points_down = true};
    Vec2 at, size = ui_tag_size(ui, &tag);
    Vec3 above = vec3_add(tour->orbit.wanted.target, vec3(0, tour->at > 0 ? 1 : 0, 0));
    if (stop->icon != ICON_FLAG && stop->icon != ICON_BAN && stop->icon != ICON_EYE &&
        camera_project(camera, ui->area, above, &at)) {
        ui_tag(ui, (Rect){at.x - size.x / 2, at.y - size.y - 6, size.x, size.y}, &tag);
    }
}

// True if the player asked for the next stop.
static bool draw_card(const Tour *tour, Shell *shell, const RuleNotes *notes) {
    Ui *ui = &shell->ui;
    const Stop *stop = &tour->stops[tour->at];
    float height = 80 + RULE_ROW * (float)notes->count +
                   ui_paragraph_height(ui, CARD_WIDTH - 40, stop->words, TEXT_LEAD());
    Rect card = {(ui->area.width - CARD_WIDTH) / 2, ui->area.height - 24 - height, CARD_WIDTH,
                 height};
    shell->notice_bottom = card.y - 12;
    ui_panel(ui, card, PANEL_LIGHT);
    Rect rest = rect_inset(card, 20, 16), row = cut_top(&rest, SIZE_BUTTON);
    cut_top(&rest, 8);
    Button next = {"tour.next", tour->at + 1 < tour->count ? "Next" : "Build",
                   .icon_after = ICON_NEXT, .look = BUTTON_CHOSEN, .text = TEXT_BUTTON()};
    bool goes_on = ui_button(ui, cut_right(&row, 110), &next);
    cut_right(&row, 8);
    if (ui_button(ui, cut_right(&row, 110),
                  &(Button){"tour.skip", "Skip", .key = "Esc", .text = TEXT_BUTTON()})) {
        shell->next = SCREEN_STUDIO;
    }
    ui_icon_left(ui, &row, stop->icon, 24, COLOUR_INK, 10);
    ui_text_left(ui, &row, stop->heading, TEXT_HEADING(), 12);
    ui_text(ui, row, ui_id("%d / %d", tour->at + 1, tour->count).text,
            TEXT_VALUE(.colour = COLOUR_MUTED));
    ui_paragraph(ui, &rest, stop->words, TEXT_LEAD());
    cut_top(&rest, 4);
    for (int i = 0; i < notes->count; i++) {
        row = cut_top(&rest, RULE_ROW);
        ui_chip_left(ui, &row, &(Chip){notes->items[i].label, ICON_BAN, COLOUR_BAN, COLOUR_WHITE},
                     8);
        ui_text(ui, row, notes->items[i].meaning, TEXT_BODY());
    }
    ui_navigate(ui, next.id);
    return goes_on;
}

static void pass(void *state, Shell *shell) {
    Tour *tour = state;
    Ui *ui = &shell->ui;
    playing_advance(&tour->playing, NULL, ui->seconds);
    Camera camera = fly(tour, ui);
    if (shell->will_be_drawn) {
        run_sound(&shell->synth, tour->playing.challenge, &tour->playing.events, &camera);
        canvas_stage(
            ui->canvas, ui->area,
            scene_run(shell->scene, tour->playing.view, camera, playing_fraction(&tour->playing)));
    }
    tag_stop(tour, ui, &camera);
    goal_tags_draw(tour->playing.challenge, ui, &camera, false);
    if (chrome_crumb(shell, "To the studio") || ui_key(ui, KEY_ESCAPE) ||
        shell_hotkey(shell, HOTKEY_TEST)) {
        shell->next = SCREEN_STUDIO;
    }
    Rect corner = chrome_top_bar(ui);
    help_button(shell, rect_centred(cut_right(&corner, SIZE_BUTTON), SIZE_BUTTON, SIZE_BUTTON),
                BUTTON_WELL);
    RuleNotes notes = tour->at == 0 ? rules_notes(&shell->job.level) : (RuleNotes){0};
    tour->seconds += shell->helping ? 0 : ui->seconds;
    float reading = (float)strlen(tour->stops[tour->at].words) / LETTERS_A_SECOND;
    if (!draw_card(tour, shell, &notes) &&
        tour->seconds < scalar_max(SECONDS_A_STOP, reading) + SECONDS_A_RULE * (float)notes.count) {
        return;
    }
    tour->seconds = 0;
    if (tour->at + 1 < tour->count) {
        tour->at++;
    } else {
        shell->next = SCREEN_STUDIO;
    }
}

static const HelpLine help_lines[] = {
    {"The tour"},
    {"Go on to the next stop", HELP_KEYS(HOTKEY_CHOOSE)},
    {"Skip to the studio", HELP_KEYS(HOTKEY_TEST, HOTKEY_BACK)},
};

static const Help help = {
    "Tour",
    "A look round before you build: the start with any special rules, what has to move, and where "
    "it has to go. To see it again, choose View and then Tour.",
    {HELP_COLUMN(help_lines)}};

const Screen tour_screen = {sizeof(Tour), enter, pass, destroy, .keeps_job = true, .help = &help};
