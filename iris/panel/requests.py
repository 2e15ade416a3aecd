"""What a page may send."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, str_max_length=200)


class Seen(Body):
    """How far the page had got when the finger came down."""

    sitting: str
    seen: int = Field(ge=0)


class Tap(Seen):
    intent: str
    slots: dict[str, str | int] = {}


class Typed(Seen):
    text: str


class Talk(Body):
    held: bool


class Choice(Body):
    preference: Literal["voice", "microphone", "speaker"]
    value: str | None


class Guess(Body):
    code: str


async def read[B: Body](request: Request, kind: type[B]) -> B:
    try:
        return kind.model_validate_json(await request.body())
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "The request"
        raise HTTPException(400, f"{place}: {first['msg']}.") from None
    except ClientDisconnect:
        raise HTTPException(400, "The request was cut short.") from None
