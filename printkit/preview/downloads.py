"""Gives the files that `printkit build` would write, using the sheets that are drawn already."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from printkit.preview.session import PreviewSession
from printkit.preview.tabs import ShownPack
from printkit.preview.worker_tasks import build_files
from printkit.problems import UsageError
from printkit.processes import Worker


async def files_of(
    session: PreviewSession, choices: Mapping[str, Any], only: Sequence[str]
) -> dict[str, bytes]:
    """It has a tab of its own, so whatever is chosen meanwhile changes nothing."""
    with session.open_tab(choices) as tab:
        pack = tab.pack
        await session.until(lambda: _is_ready(pack, only))
        if only:
            return await _build(session, pack, {**choices, "only": only})
        if not pack.files or (pack.files.done() and pack.files.exception()):
            pack.files = asyncio.create_task(_build(session, pack, choices))
        return await pack.files


def zipped(files: Mapping[str, bytes]) -> bytes:
    output = BytesIO()
    with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return output.getvalue()


def _is_ready(pack: ShownPack, only: Sequence[str]) -> bool:
    """The whole pack, and a cover that lists it, wait for the workers that are drawing it."""
    listing = {shown.sheet.kind for shown in pack.sheets if shown.sheet.lists_contents}
    return not pack.is_loading if only and listing.isdisjoint(only) else pack.is_settled


async def _build(
    session: PreviewSession, pack: ShownPack, choices: Mapping[str, Any]
) -> dict[str, bytes]:
    drawn = {shown.fingerprint: whole for shown in pack.sheets if (whole := shown.whole)}
    job = partial(build_files, session.folder, {**session.given, **choices}, drawn, session.assets)
    is_limited = not pack.last_good or bool(pack.last_good.settings.theme.own_templates)
    worker = Worker()  # A new one has nothing stale cached, and holds up no other download.
    building = asyncio.create_task(worker.call(job, limited=is_limited))
    closing = asyncio.create_task(session.until(lambda: False))
    try:
        await asyncio.wait([building, closing], return_when=asyncio.FIRST_COMPLETED)
        if not building.done():
            raise UsageError("The preview has stopped.")
        return building.result()
    finally:
        building.cancel()
        closing.cancel()
        worker.stop()
