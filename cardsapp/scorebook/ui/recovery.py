"""The ways on from a scorebook that is damaged, empty or missing."""

from collections.abc import Iterator
from functools import partial

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.recovery import LostScorebook
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.recovery_summary import BookPart, PlayLabel, Recovery
from cardsapp.scorebook.texts import date_text, moment_text, plays_text, problem_text, shortened
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice

_PLAYS_NAMED = 15


def trouble_and_remedies(shell: Shell, error: ScorebookError) -> tuple[str, list[Choice]]:
    """What to tell the user, and what can be done about it."""
    text = problem_text(error)
    if not (error.is_loss and error.file):
        return text, []
    lost = LostScorebook(error.file)
    anew = Choice(translate("Scorebook", "Start a new scorebook"), partial(_confirm_new, shell, lost))
    if lost.copy is None:
        return text, [anew]
    offer = translate("Recovery", "The newest good copy is from {moment}, and has {plays}.").format(
        moment=moment_text(lost.copy.made), plays=plays_text(lost.copy.plays)
    )
    how = translate("Recovery", "All that can still be read is kept, and the copy fills the gaps.")
    restore = Choice(
        translate("Recovery", "Restore the copy"), partial(_replace, shell, lost, True), Tone.GOLD
    )
    return f"{text}\n\n{offer} {how}", [restore, anew]


def _confirm_new(shell: Shell, lost: LostScorebook) -> None:
    title = translate("Scorebook", "Start a new scorebook")
    text = translate(
        "Recovery", "It gets the plays that can still be read. The damaged file and any copies are kept."
    )
    start = partial(_replace, shell, lost, False)
    shell.dialogs.confirm(title, text, translate("Scorebook", "Start"), start, danger=True)


def _replace(shell: Shell, lost: LostScorebook, from_copy: bool) -> None:
    title = translate("Scorebook", "Scorebook")
    shell.navigator.back_to_main_menu()  # closes the file, which Windows needs for renaming it
    try:
        recovery = lost.restore() if from_copy else lost.start_anew()
    except ScorebookError as error:
        shell.dialogs.tell(title, problem_text(error))
        return
    shell.navigator.open(routes.ScorebookRoute())
    shell.dialogs.tell(title, "\n".join(_account(recovery, from_copy)))


def _account(recovery: Recovery, from_copy: bool) -> Iterator[str]:
    """What was kept, and what could not be."""
    if recovery.rescued:
        rescued = translate("Recovery", "Rescued from the damaged file: {plays}.")
        yield rescued.format(plays=plays_text(recovery.rescued))
    if recovery.from_copy:
        copied = translate("Recovery", "Taken from the copy, without any later change: {plays}.")
        yield copied.format(plays=_listed(recovery.from_copy))
    if recovery.lost:
        yield translate("Recovery", "Lost: {plays}.").format(plays=_listed(recovery.lost))
    if recovery.may_have_lost_more:
        since = translate("Recovery", "Other plays entered since the copy may be missing.")
        yield since if from_copy else translate("Recovery", "Other plays may be missing.")
    if recovery.damaged_parts:
        parts = translate("Recovery", "Not wholly readable, so recent changes may be missing: {parts}.")
        yield parts.format(parts=", ".join(map(_part_name, recovery.damaged_parts)))
    if recovery.damaged_file:
        kept = translate("Scorebook", "The damaged scorebook is kept as {file}.")
        yield kept.format(file=recovery.damaged_file.name)


def _listed(plays: list[PlayLabel]) -> str:
    """How many they are, and the latest of them."""
    labels = (
        " ".join(filter(None, [date_text(play.date) if play.date else "", shortened(play.game, 30)]))
        for play in plays[-_PLAYS_NAMED:]
    )
    named = ", ".join(["…"] * (len(plays) > _PLAYS_NAMED) + [label or "?" for label in labels])
    return f"{plays_text(len(plays))} ({named})"


def _part_name(part: BookPart) -> str:
    return {
        BookPart.NAMES: translate("Recovery", "names and merges"),
        BookPart.DELETIONS: translate("Recovery", "deletions"),
        BookPart.DRAFT: translate("Recovery", "the unfinished play"),
        BookPart.SEASONS: translate("Recovery", "seasons"),
        BookPart.UNDO_HISTORY: translate("Recovery", "the imports that can be undone"),
        BookPart.SHEET_LAYOUTS: translate("Recovery", "how your spreadsheets are read"),
    }[part]
