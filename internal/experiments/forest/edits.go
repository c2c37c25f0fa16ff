package forest

import (
	"math"

	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
)

// diary is what the reader has done to one seed's forest. The player keeps it,
// and each new stand is put through it again.
type diary struct {
	seed  uint32
	edits []woods.Edit
}

type editing struct {
	diary *diary
	// applied is how many of the edits the stand has had.
	applied int
	last    outcome
	// unsent are the places in the stand that the buffer lacks, and resend asks for every tree.
	unsent []int
	resend bool
}

// outcome is what came of the reader's last action.
type outcome struct {
	Kind string `ts:"'' | 'felled' | 'planted' | 'missed' | 'full'"`
	// Slot is the instance that changed and From the one that moved there, in
	// their species' list. Either is -1 if there is none.
	Slot, From int
	// Bytes is what was uploaded for it.
	Bytes int

	// place is Slot in the whole buffer.
	place int
	// awaited is set until the edit has been made, and the rest is known.
	awaited bool
}

func (e *editing) recall(kept *any) {
	e.diary = &diary{}
	if kept == nil {
		return
	}
	if earlier, found := (*kept).(*diary); found {
		e.diary = earlier
	}
	*kept = e.diary
}

// act takes "click", at a point; "fell" and "plant", which find a point for
// themselves; and "regrow".
func (f *forest) act(frame *lab.Frame, action string, x, y float64) {
	edits := &f.diary.edits
	f.last = outcome{Kind: "missed"}
	switch {
	case action == "regrow":
		*edits, f.last = nil, outcome{}
		f.stand.Count = 0
		return
	case len(*edits) >= woods.MostEdits:
		f.last.Kind = "full"
		return
	case f.sent == 0 || f.stand.Count == 0:
		// The forest on screen is being replaced.
		return
	}
	// A second click may come before the first one's frame.
	f.applyEdits(frame)
	view := f.viewOf(frame)
	for try := range 40 {
		if action != "click" {
			// Points that spread out from the middle, and differ at each press.
			number, spread := float64(len(*edits)*7+try), 0.3+0.015*float64(try)
			x, y = 0.5+spread*(math.Mod(0.5+0.7549*number, 1)-0.5), 0.55+spread*(math.Mod(0.5+0.5698*number, 1)-0.5)
		}
		edit, found := f.stand.Pick(f.kit, &view, 2*math.Mod(x*float64(panesOf(frame)), 1)-1, 1-2*y, f.land != nil)
		if found && (action == "click" || edit.Plants == (action == "plant")) {
			*edits = append(*edits, edit)
			f.last.Kind, f.last.awaited = "felled", true
			if edit.Plants {
				f.last.Kind = "planted"
			}
			return
		}
		if action == "click" {
			return
		}
	}
}

// applyEdits changes the stand, and notes what fill has to upload.
func (f *forest) applyEdits(frame *lab.Frame) {
	stand := &f.stand
	for ; f.applied < len(f.diary.edits); f.applied++ {
		slot, from := stand.Apply(f.diary.edits[f.applied])
		if f.sent == 0 && !f.last.awaited {
			continue
		}
		f.changed()
		f.last.place, f.last.Slot, f.last.From, f.last.Bytes = slot, slot%stand.Room, from%stand.Room, 0
		// An edit that meets a new stand goes up with all of it.
		if f.sent == 0 || frame.Values.Text("upload") == "all" {
			f.resend, f.last.Bytes = true, stand.Standing()*woods.TreeBytes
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
