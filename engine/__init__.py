"""The rules of UNO, with no clock or global randomness. It reads only the decks in config/.

`play.apply(state, move)` gives a new state and what happened. `view.view(state, seat)` picks out
what one seat may see. Scripts reach the engine through `unotable replay` and
`unotable simulate`; the modules are not a public API.
"""

__all__: list[str] = []
