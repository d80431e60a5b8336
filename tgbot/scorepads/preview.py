"""What is stored of a file that has been read but not yet imported."""

from pydantic import BaseModel

from scorekeeper.sheet import Round


class Preview(BaseModel):
    file_name: str
    if_running: list[Round] | None
    ignored: list[str]
    disagreements: list[dict[str, str | int]]
