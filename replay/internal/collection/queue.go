package collection

// A doubt is about some keys that a record has taken, but that may be the next one's.
type doubt struct {
	key  string // the one to blame
	line int
	last string // if the next record has this one too, they are all the first's
}

// with adds a key. The likeliest place for a missing "===" is after a blank row.
func (d *doubt) with(key string, line int, afterBlank bool) *doubt {
	if d == nil || afterBlank {
		return &doubt{key, line, key}
	}
	return &doubt{d.key, d.line, key}
}

// A queue yields records in order. One that ends in doubt waits for the next to end.
type queue struct {
	maxSize int
	yield   func(Part, error) bool
	stopped bool

	waiting []waiting // each for the one after it
	size    int       // of them all
}

type waiting struct {
	span
	*doubt
}

func (q *queue) finish(r span, d *doubt) {
	q.checkSize(&r)
	if n := len(q.waiting); n > 0 && (!r.has(q.waiting[n-1].last) || q.size > q.maxSize) {
		q.refuseWaiting()
		r.refused = true
	}
	q.waiting = append(q.waiting, waiting{r, d})
	q.size += r.size
	if d != nil {
		return
	}
	for _, w := range q.waiting {
		if w.rows > 0 && !w.refused {
			q.send(Part{Text: w.text, Line: w.span.line}, nil)
		}
	}
	q.waiting, q.size = nil, 0
}

// refuseWaiting yields its doubt in place of each record that waits.
func (q *queue) refuseWaiting() {
	for _, w := range q.waiting {
		q.send(Part{Line: w.doubt.line, Doubt: w.key}, nil)
	}
	q.waiting, q.size = nil, 0
}

// checkSize tells of a record that is too large at once, as it may never end.
func (q *queue) checkSize(r *span) {
	if r.size > q.maxSize && !r.refused {
		r.refused = true
		q.refuseWaiting()
		q.send(Part{Line: r.line, TooLarge: true}, nil)
	}
}

func (q *queue) send(part Part, err error) { q.stopped = q.stopped || !q.yield(part, err) }
