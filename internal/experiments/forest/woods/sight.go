package woods

import "math"

// Box is a part of the picture, in shares of its width and height from the top left.
type Box struct{ Left, Top, Right, Bottom float64 }

// Clipped is the part of the box that is in the picture.
func (b Box) Clipped() Box {
	return Box{clamp(b.Left, 0, 1), clamp(b.Top, 0, 1), clamp(b.Right, 0, 1), clamp(b.Bottom, 0, 1)}
}

// centrality falls from 1 in the middle of the picture to a third in its corners.
func (b Box) centrality() float64 {
	b = b.Clipped()
	x, y := b.Left+b.Right-1, b.Top+b.Bottom-1
	return 1 / (1 + x*x + y*y)
}

// projection goes between the world and a view's picture.
type projection struct {
	eye, right, up, forward vector
	// wide and high are the picture's size at a depth of one.
	wide, high float64
	stretch    Stretch
}

func projectionOf(view *View) projection {
	camera := &view.Camera
	right, up, forward := camera.Axes()
	return projection{
		widen((*[3]float32)(&camera.Eye)), widen((*[3]float32)(&right)), widen((*[3]float32)(&up)), widen((*[3]float32)(&forward)),
		2 * float64(camera.Slope) * float64(camera.Aspect), 2 * float64(camera.Slope), view.Stretch,
	}
}

// through is the line of sight through a point, from -1 to 1 across and upward.
func (l *projection) through(x, y float64) ray {
	return ray{l.eye, l.forward.plus(x*l.wide/2, l.right).plus(y*l.high/2, l.up).unit()}
}

// boxOf holds the foot and the top of a tree's cylinder. The depth is that of its
// middle, and a tree with none is behind the eye and has no box.
func (l *projection) boxOf(tree *Tree, cylinder Cylinder) (box Box, depth float64) {
	across, tall := tree.scale(l.stretch)
	radius, height := across*float64(cylinder.Radius), tall*float64(cylinder.Height)
	foot := widen(&tree.Place).plus(-1, l.eye)
	if depth = foot.dot(l.forward) + height/2*l.forward.y; depth <= 0 {
		return Box{}, 0
	}
	box = Box{math.Inf(1), math.Inf(1), math.Inf(-1), math.Inf(-1)}
	// From above, the crown's width shows as height too.
	rise := radius * math.Abs(l.forward.y)
	for _, end := range [...]vector{foot, {foot.x, foot.y + height, foot.z}} {
		away := clamp(end.dot(l.forward), depth/8, math.Inf(1))
		x, y, wide, high := end.dot(l.right), end.dot(l.up), away*l.wide, away*l.high
		box = Box{
			min(box.Left, 0.5+(x-radius)/wide), min(box.Top, 0.5-(y+rise)/high),
			max(box.Right, 0.5+(x+radius)/wide), max(box.Bottom, 0.5-(y-rise)/high),
		}
	}
	return box, depth
}

// BoxOf is where a tree stands or stood in the picture, less what hills hide. It is empty if that is nothing.
func (s *Instances) BoxOf(kit *Kit, view *View, hillsHide bool, tree *Tree) Box {
	const steps = 24
	projection, cylinder := projectionOf(view), kit.Cylinders[s.listAt(tree.Place[0], tree.Place[2])]
	box, depth := projection.boxOf(tree, cylinder)
	box = box.Clipped()
	step := (box.Bottom - box.Top) / steps
	for range steps {
		if !hillsHide || projection.groundAt(box.Left+box.Right-1, 1-2*box.Bottom) > depth-float64(cylinder.Radius) {
			return box
		}
		box.Bottom -= step
	}
	return Box{}
}

// groundAt is the depth of the ground at a point, from -1 to 1 across and upward.
func (l *projection) groundAt(x, y float64) float64 {
	sight := l.through(x, y)
	return sight.toGround() * sight.along.dot(l.forward)
}

const sketchSide = 128

// depthGrid is a coarse depth buffer, in which a tree is the ellipse in its box. It says
// what can be seen with no look at a triangle, of which a reader's model may have many.
type depthGrid struct {
	projection
	// slots are places in instances.Trees, or -1 for the ground and the sky.
	depths [sketchSide * sketchSide]float32
	slots  [sketchSide * sketchSide]int32
}

