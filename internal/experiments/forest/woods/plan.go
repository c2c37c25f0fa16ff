package woods

import (
	"math"
	"slices"

	"instancinglab/scene"
)

// Run is a range of Instances.Trees.
type Run struct{ First, End int32 }

// The batches are each species' meshes, and then two of impostors.
const (
	Cards = Species + iota
	Points
	Batches
)

// View is what a plan is made for.
type View struct {
	Camera scene.Camera
	Cull   bool
	// MeshReach is the distance within which a tree as large as its mesh is drawn
	// as that mesh. With none, everything is an impostor.
	MeshReach float64
	// CardReach is the distance beyond which an impostor is a point.
	CardReach float64
	Stretch   Stretch
}

// Plan is the trees to draw, in batches. Each batch runs from near to far, so
// that the depth test spares most of the shading.
type Plan struct {
	Runs  [Batches][]Run
	Trees [Batches]int32
	// Tests counts the cells and trees that were looked at.
	Tests int

	instances *Instances
	cylinders []Cylinder
	view      View
	frustum   scene.Frustum
	// largest holds any tree.
	largest Cylinder
}

// Make walks down from the whole forest to the cells that are in view. Only in
// the nearest does it look at trees.
func (p *Plan) Make(instances *Instances, kit *Kit, view *View) {
	p.instances, p.cylinders, p.view, p.frustum = instances, kit.Cylinders, *view, view.Camera.Frustum()
	p.Trees, p.Tests, p.largest = [Batches]int32{}, 0, Cylinder{}
	for batch := range p.Runs {
		p.Runs[batch] = p.Runs[batch][:0]
	}
	across, _ := (&Tree{Shape: [4]uint8{1: 255}}).scale(view.Stretch)
	_, upward := (&Tree{Shape: [4]uint8{1: 255, 2: 255}}).scale(view.Stretch)
	for _, cylinder := range kit.Cylinders {
		p.largest = Cylinder{max(p.largest.Radius, cylinder.Radius*float32(across)), max(p.largest.Height, cylinder.Height*float32(upward))}
	}
	p.square(0, 0, 0, instances.side)
	for _, slot := range instances.strays {
		p.tree(slot)
	}
}

// sway is more than the wind moves any tree.
const sway = 1

// look says how far an upright box is, and whether any of it is in view.
func (p *Plan) look(x, y, z, across, upward float32) (distance float64, seen bool) {
	p.Tests++
	box := scene.Bounds{Centre: [3]float32{x, y, z}, Half: [3]float32{across, upward, across}, Cos: 1}
	nearest, _ := box.Distances(p.view.Camera.Eye)
	return float64(nearest), !p.view.Cull || p.frustum.Touches(&box, sway)
}

// square takes the cells, so many to a side, from number first on.
func (p *Plan) square(first int, x, z float32, cells int) {
	instances, end, trees := p.instances, first+cells*cells, int32(0)
	for _, starts := range instances.starts[:instances.species] {
		trees += starts[end] - starts[first]
	}
	if trees == 0 {
		return
	}
	half, tall := float32(cells*CellSide/2), p.largest.Height/2
	distance, seen := p.look(x, float32(Ground(float64(x), float64(z)))+tall, z, half+p.largest.Radius, tall+min(steepest*half, 320))
	if !seen {
		return
	}
	reach := p.view.MeshReach
	// The largest tree is a quarter larger than its mesh.
	mixed := distance < 1.25*reach && !math.IsInf(reach, 1)
	near := mixed || float64(half) > 0.5*distance*float64(p.view.Camera.Slope)
	if near && cells > 1 {
		// Columns and rows count away from the middle.
		eye, nearest, alongX, alongZ := &p.view.Camera.Eye, 0, half, half
		if x < 0 {
			alongX = -half
		}
		if z < 0 {
			alongZ = -half
		}
		if (eye[0]-x)*alongX > 0 {
			nearest |= 1
		}
		if (eye[2]-z)*alongZ > 0 {
			nearest |= 2
		}
		for step := range 4 {
			quarter := step ^ nearest
			p.square(first+quarter*cells*cells/4, x+alongX*(float32(quarter&1)-0.5), z+alongZ*(float32(quarter>>1)-0.5), cells/2)
		}
		return
	}
	for species, starts := range instances.starts[:instances.species] {
		batch, last := p.batchAt(distance, species), min(starts[end], instances.List(species).End)
		for slot := starts[first]; slot < last; {
			next, isStray := slices.BinarySearch(instances.strays, slot)
			stop := slot + 1
			switch {
			case isStray:
			case near:
				p.tree(slot)
			default:
				if stop = last; next < len(instances.strays) {
					stop = min(stop, instances.strays[next])
				}
				p.add(batch, slot, stop)
			}
			slot = stop
		}
	}
}

func (p *Plan) tree(slot int32) {
	tree, species := &p.instances.Trees[slot], int(slot)/p.instances.Room
	across, upward := tree.scale(p.view.Stretch)
	cylinder := p.cylinders[species]
	tall := cylinder.Height * float32(upward) / 2
	distance, seen := p.look(tree.Place[0], tree.Place[1]+tall, tree.Place[2], cylinder.Radius*float32(across), tall)
	if seen {
		p.add(p.batchAt(distance/math.Sqrt(across*upward), species), slot, slot+1)
	}
}

func (p *Plan) batchAt(distance float64, species int) int {
	switch {
	case distance < p.view.MeshReach:
		return species
	case distance < p.view.CardReach:
		return Cards
	default:
		return Points
	}
}

func (p *Plan) add(batch int, first, end int32) {
	p.Trees[batch] += end - first
	if runs := p.Runs[batch]; len(runs) > 0 && runs[len(runs)-1].End == first {
		runs[len(runs)-1].End = end
	} else {
		p.Runs[batch] = append(runs, Run{first, end})
	}
}
