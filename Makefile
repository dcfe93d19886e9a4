# Every target installs what it needs first. CMakeLists.txt describes the build itself.

.PHONY: game play host test web install packages windows bench lint format clean

game: ## build/boltyard
	@tools/build native

play: game
	@build/boltyard

host: game web ## serves a shared world; WITH="--world town.json" passes options
	@exec build/boltyard host $(WITH)

test: ## everything, or ONLY=physics, or ONLY=physics/joints
	@tools/test native $(ONLY)

web: ## build/web/ and build/boltyard.js
	@tools/build wasm

bench: ## the tables of docs/benchmarks.md, or ONLY=fleet
	@tools/bench

PREFIX ?= /usr/local
install: ## the game, its site and the libraries, under PREFIX
	@tools/package install "$(PREFIX)"

packages: ## a .deb and a zip of the site, in build/packages/
	@tools/package packages

windows: ## a zip of the game for Windows, likewise
	@tools/package windows

lint: ## everything, or ONLY="src/ui tests/ui/button_test.c"
	@tools/lint $(ONLY)

format: ## likewise
	@tools/lint --format $(ONLY)

clean:
	rm -rf build
