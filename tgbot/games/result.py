"""How a round ended. It stays true when the table deals again or changes its rules."""

from pydantic import BaseModel

from engine.events import Event
from engine.rules import Scoring
from engine.state import Ending


class HandLeft(BaseModel):
    player: int
    cards: str
    points: int
    score: int = 0
    won: bool = False
    place: int | None = None
    knocked_out: bool = False
    stood_in: bool = False  # a computer played for them


class RoundResult(BaseModel):
    round_number: int
    ending: Ending
    scoring: Scoring
    target: int  # 0 unless the round is part of a match
    sides: list[list[int]] = []  # the players who are partners
    seats: list[int] = []  # the players, in the order in which the events number them
    last_events: list[Event] = []
    hands: list[HandLeft]
    leavers_hand: HandLeft | None = None  # if their leaving ended the round, and it was scored
    totals: dict[int, int]  # by player
    champions: list[int] = []  # once the game is over
    walkover: bool = False
    flipped: bool = False  # the dark side was up
