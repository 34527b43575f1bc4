package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
)

// A Summary is all that a [Comparison] found. It goes through encoding/json.
type Summary struct {
	// Rules are the comparison's rules without their hooks, or nil. Engine tells that an
	// engine was checked, and Walkthroughs that the records were the walkthroughs.
	Rules                *triangles.Rules `json:",omitzero"`
	Engine, Walkthroughs bool             `json:",omitzero"`

	// Agrees tells that every record was compared to its end, and nothing differs.
	Agrees bool
	// Broken tells that the engine broke down, so that the rest was not played.
	Broken bool

	// NothingCompared tells that the check shows nothing; see [ErrNothingCompared].
	NothingCompared bool `json:",omitzero"`

	// Findings has one finding for each record, in order. After [AgainstEach], it has only the
	// first that differs.
	Findings []Finding
	// Records is how many records there are, and RecordsAgreed how many of them agree.
	Records, RecordsAgreed int
	// Steps is how many steps the records have, and Compared how many of them were compared.
	Steps, Compared int

	// Games is how many seeded games were compared, and GamesAgreed how many of them agree.
	// GamesStopped is how many stopped before a triangle was closed, because Legality is
	// ignored and no line was left that both sides allow.
	Games, GamesAgreed, GamesStopped int
	// LeftOut is how many more were not compared, as a score would not fit an int.
	LeftOut int
	// Smallest has the first seeded game that differs, shrunk. If the engine broke down
	// during the shrinking, the game in which it did so comes second.
	Smallest []Finding
}

// Err returns the error that [Check] would. It holds a [*Report] if records differ, a
// [*Counterexample] for each of Smallest, and [ErrNothingCompared] if that applies.
func (s *Summary) Err() error {
	var errs []error
	if report := reportOf(s.Findings...); report.Differences != nil {
		errs = append(errs, report)
	}
	for _, f := range s.Smallest {
		errs = append(errs, &Counterexample{Record: f.Record, Report: reportOf(f)})
	}
	if s.NothingCompared {
		errs = append(errs, ErrNothingCompared)
	}
	if len(errs) == 1 {
		return errs[0]
	}
	return errors.Join(errs...)
}

func reportOf(findings ...Finding) *Report {
	var report Report
	stopped := slices.ContainsFunc(findings, func(f Finding) bool { return f.Stopped })
	for _, f := range findings {
		report.Differences = append(report.Differences, f.Differences...)
		if f.Agrees {
			report.Agreed = append(report.Agreed, f.Name)
		}
		if stopped {
			report.Coverage = append(report.Coverage, f.Coverage)
		}
	}
	return &report
}

// Totals says in a few lines how much was compared and how much of it agrees.
func (s *Summary) Totals() (english, chinese []string) {
	add := func(line phrase.Phrase) {
		english, chinese = append(english, line.English()), append(chinese, line.Chinese())
	}
	records, agreed := s.Records, s.RecordsAgreed
	if records == 0 { // as in the JSON that release 3 wrote
		records, agreed = len(s.Findings), len(reportOf(s.Findings...).Agreed)
	}
	kind, counter := phrase.New("records", "记录"), "份"
	if s.Walkthroughs {
		kind, counter = phrase.New("walkthroughs", "示例"), "个"
	}
	if records > 0 {
		add(phrase.New("%[1]d of %[2]d %[3]s agree, with %[4]s.", "%[2]d%[5]s%[3]s中有%[1]d%[5]s一致，%[4]s。",
			agreed, records, kind, explain.Compared(s.Compared, s.Steps), counter))
	}
	games := phrase.New("%[1]d of %[2]d seeded games agree.", "%[2]d局随机对局中有%[1]d局一致。", s.GamesAgreed, s.Games)
	if s.GamesStopped > 0 {
		games = phrase.Join(games, phrase.New("%d stopped at a line that only one side rejects.", "有%d局因只有一方拒绝某条线而中止。", s.GamesStopped))
	}
	if s.LeftOut > 0 {
		games = phrase.Join(games, phrase.New("%d more left out, as a score would not fit an int.", "另有%d局因比分超出 int 的范围而略过。", s.LeftOut))
	}
	if s.GamesAgreed+s.GamesStopped < s.Games {
		games = phrase.Join(games, phrase.New("The seeded games stop at the first difference.", "随机对局一出现不同就停止。"))
	}
	if s.Games+s.LeftOut > 0 {
		add(games)
	}
	if s.Broken {
		add(phrase.New("The engine broke down, and nothing was played after that.", "引擎出了故障，此后的对局都没有进行。"))
	}
	if s.NothingCompared {
		add(phrase.New("No line that was compared closes a triangle, so this shows nothing.", "比较过的线都没有围成三角形，所以这说明不了什么。"))
	}
	return english, chinese
}

// String returns each finding, how much was compared, and the smallest seeded game
// that differs as a record.
func (s *Summary) String() string {
	var b strings.Builder
	for _, f := range s.Findings {
		fmt.Fprintln(&b, f)
	}
	totals, _ := s.Totals()
	b.WriteString(strings.Join(totals, "\n"))
	for i, f := range s.Smallest {
		heading := "The smallest game found that differs:"
		if i > 0 {
			heading = "While that game was being made smaller:"
		}
		fmt.Fprintf(&b, "\n\n%s\n%v\n\n%s", heading, f, f.Record.text())
	}
	return b.String()
}
