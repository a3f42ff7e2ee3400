"""Breadth-first search from both ends of a pair, a whole layer at a time.

Nothing is cleared between searches. Each takes a fresh band of marks above the last, and any mark
below the band's floor means "not seen":

    floor      floor + 1 + steps from the start  ->   <-  ceiling - steps from the goal
    (blocked)

So on either side, a step towards the goal adds one to the mark.
"""

from array import array
from collections.abc import Callable, Sequence

from wordchains.search.kernel.groups import Index, zeros
from wordchains.words.rarity import LAST_RESORT

# Hears of each layer: whether it grew from the start, its depth in steps, and its nodes.
LayerHook = Callable[[bool, int, Sequence[int]], None]


class PairSearch:
    """The scratch space of one search at a time. `visited` counts the nodes that the last saw."""

    def __init__(self, index: Index, rarities: "array[int]") -> None:
        self.first, self.links, self.nodes = index.first, index.links, index.nodes
        self.words, self.stride, self.rarities = index.words, index.stride, rarities
        self.last_resort = LAST_RESORT
        self.marks = zeros(index.nodes, "q")
        self.queue = zeros(2 * index.nodes + 2)  # One half for each side.
        self.tolls = zeros(index.nodes, "q")
        self.onward = zeros(index.nodes)
        self.floor = self.ceiling = self.visited = 0
        self.seam_begin = self.seam_end = self.seam_steps = 0

    def distance(
        self, start: int, goal: int, blocked: "array[int] | None", trace: LayerHook | None
    ) -> int:
        """The fewest moves without entering a blocked word, or -1. Ends are never blocked."""
        self.floor = self.ceiling + 1
        self.ceiling = self.floor + self.nodes + 2
        if blocked is not None:
            for at in range(len(blocked)):
                self.marks[blocked[at]] = self.floor
        self.marks[goal], self.queue[self.nodes + 1] = self.ceiling, goal
        self.marks[start], self.queue[0] = self.floor + 1, start
        if start == goal:
            self.visited = 1
            self.seam_steps = 0
            return 0

        start_begin, start_end, start_steps = 0, 1, 0
        goal_begin, goal_end, goal_steps = self.nodes + 1, self.nodes + 2, 0
        while start_begin < start_end and goal_begin < goal_end:
            start_mark, goal_mark = self.floor + 1 + start_steps, self.ceiling - goal_steps
            if start_end - start_begin <= goal_end - goal_begin:
                end = self._grow(start_begin, start_end, start_mark + 1, goal_mark)
                if end < 0:
                    break
                start_begin, start_end, start_steps = start_end, end, start_steps + 1
                if trace is not None:
                    trace(True, start_steps, self.queue[start_begin:start_end])
            else:
                end = self._grow(goal_begin, goal_end, goal_mark - 1, start_mark)
                if end < 0:
                    break
                goal_begin, goal_end, goal_steps = goal_end, end, goal_steps + 1
                if trace is not None:
                    trace(False, goal_steps, self.queue[goal_begin:goal_end])
        self.visited = start_end + goal_end - self.nodes - 1
        self.seam_begin, self.seam_end, self.seam_steps = start_begin, start_end, start_steps
        return (start_steps + 1 + goal_steps) // self.stride if end < 0 else -1

    def _grow(self, begin: int, end: int, mark: int, meeting: int) -> int:
        """Queue the layer after `queue[begin:end]`. Returns its end, or -1 if the sides meet."""
        floor, tail = self.floor, end
        for at in range(begin, end):
            node = self.queue[at]
            for link in range(self.first[node], self.first[node + 1]):
                near = self.links[link]
                seen = self.marks[near]
                if seen == meeting:
                    return -1
                # Write always and advance sometimes: a branch here could not be predicted.
                fresh = seen < floor
                self.marks[near] = seen + fresh * (mark - seen)
                self.queue[tail] = near
                tail += fresh
        return tail

    def best_chain(self, moves: int, familiar: bool, words: list[str]) -> list[str]:
        """After `distance` found `moves`: the first such chain in the order of ties."""
        size = self._settle(moves, familiar)
        word = self.queue[size - 1]
        chain = [words[word]]
        for _ in range(moves):
            word = self.onward[word]
            chain.append(words[word])
        return chain

    def corridor(self, moves: int) -> list[list[int]]:
        """After `distance` found `moves`: the words on shortest chains, layer by layer."""
        layers: list[list[int]] = [[] for _ in range(moves + 1)]
        for at in range(self._settle(moves, False)):
            node = self.queue[at]
            if node < self.words:
                layers[(-self.marks[node] - self.floor - 1) // self.stride].append(node)
        return layers

    def _cross(self, length: int) -> None:
        """Carry the start's marks over the seam, along the shortest chains, as far as the goal."""
        begin, end = self.seam_begin, self.seam_end
        for steps in range(self.seam_steps + 1, length + 1):
            wanted, tail = self.ceiling - (length - steps), end
            for at in range(begin, end):
                node = self.queue[at]
                for link in range(self.first[node], self.first[node + 1]):
                    near = self.links[link]
                    if self.marks[near] == wanted:
                        self.marks[near] = self.floor + 1 + steps
                        self.queue[tail] = near
                        tail += 1
            begin, end = end, tail

    def _settle(self, moves: int, familiar: bool) -> int:
        """Queue the corridor from the goal back, noting each node's best way on. Returns its size.

        `tolls[node]` is the least sum of squared rarity over the words still to enter, and
        `onward[node]` the first of them. Words are numbered alphabetically: the lower wins a tie.
        """
        self._cross(moves * self.stride)
        goal = self.queue[self.nodes + 1]
        self.queue[0], self.tolls[goal] = goal, 0
        self.marks[goal] = -self.marks[goal]  # A settled node's mark is negated.
        begin, end = 0, 1
        for steps in range(moves * self.stride, 0, -1):
            unsettled, settled, tail = self.floor + steps, -self.floor - steps, end
            for at in range(begin, end):
                node = self.queue[at]
                if node >= self.words:  # A group passes on its best word.
                    word, toll = self.onward[node], self.tolls[node]
                else:
                    rarity = self.rarities[node]
                    word, toll = node, self.tolls[node]
                    if familiar or rarity >= self.last_resort:  # As `toll_of` has it.
                        toll += rarity * rarity
                for link in range(self.first[node], self.first[node + 1]):
                    near = self.links[link]
                    if self.marks[near] == unsettled:
                        self.marks[near] = settled
                        self.queue[tail] = near
                        tail += 1
                    elif self.marks[near] != settled or (
                        toll > self.tolls[near]
                        or (toll == self.tolls[near] and word > self.onward[near])
                    ):
                        continue
                    self.tolls[near], self.onward[near] = toll, word
            begin, end = end, tail
        return end
