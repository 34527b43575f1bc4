// Package words reads and writes the text of a variant. It knows nothing of the
// game: package variant gives the words their meaning. It stands apart so that the
// root package can tell a variant's name, and refuse it with any hooks but its own.
package words

import (
	"math"
	"strconv"
	"strings"
)

// The words, in their clean form.
const (
	ExtraMove  = "extra-move"
	Players    = "players"
	LowestWins = "lowest-wins"
	MaxLength  = "max-length"
	Neighbours = "neighbours"
	StarInside = "star-inside"
	Covering   = "covering"
	Area       = "area"
	OwnSides   = "own-sides"
	Connected  = "connected"
	Lines      = "lines"
	Dice       = "dice"
	FirstTo    = "first-to"

	// Standard is the text of no words.
	Standard = "standard"
)

// A Word is one row of the [Table].
type Word struct {
	Name, Argument, Sentence string
	Least, Most              uint64 // of each number
	Option                   bool   // it needs no hook
}

// Table has the words in the order of the clean text. It is only ever read.
var Table = [...]Word{
	{Name: ExtraMove, Option: true, Sentence: "Whoever closes a triangle draws one more line."},
	{Name: Players, Argument: "N", Least: 2, Most: 8, Option: true, Sentence: "N players take turns, from 2 to 8."},
	{Name: LowestWins, Option: true, Sentence: "The fewest points win."},
	{Name: MaxLength, Argument: "N", Least: 1, Most: math.MaxUint64, Sentence: "No line may be longer than N."},
	{Name: Neighbours, Sentence: "A line is allowed only if no star is inside the circle that has it as its diameter."},
	{Name: StarInside, Sentence: "A triangle counts even with stars inside."},
	{Name: Covering, Sentence: "A triangle counts even with stars inside; it takes away the points under it, and no line may be drawn inside it."},
	{Name: Area, Sentence: "A triangle is worth twice its area, which is a whole number."},
	{Name: OwnSides, Sentence: "A triangle is worth 0 unless its player drew all three sides."},
	{Name: Connected, Sentence: "Once a line is drawn, every new one must share a star with a drawn one."},
	{Name: Lines, Argument: "N...", Least: 1, Most: math.MaxInt32,
		Sentence: "Each player in turn draws as many lines as the next number says, not counting those that earn the extra move."},
	{Name: Dice, Argument: "SEED", Most: math.MaxUint64,
		Sentence: "A die says how many lines each player draws; SEED fixes the rolls, so the computer can see them ahead."},
	{Name: FirstTo, Argument: "N", Least: 1, Most: math.MaxInt, Sentence: "The game ends when a player has N points or more."},
}

// A Set holds words, each with its numbers.
type Set map[string][]uint64

// Has reports whether a word is in the set.
func (s Set) Has(word string) bool {
	_, ok := s[word]
	return ok
}

// Number returns the first number of a word, or 0 if the set lacks the word.
func (s Set) Number(word string) uint64 {
	if numbers := s[word]; len(numbers) > 0 {
		return numbers[0]
	}
	return 0
}

// String returns the clean text.
func (s Set) String() string {
	if len(s) == 0 {
		return Standard
	}
	return s.text(true)
}

func (s Set) text(options bool) string {
	var text []byte
	for _, w := range Table {
		if s.Has(w.Name) && (options || !w.Option) {
			text = append(append(text, ", "...), w.Name...)
			for _, n := range s[w.Name] {
				text = strconv.AppendUint(append(text, ' '), n, 10)
			}
		}
	}
	return strings.TrimPrefix(string(text), ", ")
}

// NamePrefix starts the name of every set's hooks.
const NamePrefix = "variant "

// Name returns the name of the set's hooks, or "" if it needs none.
func (s Set) Name() string {
	if text := s.text(false); text != "" {
		return NamePrefix + text
	}
	return ""
}

// Named returns the set that has exactly this name, or nil. Any other name is a
// user's own, even if it starts like one of these.
func Named(name string) Set {
	if text, ok := strings.CutPrefix(name, NamePrefix); ok {
		if s, err := Parse(text); err == nil && s.Name() == name {
			return s
		}
	}
	return nil
}

// IsStandard reports whether a name of rules stands for no hooks at all.
func IsStandard(name string) bool {
	name = strings.TrimSpace(name)
	return name == "" || strings.EqualFold(name, Standard)
}
