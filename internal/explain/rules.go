package explain

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/plane"
	"github.com/triangles/triangles/internal/words"
)

// wordings adds to the English sentences of the words' table.
var wordings = map[string]struct{ title, chineseTitle, chinese string }{
	words.ExtraMove:  {"Extra move", "再走一步", "围成三角形的一方可以再画一条线。"},
	words.Players:    {"More players", "多人对局", "N 名玩家轮流连线，可以是 2 到 8 人。"},
	words.LowestWins: {"Lowest wins", "低分获胜", "得分最少的一方获胜。"},
	words.MaxLength:  {"Short lines", "短线", "每条线的长度不能超过 N。"},
	words.Neighbours: {"Neighbours", "只连近邻", "以一条线为直径的圆里没有别的星星，才能画这条线。"},
	words.StarInside: {"Stars inside", "可含星星", "三角形里面有星星也算数。"},
	words.Covering:   {"Covering", "覆盖", "三角形里面有星星也算数；被它盖住的分数作废，它里面也不能再画线。"},
	words.Area:       {"Area", "按面积计分", "三角形的分数是它面积的两倍，这总是整数。"},
	words.OwnSides:   {"Own sides", "自己的边", "三条边都是自己画的，三角形才有分。"},
	words.Connected:  {"Connected", "连成一片", "画了第一条线以后，每条新线都要和已有的线共用一颗星星。"},
	words.Lines:      {"Several lines", "一次多条线", "玩家轮流按这些数字连画几条线；赢得“再走一步”的线不计在内。"},
	words.Dice:       {"Dice", "掷骰子", "每人画几条线由骰子决定；点数由种子确定，所以电脑能提前看到。"},
	words.FirstTo:    {"First to", "先到先赢", "有人得到 N 分或更多时，对局结束。"},
}

// Word returns a short title for a word, and what it means, with N for its number. The
// board may be nil.
func Word(w words.Word, b *triangles.Board) (title, sentence phrase.Phrase) {
	wording := wordings[w.Name]
	sentence = phrase.New(strings.ReplaceAll(w.Sentence, "SEED", "a seed"), wording.chinese)
	if w.Name == words.MaxLength && b != nil {
		sentence = phrase.Join(sentence, phrase.New("The board is %d wide.", "棋盘的宽度是 %d。", width(b)))
	}
	return phrase.New(wording.title, wording.chineseTitle), sentence
}

// width is in the board's own units, which are those of max-length.
func width(b *triangles.Board) uint64 {
	byX := func(p, q triangles.Point) int { return cmp.Compare(p.X, q.X) }
	return plane.Gap(slices.MinFunc(b.Points(), byX).X, slices.MaxFunc(b.Points(), byX).X)
}

var placeholder = regexp.MustCompile(`\bN\b`)

// Rules returns a sentence for each way in which the rules are not the standard ones.
func (e Explainer) Rules(b *triangles.Board) []phrase.Phrase {
	var all []phrase.Phrase
	for _, w := range words.Table {
		if !e.Has(w.Name) {
			continue
		}
		title, sentence := Word(w, b)
		switch numbers := phrase.Items(e.words[w.Name], " "); w.Argument {
		case "N":
			if w.Name == words.Players { // whose sentence also tells how many there may be
				sentence = phrase.New("N players take turns.", "N 名玩家轮流连线。")
			}
			sentence = phrase.New(placeholder.ReplaceAllString(sentence.English(), numbers), placeholder.ReplaceAllString(sentence.Chinese(), numbers))
		case "N...":
			sentence = phrase.New("%s (%s): %s", "%s（%s）：%s", title, phrase.Shorten(numbers), sentence)
		}
		all = append(all, sentence)
	}
	if e.own {
		all = append(all, phrase.New("The house rules %.80q apply.", "本局采用规则 %.80q。", e.rules.Name))
	}
	return all
}

// Items returns each of the rules' words with its numbers, and the name of any hooks of
// a user's own.
func (e Explainer) Items() map[string]string {
	items := map[string]string{}
	for word, numbers := range e.words {
		items[word] = phrase.Items(numbers, " ")
	}
	if e.own {
		items[e.rules.Name] = ""
	}
	return items
}

// Name returns the rules' words, and the name of any hooks of a user's own. It may
// have any character.
func (e Explainer) Name() string {
	switch {
	case !e.own:
		return phrase.Shorten(e.words.String())
	case len(e.words) == 0:
		return phrase.Shorten(e.rules.Name)
	}
	return phrase.Shorten(e.words.String() + ", " + e.rules.Name)
}
