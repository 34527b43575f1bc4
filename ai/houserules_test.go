package ai_test

import (
	"github.com/triangles/triangles"
)

type (
	position = triangles.Position
	seat     = triangles.Player
)

// paying returns rules under which a line's player gets more than its triangles, or less.
func paying(name string, more func(position, triangles.Turn) int) Rules {
	return Rules{Name: name, Award: func(p position, turn triangles.Turn, to seat) int {
		if to != turn.Player {
			return 0
		}
		return turn.Points + more(p, turn)
	}}
}

func pointsIf(holds bool, points int) int {
	if holds {
		return points
	}
	return 0
}

func longerThan(p position, m Move, limit int64) bool {
	a, b := p.Board().Point(m.A), p.Board().Point(m.B)
	return (a.X-b.X)*(a.X-b.X)+(a.Y-b.Y)*(a.Y-b.Y) > limit*limit
}

func isLastLine(p position) bool {
	lines, _ := p.Board().Triangulation()
	return p.Drawn()+1 == lines
}

func lastTurn(p position) (last triangles.Turn) {
	if p.Len() > 0 {
		last = p.Turn(p.Len() - 1)
	}
	return last
}

func touches(a, b Move) bool { return a.A == b.A || a.A == b.B || a.B == b.A || a.B == b.B }

func withExtraMove(r Rules) Rules {
	r.Name, r.ExtraMove = r.Name+", extra move", true
	return r
}

var (
	toll = paying("a toll on long lines", func(p position, t triangles.Turn) int { return pointsIf(longerThan(p, t.Move, 600), -1) })

	lateGift = Rules{Name: "8 for Player 2 at the last line", Award: func(p position, t triangles.Turn, to seat) int {
		return pointsIf(to == t.Player, t.Points) + pointsIf(to == 2 && isLastLine(p), 8)
	}}

	noFollowing = Rules{Name: "no following on", Permit: func(p position, m Move) bool { return p.Len() == 0 || !touches(lastTurn(p).Move, m) }}

	shortBonus = paying("a bonus for short lines that close nothing", func(p position, t triangles.Turn) int {
		return pointsIf(t.Closed == nil && !longerThan(p, t.Move, 200), 1)
	})
)

// houseRules returns rules of many kinds, with hooks that see the position.
func houseRules() []Rules {
	type turn = triangles.Turn
	return []Rules{
		toll, withExtraMove(toll), shortBonus, withExtraMove(shortBonus), lateGift, noFollowing,
		paying("a rare toll", func(p position, t turn) int { return pointsIf(longerThan(p, t.Move, 950), -3) }),
		paying("a toll at star A", func(_ position, t turn) int { return pointsIf(t.Move.A == 0, -1) }),
		paying("a toll on lines that close nothing", func(_ position, t turn) int { return pointsIf(t.Closed == nil, -1) }),
		paying("a toll at busy stars", func(p position, t turn) int { return pointsIf(p.Degree(t.Move.A) >= 5 || p.Degree(t.Move.B) >= 5, -1) }),
		paying("a bonus for long lines", func(p position, t turn) int { return pointsIf(longerThan(p, t.Move, 600), 1) }),
		paying("a bonus for a new star", func(p position, t turn) int {
			return pointsIf(p.Degree(t.Move.A) == 0, 1) + pointsIf(p.Degree(t.Move.B) == 0, 1)
		}),
		paying("a bonus at star A", func(_ position, t turn) int { return pointsIf(t.Move.A == 0, 2) }),
		paying("a bonus for following on", func(p position, t turn) int { return pointsIf(p.Len() > 0 && touches(lastTurn(p).Move, t.Move), 1) }),
		paying("a bonus for the first triangle", func(p position, t turn) int { return pointsIf(t.Closed != nil && p.Score(1)+p.Score(2) == 0, 5) }),
		paying("doubles score 5", func(_ position, t turn) int { return pointsIf(len(t.Closed) == 2, 3) }),
		paying("doubles score nothing", func(_ position, t turn) int { return pointsIf(len(t.Closed) == 2, -2) }),
		paying("the last line costs 5", func(p position, _ turn) int { return pointsIf(isLastLine(p), -5) }),
		paying("whoever trails scores twice", func(p position, t turn) int { return pointsIf(p.Score(t.Player) < p.Score(3-t.Player), t.Points) }),
		{Name: "long lines pay the other", Award: func(p position, t turn, to seat) int {
			return pointsIf(to == t.Player, t.Points) + pointsIf(to != t.Player && longerThan(p, t.Move, 500), 1)
		}},
		{Name: "at most 6 lines at a star", Permit: func(p position, m Move) bool { return p.Degree(m.A) < 6 && p.Degree(m.B) < 6 }},
		{Name: "a double moves again", Next: func(p position, next seat) seat { return next + seat(pointsIf(len(lastTurn(p).Closed) == 2, 1)) }},
		{Name: "star A moves again", Next: func(p position, next seat) seat { return next + seat(pointsIf(lastTurn(p).Move.A == 0, 1)) }},
		{Name: "a lead of 4 ends it", Ends: func(p position) bool { return max(p.Score(1)-p.Score(2), p.Score(2)-p.Score(1)) >= 4 }},
		{Name: "30 lines end it", Ends: func(p position) bool { return p.Len() >= 30 }},
	}
}
