package main

import (
	"encoding/json"
	"fmt"
	"math"
	"math/big"

	"github.com/triangles/triangles"
)

// An outlook is how a position ends under best play.
type outlook struct {
	Winner triangles.Player // 0 for a draw, or for an estimate of under half a point
	By     json.Number      // which need not fit an int
	Exact  bool
}

// proven takes a lead, which is by how much Player 1 wins.
func proven(lead *big.Int) outlook {
	return outlook{winnerOf(lead.Sign()), json.Number(new(big.Int).Abs(lead).String()), true}
}

// estimated takes the margin of a rating, for the player who is to move in g.
func estimated(g *triangles.Game, margin float64) outlook {
	if (g.ToMove() == 2) != g.Rules().LowestWins {
		margin = -margin
	}
	scored, _ := leadOf(g).Float64()
	lead := scored + margin
	o := outlook{By: tenths(lead)}
	if math.Abs(lead) >= 0.5 {
		o.Winner = winnerOf(int(math.Copysign(1, lead)))
	}
	return o
}

func tenths(x float64) json.Number { return json.Number(fmt.Sprintf("%.1f", math.Abs(x))) }

func winnerOf(sign int) triangles.Player { return []triangles.Player{2, 0, 1}[sign+1] }

func leadOf(g *triangles.Game) *big.Int {
	one, two := big.NewInt(int64(g.Score(1))), big.NewInt(int64(g.Score(2)))
	if g.Rules().LowestWins {
		one, two = two, one
	}
	return one.Sub(one, two)
}

func (o outlook) String() string {
	switch {
	case o.Exact && o.Winner == 0:
		return "a draw"
	case o.Exact:
		return fmt.Sprintf("%v wins by %s", o.Winner, o.By)
	case o.Winner == 0:
		return "about even"
	}
	return fmt.Sprintf("%v should win by about %s", o.Winner, o.By)
}

// mark is for the end of a line of text.
func mark(exact bool) string {
	if exact {
		return ""
	}
	return " (an estimate)"
}
