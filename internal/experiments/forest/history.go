package forest

import (
	"slices"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
)

// history is what the reader has done to one seed's forest. It is replayed whenever the trees are generated again.
type history struct {
	edits []woods.Edit
	// discarded has the edits that each reset took away, the latest last.
	discarded [][]woods.Edit
}

// histories has one for each seed that was edited.
type histories map[uint32]*history

// recall finds the histories that the player has kept from earlier builds, unless the page has handed in others.
func recall(stage *lab.Stage) histories {
	kept := lab.Recall[histories](stage.Memory)
	if given := stage.Submission; given != nil && given.Topic == "edits" {
		// They are taken once, or the next build would undo the edits made since.
		*kept, *given = parseHistories(given.Text), lab.Submission{}
	}
	if *kept == nil {
		*kept = histories{}
	}
	return *kept
}

// of is a seed's history, or a blank one that is not kept yet.
func (d histories) of(seed uint32) *history {
	if earlier := d[seed]; earlier != nil {
		return earlier
	}
	return &history{}
}

// entries counts every edit, discarded or not.
func (d *history) entries() int {
	total := len(d.edits)
	for _, edits := range d.discarded {
		total += len(edits)
	}
	return total
}

func (d *history) reset() {
	d.edits, d.discarded = nil, append(d.discarded, d.edits)
}

// undoReset keeps the edits that were made since, too.
func (d *history) undoReset() {
	last := len(d.discarded) - 1
	d.edits, d.discarded = slices.Concat(d.discarded[last], d.edits), d.discarded[:last]
}
