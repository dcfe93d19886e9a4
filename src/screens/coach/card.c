// The coach's card and its pointer. The card settles wherever it hides least.
#include "base/hash.h"
#include "screens/coach/coach.h"
#include "screens/shell/chrome.h"
#include "screens/shell/fingers.h"

static const float PADDING = 12, SEARCH_STEP = 12;

// ---- Where

static float overlap_of(Rect a, Rect b) {
    Rect shared = rect_overlap(a, b);
    return scalar_max(shared.width, 0) * scalar_max(shared.height, 0);
}

// Something that the card had better not hide, and how much that matters.
typedef struct {
    Rect rect;
    float weight;
} Obstacle;

typedef ARRAY(Obstacle) Obstacles;

static bool is_worth_seeing(const Widget *widget) {
    return text_starts_with(widget->id.text, "node.") ||
           text_starts_with(widget->id.text, "forecast.") ||
           text_starts_with(widget->id.text, "seed.");
}

static Obstacles obstacles_of(const Ui *ui, Rect target) {
    Obstacles obstacles = {0};
    ARRAY_PUSH(
        &obstacles,
        (Obstacle){rect_centred(ui->area, 0.3f * ui->area.width, 0.4f * ui->area.height), 0.05f});
    ARRAY_PUSH(&obstacles, (Obstacle){rect_grown(target, target.width > 0 ? 24 : 0), 50});
    ARRAY_EACH (widget, &ui->widgets) {
        float weight = widget->role == WIDGET_CONTROL   ? 3
                       : widget->role == WIDGET_BLOCKER ? 0.3f
                       : is_worth_seeing(widget)        ? 1
                                                        : 0;
        if (weight > 0 && widget->visible.width > 0 && widget->visible.height > 0 &&
            (widget->enabled || widget->role == WIDGET_BLOCKER)) {
            Rect rect = rect_grown(widget->visible, 8);
            // A lesson's script is short, and the page below it is blank.
            rect.height *= text_equal(widget->id.text, "script") ? 0.4f : 1;
            ARRAY_PUSH(&obstacles, (Obstacle){rect, weight});
        }
    }
    return obstacles;
}

// It gives up once it is past `limit`.
static float cost_of(const Obstacles *obstacles, Rect card, Vec2 home, float limit) {
    float cost = vec2_distance(vec2(rect_centre(card).x, card.y), home);
    for (int i = 0; i < obstacles->count && cost < limit; i++) {
        cost += obstacles->items[i].weight * overlap_of(card, obstacles->items[i].rect);
    }
    return cost;
}

// Changes when the panels or the target do, so that the search is seldom made.
static uint64_t hash_of_scene(const Ui *ui, Vec2 size, Rect target) {
    const float coarse[] = {
        size.x,         size.y,         scalar_round(target.x / 40), scalar_round(target.y / 40),
        ui->area.width, ui->area.height};
    uint64_t hash = hash_bytes(0, coarse, sizeof coarse);
    ARRAY_EACH (widget, &ui->widgets) {
        hash = widget->role == WIDGET_BLOCKER ? hash_mix(hash, (uint64_t)(widget->rect.height / 16))
                                              : hash;
    }
    return hash;
}

// Where the middle of its top edge would be, were nothing in the way. In a run the road ahead is at
// the top of the picture, so there it keeps to the side. On the title it has the sky between the
// logo and the crane, and it keeps below the lines of a script.
static Vec2 home_of(const Shell *shell) {
    Rect area = shell->ui.area;
    if (shell->glimpse.run) {
        return vec2(area.width, 0.4f * area.height);
    }
    if (ui_find(&shell->ui, "script")) {
        return vec2(0.3f * area.width, 0.6f * area.height);
    }
    return vec2(area.width * (shell->screen == SCREEN_TITLE ? ui_fit(&shell->ui, 0.55f, 1) : 0.5f),
                0);
}

// It stays where it is unless somewhere else is clearly better, and never moves under a press.
static Rect settle(Coach *coach, const Shell *shell, Vec2 size, Rect target) {
    const Ui *ui = &shell->ui;
    Rect area = rect_grown(ui->area, -chrome_top_bar(ui).x);
    Rect best = rect_kept_in((Rect){coach->card.x, coach->card.y, size.x, size.y}, area);
    uint64_t scene = hash_of_scene(ui, size, target);
    if (coach->card.width > 0 && (scene == coach->settled_for || ui->active)) {
        return coach->card = best;
    }
    Vec2 home = home_of(shell);
    Obstacles obstacles = obstacles_of(ui, target);
    float least = coach->card.width > 0 ? cost_of(&obstacles, best, home, 1e30f) - 250 : 1e30f;
    for (int row = 0; (float)row * SEARCH_STEP + size.y <= area.height; row++) {
        for (int column = 0; (float)column * SEARCH_STEP + size.x <= area.width; column++) {
            Rect card = {area.x + (float)column * SEARCH_STEP, area.y + (float)row * SEARCH_STEP,
                         size.x, size.y};
            float cost = cost_of(&obstacles, card, home, least);
            best = cost < least ? card : best;
            least = scalar_min(cost, least);
        }
    }
    ARRAY_FREE(&obstacles);
    coach->settled_for = scene;
    return coach->card = best;
}

