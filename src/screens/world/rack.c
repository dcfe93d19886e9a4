// World mode's rack: the pieces, and over them the options of what is in hand.

#include "scene/pictures.h"
#include "scene/world/chunk_mesh.h"
#include "scene/world/world_pictures.h"
#include "screens/world/world_screen.h"

#define RACK_WIDTH 772.0f
#define OPTION 32.0f

void world_take_piece(WorldScreen *screen, Shell *shell, WorldPiece piece) {
    screen->tool = WORLD_TOOL_PLACE;
    screen->piece = piece;
    screen->turns = 0;
    if (piece == PIECE_MACHINE && !shell->visit->held) {
        world_choose_machine(screen, shell);
    }
}

// ---- Options

static void draw_materials(WorldScreen *screen, Ui *ui, Rect *row) {
    for (BlockMaterial material = OF_STONE; material < BLOCK_MATERIALS; material++) {
        const BlockMaterialInfo *info = block_material_info(material);
        char name[16];
        text_clean_id(name, sizeof name, info->name);
        WidgetId id = ui_id("material.%s", name);
        WidgetId hint = ui_id("%s · grip %s", info->name, text_of_float(info->friction).text);
        Rect rect = cut_left(row, OPTION);
        Touch touch = ui_touch(ui, rect, &(WidgetDef){id.text, info->name, hint.text});
        screen->shaping.material = touch.clicked ? material : screen->shaping.material;
        Rect chip = rect_grown(rect, touch.glow - 4);
        canvas_box(ui->canvas, chip,
                   (BoxStyle){block_colour(material), RADIUS_CHIP, .border = COLOUR_SHADOW,
                              .border_width = 1, .stripe_width = 4,
                              .stripe = info->sheen == SHEEN_CLEAR ? 0xffffff70U : 0});
        if (screen->shaping.material == material) {
            ui_outline(ui, rect_grown(chip, 1), RADIUS_CHIP, 2);
        }
    }
    cut_left(row, 8);
}

static bool draw_choice(Ui *ui, Rect *row, Button button, float width) {
    bool clicked = ui_button(ui, cut_left(row, width), &button);
    cut_left(row, 2);
    return clicked;
}

// Returns -1, 0 or 1.
static int draw_stepper(Ui *ui, Rect *row, const char *id, const char *words, float width) {
    WidgetId less = ui_id("%s.less", id), more = ui_id("%s.more", id);
    cut_left(row, 6);
    int step = -ui_button(ui, cut_left(row, OPTION), &(Button){less.text, "−"});
    ui_text(ui, cut_left(row, width), words, TEXT_STRONG(.align = ALIGN_CENTRE));
    return step + ui_button(ui, cut_left(row, OPTION), &(Button){more.text, "+"});
}

static void draw_shaping_options(WorldScreen *screen, Ui *ui, Rect row) {
    Shaping *shaping = &screen->shaping;
    bool places = screen->tool == WORLD_TOOL_PLACE;
    if (screen->tool == WORLD_TOOL_ERASE) {
        ui_text(ui, rect_inset(cut_left(&row, 15 * OPTION + 8), 8, 0),
                "Click anything to erase it, or drag over blocks.",
                TEXT_BODY(.colour = COLOUR_MUTED));
    } else {
        draw_materials(screen, ui, &row);
    }
    Button box = {"drag.box", "Box", "A drag fills the box between its ends",
                  .chosen = !shaping->as_line};
    Button line = {"drag.line", "Line", "A drag goes from cell to cell",
                   .chosen = shaping->as_line};
    shaping->as_line &= !draw_choice(ui, &row, box, 50);
    shaping->as_line |= draw_choice(ui, &row, line, 50);
    if (places && screen->piece == PIECE_RAMP) {
        WidgetId words = ui_id("Slope 1 in %d", BLOCK_QUARTERS / shaping->rise);
        int step = draw_stepper(ui, &row, "slope", words.text, 94);
        shaping->rise = int_clamp(step < 0 ? shaping->rise / 2 : shaping->rise << step, 1, 4);
    } else if (!places || screen->piece == PIECE_BLOCK) {
        WidgetId words = ui_id("%d %s", shaping->depth, places ? "high" : "deep");
        int step = draw_stepper(ui, &row, "depth", words.text, 94);
        shaping->depth = int_clamp(shaping->depth + step, 1, SHAPING_MOST_DEPTH);
    }
}

// To the next of a rising list, either way.
static float stepped(float value, const float *values, int count, int step) {
    int at = 0;
    while (at + 1 < count && values[at] < value) {
        at++;
    }
    return values[int_clamp(at + step, 0, count - 1)];
}

static void draw_crate_options(CrateKind *crate, Ui *ui, Rect row) {
    static const float sizes[] = {0.4f, 0.6f, 0.8f, 1, 1.5f, 2, 3};
    static const float masses[] = {1, 2, 5, 10, 20, 40, 100, 200, 500};
    int step =
        draw_stepper(ui, &row, "size", ui_id("%s m", text_of_float(crate->size).text).text, 64);
    crate->size = stepped(crate->size, sizes, COUNT_OF(sizes), step);
    cut_left(&row, 8);
    step = draw_stepper(ui, &row, "mass", ui_id("%s kg", text_of_float(crate->mass).text).text, 64);
    crate->mass = stepped(crate->mass, masses, COUNT_OF(masses), step);
    cut_left(&row, 8);
    step =
        draw_stepper(ui, &row, "tag", crate->tag ? ui_id("Tag %d", crate->tag).text : "No tag", 64);
    crate->tag = int_clamp(crate->tag + step, 0, LAYOUT_TAG_LIMIT);
    ui_text(ui, rect_inset(row, 12, 0), "Sensors read the tag. You can push 40 kg.",
            TEXT_BODY(.colour = COLOUR_MUTED));
}

