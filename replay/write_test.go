package replay_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

var allReasons = []error{
	triangles.ErrUnknownStar, triangles.ErrSameStar, triangles.ErrAlreadyDrawn, triangles.ErrThroughStar,
	triangles.ErrNotAllowed, triangles.ErrCrosses, triangles.ErrGameOver,
}

// anyText draws text that is rich in what means something to the parser.
func anyText() *rapid.Generator[string] {
	piece := rapid.OneOf(
		rapid.SampledFrom([]string{
			" ", "\t", "\n", "\r", "\u00a0", "\u2028", "\u0085", "\ufeff", "\u200b", "\u200d", "\u202e", "\x00", "\x1b[31m", "\xff", "\ufffd",
			`"`, `""`, "`", "'", `\`, `\n`, "#", "＃", ":", "=", "：", "```", "stars:", "moves:", "A-B", "三角形", "Ａ", "👩",
		}),
		rapid.String(),
		rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }),
	)
	return rapid.Map(rapid.SliceOfN(piece, 0, 4), func(pieces []string) string { return strings.Join(pieces, "") })
}

// anyComment also draws text that looks like the parts of a step.
func anyComment() *rapid.Generator[string] {
	piece := rapid.SampledFrom([]string{
		"{", "}", "｝", " ", " ", "?", "!", ":", "-", ",", "1", "2.", "0:0", "no", "closes", "triangle", "rejected", "crosses", "score",
		"for", "points", "Player 1", "a", "b", "to", "AB", "bad", "A-C", "比", "得1分", "===",
	})
	return rapid.OneOf(anyText(), rapid.Map(rapid.SliceOfN(piece, 0, 4), func(pieces []string) string { return strings.Join(pieces, "") }))
}

// anyRecord draws a valid record, whose claims need not be true.
func anyRecord(t *rapid.T) *replay.Record {
	r := &replay.Record{
		Title: anyText().Draw(t, "title"), Date: anyText().Draw(t, "date"), Note: anyText().Draw(t, "note"),
		Rules: triangles.Rules{
			ExtraMove:  rapid.Bool().Draw(t, "extra move"),
			Players:    rapid.SampledFrom([]int{0, 2, 3, 8}).Draw(t, "players"),
			LowestWins: rapid.Bool().Draw(t, "lowest wins"),
			Name:       anyText().Draw(t, "rules"),
		},
	}
	for range r.Rules.PlayerCount() {
		r.Names = append(r.Names, anyComment().Draw(t, "name"))
	}
	if strings.Join(r.Names, "") == "" {
		r.Names = nil
	}
	if rules, _ := variant.Parse(gen.Variant(t, 2)); rapid.Bool().Draw(t, "variant") {
		r.Rules.Name = rules.Name
	}
	point := rapid.Custom(func(t *rapid.T) triangles.Point {
		return triangles.Pt(rapid.Int64().Draw(t, "x"), rapid.Int64().Draw(t, "y"))
	})
	r.Stars = rapid.SliceOfNDistinct(point, 3, 40, rapid.ID).Draw(t, "stars")
	r.Setup = gen.Setup(t, must(triangles.NewBoard(r.Stars...)), r.Rules)
	for i, line := range r.Setup.Lines {
		if i%3 == 0 {
			r.Setup.Lines[i] = triangles.Move{A: line.B, B: line.A}
		}
	}
	player := rapid.Map(rapid.IntRange(0, triangles.MaxPlayers), func(n int) triangles.Player { return triangles.Player(n) })
	for range rapid.IntRange(0, 6).Draw(t, "steps") {
		step, last := replay.Step{Player: player.Draw(t, "player")}, len(r.Stars)-1
		switch rapid.IntRange(0, 2).Draw(t, "outcome") {
		case 1:
			step.Outcome = &replay.Outcome{Triangles: rapid.IntMin(0).Draw(t, "triangles")}
		case 2:
			reason := rapid.SampledFrom(append([]error{nil}, allReasons...)).Draw(t, "reason")
			step.Outcome, last = &replay.Outcome{Rejected: true, Reason: reason}, 18277 // ZZZ
		}
		end := rapid.IntRange(0, last)
		step.Move = triangles.Move{A: triangles.Star(end.Draw(t, "from")), B: triangles.Star(end.Draw(t, "to"))}
		if rapid.Bool().Draw(t, "scored") {
			step.Scores = rapid.SliceOfN(rapid.Int(), 2, triangles.MaxPlayers).Draw(t, "scores")
		}
		step.Comment = anyComment().Draw(t, "comment")
		r.Steps = append(r.Steps, step)
	}
	if rapid.Bool().Draw(t, "has result") {
		winner := player.Draw(t, "winner")
		r.Result = &replay.Result{Over: winner != 0 || rapid.Bool().Draw(t, "over"), Winner: winner}
		if !r.Result.Over {
			r.Result.Resigned = triangles.Player(rapid.IntRange(0, r.Rules.PlayerCount()).Draw(t, "resigned"))
		}
	}
	return r
}

func TestWriteThenRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			record := anyRecord(t)
			text := mustWrite(t, record)
			mustEqual(t, record, mustParse(t, text))
			if i := strings.IndexFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }); i >= 0 {
				t.Fatalf("a raw control character is written at %q", text[i:])
			}
		}
	})
}

// Names such as NO, TO, ONE and TIE are also words of the format.
func TestEveryStarNameReadsBack(t *testing.T) {
	record := &replay.Record{}
	for i := range triangles.MaxStars {
		record.Stars = append(record.Stars, triangles.Pt(i, -i))
	}
	for star := range triangles.Star(18278) {
		outcomes := []*replay.Outcome{{Rejected: true}}
		if star < triangles.MaxStars {
			outcomes = append(outcomes, nil, &replay.Outcome{})
		}
		for _, outcome := range outcomes {
			record.Steps = append(record.Steps, replay.Step{Move: triangles.Move{A: star, B: star}, Outcome: outcome})
		}
	}
	text := mustWrite(t, record)
	if mustWrite(t, mustParse(t, text)) != text {
		t.Error("the record does not read back the same")
	}
}

func TestTextIsQuotedOnlyIfNeeded(t *testing.T) {
	for text, want := range map[string]string{
		"Game #3: A = B":  "Game #3: A = B",
		`"Hi", she said`:  `"Hi", she said`,
		"第一个三角形（Ａ）":       "第一个三角形（Ａ）",
		"👩\u200d🔧":        "👩\u200d🔧",
		`"Hi"`:            `"\"Hi\""`,
		" padded":         `" padded"`,
		"two\nlines":      `"two\nlines"`,
		"\x1b[2J":         `"\x1b[2J"`,
		"right\u202eleft": `"right\u202eleft"`,
	} {
		record := replay.Walkthroughs()[0]
		record.Title = text
		if got, _, _ := strings.Cut(mustWrite(t, record), "\n"); got != "title: "+want {
			t.Errorf("title %q is written as %q, want %q", text, got, "title: "+want)
		}
	}
}

