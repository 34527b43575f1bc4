package replay_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
)

func TestGoingOnWithARecord(t *testing.T) {
	const head = "title: Café\ndate: today\nnote: x\n" + fullHeader + fullStars + fullSetup
	const steps = "\nmoves:\n1. A-A, rejected {oops}\n2. Player 2: C-A, closes 1 triangle (1:64:-2) {too early}\n3. B-D, rejected (1:64:-2)\n"
	const text = head + steps + "\nresult: Player 2 resigns\n"
	record := mustParse(t, replace(text, "Player 2: C-A, closes 1 triangle (1:64:-2)", "CA"))
	game := mustRun(t, record).Game
	saves := func(when, want string) {
		t.Helper()
		saved := record.WithGame(game)
		if diff := cmp.Diff(want, mustWrite(t, saved)); diff != "" {
			t.Errorf("%s (-want +saved):\n%s", when, diff)
		}
		mustRun(t, saved)
		saved.Names[0], saved.Steps[0].Outcome.Rejected = "", false // which must not reach the record
	}
	saves("at once", text)
	must(game.Play(triangles.Join(0, 3)))
	saves("after a line", head+steps+"4. Player 2: A-D, no triangle (1:64:-2)\n\nresult: unfinished\n")
	game.Undo()
	saves("after taking it back", text)
	game.Undo()
	saves("at the start", head+"\nmoves:\n1. A-A, rejected {oops}\n\nresult: unfinished\n")
	must(game.Play(triangles.Join(1, 3)))
	saves("after another line", head+"\nmoves:\n1. A-A, rejected {oops}\n2. Player 2: B-D, no triangle (1:0:-2)\n\nresult: unfinished\n")
}

func TestARecordWithAnotherGame(t *testing.T) {
	record, game := mustParse(t, "title: x\n"+square+"moves: A-Z rejected"), mustRun(t, replay.Walkthroughs()[0]).Game
	want := replay.FromGame(game)
	mustEqual(t, want, (*replay.Record)(nil).WithGame(game))
	want.Title = "x"
	mustEqual(t, want, record.WithGame(game))
	mustEqual(t, nil, record.WithGame(nil))
}
