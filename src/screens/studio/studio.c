#include "screens/studio/studio.h"

#include "screens/shell/brief.h"
#include "ui/focus.h"
#include "ui/menu.h"

static void start_afresh(Studio *studio, Shell *shell) {
    const Editor *editor = &shell->job.editor;
    studio->serial = shell->job.serial;
    studio->orbit = orbit_camera_create(cell_box_bounds(blueprint_cells(&editor->blueprint)));
    // A lesson points at faces, so none may lie under a panel.
    studio->orbit.shown.distance = studio->orbit.wanted.distance *=
        shell->glimpse.wanted && editor->blueprint.parts.count > 1 ? 1.3f : 1;
    studio->showing.top = BUILD_AREA.high.y;
    studio->survey.revision = 0;
    memset(studio->folded, 0, sizeof studio->folded);
    studio->hints_shown = 0;
    studio->pop = 0;
    studio->rack.tab = 0;
    studio->rack.search[0] = '\0';
    studio->rack.scroll = (Scroll){0};
    blueprint_destroy(&studio->held);

    const Catalogue *catalogue = shell->profile.catalogue;
    studio->hand = hand_holding(catalogue_find(catalogue, "block"));
    studio->tool = editor->blueprint.parts.count > 1 ? TOOL_SELECT : TOOL_PLACE;
}

static void enter(void *state, Shell *shell) {
    Studio *studio = state;
    shell->job.programming = shell->job.from_list = false;
    studio->dialog = DIALOG_NONE;
    studio->in_panels = false;
    studio->pointing.drag = DRAG_NONE;
    studio->pointing.arrived_at = shell->ui.pointer;
    studio->pointing.seconds_here = 0;
    studio->rack.removing = NULL;
    collection_destroy(&studio->rack.assemblies);
    studio->rack.assemblies =
        collection_of_shelf(&shell->profile, SHELF_ASSEMBLIES, SERIES_MACHINE, &shell->troubles);
}

static void destroy(void *state) {
    Studio *studio = state;

    blueprint_destroy(&studio->held);
    plan_destroy(&studio->pointing.plan);
    survey_destroy(&studio->survey);
    ARRAY_FREE(&studio->marks);
    ARRAY_FREE(&studio->ghosts);
    collection_destroy(&studio->rack.assemblies);
    collection_destroy(&studio->picker.shown);
}

static void ask_about_leaving(Studio *studio, Shell *shell) {
    if (shell->visit || (shell->job.drafting && !shell->job.unsaved)) {
        shell->next = shell->visit ? SCREEN_WORLD : SCREEN_BUILDER;
        return;
    }
    bool in_yard = shell->job.listing == JOB_YARD;
    Answer answer =
        ui_confirm(&shell->ui, in_yard ? "Leave the yard?" : "Leave this challenge?",
                   shell->job.unsaved || shell->storage_refused
                       ? "Your work could not be saved. To keep it, stay and click Not saved."
                       : "Your machine is saved, and will be here when you come back.",
                   "Leave", "Stay");
    if (answer == ANSWER_YES) {
        shell->next = in_yard ? SCREEN_TITLE : shell_job_list(shell);
    }
    studio->dialog = answer == ANSWER_NONE ? DIALOG_LEAVE : DIALOG_NONE;
}

static void draw_dialog(Studio *studio, Shell *shell) {
    switch (studio->dialog) {
    case DIALOG_BRIEF:
        studio->dialog = brief_dialog(shell, &studio->hints_shown) ? DIALOG_NONE : DIALOG_BRIEF;
        break;
    case DIALOG_MACHINES:
        studio_draw_machines(studio, shell);
        break;
    case DIALOG_LEAVE:
        job_save(&shell->job, &shell->profile, NULL);
        ask_about_leaving(studio, shell);
        break;
    case DIALOG_NONE:
        break;
    }
}

