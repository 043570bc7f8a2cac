"""Hold'em engines of fixed styles, each meant to beat the expert. `benches/holdem.py` plays them."""

from . import after_flop, before_flop, crude, regulars, solid
from .spot import Style

STYLES: dict[str, Style] = {
    style.__name__: style
    for style in (
        crude.caller,
        crude.shover,
        crude.lag,
        crude.blind3bet,
        crude.pushfold_anytwo,
        solid.tight_aggressive,
        regulars.regular,
        regulars.learner,
        before_flop.nit,
        before_flop.limp_stab,
        before_flop.squeezer,
        before_flop.big_opener,
        before_flop.push_fold,
        before_flop.min_raiser,
        after_flop.min_bettor,
        after_flop.overbet_value,
        after_flop.overbet_bluff,
        after_flop.sized_by_hand,
        after_flop.check_raiser,
        after_flop.turn_raiser,
        after_flop.floater,
        after_flop.station,
        after_flop.scare_cards,
        after_flop.river_bluffer,
        after_flop.small_leader,
        after_flop.barreller,
    )
}
