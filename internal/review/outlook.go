package review

import (
	"math"
	"math/big"
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/points"
)

// An Outlook is an [ai.Outlook] that can be put into words. It may be Exact although its
// Lead is rounded, since By has every digit.
type Outlook struct {
	ai.Outlook
	By string // the size of the lead

	viewer     triangles.Player // whose lead it is
	twoPlayers bool
}

func outlookOf(g *triangles.Game, viewer triangles.Player, o ai.Outlook) Outlook {
	return Outlook{o, decimal(o.Lead, o.Exact), viewer, g.Rules().PlayerCount() == 2}
}

// After returns a player's outlook after a line that [ai.Rate] has rated.
func After(g *triangles.Game, viewer triangles.Player, line ai.Rating) Outlook {
	g = g.Clone()
	turns := append(make([]ai.Assessment, g.Len()), ai.Assessment{Played: line, Best: line, Judged: true})
	_, _ = g.Play(line.Move) // a rated line is legal
	return outlookOf(g, viewer, ai.Course(g, turns, viewer)[g.Len()])
}

// Between says who wins a game of two and by how much, given that the margin of the player to
// move is proven to be from low to high. It says nothing if that leaves the winner open.
func Between(g *triangles.Game, e explain.Explainer, low, high int) phrase.Phrase {
	m, _ := g.AnyMove() // only the margin counts
	least, most := After(g, 1, ai.Rating{Move: m, Margin: float64(low), Exact: true}), After(g, 1, ai.Rating{Move: m, Margin: float64(high), Exact: true})
	if math.Abs(least.Lead) > math.Abs(most.Lead) {
		least, most = most, least
	}
	switch {
	case !least.Exact || !most.Exact || least.side() != most.side():
		return phrase.Phrase{}
	case low == high:
		return least.Sentence(e)
	}
	return phrase.New("With best play: %s by at least %s and at most %s.", "按最佳走法：%s，至少赢%s分，至多赢%s分。",
		phrase.New("%s", "%s获胜", e.Doing(least.Winner(), "win", "wins")), least.By, most.By)
}

// Final returns a player's outlook in a finished game of two.
func Final(g *triangles.Game, viewer triangles.Player) Outlook {
	return proven(viewer, finalLead(g, viewer))
}

func finalLead(g *triangles.Game, viewer triangles.Player) *big.Int {
	own, other := big.NewInt(int64(g.Score(viewer))), big.NewInt(int64(g.Score(3-viewer)))
	if g.Rules().LowestWins {
		own, other = other, own
	}
	return own.Sub(own, other)
}

func proven(viewer triangles.Player, lead *big.Int) Outlook {
	rounded, _ := lead.Float64()
	return Outlook{ai.Outlook{Lead: rounded, Exact: true}, new(big.Int).Abs(lead).String(), viewer, true}
}

// decimal writes the size of a number: in full if it is exact, and else to a tenth.
func decimal(x float64, exact bool) string {
	if !exact {
		x = math.Round(x*10) / 10
	}
	return strconv.FormatFloat(math.Abs(x), 'f', -1, 64)
}

// side is 1 if the viewer is ahead, -1 if behind, and 0 for a draw.
func (o Outlook) side() int { return points.Side(o.Lead, o.Exact) }

// Winner returns the one of two players who stands to win, or 0 for a draw.
func (o Outlook) Winner() triangles.Player {
	return [...]triangles.Player{3 - o.viewer, 0, o.viewer}[o.side()+1]
}

// Sentence says how the game would end, and whether that is proven.
func (o Outlook) Sentence(e explain.Explainer) phrase.Phrase {
	if o.Exact {
		return phrase.New("With best play: %s.", "按最佳走法：%s。", o.result(e))
	}
	return phrase.New("By estimate: %s.", "据估计：%s。", o.result(e))
}

// result is a clause for how the game would end.
func (o Outlook) result(e explain.Explainer) phrase.Phrase {
	by, ends := phrase.Verbatim(o.By), e.Doing(o.viewer, "end", "ends")
	if !o.Exact || math.Mod(o.Lead, 0.25) != 0 { // among four players, a third has no last digit
		by = phrase.New("about %s", "约%s", decimal(o.Lead, false))
	}
	switch side := o.side(); {
	case side == 0 && !o.Exact:
		return phrase.New("about even", "大致持平")
	case side == 0 && o.twoPlayers:
		return phrase.New("a draw", "平局")
	case side == 0:
		return phrase.New("%s level with the others' mean", "%s与其他人的平均分持平", ends)
	case o.twoPlayers:
		return phrase.New("%s by %s", "%s赢%s分", e.Doing(o.Winner(), "win", "wins"), by)
	case side > 0:
		return phrase.New("%s %s ahead of the others' mean", "%s领先其他人的平均分%s分", ends, by)
	}
	return phrase.New("%s %s behind the others' mean", "%s落后其他人的平均分%s分", ends, by)
}

// stood is a clause for who stood to win, without the amount.
func (o Outlook) stood(e explain.Explainer) phrase.Phrase {
	switch side, viewer := o.side(), e.Called(o.viewer); {
	case side == 0 && o.twoPlayers:
		return phrase.New("neither side stood to win", "双方都赢不了")
	case side == 0:
		return phrase.New("%s stood to end level with the others' mean", "%s将与其他人的平均分持平", viewer)
	case o.twoPlayers:
		return phrase.New("%s stood to win", "%s能赢", e.Called(o.Winner()))
	case side > 0:
		return phrase.New("%s stood to beat the others' mean", "%s将领先其他人的平均分", viewer)
	default:
		return phrase.New("%s stood to trail the others' mean", "%s将落后其他人的平均分", viewer)
	}
}
