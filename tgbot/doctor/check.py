"""What one line of the doctor's report says."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Check:
    ok: bool
    detail: str
