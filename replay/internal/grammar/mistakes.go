package grammar

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
	"github.com/triangles/triangles/internal/words"
	"github.com/triangles/triangles/variant"
)

// diagnose returns a better cause than err for a line that its section could not
// read, if it is one of the usual mistakes. Its normalized form is row.
func (p *parser) diagnose(line, row string, err error) error {
	if likeJSON(row) {
		return fmt.Errorf("%w: this looks like JSON, which encoding/json reads into a Record", err)
	}
	if key, value, ok := mistypedKey(row); ok {
		return errMistypedKey(row, key, value)
	}
	if player, ok := mistypedName(row); ok && p.section != KeyMoves {
		return fmt.Errorf(`%s looks like a player's name: start it with %q, or put "#" before it`, phrase.Quote(row), NameKey(player)+":")
	}
	// A key's first word is longer than any star's name, and a row of steps has a
	// digit or a short word before its first colon.
	name, _, hasColon := strings.Cut(row, ":")
	if firstWord := strings.IndexAny(name+" ", separators+"-"); hasColon && firstWord > MaxNameLength &&
		!strings.ContainsFunc(name, unicode.IsDigit) && !strings.Contains(name, "{") {
		return errUnknownKey(strings.TrimSpace(name))
	}
	if comment, ok := cutComment(p.unread); ok && isDigit(byteAt(comment, 0)) {
		return fmt.Errorf(`%w: "#" starts a comment`, err)
	}
	if p.section != KeyMoves {
		return err
	}
	if _, named := namedPlayer(row); named && !isSteps(row, oneLetterStars) {
		return fmt.Errorf(`%w; a player's name goes before "stars:"`, err)
	}
	if indexFolded(line, "{") >= 0 {
		return fmt.Errorf(`%w; a comment stands at the end of its step, between "{" and "}"`, err)
	}
	return err
}

func likeJSON(row string) bool {
	start := strings.TrimLeft(row, "[{ ")
	return strings.HasPrefix(start, `"`) && strings.Contains(start, `":`)
}

func errUnknownKey(name string) error {
	for _, key := range keys {
		if isNear(name, key) {
			return fmt.Errorf(`unknown key %s: the nearest is %q`, phrase.Quote(name), key+":")
		}
	}
	return fmt.Errorf(`unknown key %s: the keys are %s and player N, and "#" starts a comment`, phrase.Quote(name), strings.Join(keys, ", "))
}

// mistypedKey reads a row as a key that bears on the game, without its colon and
// perhaps with a typing error in its name, followed by a value that fits it.
func mistypedKey(row string) (key, value string, ok bool) {
	if len(row) > 1000 { // only prose is so long
		return "", "", false
	}
	fields := strings.Fields(strings.Trim(lower(row), " -*."))
	for n := min(len(fields), 2); n > 0; n-- {
		name, value := strings.Join(fields[:n], " "), strings.Trim(strings.Join(fields[n:], " "), " -")
		for _, key := range keys {
			if !strings.Contains(name, ":") && isNear(name, key) && fits(key, name, value) {
				return key, value, true
			}
		}
	}
	return "", "", false
}

// mistypedName reads a row like "plyer 1: Ann" as the name of a player.
func mistypedName(row string) (_ triangles.Player, ok bool) {
	const longestKey = 20 // with its bullet and emphasis; the row may have megabytes
	number := strings.IndexAny(row[:min(len(row), longestKey)], digits)
	if number < 0 || !isNear(row[:number], "player") {
		return 0, false
	}
	_, isSpeltRight := namedPlayer(row)
	player, ok := namedPlayer("player " + row[number:])
	return player, ok && !isSpeltRight
}

func fits(key, name, value string) bool {
	var err error
	switch key {
	case KeyExtraMove, KeyLowestWins:
		if value == "" {
			return true
		}
		_, err = parseSwitch(key, value)
	case KeyPlayers:
		_, err = parsePlayers(value)
	case KeyVariant:
		_, err = variant.Parse(value)
	case KeyDrawn:
		return isSteps(value, oneLetterStars)
	case KeyScores, KeyToMove:
		if name == "score" { // more likely the final one
			return false
		}
		err = new(parser).parseSetupKey(key, value)
	default:
		return false
	}
	return err == nil && value != ""
}

func errMistypedKey(row, key, value string) error {
	return fmt.Errorf(`%s looks like a key: write %s, or put "#" before it`, phrase.Quote(row), phrase.Quote(key+": "+cmp.Or(value, "on")))
}

// isNear reports whether a name is a key but for one edit, or two in a long key.
func isNear(name, key string) bool {
	squeeze := strings.NewReplacer(" ", "", "-", "", "_", "", "*", "")
	name, key = squeeze.Replace(lower(name)), squeeze.Replace(key)
	edits := 1 + len(key)/8
	return len(name) <= len(key)+edits && words.Distance(name, key) <= edits
}

// cutComment returns what follows the "#" in a line.
func cutComment(line string) (comment string, found bool) {
	if i := indexFolded(line, "#"); i >= 0 {
		return strings.TrimLeftFunc(line[i:], func(r rune) bool { return fold(r) == '#' }), true
	}
	return "", false
}

// noteHiddenStep looks for a step such as "#1 AB" in a comment that has a row of
// the moves to itself. "# 1. A-B" is a step that was taken out on purpose. So is
// "#2. B-C" after real steps, and any whose number a real step goes on to take.
func (p *parser) noteHiddenStep(comment string) {
	if p.hiddenLine != 0 || p.section != KeyMoves || p.stepLine == p.line {
		return
	}
	s := newStepScanner(comment, len(p.record.Stars))
	if !s.at(tokenNumber) || (p.count > 0 || strings.HasPrefix(comment, " ")) && strings.HasPrefix(s.ahead[1].gap, ".") {
		return
	}
	s.step(s.stepNumber(p.count + 1))
	if s.err == nil && s.at(tokenEnd) {
		p.hiddenLine, p.hiddenStep = p.line, p.count+1
	}
}

func (p *parser) checkHiddenStep() error {
	if p.hiddenLine == 0 {
		return nil
	}
	p.line = p.hiddenLine
	return fmt.Errorf(`"#" starts a comment, so this step would be lost: number it "%d.", or write "# %[1]d." to leave it out`, p.hiddenStep)
}
