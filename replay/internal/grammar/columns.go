package grammar

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/triangles/triangles/internal/phrase"
)

// columns is the header of a table of stars, such as "y,x" or ",name,x,y".
type columns struct {
	delimiter   string // "" for spaces
	count, x, y int
}

// columnsOf reads a line as a header in which one cell names x and another y, as "X (mm)"
// and "pos_y" do. It returns nil for any other line.
func columnsOf(line string) *columns {
	line = quotedCell.ReplaceAllStringFunc(line, strings.NewReplacer(",", "_", ";", "_", "|", "_", " ", "_").Replace)
	c := columns{delimiter: delimiterOf(line)}
	cells := c.cells(line)
	find := func(name string) int {
		return slices.IndexFunc(cells, func(cell string) bool {
			return slices.Contains(strings.FieldsFunc(lower(cell), func(r rune) bool { return r < 'a' || r > 'z' }), name)
		})
	}
	c.count = len(cells)
	c.x, c.y = find("x"), find("y")
	if c.x < 0 || c.y < 0 || c.x == c.y {
		return nil
	}
	return &c
}

// delimiterOf returns what parts the cells of a line, or "" for spaces.
func delimiterOf(line string) string {
	for _, delimiter := range []string{"\t", "|", ";", ","} {
		if indexFolded(strings.Trim(line, " "), delimiter) >= 0 {
			return delimiter
		}
	}
	return ""
}

// quotedCell may have a delimiter in it, as in "y, mm".
var quotedCell = regexp.MustCompile(`"[^"]*"`)

// cells cuts a line into normalized cells, without the empty ones at its end.
func (c *columns) cells(line string) []string {
	if c.delimiter == "" {
		return strings.Fields(normalize(line))
	}
	if c.delimiter == "\t" { // which normalizing would make a space of
		line = strings.ReplaceAll(line, "\t", "\x00")
		return strings.Split(strings.TrimRight(normalize(line), "\x00 "), "\x00")
	}
	return strings.Split(strings.TrimRight(normalize(line), c.delimiter+" "), c.delimiter)
}

// arrange returns a line of the table as the row "name x y". A number before the
// coordinates is the table's own index, and is left out.
func (c *columns) arrange(line string) (string, error) {
	cells, name := c.cells(line), ""
	fits := len(cells) == c.count
	for i, cell := range cells {
		switch cell = strings.Trim(cell, ` "`); {
		case i == c.x || i == c.y:
			fits = fits && cell != ""
		case name == "" && isName(token{text: cell}):
			name = cell
		case cell != "":
			fits = fits && i < min(c.x, c.y) && strings.Trim(cell, digits) == ""
		}
	}
	if !fits {
		return "", fmt.Errorf("%s does not fit the header: a star is two whole numbers, perhaps with an index, and a name like A or B; delete any other column", phrase.Quote(normalize(line)))
	}
	return strings.TrimSpace(name + " " + cells[c.x] + " " + cells[c.y]), nil
}

// isUsualHeader finds a header that cannot be meant as the record's heading.
func isUsualHeader(row string) bool {
	s := newScanner(row)
	s.skipWord("star", "name", "point")
	names := lower(s.next().text + " " + s.next().text)
	return (names == "x y" || names == "y x") && s.at(tokenEnd)
}

// numberRow matches two or more cells that a program may have written for numbers, after any name.
var numberRow = regexp.MustCompile(`(?i)^[^\pL\d]*([a-z]{1,3}[^\pL\d]+)?` + numberCell + `([-+. ]*[ ,;|"\x{fffd}][^\pL\d]*` + numberCell + `)+[^\pL\d]*$`)

const numberCell = `(\d+(\.\d*)?(e[-+]?\d+)?|nan|n/?a|inf|infinity|null|none)`

// numberedHeader matches the header that pandas writes for two columns without names. It
// is a star too, unless the rows below it start with an index, as indexedRow matches.
var (
	numberedHeader = regexp.MustCompile(`^[ ,;|"]*0[ ,;|"]+1[ ,;|"]*$`)
	indexedRow     = regexp.MustCompile(`^[ |"]*(?:\d+|([a-zA-Z]{1,3}))((?:[ ,;|"]+[-+]?\d[^ ,;|"]*){2}[ ,;|"]*)$`)
)

var errNumberedHeader = errors.New(`the row "0,1" could be a star or a header: add the header "x,y" above it if it is a star, or write "x,y" in its place`)
