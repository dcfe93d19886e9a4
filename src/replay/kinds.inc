// The kinds of game that are recorded, rewound, verified and filmed. GAME_KIND(challenge) names
// `challenge_replay_kind` (see replay/kind.h) and `challenge_show_kind` (see scene/show.h).
GAME_KIND(challenge)
GAME_KIND(maze)
