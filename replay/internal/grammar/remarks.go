package grammar

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// A remark is a comment in braces that does not follow a line: it starts a row, or
// follows another. It joins the step before it, or the note if there is none.

// isRemark reports whether what stands in braces is no part of a record. Capitals that
// would be lines on another board are one, with a typing error.
func isRemark(inside string, stars int) bool {
	row := normalize(inside)
	if parseText(inside) != strings.TrimSpace(inside) || strings.HasPrefix(strings.TrimSpace(inside), "#") {
		return true
	}
	if row == strings.ToUpper(row) {
		stars = max(stars, oneLetterStars)
	}
	_, _, isKey := cutKey(inside, row)
	return !isDecoration(row) && !isKey && !likeJSON(row) && !isStars(row) && !readsAsSteps(row, stars)
}

// cutRemarks keeps the remarks that start a line, and returns the rest of it.
func (p *parser) cutRemarks(line string) string {
	before, _, after, found := cutGroup(line)
	if !found || normalize(before) != "" || after != "" && !isRemark(line, len(p.record.Stars)) { // as in "{P1} A-B"
		return line
	}
	for {
		before, inside, after, found := cutGroup(line)
		if !found || normalize(before) != "" || !isRemark(inside, len(p.record.Stars)) {
			return line
		}
		p.remarks = append(p.remarks, parseText(inside))
		line, p.unread = after, after
	}
}

func (p *parser) settleRemarks() {
	if p.remarks == nil {
		return
	}
	to := &p.opening
	if p.count > 0 {
		to = p.steps.Comment()
	}
	*to, p.remarks = joinComments(*to, joinComments(p.remarks...)), nil
}

// unwrapped yields the lines of a comment that wraps as one, with the number of the
// first. Braces that are never closed, or whose first row is part of a record, are brackets.
func (p *parser) unwrapped(lines iter.Seq2[int, string]) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		var held []string
		var first, depth int
		var started bool // the comment has words
		release := func() bool {
			for i, line := range held {
				if !yield(first+i, line) {
					return false
				}
			}
			held, depth = held[:0], 0
			return true
		}
		for number, line := range lines {
			inside := line
			held = append(held, line)
			if len(held) == 1 {
				first, started = number, false
				inside, depth = p.openBrace(line)
			}
			if depth > 0 {
				depth += braceBalance(inside)
				if !started && !isDecoration(normalize(inside)) {
					started = true
					if !isRemark(inside, len(p.record.Stars)) {
						depth, started = 0, false
					}
				}
			}
			if depth <= 0 && started {
				held = append(held[:0], joinRows(held))
			}
			if depth <= 0 && !release() {
				return
			}
		}
		release()
	}
}

// openBrace returns what follows a brace that a line leaves open where a comment may
// stand, and 1. If there is none, the depth is 0.
func (p *parser) openBrace(line string) (inside string, depth int) {
	if indexFolded(line, "{") < 0 {
		return "", 0
	}
	row := normalize(line)
	if key, _, ok := cutKey(line, row); key != KeyMoves && (ok || p.section != KeyMoves && !strings.HasPrefix(row, "{")) {
		return "", 0
	}
	_, _, rest := normalizeSteps(line)
	open := indexFolded(rest, "{#")
	if open < 0 || open != indexFolded(rest, "{") {
		return "", 0
	}
	_, size := utf8.DecodeRuneInString(rest[open:])
	return rest[open+size:], 1
}

// braceBalance returns how many more braces a text opens than it closes.
func braceBalance(text string) (n int) {
	for _, r := range text {
		switch fold(r) {
		case '{':
			n++
		case '}':
			n--
		}
	}
	return n
}

func joinRows(rows []string) string {
	for i, row := range rows {
		rows[i] = strings.TrimSpace(row)
	}
	return joinComments(rows...)
}
