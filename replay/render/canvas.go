package render

import (
	"strconv"
	"strings"

	"github.com/triangles/triangles"
)

// A style is the parameters of an ANSI colour sequence; empty is plain.
type style string

const (
	bold  style = "1"
	faint style = "2"
	alarm style = "1;31"
)

func playerStyle(p triangles.Player) style {
	return style("38;5;" + strconv.Itoa(colorOf(p).ansi))
}

func (c config) paint(s style, text string) string {
	if !c.color || s == "" || text == "" {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

// A canvas is a block of terminal cells. Each shows a character, or else up to
// eight Braille dots, two across and four down. As a cell is about twice as tall
// as it is wide, dots are evenly spaced. Places on a canvas are counted in dots.
type canvas struct {
	columns, rows int64
	cells         []cell
}

type cell struct {
	char  rune
	dots  rune
	style style
}

// at returns the cell that holds a dot, or nil off the canvas.
func (c *canvas) at(p vec) *cell {
	if p.x < 0 || p.y < 0 || p.x/2 >= c.columns || p.y/4 >= c.rows {
		return nil
	}
	return &c.cells[p.y/4*c.columns+p.x/2]
}

func (c *canvas) dot(p vec, s style) {
	if cell := c.at(p); cell != nil {
		// Unicode numbers the bottom row of dots last.
		cell.dots |= [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}[p.y%4][p.x%2]
		cell.style = s
	}
}

// A pen says how a line is drawn: on dots, then off dots left out, and again.
type pen struct {
	on, off int64
	thick   bool
}

func (c *canvas) line(l segment, p pen, s style) {
	d := l.b.sub(l.a)
	steps := max(abs(d.x), abs(d.y))
	beside := vec{1, 0}
	if abs(d.x) > abs(d.y) {
		beside = vec{0, 1}
	}
	for i := range steps + 1 {
		if i%(p.on+p.off) < p.on {
			// Halves of a dot, so that the place is rounded and not cut short.
			at := l.a.scale(2, 1).add(d.scale(2*i, steps)).add(vec{1, 1}).scale(1, 2)
			c.dot(at, s)
			if p.thick {
				c.dot(at.add(beside), s)
			}
		}
	}
}

// stipple puts a dot in every other blank cell inside a triangle.
func (c *canvas) stipple(a, b, d vec, s style) {
	for row := min(a.y, b.y, d.y) / 4; row <= max(a.y, b.y, d.y)/4; row++ {
		for column := min(a.x, b.x, d.x) / 2; column <= max(a.x, b.x, d.x)/2; column++ {
			p := vec{column * 2, row*4 + 1}
			u, v, w := b.sub(a).cross(p.sub(a)), d.sub(b).cross(p.sub(b)), a.sub(d).cross(p.sub(d))
			if (row+column)%2 == 0 && (min(u, v, w) > 0 || max(u, v, w) < 0) && *c.at(p) == (cell{}) {
				c.dot(p, s)
			}
		}
	}
}

// write puts ASCII text round a place, over any dots. It does nothing, and
// returns false, if that would touch other text, as two names would read as one.
func (c *canvas) write(p vec, text string, s style) bool {
	n := int64(len(text))
	p.x -= (n - 1) / 2 * 2
	for i := int64(-1); i <= n; i++ {
		if cell := c.at(vec{p.x + 2*i, p.y}); cell == nil || cell.char != 0 {
			return false
		}
	}
	for i, char := range text {
		*c.at(vec{p.x + 2*int64(i), p.y}) = cell{char: char, style: s}
	}
	return true
}

// flanks returns the cells just before and after text that is written round a place.
func (c *canvas) flanks(p vec, text string) (left, right *cell) {
	n := int64(len(text))
	return c.at(vec{p.x - (n+1)/2*2, p.y}), c.at(vec{p.x + n/2*2 + 2, p.y})
}

func (c *canvas) print(out *strings.Builder, cfg config) {
	for row := range c.rows {
		cells := c.cells[row*c.columns:][:c.columns]
		for len(cells) > 0 && cells[len(cells)-1] == (cell{}) {
			cells = cells[:len(cells)-1]
		}
		for len(cells) > 0 {
			var run []rune
			s := cells[0].style
			for ; len(cells) > 0 && cells[0].style == s; cells = cells[1:] {
				run = append(run, cells[0].rune())
			}
			out.WriteString(cfg.paint(s, string(run)))
		}
		out.WriteByte('\n')
	}
}

func (c cell) rune() rune {
	const braille = 0x2800
	switch {
	case c.char != 0:
		return c.char
	case c.dots != 0:
		return braille + c.dots
	}
	return ' '
}
