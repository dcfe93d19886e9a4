// A note is a Heading, and then for each state that ran: a Section, a Mark for each of its nodes,
// and the numbers that the marks count.

#include "machine/computer_note.h"
#include "machine/running/state.h"

typedef struct {
    int16_t state, next;
    float seconds;
} Heading;

typedef struct {
    int16_t state, node_count, number_count;
} Section;

typedef struct {
    uint8_t fired : 1, output_count : 7; // of those that are in the note
    uint8_t vectors;                     // a bit for each output that takes three numbers
} Mark;

static int number_count(Mark mark, int outputs) {
    return outputs + 2 * __builtin_popcount(mark.vectors & ((1U << outputs) - 1));
}

static float narrow(double value) {
    return (float)(value > 1e38 ? 1e38 : value < -1e38 ? -1e38 : value);
}

static void write_state(const Machine *machine, int state, Bytes *out) {
    const Computer *computer = &machine->computer;
    const Routine *routine = &computer->schedule.routines.items[state];
    Section section = {(int16_t)state, (int16_t)routine->step_of.count};
    size_t start = out->size;
    uint8_t *marks = bytes_extend(out, sizeof section + (size_t)section.node_count * sizeof(Mark)) +
                     sizeof section;
    float numbers[COMPUTER_NOTE_NUMBERS];
    int count = 0;
    for (int node = 0; node < section.node_count; node++) {
        int index = routine->step_of.items[node];
        const Step *step = index < 0 ? NULL : &routine->steps.items[index];
        Mark mark = {computer_fired(machine, state, node), 0, step ? step->vectors : 0};
        if (step && count + number_count(mark, step->output_count) <= COUNT_OF(numbers)) {
            mark.output_count = (uint8_t)step->output_count;
            for (int i = 0; i < step->output_count; i++) {
                const GraphValue *value = &computer->values.items[step->out + i];
                numbers[count++] = narrow(value->x);
                if (mark.vectors >> i & 1) {
                    numbers[count++] = narrow(value->y);
                    numbers[count++] = narrow(value->z);
                }
            }
        }
        memcpy(marks + (size_t)node * sizeof mark, &mark, sizeof mark);
    }
    section.number_count = (int16_t)count;
    memcpy(out->data + start, &section, sizeof section);
    bytes_append(out, numbers, (size_t)count * sizeof *numbers);
}

void computer_note_write(const Machine *machine, Bytes *out) {
    if (!computer_graph(machine)) {
        return;
    }
    ComputerStatus status = computer_status(machine);
    Heading heading = {(int16_t)status.state, (int16_t)status.next, status.seconds};
    bytes_append(out, &heading, sizeof heading);
    const int running[] = {machine->computer.schedule.decider, status.state};
    for (int i = 0; i < COUNT_OF(running); i++) {
        if (computer_fired(machine, running[i], -1)) {
            write_state(machine, running[i], out);
        }
    }
}

ComputerStatus computer_note_status(ByteReader note) {
    Heading heading;
    return bytes_read(&note, &heading, sizeof heading)
               ? (ComputerStatus){heading.state, heading.next, heading.seconds}
               : (ComputerStatus){-1, -1};
}

// Leaves `note` at the state's marks. False if it did not run.
static bool find_section(ByteReader *note, int state, Section *section) {
    bytes_take(note, sizeof(Heading));
    while (bytes_read(note, section, sizeof *section) && section->state != state) {
        bytes_take(note, (size_t)section->node_count * sizeof(Mark) +
                             (size_t)section->number_count * sizeof(float));
    }
    return !note->failed;
}

bool computer_note_fired(ByteReader note, int state, int node) {
    Section section;
    if (!find_section(&note, state, &section) || node >= section.node_count) {
        return false;
    }
    if (node < 0) {
        return true;
    }
    Mark mark;
    bytes_take(&note, (size_t)node * sizeof mark);
    bytes_read(&note, &mark, sizeof mark);
    return mark.fired;
}

bool computer_note_output(ByteReader note, int state, int node, int socket, GraphValue *out) {
    *out = (GraphValue){0};
    Section section;
    if (!find_section(&note, state, &section) || node < 0 || node >= section.node_count) {
        return false;
    }
    const uint8_t *marks = bytes_take(&note, (size_t)section.node_count * sizeof(Mark));
    Mark mark = {0};
    int before = 0;
    for (int i = 0; marks && i <= node; i++) {
        before += number_count(mark, mark.output_count);
        memcpy(&mark, marks + (size_t)i * sizeof mark, sizeof mark);
    }
    if (socket < 0 || socket >= mark.output_count) {
        return false;
    }
    float numbers[3] = {0};
    bytes_take(&note, (size_t)(before + number_count(mark, socket)) * sizeof(float));
    bytes_read(&note, numbers, mark.vectors >> socket & 1 ? sizeof numbers : sizeof *numbers);
    *out = (GraphValue){numbers[0], numbers[1], numbers[2]};
    return !note.failed;
}
