package explain_test

import (
	"strings"
	"testing"

	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/replay"
)

func TestWhatAPlayerIsTold(t *testing.T) {
	const nest, far = "stars: A(0,6) B(6,6) C(2,0) D(3,4) E(6,1)\n", "stars: (0,0) (1,0) (0,1) (600,1) (-9223372036854775808,2)\n"
	for _, c := range []struct{ words, game, english, chinese string }{
		{"standard", nest + "moves: AB AD BD", "", ""},
		{"covering", nest + "moves: AB AD BD CE AC BE BC",
			"A-B-C counts, although D is inside. You lose 1 point: A-B-C covers A-B-D. No line that is left is allowed: C-D is inside the closed triangle A-B-C.",
			"虽然 D 在里面，A-B-C 也算数。你失去1分：A-B-C 盖住了 A-B-D。剩下的线都不能画：C-D 在已封闭的三角形 A-B-C 里面。"},
		{"covering, area", nest + "moves: AB AD BD CD AC BC",
			"A-B-C counts, although D is inside. A-B-C scores 36: the triangle is worth twice its area. B-C-D scores nothing: A-B-C covers it. You lose 26 points: A-B-C covers A-C-D and 1 more.",
			"虽然 D 在里面，A-B-C 也算数。A-B-C 得36分：三角形的分数是它面积的两倍。B-C-D 不得分：它被 A-B-C 盖住了。你失去26分：A-B-C 盖住了 A-C-D 和另外1个三角形。"},
		{"covering", nest + "moves: AD BD AC BC AB", "A-B-C counts, although D is inside. A-B-D scores nothing: A-B-C covers it.", "虽然 D 在里面，A-B-C 也算数。A-B-D 不得分：它被 A-B-C 盖住了。"},
		{"first-to 3", nest + "scores: 0:3", "The computer has reached 3.", "电脑已达到3分。"},
		{"dice 1", nest + "moves: AB AD CE BE BD", "You rolled 6. You have 5 lines left.", "你掷出了6。你还要画5条线。"},
		{"extra-move, dice 1", nest + "moves: AB AD BD", "The computer closed a triangle and moves again. The computer rolled 2. The computer has 2 lines left.", "电脑围成了三角形，再走一步。电脑掷出了2。电脑还要画2条线。"},
		{"max-length 600", far + "moves: AD rejected", "A-D is 600.001 long, and the limit is 600.", "A-D 长 600.001，而上限是 600。"},
		{"max-length 600", far + "moves: AE rejected", "A-E is 9223372036854775808 long, and the limit is 600.", "A-E 长 9223372036854775808，而上限是 600。"},
		{"max-length 1", nest, "On this board, these rules leave no triangle to close: A-B is 6 long, and the limit is 1.", "按这些规则，这个棋盘上围不出三角形：A-B 长 6，而上限是 1。"},
	} {
		record, err := replay.Parse(strings.NewReader("variant: " + c.words + "\n" + c.game))
		if err != nil {
			t.Fatal(err)
		}
		played, err := replay.Run(record)
		if err != nil {
			t.Fatal(err)
		}
		g, e := played.Game, explain.New(played.Game.Rules())
		e.You, e.Computer = 1, 2
		got := phrase.Join(e.Scoring(g), e.Turn(g), e.Ending(g))
		if n := len(played.Verdicts); n > 0 && played.Verdicts[n-1].Err != nil {
			got = e.Refusal(g, record.Steps[n-1].Move)
		}
		if got.English() != c.english || got.Chinese() != c.chinese {
			t.Errorf("%s, %q:\n got %s\n     %s\nwant %s\n     %s", c.words, c.game, got.English(), got.Chinese(), c.english, c.chinese)
		}
	}
}

func TestEveryWordHasBothLanguages(t *testing.T) {
	for _, w := range words.Table {
		title, sentence := explain.Word(w, nil)
		if title.English() == "" || title.Chinese() == "" || sentence.English() == "" || sentence.Chinese() == "" {
			t.Errorf("%s lacks a title or a sentence in some language", w.Name)
		}
	}
}
