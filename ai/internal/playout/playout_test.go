package playout

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
)

func TestMain(m *testing.M) {
	gen.Seed(200)
	m.Run()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func samplerOf(g *triangles.Game) *Sampler {
	r := g.Rules()
	p := &Position{Board: g.Board(), Open: g.LegalMoves(), Players: r.PlayerCount(), ExtraMove: r.ExtraMove, Sign: sign(g)}
	for s := range triangles.Star(g.Board().Len()) {
		p.Stars = append(p.Stars, s)
		for other := range g.Neighbours(s) {
			if s < other {
				p.Drawn = append(p.Drawn, triangles.Join(s, other))
			}
		}
	}
	if r.Worth != nil {
		p.Worth = func(t triangles.Triangle) int64 { return int64(r.Worth(g.Board(), t)) }
	}
	return NewSampler(p, func(int) bool { return true })
}

func sign(g *triangles.Game) int64 {
	if g.Rules().LowestWins {
		return -1
	}
	return 1
}

func gainOf(g *triangles.Game, turn triangles.Turn) int64 { return sign(g) * int64(turn.Points) }

func (l line) move() triangles.Move { return triangles.Join(triangles.Star(l.A), triangles.Star(l.B)) }

func lineOf(m triangles.Move) line { return line{uint8(m.A), uint8(m.B)} }

// drawGame draws a game that the model knows, with some lines drawn and some open.
func drawGame(t *rapid.T) *triangles.Game {
	r := gen.Rules(t, triangles.MaxPlayers)
	r.Counts, r.Again = nil, nil
	if !r.HasHooks() {
		r.Name = ""
	}
	board := gen.Board(t, 3, 12)
	if rapid.IntRange(0, 39).Draw(t, "size") == 20 { // so as to need two blocks
		board = must(triangles.Scatter(70, 1))
	}
	g := must(triangles.NewGame(board, r))
	if g.Over() {
		t.Skip("no line to draw")
	}
	for range rapid.IntRange(0, 12).Draw(t, "lines") {
		if must(g.Play(rapid.SampledFrom(g.LegalMoves()).Draw(t, "line"))); g.Over() {
			g.Undo()
		}
	}
	return g
}

// checkModel compares the open lines, what each closes, and the offers.
func checkModel(t *rapid.T, m *model, g *triangles.Game) {
	offered := map[triangles.Move]int{}
	for _, o := range m.onOffer() {
		offered[o.move()]++
	}
	for a := range m.stars {
		for b := range a {
			l := line{uint8(b), uint8(a)}
			turn, err := g.Preview(l.move())
			m.reopen()
			if m.isOpen(l) != (err == nil) || m.isOpen(line{l.B, l.A}) != (err == nil) {
				t.Fatalf("%v: open is %t, but the game says %v", l.move(), m.isOpen(l), err)
			}
			if offered[l.move()] != len(turn.Closed) || err == nil && m.gain(l) != gainOf(g, turn) {
				t.Fatalf("%v: gain %d and %d offers, want %+v", l.move(), m.gain(l), offered[l.move()], turn)
			}
		}
	}
}

func TestModelPlaysAsTheGameDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t).Draft()
		m := &samplerOf(g).model
		for range 40 {
			if moves := g.LegalMoves(); len(moves) > 0 && (m.ply == 0 || rapid.IntRange(0, 3).Draw(t, "undo") > 0) {
				move := rapid.SampledFrom(moves).Draw(t, "move")
				if got, want := m.gain(lineOf(move)), gainOf(g, must(g.Play(move))); got != want {
					t.Fatalf("%v gains %d, want %d", move, got, want)
				}
				m.play(lineOf(move))
			} else {
				m.undo()
				g.Undo()
			}
			// Open lines are worked out on demand, so some plies go without.
			if !g.Over() && rapid.Bool().Draw(t, "look") {
				checkModel(t, m, g)
			}
		}
	})
}

func TestLeavesIsTheMostThatANewOfferGains(t *testing.T) {
	most := func(g *triangles.Game, last triangles.Move) (points int64) {
		for _, m := range g.LegalMoves() {
			turn := must(g.Preview(m))
			for _, closed := range turn.Closed {
				if sides := closed.Sides(); slices.Contains(sides[:], last) {
					points = max(points, gainOf(g, turn))
				}
			}
		}
		return points
	}
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		m := &samplerOf(g).model
		moves := g.LegalMoves()
		for _, move := range moves[:min(len(moves), 66)] {
			must(g.Play(move))
			if got, want := m.leaves(lineOf(move)), most(g, move); got != want {
				t.Fatalf("%v leaves %d, want %d", move, got, want)
			}
			g.Undo()
		}
		checkModel(t, m, g)
	})
}

