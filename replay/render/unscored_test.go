package render_test

import (
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

func ExampleLanguage_Unscored() {
	played, err := replay.Run(replay.Walkthroughs()[2])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(render.English.Unscored(played.At(3)))
	// Output: A-B-C scores nothing: D is inside.
}

func TestUnscored(t *testing.T) {
	board := func(stars string) *triangles.Board { return run("stars: " + stars).Game.Board() }
	grid, words := must(triangles.Grid(3, 3)), func(text string) triangles.Rules { return must(variant.Parse(text)) }
	nest := board("(0,0) (40,0) (20,40) (20,10) (18,20) (23,19) (20,-30) (20,-10)")
	picky := triangles.Rules{Name: "picky", Counts: func(_ *triangles.Board, t triangles.Triangle) bool { return t.A != 0 }}
	free := triangles.Rules{Name: "free", Worth: func(*triangles.Board, triangles.Triangle) int { return 0 }}
	for _, test := range []struct {
		board                   *triangles.Board
		rules                   triangles.Rules
		lines, english, chinese string
	}{
		{nest, words(""), "", "", ""},
		{nest, words(""), "AB BD", "", ""},
		{nest, words(""), "AB BD AD", "", ""},
		{nest, words(""), "AG BG AB", "A-B-G scores nothing: H is inside.", "A-B-G 不得分：H 在里面。"},
		{nest, words(""), "AG BG AB CD", "", ""},
		{nest, words(""), "AC BC AB", "A-B-C scores nothing: D, E and F are inside.", "A-B-C 不得分：D、E 和 F 在里面。"},
		{nest, words(""), "AC BC AE BE AG BG AB", "A-B-G scores nothing: H is inside. A-B-E scores nothing: D is inside.", "A-B-G 不得分：H 在里面。A-B-E 不得分：D 在里面。"},
		{nest, words(""), "AC BC AD BD AB", "", ""}, // A-B-D scores, within A-B-C
		{nest, words("star-inside"), "AG BG AB", "", ""},
		{grid, words(""), "AB BC CE AE", "A-C-E scores nothing: B is on a side.", "A-C-E 不得分：B 在边上。"},
		{grid, words(""), "BC CE AE AB", "A-C-E scores nothing: B is on a side.", "A-C-E 不得分：B 在边上。"},
		{grid, words(""), "AB BC CF AF", "A-C-F scores nothing: B is on a side.", "A-C-F 不得分：B 在边上。"},
		{grid, words(""), "AB BC CF FI AE EI", "A-C-I scores nothing: B, E and F are on a side.", "A-C-I 不得分：B、E 和 F 在边上。"},
		{grid, words(""), "AB BC CH AH", "A-C-H scores nothing: E is inside.", "A-C-H 不得分：E 在里面。"},
		{board("(0,0) (9,0) (0,9) (1,1) (2,1) (1,2) (2,2)"), words(""), "AB BC AC", "A-B-C scores nothing: D, E and 2 more are inside.", "A-B-C 不得分：D、E 和另外2颗星星在里面。"},
		{grid, words(""), "AB BC CF EF DE AD", "", ""},
		{grid, words("own-sides"), "AB BE AE", "A-B-E scores nothing: Player 1 did not draw B-E.", "A-B-E 不得分：B-E 不是玩家1画的。"},
		{grid, words("own-sides"), "AB AD BE DE AE", "A-D-E scores nothing: Player 1 did not draw A-D.", "A-D-E 不得分：A-D 不是玩家1画的。"},
		{grid, picky, "AB BE AE", "A-B-E scores nothing: these rules do not count it.", "A-B-E 不得分：按本局规则它不算数。"},
		{grid, free, "AB BE AE", "A-B-E scores nothing: these rules give the line no points.", "A-B-E 不得分：按本局规则这条线没有分。"},
	} {
		g := must(triangles.NewGame(test.board, test.rules))
		for line := range strings.FieldsSeq(test.lines) {
			must(g.Play(move(line)))
		}
		if english, chinese := render.English.Unscored(g), render.Chinese.Unscored(g); english != test.english || chinese != test.chinese {
			t.Errorf("%s:\n got %q, %q\nwant %q, %q", test.lines, english, chinese, test.english, test.chinese)
		}
	}
	if render.English.Unscored(nil)+render.English.Unscored(new(triangles.Game)) != "" {
		t.Error("no game should have no words")
	}
}
