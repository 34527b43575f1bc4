package grammar

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles/internal/message"
)

// The first row of a record may be a heading, which is passed over. That must
// never change the game. So a row that might be meant as a key, a step or a star
// is no heading, and a heading may speak only of rules that a key settles.
// Every text below is in lower case.

func isHeading(row string) bool {
	text := lower(row)
	isWordy := func(r rune) bool { return unicode.IsLetter(r) || r == utf8.RuneError } // a bad byte was most likely a letter
	_, likeName := mistypedName(row)
	return strings.ContainsFunc(text, isWordy) && !strings.ContainsFunc(text, unicode.IsControl) &&
		!likeName && !likeKnownKey(text) && !likeUnknownKey(text) && !likeStep(text) && !isStars(row) && !isNumbers(row)
}

// likeKnownKey finds a key that has something before it, or lacks its colon.
func likeKnownKey(text string) bool {
	for _, end := range []string{"title", "date", "note", "move", "players", "wins", "rules", "stars", "moves", "result"} {
		if strings.Contains(text, end+":") || strings.Contains(text, end+" :") {
			return true
		}
	}
	return startsWithWord(strings.TrimLeftFunc(text, notInWord), "extra-move", "players", "lowest-wins", "rules", "result")
}

// likeUnknownKey finds a name and a colon. If the name has a digit, as in "Game
// 3: a rematch", only a switch or a number after the last colon gives it away.
func likeUnknownKey(text string) bool {
	first, last := strings.Index(text, ":"), strings.LastIndex(text, ":")
	if first < 0 {
		return false
	}
	value := strings.TrimPrefix(text[last+1:], " ")
	isNumber := value != "" && strings.Trim(value, digits) == ""
	isTimeOfDay := isDigit(byteAt(text, last-1)) && isDigit(byteAt(text, last+1))
	return !strings.ContainsAny(text[:first], digits) || isNumber && !isTimeOfDay ||
		slices.Contains([]string{"on", "off", "yes", "no", "true", "false"}, value)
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

// checkHeading refuses a heading that speaks of a rule which no key settles.
func (p *parser) checkHeading() error {
	if p.record.HeadingLine == 0 {
		return nil
	}
	heading, v := normalize(p.record.Heading), p.variant
	otherwise := map[string]bool{KeyExtraMove: v.ExtraMove, KeyLowestWins: v.LowestWins, KeyPlayers: v.Players != 0, KeyVariant: p.record.RulesLine != 0}
	settled := func(key string) bool { return p.keyLines[key] != 0 || otherwise[key] }
	p.line = p.record.HeadingLine
	spoken := spokenRules(lower(heading))
	for _, example := range []string{"extra-move: on", "lowest-wins: on", "players: N"} {
		if key, _, _ := strings.Cut(example, ":"); spoken[key] && !settled(key) {
			return fmt.Errorf(`the heading %s speaks of a rule, but only a key such as %q sets one: add the key, or put "#" before the heading`,
				message.Quote(heading), example)
		}
	}
	if key, value, ok := mistypedKey(heading); ok && !settled(key) {
		return errMistypedKey(heading, key, value)
	}
	return nil
}

// spokenRules returns the keys of the rules that a text announces in words of its own.
func spokenRules(text string) map[string]bool {
	spoken := map[string]bool{}
	var noExtraMove, sawLowest bool
	for i := range len(text) {
		switch rest, newWord := text[i:], !inWord(byteAt(text, i-1)); {
		case startsWith(rest, "extra-move", "extra-turn", "bonus-move", "bonus-turn", "another-move", "another-turn",
			"go again", "move again", "play again", "再走一步"):
			spoken[KeyExtraMove] = true
		case startsWith(rest, "未开启", "关闭"), newWord && deniesExtraMove(rest):
			noExtraMove = true
		case startsWithWord(rest, "lowest", "fewest", "least"):
			sawLowest = true
		case startsWith(rest, "misere", "misère", "mis\ufffdre"), sawLowest && newWord && startsWithWord(rest, "wins", "win"):
			spoken[KeyLowestWins] = true
		case newWord && countsPlayers(rest):
			spoken[KeyPlayers] = true
		}
	}
	spoken[KeyExtraMove] = spoken[KeyExtraMove] && !noExtraMove
	return spoken
}

func deniesExtraMove(text string) bool {
	rest, ok := cutPhrase(text, "no ", "without the ", "without an ", "without ")
	return ok && startsWith(rest, "extra", "bonus")
}

func countsPlayers(text string) bool {
	rest, ok := cutPhrase(text, "3", "4", "5", "6", "7", "8", "three", "four", "five", "six", "seven", "eight")
	return ok && startsWithWord(strings.TrimLeft(rest, "- "), "players", "player")
}
