package replay_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

func TestRunNamesStepClaimAndFact(t *testing.T) {
	for _, c := range []struct {
		old, new string
		played   int
		want     string
	}{
		{"2. Player 2", "2. Player 1", 4, "step 2, turn order: the record says Player 1, but the engine says Player 2"},
		{"2. Player 2", "2. Player 3", 4, "step 2, turn order: the record says Player 3, but the engine says Player 2"},
		{"closes 1 triangle", "no triangle", 4, "step 3, triangles: the record says A-C closes no triangle, but the engine says A-C closes 1 triangle"},
		{"triangle (1:0)", "triangle (0:1)", 4, "step 3, scores: the record says 0:1, but the engine says 1:0"},
		{"triangle (1:0)", "triangle (1:0:0)", 4, "step 3, scores: the record says 1:0:0, but the engine says 1:0"},
		{"C-B, no triangle", "C-B, rejected", 2, "step 2, legality: the record says C-B is rejected, but the engine says C-B is drawn"},
		{"C-B, no triangle", "B-A", 2, "step 2, legality: the record says B-A is drawn, but the engine says B-A is rejected (already drawn)"},
		{", rejected: crosses a line", "", 4, "step 4, legality: the record says B-D is drawn, but the engine says B-D is rejected (crosses A-C)"},
		{"crosses a line", "already drawn", 4, "step 4, reasons: the record says B-D is rejected (already drawn), but the engine says B-D is rejected (crosses A-C)"},
		{"unfinished", "Player 1 wins", 4, "result, ending: the record says the game is over, but the engine says the game goes on"},
	} {
		r, err := replay.Run(mustParse(t, replace(clean, c.old, c.new)))
		if want := `replay: "Café #1": ` + c.want; err == nil || err.Error() != want || len(r.Verdicts) != c.played {
			t.Errorf("with %q: %d steps played and\n%v\nwant %d and\n%s", c.new, len(r.Verdicts), err, c.played, want)
		}
	}
}

// No digit or outcome of a walkthrough can be changed, and no step left out,
// without Parse or Run noticing.
func TestEveryClaimIsChecked(t *testing.T) {
	claim := regexp.MustCompile(`\d|no triangle|crosses a line|passes through a star|draw|unfinished|\n\d+\..*closes.*`)
	for _, text := range walkthroughTexts(t) {
		start := strings.Index(text, "moves:")
		for _, at := range claim.FindAllStringIndex(text[start:], -1) {
			from, to := start+at[0], start+at[1]
			for _, other := range []string{"0", "1", "2", "3", "closes 1 triangle", "rejected", "already drawn", "draw", "unfinished", ""} {
				if other == text[from:to] || other == "" && text[from] != '\n' {
					continue
				}
				changed := text[:from] + other + text[to:]
				if record, err := replay.Parse(strings.NewReader(changed)); err == nil {
					if _, err := replay.Run(record); err == nil {
						t.Errorf("%q in place of %q passes:\n%s", other, text[from:to], changed)
					}
				}
			}
		}
	}
}

func TestRunGoesOnAndKeepsEveryDifferenceInTheVerdicts(t *testing.T) {
	r, err := replay.Run(mustParse(t, replace(clean, "(1:0)", "(5:0)")))
	if n := len(mustReport(t, err).Differences); n != 1 {
		t.Errorf("the report has %d differences, want the first alone", n)
	}
	for i, want := range []int{0, 0, 1, 1} {
		if got := r.Verdicts[i].Differences; len(got) != want {
			t.Errorf("step %d has the differences %v", i+1, got)
		}
	}
	if want := (triangles.Turn{Player: 1, Move: triangles.Join(1, 3)}); !cmp.Equal(r.Verdicts[3].Turn, want) {
		t.Errorf("the rejected step's turn is %v", r.Verdicts[3].Turn)
	}
}

func TestBareMovesMustBeLegal(t *testing.T) {
	const stars = "stars: (0,0) (1,0) (0,1)\n"
	mustRun(t, mustParse(t, stars))
	mustRun(t, mustParse(t, stars+"moves: AB BC CA"))
	for moves, step := range map[string]int{"AB BA": 2, "AA": 1, "AB BC CA AB": 4} {
		_, err := replay.Run(mustParse(t, stars+"moves: "+moves))
		if d := mustReport(t, err).Differences; len(d) != 1 || d[0].Step != step || d[0].Aspect != replay.Legality {
			t.Errorf("%s: %v", moves, err)
		}
	}
	record := mustParse(t, stars)
	record.Steps = []replay.Step{{Move: triangles.Move{A: math.MinInt, B: math.MaxInt}}}
	if r, err := replay.Run(record); err == nil || !errors.Is(r.Verdicts[0].Err, triangles.ErrUnknownStar) {
		t.Errorf("stars out of range: %v", err)
	}
}

