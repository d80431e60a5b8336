"""Seeded rounds reduced to a hash. Only moves, events and what a snapshot has always held count."""

import hashlib
import json
from dataclasses import astuple, replace
from random import Random

from engine import moves, snapshot
from engine.computer.strategies import STRATEGIES, jump_in
from engine.deal import deal, draw_for_dealer
from engine.notation import write_move
from engine.options import conflict
from engine.play import apply
from engine.rules import Stacking
from engine.view import view

FIELDS = "hands seated pile discards turn direction color number owed wild_four drawn called"
FIELDS += " exposed turns dry_turns outcome places could_hold"
FLAGS = "number_sets must_stack challenge must_play_drawn wild_on_draw_card auto_uno seven_o"
FLAGS += " jump_in must_play draw_until_playable action_sets number_finish partners play_on"
WILDS = "blanks reverse_fours wild_sixes reverse_sixes wilds wild_fours"


def mixed(rules, luck):
    flags = {flag: luck.random() < 0.4 for flag in FLAGS.split()}
    wilds = {switch: int(luck.random() * 5) for switch in WILDS.split()}
    rules = replace(rules, **flags, **wilds, stacking=luck.choice(list(Stacking)))
    return replace(rules, partners=False) if conflict(rules) else rules


def next_move(state, levels, luck):
    roll = luck.random()
    if state.exposed is not None and roll < 0.5:
        catcher = state.after(state.exposed)
        if catcher != state.partner(state.exposed):
            return moves.Catch(catcher, state.exposed)
    if roll > 0.95:
        return moves.Timeout(state.turn) if roll < 0.997 else moves.Leave(luck.choice(state.seated))
    for seat in state.seated if state.rules.jump_in else ():
        if jump := jump_in(view(state, seat)):
            return jump
    return STRATEGIES[luck.choice(levels)](view(state, state.turn), luck)


def fingerprint(preset, rounds, levels=tuple(STRATEGIES), mix=False):
    digest = hashlib.sha256()
    for seed in range(rounds):
        luck = Random(seed)
        rules = mixed(preset, luck) if mix else preset
        players = 4 if rules.partners else 2 + seed % 4
        state, events = deal(
            rules, players, draw_for_dealer(rules, players, str(seed))[0], str(seed)
        )
        while not state.outcome:
            move = next_move(state, levels, luck) if state.turns < 150 else moves.TimeUp()
            state, events = apply(state, move)
            saved = snapshot.save(state)
            told = [write_move(move, "ABCDE"), [astuple(event) for event in events]]
            digest.update(json.dumps([told, [saved[key] for key in FIELDS.split()]]).encode())
    return digest.hexdigest()[:16]
