package render

import (
	"fmt"
	"html"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/triangles/triangles"
)

// SVG writes a position as an SVG picture, on a night sky that suits light and
// dark pages alike. Player 1 is orange-red and Player 2 blue. Without colour,
// a line or triangle is known by its owner's shape; see [Mark]. The last line glows.
// The lines of a setup are grey. A triangle is pale if its line scored nothing. Under the rule
// "covering", a triangle that another encloses is not shown. Where a line passes close to a
// star, both are drawn finer, so as not to touch. SVG heeds [In], [Title], [Rejected] and
// [Hint].
//
// The picture has no script, style sheet or id, so any number of them can stand
// in one page. For that page's own styles and scripts, the background has the
// class "sky", and each star is a group with the class "star" and its name in
// the attribute data-star, whose first circle is centred on it. To highlight a star, draw a
// circle with the radius in the group's data-ring.
func SVG(w io.Writer, g *triangles.Game, options ...Option) error {
	c, err := configure(options)
	if err != nil {
		return err
	}
	s, err := sceneOfGame(g, c)
	if err != nil {
		return err
	}
	p := picture{scene: s, layout: layOut(s.board), language: c.language}
	return written(io.WriteString(w, p.draw(c.title, c.language.Status(g)+c.language.aside(c.language.score(g.Scores())))))
}

// A picture is an SVG document in the making.
type picture struct {
	scene
	layout
	room
	language Language
	// With stepping, every step is in the picture once, for a script to show and
	// hide: data-from on what stays from a step on, data-at on what is for it alone,
	// and data-until on what a later step takes away.
	stepping bool
	out      strings.Builder
}

func (p *picture) printf(format string, args ...any) {
	fmt.Fprintf(&p.out, format+"\n", args...)
}

// draw returns the document, with a description unless that is empty.
func (p *picture) draw(title, description string) string {
	const widest = 8000 // pixels; more than this, image viewers refuse
	pixels := p.size.scale(min(p.size.x/10, widest), p.size.x)
	p.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img" `+
		`font-family="Inter, 'Segoe UI', Helvetica, Arial, sans-serif" font-weight="600" text-anchor="middle" `+
		`stroke-linecap="round" stroke-linejoin="round" data-generator="Triangles">`, pixels.x, pixels.y, p.size.x, p.size.y)
	p.printf(`<title>%s</title>`, html.EscapeString(p.language.title(title)))
	if description != "" {
		p.printf(`<desc>%s</desc>`, html.EscapeString(description))
	}
	p.printf(`<rect class="sky" width="%d" height="%d" rx="%d" fill="%s"/>`, p.size.x, p.size.y, p.size.x/36, skyColor)

	drawn, tried := p.linesToAvoid()
	shown, closed := slices.Concat(drawn, tried), slices.Clone(p.given)
	for _, st := range p.steps {
		closed = append(closed, st.Closed...)
	}
	names := p.names(shown)
	p.room = p.measure(p.board, shown, closed)

	// SVG paints in order, so each layer takes a pass of its own.
	for _, t := range p.given {
		p.printf(`<g class="setup">%s</g>`, p.polygon(t, 0, ".4"))
	}
	for i, st := range p.steps {
		for _, t := range st.Closed {
			if at, covered := p.covered[t]; !covered || p.stepping && at > i {
				badge, radius := p.badge(t, names, tried)
				p.triangle(i, t, badge, radius)
			}
		}
	}
	if p.marked && len(p.steps) > 0 {
		p.difference(p.steps[len(p.steps)-1])
	}
	for _, line := range p.setup {
		p.line(line, colorOf(0).line, p.widthOf(line), ` class="setup"`)
	}
	for i, st := range p.steps {
		if st.err == nil {
			p.drawnLine(i, st)
		}
	}
	for i, st := range p.steps {
		if p.stepping || i == len(p.steps)-1 {
			p.spotlight(i, st)
		}
	}
	if p.hint != nil {
		p.printf(`<g class="hint"><title>%s%s</title>`, p.language.say("Hint: ", "提示："), *p.hint)
		width := p.width(*p.hint, boldLine, 7)
		p.line(*p.hint, starColor, width, fmt.Sprintf(` stroke-dasharray="1 %d"`, width*5/2))
		p.printf(`</g>`)
	}
	for i := range names {
		p.star(triangles.Star(i), names)
	}
	p.printf(`</svg>`)
	return p.out.String()
}

