package render_test

import (
	"errors"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/gen"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

const puzzle = `title: A puzzle
variant: own-sides, connected
player 1: Ann <b>
player 2: 小毛
stars: A(0,0) B(8,0) C(8,8) D(0,8) E(14,4) F(20,0)
drawn: AB BC AC
scores: 1:0
to-move: Player 2
moves: EF rejected {too far & "early"}
AD CD?
result: Player 2 resigns`

func mustHold(t *testing.T, text string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in:\n%s", want, text)
		}
	}
}

func TestFormat2IsShown(t *testing.T) {
	r := run(puzzle)
	for l, wants := range map[render.Language][]string{
		render.English: {
			"3 lines drawn at the start, starting at 1:0, Player 2 begins, variant: own-sides, connected",
			"rejected: not allowed by the rules", "closes 1 triangle for 0 points", "Player 2 resigns at 1:0.",
		},
		render.Chinese: {"开局已有3条线，开局比分1比0，玩家2先走，变体：own-sides, connected", "规则不允许这条线", "得0分", "玩家2认输，比分1比0。"},
	} {
		transcript, page := output(render.Transcript, r, render.In(l)), output(render.HTML, []*replay.Replay{r}, render.In(l))
		golden(t, "testdata/puzzle."+l.String()+".txt", transcript)
		wants = append(wants, "Ann <b>", "小毛", `too far & "early"`)
		mustHold(t, transcript, wants...)
		mustHold(t, html.UnescapeString(page), wants...)
		mustHold(t, page, `class="tally" data-scores="1 0"`, "Ann &lt;b&gt;")
	}
}

func TestASetupIsNobodys(t *testing.T) {
	svg := parseSVG(output(render.SVG, run(puzzle).Game))
	var lines, faces int
	for _, n := range svg.find(".setup") {
		if n.attr("stroke") == "#7d869e" {
			lines++
		}
		faces += len(n.find("polygon"))
	}
	closed := svg.find(".triangle")
	if lines != 3 || faces != 1 || len(svg.find(".line")) != 2 || len(closed) != 1 || closed[0].find("polygon")[0].number("fill-opacity") != .2 {
		t.Errorf("the setup has %d lines and %d triangles, and the players %d and %v", lines, faces, len(svg.find(".line")), closed)
	}
}

func TestACoveredTriangleLosesItsMark(t *testing.T) {
	const game = "\nstars: A(0,6) B(6,6) C(2,0) D(3,4) E(6,1)\nmoves: AB AD BD CE AC DC BC"
	for words, want := range map[string]int{"covering": 1, "star-inside": 4} {
		r := run("variant: " + words + game)
		board, _, _ := strings.Cut(output(render.Text, r.Game), "Player")
		if got := len(parseSVG(output(render.SVG, r.Game)).find(".triangle")); got != want || strings.Count(board, "1")+strings.Count(board, "2") != want {
			t.Errorf("%s: %d triangles, want %d, and as text:\n%s", words, got, want, board)
		}
	}
	mustHold(t, output(render.HTML, []*replay.Replay{run("variant: covering" + game)}), `data-from="3" data-until="7" display="none"`)
}

func TestStarsAndSetupsCountTowardsAPage(t *testing.T) {
	r := must(replay.Run(replay.FromGame(must(triangles.NewGame(must(triangles.Grid(40, 25)), triangles.Rules{})))))
	if err := render.HTML(io.Discard, slices.Repeat([]*replay.Replay{r}, 21)); !errors.Is(err, render.ErrTooManySteps) {
		t.Errorf("21,000 stars: %v", err)
	}
}

