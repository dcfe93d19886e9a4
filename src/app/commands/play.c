#include "app/documents.h"
#include "audio/feed.h"
#include "platform/clock.h"
#include "platform/socket.h"
#include "screens/loop.h"

typedef struct {
    GameLoop *loop;
    Error *error;
    bool failed;
    Speaker *speaker;
    Feed feed;
} Play;

static bool play_frame(void *context, double seconds) {
    Play *play = context;
    if (!loop_frame(play->loop, (float)seconds)) {
        return false;
    }
    if (socket_is_driving_frames()) {
        return true;
    }
    feed_speaker(&play->feed, play->speaker, loop_sound(play->loop), (float)seconds);
    play->failed = !loop_draw(play->loop, play->error);
    return !play->failed;
}

static void dump_screen(void *context, Bytes *out) {
    Json *dump = loop_dump(((Play *)context)->loop);
    json_write(out, dump, JSON_COMPACT);
    json_destroy(dump);
}

static bool play_in(Window *window, const Arguments *arguments, const Document *document,
                    Error *error) {
    Path downloads = folder_for_downloads();
    LoopDef def = {window, arguments->data_folder.text, (uint32_t)clock_unix_milliseconds(),
                   downloads.text, .real_time = true};
    Play play = {loop_create(&def, error), error};
    if (!play.loop) {
        return false;
    }
    const char *operand = arguments_operand(arguments, 0);
    play.failed = operand && !loop_open(play.loop, document, documents_name(operand), error);
    if (!play.failed) {
        play.speaker = speaker_open();
        window_run(window, &(WindowLoop){play_frame, dump_screen, &play});
        speaker_close(play.speaker);
    }
    loop_destroy(play.loop);
    return !play.failed;
}

static ExitStatus play(const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    Document document = {0};
    WindowDef def = {0};
    if (!arguments_size(arguments, "--size", &def.width, &def.height, error) ||
        (operand && !documents_open(&document, operand, error))) {
        return STATUS_BAD_INPUT;
    }
    Window *window = window_open(&def, error);
    bool played = window && play_in(window, arguments, &document, error);
    if (window) {
        window_close(window);
    }
    document_destroy(&document);
    return played ? STATUS_FINE : STATUS_BAD_INPUT;
}

const Command play_command = {
    .name = "play",
    .operands = "[DOC]",
    .summary = "Opens the game, at a document if one is given",
    .details = "The word `play` may be left out.",
    .example = "boltyard rover.json",
    .options = {{"--size", "WxH", "of the window (default 1280x720)"}},
    .run = play,
};
