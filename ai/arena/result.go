package arena

import (
	"hash/maphash"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gamehash"
	"github.com/triangles/triangles/internal/points"
)

// A Result sums up the finished games of a [Match].
type Result struct {
	Games    int // played out or forfeited
	Forfeits int // games that were forfeited
	Draws    int // games that were played out, and that nobody won alone
	// Turns is the mean number of lines drawn in a game that was played out.
	Turns float64

	Players []Standing // in the order of [Match.Players]
	Seats   []Standing // Player 1's first
}

// A Standing is how one player, or one seat, fared.
type Standing struct {
	// Won, Drawn and Lost add up to all games. To draw is to share the first place.
	// A player who forfeits loses. The other player then wins, or several others draw.
	Won, Drawn, Lost int
	// Forfeits is how many of the losses were forfeits.
	Forfeits int
	// Margin is the lead in points over the mean of the others. Under LowestWins its sign is
	// reversed, so a higher margin is always better. All margins add up to 0. A board is left out
	// if one of its games was forfeited or not finished, because its other games alone would
	// favour a seat.
	Margin Estimate
}

// A tally takes games in the order that they began.
type tally struct {
	games, forfeits, draws int
	turns                  int64
	players, seats         []account
	board, playedOut       int // the board at hand, and how many of its games were played out

	seed     maphash.Seed
	onBoard  uint64          // the sum of the hashes of those games
	distinct map[uint64]bool // that sum, for each board that was played out
}

type account struct {
	Standing
	margins sample
	onBoard float64 // the sum of its margins on the board at hand
}

func newTally(players int) *tally {
	return &tally{players: make([]account, players), seats: make([]account, players), seed: maphash.MakeSeed(), distinct: map[uint64]bool{}}
}

func (t *tally) add(game Game) {
	g, first := game.Final, game.Final.Winners()
	if game.Board != t.board {
		t.board, t.playedOut = game.Board, 0
		t.onBoard = 0
	}
	t.games++
	if game.Forfeit != nil {
		t.forfeits++
		for i := range game.Seats {
			if p := triangles.Player(i + 1); p != g.ToMove() {
				first = append(first, p)
			}
		}
	} else {
		t.playedOut++
		t.onBoard += gamehash.Of(t.seed, game.Seats, g)
		if t.playedOut == len(game.Seats) {
			t.distinct[t.onBoard] = true
		}
		t.turns += int64(g.Len())
		if len(first) > 1 {
			t.draws++
		}
	}
	for i, player := range game.Seats {
		p := triangles.Player(i + 1)
		for _, a := range [...]*account{&t.players[player], &t.seats[i]} {
			a.place(p, first, game.Forfeit != nil)
			if game.Forfeit == nil {
				lead, _ := points.Lead(g, p)
				a.score(lead, t.playedOut, len(game.Seats))
			}
		}
	}
}

func (a *account) place(p triangles.Player, first []triangles.Player, forfeited bool) {
	switch {
	case !slices.Contains(first, p):
		a.Lost++
		if forfeited {
			a.Forfeits++
		}
	case len(first) == 1:
		a.Won++
	default:
		a.Drawn++
	}
}

// score notes the margin in the nth of a board's games. They are not independent,
// so together they make one sample.
func (a *account) score(margin float64, nth, games int) {
	if nth == 1 {
		a.onBoard = 0
	}
	a.onBoard += margin
	if nth == games {
		a.margins = a.margins.with(a.onBoard / float64(games*(games-1)))
	}
}

func (t *tally) result() Result {
	r := Result{Games: t.games, Forfeits: t.forfeits, Draws: t.draws, Players: t.standings(t.players), Seats: t.standings(t.seats)}
	if t.games > t.forfeits {
		r.Turns = float64(t.turns) / float64(t.games-t.forfeits)
	}
	return r
}

func (t *tally) standings(accounts []account) []Standing {
	all := make([]Standing, len(accounts))
	for i, a := range accounts {
		all[i] = a.Standing
		all[i].Margin = a.margins.estimate(len(t.distinct))
	}
	return all
}
