# A script: turns the "name|file" rows of embedded.txt into embedded_files.c, in the rows' order.

file(STRINGS embedded.txt rows ENCODING UTF-8)
set(table "")
foreach(row IN LISTS rows)
    string(REPLACE "|" ";" row "${row}")
    list(GET row 0 name)
    list(GET row 1 path)
    file(SIZE ${path} size)
    file(READ ${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    string(APPEND table "    {\"${name}\", \"${escaped}\", ${size}},\n")
endforeach()

list(LENGTH rows count)
file(WRITE embedded_files.c "#include \"base/embedded.h\"
static const EmbeddedFile files[] = {
${table}};
const EmbeddedFolder embedded_root = {files, ${count}};
")
