// Share codes: a document as one word that survives a chat message.
//
// Ours is BOLT, a version digit, a letter for the kind, and then in base 62 a length, the deflated
// JSON and a checksum. The older CTP1 (level), CTPK1 (parts pack) and CTPW1 (world) codes are read
// and written too.
#pragma once

#include "base/document.h"

enum {
    CODE_INFLATED_LIMIT = 4 << 20,       // bytes of JSON in one of ours
    CODE_CTP_INFLATED_LIMIT = 512 << 10, // and in an older one
};

// Whether `text` has what looks like the start of a code anywhere in it.
bool code_is_in(const char *text);
// Reads the first code in `text`, whatever is around it and however it was wrapped or quoted.
// document_parse calls this, and is what to use on a paste.
bool code_read(Document *out, const char *text, Error *error);

// Both append to `out`, and fail only if the document is too large or, for the older format, of a
// kind that it lacks. They write the tree as it is: it is for the caller to leave out of an older
// code what that format cannot hold.
bool code_write(Bytes *out, DocumentKind kind, const Json *root, Error *error);
bool code_write_ctp(Bytes *out, DocumentKind kind, const Json *root, Error *error);