static void draw_options(WorldScreen *screen, Shell *shell, Rect row) {
    Ui *ui = &shell->ui;
    const char *words = visit_why_not_build(shell->visit);
    if (words) {
        cut_left(&row, 8);
        ui_icon_left(ui, &row, ICON_LOCK, 16, COLOUR_WARNING_TEXT, 0);
    } else if (screen->tool == WORLD_TOOL_SELECT) {
        words =
            "Click a machine, a crate or a marker. Drag to move about, or pick a piece to build.";
    } else if (screen->tool != WORLD_TOOL_PLACE || screen->piece < PIECE_CRATE) {
        draw_shaping_options(screen, ui, row);
    } else if (screen->piece < PIECE_MARKER) {
        draw_crate_options(&screen->crate, ui, row);
    } else if (screen->piece == PIECE_MARKER) {
        words = "Click to put one down, and name it. A program steers to it by that name.";
    } else {
        const Design *held = shell->visit->held;
        Button choose = {"machine.choose", held ? blueprint_name(&held->blueprint) : "Choose one",
                         "Choose another machine", ICON_GARAGE, ICON_DOWN};
        if (draw_choice(ui, &row, choose, 220)) {
            world_choose_machine(screen, shell);
        }
        words = "Click to stand it there. Drag to point it the way that you want.";
    }
    if (words) {
        ui_text(ui, rect_inset(row, 8, 0), words, TEXT_BODY(.colour = COLOUR_MUTED));
    }
}

// ---- Pieces

static const Picture *picture_of(const WorldScreen *screen, Shell *shell, WorldPiece piece,
                                 int width, int height) {
    static const BlockShape shapes[] = {{BLOCK_LEVEL, 0, 4, 4},
                                        {BLOCK_LEVEL, 0, 2, 2},
                                        {BLOCK_SLOPE, 3, 0, 3},
                                        {BLOCK_BELT, 0, 1, 1}};
    if (piece < PIECE_CRATE) {
        return scene_block_picture(
            shell->scene, block_make(screen->shaping.material, shapes[piece]), width, height);
    }
    if (piece < PIECE_MARKER) {
        CrateKind kind = world_crate_in_hand(screen, piece);
        return scene_crate_picture(shell->scene, &kind, width, height);
    }
    if (piece == PIECE_MARKER) {
        return scene_marker_picture(shell->scene, width, height);
    }
    const Design *held = shell->visit->held;
    return held ? scene_machine_picture(shell->scene, &held->blueprint, width, height)
                : scene_part_picture(shell->scene, catalogue_find(shell->profile.catalogue, "core"),
                                     width, height);
}

static void draw_piece(WorldScreen *screen, Shell *shell, Rect rect, WorldPiece piece) {
    static const WidgetDef pieces[PIECE_COUNT] = {
        {"piece.block", "Block", "A metre cube. While dragging, the wheel sets the height"},
        {"piece.step", "Step", "Half a block, which you can walk up"},
        {"piece.ramp", "Ramp", "Drag from its foot to its top"},
        {"piece.belt", "Belt", "Carries things the way that you drag it"},
        {"piece.crate", "Crate", "A loose box, to push, lift and carry"},
        {"piece.ball", "Ball", "Loose, and it rolls"},
        {"piece.marker", "Marker", "A named place that programs can steer to"},
        {"piece.machine", "Machine", "One of your own, or a ready-made one"},
    };
    Ui *ui = &shell->ui;
    Touch touch = ui_touch(ui, rect, &pieces[piece]);
    bool chosen = screen->tool == WORLD_TOOL_PLACE && screen->piece == piece;
    ui_well(ui, rect,
            chosen ? COLOUR_CHOSEN : colour_mix(COLOUR_WELL, COLOUR_WELL_HOT, touch.glow));
    if (touch.clicked) {
        world_take_piece(screen, shell, piece);
    }
    Rect frame = ui->compact ? rect_inset(cut_left(&rect, 36), 3, 4) : cut_top(&rect, 58);
    frame = ui->compact ? frame : rect_centred(frame, 64, 50);
    if (shell->will_be_drawn) {
        canvas_picture(ui->canvas, frame,
                       picture_of(screen, shell, piece, (int)(frame.width * ui->scale),
                                  (int)(frame.height * ui->scale)),
                       (PictureStyle){0});
    }
    rect.height -= ui_fit(ui, 4, 0);
    ui_text(ui, rect, pieces[piece].label,
            TEXT_SMALL_STRONG(.align = ui->compact ? ALIGN_LEFT : ALIGN_CENTRE));
}

void world_draw_rack(WorldScreen *screen, Shell *shell) {
    Ui *ui = &shell->ui;
    float height = OPTION + 18 + ui_fit(ui, 80, 42);
    screen->rack = (Rect){(ui->area.width - RACK_WIDTH) / 2,
                          ui->area.height - height - ui_fit(ui, 18, 9), RACK_WIDTH, height};
    ui_panel(ui, screen->rack, PANEL_LIGHT);
    Rect rest = rect_grown(screen->rack, -6);
    draw_options(screen, shell, cut_top(&rest, OPTION));
    cut_top(&rest, 6);
    for (int i = 0; i < PIECE_COUNT; i++) {
        draw_piece(screen, shell, rect_column(rest, i, PIECE_COUNT, 4), (WorldPiece)i);
    }
}
