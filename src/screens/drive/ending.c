// The card at the end of a run: the time and the machine that set it, or why the run was lost.
#include "scene/pictures.h"
#include "screens/drive/drive.h"
#include "screens/shell/ending_card.h"
#include "ui/focus.h"
#include "ui/menu.h"

static void draw_result(const Ending *ending, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    const Level *level = &shell->job.level;
    float seconds = seconds_from_ticks(ending->status.clock);
    Medal medal = medal_of_win(level, seconds, ending->status.score);
    if (!ending->unrecorded && !ending->assisted) {
        ending_card_stamp(ui, cut_right(&row, 84), medal);
    }
    WidgetId headline = level->is_scored ? ui_id("%d", ending->status.score)
                                         : ui_id("%s", chrome_stopwatch(seconds).text);
    const char *unit = !level->is_scored         ? (seconds < 60 ? "s" : "")
                       : level->scoring.label[0] ? level->scoring.label
                                                 : "points";
    ending_card_headline(ui, cut_top(&row, 60), headline.text, unit);

    const Record *before = &ending->before;
    bool best = level->is_scored ? ending->status.score > before->score : seconds < before->seconds;
    if (ending->unrecorded) {
        ui_chip_left(ui, &row, &(Chip){ending->unrecorded, ICON_SPARK, COLOUR_CHOSEN, COLOUR_INK},
                     8);
        return;
    }
    if (ending->assisted) {
        ui_chip_left(ui, &row, &(Chip){"Assisted", ICON_REWIND, COLOUR_GHOST_TEXT, COLOUR_WHITE},
                     8);
    }
    if (before->finishes > 0 && best) {
        ui_chip_left(ui, &row, &(Chip){"New best", ICON_SPARK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT},
                     8);
    } else if (before->finishes > 0) {
        WidgetId words = level->is_scored
                             ? ui_id("Best %d", before->score)
                             : ui_id("Best %s", chrome_stopwatch(before->seconds).text);
        ui_chip_left(ui, &row, &(Chip){words.text, ICON_TICK, COLOUR_WELL, COLOUR_INK}, 8);
    }
    if (ending->assisted) {
        ui_text(ui, row, "A medal takes one clean run.", TEXT_BODY(.colour = COLOUR_MUTED));
    } else if (level->is_scored && level->scoring.gold > 0 && medal != MEDAL_GOLD) {
        Medal next = medal == MEDAL_BRONZE ? MEDAL_SILVER : MEDAL_GOLD;
        WidgetId words = ui_id("%s takes %d.", next == MEDAL_GOLD ? "Gold" : "Silver",
                               medal_score(next, level->scoring.gold));
        ui_text(ui, row, words.text, TEXT_BODY(.colour = COLOUR_MUTED));
    } else if (!level->is_scored) {
        WidgetId words = ending_card_prospect(seconds, level->par);
        ui_text(ui, row, words.text, TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

// A chip for each kind of part, as many as there is room for.
static void draw_parts(Ui *ui, Rect rest, const Blueprint *blueprint) {
    Rect row = cut_top(&rest, 26);
    for (int i = 0; i < blueprint->parts.count; i++) {
        const PartType *type = blueprint->parts.items[i].type;
        int first = 0, count = 0;
        while (blueprint->parts.items[first].type != type) {
            first++;
        }
        for (int other = i; other < blueprint->parts.count && first == i; other++) {
            count += blueprint->parts.items[other].type == type;
        }
        if (count == 0) {
            continue;
        }
        WidgetId words = ui_id("%d × %s", count, type->name);
        Chip chip = {words.text, ICON_NONE, COLOUR_WELL, COLOUR_INK};
        if (ui_chip_width(ui, &chip) > row.width && rest.height < 26) {
            ui_text(ui, row, "…", TEXT_STRONG());
            return;
        }
        row = ui_chip_width(ui, &chip) > row.width ? cut_top(&rest, 26) : row;
        ui_chip_left(ui, &row, &chip, 4);
    }
}

static void draw_machine(Shell *shell, Rect rest) {
    Ui *ui = &shell->ui;
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    Rect frame = cut_left(&rest, 176);
    ui_well(ui, frame, COLOUR_WELL);
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       scene_machine_picture(shell->scene, blueprint,
                                             (int)(frame.width * ui->scale),
                                             (int)(frame.height * ui->scale)),
                       (PictureStyle){0});
    }
    cut_left(&rest, 16);
    ui_text(ui, cut_top(&rest, 24), blueprint_name(blueprint), TEXT_NAME());
    WidgetId figures =
        ui_id("%d part%s · %s kg · costs %d", blueprint->parts.count,
              chrome_plural(blueprint->parts.count), chrome_amount(blueprint_mass(blueprint)).text,
              blueprint_cost(blueprint));
    ui_text(ui, cut_top(&rest, 20), figures.text, TEXT_BODY(.colour = COLOUR_MUTED));
    cut_top(&rest, 6);
    draw_parts(ui, rest, blueprint);
}

static void draw_least(Ui *ui, Rect *row, const char *what, int now, int before, bool first) {
    bool beaten = !first && now < before;
    WidgetId words = beaten ? ui_id("%s: %d, was %d", what, now, before)
                            : ui_id("%s: %d", what, first ? now : before);
    Chip chip = beaten ? (Chip){words.text, ICON_SPARK, COLOUR_GOAL_PALE, COLOUR_GOAL_TEXT}
                       : (Chip){words.text, ICON_TICK, COLOUR_WELL, COLOUR_INK};
    ui_chip_left(ui, row, &chip, 8);
}

// The bests that are not about time.
static void draw_thrift(const Ending *ending, Shell *shell, Rect row) {
    const Blueprint *blueprint = &shell->job.editor.blueprint;
    const Record *before = &ending->before;
    if (!ending->unrecorded) {
        bool first = before->finishes == 0;
        draw_least(&shell->ui, &row, "Lowest cost", blueprint_cost(blueprint), before->cost, first);
        draw_least(&shell->ui, &row, "Fewest parts", blueprint->parts.count, before->parts, first);
    }
}

static void offer_to_carry(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    Job *job = &shell->job;
    int next = job->listing + 1;
    const Level *level = &shell->profile.listings.items[next].level;
    const Blueprint *blueprint = &job->editor.blueprint;
    Error words;
    error_set(&words, "Bring %s along? A copy of it stays here.", blueprint_name(blueprint));
    bool welcome = job->fun || job_welcomes(&(Job){.level = *level}, blueprint, &words);

    // A lesson's machine was made for that lesson, so a fresh start is the thing to suggest.
    bool suggested = welcome && !chapter_info(job->level.chapter)->teaches;

    bool closed = false;
    float width = ENDING_CARD_WIDTH - 100; // or it would pass for a band of the card under it
    float height = 148 + ui_paragraph_height(ui, width - 48, words.message, TEXT_LEAD());
    Rect rest = ui_dialog(ui, level->name, vec2(width, height), &closed);
    ui_paragraph(ui, &rest, words.message, TEXT_LEAD(.colour = welcome ? COLOUR_INK : COLOUR_BAN));
    Rect row = cut_bottom(&rest, 42);
    Button leave = {"next.leave", "Go without it", .chosen = !suggested, .text = TEXT_BUTTON()};
    Button carry = {"next.carry", "Bring it along", .chosen = suggested, .disabled = !welcome,
                    .text = TEXT_BUTTON()};
    bool leaves = ui_button(ui, rect_column(row, 0, 2, 8), &leave);
    bool carries = ui_button(ui, rect_column(row, 1, 2, 8), &carry);
    ui_navigate(ui, suggested ? carry.id : leave.id);
    ui_arrived(ui);
    drive->ending.going_on = !closed;
    if (leaves || carries) {
        Blueprint carried = blueprint_copy(blueprint);
        shell_take_on(shell, next);
        if (carries) {
            job_add_design(job, &shell->profile, &carried, &shell->troubles);
        }
        blueprint_destroy(&carried);
    }
}

static void draw_buttons(Drive *drive, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    const Job *job = &shell->job;
    bool won = drive->ending.status.outcome == OUTCOME_WON, once = job->level.rules.no_respawn;
    bool is_air_mail = shell_job_list(shell) == SCREEN_AIR_MAIL;
    bool has_next =
        !job->drafting && won && job->listing != JOB_YARD &&
        job->listing + 1 < shell->profile.listings.count &&
        listing_is_air_mail(&shell->profile.listings.items[job->listing + 1]) == is_air_mail;
    Button studio = {"ending.studio", job->programming ? "Program" : "Studio",
                     .icon = job->programming ? ICON_NODES : ICON_WRENCH, .text = TEXT_BUTTON(),
                     .chosen = !won && once};
    Button again = {"ending.again",
                    won ? "Again" : "Try again",
                    once ? "One go: start again from the studio" : NULL,
                    ICON_RETRY,
                    .text = TEXT_BUTTON(),
                    .chosen = !won && !once,
                    .disabled = once};
    Button onwards = {has_next ? "ending.next" : "ending.challenges",
                      has_next      ? "Next"
                      : is_air_mail ? "Air Mail"
                                    : "Challenges",
                      .icon_after = ICON_NEXT, .text = TEXT_BUTTON(), .chosen = won};
    if (job->drafting) {
        onwards.id = "ending.builder";
        onwards.label = "Builder";
    }
    if (ui_button(ui, rect_column(row, 0, 4, 8), &studio) || shell_hotkey(shell, HOTKEY_TEST)) {
        shell->next = shell_workplace(shell);
    }
    if (ui_key(ui, KEY_ESCAPE)) {
        shell->next = drive_way_out(shell);
    }
    Key rewind = deck_rewind_key(&drive->deck, shell);
    WidgetId hint = ui_id("Scrub through it, plot it or share it. Hold %s to rewind and drive on.",
                          ui_key_label(ui, rewind).text);
    if (ui_button(ui, rect_column(row, 1, 4, 8),
                  &(Button){"ending.study", "Look back", rewind ? hint.text : NULL, ICON_REWIND,
                            .text = TEXT_BUTTON()})) {
        deck_go(&drive->deck, tape_end(drive->deck.show.tape));
        drive->ending.put_aside = true;
    }
    if (ui_button(ui, rect_column(row, 2, 4, 8), &again) || shell_hotkey(shell, HOTKEY_RESPAWN)) {
        drive_respawn(drive, shell);
    }
    bool goes_on = ui_button(ui, rect_column(row, 3, 4, 8), &onwards);
    ui_navigate(ui, won ? onwards.id : once ? studio.id : again.id);
    // A lesson has its own machine, so there is nothing to ask about bringing this one.
    if (goes_on && has_next &&
        chapter_info(shell->profile.listings.items[job->listing + 1].level.chapter)->teaches) {
        shell_open_job(shell, job->listing + 1);
    } else if (goes_on && has_next && job->from_list) {
        shell_take_off(shell, job->listing + 1);
    } else if (goes_on && has_next) {
        drive->ending.going_on = true;
    } else if (goes_on && job->drafting) {
        shell->next = SCREEN_BUILDER;
    } else if (goes_on) {
        shell->next = shell_job_list(shell);
    }
}

void drive_draw_ending(Drive *drive, Shell *shell) {
    Ui *ui = &shell->ui;
    const Ending *ending = &drive->ending;
    TextStyle reason = TEXT_IN(FONT_STRONG, 17, .colour = COLOUR_INK);
    bool won = ending->status.outcome == OUTCOME_WON;
    float height =
        won ? ui_fit(ui, 464, 396)
            : 174 + ui_paragraph_height(ui, ENDING_CARD_WIDTH - 48, ending->status.reason, reason);
    bool has_air = shell->job.level.layout.has_air;
    height += has_air && !won ? SIZE_BUTTON + 8 : 0;
    const char *heading = !won                       ? "Run lost"
                          : ending->status.is_scored ? "Time is up"
                          : has_air                  ? "Delivered!"
                                                     : "Solved!";
    WidgetId aside =
        ui_id("after %s s", chrome_amount(seconds_from_ticks(ending->status.clock)).text);
    Rect rest =
        ending_card_open(ui, height, won, heading, won ? shell->job.level.name : aside.text);
    Rect buttons = cut_bottom(&rest, 44);
    if (won) {
        draw_result(ending, shell, cut_top(&rest, 88));
        ui_rule(ui, &rest, ui_fit(ui, 14, 8));
        draw_machine(shell, cut_top(&rest, ui_fit(ui, 140, 128)));
        cut_top(&rest, 10);
        draw_thrift(ending, shell, cut_top(&rest, SIZE_CHIP));
    } else {
        ui_paragraph(ui, &rest, ending->status.reason, reason);
        cut_top(&rest, 10);
        drive->briefing =
            has_air && ui_button(ui, (Rect){rest.x, rest.y, 92, SIZE_BUTTON},
                                 &(Button){"ending.hints", "Hints", .icon = ICON_BULB});
    }
    draw_buttons(drive, shell, buttons);
    ui_arrived(ui);
    if (ending->going_on) {
        offer_to_carry(drive, shell);
    }
}
