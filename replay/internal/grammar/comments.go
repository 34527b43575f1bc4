package grammar

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Braces hold a step's comment, but they are also brackets like any other, as in
// "{A,B} {1:0}". So what follows a line in braces is a comment unless it reads,
// whole, as details of that step. Quotes or a "#" in it always make it one, and
// in a row that puts its lines in braces, nothing else does. Anywhere else, see
// isRemark.

// A group is text in braces.
type group struct {
	start, end int    // in the row, the braces included
	written    string // between them
	text       string // as a comment
	sure       bool   // that it is one
}

// normalizeSteps is normalize for a line of steps. It also returns the groups,
// in which "#" starts no comment, and the rest of the line after the last.
func normalizeSteps(line string) (row string, groups []group, rest string) {
	var b strings.Builder
	for {
		before, inside, after, found := cutGroup(line)
		if !found && groups == nil {
			return normalize(line), nil, line
		}
		b.WriteString(normalize(before))
		if !found {
			return strings.TrimSpace(b.String()), groups, line
		}
		if groups == nil {
			groups = make([]group, 0, strings.Count(line, "{")) // a row can have a million
		}
		if b.Len() > 0 {
			b.WriteByte(' ')
		}
		g := group{start: b.Len(), written: inside, text: parseText(inside)}
		g.sure = g.text != strings.TrimSpace(inside) || indexFolded(inside, "#") >= 0
		b.WriteString("{" + normalize(inside) + "}")
		g.end = b.Len()
		groups, line = append(groups, g), after
	}
}

// cutGroup cuts a line round the first pair of braces that no "#" comes before.
func cutGroup(line string) (before, inside, after string, found bool) {
	open := indexFolded(line, "{#")
	if open < 0 {
		return line, "", "", false
	}
	brace, size := utf8.DecodeRuneInString(line[open:])
	if fold(brace) == '#' {
		return line, "", "", false
	}
	rest := strings.TrimLeftFunc(line[open+size:], unicode.IsSpace)
	literal := ""
	if strings.HasPrefix(rest, `"`) {
		literal, _ = strconv.QuotedPrefix(rest)
	}
	depth := 1
	for i, r := range rest[len(literal):] {
		i += len(literal)
		switch fold(r) {
		case '{':
			depth++
		case '}':
			depth--
			if depth == 0 {
				return line[:open], rest[:i], rest[i+utf8.RuneLen(r):], true
			}
		}
	}
	return line, "", "", false
}

// passGroups forgets the groups that start before the end of the last token, and
// reports whether there were any.
func (s *stepScanner) passGroups() (passed bool) {
	for len(s.groups) > 0 && s.groups[0].start < s.end {
		s.groups, passed = s.groups[1:], true
	}
	return passed
}

// atGroup reports whether the next token is the first in a group.
func (s *stepScanner) atGroup() bool {
	return len(s.groups) > 0 && strings.Contains(s.ahead[0].gap, "{")
}

// commentedDetails reads all that follows a step's line.
func (s *stepScanner) commentedDetails(step *Step) (c claims) {
	s.linesInBraces = s.passGroups() || s.linesInBraces
	step.addComment(s.marks())
	if g, found := s.findComment(); found {
		whole := s.scanner
		s.row, s.lower = s.row[:g.start], s.lower[:g.start]
		s.seek(s.end)
		c = s.details(step)
		if !s.at(tokenEnd) {
			s.expected("the comment")
		}
		if s.err == nil {
			s.scanner = whole
			s.seek(g.end)
			step.addComment(g.text)
		}
	} else {
		c = s.details(step)
	}
	s.passGroups()
	more := []string{step.Comment}
	for s.err == nil && len(s.groups) > 0 && s.groups[0].start < s.reach() && isRemark(s.groups[0].written, s.stars) {
		more = append(more, s.groups[0].text)
		s.seek(s.groups[0].end)
		s.passGroups()
	}
	step.Comment = joinComments(more...)
	return c
}

// findComment tries the details with all braces as brackets, and returns the
// first group on their way that they cannot account for.
func (s *stepScanner) findComment() (group, bool) {
	if len(s.groups) == 0 {
		return group{}, false
	}
	trial := *s
	trial.isTrial = true
	trial.details(new(Step))
	reach := trial.reach()
	for i, g := range s.groups {
		if g.start >= reach {
			break
		}
		failsHere := trial.err != nil && (i+1 == len(s.groups) || s.groups[i+1].start >= reach)
		unread := g.end > reach || g.start >= trial.end
		if g.sure || !s.linesInBraces && (unread || failsHere) {
			return g, true
		}
	}
	return group{}, false
}

// marks reads the "?", "!!" or "?!" that comes straight after the last token.
func (s *scanner) marks() string {
	from := s.span(s.end, func(c byte) bool { return strings.IndexByte(" *`)]", c) >= 0 })
	to := s.span(from, func(c byte) bool { return c == '?' || c == '!' })
	if to == from || s.err != nil {
		return ""
	}
	s.seek(to)
	return s.row[from:to]
}

func (s *Step) addComment(text string) { s.Comment = joinComments(s.Comment, text) }

func joinComments(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), " ")
}

// AddComment returns a step in its clean form with a comment after it, which is
// quoted if it would not read back the same or be safe to show in a terminal.
func AddComment(step, comment string) string {
	plain := step + " {" + comment + "}"
	if s := newStepScanner(plain, oneLetterStars); FormatText(comment) == comment && indexFolded(comment, "{}") < 0 {
		if read, _ := s.step(false); read.Comment == comment {
			return plain
		}
	}
	return step + " {" + strconv.Quote(comment) + "}"
}
