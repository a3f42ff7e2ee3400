"""The two classic solutions, for people learning the problem.

Both visit neighbours in sorted order, so both find the alphabetically first shortest chain.
Each returns None if there is no chain within `max_moves`.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator

from wordchains.common import Trace
from wordchains.words.rungs import differing
from wordchains.words.spelling import Spelling

Pattern = tuple[str, str]  # `l_t` is ("l", "t"): a word may itself hold an underscore.


class Patterns:
    """The words that match each pattern, which are all one move apart."""

    def __init__(self, words: Iterable[str], spelling: Spelling) -> None:
        self.letters = spelling.letters
        self.matches: dict[Pattern, list[str]] = defaultdict(list)
        for word in words:
            for state in self.states(word):
                self.matches[state].append(word)

    def states(self, word: str) -> list[Pattern]:
        """The intermediate states of `let`: `_et`, `l_t` and `le_`."""
        found, at = [], 0
        for letter in self.letters(word):
            found.append((word[:at], word[at + len(letter) :]))
            at += len(letter)
        return found

    def neighbours(self, word: str) -> list[str]:
        alike = [other for state in self.states(word) for other in self.matches[state]]
        return sorted([other for other in alike if other != word])


def breadth_first(
    start: str, goal: str, patterns: Patterns, max_moves: int, trace: Trace
) -> list[str] | None:
    """Breadth-first search, which tries all the words one move away, then two, and so on.

    Words leave the queue in order of level, so the goal's level is the fewest moves.
    """
    queue, visited = deque([(start, 0)]), {start: start}  # Each word, and the one it came from.
    traced = -1
    while queue:
        if queue[0][1] > traced:  # The queue now holds exactly one level.
            traced += 1
            trace(f"level {traced}", [word for word, _ in queue])
        word, level = queue.popleft()
        if word == goal:
            chain = [goal]
            while chain[-1] != start:
                chain.append(visited[chain[-1]])
            return chain[::-1]
        for other in patterns.neighbours(word) if level < max_moves else ():
            if other not in visited:
                visited[other] = word
                queue.append((other, level + 1))
    return None


def deepening(
    start: str, goal: str, patterns: Patterns, max_moves: int, trace: Trace
) -> list[str] | None:
    """Depth-first search that backs up at a limit, which rises one move at a time."""
    shallowest = {start: 0}  # The least depth at which each word was met, in any round.
    tried: dict[str, int] = {}  # The depth from which each word was searched, in this round.
    target = patterns.letters(goal)

    def is_worth_entering(word: str, depth: int, limit: int) -> bool:
        if depth > shallowest.get(word, depth) or depth >= tried.get(word, depth + 1):
            return False  # A shortest chain does not come this way, or it has failed already.
        shallowest[word] = depth
        # Each letter that differs from the goal's will take at least one more move.
        return depth + differing(patterns.letters(word), target) <= limit

    def descend(limit: int) -> list[str]:
        chain: list[str] = []
        untried: list[Iterator[str]] = [iter([start])]  # Our own stack: chains can be long.
        while untried and goal not in chain[-1:]:
            word = next(untried[-1], None)
            if word is None:
                del untried[-1], chain[-1:]
            elif is_worth_entering(word, len(chain), limit):
                tried[word] = len(chain)
                chain.append(word)
                untried.append(iter(patterns.neighbours(word)))
        return chain

    for limit in range(max_moves + 1):
        tried.clear()
        chain = descend(limit)
        trace(f"limit {limit}", list(tried))
        if chain:
            return chain
        if len(tried) == len(shallowest):
            break  # The limit cut nothing off, so a higher one would find nothing new.
    return None
