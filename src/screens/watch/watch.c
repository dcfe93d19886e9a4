// A replay, or a level's proof, to watch and to study. It is verified as it plays.
#include "replay/kinds/challenge.h"
#include "replay/verify.h"
#include "screens/deck/deck.h"
#include "screens/drive/gauges.h"
#include "screens/drive/hud.h"
#include "screens/maze/outing.h"
#include "screens/shell/screening.h"

static const float PANEL_WIDTH = 280;

typedef struct {
    Deck deck;
    Rerun *proof; // while it is being played through
    Replay replay;
    bool is_proof;
    Verifier *verifier;
    const Judgement *judgement; // once there is one
} Watch;

static void destroy(void *state) {
    Watch *watch = state;
    deck_destroy(&watch->deck);
    rerun_destroy(watch->proof);
    verifier_destroy(watch->verifier);
    replay_destroy(&watch->replay);
    *watch = (Watch){0};
}

static void leave(Shell *shell) {
    shell->next = shell->screening ? shell->screening->way_back : SCREEN_TITLE;
}

static void give_up(Shell *shell, const Error *error) {
    notice_show(&shell->notice, NOTICE_BAD, "This cannot be shown: %s", error->message);
    leave(shell);
}

static void begin(Watch *watch, Shell *shell) {
    Show show;
    Error error;
    if (!show_open(&show, &watch->replay, &error)) {
        give_up(shell, &error);
        return;
    }
    watch->deck.chase.mode = (ChaseMode)shell->profile.preferences.camera;
    watch->deck.original = &watch->replay;
    deck_load(&watch->deck, shell, show, DECK_WATCHING);
    watch->verifier = watch->is_proof ? NULL : verifier_create(&watch->replay);
}

static void enter(void *state, Shell *shell) {
    Watch *watch = state;
    const Screening *screening = shell->screening;
    destroy(watch);
    if (!screening) {
        leave(shell);
    } else if (screening->level) {
        Error error;
        watch->is_proof = true;
        watch->proof = rerun_proof(&challenge_replay_kind, screening->level, &error);
        if (!watch->proof) {
            give_up(shell, &error);
        }
    } else {
        watch->replay = replay_copy(&screening->replay);
        begin(watch, shell);
    }
}

static void prepare_proof(Watch *watch, Shell *shell) {
    Ui *ui = &shell->ui;
    canvas_box(ui->canvas, ui->area, (BoxStyle){.fill = COLOUR_INK});
    ui_text(ui, ui->area, "Setting up…",
            TEXT_HEADING(.colour = COLOUR_PANEL, .align = ALIGN_CENTRE));
    if (shell->will_be_drawn && rerun_advance(watch->proof)) {
        Tape *tape = rerun_finish(watch->proof, NULL);
        watch->proof = NULL;
        watch->replay = tape_replay(tape);
        tape_destroy(tape);
        begin(watch, shell);
    }
}

// ---- Racing it

static bool is_same_level(const Level *level, uint64_t key) {
    Json *json = level_write(level);
    bool same = setup_level_key(json) == key;
    json_destroy(json);
    return same;
}

// A level that the player lacks joins their own.
static int listing_for(Shell *shell, const Json *json) {
    Profile *profile = &shell->profile;
    uint64_t key = setup_level_key(json);
    Level level;
    job_read_yard(&level);
    bool is_yard = is_same_level(&level, key);
    level_destroy(&level);
    for (int i = 0; i < profile->listings.count && !is_yard; i++) {
        if (is_same_level(&profile->listings.items[i].level, key)) {
            return i;
        }
    }
    int listing = JOB_YARD;
    Error error;
    if (!is_yard && level_read(&level, json, NULL, NULL)) {
        shell_check_saved(shell, profile_add_level(profile, &level, &listing, &error), &error);
    }
    return listing;
}

static void race(const Watch *watch, Shell *shell) {
    shell->screening->races = true;
    if (watch->replay.setup.kind == &maze_replay_kind) {
        outing_open(shell, watch->replay.setup.level, NULL, NULL);
        return;
    }
    shell_open_job(shell, listing_for(shell, watch->replay.setup.level));
    notice_show(&shell->notice, NOTICE_GOOD,
                "Test a machine here, and the ghost drives beside it.");
}

// ---- What lies over the view