// ---- The pointer

static void draw_ring(const Coach *coach, Ui *ui, Rect target) {
    bool spot = target.width < 8;
    Rect ring = rect_grown(target, spot ? 13 : 4);
    float radius = spot ? ring.width / 2 : RADIUS_BUTTON + 3;
    float beat = ui->reduced_motion ? 0.3f : coach->seconds - scalar_floor(coach->seconds);
    canvas_box(ui->canvas, rect_grown(ring, 2 + 12 * beat),
               (BoxStyle){.radius = radius + 2 + 12 * beat,
                          .border = colour_faded(COLOUR_READS, 1 - beat),
                          .border_width = 4});
    canvas_box(ui->canvas, rect_grown(ring, 2),
               (BoxStyle){.radius = radius + 2, .border = COLOUR_INK, .border_width = 7});
    canvas_box(ui->canvas, ring,
               (BoxStyle){.radius = radius, .border = COLOUR_READS, .border_width = 3.5f});
}

// From the side that the card is on, with a dotted trail that leads the eye there.
static void draw_arrow(const Coach *coach, Ui *ui, Rect card, Rect target) {
    Rect ring = rect_grown(target, target.width < 8 ? 20 : 10);
    Vec2 from =
        rect_centre(rect_kept_in((Rect){rect_centre(target).x, rect_centre(target).y, 0, 0}, card));
    // It is aimed at the middle: the nearest corner would as well be a neighbour's.
    Vec2 out = vec2_sub(from, rect_centre(ring));
    float rings =
        scalar_max(2 * scalar_abs(out.x) / ring.width, 2 * scalar_abs(out.y) / ring.height);
    Vec2 tip = vec2_add(rect_centre(ring), vec2_scale(out, 1 / scalar_max(rings, 1)));
    Vec2 way = vec2_unit(vec2_sub(tip, from)), across = {-way.y, way.x};
    if (vec2_distance(from, tip) < 36) {
        return;
    }
    tip = vec2_sub(
        tip, vec2_scale(way, ui->reduced_motion ? 2 : 4 + 4 * scalar_sin(2 * PI * coach->seconds)));
    Vec2 tail = vec2_sub(tip, vec2_scale(way, 24));
    ui_touch(ui, rect_between(tip, vec2_add(tip, vec2(1, 1))),
             &(WidgetDef){"coach.arrow", .role = WIDGET_MARK});
    canvas_line(ui->canvas, from, tail, (LineStyle){COLOUR_INK, 7, 0, 13});
    canvas_line(ui->canvas, from, tail, (LineStyle){COLOUR_READS, 4, 0, 13});
    for (int layer = 0; layer < 2; layer++) {
        float rim = layer ? 0 : 3;
        Vec2 base = vec2_sub(tail, vec2_scale(way, rim));
        Vec2 head[] = {vec2_add(tip, vec2_scale(way, 2 * rim)),
                       vec2_add(base, vec2_scale(across, 11 + 1.7f * rim)),
                       vec2_sub(base, vec2_scale(across, 11 + 1.7f * rim))};
        canvas_polygon(ui->canvas, head, 3, layer ? COLOUR_READS : COLOUR_INK);
    }
}

// What is scrolled out of sight is brought into it by giving it the focus: once, when the panels
// have had a moment to find their size.
static Rect find_target(Coach *coach, Ui *ui, const Advice *advice) {
    const float moment = 0.1f;
    const Widget *widget = advice_widget(ui, advice->widget.text);
    if (!text_equal(coach->pointed.text, advice->widget.text)) {
        coach->pointed = advice->widget;
        coach->reveal_at = coach->seconds + moment;
    }
    if (widget && coach->reveal_at > 0 && coach->seconds >= coach->reveal_at) {
        coach->reveal_at = 0;
        if (widget->visible.height < widget->rect.height - 1) {
            ui->focus = widget->key;
            ui->focus_shown = true;
        }
    }
    return widget && widget->visible.width > 0 && widget->visible.height > 0 ? widget->visible
                                                                             : (Rect){0};
}

static void mark_for_scripts(Ui *ui, const Advice *advice, Rect card, Rect target) {
    static const char *const verbs[] = {
        [ASK_WAIT] = "wait",     [ASK_CLICK] = "click",  [ASK_TYPE] = "type",
        [ASK_SEARCH] = "search", [ASK_PRESS] = "press",  [ASK_HOLD] = "hold",
        [ASK_READ] = "click",    [ASK_RESTART] = "click"};
    Bytes label = {0};
    text_append(&label, "%s%s%s", verbs[advice->ask], *advice->text ? " " : "", advice->text);
    for (int i = 0; i < advice->key_count; i++) {
        text_append(&label, " %s", key_code(advice->keys[i]));
    }
    ui_touch(ui, card, &(WidgetDef){"coach.asks", (const char *)label.data, .role = WIDGET_MARK});
    if (target.width > 0) {
        ui_touch(ui, target, &(WidgetDef){"coach.point", advice->widget.text, .role = WIDGET_MARK});
    }
    bytes_destroy(&label);
}

