"""The table of export targets. `--help` reads this module, so it imports nothing of cardwright."""

from typing import NamedTuple

_PRINT_CHECKS = ("outside-safe-area", "low-resolution")
_SHOP_CHECKS = (*_PRINT_CHECKS, "no-such-product")
_WHOLE_GAME = ("boards", "rulebook", "pieces")


class ExportTarget(NamedTuple):
    """One value of `export --to`."""

    help: str
    module: str  # in write/export; its function `export_files` makes the files
    options: tuple[str, ...] = ()  # those that it takes, of `dpi`, `bleed`, `url`, `profile` and `max-ink`
    bleed: str = "0"  # the default, written as for `--bleed`
    least_dpi: int = 10
    parts: tuple[str, ...] = ()  # what it takes beside cards, of `boards`, `rulebook` and `pieces`
    needs_profile: bool = False
    max_ink: float = 300  # the default, in percent
    checks: tuple[str, ...] = ()  # ids from checks/shops.py
    shop: str = ""  # the key in model/shops.py of the card sizes that it must keep to
    # Each card has files of its own, so a few cards can be exported alone, beside the earlier ones.
    card_by_card: bool = False
    # One folder holds the whole game in all its languages. jobs/site.py gathers what the module is given.
    is_site: bool = False
    with_base: bool = False  # it is played from with no box beside it, so an expansion brings its base


TARGETS = {
    "png": ExportTarget(
        "pictures", "pictures", ("dpi", "bleed"), parts=_WHOLE_GAME, checks=_PRINT_CHECKS, card_by_card=True
    ),
    "tts": ExportTarget(
        "Tabletop Simulator",
        "tabletop",
        ("url",),
        parts=("boards", "rulebook"),
        checks=("no-such-shape",),
        with_base=True,
    ),
    "gamecrafter": ExportTarget(
        "The Game Crafter",
        "card_shop",
        least_dpi=300,
        parts=("boards", "rulebook"),
        checks=_SHOP_CHECKS,
        shop="gamecrafter",
    ),
    "mpc": ExportTarget(
        "MakePlayingCards",
        "card_shop",
        ("dpi",),
        least_dpi=300,
        checks=_SHOP_CHECKS,
        shop="mpc",
    ),
    "print-shop": ExportTarget(
        "PDF, one card a page",
        "print_shop",
        ("bleed", "profile", "max-ink"),
        bleed="3",
        parts=_WHOLE_GAME,
        checks=_PRINT_CHECKS,
    ),
    "drivethru": ExportTarget(
        "DriveThruCards",
        "drivethru",
        ("profile",),
        needs_profile=True,
        max_ink=240,
        checks=_SHOP_CHECKS,
        shop="drivethru",
    ),
    "web": ExportTarget("a site for players", "web", parts=_WHOLE_GAME, is_site=True, with_base=True),
}


def targets_taking(option: str) -> list[str]:
    return [name for name, target in TARGETS.items() if option in target.options]
