"""The rules of UNO, with no I/O, clock or global randomness.

`play.apply(state, move)` gives a new state and what happened. `view.view(state, seat)` picks out
what one seat may see. Scripts reach the engine through `unotable replay` and
`unotable simulate`; the modules are not a public API.
"""

__all__: list[str] = []
