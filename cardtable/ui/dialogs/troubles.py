"""What trouble in the data folder means for the player."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from cardtable.present.words import sentences
from cardtable.storage import household
from cardtable.storage.documents import is_damage
from cardtable.storage.home import FileNotice, Remedy
from cardtable.storage.sitting import Sitting
from cardtable.ui.widgets.language import WORDS

translate = QCoreApplication.translate


def about_file(notice: FileNotice) -> str:
    if notice.remedy is Remedy.TAKEN_BACK:
        return {
            ".json": translate("Troubles", "Your earlier settings have been brought back."),
            ".sqlite": translate(
                "Troubles", "Your earlier results, hall of fame and chips have been brought back."
            ),
        }.get(
            notice.path.suffix, translate("Troubles", "An unfinished game has been brought back.")
        )
    if notice.remedy is Remedy.STARTED_AGAIN:
        return translate(
            "Troubles",
            "The file that held your results has been deleted or emptied, so your statistics, "
            "hall of fame and chips start again. Your unfinished games are safe.",
        )
    if notice.remedy is Remedy.MENDED:
        meaning = translate(
            "Troubles", "Some of your results could not be read. All the rest have been kept."
        )
        if notice.path.suffix == ".json":
            meaning = translate(
                "Troubles", "A setting could not be read. All the others have been kept."
            )
        where = translate("Troubles", "A copy of the damaged file has been kept as {file}")
        return f"{meaning} {where.format(file=notice.moved_to)}"
    return _set_aside(notice)


def _set_aside(notice: FileNotice) -> str:
    meaning = {
        ".json": translate(
            "Troubles", "Your settings could not be read, so the usual ones are used."
        ),
        ".sqlite": translate(
            "Troubles", "Your results could not be read, so the hall of fame starts empty."
        ),
    }.get(notice.path.suffix, translate("Troubles", "An unfinished game could not be read."))
    if notice.path.name == household.FILE_NAME:
        meaning = translate(
            "Troubles", "The note of who is playing could not be read. Nobody's games are lost."
        )
    assert notice.cause
    if is_damage(notice.cause):
        why = translate("Troubles", "The file is damaged.")
    else:
        why = WORDS.explain(notice.cause)
    if notice.moved_to:
        where = translate("Troubles", "It has been kept as {file}").format(file=notice.moved_to)
    else:
        where = translate("Troubles", "It has been left as {file}").format(file=notice.path)
    return f"{meaning} {why} {where}"


def cannot_write(folder: Path, error: OSError) -> str:
    return translate(
        "Troubles",
        "Card Table could not write to its folder, {folder}\n\n{cause}\n\n"
        "What was stored before is unharmed. You can play on, and Card Table will keep trying.",
    ).format(folder=folder, cause=WORDS.explain(error))


def cannot_change_people(error: OSError) -> str:
    return sentences(
        translate("Troubles", "That change could not be stored."), WORDS.explain(error)
    )


def has_cost_results(notice: FileNotice) -> bool:
    """Whether a backup could make it good."""
    is_lost = notice.remedy is Remedy.STARTED_AGAIN or bool(
        notice.cause and is_damage(notice.cause)
    )
    return is_lost and notice.path.suffix == ".sqlite"


def cannot_read(error: OSError) -> str:
    text = translate("Troubles", "Your results and chips cannot be read just now.")
    return sentences(text, WORDS.explain(error))


def lost_by_exit(games: list[Sitting], error: OSError | None) -> str:
    """With no games, it is answers in Practice that would be lost."""
    cause = WORDS.explain(error) if error else ""
    if not games:
        loss = translate(
            "Troubles",
            "Your latest answers in Practice could not be stored, and will be lost if you exit.",
        )
        return sentences(loss, cause)
    if any(each.game.is_over for each in games):
        loss = translate(
            "Troubles", "A finished game could not be stored, and will be lost if you exit."
        )
    else:
        loss = translate(
            "Troubles", "Your latest moves could not be stored, and will be lost if you exit."
        )
    remedy = translate(
        "Troubles", "Cancel, and put that right or use Save As to keep the game somewhere else."
    )
    return f"{sentences(loss, cause)}\n\n{remedy}"
