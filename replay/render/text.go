package render

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/triangles/triangles"
)

// Text writes a position for a UTF-8 terminal. Stars are their letters, lines
// are made of Braille dots, and a triangle holds its owner's number, or "-" if it
// is part of the setup. The last line is thick. Under the board come that line in
// words, the scores and the [Language.Status]. A star with no room for its name is
// a "*", or hidden by a neighbour, and is listed there too.
//
// Text heeds [In], [Title], [Rejected], [Hint], [Color] and [Size].
func Text(w io.Writer, g *triangles.Game, options ...Option) error {
	c, err := configure(options)
	if err != nil {
		return err
	}
	s, err := sceneOfGame(g, c)
	if err != nil {
		return err
	}
	var out strings.Builder
	if c.title != "" {
		out.WriteString(c.paint(bold, Printable(c.title)) + "\n\n")
	}
	c.board(&out, s)

	l := c.language
	if len(s.steps) > 0 {
		out.WriteString(l.attempt(s.steps[len(s.steps)-1]) + "\n")
	}
	if s.hint != nil {
		out.WriteString(l.say("Hint: ", "提示：") + s.hint.String() + "\n")
	}
	for i, score := range g.Scores() {
		p := triangles.Player(i + 1)
		out.WriteString(c.paint(playerStyle(p), l.Player(p)+l.say(": ", "：")+strconv.Itoa(score)))
		if i%4 == 3 || i+1 == g.Rules().PlayerCount() {
			out.WriteString("\n")
		} else {
			out.WriteString("   ")
		}
	}
	out.WriteString(c.paint(bold, l.Status(g)) + "\n")
	return written(io.WriteString(w, out.String()))
}

// board draws a scene, and lists the stars that it could not name.
func (c config) board(out *strings.Builder, s scene) {
	paper, stars := c.canvasFor(s.board)

	// Of two marks in one cell the later shows, but of two texts the earlier.
	drawLines(paper, s, stars)
	var unnamed []triangles.Star
	for i, at := range stars {
		if star := triangles.Star(i); !paper.write(at, star.String(), bold) {
			unnamed = append(unnamed, star)
		} else {
			left, right := paper.flanks(at, star.String())
			*left, *right = cell{}, cell{} // lines stop short of a name
		}
	}
	for _, star := range unnamed {
		if spot := paper.at(stars[star]); spot.char == 0 {
			*spot = cell{char: '*', style: bold}
		}
	}
	if len(s.steps) > 0 {
		markBlocker(paper, s, stars)
	}
	c.drawTriangles(paper, s, stars)
	paper.print(out, c)
	out.WriteString("\n" + c.listUnnamed(unnamed, stars, int(paper.columns)))
}

// canvasFor returns a blank canvas of the right size, and the stars' places on it.
func (c config) canvasFor(board *triangles.Board) (*canvas, []vec) {
	const side = 3 // columns left free for the names of the outermost stars
	wanted := sqrt(30*int64(board.Len())) + 2
	columns, rows := 4*wanted, wanted
	if board.Len() <= 50 {
		columns = min(columns, 80)
	}
	if c.columns > 0 {
		columns = min(columns, int64(c.columns))
	}
	if c.rows > 0 {
		rows = min(rows, int64(c.rows))
	}
	// Terminals are short and wide, so a board is flattened, to half its height
	// at most, before it is made narrower.
	stars, extent := fit(board, vec{(columns - 2*side - 1) * 2, min(wanted-1, 2*(rows-1)) * 4})
	height := min(extent.y, (rows-1)*4)
	for i, star := range stars {
		stars[i] = vec{star.x + 2*side, star.scale(height, extent.y).y + 2}
	}
	rows = (height+2)/4 + 1
	return &canvas{columns, rows, make([]cell, columns*rows)}, stars
}

func drawLines(paper *canvas, s scene, stars []vec) {
	for _, line := range s.setup {
		paper.line(between(stars, line), pen{on: 1}, playerStyle(0))
	}
	for i, st := range s.steps {
		switch {
		case st.err == nil:
			paper.line(between(stars, st.Move), pen{on: 1, thick: i == len(s.steps)-1}, playerStyle(st.Player))
		case i == len(s.steps)-1 && s.has(st.Move.A, st.Move.B):
			paper.line(between(stars, st.Move), pen{on: 4, off: 4, thick: true}, bold)
		}
	}
	if s.hint != nil {
		paper.line(between(stars, *s.hint), pen{on: 1, off: 2}, bold)
	}
}

func (c config) drawTriangles(paper *canvas, s scene, stars []vec) {
	for _, st := range append([]step{{Turn: triangles.Turn{Closed: s.given}}}, s.steps...) {
		number, ink := strconv.Itoa(int(st.Player)), playerStyle(st.Player)
		if st.Player == 0 {
			number = "-"
		}
		for _, t := range st.Closed {
			if _, covered := s.covered[t]; covered {
				continue
			}
			// A blank spot is best, but in a thin triangle the number goes over a line.
			all := spots(stars[t.A], stars[t.B], stars[t.C])
			blank := slices.DeleteFunc(slices.Clone(all), func(at vec) bool { return paper.at(at).dots != 0 })
			for _, at := range append(blank, all...) {
				if paper.write(at, number, bold+";"+ink) {
					break
				}
			}
			if c.color { // without it, a tint would look like more lines
				paper.stipple(stars[t.A], stars[t.B], stars[t.C], faint+";"+ink)
			}
		}
	}
}

// markBlocker puts brackets round the star that blocked the last line, or an
// "x" where it met another.
func markBlocker(paper *canvas, s scene, stars []vec) {
	last := s.steps[len(s.steps)-1]
	if line, ok := s.blockingLine(last); ok && s.has(last.Move.A, last.Move.B) {
		paper.write(between(stars, last.Move).meeting(between(stars, line)), "x", alarm)
	}
	if star, ok := s.blockingStar(last); ok {
		left, right := paper.flanks(stars[star], star.String())
		if left.char == 0 && right.char == 0 {
			*left, *right = cell{char: '(', style: alarm}, cell{char: ')', style: alarm}
		}
	}
}

// listUnnamed places each star that has no name on the board by the nearest one that has.
func (c config) listUnnamed(unnamed []triangles.Star, stars []vec, columns int) string {
	if len(unnamed) == 0 {
		return ""
	}
	hidden := make([]bool, len(stars))
	for _, star := range unnamed {
		hidden[star] = true
	}
	neighbors := make([][]string, len(stars))
	for _, star := range unnamed {
		nearest := 0 // star A is written first, so it always has its name
		for i, at := range stars {
			if !hidden[i] && at.sub(stars[star]).length() < stars[nearest].sub(stars[star]).length() {
				nearest = i
			}
		}
		neighbors[nearest] = append(neighbors[nearest], star.String())
	}
	l := c.language
	var groups []string
	for i, names := range neighbors {
		if names != nil {
			groups = append(groups, l.say("%s near %s", "%s 靠近 %s", strings.Join(names, " "), triangles.Star(i)))
		}
	}
	text := l.say("No room to name: ", "未能标出名字：") + strings.Join(groups, l.say("; ", "； "))
	return strings.Join(wrap(text, columns), "\n") + "\n"
}
