#include "app/arguments.h"
#include "app/ui_script/lines.h"
#include "app/ui_script/step.h"
#include "base/text.h"

// With no puppet, it only checks that every line can be read.
static ExitStatus go_through(ScriptLines *script, Puppet *puppet, Error *error) {
    script->offset = 0;
    script->number = 0;
    for (const char *line = script_lines_next(script); line; line = script_lines_next(script)) {
        Step step;
        ExitStatus status = step_read(&step, line, error) ? STATUS_FINE : STATUS_BAD_INPUT;
        status = status == STATUS_FINE && puppet ? step_take(&step, puppet, error) : status;
        if (status != STATUS_FINE) {
            error_prefix(error, "%s: line %d", script->name, script->number);
            return status;
        }
    }
    return STATUS_FINE;
}

static bool read_file(ScriptLines *script, Error *error) {
    Bytes bytes = {0};
    bool read = file_read(script->name, &bytes, error) &&
                (text_decode(&script->text, bytes.data, bytes.size, error) ||
                 error_prefix(error, "%s", script->name));
    bytes_destroy(&bytes);
    return read && go_through(script, NULL, error) == STATUS_FINE;
}

static ExitStatus perform(ScriptLines *script, const WindowDef *screen, const char *data_folder,
                          Error *error) {
    Puppet puppet = {.window = window_open(screen, error)};
    if (!puppet.window) {
        return STATUS_BAD_INPUT;
    }
    ExitStatus status = STATUS_BAD_INPUT;
    puppet.loop = loop_create(&(LoopDef){puppet.window, data_folder, .seed = 1}, error);
    if (puppet.loop) {
        puppet.pointer = vec2((float)screen->width / 2, (float)screen->height / 2);
        puppet_wait(&puppet, 1);
        status = go_through(script, &puppet, error);
        loop_destroy(puppet.loop);
    }
    window_close(puppet.window);
    return status;
}

static ExitStatus run_script(const Arguments *arguments, Error *error) {
    const char *operand = arguments_operand(arguments, 0);
    bool streams = text_equal(operand, "-");
    ScriptLines script = {streams ? "standard input" : operand, streams};
    WindowDef screen = {1280, 720, .offscreen = true};
    ExitStatus status = STATUS_BAD_INPUT;
    if (arguments_size(arguments, "--size", &screen.width, &screen.height, error) &&
        (streams || read_file(&script, error))) {
        status = perform(&script, &screen, arguments->data_folder.text, error);
    }
    script_lines_destroy(&script);
    return status;
}

const Command ui_command = {
    .name = "ui",
    .operands = "SCRIPT",
    .summary = "Plays the real game off screen, driven by a script",
    .details =
        "A step a line, from a file or -. Time passes only as frames are stepped.\n"
        "  click ID              click-at X Y [right|middle]   move X Y\n"
        "  drag X1 Y1 X2 Y2 [right|middle]                     wheel N\n"
        "  key Ctrl+Z            down KEY       up KEY         pad CONTROL VALUE\n"
        "  tap ID                touch X Y FINGER              lift FINGER\n"
        "  type TEXT             paste TEXT     drop FILE      wait SECONDS\n"
        "  expect TEXT           expect-not TEXT               until TEXT\n"
        "  shot FILE.png         clipboard FILE         dump\n"
        "A widget's ID, as `dump` lists them, may stand for any X Y. The exit status is 1 if\n"
        "a text or a widget is not on the screen.",
    .example = "printf 'click challenges\\ndump\\n' | boltyard ui - --data-dir /tmp/saves",
    .options = {{"--size", "WxH", "of the screen, in pixels (default 1280x720)"}},
    .run = run_script,
};