// invalidRecords breaks the first walkthrough in one way each.
var invalidRecords = map[string]func(*replay.Record){
	"hooks": func(r *replay.Record) {
		r.Rules.Name, r.Rules.Worth = "x", func(*triangles.Board, triangles.Triangle) int { return 1 }
	},
	"nine players":           func(r *replay.Record) { r.Rules.Players = 9 },
	"no stars":               func(r *replay.Record) { r.Stars = nil },
	"repeated star":          func(r *replay.Record) { r.Stars[1] = r.Stars[0] },
	"negative player":        func(r *replay.Record) { r.Steps[0].Player = -1 },
	"ninth player":           func(r *replay.Record) { r.Steps[0].Player = 9 },
	"empty scores":           func(r *replay.Record) { r.Steps[0].Scores = []int{} },
	"one score":              func(r *replay.Record) { r.Steps[0].Scores = []int{0} },
	"nine scores":            func(r *replay.Record) { r.Steps[0].Scores = make([]int, 9) },
	"negative triangles":     func(r *replay.Record) { r.Steps[0].Outcome.Triangles = -1 },
	"rejected but closes":    func(r *replay.Record) { r.Steps[2].Outcome.Rejected = true },
	"drawn with a reason":    func(r *replay.Record) { r.Steps[0].Outcome.Reason = triangles.ErrCrosses },
	"winner before the end":  func(r *replay.Record) { r.Result.Over = false },
	"winner out of range":    func(r *replay.Record) { r.Result.Winner = 9 },
	"three names":            func(r *replay.Record) { r.Names = []string{"a", "b", "c"} },
	"setup with a loop":      func(r *replay.Record) { r.Setup.Lines = []triangles.Move{{A: 1, B: 1}} },
	"setup with one score":   func(r *replay.Record) { r.Setup.Scores = []int{1} },
	"third player to move":   func(r *replay.Record) { r.Setup.ToMove = 3 },
	"resigns after the end":  func(r *replay.Record) { r.Result.Resigned = 2 },
	"third player resigns":   func(r *replay.Record) { r.Result = &replay.Result{Resigned: 3} },
	"reason from elsewhere":  rejectFirst(io.EOF),
	"reason that is wrapped": rejectFirst(fmt.Errorf("oops: %w", triangles.ErrCrosses)),
}

func rejectFirst(reason error) func(*replay.Record) {
	return func(r *replay.Record) { r.Steps[0].Outcome = &replay.Outcome{Rejected: true, Reason: reason} }
}

func mustNotWrite(t *testing.T, record *replay.Record, want error) {
	t.Helper()
	var b strings.Builder
	if n, err := record.WriteTo(&b); !errors.Is(err, want) || n != 0 || b.Len() != 0 {
		t.Errorf("WriteTo = %d, %v, having written %d bytes; want nothing and %v", n, err, b.Len(), want)
	}
}

func TestInvalidRecordIsRefusedEverywhere(t *testing.T) {
	refused := func(t *testing.T, record *replay.Record) {
		mustNotWrite(t, record, replay.ErrInvalidRecord)
		if r, err := replay.Run(record); r != nil || !errors.Is(err, replay.ErrInvalidRecord) {
			t.Errorf("Run = %v, %v", r, err)
		}
		if err := replay.Check(triangles.Rules{}, replay.Against(record)); !errors.Is(err, replay.ErrInvalidRecord) {
			t.Errorf("Check = %v", err)
		}
	}
	t.Run("nil", func(t *testing.T) { refused(t, nil) })
	for name, spoil := range invalidRecords {
		t.Run(name, func(t *testing.T) {
			record := replay.Walkthroughs()[0]
			spoil(record)
			refused(t, record)
		})
	}
}

func TestWriteRefusesWhatWouldNotReadBack(t *testing.T) {
	for _, step := range []replay.Step{
		{Move: triangles.Move{A: 0, B: 3}},
		{Move: triangles.Move{A: -1, B: 0}, Outcome: &replay.Outcome{Rejected: true}},
		{Move: triangles.Move{A: 0, B: math.MaxInt}, Outcome: &replay.Outcome{Rejected: true}},
	} {
		record := replay.Walkthroughs()[0]
		record.Steps[2] = step
		mustNotWrite(t, record, triangles.ErrUnknownStar)
	}

	record := replay.Walkthroughs()[0]
	record.Title += strings.Repeat("x", replay.MaxSize-len(mustWrite(t, record)))
	if got := mustParse(t, mustWrite(t, record)); got.Title != record.Title {
		t.Error("a record of exactly MaxSize bytes does not read back")
	}
	record.Title += "x"
	mustNotWrite(t, record, replay.ErrTooLarge)
}

func TestWriteReturnsTheWritersError(t *testing.T) {
	_, w := io.Pipe()
	_ = w.Close()
	if _, err := replay.Walkthroughs()[0].WriteTo(w); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("WriteTo a closed pipe = %v", err)
	}
	if _, err := replay.Walkthroughs()[0].WriteTo(nil); err == nil {
		t.Error("WriteTo(nil) succeeds")
	}
}
