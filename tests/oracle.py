"""Slow, obvious answers, from NetworkX and brute force. It shares no code with the product."""

import re
from itertools import combinations

import networkx as nx

DIGRAPHS = ["qq", "qx", "qxq"]  # Any list that has a q names these as letters.


def letters(word):
    if isinstance(word, tuple):
        return list(word)
    return re.findall("qxq|qx|qq|.", word.replace("ς", "σ"))


def is_move(a, b, add_drop=False, anagram=False):
    a, b = letters(a), letters(b)
    if len(a) == len(b):
        changes = sum(x != y for x, y in zip(a, b, strict=True))
        return changes == 1 or (anagram and changes > 0 and sorted(a) == sorted(b))
    short, long = sorted((a, b), key=len)
    return add_drop and any(long[:i] + long[i + 1 :] == short for i in range(len(long)))


def graph(words, **rules):
    result = nx.Graph()
    result.add_nodes_from(words)
    result.add_edges_from(pair for pair in combinations(words, 2) if is_move(*pair, **rules))
    return result


def english_graph(words):
    """The same for a long list, by trying every letter."""
    known, result, alphabet = set(words), nx.Graph(), sorted({*"".join(words)})
    result.add_nodes_from(words)
    for word in words:
        for i, old in enumerate(word):
            tries = (word[:i] + new + word[i + 1 :] for new in alphabet if new > old)
            result.add_edges_from((word, other) for other in tries if other in known)
    return result


def distance(network, start, goal):
    return (
        nx.shortest_path_length(network, start, goal) if nx.has_path(network, start, goal) else None
    )


def toll(chain, rarity):
    """In fixed point, as documented: rarity has five decimals."""
    return sum(round(rarity(word) * 10**5) ** 2 for word in chain[1:-1])


def in_tie_order(chains, rarity=lambda word: 0):
    return sorted(map(tuple, chains), key=lambda chain: (len(chain), toll(chain, rarity), chain))


def shortest_chains(network, start, goal):
    """Each half is searched from its own end, which visits far fewer words than one search."""
    if (moves := distance(network, start, goal)) is None:
        return []
    first, second = walks(network, start, moves // 2), walks(network, goal, moves - moves // 2)
    meeting = first.keys() & second.keys()
    return [a[:-1] + b[::-1] for word in meeting for a in first[word] for b in second[word]]


def walks(network, start, moves):
    """The shortest paths to each word that is so many moves away."""
    layer, seen = {start: [[start]]}, {start}
    for _ in range(moves):
        earlier, layer = layer, {}
        for word, paths in earlier.items():
            for other in network[word].keys() - seen:
                layer.setdefault(other, []).extend([*path, other] for path in paths)
        seen.update(layer)
    return layer


def simple_chains(network, start, goal, via=(), avoid=(), max_moves=None):
    paths = nx.all_simple_paths(network.subgraph(set(network) - set(avoid)), start, goal, max_moves)
    return [tuple(path) for path in paths if [word for word in path if word in via] == list(via)]
