package search

// pollEvery is the work, in nodes, between two looks at the outside world.
const pollEvery = 128

// Effort is the time that it takes to make shapes, in that of handling one triangle.
const (
	effortPerNode = 80
	greedyEffort  = 8
)

func (w *worker) unreported() int64 {
	return w.nodes - w.reported.nodes + (w.effort-w.reported.effort)/effortPerNode
}

// goesOn polls if that is due, and reports whether the worker has yet to halt.
func (w *worker) goesOn() bool {
	if w.unreported() >= pollEvery {
		w.poll()
	}
	return !w.halted
}

// poll reports the work done, and learns whether to halt.
func (w *worker) poll() {
	work, nodes := w.unreported(), w.nodes-w.reported.nodes
	w.reported.nodes, w.reported.effort = w.nodes, w.effort
	w.table.noteStored(nodes)
	w.halted = w.solver.report(w, nodes, work)
}
