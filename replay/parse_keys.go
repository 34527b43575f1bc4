package replay

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
)

// A key is the name before a colon, in its clean form.
type key string

const (
	keyTitle      key = "title"
	keyDate       key = "date"
	keyNote       key = "note"
	keyExtraMove  key = "extra-move"
	keyPlayers    key = "players"
	keyLowestWins key = "lowest-wins"
	keyRules      key = "rules"
	keyStars      key = "stars"
	keyMoves      key = "moves"
	keyResult     key = "result"

	// keyCaption starts the result under a picture, which has the winner's score first.
	keyCaption key = "game over"
)

// lookupKey returns the key that a normalized name spells.
func lookupKey(name string) (key, bool) {
	name = strings.Trim(lower(name), " -*")
	switch k := key(name); k {
	case keyTitle, keyDate, keyNote, keyPlayers, keyRules, keyStars, keyMoves, keyResult, keyCaption:
		return k, true
	case "游戏结束", "最终局面":
		return keyCaption, true
	}
	for _, k := range []key{keyExtraMove, keyLowestWins} {
		first, second, _ := strings.Cut(string(k), "-")
		if rest, ok := strings.CutPrefix(name, first); ok && strings.TrimLeft(rest, " -_") == second {
			return k, true
		}
	}
	return "", false
}

// cutKey splits a line, of which row is the normalized form, into a known key
// and its value as written.
func cutKey(line, row string) (k key, value string, ok bool) {
	name, _, hasColon := strings.Cut(row, ":")
	if k, ok = lookupKey(name); !ok {
		return "", "", false
	}
	if !hasColon {
		return k, "", k == keyStars || k == keyMoves
	}
	colon := strings.IndexFunc(line, func(r rune) bool { return fold(r) == ':' })
	_, size := utf8.DecodeRuneInString(line[colon:])
	value = line[colon+size:]
	if strings.Count(name, "**") == 1 { // bold that ends after the colon
		value = strings.TrimPrefix(value, "**")
	}
	return k, value, true
}

func (p *parser) parseKey(k key, value string) (err error) {
	if first, seen := p.keyLines[k]; seen {
		if p.keyLines[keyStars] >= first {
			return fmt.Errorf("key %q is repeated from line %d: a second record needs a file of its own", k, first)
		}
		return fmt.Errorf("key %q is repeated from line %d", k, first)
	}
	p.keyLines[k] = p.line

	r := p.record
	switch k {
	case keyTitle:
		r.Title = parseText(value)
	case keyDate:
		r.Date = parseText(value)
	case keyNote:
		r.Note = parseText(value)
	case keyRules:
		r.Rules.Name = parseText(value)
	case keyExtraMove:
		r.Rules.ExtraMove, err = parseSwitch(k, normalize(value))
	case keyLowestWins:
		r.Rules.LowestWins, err = parseSwitch(k, normalize(value))
	case keyPlayers:
		r.Rules.Players, err = parsePlayers(normalize(value))
	case keyStars, keyMoves:
		err = p.beginSection(k, normalize(value))
	case keyResult, keyCaption:
		if row := normalize(value); k == keyCaption || !isDecoration(row) {
			return p.parseResult(k, row)
		}
		err = p.beginSection(k, "")
	}
	return err
}

// beginSection starts the rows of k, with the one that shares its line.
func (p *parser) beginSection(k key, row string) error {
	if err := p.endSection(); err != nil {
		return err
	}
	if k == keyMoves && p.record.Stars == nil {
		return reword(triangles.ErrTooFewStars, `no stars yet: "stars:" must come before "moves:"`)
	}
	p.section = k
	if isDecoration(row) {
		return nil
	}
	return p.parseRow(row)
}

// parseText is the inverse of formatText.
func parseText(value string) string {
	value = strings.TrimSpace(value)
	if strings.HasPrefix(value, `"`) {
		if text, err := strconv.Unquote(value); err == nil {
			return text
		}
	}
	return value
}

func parseSwitch(k key, value string) (bool, error) {
	switch strings.Trim(lower(value), ` ",;`) {
	case "on", "yes", "true", "1":
		return true, nil
	case "off", "no", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf(`%s must be "on" or "off", not %s`, k, quote(value))
}

func parsePlayers(value string) (int, error) {
	n, err := strconv.Atoi(strings.Trim(value, ` ",;`))
	if err != nil || n == 0 || (triangles.Rules{Players: n}).Validate() != nil {
		return 0, reword(triangles.ErrInvalidRules,
			"players must be a number from 2 to %d, not %s", triangles.MaxPlayers, quote(value))
	}
	return n, nil
}

// unknownKey returns the name in a row that has the shape of a key and its
// value. A name is longer than any star's, and a row of steps has a digit or a
// one-letter word before its first colon.
func unknownKey(row string) (name string, ok bool) {
	name, _, ok = strings.Cut(row, ":")
	name = strings.TrimSpace(name)
	if !ok || strings.ContainsFunc(name, unicode.IsDigit) {
		return "", false
	}
	first := name
	if end := strings.IndexAny(name, separators+"-"); end >= 0 {
		first = name[:end]
	}
	return name, len(first) > maxNameLength
}

func errUnknownKey(name string) error {
	return fmt.Errorf(`unknown key %s: the keys are title, date, note, extra-move, players, lowest-wins, `+
		`rules, stars, moves and result, and "#" starts a comment`, quote(name))
}