// linesToAvoid returns the lines that text should keep clear of. It leaves out
// rejected ones past the first few: a record may try any number, all over the
// board, and each shows for one step only.
func (p *picture) linesToAvoid() (drawn, tried []triangles.Move) {
	drawn = slices.Clone(p.setup)
	for _, st := range p.steps {
		if st.err == nil {
			drawn = append(drawn, st.Move)
		} else if len(tried) < 10 && p.has(st.Move.A, st.Move.B) {
			tried = append(tried, st.Move)
		}
	}
	if p.hint != nil {
		tried = append(tried, *p.hint)
	}
	return drawn, tried
}

// from returns the attribute for what appears with the step of index i.
func (p *picture) from(i int) string {
	if !p.stepping {
		return ""
	}
	return fmt.Sprintf(` data-from="%d"`, i+1)
}

func (p *picture) triangle(i int, t triangles.Triangle, badge vec, radius int64) {
	owner, opacity := p.steps[i].Player, ".58"
	if p.steps[i].Points == 0 && !slices.Contains(slices.Collect(maps.Values(p.covered)), i) { // which can lose what it gains
		opacity = ".2"
	}
	shown := p.from(i)
	if at, covered := p.covered[t]; covered {
		shown += fmt.Sprintf(` data-until="%d" display="none"`, at+1)
	}
	p.printf(`<g class="triangle"%s><title>%s</title>%s`, shown, p.language.Player(owner)+p.language.say(": ", "：")+t.String(), p.polygon(t, owner, opacity))
	p.printf(`%s</g>`, mark(owner, badge, radius, colorOf(owner).line))
}

// difference lays a band under a step's line and the sides of its triangles.
func (p *picture) difference(st step) {
	lines := []triangles.Move{st.Move}
	for _, t := range st.Closed {
		sides := t.Sides()
		lines = append(lines, sides[:]...)
	}
	p.printf(`<g class="difference" opacity=".55">`)
	for _, line := range lines {
		if p.has(line.A, line.B) {
			p.line(line, blockedColor, p.width(line, p.stroke*4, 8), "")
		}
	}
	p.printf(`</g>`)
}

func (p *picture) polygon(t triangles.Triangle, owner triangles.Player, opacity string) string {
	a, b, c := p.stars[t.A], p.stars[t.B], p.stars[t.C]
	return fmt.Sprintf(`<polygon points="%d,%d %d,%d %d,%d" fill="%s" fill-opacity="%s"/>`, a.x, a.y, b.x, b.y, c.x, c.y, colorOf(owner).tint, opacity)
}

func (p *picture) widthOf(m triangles.Move) int64 { return p.width(m, p.stroke, 3) }

func (p *picture) drawnLine(i int, st step) {
	color := colorOf(st.Player).line
	p.printf(`<g class="line"%s><title>%s</title>`, p.from(i), p.language.attempt(st))
	p.line(st.Move, color, p.widthOf(st.Move), "")
	p.bead(st, color)
	p.printf(`</g>`)
}

// bead puts a line's mark on its middle, no longer than a fifth of it.
func (p *picture) bead(st step, color string) {
	line := between(p.stars, st.Move)
	radius := min(p.width(st.Move, p.stroke*5/3, 3), line.b.sub(line.a).length()/10)
	p.printf(`%s`, mark(st.Player, line.along(1, 2), radius, color))
}

