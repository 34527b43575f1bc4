package protocol_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/variant"
)

type (
	Rules = triangles.Rules
	Setup = triangles.Setup
)

func errOf(e replay.Engine) error { return e.(interface{ Err() error }).Err() }

func TestChecksPass(t *testing.T) {
	t.Parallel()
	for _, quirk := range []string{"", "pieces", "untidy"} {
		c := start(t, "", quirk)
		if err := replay.CheckEngine(c.NewGame, replay.Games(0)); err != nil || c.Name() != "triangles" {
			t.Errorf("%q, called %q: %v", quirk, c.Name(), err)
		}
	}
	for _, quirk := range []string{"", "noisy", "long"} {
		if err := replay.CheckEngine(start(t, "hello", quirk).NewGame, replay.Games(10)); err != nil {
			t.Errorf("%q: %v", quirk, err)
		}
	}
}

// logged returns a client, and a check of the commands since the last check.
func logged(t *testing.T) (*protocol.Client, func(want ...string)) {
	name := filepath.Join(t.TempDir(), "log")
	return start(t, "", "log", name), func(want ...string) {
		t.Helper()
		log, _ := os.ReadFile(name) // there is none without commands
		if got := strings.FieldsFunc(string(log), func(r rune) bool { return r == '\n' }); !slices.Equal(got, want) {
			t.Errorf("sent %q, want %q", got, want)
		}
		_ = os.Remove(name)
	}
}

const squareStars = "stars 0,0 8,0 8,8 0,8"

func TestChooseSendsWhatChanged(t *testing.T) {
	c, sent := logged(t)
	sent("hello 1")
	choose := func(g *triangles.Game, want ...string) {
		t.Helper()
		if m, err := c.Choose(t.Context(), g); err != nil || m != must(ai.Easy(1).Choose(t.Context(), g)) {
			t.Errorf("chose %v, %v", m, err)
		}
		sent(append(want, "choose 1000")...)
	}
	choose(played(Rules{Players: 2}, Setup{ToMove: 1, Scores: []int{0, 0}}), "rules standard", squareStars)
	g := played(Rules{}, Setup{}, "AB", "BC")
	choose(g, "play A-B", "play B-C")
	choose(g)
	g.Undo()
	choose(g, squareStars, "play A-B")
	choose(played(Rules{}, Setup{}, "AD", "AB"), squareStars, "play A-D", "play A-B")
	choose(played(Rules{}, Setup{ToMove: 2}), squareStars, "setup 2 0:0")
	choose(played(Rules{}, Setup{Scores: []int{0, 3}}), squareStars, "setup 1 0:3")
	choose(played(Rules{}, Setup{Scores: []int{0, -3}}), squareStars, "setup 1 0:-3")
	choose(played(must(variant.Parse("area, players 3")), Setup{Scores: []int{-1, 0, 0}, Lines: []triangles.Move{line("AB")}}, "CD"),
		"rules players 3, area", squareStars, "setup 1 -1:0:0 A-B", "play C-D")

	g = played(Rules{}, Setup{})
	choose(g, "rules standard", squareStars)
	passed, cancel := context.WithDeadline(t.Context(), time.Now().Add(-time.Hour))
	defer cancel()
	must(c.Choose(passed, g))
	sent("choose 1")
	must(0, c.Close())
	sent("quit")
}

func TestGameSendsWhatIsAsked(t *testing.T) {
	c, sent := logged(t)
	e := must(c.NewGameFrom(square(), Rules{ExtraMove: true}, Setup{Lines: []triangles.Move{line("AB"), line("BC")}, ToMove: 2}))
	turn := must(e.Play(triangles.Move{A: 2}))
	sent("hello 1", "rules extra-move", squareStars, "setup 2 0:0 A-B B-C", "play C-A")
	if _, won := e.Winner(); fmt.Sprint(turn.Closed) != "[A-B-C]" || e.ToMove() != 2 || e.Score(2) != 1 || e.Score(3) != 0 || e.Over() || won {
		t.Errorf("closed %v, with %v to move and %d points", turn.Closed, e.ToMove(), e.Score(2))
	}
	sent("state")
	if _, err := e.Play(triangles.Move{A: 1, B: -1}); !errors.Is(err, triangles.ErrUnknownStar) || errOf(e) != nil {
		t.Errorf("a negative star: %v", err)
	}
	sent()
	must(c.NewGame(square(), Rules{ExtraMove: true}))
	must(c.NewGame(square(), Rules{ExtraMove: true}))
	must(e.Play(line("AD")))
	sent(squareStars, squareStars, squareStars, "setup 2 0:0 A-B B-C", "play A-C", "play A-D")
}

func TestBadArgumentsSendNothing(t *testing.T) {
	c, sent := logged(t)
	own := Rules{Name: "mine", Allow: func(*triangles.Board, triangles.Move) bool { return true }}
	second := func(_ any, err error) error { return err }
	for want, err := range map[string]error{
		`hooks of "mine"`:  second(c.NewGame(square(), own)),
		`hooks of "named"`: second(c.NewGame(square(), Rules{Name: "named"})),
		"package variant":  second(c.Choose(t.Context(), played(own, Setup{}))),
		"Players is 9":     second(c.NewGame(square(), Rules{Players: 9})),
		"no board":         second(c.NewGame(nil, Rules{})),
		"invalid setup":    second(c.NewGameFrom(square(), Rules{}, Setup{ToMove: 3})),
		"no game":          second(c.Choose(t.Context(), nil)),
		"is over":          second(c.Choose(t.Context(), played(Rules{}, Setup{}, "AB", "BC", "CD", "AD", "AC"))),
	} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	must(c.NewGame(square(), Rules{Name: "variant area"})) // as a record has it
	sent("hello 1", "rules area", squareStars)
}

