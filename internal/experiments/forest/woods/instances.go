package woods

import "slices"

const (
	// CellSide is the side of the smallest cell.
	CellSide = 32
	// MostEdits is how many trees may be felled or planted. The buffer has room for them.
	MostEdits = 500
)

// Instances is the instance buffer as the CPU has it: a list for each species, each
// with room to grow. A list is laid out cell by cell in Z order, so that every
// square of 4, 16 or 64 cells is one range of it too.
type Instances struct {
	Seed  uint32
	Count int
	// Trees has each species' list, Room apart.
	Trees []Tree
	Room  int
	// Spare is how many trees each list has room to gain. It may be raised before Grow.
	Spare int
	// Lengths are those of the lists.
	Lengths [Species]int32

	species int
	// side is in cells, and a power of two.
	side int
	// starts has, for each species, where each cell begins in Trees.
	starts [Species][]int32
	// strays are the places in Trees, in order, whose tree an edit has put outside its cell.
	strays []int32
	// steps counts through two passes over the trees.
	steps int
}

// Restart empties the lists and keeps their memory, for Grow to fill.
func (s *Instances) Restart(seed uint32, count, species int) {
	*s = Instances{Seed: seed, Count: count, Trees: s.Trees[:0], Spare: MostEdits, species: species, side: 2}
	for float64(s.side*CellSide/2) < Radius(count)+4 {
		s.side *= 2
	}
	for list := range species {
		s.starts[list] = make([]int32, s.side*s.side+2)
	}
}

// cellAt interleaves the bits of a place's column and row. Both count outward
// from the middle, where the eye is, so any range runs from near to far unsorted.
func (s *Instances) cellAt(x, z float32) (cell int) {
	outward := func(metres float32) int {
		if metres < 0 {
			return int(-metres) / CellSide % (s.side / 2)
		}
		return int(metres)/CellSide | s.side/2
	}
	column, row := outward(x), outward(z)
	for bit := 0; 1<<bit < s.side; bit++ {
		cell |= (column>>bit&1 | row>>bit&1<<1) << (2 * bit)
	}
	return cell
}

func (s *Instances) listAt(x, z float32) int { return int(layerAt(x, z)) / 2 % s.species }

// Grow sorts the trees into cells by counting, for as long as more allows. It
// returns the share that is done.
func (s *Instances) Grow(more func() bool) float64 {
	for s.steps < 2*s.Count {
		x, z := site(s.Seed, s.steps%s.Count)
		starts := s.starts[s.listAt(x, z)][s.cellAt(x, z):]
		if s.steps < s.Count {
			starts[2]++
		} else {
			// This moves each cell's start on to its end, which is the next one's start.
			s.Trees[starts[1]] = treeAt(x, z)
			starts[1]++
		}
		if s.steps++; s.steps == s.Count {
			s.makeRoom()
		}
		if s.steps%2048 == 0 && !more() {
			break
		}
	}
	return float64(s.steps) / float64(2*s.Count)
}

func (s *Instances) makeRoom() {
	for list, starts := range s.starts[:s.species] {
		for _, trees := range starts {
			s.Lengths[list] += trees
		}
		s.Room = max(s.Room, int(s.Lengths[list])+s.Spare)
	}
	for list, starts := range s.starts[:s.species] {
		starts[0] = int32(list * s.Room)
		for cell := range starts[1:] {
			starts[cell+1] += starts[cell]
		}
	}
	if size := s.species * s.Room; size > cap(s.Trees) {
		s.Trees = make([]Tree, size, size+size/4)
	} else {
		s.Trees = s.Trees[:size]
	}
}

// Standing is how many trees there are, after the edits.
func (s *Instances) Standing() int { return int(s.Lengths[0] + s.Lengths[1] + s.Lengths[2]) }

// List is the range of Trees that holds a species.
func (s *Instances) List(species int) Run {
	return Run{int32(species * s.Room), int32(species*s.Room) + s.Lengths[species]}
}

// Edit fells the tree at a place, or plants one there.
type Edit struct {
	X, Z   float32
	Plants bool
}

func (e Edit) sapling() Tree {
	tree := treeAt(e.X, e.Z)
	tree.Shape[1] /= 4
	return tree
}

// TreeOf is the tree that an edit is about to plant or fell.
func (s *Instances) TreeOf(edit Edit) Tree {
	if slot := s.find(edit, s.listAt(edit.X, edit.Z)); slot >= 0 {
		return s.Trees[slot]
	}
	return edit.sapling()
}

// Apply makes an edit, and returns the one place in Trees that it changed and
// the place that its tree came from. Either is -1 if there is none.
func (s *Instances) Apply(edit Edit) (changed, from int) {
	species := s.listAt(edit.X, edit.Z)
	list := s.List(species)
	if edit.Plants {
		s.Lengths[species]++
		return s.put(list.End, edit.sapling()), -1
	}
	// A smaller forest than the one that was edited may lack the tree.
	gap, last := s.find(edit, species), list.End-1
	if gap < 0 {
		return -1, -1
	}
	s.Lengths[species]--
	if at, found := slices.BinarySearch(s.strays, last); found {
		s.strays = append(s.strays[:at], s.strays[at+1:]...)
	}
	if gap == last {
		return -1, int(last)
	}
	return s.put(gap, s.Trees[last]), int(last)
}

func (s *Instances) put(slot int32, tree Tree) int {
	s.Trees[slot] = tree
	if at, found := slices.BinarySearch(s.strays, slot); !found {
		s.strays = append(s.strays, 0)
		copy(s.strays[at+1:], s.strays[at:])
		s.strays[at] = slot
	}
	return int(slot)
}

// find looks for a tree among the strays, and then in its cell.
func (s *Instances) find(edit Edit, species int) int32 {
	isAt := func(slot int32) bool { return s.Trees[slot].Place[0] == edit.X && s.Trees[slot].Place[2] == edit.Z }
	for _, slot := range s.strays {
		if isAt(slot) {
			return slot
		}
	}
	starts := s.starts[species][s.cellAt(edit.X, edit.Z):]
	for slot := starts[0]; slot < min(starts[1], s.List(species).End); slot++ {
		if isAt(slot) {
			return slot
		}
	}
	return -1
}