// ---- The card

static CoachAnswer draw_heading(Shell *shell, Rect row, const CoachCard *card) {
    Ui *ui = &shell->ui;
    CoachAnswer answer = CARD_IGNORED;
    Button hush = {"coach.hush",       "Carry on without the coach",
                   .icon = ICON_CROSS, .icon_size = 13,
                   .icon_only = true,  .look = BUTTON_BARE_DARK};
    Button restart = {"coach.restart", "Start the lesson over", .icon = ICON_RETRY,
                      .icon_size = 13, .icon_only = true,       .look = BUTTON_BARE_DARK};
    if (card->step < card->step_count) {
        row.width += 6;
        answer = ui_button(ui, cut_right(&row, row.height), &hush) ? CARD_HUSHED : answer;
        answer = ui_button(ui, cut_right(&row, row.height), &restart) ? CARD_RESTARTED : answer;
    }
    ui_icon_left(ui, &row, ICON_BULB, 18, COLOUR_READS, 6);
    ui_text_left(ui, &row, card->heading, TEXT_BUTTON(.colour = COLOUR_PANEL), 10);
    if (card->step_count > 0 && row.width > 30) {
        ui_meter(ui, rect_centred(row, row.width - 8, 6),
                 (float)card->step / (float)card->step_count, COLOUR_READS, COLOUR_DARK_WELL);
    }
    return answer;
}

static void draw_keys(Shell *shell, Rect row, const Advice *advice) {
    Ui *ui = &shell->ui;
    ui_text_left(ui, &row, advice->words, TEXT_LEAD_STRONG(.colour = COLOUR_READS), 8);
    for (int i = 0; i < advice->key_count; i++) {
        Key key = advice->keys[i];
        ui_keycap_left(ui, &row, ui_key_label(ui, key).text, keys_has(&shell->driver.down, key), 5);
    }
}

CoachAnswer coach_draw_card(Coach *coach, Shell *shell, const CoachCard *card) {
    Ui *ui = &shell->ui;
    const Advice *advice = card->advice;
    TextStyle say =
        ui->compact ? TEXT_BODY(.colour = COLOUR_PANEL) : TEXT_LEAD(.colour = COLOUR_PANEL);
    TextStyle asked = TEXT_LEAD_STRONG(.colour = COLOUR_READS);
    bool keyed = advice->ask == ASK_HOLD || advice->key_count > 0;
    float width = card->step == card->step_count && card->step
                      ? ui_fit(ui, 300, 150)
                      : ui_fit(ui, shell->glimpse.run ? 320 : 420, 290);
    float inner = width - 2 * PADDING, top = ui_target(ui, 26);
    float asking = keyed            ? 32
                   : *advice->words ? 6 + ui_paragraph_height(ui, inner, advice->words, asked)
                                    : 0;
    float height = 6 + top + ui_paragraph_height(ui, inner, card->say, say) + asking +
                   (card->button ? 44.0f : 0) + PADDING;

    Rect target = find_target(coach, ui, advice);
    Rect box = settle(coach, shell, vec2(width, height), target);
    if (target.width > 0) {
        draw_arrow(coach, ui, box, target);
        draw_ring(coach, ui, target);
    }
    for (int i = 0; i < advice->key_count; i++) {
        const Widget *key =
            ui_find(ui, ui_id(FINGER_KEY_PREFIX "%s", key_code(advice->keys[i])).text);
        if (key) {
            draw_ring(coach, ui, key->visible);
        }
    }
    ui_panel(ui, box, PANEL_DARK);
    canvas_box(ui->canvas, box,
               (BoxStyle){.radius = RADIUS_PANEL, .border = COLOUR_READS, .border_width = 2});
    Rect rest = rect_inset(box, PADDING, 6);
    CoachAnswer answer = draw_heading(shell, cut_top(&rest, top), card);
    ui_paragraph(ui, &rest, card->say, say);
    cut_top(&rest, asking > 0 ? 6 : 0);
    if (keyed) {
        draw_keys(shell, cut_top(&rest, 26), advice);
    } else if (asking > 0) {
        ui_paragraph(ui, &rest, advice->words, asked);
    }
    if (card->button) {
        target = (Rect){rest.x, rest.y + 8, rest.width, SIZE_BUTTON};
        Button go = {"coach.go", card->button, .icon_after = ICON_NEXT, .chosen = true,
                     .text = TEXT_BUTTON()};
        answer = ui_button(ui, target, &go) ? CARD_GONE_ON : answer;
    }
    mark_for_scripts(ui, advice, box, target);
    return answer;
}

bool coach_draw_recall(Coach *coach, Shell *shell) {
    Rect rect = settle(coach, shell, vec2(96, SIZE_BUTTON), (Rect){0});
    return ui_button(&shell->ui, rect,
                     &(Button){"coach.recall", "Coach", "Bring the lesson's coach back", ICON_BULB,
                               .look = BUTTON_DARK});
}
