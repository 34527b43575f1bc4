package grammar

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/triangles/triangles/replay/internal/message"
)

// meaningful matches a first row, in lower case, that may have been meant as
// part of the game.
var meaningful = regexp.MustCompile(strings.Join([]string{
	// A key that lacks its colon, or has something before it.
	`^\W*(extra[-_ ]*move|players|lowest[-_ ]*wins|rules|result)\b`,
	`(title|date|note|move|players|wins|rules|stars|moves|result) ?:`,
	// An unknown key. With a digit in its name, as in "Game 3: a rematch", only
	// its value gives it away, and a time of day is no such value.
	`^\D*:`,
	`: ?(on|off|yes|no|true|false)$|(\D:|: ) ?\d+$`,
	// A step.
	`^[\W\d]*(player ?\d\W*|玩家 ?\d\W*)?[a-z] ?- ?[a-z]\b([^ ]|$| [a-z] ?-)`,
}, "|"))

// isHeading reports whether the first row of a record can be passed over as
// its heading, which it cannot if that might drop a rule, a star or a step.
func isHeading(row string) bool {
	return strings.ContainsFunc(row, unicode.IsLetter) &&
		!strings.ContainsFunc(row, unicode.IsControl) &&
		!meaningful.MatchString(lower(row)) &&
		new(starList).parseRow(row, 1) != nil
}

// spokenRules are the rules that a heading may announce in words of its own, in
// lower case, each with the key that sets it.
var spokenRules = []struct {
	words   *regexp.Regexp
	key     Key
	example string
}{
	{regexp.MustCompile(`(extra|bonus|another)[-_ ]*(move|turn)|(go|move|play) again|再走一步`), KeyExtraMove, "extra-move: on"},
	{regexp.MustCompile(`(lowest|fewest|least)\b.*\bwins?\b|mis[eè]re`), KeyLowestWins, "lowest-wins: on"},
	{regexp.MustCompile(`\b([3-8]|three|four|five|six|seven|eight)[- ]*players?\b`), KeyPlayers, "players: N"},
}

// ruleIsOff matches a heading that speaks of a rule only to say that it is not in force.
var ruleIsOff = regexp.MustCompile(`\b(without( the| an)?|no) (extra|bonus)|未开启|关闭`)

// checkHeading refuses a heading that announces a rule which no key settles, as
// the game would silently be played without it.
func (p *parser) checkHeading() error {
	heading := lower(p.heading)
	for _, rule := range spokenRules {
		if _, set := p.keyLines[rule.key]; set || !rule.words.MatchString(heading) ||
			rule.key == KeyExtraMove && ruleIsOff.MatchString(heading) {
			continue
		}
		p.line = p.headingLine
		return fmt.Errorf(`the heading %s speaks of a rule, but only a key such as %q sets one: add the key, or put "#" before the heading`,
			message.Quote(p.heading), rule.example)
	}
	return nil
}
