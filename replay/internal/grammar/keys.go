package grammar

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/replay/internal/message"
)

// A Key is the name before a colon, in its clean form.
type Key string

// The keys of a record.
const (
	KeyTitle      Key = "title"
	KeyDate       Key = "date"
	KeyNote       Key = "note"
	KeyExtraMove  Key = "extra-move"
	KeyPlayers    Key = "players"
	KeyLowestWins Key = "lowest-wins"
	KeyRules      Key = "rules"
	KeyStars      Key = "stars"
	KeyMoves      Key = "moves"
	KeyResult     Key = "result"

	// KeyCaption starts the result under a picture, which has the winner's score first.
	KeyCaption Key = "game over"
)

// lookupKey returns the key that a normalized name spells.
func lookupKey(name string) (Key, bool) {
	name = strings.Trim(lower(name), " -*")
	switch k := Key(name); k {
	case KeyTitle, KeyDate, KeyNote, KeyPlayers, KeyRules, KeyStars, KeyMoves, KeyResult, KeyCaption:
		return k, true
	case "游戏结束", "最终局面":
		return KeyCaption, true
	}
	for _, k := range []Key{KeyExtraMove, KeyLowestWins} {
		first, second, _ := strings.Cut(string(k), "-")
		if rest, ok := strings.CutPrefix(name, first); ok && strings.TrimLeft(rest, " -_") == second {
			return k, true
		}
	}
	return "", false
}

// cutKey splits a line, of which row is the normalized form, into a known key
// and its value as written.
func cutKey(line, row string) (k Key, value string, ok bool) {
	name, _, hasColon := strings.Cut(row, ":")
	if k, ok = lookupKey(name); !ok {
		return "", "", false
	}
	if !hasColon {
		return k, "", k == KeyStars || k == KeyMoves
	}
	colon := strings.IndexFunc(line, func(r rune) bool { return fold(r) == ':' })
	_, size := utf8.DecodeRuneInString(line[colon:])
	value = line[colon+size:]
	if strings.Count(name, "**") == 1 { // bold that ends after the colon
		value = strings.TrimPrefix(value, "**")
	}
	return k, value, true
}

func (p *parser) parseKey(k Key, value string) (err error) {
	if first, seen := p.keyLines[k]; seen {
		if p.keyLines[KeyStars] >= first {
			return fmt.Errorf("key %q is repeated from line %d: a second record needs a file of its own", k, first)
		}
		return fmt.Errorf("key %q is repeated from line %d", k, first)
	}
	p.keyLines[k] = p.line

	r := &p.record
	switch k {
	case KeyTitle:
		r.Title = parseText(value)
	case KeyDate:
		r.Date = parseText(value)
	case KeyNote:
		r.Note = parseText(value)
	case KeyRules:
		r.Rules.Name = parseText(value)
	case KeyExtraMove:
		r.Rules.ExtraMove, err = parseSwitch(k, normalize(value))
	case KeyLowestWins:
		r.Rules.LowestWins, err = parseSwitch(k, normalize(value))
	case KeyPlayers:
		r.Rules.Players, err = parsePlayers(normalize(value))
	case KeyStars, KeyMoves:
		err = p.beginSection(k, normalize(value))
	case KeyResult, KeyCaption:
		if row := normalize(value); k == KeyCaption || !isDecoration(row) {
			return p.parseResult(k, row)
		}
		err = p.beginSection(k, "")
	}
	return err
}

// beginSection starts the rows of k, with the one that shares its line.
func (p *parser) beginSection(k Key, row string) error {
	if err := p.endSection(); err != nil {
		return err
	}
	if k == KeyMoves && p.record.Stars == nil {
		return message.Reword(triangles.ErrTooFewStars, `no stars yet: "stars:" must come before "moves:"`)
	}
	p.section = k
	if isDecoration(row) {
		return nil
	}
	return p.parseRow(row)
}

// FormatText leaves text as it is if it reads back the same and is safe to
// show in a terminal, and quotes it otherwise.
func FormatText(text string) string {
	unsafe := func(r rune) bool {
		// Joiners are an ordinary part of emoji and of some scripts.
		return !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r)
	}
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unsafe) || parseText(text) != text {
		return strconv.Quote(text)
	}
	return text
}

// parseText is the inverse of FormatText.
func parseText(value string) string {
	value = strings.TrimSpace(value)
	if strings.HasPrefix(value, `"`) {
		if text, err := strconv.Unquote(value); err == nil {
			return text
		}
	}
	return value
}

func parseSwitch(k Key, value string) (bool, error) {
	switch strings.Trim(lower(value), ` ",;`) {
	case "on", "yes", "true", "1":
		return true, nil
	case "off", "no", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf(`%s must be "on" or "off", not %s`, k, message.Quote(value))
}

func parsePlayers(value string) (int, error) {
	n, err := strconv.Atoi(strings.Trim(value, ` ",;`))
	if err != nil || n == 0 || (triangles.Rules{Players: n}).Validate() != nil {
		return 0, message.Reword(triangles.ErrInvalidRules,
			"players must be a number from 2 to %d, not %s", triangles.MaxPlayers, message.Quote(value))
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
	return name, len(first) > MaxNameLength
}

func errUnknownKey(name string) error {
	return fmt.Errorf(`unknown key %s: the keys are title, date, note, extra-move, players, lowest-wins, `+
		`rules, stars, moves and result, and "#" starts a comment`, message.Quote(name))
}
