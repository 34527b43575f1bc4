#!/usr/bin/env python3
"""A Triangles engine to copy. It speaks the protocol of docs/protocol.md."""
import sys
from itertools import combinations, product
from string import ascii_uppercase

NAMES = ["".join(name) for size in (1, 2, 3) for name in product(ascii_uppercase, repeat=size)]


def side(p, q, r):
    """The side of line p-q that r is on: 1 or -1, or 0 if on it. Integers keep it exact."""
    cross = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    return (cross > 0) - (cross < 0)


class Game:
    def __init__(self, points, extra_move):
        self.at, self.extra_move = dict(zip(NAMES, points)), extra_move
        self.lines, self.joined = [], {star: set() for star in self.at}
        self.mover, self.scores = 1, [0, 0]
        self.flat = all(side(points[0], points[1], p) == 0 for p in points)
        self.untried = list(combinations(self.at, 2))  # holds every legal line

    def fault(self, a, b):
        """Why a line is rejected, or None."""
        if a not in self.at or b not in self.at: return "no such star"
        if a == b: return "joins a star to itself"
        if b in self.joined[a]: return "already drawn"
        p, q = sorted((self.at[a], self.at[b]))
        if any(p < r < q and side(p, q, r) == 0 for r in self.at.values()):
            return "passes through a star"
        if any(side(p, q, r) * side(p, q, s) < 0 and side(r, s, p) * side(r, s, q) < 0 for r, s in self.lines):
            return "crosses a line"
        return "the game is over" if self.flat else None

    def closes(self, a, b):
        """The triangles with no star inside that a legal line would close."""
        def empty(p, q, r):
            return not any(side(p, q, s) == side(q, r, s) == side(r, p, s) for s in self.at.values())
        return [f"{a}-{b}-{c}" for c in self.joined[a] & self.joined[b] if empty(self.at[a], self.at[b], self.at[c])]

    def draw(self, a, b):
        self.lines.append((self.at[a], self.at[b]))
        self.joined[a].add(b)
        self.joined[b].add(a)

    def play(self, a, b):
        if fault := self.fault(a, b): return "? " + fault
        closed = self.closes(a, b)
        self.draw(a, b)
        self.scores[self.mover - 1] += len(closed)
        if not (closed and self.extra_move): self.mover = 3 - self.mover
        return "= " + " ".join(closed)

    def over(self):
        while self.untried and self.fault(*self.untried[-1]):
            self.untried.pop()  # a rejected line never becomes legal
        return not self.untried

    def legal_lines(self):
        return (line for line in reversed(self.untried) if not self.fault(*line))

    def state(self):
        one, two = self.scores
        result = "draw" if one == two else f"Player {1 if one > two else 2} wins"
        return f"= {self.mover} {one}:{two} {result if self.over() else 'unfinished'}"

    def choose(self):
        """Greedy: the line that closes the most triangles. Make this one better."""
        if self.over(): return "? the game is over"
        corners = {pair for stars in self.joined.values() for pair in combinations(sorted(stars), 2)}
        lines = [next(self.legal_lines())] + [line for line in sorted(corners) if not self.fault(*line)]
        return "= " + "-".join(max(lines, key=lambda line: len(self.closes(*line))))


def main():
    game, extra_move = None, False
    for words in filter(None, map(str.split, sys.stdin)):
        command, args, answer = words[0], words[1:], "="
        if command == "quit": break
        elif command == "hello": answer = "= greedy"
        elif command == "rules" and args in (["standard"], ["extra-move"]): extra_move = args == ["extra-move"]
        elif command == "rules": answer = "? only standard and extra-move"
        elif command == "stars": game = Game([tuple(map(int, star.split(","))) for star in args], extra_move)
        elif game is None: answer = "? no game: start one with stars"
        elif command == "setup":
            game.mover, game.scores = int(args[0]), [int(score) for score in args[1].split(":")]
            for line in args[2:]: game.draw(*line.split("-"))
        elif command == "play": answer = game.play(*args[0].split("-"))
        elif command == "state": answer = game.state()
        elif command == "choose": answer = game.choose()
        else: answer = "? unknown command"
        print(answer, flush=True)  # without the flush, the answer would wait in a buffer


if __name__ == "__main__":
    main()
