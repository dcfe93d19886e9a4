#include "app/limits.h"

#include "base/array.h"
#include "base/json.h"
#include "base/text.h"

#define CORE "{'type':'core','cell':[0,0,0]}"
#define COMPUTER(program)                                                                          \
    "{'parts':[" CORE ",{'type':'computer','cell':[0,1,0],'config':{'program':" program
#define END_COMPUTER "}}]}"
#define FLEET(blueprint) "{'vehicles':[{'blueprint':" blueprint "},"
#define FOUR(text) text text text text
#define CAVE "'" FOUR(FOUR(CAVE_ROW)) CAVE_ROW "'"
#define CAVE_ROW FOUR(FOUR("..")) "\\n"
#define LEVEL(list) "{'kind':'level','" list "':["
#define KEPT(count) "only the first " #count " are kept"
#define REPLAY                                                                                     \
    "{'kind':'replay','version':1,'game':'challenge','engine':'1.1','outcome':'won',"              \
    "'hash':'0000000000000000','level':{},"

#define RUN "boltyard run loading-bay --machine past --seconds 0.1"
#define DROP "printf 'drop past\\ndump\\n' | boltyard ui - --data-dir saves --size 640x360"

static const Limit limits[] = {
    {"JSON bytes", (8 << 20) - 12, "{'parts':[]}", " ", "", "larger than 8 MiB",
     .is_unparted = true},
    {"JSON values", 999997, "{'kind':'level','x':[[", "0", "]]}", "more than 1000000 values"},
    {"JSON keys", 49999, "{'parts':[],", "'#':0", "}", "more than 50000 keys"},
    {"JSON depth", 60, "", "[", "", "more than 60 deep", .is_unparted = true},

    {"machine parts", 4000, "{'parts':[", "{'type':'block','cell':[@]}", "]}",
     "most allowed is 4000"},
    {"machine values", 399997, "{'parts':[],'x':[", "0", "]}", "more than 400000 values"},
    {"machine groups", 200, "{'parts':[],'groups':[", "{'id':'g#'}", "]}", "only the first 200"},
    {"graph states", 100, COMPUTER("{'states':["), "{}", "]}" END_COMPUTER, "most allowed is 100,"},
    {"graph nodes", 2000, COMPUTER("{'states':[{'nodes':["), "{'id':'n#','type':'constant'}",
     "]}]}" END_COMPUTER, "most allowed is 2000"},
    {"graph links", 8000, COMPUTER("{'states':[{'links':["), "{}", "]}]}" END_COMPUTER,
     "most allowed is 8000"},
    {"script bytes", 100000, COMPUTER("{'source':'"), "-", "'}" END_COMPUTER, "100000", RUN, true},
    {"pack parts", 40, "{'kind':'pack','parts':[", "{'id':'p#'}", "]}", KEPT(40)},
    {"pack ports", 8, "{'kind':'pack','parts':[{'ports':{'in':[", "{'id':'p#'}", "]}}]}", KEPT(8)},

    {"level pieces", 250, LEVEL("pieces"), "{}", "]}", KEPT(250)},
    {"level props", 60, LEVEL("props"), "{}", "]}", KEPT(60)},
    {"level scenery", 400, LEVEL("scenery"), "{}", "]}", KEPT(400)},
    {"level movers", 32, LEVEL("movers"), "{}", "]}", KEPT(32)},
    {"level doors", 16, LEVEL("doors"), "{}", "]}", KEPT(16)},
    {"level zones", 12, LEVEL("zones"), "{}", "]}", KEPT(12)},
    {"level keep-outs", 12, LEVEL("keepout"), "{}", "]}", KEPT(12)},
    {"level plates", 12, LEVEL("plates"), "{}", "]}", KEPT(12)},
    {"level winds", 12, LEVEL("wind"), "{}", "]}", KEPT(12)},
    {"level hoops", 12, LEVEL("hoops"), "{}", "]}", KEPT(12)},
    {"level stacks", 12, LEVEL("stacks"), "{}", "]}", KEPT(12)},
    {"level shuffles", 12, LEVEL("shuffle"), "[]", "]}", KEPT(12)},
    {"level launchers", 8, LEVEL("launchers"), "{}", "]}", KEPT(8)},
    {"level opponents", 8, LEVEL("opponents"), "{}", "]}", KEPT(8)},
    {"route points", 32, LEVEL("opponents") "{'route':[", "[@]", "]}]}", KEPT(32)},
    {"level objectives", 8, LEVEL("objectives"), "{}", "]}", KEPT(8)},
    {"level triggers", 32, LEVEL("triggers"), "{}", "]}", KEPT(32)},
    {"trigger actions", 8, LEVEL("triggers") "{'actions':[", "{}", "]}]}", KEPT(8)},
    {"terrain rows", 129, "{'terrain':{'heights':[", "[0,0]", "]}}", KEPT(129)},
    {"cave vents", 16, "{'kind':'level','air':{'vents':[", "{}", "]}}", KEPT(16)},
    {"cave pads", 8, "{'kind':'level','air':{'pads':[", "{}", "]}}", KEPT(8)},
    {"pilot bytes", 16000, "{'kind':'level','proof':{'pilot':[", "'---'", "]}}", "64000 bytes"},
    {"recorded changes", 50000, "{'kind':'level','proof':{'recording':[", "[#,'KeyW',0]", "]}}",
     "up to 50000 changes"},
    {"levels in a pack", 60, "{'kind':'level-pack','levels':[", "{}", "]}", KEPT(60)},
    {"level pack bytes", (4 << 20) - 15, "{'levels':[{}]}", " ", "", "at most 4 MiB",
     .is_unparted = true},

    {"world chunks", 8192, "{'chunks':{", "'@':[[1,1]]", "}}", "blocks in 8192 chunks"},
    {"world blocks", 1953, "{'chunks':{", "'@':[[1,4096]]", "}}", "hold 8000000 blocks"},
    {"world runs", 6201, "{'chunks':{", "'@':'" FOUR(FOUR(FOUR("ABBB"))) "Ag8D'", "}}",
     "hold 800000 stretches"},
    {"world machines", 1999, FLEET("{'parts':[" CORE "]}"), "{'like':0}", "]}", "hold 2000"},
    {"world scripts", 99, FLEET(COMPUTER("{'source':''}") END_COMPUTER), "{'like':0}", "]}",
     "100 machines that run a script"},
    {"world bodies", 183, FLEET("{'parts':[" FOUR(FOUR(FOUR(CORE ","))) CORE "]}"), "{'like':0}",
     "]}", "12000 moving bodies"},
    {"world parts", 3029, "{'vehicles':[{'blueprint':{'parts':[{'type':'core','cell':[0,-1,0]},",
     "{'type':'block','cell':[@]}", "]}}" FOUR(FOUR(",{'like':0},{'like':0}")) "]}",
     "100000 parts between them"},
    {"world crates", 2000, "{'kind':'world','crates':[", "{}", "]}", "hold 2000"},
    {"world markers", 256, "{'kind':'world','markers':[", "{'name':'m#'}", "]}", "hold 256"},
    {"world players", 16, "{'kind':'world','players':[", "{}", "]}", KEPT(16)},
    {"world machine bytes", (1 << 20) - 59, "{'vehicles':[{'blueprint':{'parts':[" CORE "],'x':'",
     "-", "'}}]}", "1 MiB", .is_unparted = true},
    {"stray machine bytes", 1005, FLEET("{'parts':[],'x':'" FOUR(FOUR(FOUR(FOUR("----")))) "'}"),
     "{'like':0}", "]}", "1 MiB in all"},

    {"maze size", 1, "{'kind':'maze','size':", "3", "}", "from 2 to 12", .is_unparted = true},
    {"replay packs", 64, REPLAY "'ticks':1,'packs':[", "{}", "]}", "holds 64 at most"},
    {"replay ticks", 5, REPLAY "'ticks':", "9", "}", "one hour at most", .is_unparted = true},
    {"profile entries", 2000, "{'kind':'save','machines':[", "{}", "]}", "hold 2000 things", DROP},

    {"a level's machine", 0, "{'kind':'level','machine':{'parts':[],'x':[", "0", "]}}"},
    {"a cave's machine", 0, "{'kind':'level','air':{'cave':" CAVE "},'machine':{'parts':[],'x':[",
     "0", "]}}"},
    {"a world's machine", 0, "{'vehicles':[{'blueprint':{'parts':[" CORE "],'x':[", "0", "]}}]}"},
    {"a script's kept table", 0, FLEET("{'parts':[" CORE "]}") "{'like':0,'kept':[", "0", "]}]}"},
    {"lines in one pilot", 0, "{'kind':'level','proof':{'pilot':'", "\\n", "'}}",
     .is_unparted = true},
    {"lines in one cave", 0, "{'kind':'level','air':{'cave':'", "\\n", "'}}", .is_unparted = true},
    {"a replay's keys", 0, REPLAY "'ticks':1,'inputs':{'keys':'", "0:+W ", "'}}",
     .is_unparted = true},
    {"what looks like codes", 0, "", "CTP1zBOLT1L", "", .is_unparted = true},
};

const Limit *limit_at(int index) {
    return index < COUNT_OF(limits) ? &limits[index] : NULL;
}

// Returns how many values the JSON reader counts in it.
static int write_piece(Bytes *out, const char *text, int number) {
    int values = 0;
    for (; *text; text++) {
        values += *text == '@' ? 2 : *text == ',' || *text == '[' || *text == '{';
        if (*text == '#') {
            text_append(out, "%d", number);
        } else if (*text == '@') {
            text_append(out, "%d,%d,%d", number % 30, number / 900, number / 30 % 30);
        } else {
            *bytes_extend(out, 1) = (uint8_t)(*text == '\'' ? '"' : *text);
        }
    }
    return values;
}

void limit_write(Bytes *out, const Limit *limit, int count) {
    const int room = 1000; // for the last item and the tail
    int values = write_piece(out, limit->head, 0);
    for (int i = 0;
         count < 0 ? values + room < JSON_VALUE_LIMIT && out->size + room < JSON_SIZE_LIMIT
                   : i < count;
         i++) {
        values += write_piece(out, i && !limit->is_unparted ? "," : "", i);
        values += write_piece(out, limit->item, i);
    }
    write_piece(out, limit->tail, 0);
}
