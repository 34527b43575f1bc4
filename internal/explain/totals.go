package explain

import "github.com/triangles/triangles/internal/phrase"

// A Tally is how a check went.
type Tally struct {
	Walkthroughs                              bool // its records are the seven
	Records, RecordsAgreed, Steps, Compared   int
	Games, GamesAgreed, GamesStopped, LeftOut int
	Broken                                    bool
}

// Compared tells how much of one record or of several a check went through.
func Compared(compared, steps int) phrase.Phrase {
	return phrase.New("%[1]d of %[2]d steps compared", "%[2]d步中比较了%[1]d步", compared, steps)
}

// Totals sums up a check in a line for its records, one for any seeded games, and one
// if the engine broke down.
func Totals(t Tally) []phrase.Phrase {
	kind, counter := phrase.New("records", "记录"), "份"
	if t.Walkthroughs {
		kind, counter = phrase.New("walkthroughs", "示例"), "个"
	}
	lines := []phrase.Phrase{phrase.New("%[1]d of %[2]d %[3]s agree, with %[4]s.", "%[2]d%[5]s%[3]s中有%[1]d%[5]s一致，%[4]s。",
		t.RecordsAgreed, t.Records, kind, Compared(t.Compared, t.Steps), counter)}
	games := phrase.New("%[1]d of %[2]d seeded games agree.", "%[2]d局随机对局中有%[1]d局一致。", t.GamesAgreed, t.Games)
	if t.GamesStopped > 0 {
		games = phrase.Join(games, phrase.New("%d stopped at a line that only one side rejects.", "有%d局因只有一方拒绝某条线而中止。", t.GamesStopped))
	}
	if t.LeftOut > 0 {
		games = phrase.Join(games, phrase.New("%d more left out, as a score would not fit an int.", "另有%d局因比分超出 int 的范围而略过。", t.LeftOut))
	}
	if t.GamesAgreed+t.GamesStopped < t.Games {
		games = phrase.Join(games, phrase.New("The seeded games stop at the first difference.", "随机对局一出现不同就停止。"))
	}
	if t.Games+t.LeftOut > 0 {
		lines = append(lines, games)
	}
	if t.Broken {
		lines = append(lines, phrase.New("The engine broke down, and nothing was played after that.", "引擎出了故障，此后的对局都没有进行。"))
	}
	return lines
}
