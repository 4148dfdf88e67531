"""The coach's words in the terminal, from the same catalogue as the page's."""

from collections.abc import Iterable

from pukka.coach.answers import Choice, Fact, Reply, Summary
from pukka.coach.hints import hint, warning
from pukka.messages.speaker import Speaker
from pukka.rules.cards import spelled
from pukka.rules.moves import Move
from pukka.rules.notation import read_move
from pukka.rules.table import Table
from pukka.rules.view import View


def hint_text(say: Speaker, view: View) -> str:
    advice = hint(view)
    second = advice["next_best"]
    lines = [line(say, view, say("coach.bestMove" if second else "coach.forced"), advice["best"])]
    if second and advice["close"]:
        lines.append(line(say, view, say("coach.asGood"), second))
    if worse := advice["avoid"] if advice["close"] else second:
        lines.append(line(say, view, cost(say, worse), worse))
        if reply := advice["reply"]:
            lines.append(f"    {reply_text(say, view, read_move(worse['move']), reply)}")
    elif second and not advice["best"]["reasons"]:
        lines.append(say("coach.tossUp"))
    return "\n".join(lines)


def warning_text(say: Speaker, view: View, move: Move) -> str | None:
    fact = warning(view, move)
    return f"{say('coach.careful')} {sentence(say, fact)}" if fact else None


def cost(say: Speaker, choice: Choice) -> str:
    return say("coach.cost", cost=amount(choice["cost"]))


def line(say: Speaker, view: View, title: str, choice: Choice) -> str:
    move = move_text(say, view.table, read_move(choice["move"]))
    return f"{title}: {move}. {sentences(say, choice['reasons'])}".rstrip()


def reply_text(say: Speaker, view: View, move: Move, reply: Reply) -> str:
    table = view.table.after(view.rules, view.position.seat, move)
    title = say("coach.reply", chance=reply["chance"])
    return f"{title}: {move_text(say, table, read_move(reply['move']))}."


def move_text(say: Speaker, table: Table, move: Move) -> str:
    """As the page names it, and as it may be typed: "Raise to 12 2H + 3S 7S"."""
    met = [pile for pile in table.piles if pile.cards[0] in move.cards]
    deed: str = move.kind
    if deed == "build" and any(pile.value != move.value for pile in met):
        deed = "raise"
    elif deed == "build" and met:
        deed = "add" if met[0].fixed else "fix"
    elif deed == "build" and sum(card.rank for card in (move.played, *move.cards)) != move.value:
        deed = "buildFixed"
    played = " + ".join(filter(None, [str(move.card or ""), spelled(move.cards)]))
    return f"{say(f'table.do.{deed}', value=move.value)} {played}".rstrip()


def sentences(say: Speaker, facts: Iterable[Fact]) -> str:
    return " ".join(sentence(say, fact) for fact in facts)


def sentence(say: Speaker, fact: Fact) -> str:
    values: dict[str, object] = dict(fact["details"])
    lists = {name: value for name, value in fact["details"].items() if isinstance(value, list)}
    piles = [say("fact.pile", value=value) for value in lists.get("piles", [])]
    values["cards"] = say.join([*piles, *filter(None, [" ".join(lists.get("cards", []))])])
    values["ranks"] = say.join(lists.get("ranks", []), "or")
    values["what"] = say(f"fact.item.{values['item']}") if "item" in values else values["cards"]
    return say(f"fact.{fact['code']}", **values)


def amount(points: float) -> str:
    """To a tenth, unless it is large."""
    return f"{round(points, 1 if abs(points) < 20 else None):g}"


def luck_and_skill(say: Speaker, summary: Summary) -> str:
    luck = f"{say('review.luck')} {summary['luck']:+g}"
    skill = f"{say('review.skill')} {summary['skill']:+g}"
    return f"{luck}, {skill}. {say('review.lead')} {summary['lead']:+g}."