func TestReasons(t *testing.T) {
	for answer, want := range map[string]error{
		"? crosses a line":                        triangles.ErrCrosses,
		"?Crosses A-C":                            triangles.ErrCrosses,
		"? crosses a drawn line (A-C)":            triangles.ErrCrosses,
		"? 会与已有的线相交":                              triangles.ErrCrosses,
		"? passes through star B":                 triangles.ErrThroughStar,
		"? rejected: both ends are the same star": triangles.ErrSameStar,
		"? GAME  OVER.":                           triangles.ErrGameOver,
		"?":                                       nil,
		"? rejected":                              nil,
		"? illegal \x1b[2J":                       nil,
	} {
		e := must(start(t, "play", "say", answer).NewGame(square(), Rules{}))
		_, err := e.Play(line("AB"))
		if err == nil || triangles.ReasonWords(err) != triangles.ReasonWords(want) || errOf(e) != nil || strings.Contains(err.Error(), "\x1b") {
			t.Errorf("%q: %v, and then %v", answer, err, errOf(e))
		}
	}
}

func TestResults(t *testing.T) {
	for answer, want := range map[string]string{
		"= 2 1:0 Unfinished": "false 0", "=2  1:0\ttie": "true 0", "= 2 1:0 player 1 wins": "true 1", "= 2 1:0 P1 wins, 1:0": "true 1",
	} {
		e := must(start(t, "state", "say", answer).NewGame(square(), Rules{}))
		if winner, _ := e.Winner(); fmt.Sprint(e.Over(), int(winner)) != want || e.ToMove() != 2 || e.Score(1) != 1 {
			t.Errorf("%q: over %t, won by %v: %v", answer, e.Over(), winner, errOf(e))
		}
	}
}

func TestRefusalLeavesTheClientWorking(t *testing.T) {
	for _, verb := range []string{"rules extra-move", "setup", "play A-B", "state", "choose 1000"} {
		c := start(t, verb, "say", "? not today")
		err := exercise(t.Context(), c)
		if !errors.Is(err, protocol.ErrRefused) || !strings.Contains(err.Error(), "not today") || !strings.Contains(err.Error(), verb) {
			t.Errorf("%s: %v", verb, err)
		}
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		if _, err := c.Choose(ctx, played(Rules{}, Setup{}, "CD")); err != nil || c.Err() != nil {
			t.Errorf("after %s: %v", verb, err)
		}
		cancel()
	}
}

func TestIllegalChoice(t *testing.T) {
	c := start(t, "choose", "say", "= b d")
	if _, err := c.Choose(t.Context(), played(Rules{}, Setup{}, "AC")); !errors.Is(err, triangles.ErrCrosses) || c.Err() != nil {
		t.Error(err)
	}
}

func TestSideBySide(t *testing.T) {
	c := start(t)
	var all sync.WaitGroup
	for seed := range uint64(4) {
		all.Go(func() {
			g := must(triangles.NewGame(must(triangles.Scatter(6, seed)), Rules{ExtraMove: seed%2 == 0}))
			for e := must(c.NewGame(g.Board(), g.Rules())); !g.Over(); {
				m := must(c.Choose(t.Context(), g))
				if !slices.Equal(must(g.Play(m)).Closed, must(e.Play(m)).Closed) || e.Score(1) != g.Score(1) || e.Over() != g.Over() {
					t.Errorf("game %d differs at %v", seed, m)
				}
			}
		})
	}
	all.Wait()
}

func TestTimeToQuit(t *testing.T) {
	t.Parallel()
	saved := filepath.Join(t.TempDir(), "saved")
	c := start(t, "quit", "save", saved)
	must(0, c.Close())
	if _, err := os.Stat(saved); err != nil || c.Err() != nil {
		t.Errorf("it could not save: %v, %v", err, c.Err())
	}
	c = start(t, "quit", "hang")
	must(0, c.Close())
	wantBroken(t, c.Err(), `at "quit"`, "killed")

	ctx, cancel := context.WithCancel(t.Context())
	c = must(protocol.Start(ctx, commandFor(t, "quit", "hang")))
	time.AfterFunc(100*time.Millisecond, cancel)
	must(0, c.Close())
	if c.Err() != nil {
		t.Errorf("the wait outlasts its context: %v", c.Err())
	}
}

func TestLog(t *testing.T) {
	var log strings.Builder
	c := must(protocol.Start(t.Context(), commandFor(t, "rules", "exit", "no \x1b[2Jbreak"), protocol.Log(&log), protocol.Log(nil)))
	_, _ = c.NewGame(square(), Rules{})
	must(0, errors.Join(c.Close(), c.Close()))
	if want := "> hello 1\n< = triangles\n> rules standard\n< no \\x1b[2Jbreak\n"; log.String() != want {
		t.Errorf("got %q, want %q", &log, want)
	}
}
