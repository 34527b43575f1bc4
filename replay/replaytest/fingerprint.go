package replaytest

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math"
	"regexp"
	"slices"
	"strconv"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/replay"
	"github.com/triangles/triangles/replay/internal/seeded"
)

// All that goes into a fingerprint here is part of the format of golden files.

// A family is the seeded games that a golden file has fingerprints of.
type family struct {
	games  int
	within int64
}

// pinnedAspects are those that a fingerprint has a digest of.
var pinnedAspects = [...]replay.Aspect{replay.Legality, replay.Triangles, replay.Scores, replay.TurnOrder, replay.Ending, replay.Winner}

// digests has a checksum of each pinned aspect, over all the steps so far.
type digests [len(pinnedAspects)]uint32

// A trace is a seeded game as some rules play it.
type trace struct {
	index  int
	script seeded.Script
	steps  []digests // after each
	scores []int
	scored bool  // a triangle was closed
	err    error // the panic of a hook, at the last line of the script or after it
}

func (t *trace) title() string { return fmt.Sprint("Seeded game ", t.index+1) }

// play traces one game. How long the long game gets depends on how often this library
// asks the hooks, which may change. So that game has no more than so many steps.
func (f family) play(rules triangles.Rules, index, longest int) (t *trace) {
	t = &trace{index: index}
	defer func() {
		if p := recover(); p != nil {
			t.err = fmt.Errorf("a hook panics in %s, on the stars %s: %v", t.title(), phrase.Shorten(fmt.Sprint(t.script.Stars)), p)
		}
	}()
	if seeded.IsLong(index, f.games) {
		if long := seeded.Long(rules, seeded.LargestSide, f.within, false); long.Stars != nil {
			t.script = seeded.Script{Stars: long.Stars, Rules: rules}
			game, _ := t.script.Start() // the rules are valid
			for _, line := range long.Lines[:min(longest, len(long.Lines))] {
				if !t.step(game, nil, line) {
					break
				}
			}
			return t
		}
	}
	players := seeded.NewGame(0, index, f.within)
	rules.ExtraMove = rules.ExtraMove || players.ExtraMove
	t.script = seeded.Script{Stars: players.Board.Points(), Rules: rules}
	game, _ := triangles.NewGame(players.Board, rules)
	for legal := game.LegalMoves(); len(legal) > 0 && t.step(game, legal, players.Choose(legal)); {
		legal = game.AppendLegalMoves(legal[:0])
	}
	return t
}

// step tries a line, and reports whether the game can go on.
func (t *trace) step(game *triangles.Game, legal []triangles.Move, line triangles.Move) bool {
	t.script.Lines = append(t.script.Lines, line)
	turn, err := game.Play(line)
	scores := game.Scores()
	// So that a file passes wherever int has 32 bits too, a huge board stops at a huge score.
	tooHigh := slices.Min(scores) < math.MinInt32 || slices.Max(scores) > math.MaxInt32
	if errors.Is(err, triangles.ErrScoreOverflow) || tooHigh && t.isHuge() {
		t.script.Lines = t.script.Lines[:len(t.steps)]
		return false
	}
	t.scores, t.scored = scores, t.scored || turn.Closed != nil

	var facts [len(pinnedAspects)][]byte
	for _, m := range legal {
		facts[0] = appendNumbers(facts[0], m.A, m.B)
	}
	facts[0] = appendNumbers(facts[0], game.Len())
	for _, closed := range turn.Closed {
		facts[1] = appendNumbers(facts[1], closed.A, closed.B, closed.C)
	}
	facts[2] = appendNumbers(nil, scores...)
	facts[3] = appendNumbers(nil, game.ToMove())
	facts[4] = strconv.AppendBool(nil, game.Over())
	facts[5] = appendNumbers(nil, game.Winners()...)
	now := t.last()
	for i, fact := range facts {
		now[i] = crc32.Update(now[i], crc32.IEEETable, append(fact, '\n'))
	}
	t.steps = append(t.steps, now)
	return true
}

