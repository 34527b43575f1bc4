package grammar

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// The first row of a record may be a heading, which is passed over. That must never change
// the game, so a row that could be a key, a step, a star or a rule is never passed over.
// Whether it could be one of the last two depends on the rest of the record.

var (
	// aLetter is one that nobody types for a digit. A bad byte was most likely such a letter.
	aLetter = regexp.MustCompile(`(?i)[^\P{L}oli]|\x{fffd}`)
	// aKey ends at a colon, which in "Game 3: a rematch at 10:30" comes after numbers.
	aKey = regexp.MustCompile(`(^|[^\d ]) ?:`)
	// twoNumbers may be coordinates, whatever is round them.
	twoNumbers = regexp.MustCompile(`\d.* .*\d`)
	// yThenX is a header whose columns are not in the usual order.
	yThenX = regexp.MustCompile(`(?i)^[^x]*y[^x]*[,;|\t].*x`)
)

// isHeading reports whether a normalized row has the form of a heading.
func isHeading(row string) bool {
	_, likeName := mistypedName(row)
	return aLetter.MatchString(row) && !strings.ContainsFunc(row, unicode.IsControl) &&
		!aKey.MatchString(row) && !likeName && !likeStep(lower(row)) && !isStars(row) && !isNumbers(row)
}

// likeStep finds a line like "a-b", after any number and player. More words, as
// in "a-z of triangles", make it prose, unless they start another line.
func likeStep(text string) bool {
	text = strings.TrimLeftFunc(text, func(r rune) bool { return notInWord(r) || unicode.IsDigit(r) })
	if rest, ok := strings.CutPrefix(text, "player"); ok {
		rest = strings.TrimPrefix(rest, " ")
		if isDigit(byteAt(rest, 0)) {
			text = strings.TrimLeftFunc(rest[1:], notInWord)
		}
	}
	end, ok := cutLetterAndDash(text)
	if !ok || !isLetter(byteAt(end, 0)) || inWord(byteAt(end, 1)) {
		return false
	}
	more, spaced := strings.CutPrefix(end[1:], " ")
	_, anotherLine := cutLetterAndDash(more)
	return !spaced || anotherLine
}

func cutLetterAndDash(text string) (rest string, ok bool) {
	if !isLetter(byteAt(text, 0)) {
		return "", false
	}
	rest, ok = strings.CutPrefix(strings.TrimPrefix(text[1:], " "), "-")
	return strings.TrimPrefix(rest, " "), ok
}

// checkTopOfList refuses a heading right above the first line of a list of points, if it could
// be one of them or change their meaning.
func (p *parser) checkTopOfList(line string) error {
	heading := normalize(p.heading)
	likeList := delimiterOf(line) == "" || delimiterOf(p.heading) != ""
	likeStar := twoNumbers.MatchString(heading) || likeList && strings.ContainsAny(heading, digits)
	if !likeStar && !yThenX.MatchString(p.heading) {
		return nil
	}
	p.line = p.record.HeadingLine
	return fmt.Errorf(`%s could be a star or a header: write a star as "10,20" and a header as "x,y" or "y,x", or put "#" before it`, phrase.Quote(heading))
}

// checkHeading refuses a heading that speaks of a rule, unless the record has that very rule.
func (p *parser) checkHeading() error {
	if p.record.HeadingLine == 0 {
		return nil
	}
	p.line = p.record.HeadingLine
	heading := normalize(p.record.Heading)
	if key, value, ok := mistypedKey(heading); ok && (value != "" || p.keyLines[key] == 0) {
		return errMistypedKey(heading, key, value)
	}
	if _, err := variant.Parse(heading); err == nil {
		return fmt.Errorf(`%s could be a rule: write "variant:" or "#" before it`, phrase.Quote(heading))
	}
	has := p.ruleWords()
	terms := strings.FieldsFunc(lower(heading), func(r rune) bool { return r == '_' || notInWord(r) })
	for _, w := range words.Table {
		agrees := has.Has(w.Name) && !slices.ContainsFunc(has[w.Name], func(n uint64) bool { return !slices.Contains(terms, strconv.FormatUint(n, 10)) })
		if speaksOf(heading, w.Name) && !agrees {
			return errRuleInHeading(heading, keyFor(w))
		}
	}
	for _, example := range []string{"to-move: Player 2", "rules: NAME"} {
		if key, _, _ := strings.Cut(example, ":"); speaksOf(heading, key) {
			return errRuleInHeading(heading, example)
		}
	}
	return nil
}

func errRuleInHeading(heading, example string) error {
	return fmt.Errorf(`%s could be a rule: write it as a key, such as %q, or put "#" before it`, phrase.Quote(heading), example)
}

// ruleWords returns the record's rules as the words of a variant.
func (p *parser) ruleWords() words.Set {
	r := p.record.Rules
	has := words.Set{words.Players: {uint64(r.PlayerCount())}}
	maps.Copy(has, words.Named(r.Name))
	if r.ExtraMove {
		has[words.ExtraMove] = nil
	}
	if r.LowestWins {
		has[words.LowestWins] = nil
	}
	return has
}

// keyFor returns the row that puts a word in force.
func keyFor(w words.Word) string {
	if !w.Option {
		return strings.TrimSpace(KeyVariant + ": " + w.Name + " " + w.Argument)
	}
	return w.Name + ": " + cmp.Or(w.Argument, "on")
}

// otherNames has what else people call some rules, as regular expressions. It is only ever read.
var otherNames = map[string]string{
	words.ExtraMove:  `\b(extra|bonus|another)[-_ ]*(move|turn|line)|\b(go|move|play) again|再[走画]|连走|额外`,
	words.LowestWins: `\b(lowest|fewest|(least|fewer|less|lower|low) .*\bwin|mis.re)|[低少]者胜`,
	words.Players:    `(\b|\d)players\b|\w[-_ ]*player\b|[3-8三四五六七八]人`,
	words.Neighbours: `\bneighbor|\btriangle war\b`,
	words.StarInside: `\bstars inside`,
	words.Covering:   `\btriangula\b`,
	words.MaxLength:  `\bmax[-_ .]*len`,
	KeyToMove:        `\bp(layer)? ?[2-8]\b.*\b(start|begin|first|open)|先[手走]`,
}

// speaksOf reports whether a text has the name of a rule, or is that name mistyped.
func speaksOf(text, name string) bool {
	names := `(\b|_)` + strings.ReplaceAll(name, "-", "[-_ ]*") + `([^a-z]|$)`
	if others := otherNames[name]; others != "" {
		names += "|" + others
	}
	return regexp.MustCompile(names).MatchString(lower(text)) || isNear(strings.TrimRight(text, digits+" "), name)
}
