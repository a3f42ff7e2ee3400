"""The two classic solutions, for people learning the problem.

Both visit neighbours in sorted order, so both find the alphabetically first shortest chain.
Each returns None if there is no chain within `max_moves`, and never enters a blocked word.
"""

import sys
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Set

from wordchains.search.rules import differing
from wordchains.words.spelling import letters

Pattern = tuple[str, str]  # `l_t` is ("l", "t"): a word may itself hold an underscore.
Patterns = dict[Pattern, list[str]]
Trace = Callable[[str, list[str]], None]  # Hears a layer's or a round's name, and its words.


def states(word: str) -> list[Pattern]:
    """The intermediate states of `let`: `_et`, `l_t` and `le_`."""
    found, at = [], 0
    for letter in letters(word):
        found.append((word[:at], word[at + len(letter) :]))
        at += len(letter)
    return found


def patterns_of(words: Iterable[str]) -> Patterns:
    patterns = defaultdict(list)
    for word in words:
        for state in states(word):
            patterns[state].append(word)
    return patterns


def neighbours(word: str, patterns: Patterns) -> list[str]:
    return sorted([other for state in states(word) for other in patterns[state] if other != word])


def breadth_first(
    start: str, goal: str, patterns: Patterns, blocked: Set[str], max_moves: int, trace: Trace
) -> list[str] | None:
    """Words leave the queue in order of level, so the goal's level is the fewest moves."""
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
        for other in neighbours(word, patterns) if level < max_moves else ():
            if other not in visited and other not in blocked:
                visited[other] = word
                queue.append((other, level + 1))
    return None


def deepening(
    start: str, goal: str, patterns: Patterns, blocked: Set[str], max_moves: int, trace: Trace
) -> list[str] | None:
    """Depth-first search that backs up at a limit, which rises one move at a time."""
    stack: list[str] = []
    shallowest = {start: 0}  # The least depth at which each word was met, in any round.
    tried: dict[str, int] = {}  # The depth from which each word was searched, in this round.
    target = letters(goal)

    def descend(word: str, limit: int) -> bool:
        depth = len(stack)
        if depth > shallowest.get(word, depth) or depth >= tried.get(word, depth + 1):
            return False  # A shortest chain does not come this way, or it has failed already.
        shallowest[word] = depth
        if depth + differing(letters(word), target) > limit:
            return False  # Each wrong letter needs a move.
        tried[word] = depth
        stack.append(word)
        if word == goal:
            return True
        for other in neighbours(word, patterns):
            if other not in blocked and descend(other, limit):
                return True
        stack.pop()
        return False

    for limit in range(max_moves + 1):
        sys.setrecursionlimit(max(sys.getrecursionlimit(), limit + 500))  # Chains can be long.
        tried.clear()
        found = descend(start, limit)
        trace(f"limit {limit}", list(tried))
        if found:
            return stack
        if len(tried) == len(shallowest):
            break  # The limit cut nothing off, so a higher one would find nothing new.
    return None