func TestAt(t *testing.T) {
	r := mustRun(t, replay.Walkthroughs()[3])
	check := func(when string) {
		var got []string
		for step := range 7 {
			g := r.At(step)
			got = append(got, fmt.Sprint(g.Len(), g.Scores(), int(g.ToMove())))
			g.Undo() // which must not reach the replay
		}
		want := []string{"0 [0 0] 1", "0 [0 0] 1", "1 [0 0] 2", "2 [0 0] 1", "3 [0 0] 2", "4 [0 1] 1", "5 [1 1] 2"}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", when, diff)
		}
	}
	check("after Run")
	r.Game.Undo()
	r.Game.Undo()
	if _, err := r.Game.Play(triangles.Join(2, 3)); err != nil {
		t.Fatal(err)
	}
	check("after playing on")
	if r.At(-1) != nil || r.At(7) != nil || (*replay.Replay)(nil).At(0) != nil || new(replay.Replay).At(0) != nil {
		t.Error("there is a position for a step that was not played")
	}
}

// randomRules combines the fields of Rules by the bits of n.
func randomRules(n int) triangles.Rules {
	bit := func(i int) bool { return n>>i&1 == 1 }
	rules := triangles.Rules{ExtraMove: bit(0), LowestWins: bit(1), Players: []int{0, 2, 3, 8}[n>>2&3]}
	if bit(4) {
		rules.Allow = func(_ *triangles.Board, m triangles.Move) bool { return (m.A+m.B)%5 != 0 }
	}
	if bit(5) {
		rules.Counts = func(_ *triangles.Board, t triangles.Triangle) bool { return t.B != 3 }
	}
	if bit(6) {
		rules.Worth = func(_ *triangles.Board, t triangles.Triangle) int { return int(t.A) - 2 }
	}
	if bit(7) {
		rules.Again = func(_ *triangles.Board, t triangles.Turn) bool { return t.Move.A%2 == 0 }
	}
	if rules.HasHooks() {
		rules.Name = fmt.Sprintf("variant #%d", n)
	}
	return rules
}

func TestEveryRuleSurvivesARecord(t *testing.T) {
	for n := range 256 {
		rules, rng := randomRules(n), rand.New(rand.NewPCG(1, uint64(n)))
		board, err := triangles.Scatter(8, uint64(n))
		if err != nil {
			t.Fatal(err)
		}
		game, err := triangles.NewGame(board, rules)
		if err != nil {
			t.Fatal(err)
		}
		for lines := game.LegalMoves(); len(lines) > 0 && rng.IntN(40) > 0; lines = game.LegalMoves() {
			if _, err := game.Play(lines[rng.IntN(len(lines))]); err != nil {
				t.Fatal(err)
			}
		}
		record := mustParse(t, mustWrite(t, replay.FromGame(game)))
		mustEqual(t, replay.FromGame(game), record)

		// These three must come from the record.
		rules.ExtraMove, rules.LowestWins, rules.Players = !rules.ExtraMove, !rules.LowestWins, 5
		r, err := replay.RunWith(record, rules)
		if err != nil || !cmp.Equal(game.History(), r.Game.History()) {
			t.Fatalf("rules %08b: %v, in:\n%s", n, err, mustWrite(t, record))
		}
	}
}

func TestRecordIsNotRunUnderOtherRules(t *testing.T) {
	record := mustParse(t, "rules: area\nstars: (0,0) (1,0) (0,1)")
	for _, rules := range []triangles.Rules{{}, {Name: "Area", Worth: area}, {Worth: area}} {
		if r, err := replay.RunWith(record, rules); r != nil || !errors.Is(err, replay.ErrOtherRules) || !strings.Contains(err.Error(), `"area"`) {
			t.Errorf("with rules named %q: %v", rules.Name, err)
		}
	}
	if _, err := replay.Run(record); !errors.Is(err, replay.ErrOtherRules) {
		t.Errorf("Run = %v", err)
	}
	if _, err := replay.RunWith(replay.Walkthroughs()[0], triangles.Rules{Worth: area}); !errors.Is(err, triangles.ErrInvalidRules) {
		t.Errorf("with hooks that have no name: %v", err)
	}
	r, err := replay.RunWith(replay.Walkthroughs()[0], triangles.Rules{Name: "area", Worth: area})
	if got := mustReport(t, err).Differences[0].Got; got != "80:0" || r.Game.Score(1) != 80 {
		t.Errorf("a standard record under area scoring: %v", err)
	}
}

func TestScoreOverflowIsNoRejection(t *testing.T) {
	rules := triangles.Rules{Name: "huge", Worth: func(*triangles.Board, triangles.Triangle) int { return math.MaxInt }}
	_, err := replay.RunWith(mustParse(t, cleanStars+"moves: AB BC CD DA\nAC rejected"), rules)
	if d := mustReport(t, err).Differences[0]; d.Step != 5 || !strings.Contains(d.Got, "overflow") {
		t.Errorf("got %v", d)
	}
}

func TestFromNoGame(t *testing.T) {
	if replay.FromGame(nil) != nil || replay.FromGame(new(triangles.Game)) != nil {
		t.Error("there is a record of no game")
	}
}
