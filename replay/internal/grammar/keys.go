package grammar

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/triangles/triangles"
	"github.com/triangles/triangles/internal/phrase"
)

// The keys, which are the names before a colon, in their clean form.
const (
	KeyTitle      = "title"
	KeyDate       = "date"
	KeyNote       = "note"
	KeyExtraMove  = "extra-move"
	KeyPlayers    = "players"
	KeyLowestWins = "lowest-wins"
	KeyRules      = "rules"
	KeyVariant    = "variant"
	KeyStars      = "stars"
	KeyDrawn      = "drawn"
	KeyScores     = "scores"
	KeyToMove     = "to-move"
	KeyMoves      = "moves"
	KeyResult     = "result"

	// KeyCaption starts the result under a picture, which has the winner's score first.
	KeyCaption = "game over"
)

// keys is only ever read.
var keys = []string{
	KeyTitle, KeyDate, KeyNote, KeyExtraMove, KeyPlayers, KeyLowestWins, KeyRules, KeyVariant,
	KeyStars, KeyDrawn, KeyScores, KeyToMove, KeyMoves, KeyResult,
}

// lookupKey returns the key that a normalized name spells.
func lookupKey(name string) (string, bool) {
	name = strings.Trim(lower(name), " -*")
	for _, key := range keys {
		if rest, ok := cutPhrase(name, key); ok && rest == "" {
			return key, true
		}
	}
	return KeyCaption, name == KeyCaption || name == "游戏结束" || name == "最终局面"
}

// cutKey splits a line, of which row is the normalized form, into a known key
// and its value as written.
func cutKey(line, row string) (key, value string, ok bool) {
	if isDigit(byteAt(row, 0)) { // a step, as most rows are
		return "", "", false
	}
	name, _, hasColon := strings.Cut(row, ":")
	key, ok = lookupKey(name)
	if !ok {
		return "", "", false
	}
	if !hasColon {
		return key, "", key == KeyStars || key == KeyMoves
	}
	return key, valueOf(line, row), true
}

// valueOf returns what follows the first colon of a line, as written.
func valueOf(line, row string) string {
	colon := indexFolded(line, ":")
	_, size := utf8.DecodeRuneInString(line[colon:])
	value := line[colon+size:]
	if name, _, _ := strings.Cut(row, ":"); strings.Count(name, "**") == 1 { // bold that ends after the colon
		return strings.TrimPrefix(value, "**")
	}
	return value
}

// noteKey remembers where a key stands, and refuses one that has been seen.
func (p *parser) noteKey(key string) error {
	switch first, seen := p.keyLines[key]; {
	case !seen:
		p.keyLines[key] = p.line
		return nil
	case key == KeyStars && p.bareStars != "":
		p.line = first
		return fmt.Errorf(`expected "stars:" above all the stars, found %s`, phrase.Quote(p.bareStars))
	case p.keyLines[KeyStars] >= first:
		return fmt.Errorf("key %q is repeated from line %d: this looks like a second record, where one is wanted", key, first)
	default:
		return fmt.Errorf("key %q is repeated from line %d", key, first)
	}
}

func (p *parser) parseKey(key, value string) (err error) {
	if err := p.noteKey(key); err != nil {
		return err
	}
	r := &p.record
	r.StatesRules = r.StatesRules || slices.Contains([]string{KeyExtraMove, KeyPlayers, KeyLowestWins, KeyRules, KeyVariant}, key)
	switch key {
	case KeyTitle:
		r.Title = p.text(value)
	case KeyDate:
		r.Date = p.text(value)
	case KeyNote:
		r.Note = p.text(value)
	case KeyRules:
		r.Rules.Name = p.text(value)
	case KeyVariant:
		p.variant, err = parseVariant(strings.Trim(normalize(value), "\"`*. "))
	case KeyExtraMove:
		r.Rules.ExtraMove, err = parseSwitch(key, normalize(value))
	case KeyLowestWins:
		r.Rules.LowestWins, err = parseSwitch(key, normalize(value))
	case KeyPlayers:
		r.Rules.Players, err = parsePlayers(normalize(value))
	case KeyDrawn, KeyScores, KeyToMove:
		err = p.parseSetupKey(key, value)
	case KeyStars, KeyMoves:
		err = p.beginSection(key, value)
	case KeyResult, KeyCaption, keyUnfinished:
		if row := normalize(value); key != KeyResult || !isDecoration(row) {
			return p.parseResult(key, row)
		}
		err = p.beginSection(key, "")
	}
	return err
}

// beginSection starts the rows of key, with the one that shares its line.
func (p *parser) beginSection(key, value string) error {
	if err := p.endSection(); err != nil {
		return err
	}
	if key == KeyMoves && p.record.Stars == nil {
		return phrase.Reword(triangles.ErrTooFewStars, `no stars yet: "stars:" must come before "moves:"`)
	}
	p.section = key
	if key == KeyMoves {
		value = p.cutRemarks(value)
	}
	if row := normalize(value); !isDecoration(row) {
		return p.parseRow(value, row)
	}
	return nil
}

// text reads a value in which "#" starts no comment.
func (p *parser) text(value string) string {
	p.unread = ""
	return parseText(value)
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

func parseSwitch(key, value string) (bool, error) {
	switch strings.Trim(lower(value), ` ",;`) {
	case "on", "yes", "true", "1":
		return true, nil
	case "off", "no", "false", "0":
		return false, nil
	}
	return false, fmt.Errorf(`%s must be "on" or "off", not %s`, key, phrase.Quote(value))
}

func parsePlayers(value string) (int, error) {
	s := newScanner(value)
	n := s.count("")
	if s.err != nil || !s.at(tokenEnd) || n == 0 || (triangles.Rules{Players: n}).Validate() != nil {
		return 0, phrase.Reword(triangles.ErrInvalidRules,
			"players must be a number from 2 to %d, not %s", triangles.MaxPlayers, phrase.Quote(value))
	}
	return n, nil
}
