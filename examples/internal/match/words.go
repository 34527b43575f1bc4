package match

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/examples/internal/cli"
	"github.com/triangles/triangles/examples/internal/house"
	"github.com/triangles/triangles/replay/render"
	"github.com/triangles/triangles/variant"
)

// wordings adds to the English sentences of [variant.Words].
var wordings = map[string]struct{ title, chineseTitle, chinese string }{
	"extra-move":  {"Extra move", "再走一步", "围成三角形的一方可以再画一条线。"},
	"players":     {"More players", "多人对局", "N 名玩家轮流连线，可以是 2 到 8 人。"},
	"lowest-wins": {"Lowest wins", "低分获胜", "得分最少的一方获胜。"},
	"max-length":  {"Short lines", "短线", "每条线的长度不能超过 N。"},
	"neighbours":  {"Neighbours", "只连近邻", "以一条线为直径的圆里没有别的星星，才能画这条线。"},
	"covering":    {"Covering", "覆盖", "三角形里面有星星也算数；被它盖住的分数作废，它里面也不能再画线。"},
	"star-inside": {"Stars inside", "可含星星", "三角形里面有星星也算数。"},
	"area":        {"Area", "按面积计分", "三角形的分数是它面积的两倍，这总是整数。"},
	"own-sides":   {"Own sides", "自己的边", "三条边都是自己画的，三角形才有分。"},
	"connected":   {"Connected", "连成一片", "画了第一条线以后，每条新线都要和已有的线共用一颗星星。"},
	"lines":       {"Several lines", "一次多条线", "玩家轮流按这些数字连画几条线；赢得“再走一步”的线不计在内。"},
	"dice":        {"Dice", "掷骰子", "每人画几条线由骰子决定；点数由种子确定，所以电脑能提前看到。"},
	"first-to":    {"First to", "先到先赢", "有人得到 N 分或更多时，对局结束。"},
}

// Explain returns a short title for a word, and what it means on a board.
func Explain(l render.Language, w variant.Word, b *triangles.Board) (title, sentence string) {
	wording := wordings[w.Name]
	title, sentence = wording.title, strings.ReplaceAll(w.Sentence, "SEED", "a seed")
	if l == render.Chinese {
		title, sentence = wording.chineseTitle, cmp.Or(wording.chinese, sentence)
	}
	if w.Name == "max-length" {
		sentence += cli.Say(l, " The board is %d wide.", "棋盘的宽度是 %d。", width(b))
	}
	return cmp.Or(title, w.Name), sentence
}

// A Rule is a word of package variant with its numbers, or the name of a clone's own rules.
type Rule struct {
	variant.Word
	Numbers string
}

// Rules takes apart what [house.Text] returned.
func Rules(l render.Language, text string) []Rule {
	var rules []Rule
	words := variant.Words()
	for item := range strings.SplitSeq(text, ", ") {
		name, numbers, _ := strings.Cut(item, " ")
		if i := slices.IndexFunc(words, func(w variant.Word) bool { return w.Name == name }); i >= 0 {
			rules = append(rules, Rule{words[i], numbers})
		} else if item != "" && !strings.EqualFold(item, "standard") {
			sentence := cli.Say(l, "The rules %q apply.", "本局采用规则 %q。", item)
			rules = append(rules, Rule{Word: variant.Word{Name: item, Sentence: sentence}})
		}
	}
	return rules
}

var placeholder = regexp.MustCompile(`\bN\b`)

// HouseRules explains each way in which the game is not the standard one.
func (m *Match) HouseRules(l render.Language) []string {
	var all []string
	for _, rule := range Rules(l, house.Text(m.Game.Rules())) {
		title, sentence := Explain(l, rule.Word, m.Game.Board())
		switch rule.Argument {
		case "N":
			sentence = placeholder.ReplaceAllString(sentence, rule.Numbers)
		case "N...":
			sentence = cli.Say(l, "%s (%s): %s", "%s（%s）：%s", title, rule.Numbers, sentence)
		}
		all = append(all, sentence)
	}
	if len(m.Game.Setup().Lines) > 0 {
		all = append(all, cli.Say(l, "Some lines were there at the start, and belong to nobody.", "有些线开局时就已画好，不属于任何人。"))
	}
	return all
}
