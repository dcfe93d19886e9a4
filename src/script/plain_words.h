// Puts Lua's errors into words for someone who has never met Lua.
#pragma once

#include "script/fault.h"

// The names of chunks, which Lua puts in front of a message with the line.
#define PLAIN_WORDS_SCRIPT "script"
#define PLAIN_WORDS_LIBRARY "library"

// Each sets the message, and the line too if Lua's message names one of the player's.
void plain_words_explain(ScriptFault *fault, const char *message);
void plain_words_explain_syntax(ScriptFault *fault, const char *message, const char *source);

void plain_words_out_of_steps(ScriptFault *fault, int steps);
void plain_words_out_of_memory(ScriptFault *fault);
void plain_words_too_long(ScriptFault *fault);
void plain_words_waited_in_tick(ScriptFault *fault);
