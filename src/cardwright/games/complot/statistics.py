"""What `simulate` measures in Complot, besides length and wins by seat."""

from collections import Counter
from collections.abc import Iterator

from cardwright.games.complot.state import ComplotState
from cardwright.rules import statistic

Measures = Iterator[tuple[str, int]]


@statistic("wins-by-hand", "Wins by starting hand", share=True, ranked=True)
def wins_by_hand(state: ComplotState) -> Measures:
    """How often a player who is dealt these two cards wins."""
    for seat, hand in enumerate(state.starting_hands):
        yield " + ".join(hand), seat == state.winner


@statistic("bluffs", "Bluffs", share=True, ranked=True)
def bluffs(state: ComplotState) -> Measures:
    """The share of the claims to each character that are false, to act or to block."""
    for claim, true in state.claims_made:
        yield f"no {claim.card}" if claim.denial else claim.card, not true


@statistic("challenges", "Challenges that succeed", share=True, ranked=True)
def challenges(state: ComplotState) -> Measures:
    """The share of the challenges to each character that expose a lie."""
    denial = False
    for event in state.events:
        if event.kind in ("claim", "block", "deny"):
            denial = event.kind == "deny"
        elif event.kind in ("proved", "exposed"):
            yield f"no {event.card}" if denial else str(event.card), event.kind == "exposed"


@statistic("claims-per-game", "Claims, bluffs and challenges")
def claims_per_game(state: ComplotState) -> Measures:
    """How many a game has."""
    kinds = Counter(event.kind for event in state.events)
    yield "claims", len(state.claims_made)
    yield "bluffs", sum(not true for _, true in state.claims_made)
    yield "challenges", kinds["challenge"]
    yield "bluffs exposed", kinds["exposed"]
    yield "blocks", kinds["block"]


@statistic("actions", "Actions", ranked=True)
def actions(state: ComplotState) -> Measures:
    """How many times each is attempted in a game."""
    attempts = Counter(event.card for event in state.events if event.kind == "act")
    for verb, action in state.holdings.lineup.actions.items():
        yield verb, attempts[action.card]


STATISTICS = (wins_by_hand, bluffs, challenges, claims_per_game, actions)