func TestPointsForOthersAndAnEarlyEnd(t *testing.T) {
	g := played(must(triangles.Grid(3, 2)), triangles.Rules{
		Name: "toll",
		Award: func(_ triangles.Position, turn triangles.Turn, p triangles.Player) int {
			if p == turn.Player {
				return 1
			}
			return -2
		},
		Ends: func(p triangles.Position) bool { return p.Len() == 2 },
	})
	r := must(replay.RunWith(replay.FromGame(g), g.Rules()))
	const second = "no triangle, 1 point, -2 points for Player 1"
	mustHold(t, output(render.Text, g), second, "Game over: a draw, -1 to -1.")
	mustHold(t, output(render.SVG, g), second)
	mustHold(t, output(render.Transcript, r), second, "ended early by the rules, rules: toll")
	mustHold(t, output(render.HTML, []*replay.Replay{r}, render.In(render.Chinese)), "无三角形，得1分，玩家1得-2分", "按规则提前结束")
}

// Under bare lines, a caption must read as the true result. So must the whole table of a transcript.
func TestEveryCaptionReadsBack(t *testing.T) {
	table := regexp.MustCompile(`(?s)\n(Turn|回合) .*?\n\n`)
	rapid.Check(t, func(t *rapid.T) {
		rules, own := must(variant.Parse(gen.Variant(t, 5))), rapid.Bool().Draw(t, "own hooks")
		if own {
			rules = gen.PositionHooks(t).On(gen.Rules(t, 5))
		}
		board := must(triangles.Scatter(rapid.IntRange(3, 7).Draw(t, "stars"), 1))
		g := must(triangles.NewGameFrom(board, rules, gen.Setup(t, board, rules)))
		for stop := rapid.IntRange(0, 40).Draw(t, "stop"); !g.Over() && g.Len() != 40-stop; {
			must(g.Play(rapid.SampledFrom(g.LegalMoves()).Draw(t, "line")))
		}
		want := replay.FromGame(g)
		head := *want
		head.Steps, head.Result = nil, nil
		var text strings.Builder
		must(head.WriteTo(&text))
		bare := ""
		for _, step := range want.Steps {
			if !own { // only they know which loser has which score
				step = replay.Step{Move: step.Move}
			}
			bare += step.String() + "\n"
		}
		for _, l := range []render.Language{render.English, render.Chinese} {
			for _, resigned := range []triangles.Player{0, 2} {
				if !g.Over() {
					want.Result.Resigned = resigned
				}
				transcript := output(render.Transcript, must(replay.RunWith(want, rules)), render.In(l))
				caption := transcript[strings.LastIndex(strings.TrimSpace(transcript), "\n"):]
				forms := []string{bare + caption, table.FindString(transcript) + caption}
				if resigned == 0 {
					forms = append(forms, bare+l.Status(g))
				}
				for _, moves := range forms {
					got, err := replay.Parse(strings.NewReader(text.String() + "moves:\n" + moves))
					if err == nil {
						_, err = replay.RunWith(got, rules)
					}
					if err != nil || !cmp.Equal(got.Result, want.Result) || len(got.Steps) != g.Len() {
						t.Fatalf("%v, in:\n%smoves:\n%s", err, &text, moves)
					}
				}
			}
			want.Result.Resigned = 0
		}
	})
}

// wild draws any line for a player who is not in the game, and names triangles that are not on the board.
type wild struct{ *triangles.Game }

func (w wild) Play(m triangles.Move) (triangles.Turn, error) {
	if m.B == 3 {
		return triangles.Turn{}, errors.New("<script>\x1b")
	}
	return triangles.Turn{Player: -9, Closed: []triangles.Triangle{{A: -1}, {}, {C: 99}}}, nil
}

