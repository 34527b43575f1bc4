package review

import (
	"slices"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/plane"
)

// Blame says what a mistake costs, and does not give the better line away.
func (t Turn) Blame() phrase.Phrase {
	points := phrase.New("%s points", "%s分", t.Cost)
	if t.Cost == "1" {
		points = explain.Points(1)
	}
	if t.Proven {
		return phrase.New("%v costs %s.", "%v 损失了%s。", t.Move, points)
	}
	return phrase.New("%v costs about %s, by estimate.", "据估计，%v 损失了约%s。", t.Move, points)
}

// Verdict says all that is known of a turn.
func (t Turn) Verdict() phrase.Phrase {
	switch {
	case !t.Judged:
		return phrase.New("There was no time to look at %v.", "来不及分析 %v。", t.Move)
	case t.Mistake() && t.Proven:
		return phrase.Join(t.Blame(), phrase.New("%v was better.", "%v 更好。", t.Best), t.reason)
	case t.Mistake():
		return phrase.Join(t.Blame(), phrase.New("%v looks better.", "%v 看起来更好。", t.Best), t.reason)
	case t.Proven:
		return phrase.New("%v is as good as any.", "%v 是最好的走法之一。", t.Move)
	}
	return phrase.New("%v looks sound.", "%v 看起来没有问题。", t.Move)
}

// Position says how the game stands after so many turns.
func (r *Review) Position(turns int) phrase.Phrase {
	o := r.Course[turns]
	switch {
	case turns < len(r.Turns) || !r.game.Over():
		return o.Sentence(r.explainer)
	case r.twoPlayers():
		return explain.Status(r.game)
	}
	return phrase.Join(explain.Status(r.game), o.result(r.explainer).Sentence())
}

// place names a turn by its index.
func (r *Review) place(turn int) phrase.Phrase {
	if r.Steps != nil {
		return phrase.New("step %d", "第%d步", r.Steps[turn])
	}
	return phrase.New("line %d", "第%d条线", turn+1)
}

// Spans tells the course in a sentence for each run of turns with the same kind of outlook.
// Of many runs, it tells only the last few.
func (r *Review) Spans() (sentences []phrase.Phrase) {
	const most = 8
	for i, o := range r.Course[:len(r.Turns)] {
		if i > 0 && o.side() == r.Course[i-1].side() && o.Exact == r.Course[i-1].Exact {
			continue
		}
		from, basis := phrase.New("At the start", "开局时"), phrase.New("an estimate", "估计")
		if i > 0 {
			from = phrase.New("After %s", "%s之后", r.place(i-1))
		}
		if o.Exact {
			basis = phrase.New("proven", "已证明")
		}
		sentences = append(sentences, phrase.New("%s, %s (%s).", "%s，%s（%s）。", from, o.stood(r.explainer), basis))
	}
	if cut := len(sentences) - most; cut > 1 {
		return slices.Replace(sentences, 0, cut, phrase.New("The outlook changed %s at first.", "起初形势变化了%s。", phrase.Count(cut-1, "time", "次")))
	}
	return sentences
}

// Summary says where the game turned, who had the last line if that matters, whose the mistakes were, and how much is proven.
func (r *Review) Summary() phrase.Phrase {
	if len(r.Turns) == 0 {
		return phrase.New("There is no line to review.", "还没有可以复盘的线。")
	}
	var whoWon phrase.Phrase
	if r.game.Over() && !r.twoPlayers() { // to beat the others' mean is not to win
		whoWon = explain.Status(r.game)
	}
	return phrase.Join(whoWon, r.story(), r.lastLine(), r.mistakes(), r.basis())
}

func (r *Review) story() phrase.Phrase {
	turn, turned := r.turningPoint()
	stood := r.Course[len(r.Turns)].stood(r.explainer)
	if slices.ContainsFunc(r.Course[turn:], func(o Outlook) bool { return !o.Exact }) {
		stood = phrase.New("%s, by estimate", "%s（据估计）", stood)
	}
	switch loser := r.LostFromStart(); {
	case turned && r.Turns[turn].Mistake():
		return phrase.New("The game turned at %s: from there on, %s.", "%s是转折点：从那以后，%s。", r.place(turn), stood)
	case turned:
		return phrase.New("From %s on, %s.", "从%s起，%s。", r.place(turn), stood)
	case loser != 0 && r.game.Over() && (r.explainer.You == 0 || r.explainer.You == loser):
		return phrase.New("For %s the game was lost from the start: %s.", "对%s来说，这局从一开始就是输的：%s。", r.explainer.Called(loser), stood)
	case r.Solved() && r.Course[0].Exact && !r.game.Over():
		return phrase.New("From the start until now, %s.", "从开局到现在，%s。", stood)
	case r.Solved() && r.Course[0].Exact:
		return phrase.New("From the start, %s.", "从一开始，%s。", stood)
	}
	return phrase.New("No line was found that turned the game.", "没有发现哪条线是转折点。")
}

// lastLine is for the standard game, most of which have no other turning point.
func (r *Review) lastLine() phrase.Phrase {
	if !plane.CountsGroups(r.game.Rules()) {
		return phrase.Phrase{}
	}
	lines, _ := r.game.Board().Triangulation()
	last := r.Turns[0].Player
	if (lines-len(r.game.Setup().Lines))%2 == 0 {
		last = 3 - last
	}
	who := r.explainer.Doing(last, "have", "has")
	if r.game.Over() {
		who = r.explainer.Doing(last, "had", "had")
	}
	return phrase.New("%s the last line, which is an advantage", "最后一条线归%s，这是一种优势", who).Sentence()
}

func (r *Review) mistakes() phrase.Phrase {
	var sentences []phrase.Phrase
	counts := make([]int, 1+r.game.Rules().PlayerCount())
	for _, t := range r.Turns {
		if t.Mistake() {
			counts[t.Player]++
		}
	}
	for p, count := range counts {
		if count > 0 {
			who := r.explainer.Called(triangles.Player(p))
			sentences = append(sentences, phrase.New("%s made %s", "%s有%s", who, phrase.Count(count, "mistake", "处失误")).Sentence())
		}
	}
	if sentences == nil {
		return phrase.New("No mistakes were found.", "没有发现失误。")
	}
	if you := r.explainer.You; you != 0 && counts[you] == 0 {
		sentences = append(sentences, phrase.New("None of yours was found.", "没有发现你的失误。"))
	}
	return phrase.Join(sentences...)
}

func (r *Review) basis() phrase.Phrase {
	var unseen phrase.Phrase
	if n := len(slices.DeleteFunc(slices.Clone(r.Turns), func(t Turn) bool { return t.Judged })); n > 0 {
		unseen = phrase.New("There was no time to look at %s.", "有%s来不及分析。", phrase.Count(n, "line", "条线"))
	}
	from := len(r.Turns)
	for from > 0 && r.Turns[from-1].Proven && r.Course[from-1].Exact {
		from--
	}
	switch from {
	case 0:
		return phrase.New("All of this is proven.", "以上都已得到证明。")
	case len(r.Turns):
		if r.Course[from].Exact && !r.game.Over() {
			return phrase.Join(r.Position(from), phrase.New("That is proven for the last position; the rest is an estimate.", "这个结果对最后的局面已得到证明，其余都是估计。"), unseen)
		}
		return phrase.Join(phrase.New("All of this is an estimate.", "以上都是估计。"), unseen)
	}
	return phrase.Join(phrase.New("From %s on this is proven; before that it is an estimate.", "从%s起已得到证明，更早的是估计。", r.place(from)), unseen)
}
