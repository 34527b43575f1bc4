package replaytest

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/explain"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
)

// A goldenFile is a collection of records. Its first row, its summary and its fingerprints
// are comments to any other reader.
type goldenFile struct {
	rules   triangles.Rules // without their hooks
	records []*replay.Record

	hasFingerprints bool // or room for them, which format 1 lacks
	family          family
	fingerprints    []fingerprint
}

var (
	firstRow        = regexp.MustCompile(`(?m)^# This file has (\d+) games? to read and (\d+) fingerprints?(?: within (\d+))?, with extra-move (on|off)\.`)
	firstRowFormat1 = regexp.MustCompile(`^# These (\d+) games pin the rules `)
	resultRow       = regexp.MustCompile(`(?m)^result: .*(wins|draw|unfinished)`)
)

// markOfFirstGame tells a file that has lost its comments from one that never had fingerprints.
const markOfFirstGame = "The rows that start with a number sign are part of this file. Do not remove them."

// format returns the text of a golden file.
func format(rules triangles.Rules, records []*replay.Record, seeds family) (string, error) {
	var traces []*trace
	for i := range seeds.games {
		t := seeds.play(rules, i, math.MaxInt)
		if t.err != nil {
			return "", fmt.Errorf("%w. If the rules are made for a small board, pass replay.Within", t.err)
		}
		traces = append(traces, t)
	}
	games, idle, err := gamesToRead(rules, records, seeds, traces)
	if err != nil {
		return "", err
	}
	if games == nil {
		return "", errors.New("there is no game to read")
	}

	var b strings.Builder
	fmt.Fprintf(&b, "# This file has %v to read and %v", phrase.Count(len(games), "game", ""), phrase.Count(len(traces), "fingerprint", ""))
	if seeds.within > 0 {
		fmt.Fprint(&b, " within ", seeds.within)
	}
	if rules.ExtraMove {
		b.WriteString(", with extra-move on.\n")
	} else {
		b.WriteString(", with extra-move off.\n")
	}
	fmt.Fprintf(&b, "# It pins the rules %q. To accept a change of the rules, delete it.\n", describe(rules))
	if traces == nil {
		b.WriteString("# It pins no seeded game. To have those too, pass replay.Games(200).\n")
	}
	writeSummary(&b, games, idle)
	games[0].record.Note = markOfFirstGame
	for i, g := range games {
		if i > 0 {
			b.WriteString("===\n")
		}
		b.WriteString(g.text() + "\n")
	}
	if traces != nil {
		b.WriteString("# You need not read the fingerprints below. Each stands for every step of one seeded game.\n")
	}
	for i, t := range traces {
		b.WriteString(t.fingerprint().row(i))
	}
	return b.String(), nil
}

func writeSummary(b *strings.Builder, games []game, idle []string) {
	departs := false
	for aspect := replay.Legality; aspect <= replay.Winner; aspect++ {
		var all []string
		for _, g := range games {
			for _, d := range g.departures {
				if d.aspect == aspect {
					all = append(all, fmt.Sprintf("%q, step %d:\n#   %s", g.record.Title, d.step, phrase.Printable(d.comment)))
				}
			}
		}
		if all != nil {
			departs = true
			fmt.Fprintf(b, "# They depart from the standard game in %v at %v, as in %s\n", aspect, phrase.Count(len(all), "step", ""), all[0])
		}
	}
	if !departs {
		b.WriteString("# No step departs from the standard game.\n")
	}
	for _, hook := range idle {
		fmt.Fprintf(b, "# The %s hook mattered in no game, so this file does not pin it.\n", hook)
	}
	b.WriteString("\n")
}

// describe names some rules with their options, whether or not they have their hooks.
func describe(rules triangles.Rules) string {
	if rules.Players == 2 {
		rules.Players = 0
	}
	return explain.New(rules.WithHooks(triangles.Rules{Name: rules.Name})).Name()
}

func parseFile(data []byte) (*goldenFile, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, err
	}
	f := &goldenFile{fingerprints: parseFingerprints(text)}
	games, extraMove := 0, false
	// A number that does not fit reads as the largest, and one that is left out as 0.
	if row := firstRow.FindStringSubmatch(text); row != nil {
		f.hasFingerprints, extraMove = true, row[4] == "on"
		games, _ = strconv.Atoi(row[1])
		f.family.games, _ = strconv.Atoi(row[2])
		f.family.within, _ = strconv.ParseInt(row[3], 10, 64)
	} else if row := firstRowFormat1.FindStringSubmatch(text); row != nil {
		games, _ = strconv.Atoi(row[1])
	}
	switch whole := len(resultRow.FindAllString(text, -1)); {
	case !f.hasFingerprints && (f.fingerprints != nil || strings.Contains(text, markOfFirstGame)):
		return nil, errors.New("it is cut: its first row is missing")
	case whole < games:
		return nil, fmt.Errorf("it is cut: it has %d of its %d games", whole, games)
	case len(f.fingerprints) < f.family.games:
		return nil, fmt.Errorf("it is cut: it has %d of its %d fingerprints", len(f.fingerprints), f.family.games)
	case len(f.fingerprints) > f.family.games:
		return nil, fmt.Errorf("it has %d fingerprints in place of %d", len(f.fingerprints), f.family.games)
	}

	steps := 0
	for record, err := range replay.ParseAll(strings.NewReader(text)) {
		if err != nil {
			return nil, err
		}
		f.records = append(f.records, record)
		steps += len(record.Steps)
	}
	if steps == 0 && f.fingerprints == nil {
		return nil, errors.New("it has no game")
	}
	f.rules = f.records[0].Rules
	if f.hasFingerprints {
		f.rules.ExtraMove = extraMove
	}
	return f, nil
}

// recordsUnder returns the records, each with the extra move if it is to be played so.
func (f *goldenFile) recordsUnder(rules triangles.Rules) []*replay.Record {
	// In format 1, the first record has the rules' own ExtraMove. If that is off, a record
	// that has it on asks for it, as two of the walkthroughs do.
	if !f.hasFingerprints {
		for _, record := range f.records {
			record.Rules.ExtraMove = rules.ExtraMove || record.Rules.ExtraMove && !f.rules.ExtraMove
		}
	}
	return f.records
}

// covers returns an error unless the file has all the games that are asked for.
func (f *goldenFile) covers(rules triangles.Rules, records []*replay.Record, seeds family) error {
	if f.hasFingerprints && seeds != f.family {
		return errors.New("it was written for other seeded games than the options Against, Games and Within now ask for")
	}
	has := func(asked *replay.Record) bool {
		return slices.ContainsFunc(f.records, func(pinned *replay.Record) bool {
			return slices.Equal(pinned.Stars, asked.Stars) && inputOf(pinned) == inputOf(asked) && (pinned.Rules.ExtraMove == asked.Rules.ExtraMove || !f.hasFingerprints)
		})
	}
	for i, record := range records {
		if has(record) {
			continue
		}
		if g, err := playRecord(record, rules); err != nil || !has(g.record) { // which stops at a score that does not fit
			return fmt.Errorf("it lacks %s", phrase.Quote(titleOf(record, i)))
		}
	}
	return nil
}

// inputOf returns a record's setup and lines, without what comes of them.
func inputOf(record *replay.Record) string {
	text := fmt.Sprint(record.Setup.Scores, record.Setup.ToMove)
	for _, m := range record.Setup.Lines {
		text += " " + triangles.Join(m.A, m.B).String()
	}
	for _, step := range record.Steps {
		text += ", " + triangles.Join(step.Move.A, step.Move.B).String()
	}
	return text
}
