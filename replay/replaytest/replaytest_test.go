package replaytest_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/replaytest"
	"github.com/triangles/triangles/variant"
)

var doubled = triangles.Rules{Name: "doubled", Worth: func(*triangles.Board, triangles.Triangle) int { return 2 }}

// lateLoss changes the scores from the start, and the winner only of a long game.
var lateLoss = named(award(func(n int, p position, t triangles.Turn) int {
	return when(p.Score(t.Player) < n, 2, -1000) * t.Points
})(30))

func withoutExtraMove(b *triangles.Board, _ triangles.Rules) (replay.Engine, error) {
	return triangles.NewGame(b, triangles.Rules{})
}

func TestOnlyTheGivenRecordsAreRun(t *testing.T) {
	replaytest.RunEngine(t, withoutExtraMove, replay.Against(replay.Walkthroughs()[:4]...))
}

func TestOptionsReachEachSubtest(t *testing.T) {
	record := replay.Walkthroughs()[0]
	record.Setup.Scores = []int{0, 0}
	replaytest.RunEngine(t, withoutExtraMove, replay.Against(record), replay.StartFrom(
		func(b *triangles.Board, r triangles.Rules, s triangles.Setup) (replay.Engine, error) {
			return triangles.NewGameFrom(b, r, s)
		}))
}

// failing holds tests that must fail, and what their output must say.
var failing = map[string]struct {
	test func(*testing.T)
	want []string
}{
	"rules": {
		func(t *testing.T) { replaytest.Run(t, doubled) },
		[]string{
			"--- FAIL: TestFailing/The_first_triangle", "replaytest_test.go:", "step 3, scores", `- "1:0"`, `+ "2:0"`,
			`Why: The Worth hook of "doubled" makes A-B-C worth 2 points.`, "step 5, scores: got 4:0, want 2:0",
			"pass replay.Ignore(replay.Scores) --- FAIL: TestFailing ",
		},
	},
	"a long game": {
		func(t *testing.T) {
			short := triangles.Rules{Name: "short", Ends: func(p triangles.Position) bool { return p.Len() >= 17 }}
			replaytest.Run(t, short, replay.Games(100))
		},
		[]string{"--- PASS: TestFailing/A_full_game", "--- FAIL: TestFailing/seeded_games", `The Ends hook of "short" ends the game after 17 lines.`, "17. Player 1:"},
	},
	"several aspects": {
		func(t *testing.T) { replaytest.Run(t, lateLoss, replay.Ignore(replay.TurnOrder)) },
		[]string{"result, winner", "pass replay.Ignore(replay.Scores, replay.TurnOrder, replay.Winner) --- FAIL: TestFailing "},
	},
	"engine": {
		func(t *testing.T) { replaytest.RunEngine(t, withoutExtraMove) },
		[]string{"--- PASS: TestFailing/A_star_inside", "--- FAIL: TestFailing/The_extra_move", "step 4, turn order", `- "Player 1"`, `+ "Player 2"`},
	},
	"panic": {
		func(t *testing.T) {
			replaytest.RunEngine(t, func(*triangles.Board, triangles.Rules) (replay.Engine, error) { panic("boom") })
		},
		[]string{"--- FAIL: TestFailing/A_full_game_with_the_extra_move", "start, legality", "boom"},
	},
	"stopped": {
		func(t *testing.T) {
			rules, _ := variant.Parse("max-length 12, area")
			replaytest.Run(t, rules, replay.Ignore(replay.Legality, replay.Ending))
		},
		[]string{"--- SKIP: TestFailing/A_full_game", "stopped at step", "of 57 steps compared"},
	},
	"breakdown": {
		func(t *testing.T) {
			replaytest.RunEngine(t, func(*triangles.Board, triangles.Rules) (replay.Engine, error) { return nil, context.DeadlineExceeded })
		},
		[]string{"--- FAIL: TestFailing/The_first_triangle", "--- SKIP: TestFailing/A_star_inside", "0 of 57 steps compared"},
	},
	"nothing compared": {
		func(t *testing.T) {
			none := triangles.Rules{Name: "none", Allow: func(*triangles.Board, triangles.Move) bool { return false }}
			replaytest.Run(t, none, replay.Ignore(replay.Ending, replay.Legality, replay.Winner))
		},
		[]string{replay.ErrNothingCompared.Error()},
	},
	"invalid rules": {func(t *testing.T) { replaytest.Run(t, triangles.Rules{Players: 9}) }, []string{"invalid rules"}},
	"no records":    {func(t *testing.T) { replaytest.Run(t, doubled, replay.Against()) }, []string{"no records"}},
}

// A failure cannot be taken back, so each test that must fail gets a process of its own.
func TestFailing(t *testing.T) {
	const variable = "REPLAYTEST_FAILING"
	if c, ok := failing[os.Getenv(variable)]; ok {
		c.test(t)
		return
	}
	if runtime.GOARCH == "wasm" {
		t.Skip("cannot start a process")
	}
	for name, c := range failing {
		t.Run(name, func(t *testing.T) {
			cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestFailing$", "-test.v")
			cmd.Env = append(os.Environ(), variable+"="+name)
			output, err := cmd.CombinedOutput()
			if err == nil {
				t.Errorf("the test passes:\n%s", output)
			}
			if n := strings.Count(string(output), "Why:"); (name == "rules" || name == "panic") && n != 1 {
				t.Errorf("one reason is given %d times:\n%s", n, output)
			}
			// go-cmp varies its spaces on purpose.
			text := strings.Join(strings.Fields(string(output)), " ")
			for _, want := range c.want {
				if !strings.Contains(text, want) {
					t.Errorf("the output lacks %q:\n%s", want, output)
				}
			}
		})
	}
}

func TestAGameIsPlayedInItsSubtest(t *testing.T) {
	if os.Getenv("REPLAYTEST_CHILD") != "" {
		replaytest.RunEngine(t, func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
			fmt.Println("a game starts")
			return triangles.NewGame(b, r)
		})
		return
	}
	if runtime.GOARCH == "wasm" {
		t.Skip("cannot start a process")
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$/first", "-test.v")
	cmd.Env = append(os.Environ(), "REPLAYTEST_CHILD=1")
	output := string(must(cmd.CombinedOutput()))
	if strings.Count(output, "a game starts") != 1 || !strings.Contains(output, "/The_first_triangle\na game starts") {
		t.Errorf("want one game, within its subtest:\n%s", output)
	}
}

func TestOneSubtestAloneIsNotNothingCompared(t *testing.T) {
	noAB := triangles.Rules{Name: "no A-B", Allow: func(_ *triangles.Board, m triangles.Move) bool { return m != triangles.Join(0, 1) }}
	replaytest.Run(t, noAB, replay.Ignore(replay.Legality, replay.Ending, replay.Winner), replay.Games(4))
	if os.Getenv("REPLAYTEST_CHILD") != "" || runtime.GOARCH == "wasm" {
		return
	}
	cmd := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$/The_first", "-test.v")
	cmd.Env = append(os.Environ(), "REPLAYTEST_CHILD=1")
	if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "--- SKIP") {
		t.Errorf("%v:\n%s", err, output)
	}
}
