#include "screens/coach/coach.h"

#include "platform/socket.h"
static Adviser *const advisers[STEP_KIND_COUNT] = {
    [STEP_PLACE] = advise_placing, [STEP_BIND] = advise_binding,  [STEP_SET] = advise_setting,
    [STEP_NODE] = advise_node,     [STEP_LINK] = advise_link,     [STEP_VALUE] = advise_value,
    [STEP_STATE] = advise_state,   [STEP_SCRIPT] = advise_script, [STEP_STEER] = advise_steering,
    [STEP_FLY] = advise_flying,    [STEP_WORK] = advise_working,  [STEP_WATCH] = advise_watching,
};

void coach_destroy(Coach *coach) {
    lesson_destroy(&coach->lesson);
    *coach = (Coach){0};
}

void coach_prepare(Coach *coach, Shell *shell) {
    const Job *job = &shell->job;
    if (coach->job_serial != job->serial || (coach->teaching && !job->is_open)) {
        coach_destroy(coach);
        coach->job_serial = job->serial;
        coach->teaching = job->is_open && job->listing != JOB_YARD &&
                          shell->profile.listings.items[job->listing].number > 0 &&
                          lesson_load(&coach->lesson, &job->level, shell->profile.catalogue, NULL);
    }
    shell->glimpse = (Glimpse){.wanted = coach->teaching && !coach->hushed,
                               .sought_node = shell->ui.active ? 0 : coach->sought_node};
    coach->sought_node = 0;
}

// ---- Before any lesson

static void invite(Coach *coach, Shell *shell) {
    const Profile *profile = &shell->profile;
    bool is_new = profile->listings.count > 0 &&
                  chapter_info(profile->listings.items[0].level.chapter)->teaches;
    ARRAY_EACH (listing, &profile->listings) {
        is_new = is_new && listing->record.finishes == 0;
    }
    // Whoever opens a host's page has come to join it.
    if (!is_new || shell->ui.veils > 0 || socket_home_address().text[0]) {
        return;
    }
    CoachCard card = {"New here?",
                      "The first lesson shows you where to click. In two minutes you will be "
                      "driving a machine that you built.",
                      .advice = &(Advice){ASK_READ}, .button = "Start the first lesson"};
    if (coach_draw_card(coach, shell, &card) == CARD_GONE_ON) {
        shell_open_job(shell, 0);
    }
}

// ---- In one

// These steps leave no trace on the machine, so the coach has to remember them.
static bool has_been_seen(Coach *coach, Advising *advising, int index) {
    const LessonStep *step = advising->step;
    const Ui *ui = &advising->shell->ui;
    ScreenId screen = text_equal(step->on, "program") ? SCREEN_PROGRAM : SCREEN_STUDIO;
    bool shown = advice_widget(ui, step->text);
    bool opened =
        *step->text ? shown != step->back : ui->clicked && ui->hot == ui_key_of(step->point);
    coach->read |= (uint32_t)(step->kind == STEP_OPEN && opened) << index;
    if (coach->read >> index & 1) {
        return true;
    }
    if (advising->shell->screen != screen) {
        return advise_going(advising, screen);
    }
    const Widget *button = advice_widget(ui, step->point);
    return step->kind == STEP_READ ? advise(advising, ASK_READ, step->point, "%s", "")
                                   : advise(advising, ASK_CLICK, step->point, "Click %s.",
                                            button ? button->label : "it");
}

