"""An interaction's life: sending it, its one callback, and its webhook token."""

import asyncio
import time

from tests.fake_discord import limits, payloads
from tests.fake_discord.components import SELECTS, assign_ids, walk
from tests.fake_discord.gateway import Gateway
from tests.fake_discord.messages import Messages
from tests.fake_discord.model import (
    ACK_DEADLINE_S,
    TOKEN_LIFETIME_S,
    USER_APP_FOLLOW_UPS,
    Account,
    ApiError,
    Body,
    Callback,
    Channel,
    Flag,
    Interaction,
    Json,
    StoredMessage,
    Trigger,
)
from tests.fake_discord.state import State


class Interactions:
    def __init__(self, state: State, gateway: Gateway, messages: Messages) -> None:
        self._state, self._gateway, self._messages = state, gateway, messages

    async def send(
        self, trigger: Trigger, label: str, user: Account, channel: Channel, source: StoredMessage | None, data: Json
    ) -> Interaction:
        """Deliver an interaction; return at its first valid response or at the deadline."""
        label = f"{user.name}: {label}"
        record = Interaction(self._state.new_id(), trigger, label, user, channel, source, time.monotonic())
        self._state.interactions[record.token], record.picks = record, data.get("component_type") in SELECTS
        payload = payloads.interaction(record, data, self._state.denied.get(channel.id, 0))
        self._gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload)
        deadline = asyncio.get_running_loop().call_later(ACK_DEADLINE_S, self._miss, record)
        await record.settled.wait()
        deadline.cancel()
        return record

    def callback(self, token: str, body: Body) -> Json:
        record = self._state.interactions.get(token)
        if record is None:
            raise ApiError(404, 10062, "Unknown interaction")
        if record.callback:
            self._state.violate("second_response", record.label)
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        latency = time.monotonic() - record.created
        if record.missed or latency > ACK_DEADLINE_S:
            self._miss(record)
            assert record.missed
            record.missed.kind, record.missed.detail = "late_response", f"{record.label} after {latency:.2f} s"
            raise ApiError(404, 10062, "Unknown interaction")
        kind = body.json["type"]
        self._respond(record, kind, Body(body.json.get("data") or {}, body.files))
        record.callback, record.latency = Callback(kind), latency
        record.settled.set()
        return _callback_response(record)

    def follow_up(self, token: str, body: Body) -> StoredMessage:
        record = self._live(token)
        if record.callback is Callback.DEFER and record.original and record.original.data["flags"] & Flag.LOADING:
            # The first follow-up replaces "thinking…" and keeps its audience, whatever it asks for.
            return self._messages.edit(record.original, body)
        record.follow_ups += 1
        if record.channel.installer and record.follow_ups > USER_APP_FOLLOW_UPS:
            self._state.violate("too_many_follow_ups", record.label)
            raise ApiError(400, 40094, "This interaction has hit the maximum number of follow up messages")
        message = self._messages.create(record.channel, body, answering=record)
        if record.original:  # It points at the original, even once that has been deleted.
            reference = {"message_id": str(record.original.id), "channel_id": str(record.channel.id)}
            message.data = message.data | {"message_reference": reference}
        record.followup_ids.add(message.id)
        return message

    def edit(self, token: str, reference: str, body: Body) -> StoredMessage:
        record, message = self._live(token), self.message(token, reference)
        if record.callback in (Callback.DEFER, Callback.DEFER_UPDATE) and not record.edited:
            record.edited = True  # This edit is the deferred answer.
        elif not record.picks:
            self.check_menus(message, body)
        return self._messages.edit(message, body)

    def check_menus(self, message: StoredMessage, body: Body) -> None:
        """An edit that answers no tap closes the message's selects under the finger of whoever has one open."""
        before, after = (
            {each["custom_id"] for each in walk(shown.get("components")) if each["type"] in SELECTS}
            for shown in (message.data, body.json)
        )
        if kept := before & after:
            self._state.violate("select_disturbed", ", ".join(kept))

    def message(self, token: str, reference: str) -> StoredMessage:
        """The message that `reference` (an id or "@original") means under this token."""
        record = self._live(token)
        if record.original and reference in ("@original", str(record.original.id)):
            return self._state.message(record.channel, record.original.id)
        if reference.isdigit() and int(reference) in record.followup_ids:
            return self._state.message(record.channel, reference)
        raise ApiError(404, 10008, "Unknown Message")

    def age_tokens(self, seconds: float) -> None:
        for record in self._state.interactions.values():
            record.created -= seconds

    def _respond(self, record: Interaction, kind: int, body: Body) -> None:
        if record.picks and kind not in (Callback.UPDATE, Callback.DEFER_UPDATE):
            self._state.violate("select_stuck", f"{record.label}: the pick stays on show, and cannot be made again")
        if kind in (Callback.MESSAGE, Callback.DEFER):
            loading = kind == Callback.DEFER
            record.original = self._messages.create(record.channel, body, answering=record, loading=loading)
        elif kind == Callback.UPDATE and record.source:
            record.original = self._messages.edit(self._state.message(record.channel, record.source.id), body)
        elif kind == Callback.DEFER_UPDATE and record.trigger is not Trigger.COMMAND:
            record.original = record.source
        elif kind == Callback.MODAL and record.trigger is not Trigger.MODAL_SUBMIT:
            self._state.refuse_invalid(list(limits.check_modal(body.json)), record.label)
            assign_ids(body.json["components"])
            record.modal = body.json
            if (opened := (record.user.id, body.json["custom_id"])) in self._state.form_ids:
                self._state.violate("form_id_reused", f"{record.label}: a phone shows the form's first contents")
            self._state.form_ids.add(opened)
        else:
            self._state.refuse_invalid([("bad_callback_type", f"type {kind}")], record.label)

    def _miss(self, record: Interaction) -> None:
        if not record.settled.is_set():
            record.missed = self._state.violate("missing_response", record.label)
            record.settled.set()

    def _live(self, token: str) -> Interaction:
        record = self._state.interactions.get(token)
        if record is None or record.callback is None:
            self._state.violate("unacknowledged_token", record.label if record else token)
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.monotonic() - record.created > TOKEN_LIFETIME_S:
            self._state.violate("expired_token", record.label)
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return record


def _callback_response(record: Interaction) -> Json:
    summary: Json = {"id": str(record.id), "type": record.trigger}
    resource: Json = {"type": record.callback}
    if message := record.original:
        summary |= {
            "response_message_id": str(message.id),
            "response_message_loading": record.callback is Callback.DEFER,
            "response_message_ephemeral": message.only_for is not None,
        }
        if record.callback is not Callback.DEFER_UPDATE:
            resource["message"] = message.data
    return {"interaction": summary, "resource": resource}