func TestDifferencesAreDrawnSideBySide(t *testing.T) {
	rules := must(variant.Parse("star-inside, lowest-wins, first-to 3"))
	s := must(replay.Comparison{Rules: &rules}.Run(replay.Games(5)))
	count, differences := 0, 0
	for _, f := range append(s.Findings, s.Smallest...) {
		places := map[string]bool{}
		for _, d := range f.Differences {
			places[d.Place()] = true
		}
		count, differences = count+len(places), differences+len(f.Differences)
	}
	if count >= differences {
		t.Fatal("no step differs in two aspects")
	}
	for l, wants := range map[render.Language][]string{
		render.English: {
			"<li>The game ends when a player has 3 points or more.</li>", `<b class="aspect">ending: </b>Player `,
			"2 of 7 walkthroughs agree", "of 57 steps compared", "stopped at step", "stop at the first difference", "The smallest seeded game",
			"Walkthrough 3: A star inside", "<b>Standard game</b>", "<b>lowest-wins, star-inside, first-to 3</b>",
			"Step 3: triangles, scores", "A-B-C counts, although D is inside.", "<mark>Player 1: A-C, no triangle</mark>",
			"<mark>Player 1: A-C, closes 1 triangle (A-B-C)</mark></span> <span><mark>Score 1:0</mark>", `<g class="difference"`,
			"Result: winner", "<span>Score 1:0</span> <span><mark>Player 1 wins</mark>", "Player 2 wins", "The game goes on", "The game is over",
		},
		render.Chinese: {`lang="zh"`, "57步中比较了", "第3步：三角形", "玩家1：A-C，封闭一个三角形（A-B-C）", "玩家2获胜", "已达到3分", "标准规则"},
	} {
		page := output(render.Differences, s, render.In(l))
		mustHold(t, page, wants...)
		pictures := regexp.MustCompile(`(?s)<svg .*?</svg>`).FindAllString(page, -1)
		if len(pictures) != 2*count || strings.Contains(page, "<script") {
			t.Fatalf("%d pictures for %d steps", len(pictures), count)
		}
	}

	inside := must(replay.Comparison{Rules: &rules}.Run(replay.Against(replay.Walkthroughs()[2])))
	pictures := regexp.MustCompile(`(?s)<svg .*?</svg>`).FindAllString(output(render.Differences, inside), 2)
	if want, got := parseSVG(pictures[0]), parseSVG(pictures[1]); len(want.find(".triangle")) != 0 || len(got.find(".triangle")) != 1 || len(got.find(".line")) != 3 {
		t.Errorf("the first difference is drawn as:\n%s", pictures)
	}
}

func TestDifferencesOfAnyEngine(t *testing.T) {
	records := []*replay.Record{run(puzzle).Record}
	for _, moves := range []string{"AA rejected", "A-Z rejected", "AB 1 triangle", "AD"} {
		records = append(records, run("title: <script>\nstars: (0,0) (8,0) (8,8) (0,8)\nmoves: P1 "+moves).Record)
	}
	s := must(replay.Comparison{Engine: func(b *triangles.Board, r triangles.Rules) (replay.Engine, error) {
		return wild{must(triangles.NewGame(b, r))}, nil
	}}.Run(replay.Against(records...)))
	page := output(render.Differences, s)
	mustHold(t, page, "Start: the engine fails", "takes the option StartFrom", "Player -9: A-Z", "Player 1: A-A, rejected</mark>", "<b>The record</b>", "<b>The engine</b>")
	if strings.Contains(page, "<script") || strings.Contains(page, "\x1b") {
		t.Errorf("text has become markup:\n%s", page)
	}
	for _, bad := range []*replay.Summary{nil, {Smallest: []replay.Finding{{Differences: make([]replay.Difference, 1)}}}} {
		var out strings.Builder
		if err := render.Differences(&out, bad); err == nil || out.Len() > 0 {
			t.Errorf("wrote %d bytes, with the error %v", out.Len(), err)
		}
	}
}

func TestDifferencesPastTheLimitAreInWords(t *testing.T) {
	rules := must(variant.Parse("lowest-wins"))
	s := must(replay.Comparison{Rules: &rules}.Run(replay.Against(replay.Walkthroughs()[5])))
	const fit = render.MaxPageSteps / (2 * (16 + 8))
	for len(s.Findings) < fit+5 {
		s.Findings = append(s.Findings, s.Findings[0])
	}
	if page := output(render.Differences, s); strings.Count(page, "<svg ") != 2*fit || strings.Count(page, "Result: winner") != fit+5 {
		t.Errorf("%d pictures and %d differences", strings.Count(page, "<svg "), strings.Count(page, "Result: winner"))
	}
}
