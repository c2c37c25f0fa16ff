package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
)

// threadWork is what the compute shader spends on one rock, in belt's unit of work.
const threadWork = 2

func (s *stage) workOfRead(frame *lab.Frame) float64 {
	space := belt.SpaceOf(frame)
	return float64(frame.Count) * (float64(s.model.Triangles()+belt.PartWork) + belt.PixelWork(&space, frame))
}

func (s *stage) workOfCompute(frame *lab.Frame) float64 {
	return threadWork*float64(frame.Count) + s.workInView(frame, thinning{count: frame.Count, floor: 1}, 0)
}

func (p *splatter) workOf(frame *lab.Frame) float64 {
	return p.workInView(frame, p.thinningOf(frame), smallestPixels(frame.Count)[lod.Mesh20])
}

// workInView estimates, cell by cell, what the GPU will find rock by rock. It is
// for the guard alone, and no figure rests on it.
func (s *stage) workInView(frame *lab.Frame, thinning thinning, splatUnder float32) (work float64) {
	space, chooser := belt.CamerasOf(frame)
	frustum, motion, smallest := chooser.Frustum(), belt.MotionOf(frame), smallestPixels(frame.Count)
	fill := belt.PixelWork(&space, frame)
	// It is weighed again at each step of a drag, and some of the cells tell enough.
	const every = 3
	for cell := 0; cell < scene.Cells; cell += every {
		bounds := space.Belt.CellBounds(cell, &motion)
		if !frustum.Touches(&bounds, scene.RockReach*bounds.Scale*space.Size) {
			continue
		}
		nearest, farthest := bounds.Distances(chooser.Eye)
		distance := (nearest + farthest) / 2
		pixels := scene.RockRadius * 0.2 * space.Size * float32(frame.Height) / chooser.Slope / distance
		each := 2 * threadWork
		if pixels >= splatUnder {
			level := lod.Level(render.Bit(pixels < smallest[0]) + render.Bit(pixels < smallest[1]))
			each = max(level, s.finest).Triangles() + belt.PartWork
		}
		work += every * float64(thinning.count) / scene.Cells * (float64(thinning.needed(distance))*float64(each) + fill)
	}
	return work + 1
}
