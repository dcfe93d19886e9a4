// The studio's two layouts: the full one, and the compact one of a phone or a large UI scale.
#include "screens/studio/studio.h"

static const float DRAWER_WIDTH = 248;

static Places full_places(Rect area, Rect bar) {
    float floor = area.height - 168;
    float tiles = scalar_min(scalar_floor((area.width - 220) / RACK_PITCH), 11);
    float rack = tiles * RACK_PITCH + 44;
    Places places = {.toolbar = {bar.x, 200, 52, 451},
                     .drawer = {80, 200, DRAWER_WIDTH, floor - 200},
                     .budget = cut_right(&bar, SIZE_INSPECTOR),
                     .rack = {(area.width - rack) / 2, area.height - 126, rack, 108},
                     .machines = {area.width - SIZE_MARGIN - 80, area.height - 86, 80, 68}};
    places.inspector = (Rect){places.budget.x, 80, SIZE_INSPECTOR, floor - 80};
    places.clear = (Rect){336, 78, area.width - 2 * 336 + 56, floor - 78};
    return places;
}

static Places compact_places(Rect area, Rect bar, bool has_drawer) {
    const float gap = 8;
    Rect rest = rect_grown(area, -gap);
    cut_top(&rest, bar.height + gap);
    Places places = {.budget = cut_right(&bar, SIZE_INSPECTOR), .rack = cut_bottom(&rest, 80)};
    places.machines = cut_right(&places.rack, 80);
    cut_right(&places.rack, gap);
    cut_bottom(&rest, SIZE_TARGET + gap); // the rack's tabs
    places.toolbar = cut_left(&rest, 84);
    places.toolbar.height = scalar_min(places.toolbar.height, 6 * 42 + 8);
    cut_left(&rest, gap);
    places.drawer = (Rect){rest.x, rest.y, DRAWER_WIDTH, rest.height};
    cut_left(&rest, has_drawer ? DRAWER_WIDTH + gap : 0);
    places.inspector = cut_right(&rest, SIZE_INSPECTOR);
    cut_right(&rest, gap);
    places.clear = rest;
    return places;
}

Places studio_places(const Studio *studio, const Ui *ui) {
    bool has_drawer = studio->drawer != DRAWER_NONE || studio->tool == TOOL_PAINT;
    return ui->compact ? compact_places(ui->area, chrome_top_bar(ui), has_drawer)
                       : full_places(ui->area, chrome_top_bar(ui));
}

Rect studio_tag_place(const Studio *studio, const Ui *ui, Vec2 size, float top) {
    return rect_kept_in((Rect){(ui->area.width - size.x) / 2, top, size.x, size.y},
                        studio->places.clear);
}
