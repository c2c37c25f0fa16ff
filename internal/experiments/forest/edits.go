package forest

import (
	"math"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
)

type editing struct {
	histories histories
	// lines are the histories as text, which is not made again for every frame.
	lines string
	// history is that of the current seed.
	history *history
	// applied is how many of the edits have been applied to the instances.
	applied int
	last    outcome
	// unsent are the slots of the instances that the buffer lacks, and resend asks for every tree.
	unsent []int
	resend bool
}

// outcome is what came of the reader's last action.
type outcome struct {
	Kind string `ts:"'' | 'felled' | 'planted' | 'missed' | 'full' | 'reset' | 'restored'"`
	// Slot is the instance that changed and From the one that moved there, in
	// their species' list. Either is -1 if there is none.
	Slot, From int
	// Bytes is what was uploaded for it.
	Bytes int

	// tree was felled or planted.
	tree woods.Tree
	// place is Slot in the whole buffer.
	place int
	// awaited is set until the edit has been made, and the rest is known.
	awaited bool
}

// edited says that a tree was felled or planted.
func (o *outcome) edited() bool { return o.Kind == "felled" || o.Kind == "planted" }

// act takes "click", at a point; "fell" and "plant", which find a place for
// themselves; and "regrow" and "restore", which reset the forest and undo that.
func (f *forest) act(frame *lab.Frame, action string, x, y float64) {
	switch action {
	case "regrow":
		if len(f.history.edits) > 0 {
			f.history.reset()
			f.last, f.instances.Count = outcome{Kind: "reset", awaited: true}, 0
		}
	case "restore":
		if len(f.history.discarded) > 0 {
			f.history.undoReset()
			f.last, f.instances.Count = outcome{Kind: "restored", awaited: true}, 0
		}
	default:
		f.edit(frame, action, x, y)
	}
	f.lines = f.histories.lines()
}

func (f *forest) edit(frame *lab.Frame, action string, x, y float64) {
	f.last = outcome{Kind: "missed"}
	switch {
	case len(f.history.edits) >= woods.MostEdits:
		f.last.Kind = "full"
		return
	case f.sent == 0 || f.instances.Count == 0:
		// The forest on screen is being replaced.
		return
	}
	// A second click may come before the first one's frame.
	f.applyEdits(frame)
	edit, found := f.choose(frame, action, x, y)
	if !found {
		return
	}
	f.history.edits, f.histories[f.instances.Seed] = append(f.history.edits, edit), f.history
	f.last = outcome{Kind: "felled", tree: f.instances.TreeOf(edit), awaited: true}
	if edit.Plants {
		f.last.Kind = "planted"
	}
}

func (f *forest) choose(frame *lab.Frame, action string, x, y float64) (edit woods.Edit, found bool) {
	view := f.viewOf(frame)
	switch action {
	case "fell":
		return f.instances.TreeToCut(f.kit, &view, f.land != nil)
	case "plant":
		return f.instances.PlaceToPlant(f.kit, &view, f.land != nil, f.history.entries())
	default:
		return f.instances.Pick(f.kit, &view, 2*math.Mod(x*float64(panesOf(frame)), 1)-1, 1-2*y, f.land != nil)
	}
}

// restart generates the trees again. They get other numbers, so the last outcome is dropped.
func (f *forest) restart(seed uint32, count int) {
	if seed != f.instances.Seed || !f.last.awaited {
		f.last = outcome{}
	}
	f.history, f.sent, f.applied = f.histories.of(seed), 0, 0
	f.instances.Restart(seed, count, len(f.kit.Cylinders))
	// Undoing a reset can bring more edits together than the reader may make.
	f.instances.Spare = max(f.instances.Spare, len(f.history.edits))
}

// applyEdits changes the instances, and notes what fill has to upload.
func (f *forest) applyEdits(frame *lab.Frame) {
	instances := &f.instances
	for ; f.applied < len(f.history.edits); f.applied++ {
		slot, from := instances.Apply(f.history.edits[f.applied])
		if f.sent == 0 && (!f.last.awaited || !f.last.edited()) {
			continue
		}
		f.changed()
		f.last.place, f.last.Slot, f.last.From, f.last.Bytes = slot, slot%instances.Room, from%instances.Room, 0
		// An edit to newly generated trees is uploaded with all of them.
		if f.sent == 0 || frame.Values.Text("upload") == "all" {
			f.resend, f.last.Bytes = true, instances.Standing()*woods.TreeBytes
		} else if slot >= 0 {
			f.unsent, f.last.Bytes = append(f.unsent, slot), woods.TreeBytes
		}
	}
	f.last.awaited = false
}

// uploadEdits sends the trees that have changed, or has fill send them all.
func (f *forest) uploadEdits() {
	if f.resend {
		f.sent = 0
	}
	if f.sent > 0 {
		for _, slot := range f.unsent {
			f.uploadTrees(f.gl, slot, slot+1)
		}
	}
	f.unsent, f.resend = f.unsent[:0], false
}
