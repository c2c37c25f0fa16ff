package forest

import (
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// pieceTrees is how many one call uploads, which bounds the staging memory.
const pieceTrees = 1 << 14

// buffers are the trees on the GPU.
type buffers struct {
	// lists is the stand's Trees, and inView those of them that a plan chose.
	lists, inView webgl.Buffer
	capacity      int
	// sent is how much of the stand's Trees is there.
	sent int
	// gathered are the runs that inView holds, and planned is room for the next.
	gathered, planned []woods.Run
	drawn             batches
}

// fill brings the buffer up to the frame's count and seed, and to the reader's edits.
func (f *forest) fill(frame *lab.Frame, more func() bool) (float64, error) {
	gl, stand, seed := f.gl, &f.stand, uint32(frame.Values["seed"].Number)
	if seed != f.diary.seed {
		*f.diary = diary{seed: seed}
	}
	if seed != stand.Seed || frame.Count != stand.Count || f.applied > len(f.diary.edits) {
		stand.Restart(seed, frame.Count, len(f.kit.Bodies))
		f.sent, f.applied = 0, 0
	}
	if grown := stand.Grow(more); grown < 1 {
		return 0.9 * grown, nil
	}
	if len(stand.Trees) > f.capacity {
		for _, buffer := range []webgl.Buffer{f.lists, f.inView} {
			gl.BindBuffer(webgl.ARRAY_BUFFER, buffer)
			if err := render.Allocate(gl, webgl.ARRAY_BUFFER, len(stand.Trees)*woods.TreeBytes, webgl.DYNAMIC_DRAW); err != nil {
				f.capacity = 0
				return 0, err
			}
		}
		f.capacity = len(stand.Trees)
	}
	f.applyEdits(frame)
	f.uploadEdits()
	for f.sent < len(stand.Trees) {
		f.changed()
		// The room after each list holds nothing.
		species := f.sent / stand.Room
		if end := min(f.sent+pieceTrees, int(stand.List(species).End)); end > f.sent {
			f.uploadTrees(gl, f.sent, end)
			f.sent = end
		} else {
			f.sent = (species + 1) * stand.Room
		}
		if !more() {
			return 0.95, nil
		}
	}
	return 1, nil
}

// changed says that whatever was made from the lists is stale.
func (f *forest) changed() {
	f.gathered = f.gathered[:0]
	if f.land != nil {
		f.land.shadowed = woods.Stretch{}
	}
}

// whole is every tree, as a mesh.
func (f *forest) whole() batches {
	all := batches{buffer: f.lists}
	for species := range f.kit.Bodies {
		all.first[species], all.trees[species] = f.stand.List(species).First, f.stand.Lengths[species]
	}
	return all
}

// gather puts the plan's trees in inView, unless they are there already.
func (f *forest) gather() batches {
	chosen := batches{buffer: f.inView, trees: f.plan.Trees}
	f.planned = f.planned[:0]
	for batch, runs := range &f.plan.Runs {
		f.planned = append(f.planned, runs...)
		if batch > 0 {
			chosen.first[batch] = chosen.first[batch-1] + chosen.trees[batch-1]
		}
	}
	if string(webgl.Bytes(f.planned)) != string(webgl.Bytes(f.gathered)) {
		f.copyRuns(f.gl, f.planned)
		f.gathered = append(f.gathered[:0], f.planned...)
	}
	return chosen
}
