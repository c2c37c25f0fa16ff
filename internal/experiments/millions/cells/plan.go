package cells

import (
	"cmp"
	"slices"

	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/scene"
)

// View is what a plan depends on.
type View struct {
	Belt   scene.Belt
	Motion scene.Motion
	Camera scene.Camera
	// Height is the canvas's, in pixels.
	Height int
	// Size multiplies every rock, and RockArea is the mean area of the mesh's
	// outline.
	Size, RockArea float32
	// Finest is the level of the detail setting.
	Finest lod.Level

	Cull, LOD, Impostors, Thin bool
	// Strands allows draws that step through a cell. WebGL's largest stride is
	// 255 bytes, which rules them out for matrices.
	Strands bool
	// Antialias makes every impostor soft.
	Antialias bool
	// Onlooker is set if another camera sees the result, and perhaps sees it larger.
	Onlooker bool
}

// Focal is the size in pixels of one unit at a distance of one.
func (v *View) Focal() float32 { return float32(v.Height) / 2 / v.Camera.Slope }

// Batch is one draw: Count elements of the buffer, Step apart, from First.
type Batch struct {
	First, Count, Step int
	distance           float32
	cells              int
}

// Plan is one frame's draws. Making it costs a fixed amount for each cell,
// whatever the number of rocks, and allocates nothing once it has been used.
type Plan struct {
	Batches [lod.Levels][]Batch
	Crowd   Crowd
	// SmallestPixels is the diameter below which each mesh level gives way.
	SmallestPixels [lod.Impostor]float32
	// ImpostorPixels is the diameter at which an impostor has taken over, or 0.
	ImpostorPixels float32
	// Strands is set if levels go by a rock's size class, and not by the largest rock.
	Strands bool
	// Cells is how many have something drawn.
	Cells int
	// Submitted counts each rock once, although one that is turning into an impostor
	// or into dust is drawn twice.
	Submitted int
	// Dust is how many of them are drawn as nothing else.
	Dust int

	view    *View
	frustum scene.Frustum
}

// blendedRun is the most cells in one blended draw. Draws are sorted, and the
// rocks inside one are not.
const blendedRun = 8

// fewestToSplit keeps the cells of a sparse belt whole: more draws would cost more
// than they save.
const fewestToSplit = 3 * scene.Strands * scene.Cells

// Make plans a frame.
func (p *Plan) Make(layout *Layout, view *View) {
	for level := range p.Batches {
		p.Batches[level] = p.Batches[level][:0]
	}
	p.view, p.frustum, p.Crowd = view, view.Camera.Frustum(), newCrowd(view, layout.Count())
	p.SmallestPixels, p.Cells, p.Submitted, p.Dust = smallestPixels(view, layout.Count()), 0, 0, 0
	p.Strands, p.ImpostorPixels = view.Strands && layout.Count() >= fewestToSplit, 0
	if view.Impostors {
		p.ImpostorPixels = impostorPixels(layout.Count())
	}

	for cell := range scene.Cells {
		first := layout.starts[cell]
		if rocks := layout.starts[cell+1] - first; rocks > 0 {
			before := p.Submitted
			p.addCell(cell, first, rocks)
			if p.Submitted > before {
				p.Cells++
			}
		}
	}

	// Solid rocks go near to far, so that the depth test spares shading, and
	// blended ones far to near.
	for level, batches := range &p.Batches {
		slices.SortFunc(batches, func(a, b Batch) int { return cmp.Compare(a.distance, b.distance) })
		if lod.Level(level) >= lod.SoftImpostor {
			slices.Reverse(batches)
		}
	}
}

// choice is how some rocks are drawn.
type choice struct {
	// mesh and point are each Levels if there is none. Where one fades into the other, both are drawn.
	mesh, point lod.Level
	// dust is the share of them that is drawn as dust.
	dust     float32
	distance float32
}

