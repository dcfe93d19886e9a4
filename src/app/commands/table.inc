// The commands, in the order of `boltyard --help`. COMMAND(run) names `run_command`.
COMMAND(levels)
COMMAND(parts)
COMMAND(check)
COMMAND(run)
COMMAND(code)
COMMAND(decode)
COMMAND(shot)
COMMAND(help)
