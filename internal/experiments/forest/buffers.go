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
	// lists is instances.Trees, and inView those of them that a plan chose.
	lists, inView webgl.Buffer
	capacity      int
	// sent is how much of instances.Trees is there.
	sent int
	// gathered are the runs that inView holds, and planned is room for the next.
	gathered, planned []woods.Run
	drawn             batches
}

// fill brings the buffer up to the frame's count and seed, and to the reader's edits.
func (f *forest) fill(frame *lab.Frame, more func() bool) (float64, error) {
	gl, instances, seed := f.gl, &f.instances, uint32(frame.Values["seed"].Number)
	if seed != instances.Seed || frame.Count != instances.Count {
		f.restart(seed, frame.Count)
	}
	if grown := instances.Grow(more); grown < 1 {
		return 0.9 * grown, nil
	}
	if len(instances.Trees) > f.capacity {
		for _, buffer := range []webgl.Buffer{f.lists, f.inView} {
			gl.BindBuffer(webgl.ARRAY_BUFFER, buffer)
			// It does change, but Direct3D would stream a DYNAMIC_DRAW buffer to the GPU again for every draw.
			if err := render.Allocate(gl, webgl.ARRAY_BUFFER, len(instances.Trees)*woods.TreeBytes, webgl.STATIC_DRAW); err != nil {
				f.capacity = 0
				return 0, err
			}
		}
		f.capacity = len(instances.Trees)
	}
	f.applyEdits(frame)
	f.uploadEdits()
	for f.sent < len(instances.Trees) {
		f.changed()
		// The room after each list holds nothing.
		species := f.sent / instances.Room
		if end := min(f.sent+pieceTrees, int(instances.List(species).End)); end > f.sent {
			f.uploadTrees(gl, f.sent, end)
			f.sent = end
		} else {
			f.sent = (species + 1) * instances.Room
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
	for species := range f.kit.Cylinders {
		all.first[species], all.trees[species] = f.instances.List(species).First, f.instances.Lengths[species]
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