func appendNumbers[N ~int](data []byte, numbers ...N) []byte {
	for _, n := range numbers {
		data = binary.AppendVarint(data, int64(n))
	}
	return data
}

func (t *trace) last() digests {
	if len(t.steps) == 0 {
		return digests{}
	}
	return t.steps[len(t.steps)-1]
}

func (t *trace) isHuge() bool {
	return slices.ContainsFunc(t.script.Stars, func(p triangles.Point) bool { return min(p.X, p.Y) < -1000 || max(p.X, p.Y) > 1000 })
}

// departsAt returns the first step at which another trace of the game differs, or 0.
func (t *trace) departsAt(other *trace) int {
	for i := range max(len(t.steps), len(other.steps)) {
		if i == len(t.steps) || i == len(other.steps) || t.steps[i] != other.steps[i] {
			return i + 1
		}
	}
	return 0
}

// A fingerprint is what a golden file keeps of a trace.
type fingerprint struct {
	stars, steps int
	scores       string
	digests      string // three letters for each pinned aspect
	marks        string // a letter for each stride of steps, which stands for all the game so far
}

const digestLength = 3

// stride keeps a row short. It is 1 for up to 30 stars.
func (f fingerprint) stride() int { return 1 + f.stars/32 }

func (t *trace) fingerprint() fingerprint {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
	f := fingerprint{stars: len(t.script.Stars), steps: len(t.steps), scores: "no score"}
	if t.scores != nil {
		f.scores = phrase.Numbers(t.scores, ":")
	}
	for _, digest := range t.last() {
		for i := range digestLength {
			f.digests += string(letters[digest>>(6*i)%64])
		}
	}
	for step := f.stride(); step <= f.steps; step += f.stride() {
		all, _ := binary.Append(nil, binary.BigEndian, t.steps[step-1]) // its size is fixed
		f.marks += string(letters[crc32.ChecksumIEEE(all)%64])
	}
	return f
}

// outcome returns the part of a row that a person can read.
func (f fingerprint) outcome() string {
	return fmt.Sprintf("%d stars, %d steps, %s", f.stars, f.steps, f.scores)
}

func (f fingerprint) row(index int) string {
	return fmt.Sprintf("# %d. %s [%s.%s]\n", index+1, f.outcome(), f.digests, f.marks)
}

var fingerprintRow = regexp.MustCompile(`(?m)^# \d+\. (\d{1,4}) stars, (\d{1,4}) steps, ([^\[\n]+) \[([\w+/]{18})\.([\w+/]*)\]`)

func parseFingerprints(text string) (all []fingerprint) {
	for _, row := range fingerprintRow.FindAllStringSubmatch(text, -1) {
		stars, _ := strconv.Atoi(row[1]) // both are a few digits
		steps, _ := strconv.Atoi(row[2])
		all = append(all, fingerprint{stars, steps, row[3], row[4], row[5]})
	}
	return all
}

// compare returns the aspects in which a game has changed, and a step by which it has.
func (f fingerprint) compare(now fingerprint, ignored []replay.Aspect) (changed []replay.Aspect, step int) {
	for i, aspect := range pinnedAspects {
		if at := i * digestLength; f.digests[at:][:digestLength] != now.digests[at:][:digestLength] {
			changed = append(changed, aspect)
		}
	}
	if slices.Contains(changed, replay.Legality) { // other lines were drawn, so the rest says nothing
		changed = changed[:1]
	}
	step = min(f.steps, now.steps)
	if f.steps != now.steps {
		step++
	}
	isIgnored := func(a replay.Aspect) bool { return slices.Contains(ignored, a) }
	if slices.ContainsFunc(changed, isIgnored) { // which the marks stand for too
		return slices.DeleteFunc(changed, isIgnored), step
	}
	for i := range min(len(f.marks), len(now.marks)) {
		if f.marks[i] != now.marks[i] {
			return changed, (i + 1) * f.stride()
		}
	}
	return changed, step
}
