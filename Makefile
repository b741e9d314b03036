# Needs only Python 3.11 or later. uv is installed into .uv/, and the project into .venv/.
PYTHON ?= $(shell command -v python3.11 || command -v python3)
UV ?= .uv/bin/uv
RUN := $(UV) run --frozen --all-packages --extra demo
BENCHMARKS ?= drawing playouts referees chess_referee goofspiel dominoes week turn startup scale burst pacing latency disk ladder memory crashes
LONG_TESTS := tests/bot/process tests/render/test_contract.py tests/bot/chat/test_shipped_languages.py \
	tests/bot/chat/test_translatable.py tests/bot/chat/test_whole_games.py tests/bot/tournaments/test_pairing.py \
	tests/bot/chat/commands/playing/test_trying.py tests/bot/demo/test_browser.py $(wildcard tests/games/*/test_translatable.py) \
	tests/bot/tables/actions/test_erasure_damage.py tests/bot/tables/test_damaged_pages.py \
	tests/bot/test_crash_points.py tests/bot/tables/test_six_seats.py tests/bot/chat/test_fortnight.py \
	tests/bot/chat/test_whole_tournaments.py tests/bot/chat/test_ladders.py
# The tests in packages/ run apart, since the bot's see only our four games. The long ones are chosen by name.
TEST_PACKAGES := $(RUN) pytest -n auto --dist worksteal --import-mode importlib packages
LONG_PACKAGE_TESTS := TestPictures or can_be_translated or slow
# A quick part, which uses every library.
LOWEST_TESTS := tests/bot/words tests/bot/store tests/bot/tables/results tests/bot/tournaments/test_standings.py \
	tests/bot/cli/test_settings.py tests/bot/cli/test_translate.py tests/bot/demo/test_page.py tests/bot/chat/transport \
	tests/bot/chat/commands/playing/test_moving.py tests/bot/chat/test_monitoring.py tests/games/records tests/render/kit
# The tests start many processes, each of which would otherwise compile every library again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-long test-postgres test-lowest lint check-wheel bench

run: $(UV)
	$(RUN) --no-dev threadtop

test: $(UV)
	$(RUN) pytest -n auto --dist worksteal $(addprefix --ignore=,$(LONG_TESTS))
	$(TEST_PACKAGES) -k "not ($(LONG_PACKAGE_TESTS))"

test-long: $(UV)
	$(RUN) pytest -n auto --dist worksteal $(LONG_TESTS)
	$(TEST_PACKAGES) -k "$(LONG_PACKAGE_TESTS)"

test-postgres: $(UV)
	$(RUN) pytest -n auto --dist worksteal --database postgres tests/bot

test-lowest: $(UV)
	$(UV) venv --quiet --clear --python $(PYTHON) .venv-lowest
	$(UV) pip install --quiet --python .venv-lowest --resolution lowest-direct --editable ".[demo,metrics,postgres]"
	$(UV) pip install --quiet --python .venv-lowest hypothesis pytest pytest-asyncio pytest-timeout pytest-xdist
	.venv-lowest/bin/pytest -n auto --dist worksteal $(LOWEST_TESTS)

lint: $(UV)
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports

check-wheel: $(UV)
	$(RUN) pytest .ci/check_wheel.py

bench: $(UV)
	@for name in $(BENCHMARKS); do $(RUN) --group bench python -m benchmarks.$$name || exit; done

.uv/bin/uv:
	@test -n "$(PYTHON)" || { echo "Python was not found. Install Python 3.11 or later." >&2; exit 1; }
	@$(PYTHON) -c "import ensurepip" 2>/dev/null || { \
		echo "$(PYTHON) cannot make a virtual environment: it has no ensurepip." >&2; \
		echo "On Debian, Ubuntu or Raspberry Pi OS, run: sudo apt install python3-venv" >&2; \
		echo "Or, if you have uv, add UV=\$$(command -v uv) to this make command." >&2; \
		exit 1; }
	$(PYTHON) -m venv --clear .uv
	.uv/bin/python -m pip install --quiet --disable-pip-version-check uv
