// The commands, in the order of `boltyard --help`. COMMAND(run) names `run_command`.
COMMAND(help)
