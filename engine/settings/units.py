"""The units of settings that are numbers."""

from typing import Annotated

from pydantic import Field

# It is stored and exported as a number, and may be typed with units.
Seconds = Annotated[int, Field(json_schema_extra={"unit": "seconds"})]
