"""The game's rules text, and its catalogs of translations."""

from games import Translations

_, ngettext, pgettext, noun = Translations(__name__).functions
