package replay_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

// documented is what the description of the game gives for each walkthrough,
// set down apart from the records: player, line, triangles or reason, and score.
var documented = [][]string{
	{"1 A-B 0 0:0", "2 B-C 0 0:0", "1 A-C 1 1:0", "Player 1 wins"},
	{"1 A-B 0 0:0", "2 B-C 0 0:0", "1 C-D 0 0:0", "2 A-D 0 0:0", "1 A-C 2 2:0", "2 B-D crosses 2:0", "Player 1 wins"},
	{"1 A-B 0 0:0", "2 B-C 0 0:0", "1 A-C 0 0:0", "2 A-D 0 0:0", "1 B-D 1 1:0", "2 C-D 2 1:2", "Player 2 wins"},
	{"1 A-C through 0:0", "1 A-B 0 0:0", "2 B-C 0 0:0", "1 A-D 0 0:0", "2 B-D 1 0:1", "1 C-D 1 1:1", "draw"},
	{"1 A-B 0 0:0", "2 B-C 0 0:0", "1 A-C 1 1:0", "1 B-D 0 1:0", "unfinished"},
	{
		"1 A-B 0 0:0", "2 A-F 0 0:0", "1 B-F 0 0:0", "2 A-D 0 0:0", "1 B-D 1 1:0", "2 D-F 2 1:2", "1 B-H 0 1:2", "2 B-C 0 1:2",
		"1 B-G 0 1:2", "2 F-G 1 1:3", "1 G-H 1 2:3", "2 F-H 1 2:4", "1 C-H 0 2:4", "2 B-E 0 2:4", "1 E-H 1 3:4", "2 C-E 2 3:6",
		"Player 2 wins",
	},
	{
		"1 A-B 0 0:0", "2 A-F 0 0:0", "1 B-F 0 0:0", "2 B-H 0 0:0", "1 B-C 0 0:0", "2 F-H 0 0:0", "1 C-H 0 0:0", "2 B-D 0 0:0",
		"1 D-F 1 1:0", "1 A-D 2 3:0", "1 B-E 0 3:0", "2 E-H 1 3:1", "2 C-E 2 3:3", "2 B-G 0 3:3", "1 F-G 1 4:3", "1 G-H 2 6:3",
		"Player 1 wins",
	},
}

// transcript returns what the engine made of a record, in the form of documented.
func transcript(r *replay.Replay) []string {
	var rows []string
	for _, v := range r.Verdicts {
		outcome := fmt.Sprint(len(v.Turn.Closed))
		switch {
		case errors.Is(v.Err, triangles.ErrCrosses):
			outcome = "crosses"
		case errors.Is(v.Err, triangles.ErrThroughStar):
			outcome = "through"
		case v.Err != nil:
			outcome = v.Err.Error()
		}
		rows = append(rows, fmt.Sprintf("%d %v %s %d:%d", v.Turn.Player, v.Turn.Move, outcome, v.Scores[0], v.Scores[1]))
	}
	winner, won := r.Game.Winner()
	switch {
	case won:
		return append(rows, fmt.Sprintf("Player %d wins", winner))
	case r.Game.Over():
		return append(rows, "draw")
	}
	return append(rows, "unfinished")
}

// linear returns the map from (x, y) to (ax+by, cx+dy).
func linear(a, b, c, d int64) func([]triangles.Point) {
	return func(points []triangles.Point) {
		for i, p := range points {
			points[i] = triangles.Point{X: a*p.X + b*p.Y, Y: c*p.X + d*p.Y}
		}
	}
}

// stretch scales each axis by the largest whole factor that fits int64, and
// moves the board up against the low or the high end.
func stretch(high bool) func([]triangles.Point) {
	axis := func(values []*int64) {
		least, most := *values[0], *values[0]
		for _, v := range values {
			least, most = min(least, *v), max(most, *v)
		}
		factor := new(big.Int).SetUint64(math.MaxUint64 / uint64(most-least))
		from, to := least, big.NewInt(math.MinInt64)
		if high {
			from, to = most, big.NewInt(math.MaxInt64)
		}
		for _, v := range values {
			n := big.NewInt(*v - from)
			*v = n.Mul(n, factor).Add(n, to).Int64()
		}
	}
	return func(points []triangles.Point) {
		var xs, ys []*int64
		for i := range points {
			xs, ys = append(xs, &points[i].X), append(ys, &points[i].Y)
		}
		axis(xs)
		axis(ys)
	}
}

func TestGolden(t *testing.T) {
	type transforms = []func([]triangles.Point)
	const k = 1 << 57
	for name, board := range map[string]transforms{
		"as recorded":            nil,
		"mirrored":               {linear(-1, 0, 0, 1)},
		"transposed":             {linear(0, 1, 1, 0)},
		"sheared":                {linear(1, 7, 0, 1)},
		"sheared to a sliver":    {linear(k+1, k, k, k-1)},
		"from the least int64":   {stretch(false)},
		"to the greatest int64":  {stretch(true)},
		"all three, to the ends": {linear(-1, 0, 0, 1), linear(1, 3, 2, 7), stretch(false)},
	} {
		t.Run(name, func(t *testing.T) {
			var got [][]string
			steps := 0
			for _, record := range replay.Walkthroughs() {
				for _, transform := range board {
					transform(record.Stars)
				}
				r := mustRun(t, mustParse(t, mustWrite(t, record)))
				got = append(got, transcript(r))
				steps += len(r.Verdicts)
			}
			if diff := cmp.Diff(documented, got); diff != "" {
				t.Errorf("(-documented +engine):\n%s", diff)
			}
			if steps != 57 {
				t.Errorf("played %d steps, want 57", steps)
			}
		})
	}
}

func TestWalkthroughsAreInTheCleanForm(t *testing.T) {
	records := replay.Walkthroughs()
	for i, text := range walkthroughTexts(t) {
		if diff := cmp.Diff(text, mustWrite(t, records[i])); diff != "" {
			t.Errorf("walkthrough %d (-file +written):\n%s", i+1, diff)
		}
	}
}

func TestWalkthroughsAreFreshCopies(t *testing.T) {
	want := mustWrite(t, replay.Walkthroughs()[0])
	r := replay.Walkthroughs()[0]
	r.Stars[0].X++
	r.Steps[0].Scores[0]++
	r.Steps[0].Outcome.Triangles++
	r.Result.Winner++
	if got := mustWrite(t, replay.Walkthroughs()[0]); got != want {
		t.Errorf("a change to one copy shows in the next:\n%s", got)
	}
}

func walkthroughTexts(tb testing.TB) []string {
	tb.Helper()
	names, err := filepath.Glob("walkthroughs/*.txt")
	if err != nil || len(names) != 7 {
		tb.Fatalf("found %d walkthroughs: %v", len(names), err)
	}
	texts := make([]string, len(names))
	for i, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			tb.Fatal(err)
		}
		// Git may have changed the line ends on checkout.
		texts[i] = strings.ReplaceAll(string(data), "\r\n", "\n")
	}
	return texts
}