// Unless it goes in runs, a playout is a real game, which its frames still hold.
func TestAPlayoutsLeadIsThatOfItsGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := drawGame(t)
		s, player, before := samplerOf(g), g.ToMove(), g.Scores()
		if s.inRuns {
			t.Skip("it works out who gets what afterwards")
		}
		seed := rapid.Uint64().Draw(t, "seed")
		first := rapid.SampledFrom(g.LegalMoves()).Draw(t, "first")
		got, _ := s.PlayOut(first, seed)
		for ply := 1; !g.Over(); ply++ {
			must(g.Play(s.frames[ply].last.move()))
		}
		want := len(before) * (g.Score(player) - before[player-1])
		for i, score := range g.Scores() {
			want -= score - before[i]
		}
		if again, _ := s.PlayOut(first, seed); got != sign(g)*int64(want) || again != got {
			t.Fatalf("lead %d and then %d, want %d", got, again, want)
		}
	})
}

// bestLead is that of the player to move under best play, for two players.
func bestLead(g *triangles.Game) int {
	var leads []int
	for _, m := range g.LegalMoves() {
		leads = append(leads, leadAfter(g, m))
	}
	if leads == nil {
		return 0
	}
	return slices.Max(leads)
}

func leadAfter(g *triangles.Game, m triangles.Move) int {
	turn := must(g.Play(m))
	defer g.Undo()
	if g.ToMove() == turn.Player {
		return turn.Points + bestLead(g)
	}
	return turn.Points - bestLead(g)
}

// Two strips of four triangles. Whoever is given one hands back its last two, and so
// gets all of the other: 6 to 2, where greed would make it 4 each.
func TestPlayoutsDeclineTheEndOfAChain(t *testing.T) {
	var points []triangles.Point
	var drawn []triangles.Move
	open := map[triangles.Move]bool{}
	for strip := range triangles.Star(2) {
		for i := range triangles.Star(6) {
			s := 6*strip + i
			points = append(points, triangles.Pt(int64(s)*10, int64(i%2*10+strip*100)))
			if i >= 1 {
				open[triangles.Join(s-1, s)] = true
			}
			if i >= 2 {
				drawn = append(drawn, triangles.Join(s-2, s))
			}
		}
	}
	rules := triangles.Rules{Name: "strips", ExtraMove: true, Allow: func(_ *triangles.Board, m triangles.Move) bool {
		return open[m] || slices.Contains(drawn, m)
	}}
	g := must(triangles.NewGameFrom(must(triangles.NewBoard(points...)), rules, triangles.Setup{Lines: drawn}))
	end := triangles.Join(0, 1)
	if got, _ := samplerOf(g).PlayOut(end, 0); got != -4 || leadAfter(g, end) != -4 {
		t.Errorf("lead %d, and %d under best play; want -4", got, leadAfter(g, end))
	}
}

// A lottery is a game in which a move's lead is its A, plus noise that the order sets
// for all moves alike, plus noise of its own.
type lottery struct {
	own      *rand.Rand
	playouts int
	limit    int
}

func (l *lottery) play(trials []Trial) bool {
	for i, trial := range trials {
		l.playouts++
		if l.playouts == l.limit {
			return false
		}
		luck := rand.New(rand.NewPCG(trial.Seed, 0)).Int64N(1000)
		trials[i].Lead = int64(trial.Move.A) + luck + l.own.Int64N(20)
	}
	return true
}

func TestARaceFindsTheBestThroughNoise(t *testing.T) {
	for seed := range uint64(10) {
		game := &lottery{own: rand.New(rand.NewPCG(seed, 0)), limit: 20_000}
		var candidates []Candidate
		for _, a := range game.own.Perm(30) {
			candidates = append(candidates, Candidate{Move: triangles.Join(triangles.Star(a), 99)})
		}
		var best triangles.Move
		race := NewRace(game.play, candidates, seed)
		for m, ok := race.Round(); ok; m, ok = race.Round() {
			best = m
		}
		if best.A != 29 || game.playouts != game.limit {
			t.Errorf("seed %d: %v after %d playouts", seed, best, game.playouts)
		}
	}
}