static void draw_title(const Watch *watch, Shell *shell) {
    Ui *ui = &shell->ui;
    const RunFacts *facts = show_facts(&watch->deck.show);
    const char *who = watch->is_proof ? "One way to do it" : facts->machine_name;
    Rect row = chrome_top_bar(ui);
    float name_width = scalar_min(ui_text_width(ui, facts->level_name, TEXT_NAME()) + 12, 300);
    row.width = scalar_min(72 + name_width + ui_text_width(ui, who, TEXT_LEAD()),
                           row.width - PANEL_WIDTH - 12);
    if (chrome_way_back(ui, &row, "Back", NULL)) {
        leave(shell);
    }
    ui_text(ui, cut_left(&row, name_width), facts->level_name, TEXT_NAME());
    ui_text(ui, row, who, TEXT_LEAD(.colour = COLOUR_MUTED));
}

static Chip chip_of(const Watch *watch) {
    if (!watch->judgement) {
        return (Chip){"Checking…", ICON_CLOCK, COLOUR_WELL, COLOUR_INK};
    }
    return watch->judgement->verified
               ? (Chip){"Verified", ICON_TICK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT}
               : (Chip){"Not verified", ICON_WARNING, COLOUR_BAN, COLOUR_WHITE};
}

static void draw_verdict(const Watch *watch, Ui *ui) {
    const RunResult *result = &watch->replay.result;
    const char *reason = watch->judgement ? watch->judgement->reason : "";
    char sentence[REASON_SIZE + 1];
    text_format(sentence, sizeof sentence, "%s.", reason);
    TextStyle small = TEXT_SMALL(.colour = COLOUR_MUTED);
    Rect bar = chrome_top_bar(ui);
    float more = reason[0] ? ui_paragraph_height(ui, PANEL_WIDTH - 28, sentence, small) + 6 : 0;
    Rect panel = {rect_right(bar) - PANEL_WIDTH, bar.y, PANEL_WIDTH,
                  watch->is_proof ? 57 : 94 + more};
    ui_panel(ui, panel, PANEL_LIGHT);
    Rect rest = rect_inset(panel, 14, 8);
    hud_draw_time(ui, cut_top(&rest, 41), deck_clock(&watch->deck));
    if (watch->is_proof) {
        return;
    }
    ui_rule(ui, &rest, 6);
    Rect row = cut_top(&rest, SIZE_CHIP);
    Chip chip = chip_of(watch);
    ui_touch(ui, row, &(WidgetDef){"verdict", chip.text, .role = WIDGET_MARK});
    ui_chip_left(ui, &row, &chip, 6);
    WidgetId claim =
        ui_id("%s%s", outcome_name(result->outcome), watch->replay.assisted ? ", assisted" : "");
    ui_text(ui, row, claim.text, TEXT_SMALL_STRONG(.align = ALIGN_RIGHT));
    cut_top(&rest, 6);
    if (reason[0]) {
        ui_paragraph(ui, &rest, sentence, small);
    }
}

static void pass(void *state, Shell *shell) {
    Watch *watch = state;
    Deck *deck = &watch->deck;
    Ui *ui = &shell->ui;
    if (ui_key(ui, KEY_ESCAPE) && !deck_escape(deck)) {
        leave(shell);
    }
    if (watch->proof) {
        prepare_proof(watch, shell);
    }
    if (!deck->show.view) {
        return;
    }
    if (watch->verifier && shell->will_be_drawn) {
        watch->judgement = verifier_advance(watch->verifier);
    }
    deck_advance(deck, shell);
    deck_draw_view(deck, shell, deck_look(deck, shell));
    bool is_challenge = watch->replay.setup.kind == &challenge_replay_kind;
    if (is_challenge && show_is_exact(&deck->show)) {
        const Challenge *challenge = challenge_of(tape_game(deck->show.tape));
        hud_draw_objectives(challenge, ui, deck->top);
        if (challenge_air(challenge) && !deck->picking) {
            Rect bar = chrome_top_bar(ui);
            gauges_draw_landing_cue(challenge, ui, &deck->camera);
            gauges_draw(challenge, ui,
                        vec2(rect_right(bar), bar.y + (watch->is_proof ? 67.0f : 104)));
        }
    }
    draw_title(watch, shell);
    if (!deck->picking || !ui->compact) {
        draw_verdict(watch, ui);
    }
    Button offer = {"race", "Race it", "Take on this level, with this run as a ghost.", ICON_GHOST};
    if (deck_draw_controls(deck, shell, chrome_top_bar(ui).x, watch->is_proof ? NULL : &offer)) {
        race(watch, shell);
    }
}

const Screen watch_screen = {sizeof(Watch),           enter, pass, destroy, .keeps_job = true,
                             .help = &deck_watch_help};
