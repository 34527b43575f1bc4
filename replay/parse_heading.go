package replay

import (
	"regexp"
	"strings"
	"unicode"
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