// Returns the first step that is not done, with the advice for it.
static int find_step(Coach *coach, Advising *advising) {
    const Lesson *lesson = &coach->lesson;
    const Challenge *run = advising->shell->glimpse.run;
    bool sound = advise_mending(advising);
    Advice mending = advising->advice;
    int index = 0;
    for (; index < lesson->steps.count; index++) {
        advising->step = &lesson->steps.items[index];
        advising->advice = (Advice){0};
        StepKindId kind = advising->step->kind;
        if (!sound && kind > STEP_PLACE) {
            break; // the rest count on the machine being the lesson's
        }
        if (kind >= STEP_STEER && !run) {
            advise_going(advising, SCREEN_DRIVE);
            break;
        }
        // One who has already set off needs no more to read.
        bool passed = kind >= STEP_STEER ? index < coach->run_step : kind <= STEP_OPEN && run;
        if (!passed && !(kind <= STEP_OPEN ? has_been_seen(coach, advising, index)
                                           : advisers[kind](advising))) {
            break;
        }
        coach->run_step =
            kind >= STEP_STEER ? int_max(coach->run_step, index + 1) : coach->run_step;
    }
    advising->advice = sound ? advising->advice : mending;
    return int_min(index, lesson->steps.count - 1);
}

// What the run has done is forgotten when it starts again or is wound back.
static GameStatus follow_run(Coach *coach, const Shell *shell) {
    GameStatus status =
        shell->glimpse.run ? game_status(challenge_game(shell->glimpse.run)) : (GameStatus){0};
    coach->run_step = status.clock < coach->clock || !shell->glimpse.run ? 0 : coach->run_step;
    coach->clock = status.clock;
    return status;
}

static void teach(Coach *coach, Shell *shell) {
    const Lesson *lesson = &coach->lesson;
    GameStatus status = follow_run(coach, shell);
    Advising advising = {shell, lesson};
    int index = find_step(coach, &advising);
    CoachCard card = {shell->job.level.name, lesson->steps.items[index].say, index,
                      lesson->steps.count, &advising.advice};
    if (status.outcome == OUTCOME_WON) {
        card.step = lesson->steps.count;
        card.say = lesson->farewell;
        advise(&advising, ASK_CLICK, "ending.next", "%s", "");
    } else if (status.outcome != OUTCOME_UNFINISHED &&
               lesson->steps.items[index].kind >= STEP_STEER) {
        card.say = "Nothing is lost: the machine is as you built it.";
        advise(&advising, ASK_CLICK, "ending.again", "Have another go.");
    } else if (status.outcome != OUTCOME_UNFINISHED) {
        advise(&advising, ASK_CLICK, "ending.studio", "The machine is not ready yet.");
    }
    coach->sought_node = advising.advice.node;
    const Widget *target = advice_widget(&shell->ui, advising.advice.widget.text);
    bool ended = status.outcome != OUTCOME_UNFINISHED;
    if ((shell->ui.veils > 0 || ended) && !(target && target->enabled)) {
        return; // under a dialog of the player's own opening, it waits out of sight
    }
    if (index > coach->shown_step && !ended) {
        synth_cue(&shell->synth, CUE_APPEAR);
    }
    coach->shown_step = index;
    Ask ask = advising.advice.ask;
    card.button = ask == ASK_READ ? "Got it" : ask == ASK_RESTART ? "Start over" : NULL;
    CoachAnswer answer = coach_draw_card(coach, shell, &card);
    if (answer == CARD_RESTARTED || (answer == CARD_GONE_ON && ask == ASK_RESTART)) {
        job_add_design(&shell->job, &shell->profile, NULL, &shell->troubles);
        shell->next = SCREEN_STUDIO;
    } else if (answer == CARD_GONE_ON) {
        coach->read |= 1U << index;
    }
    coach->hushed = answer == CARD_HUSHED;
}

void coach_pass(Coach *coach, Shell *shell) {
    ScreenId screen = shell->screen;
    coach->seconds += shell->ui.seconds;
    if (screen == SCREEN_TITLE) {
        invite(coach, shell);
    }
    if (!coach->teaching || coach->job_serial != shell->job.serial || !shell->job.is_open ||
        (screen != SCREEN_STUDIO && screen != SCREEN_PROGRAM && screen != SCREEN_VIEW &&
         !shell->glimpse.run)) {
        return;
    }
    if (!coach->hushed) {
        teach(coach, shell);
    } else if (shell->ui.veils == 0 && coach_draw_recall(coach, shell)) {
        coach->hushed = false;
    }
}
