"""`python -m bot.cli` is the same as `threadtop`."""

from bot.cli.main import main

if __name__ == "__main__":
    main(prog_name="threadtop")
