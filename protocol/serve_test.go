package protocol_test

import (
	"context"
	"errors"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/ai"
	"github.com/triangles/triangles/protocol"
)

func serve(t *testing.T, player ai.Strategy, in string) string {
	t.Helper()
	var out strings.Builder
	if err := protocol.Serve(t.Context(), iotest.HalfReader(strings.NewReader(in)), &out, player); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestManualTranscript(t *testing.T) {
	block := regexp.MustCompile("(?s)```transcript\n(.*?)```").FindSubmatch(must(os.ReadFile("../docs/protocol.md")))
	var commands, want string
	for row := range strings.Lines(string(block[1])) {
		if row[0] == '=' || row[0] == '?' {
			want += row
		} else {
			commands += row
		}
	}
	if got := serve(t, ai.Medium(1), commands); got != want || want == "" {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestServeForgives(t *testing.T) {
	in := "\uFEFFHELLO 1\r\n\r\n  Rules\tExtra_Move \r\nstars  0,0 8,0\t8,8\rplay ab\nplay c b\n \nPLAY a–c\nState"
	const want = "= triangles\n=\n=\n=\n=\n= A-B-C\n= 1 1:0 Player 1 wins\n"
	if got := serve(t, nil, in); got != want {
		t.Errorf("got %q", got)
	}
	if got := serve(t, nil, "Quit \nhello 1\n"); got != "" {
		t.Errorf("after quit: %q", got)
	}
}

func TestBadCommandChangesNothing(t *testing.T) {
	const before, after = "rules area\n" + squareStars + "\nsetup 2 1:0 A-B B-C\n", "\nplay A-C\nstate\n" + squareStars + "\nsetup 1 0:0 A-B B-C\nplay A-C\nstate\n"
	want := serve(t, nil, before+after)
	for _, bad := range []string{
		"hello", "hello 2", "undo", "\x1b[2J\xff", "= A-B", "quit now", "state now",
		"rules", "rules aera", "rules extra-move, players 9",
		"stars", "stars 0,0 1,1", "stars 0,0 1,1 0,0", "stars 0,0 1,1 2", "stars 0,0 1,1 2,0.5", "stars 0,0 1,1 2,9223372036854775808",
		"setup", "setup 0 0:0", "setup 3 0:0", "setup 1 0", "setup 1 0:0 A-C B-D", "setup 1 0:0 A-Z", "setup 1 0:0 7",
		"play", "play A-B", "play A-A", "play A-Z", "play A-C A-D", "play A-C" + strings.Repeat(" ", 2<<20) + "x",
		"choose", "choose -1", "choose soon", "choose 100",
	} {
		got := strings.SplitAfter(serve(t, nil, before+bad+after), "\n")
		if refusal := got[3]; !strings.HasPrefix(refusal, "? ") || strings.Contains(refusal, "\x1b") || strings.Join(append(got[:3], got[4:]...), "") != want {
			t.Errorf("%.40q: %q", bad, got)
		}
	}
	for _, in := range []string{"play A-B", "state", "choose 1", "setup 1 0:0", squareStars + "\nplay A-B\nsetup 1 0:0"} {
		if got := serve(t, ai.Easy(1), in); strings.Count(got, "? ") != 1 {
			t.Errorf("%q: %q", in, got)
		}
	}
}

func TestServeOutlivesItsPlayer(t *testing.T) {
	for want, choose := range map[string]func(*triangles.Game) (triangles.Move, error){
		"= A-B":                                 func(g *triangles.Game) (triangles.Move, error) { return must(g.Play(line("AB"))).Move, nil },
		`? panic: a\n= b`:                       func(*triangles.Game) (triangles.Move, error) { panic("a\n= b") },
		"? EOF":                                 func(*triangles.Game) (triangles.Move, error) { return triangles.Move{}, io.EOF },
		"? cannot draw A-Z: there is no star Z": func(*triangles.Game) (triangles.Move, error) { return line("AZ"), nil },
	} {
		player := ai.StrategyFunc(func(ctx context.Context, g *triangles.Game) (triangles.Move, error) {
			if deadline, _ := ctx.Deadline(); time.Until(deadline) > time.Minute || time.Until(deadline) < time.Second {
				t.Errorf("the deadline is %v", deadline)
			}
			return choose(g)
		})
		if got := serve(t, player, squareStars+"\nchoose 60000\nstate"); got != "=\n"+want+"\n= 1 0:0 unfinished\n" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestServeEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		stuckIn, unusedOut := io.Pipe()
		unusedIn, stuckOut := io.Pipe()
		for _, in := range []io.Reader{stuckIn, strings.NewReader("hello 1\n")} {
			ctx, cancel := context.WithCancel(t.Context())
			time.AfterFunc(time.Second, cancel)
			if err := protocol.Serve(ctx, in, stuckOut, nil); !errors.Is(err, context.Canceled) {
				t.Error(err)
			}
		}
		must(0, errors.Join(unusedOut.Close(), unusedIn.Close()))
		if err := protocol.Serve(t.Context(), strings.NewReader("hello 1\n"), stuckOut, nil); !errors.Is(err, io.ErrClosedPipe) {
			t.Error(err)
		}
		if err := protocol.Serve(t.Context(), iotest.ErrReader(io.ErrNoProgress), io.Discard, nil); !errors.Is(err, io.ErrNoProgress) {
			t.Error(err)
		}
	})
}
