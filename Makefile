# Every target installs what it needs first. CMakeLists.txt describes the build itself.

.PHONY: game play test web bench lint format clean

game: ## build/boltyard
	@tools/build native

play: game
	@build/boltyard

test: ## everything, or ONLY=physics, or ONLY=physics/joints
	@tools/test native $(ONLY)

web: ## build/web/ and build/boltyard.js
	@tools/build wasm

bench: ## the tables of docs/benchmarks.md, or ONLY=fleet
	@tools/bench

lint: ## everything, or ONLY="src/ui tests/ui/button_test.c"
	@tools/lint $(ONLY)

format: ## likewise
	@tools/lint --format $(ONLY)

clean:
	rm -rf build
