"""The lights, the button and the service manager, kept in step with the table and its devices."""

import logging

from iris.appliance.faults import Fault
from iris.appliance.service import Service
from iris.dialogue.reply import Line, Reply
from iris.lights.lights import Lights
from iris.table.table import Table

log = logging.getLogger("iris.table")


class Fittings:
    def __init__(self, lights: Lights, service: Service) -> None:
        self._lights, self._service = lights, service
        self._fault: Fault | None = None
        self._ready = False

    def attach(self, table: Table) -> None:
        table.displays.append(self._show)
        table.controls += [self._press, self._watch_devices]

    def _show(self, table: Table) -> None:
        if self._fault:
            self._lights.blink(self._fault)
        else:
            self._lights.show(table.board, table.attention)

    def _press(self, table: Table) -> None:
        if gestures := self._lights.gestures():
            table.press(*gestures)

    def _watch_devices(self, table: Table) -> None:
        problem = table.crew.problem or table.mouth.problem
        fault = (Fault.MICROPHONE if table.crew.problem else Fault.SPEAKER) if problem else None
        if fault and fault is not self._fault:
            self._ready = False
            self._service.status(str(problem))
            log.warning("%s", problem)
            if fault is Fault.MICROPHONE and not table.mouth.problem:
                self._tell(table, fault)
        self._fault = fault
        if table.crew.flowing:
            self._service.audio_flowed()
            if not self._ready and not fault:
                self._become_ready(table)

    def _become_ready(self, table: Table) -> None:
        self._ready = True
        self._service.ready()
        if self._lights.fault:
            self._service.status(self._lights.fault)
            self._tell(table, Fault.LIGHTS)

    def _tell(self, table: Table, fault: Fault) -> None:
        if self._service.is_news(f"fault-{fault}"):
            table.deliver(Reply((Line(fault.sentence),)))
