"""A pool's table of points: finding its members, importing it, linking names, and taking it back."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from bot.competitions.state import IMPORT_CHANGED
from bot.competitions.working_copy import WorkingCopy
from bot.feeds.names.spelling import fold
from bot.hosting import RefusalError
from bot.store.competitions import imports
from bot.store.competitions.imports import Import, ImportedName, ImportKind
from bot.store.members import Member
from rules.game import Json


def with_earlier_links(names: Sequence[ImportedName], earlier: Sequence[ImportedName]) -> list[ImportedName]:
    """A name that was in the last table stays linked as it was there."""
    return with_members(names, [(one.name, one.member) for one in earlier if one.member])


def with_members(names: Sequence[ImportedName], called: Sequence[tuple[str, Member]]) -> list[ImportedName]:
    """Link each name to a member, where each fits only the other: first as written, then loosely."""
    linked = list(names)
    spellings: tuple[Callable[[str], str], ...] = (str, fold)
    for spell in spellings:
        members: dict[str, dict[int, Member]] = defaultdict(dict)
        for name, member in called:
            members[spell(name)][member.id] = member
        taken = {one.member.id for one in linked if one.member}
        claims: dict[Member, list[int]] = defaultdict(list)
        for index, one in enumerate(linked):
            if not one.member and (key := spell(one.name)) and len(members[key]) == 1:
                claims[next(iter(members[key].values()))].append(index)
        for member, (index, *others) in claims.items():
            if not others and member.id not in taken:
                linked[index] = linked[index]._replace(member=member)
                taken.add(member.id)
    return linked


async def import_table(rows: WorkingCopy, manager: Member, import_id: int) -> None:
    """Give the points of a previewed table, in place of those of the table before it."""
    rows.require_running()
    read, competition_id = rows.database.read, rows.competition.id
    preview = await read(imports.by_id, competition_id, import_id)
    if preview is None or preview.imported_at is not None:
        raise RefusalError("import-gone")
    earlier = await read(imports.imported, competition_id, ImportKind.TABLE)
    before, after = await _names_of(rows, earlier[:1]), await _names_of(rows, [preview])
    # What the preview said about the file is not kept: it may quote a name.
    rows.step.write(imports.mark_imported, competition_id, preview._replace(imported_at=rows.now, data={}))
    _tell(rows, manager, before, after, {"how": "replaced" if earlier else "table", "count": len(after)})


async def take_back(rows: WorkingCopy, manager: Member, import_id: int) -> None:
    """The table that it replaced counts again. A competition that has ended keeps its table."""
    rows.require_running()
    tables = await _tables_from(rows, import_id)
    before, after = await _names_of(rows, tables[:1]), await _names_of(rows, tables[1:2])
    rows.step.write(imports.remove, import_id)
    _tell(rows, manager, before, after, {"how": "restored" if tables[1:] else "table-taken-back"})


async def link(
    rows: WorkingCopy, manager: Member, table: Import, name_id: int, member: Member | None
) -> None:
    """Give a name's points to a member, or with None to nobody."""
    step, names = rows.step, await _names_of(rows, [table])
    name = next((one for one in names if one.id == name_id), None)
    if name is None:
        raise RefusalError("import-gone")
    if (member and member.id) == (name.member and name.member.id):
        return
    if member and any(one.member and one.member.id == member.id for one in names):
        raise RefusalError("import-linked-already", member=member)
    tables = await rows.database.read(imports.imported, rows.competition.id, ImportKind.TABLE)
    counts = [one.id for one in tables[:1]] == [table.id]
    # The link still holds if this table is taken back.
    for one in tables if counts else [table]:
        step.write(imports.link, one.id, name.name, member)
    if counts:
        to, away_from = (one and step.sign(one) for one in (member, name.member))
        how = "unlinked" if not to else "relinked" if away_from else "linked"
        told = {"how": how, "to": to, "from": away_from, "points": name.points}
        _tell(rows, manager, [name], [name._replace(member=member)], told)


async def erase_name(rows: WorkingCopy, manager: Member, table: Import, name_id: int) -> None:
    """Erase a name that is linked to nobody, with its points. /forget-me cannot know whose it is."""
    name = next((one for one in await _names_of(rows, [table]) if one.id == name_id), None)
    if name is None or name.member:
        raise RefusalError("import-gone")
    latest = (await rows.database.read(imports.imported, rows.competition.id, ImportKind.TABLE))[:1]
    rows.step.write(imports.erase_name, rows.competition.id, name.name)
    if counted := [one for one in await _names_of(rows, latest) if one.name == name.name]:
        _tell(rows, manager, counted, [], {"how": "name-removed", "points": counted[0].points})


async def _tables_from(rows: WorkingCopy, import_id: int) -> list[Import]:
    """The imported tables, the latest first. Refuses unless the latest is this one."""
    tables = await rows.database.read(imports.imported, rows.competition.id, ImportKind.TABLE)
    if not tables or tables[0].id != import_id:
        raise RefusalError("import-gone")
    return tables


async def _names_of(rows: WorkingCopy, tables: Iterable[Import]) -> list[ImportedName]:
    return [name for table in tables for name in await rows.database.read(imports.names_in, table.id)]


def _tell(
    rows: WorkingCopy, manager: Member, before: list[ImportedName], after: list[ImportedName], told: Json
) -> None:
    """Count the points anew, and tell the channel who moved them and what that gained them."""
    had, has = (
        sum(one.points for one in names if one.member and one.member.id == manager.id)
        for names in (before, after)
    )
    rows.step.write(imports.give_points, rows.competition)
    rows.note_awards(0)
    rows.step.announce(IMPORT_CHANGED, told | {"seat": rows.step.sign(manager), "gain": has - had})
