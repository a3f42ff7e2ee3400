"""Why there is no chain."""

from wordchains.errors import NoChain
from wordchains.search.question import Question
from wordchains.wording import counted, quoted


def explain(question: Question, where: str, max_moves: int | None) -> NoChain:
    board, ends = question.board, (question.start, question.goal)
    start, goal = (quoted(board.words[end]) for end in ends)
    opening = f"No chain from {start} to {goal} in {where}"
    par = board.distance(*ends, question.blocked)
    if par is not None and max_moves is not None and not question.via:
        shortest = f"within {counted(max_moves, 'move')}: the shortest has {par:,}"
        return NoChain(f"{opening} {shortest}.", "too_long", par=par)
    if board.distance(*ends, question.hidden) is not None:
        conditions = {
            "visits those words in order without repeating a word": question.via,
            "avoids those words": question.avoided,
            f"has at most {counted(max_moves or 0, 'move')}": max_moves is not None
            and question.via,
        }
        unmet = " and ".join(text for text, applies in conditions.items() if applies)
        return NoChain(f"{opening} {unmet}.", "blocked")
    here, there = (board.island_size(end, question.hidden) for end in ends)
    if here == there == 1:
        reason, cause = "isolated", "neither word has any neighbours"
    elif 1 in (here, there):
        reason, cause = "isolated", f"{start if here == 1 else goal} has no neighbours"
    else:
        reason, cause = "islands", f"they lie on separate islands, of {here:,} and {there:,} words"
    return NoChain(f"{opening}: {cause}.", reason, islands=(here, there))