// Hills hide trees only if they are drawn.
func (s *Instances) depthGrid(kit *Kit, view *View, hillsHide bool) *depthGrid {
	// Hills are smooth, so one ray does for several cells of a row.
	const run = 4
	drawn, ground := &depthGrid{projection: projectionOf(view)}, math.Inf(1)
	for cell := range drawn.depths {
		if hillsHide && cell%run == 0 {
			column, row := float64(cell%sketchSide)+run/2, float64(cell/sketchSide)+0.5
			ground = drawn.groundAt(2*column/sketchSide-1, 1-2*row/sketchSide)
		}
		drawn.depths[cell], drawn.slots[cell] = float32(ground), -1
	}
	for species, cylinder := range kit.Cylinders {
		list := s.List(species)
		for slot := list.First; slot < list.End; slot++ {
			box, depth := drawn.boxOf(&s.Trees[slot], cylinder)
			drawn.inFront(box, depth, func(cell int) { drawn.depths[cell], drawn.slots[cell] = float32(depth), slot })
		}
	}
	return drawn
}

// inFront visits the cells in which a tree is no further than what is there. The smallest tree has one.
func (k *depthGrid) inFront(box Box, depth float64, visit func(cell int)) {
	shown := box.Clipped()
	if shown.Left == shown.Right || shown.Top == shown.Bottom {
		return
	}
	x, y := sketchSide*(box.Left+box.Right)/2, sketchSide*(box.Top+box.Bottom)/2
	wide, high := sketchSide*(box.Right-box.Left)/2, sketchSide*(box.Bottom-box.Top)/2
	for row := int(sketchSide * shown.Top); float64(row) < sketchSide*shown.Bottom; row++ {
		for column := int(sketchSide * shown.Left); float64(column) < sketchSide*shown.Right; column++ {
			u, v, cell := (float64(column)+0.5-x)/wide, (float64(row)+0.5-y)/high, row*sketchSide+column
			covers := u*u+v*v <= 1 || column == int(x) && row == int(y)
			if covers && float32(depth) <= k.depths[cell] {
				visit(cell)
			}
		}
	}
}

// TreeToCut chooses the tree of which the reader sees most, with a liking for the
// middle of the picture.
func (s *Instances) TreeToCut(kit *Kit, view *View, hillsHide bool) (edit Edit, found bool) {
	drawn, best := s.depthGrid(kit, view, hillsHide), 0.0
	cells := map[int32]int{}
	for _, slot := range &drawn.slots {
		if slot >= 0 {
			cells[slot]++
		}
	}
	// A map's order would choose among equals by chance.
	for _, slot := range &drawn.slots {
		seen := float64(cells[slot])
		if delete(cells, slot); seen <= best {
			continue
		}
		tree := &s.Trees[slot]
		box, _ := drawn.boxOf(tree, kit.Cylinders[int(slot)/s.Room])
		if score := seen * box.centrality(); score > best {
			best, edit, found = score, Edit{X: tree.Place[0], Z: tree.Place[2]}, true
		}
	}
	return edit, found
}

// PlaceToPlant chooses a place on the ground where a new tree will show well. Each
// number tries other places.
func (s *Instances) PlaceToPlant(kit *Kit, view *View, hillsHide bool, number int) (edit Edit, found bool) {
	// A tree that takes more of the grid than this is in the way of the rest.
	const tries, ample = 200, sketchSide * sketchSide / 30
	drawn, best := s.depthGrid(kit, view, hillsHide), 0.0
	for try := range tries {
		step := float64(number*tries + try)
		sight := drawn.through(1.8*math.Mod(0.7548777*step, 1)-0.9, 1.8*math.Mod(0.5698403*step, 1)-0.9)
		distance := sight.toGround()
		if distance >= float64(view.Camera.Far) {
			continue
		}
		place, seen := sight.planting(distance), 0.5
		tree := place.sapling()
		box, depth := drawn.boxOf(&tree, kit.Cylinders[s.listAt(place.X, place.Z)])
		drawn.inFront(box, depth, func(int) { seen++ })
		if score := min(seen, ample*ample/seen) * box.centrality(); score > best {
			best, edit, found = score, place, true
		}
	}
	return edit, found
}
