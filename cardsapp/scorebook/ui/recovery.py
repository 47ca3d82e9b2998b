"""The ways on from a scorebook that is damaged, empty or missing."""

from functools import partial

from cardsapp.art.ornaments import Tone
from cardsapp.scorebook.models.recovery import LostScorebook
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.scorebook.texts import moment_text, plays_text, problem_text
from cardsapp.shell import routes
from cardsapp.shell.shell import Shell
from cardsapp.system.language import translate
from cardsapp.ui.dialog import Choice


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
    restore = Choice(
        translate("Recovery", "Restore the copy"), partial(_replace, shell, lost, True), Tone.GOLD
    )
    return f"{text}\n\n{offer}", [restore, anew]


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
    shell.navigator.open(routes.Scorebook())
    lines = [translate("Recovery", "The copy is restored.")] if from_copy else []
    if recovery.rescued:
        rescued = translate("Recovery", "Rescued from the damaged file: {plays}.")
        lines.append(rescued.format(plays=plays_text(recovery.rescued)))
    if recovery.damaged_file:
        kept = translate("Scorebook", "The damaged scorebook is kept as {file}.")
        lines.append(kept.format(file=recovery.damaged_file.name))
    if lines:
        shell.dialogs.tell(title, "\n".join(lines))
