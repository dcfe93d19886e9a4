#include "screens/challenges/sections.h"

#include "ui/widgets.h"

static const float GAP = 16, RIM = 8; // the second is room for a card to lift and be outlined

static int section_of(const Listing *listing) {
    bool in_chapter = listing->number > 0 && listing->level.chapter != CHAPTER_NONE;
    return in_chapter ? (int)listing->level.chapter : SECTION_OWN;
}

bool filter_passes(int filter, const Listing *listing) {
    if (filter == FILTER_OWN) {
        return listing->number == 0;
    }
    return !listing_is_air_mail(listing) &&
           (filter == FILTER_ALL || (int)level_skill(&listing->level) == filter - 1);
}

static bool holds_lessons(int section) {
    return chapter_info((Chapter)section)->teaches;
}

static float heading_height(const Ui *ui) {
    return ui_fit(ui, 40, 32);
}

typedef struct {
    int columns;
    float height; // of a card
} Grid;

static Grid grid_of(const Ui *ui, int section, float width) {
    Vec2 least = holds_lessons(section) ? card_lesson_size(ui) : card_size(ui);
    return (Grid){int_max((int)((width + GAP) / (least.x + GAP)), 1), least.y};
}

Sections sections_lay_out(const Shell *shell, int filter, float width) {
    Sections page = {filter, width};
    ARRAY_EACH (listing, &shell->profile.listings) {
        if (filter_passes(filter, listing)) {
            page.sections[section_of(listing)].count++;
            page.sections[section_of(listing)].solved += listing->record.finishes > 0;
        }
    }
    for (int i = 0; i < SECTION_COUNT; i++) {
        Grid grid = grid_of(&shell->ui, i, width);
        int rows = (page.sections[i].count + grid.columns - 1) / grid.columns;
        page.sections[i].top = page.height;
        page.height += rows ? heading_height(&shell->ui) + (float)rows * (grid.height + GAP) : 0;
    }
    page.height += RIM;
    return page;
}

int sections_at(const Sections *sections, float depth) {
    int found = -1;
    for (int i = 0; i < SECTION_COUNT; i++) {
        if (sections->sections[i].count > 0 && (found < 0 || sections->sections[i].top <= depth)) {
            found = i;
        }
    }
    return found;
}

Rect sections_row_of(const Sections *sections, const Shell *shell, int listing) {
    const Listing *listings = shell->profile.listings.items;
    int section = section_of(&listings[listing]), place = 0;
    for (int i = 0; i < listing; i++) {
        place +=
            section_of(&listings[i]) == section && filter_passes(sections->filter, &listings[i]);
    }
    Grid grid = grid_of(&shell->ui, section, sections->width);
    int row = place / grid.columns;
    return (Rect){0, sections->sections[section].top + (float)row * (grid.height + GAP),
                  sections->width, heading_height(&shell->ui) + grid.height};
}

static void draw_heading(Ui *ui, Rect row, int index, const Section *section) {
    const ChapterInfo *info = chapter_info((Chapter)index);
    bool complete = section->solved == section->count;
    cut_bottom(&row, 4);
    ui_text_left(ui, &row, info->title, TEXT_HEADING(), 14);
    ui_text_right(ui, &row, ui_id("%d of %d", section->solved, section->count).text,
                  TEXT_VALUE(.colour = complete ? COLOUR_GOAL_TEXT : COLOUR_INK), 10);
    ui_meter(ui, rect_centred(cut_right(&row, 90), 90, 8),
             (float)section->solved / (float)section->count, COLOUR_GOAL_TEXT, COLOUR_LIP);
    ui_text(ui, row, info->blurb, TEXT_BODY());
}

CardChoice sections_draw(const Sections *sections, Shell *shell, Rect page) {
    Ui *ui = &shell->ui;
    CardChoice choice = {0};
    int placed[SECTION_COUNT] = {0};
    for (int i = 0; i < shell->profile.listings.count; i++) {
        const Listing *listing = &shell->profile.listings.items[i];
        if (!filter_passes(sections->filter, listing)) {
            continue;
        }
        int section = section_of(listing), place = placed[section]++;
        Rect rest = rect_moved(page, 0, sections->sections[section].top);
        Rect heading = cut_top(&rest, heading_height(ui));
        if (place == 0 && ui_in_sight(ui, heading)) {
            draw_heading(ui, heading, section, &sections->sections[section]);
        }
        Grid grid = grid_of(ui, section, sections->width);
        int row = place / grid.columns;
        Rect rect = rect_column(rest, place % grid.columns, grid.columns, GAP);
        rect.y += (float)row * (grid.height + GAP);
        rect.height = grid.height;
        CardAction action =
            (holds_lessons(section) ? card_draw_lesson : card_draw)(shell, rect, listing);
        if (action != CARD_LEFT_ALONE) {
            choice = (CardChoice){i, action};
        }
    }
    return choice;
}