static void draw_panels(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    const Places *places = &studio->places;
    if (chrome_crumb(shell, shell->visit          ? "Back to the world"
                            : shell->job.drafting ? "Back to the builder"
                                                  : "Leave")) {
        studio->dialog = DIALOG_LEAVE;
    }
    if (!ui->compact && brief_card(shell)) {
        studio->dialog = DIALOG_BRIEF;
    }
    chrome_modes(shell);
    studio_draw_warnings(studio, shell);
    studio_draw_toolbar(studio, shell);
    studio_draw_drawer(studio, shell, places->drawer);
    studio_draw_budget(studio, shell, places->budget);
    studio_draw_inspector(studio, shell, places->inspector);
    studio_draw_machines_button(studio, shell);
    Rect coach = studio_draw_coach(studio, shell);
    if (shell->will_be_drawn) {
        studio_draw_pointer_tag(studio, shell, coach);
    }
    studio_draw_rack(studio, shell);
    shell->notice_bottom = rect_bottom(places->clear) - 4;
}

// A compact screen's rack covers its lowest quarter, so the machine is shown above the middle.
static Camera camera_for(const Studio *studio, const Ui *ui) {
    Camera camera = orbit_camera_view(&studio->orbit);
    camera.target.y -= ui_fit(ui, 0, 0.05f) * vec3_length(vec3_sub(camera.eye, camera.target));
    return camera;
}

// A gamepad always works the panels. The keyboard does once asked to, until the mouse moves.
static void choose_where_arrows_go(Studio *studio, Shell *shell) {
    Ui *ui = &shell->ui;
    bool by_pad = shell->pad_pressed && ui_peek(ui, EVENT_KEY_DOWN);
    if (by_pad || shell_hotkey(shell, HOTKEY_PANELS)) {
        studio->in_panels = by_pad || !studio->in_panels;
        ui->focus_shown = studio->in_panels;
    }
    studio->in_panels &= ui->focus_shown;
}

static void follow_focus(const Studio *studio, Ui *ui) {
    if (ui_behind_veil(ui)) {
        return;
    }
    if (!studio->in_panels) {
        ui->focus = 0;
        return;
    }
    ui_navigate(ui, "tool.place");
    const Widget *focused = ui_focused(ui);
    if (focused) {
        canvas_box(ui->canvas, rect_grown(focused->visible, SIZE_FOCUS),
                   (BoxStyle){.border = COLOUR_READS_DEEP,
                              .border_width = SIZE_FOCUS,
                              .radius = RADIUS_BUTTON + SIZE_FOCUS});
    }
}

static void pass(void *state, Shell *shell) {
    Studio *studio = state;
    Ui *ui = &shell->ui;
    Editor *editor = &shell->job.editor;
    if (studio->serial != shell->job.serial) {
        start_afresh(studio, shell);
    }
    studio->places = studio_places(studio, ui);
    // All that happens while a button is held down is one step of undo.
    editor_set_gesture(editor, ui->active != 0);
    orbit_camera_advance(&studio->orbit, ui->seconds);
    studio->camera = camera_for(studio, ui);
    studio_follow_pointer(studio, shell);
    choose_where_arrows_go(studio, shell);
    studio_answer_keys(studio, shell);
    survey_update(&studio->survey, shell);

    if (shell->will_be_drawn) {
        studio_draw_machine(studio, shell);
        studio_draw_overlays(studio, shell);
    }
    draw_panels(studio, shell);
    follow_focus(studio, ui);
    bool is_plain = studio->tool == TOOL_PLACE && !studio->held.parts.count && !studio->hand.chosen;
    shell->glimpse.in_hand = is_plain ? studio->hand.type : NULL;
    shell->glimpse.selecting = studio->tool == TOOL_SELECT;
    shell->glimpse.rack_tab = studio->rack.search[0] ? -1 : studio->rack.tab;
    if (shell->marks_wanted || shell->glimpse.wanted) {
        studio_mark_places(studio, shell);
    }
    draw_dialog(studio, shell);
}

const Screen studio_screen = {sizeof(Studio),      enter, pass, destroy, .keeps_job = true,
                              .help = &studio_help};