func (p *Plan) addCell(cell, first, rocks int) {
	bounds := p.view.Belt.CellBounds(cell, &p.view.Motion)
	whole := p.choose(&bounds)
	if whole.mesh == lod.Levels || !p.Strands {
		p.add(whole, first, rocks, 1)
		return
	}
	// A cell near enough for meshes is often mostly out of view, and many of its
	// rocks are small enough for a cheaper level.
	var strands [scene.Strands]choice
	alike := true
	for slot := range scene.Strands {
		narrowed := bounds.Strand(cell, slot)
		strands[slot] = p.choose(&narrowed)
		alike = alike && strands[slot].mesh == whole.mesh && strands[slot].point == whole.point
	}
	if alike {
		p.add(whole, first, rocks, 1)
		return
	}
	for slot := range scene.Strands {
		p.add(strands[slot], first+slot, (rocks-slot+scene.Strands-1)/scene.Strands, scene.Strands)
	}
}

func (p *Plan) choose(bounds *scene.Bounds) choice {
	view := p.view
	scale := bounds.Scale * view.Size
	if view.Cull && !p.frustum.Touches(bounds, scene.RockReach*scale) {
		return choice{mesh: lod.Levels, point: lod.Levels}
	}
	nearest, farthest := bounds.Distances(view.Camera.Eye)
	nearest = max(nearest, 1e-3)
	pixels := 2 * scene.RockRadius * scale * view.Focal() / nearest
	chosen := choice{mesh: lod.Levels, point: lod.Levels, distance: nearest}
	if pixels >= p.ImpostorPixels {
		for chosen.mesh = view.Finest; pixels < p.SmallestPixels[chosen.mesh]; {
			chosen.mesh++
		}
	}
	if pixels*nearest/farthest >= handOver*p.ImpostorPixels {
		return chosen
	}

	chosen.point = lod.Impostor
	crowded := p.Crowd.needed(farthest) < fadeFrom
	if crowded || view.Antialias {
		chosen.point = lod.SoftImpostor
	} else if pixels < speckPixels && !view.Onlooker {
		chosen.point = lod.Speck
	}
	if crowded {
		needed := p.Crowd.needed(nearest)
		chosen.dust = 1
		if view.Thin {
			chosen.dust = drawn(needed)
		}
		if needed <= 1 {
			chosen.point = lod.Dust
		}
	}
	return chosen
}

func (p *Plan) add(chosen choice, first, rocks, step int) {
	// One more than the share covers the rounding of a cell's last slot.
	dust := min(int(chosen.dust*float32(rocks))+2, rocks)
	if chosen.dust > 0 {
		p.push(lod.Dust, Batch{first, dust, step, chosen.distance, 1})
	}
	for _, level := range [...]lod.Level{chosen.mesh, chosen.point} {
		if level < lod.Dust {
			p.push(level, Batch{first, rocks, step, chosen.distance, 1})
		}
	}
	if min(chosen.mesh, chosen.point) < lod.Dust {
		p.Submitted += rocks
	} else if chosen.point == lod.Dust {
		p.Submitted, p.Dust = p.Submitted+dust, p.Dust+dust
	}
}

// push joins a batch to the one before if they meet in the buffer.
func (p *Plan) push(level lod.Level, batch Batch) {
	batches := p.Batches[level]
	if len(batches) > 0 {
		last := &batches[len(batches)-1]
		meets := last.Step == 1 && batch.Step == 1 && last.First+last.Count == batch.First
		if meets && (level < lod.SoftImpostor || last.cells < blendedRun) {
			last.Count += batch.Count
			last.cells++
			last.distance = min(last.distance, batch.distance)
			return
		}
	}
	p.Batches[level] = append(batches, batch)
}

// Rocks is how many rocks are drawn at a level.
func (p *Plan) Rocks(level lod.Level) (total int) {
	for _, batch := range p.Batches[level] {
		total += batch.Count
	}
	return total
}
