"""Small games of different kinds, whose whole trees are compared with figures worked out another way."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

from rule_files.rule_games import endings, engine_of, game_with

import cardwright

THREE = "- {title: Low, rank: 1}\n- {title: Middle, rank: 2}\n- {title: High, rank: 4}"


def odds(folder, rules, cards=THREE):
    """The chance of each list of scores between random players, in a game that `check` finds sound."""
    game_with(folder, rules, cards, table="")
    assert cardwright.check(folder) == []
    found = Counter()
    for end, chance in endings(engine_of(folder).start({})):
        found[tuple(end.final_scores())] += chance
    return found


def evenly(outcomes):
    counts = Counter(outcomes)
    return {outcome: Fraction(count, counts.total()) for outcome, count in counts.items()}


def test_an_auction(tmp_path):
    rules = """
        format: 1
        players: 3
        piles:
          lots: {cards: decks.main, shuffled: true}
          block: {visible: all}
          won: {per-player: true, visible: all}
        counters:
          offer: {per-player: true, start: -1}
          purse: {per-player: true, start: me.seat}
        steps:
          - {draw: 1, from: lots, to: block, as: lot}
          - first: players | last
            until: offer >= 0
            turns:
              - choose:
                  bid: {pick: [0, 1, 2, 3], as: n, where: n <= purse, do: [set: {offer: n}]}
              - next: me.previous
          - with: players | sort('offer') | last
            do:
              - {move: lot, to: won}
              - for: other
                in: [me.next, me.previous]
                do: [add: {other.purse: offer, purse: -offer}]
        winner: {most: "purse + won | sum('rank')"}
    """

    def scores(rank, *offers):
        buyer = max(range(3), key=lambda seat: (offers[seat], seat))
        paid = offers[buyer]
        return tuple(seat + 1 + (rank - 2 * paid if seat == buyer else paid) for seat in range(3))

    deals = product((1, 2, 4), range(2), range(3), range(4))
    assert odds(tmp_path, rules) == evenly(scores(*deal) for deal in deals)


def test_a_duel_with_dice_and_effects_that_end_the_turn(tmp_path):
    cards = """
        - {title: Jab, effect: {hit: 1}}
        - {title: Feint, effect: {slip: true, hit: 3}}
        - {title: Flurry, effect: {twice: 2}}
    """
    rules = """
        format: 1
        players: 2
        piles:
          stock: {cards: decks.main, per-player: true, shuffled: true}
          used: {per-player: true, visible: all}
        counters:
          wounds: {per-player: true}
        effects:
          hit: {do: [{with: me.next, do: [add: {wounds: amount}]}]}
          twice: {do: [{repeat: 2, do: [run: {hit: amount}]}]}
          slip:
            do:
              - {roll: 3, as: die}
              - {if: die == 1, then: [{with: players, do: [end: turn]}], else: [add: {wounds: 1}]}
        steps:
          - until: used
            turns:
              - {draw: 1, from: stock, to: used}
              - play: used | first
        winner: {least: wounds}
    """
    blows = [(1, 0)] * 3 + [(4, 0)] * 3 + [(0, 0), (3, 1), (3, 1)]  # dealt and taken
    expected = evenly((one[1] + other[0], other[1] + one[0]) for one, other in product(blows, blows))
    assert odds(tmp_path, rules, cards) == expected


def test_a_patience_of_higher_or_lower(tmp_path):
    rules = """
        format: 1
        players: 1
        piles:
          stock: {cards: decks.main, shuffled: true}
          line: {visible: all}
        counters:
          call: {start: none}
        steps:
          - {draw: 1, from: stock, to: line}
          - while: stock
            do:
              - let: {rises: "(stock | first).rank > line[0].rank"}
              - choose:
                  yes: {do: [set: {call: true}]}
                  no: {do: [set: {call: false}]}
              - {if: call != rises, then: [end: game]}
              - {move: stock | first, to: line}
        winner: {most: "line | map('rank') | sum"}
    """
    runs = product(permutations((1, 2, 4)), (1, 1, 2, 3))
    assert odds(tmp_path, rules) == evenly((sum(order[:length]),) for order, length in runs)


def test_passing_cards_with_a_refill_and_a_player_in_a_counter(tmp_path):
    rules = """
        format: 1
        players: {min: 3, max: 3}
        piles:
          box: {cards: decks.main}
          stock: {refill: box}
          hand: {per-player: true, visible: owner}
        counters:
          holder: {}
        steps:
          - {with: players, do: [{draw: 1, from: stock, to: hand}]}
          - let: {best: "players | map('hand') | sort('rank') | last"}
          - set: {holder: best.owner}
          - with: holder
            do:
              - choose:
                  rest: {if: stock}
                else:
                  - choose:
                      take-from:
                        pick: players
                        as: rival
                        where: rival != me
                        do:
                          - shuffle: rival.hand
                          - {draw: 5, from: rival.hand, to: hand}
                          - {move: best, to: rival.next.hand}
        winner: {most: "hand | sum('rank') + (10 if holder.seat == me.seat else 0)"}
    """

    def scores(deal, step):
        ranks, holder = list(deal), deal.index(4)
        rival = (holder + step) % 3
        ranks[holder], ranks[rival] = ranks[rival] + 10, 0
        ranks[(rival + 1) % 3] += 4
        return tuple(ranks)

    assert odds(tmp_path, rules) == evenly(scores(*each) for each in product(permutations((1, 2, 4)), (1, 2)))