// spotlight draws what marks a step as the latest.
func (p *picture) spotlight(i int, st step) {
	var attributes string
	if p.stepping {
		attributes = fmt.Sprintf(` data-at="%d"`, i+1)
		if i != len(p.steps)-1 {
			attributes += ` display="none"`
		}
	}
	if st.err == nil {
		color := colorOf(st.Player).line
		p.printf(`<g class="last"%s>`, attributes)
		p.line(st.Move, color, p.width(st.Move, p.stroke*9/2, 8), ` opacity=".3"`)
		p.line(st.Move, color, p.width(st.Move, p.stroke*8/5, 4), "")
		p.line(st.Move, "#fff", p.width(st.Move, p.stroke/2, 2), "")
		p.bead(st, "#fff")
	} else {
		p.printf(`<g class="rejected" fill="none"%s><title>%s</title>`, attributes, html.EscapeString(p.language.attempt(st)))
		p.rejectedLine(st)
	}
	p.printf(`</g>`)
}

func (p *picture) rejectedLine(st step) {
	if !p.has(st.Move.A, st.Move.B) {
		return
	}
	blocker, blocked := p.blockingLine(st)
	if blocked {
		p.line(blocker, blockedColor, p.width(blocker, p.stroke*4, 8), ` class="blocker" opacity=".4"`)
	}
	p.line(st.Move, rejectedColor, p.width(st.Move, p.stroke*4/5, 4), fmt.Sprintf(` stroke-dasharray="%d"`, p.stroke*5/2))
	if star, ok := p.blockingStar(st); ok {
		p.printf(`<circle class="blocker" cx="%d" cy="%d" r="%d" stroke="%s" stroke-width="%d"/>`,
			p.stars[star].x, p.stars[star].y, p.ray(), blockedColor, p.stroke*2/3)
		return
	}
	line := between(p.stars, st.Move)
	at := line.along(1, 2)
	if blocked {
		at = line.meeting(between(p.stars, blocker))
	}
	p.printf(`<circle cx="%d" cy="%d" r="%d" fill="%s"/>`, at.x, at.y, p.stroke*3, blockedColor)
	p.printf(`<path d="M%d %dl%d %[3]dm0 -%[3]dl-%[3]d %[3]d" stroke="%s" stroke-width="%d"/>`,
		at.x-p.stroke, at.y-p.stroke, 2*p.stroke, skyColor, p.stroke*3/4)
}

func (p *picture) line(m triangles.Move, color string, width int64, attributes string) {
	a, b := p.stars[m.A], p.stars[m.B]
	p.printf(`<line x1="%d" y1="%d" x2="%d" y2="%d" stroke="%s" stroke-width="%d"%s/>`,
		a.x, a.y, b.x, b.y, color, width, attributes)
}

func (p *picture) star(star triangles.Star, names []vec) {
	at, radius := p.stars[star], p.radius(star, p.ray()*2/3)
	p.printf(`<g class="star" data-star="%s" data-ring="%d" fill="%s"><circle cx="%d" cy="%d" r="%d" fill="%s"/>`,
		star, p.ring(at, names), starColor, at.x, at.y, radius, skyColor)
	// Four rays, each curving in to the next. A curve stays within the points that set it.
	ray := vec{0, -p.ray()}
	tip := p.reach(star, ray)
	path := fmt.Sprintf("M%d %d", tip.x, tip.y)
	for range 4 {
		next := vec{-ray.y, ray.x}
		waist := p.reach(star, ray.add(next).scale(1, 6))
		ray, tip = next, p.reach(star, next)
		path += fmt.Sprintf("Q%d %d %d %d", waist.x, waist.y, tip.x, tip.y)
	}
	p.printf(`<path transform="translate(%d %d)" d="%s"/>`, at.x, at.y, path)
	p.printf(`<text x="%d" y="%d" font-size="%d">%s</text></g>`, names[star].x, names[star].y+letter, fontSize, star)
}
