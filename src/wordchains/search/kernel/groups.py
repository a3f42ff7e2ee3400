"""The one structure that every search runs on: nodes and their links, in flat arrays.

A group is a set of words that are all one move apart, and two words share at most one group.
Words are the first nodes. The index then takes one of two forms, and a search need not know which:

- Where groups are large, each is a node too, between its words. A move is two *steps*, a search
  expands a group once, and memory follows words x letters however many neighbours a word has.
- Where groups are small, as in any language's dictionary, their words link directly. A move is one
  step, and a search is about twice as fast.
"""

from array import array

# Words link directly while that takes no more than this many links for each place in a group.
MAX_DIRECT_LINKS = 8


def zeros(size: int, code: str = "i") -> "array[int]":
    return array(code, [0]) * size


class Index:
    """Node `n` links to `links[first[n] : first[n + 1]]`. A move takes `stride` steps."""

    def __init__(self, words: int, members: "array[int]", sizes: "array[int]") -> None:
        """`members` holds each group's words, group after group, and `sizes` how many each has."""
        self.words = words
        self.degrees = zeros(words)
        self.edges = self._count_neighbours(members, sizes) // 2
        if 2 * self.edges <= MAX_DIRECT_LINKS * len(members):
            self.nodes, self.stride = words, 1
            self._link_directly(members, sizes)
        else:
            self.nodes, self.stride = words + len(sizes), 2
            self._link_through_groups(members, sizes)

    def _count_neighbours(self, members: "array[int]", sizes: "array[int]") -> int:
        total = end = 0
        for group in range(len(sizes)):
            begin, end = end, end + sizes[group]
            for at in range(begin, end):
                self.degrees[members[at]] += sizes[group] - 1
                total += sizes[group] - 1
        return total

    # Both forms point `first` at the end of each word's links. Filling them backwards rewinds it.

    def _link_directly(self, members: "array[int]", sizes: "array[int]") -> None:
        self.first, self.links = zeros(self.nodes + 1), zeros(2 * self.edges)
        end = 0
        for word in range(self.words):
            end += self.degrees[word]
            self.first[word] = end
        self.first[self.words], end = end, 0
        for group in range(len(sizes)):
            begin, end = end, end + sizes[group]
            for at in range(begin, end):
                word = members[at]
                self.first[word] -= end - begin - 1
                shift = self.first[word] - begin
                for other in range(begin, end - 1):  # The last member stands in for the word.
                    self.links[shift + other] = members[end - 1 if other == at else other]

    def _link_through_groups(self, members: "array[int]", sizes: "array[int]") -> None:
        places = len(members)
        self.first, self.links = zeros(self.nodes + 1), zeros(2 * places)
        for at in range(places):
            self.first[members[at]] += 1
        for word in range(self.words):
            self.first[word + 1] += self.first[word]
        end = 0
        for group in range(len(sizes)):
            begin, end = end, end + sizes[group]
            self.first[self.words + group + 1] = places + end
            for at in range(begin, end):
                word = members[at]
                self.links[places + at] = word
                self.first[word] -= 1
                self.links[self.first[word]] = self.words + group

    def neighbours(self, word: int) -> list[int]:
        """The words one move away, in no promised order."""
        found = []
        for link in range(self.first[word], self.first[word + 1]):
            near = self.links[link]
            if near < self.words:
                found.append(near)
            else:
                for member in range(self.first[near], self.first[near + 1]):
                    if self.links[member] != word:
                        found.append(self.links[member])
        return found


def wildcard_groups(letters: "array[int]", length: int) -> "tuple[array[int], array[int]]":
    """The members and sizes of the groups such as `l_t`, without making a single pattern.

    `letters` holds one row of `length` codes for each word, rows sorted, and the members are
    rows. Sort the rows by what follows a position, keeping ties in order: words that
    differ only at that position then stand side by side. One pass of a radix sort moves that
    order one position to the left.
    """
    rows = len(letters) // length
    members, sizes = zeros(rows * length + 1), zeros(rows * length // 2 + 1)
    order, spare = zeros(rows), zeros(rows)
    shared = shared_letters(letters, length)
    # Rows with the same letters before the position have the same head; after it, the same tail.
    heads, tails = zeros(rows), zeros(rows)
    alphabet = alphabet_size(letters)
    for row in range(rows):
        order[row] = row

    member_count, group_count, last = 0, 0, rows - 1
    for position in range(length - 1, -1, -1):
        head = size = 0
        for row in range(rows):
            head += shared[row] < position
            heads[row] = head
        for at in range(rows):  # To avoid a branch, always write, and keep it only if it counts.
            row, then = order[at], order[at + (at < last)]
            goes_on = (heads[row] == heads[then]) & (tails[row] == tails[then]) & (row != then)
            size += 1
            members[member_count], sizes[group_count] = row, size
            member_count += size + goes_on > 1  # A group of one leads nowhere.
            group_count += (size > 1) & (not goes_on)
            size *= goes_on
        if position:
            sort_by_letter(letters, length, position, zeros(alphabet + 1), order, spare)
            order, spare = spare, order
            lengthen_tails(letters, length, position, order, tails)
    return packed(members, member_count), packed(sizes, group_count)


def alphabet_size(letters: "array[int]") -> int:
    """A number that is above every code, and not by much."""
    bits = 0
    for at in range(len(letters)):
        bits |= letters[at]
    return bits + 1


def shared_letters(letters: "array[int]", length: int) -> "array[int]":
    """How many first letters each row shares with the row before."""
    shared = zeros(len(letters) // length)
    for row in range(1, len(shared)):
        count, same = 0, True
        for at in range(row * length, (row + 1) * length):
            same &= letters[at] == letters[at - length]
            count += same
        shared[row] = count
    return shared


def lengthen_tails(
    letters: "array[int]", length: int, position: int, order: "array[int]", tails: "array[int]"
) -> None:
    """Number the tails afresh, with the letter at this position. `order` sorts the new tails."""
    count, last_letter, last_tail = 0, -1, -1
    for at in range(len(order)):
        row = order[at]
        letter, tail = letters[row * length + position], tails[row]
        count += (letter != last_letter) | (tail != last_tail)
        tails[row], last_letter, last_tail = count, letter, tail


def sort_by_letter(
    letters: "array[int]",
    length: int,
    position: int,
    slots: "array[int]",
    order: "array[int]",
    result: "array[int]",
) -> None:
    """A stable counting sort of `order` into `result`. `slots` is zeroed, one more than codes."""
    for row in range(len(order)):
        slots[letters[row * length + position] + 1] += 1
    for letter in range(1, len(slots)):
        slots[letter] += slots[letter - 1]
    for at in range(len(order)):
        row = order[at]
        letter = letters[row * length + position]
        result[slots[letter]] = row
        slots[letter] += 1


def renumber(rows: "array[int]", numbers: "array[int]") -> None:
    """Replace each of the rows by what `numbers` has for it."""
    for at in range(len(rows)):
        rows[at] = numbers[rows[at]]


def inverse(order: "array[int]") -> "array[int]":
    """For each of the numbers from 0 up, where it stands in this order of them."""
    places = zeros(len(order))
    for at in range(len(order)):
        places[order[at]] = at
    return packed(places, len(order))


def put(value: int, places: "array[int]", numbers: "array[int]") -> None:
    """Write the value at these places among the numbers."""
    for at in range(len(places)):
        numbers[places[at]] = value


def packed(numbers: "array[int]", size: int) -> "array[int]":
    """The first `size` numbers, as an array: once compiled, a slice would be only a view."""
    return array("i", memoryview(numbers)[:size].tobytes())
