// The ways into a shared world that need no typing: a page that its host served, and a link.
#pragma once

#include "profile/known_hosts.h"
#include "screens/shell/shell.h"

// The host that served this page, as the player last joined it. With none, it has no address.
KnownHost invitation_from_home(Shell *shell);
// The title's card for that host, with a name to type and Join. Its id is "join.home".
void invitation_draw(Shell *shell, KnownHost *home);

// Takes what was pasted or dropped, if it is a host's link or the fragment of an owner's.
bool invitation_take(Shell *shell, const char *text);
