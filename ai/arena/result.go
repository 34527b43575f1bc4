package arena

import (
	"cmp"
	"fmt"
	"hash/maphash"
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/points"
)

// A Result sums up the finished games of a [Match].
type Result struct {
	Games    int // played out or forfeited
	Forfeits int // games that were forfeited
	Draws    int // games that were played out, and that nobody won alone
	Distinct int // games that repeat no earlier one
	// Turns is the mean number of lines drawn in a game that was played out.
	Turns float64

	Players []Standing // in the order of [Match.Players]
	Seats   []Standing // Player 1's first
	// Lead is how far the player with the highest margin is ahead of the one with the next highest.
	// Among more than two, it is what tells whether the first is the strongest.
	Lead Estimate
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
	// OnOdd and OnEven are the Margin on the boards whose standard game has an odd number of lines
	// after the setup, and on the others. That number decides who draws the last line. So rules can
	// favour one seat on each kind of board, and still look fair over all boards.
	OnOdd, OnEven Estimate
}

// A tally takes games in the order that they began.
type tally struct {
	games, forfeits, draws int
	turns                  int64
	players, seats         []account
	leads                  [triangles.MaxPlayers][triangles.MaxPlayers]sample // of each player over each other
	board, playedOut       int                                                // the board at hand, and how many of its games were played out

	seed    maphash.Seed
	seen    map[uint64]bool    // a hash of each game
	onBoard uint64             // the sum of the hashes of the board's games that were played out
	boards  [2]map[uint64]bool // that sum, for each board that was played out, by its parity
}

type account struct {
	Standing
	margins  sample
	byParity [2]sample
	onBoard  float64 // the sum of its margins on the board at hand
}

func newTally(players int) *tally {
	return &tally{
		players: make([]account, players), seats: make([]account, players),
		seed: maphash.MakeSeed(), seen: map[uint64]bool{}, boards: [2]map[uint64]bool{{}, {}},
	}
}

func (t *tally) add(game Game) {
	g, first := game.Final, game.Final.Winners()
	if game.Board != t.board {
		t.board, t.playedOut = game.Board, 0
		t.onBoard = 0
		for i := range t.players {
			t.players[i].onBoard, t.seats[i].onBoard = 0, 0
		}
	}
	// Two games share this if the same players, in the same seats, drew the same lines from the same start.
	hash := maphash.String(t.seed, fmt.Sprint(game.Seats, g.Board().Points(), g.Rules().Name, g.Setup(), g.History()))
	t.seen[hash] = true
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
		t.onBoard += hash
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
				a.onBoard += lead
			}
		}
	}
	if t.playedOut == len(game.Seats) {
		lines, _ := g.Board().Triangulation()
		t.endBoard((lines - len(g.Setup().Lines)) & 1)
	}
}

// endBoard notes the margins on a board whose games were all played out. They are not
// independent, so together they make one sample.
func (t *tally) endBoard(parity int) {
	t.boards[parity][t.onBoard] = true
	n := len(t.players)
	margin := func(a *account) float64 { return a.onBoard / float64(n*(n-1)) }
	for i := range n {
		for _, a := range [...]*account{&t.players[i], &t.seats[i]} {
			a.margins = a.margins.with(margin(a))
			a.byParity[parity] = a.byParity[parity].with(margin(a))
		}
		for other := range n {
			// A margin is over the mean of the others, so a gap between two is n/(n-1) times that in points.
			gap := (margin(&t.players[i]) - margin(&t.players[other])) * float64(n-1) / float64(n)
			t.leads[i][other] = t.leads[i][other].with(gap)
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

func (t *tally) result() Result {
	r := Result{
		Games: t.games, Forfeits: t.forfeits, Draws: t.draws, Distinct: len(t.seen),
		Players: t.standings(t.players), Seats: t.standings(t.seats),
	}
	if t.games > t.forfeits {
		r.Turns = float64(t.turns) / float64(t.games-t.forfeits)
	}
	var order []int
	for i := range r.Players {
		order = append(order, i)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.Players[b].Margin.Mean, r.Players[a].Margin.Mean) })
	if len(order) > 1 {
		r.Lead = t.leads[order[0]][order[1]].estimate(t.distinctBoards())
	}
	return r
}

func (t *tally) distinctBoards() int { return len(t.boards[0]) + len(t.boards[1]) }

func (t *tally) standings(accounts []account) []Standing {
	all := make([]Standing, len(accounts))
	for i, a := range accounts {
		all[i] = a.Standing
		all[i].Margin = a.margins.estimate(t.distinctBoards())
		all[i].OnEven = a.byParity[0].estimate(len(t.boards[0]))
		all[i].OnOdd = a.byParity[1].estimate(len(t.boards[1]))
	}
	return all
}
